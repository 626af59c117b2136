//! Fills or copies an array a word at a time, where a counted loop did it by narrower elements.

use super::trips::Counted;
use crate::ir::{Data, Op, Proc, Target, ValueId};
use crate::optimise::survey::Context;

/// Aligns data of many words as a word, so that loops over it can be widened.
pub fn align_arrays(data: &mut [Data], target: &Target) {
    let word = u64::from(target.word.bytes());
    let arrays = data.iter_mut().filter(|data| data.size >= 16 * word && !data.is_read_only);
    arrays.for_each(|data| data.align = data.align.max(word));
}

pub struct Widener<'a> {
    context: &'a Context<'a>,
    /// By value: how often it is an operand. Empty until it is needed.
    uses: cranelift_entity::SecondaryMap<ValueId, usize>,
}

impl<'a> Widener<'a> {
    pub fn new(context: &'a Context) -> Widener<'a> {
        Widener { context, uses: Default::default() }
    }

    /// Takes a loop of one block, and returns whether it changed.
    pub fn widen(&mut self, proc: &mut Proc, counted: &mut Counted) -> bool {
        let Some(accesses) = self.accesses(proc, counted) else { return false };
        let (word, element) = (self.context.target.word, proc[accesses[0]].ty);
        let count = word.bytes() / element.bytes();
        for access in accesses {
            if proc[access].op == Op::Store && proc[proc[access].args[1]].op != Op::Load {
                let bits = element.unsigned(proc[proc[access].args[1]].number().unwrap_or(0));
                proc[access].args[1] = proc.number(word, (bits * (u64::MAX / element.unsigned(-1))) as i64);
            }
            proc[access].ty = word;
        }
        proc[counted.next].args[1] = proc.number(word, count.into());
        counted.rounds /= u64::from(count);
        true
    }

    /// The loads and stores, if the loop does nothing but store constants and what it loads, each in its own array.
    fn accesses(&mut self, proc: &Proc, counted: &Counted) -> Option<Vec<ValueId>> {
        const MOST_INSTS: usize = 16;
        let (block, word) = (&proc[counted.latch], self.context.target.word);
        let is_access = |value: &ValueId| proc[*value].op.is_access();
        let accesses: Vec<ValueId> = block.insts.iter().copied().filter(is_access).collect();
        let element = proc[*accesses.first().filter(|_| block.insts.len() <= MOST_INSTS)?].ty;
        let count = u64::from(word.bytes() / element.bytes());
        if count < 2 || counted.step != 1 || !counted.rounds.is_multiple_of(count) || block.params.len() != 1 {
            return None;
        }
        let arrays: Vec<ValueId> =
            accesses.iter().map(|access| self.array(proc, counted, *access)).collect::<Option<_>>()?;
        let is_plain = |(index, access): (usize, &ValueId)| {
            let stored = &proc[*access].args[1];
            let is_known = || matches!(proc[*stored].op, Op::Const | Op::FConst) || accesses.contains(stored);
            proc[*access].ty == element
                && !arrays[..index].contains(&arrays[index])
                && (proc[*access].op == Op::Load || is_known())
        };
        (accesses.iter().enumerate().all(is_plain) && self.is_self_contained(proc, counted)).then_some(accesses)
    }

    /// The symbol whose elements the access takes in turn, from an address that suits a word.
    fn array(&self, proc: &Proc, counted: &Counted, access: ValueId) -> Option<ValueId> {
        let (place, word) = (self.context.place(proc, access), i64::from(self.context.target.word.bytes()));
        let [symbol, index, _] = Some(&proc[place.base]).filter(|base| base.op == Op::Add)?.args;
        let (counter, scale) = proc.with_constant(index, Op::Shl).unwrap_or((index, 0));
        let data = self.context.symbols[proc[symbol].symbol()?].data?;
        let is_aligned = data.align >= word as u64 && place.offset.wrapping_add(counted.start << scale) % word == 0;
        (counter == counted.counter && scale == i64::from(place.ty.bytes().ilog2()) && is_aligned).then_some(symbol)
    }

    /// Whether the counter's last value is all that later code sees, and loaded values are only stored.
    fn is_self_contained(&mut self, proc: &Proc, counted: &Counted) -> bool {
        if self.uses.is_empty() {
            let blocks = proc.block_ids();
            blocks.flat_map(|block| proc.uses_in(block)).for_each(|operand| self.uses[operand] += 1);
        }
        let block = &proc[counted.latch];
        block.params.iter().chain(&block.insts).filter(|value| **value != counted.next).all(|&value| {
            let is_load = proc[value].op == Op::Load;
            let users = block.insts.iter().filter(|user| !is_load || proc[**user].op == Op::Store);
            let uses = users.flat_map(|user| proc.operands(*user)).filter(|operand| **operand == value).count();
            let is_test = block.exit.operands().next() == Some(value);
            uses + usize::from(is_test) == self.uses[value]
        })
    }
}
