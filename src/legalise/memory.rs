//! Fits what a proc asks of the stack, and its thread-local addresses, to what the machine has.

use super::Setting;
use crate::ir::{BlockId, Cfg, Cursor, Inst, Op, Payload, Proc, Slot, Step, ValueId, rewrite};
use crate::machine::{Machine, Part, Plan, Signature};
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
pub fn needs(proc: &mut Proc, cfg: &Cfg, setting: Setting) -> Outcome<FrameNeeds> {
    let (machine, mut needs) = (setting.machine, FrameNeeds::default());
    mark_thread_locals(proc, cfg, setting)?;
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

fn mark_thread_locals(proc: &mut Proc, cfg: &Cfg, setting: Setting) -> Outcome<()> {
    let (machine, mut is_any) = (setting.machine, false);
    for inst in
        proc.insts.values_mut().filter(|inst| inst.symbol().is_some_and(|id| setting.symbols[id].is_thread_local))
    {
        (inst.op, is_any) = (Op::ThreadLocal, true);
    }
    let signature = Signature::new(Op::ThreadLocal, machine.target.word);
    if !is_any || matches!(machine.legality.plan(signature), Plan::Native) {
        return Ok(());
    }
    let is_local = |value: &ValueId| proc[*value].op == Op::ThreadLocal;
    let first_use = cfg.order.iter().map(|block| &proc[*block]).find_map(|block| {
        let user = block.insts.iter().find(|value| proc.operands(**value).iter().any(is_local));
        user.map(|user| proc[*user].span).or(block
            .exit
            .operands()
            .any(|value| is_local(&value))
            .then_some(block.exit_span))
    });
    first_use.map_or(Ok(()), |span| {
        let fault = Fault::new(span, format!("{} has no thread-local data", machine.target.name));
        Err(fault.hint(format!("a machine needs: {}", Signature::rule_to_add(&[signature]))))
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
