//! Walks and small changes of a proc that several stages make.

use super::{BlockId, Cfg, Edge, Exit, Inst, Op, Payload, Proc, SymbolId, Type, ValueId, fold};
use crate::source::Span;

impl Proc {
    /// The edges that lead to the block, each with the block that it leaves.
    pub fn incoming<'a>(&'a self, cfg: &'a Cfg, block: BlockId) -> impl Iterator<Item = (BlockId, &'a Edge)> {
        cfg.sources(block).flat_map(move |from| {
            self[from].exit.edges().iter().filter(move |edge| edge.to == block).map(move |edge| (from, edge))
        })
    }

    pub fn edges_between(&mut self, from: BlockId, to: BlockId) -> impl Iterator<Item = &mut Edge> {
        self[from].exit.edges_mut().iter_mut().filter(move |edge| edge.to == to)
    }

    /// What a value that the edge's target uses is, on this side of the edge.
    pub fn passed_as(&self, edge: &Edge, value: ValueId) -> ValueId {
        self[edge.to].params.iter().position(|param| *param == value).map_or(value, |position| edge.args[position])
    }

    /// Every operand in the block.
    pub fn uses_in(&self, block: BlockId) -> impl Iterator<Item = ValueId> {
        self[block].insts.iter().flat_map(|value| self.operands(*value)).copied().chain(self[block].exit.operands())
    }

    /// Changes every operand in the block.
    pub fn map_operands(&mut self, block: BlockId, mut replace: impl FnMut(ValueId) -> ValueId) {
        for index in 0..self[block].insts.len() {
            let value = self[block].insts[index];
            self.operands_mut(value).iter_mut().for_each(|operand| *operand = replace(*operand));
        }
        self[block].exit.map_operands(replace);
    }

    /// The symbol that an instruction calls by name.
    #[inline]
    pub fn callee(&self, value: ValueId) -> Option<SymbolId> {
        self[self.call(value)?.operands[0]].symbol()
    }

    /// The other operand and the constant, if the value is `op` with a constant on its right.
    #[inline]
    pub fn with_constant(&self, value: ValueId, op: Op) -> Option<(ValueId, i64)> {
        let inst = &self[value];
        if inst.op == op { Some((inst.args[0], self.as_integer(inst.args[1])?)) } else { None }
    }

    /// The constant that an arithmetic instruction gives, if its operands are numbers.
    #[inline]
    pub fn folded(&mut self, inst: &Inst) -> Option<ValueId> {
        let operands = &inst.args[..inst.op.arity()];
        let (last, first) = (self[*operands.last()?].number()?, self[operands[0]].number()?);
        Some(self.number(inst.ty, fold::evaluate(inst.op, inst.ty, self[operands[0]].ty, first, last)?))
    }

    /// Makes an instruction with the type, statement and variable of `model`. No block lists it yet.
    pub fn derive(&mut self, model: ValueId, op: Op, operands: &[ValueId]) -> ValueId {
        let Inst { ty, span, variable, .. } = self[model];
        self.add(Inst { variable, ..Inst::new(op, ty, operands, span) })
    }

    /// Like [`Proc::derive`], at the end of a block.
    pub fn append(&mut self, block: BlockId, model: ValueId, op: Op, operands: &[ValueId]) -> ValueId {
        let value = self.derive(model, op, operands);
        self[block].insts.push(value);
        value
    }

    /// Appends an instruction that serves the block's exit.
    pub fn append_for_exit(&mut self, block: BlockId, op: Op, ty: Type, operands: &[ValueId]) -> ValueId {
        let value = self.add(Inst::new(op, ty, operands, self[block].exit_span));
        self[block].insts.push(value);
        value
    }

    /// Makes the sum of an address and some bytes, unless there are none. No block lists it yet.
    pub fn offset(&mut self, address: ValueId, bytes: u64, span: Span) -> Option<ValueId> {
        let word = self[address].ty;
        let bytes = (bytes != 0).then(|| self.number(word, bytes as i64))?;
        Some(self.add(Inst::new(Op::Add, word, &[address, bytes], span)))
    }

    /// Turns an instruction into a copy of `source`.
    pub fn make_copy(&mut self, value: ValueId, source: ValueId) {
        let inst = &mut self[value];
        (inst.op, inst.args, inst.payload) = (Op::Copy, [source; 3], Payload::None);
    }

    /// Gives the block one more parameter, like `model`. The caller adds the arguments.
    pub fn add_param(&mut self, block: BlockId, model: ValueId) -> ValueId {
        let param = self.derive(model, Op::Param, &[]);
        self[block].params.push(param);
        param
    }

    /// Drops the block's other parameters, and the arguments for them.
    pub fn retain_params(&mut self, cfg: &Cfg, block: BlockId, keeps: impl Fn(ValueId) -> bool) {
        if self[block].params.iter().all(|param| keeps(*param)) {
            return;
        }
        let mut params = std::mem::take(&mut self[block].params);
        for from in cfg.sources(block) {
            for edge in self.edges_between(from, block) {
                let mut params = params.iter();
                edge.args.retain(|_| params.next().is_some_and(|param| keeps(*param)));
            }
        }
        params.retain(|param| keeps(*param));
        self[block].params = params;
    }

    /// A new block that belongs to the same statement as the exit of `model`.
    pub fn add_block_like(&mut self, model: BlockId, exit: Exit) -> BlockId {
        let block = self.add_block();
        (self[block].exit, self[block].exit_span) = (exit, self[model].exit_span);
        self[block].frequency = self[model].frequency;
        block
    }

    /// Shows `expand` each block, and puts the blocks that it adds directly after that one.
    pub fn expand_blocks(&mut self, mut expand: impl FnMut(&mut Proc, BlockId)) {
        let (count, mut order) = (self.blocks.len(), Vec::with_capacity(self.blocks.len()));
        for block in self.block_ids() {
            let first = self.blocks.len();
            expand(self, block);
            order.push(block);
            order.extend((first..self.blocks.len()).map(|added| BlockId(added as u32)));
        }
        if order.len() > count {
            self.reorder(&order);
        }
    }

    /// Numbers these blocks anew, and drops the others, to which none of these may lead.
    pub fn reorder(&mut self, order: &[BlockId]) {
        let mut numbers = self.by_block(BlockId::ENTRY);
        (0..).zip(order).for_each(|(number, block)| numbers[*block] = BlockId(number));
        self.blocks = order.iter().map(|block| std::mem::take(&mut self[*block])).collect();
        for edge in self.blocks.values_mut().flat_map(|block| block.exit.edges_mut()) {
            edge.to = numbers[edge.to];
        }
    }

    /// Whether any block lists an instruction with this op.
    pub fn has_op(&self, op: Op) -> bool {
        self.blocks.values().flat_map(|block| &block.insts).any(|value| self[*value].op == op)
    }

    /// Empties the blocks that nothing leads to.
    pub fn clear_unreachable(&mut self, cfg: &Cfg) {
        for block in self.block_ids().filter(|block| !cfg.is_reachable(*block)) {
            self[block] = Default::default();
        }
    }

    /// The reachable blocks in the proc's own order, except that none comes before all of its predecessors.
    /// The allocator's heuristics and its checker both count on that.
    pub fn writing_order(&self) -> Vec<BlockId> {
        let (mut order, mut is_reached, mut ready) = (Vec::new(), self.by_block(false), Vec::new());
        is_reached[BlockId::ENTRY] = true;
        for next in self.block_ids() {
            ready.extend(is_reached[next].then_some(next));
            while let Some(block) = ready.pop() {
                order.push(block);
                let targets = self[block].exit.edges().iter().map(|edge| edge.to);
                ready.extend(targets.filter(|to| !std::mem::replace(&mut is_reached[*to], true) && *to < next));
            }
        }
        order
    }

    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        self.blocks.keys()
    }
}
