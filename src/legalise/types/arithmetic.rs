//! Computes an op on limbs in the way that its plan says, or in a shorter one where some limbs are known or not needed.

use smallvec::smallvec;

use super::{Cutter, Limbs};
use crate::ir::{Op, Type};
use crate::machine::{Plan, Recipe, Signature};
use crate::source::{Outcome, limits};

/// The terms of a recipe that have been computed. Equal ones are computed once.
type Computed<'r> = Vec<(&'r Recipe, Limbs)>;

/// Of an op that gives a `ty`, and whose first operand is a `from`.
fn signature(op: Op, ty: Type, from: Type) -> Signature {
    match op {
        _ if op.is_compare() => Signature::new(op, from),
        _ if op.is_conversion() => Signature { op, ty, from },
        _ => Signature::new(op, ty),
    }
}

impl<'c> Cutter<'c, '_> {
    /// Only the lowest `bits` of the result are right.
    pub fn lowest_bits(&mut self, op: Op, ty: Type, operands: &[Limbs], bits: u32) -> Outcome<Limbs> {
        let carries_upwards = matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Neg);
        let Some(half) = ty.half().filter(|half| carries_upwards && operands[0].each.len() > 1 && bits <= half.bits())
        else {
            return self.compute(op, ty, operands);
        };
        let lower = Vec::from_iter(operands.iter().map(|operand| operand.halves()[0].clone()));
        let low = self.lowest_bits(op, half, &lower, bits)?;
        Ok(self.extend(&low, ty, false))
    }

    fn plan(&self, op: Op, ty: Type, from: Type) -> &'c Plan {
        self.setting.machine.legality.plan(signature(op, ty, from))
    }

    /// `ty` is the result's.
    fn compute(&mut self, op: Op, ty: Type, operands: &[Limbs]) -> Outcome<Limbs> {
        if self.target.holds(ty) && operands.iter().all(|operand| self.target.holds(operand.ty)) {
            let operands = Vec::from_iter(operands.iter().map(|operand| operand.each[0]));
            return Ok(Limbs { ty, each: smallvec![self.cursor.make(op, ty, &operands)] });
        }
        if let Some(result) = self.shorter(op, ty, operands)? {
            return Ok(result);
        }
        match self.plan(op, ty, operands[0].ty) {
            _ if op == Op::Copy => Ok(operands[0].clone()),
            Plan::Native => Ok(self.tiled(op, ty, operands)),
            Plan::Split => Ok(self.limbwise(op, ty, operands)),
            Plan::Replace { recipe, .. } => limits::with_stack(|| self.follow(recipe, operands, &mut Vec::new())),
            Plan::Missing => Err(self.setting.machine.no_tile(signature(op, ty, operands[0].ty), self.cursor.span)),
        }
    }

    /// Leaves the op to a tile that takes pairs.
    pub fn tiled(&mut self, op: Op, ty: Type, operands: &[Limbs]) -> Limbs {
        let wholes = Vec::from_iter(operands.iter().map(|operand| self.join(operand)));
        let result = self.cursor.make(op, ty, &wholes);
        self.cut_up(result)
    }

    fn follow<'r>(&mut self, recipe: &'r Recipe, operands: &[Limbs], done: &mut Computed<'r>) -> Outcome<Limbs> {
        if let Some((_, known)) = done.iter().find(|(term, _)| *term == recipe) {
            return Ok(known.clone());
        }
        let mut all = |this: &mut Self, terms: &'r [Recipe]| {
            terms.iter().map(|term| this.follow(term, operands, done)).collect::<Outcome<Vec<_>>>()
        };
        let result = match recipe {
            Recipe::Operand(index) => operands[*index].clone(),
            Recipe::Number(ty, bits) => self.number(*ty, *bits),
            Recipe::Op(signature, terms) => {
                let terms = all(self, terms)?;
                self.compute(signature.op, signature.result(self.target.word), &terms)?
            }
            Recipe::Call(routine, ty, terms) => {
                let arguments = Vec::from_iter(all(self, terms)?.iter().map(|term| self.join(term)));
                let result = self.setting.call_routine(self.cursor, *routine, *ty, &arguments)?;
                self.cut_up(result)
            }
        };
        done.push((recipe, result.clone()));
        Ok(result)
    }

    /// A way that constant limbs open for an op on two wide integers.
    pub fn shorter(&mut self, op: Op, ty: Type, operands: &[Limbs]) -> Outcome<Option<Limbs>> {
        use Op::*;
        let [a, b] = operands else { return Ok(None) };
        let Some(half) = a.ty.half().filter(|_| a.each.len() > 1) else { return Ok(None) };
        if op.is_shift() {
            return Ok(self.cursor.proc.as_integer(b.each[0]).and_then(|count| self.shift_by_constant(op, a, count)));
        }
        let ([a_low, a_high], [b_low, b_high]) = (a.halves(), b.halves());
        let is_all = |limbs: &Limbs, bits| limbs.each.iter().all(|x| self.cursor.proc.as_integer(*x) == Some(bits));
        let are_small = is_all(&a_high, 0) && is_all(&b_high, 0);
        let as_unsigned = [(SDiv, UDiv), (SRem, URem), (Slt, Ult), (Sle, Ule), (Sgt, Ugt), (Sge, Uge)];
        let unsigned = as_unsigned.into_iter().find(|pair| pair.0 == op).map_or(op, |pair| pair.1);
        let result = match unsigned {
            Mul if are_small && !matches!(self.plan(UMulWide, ty, half), Plan::Missing) => {
                self.compute(UMulWide, ty, &[a_low, b_low])?
            }
            Mul if self.is_extended(a)
                && self.is_extended(b)
                && matches!(self.plan(SMulWide, ty, half), Plan::Native) =>
            {
                self.compute(SMulWide, ty, &[a_low, b_low])?
            }
            UDiv | URem if are_small => {
                let low = self.compute(unsigned, half, &[a_low, b_low])?;
                self.extend(&low, ty, false)
            }
            _ if are_small && op.is_compare() => self.compute(unsigned, ty, &[a_low, b_low])?,
            Eq | Ne if is_all(b, 0) => self.limbwise(op, ty, operands),
            // No lower half can tip these.
            Ult | Uge if is_all(&b_low, 0) => self.compute(op, ty, &[a_high, b_high])?,
            Ugt | Ule if is_all(&b_low, -1) => self.compute(op, ty, &[a_high, b_high])?,
            _ => return Ok(None),
        };
        Ok(Some(result))
    }

    /// Whether it has two limbs, and the upper is the sign of the lower.
    fn is_extended(&self, value: &Limbs) -> bool {
        let (proc, &[low, high]) = (&*self.cursor.proc, &value.each[..]) else { return false };
        proc.with_constant(high, Op::SShr) == Some((low, i64::from(proc[low].ty.bits()) - 1))
            || proc.as_integer(low).is_some_and(|low| proc.as_integer(high) == Some(low >> 63))
    }

    /// `None` leaves it to the plan.
    fn shift_by_constant(&mut self, op: Op, value: &Limbs, count: i64) -> Option<Limbs> {
        let (ty, limb) = (value.ty, self.target.limbs(value.ty).0);
        let count = count as u32 % ty.bits();
        let limbs_with_bits = (ty.bits() - count).div_ceil(limb.bits());
        match self.plan(op, ty, ty) {
            _ if count.is_multiple_of(limb.bits()) => {}
            Plan::Native if count < limb.bits() && self.setting.machine.rules.shift_pairs_by_constants(op) => {
                let operands = [value.clone(), self.number(ty, count.into())];
                return Some(self.tiled(op, ty, &operands));
            }
            Plan::Replace { .. } if self.target.prefers_size && limbs_with_bits > 2 => return None,
            _ => {}
        }
        Some(self.shift(op, value, count))
    }
}
