//! The passes on loops, and the view of a proc's loops that they share.

mod body;
mod carry;
mod hoist;
mod induction;
mod regroup;
mod rotate;
mod steps;
mod trips;
mod unroll;
mod widen;

use std::ops::Range;

use cranelift_entity::SecondaryMap;
pub use rotate::run as rotate;
pub use steps::sink as sink_steps;
pub use unroll::run as unroll;
pub use widen::{align_arrays, run as widen};

use super::survey::Context;
use crate::ir::{BlockId, Cfg, Dominators, Exit, Flow, LoopId, Loops, Proc};
use body::LoopBody;

/// A loop with more levels inside it is left alone: it gains little, and each level walks all the blocks again.
const MOST_LEVELS: u32 = 3;

/// A proc's loops. Each has a preheader: the one block outside it that leads to it, with a jump.
pub struct Nest {
    pub flow: Flow,
    pub loops: Loops,
    /// The blocks, each after those that dominate it, and each loop's together.
    order: Vec<BlockId>,
    /// Each block's position in `order`.
    positions: SecondaryMap<BlockId, usize>,
    /// By loop: its part of `order`.
    extents: Vec<Range<usize>>,
}

/// Moves work out of loops. Returns whether anything changed; then the proc needs `simplify`.
pub fn improve(proc: &mut Proc, nest: &Nest, context: &Context) -> bool {
    let mut homes = body::homes(proc, nest);
    let (mut levels, mut changed) = (vec![0; nest.loops.all.len()], false);
    for (id, found) in nest.loops.all.iter().enumerate() {
        if let Some(parent) = found.parent {
            levels[parent] = levels[parent].max(levels[id] + 1);
        }
        if levels[id] <= MOST_LEVELS {
            let mut body = LoopBody::new(proc, context, nest, id, &mut homes);
            changed |= hoist::run(&mut body);
            changed |= !found.has_inner_loop && induction::run(&mut body);
            changed |= regroup::run(&mut body);
            changed |= carry::run(&mut body);
        }
    }
    changed
}

impl Nest {
    /// Adds the preheaders that are missing. `None` if there is no cycle.
    pub fn new(proc: &mut Proc) -> Option<Nest> {
        let cfg = Cfg::new(proc);
        if !cfg.has_cycle() {
            return None;
        }
        let mut flow = Flow { dominators: Dominators::new(&cfg), cfg };
        if flow.cfg.order.iter().filter(|block| add_preheader(proc, &flow, **block)).count() > 0 {
            flow = Flow::new(proc);
        }
        let loops = Loops::new(&flow.cfg, &flow.dominators);
        let order = keep_together(&flow.cfg.order, &loops);
        let (mut positions, mut sizes) = (proc.by_block(0), vec![0; loops.all.len()]);
        for (position, block) in order.iter().enumerate() {
            positions[*block] = position;
            loops.of(*block).into_iter().for_each(|id| sizes[id] += 1);
        }
        let extents = loops.all.iter().enumerate().map(|(id, found)| {
            found.parent.into_iter().for_each(|parent| sizes[parent] += sizes[id]);
            positions[found.header]..positions[found.header] + sizes[id]
        });
        Some(Nest { extents: extents.collect(), flow, loops, order, positions })
    }

    #[inline]
    pub fn contains(&self, id: LoopId, block: BlockId) -> bool {
        self.extents[id].contains(&self.positions[block])
    }

    pub fn order(&self) -> &[BlockId] {
        &self.order
    }

    /// The header comes first.
    fn blocks(&self, id: LoopId) -> &[BlockId] {
        &self.order[self.extents[id].clone()]
    }

    fn preheader(&self, id: LoopId) -> BlockId {
        self.flow.dominators.parent(self.loops.all[id].header)
    }

    /// The blocks that lead back to the header.
    fn latches(&self, id: LoopId) -> impl Iterator<Item = BlockId> {
        self.flow.cfg.sources(self.loops.all[id].header).filter(move |from| self.contains(id, *from))
    }

    fn leaves(&self, proc: &Proc, id: LoopId, block: BlockId) -> bool {
        proc[block].exit.edges().iter().any(|edge| !self.contains(id, edge.to))
    }
}

/// Returns whether the block heads a loop that lacked one.
fn add_preheader(proc: &mut Proc, flow: &Flow, header: BlockId) -> bool {
    let is_inside = |from: &BlockId| flow.dominators.dominates(header, *from);
    if !flow.cfg.starts_cycle(header) || !flow.cfg.predecessors(header).iter().any(is_inside) {
        return false;
    }
    let outside: Vec<BlockId> = flow.cfg.sources(header).filter(|from| !is_inside(from)).collect();
    if matches!(outside[..], [from] if matches!(proc[from].exit, Exit::Jump(_))) {
        return false;
    }
    let preheader = proc.add_block_like(outside[0], Exit::default());
    // The arguments of a single edge can simply wait until the jump.
    let args = match outside[..] {
        [from] if proc.edges_between(from, header).count() == 1 => {
            proc.edges_between(from, header).flat_map(|edge| std::mem::take(&mut edge.args)).collect::<Vec<_>>()
        }
        _ => proc[header].params.clone().iter().map(|param| proc.add_param(preheader, *param)).collect(),
    };
    proc[preheader].exit = Exit::jump(header, &args);
    for from in outside {
        proc.edges_between(from, header).for_each(|edge| edge.to = preheader);
    }
    true
}

/// Reorders a reverse postorder just enough that each loop's blocks follow its header with no others between them.
pub fn keep_together(order: &[BlockId], loops: &Loops) -> Vec<BlockId> {
    let outside = loops.all.len();
    // Each loop's own blocks and the headers of the loops directly inside it, last first.
    let mut members = vec![Vec::new(); outside + 1];
    for &block in order.iter().rev() {
        let around = loops.headed_by(block).map_or(loops.of(block), |id| loops.all[id].parent);
        members[around.unwrap_or(outside)].push(block);
    }
    let (mut together, mut waiting) = (Vec::with_capacity(order.len()), std::mem::take(&mut members[outside]));
    while let Some(block) = waiting.pop() {
        together.push(block);
        loops.headed_by(block).into_iter().for_each(|id| waiting.append(&mut members[id]));
    }
    together
}
