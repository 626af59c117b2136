//! The shape of a proc's control flow: which blocks are reached, from where, and which dominate which.

use std::cmp::Ordering;

use cranelift_entity::SecondaryMap;

use super::{BlockId, Proc, side_table};

const UNREACHED: u32 = u32::MAX;

#[derive(Debug)]
pub struct Cfg {
    /// The reachable blocks in reverse postorder, so each comes after those that dominate it.
    pub order: Vec<BlockId>,
    ranks: SecondaryMap<BlockId, u32>,
    predecessors: Vec<BlockId>,
    /// Where each block's predecessors start. They end where the next block's do.
    starts: SecondaryMap<BlockId, u32>,
}

impl Cfg {
    pub fn new(proc: &Proc) -> Cfg {
        Cfg::preferring(proc, |_| false)
    }

    /// A branch's first target comes first in the order, unless its block `prefers_second`.
    pub fn preferring(proc: &Proc, prefers_second: impl Fn(BlockId) -> bool) -> Cfg {
        let count = proc.blocks.len();
        let (mut order, mut ranks) = (Vec::with_capacity(count), proc.by_block(UNREACHED));
        let mut starts = side_table(count + 1, 0);
        let mut path = Vec::with_capacity(count);
        path.push((BlockId::ENTRY, proc[BlockId::ENTRY].exit.edges()));
        ranks[BlockId::ENTRY] = 0;
        while let Some((block, unvisited)) = path.last_mut() {
            // The target that is visited last comes first in the order.
            let reversed = unvisited.len() > 1 && prefers_second(*block);
            let Some(edge) = (if reversed { unvisited.split_off_first() } else { unvisited.split_off_last() }) else {
                order.push(*block);
                path.pop();
                continue;
            };
            starts[edge.to] += 1;
            if std::mem::replace(&mut ranks[edge.to], 0) == UNREACHED {
                path.push((edge.to, proc[edge.to].exit.edges()));
            }
        }
        order.reverse();
        // A counting sort: each count of edges becomes the end of its block's run, which is then filled backwards.
        let mut edges = 0;
        for start in starts.values_mut() {
            edges += *start;
            *start = edges;
        }
        let mut predecessors = vec![BlockId::ENTRY; edges as usize];
        for (rank, &block) in order.iter().enumerate().rev() {
            ranks[block] = rank as u32;
            for edge in proc[block].exit.edges() {
                starts[edge.to] -= 1;
                predecessors[starts[edge.to] as usize] = block;
            }
        }
        Cfg { order, ranks, predecessors, starts }
    }

    #[inline]
    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.ranks[block] != UNREACHED
    }

    /// A side table, in which every block starts with this entry.
    pub fn by_block<T: Clone>(&self, entry: T) -> SecondaryMap<BlockId, T> {
        side_table(self.ranks.values().len(), entry)
    }

    /// The block's position in `order`.
    #[inline]
    pub fn rank(&self, block: BlockId) -> u32 {
        self.ranks[block]
    }

    /// The reachable blocks with an edge to this one, once for each edge, by rank.
    #[inline]
    pub fn predecessors(&self, block: BlockId) -> &[BlockId] {
        &self.predecessors[self.starts[block] as usize..self.starts[BlockId(block.0 + 1)] as usize]
    }

    /// The block's predecessors, each once.
    pub fn sources(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.predecessors(block).chunk_by(|a, b| a == b).map(|run| run[0])
    }

    /// Whether an edge that closes a cycle leads to the block.
    pub fn starts_cycle(&self, block: BlockId) -> bool {
        self.predecessors(block).last().is_some_and(|last| self.rank(*last) >= self.rank(block))
    }

    pub fn has_cycle(&self) -> bool {
        self.order.iter().any(|block| self.starts_cycle(*block))
    }
}

/// A proc's control flow. It holds until an edge changes.
pub struct Flow {
    pub cfg: Cfg,
    pub dominators: Dominators,
}

impl Flow {
    pub fn new(proc: &Proc) -> Flow {
        let cfg = Cfg::new(proc);
        Flow { dominators: Dominators::new(&cfg), cfg }
    }
}

#[derive(Debug)]
pub struct Dominators {
    parents: SecondaryMap<BlockId, BlockId>,
    /// Each block's number in a walk of the tree from its root, and the number after its last descendant.
    extents: SecondaryMap<BlockId, (u32, u32)>,
}

/// A growing tree, in which a common ancestor is found in logarithmic time, after Myers, "An Applicative Random-Access
/// Stack" (1983). Each block has a shortcut to an ancestor, whose length depends only on the block's depth.
struct AncestorTree {
    parents: SecondaryMap<BlockId, BlockId>,
    /// Each block's depth and shortcut.
    rungs: SecondaryMap<BlockId, (u32, BlockId)>,
}

