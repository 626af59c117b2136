//! Writes out the rounds of a short counted loop, and several rounds at a time of a tiny one.
//!
//! Needs a simplified proc with rotated loops. Leaves copies for `simplify` to fold. The original blocks are always
//! the last round, so code after the loop still finds its values there.

use super::Nest;
use super::trips::Counted;
use super::widen::Widener;
use crate::ir::{BlockId, Exit, LoopId, Proc};
use crate::optimise::duplicate::{Copies, can_copy};
use crate::optimise::survey::Context;

/// Sizes are in instructions.
const LARGEST_UNROLLED: u64 = 200;
const MOST_ROUNDS: u64 = 9;
/// Up to this size, the step and the branch are much of a round's time.
const TINY: u64 = 9;
const ROUNDS_AT_A_TIME: [u64; 2] = [4, 2];
/// In a larger module most loops are cold, and only those inside others are worth their growth.
const SMALL_MODULE: usize = 20_000;

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, context: &Context) -> bool {
    let Some(nest) = Nest::new(proc) else { return false };
    let mut widener = Widener::new(context);
    let mut chosen = Vec::new();
    for (id, found) in nest.loops.all.iter().enumerate().filter(|(_, found)| !found.has_inner_loop) {
        let Some(mut counted) = Counted::new(proc, &nest, id) else { continue };
        let blocks = nest.blocks(id);
        let may_be_hot = found.parent.is_some() || context.size < SMALL_MODULE;
        if counted.rounds == 1 {
            chosen.push((id, counted, 1));
        } else if may_be_hot && blocks.iter().all(|block| can_copy(proc, *block, usize::MAX)) {
            let is_widened = blocks.len() == 1 && widener.widen(proc, &mut counted);
            let size: u64 = blocks.iter().map(|block| proc[*block].insts.len() as u64 + 1).sum();
            let at_a_time = if counted.rounds <= MOST_ROUNDS && counted.rounds * size <= LARGEST_UNROLLED {
                Some(counted.rounds)
            } else {
                ROUNDS_AT_A_TIME.into_iter().find(|rounds| size <= TINY && counted.rounds % rounds == 0)
            };
            chosen.extend(at_a_time.or(is_widened.then_some(1)).map(|at_a_time| (id, counted, at_a_time)));
        }
    }
    chosen.iter().for_each(|(id, counted, at_a_time)| unroll(proc, &nest, *id, counted, *at_a_time));
    !chosen.is_empty()
}

fn unroll(proc: &mut Proc, nest: &Nest, id: LoopId, counted: &Counted, at_a_time: u64) {
    let blocks = nest.blocks(id);
    let mut first = blocks[0];
    for _ in 1..at_a_time {
        let header = Copies::default().of_blocks(proc, blocks);
        let latch = BlockId(proc.blocks.len() as u32 - 1);
        proc[latch].exit = Exit::jump(first, &proc[latch].exit.edges()[counted.back].args);
        first = header;
    }
    proc[nest.preheader(id)].exit.edges_mut()[0].to = first;
    let edges = proc[counted.latch].exit.edges_mut();
    edges[counted.back].to = first;
    if at_a_time == counted.rounds {
        proc[counted.latch].exit = Exit::Jump(std::mem::take(&mut edges[1 - counted.back]));
    }
}
