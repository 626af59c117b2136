//! Gives each aggregate its offset from the bottom of the frame, above the arguments of calls.

use cranelift_entity::SecondaryMap;

use super::usage::Usages;
use crate::ir::{Proc, SlotId};
use crate::legalise::Boundary;

#[derive(Debug, Default)]
pub struct SlotOffsets {
    pub offsets: SecondaryMap<SlotId, u64>,
    /// The bytes up to the end of the last.
    pub end: u64,
}

pub fn place_slots(proc: &Proc, usage: &Usages, boundary: &Boundary) -> SlotOffsets {
    let arguments = boundary.calls.values().flatten().map(|plan| u64::from(plan.stack_bytes)).max().unwrap_or(0);
    let mut placed = SlotOffsets { offsets: SecondaryMap::new(), end: arguments };
    let used = proc.insts.iter().filter_map(|(value, inst)| inst.slot().filter(|_| usage[value].count > 0));
    let mut slots: Vec<SlotId> = used.collect();
    // The small ones go first, where short offsets reach them.
    slots.sort_by_key(|id| (proc.slots[*id].size, *id));
    for id in slots {
        placed.offsets[id] = placed.end.next_multiple_of(proc.slots[id].align.max(1));
        placed.end = placed.offsets[id] + proc.slots[id].size;
    }
    placed
}
