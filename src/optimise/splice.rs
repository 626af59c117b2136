//! Replaces calls with copies of the code that they call.
//!
//! Needs any valid proc. Leaves copies for `simplify`.

use super::edit;
use super::memory::Region;
use crate::ir::{Block, BlockId, Call, Cfg, Exit, Inst, Op, Proc, SymbolId, ValueId};

/// Code that does what a call of its symbol does.
pub struct Body {
    pub proc: Proc,
    /// Its reachable blocks, each after those that dominate it.
    order: Vec<BlockId>,
}

impl Body {
    pub fn new(proc: Proc) -> Body {
        Body { order: Cfg::new(&proc).order, proc }
    }
}

/// Splices in a body for each call that has one, but not for the calls in those bodies. Returns whether any had.
pub fn run<'a>(proc: &mut Proc, body_of: impl Fn(SymbolId) -> Option<&'a Body>) -> bool {
    let body_for = |proc: &Proc, value: ValueId| {
        let shape = || &proc.calls[proc[value].imm as usize].shape;
        body_of(proc.callee(value)?).filter(|body| body.proc.shape == *shape())
    };
    let (mut changed, mut splicer) = (false, Splicer::default());
    for mut block in proc.block_ids() {
        let Some(first) = proc[block].insts.iter().position(|value| body_for(proc, *value).is_some()) else { continue };
        let (exit, exit_span) = (std::mem::take(&mut proc[block].exit), proc[block].exit_span);
        for value in proc[block].insts.split_off(first) {
            match body_for(proc, value) {
                Some(body) => block = splicer.splice(proc, block, value, body),
                None => proc[block].insts.push(value),
            }
        }
        (proc[block].exit, proc[block].exit_span, changed) = (exit, exit_span, true);
    }
    changed
}

/// What the body's values, blocks, slots and variables have become in the caller.
#[derive(Default)]
struct Splicer {
    values: Vec<ValueId>,
    blocks: Vec<BlockId>,
    first_slot: usize,
    first_variable: u32,
}

impl Splicer {
    /// Goes on from the end of `block`, and returns the block for what follows the call.
    fn splice(&mut self, proc: &mut Proc, block: BlockId, call: ValueId, body: &Body) -> BlockId {
        let callee = &body.proc;
        self.values.resize(callee.insts.len(), call);
        self.blocks.resize(callee.blocks.len(), block);
        (self.first_slot, self.first_variable) = (proc.slots.len(), proc.variables.len() as u32);
        proc.slots.extend(&callee.slots);
        proc.variables.extend_from_slice(&callee.variables);
        for (param, arg) in callee[BlockId::ENTRY].params.iter().zip(&proc.operands(call)[1..]) {
            self.values[param.index()] = *arg;
        }
        self.blocks[0] = block;
        for &original in &body.order[1..] {
            let params = callee[original].params.iter().map(|param| self.copy(proc, callee, *param)).collect();
            self.blocks[original.index()] = BlockId(proc.blocks.len() as u32);
            proc.blocks.push(Block { params, ..Block::default() });
        }

        let is_straight = callee[BlockId::ENTRY].exit.edges().is_empty();
        let after = if is_straight { block } else { proc.add_block() };
        if !is_straight && callee.shape.result.is_some() {
            (proc[call].op, proc[call].imm) = (Op::Param, 0);
            proc[after].params.push(call);
        }
        for &original in &body.order {
            let copy = self.blocks[original.index()];
            for &value in &callee[original].insts {
                let value = self.copy(proc, callee, value);
                proc[copy].insts.push(value);
            }
            let mut exit = callee[original].exit.clone();
            exit.map_operands(|operand| self.operand(proc, callee, operand));
            exit.edges_mut().iter_mut().for_each(|edge| edge.to = self.blocks[edge.to.index()]);
            proc[copy].exit_span = callee[original].exit_span;
            match exit {
                Exit::Return(Some(result)) if is_straight => {
                    edit::make_copy(proc, call, result);
                    proc[block].insts.push(call);
                }
                Exit::Return(None) if is_straight => {}
                Exit::Return(result) => proc[copy].exit = Exit::jump(after, result.as_slice()),
                _ => proc[copy].exit = exit,
            }
        }
        after
    }

    fn operand(&self, proc: &mut Proc, callee: &Proc, value: ValueId) -> ValueId {
        let Inst { op, ty, imm, .. } = callee[value];
        match op {
            Op::Slot => proc.constant(op, ty, imm + self.first_slot as i64),
            _ if op.is_constant() => proc.constant(op, ty, imm),
            _ => self.values[value.index()],
        }
    }

    fn copy(&mut self, proc: &mut Proc, callee: &Proc, value: ValueId) -> ValueId {
        let mut inst = callee[value];
        inst.variable = inst.variable.map(|variable| variable + self.first_variable);
        inst.args[..inst.op.arity()].iter_mut().for_each(|arg| *arg = self.operand(proc, callee, *arg));
        match inst.op {
            Op::Load | Op::Store => Region::of(&inst).after_slots(self.first_slot).mark(&mut inst),
            Op::Call => {
                let operands = callee.operands(value).iter().map(|arg| self.operand(proc, callee, *arg)).collect();
                proc.calls.push(Call { operands, shape: callee.calls[inst.imm as usize].shape.clone() });
                inst.imm = proc.calls.len() as i64 - 1;
            }
            _ => {}
        }
        self.values[value.index()] = proc.add(inst);
        self.values[value.index()]
    }
}
