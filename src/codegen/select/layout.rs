//! The blocks of the selected code: those of the proc, and extra ones on edges.

use cranelift_entity::SecondaryMap;

use super::CodeBlock;
use crate::ir::{BlockId, Cfg, Edge, Loops, Op, Proc};

/// Lists the blocks with their successors, splitting the edges that moves may have to go on. Gives each block's
/// position.
pub fn place_blocks(
    proc: &Proc,
    order: &[BlockId],
    cfg: &Cfg,
    loops: &Loops,
    placed: &mut Vec<CodeBlock>,
) -> SecondaryMap<BlockId, usize> {
    let is_split = |block: BlockId, edge: &Edge| {
        proc[block].exit.edges().len() > 1 && (cfg.predecessors(edge.to).len() > 1 || !edge.args.is_empty())
    };
    let (mut positions, mut count) = (proc.by_block(0), 0);
    for &block in order {
        positions[block] = count;
        count += 1 + proc[block].exit.edges().iter().filter(|edge| is_split(block, edge)).count();
    }
    for &block in order {
        let (own, edges) = (placed.len(), proc[block].exit.edges());
        let frequency = proc[block].frequency;
        placed.push(CodeBlock {
            origin: Some(block),
            loop_depth: loops.depth(block),
            frequency,
            ..CodeBlock::default()
        });
        placed[own].successors = edges.iter().map(|edge| positions[edge.to] as u32).collect();
        // The allocator takes a loop to end at its back edge, so that edge comes before the one that leaves.
        let back_edge_is_second = edges.len() == 2 && positions[edges[1].to] <= own;
        for index in (0..edges.len())
            .map(|index| index ^ usize::from(back_edge_is_second))
            .filter(|index| is_split(block, &edges[*index]))
        {
            let position = placed.len() as u32;
            let target = std::mem::replace(&mut placed[own].successors[index], position);
            let loop_depth = loops.depth(block).min(loops.depth(edges[index].to));
            let frequency = frequency.min(proc[edges[index].to].frequency);
            placed.push(CodeBlock {
                successors: [target].into_iter().collect(),
                loop_depth,
                frequency,
                ..CodeBlock::default()
            });
        }
    }
    loops.all.iter().for_each(|found| placed[positions[found.header]].starts_inner_loop = !found.has_inner_loop);
    for (block, id) in order.iter().filter_map(|block| Some((*block, loops.of(*block)?))) {
        let calls = proc[block].insts.iter().any(|value| proc[*value].op == Op::Call);
        placed[positions[loops.all[id].header]].starts_inner_loop &= !calls;
    }
    positions
}
