//! Notes how often each block runs, and puts the blocks in order: loops whole, and the likelier target after a branch.
//!
//! Needs a tidy proc. Leaves only reachable blocks, and a block that ends in a jump before each loop. This is the order
//! for the allocator. Cold blocks move out of the way only when the code is written.

use super::frequency::{self, Frequencies};
use super::loops::{self, Nest};
use crate::ir::{BlockId, Cfg, Proc};

/// Authors put the common case first, so the other must be likelier by this much.
const CLEARLY: f32 = 1.5;

pub fn run(proc: &mut Proc, nest: Option<&Nest>) {
    proc[BlockId::ENTRY].frequency = 1.0;
    if proc.blocks.len() == 1 {
        return;
    }
    let frequencies = frequency::estimate(proc, nest);
    let cfg = Cfg::preferring(proc, |block| prefers_second(proc, nest, &frequencies, block));
    let order = match nest {
        Some(nest) => loops::keep_together(&cfg.order, &nest.loops),
        None => cfg.order,
    };
    order.iter().for_each(|block| proc[*block].frequency = frequencies[*block]);
    proc.reorder(&order);
}

/// A loop is likelier to go on than to end.
fn prefers_second(proc: &Proc, nest: Option<&Nest>, frequencies: &Frequencies, block: BlockId) -> bool {
    let [first, second] = proc[block].exit.edges() else { return false };
    if let Some(nest) = nest
        && let Some(around) = nest.loops.of(block)
        && nest.contains(around, first.to) != nest.contains(around, second.to)
    {
        return nest.contains(around, second.to);
    }
    frequencies[second.to] > CLEARLY * frequencies[first.to]
}
