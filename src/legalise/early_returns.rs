//! Gives the ways through a proc that make no call a return of their own, so that they can do without its frame.

use crate::ir::{BlockId, Cfg, Edge, Exit, Op, Proc};

/// Returns whether there were any.
pub fn run(proc: &mut Proc, cfg: &Cfg) -> bool {
    let mut follows_call = proc.by_block(false);
    let has_call = |block: &BlockId| proc[*block].insts.iter().any(|value| proc[*value].op == Op::Call);
    let mut unvisited = Vec::from_iter(cfg.order.iter().copied().filter(has_call));
    while let Some(block) = unvisited.pop() {
        if !std::mem::replace(&mut follows_call[block], true) {
            unvisited.extend(proc[block].exit.edges().iter().map(|edge| edge.to));
        }
    }
    let is_shared_return = |proc: &Proc, block: BlockId| {
        follows_call[block] && proc[block].insts.is_empty() && matches!(proc[block].exit, Exit::Return(_))
    };
    let is_quick = |block: &BlockId| !follows_call[*block];
    if !cfg
        .order
        .iter()
        .filter(|block| is_quick(block))
        .flat_map(|block| proc[*block].exit.edges())
        .any(|edge| is_shared_return(proc, edge.to))
    {
        return false;
    }
    proc.expand_blocks(|proc, block| {
        for index in (0..proc[block].exit.edges().len()).filter(|_| is_quick(&block)) {
            let edge = proc[block].exit.edges()[index].clone();
            if is_shared_return(proc, edge.to) {
                let mut exit = proc[edge.to].exit.clone();
                exit.map_operands(|value| proc.passed_as(&edge, value));
                let own = proc.add_block_like(edge.to, exit);
                proc[own].frequency = proc[own].frequency.min(proc[block].frequency);
                proc[block].exit.edges_mut()[index] = Edge::to(own);
            }
        }
    });
    true
}
