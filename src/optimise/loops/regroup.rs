//! Gathers the invariant terms of a sum, such as the start of a grid's row, so that they are added once.
//!
//! Needs a loop whose invariants are hoisted. Leaves dead instructions.

use super::body::LoopBody;
use crate::ir::{Op, ValueId};

/// Returns whether anything changed.
pub fn run(body: &mut LoopBody) -> bool {
    let before = body.proc.insts.len();
    for &block in body.blocks {
        let insts = std::mem::take(&mut body.proc[block].insts);
        body.proc[block].insts =
            insts.into_iter().flat_map(|value| [regroup(body, value), Some(value)]).flatten().collect();
    }
    body.proc.insts.len() > before
}

/// Makes `a + (b + x) * c` into `(a + b * c) + x * c`, where only `x` varies. Returns the new `x * c`.
fn regroup(body: &mut LoopBody, sum: ValueId) -> Option<ValueId> {
    let split = |value: ValueId| {
        let [a, b, _] = body.proc[value].args;
        let is_sum = body.proc[value].op == Op::Add && body.is_invariant(a) != body.is_invariant(b);
        let (fixed, varying) = Some(if body.is_invariant(a) { (a, b) } else { (b, a) }).filter(|_| is_sum)?;
        (body.proc[fixed].op != Op::Const).then_some((fixed, varying))
    };
    let (a, term) = split(sum)?;
    let (op, [scaled, factor, _]) = (body.proc[term].op, body.proc[term].args);
    let is_scaled = matches!(op, Op::Shl | Op::Mul) && body.is_invariant(factor);
    let inner = if is_scaled { scaled } else { term };
    let (b, x) = split(inner)?;
    let is_used_once = |value: ValueId| body.uses.get(&value) == Some(&1);
    if !is_used_once(term) || !is_used_once(inner) || !(is_used_once(b) || body.has_register_for(sum)) {
        return None;
    }
    body.hold(sum, (!is_used_once(b)).into());
    let b = if is_scaled { body.append(body.preheader, term, op, &[b, factor]) } else { b };
    let base = body.append(body.preheader, sum, Op::Add, &[a, b]);
    let product = is_scaled.then(|| body.proc.derive(term, op, &[x, factor]));
    body.proc[sum].args[..2].copy_from_slice(&[base, product.unwrap_or(x)]);
    product.map(|product| body.settle(product, body.home(sum)))
}
