//! The values that an operand may take without making its op's result unspecified.

use crate::ir::{Op, Type, fold};
use crate::machine::Signature;
use crate::tools::suite::edges;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Domain {
    Any,
    /// Of a shift of this many bits.
    Count(u32),
    Divisor,
    /// The operand of this conversion between an integer and a float.
    Converted(Signature),
}

impl Domain {
    /// `self` is the domain of the op's result.
    pub fn of_operand(self, signature: Signature, index: usize) -> Domain {
        match (signature.op, index) {
            (Op::Shl | Op::SShr | Op::UShr | Op::Rotl, 1) => Domain::Count(signature.ty.bits()),
            (Op::SDiv | Op::UDiv | Op::SRem | Op::URem, 1) => Domain::Divisor,
            (Op::SToF | Op::UToF | Op::FToS | Op::FToU, _) => Domain::Converted(signature),
            (Op::SExt | Op::ZExt | Op::Trunc, _) => self,
            _ => Domain::Any,
        }
    }

    pub fn allows(self, n: i64) -> bool {
        match self {
            Domain::Count(bits) => (0..bits.into()).contains(&n),
            Domain::Divisor => n != 0 && n != -1,
            Domain::Any | Domain::Converted(_) => true,
        }
    }

    pub fn integers(self, ty: Type) -> Vec<i64> {
        let own = match self {
            Domain::Count(bits) => [1, bits - 1, 0, 3, bits / 2, bits / 2 - 1].map(i64::from).to_vec(),
            // Just past halfway between two floats, where rounding twice goes wrong.
            Domain::Converted(Signature { ty: float, .. }) => {
                let (top, digits) = (ty.bits() - 1, if float == Type::F32 { 24 } else { 53 });
                [top, top - 1].map(|high| 1 << high | 1 << high.saturating_sub(digits) | 1).to_vec()
            }
            Domain::Any | Domain::Divisor => Vec::new(),
        };
        edges::distinct(ty, own.into_iter().chain(edges::integers(ty)).filter(|n| self.allows(*n)))
    }

    pub fn floats(self, ty: Type) -> Vec<f64> {
        let Domain::Converted(Signature { op, ty: to, .. }) = self else { return edges::floats(ty) };
        let half = 2f64.powi(to.bits() as i32 - 1);
        let is_defined =
            |x: &f64| fold::float_bits(ty, *x).and_then(|bits| fold::evaluate(op, to, ty, bits, 0)).is_some();
        let extremes = [0.75 * half, half, 1.5 * half, -half, 0.99, -0.99, 2.5];
        extremes.into_iter().chain(edges::floats(ty)).filter(is_defined).collect()
    }
}
