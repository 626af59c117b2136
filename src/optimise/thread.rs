//! Sends an edge straight past a branch that its arguments decide, as after an inlined predicate or a flag.
//!
//! Needs a tidy proc. Leaves small copied blocks for `simplify`, and no loop with a second entry.

use super::duplicate::{can_copy, copy_blocks, isolate};
use super::edit::{self, ConstantTest, Flow};
use crate::ir::{BlockId, Cfg, Edge, Proc, fold};

const MOST_INSTS: usize = 3;

/// Returns whether anything changed.
pub fn run(proc: &mut Proc) -> bool {
    let tests_param = |block: &BlockId| {
        *block != BlockId::ENTRY && can_copy(proc, *block, MOST_INSTS) && tested_param(proc, *block).is_some()
    };
    if !(0..proc.blocks.len() as u32).map(BlockId).any(|block| tests_param(&block)) {
        return false;
    }
    let flow = Flow::new(proc);
    let mut chosen: Vec<BlockId> =
        flow.cfg.order.iter().copied().filter(|block| tests_param(block) && pays(proc, &flow.cfg, *block)).collect();
    if chosen.is_empty() {
        return false;
    }
    isolate(proc, &flow, &mut chosen);
    // Backwards, so that a block's predecessors are still those in `flow`, and its copies inherit threaded edges.
    for &block in chosen.iter().rev() {
        let mut copies = [None; 2];
        for from in edit::sources(&flow.cfg, block) {
            for index in 0..proc[from].exit.edges().len() {
                let edge = &proc[from].exit.edges()[index];
                let Some(taken) = outcome(proc, edge).filter(|_| edge.to == block) else { continue };
                let copy = *copies[taken].get_or_insert_with(|| {
                    let copy = copy_blocks(proc, &[block]);
                    let Edge { to, args } = &proc[copy].exit.edges()[taken];
                    proc[copy].exit = edit::jump(*to, args);
                    copy
                });
                proc[from].exit.edges_mut()[index].to = copy;
            }
        }
    }
    !chosen.is_empty()
}

fn pays(proc: &Proc, cfg: &Cfg, block: BlockId) -> bool {
    !edit::starts_cycle(cfg, block) && edit::incoming(proc, cfg, block).any(|(_, edge)| outcome(proc, edge).is_some())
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
