//! Turns typed trees into procs in SSA form.
//!
//! It leaves the blocks in source order, with parameters only where different values of a live variable meet. A
//! branch's test is a compare, `&&` and `||` are branches, and ops on constants are folded.

mod builder;
mod expression;
mod simplify;
mod variables;

use crate::check::{self, map_procs};
use crate::ir::{Module, Target};
use crate::source::Fault;
use crate::tree::Recording;

/// Checks what a library emitted, and lowers it.
pub fn module(recording: Recording, target: &Target) -> Result<Module, Vec<Fault>> {
    let (program, size) = (check::program(&recording, target)?, recording.forest.node_count());
    drop(recording);
    let procs = map_procs(program.procs, size, |proc| builder::lower(&proc, target.word));
    Ok(Module { symbols: program.symbols, data: program.data, procs })
}
