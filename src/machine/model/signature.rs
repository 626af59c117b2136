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

    /// Every signature that a source or the optimiser can make, and rules can cover, on a machine with these types.
    pub fn all(types: Types, word: Type) -> impl Iterator<Item = Signature> {
        let is_made = move |op: &Op| Types::of_op(*op, word).is_some() && *op != Op::Branch && !op.is_about_halves();
        let ops = Op::ALL.iter().copied().filter(is_made);
        ops.flat_map(move |op| types.iter().flat_map(move |ty| Signature::each_from(op, ty, types, word)))
    }

    /// The signatures of an op at one type: one, or for a conversion one from each of `types`.
    pub fn each_from(op: Op, ty: Type, types: Types, word: Type) -> impl Iterator<Item = Signature> + Clone {
        types.iter().map(move |from| Signature { op, ty, from }).filter(move |signature| signature.is_valid(word))
    }

    /// A machine may lack it. But for `thread_local`, only the optimiser makes it, and only where a tile takes it.
    pub fn is_optional(self) -> bool {
        matches!(self.op, Op::Select | Op::Rotl | Op::SMulHi | Op::UMulHi | Op::ThreadLocal)
    }

    pub fn types(self) -> Types {
        Types::only(self.ty).with(Types::only(self.from))
    }

    /// Whether it involves no type but these.
    #[inline]
    pub fn is_within(self, types: Types) -> bool {
        types.contains(self.ty) && types.contains(self.from)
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
                Op::Pair | Op::SMulWide | Op::UMulWide => from.double() == Some(ty) && ty > word,
                Op::Low | Op::High => from.half() == Some(ty) && from > word,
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

    /// As a tile takes it: a shift of two words has a count of one.
    pub fn tiled_operand(self, index: usize, word: Type, held: Types) -> Type {
        let ty = self.operand(index, word);
        if self.op.is_shift() && index == 1 && held.pair().contains(ty) { held.limbs(ty).0 } else { ty }
    }

    /// The plainest tile that would make all of these legal. They have one op.
    pub fn rule_to_add(group: &[Signature]) -> String {
        let suffix = |part: fn(&Signature) -> Type| {
            group.iter().map(part).collect::<Types>().iter().map(|ty| format!(".{}", ty.suffix())).collect::<String>()
        };
        let op = group[0].op;
        let operands = match op {
            Op::Const | Op::FConst => "n".into(),
            Op::Symbol | Op::ThreadLocal => "s".into(),
            Op::Slot => "offset".into(),
            Op::Branch => "reg c, label to".into(),
            Op::Load => "reg p".into(),
            Op::Store => "reg p, reg a".into(),
            op if op.is_conversion() && op.arity() == 1 => format!("reg{} a", suffix(|each| each.from)),
            op => ["reg a", "reg b", "reg c"][..op.arity()].join(", "),
        };
        let goal = if matches!(op, Op::Store | Op::Branch) { "stmt" } else { "reg" };
        let suffix = if matches!(op, Op::Symbol | Op::ThreadLocal | Op::Slot | Op::Branch) {
            String::new()
        } else {
            suffix(|each| each.ty)
        };
        format!("tile {goal} = {}{suffix}({operands}) `…`", op.name())
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.op {
            Op::Branch => f.write_str("a conditional `branch`"),
            op if op.is_conversion() => write!(f, "`{}` from {} to {}", op.name(), self.from.name(), self.ty.name()),
            op => write!(f, "`{}` on {}", op.name(), self.ty.name()),
        }
    }
}
