//! The shape of a proc's control flow: which blocks are reached, from where, and which dominate which.

use super::{BlockId, Proc};

const UNREACHED: u32 = u32::MAX;

#[derive(Debug)]
pub struct Cfg {
    /// The reachable blocks in reverse postorder, so each comes after those that dominate it.
    pub order: Vec<BlockId>,
    ranks: Vec<u32>,
    predecessors: Vec<BlockId>,
    /// Where each block's predecessors start.
    starts: Vec<u32>,
}

impl Cfg {
    pub fn new(proc: &Proc) -> Cfg {
        Cfg::preferring(proc, |_| false)
    }

    /// A branch's first target comes first in the order, unless its block `prefers_second`.
    pub fn preferring(proc: &Proc, prefers_second: impl Fn(BlockId) -> bool) -> Cfg {
        let count = proc.blocks.len();
        let (mut order, mut ranks) = (Vec::with_capacity(count), vec![UNREACHED; count]);
        let mut starts = vec![0; count + 1];
        let mut path = Vec::with_capacity(count);
        path.push((BlockId::ENTRY, proc[BlockId::ENTRY].exit.edges()));
        ranks[0] = 0;
        while let Some((block, unvisited)) = path.last_mut() {
            // The target that is visited last comes first in the order.
            let reversed = unvisited.len() > 1 && prefers_second(*block);
            let Some(edge) = (if reversed { unvisited.split_off_first() } else { unvisited.split_off_last() }) else {
                order.push(*block);
                path.pop();
                continue;
            };
            starts[edge.to.index()] += 1;
            if std::mem::replace(&mut ranks[edge.to.index()], 0) == UNREACHED {
                path.push((edge.to, proc[edge.to].exit.edges()));
            }
        }
        order.reverse();
        for index in 0..count {
            starts[index + 1] += starts[index];
        }
        let mut predecessors = vec![BlockId::ENTRY; starts[count] as usize];
        for (rank, &block) in order.iter().enumerate().rev() {
            ranks[block.index()] = rank as u32;
            for edge in proc[block].exit.edges() {
                starts[edge.to.index()] -= 1;
                predecessors[starts[edge.to.index()] as usize] = block;
            }
        }
        Cfg { order, ranks, predecessors, starts }
    }

    #[inline]
    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.ranks[block.index()] != UNREACHED
    }

    /// The block's position in `order`.
    #[inline]
    pub fn rank(&self, block: BlockId) -> u32 {
        self.ranks[block.index()]
    }

    /// The reachable blocks with an edge to this one, once for each edge, by rank.
    #[inline]
    pub fn predecessors(&self, block: BlockId) -> &[BlockId] {
        &self.predecessors[self.starts[block.index()] as usize..self.starts[block.index() + 1] as usize]
    }

    /// The block's predecessors, each once.
    pub fn sources(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.predecessors(block).chunk_by(|a, b| a == b).map(|run| run[0])
    }

    /// Whether an edge that closes a cycle leads to the block.
    pub fn starts_cycle(&self, block: BlockId) -> bool {
        self.predecessors(block).last().is_some_and(|last| self.rank(*last) >= self.rank(block))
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
    parents: Vec<BlockId>,
    /// Each block's number in a walk of the tree from its root, and the number after its last descendant.
    extents: Vec<(u32, u32)>,
}

impl Dominators {
    /// The iterative algorithm of Cooper, Harvey and Kennedy.
    pub fn new(cfg: &Cfg) -> Dominators {
        const UNKNOWN: BlockId = BlockId(UNREACHED);
        let mut parents = vec![UNKNOWN; cfg.ranks.len()];
        parents[0] = BlockId::ENTRY;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in &cfg.order[1..] {
                // Deepest first, so that a long chain of blocks that all lead here is climbed only once.
                let known =
                    cfg.predecessors(block).iter().rev().copied().filter(|from| parents[from.index()] != UNKNOWN);
                let common = known.reduce(|mut a, mut b| {
                    while a != b {
                        let deeper = if cfg.rank(a) > cfg.rank(b) { &mut a } else { &mut b };
                        *deeper = parents[deeper.index()];
                    }
                    a
                });
                let common = common.unwrap_or(UNKNOWN);
                changed |= std::mem::replace(&mut parents[block.index()], common) != common;
            }
        }
        let mut sizes = vec![1; parents.len()];
        for block in cfg.order[1..].iter().rev() {
            sizes[parents[block.index()].index()] += sizes[block.index()];
        }
        let mut extents = vec![(0, 0); parents.len()];
        extents[0] = (0, 1);
        for block in &cfg.order[1..] {
            let next_free = &mut extents[parents[block.index()].index()].1;
            let start = std::mem::replace(next_free, *next_free + sizes[block.index()]);
            extents[block.index()] = (start, start + 1);
        }
        Dominators { parents, extents }
    }

    /// The nearest other block that dominates this reachable one; for the entry, itself.
    #[inline]
    pub fn parent(&self, block: BlockId) -> BlockId {
        self.parents[block.index()]
    }

    /// Every block dominates itself.
    #[inline]
    pub fn dominates(&self, a: BlockId, b: BlockId) -> bool {
        let (start, end) = self.extents[a.index()];
        (start..end).contains(&self.extents[b.index()].0)
    }
}
