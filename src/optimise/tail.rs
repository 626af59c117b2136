//! Turns a proc's last call of itself into a loop, also where the result is yet to be added to or multiplied.
//!
//! Needs a tidy proc. Leaves it untidy.

use super::survey::Context;
use crate::ir::{BlockId, Exit, Inst, Op, Proc, ValueId};

/// The associative ops, each with the value that changes nothing.
const IDENTITIES: [(Op, i64); 5] = [(Op::Add, 0), (Op::Mul, 1), (Op::And, -1), (Op::Or, 0), (Op::Xor, 0)];

struct TailCall {
    block: BlockId,
    call: ValueId,
    /// The instruction that combines the call's result with another value, and that value.
    combined: Option<(ValueId, ValueId)>,
}

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, context: &Context) -> bool {
    if context.needs_own_frame(proc) {
        return false;
    }
    let mut calls: Vec<TailCall> = proc.block_ids().skip(1).filter_map(|block| find(proc, context, block)).collect();
    // Nothing may come after a call that must be a jump.
    calls.retain(|call| call.combined.is_none() || proc.calls.values().all(|call| !call.is_tail));
    let model = calls.iter().find_map(|call| Some(proc[call.combined?.0]));
    calls.retain(|call| call.combined.is_none_or(|(value, _)| Some(proc[value].op) == model.map(|model| model.op)));
    if calls.is_empty() {
        return false;
    }

    let header = proc.add_block();
    proc[header] = std::mem::take(&mut proc[BlockId::ENTRY]);
    let mut args: Vec<ValueId> =
        proc[header].params.clone().iter().map(|param| proc.add_param(BlockId::ENTRY, *param)).collect();
    let total = model.map(|model| {
        args.extend(
            IDENTITIES.iter().filter(|(op, _)| *op == model.op).map(|(_, start)| proc.number(model.ty, *start)),
        );
        let total = proc.add(Inst::new(Op::Param, model.ty, &[], model.span));
        proc[header].params.push(total);
        (total, model.op)
    });
    (proc[BlockId::ENTRY].exit, proc[BlockId::ENTRY].exit_span) = (Exit::jump(header, &args), proc.span);

    let accumulate =
        |proc: &mut Proc, block, value| total.map(|(total, op)| proc.append(block, total, op, &[total, value]));
    for TailCall { block, call, combined } in calls {
        proc[block].insts.retain(|value| *value != call && combined.is_none_or(|(combined, _)| *value != combined));
        let mut args = proc.operands(call)[1..].to_vec();
        args.extend(combined.and_then(|(_, other)| accumulate(proc, block, other)).or(total.map(|(total, _)| total)));
        proc[block].exit = Exit::jump(header, &args);
    }
    for block in proc.block_ids() {
        if let Exit::Return(Some(result)) = proc[block].exit {
            proc[block].exit = Exit::Return(accumulate(proc, block, result).or(Some(result)));
        }
    }
    true
}

fn find(proc: &Proc, context: &Context, block: BlockId) -> Option<TailCall> {
    let insts = &proc[block].insts;
    let position = insts.iter().rposition(|value| proc[*value].has_effect())?;
    let (call, after) = (insts[position], &insts[position + 1..]);
    if proc.callee(call) != Some(proc.symbol) || proc.call(call)?.shape != proc.shape {
        return None;
    }
    let combined = match returned(proc, block)? {
        Some(result) if result != call => {
            let ([x, other, _], op) = (proc[result].args, proc[result].op);
            let other = if x == call { other } else { x };
            let is_associative = IDENTITIES.iter().any(|(associative, _)| *associative == op);
            Some(
                Some((result, other))
                    .filter(|_| is_associative && other != call && proc.operands(result).contains(&call))?,
            )
        }
        _ => None,
    };
    // The rest will run before the call's work instead of after it, and so also where that never returns.
    let can_come_first = |value: &ValueId| match combined {
        Some((combined, _)) if combined == *value => true,
        _ => {
            proc[*value].op != Op::Load
                && context.can_speculate(proc, *value)
                && !proc.operands(*value).iter().any(|x| *x == call || combined.is_some_and(|(c, _)| c == *x))
        }
    };
    after.iter().all(can_come_first).then_some(TailCall { block, call, combined })
}

/// The proc's result, if nothing more happens after the block.
fn returned(proc: &Proc, block: BlockId) -> Option<Option<ValueId>> {
    match &proc[block].exit {
        Exit::Return(result) => Some(*result),
        Exit::Jump(edge) if proc[edge.to].insts.is_empty() => match proc[edge.to].exit {
            Exit::Return(result) => Some(result.map(|result| proc.passed_as(edge, result))),
            _ => None,
        },
        _ => None,
    }
}
