//! A proc in SSA form. Blocks take parameters where other forms have phis.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::{Op, SymbolId, Type};
use crate::source::Span;

/// An instruction, and the value that it gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ValueId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub u32);

impl ValueId {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl BlockId {
    /// No edge leads to it.
    pub const ENTRY: BlockId = BlockId(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct Proc {
    pub symbol: SymbolId,
    pub span: Span,
    pub shape: Arc<CallShape>,
    /// Every instruction ever made. One counts only if it is a constant, or a block lists it.
    pub insts: Vec<Inst>,
    /// In the order in which they are written out. Unreachable ones may remain, and are ignored.
    pub blocks: Vec<Block>,
    pub calls: Vec<Call>,
    pub asms: Vec<Asm>,
    pub slots: Vec<Slot>,
    /// The names of the source's variables, for messages.
    pub variables: Vec<SmolStr>,
    constants: FxHashMap<(Op, Type, i64), ValueId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    /// Of the result. An instruction with none has any type, but for a store.
    pub ty: Type,
    /// A load or store that must happen, once, in order, and at its own width.
    pub is_volatile: bool,
    pub args: [ValueId; 3],
    pub imm: i64,
    /// The statement that it comes from.
    pub span: Span,
    /// The variable that first held it, as an index into the proc's `variables`.
    pub variable: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub params: Vec<ValueId>,
    pub insts: Vec<ValueId>,
    pub exit: Exit,
    pub exit_span: Span,
    /// The source's own label for it.
    pub label: Option<SmolStr>,
}

#[derive(Clone, Debug)]
pub enum Exit {
    Jump(Edge),
    /// Takes the first edge if the word `test` is not zero, else the second.
    Branch {
        test: ValueId,
        edges: [Edge; 2],
    },
    Return(Option<ValueId>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edge {
    pub to: BlockId,
    /// One for each parameter of the target.
    pub args: SmallVec<[ValueId; 4]>,
}

#[derive(Clone, Debug)]
pub struct Call {
    /// Its address, then its arguments. The call is direct if the address is an [`Op::Symbol`] of a proc.
    pub operands: Vec<ValueId>,
    pub shape: Arc<CallShape>,
}

/// All that a calling convention may ask about a call or a proc.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CallShape {
    pub arguments: Vec<Argument>,
    /// How many arguments stand before the `...`, if there is one.
    pub fixed: Option<usize>,
    pub result: Option<Argument>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Argument {
    pub ty: Type,
    pub is_signed: bool,
    pub is_pointer: bool,
}

/// Inline assembly. It may read and write any memory. Its registers are names that only a machine can check.
#[derive(Clone, Debug, Default)]
pub struct Asm {
    pub text: String,
    /// Symbols whose spellings go into the text, each with its offset there, in order.
    pub symbols: Vec<(usize, SymbolId)>,
    pub operands: Vec<ValueId>,
    /// The register of each operand.
    pub inputs: Vec<(SmolStr, Span)>,
    /// For each operand, how it is extended if its register is wider.
    pub is_signed: Vec<bool>,
    /// The register of each [`Op::AsmOutput`], by its `imm`.
    pub outputs: Vec<(SmolStr, Span)>,
    pub clobbers: Vec<(SmolStr, Span)>,
}

/// Stack memory for one aggregate.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub size: u64,
    pub align: u64,
}

impl Default for Exit {
    fn default() -> Exit {
        Exit::Return(None)
    }
}

impl Inst {
    #[inline]
    pub fn new(op: Op, ty: Type, operands: &[ValueId], span: Span) -> Inst {
        let mut args = [ValueId::default(); 3];
        args[..operands.len()].copy_from_slice(operands);
        Inst { op, ty, is_volatile: false, args, imm: 0, span, variable: None }
    }

    /// Whether it must run even if nothing uses its value, and so keeps its place among others that must.
    #[inline]
    pub fn has_effect(&self) -> bool {
        self.is_volatile || matches!(self.op, Op::Store | Op::Call | Op::Asm)
    }
}

impl Edge {
    pub fn to(to: BlockId) -> Edge {
        Edge { to, args: SmallVec::new() }
    }
}

impl Exit {
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        match self {
            Exit::Jump(edge) => std::slice::from_ref(edge),
            Exit::Branch { edges, .. } => edges,
            Exit::Return(_) => &[],
        }
    }

    #[inline]
    pub fn edges_mut(&mut self) -> &mut [Edge] {
        match self {
            Exit::Jump(edge) => std::slice::from_mut(edge),
            Exit::Branch { edges, .. } => edges,
            Exit::Return(_) => &mut [],
        }
    }

    /// The test or the result, and every edge's arguments.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = ValueId> {
        let own = match self {
            Exit::Branch { test, .. } => Some(*test),
            Exit::Return(result) => *result,
            Exit::Jump(_) => None,
        };
        own.into_iter().chain(self.edges().iter().flat_map(|edge| edge.args.iter().copied()))
    }

    #[inline]
    pub fn map_operands(&mut self, mut replace: impl FnMut(ValueId) -> ValueId) {
        if let Exit::Branch { test: own, .. } | Exit::Return(Some(own)) = self {
            *own = replace(*own);
        }
        self.edges_mut().iter_mut().flat_map(|edge| &mut edge.args).for_each(|arg| *arg = replace(*arg));
    }
}

impl Proc {
    /// A proc with an empty entry block, which has no parameters yet.
    pub fn new(symbol: SymbolId, shape: Arc<CallShape>, span: Span) -> Proc {
        let (insts, calls, asms, slots, variables, constants) = Default::default();
        Proc { symbol, span, shape, insts, blocks: vec![Block::default()], calls, asms, slots, variables, constants }
    }

