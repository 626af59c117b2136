//! Adds to a module the machine's routines that its ops will be rewritten into calls of.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Job, front_end};
use crate::ir::{Item, Linkage, Module, Op, Proc, SymbolId, Type};
use crate::legalise::{Routine, types};
use crate::machine::{Machine, Plan, RoutineGroup, Signature, Types};
use crate::macros::expand::{Remarks, Request, expand_as};
use crate::macros::library::{Loaded, load, locate};
use crate::source::{Fault, Files, bytes};

/// Gives the proc behind each of the machine's routines that the module has a use for.
pub fn link(module: &mut Module, job: Job, files: &mut Files) -> Result<Vec<Option<Routine>>, Vec<Fault>> {
    let machine = job.machine;
    let (mut linked, mut is_loaded) = (vec![None; machine.routines.len()], vec![false; machine.routine_groups.len()]);
    if !are_possible(machine) {
        return Ok(linked);
    }
    // A routine may need others, so the procs that are appended are searched too.
    let (mut searched, mut languages) = (0, FxHashMap::default());
    while let Some(proc) = module.procs.get(searched) {
        searched += 1;
        for group in groups_for(proc, machine) {
            if std::mem::replace(&mut is_loaded[group], true) {
                continue;
            }
            let added = read_group(&machine.routine_groups[group], job, files, &mut languages)?;
            for (id, symbol) in added.symbols.iter().filter(|(_, symbol)| symbol.is_proc) {
                let shape = added.procs.iter().find(|proc| proc.symbol == id).map(|proc| proc.shape.clone());
                let is_defined = shape.is_some() || symbol.linkage == Linkage::Extern;
                let number =
                    machine.routines.iter().position(|routine| routine.name == symbol.name && routine.group == group);
                if let Some(number) = number.filter(|_| is_defined) {
                    linked[number] = Some(Routine { symbol: SymbolId(id.0 + module.symbols.len() as u32), shape });
                }
            }
            append(module, added, group);
        }
    }
    Ok(linked)
}

pub fn are_possible(machine: &Machine) -> bool {
    !groups_called(Signature::all(Types::ALL, machine.target.word), machine).is_empty()
}

/// The groups of routines that the proc may come to call.
pub fn groups_for(proc: &Proc, machine: &Machine) -> Vec<usize> {
    let made = proc.blocks.values().flat_map(|block| &block.insts).map(|value| Signature::of(proc, *value));
    let mut groups = groups_called(made, machine);
    // Which ops on integers the cutting of values comes to depends on their constants.
    if types::are_needed(proc, &machine.target) {
        let products = Type::INTEGERS.map(|ty| Signature { op: Op::UMulWide, ty, from: ty.half().unwrap_or(ty) });
        groups.extend(groups_called(Signature::all(Types::INTEGERS, machine.target.word).chain(products), machine));
    }
    groups
}

fn groups_called(signatures: impl Iterator<Item = Signature>, machine: &Machine) -> Vec<usize> {
    let plans = signatures.map(|signature| machine.legality.plan(signature));
    let routines = plans.flat_map(|plan| if let Plan::Replace { routines, .. } = plan { &routines[..] } else { &[] });
    routines.map(|routine| machine.routines[*routine].group).collect()
}

/// `languages` keeps the libraries that have read a group, by their origins.
fn read_group(
    group: &RoutineGroup,
    job: Job,
    files: &mut Files,
    languages: &mut FxHashMap<String, Loaded>,
) -> Result<Module, Vec<Fault>> {
    let origin = locate(&group.language, &group.file.origin, files, group.span)?;
    let language = match languages.entry(origin.to_string()) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(place) => place.insert(load(&files.read(origin, group.span)?, files)?),
    };
    // The routines keep their lines, so that an error in one points into the library.
    let first_line = group.file.line_of(group.file.span(group.text.start, group.text.start)).0;
    let text = "\n".repeat(first_line - 1) + &bytes::shown(&group.file.text[group.text.clone()]);
    let source = files.add(group.file.origin.clone(), text, group.span)?;
    let request = Request { target: Some(&job.machine.target), ..Request::default() };
    let mut expanded = expand_as(request, language, source, files, &mut Remarks::default())?;
    // The machine's parts are about to run, and they need the context of the library that has them.
    expanded.state = job.library.evaluator().state;
    let mut module = front_end(&mut expanded, Job { shared: Some(false), ..job })?;
    if job.optimises {
        crate::optimise::module(&mut module, &job.machine.target);
    }
    Ok(module)
}

/// What the routines define is private, under names that no source can spell.
fn append(module: &mut Module, mut added: Module, group: usize) {
    let shift = module.symbols.len() as u32;
    for symbol in added.symbols.values_mut().filter(|symbol| symbol.linkage != Linkage::Extern) {
        symbol.is_made_up = true;
        (symbol.name, symbol.linkage) = (format!("routine.{group}.{}", symbol.name).into(), Linkage::Local);
    }
    for data in &mut added.data {
        data.symbol.0 += shift;
        for item in &mut data.items {
            if let Item::Address(SymbolId(to), _) = item {
                *to += shift;
            }
        }
    }
    added.procs.iter_mut().for_each(|proc| proc.map_symbols(|symbol| SymbolId(symbol.0 + shift)));
    added.symbols.into_iter().for_each(|(_, symbol)| _ = module.symbols.push(symbol));
    module.data.append(&mut added.data);
    module.procs.append(&mut added.procs);
}
