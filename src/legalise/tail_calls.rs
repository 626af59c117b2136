//! Marks the calls that are to be jumps, and drops what follows them.

use super::Setting;
use super::calls::Crossings;
use crate::ir::{BlockId, CallShape, Cfg, Exit, Op, Proc, ValueId};
use crate::machine::{CallPlan, Content, Location, Part, Piece};
use crate::source::{Fault, Outcome};

/// How many blocks may lie between a call and its return.
const MOST_JUMPS: usize = 64;

impl Crossings<'_, '_> {
    /// Returns whether there are any.
    pub fn find_tail_calls(&mut self, proc: &mut Proc, cfg: &Cfg, setting: Setting) -> Outcome<bool> {
        let wants_all = setting.optimises && self.machine.parts.has(Part::TailCall);
        if !wants_all && proc.calls.values().all(|call| !call.is_tail) {
            return Ok(false);
        }
        let (mut found, mut lends_frame) = (Vec::new(), None);
        for &block in &cfg.order {
            let mut is_last = true;
            for (position, &value) in
                proc[block].insts.iter().enumerate().rev().filter(|(_, value)| proc[**value].has_effect())
            {
                let is_last = std::mem::take(&mut is_last);
                let Some(call) = proc.call(value).filter(|call| call.is_tail || is_last && wants_all) else { continue };
                let obstacle = match is_last && is_returned(proc, block, value) {
                    true => self.obstacle(proc, value, setting)?,
                    false => Some("the proc does more after it than return its result"),
                };
                match obstacle {
                    Some(cause) if call.is_tail => {
                        return Err(Fault::new(proc[value].span, format!("this call cannot be a jump: {cause}")));
                    }
                    None if call.is_tail || !*lends_frame.get_or_insert_with(|| may_lend_frame(proc, cfg, setting)) => {
                        found.push((block, position))
                    }
                    _ => {}
                }
            }
        }
        for &(block, position) in &found {
            proc[proc[block].insts[position]].call().inspect(|call| proc.calls[*call].is_tail = true);
            proc[block].insts.truncate(position + 1);
            proc[block].exit = Exit::Trap;
        }
        Ok(!found.is_empty())
    }

    /// Why the callee cannot take the proc's place, if it cannot.
    fn obstacle(&mut self, proc: &Proc, value: ValueId, setting: Setting) -> Outcome<Option<&'static str>> {
        let (machine, shape) = (self.machine, proc.call(value).map_or(&proc.shape, |call| &call.shape));
        let (own, its) = (self.plan(&proc.shape, proc.span)?, self.plan(shape, proc[value].span)?);
        let callee = proc.callee(value).map(|symbol| &setting.symbols[symbol]).filter(|symbol| symbol.is_proc);
        let lacks = |part| !machine.parts.has(part);
        let is_restored = |register| machine.registers.preserved.contains(register);
        let is_copy = |piece: &Piece| piece.content == Content::Address && piece.of < shape.arguments.len();
        let obstacles = [
            (callee.is_some() && lacks(Part::TailCall), "the machine has no `on tail_call`"),
            (callee.is_none() && lacks(Part::TailCallIndirect), "the machine has no `on tail_call_indirect`"),
            (
                callee.is_none() && machine.tail_register(&its).is_none(),
                "its arguments leave no register for its address",
            ),
            (callee.is_some_and(|symbol| symbol.returns_twice), "it may return twice"),
            (!returns_alike((&proc.shape, &own), (shape, &its)), "its result does not travel as the proc's own does"),
            (
                !its.stacked.is_empty() || its.arguments.iter().any(is_copy),
                "it needs a copy of a struct in the proc's frame",
            ),
            (
                its.locations().filter_map(Location::register).any(is_restored),
                "an argument goes in a preserved register",
            ),
            (its.stack_bytes > own.stack_bytes, "its arguments take more of the stack than the proc's own"),
            (its.stack_bytes > 0 && lacks(Part::IncomingAddress), "the machine has no `on incoming_address`"),
        ];
        Ok(obstacles.into_iter().find(|obstacle| obstacle.0).map(|obstacle| obstacle.1))
    }
}

fn returns_alike((own_shape, own): (&CallShape, &CallPlan), (shape, plan): (&CallShape, &CallPlan)) -> bool {
    match (&own_shape.result, &shape.result) {
        // A caller may have to take a float off a stack of registers.
        (None, result) => {
            result.as_ref().is_none_or(|result| !result.ty.is_float() && result.aggregate.is_none())
                && plan.arguments.iter().all(|piece| piece.content != Content::Address)
        }
        (Some(own_result), Some(result)) => {
            let is_extended = |piece: &Piece| piece.content == Content::Scalar && piece.ty != result.ty;
            let way = |piece: &Piece| (piece.content, piece.location, piece.ty, piece.is_signed && is_extended(piece));
            own_result.aggregate == result.aggregate && own.results.iter().map(way).eq(plan.results.iter().map(way))
        }
        (Some(_), None) => false,
    }
}

/// Whether all that happens after the block is that the call's result, or nothing, is returned.
fn is_returned(proc: &Proc, mut block: BlockId, mut result: ValueId) -> bool {
    for _ in 0..MOST_JUMPS {
        match &proc[block].exit {
            Exit::Return(returned) => return returned.is_none_or(|returned| returned == result),
            Exit::Jump(edge) if proc[edge.to].insts.iter().all(|value| !proc[*value].has_effect()) => {
                result = edge.args.iter().position(|arg| *arg == result).map_or(result, |at| proc[edge.to].params[at]);
                block = edge.to;
            }
            _ => return false,
        }
    }
    false
}

/// Whether a callee may hold an address in the proc's frame, or come back into it.
fn may_lend_frame(proc: &Proc, cfg: &Cfg, setting: Setting) -> bool {
    let is_slot = |value: &ValueId| proc[*value].op == Op::Slot;
    let lends = |value: &ValueId| {
        let (op, result) = (proc[*value].op, proc.call(*value).and_then(|call| call.shape.result.as_ref()));
        matches!(op, Op::Asm | Op::Allocate | Op::VaStart)
            || result.is_some_and(|result| result.aggregate.is_some())
            || proc.callee(*value).is_some_and(|symbol| setting.symbols[symbol].returns_twice)
            || proc.operands(*value)[usize::from(op.is_access())..].iter().any(is_slot)
    };
    let block_lends = |block: &BlockId| {
        proc[*block].insts.iter().any(lends) || proc[*block].exit.operands().any(|value| is_slot(&value))
    };
    proc.shape.arguments.iter().any(|argument| argument.aggregate.is_some()) || cfg.order.iter().any(block_lends)
}
