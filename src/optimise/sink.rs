//! Computes a cheap value in the blocks that use it, if together they run less often than the block that has it.
//!
//! Needs a laid-out proc. A cheap value has one operand besides constants, so moving it takes no further register.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{BlockId, Op, Proc, ValueId};

const MOST_COPIES: usize = 4;
/// The users may run this often for each run of the value's own block.
const MOST_SHARE: f32 = 0.7;

pub fn run(proc: &mut Proc) {
    if proc.blocks.len() == 1 {
        return;
    }
    let mut users = proc.by_value(SmallVec::<[BlockId; 2]>::new());
    let note_use = |users: &mut SecondaryMap<ValueId, SmallVec<[BlockId; 2]>>, value: ValueId, block: BlockId| {
        if users[value].len() <= MOST_COPIES && !users[value].contains(&block) {
            users[value].push(block);
        }
    };
    let (mut arrivals, mut copies) = (SecondaryMap::<BlockId, Vec<ValueId>>::new(), FxHashMap::default());
    // Backwards, so that every use of a value has found its place before the value does.
    for block in proc.block_ids().rev() {
        proc[block].exit.operands().for_each(|value| note_use(&mut users, value, block));
        let mut insts = std::mem::take(&mut proc[block].insts);
        insts.reverse();
        insts.retain(|&value| {
            let places = std::mem::take(&mut users[value]);
            let runs: f32 = places.iter().map(|place| proc[*place].frequency).sum();
            let sinks =
                runs < MOST_SHARE * proc[block].frequency && places.len() <= MOST_COPIES && is_cheap(proc, value);
            for &place in if sinks { &places[..] } else { std::slice::from_ref(&block) } {
                proc.operands(value).iter().for_each(|operand| note_use(&mut users, *operand, place));
                if sinks {
                    let copy = proc.add(proc[value]);
                    arrivals[place].push(copy);
                    copies.insert((value, place), copy);
                }
            }
            !sinks
        });
        insts.reverse();
        proc[block].insts = insts;
    }
    for (block, arrived) in arrivals.iter().filter(|(_, arrived)| !arrived.is_empty()) {
        proc[block].insts.splice(0..0, arrived.iter().rev().copied());
        proc.map_operands(block, |value| copies.get(&(value, block)).copied().unwrap_or(value));
    }
}

fn is_cheap(proc: &Proc, value: ValueId) -> bool {
    let (op, operands) = (proc[value].op, proc.operands(value));
    match op {
        // A tile may take the two together.
        Op::ZExt | Op::SExt if proc[operands[0]].op == Op::Load => false,
        _ => op.is_arithmetic() && operands.iter().filter(|operand| !proc[**operand].op.is_constant()).count() <= 1,
    }
}
