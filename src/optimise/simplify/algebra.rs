//! Identities of arithmetic. Each rule gives a value that equals the op, or `None` to keep it.

use super::Simplifier;
use crate::ir::{Op, Type, ValueId, fold};

/// The exponent, if the constant is a power of two when taken as unsigned.
pub fn exponent(ty: Type, constant: i64) -> Option<i64> {
    ty.unsigned(constant).is_power_of_two().then(|| constant.trailing_zeros().into())
}

impl Simplifier<'_> {
    pub fn rewrite(&mut self, op: Op, ty: Type, [a, b, c]: [ValueId; 3]) -> Option<ValueId> {
        match op {
            Op::Copy => return Some(a),
            Op::Select => return self.select(ty, a, b, c),
            _ => {}
        }
        let b = if op.arity() == 1 { a } else { b };
        let (left, right) = (&self.proc[a], &self.proc[b]);
        if let (Some(first), Some(second)) = (left.number(), right.number())
            && let Some(result) = fold::evaluate(op, ty, left.ty, first, second)
        {
            return Some(self.proc.number(ty, result));
        }
        match op {
            Op::Add => self.add(a, b),
            Op::Sub => self.subtract(ty, a, b),
            Op::Mul => self.multiply(ty, a, self.proc.as_integer(b)?),
            Op::SDiv | Op::UDiv | Op::SRem | Op::URem => self.divide(op, a, b),
            Op::And | Op::Or | Op::Xor => self.bitwise(op, ty, a, b),
            Op::Shl | Op::SShr | Op::UShr => self.shift(op, ty, a, b),
            Op::Neg | Op::Not | Op::FNeg => Some(self.operands_if(a, op)?.0),
            Op::SExt | Op::ZExt | Op::Trunc => self.convert(op, ty, a),
            Op::Bits => Some(self.operands_if(a, op)?.0),
            Op::Low => Some(self.operands_if(a, Op::Pair)?.0),
            Op::High => Some(self.operands_if(a, Op::Pair)?.1),
            Op::FMul | Op::FDiv => self.scale_float(op, ty, a, b),
            _ if op.is_compare() && !left.ty.is_float() => self.compare(op, a, b),
            _ => None,
        }
    }

    fn add(&mut self, a: ValueId, b: ValueId) -> Option<ValueId> {
        if let Some(constant) = self.proc.as_integer(b) {
            return if constant == 0 { Some(a) } else { self.join_constants(Op::Add, a, constant) };
        }
        for (a, b) in [(a, b), (b, a)] {
            match (self.proc[b].op, self.proc[b].args) {
                (Op::Neg, [negated, ..]) => return Some(self.binary(Op::Sub, a, negated)),
                (Op::Sub, [whole, part, _]) if part == a => return Some(whole),
                _ => {}
            }
        }
        self.rotate(Op::Add, a, b)
    }

    fn subtract(&mut self, ty: Type, a: ValueId, b: ValueId) -> Option<ValueId> {
        Some(match (self.proc.as_integer(a), self.proc.as_integer(b)) {
            _ if a == b => self.proc.number(ty, 0),
            (_, Some(constant)) => self.by(Op::Add, a, constant.wrapping_neg()),
            (Some(0), _) => self.make(Op::Neg, ty, &[b]),
            _ => match self.operands_if(a, Op::Add)? {
                (rest, part) | (part, rest) if part == b => rest,
                _ => return None,
            },
        })
    }

    /// `op(op(x, c), constant)` with one constant, for an associative op.
    fn join_constants(&mut self, op: Op, a: ValueId, constant: i64) -> Option<ValueId> {
        let ((x, inner), ty) = (self.with_constant(a, op)?, self.proc[a].ty);
        Some(self.by(op, x, fold::evaluate(op, ty, ty, inner, constant)?))
    }

    fn multiply(&mut self, ty: Type, a: ValueId, factor: i64) -> Option<ValueId> {
        if let Some(count) = exponent(ty, factor) {
            return Some(self.by(Op::Shl, a, count));
        }
        if let Some((x, count @ 0..64)) = self.with_constant(a, Op::Shl) {
            return Some(self.by(Op::Mul, x, factor << count));
        }
        match factor {
            0 => Some(self.proc.number(ty, 0)),
            -1 => Some(self.make(Op::Neg, ty, &[a])),
            _ => self.join_constants(Op::Mul, a, factor).or_else(|| self.multiply_by_shifts(ty, a, factor)),
        }
    }

    /// Without a multiplier, each run of ones in the factor is a shift and an addition, or two of each.
    ///
    /// The factor is written with the digits 1, 0 and -1, so that 7 is 8 - 1. That form has as many digits other than 0
    /// as `factor ^ 3 * factor` has ones.
    fn multiply_by_shifts(&mut self, ty: Type, a: ValueId, mut factor: i64) -> Option<ValueId> {
        let target = self.context.target;
        let most_terms = if target.prefers_size && !target.holds(ty) { 2 } else { 5 };
        let terms = ty.unsigned(factor ^ factor.wrapping_mul(3)).count_ones();
        if target.is_native(Op::Mul, ty) || target.is_native(Op::Mul, target.word) || terms > most_terms {
            return None;
        }
        let mut sum = self.proc.number(ty, 0);
        while factor != 0 {
            let count = factor.trailing_zeros();
            let (op, digit) = if factor >> count & 2 == 0 { (Op::Add, 1i64) } else { (Op::Sub, -1) };
            let term = self.by(Op::Shl, a, count.into());
            sum = self.binary(op, sum, term);
            factor = ty.wrap(factor.wrapping_sub(digit << count));
        }
        Some(sum)
    }

    fn bitwise(&mut self, op: Op, ty: Type, a: ValueId, b: ValueId) -> Option<ValueId> {
        let (left, right) = (self.bits(a), self.bits(b));
        Some(match (op, self.proc.as_integer(b)) {
            (Op::Xor, _) if a == b => self.proc.number(ty, 0),
            _ if a == b => a,
            (Op::And, _) if left & right == 0 => self.proc.number(ty, 0),
            (Op::And, None) => return None,
            (_, None) => return self.rotate(op, a, b),
            (Op::And, _) if left & !right == 0 => a,
            (Op::Or, _) if left & !right == 0 => b,
            (_, Some(0)) => a,
            (Op::Xor, Some(-1)) => self.make(Op::Not, ty, &[a]),
            (Op::Xor, Some(1)) if self.proc[a].op.is_compare() => return self.inverse(a),
            (_, Some(constant)) => return self.join_constants(op, a, constant),
        })
    }

    fn shift(&mut self, op: Op, ty: Type, a: ValueId, b: ValueId) -> Option<ValueId> {
        if op == Op::SShr && self.is_natural(a) {
            return Some(self.binary(Op::UShr, a, b));
        }
        let (count, width) = (self.proc.as_integer(b)?, i64::from(ty.bits()));
        if !(1..width).contains(&count) {
            return Some(if count % width == 0 { a } else { self.by(op, a, count.rem_euclid(width)) });
        }
        if op == Op::UShr && self.bits(a) >> count == 0 {
            return Some(self.proc.number(ty, 0));
        }
        let inner = self.proc[a].op;
        Some(match (op, inner, self.with_constant(a, inner).filter(|_| inner.arity() == 2)?) {
            (Op::SShr, Op::SShr, (x, first)) => self.by(op, x, (first + count).min(width - 1)),
            (_, _, (x, first)) if inner == op && first + count < width => self.by(op, x, first + count),
            (_, _, _) if inner == op => self.proc.number(ty, 0),
            (Op::Shl, Op::Mul, (x, factor)) => self.by(Op::Mul, x, factor << count),
            _ => return None,
        })
    }

    /// `x << n | x >> width - n`.
    fn rotate(&mut self, op: Op, a: ValueId, b: ValueId) -> Option<ValueId> {
        let (a, b) = if self.proc[a].op == Op::Shl { (a, b) } else { (b, a) };
        let ((x, left), (y, right)) = (self.operands_if(a, Op::Shl)?, self.operands_if(b, Op::UShr)?);
        let (ty, width) = (self.proc[x].ty, i64::from(self.proc[x].ty.bits()));
        let is_negation = |of: ValueId, value: ValueId| match (self.proc[value].op, self.proc[value].args) {
            (Op::Neg, [n, ..]) => self.count_modulo(n, width) == of,
            (Op::Sub, [whole, n, _]) => {
                self.proc.as_integer(whole).is_some_and(|whole| whole % width == 0) && self.count_modulo(n, width) == of
            }
            _ => false,
        };
        let counts_fit = match (self.proc.as_integer(left), self.proc.as_integer(right)) {
            (Some(left), Some(right)) => left + right == width,
            // Both counts may be zero, and then only `or` gives the value back.
            _ => {
                let (left, right) = (self.count_modulo(left, width), self.count_modulo(right, width));
                op == Op::Or && (is_negation(left, right) || is_negation(right, left))
            }
        };
        (x == y && counts_fit && self.context.target.is_native(Op::Rotl, ty)).then(|| self.binary(Op::Rotl, x, left))
    }

    /// The count without the conversions and masks that leave it the same modulo `width`.
    fn count_modulo(&self, mut count: ValueId, width: i64) -> ValueId {
        for _ in 0..3 {
            count = match (self.proc[count].op, self.with_constant(count, Op::And)) {
                (Op::SExt | Op::ZExt | Op::Trunc, _) => self.proc[count].args[0],
                (_, Some((masked, mask))) if !mask & (width - 1) == 0 => masked,
                _ => break,
            };
        }
        count
    }

    fn convert(&mut self, op: Op, ty: Type, a: ValueId) -> Option<ValueId> {
        let (inner, x) = (self.proc[a].op, self.proc[a].args[0]);
        Some(match (op, inner) {
            (Op::SExt, _) if self.is_natural(a) => self.make(Op::ZExt, ty, &[a]),
            (Op::Trunc, Op::SExt | Op::ZExt | Op::Trunc) | (Op::SExt, Op::SExt) | (Op::ZExt, Op::ZExt) => {
                self.resize(x, ty, inner)
            }
            (Op::ZExt, Op::Trunc) if self.bits(x) == self.bits(a) => self.resize(x, ty, op),
            (Op::Trunc, Op::And) if ty.wrap(self.with_constant(a, inner)?.1) == -1 => self.make(op, ty, &[x]),
            _ => return None,
        })
    }

    /// Doubling is an addition, and dividing by a power of two a multiplication, with the same rounding.
    fn scale_float(&mut self, op: Op, ty: Type, a: ValueId, b: ValueId) -> Option<ValueId> {
        let constant = fold::float(ty, self.proc[b].number()?);
        let is_power_of_two = constant.to_bits() << 12 == 0 && (1e-30..1e30).contains(&constant.abs());
        match op {
            _ if constant == 1.0 => Some(a),
            Op::FMul if constant == 2.0 => Some(self.binary(Op::FAdd, a, a)),
            Op::FDiv if is_power_of_two => Some(self.by(Op::FMul, a, fold::float_bits(ty, constant.recip())?)),
            _ => None,
        }
    }
}
