//! One sweep that folds constants, applies algebra, numbers values, reuses loads and decides branches.
//!
//! Needs any valid proc. Leaves constants on the right of commutative ops and addresses as `base + constant`, and
//! leaves dead instructions and blocks for `tidy`. Each instruction is seen after those that dominate it, so its
//! operands are as simple as they will get, and a rule need only look at them.

mod access;
mod algebra;
mod bits;
mod branch;
mod compare;
mod divide;

use std::collections::hash_map::Entry;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;

pub use self::compare::Orders;
use super::survey::Context;
use crate::ir::{Block, BlockId, Flow, Inst, Op, Proc, Type, ValueId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Divisions stay whole, so that rules and measures of size can see them.
    Early,
    Late,
}

#[derive(Clone, Copy)]
struct Known {
    replacement: ValueId,
    home: BlockId,
    /// The bits that may be set.
    bits: u64,
}

struct Simplifier<'a> {
    proc: &'a mut Proc,
    context: &'a Context<'a>,
    flow: &'a Flow,
    stage: Stage,
    block: BlockId,
    /// The rank of the latest block that starts a cycle.
    last_cycle: u32,
    /// The instruction being simplified, whose statement and variable new ones take.
    current: ValueId,
    /// The block's new instructions.
    written: Vec<ValueId>,
    /// Constants made during the sweep may lie past its end.
    known: PrimaryMap<ValueId, Known>,
    numbers: FxHashMap<u128, ValueId>,
    /// The block has been swept, and may run.
    is_live: SecondaryMap<BlockId, bool>,
    memory: access::Memory,
    outcomes: branch::Outcomes,
    has_division: bool,
}

/// Returns whether a division by a constant awaits the late stage.
pub fn run(proc: &mut Proc, context: &Context, stage: Stage) -> bool {
    let flow = &Flow::new(proc);
    let mut simplifier = Simplifier {
        context,
        flow,
        stage,
        block: BlockId::ENTRY,
        last_cycle: 0,
        current: ValueId::default(),
        written: Vec::new(),
        known: PrimaryMap::with_capacity(proc.insts.len() * 5 / 4),
        numbers: FxHashMap::with_capacity_and_hasher(proc.insts.len() / 2, Default::default()),
        is_live: proc.by_block(false),
        memory: access::Memory::new(proc),
        outcomes: Default::default(),
        has_division: false,
        proc,
    };
    simplifier.track_new_values();
    for &block in &flow.cfg.order {
        simplifier.sweep(block);
    }
    simplifier.has_division
}

