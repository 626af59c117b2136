//! Copies blocks, so that some of the edges that lead to one can have their own.

use rustc_hash::FxHashMap;

use super::memory::is_barrier;
use crate::ir::{Block, BlockId, Op, Proc, ValueId, ssa};

pub fn can_copy(proc: &Proc, block: BlockId, most_insts: usize) -> bool {
    proc[block].insts.len() <= most_insts && !proc[block].insts.iter().any(|value| is_barrier(&proc[*value]))
}

/// Each value that has been copied, with its copy.
#[derive(Default)]
pub struct Copies(Vec<(ValueId, ValueId)>);

impl Copies {
    /// Copies blocks that hold no call or asm, and returns the first. The copies follow it in the same order.
    ///
    /// Each must come after those that dominate it. Edges between them lead to the copies, but for those to the first.
    pub fn of_blocks(&mut self, proc: &mut Proc, blocks: &[BlockId]) -> BlockId {
        let (first, mut copies) = (proc.blocks.len() as u32, FxHashMap::default());
        let copied: FxHashMap<BlockId, BlockId> = blocks.iter().copied().zip((first..).map(BlockId)).skip(1).collect();
        for &block in blocks {
            let (mut copy, id) = (Block { label: None, ..proc[block].clone() }, proc.add_block());
            for value in copy.params.iter_mut().chain(&mut copy.insts) {
                let original = std::mem::replace(value, proc.add(proc[*value]));
                copies.insert(original, *value);
                self.0.push((original, *value));
            }
            copy.exit.edges_mut().iter_mut().for_each(|edge| edge.to = *copied.get(&edge.to).unwrap_or(&edge.to));
            proc[id] = copy;
            proc.map_operands(id, |value| copies.get(&value).copied().unwrap_or(value));
        }
        BlockId(first)
    }

    /// Once the edges are in place, makes each later use of a value see the original or the copy, whichever ran.
    pub fn reconnect(self, proc: &mut Proc) {
        if !self.0.is_empty() {
            ssa::reconnect(proc, &self.0);
        }
    }
}

/// Makes other blocks compute again the parts of addresses that they take from the chosen ones.
///
/// Otherwise such a part would become a parameter, which holds a register where an addressing mode costs nothing.
pub fn recompute_addresses(proc: &mut Proc, chosen: &[BlockId]) {
    let mut homes = FxHashMap::default();
    for &block in chosen {
        homes.extend(proc[block].insts.iter().filter(|value| is_indexing(proc, **value)).map(|value| (*value, block)));
    }
    for block in proc.block_ids().filter(|_| !homes.is_empty()) {
        let mut local = Recomputed { homes: &homes, block, copies: FxHashMap::default(), insts: Vec::new() };
        proc.uses_in(block)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|value| _ = local.value(proc, value, ADDRESS_DEPTH));
        proc.map_operands(block, |value| local.copies.get(&value).copied().unwrap_or(value));
        proc[block].insts.splice(..0, local.insts);
    }
}

/// A base, plus an index, times a scale.
const ADDRESS_DEPTH: u32 = 3;

struct Recomputed<'a> {
    homes: &'a FxHashMap<ValueId, BlockId>,
    block: BlockId,
    copies: FxHashMap<ValueId, ValueId>,
    insts: Vec<ValueId>,
}

impl Recomputed<'_> {
    fn value(&mut self, proc: &mut Proc, value: ValueId, depth: u32) -> ValueId {
        if depth == 0 || self.homes.get(&value).is_none_or(|home| *home == self.block) {
            return value;
        }
        if !self.copies.contains_key(&value) {
            let [a, b, _] = proc[value].args;
            let operands = [a, b].map(|operand| self.value(proc, operand, depth - 1));
            let copy = proc.derive(value, proc[value].op, &operands);
            self.insts.push(copy);
            self.copies.insert(value, copy);
        }
        self.copies[&value]
    }
}

fn is_indexing(proc: &Proc, value: ValueId) -> bool {
    let is_scaled = |value: ValueId| proc.with_constant(value, Op::Shl).is_some();
    let is_term = |value: &ValueId| is_scaled(*value) || matches!(proc[*value].op, Op::Symbol | Op::Slot);
    is_scaled(value) || proc[value].op == Op::Add && proc.operands(value).iter().any(is_term)
}
