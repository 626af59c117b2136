//! One function as it was written, with every name turned into a number.

use std::ops::Range;
use std::sync::Arc;

use cranelift_entity::{PrimaryMap, entity_impl};

use super::opcode::Opcode;
use crate::ir::{CallShape, SymbolId, Type};
use crate::source::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TemporaryId(u32);
entity_impl!(TemporaryId);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LabelId(u32);
entity_impl!(LabelId);

#[derive(Default)]
pub struct Body<'a> {
    pub shape: Arc<CallShape>,
    pub parameters: Vec<TemporaryId>,
    pub temporaries: PrimaryMap<TemporaryId, Temporary<'a>>,
    pub labels: PrimaryMap<LabelId, Label<'a>>,
    /// In the order of the text.
    pub blocks: Vec<Block>,
    pub instructions: Vec<Instruction>,
    /// Those of all the instructions.
    pub operands: Vec<Operand>,
    pub call_shapes: Vec<Arc<CallShape>>,
}

pub struct Temporary<'a> {
    /// With its `%`.
    pub name: &'a str,
    /// Where it is first assigned, or else first used.
    pub span: Span,
    /// `None` until it is assigned.
    pub ty: Option<Type>,
    pub assignments: u32,
}

pub struct Label<'a> {
    /// With its `@`.
    pub name: &'a str,
    /// Where it is defined, or else first used.
    pub span: Span,
    /// Of its block. `None` until it is defined.
    pub position: Option<usize>,
}

pub struct Block {
    pub label: LabelId,
    pub phis: Vec<Phi>,
    pub instructions: Range<usize>,
    pub jump: Jump,
    pub jump_span: Span,
}

pub struct Phi {
    pub result: TemporaryId,
    pub ty: Type,
    /// Sorted by label.
    pub entries: Vec<Entry>,
    pub span: Span,
}

pub struct Entry {
    pub from: LabelId,
    pub span: Span,
    pub operand: Operand,
}

pub struct Instruction {
    pub opcode: Opcode,
    pub result: Option<(TemporaryId, Type)>,
    pub operands: Range<u32>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Jump {
    Always(LabelId),
    NotZero(Operand, [LabelId; 2]),
    Return(Option<Operand>),
    Halt,
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub value: Value,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Value {
    Temporary(TemporaryId),
    /// A constant has no type. Its place decides how many of its bits count, and what they mean.
    Bits(i64),
    Symbol(SymbolId),
}

impl Jump {
    pub fn targets(&self) -> &[LabelId] {
        match self {
            Jump::Always(to) => std::slice::from_ref(to),
            Jump::NotZero(_, targets) => targets,
            Jump::Return(_) | Jump::Halt => &[],
        }
    }
}

impl Body<'_> {
    #[inline]
    pub fn operands_of(&self, instruction: &Instruction) -> &[Operand] {
        &self.operands[instruction.operands.start as usize..instruction.operands.end as usize]
    }

    #[inline]
    pub fn instructions_of(&self, block: &Block) -> &[Instruction] {
        &self.instructions[block.instructions.clone()]
    }

    #[inline]
    pub fn position(&self, label: LabelId) -> usize {
        self.labels[label].position.expect("the parser refuses a label that is not defined")
    }

    #[inline]
    pub fn type_of(&self, temporary: TemporaryId) -> Type {
        self.temporaries[temporary].ty.expect("the parser refuses a temporary that is never assigned")
    }
}
