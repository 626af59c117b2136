//! Checks a whole recording: the declarations in order, then the globals' values, then each proc by itself.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHashSet;

use super::checker::{
    Checked, Checker, Global, Globals, Meaning, Signature, declared_twice, misplaced, name_at, new_name, parts,
};
use super::link::{HalfLinked, Linker};
use super::term::Term;
use super::typed::{Proc, Program};
use crate::front::tree::{Name, Record, Recording, Verb};
use crate::ir::{Data, Item, Linkage, Symbol, SymbolId, Target};
use crate::source::{Fault, internal, limits, threads};

struct ProgramChecker<'a> {
    recording: &'a Recording,
    target: &'a Target,
    globals: Globals,
    /// The records of each declaration. A proc's stop before its `end_proc`.
    declarations: Vec<Range<usize>>,
    exports: Vec<&'a Record>,
    attributes: Vec<&'a Record>,
    /// The positions of the externs that have been declared before.
    repeated: Vec<usize>,
    faults: Vec<Fault>,
}

#[cfg(feature = "cli")]
pub fn program(recording: &Recording, target: &Target) -> Result<Program, Vec<Fault>> {
    program_as(recording, target, |proc, _| proc, |proc, renumbered| proc.map_symbols(renumbered))
}

/// Each proc is converted as soon as it has been checked, so that the trees of only a few exist at a time.
pub fn program_as<P: Send>(
    recording: &Recording,
    target: &Target,
    convert: impl Fn(Proc, &Symbol) -> P + Sync,
    map_symbols: impl Fn(&mut P, &dyn Fn(SymbolId) -> SymbolId),
) -> Result<Program<P>, Vec<Fault>> {
    let (globals, declarations, exports, attributes, repeated, faults) = Default::default();
    let mut whole = ProgramChecker { recording, target, globals, declarations, exports, attributes, repeated, faults };
    whole.find_declarations();
    whole.declare();
    let exported = whole.exported();
    let (mut symbols, mut data) = whole.define(&exported);
    whole.give_attributes(&mut symbols, &mut data);
    let linker = Linker::new(recording, symbols);

    let is_proc = |extent: &&Range<usize>| recording.records[extent.start].verb == Verb::Proc;
    let extents: Vec<_> = whole.declarations.iter().filter(is_proc).cloned().collect();
    // After one fault, the rest is left to `all_faults`.
    let has_failed = AtomicBool::new(!whole.faults.is_empty());
    let check = |extent| {
        let checked = (!has_failed.load(Relaxed)).then(|| whole.proc(extent))?;
        let (proc, tables, warnings) = checked.inspect_err(|_| has_failed.store(true, Relaxed)).ok()?;
        let HalfLinked { proc, private } = linker.half_link(proc);
        let symbol = &linker.symbols[proc.symbol];
        Some((HalfLinked { proc: convert(proc, symbol), private }, tables, warnings))
    };
    let checked: Option<Vec<_>> =
        threads::map(extents.clone(), recording.forest.node_count(), check).into_iter().collect();
    let Some(checked) = checked.filter(|_| !has_failed.into_inner()) else { return Err(whole.all_faults(extents)) };
    let (procs, tables, warnings): (Vec<_>, Vec<_>, Vec<_>) = checked.into_iter().collect();
    data.extend(tables.into_iter().flatten());
    let program = Program { warnings: warnings.concat(), ..linker.finish(data, procs, map_symbols) };
    thread_local_in_data(&program).map_or(Ok(program), |fault| Err(fault.into()))
}

fn thread_local_in_data<P>(Program { symbols, data, .. }: &Program<P>) -> Option<Fault> {
    let mut items = data.iter().flat_map(|data| data.items.iter().map(|item| (data.symbol, item)));
    items.find_map(|(holder, item)| match item {
        Item::Address(held, _) if symbols[*held].is_thread_local => {
            let message =
                format!("data cannot hold the address of `{}`, since each thread has its own", symbols[*held].name);
            Some(Fault::new(symbols[holder].span, message))
        }
        _ => None,
    })
}

impl<'a> ProgramChecker<'a> {
    fn name_of(&self, position: usize) -> Name {
        name_at(&self.recording.forest, self.recording.records[position].operand(0))
    }