impl AncestorTree {
    /// Returns whether the block had another parent.
    fn attach(&mut self, block: BlockId, parent: BlockId) -> bool {
        let (depth, first) = self.rungs[parent];
        let (first_depth, second) = self.rungs[first];
        // Two shortcuts of one length in a row join into one.
        let joins = depth - first_depth == first_depth - self.rungs[second].0;
        self.rungs[block] = (depth + 1, if joins { second } else { parent });
        std::mem::replace(&mut self.parents[block], parent) != parent
    }

    fn common_ancestor(&self, mut a: BlockId, mut b: BlockId) -> BlockId {
        while a != b {
            let [(depth, shortcut), (other_depth, other_shortcut)] = [self.rungs[a], self.rungs[b]];
            (a, b) = match depth.cmp(&other_depth) {
                Ordering::Less => (b, a),
                Ordering::Greater if self.rungs[shortcut].0 >= other_depth => (shortcut, b),
                Ordering::Greater => (self.parents[a], b),
                Ordering::Equal if shortcut != other_shortcut => (shortcut, other_shortcut),
                Ordering::Equal => (self.parents[a], self.parents[b]),
            };
        }
        a
    }
}

impl Dominators {
    /// From Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm": a block's parent is the nearest common
    /// ancestor of its predecessors, in the tree as it is known so far. In reverse postorder, one sweep settles that
    /// unless a cycle has two entries, and another confirms it.
    pub fn new(cfg: &Cfg) -> Dominators {
        const UNKNOWN: BlockId = BlockId(UNREACHED);
        let mut tree = AncestorTree { parents: cfg.by_block(UNKNOWN), rungs: cfg.by_block((0, BlockId::ENTRY)) };
        tree.parents[BlockId::ENTRY] = BlockId::ENTRY;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in &cfg.order[1..] {
                // Deepest first, so that a long chain of blocks that all lead here is climbed only once.
                let known = cfg.predecessors(block).iter().rev().filter(|from| tree.parents[**from] != UNKNOWN);
                let common = known.copied().reduce(|mut a, mut b| {
                    // The rungs of blocks that this sweep has yet to attach may be out of date.
                    while a != b && cfg.rank(a).max(cfg.rank(b)) >= cfg.rank(block) {
                        let deeper = if cfg.rank(a) > cfg.rank(b) { &mut a } else { &mut b };
                        *deeper = tree.parents[*deeper];
                    }
                    tree.common_ancestor(a, b)
                });
                changed |= tree.attach(block, common.expect("a block follows one of its predecessors"));
            }
        }
        let parents = tree.parents;
        let mut sizes = cfg.by_block(1);
        for &block in cfg.order[1..].iter().rev() {
            sizes[parents[block]] += sizes[block];
        }
        let mut extents = cfg.by_block((0, 0));
        extents[BlockId::ENTRY] = (0, 1);
        for &block in &cfg.order[1..] {
            let next_free = &mut extents[parents[block]].1;
            let start = std::mem::replace(next_free, *next_free + sizes[block]);
            extents[block] = (start, start + 1);
        }
        Dominators { parents, extents }
    }

    /// The nearest other block that dominates this reachable one; for the entry, itself.
    #[inline]
    pub fn parent(&self, block: BlockId) -> BlockId {
        self.parents[block]
    }

    /// Every block dominates itself.
    #[inline]
    pub fn dominates(&self, a: BlockId, b: BlockId) -> bool {
        let (start, end) = self.extents[a];
        (start..end).contains(&self.extents[b].0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ir::{Edge, Exit, SymbolId, ValueId};
    use crate::source::Span;

    fn reached_without(proc: &Proc, left_out: BlockId) -> SecondaryMap<BlockId, bool> {
        let (mut is_reached, mut unvisited) = (proc.by_block(false), vec![BlockId::ENTRY]);
        while let Some(block) = unvisited.pop() {
            if block != left_out && !std::mem::replace(&mut is_reached[block], true) {
                unvisited.extend(proc[block].exit.edges().iter().map(|edge| edge.to));
            }
        }
        is_reached
    }

    proptest! {
        /// Mostly short edges forward, so that the trees are deep.
        #[test]
        fn a_block_dominates_those_that_cannot_be_reached_without_it(
            steps in prop::collection::vec((1..3i32, prop_oneof![8 => 1..4i32, 1 => -30..30i32]), 1..100),
        ) {
            let mut proc = Proc::new(SymbolId(0), Default::default(), Span::default());
            steps.iter().for_each(|_| _ = proc.add_block());
            for (from, &(near, any)) in (0i32..).zip(&steps) {
                let edges = [near, any].map(|step| Edge::to(BlockId((from + step).clamp(1, steps.len() as i32) as u32)));
                proc[BlockId(from as u32)].exit = Exit::Branch { test: ValueId(0), edges };
            }
            let Flow { cfg, dominators } = Flow::new(&proc);
            for &upper in &cfg.order {
                let is_reached = reached_without(&proc, upper);
                for &lower in &cfg.order {
                    prop_assert_eq!(dominators.dominates(upper, lower), !is_reached[lower]);
                }
            }
        }
    }
}
