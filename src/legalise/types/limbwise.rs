//! The ops that need no carry from one limb to the next, and so no help from the machine.

use smallvec::smallvec;

use super::{Cutter, Limbs};
use crate::ir::{Op, Type, ValueId};

impl Cutter<'_, '_> {
    /// An op whose plan is [`crate::machine::Plan::Split`]. `ty` is the result's.
    pub fn limbwise(&mut self, op: Op, ty: Type, operands: &[Limbs]) -> Limbs {
        let ((limb, count), a, b) = (self.target.limbs(ty), &operands[0], &operands[operands.len() - 1]);
        let pairs = || a.each.iter().copied().zip(b.each.iter().copied());
        let each = match op {
            Op::Pair => [&a.each[..], &b.each[..]].concat().into(),
            Op::Low | Op::High => a.halves()[usize::from(op == Op::High)].each.clone(),
            Op::SExt | Op::ZExt => self.extend(a, ty, op == Op::SExt).each,
            Op::Trunc => a.each[..count].iter().map(|each| self.resize(*each, limb, op)).collect(),
            Op::Bits if limb.is_float() || self.target.limbs(a.ty).0.is_float() => self.through_frame(a, ty).each,
            Op::Bits => a.each.clone(),
            Op::Not => a.each.iter().map(|each| self.cursor.make(op, limb, &[*each])).collect(),
            Op::Select => {
                let arms = operands[1].each.iter().zip(&b.each);
                arms.map(|(yes, no)| self.cursor.make(op, limb, &[a.each[0], *yes, *no])).collect()
            }
            Op::Eq | Op::Ne => {
                let zero = self.number(a.ty, 0).top();
                let differences = pairs().fold(zero, |all, (a, b)| {
                    let difference = self.bitwise(Op::Xor, a, b);
                    self.bitwise(Op::Or, all, difference)
                });
                smallvec![self.cursor.make(op, ty, &[differences, zero])]
            }
            _ => pairs().map(|(a, b)| self.bitwise(op, a, b)).collect(),
        };
        Limbs { ty, each }
    }

    /// Many limbs are all zeros or all ones, and it is by this that even code that is not optimised loses them.
    pub fn bitwise(&mut self, op: Op, a: ValueId, b: ValueId) -> ValueId {
        for (constant, other) in [(a, b), (b, a)] {
            match (op, self.cursor.proc.as_integer(constant)) {
                (Op::And, Some(-1)) | (Op::Or | Op::Xor, Some(0)) => return other,
                (Op::And, Some(0)) | (Op::Or, Some(-1)) => return constant,
                _ => {}
            }
        }
        self.cursor.make(op, self.cursor.proc[a].ty, &[a, b])
    }

    /// `op(limb, constant)`.
    pub fn by(&mut self, op: Op, limb: ValueId, constant: i64) -> ValueId {
        let ty = self.cursor.proc[limb].ty;
        let number = self.cursor.proc.number(ty, constant);
        match op {
            _ if op.is_shift() && constant == 0 => limb,
            _ if op.is_shift() => self.cursor.make(op, ty, &[limb, number]),
            _ => self.bitwise(op, limb, number),
        }
    }

    /// A limb at another type that registers hold.
    pub fn resize(&mut self, limb: ValueId, ty: Type, extension: Op) -> ValueId {
        match self.cursor.proc[limb].ty {
            from if from == ty => limb,
            from => self.cursor.make(if from < ty { extension } else { Op::Trunc }, ty, &[limb]),
        }
    }

    pub fn extend(&mut self, value: &Limbs, ty: Type, is_signed: bool) -> Limbs {
        let (mut each, (limb, count)) = (value.each.clone(), self.target.limbs(ty));
        if let [only] = &mut each[..] {
            let spare = i64::from(self.cursor.proc[*only].ty.bits() - value.ty.bits());
            *only = if is_signed {
                let raised = self.by(Op::Shl, *only, spare);
                self.by(Op::SShr, raised, spare)
            } else {
                self.by(Op::And, *only, value.ty.unsigned(-1) as i64)
            };
            *only = self.resize(*only, limb, if is_signed { Op::SExt } else { Op::ZExt });
        }
        if each.len() < count {
            let fill = self.fill(each[each.len() - 1], is_signed);
            each.resize(count, fill);
        }
        Limbs { ty, each }
    }

    /// The limb that lies above the top one.
    fn fill(&mut self, top: ValueId, is_signed: bool) -> ValueId {
        let ty = self.cursor.proc[top].ty;
        if is_signed { self.by(Op::SShr, top, (ty.bits() - 1).into()) } else { self.cursor.proc.number(ty, 0) }
    }

    /// By a count below the width.
    pub fn shift(&mut self, op: Op, value: &Limbs, count: u32) -> Limbs {
        let width = self.cursor.proc[value.top()].ty.bits();
        let (dropped, bits) = ((count / width) as usize, i64::from(count % width));
        let (onwards, back) = if op == Op::Shl { (Op::Shl, Op::UShr) } else { (Op::UShr, Op::Shl) };
        // In the order in which each takes bits from the next.
        let mut kept = value.each.clone();
        if op == Op::Shl {
            kept.reverse();
        }
        kept.drain(..dropped);
        for index in 0..kept.len() {
            kept[index] = match kept.get(index + 1).copied().filter(|_| bits > 0) {
                Some(next) => {
                    let (own, taken) =
                        (self.by(onwards, kept[index], bits), self.by(back, next, i64::from(width) - bits));
                    self.bitwise(Op::Or, own, taken)
                }
                None => self.by(op, kept[index], bits),
            };
        }
        if dropped > 0 {
            let fill = self.fill(value.top(), op == Op::SShr);
            kept.resize(value.each.len(), fill);
        }
        if op == Op::Shl {
            kept.reverse();
        }
        Limbs { ty: value.ty, each: kept }
    }
}