    /// Makes an instruction that no block lists yet.
    #[inline]
    pub fn add(&mut self, inst: Inst) -> ValueId {
        self.insts.push(inst);
        ValueId(self.insts.len() as u32 - 1)
    }

    pub fn add_block(&mut self) -> BlockId {
        self.blocks.push(Block::default());
        BlockId(self.blocks.len() as u32 - 1)
    }

    /// The one instruction for a constant op, so that equal constants are equal values.
    #[inline]
    pub fn constant(&mut self, op: Op, ty: Type, imm: i64) -> ValueId {
        *self.constants.entry((op, ty, imm)).or_insert_with(|| {
            self.insts.push(Inst { imm, ..Inst::new(op, ty, &[], Span::default()) });
            ValueId(self.insts.len() as u32 - 1)
        })
    }

    /// Renumbers the symbols, for a module that is appended to one with `shift` of its own.
    pub fn shift_symbols(&mut self, shift: u32) {
        let shifted = |op, imm| if op == Op::Symbol { imm + i64::from(shift) } else { imm };
        self.symbol.0 += shift;
        self.asms.iter_mut().flat_map(|asm| &mut asm.symbols).for_each(|(_, symbol)| symbol.0 += shift);
        self.insts.iter_mut().for_each(|inst| inst.imm = shifted(inst.op, inst.imm));
        self.constants =
            self.constants.drain().map(|((op, ty, imm), value)| ((op, ty, shifted(op, imm)), value)).collect();
    }

    /// An integer, wrapped to its width, or a float from its bit pattern.
    #[inline]
    pub fn number(&mut self, ty: Type, bits: i64) -> ValueId {
        match ty.is_float() {
            true => self.constant(Op::FConst, ty, ty.unsigned(bits) as i64),
            false => self.constant(Op::Const, ty, ty.wrap(bits)),
        }
    }

    #[inline]
    pub fn as_integer(&self, value: ValueId) -> Option<i64> {
        (self[value].op == Op::Const).then(|| self[value].imm)
    }

    #[inline]
    pub fn operands(&self, value: ValueId) -> &[ValueId] {
        let inst = &self[value];
        match inst.op {
            Op::Call => &self.calls[inst.imm as usize].operands,
            Op::Asm => &self.asms[inst.imm as usize].operands,
            op => &inst.args[..op.arity()],
        }
    }

    #[inline]
    pub fn operands_mut(&mut self, value: ValueId) -> &mut [ValueId] {
        let inst = &mut self.insts[value.index()];
        match inst.op {
            Op::Call => &mut self.calls[inst.imm as usize].operands,
            Op::Asm => &mut self.asms[inst.imm as usize].operands,
            op => &mut inst.args[..op.arity()],
        }
    }
}

impl Index<ValueId> for Proc {
    type Output = Inst;

    #[inline]
    fn index(&self, value: ValueId) -> &Inst {
        &self.insts[value.index()]
    }
}

impl IndexMut<ValueId> for Proc {
    #[inline]
    fn index_mut(&mut self, value: ValueId) -> &mut Inst {
        &mut self.insts[value.index()]
    }
}

impl Index<BlockId> for Proc {
    type Output = Block;

    #[inline]
    fn index(&self, block: BlockId) -> &Block {
        &self.blocks[block.index()]
    }
}

impl IndexMut<BlockId> for Proc {
    #[inline]
    fn index_mut(&mut self, block: BlockId) -> &mut Block {
        &mut self.blocks[block.index()]
    }
}
