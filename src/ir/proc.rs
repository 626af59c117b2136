//! A proc in SSA form. Blocks take parameters where other forms have phis.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::{
    Access, AsmId, Bits, BlockId, CallId, CallShape, Inst, Op, Payload, Region, SlotId, SymbolId, Type, ValueId,
    VariableId,
};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Proc {
    pub symbol: SymbolId,
    pub span: Span,
    pub shape: Arc<CallShape>,
    /// Every instruction ever made. One counts only if it is a constant, or a block lists it.
    pub insts: PrimaryMap<ValueId, Inst>,
    /// In the order in which they are written out. Unreachable ones may remain, and are ignored.
    pub blocks: PrimaryMap<BlockId, Block>,
    pub calls: PrimaryMap<CallId, Call>,
    pub asms: PrimaryMap<AsmId, Asm>,
    pub slots: PrimaryMap<SlotId, Slot>,
    /// The names of the source's variables, for messages.
    pub variables: PrimaryMap<VariableId, SmolStr>,
    constants: FxHashMap<(Type, Payload), ValueId>,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub params: Vec<ValueId>,
    pub insts: Vec<ValueId>,
    pub exit: Exit,
    pub exit_span: Span,
    /// The source's own label for it.
    pub label: Option<SmolStr>,
    /// About how often it runs for each call of the proc, or 0 if that has not been estimated.
    pub frequency: f32,
}

#[derive(Clone, Debug)]
pub enum Exit {
    Jump(Edge),
    /// Takes the first edge if the word `test` is not zero, else the second.
    Branch {
        test: ValueId,
        edges: [Edge; 2],
    },
    Switch(Box<Switch>),
    Return(Option<ValueId>),
    /// What legalising makes of a return that takes several registers.
    ReturnPieces(Vec<ValueId>),
    /// Control is not meant to get here. If it does, the program stops.
    Trap,
}

/// Takes the edge of the case that equals `value`, which is an integer of any width, or else the first edge.
///
/// In a legal proc it is a jump table: the value is a word, and the cases are 0, 1, 2… up to the most that it can be.
#[derive(Clone, Debug)]
pub struct Switch {
    pub value: ValueId,
    /// Each a number, as a constant keeps it, with an index into `edges`. The numbers rise.
    pub cases: Vec<(i64, u32)>,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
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
    /// It must be a jump, so the proc must do nothing after it but return its result.
    pub is_tail: bool,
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
    /// The register of each [`Op::AsmOutput`], in order.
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

impl Edge {
    pub fn to(to: BlockId) -> Edge {
        Edge { to, args: SmallVec::new() }
    }
}

impl Call {
    pub fn new(operands: Vec<ValueId>, shape: Arc<CallShape>) -> Call {
        Call { operands, shape, is_tail: false }
    }
}

impl Switch {
    /// The index of the edge that it takes if its value is this constant.
    pub fn edge_for(&self, number: i64) -> usize {
        self.cases.binary_search_by_key(&number, |case| case.0).map_or(0, |found| self.cases[found].1 as usize)
    }
}

impl Exit {
    pub fn jump(to: BlockId, args: &[ValueId]) -> Exit {
        Exit::Jump(Edge { to, args: args.into() })
    }

    /// A many-way exit, in which equal edges are one. Of two cases with one number, the first counts.
    pub fn switch(value: ValueId, cases: impl IntoIterator<Item = (i64, Edge)>, default: Edge) -> Exit {
        let mut cases = Vec::from_iter(cases);
        cases.sort_by_key(|case| case.0);
        cases.dedup_by_key(|case| case.0);
        cases.retain(|case| case.1 != default);
        if cases.is_empty() {
            return Exit::Jump(default);
        }
        let (mut edges, mut indices) = (vec![default], FxHashMap::default());
        let numbered = |(number, edge)| {
            let index = indices.entry(edge).or_insert_with_key(|edge: &Edge| {
                edges.push(edge.clone());
                edges.len() as u32 - 1
            });
            (number, *index)
        };
        let cases = cases.into_iter().map(numbered).collect();
        Exit::Switch(Box::new(Switch { value, cases, edges }))
    }

    #[inline]
    pub fn edges(&self) -> &[Edge] {
        match self {
            Exit::Jump(edge) => std::slice::from_ref(edge),
            Exit::Branch { edges, .. } => edges,
            Exit::Switch(switch) => &switch.edges,
            Exit::Return(_) | Exit::ReturnPieces(_) | Exit::Trap => &[],
        }
    }

    #[inline]
    pub fn edges_mut(&mut self) -> &mut [Edge] {
        match self {
            Exit::Jump(edge) => std::slice::from_mut(edge),
            Exit::Branch { edges, .. } => edges,
            Exit::Switch(switch) => &mut switch.edges,
            Exit::Return(_) | Exit::ReturnPieces(_) | Exit::Trap => &mut [],
        }
    }

    /// What it tests or returns.
    #[inline]
    pub fn own_operands(&self) -> &[ValueId] {
        match self {
            Exit::Branch { test, .. } => std::slice::from_ref(test),
            Exit::Switch(switch) => std::slice::from_ref(&switch.value),
            Exit::Return(result) => result.as_slice(),
            Exit::ReturnPieces(pieces) => pieces,
            Exit::Jump(_) | Exit::Trap => &[],
        }
    }

    /// Its own operands, then every edge's arguments.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = ValueId> {
        self.own_operands().iter().chain(self.edges().iter().flat_map(|edge| &edge.args)).copied()
    }

