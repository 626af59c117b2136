//! Finds the values that are used, and those that a tile may compute as part of their user.

use cranelift_entity::SecondaryMap;

use crate::ir::{BlockId, Cfg, Exit, Inst, Loops, Op, Proc, Type, ValueId};

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub count: u32,
    pub block: BlockId,
    /// A pattern may look into it.
    pub is_foldable: bool,
    /// Memory is the same for all instructions of one epoch.
    epoch: u32,
    /// Some use takes it as it stands in a register, or lies in another loop.
    needs_register: bool,
    is_used_as_value: bool,
    is_used_in_other_epoch: bool,
    is_used_in_other_block: bool,
    /// Folding it would move a load.
    holds_load: bool,
}

pub type Usages = SecondaryMap<ValueId, Usage>;

pub fn must_run(inst: &Inst) -> bool {
    inst.has_effect() || inst.op == Op::Branch
}

pub fn analyse(proc: &mut Proc, cfg: &Cfg, loops: &Loops, folds_loads: bool) -> Usages {
    let (mut usage, mut epoch) = (proc.by_value(Usage::default()), 0);
    for &block in &cfg.order {
        epoch += 1;
        for value in proc[block].params.iter().chain(&proc[block].insts) {
            (usage[*value].block, usage[*value].epoch) = (block, epoch);
            epoch += u32::from(proc[*value].has_effect());
        }
    }
    for &block in &cfg.order {
        let exit = &proc[block].exit;
        for operand in exit.operands().skip(matches!(exit, Exit::Branch { .. }).into()) {
            usage[operand].count += 1;
            usage[operand].needs_register = true;
        }
    }
    for &block in cfg.order.iter().rev() {
        proc[block].insts.iter().rev().for_each(|value| count_uses(proc, *value, loops, &mut usage));
    }
    for &block in &cfg.order {
        for index in 0..proc[block].insts.len() {
            let value = proc[block].insts[index];
            settle_folding(proc, value, folds_loads, &mut usage);
            order_operands(proc, value, loops, &usage);
        }
    }
    for (inst, its) in proc.insts.values().zip(usage.values_mut()) {
        its.is_foldable |= inst.op.is_constant();
    }
    usage
}

/// Every use of `user` has been counted by now.
#[inline]
fn count_uses(proc: &Proc, user: ValueId, loops: &Loops, usage: &mut Usages) {
    let (inst, own) = (&proc[user], usage[user]);
    if own.count == 0 && !must_run(inst) {
        return;
    }
    let makes_address = matches!(inst.op, Op::Add | Op::Shl) && !own.is_used_as_value && !own.needs_register;
    for (index, operand) in proc.operands(user).iter().enumerate() {
        let its = &mut usage[*operand];
        its.count += 1;
        its.is_used_as_value |= !(makes_address || index == 0 && inst.op.is_access());
        its.is_used_in_other_epoch |= its.epoch != own.epoch;
        its.is_used_in_other_block |= its.block != own.block;
        its.needs_register |= matches!(inst.op, Op::Call | Op::Asm)
            || its.block != own.block && loops.of(its.block) != loops.of(own.block);
    }
}

/// A value with one use in its block folds into that use. Address arithmetic is copied to all of its uses.
#[inline]
fn settle_folding(proc: &Proc, value: ValueId, folds_loads: bool, usage: &mut Usages) {
    let (inst, own) = (&proc[value], usage[value]);
    // A tile that changes memory in place might write it twice, or only in part.
    if inst.op == Op::Store && inst.is_volatile() {
        pin(proc, inst.args[1], usage);
    }
    let moves = own.count > 1 || own.is_used_in_other_epoch;
    let is_foldable = match inst.op {
        // A byte can be an index as it is, on a CPU whose addresses take two.
        Op::ZExt if inst.ty == Type::I16 && !usage[inst.args[0]].holds_load => true,
        _ if own.needs_register || must_run(inst) => false,
        Op::AsmOutput | Op::CallResult | Op::Incoming | Op::Outgoing | Op::Low | Op::High => false,
        Op::Load => folds_loads && !moves,
        Op::Add | Op::Shl if !own.is_used_as_value => true,
        _ => own.count == 1 && !own.is_used_in_other_block,
    };
    let mut holds_load = inst.op == Op::Load;
    for operand in inst.args[..inst.op.arity()].iter().filter(|_| is_foldable) {
        if moves {
            pin(proc, *operand, usage);
        }
        holds_load |= usage[*operand].holds_load;
    }
    usage[value] = Usage { is_foldable, holds_load: is_foldable && holds_load, ..own };
}

/// Has the loads in `value` happen where they stand. No register holds a pair, so its halves are pinned in its place.
fn pin(proc: &Proc, value: ValueId, usage: &mut Usages) {
    if !std::mem::take(&mut usage[value].holds_load) {
        return;
    }
    match proc[value].op {
        Op::Pair => proc.operands(value).iter().for_each(|half| pin(proc, *half, usage)),
        _ => usage[value].is_foldable = false,
    }
}

/// A two-address instruction destroys its first operand, so the one that is not needed again goes first.
#[inline]
fn order_operands(proc: &mut Proc, value: ValueId, loops: &Loops, usage: &Usages) {
    let Inst { op, args: [a, b, _], .. } = proc[value];
    if op.mirrored() != Some(op) || op.is_compare() {
        return;
    }
    let own = usage[value];
    // A pair is judged by its lower half.
    let [a, b] = [a, b].map(|operand| if proc[operand].op == Op::Pair { proc[operand].args[0] } else { operand });
    let expendability = |operand: ValueId| {
        let its = usage[operand];
        match proc[operand].op {
            op if op.is_constant() => 1,
            _ if loops.of(its.block) != loops.of(own.block) => 0,
            // Most likely the result is this parameter's value on the next turn of the loop.
            Op::Param if own.needs_register && loops.of(own.block).is_some() => 3,
            _ if its.count == 1 => 2,
            _ => 1,
        }
    };
    if expendability(b) > expendability(a) && !proc[b].op.is_constant() {
        proc[value].args.swap(0, 1);
    }
}
