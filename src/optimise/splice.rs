//! Replaces calls with copies of the code that they call.
//!
//! Needs any valid proc. Leaves copies for `simplify`.

use cranelift_entity::SecondaryMap;

use crate::ir::{
    Aggregate, Block, BlockId, Call, Cfg, Exit, Inst, Op, Payload, Proc, Region, Replacements, Slot, SlotId, Target,
    ValueId, VariableId,
};

/// Code that does what a call of its symbol does.
#[derive(Clone)]
pub struct Inlinable {
    pub proc: Proc,
    /// Its reachable blocks, each after those that dominate it.
    order: Vec<BlockId>,
}

impl Inlinable {
    pub fn new(proc: Proc) -> Inlinable {
        Inlinable { order: Cfg::new(&proc).order, proc }
    }
}

/// The proc with the copies of aggregates that a call of it would make: of each argument, and of the result.
pub fn with_own_copies(proc: &Proc, target: &Target) -> Proc {
    let (mut body, word) = (proc.clone(), target.word);
    let new_slot = |body: &mut Proc, aggregate: &Aggregate| {
        let slot = body.slots.push(Slot { size: aggregate.size.max(1), align: aggregate.align });
        body.constant(word, Payload::Slot(slot))
    };
    let copy = |body: &mut Proc, [to, from]: [ValueId; 2], aggregate: &Aggregate| {
        let size = body.number(word, aggregate.size as i64);
        body.add(Inst::new(Op::CopyMemory, target.widest_access(aggregate.align), &[to, from, size], proc.span))
    };
    let (mut replacements, mut copies) = (Replacements::default(), Vec::new());
    for (&param, argument) in proc[BlockId::ENTRY].params.iter().zip(&proc.shape.arguments) {
        if let Some(aggregate) = &argument.aggregate {
            let own = new_slot(&mut body, aggregate);
            replacements.set(param, own);
            copies.push(copy(&mut body, [own, param], aggregate));
        }
    }
    replacements.apply(&mut body, &Cfg::new(proc));
    body[BlockId::ENTRY].insts.splice(0..0, copies);
    if let Some(aggregate) = proc.shape.result.as_ref().and_then(|result| result.aggregate.as_ref()) {
        let room = new_slot(&mut body, aggregate);
        for block in proc.block_ids() {
            if let Exit::Return(Some(result)) = body[block].exit {
                let copy = copy(&mut body, [room, result], aggregate);
                body[block].insts.push(copy);
                body[block].exit = Exit::Return(Some(room));
            }
        }
    }
    body
}

/// Splices in a body for each call that has one, but not for the calls in those bodies. Returns whether any had.
pub fn run<'a>(proc: &mut Proc, body_of: impl Fn(&Proc, ValueId) -> Option<&'a Inlinable>) -> bool {
    let body_for = |proc: &Proc, value: ValueId| {
        body_of(proc, value)
            .filter(|body| proc.call(value).is_some_and(|call| !call.is_tail && call.shape == body.proc.shape))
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
    values: SecondaryMap<ValueId, ValueId>,
    blocks: SecondaryMap<BlockId, BlockId>,
    first_slot: u32,
    first_variable: u32,
}

impl Splicer {
    /// Goes on from the end of `block`, and returns the block for what follows the call.
    fn splice(&mut self, proc: &mut Proc, block: BlockId, call: ValueId, body: &Inlinable) -> BlockId {
        let callee = &body.proc;
        (self.first_slot, self.first_variable) = (proc.slots.len() as u32, proc.variables.len() as u32);
        callee.slots.values().for_each(|slot| _ = proc.slots.push(*slot));
        callee.variables.values().for_each(|name| _ = proc.variables.push(name.clone()));
        for (param, arg) in callee[BlockId::ENTRY].params.iter().zip(&proc.operands(call)[1..]) {
            self.values[*param] = *arg;
        }
        self.blocks[BlockId::ENTRY] = block;
        for &original in &body.order[1..] {
            let params = callee[original].params.iter().map(|param| self.copy(proc, callee, *param)).collect();
            self.blocks[original] = proc.blocks.push(Block { params, ..Block::default() });
        }

        let is_straight = matches!(callee[BlockId::ENTRY].exit, Exit::Return(_));
        let after = if is_straight { block } else { proc.add_block() };
        if !is_straight && callee.shape.result.is_some() {
            (proc[call].op, proc[call].payload) = (Op::Param, Payload::None);
            proc[after].params.push(call);
        }
        for &original in &body.order {
            let copy = self.blocks[original];
            for &value in &callee[original].insts {
                let value = self.copy(proc, callee, value);
                proc[copy].insts.push(value);
            }
            let mut exit = callee[original].exit.clone();
            exit.map_operands(|operand| self.operand(proc, callee, operand));
            exit.edges_mut().iter_mut().for_each(|edge| edge.to = self.blocks[edge.to]);
            proc[copy].exit_span = callee[original].exit_span;
            match exit {
                Exit::Return(Some(result)) if is_straight => {
                    proc.make_copy(call, result);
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
        let Inst { op, ty, payload, .. } = callee[value];
        match payload {
            Payload::Slot(slot) => proc.constant(ty, Payload::Slot(SlotId(self.first_slot + slot.0))),
            _ if op.is_constant() => proc.constant(ty, payload),
            _ => self.values[value],
        }
    }

    fn copy(&mut self, proc: &mut Proc, callee: &Proc, value: ValueId) -> ValueId {
        let mut inst = callee[value];
        inst.variable = inst.variable.map(|variable| VariableId(self.first_variable + variable.0)).into();
        inst.args[..inst.op.arity()].iter_mut().for_each(|arg| *arg = self.operand(proc, callee, *arg));
        if let Region::Slot(slot) = inst.region() {
            inst.set_region(Region::Slot(SlotId(self.first_slot + slot.0)));
        }
        if let Some(call) = callee.call(value) {
            let operands = call.operands.iter().map(|arg| self.operand(proc, callee, *arg)).collect();
            inst.payload = Payload::Call(proc.calls.push(Call::new(operands, call.shape.clone())));
        }
        self.values[value] = proc.add(inst);
        self.values[value]
    }
}
