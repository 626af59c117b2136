//! Which bits of an integer may be set.

use super::Simplifier;
use crate::ir::{Op, ValueId};

/// The mask of every number up to `most`.
fn up_to(most: u64) -> u64 {
    u64::MAX.checked_shr(most.leading_zeros()).unwrap_or(0)
}

impl Simplifier<'_> {
    /// Also the most that the value can be, taken as unsigned.
    #[inline]
    pub fn bits(&self, value: ValueId) -> u64 {
        let inst = &self.proc[value];
        let known = || self.known.get(value).map_or(-1, |known| known.bits as i64);
        inst.ty.unsigned(self.proc.as_integer(value).unwrap_or_else(known))
    }

    /// Whether its sign bit is surely clear.
    #[inline]
    pub fn is_natural(&self, value: ValueId) -> bool {
        self.bits(value) <= self.proc[value].ty.signed_max()
    }

    #[inline]
    pub fn derive_bits(&self, value: ValueId) -> u64 {
        let inst = &self.proc[value];
        let bits = |operand: usize| self.bits(inst.args[operand]);
        let count = || self.proc.as_integer(inst.args[1]).map(|count| count as u32 % inst.ty.bits());
        match inst.op {
            Op::And => bits(0) & bits(1),
            Op::Or | Op::Xor => bits(0) | bits(1),
            Op::Add => up_to(bits(0).saturating_add(bits(1))),
            Op::Mul => up_to(bits(0).saturating_mul(bits(1))),
            Op::Shl => count().map_or(u64::MAX, |count| bits(0) << count),
            Op::UShr => count().map_or(up_to(bits(0)), |count| bits(0) >> count),
            Op::UDiv => {
                let least = self.proc.as_integer(inst.args[1]).map_or(1, |_| bits(1).max(1));
                up_to(bits(0) / least)
            }
            Op::URem => up_to(bits(0).min(bits(1).wrapping_sub(1))),
            Op::ZExt | Op::Trunc => bits(0),
            Op::Select => bits(1) | bits(2),
            op if op.is_compare() => 1,
            _ => u64::MAX,
        }
    }
}
