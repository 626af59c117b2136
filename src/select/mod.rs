//! Turns a proc into a machine's instructions on virtual registers: legalise, find what may fold, tile, emit.

mod boundary;
mod code;
mod emit;
mod frame;
mod hoist;
mod layout;
mod legalise;
mod second_return;
mod tiler;
mod usage;

pub use code::{Bound, CodeBlock, Instruction, Kind, Operand, Role, Selected, Virtual};

use std::sync::Arc;

use crate::ir::{CallShape, Cfg, Dominators, Loops, Proc, Symbol, SymbolId};
use crate::machine::Machine;
use crate::script::Evaluator;
use crate::source::Outcome;

/// What is the same for every proc of a module.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub machine: &'a Machine,
    pub symbols: &'a [Symbol],
    /// The proc behind each of the machine's routines, where the module needs it.
    pub routines: &'a [Option<Routine>],
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub symbol: SymbolId,
    pub shape: Arc<CallShape>,
}

/// What one thread keeps from proc to proc.
#[derive(Default)]
pub struct Caches {
    plans: boundary::CallPlans,
    symbol_facts: tiler::SymbolFacts,
}

/// Leaves `proc` legal for the machine; the instructions refer to its values.
pub fn select(proc: &mut Proc, setting: Setting, caches: &mut Caches, evaluator: &mut Evaluator) -> Outcome<Selected> {
    second_return::protect_values(proc, setting.symbols, &setting.machine.target);
    let (cfg, order) = (Cfg::new(proc), layout::order(proc));
    let loops = Loops::new(&cfg, &Dominators::new(&cfg), proc.blocks.len());
    let boundary = legalise::legalise(proc, &order, &cfg, setting, &mut caches.plans, evaluator)?;
    let usage = usage::analyse(proc, &cfg, &loops);
    let frame_bytes = frame::place_slots(proc, &usage, &boundary);
    let mut tiler = tiler::Tiler::new(proc, &usage, setting, &mut caches.symbol_facts, evaluator);
    tiler.label(&cfg)?;
    Ok(Selected { frame_bytes, ..emit::emit(tiler, &order, &cfg, &loops, &boundary, setting)? })
}
