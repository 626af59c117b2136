//! Makes a proc fit its machine, by passes from IR to IR. Afterwards a tile takes every instruction.

mod asm;
mod calls;
mod conditions;
mod ops;
mod second_return;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use asm::AsmPlan;
pub use calls::{Boundary, CallPlans};

use crate::ir::{BlockId, CallShape, Cfg, Exit, Op, Proc, SymbolId, Symbols};
use crate::machine::Machine;
use crate::macros::script::Evaluator;
use crate::source::{Fault, Outcome};

/// What is the same for every proc of a module.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub machine: &'a Machine,
    pub symbols: &'a Symbols,
    /// The proc behind each of the machine's routines, where the module needs it.
    pub routines: &'a [Option<Routine>],
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub symbol: SymbolId,
    pub shape: Arc<CallShape>,
}

/// What the passes have learned of a proc that they have made legal.
pub struct Legal {
    pub cfg: Cfg,
    /// The blocks as they will be written.
    pub order: Vec<BlockId>,
    pub boundary: Boundary,
}

pub fn legalise(proc: &mut Proc, setting: Setting, plans: &mut CallPlans, evaluator: &mut Evaluator) -> Outcome<Legal> {
    let (machine, word) = (setting.machine, setting.machine.target.word);
    refuse_unsupported(proc, setting.symbols)?;
    second_return::run(proc, setting.symbols, &machine.target);
    proc.verify_after("second_return", word);
    let (cfg, order) = (Cfg::new(proc), proc.writing_order());
    let tested = conditions::run(proc, &cfg, &order, machine)?;
    proc.verify_after("conditions", word);
    let mut boundary = Boundary::default();
    // A rewritten op may be a call, and a call may need a conversion that is rewritten.
    loop {
        ops::run(proc, &cfg, setting, &tested)?;
        proc.verify_after("ops", word);
        let is_legal = calls::run(proc, &cfg, machine, &mut boundary, plans, evaluator)?;
        proc.verify_after("calls", word);
        if is_legal {
            return Ok(Legal { cfg, order, boundary });
        }
    }
}

fn refuse_unsupported(proc: &Proc, symbols: &Symbols) -> Outcome<()> {
    let mut shapes = proc.calls.values().map(|call| &call.shape).chain([&proc.shape]);
    let is_unsupported = shapes.any(|shape| shape.has_aggregate() || shape.has_environment)
        || proc.calls.values().any(|call| call.is_tail)
        || [Op::CopyMemory, Op::Allocate, Op::VaStart, Op::VaArg].into_iter().any(|op| proc.has_op(op))
        || proc.insts.values().filter_map(|inst| inst.symbol()).any(|symbol| symbols[symbol].is_thread_local)
        || proc.blocks.values().any(|block| matches!(block.exit, Exit::Switch(_) | Exit::Trap));
    if is_unsupported { Err(Fault::new(proc.span, "this proc needs what no machine can compile yet")) } else { Ok(()) }
}
