//! Makes `low <= x && x <= high`, or its opposite, one unsigned compare and one branch.
//!
//! Needs a simplified, tidy proc. Leaves dead compares.

use super::constant_test::ConstantTest;
use crate::ir::{BlockId, Cfg, Exit, Op, Proc, Type};

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, cfg: &Cfg, word: Type) -> bool {
    cfg.order.iter().filter(|block| (0..2).any(|onward| join(proc, cfg, word, **block, onward).is_some())).count() > 0
}

/// The values for which the test takes this edge: whether they are signed, the least and the most.
fn bounds(test: &ConstantTest, ty: Type, edge: usize) -> Option<(bool, i128, i128)> {
    let op = if edge == 0 { test.op } else { test.op.inverted()? };
    let (signed, unsigned) = (i128::from(test.constant), i128::from(ty.unsigned(test.constant)));
    let half = 1 << (ty.bits() - 1);
    Some(match op {
        Op::Slt | Op::Sle => (true, -half, signed - i128::from(op == Op::Slt)),
        Op::Sgt | Op::Sge => (true, signed + i128::from(op == Op::Sgt), half - 1),
        Op::Ult | Op::Ule => (false, 0, unsigned - i128::from(op == Op::Ult)),
        Op::Ugt | Op::Uge => (false, unsigned + i128::from(op == Op::Ugt), 2 * half - 1),
        _ => return None,
    })
}

/// Joins the block's test with the one on its edge `onward`.
fn join(proc: &mut Proc, cfg: &Cfg, word: Type, block: BlockId, onward: usize) -> Option<()> {
    let (first, edges) = (ConstantTest::ending(proc, block)?, proc[block].exit.edges());
    let (value, ty, next) = (first.value, proc[first.value].ty, edges[onward].to);
    let (is_signed, least, most) = bounds(&first, ty, onward)?;
    let second = ConstantTest::following(proc, cfg, &edges[onward]).filter(|second| second.value == value)?;
    let inside = 1 - proc[next].exit.edges().iter().position(|edge| *edge == edges[1 - onward])?;
    let (_, next_least, next_most) = bounds(&second, ty, inside).filter(|bounds| bounds.0 == is_signed)?;
    let (least, most) = Some((least.max(next_least), most.min(next_most))).filter(|(least, most)| least <= most)?;

    let Exit::Branch { edges, .. } = std::mem::take(&mut proc[next].exit) else { unreachable!("it ends in a test") };
    let compare = proc[next].insts.pop();
    proc[block].insts.extend(compare);
    let (shift, width) = (proc.number(ty, -least as i64), proc.number(ty, (most - least) as i64));
    let shifted = proc.append_for_exit(block, Op::Add, ty, &[value, shift]);
    let test = proc.append_for_exit(block, [Op::Ule, Op::Ugt][inside], word, &[shifted, width]);
    proc[block].exit = Exit::Branch { test, edges };
    Some(())
}
