//! Puts the blocks in the order in which they are written: loops whole, and the likelier target after each branch.
//!
//! Needs a tidy proc. Leaves only reachable blocks, and a block that ends in a jump before each loop.

use super::loops::{self, Nest};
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
    proc.reorder(&order);
}

/// A loop is likelier to go on than to end.
fn prefers_second(proc: &Proc, nest: Option<&Nest>, block: BlockId) -> bool {
    let [first, second] = proc[block].exit.edges() else { return false };
    nest.and_then(|nest| Some((nest, nest.loops.of(block)?)))
        .is_some_and(|(nest, around)| !nest.contains(around, first.to) && nest.contains(around, second.to))
}
