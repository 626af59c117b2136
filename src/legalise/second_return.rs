//! Makes a proc ready for a call that returns a second time, as C's `setjmp` does.
//!
//! By then the code after the first return has run, and has reused the registers and spill slots of values that it
//! had no more use for. So each value that lives across such a call is stored in a slot that serves nothing else, and
//! loaded again after it.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::ir::{BlockId, Cfg, Inst, Op, Payload, Proc, Slot, Symbols, Target, ValueId, ssa};

pub fn run(proc: &mut Proc, symbols: &Symbols, target: &Target) {
    let returns_twice = |proc: &Proc, value: ValueId| proc.callee(value).is_some_and(|id| symbols[id].returns_twice);
    let has_such_call = |block: &BlockId| proc[*block].insts.iter().any(|value| returns_twice(proc, *value));
    let blocks: Vec<BlockId> = proc.block_ids().filter(has_such_call).collect();
    if blocks.is_empty() {
        return;
    }
    let (mut live_at_ends, mut twins) = (live_at_ends(proc, &blocks), Vec::new());
    for block in blocks {
        let (mut live, mut backwards) = (live_at_ends.remove(&block).unwrap_or_default(), Vec::new());
        live.extend(proc[block].exit.operands());
        for value in std::mem::take(&mut proc[block].insts).into_iter().rev() {
            live.remove(&value);
            let mut stores = Vec::new();
            if returns_twice(proc, value) {
                live.retain(|kept| !proc[*kept].op.is_constant());
                for &kept in &live {
                    let (ty, span) = (proc[kept].ty, proc[value].span);
                    let slot = proc
                        .slots
                        .push(Slot { size: ty.bytes().into(), align: target.alignments[ty as usize].unwrap_or(1) });
                    let slot = proc.constant(target.word, Payload::Slot(slot));
                    stores.push(proc.add(Inst::new(Op::Store, ty, &[slot, kept], span)));
                    let load = proc.add(Inst::new(Op::Load, ty, &[slot], span).with_volatility(true));
                    backwards.push(load);
                    twins.push((kept, load));
                }
            }
            live.extend(proc.operands(value));
            backwards.push(value);
            backwards.append(&mut stores);
        }
        proc[block].insts = backwards.into_iter().rev().collect();
    }
    ssa::reconnect(proc, &twins);
}

/// For each of these blocks, the values that some later block uses. It walks back from each use to the definition.
fn live_at_ends(proc: &Proc, blocks: &[BlockId]) -> FxHashMap<BlockId, BTreeSet<ValueId>> {
    let (cfg, mut homes) = (Cfg::new(proc), proc.by_value(BlockId::ENTRY));
    let mut uses = Vec::new();
    for &block in &cfg.order {
        proc[block].params.iter().chain(&proc[block].insts).for_each(|value| homes[*value] = block);
        uses.extend(proc.uses_in(block).filter(|value| !proc[*value].op.is_constant()).map(|value| (value, block)));
    }
    uses.sort_unstable();
    let mut live: FxHashMap<_, _> = blocks.iter().map(|block| (*block, BTreeSet::new())).collect();
    let (mut last_seen, mut unvisited) = (proc.by_block(None), Vec::new());
    for (value, user) in uses {
        unvisited.push(user);
        while let Some(block) = unvisited.pop() {
            if block != homes[value] && last_seen[block].replace(value) != Some(value) {
                for from in cfg.sources(block) {
                    live.entry(from).and_modify(|live| _ = live.insert(value));
                    unvisited.push(from);
                }
            }
        }
    }
    live
}
