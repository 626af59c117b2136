//! The order in which blocks are written, and the extra blocks on edges.

use super::CodeBlock;
use crate::ir::{BlockId, Cfg, Edge, Loops, Op, Proc};

/// The reachable blocks in the proc's own order, except that none comes before all of its predecessors.
/// The allocator's heuristics and its checker both count on that.
pub fn order(proc: &Proc) -> Vec<BlockId> {
    let (mut order, mut is_reached, mut ready) = (Vec::new(), vec![false; proc.blocks.len()], Vec::new());
    is_reached[BlockId::ENTRY.index()] = true;
    for next in (0..proc.blocks.len() as u32).map(BlockId) {
        ready.extend(is_reached[next.index()].then_some(next));
        while let Some(block) = ready.pop() {
            order.push(block);
            let targets = proc[block].exit.edges().iter().map(|edge| edge.to);
            ready.extend(targets.filter(|to| !std::mem::replace(&mut is_reached[to.index()], true) && *to < next));
        }
    }
    order
}

/// Lists the blocks with their successors, splitting the edges that moves may have to go on. Gives each block's
/// position.
pub fn place_blocks(
    proc: &Proc,
    order: &[BlockId],
    cfg: &Cfg,
    loops: &Loops,
    placed: &mut Vec<CodeBlock>,
) -> Vec<usize> {
    let is_split = |block: BlockId, edge: &Edge| {
        proc[block].exit.edges().len() > 1 && (cfg.predecessors(edge.to).len() > 1 || !edge.args.is_empty())
    };
    let (mut positions, mut count) = (vec![0; proc.blocks.len()], 0);
    for &block in order {
        positions[block.index()] = count;
        count += 1 + proc[block].exit.edges().iter().filter(|edge| is_split(block, edge)).count();
    }
    for &block in order {
        let (own, edges) = (placed.len(), proc[block].exit.edges());
        placed.push(CodeBlock { origin: Some(block), loop_depth: loops.depth(block), ..CodeBlock::default() });
        placed[own].successors = edges.iter().map(|edge| positions[edge.to.index()] as u32).collect();
        // The allocator takes a loop to end at its back edge, so that edge comes before the one that leaves.
        let back_edge_is_second = edges.len() == 2 && positions[edges[1].to.index()] <= own;
        for index in (0..edges.len())
            .map(|index| index ^ usize::from(back_edge_is_second))
            .filter(|index| is_split(block, &edges[*index]))
        {
            let position = placed.len() as u32;
            let target = std::mem::replace(&mut placed[own].successors[index], position);
            let loop_depth = loops.depth(block).min(loops.depth(edges[index].to));
            placed.push(CodeBlock { successors: [target].into_iter().collect(), loop_depth, ..CodeBlock::default() });
        }
    }
    loops
        .all
        .iter()
        .for_each(|found| placed[positions[found.header.index()]].starts_inner_loop = !found.has_inner_loop);
    for (block, id) in order.iter().filter_map(|block| Some((*block, loops.of(*block)?))) {
        let calls = proc[block].insts.iter().any(|value| proc[*value].op == Op::Call);
        placed[positions[loops.all[id].header.index()]].starts_inner_loop &= !calls;
    }
    positions
}
