//! Replaces a product of a loop's counter with a counter of its own.
//!
//! Needs a loop whose invariants are hoisted. Leaves copies for `simplify`. A shift alone is not worth a register,
//! since an addressing mode often does it free.

use rustc_hash::FxHashMap;

use super::body::LoopBody;
use crate::ir::{Op, ValueId};

/// A parameter of the header that grows by the same amount each round.
#[derive(Clone, Copy)]
struct Induction {
    start: ValueId,
    step: ValueId,
    /// The counter plus its step.
    next: ValueId,
}

/// Returns whether anything changed.
pub fn run(body: &mut LoopBody) -> bool {
    let each_round = body.blocks.iter().filter(|block| body.runs_each_round(**block));
    let insts: Vec<ValueId> = each_round.flat_map(|block| &body.proc[*block].insts).copied().collect();
    if !insts.iter().any(|value| body.proc[*value].op == Op::Mul) {
        return false;
    }
    let params = body.proc[body.header].params.iter().enumerate();
    let mut counters: FxHashMap<ValueId, Induction> =
        params.filter_map(|(position, param)| Some((*param, counter(body, position, *param)?))).collect();
    let mut products: Vec<ValueId> = Vec::new();
    for value in insts {
        let Some((varying, fixed)) = linear_operands(body, value) else { continue };
        let Some(&counter) = counters.get(&varying) else { continue };
        // A product's only user takes its place, so that a whole address becomes the counter.
        let extends = body.uses.get(&varying) == Some(&1) && !is_offset(body, value);
        match products.last_mut() {
            Some(last) if *last == varying && extends => *last = value,
            _ if body.proc[value].op == Op::Mul => products.push(value),
            _ => {}
        }
        let op = body.proc[value].op;
        let start = body.append(body.preheader, value, op, &[counter.start, fixed]);
        let scales = matches!(op, Op::Mul | Op::Shl);
        let step = if scales { body.append(body.preheader, value, op, &[counter.step, fixed]) } else { counter.step };
        counters.insert(value, Induction { start, step, ..counter });
    }
    for &product in &products {
        if body.has_register_for(product) {
            add_counter(body, product, counters[&product]);
        }
    }
    !counters.is_empty()
}

fn counter(body: &LoopBody, position: usize, param: ValueId) -> Option<Induction> {
    let edges = body.proc.incoming(&body.nest.flow.cfg, body.header);
    let mut args = edges.map(|(_, edge)| edge.args[position]);
    // The preheader dominates the latches, so its edge comes first.
    let (start, next) = (args.next()?, args.next()?);
    let (varying, step) = linear_operands(body, next)?;
    let is_steady = varying == param && body.proc[next].op == Op::Add && args.all(|other| other == next);
    is_steady.then_some(Induction { start, step, next })
}

/// The operand that varies and the one that does not, if the value is a linear function of the first.
fn linear_operands(body: &LoopBody, value: ValueId) -> Option<(ValueId, ValueId)> {
    let [a, b, _] = body.proc[value].args;
    match body.proc[value].op {
        Op::Add | Op::Mul if body.is_invariant(a) => Some((b, a)),
        Op::Add | Op::Mul | Op::Sub | Op::Shl if body.is_invariant(b) => Some((a, b)),
        _ => None,
    }
}

fn is_offset(body: &LoopBody, value: ValueId) -> bool {
    body.proc.with_constant(value, Op::Add).is_some()
}

fn add_counter(body: &mut LoopBody, product: ValueId, counter: Induction) {
    body.hold(product, 1);
    let param = body.add_param(body.header, product);
    let next = body.append(body.home(counter.next), product, Op::Add, &[param, counter.step]);
    for from in body.nest.flow.cfg.sources(body.header) {
        let arg = if from == body.preheader { counter.start } else { next };
        body.proc.edges_between(from, body.header).for_each(|edge| edge.args.push(arg));
    }
    body.proc.make_copy(product, param);
}
