//! Sends an edge straight past a branch that it decides, as after an inlined predicate, a flag or a checked error.
//!
//! Needs a tidy proc. Leaves small copied blocks for `simplify`, and no loop with a second entry.

use rustc_hash::FxHashMap;

use super::constant_test::ConstantTest;
use super::duplicate::{Copies, can_copy, recompute_addresses};
use super::simplify::Orders;
use super::survey::Context;
use crate::ir::{BlockId, Cfg, Edge, Exit, Op, Proc, ValueId, fold};

const MOST_INSTS: usize = 6;
/// How many ops may lie between an argument and the test.
const DEPTH: u32 = 3;
/// How many blocks back to look for an earlier test of the same value.
const MOST_BLOCKS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Forecast {
    /// The target will take this one of its edges.
    Takes(usize),
    /// The target tests the result of a compare, on which a copy of it could branch directly.
    Compares,
}

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, context: &Context) -> bool {
    if proc.blocks.len() < 3 {
        return false;
    }
    let (cfg, most_insts) = (Cfg::new(proc), if context.may_grow_code() { MOST_INSTS } else { MOST_INSTS / 2 });
    let mut chosen: Vec<(BlockId, Vec<_>)> = Vec::new();
    for &block in &cfg.order {
        let is_fork = proc[block].exit.edges().len() > 1 && cfg.predecessors(block).len() > 1;
        if is_fork && !cfg.starts_cycle(block) && can_copy(proc, block, most_insts) {
            let edges =
                cfg.sources(block).flat_map(|from| (0..proc[from].exit.edges().len()).map(move |at| (from, at)));
            let incoming = edges.filter(|&(from, at)| proc[from].exit.edges()[at].to == block);
            let known: Vec<_> =
                incoming.filter_map(|(from, at)| Some((from, at, forecast(proc, &cfg, from, at)?))).collect();
            chosen.extend((!known.is_empty()).then_some((block, known)));
        }
    }
    if chosen.is_empty() {
        return false;
    }
    recompute_addresses(proc, &chosen.iter().map(|(block, _)| *block).collect::<Vec<_>>());
    let mut made = Copies::default();
    // Backwards, so that a block's predecessors are still those in `cfg`, and its copies inherit threaded edges.
    for (block, known) in chosen.into_iter().rev() {
        let mut shared = FxHashMap::default();
        for (from, at, forecast) in known {
            proc[from].exit.edges_mut()[at].to = match forecast {
                Forecast::Compares => made.of_blocks(proc, &[block]),
                Forecast::Takes(taken) => *shared.entry(taken).or_insert_with(|| {
                    let Edge { to, args } = &proc[block].exit.edges()[taken];
                    let jump = Exit::jump(*to, args);
                    let exit = std::mem::replace(&mut proc[block].exit, jump);
                    let copy = made.of_blocks(proc, &[block]);
                    proc[block].exit = exit;
                    copy
                }),
            };
        }
    }
    made.reconnect(proc);
    true
}

/// What the target of one of the block's edges will do after it.
fn forecast(proc: &Proc, cfg: &Cfg, from: BlockId, at: usize) -> Option<Forecast> {
    let edge = &proc[from].exit.edges()[at];
    match &proc[edge.to].exit {
        Exit::Switch(switch) => Some(Forecast::Takes(switch.edge_for(constant(proc, edge, switch.value, DEPTH)?))),
        Exit::Branch { test, .. } => {
            let asked = ConstantTest::ending(proc, edge.to)?;
            let value = proc.passed_as(edge, asked.value);
            let holds = constant(proc, edge, *test, DEPTH).map(|result| result != 0);
            let holds = holds.or_else(|| implied(proc, cfg, (from, at), &ConstantTest { value, ..asked }));
            let compares = value != asked.value && proc[edge.to].insts.len() <= 1 && is_flag(proc, value);
            holds.map(|holds| Forecast::Takes((!holds).into())).or(compares.then_some(Forecast::Compares))
        }
        _ => None,
    }
}

fn is_flag(proc: &Proc, value: ValueId) -> bool {
    let inst = &proc[value];
    inst.op.is_compare() || matches!(inst.op, Op::Trunc | Op::ZExt) && proc[inst.args[0]].op.is_compare()
}

/// What a value in the edge's target comes to, if the edge's arguments settle that.
fn constant(proc: &Proc, edge: &Edge, value: ValueId, depth: u32) -> Option<i64> {
    let inst = &proc[value];
    if !proc[edge.to].insts.contains(&value) {
        return proc.as_integer(proc.passed_as(edge, value));
    }
    (depth > 0 && (Op::Add..=Op::Trunc).contains(&inst.op)).then_some(())?;
    let first = constant(proc, edge, inst.args[0], depth - 1)?;
    let last = if inst.op.arity() == 1 { first } else { constant(proc, edge, inst.args[1], depth - 1)? };
    fold::evaluate(inst.op, inst.ty, proc[inst.args[0]].ty, first, last)
}

/// The result of a test, if one on the only way to this edge settles it.
fn implied(proc: &Proc, cfg: &Cfg, (mut from, mut at): (BlockId, usize), asked: &ConstantTest) -> Option<bool> {
    for _ in 0..MOST_BLOCKS {
        if let Some(earlier) = ConstantTest::ending(proc, from).filter(|earlier| earlier.value == asked.value) {
            let (held, ty) = (if at == 0 { earlier.op } else { earlier.op.inverted()? }, proc[asked.value].ty);
            return match held {
                Op::Eq => Some(fold::evaluate(asked.op, ty, ty, earlier.constant, asked.constant)? != 0),
                _ => Orders::of(held).filter(|_| earlier.constant == asked.constant)?.decide(asked.op),
            };
        }
        let &[only] = cfg.predecessors(from) else { return None };
        let Exit::Branch { edges, .. } = &proc[only].exit else { return None };
        (from, at) = (only, usize::from(edges[0].to != from));
    }
    None
}
