//! Adds to a module the machine's routines that its ops will be rewritten into calls of.

use super::{Job, front_end};
use crate::ir::{Item, Linkage, Module, Proc, SymbolId, ValueId};
use crate::legalise::Routine;
use crate::machine::{Machine, Plan, RoutineGroup, Signature};
use crate::macros::expand::expand;
use crate::macros::library::{load, locate};
use crate::source::{Fault, Files, bytes};

/// Gives the proc behind each of the machine's routines that the module has a use for.
pub fn link(module: &mut Module, job: Job, files: &mut Files) -> Result<Vec<Option<Routine>>, Vec<Fault>> {
    let machine = job.machine;
    let (mut linked, mut is_loaded) = (vec![None; machine.routines.len()], vec![false; machine.routine_groups.len()]);
    let calls_any =
        |signature| matches!(machine.legality.plan(signature), Plan::Replace { routines, .. } if !routines.is_empty());
    let mut searched =
        if Signature::all(machine.types(), machine.target.word).any(calls_any) { 0 } else { module.procs.len() };
    while let Some(proc) = module.procs.get(searched) {
        searched += 1;
        for group in groups_called(proc, machine) {
            if std::mem::replace(&mut is_loaded[group], true) {
                continue;
            }
            let first = module.procs.len();
            let added = read_group(&machine.routine_groups[group], job, files)?;
            let names: Vec<_> = added.procs.iter().map(|proc| added.symbols[proc.symbol].name.clone()).collect();
            append(module, added, group);
            for (name, proc) in names.iter().zip(&module.procs[first..]) {
                let number = machine.routines.iter().position(|routine| routine.0 == *name && routine.1 == group);
                number.inspect(|number| {
                    linked[*number] = Some(Routine { symbol: proc.symbol, shape: proc.shape.clone() })
                });
            }
        }
    }
    Ok(linked)
}

fn groups_called(proc: &Proc, machine: &Machine) -> Vec<usize> {
    let plan = |value: &ValueId| machine.legality.plan(Signature::of(proc, *value));
    let plans = proc.blocks.values().flat_map(|block| &block.insts).map(plan);
    let routines = plans.flat_map(|plan| if let Plan::Replace { routines, .. } = plan { &routines[..] } else { &[] });
    routines.map(|routine| machine.routines[*routine].1).collect()
}

fn read_group(group: &RoutineGroup, job: Job, files: &mut Files) -> Result<Module, Vec<Fault>> {
    let root = files.read(locate(&group.language, &group.file.origin, files, group.span)?, group.span)?;
    let language = load(&root, files)?;
    // The routines keep their lines, so that an error in one points into the library.
    let first_line = group.file.line_of(group.file.span(group.text.start, group.text.start)).0;
    let text = "\n".repeat(first_line - 1) + &bytes::shown(&group.file.text[group.text.clone()]);
    let source = files.add(group.file.origin.clone(), text, group.span)?;
    let mut expanded = expand(&language, source, files)?;
    // The machine's parts are about to run, and they need the context of the library that has them.
    expanded.state = job.library.evaluator().state;
    front_end(&mut expanded, Job { shared: Some(false), ..job })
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
    added.procs.iter_mut().for_each(|proc| proc.shift_symbols(shift));
    added.symbols.into_iter().for_each(|(_, symbol)| _ = module.symbols.push(symbol));
    module.data.append(&mut added.data);
    module.procs.append(&mut added.procs);
}
