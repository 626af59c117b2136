//! The natural loops of a proc. A cycle with two entries is no loop here, and gets no special treatment.

use cranelift_entity::SecondaryMap;

use super::{BlockId, Cfg, Dominators};

/// Inner loops have lower numbers than the loops around them.
pub type LoopId = usize;

#[derive(Clone, Debug)]
pub struct Loop {
    pub header: BlockId,
    pub parent: Option<LoopId>,
    /// 1 for a loop that is in no other.
    pub depth: u32,
    pub has_inner_loop: bool,
}

#[derive(Debug)]
pub struct Loops {
    pub all: Vec<Loop>,
    innermost: SecondaryMap<BlockId, Option<u32>>,
}

impl Loops {
    /// Takes the headers from the inside out, and walks back from each one's latches until it meets the header. A block
    /// that already has a loop belongs to an inner one, so the walk goes straight on from that loop's header.
    pub fn new(cfg: &Cfg, dominators: &Dominators) -> Loops {
        let mut loops = Loops { all: Vec::new(), innermost: cfg.by_block(None) };
        // For each loop, one further out that is known so far; followed to the end, the outermost.
        let (mut outer, mut unvisited): (Vec<LoopId>, Vec<BlockId>) = Default::default();
        for &header in cfg.order.iter().rev() {
            unvisited.extend(cfg.predecessors(header).iter().filter(|from| dominators.dominates(header, **from)));
            if unvisited.is_empty() {
                continue;
            }
            let id = loops.all.len();
            loops.all.push(Loop { header, parent: None, depth: 1, has_inner_loop: false });
            loops.innermost[header] = Some(id as u32);
            outer.push(id);
            while let Some(block) = unvisited.pop() {
                let Some(mut inner) = loops.of(block) else {
                    loops.innermost[block] = Some(id as u32);
                    unvisited.extend(cfg.predecessors(block));
                    continue;
                };
                while outer[inner] != inner {
                    inner = std::mem::replace(&mut outer[inner], id);
                }
                if inner != id {
                    (outer[inner], loops.all[inner].parent, loops.all[id].has_inner_loop) = (id, Some(id), true);
                    unvisited.extend(cfg.predecessors(loops.all[inner].header));
                }
            }
        }
        for id in (0..loops.all.len()).rev() {
            loops.all[id].depth += loops.all[id].parent.map_or(0, |parent| loops.all[parent].depth);
        }
        loops
    }

    /// The innermost loop that holds the block.
    #[inline]
    pub fn of(&self, block: BlockId) -> Option<LoopId> {
        self.innermost[block].map(|id| id as usize)
    }

    /// The loop whose header this block is.
    #[inline]
    pub fn headed_by(&self, block: BlockId) -> Option<LoopId> {
        self.of(block).filter(|id| self.all[*id].header == block)
    }

    #[inline]
    pub fn depth(&self, block: BlockId) -> u32 {
        self.of(block).map_or(0, |id| self.all[id].depth)
    }
}
