//! One instruction.

use cranelift_entity::packed_option::PackedOption;

use super::{AsmId, CallId, Op, SlotId, SymbolId, Type, ValueId, VariableId};
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    /// Of the result. An instruction with none has any type, but for a store.
    pub ty: Type,
    pub args: [ValueId; 3],
    pub payload: Payload,
    /// The statement that it comes from.
    pub span: Span,
    /// The variable that first held it.
    pub variable: PackedOption<VariableId>,
}

/// What an instruction has besides its operands. Its op decides which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Payload {
    None,
    /// An integer, sign-extended from its width, or a float's bit pattern.
    Number(Bits),
    Symbol(SymbolId),
    Slot(SlotId),
    Access(Access),
    Call(CallId),
    Asm(AsmId),
    /// Which of its instruction's results this is.
    Output(u32),
}

/// It is aligned to less than its size, which makes every instruction smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub struct Bits(pub i64);

/// How a load or a store touches memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    /// It must happen, once, in order, and at its own width.
    pub is_volatile: bool,
    pub region: Region,
}

/// What an address was computed from. This stays true however passes rewrite the address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Region {
    /// All the memory that a pointer of unknown origin can reach.
    #[default]
    Any,
    Symbol(SymbolId),
    Slot(SlotId),
}

impl Inst {
    #[inline]
    pub fn new(op: Op, ty: Type, operands: &[ValueId], span: Span) -> Inst {
        let mut args = [ValueId::default(); 3];
        args[..operands.len()].copy_from_slice(operands);
        let payload = if op.is_access() { Payload::Access(Access::default()) } else { Payload::None };
        Inst { op, ty, args, payload, span, variable: None.into() }
    }

    #[inline]
    pub fn with(self, payload: Payload) -> Inst {
        Inst { payload, ..self }
    }

    /// A load or a store that is volatile or not.
    #[inline]
    pub fn with_volatility(self, is_volatile: bool) -> Inst {
        self.with(Payload::Access(Access { is_volatile, region: Region::Any }))
    }

    /// The bits of an integer or a float constant.
    #[inline]
    pub fn number(&self) -> Option<i64> {
        if let Payload::Number(Bits(bits)) = self.payload { Some(bits) } else { None }
    }

    #[inline]
    pub fn symbol(&self) -> Option<SymbolId> {
        if let Payload::Symbol(symbol) = self.payload { Some(symbol) } else { None }
    }

    #[inline]
    pub fn slot(&self) -> Option<SlotId> {
        if let Payload::Slot(slot) = self.payload { Some(slot) } else { None }
    }

    #[inline]
    pub fn call(&self) -> Option<CallId> {
        if let Payload::Call(call) = self.payload { Some(call) } else { None }
    }

    #[inline]
    pub fn is_volatile(&self) -> bool {
        matches!(self.payload, Payload::Access(Access { is_volatile: true, .. }))
    }

    /// What a load or a store touches, or what a constant address names.
    #[inline]
    pub fn region(&self) -> Region {
        match self.payload {
            Payload::Access(access) => access.region,
            Payload::Symbol(symbol) => Region::Symbol(symbol),
            Payload::Slot(slot) => Region::Slot(slot),
            _ => Region::Any,
        }
    }

    pub fn set_region(&mut self, region: Region) {
        if let Payload::Access(access) = &mut self.payload {
            access.region = region;
        }
    }

    /// Whether it must run even if nothing uses its value, and so keeps its place among others that must.
    #[inline]
    pub fn has_effect(&self) -> bool {
        self.op == Op::Store || self.op.is_opaque() || self.is_volatile()
    }
}
