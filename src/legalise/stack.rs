//! Fits what a proc asks of the stack to what the machine has.

use crate::ir::{BlockId, Cfg, Cursor, Inst, Op, Payload, Proc, Slot, Step, ValueId, rewrite};
use crate::machine::{Machine, Part};
use crate::source::{Fault, Outcome};

/// What a proc's frame needs besides its slots.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameNeeds {
    /// It moves the stack pointer.
    pub allocates: bool,
    /// It has a `va_start`.
    pub is_variadic: bool,
}

/// Refuses what the machine cannot do.
pub fn needs(proc: &Proc, cfg: &Cfg, machine: &Machine) -> Outcome<FrameNeeds> {
    let mut needs = FrameNeeds::default();
    for inst in cfg.order.iter().flat_map(|block| &proc[*block].insts).map(|value| &proc[*value]) {
        let (what, hint) = match inst.op {
            Op::Allocate if !machine.parts.has(Part::Allocate) => {
                ("allocate on the stack at run time", "a machine needs `on allocate` and `on outgoing_address`")
            }
            Op::VaStart | Op::VaArg if machine.target.va_list.is_none() => (
                "read variadic arguments",
                "a machine needs a `convention with variadics`, a `va_list` setting, `on va_start` and `on va_arg`",
            ),
            op => {
                needs.allocates |= op == Op::Allocate;
                needs.is_variadic |= op == Op::VaStart;
                continue;
            }
        };
        return Err(Fault::new(inst.span, format!("{} cannot {what}", machine.target.name)).hint(hint));
    }
    Ok(needs)
}

/// Aligns the slots that need more than any type does, and rounds up the sizes that are allocated at run time.
pub fn align(proc: &mut Proc, cfg: &Cfg, machine: &Machine, needs: FrameNeeds) -> Outcome<()> {
    let given = machine.target.alignments.into_iter().flatten().max().unwrap_or(1);
    if !needs.allocates && proc.slots.values().all(|slot| slot.align <= given) {
        return Ok(());
    }
    rewrite(proc, cfg, |cursor, step| {
        match step {
            Step::Params(BlockId::ENTRY) => realign_slots(cursor, machine, given),
            Step::Inst(value) => {
                if let Inst { op: Op::Allocate, args: [size, ..], .. } = cursor.proc[value] {
                    cursor.proc[value].args[0] = round_up(cursor, size, Op::ALLOCATION_ALIGN);
                }
                cursor.keep(value);
            }
            Step::Params(_) | Step::Exit(_) => {}
        }
        Ok(())
    })
}

/// A slot that needs more alignment than the frame is `given` becomes the aligned part of a larger one.
fn realign_slots(cursor: &mut Cursor, machine: &Machine, given: u64) {
    for id in cursor.proc.slots.keys() {
        let Slot { size, align } = cursor.proc.slots[id];
        if align > given {
            cursor.proc.slots[id] = Slot { size: size + align - given, align: given };
            let slot = cursor.proc.constant(machine.target.word, Payload::Slot(id));
            let aligned = round_up(cursor, slot, align);
            cursor.replace(slot, aligned);
        }
    }
}

fn round_up(cursor: &mut Cursor, value: ValueId, to: u64) -> ValueId {
    let word = cursor.proc[value].ty;
    let (sum, mask) = (cursor.offset(value, to - 1), cursor.proc.number(word, -(to as i64)));
    cursor.make(Op::And, word, &[sum, mask])
}
