//! Keeps a proc's list of slots short.

use cranelift_entity::{PrimaryMap, SecondaryMap};

use crate::ir::{Payload, Proc, Region, Slot, SlotId, Type};

/// Needs a tidy proc.
pub fn drop_unused(proc: &mut Proc, word: Type) {
    let (mut kept, mut numbers) = (PrimaryMap::new(), SecondaryMap::<SlotId, Option<SlotId>>::new());
    let uses = proc.block_ids().flat_map(|block| proc.uses_in(block));
    for slot in uses.filter_map(|value| proc[value].slot()) {
        numbers[slot].get_or_insert_with(|| kept.push(proc.slots[slot]));
    }
    if kept.len() < proc.slots.len() {
        renumber(proc, kept, &numbers, word);
    }
}

/// Gives the proc new slots. `numbers` has the new one for each old one that is used.
fn renumber(
    proc: &mut Proc,
    slots: PrimaryMap<SlotId, Slot>,
    numbers: &SecondaryMap<SlotId, Option<SlotId>>,
    word: Type,
) {
    proc.slots = slots;
    if proc.slots.is_empty() {
        return;
    }
    let addresses: PrimaryMap<SlotId, _> =
        proc.slots.keys().map(|slot| proc.constant(word, Payload::Slot(slot))).collect();
    let mut replacements = proc.by_value(None);
    for (value, inst) in proc.insts.iter_mut() {
        match (inst.slot(), inst.region()) {
            (Some(slot), _) => replacements[value] = numbers[slot].map(|new| addresses[new]),
            (None, Region::Slot(slot)) => inst.set_region(numbers[slot].map_or(Region::Any, Region::Slot)),
            _ => {}
        }
    }
    for block in proc.block_ids() {
        proc.map_operands(block, |value| replacements[value].unwrap_or(value));
    }
}
