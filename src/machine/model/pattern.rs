//! The tree that a rule covers.

use super::Constraint;
use crate::ir::{Op, Type, limbs};
use crate::macros::script::Slot;

/// `reg`, `stmt`, or a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nonterminal(pub u8);

impl Nonterminal {
    pub const REG: Nonterminal = Nonterminal(0);
    pub const STMT: Nonterminal = Nonterminal(1);

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its place in a set of nonterminals.
    #[inline]
    pub fn bit(self) -> u64 {
        1 << self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Types(pub u8);

impl Types {
    pub const NONE: Types = Types(0);
    pub const INTEGERS: Types = Types(0b00_1111);
    pub const FLOATS: Types = Types(0b11_0000);
    pub const ALL: Types = Types(0b11_1111);

    pub fn only(ty: Type) -> Types {
        Types(1 << ty as u8)
    }

    #[inline]
    pub fn contains(self, ty: Type) -> bool {
        self.0 & 1 << ty as u8 != 0
    }

    pub fn and(self, other: Types) -> Types {
        Types(self.0 & other.0)
    }

    pub fn with(self, other: Types) -> Types {
        Types(self.0 | other.0)
    }

    /// As [`crate::ir::Target::limbs`], on a machine whose registers hold these types.
    pub fn limbs(self, ty: Type) -> (Type, usize) {
        limbs(ty, |ty| self.contains(ty))
    }

    /// The integer that takes two of the registers that hold these types, if there is one.
    pub fn pair(self) -> Types {
        self.limbs(Type::I64).0.double().into_iter().collect()
    }

    pub fn iter(self) -> impl Iterator<Item = Type> + Clone {
        Type::ALL.into_iter().filter(move |ty| self.contains(*ty))
    }

    /// The types that an op can have, unless no rule may name it.
    pub fn of_op(op: Op, word: Type) -> Option<Types> {
        use Op::*;
        match op {
            Param | Copy | Call | Asm | AsmOutput | CopyMemory | Allocate | VaStart | CallResult | Incoming
            | Outgoing | VaAlign | VaArg => None,
            Symbol | ThreadLocal | Slot | Branch => Some(Types::only(word)),
            Load | Store | Select | Bits => Some(Types::ALL),
            FConst | FAdd | FSub | FMul | FDiv | FNeg | FEq | FNe | FLt | FLe | FGt | FGe | SToF | UToF | FConvert => {
                Some(Types::FLOATS)
            }
            _ => Some(Types::INTEGERS),
        }
    }
}

impl FromIterator<Type> for Types {
    fn from_iter<I: IntoIterator<Item = Type>>(types: I) -> Types {
        Types(types.into_iter().fold(0, |bits, ty| bits | Types::only(ty).0))
    }
}

/// Operands and constants take the slots of their rule in the order in which they are written.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// If `is_swapped`, the first of `operands` stands for the instruction's second.
    Op {
        op: Op,
        types: Types,
        operands: Vec<Pattern>,
        is_swapped: bool,
    },
    /// A constant op, with the slot that takes its value.
    Constant {
        op: Op,
        types: Types,
        slot: Slot,
    },
    /// A number that must have this value.
    Exactly {
        op: Op,
        types: Types,
        value: i64,
    },
    Operand {
        nonterminal: Nonterminal,
        types: Types,
        constraint: Constraint,
        slot: Slot,
    },
    /// The same value as the one in this slot.
    Repeat(Slot),
}

impl Pattern {
    /// `None` for a chain rule, whose whole pattern is one operand.
    pub fn root(&self) -> Option<(Op, Types)> {
        match self {
            Pattern::Op { op, types, .. }
            | Pattern::Constant { op, types, .. }
            | Pattern::Exactly { op, types, .. } => Some((*op, *types)),
            Pattern::Operand { .. } | Pattern::Repeat(_) => None,
        }
    }

    pub fn has_operand(&self) -> bool {
        match self {
            Pattern::Op { operands, .. } => operands.iter().any(Pattern::has_operand),
            other => matches!(other, Pattern::Operand { .. }),
        }
    }

    /// The pattern and every part of it, in the order of writing.
    pub fn parts(&self) -> Vec<&Pattern> {
        let operands = if let Pattern::Op { operands, .. } = self { &operands[..] } else { &[] };
        std::iter::once(self).chain(operands.iter().flat_map(Pattern::parts)).collect()
    }

    /// The pattern itself, then each other order of its operands that could match something new.
    pub fn variants(&self, has_repeats: bool) -> Vec<Pattern> {
        let Pattern::Op { op, types, operands, .. } = self else { return vec![self.clone()] };
        let mut combinations = vec![Vec::new()];
        for choices in operands.iter().map(|operand| operand.variants(has_repeats)) {
            let extended = |choice: &Pattern| {
                combinations.iter().map(|start| [start, std::slice::from_ref(choice)].concat()).collect::<Vec<_>>()
            };
            combinations = choices.iter().flat_map(extended).collect();
        }
        let is_symmetric = match &operands[..] {
            [Pattern::Operand { nonterminal: a, types: x, .. }, Pattern::Operand { nonterminal: b, types: y, .. }] => {
                (a, x) == (b, y) && !has_repeats
            }
            _ => false,
        };
        let mirrored = op.mirrored().filter(|mirrored| mirrored != op || !is_symmetric);
        let orders = std::iter::once((*op, false)).chain(mirrored.map(|mirrored| (mirrored, true)));
        let variant = |(op, is_swapped)| {
            combinations.iter().map(move |operands| Pattern::Op {
                op,
                types: *types,
                operands: operands.clone(),
                is_swapped,
            })
        };
        orders.flat_map(variant).collect()
    }
}