    fn checker(&self, horizon: usize) -> Checker<'_> {
        Checker::new(self.recording, self.target, &self.globals, horizon)
    }

    fn has_enough_faults(&self) -> bool {
        self.faults.len() >= limits::ERRORS || self.faults.iter().any(|fault| fault.is_limit)
    }

    fn noting<T>(&mut self, outcome: Checked<T>) -> Option<T> {
        outcome.map_err(|failure| self.faults.extend(failure.0)).ok()
    }

    fn find_declarations(&mut self) {
        let (records, mut position) = (&self.recording.records, 0);
        while let Some(record) = records.get(position).filter(|_| !self.has_enough_faults()) {
            let (end, next) = self.extent(position);
            match record.verb {
                Verb::Export => self.exports.push(record),
                Verb::Attribute => self.attributes.push(record),
                Verb::Const
                | Verb::Var
                | Verb::ExternVar
                | Verb::Extern
                | Verb::Signature
                | Verb::Struct
                | Verb::Proc => {
                    let announced = self.announce(record, position..end);
                    self.noting(announced);
                }
                // The start of the block has been blamed.
                Verb::Scope | Verb::EndScope | Verb::Label | Verb::Jump | Verb::Step | Verb::Case | Verb::EndSwitch
                    if !self.faults.is_empty() => {}
                _ => self.faults.push(misplaced(record, false)),
            }
            position = next;
        }
    }

    /// Where the records that belong to this one end, and where the next declaration starts.
    fn extent(&mut self, position: usize) -> (usize, usize) {
        let records = &self.recording.records;
        let (head, after_parts) = (&records[position], position + 1 + parts(records, position).len());
        let closer = match head.verb {
            Verb::Proc => Verb::EndProc,
            Verb::Struct => Verb::EndStruct,
            _ => return (after_parts, after_parts),
        };
        let mut depth = 0;
        let length = records[position..].iter().position(|record| {
            depth += i32::from(record.verb == head.verb) - i32::from(record.verb == closer);
            depth == 0
        });
        let end = length.map_or(records.len(), |length| position + length);
        if length.is_none() {
            self.faults.push(Fault::new(head.span, format!("the library emits no `{}` for this", closer.name())));
        } else if head.verb == Verb::Struct && end > after_parts {
            let fault = Fault::new(records[after_parts].span, "a struct holds only fields");
            self.faults.push(fault.hint("a field is written `name TYPE`"));
        }
        (end, end + 1)
    }

    fn announce(&mut self, record: &Record, extent: Range<usize>) -> Checked<()> {
        let (forest, operand) = (&self.recording.forest, record.operand(0));
        let name = new_name(forest, operand)?;
        if let Some(first) = self.globals.get(&name) {
            if matches!(record.verb, Verb::Extern | Verb::ExternVar)
                && self.recording.records[first.position].verb == record.verb
            {
                self.repeated.push(extent.start);
                return Ok(());
            }
            return Err(declared_twice(forest, operand, first.span).into());
        }
        self.globals
            .insert(name, Global { position: extent.start, span: forest.span(operand), meaning: Meaning::Pending });
        self.declarations.push(extent);
        Ok(())
    }

    fn declare(&mut self) {
        for index in 0..self.declarations.len() {
            let position = self.declarations[index].start;
            let meaning = (!self.has_enough_faults()).then(|| self.checker(position).declaration(position));
            let meaning = meaning.and_then(|meaning| self.noting(meaning)).unwrap_or(Meaning::Faulty);
            self.globals.entry(self.name_of(position)).and_modify(|global| global.meaning = meaning);
        }
        for position in std::mem::take(&mut self.repeated) {
            let outcome = self.checker(position).declaration(position).and_then(|again| self.agree(position, &again));
            self.noting(outcome);
        }
    }

    fn agree(&self, position: usize, again: &Meaning) -> Checked<()> {
        let first = &self.globals[&self.name_of(position)];
        let types =
            |own: &Signature| (Vec::from_iter(own.parameters.iter().map(|each| each.0)), own.shape.fixed, own.result);
        match (&first.meaning, again) {
            (Meaning::Proc(a), Meaning::Proc(b)) if types(a) == types(b) => Ok(()),
            (Meaning::Term(Term::Memory(a, ..)), Meaning::Term(Term::Memory(b, ..))) if a == b => Ok(()),
            (Meaning::Faulty, _) => Ok(()),
            _ => {
                let fault =
                    declared_twice(&self.recording.forest, self.recording.records[position].operand(0), first.span);
                Err(fault.hint("an extern may be declared again only with the same types").into())
            }
        }
    }

    /// Both lists are in the order of their symbols.
    fn give_attributes(&mut self, symbols: &mut [(SymbolId, Symbol)], data: &mut [Data]) {
        for record in std::mem::take(&mut self.attributes) {
            let (mut checker, operand) = (self.checker(usize::MAX), record.operand(0));
            let name = name_at(checker.forest, operand);
            let outcome = checker.global(name, operand).and_then(|_| {
                let id = SymbolId(self.globals[&name].position as u32);
                let no_symbol =
                    || checker.fault(operand, "only a proc, a variable, or a `const` array or struct has attributes");
                let symbol = symbols.binary_search_by_key(&id, |each| each.0).map_err(|_| no_symbol())?;
                let data = data.binary_search_by_key(&id, |each| each.symbol).ok().map(|found| &mut data[found]);
                checker.give_attribute(record, &mut symbols[symbol].1, data)
            });
            self.noting(outcome);
        }
    }

    fn exported(&mut self) -> FxHashSet<Name> {
        let (forest, mut names) = (&self.recording.forest, FxHashSet::default());
        for export in std::mem::take(&mut self.exports) {
            let name = name_at(forest, export.operand(0));
            let global = self.globals.get(&name);
            match global.map(|global| (self.recording.records[global.position].verb, &global.meaning)) {
                Some(
                    (Verb::Proc | Verb::Var, _) | (Verb::Const, Meaning::Term(Term::Memory(..)) | Meaning::Faulty),
                ) => {
                    names.insert(name);
                }
                None if !self.faults.is_empty() => {}
                _ => {
                    let message = "only a proc, a variable, or a `const` array or struct can be exported";
                    self.faults.push(Fault::new(forest.span(export.operand(0)), message));
                }
            }
        }
        names
    }

    /// The declarations' symbols, each with its provisional number, and the globals' data.
    fn define(&mut self, exported: &FxHashSet<Name>) -> (Vec<(SymbolId, Symbol)>, Vec<Data>) {
        let (mut symbols, mut data) = (Vec::new(), Vec::new());
        for index in 0..self.declarations.len() {
            let position = self.declarations[index].start;
            let (record, name, id) =
                (&self.recording.records[position], self.name_of(position), SymbolId(position as u32));
            let global = &self.globals[&name];
            let stored = match global.meaning {
                Meaning::Term(Term::Memory(ty, ..)) => Some(ty),
                Meaning::Proc(_) => None,
                _ => continue,
            };
            let linkage = match record.verb {
                Verb::Extern | Verb::ExternVar => Linkage::Extern,
                _ if exported.contains(&name) => Linkage::Export,
                _ => Linkage::Local,
            };
            let name = self.recording.forest.text(name).clone();
            symbols.push((id, Symbol::new(name, linkage, stored.is_none(), global.span)));
            if let Some(ty) = stored.filter(|_| linkage != Linkage::Extern && !self.has_enough_faults()) {
                let is_read_only = record.verb == Verb::Const;
                let defined = self.checker(position).data(id, ty, record.operand(1), record.operands[2], is_read_only);
                data.extend(self.noting(defined));
            }
        }
        (symbols, data)
    }

    /// A proc, the tables that it declares, and its warnings.
    fn proc(&self, extent: Range<usize>) -> Result<(Proc, Vec<Data>, Vec<Fault>), Vec<Fault>> {
        let Meaning::Proc(signature) = &self.globals[&self.name_of(extent.start)].meaning else {
            return Err(Vec::new());
        };
        let (symbol, mut checker) = (SymbolId(extent.start as u32), self.checker(usize::MAX));
        let name = self.recording.forest.text(self.name_of(extent.start));
        let faults = internal::in_proc(name, signature.span, || {
            let faults = checker.proc(extent.clone(), signature);
            if checker.addressed.is_empty() || !faults.is_empty() {
                return faults;
            }
            // Only now is it known which locals must live in memory.
            checker = Checker { addressed: std::mem::take(&mut checker.addressed), ..self.checker(usize::MAX) };
            checker.proc(extent, signature)
        });
        if !faults.is_empty() {
            return Err(faults);
        }
        Ok((
            Proc { symbol, span: signature.span, shape: signature.shape.clone(), body: checker.body },
            checker.tables,
            checker.warnings,
        ))
    }

    /// Goes through the procs on one thread, so that the faults found before the limit are always the same.
    fn all_faults(mut self, procs: Vec<Range<usize>>) -> Vec<Fault> {
        for extent in procs {
            if !self.has_enough_faults() {
                let faults = self.proc(extent).err();
                self.faults.extend(faults.into_iter().flatten());
            }
        }
        self.faults.sort_by_key(|fault| fault.span.start);
        // A statement that emits several records would be blamed for each.
        self.faults.dedup_by(|a, b| a.span == b.span && a.message == b.message);
        self.faults.truncate(limits::ERRORS);
        self.faults
    }
}
