//! Loads whose value is at hand, and stores that change nothing or are overwritten unread.

use std::ops::Range;

use cranelift_entity::SecondaryMap;

use super::Simplifier;
use crate::ir::{BlockId, Op, Proc, ValueId};
use crate::optimise::memory::Cell;

/// Each fact may keep a register busy, and each store looks at them all.
const MOST_FACTS: usize = 8;
/// How far into an address to look for constants.
const ADDRESS_DEPTH: u32 = 4;

#[derive(Clone, Copy)]
struct Fact {
    cell: Cell,
    value: ValueId,
    /// The store in this block that put it there, while nothing can have read it.
    unread_store: Option<ValueId>,
}

/// What memory is known to hold.
pub struct Memory {
    /// At this point of the sweep, oldest first.
    facts: Vec<Fact>,
    saved: Vec<Fact>,
    /// Which of `saved` hold at each block's end.
    at_exit: SecondaryMap<BlockId, Range<usize>>,
}

impl Memory {
    pub fn new(proc: &Proc) -> Memory {
        Memory { facts: Vec::with_capacity(MOST_FACTS), saved: Vec::new(), at_exit: proc.by_block(0..0) }
    }

    pub fn forget(&mut self) {
        self.facts.clear();
    }

    fn learn(&mut self, fact: Fact) {
        if self.facts.len() == MOST_FACTS {
            self.facts.remove(0);
        }
        self.facts.push(fact);
    }
}

impl Simplifier<'_> {
    /// Starts a block with the facts that hold on every way in. Loops start with none; `hoist` and `carry` serve them.
    pub fn recall_memory(&mut self) {
        let Memory { facts, saved, at_exit } = &mut self.memory;
        facts.clear();
        if self.flow.cfg.starts_cycle(self.block) {
            self.last_cycle = self.flow.cfg.rank(self.block);
            return;
        }
        let live = self.flow.cfg.predecessors(self.block).iter().filter(|from| self.is_live[**from]);
        let mut lists = live.map(|from| &saved[at_exit[*from].clone()]);
        facts.extend(lists.next().unwrap_or_default().iter().map(|fact| Fact { unread_store: None, ..*fact }));
        for list in lists {
            facts.retain(|fact| list.iter().any(|other| other.value == fact.value && other.cell == fact.cell));
        }
    }

    pub fn remember_memory(&mut self) {
        let Memory { facts, saved, at_exit } = &mut self.memory;
        at_exit[self.block] = saved.len()..saved.len() + facts.len();
        saved.extend_from_slice(facts);
    }

    pub fn access(&mut self, access: ValueId) -> Option<ValueId> {
        self.proc[access].args[0] = self.address(self.proc[access].args[0]);
        if self.proc[access].is_volatile() {
            self.memory.forget();
            return None;
        }
        let cell = self.context.cell(self.proc, access);
        let fact = self.memory.facts.iter().find(|fact| fact.cell == cell).copied();
        match self.proc[access].op {
            Op::Load => fact.map(|fact| fact.value).or_else(|| self.load(access, cell)),
            _ => self.store(access, cell, fact),
        }
    }

    fn load(&mut self, load: ValueId, cell: Cell) -> Option<ValueId> {
        if let Some(symbol) = self.proc[cell.base].symbol()
            && let Some(contents) = &self.context.symbols[symbol].contents
            && let Some(constant) = contents.read(self.proc, cell.offset, cell.ty)
        {
            return Some(constant);
        }
        for fact in &mut self.memory.facts {
            fact.unread_store.take_if(|_| fact.cell.may_overlap(&cell, self.context.target.word));
        }
        self.memory.learn(Fact { cell, value: load, unread_store: None });
        None
    }

    fn store(&mut self, store: ValueId, cell: Cell, before: Option<Fact>) -> Option<ValueId> {
        let value = self.proc[store].args[1];
        if before.is_some_and(|fact| fact.value == value) {
            return Some(value);
        }
        if let Some(overwritten) = before.and_then(|fact| fact.unread_store)
            && let Some(index) = self.written.iter().rposition(|written| *written == overwritten)
        {
            self.written.remove(index);
        }
        self.memory.facts.retain(|fact| !fact.cell.may_overlap(&cell, self.context.target.word));
        self.memory.learn(Fact { cell, value, unread_store: Some(store) });
        None
    }

    /// The address with its constants gathered outermost and added in this block, where a tile can take them.
    fn address(&mut self, address: ValueId) -> ValueId {
        let (base, offset) = self.split_offset(address, ADDRESS_DEPTH);
        let gathered = if offset == 0 && base == address { address } else { self.by(Op::Add, base, offset) };
        if self.with_constant(gathered, Op::Add).is_none() || self.known[gathered].home == self.block {
            return gathered;
        }
        let copy = self.proc.add(self.proc[gathered]);
        self.write(copy);
        copy
    }

    /// A value and a constant whose sum is `value`. What was computed before a loop is not computed again in it.
    fn split_offset(&mut self, value: ValueId, depth: u32) -> (ValueId, i64) {
        let (op, [a, b, _]) = (self.proc[value].op, self.proc[value].args);
        let is_from_before_loop = || self.flow.cfg.rank(self.known[value].home) < self.last_cycle;
        if depth == 0 || !matches!(op, Op::Add | Op::Sub | Op::Shl | Op::Mul) || is_from_before_loop() {
            return (value, 0);
        }
        let (a, left) = self.split_offset(a, depth - 1);
        let (b, offset) = match (op, self.proc.as_integer(b)) {
            (Op::Add, Some(constant)) => return (a, left.wrapping_add(constant)),
            (Op::Shl, Some(count)) => (b, left.wrapping_shl(count as u32)),
            (Op::Mul, Some(factor)) => (b, left.wrapping_mul(factor)),
            (Op::Shl | Op::Mul, None) => return (value, 0),
            _ => {
                let (b, right) = self.split_offset(b, depth - 1);
                (b, if op == Op::Add { left.wrapping_add(right) } else { left.wrapping_sub(right) })
            }
        };
        // A larger offset would need a register of its own.
        match i32::try_from(offset) {
            Ok(_) if [a, b] != self.proc[value].args[..2] => (self.binary(op, a, b), offset),
            _ => (value, 0),
        }
    }
}
