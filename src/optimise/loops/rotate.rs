//! Copies a loop's opening test in front of it, so that the original ends each round and no jump leads back.
//!
//! Needs a tidy proc. Leaves loops whose first block runs only if the body does, and parameters for `simplify`.

use super::Nest;
use crate::ir::{BlockId, Proc};
use crate::optimise::duplicate::{Copies, can_copy, recompute_addresses};

const MOST_INSTS: usize = 16;

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, nest: &Nest) -> bool {
    let opens_with_test = |id: usize, header: BlockId| {
        let ends_with_test = nest.latches(id).all(|latch| nest.leaves(proc, id, latch));
        // A copy of a many-way exit would enter the loop at every case, and so make it no loop.
        proc[header].exit.edges().len() == 2
            && nest.leaves(proc, id, header)
            && !ends_with_test
            && !nest.latches(id).any(|latch| latch == header)
    };
    let all = nest.loops.all.iter().enumerate().rev();
    let chosen =
        all.filter(|(id, found)| opens_with_test(*id, found.header) && can_copy(proc, found.header, MOST_INSTS));
    let headers: Vec<BlockId> = chosen.map(|(_, found)| found.header).collect();
    if headers.is_empty() {
        return false;
    }
    recompute_addresses(proc, &headers);
    let mut copies = Copies::default();
    for header in headers {
        let copy = copies.of_blocks(proc, &[header]);
        proc[nest.flow.dominators.parent(header)].exit.edges_mut()[0].to = copy;
    }
    copies.reconnect(proc);
    true
}
