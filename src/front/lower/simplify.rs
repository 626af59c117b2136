//! Puts values in place of their stand-ins, drops parameters that always get one value, and folds what that reveals.

use crate::ir::{Cfg, Exit, Proc, Replacements};

pub fn simplify(proc: &mut Proc, mut cfg: Cfg, mut replacements: Replacements) {
    // Each fold may make a parameter trivial, and that allow another fold. Long runs of this are the optimiser's job.
    const MOST_ROUNDS: usize = 4;
    for round in 1..=MOST_ROUNDS {
        proc.clear_unreachable(&cfg);
        let has_dropped = replacements.drop_trivial_params(proc, &cfg);
        if round > 1 && !has_dropped || !rewrite(proc, &cfg, &mut replacements, round < MOST_ROUNDS) {
            return;
        }
        cfg = Cfg::new(proc);
    }
}

/// Applies the replacements, and returns whether it folded anything.
fn rewrite(proc: &mut Proc, cfg: &Cfg, replacements: &mut Replacements, may_fold: bool) -> bool {
    let mut has_folded = false;
    for &block in &cfg.order {
        let mut insts = std::mem::take(&mut proc[block].insts);
        insts.retain(|&value| {
            proc.operands_mut(value).iter_mut().for_each(|operand| *operand = replacements.resolve(*operand));
            let inst = proc[value];
            let Some(constant) = may_fold.then(|| proc.folded(&inst)).flatten() else { return true };
            replacements.set(value, constant);
            has_folded = true;
            false
        });
        let mut exit = std::mem::take(&mut proc[block].exit);
        exit.map_operands(|value| replacements.resolve(value));
        if let Exit::Branch { test, edges } = &mut exit
            && let Some(known) = proc.as_integer(*test)
        {
            exit = Exit::Jump(std::mem::take(&mut edges[usize::from(known == 0)]));
        }
        (proc[block].insts, proc[block].exit) = (insts, exit);
    }
    has_folded
}
