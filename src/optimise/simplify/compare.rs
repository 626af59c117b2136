//! Identities of integer compares and of selects.

use super::Simplifier;
use super::algebra::exponent;
use crate::ir::{Op, Type, ValueId};

/// A set of the ways in which two integers can lie. Unequal ones have an order as signed, and one as unsigned.
#[derive(Clone, Copy)]
pub struct Orders(u8);

impl Orders {
    /// For each integer compare, when it holds. The bits are: equal; then, as signed and as unsigned, less and less,
    /// less and greater, greater and less, greater and greater.
    pub fn of(op: Op) -> Option<Orders> {
        Some(Orders(match op {
            Op::Eq => 0b10000,
            Op::Ne => 0b01111,
            Op::Slt => 0b01100,
            Op::Sle => 0b11100,
            Op::Sgt => 0b00011,
            Op::Sge => 0b10011,
            Op::Ult => 0b01010,
            Op::Ule => 0b11010,
            Op::Ugt => 0b00101,
            Op::Uge => 0b10101,
            _ => return None,
        }))
    }

    /// The result of a compare, if these orders all give the same.
    pub fn decide(self, op: Op) -> Option<bool> {
        let holding = Orders::of(op)?.0 & self.0;
        (holding == 0 || holding == self.0).then_some(holding != 0)
    }
}

impl Simplifier<'_> {
    pub fn compare(&mut self, op: Op, a: ValueId, b: ValueId) -> Option<ValueId> {
        let word = self.context.target.word;
        if let Some(holds) = self.strongest_compare(op, a, b).and_then(|known| Orders::of(known)?.decide(op)) {
            return Some(self.proc.number(word, holds.into()));
        }
        match (op, self.proc.as_integer(b)?) {
            (Op::Eq | Op::Ule, 0) | (Op::Ult, 1) => self.compare_with_zero(Op::Eq, a),
            (Op::Ne | Op::Ugt, 0) | (Op::Uge, 1) => self.compare_with_zero(Op::Ne, a),
            (Op::Eq | Op::Ne, 1) if self.bits(a) == 1 => Some(self.test_zero(op.inverted()?, a)),
            _ => None,
        }
    }

    /// A compare that is sure to hold, by the operands' ranges under the sign of `op`.
    fn strongest_compare(&self, op: Op, a: ValueId, b: ValueId) -> Option<Op> {
        let is_signed = (Op::Slt..=Op::Sge).contains(&op);
        let range = |value: ValueId| {
            let (bits, max) = (i128::from(self.bits(value)), i128::from(self.proc[value].ty.signed_max()));
            match self.proc.as_integer(value) {
                Some(constant) if is_signed => (constant.into(), constant.into()),
                Some(_) => (bits, bits),
                None if is_signed && bits > max => (!max, max),
                None => (0, bits),
            }
        };
        let ((least_a, most_a), (least_b, most_b)) = (range(a), range(b));
        let (signed, unsigned) = match () {
            _ if a == b => (Op::Eq, Op::Eq),
            _ if most_a < least_b => (Op::Slt, Op::Ult),
            _ if least_a > most_b => (Op::Sgt, Op::Ugt),
            _ if most_a == least_b => (Op::Sle, Op::Ule),
            _ if least_a == most_b => (Op::Sge, Op::Uge),
            _ => return None,
        };
        Some(if is_signed { signed } else { unsigned })
    }

    fn test_zero(&mut self, op: Op, a: ValueId) -> ValueId {
        let zero = self.proc.number(self.proc[a].ty, 0);
        self.make(op, self.context.target.word, &[a, zero])
    }

    fn compare_with_zero(&mut self, op: Op, a: ValueId) -> Option<ValueId> {
        let (inner, ty, x) = (self.proc[a].op, self.proc[a].ty, self.proc[a].args[0]);
        let same_zeros = match inner {
            _ if op == Op::Ne && self.bits(a) == 1 && ty == self.context.target.word => return Some(a),
            _ if inner.is_compare() => return self.inverse(a),
            Op::Neg => x,
            Op::Trunc if self.bits(x) == self.bits(a) => x,
            Op::SRem => {
                let count = exponent(ty, self.with_constant(a, inner)?.1)?;
                self.by(Op::And, x, !(-1 << count))
            }
            _ => return None,
        };
        Some(self.test_zero(op, same_zeros))
    }

    pub fn inverse(&mut self, compare: ValueId) -> Option<ValueId> {
        let inst = self.proc[compare];
        Some(self.make(inst.op.inverted()?, inst.ty, &inst.args[..2]))
    }

    /// The word that is zero exactly when `test` is, with a compare less if there is one.
    pub fn plain_test(&self, test: ValueId) -> ValueId {
        match self.with_constant(test, Op::Ne) {
            Some((word, 0)) if self.proc[word].ty == self.context.target.word => word,
            _ => test,
        }
    }

    pub fn select(&mut self, ty: Type, test: ValueId, yes: ValueId, no: ValueId) -> Option<ValueId> {
        if let Some(constant) = self.proc.as_integer(test) {
            return Some(if constant != 0 { yes } else { no });
        }
        if yes == no {
            return Some(yes);
        }
        // Arms that differ by one are a sum with the test's own value.
        for (op, moved, base) in [(Op::Ne, yes, no), (Op::Eq, no, yes)] {
            let step = match (self.proc.as_integer(moved), self.proc.as_integer(base)) {
                (Some(1), Some(0)) => Some(1),
                _ => self.with_constant(moved, Op::Add).filter(|(x, _)| *x == base).map(|(_, step)| step),
            };
            if let Some(step @ (1 | -1)) = step {
                let flag = self.test_zero(op, test);
                let flag = self.resize(flag, ty, Op::ZExt);
                return Some(self.binary(if step == 1 { Op::Add } else { Op::Sub }, base, flag));
            }
        }
        None
    }
}
