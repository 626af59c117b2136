//! Turns a legal proc into a machine's instructions on virtual registers: find what may fold, tile, emit.

mod code;
mod emit;
mod guards;
mod hoist;
mod layout;
mod tiler;
mod usage;

pub use code::{Bound, CodeBlock, Instruction, Kind, Operand, Role, Selected, Virtual};
pub use guards::Guards;

use super::frame::Frame;
use crate::ir::{Dominators, Loops, Proc};
use crate::legalise::{Legal, Setting};
use crate::machine::{Constraint, Machine, RegisterId, RegisterSet};
use crate::macros::script::Evaluator;
use crate::source::{Fault, Outcome, Span};

/// The instructions refer to the proc's values.
pub fn select(
    proc: &mut Proc,
    legal: &Legal,
    setting: Setting,
    folds_loads: bool,
    guards: &mut Guards,
    evaluator: &mut Evaluator,
) -> Outcome<Selected> {
    let loops = Loops::new(&legal.cfg, &Dominators::new(&legal.cfg));
    let usage = usage::analyse(proc, &legal.cfg, &loops, folds_loads);
    let slots = proc.insts.iter().filter_map(|(value, inst)| inst.slot().filter(|_| usage[value].count > 0));
    let frame = Frame::new(proc, slots.collect(), legal);
    let mut tiler = tiler::Tiler::new(proc, &usage, &frame, setting, guards, evaluator);
    tiler.label(&legal.cfg)?;
    let code = emit::emit(tiler, legal, &loops, setting)?;
    let base = legal.boundary.needs.allocates.then(|| base_register(&code, setting.machine, proc.span)).transpose()?;
    Ok(Selected { frame: Frame { base, ..frame }, ..code })
}

/// A preserved register that no instruction asks for.
fn base_register(code: &Selected, machine: &Machine, span: Span) -> Outcome<RegisterId> {
    let pinned = code.operands.iter().filter_map(|operand| operand.constraint.pin());
    let clobbered = code.instructions.iter().map(|instruction| code.clobbers(instruction, machine));
    let taken = clobbered.fold(pinned.collect(), RegisterSet::with);
    let free = machine.registers.allowed(Constraint::Any, machine.target.word).without(taken);
    free.and(machine.registers.preserved).iter().next().ok_or_else(|| {
        Fault::new(span, "this proc allocates at run time, but has no preserved register left to point at its frame")
    })
}
