//! The shape of a proc's control flow: which blocks are reached, from where, and which dominate which.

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

impl Dominators {
    /// From Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm": a block's parent is the nearest common
    /// ancestor of its predecessors, in the tree as it is known so far. In reverse postorder, one sweep settles that
    /// unless a cycle has two entries, and another confirms it.
    pub fn new(cfg: &Cfg) -> Dominators {
        const UNKNOWN: BlockId = BlockId(UNREACHED);
        let mut parents = cfg.by_block(UNKNOWN);
        parents[BlockId::ENTRY] = BlockId::ENTRY;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in &cfg.order[1..] {
                // Deepest first, so that a long chain of blocks that all lead here is climbed only once.
                let known = cfg.predecessors(block).iter().rev().copied().filter(|from| parents[*from] != UNKNOWN);
                let common = known.reduce(|mut a, mut b| {
                    while a != b {
                        let deeper = if cfg.rank(a) > cfg.rank(b) { &mut a } else { &mut b };
                        *deeper = parents[*deeper];
                    }
                    a
                });
                let common = common.unwrap_or(UNKNOWN);
                changed |= std::mem::replace(&mut parents[block], common) != common;
            }
        }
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
