//! Turns a branch around a little work into selects, so that there is nothing to mispredict.
//!
//! Needs a tidy proc. Leaves copies for `simplify`. Both arms then always run, so they must be short and unable to
//! trap.

use cranelift_entity::PrimaryMap;

use super::survey::Context;
use crate::ir::{Block, BlockId, Cfg, Edge, Exit, Op, Proc, ValueId};

/// For both arms and the selects, in simple instructions: about what a predicted branch and its arm would take.
const MOST_COST: usize = 7;
const MOST_SELECTS: usize = 3;
/// How far into two values to look for a difference.
const DEPTH: u32 = 5;

/// One way from a branch to the join.
struct Arm<'a> {
    /// The block on the way, unless the edge goes straight to the join.
    block: Option<BlockId>,
    insts: &'a [ValueId],
    onward: &'a Edge,
}

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, context: &Context) -> bool {
    if proc.blocks.len() == 1 || !context.target.is_native(Op::Select, context.target.word) {
        return false;
    }
    let cfg = Cfg::new(proc);
    let mut entries: PrimaryMap<BlockId, usize> = proc.block_ids().map(|block| cfg.predecessors(block).len()).collect();
    let mut changed = false;
    // Backwards, so that an inner branch has become a plain arm when the outer one is looked at.
    for &block in cfg.order.iter().rev() {
        if let Some(join) = convert(proc, context, &entries, block) {
            entries[join] -= 1;
            if entries[join] == 1 && proc[join].insts.len() <= MOST_COST {
                absorb(proc, block, join);
            }
            changed = true;
        }
    }
    changed
}

fn arm<'a>(proc: &'a Proc, entries: &PrimaryMap<BlockId, usize>, edge: &'a Edge) -> Arm<'a> {
    match &proc[edge.to].exit {
        Exit::Jump(onward) if entries[edge.to] == 1 && edge.args.is_empty() => {
            Arm { block: Some(edge.to), insts: &proc[edge.to].insts, onward }
        }
        _ => Arm { block: None, insts: &[], onward: edge },
    }
}

/// Returns the join, if the block now jumps to it.
///
/// Each choice is a pair of values, one from each arm, and costs a select unless the two are equal. The operands of
/// twin accesses come first, and then the arguments for the join.
fn convert(
    proc: &mut Proc,
    context: &Context,
    entries: &PrimaryMap<BlockId, usize>,
    block: BlockId,
) -> Option<BlockId> {
    let Exit::Branch { test, ref edges } = proc[block].exit else { return None };
    let [mut yes, mut no] = [arm(proc, entries, &edges[0]), arm(proc, entries, &edges[1])];
    if yes.onward.to != no.onward.to || yes.insts.len() + no.insts.len() > 3 * MOST_COST {
        return None;
    }
    let twins =
        yes.insts.last().copied().zip(no.insts.last().copied()).filter(|(a, b)| are_twins(proc, context, *a, *b));
    let mut choices: Vec<(ValueId, ValueId)> = Vec::new();
    if let Some((a, b)) = twins {
        (yes.insts, no.insts) = (&yes.insts[..yes.insts.len() - 1], &no.insts[..no.insts.len() - 1]);
        choices.extend(proc.operands(a).iter().copied().zip(proc.operands(b).iter().copied()));
    }
    let twin_operands = choices.len();
    let as_one = |arg: &ValueId| twins.filter(|(_, b)| b == arg).map_or(*arg, |(a, _)| a);
    choices.extend(yes.onward.args.iter().copied().zip(no.onward.args.iter().map(as_one)));

    choices.iter_mut().filter(|(a, b)| are_equal(proc, *a, *b, DEPTH)).for_each(|(a, b)| *b = *a);

    let selects = || choices.iter().filter(|(a, b)| a != b);
    let insts: Vec<ValueId> = [yes.insts, no.insts].concat();
    let own = no.insts.iter().filter(|b| !yes.insts.iter().any(|a| are_equal(proc, *a, **b, DEPTH)));
    let work: usize = yes.insts.iter().chain(own).map(|value| cost(proc, context, *value)).sum();
    if selects().count() > MOST_SELECTS
        || work + selects().count() > MOST_COST
        || selects().any(|(a, _)| !context.target.is_native(Op::Select, proc[*a].ty))
    {
        return None;
    }

    let join = yes.onward.to;
    for emptied in [yes.block, no.block].into_iter().flatten() {
        proc[emptied] = Block::default();
    }
    proc[block].insts.extend(insts);
    let choose = |proc: &mut Proc, &(a, b): &(ValueId, ValueId)| {
        if a == b { a } else { proc.append_for_exit(block, Op::Select, proc[a].ty, &[test, a, b]) }
    };
    if let Some((kept, _)) = twins {
        for (index, choice) in choices[..twin_operands].iter().enumerate() {
            proc[kept].args[index] = choose(proc, choice);
        }
        proc[block].insts.push(kept);
    }
    let args = choices[twin_operands..].iter().map(|choice| choose(proc, choice)).collect();
    proc[block].exit = Exit::Jump(Edge { to: join, args });
    Some(join)
}

/// Whether one access with selected operands can stand for the last of each arm.
fn are_twins(proc: &Proc, context: &Context, a: ValueId, b: ValueId) -> bool {
    let kind = |value: ValueId| (proc[value].op, proc[value].ty, proc[value].payload);
    match kind(a) {
        _ if proc[a].is_volatile() || kind(a) != kind(b) => false,
        (Op::Load, ..) => are_equal(proc, context.cell(proc, a).base, context.cell(proc, b).base, DEPTH),
        (Op::Store, ..) => are_equal(proc, proc[a].args[0], proc[b].args[0], DEPTH),
        _ => false,
    }
}

/// Whether two values are the same arithmetic, which `simplify` could not see while each had its own arm.
fn are_equal(proc: &Proc, a: ValueId, b: ValueId, depth: u32) -> bool {
    let mut operands = proc.operands(a).iter().zip(proc.operands(b));
    a == b
        || depth > 0
            && proc[a].op.is_arithmetic()
            && (proc[a].op, proc[a].ty) == (proc[b].op, proc[b].ty)
            && operands.all(|(a, b)| are_equal(proc, *a, *b, depth - 1))
}

fn cost(proc: &Proc, context: &Context, value: ValueId) -> usize {
    let inst = &proc[value];
    let is_shift = || proc.as_integer(inst.args[1]).is_some_and(|divisor| divisor.count_ones() == 1);
    match inst.op {
        _ if !context.can_speculate(proc, value) => MOST_COST + 1,
        Op::Copy | Op::Trunc => 0,
        Op::SDiv | Op::SRem if is_shift() => 3,
        Op::SDiv | Op::SRem | Op::UDiv | Op::URem | Op::FDiv => MOST_COST + 1,
        Op::Load => 2,
        _ if inst.ty.is_float() => 3,
        _ => 1,
    }
}

/// Appends the block that `block` alone jumps to.
fn absorb(proc: &mut Proc, block: BlockId, join: BlockId) {
    let Block { params, insts, exit, exit_span, .. } = std::mem::take(&mut proc[join]);
    let jump = std::mem::replace(&mut proc[block].exit, exit);
    params.iter().zip(jump.operands()).for_each(|(param, arg)| proc.make_copy(*param, arg));
    proc[block].insts.extend(params.into_iter().chain(insts));
    proc[block].exit_span = exit_span;
}
