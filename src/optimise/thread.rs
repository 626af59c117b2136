//! Sends an edge straight past a branch that its arguments decide, as after an inlined predicate or a flag.
//!
//! Needs a tidy proc. Leaves small copied blocks for `simplify`, and no loop with a second entry.

use super::duplicate::{Copies, can_copy, recompute_addresses};
use super::edit::ConstantTest;
use crate::ir::{BlockId, Cfg, Edge, Exit, Proc, fold};

const MOST_INSTS: usize = 3;

/// Returns whether anything changed.
pub fn run(proc: &mut Proc) -> bool {
    let tests_param = |block: &BlockId| {
        *block != BlockId::ENTRY && can_copy(proc, *block, MOST_INSTS) && tested_param(proc, *block).is_some()
    };
    if !proc.block_ids().any(|block| tests_param(&block)) {
        return false;
    }
    let cfg = Cfg::new(proc);
    let chosen: Vec<BlockId> =
        cfg.order.iter().copied().filter(|block| tests_param(block) && pays(proc, &cfg, *block)).collect();
    if chosen.is_empty() {
        return false;
    }
    recompute_addresses(proc, &chosen);
    let mut made = Copies::default();
    // Backwards, so that a block's predecessors are still those in `cfg`, and its copies inherit threaded edges.
    for &block in chosen.iter().rev() {
        let mut copies = [None; 2];
        for from in cfg.sources(block) {
            for index in 0..proc[from].exit.edges().len() {
                let edge = &proc[from].exit.edges()[index];
                let Some(taken) = outcome(proc, edge).filter(|_| edge.to == block) else { continue };
                let copy = *copies[taken].get_or_insert_with(|| {
                    let copy = made.of_blocks(proc, &[block]);
                    let Edge { to, args } = &proc[copy].exit.edges()[taken];
                    proc[copy].exit = Exit::jump(*to, args);
                    copy
                });
                proc[from].exit.edges_mut()[index].to = copy;
            }
        }
    }
    made.reconnect(proc);
    true
}

fn pays(proc: &Proc, cfg: &Cfg, block: BlockId) -> bool {
    !cfg.starts_cycle(block) && proc.incoming(cfg, block).any(|(_, edge)| outcome(proc, edge).is_some())
}

/// The position of the parameter that the block's branch compares with a constant.
fn tested_param(proc: &Proc, block: BlockId) -> Option<(usize, ConstantTest)> {
    let test = ConstantTest::ending(proc, block)?;
    Some((proc[block].params.iter().position(|param| *param == test.value)?, test))
}

/// Which of its edges the target will take after this one.
fn outcome(proc: &Proc, edge: &Edge) -> Option<usize> {
    let (position, test) = tested_param(proc, edge.to)?;
    let ty = proc[test.value].ty;
    Some((fold::evaluate(test.op, ty, ty, proc.as_integer(edge.args[position])?, test.constant)? == 0).into())
}
