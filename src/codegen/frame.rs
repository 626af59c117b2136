//! Where everything lies in a proc's frame.
//!
//! ```text
//!         │ own arguments on the stack │  `load_argument` and `incoming_address` find these
//!         │ return address, saved ones │  the prologue's affair, as are the registers that `va_arg` reads
//! size ── ├────────────────────────────┤
//!         │ spills                     │
//!  end ── ├────────────────────────────┤
//!         │ slots, the small ones low  │
//! outgoing├────────────────────────────┤
//!         │ arguments of calls         │
//!    0 ── └────────────────────────────┘  the stack pointer, and the base register if there is one
//! ```
//!
//! To allocate at run time, a proc moves the stack pointer down, and the arguments of calls go with it. The new bytes
//! start `outgoing` bytes above it. The base register stays, so every other offset does too.

use std::ops::Range;

use cranelift_entity::SecondaryMap;

use crate::ir::{Op, Proc, SlotId};
use crate::legalise::Legal;
use crate::machine::RegisterId;

#[derive(Debug, Default)]
pub struct Frame {
    /// The bytes for the arguments of calls.
    pub outgoing: u64,
    pub offsets: SecondaryMap<SlotId, u64>,
    /// The bytes up to the end of the last slot.
    pub end: u64,
    /// The register that points at the bottom, and so holds no value, if the stack pointer moves.
    pub base: Option<RegisterId>,
    /// It has a `va_start`.
    pub is_variadic: bool,
}

impl Frame {
    pub fn new(proc: &Proc, mut slots: Vec<SlotId>, legal: &Legal) -> Frame {
        let boundary = &legal.boundary;
        let calls = boundary.calls.iter().filter(|(id, _)| proc.calls.get(*id).is_some_and(|call| !call.is_tail));
        let most = calls.filter_map(|(_, plan)| plan.as_ref()).map(|plan| u64::from(plan.stack_bytes)).max();
        let outgoing =
            most.unwrap_or(0).next_multiple_of(if boundary.needs.allocates { Op::ALLOCATION_ALIGN } else { 1 });
        let mut frame = Frame { outgoing, end: outgoing, is_variadic: boundary.needs.is_variadic, ..Frame::default() };
        slots.retain(|id| Some(*id) != boundary.outgoing);
        // Short offsets reach the small ones.
        slots.sort_by_key(|id| (proc.slots[*id].size, *id));
        for id in slots {
            frame.offsets[id] = frame.end.next_multiple_of(proc.slots[id].align.max(1));
            frame.end = frame.offsets[id] + proc.slots[id].size;
        }
        frame
    }

    /// The place of so many words of spills, of which a register takes `widest` at most. The frame ends with it.
    pub fn spills(&self, words: u64, word_bytes: u64, widest: u64) -> Range<u64> {
        let start = self.end.next_multiple_of(if words > 0 { word_bytes * widest } else { word_bytes });
        start..start + words * word_bytes
    }
}
