//! Moves to the preheader what is the same in every round, while registers remain to keep it in.
//!
//! Needs a simplified loop. Leaves compares and the constant of an address where they are, since tiles take those free.

use rustc_hash::FxHashSet;

use super::body::LoopBody;
use crate::ir::{BlockId, Op, ValueId};

/// Returns whether anything changed.
pub fn run(body: &mut LoopBody) -> bool {
    let insts = body.blocks.iter().flat_map(|block| &body.proc[*block].insts);
    let accesses = insts.map(|value| &body.proc[*value]).filter(|inst| inst.op.is_access());
    let addresses =
        accesses.map(|inst| inst.args[0]).filter(|address| body.proc.with_constant(*address, Op::Add).is_some());
    let addresses: FxHashSet<ValueId> = addresses.collect();
    let before = body.proc[body.preheader].insts.len();
    // What runs in every round has the first claim on registers.
    for each_round in [true, false] {
        for &block in body.blocks {
            if body.runs_each_round(block) == each_round {
                hoist_from(body, block, &addresses);
            }
        }
    }
    body.proc[body.preheader].insts.len() > before
}

fn hoist_from(body: &mut LoopBody, block: BlockId, addresses: &FxHashSet<ValueId>) {
    let insts = std::mem::take(&mut body.proc[block].insts);
    let mut kept = Vec::with_capacity(insts.len());
    for value in insts {
        if can_move(body, value) && !addresses.contains(&value) && claim_register(body, value) {
            if body.proc[value].op == Op::Load {
                body.proc[value].args[0] = body.address_before(value);
            }
            body.proc[body.preheader].insts.push(value);
            body.settle(value, body.preheader);
        } else {
            kept.push(value);
        }
    }
    body.proc[block].insts = kept;
}

fn can_move(body: &LoopBody, value: ValueId) -> bool {
    let inst = &body.proc[value];
    if inst.op == Op::Load {
        let (cell, word) = (body.context.cell(body.proc, value), body.context.target.word);
        let is_unwritten = |stores: &Vec<_>| !stores.iter().any(|store| cell.may_overlap(store, word));
        return body.can_load_before(value, &cell) && body.stores.as_ref().is_some_and(is_unwritten);
    }
    // A division in the header would trap anyway, and with no call in the loop nothing can tell that it does so sooner.
    let is_safe =
        || body.context.can_speculate(body.proc, value) || body.home(value) == body.header && body.stores.is_some();
    !inst.has_effect()
        && !inst.op.is_compare()
        && body.proc.operands(value).iter().all(|operand| body.is_invariant(*operand))
        && is_safe()
}

/// Returns whether hoisting pays. It needs no further register if it ends the loop's use of an operand.
fn claim_register(body: &mut LoopBody, value: ValueId) -> bool {
    let inst = body.proc[value];
    let operands = &inst.args[..inst.op.arity()];
    let is_last_use = |operand: &&ValueId| {
        let (op, is_float) = (body.proc[**operand].op, body.proc[**operand].ty.is_float());
        !op.is_constant()
            && is_float == inst.ty.is_float()
            && body.is_invariant(**operand)
            && body.uses.get(operand) == Some(&1)
    };
    let freed = operands.iter().filter(is_last_use).count() as isize;
    let is_slower_than_reload = matches!(inst.op, Op::SDiv | Op::UDiv | Op::SRem | Op::URem | Op::FDiv);
    if freed == 0 && !body.has_register_for(value) && !is_slower_than_reload {
        return false;
    }
    body.hold(value, 1 - freed);
    for operand in operands {
        body.uses.entry(*operand).and_modify(|uses| *uses = uses.saturating_sub(1));
    }
    true
}
