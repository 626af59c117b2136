//! Turns a legal proc into a machine's instructions on virtual registers: find what may fold, tile, emit.

mod code;
mod emit;
mod hoist;
mod layout;
mod tiler;
mod usage;

pub use code::{Bound, CodeBlock, Instruction, Kind, Operand, Role, Selected, Virtual};
pub use tiler::SymbolRecords;

use super::frame::Frame;
use crate::ir::{Dominators, Loops, Proc};
use crate::legalise::{Legal, Setting};
use crate::macros::script::Evaluator;
use crate::source::Outcome;

/// The instructions refer to the proc's values.
pub fn select(
    proc: &mut Proc,
    legal: &Legal,
    setting: Setting,
    records: &mut SymbolRecords,
    evaluator: &mut Evaluator,
) -> Outcome<Selected> {
    let loops = Loops::new(&legal.cfg, &Dominators::new(&legal.cfg));
    let usage = usage::analyse(proc, &legal.cfg, &loops);
    let slots = proc.insts.iter().filter_map(|(value, inst)| inst.slot().filter(|_| usage[value].count > 0));
    let frame = Frame::new(proc, slots.collect(), legal);
    let mut tiler = tiler::Tiler::new(proc, &usage, &frame, setting, records, evaluator);
    tiler.label(&legal.cfg)?;
    let code = emit::emit(tiler, legal, &loops, setting)?;
    Ok(Selected { frame, ..code })
}
