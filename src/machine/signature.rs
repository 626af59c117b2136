//! An op at its types: the unit that is legal or not on a machine.

use std::fmt;

use super::Types;
use crate::ir::{Op, Proc, Type, ValueId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub op: Op,
    /// The type that a rule's suffix names: the result's, but the operands' for a compare and the value's for a store.
    pub ty: Type,
    /// A conversion's operand type; otherwise `ty`.
    pub from: Type,
}

impl Signature {
    pub const COUNT: usize = Op::ALL.len() * Type::ALL.len() * Type::ALL.len();

    pub fn new(op: Op, ty: Type) -> Signature {
        Signature { op, ty, from: ty }
    }

    #[inline]
    pub fn of(proc: &Proc, value: ValueId) -> Signature {
        let inst = &proc[value];
        match inst.op {
            op if op.is_compare() => Signature::new(op, proc[inst.args[0]].ty),
            op if op.is_conversion() => Signature { op, ty: inst.ty, from: proc[inst.args[0]].ty },
            op => Signature::new(op, inst.ty),
        }
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.op as usize * Type::ALL.len() + self.ty as usize) * Type::ALL.len() + self.from as usize
    }

    /// Every signature that rules can cover on a machine with these types.
    pub fn all(types: Types, word: Type) -> impl Iterator<Item = Signature> {
        let ops = Op::ALL.iter().copied().filter(move |op| Types::of_op(*op, word).is_some() && *op != Op::Branch);
        let typed = ops.flat_map(move |op| types.iter().map(move |ty| Signature::new(op, ty)));
        let converted = typed.flat_map(move |own| types.iter().map(move |from| Signature { from, ..own }));
        converted.filter(move |signature| signature.is_valid(word))
    }

    pub fn is_valid(self, word: Type) -> bool {
        let Signature { op, ty, from } = self;
        Types::of_op(op, word).is_some_and(|types| types.contains(ty))
            && match op {
                Op::SExt | Op::ZExt => from < ty,
                Op::Trunc => from > ty && !from.is_float(),
                Op::SToF | Op::UToF => !from.is_float(),
                Op::FToS | Op::FToU => from.is_float(),
                Op::FConvert => from.is_float() && from != ty,
                Op::Bits => from.bits() == ty.bits() && from != ty,
                _ => from == ty,
            }
    }

    pub fn result(self, word: Type) -> Type {
        if self.op.is_compare() { word } else { self.ty }
    }

    pub fn operand(self, index: usize, word: Type) -> Type {
        if index == 0 && matches!(self.op, Op::Load | Op::Store | Op::Select | Op::Branch) { word } else { self.from }
    }

    /// The pattern of the plainest rule for it.
    pub fn pattern(self) -> String {
        let operands = match self.op {
            Op::Const | Op::FConst => "n".into(),
            Op::Symbol => "s".into(),
            Op::Slot => "offset".into(),
            op if op.is_conversion() => format!("reg.{} a", self.from.suffix()),
            op => ["reg a", "reg b", "reg c"][..op.arity()].join(", "),
        };
        format!("{}.{}({operands})", self.op.name(), self.ty.suffix())
    }

    /// The start of the line that would make it legal.
    pub fn rule_to_add(self) -> String {
        match self.op {
            Op::Store => format!("tile stmt = {} `…`", self.pattern()),
            _ => format!("tile reg = {} `…`", self.pattern()),
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.op.is_conversion() {
            true => write!(f, "`{}` from {} to {}", self.op.name(), self.from.name(), self.ty.name()),
            false => write!(f, "`{}` on {}", self.op.name(), self.ty.name()),
        }
    }
}
