//! Small changes to a proc that several passes make.

use crate::ir::{BlockId, Cfg, Dominators, Edge, Exit, Inst, Op, Proc, SymbolId, Type, ValueId};

/// A proc's control flow. It holds until an edge changes.
pub struct Flow {
    pub cfg: Cfg,
    pub dominators: Dominators,
}

impl Flow {
    pub fn new(proc: &Proc) -> Flow {
        let cfg = Cfg::new(proc);
        Flow { dominators: Dominators::new(&cfg), cfg }
    }
}

/// Whether an edge that closes a cycle leads to the block.
pub fn starts_cycle(cfg: &Cfg, block: BlockId) -> bool {
    cfg.predecessors(block).last().is_some_and(|last| cfg.rank(*last) >= cfg.rank(block))
}

/// The block's predecessors, each once.
pub fn sources(cfg: &Cfg, block: BlockId) -> impl Iterator<Item = BlockId> {
    cfg.predecessors(block).chunk_by(|a, b| a == b).map(|run| run[0])
}

/// The edges that lead to the block, each with the block that it leaves.
pub fn incoming<'a>(proc: &'a Proc, cfg: &'a Cfg, block: BlockId) -> impl Iterator<Item = (BlockId, &'a Edge)> {
    sources(cfg, block).flat_map(move |from| {
        proc[from].exit.edges().iter().filter(move |edge| edge.to == block).map(move |edge| (from, edge))
    })
}

pub fn edges_between(proc: &mut Proc, from: BlockId, to: BlockId) -> impl Iterator<Item = &mut Edge> {
    proc[from].exit.edges_mut().iter_mut().filter(move |edge| edge.to == to)
}

pub fn jump(to: BlockId, args: &[ValueId]) -> Exit {
    Exit::Jump(Edge { to, args: args.into() })
}

/// Makes an instruction with the type, statement and variable of `model`. No block lists it yet.
pub fn derive(proc: &mut Proc, model: ValueId, op: Op, operands: &[ValueId]) -> ValueId {
    let Inst { ty, span, variable, .. } = proc[model];
    proc.add(Inst { variable, ..Inst::new(op, ty, operands, span) })
}

/// Like [`derive`], at the end of a block.
pub fn append(proc: &mut Proc, block: BlockId, model: ValueId, op: Op, operands: &[ValueId]) -> ValueId {
    let value = derive(proc, model, op, operands);
    proc[block].insts.push(value);
    value
}

/// Gives the block one more parameter, like `model`. The caller adds the arguments.
pub fn add_param(proc: &mut Proc, block: BlockId, model: ValueId) -> ValueId {
    let param = derive(proc, model, Op::Param, &[]);
    proc[block].params.push(param);
    param
}

/// Appends an instruction that serves the block's exit.
pub fn append_for_exit(proc: &mut Proc, block: BlockId, op: Op, ty: Type, operands: &[ValueId]) -> ValueId {
    let value = proc.add(Inst::new(op, ty, operands, proc[block].exit_span));
    proc[block].insts.push(value);
    value
}

/// A new block that belongs to the same statement as the exit of `model`.
pub fn add_block(proc: &mut Proc, model: BlockId, exit: Exit) -> BlockId {
    let block = proc.add_block();
    (proc[block].exit, proc[block].exit_span) = (exit, proc[model].exit_span);
    block
}

/// Changes every operand in the block.
pub fn map_operands(proc: &mut Proc, block: BlockId, mut replace: impl FnMut(ValueId) -> ValueId) {
    for index in 0..proc[block].insts.len() {
        let value = proc[block].insts[index];
        proc.operands_mut(value).iter_mut().for_each(|operand| *operand = replace(*operand));
    }
    proc[block].exit.map_operands(replace);
}

/// Every operand in the block.
pub fn operands(proc: &Proc, block: BlockId) -> impl Iterator<Item = ValueId> {
    proc[block].insts.iter().flat_map(|value| proc.operands(*value)).copied().chain(proc[block].exit.operands())
}

/// The symbol that an instruction calls by name.
#[inline]
pub fn callee(proc: &Proc, value: ValueId) -> Option<SymbolId> {
    let address = &proc[*(proc[value].op == Op::Call).then(|| &proc.operands(value)[0])?];
    (address.op == Op::Symbol).then_some(SymbolId(address.imm as u32))
}

/// The other operand and the constant, if the value is `op` with a constant on its right.
#[inline]
pub fn with_constant(proc: &Proc, value: ValueId, op: Op) -> Option<(ValueId, i64)> {
    let inst = &proc[value];
    if inst.op == op { Some((inst.args[0], proc.as_integer(inst.args[1])?)) } else { None }
}

/// Instructions and exits in the proc. After `tidy`, none of them is dead.
pub fn size(proc: &Proc) -> usize {
    proc.blocks.iter().map(|block| block.insts.len() + usize::from(!block.exit.edges().is_empty())).sum()
}

/// Turns an instruction into a copy of `source`, which `simplify` must then remove.
pub fn make_copy(proc: &mut Proc, value: ValueId, source: ValueId) {
    let inst = &mut proc[value];
    (inst.op, inst.args, inst.imm) = (Op::Select, [source; 3], 0);
}

/// A branch that compares a value with a constant.
pub struct ConstantTest {
    pub op: Op,
    pub value: ValueId,
    pub constant: i64,
}

impl ConstantTest {
    /// The compare that holds when the block takes its first edge.
    pub fn ending(proc: &Proc, block: BlockId) -> Option<ConstantTest> {
        let Exit::Branch { test, .. } = proc[block].exit else { return None };
        let op = proc[test].op;
        match op.is_compare() {
            true => with_constant(proc, test, op).map(|(value, constant)| ConstantTest { op, value, constant }),
            false => Some(ConstantTest { op: Op::Ne, value: test, constant: 0 }),
        }
    }

    /// The test that follows on an edge, in a block that does nothing else and has no other way in.
    pub fn following(proc: &Proc, cfg: &Cfg, edge: &Edge) -> Option<ConstantTest> {
        let is_bare =
            matches!(proc[edge.to].insts[..], [] | [_] if proc[edge.to].insts.iter().all(|x| proc[*x].op.is_compare()));
        ConstantTest::ending(proc, edge.to)
            .filter(|_| is_bare && edge.args.is_empty() && cfg.predecessors(edge.to).len() == 1)
    }
}

/// What a value that the edge's target uses is, on this side of the edge.
pub fn passed_as(proc: &Proc, edge: &Edge, value: ValueId) -> ValueId {
    proc[edge.to].params.iter().position(|param| *param == value).map_or(value, |position| edge.args[position])
}
