//! Inlines a recursive proc into itself, and tests for its early exit before each call that remains.
//!
//! Needs a clean proc. Leaves copies for `simplify`.

use super::splice::{self, Inlinable};
use super::survey::Context;
use super::{clean, tail, tidy};
use crate::ir::{BlockId, Call, Cfg, Edge, Exit, Proc};

/// A recursive proc is inlined into itself while it stays within this size.
const LARGEST_UNROLLED: usize = 120;
const MOST_UNROLLINGS: usize = 3;
const LARGEST_EARLY_EXIT: usize = 8;

pub fn own_calls(proc: &Proc) -> usize {
    let insts = proc.blocks.values().flat_map(|block| &block.insts);
    insts.filter(|value| proc.callee(**value) == Some(proc.symbol)).count()
}

/// Makes a recursive proc call itself less often. Returns the body for its callers, if there is one.
pub fn unroll(proc: &mut Proc, context: &Context) -> Option<Proc> {
    let early_exit = early_exit(proc).filter(|_| context.may_grow_code()).map(Inlinable::new);
    // A loop pays for its call already, and its values would crowd out those of the copies.
    let cfg = Cfg::new(proc);
    let may_unroll = context.may_grow_code() && proc.slots.is_empty() && !cfg.has_cycle();
    if tail::run(proc, context) {
        clean(proc, context);
    }
    if own_calls(proc) == 0 {
        return Some(proc.clone());
    }
    let (original, copy_size, symbol) = (Inlinable::new(proc.clone()), size(proc), proc.symbol);
    for _ in 0..MOST_UNROLLINGS {
        let growth = own_calls(proc) * copy_size;
        if !may_unroll || size(proc) + growth > LARGEST_UNROLLED {
            break;
        }
        splice::run(proc, |proc, call| Some(&original).filter(|_| proc.callee(call) == Some(symbol)));
    }
    splice::run(proc, |proc, call| early_exit.as_ref().filter(|_| proc.callee(call) == Some(symbol)));
    early_exit.map(|body| body.proc)
}

/// If the proc starts by testing whether to return at once: that test, with a call of the proc for all the rest.
fn early_exit(proc: &Proc) -> Option<Proc> {
    let entry = &proc[BlockId::ENTRY];
    let is_idle = |block: BlockId| !proc[block].insts.iter().any(|value| proc[*value].has_effect());
    let leaves = |edge: &Edge| {
        let exit = &proc[edge.to];
        matches!(exit.exit, Exit::Return(_))
            && is_idle(edge.to)
            && entry.insts.len() + exit.insts.len() <= LARGEST_EARLY_EXIT
    };
    let [first, second] = entry.exit.edges() else { return None };
    let slow = usize::from(leaves(first));
    if !is_idle(BlockId::ENTRY) || leaves(first) == leaves(second) || !proc.slots.is_empty() {
        return None;
    }
    let mut body = proc.clone();
    let address = proc
        .calls
        .values()
        .map(|call| call.operands[0])
        .find(|address| proc[*address].symbol() == Some(proc.symbol))?;
    let operands = [&[address], &entry.params[..]].concat();
    let call = body.add_call(Call::new(operands, proc.shape.clone()), entry.exit_span);
    let rest = body.add_block_like(BlockId::ENTRY, Exit::Return(proc.shape.result.as_ref().map(|_| call)));
    body[rest].insts.push(call);
    body[BlockId::ENTRY].exit.edges_mut()[slow] = Edge::to(rest);
    tidy::run(&mut body);
    Some(body)
}

/// Instructions and exits in the proc. After `tidy`, none of them is dead.
fn size(proc: &Proc) -> usize {
    proc.blocks.values().map(|block| block.insts.len() + usize::from(!block.exit.edges().is_empty())).sum()
}
