//! Puts the blocks in the order in which they are written: loops whole, and the likelier target after each branch.
//!
//! Needs a tidy proc. Leaves only reachable blocks, and a block that ends in a jump before each loop.

use super::edit::ConstantTest;
use super::loops::{self, Nest};
use super::switch;
use crate::ir::{BlockId, Cfg, Proc};

pub fn run(proc: &mut Proc, nest: Option<&Nest>) {
    if proc.blocks.len() == 1 {
        return;
    }
    let cfg = Cfg::preferring(proc, |block| prefers_second(proc, nest, block));
    let order = match nest {
        Some(nest) => loops::keep_together(&cfg.order, &nest.loops),
        None => cfg.order,
    };
    let mut numbers = proc.by_block(BlockId::ENTRY);
    (0..).zip(&order).for_each(|(number, block)| numbers[*block] = BlockId(number));
    proc.blocks = order.iter().map(|block| std::mem::take(&mut proc[*block])).collect();
    for edge in proc.blocks.values_mut().flat_map(|block| block.exit.edges_mut()) {
        edge.to = numbers[edge.to];
    }
}

/// A loop is likelier to go on than to end, and a chain of tests for equality too.
fn prefers_second(proc: &Proc, nest: Option<&Nest>, block: BlockId) -> bool {
    let [first, second] = proc[block].exit.edges() else { return false };
    if let Some(nest) = nest
        && let Some(around) = nest.loops.of(block)
        && nest.contains(around, first.to) != nest.contains(around, second.to)
    {
        return nest.contains(around, second.to);
    }
    let chain = ConstantTest::ending(proc, block).map(|test| test.value).filter(|_| proc[second.to].insts.len() <= 1);
    chain.is_some_and(|value| {
        switch::link(proc, block, value).is_some_and(|(_, _, miss)| miss == second)
            && switch::link(proc, second.to, value).is_some()
    })
}
