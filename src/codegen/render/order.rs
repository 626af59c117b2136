//! The order in which blocks are written: as they were allocated, but with rare paths after all the others.

use crate::codegen::select::{CodeBlock, Selected};

/// A way that is taken less often than this is cheaper as a jump there and a jump back than as a jump over it.
const RARE: f32 = 0.3;
/// This one is taken to serve for an error, and goes last of all.
const COLD: f32 = 0.02;
/// A block that runs no more often than this for each call of its proc is worth no extra space.
pub const NEVER: f32 = 1e-4;

/// How often a branch takes each of its two ways, out of 1.
pub fn shares(code: &Selected, block: &CodeBlock) -> Option<[f32; 2]> {
    let &[yes, no] = &block.successors[..] else { return None };
    let ways = [yes, no].map(|to| &code.blocks[to as usize]);
    let [yes, no] = ways.map(|way| (way.frequency / block.frequency).min(1.0));
    // A block that only splits an edge has no more than a bound for a frequency.
    let first = match ways.map(|way| way.origin.is_some()) {
        _ if block.frequency <= 0.0 || yes + no <= 0.0 => return None,
        [true, false] => yes,
        [false, true] => 1.0 - no,
        // Nine times in ten, the way that stays in a loop is taken.
        _ if ways[0].loop_depth != ways[1].loop_depth => f32::from(ways[0].loop_depth > ways[1].loop_depth) * 0.8 + 0.1,
        _ => yes / (yes + no),
    };
    Some([first, 1.0 - first])
}

pub fn blocks(code: &Selected) -> Vec<usize> {
    // 0 for the main path, and more for each step away from it. A block is as near as the nearest way to it.
    let mut distances = vec![u8::MAX; code.blocks.len()];
    distances[0] = 0;
    for (index, block) in code.blocks.iter().enumerate() {
        let shares = shares(code, block);
        for (way, to) in block.successors.iter().map(|to| *to as usize).enumerate().filter(|(_, to)| *to > index) {
            let step = match shares.map(|shares| shares[way]) {
                Some(share) if share < COLD && code.blocks[to].frequency < COLD => 8,
                Some(share) if share < RARE && !ends_loop(code, block, way) => 1,
                _ => 0,
            };
            distances[to] = distances[to].min(distances[index].saturating_add(step));
        }
    }
    let mut order: Vec<usize> = (0..code.blocks.len()).collect();
    order.sort_by_key(|block| distances[*block]);
    order
}

fn ends_loop(code: &Selected, block: &CodeBlock, way: usize) -> bool {
    code.blocks[block.successors[way] as usize].loop_depth < block.loop_depth
}
