//! The two ends of a block: what its live edges bring, and whether its branch is already decided.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Simplifier;
use super::compare::Orders;
use crate::ir::{BlockId, Exit, Op, Type, ValueId};

/// How many earlier branches on the same operands are remembered.
const MOST_OUTCOMES: usize = 4;
/// With steps no larger, a 64-bit counter takes decades to overflow.
const LARGEST_SAFE_STEP: i64 = 4;

/// For two operands, compares that hold in all the blocks that a block dominates.
pub type Outcomes = FxHashMap<(ValueId, ValueId), SmallVec<[(Op, BlockId); 2]>>;

impl Simplifier<'_> {
    /// Returns whether the block may run, and learns what its parameters can hold.
    ///
    /// Only the edges from swept blocks are known. One from further ahead may bring any value, unless it passes the
    /// parameter back as it was, or a small step further: such a counter never becomes negative if it starts low.
    pub fn enter(&mut self) -> bool {
        let (block, flow) = (self.block, self.flow);
        let is_ahead = |from: BlockId| flow.cfg.rank(from) >= flow.cfg.rank(block);
        let may_enter = |(from, _): (BlockId, _)| match is_ahead(from) {
            true => !flow.dominators.dominates(block, from) && self.is_live[flow.dominators.parent(block)],
            false => self.is_live[from],
        };
        if block == BlockId::ENTRY {
            return true;
        }
        if !self.proc.incoming(&flow.cfg, block).any(may_enter) {
            return false;
        }
        for index in 0..self.proc[block].params.len() {
            let param = self.proc[block].params[index];
            let (mut sole, mut differ, mut counts, mut bits) = (None, false, false, 0);
            for (from, edge) in self.proc.incoming(&flow.cfg, block) {
                let arg = edge.args[index];
                if self.is_live[from] {
                    (differ, bits) = (differ || *sole.get_or_insert(arg) != arg, bits | self.bits(arg));
                } else if is_ahead(from) && arg != param {
                    (differ, counts) = (true, true);
                    bits |= if self.is_small_step(param, arg) { 0 } else { u64::MAX };
                }
            }
            if counts {
                bits = if bits >> 62 == 0 { Type::I64.signed_max() } else { u64::MAX };
            }
            self.known[param].bits = bits;
            sole.filter(|_| !differ).into_iter().for_each(|arg| self.replace(param, arg));
        }
        true
    }

    fn is_small_step(&self, counter: ValueId, next: ValueId) -> bool {
        matches!(self.with_constant(next, Op::Add), Some((x, 0..=LARGEST_SAFE_STEP)) if x == counter)
            && self.proc[counter].ty == Type::I64
    }

    /// Simplifies the block's exit, and makes it a jump if its way is known.
    pub fn leave(&mut self) {
        let mut exit = std::mem::take(&mut self.proc[self.block].exit);
        exit.map_operands(|operand| self.known[operand].replacement);
        if let Exit::Branch { test, edges } = &mut exit {
            *test = self.plain_test(*test);
            if let Some((compare, 0)) = self.with_constant(*test, Op::Eq)
                && self.proc[compare].op.is_compare()
            {
                *test = compare;
                edges.swap(0, 1);
            }
            if let Some(holds) = self.decide(*test, [edges[0].to, edges[1].to]) {
                exit = Exit::Jump(std::mem::take(&mut edges[usize::from(!holds)]));
            }
        }
        // The index into a table is a word anyway.
        if let Exit::Switch(switch) = &mut exit
            && self.proc[switch.value].op == Op::ZExt
            && self.proc[switch.value].ty < self.context.target.word
        {
            self.current = switch.value;
            switch.value = self.make(Op::ZExt, self.context.target.word, &[switch.value]);
        }
        if let Exit::Switch(switch) = &mut exit
            && let Some(taken) = self.proc.as_integer(switch.value).map(|number| switch.edge_for(number))
        {
            exit = Exit::Jump(switch.edges.swap_remove(taken));
        }
        self.proc[self.block].exit = exit;
    }

    /// The outcome of a branch, if it is known. Otherwise notes what its targets may assume.
    fn decide(&mut self, test: ValueId, targets: [BlockId; 2]) -> Option<bool> {
        let inst = self.proc[test];
        let (op, a, b) = match inst.op {
            Op::Const => return Some(inst.number() != Some(0)),
            op if Orders::of(op).is_some() => (op, inst.args[0], inst.args[1]),
            _ => (Op::Ne, test, self.proc.number(inst.ty, 0)),
        };
        let (op, operands) = if a < b { (op, (a, b)) } else { (op.mirrored()?, (b, a)) };
        let outcomes = self.outcomes.entry(operands).or_default();
        let mut holding = outcomes.iter().filter(|(_, block)| self.flow.dominators.dominates(*block, self.block));
        if let Some(holds) = holding.find_map(|(known, _)| Orders::of(*known)?.decide(op)) {
            return Some(holds);
        }
        for (op, target) in [op, op.inverted()?].into_iter().zip(targets) {
            if self.flow.cfg.predecessors(target).len() == 1 {
                outcomes.insert(0, (op, target));
            }
        }
        outcomes.truncate(MOST_OUTCOMES);
        None
    }
}
