//! Gives an edge its own copy of the block that it leads to, and keeps the proc in SSA form.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::edit::{self, Flow};
use super::memory::is_barrier;
use crate::ir::{Block, BlockId, Op, Proc, ValueId};

/// Each use of a chosen block's value looks through the blocks directly below it.
const MOST_CHILDREN: usize = 16;

pub fn can_copy(proc: &Proc, block: BlockId, most_insts: usize) -> bool {
    proc[block].insts.len() <= most_insts && !proc[block].insts.iter().any(|value| is_barrier(&proc[*value]))
}

/// Makes the chosen blocks pass their values on as arguments, so that no other block uses them by name.
///
/// A use lies under one of the block's children in the dominator tree, and that child gains a parameter. The blocks
/// come in reverse postorder; those that cannot be isolated along with the earlier ones leave the list.
pub fn isolate(proc: &mut Proc, flow: &Flow, chosen: &mut Vec<BlockId>) {
    let mut children: FxHashMap<BlockId, SmallVec<[BlockId; 4]>> = FxHashMap::default();
    for &block in chosen.iter() {
        if !children.contains_key(&flow.dominators.parent(block)) {
            children.insert(block, SmallVec::new());
        }
    }
    for &block in &flow.cfg.order[1..] {
        children.entry(flow.dominators.parent(block)).and_modify(|children| children.push(block));
    }
    chosen.retain(|block| children.get(block).is_some_and(|children| children.len() <= MOST_CHILDREN));
    let mut homes = vec![BlockId::ENTRY; proc.insts.len()];
    for &block in chosen.iter() {
        proc[block].params.iter().chain(&proc[block].insts).for_each(|value| homes[value.index()] = block);
    }

    // The parameters get their numbers now, and are made once no block is being walked.
    let first_new = proc.insts.len();
    let (mut params, mut wanted) = (FxHashMap::default(), Vec::new());
    let mut seen_from = |user: BlockId, value: ValueId, wanted: &mut Vec<(BlockId, ValueId)>| {
        let home = homes[value.index()];
        if home == BlockId::ENTRY || home == user {
            return value;
        }
        let child = children[&home].iter().find(|child| flow.dominators.dominates(**child, user));
        let key = (*child.expect("a value's block dominates its uses"), value);
        *params.entry(key).or_insert_with(|| {
            wanted.push(key);
            ValueId((first_new + wanted.len() - 1) as u32)
        })
    };
    for &block in &flow.cfg.order {
        edit::map_operands(proc, block, |value| seen_from(block, value, &mut wanted));
    }
    while let Some(&(child, value)) = wanted.get(proc.insts.len() - first_new) {
        if is_indexing(proc, value) {
            let (op, [a, b, _]) = (proc[value].op, proc[value].args);
            edit::derive(proc, value, op, &[a, b].map(|operand| seen_from(child, operand, &mut wanted)));
            continue;
        }
        edit::add_param(proc, child, value);
        for from in edit::sources(&flow.cfg, child) {
            let arg = seen_from(from, value, &mut wanted);
            edit::edges_between(proc, from, child).for_each(|edge| edge.args.push(arg));
        }
    }
    for &block in chosen.iter() {
        for &child in &children[&block] {
            let indexing = proc[block].insts.iter().filter(|value| is_indexing(proc, **value));
            let copies: Vec<ValueId> = indexing.filter_map(|value| params.get(&(child, *value)).copied()).collect();
            proc[child].insts.splice(..0, copies);
        }
    }
}

/// A part of an address, which is better computed again than kept in a register.
fn is_indexing(proc: &Proc, value: ValueId) -> bool {
    let is_scaled = |value: ValueId| edit::with_constant(proc, value, Op::Shl).is_some();
    let is_term = |value: &ValueId| is_scaled(*value) || matches!(proc[*value].op, Op::Symbol | Op::Slot);
    is_scaled(value) || proc[value].op == Op::Add && proc.operands(value).iter().any(is_term)
}

/// Copies blocks that hold no call or asm, and returns the first. The copies follow it in the same order.
///
/// Each must come after those that dominate it. Edges between them lead to the copies, but for those to the first.
pub fn copy_blocks(proc: &mut Proc, blocks: &[BlockId]) -> BlockId {
    let (first, mut copies) = (proc.blocks.len() as u32, FxHashMap::default());
    for &block in blocks {
        let (mut copy, id) = (Block { label: None, ..proc[block].clone() }, proc.add_block());
        for value in copy.params.iter_mut().chain(&mut copy.insts) {
            let original = std::mem::replace(value, proc.add(proc[*value]));
            copies.insert(original, *value);
        }
        for edge in copy.exit.edges_mut() {
            edge.to =
                (first..).zip(blocks).skip(1).find(|(_, to)| **to == edge.to).map_or(edge.to, |(id, _)| BlockId(id));
        }
        proc[id] = copy;
        edit::map_operands(proc, id, |value| copies.get(&value).copied().unwrap_or(value));
    }
    BlockId(first)
}
