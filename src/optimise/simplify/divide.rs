//! Division and remainder by a constant, as a multiplication by its scaled reciprocal.

use super::algebra::exponent;
use super::{Simplifier, Stage};
use crate::ir::{Op, Type, ValueId};

/// `x * factor >> shift` is `x / divisor`.
#[derive(Clone, Copy)]
struct Reciprocal {
    factor: u128,
    shift: u32,
}

impl Reciprocal {
    /// With the least shift from `first_shift` on that is exact up to `most`. The divisor is below 2^63 and no power
    /// of two, so the factor errs upwards, and that is harmless while `most` times the error is under 2^shift.
    fn new(divisor: u64, most: u64, first_shift: u32) -> Option<Reciprocal> {
        (first_shift..128).find_map(|shift| {
            let (scale, divisor) = (1u128 << shift, u128::from(divisor));
            let error = divisor - scale % divisor;
            (error * u128::from(most) < scale).then(|| Reciprocal { factor: scale / divisor + 1, shift })
        })
    }

    /// One whose product with `most` is no more than `limit`.
    fn within(divisor: u64, most: u64, limit: u64) -> Option<Reciprocal> {
        let reciprocal = Reciprocal::new(divisor, most, most.ilog2())?;
        (reciprocal.factor.checked_mul(most.into())? <= limit.into()).then_some(reciprocal)
    }
}

impl Simplifier<'_> {
    pub fn divide(&mut self, op: Op, a: ValueId, b: ValueId) -> Option<ValueId> {
        let (is_signed, is_quotient) = (matches!(op, Op::SDiv | Op::SRem), matches!(op, Op::SDiv | Op::UDiv));
        if is_signed && self.is_natural(a) && self.is_natural(b) {
            return Some(self.binary(if is_quotient { Op::UDiv } else { Op::URem }, a, b));
        }
        let (ty, divisor) = (self.proc[a].ty, self.proc.as_integer(b).filter(|divisor| *divisor != 0)?);
        let quotient = match exponent(ty, divisor) {
            Some(_) if op == Op::URem => return Some(self.by(Op::And, a, divisor.wrapping_sub(1))),
            Some(count) if op == Op::UDiv => self.by(Op::UShr, a, count),
            _ if is_signed && matches!(divisor, 1 | -1) => self.binary(Op::Mul, a, b),
            _ if !is_signed && self.bits(a) < self.bits(b) => self.proc.number(ty, 0),
            _ if self.stage == Stage::Early => {
                self.has_division = true;
                return None;
            }
            _ if is_signed => {
                let quotient = self.signed_quotient(ty, a, divisor.unsigned_abs())?;
                self.by(Op::Mul, quotient, divisor.signum())
            }
            _ => self.unsigned_quotient(ty, a, ty.unsigned(divisor))?,
        };
        if is_quotient {
            return Some(quotient);
        }
        let multiple = self.binary(Op::Mul, quotient, b);
        Some(self.binary(Op::Sub, a, multiple))
    }

    /// The type to multiply at. A narrow division leaves room in a word for the whole product.
    fn product_type(&self, ty: Type) -> Option<Type> {
        let wide = ty.max(self.context.target.word);
        (self.context.may_grow_code() && self.context.target.is_native(Op::Mul, wide)).then_some(wide)
    }

    fn unsigned_quotient(&mut self, ty: Type, a: ValueId, divisor: u64) -> Option<ValueId> {
        let most = self.bits(a);
        if divisor > most / 2 {
            let divisor = self.proc.number(ty, divisor as i64);
            let reaches = self.make(Op::Uge, self.context.target.word, &[a, divisor]);
            return Some(self.resize(reaches, ty, Op::ZExt));
        }
        let wide = self.product_type(ty)?;
        let (product, shift) =
            if let Some(Reciprocal { factor, shift }) = Reciprocal::within(divisor, most, wide.unsigned(-1)) {
                let x = self.resize(a, wide, Op::ZExt);
                (self.by(Op::Mul, x, factor as i64), shift)
            } else if self.context.target.is_native(Op::UMulHi, wide) {
                let Reciprocal { factor, shift } = Reciprocal::new(divisor, most, wide.bits())?;
                let x = self.resize(a, wide, Op::ZExt);
                let high = self.by(Op::UMulHi, x, factor as i64);
                if factor >> wide.bits() == 0 {
                    (high, shift - wide.bits())
                } else {
                    // The factor's top bit did not fit, so `x` is added once more: halved, lest the sum overflow.
                    let gap = self.binary(Op::Sub, x, high);
                    let half = self.by(Op::UShr, gap, 1);
                    (self.binary(Op::Add, half, high), shift - wide.bits() - 1)
                }
            } else {
                return None;
            };
        let quotient = self.by(Op::UShr, product, shift.into());
        Some(self.resize(quotient, ty, Op::ZExt))
    }

    fn signed_quotient(&mut self, ty: Type, a: ValueId, divisor: u64) -> Option<ValueId> {
        let (width, most) = (i64::from(ty.bits()), ty.signed_max() + 1);
        if divisor.is_power_of_two() {
            // A shift rounds down, so a negative number first gains all but one of the divisor.
            let count = i64::from(divisor.ilog2());
            let sign = if count == 1 { a } else { self.by(Op::SShr, a, width - 1) };
            let bias = self.by(Op::UShr, sign, width - count);
            let biased = self.binary(Op::Add, a, bias);
            return Some(self.by(Op::SShr, biased, count));
        }
        let wide = self.product_type(ty)?;
        let (product, shift) =
            if let Some(Reciprocal { factor, shift }) = Reciprocal::within(divisor, most, wide.signed_max()) {
                let x = self.resize(a, wide, Op::SExt);
                (self.by(Op::Mul, x, factor as i64), shift)
            } else if self.context.target.is_native(Op::SMulHi, wide) {
                let Reciprocal { factor, shift } = Reciprocal::new(divisor, most, wide.bits())?;
                let x = self.resize(a, wide, Op::SExt);
                let high = self.by(Op::SMulHi, x, factor as i64);
                let was_taken_as_negative = factor > wide.signed_max().into();
                (if was_taken_as_negative { self.binary(Op::Add, high, x) } else { high }, shift - wide.bits())
            } else {
                return None;
            };
        let floor = self.by(Op::SShr, product, shift.into());
        let (floor, sign) = (self.resize(floor, ty, Op::SExt), self.by(Op::SShr, a, width - 1));
        Some(self.binary(Op::Sub, floor, sign))
    }
}
