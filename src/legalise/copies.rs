//! Turns each copy of a block of memory into loads and stores, with a loop if it is long.

use crate::ir::{BlockId, Edge, Exit, Inst, Op, Proc, Target, Type, ValueId};
use crate::source::Span;

struct Copier<'a> {
    proc: &'a mut Proc,
    target: &'a Target,
    /// New instructions go at its end.
    block: BlockId,
    span: Span,
}

/// Returns whether there were any.
pub fn run(proc: &mut Proc, target: &Target) -> bool {
    let mut has_changed = false;
    proc.expand_blocks(|proc, block| {
        let Some(first) = proc[block].insts.iter().position(|value| proc[*value].op == Op::CopyMemory) else { return };
        let mut copier = Copier { span: proc.span, proc, target, block };
        for value in copier.proc[block].insts.split_off(first) {
            match copier.proc[value] {
                Inst { op: Op::CopyMemory, ty, args: [to, from, size], span, .. } => {
                    copier.span = span;
                    let size = target.word.unsigned(copier.proc.as_integer(size).unwrap_or(0));
                    copier.copy([to, from], size, ty.min(target.word));
                }
                _ => copier.proc[copier.block].insts.push(value),
            }
        }
        has_changed = true;
    });
    has_changed
}

impl Copier<'_> {
    fn copy(&mut self, mut addresses: [ValueId; 2], mut size: u64, unit: Type) {
        let (most_straight, units_a_turn) = if self.target.prefers_size { (3, 1) } else { (12, 4) };
        if size > most_straight * u64::from(unit.bytes()) {
            let turn = units_a_turn * u64::from(unit.bytes());
            addresses = self.repeat(addresses, size - size % turn, turn, unit);
            size %= turn;
        }
        self.straight(addresses, size, unit);
    }

    fn straight(&mut self, [to, from]: [ValueId; 2], size: u64, unit: Type) {
        let mut done = 0;
        for ty in self.target.types().rev().filter(|ty| *ty <= unit) {
            while done + u64::from(ty.bytes()) <= size {
                let from = self.offset(from, done);
                let (value, to) = (self.make(Op::Load, ty, &[from]), self.offset(to, done));
                self.make(Op::Store, ty, &[to, value]);
                done += u64::from(ty.bytes());
            }
        }
    }

    /// Copies a whole number of turns, and gives the addresses after them.
    fn repeat(&mut self, starts: [ValueId; 2], size: u64, turn: u64, unit: Type) -> [ValueId; 2] {
        let (word, before, end) = (self.target.word, self.block, self.offset(starts[1], size));
        let (body, exit) = (self.proc.add_block_like(before, Exit::Trap), std::mem::take(&mut self.proc[before].exit));
        let after = self.proc.add_block_like(before, exit);
        (self.proc[before].exit, self.block) = (Exit::jump(body, &starts), body);
        let addresses = starts.map(|_| self.proc.add(Inst::new(Op::Param, word, &[], self.span)));
        self.proc[body].params = addresses.into();
        self.straight(addresses, turn, unit);
        let next = addresses.map(|address| self.offset(address, turn));
        let test = self.make(Op::Ne, word, &[next[1], end]);
        self.proc[body].exit =
            Exit::Branch { test, edges: [Edge { to: body, args: next[..].into() }, Edge::to(after)] };
        (self.proc[before].exit_span, self.proc[body].exit_span, self.block) = (self.span, self.span, after);
        next
    }

    fn offset(&mut self, address: ValueId, bytes: u64) -> ValueId {
        self.proc.offset(address, bytes, self.span).map_or(address, |sum| self.keep(sum))
    }

    fn make(&mut self, op: Op, ty: Type, operands: &[ValueId]) -> ValueId {
        let value = self.proc.add(Inst::new(op, ty, operands, self.span));
        self.keep(value)
    }

    fn keep(&mut self, value: ValueId) -> ValueId {
        self.proc[self.block].insts.push(value);
        value
    }
}