impl Simplifier<'_> {
    fn sweep(&mut self, block: BlockId) {
        self.block = block;
        if !self.enter() {
            self.proc[block] = Block::default();
            return;
        }
        self.recall_memory();
        let mut insts = std::mem::take(&mut self.proc[block].insts);
        for &value in &insts {
            self.current = value;
            for operand in self.proc.operands_mut(value) {
                *operand = self.known[*operand].replacement;
            }
            match self.visit(value) {
                Some(replacement) => self.replace(value, replacement),
                None => self.write(value),
            }
        }
        self.remember_memory();
        self.leave();
        insts.clear();
        insts.append(&mut self.written);
        self.proc[block].insts = insts;
        self.is_live[block] = true;
    }

    /// Gives a value that can stand for the instruction, which then goes.
    fn visit(&mut self, value: ValueId) -> Option<ValueId> {
        let inst = &self.proc[value];
        match inst.op {
            Op::Load | Op::Store => self.access(value),
            op if op.is_opaque() => {
                self.memory.forget();
                self.earlier_call(value)
            }
            Op::AsmOutput => None,
            op => {
                let (ty, (op, args)) = (inst.ty, self.ordered(op, inst.args));
                (self.proc[value].op, self.proc[value].args) = (op, args);
                self.rewrite(op, ty, args).or_else(|| self.number(op, ty, args, value))
            }
        }
    }

    /// The same call of a pure proc, if one dominates this. Only a call with up to two arguments can be numbered.
    fn earlier_call(&mut self, call: ValueId) -> Option<ValueId> {
        self.proc.callee(call).filter(|symbol| self.context.symbols[*symbol].is_pure)?;
        let (operands, mut args) = (self.proc.operands(call), [ValueId(u32::MAX); 3]);
        args.get_mut(..operands.len())?.copy_from_slice(operands);
        self.proc.call(call).filter(|call| !call.shape.has_aggregate())?.shape.result.as_ref()?;
        self.number(Op::Call, self.proc[call].ty, args, call)
    }

    /// The simplest value that equals `op(operands)`, written to the block if it is new.
    fn make(&mut self, op: Op, ty: Type, operands: &[ValueId]) -> ValueId {
        let mut inst = Inst::new(op, ty, operands, self.proc[self.current].span);
        (inst.op, inst.args) = self.ordered(op, inst.args);
        let found = self.rewrite(inst.op, ty, inst.args);
        found.or_else(|| self.number(inst.op, ty, inst.args, ValueId(self.proc.insts.len() as u32))).unwrap_or_else(
            || {
                let value = self.proc.add(Inst { variable: self.proc[self.current].variable, ..inst });
                self.write(value);
                value
            },
        )
    }

    /// `op(a, b)` at the type of `a`.
    fn binary(&mut self, op: Op, a: ValueId, b: ValueId) -> ValueId {
        self.make(op, self.proc[a].ty, &[a, b])
    }

    /// `op(a, constant)` at the type of `a`.
    fn by(&mut self, op: Op, a: ValueId, constant: i64) -> ValueId {
        let constant = self.proc.number(self.proc[a].ty, constant);
        self.binary(op, a, constant)
    }

    #[inline]
    fn ordered(&self, op: Op, [a, b, c]: [ValueId; 3]) -> (Op, [ValueId; 3]) {
        let is_number = |value: ValueId| matches!(self.proc[value].op, Op::Const | Op::FConst);
        match is_number(a).then(|| op.mirrored()).flatten() {
            Some(mirrored) if !is_number(b) => (mirrored, [b, a, c]),
            _ => (op, [a, b, c]),
        }
    }

    /// Finds the same computation in a block that dominates this one, or else notes that `value` will hold it.
    #[inline]
    fn number(&mut self, op: Op, ty: Type, [a, b, c]: [ValueId; 3], value: ValueId) -> Option<ValueId> {
        let (op, a, b) = match (a > b).then(|| op.mirrored()).flatten() {
            Some(mirrored) => (mirrored, b, a),
            None => (op, a, b),
        };
        let key = [op as u32 | (ty as u32) << 8, a.0, b.0, c.0].iter().fold(0, |key, n| key << 32 | u128::from(*n));
        match self.numbers.entry(key) {
            Entry::Occupied(found) if self.flow.dominators.dominates(self.known[*found.get()].home, self.block) => {
                Some(*found.get())
            }
            entry => {
                entry.insert_entry(value);
                None
            }
        }
    }

    #[inline]
    fn write(&mut self, value: ValueId) {
        self.track_new_values();
        self.known[value] = Known { replacement: value, home: self.block, bits: self.derive_bits(value) };
        self.written.push(value);
    }

    #[inline]
    fn replace(&mut self, value: ValueId, replacement: ValueId) {
        self.track_new_values();
        self.known[value].replacement = replacement;
    }

    #[inline]
    fn track_new_values(&mut self) {
        while self.known.len() < self.proc.insts.len() {
            self.known.push(Known { replacement: self.known.next_key(), home: BlockId::ENTRY, bits: u64::MAX });
        }
    }

    #[inline]
    fn with_constant(&self, value: ValueId, op: Op) -> Option<(ValueId, i64)> {
        self.proc.with_constant(value, op)
    }

    /// The operands, if the value is `op`.
    #[inline]
    fn operands_if(&self, value: ValueId, op: Op) -> Option<(ValueId, ValueId)> {
        let inst = &self.proc[value];
        (inst.op == op).then_some((inst.args[0], inst.args[1]))
    }

    /// The integer at another width.
    fn resize(&mut self, value: ValueId, ty: Type, extension: Op) -> ValueId {
        match self.proc[value].ty {
            from if from == ty => value,
            from => self.make(if from < ty { extension } else { Op::Trunc }, ty, &[value]),
        }
    }
}
