//! Turns typed trees into procs in SSA form.
//!
//! It leaves the blocks in source order, with parameters only where different values of a live variable meet. A
//! branch's test is a compare, `&&` and `||` are branches, and ops on constants are folded.

mod builder;
mod expression;
pub(super) mod simplify;

use std::sync::Arc;

use crate::front::check;
use crate::front::tree::Recording;
use crate::ir::{Argument, Exit, Module, Proc, Symbol, Target, Type};
use crate::source::Fault;

/// Checks what a library emitted, and lowers it.
pub fn module(recording: Recording, target: &Target) -> Result<Module, Vec<Fault>> {
    let lower = |proc, symbol: &Symbol| symbol.blamed_for_bugs(|| builder::lower(&proc, target.word));
    let program = check::program_as(&recording, target, lower, |proc, renumbered| proc.map_symbols(renumbered))?;
    let mut procs = program.procs;
    let mains = procs.iter_mut().filter(|proc| program.symbols[proc.symbol].name == "main");
    mains.filter(|main| main.shape.result.is_none()).for_each(|main| return_zero(main, target.word));
    Ok(Module { symbols: program.symbols, data: program.data, procs, has_assembly: false, warnings: program.warnings })
}

/// The result of `main` is the exit status, so one that declares none succeeds.
fn return_zero(main: &mut Proc, word: Type) {
    Arc::make_mut(&mut main.shape).result = Some(Argument::scalar(word, true));
    let zero = main.number(word, 0);
    for block in main.blocks.values_mut() {
        if let Exit::Return(result) = &mut block.exit {
            *result = Some(zero);
        }
    }
}
