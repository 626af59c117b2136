//! Makes a proc fit its machine, by passes from IR to IR. Afterwards a tile takes every instruction.

mod aggregates;
mod asm;
mod calls;
mod conditions;
mod copies;
mod early_returns;
mod ops;
mod second_return;
mod stack;
mod switches;
mod tail_calls;
#[cfg(test)]
mod tests;
mod thread_locals;
pub mod types;

use std::sync::Arc;

pub use asm::AsmPlan;
pub use calls::{Boundary, CallPlans};

use self::calls::Crossings;
use crate::ir::{BlockId, CallShape, Cfg, Proc, SymbolId, Symbols};
use crate::machine::{Machine, Part};
use crate::macros::script::Evaluator;
use crate::optimise::Cleaner;
use crate::source::Outcome;

/// What is the same for every proc of a module.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub machine: &'a Machine,
    pub symbols: &'a Symbols,
    /// The proc behind each of the machine's routines, where the module needs it.
    pub routines: &'a [Option<Routine>],
    pub optimises: bool,
    /// For what the cutting of wide values leaves, where that is optimised.
    pub cleaner: Option<&'a Cleaner<'a>>,
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub symbol: SymbolId,
    /// An extern has none.
    pub shape: Option<Arc<CallShape>>,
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
    aggregates::refuse_foreign(proc, setting)?;
    let (mut cfg, mut crossings) = (Cfg::new(proc), Crossings::new(machine, plans, evaluator));
    let mut has_changed = crossings.find_tail_calls(proc, &cfg, setting)?;
    if types::are_needed(proc, &machine.target) {
        switches::run_on_wide(proc, &machine.target);
        types::run(proc, &Cfg::new(proc), setting)?;
        setting.cleaner.inspect(|cleaner| cleaner.run(proc));
        has_changed = true;
    }
    if has_changed {
        cfg = Cfg::new(proc);
    }
    second_return::run(proc, setting.symbols, &machine.target);
    proc.verify_after("second_return", word);
    thread_locals::run(proc, &cfg, setting)?;
    crossings.boundary.needs = stack::needs(proc, &cfg, machine)?;
    if switches::run(proc, machine) {
        proc.verify_after("switches", word);
        cfg = Cfg::new(proc);
    }
    if setting.optimises && machine.parts.has(Part::EarlyReturn) && early_returns::run(proc, &cfg) {
        proc.verify_after("early_returns", word);
        cfg = Cfg::new(proc);
    }
    crossings.run(proc, &cfg)?;
    let mut planned_calls = proc.calls.len();
    proc.verify_after("calls", word);
    if copies::run(proc, &machine.target) {
        proc.verify_after("copies", word);
        cfg = Cfg::new(proc);
    }
    types::run(proc, &cfg, setting)?;
    stack::align(proc, &cfg, machine, crossings.boundary.needs)?;
    let order = proc.writing_order();
    let tested = conditions::run(proc, &cfg, &order, machine)?;
    proc.verify_after("conditions", word);
    // An op that was cut or rewritten may be a call, and a call may need a conversion that is rewritten.
    loop {
        ops::run(proc, &cfg, setting, &tested)?;
        proc.verify_after("ops", word);
        if proc.calls.len() == planned_calls {
            break;
        }
        let are_conversions_legal = crossings.run(proc, &cfg)?;
        planned_calls = proc.calls.len();
        let has_cut = types::run(proc, &cfg, setting)?;
        if are_conversions_legal && !has_cut {
            break;
        }
    }
    Ok(Legal { cfg, order, boundary: crossings.boundary })
}
