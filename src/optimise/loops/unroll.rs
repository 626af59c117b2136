//! Writes out the rounds of a short counted loop.
//!
//! Needs a simplified proc with rotated loops. Leaves copies for `simplify` to fold. The original blocks are always
//! the last round, so code after the loop still finds its values there.

use super::Nest;
use super::trips::Counted;
use crate::ir::{BlockId, Exit, LoopId, Proc};
use crate::optimise::duplicate::{Copies, can_copy};

/// In instructions.
const LARGEST_UNROLLED: u64 = 200;
const MOST_ROUNDS: u64 = 9;

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, nest: &Nest) -> bool {
    let is_short = |id: LoopId, rounds: u64| {
        let size: u64 = nest.blocks(id).iter().map(|block| proc[*block].insts.len() as u64 + 1).sum();
        let fits = rounds <= MOST_ROUNDS && rounds * size <= LARGEST_UNROLLED;
        rounds == 1 || fits && nest.blocks(id).iter().all(|block| can_copy(proc, *block, usize::MAX))
    };
    let innermost = (0..nest.loops.all.len()).filter(|id| !nest.loops.all[*id].has_inner_loop);
    let counted = innermost.filter_map(|id| Some((id, Counted::new(proc, nest, id)?)));
    let chosen: Vec<_> = counted.filter(|(id, counted)| is_short(*id, counted.rounds)).collect();
    chosen.iter().for_each(|(id, counted)| unroll(proc, nest, *id, counted));
    !chosen.is_empty()
}

fn unroll(proc: &mut Proc, nest: &Nest, id: LoopId, counted: &Counted) {
    let blocks = nest.blocks(id);
    let mut first = blocks[0];
    for _ in 1..counted.rounds {
        let header = Copies::default().of_blocks(proc, blocks);
        let latch = BlockId(proc.blocks.len() as u32 - 1);
        proc[latch].exit = Exit::jump(first, &proc[latch].exit.edges()[counted.back].args);
        first = header;
    }
    proc[nest.preheader(id)].exit.edges_mut()[0].to = first;
    let onward = std::mem::take(&mut proc[counted.latch].exit.edges_mut()[1 - counted.back]);
    proc[counted.latch].exit = Exit::Jump(onward);
}
