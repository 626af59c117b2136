//! How to compute an op that a machine has no tile for, from ops that it has.

use super::Signature;
use crate::ir::{Op, Type};

#[derive(Clone, Debug, PartialEq)]
pub enum Recipe {
    /// An operand of the op that is replaced.
    Operand(usize),
    Number(Type, i64),
    Op(Signature, Vec<Recipe>),
    /// A routine, by its number in the machine, with its result's type.
    Call(usize, Type, Vec<Recipe>),
}

impl Recipe {
    /// The recipe and every part of it.
    pub fn parts(&self) -> Vec<&Recipe> {
        let operands =
            if let Recipe::Op(_, operands) | Recipe::Call(_, _, operands) = self { &operands[..] } else { &[] };
        std::iter::once(self).chain(operands.iter().flat_map(Recipe::parts)).collect()
    }

    /// The type of its value, where it is part of the plan for `replaced`.
    pub fn ty(&self, replaced: Signature, word: Type) -> Type {
        match self {
            Recipe::Operand(_) => replaced.from,
            Recipe::Op(signature, _) => signature.result(word),
            Recipe::Number(ty, _) | Recipe::Call(_, ty, _) => *ty,
        }
    }

    /// The same op computed at the integer type `wide`, where widening keeps its meaning.
    pub fn widened(narrow: Signature, wide: Type) -> Option<Recipe> {
        use Op::*;
        let Signature { op, ty, from } = narrow;
        let convert = |op, ty, from, operand| Recipe::Op(Signature { op, ty, from }, vec![operand]);
        let extended = |index| convert(extension(op, index), wide, from, Recipe::Operand(index));
        let at_wide = || Recipe::Op(Signature::new(op, wide), (0..op.arity()).map(extended).collect());
        match op {
            SToF | UToF => (from < wide).then(|| convert(SToF, ty, wide, extended(0))),
            _ if ty >= wide => None,
            FToS | FToU => Some(convert(Trunc, ty, wide, convert(FToS, wide, from, Recipe::Operand(0)))),
            SExt | ZExt => Some(convert(Trunc, ty, wide, convert(op, wide, from, Recipe::Operand(0)))),
            Add | Sub | Mul | SDiv | UDiv | SRem | URem | And | Or | Xor | Shl | SShr | UShr | Neg | Not => {
                Some(convert(Trunc, ty, wide, at_wide()))
            }
            _ => op.is_compare().then(at_wide),
        }
    }
}

/// How an operand of `op` is made wider. Where either way would do, constants stay smaller with their sign.
pub fn extension(op: Op, operand: usize) -> Op {
    use Op::*;
    match op {
        SShr if operand == 0 => SExt,
        SDiv | SRem | Slt | Sle | Sgt | Sge | SToF | Add | Sub | Mul => SExt,
        _ => ZExt,
    }
}
