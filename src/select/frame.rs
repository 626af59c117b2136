//! Gives each aggregate its offset from the bottom of the frame, above the arguments of calls.

use super::boundary::Boundary;
use super::usage::Usage;
use crate::ir::{Op, Proc};

/// Turns each slot's number into its offset, and gives the bytes up to the end of the last.
pub fn place_slots(proc: &mut Proc, usage: &[Usage], boundary: &Boundary) -> u64 {
    let mut end = boundary.calls.iter().map(|plan| u64::from(plan.stack_bytes)).max().unwrap_or(0);
    let used = proc.insts.iter_mut().zip(usage).filter(|(inst, usage)| inst.op == Op::Slot && usage.count > 0);
    let mut addresses: Vec<_> = used.map(|(inst, _)| inst).collect();
    // The small ones go first, where short offsets reach them.
    addresses.sort_by_key(|address| (proc.slots[address.imm as usize].size, address.imm));
    for address in addresses {
        let slot = proc.slots[address.imm as usize];
        let offset = end.next_multiple_of(slot.align.max(1));
        (address.imm, end) = (offset as i64, offset + slot.size);
    }
    end
}
