//! Recognises a loop that runs a constant number of rounds.

use super::Nest;
use crate::ir::{BlockId, LoopId, Op, Proc, fold};
use crate::optimise::constant_test::ConstantTest;

/// A loop whose one latch is also its only way out, and tests a counter against a constant.
pub struct Counted {
    pub latch: BlockId,
    /// Which of the latch's edges leads back.
    pub back: usize,
    pub rounds: u64,
}

impl Counted {
    pub fn new(proc: &Proc, nest: &Nest, id: LoopId) -> Option<Counted> {
        let (blocks, mut latches) = (nest.blocks(id), nest.latches(id));
        let latch = latches.next().filter(|latch| latches.next().is_none() && blocks.last() == Some(latch))?;
        let (test, edges) = (ConstantTest::ending(proc, latch)?, proc[latch].exit.edges());
        let back = edges.iter().position(|edge| edge.to == blocks[0])?;
        let (counter, step) = proc.with_constant(test.value, Op::Add)?;
        let position = proc[blocks[0]].params.iter().position(|param| *param == counter)?;
        let start = proc.as_integer(proc[nest.preheader(id)].exit.edges()[0].args[position])?;
        if edges[back].args[position] != test.value
            || blocks.iter().any(|block| nest.leaves(proc, id, *block) != (*block == latch))
        {
            return None;
        }

        // Between these values the counter must not wrap, so that the test's result changes only once.
        let (ty, op) = (proc[counter].ty, if back == 0 { test.op } else { test.op.inverted()? });
        let is_unsigned = (Op::Ult..=Op::Uge).contains(&op);
        let goes_on_after = |rounds: i64| {
            let value = start.checked_add(step.checked_mul(rounds)?)?;
            let is_in_range = ty.wrap(value) == value && !(is_unsigned && (value < 0 || start < 0));
            Some(fold::evaluate(op, ty, ty, value, test.constant).filter(|_| is_in_range && op != Op::Eq)? != 0)
        };
        // The division may be one short, and the first round runs before any test. So each guess is checked.
        let estimate = test.constant.checked_sub(start)?.checked_div(step)?;
        let is_last = |rounds: &i64| {
            goes_on_after(*rounds) == Some(false) && (*rounds == 1 || goes_on_after(rounds - 1) == Some(true))
        };
        let rounds = [1, estimate, estimate.checked_add(1)?].into_iter().filter(|rounds| *rounds >= 1).find(is_last)?;
        Some(Counted { latch, back, rounds: rounds as u64 })
    }
}
