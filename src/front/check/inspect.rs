//! Tells an editor what the names of a recording mean, whatever faults that has. The real check never comes here.

use super::checker::{Checked, Checker, Failure, Global, Globals, Meaning, name_at, parts};
use super::term::{Access, Code, Term};
use crate::front::tree::{NodeId, Record, Recording, Verb};
use crate::ir::{SymbolId, Target};

/// What the names that are declared outside the procs mean.
pub struct TopLevel(Globals);

/// The names that are in sight at one place.
pub struct Inspector<'a>(Checker<'a>);

impl TopLevel {
    pub fn of(recording: &Recording, target: &Target) -> TopLevel {
        let (mut globals, mut declared, mut is_in_proc) = (Globals::default(), Vec::new(), false);
        for (position, record) in recording.records.iter().enumerate() {
            let is_global = match record.verb {
                Verb::Proc | Verb::Extern | Verb::ExternVar | Verb::Signature | Verb::Struct => true,
                Verb::Const | Verb::Var => !is_in_proc,
                _ => false,
            };
            is_in_proc = record.verb == Verb::Proc || is_in_proc && record.verb != Verb::EndProc;
            if is_global {
                let (name, span) = (name_at(&recording.forest, record.operand(0)), record.span);
                globals.entry(name).or_insert_with(|| {
                    declared.push((name, position));
                    Global { position, span, meaning: Meaning::Pending }
                });
            }
        }
        for (name, position) in declared {
            let mut checker = Checker::new(recording, target, &globals, usize::MAX);
            let meaning = checker.declaration(position).or_else(|_| checker.sound_part_of(position));
            globals.entry(name).and_modify(|global| global.meaning = meaning.unwrap_or(Meaning::Faulty));
        }
        TopLevel(globals)
    }
}

impl Checker<'_> {
    /// A struct without its faulty fields, so that the others can be followed.
    fn sound_part_of(&mut self, position: usize) -> Checked<Meaning> {
        if self.records[position].verb != Verb::Struct {
            return Err(Failure(None));
        }
        let mut sound = parts(self.records, position).to_vec();
        sound.retain(|part| part.verb != Verb::Field || self.read_type(part.operand(1), None).is_ok());
        self.lay_out(&sound).map(Meaning::Struct)
    }

    /// A declared type counts even if the value beside it is faulty.
    fn local(&mut self, position: usize) -> Checked<Term> {
        let record = &self.records[position];
        let ty = match (record.verb, record.operands[1]) {
            (Verb::Parameter, _) => self.read_type(record.operand(0), None)?,
            (Verb::Var, Some(ty)) => self.read_type(ty, record.operands[2])?,
            (Verb::Var, None) => return self.variable(record),
            (Verb::Const, _) => return self.read_constant(record, SymbolId(position as u32)),
            (Verb::Counter, _) => return self.start_counter(record),
            _ => return Err(Failure(None)),
        };
        Ok(match ty.is_aggregate() {
            true => Term::Memory(ty, Code::Number(0), Access::Plain),
            false => Term::Local(ty, self.add_local(None, ty)),
        })
    }
}

impl<'a> Inspector<'a> {
    /// `locals` are the records that declare those in sight, in order.
    pub fn new(
        recording: &'a Recording,
        target: &'a Target,
        top_level: &'a TopLevel,
        locals: impl Iterator<Item = usize>,
    ) -> Inspector<'a> {
        let mut checker = Checker::new(recording, target, &top_level.0, usize::MAX);
        for position in locals.filter(|position| recording.records[*position].verb != Verb::SourceLabel) {
            let (record, term) = (&recording.records[position], checker.local(position).ok());
            let name = name_operand(record).and_then(|operand| recording.forest.name(operand));
            checker.locals.extend(name.map(|name| (name, (term, record.span))));
        }
        Inspector(checker)
    }

    /// The record of the struct whose fields may follow this tree.
    pub fn struct_behind(&mut self, tree: NodeId) -> Option<usize> {
        let checker = &mut self.0;
        let ty = match checker.is_type(tree) {
            true => checker.element_type(tree).ok()?,
            false => checker.term(tree).ok()?.ty()?,
        };
        Some(checker.globals.get(&ty.pointee().unwrap_or(ty).as_struct()?)?.position)
    }

    /// The type, value, size or offset of what a record declares. `owner` is the record of a field's struct.
    pub fn facts(&self, position: usize, owner: Option<usize>) -> Option<String> {
        let (checker, record) = (&self.0, &self.0.records[position]);
        let operand = name_operand(record)?;
        let name = checker.forest.name(operand)?;
        if let Some(owner) = owner.map(|owner| checker.records[owner].operand(0)) {
            let layout = checker.layout(checker.forest.name(owner)?, owner).ok()?;
            return Some(format!("At offset {}.", layout.fields[*layout.by_name.get(&name)?].offset));
        }
        let term = match checker.globals.get(&name).filter(|global| global.position == position).map(|own| &own.meaning)
        {
            Some(Meaning::Struct(layout)) => return Some(format!("Size {}, alignment {}.", layout.size, layout.align)),
            Some(Meaning::Term(term)) => *term,
            _ if record.verb == Verb::SourceLabel => return None,
            _ => checker.locals.get(&name)?.0?,
        };
        let number = match term {
            Term::Integer(n) => Some(n),
            Term::Float(x) => return Some(format!("Value {x:?}.")),
            Term::Value(value) => checker.known_integer(value),
            _ => None,
        };
        let ty = term.ty();
        let size = ty.filter(|ty| ty.is_aggregate()).and_then(|ty| checker.size_and_align(ty, operand).ok());
        let facts = [
            ty.map(|ty| format!("Type {}.", checker.show(ty))),
            size.map(|(size, _)| format!("Size {size}.")),
            number.map(|n| if n > 9 { format!("Value {n}, or {n:#x}.") } else { format!("Value {n}.") }),
        ];
        Some(Vec::from_iter(facts.into_iter().flatten()).join(" "))
    }
}

/// The operand that holds the name which a record declares.
fn name_operand(record: &Record) -> Option<NodeId> {
    record.operands[usize::from(record.verb == Verb::Parameter)]
}