    #[inline]
    pub fn map_operands(&mut self, mut replace: impl FnMut(ValueId) -> ValueId) {
        match self {
            Exit::Branch { test: own, .. } | Exit::Return(Some(own)) => *own = replace(*own),
            Exit::Switch(switch) => switch.value = replace(switch.value),
            Exit::ReturnPieces(pieces) => pieces.iter_mut().for_each(|piece| *piece = replace(*piece)),
            Exit::Jump(_) | Exit::Return(None) | Exit::Trap => {}
        }
        self.edges_mut().iter_mut().flat_map(|edge| &mut edge.args).for_each(|arg| *arg = replace(*arg));
    }
}

impl Proc {
    /// A proc with an empty entry block, which has no parameters yet.
    pub fn new(symbol: SymbolId, shape: Arc<CallShape>, span: Span) -> Proc {
        let (insts, calls, asms, slots, variables, constants) = Default::default();
        let blocks = [Block::default()].into_iter().collect();
        Proc { symbol, span, shape, insts, blocks, calls, asms, slots, variables, constants }
    }

    /// Makes an instruction that no block lists yet.
    #[inline]
    pub fn add(&mut self, inst: Inst) -> ValueId {
        self.insts.push(inst)
    }

    pub fn add_block(&mut self) -> BlockId {
        self.blocks.push(Block::default())
    }

    /// Makes a call that no block lists yet. With no result, its type is its address's.
    pub fn add_call(&mut self, call: Call, span: Span) -> ValueId {
        let ty = call.shape.result.as_ref().map_or(self[call.operands[0]].ty, |result| result.ty);
        let call = self.calls.push(call);
        self.add(Inst::new(Op::Call, ty, &[], span).with(Payload::Call(call)))
    }

    /// The one instruction for a constant, so that equal constants are equal values.
    #[inline]
    pub fn constant(&mut self, ty: Type, payload: Payload) -> ValueId {
        *self.constants.entry((ty, payload)).or_insert_with(|| {
            let op = match payload {
                Payload::Symbol(_) => Op::Symbol,
                Payload::Slot(_) => Op::Slot,
                _ if ty.is_float() => Op::FConst,
                _ => Op::Const,
            };
            self.insts.push(Inst::new(op, ty, &[], Span::default()).with(payload))
        })
    }

    /// An integer, wrapped to its width, or a float from its bit pattern.
    #[inline]
    pub fn number(&mut self, ty: Type, bits: i64) -> ValueId {
        self.constant(ty, Payload::Number(Bits(ty.kept(bits))))
    }

    pub fn map_symbols(&mut self, renumbered: impl Fn(SymbolId) -> SymbolId) {
        let mapped = |mut payload| {
            if let Payload::Symbol(symbol) | Payload::Access(Access { region: Region::Symbol(symbol), .. }) =
                &mut payload
            {
                *symbol = renumbered(*symbol);
            }
            payload
        };
        self.symbol = renumbered(self.symbol);
        self.asms.values_mut().flat_map(|asm| &mut asm.symbols).for_each(|(_, symbol)| *symbol = renumbered(*symbol));
        self.insts.values_mut().for_each(|inst| inst.payload = mapped(inst.payload));
        self.constants = self.constants.drain().map(|((ty, payload), value)| ((ty, mapped(payload)), value)).collect();
    }

    #[inline]
    pub fn as_integer(&self, value: ValueId) -> Option<i64> {
        self[value].number().filter(|_| self[value].op == Op::Const)
    }

    /// The table entry of a call.
    #[inline]
    pub fn call(&self, value: ValueId) -> Option<&Call> {
        self[value].call().map(|call| &self.calls[call])
    }

    #[inline]
    pub fn operands(&self, value: ValueId) -> &[ValueId] {
        let inst = &self[value];
        match inst.payload {
            Payload::Call(call) => &self.calls[call].operands,
            Payload::Asm(asm) => &self.asms[asm].operands,
            _ => &inst.args[..inst.op.arity()],
        }
    }

    #[inline]
    pub fn operands_mut(&mut self, value: ValueId) -> &mut [ValueId] {
        let inst = &mut self.insts[value];
        match inst.payload {
            Payload::Call(call) => &mut self.calls[call].operands,
            Payload::Asm(asm) => &mut self.asms[asm].operands,
            _ => &mut inst.args[..inst.op.arity()],
        }
    }

    /// A side table, in which every value starts with this entry.
    pub fn by_value<T: Clone>(&self, entry: T) -> SecondaryMap<ValueId, T> {
        side_table(self.insts.len(), entry)
    }

    pub fn by_block<T: Clone>(&self, entry: T) -> SecondaryMap<BlockId, T> {
        side_table(self.blocks.len(), entry)
    }
}

/// It has room for `count` keys at once, and grows for any later one.
pub fn side_table<K: EntityRef, T: Clone>(count: usize, entry: T) -> SecondaryMap<K, T> {
    let mut table = SecondaryMap::with_default(entry);
    table.resize(count);
    table
}

impl Index<ValueId> for Proc {
    type Output = Inst;

    #[inline]
    fn index(&self, value: ValueId) -> &Inst {
        &self.insts[value]
    }
}

impl IndexMut<ValueId> for Proc {
    #[inline]
    fn index_mut(&mut self, value: ValueId) -> &mut Inst {
        &mut self.insts[value]
    }
}

impl Index<BlockId> for Proc {
    type Output = Block;

    #[inline]
    fn index(&self, block: BlockId) -> &Block {
        &self.blocks[block]
    }
}

impl IndexMut<BlockId> for Proc {
    #[inline]
    fn index_mut(&mut self, block: BlockId) -> &mut Block {
        &mut self.blocks[block]
    }
}
