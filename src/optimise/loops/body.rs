//! One loop as the passes that move work out of it see it: what it writes, what it keeps in registers, what always
//! runs.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::Nest;
use crate::ir::{BlockId, LoopId, Op, Proc, Type, ValueId};
use crate::optimise::memory::{Cell, is_barrier};
use crate::optimise::survey::Context;

/// A loop that writes more cells is taken to write anywhere.
const MOST_STORES: usize = 32;
/// Registers left for the values that live only within a round.
const TEMPORARIES: isize = 3;

pub struct LoopBody<'a> {
    pub proc: &'a mut Proc,
    pub context: &'a Context<'a>,
    pub nest: &'a Nest,
    pub id: LoopId,
    pub blocks: &'a [BlockId],
    pub header: BlockId,
    pub preheader: BlockId,
    /// The cells that it writes, if they are all known.
    pub stores: Option<Vec<Cell>>,
    /// How often each value is an operand in it.
    pub uses: FxHashMap<ValueId, u32>,
    /// The nearest block that dominates all the latches.
    last_of_round: BlockId,
    homes: &'a mut SecondaryMap<ValueId, BlockId>,
    /// For integers and for floats: the registers that are probably free throughout.
    spare: [isize; 2],
}

/// The block of each value. Constants count as the entry's.
pub fn homes(proc: &Proc, nest: &Nest) -> SecondaryMap<ValueId, BlockId> {
    let mut homes = proc.by_value(BlockId::ENTRY);
    for &block in &nest.order {
        proc[block].params.iter().chain(&proc[block].insts).for_each(|value| homes[*value] = block);
    }
    homes
}

impl<'a> LoopBody<'a> {
    pub fn new(
        proc: &'a mut Proc,
        context: &'a Context,
        nest: &'a Nest,
        id: LoopId,
        homes: &'a mut SecondaryMap<ValueId, BlockId>,
    ) -> Self {
        let (blocks, preheader, dominators) = (nest.blocks(id), nest.preheader(id), &nest.flow.dominators);
        let last_of_round = nest.latches(id).reduce(|mut common, latch| {
            while !dominators.dominates(common, latch) {
                common = dominators.parent(common);
            }
            common
        });
        let (header, last_of_round) = (blocks[0], last_of_round.unwrap_or(blocks[0]));
        let (stores, uses, spare) = (Some(Vec::new()), FxHashMap::default(), [0; 2]);
        let mut body =
            LoopBody { proc, context, nest, id, blocks, header, preheader, stores, uses, last_of_round, homes, spare };
        body.measure();
        body
    }

    fn measure(&mut self) {
        let (proc, target) = (&*self.proc, self.context.target);
        let mut always_calls = false;
        for &block in self.blocks {
            let has_tiles_for = |operand: &ValueId| matches!(proc[*operand].op, Op::Const | Op::Slot);
            for operand in proc.uses_in(block).filter(|operand| !has_tiles_for(operand)) {
                *self.uses.entry(operand).or_default() += 1;
            }
            for &value in proc[block].insts.iter().filter(|value| proc[**value].has_effect()) {
                always_calls |= proc[value].op == Op::Call && self.runs_each_round(block);
                self.stores.take_if(|stores| is_barrier(&proc[value]) || stores.len() == MOST_STORES);
                if let Some(stores) = &mut self.stores {
                    let cell = self.context.cell(proc, value);
                    stores.extend(Some(cell).filter(|cell| !stores.contains(cell)));
                }
            }
        }
        self.spare = [target.word, Type::F64].map(|ty| match always_calls {
            true => target.preserved[ty as usize] as isize,
            false => target.registers[ty as usize] as isize - TEMPORARIES,
        });
        let from_outside =
            self.uses.keys().filter(|value| proc[**value].op != Op::Symbol && self.is_invariant(**value));
        let held: Vec<ValueId> = from_outside.chain(&proc[self.header].params).copied().collect();
        held.into_iter().for_each(|value| self.hold(value, 1));
    }

    #[inline]
    pub fn is_invariant(&self, value: ValueId) -> bool {
        !self.nest.contains(self.id, self.home(value))
    }

    #[inline]
    pub fn home(&self, value: ValueId) -> BlockId {
        self.homes[value]
    }

    /// Notes that the value now stands in the block.
    pub fn settle(&mut self, value: ValueId, block: BlockId) -> ValueId {
        self.homes[value] = block;
        value
    }

    /// Appends an instruction like `model` to a block.
    pub fn append(&mut self, block: BlockId, model: ValueId, op: Op, operands: &[ValueId]) -> ValueId {
        let value = self.proc.append(block, model, op, operands);
        self.settle(value, block)
    }

    pub fn add_param(&mut self, block: BlockId, model: ValueId) -> ValueId {
        let param = self.proc.add_param(block, model);
        self.settle(param, block)
    }

    /// Appends a copy of a load to the preheader.
    pub fn load_before(&mut self, load: ValueId) -> ValueId {
        let address = self.address_before(load);
        let copy = self.append(self.preheader, load, Op::Load, &[address]);
        self.proc[copy].payload = self.proc[load].payload;
        copy
    }

    /// The address of an access with an invariant base, computed in the preheader.
    pub fn address_before(&mut self, access: ValueId) -> ValueId {
        let address = self.proc[access].args[0];
        let [base, offset, _] = self.proc[address].args;
        if self.is_invariant(address) {
            address
        } else {
            self.append(self.preheader, address, Op::Add, &[base, offset])
        }
    }

    /// Whether a load's base is invariant, and it cannot trap in the preheader unless it would have in the loop.
    pub fn can_load_before(&self, load: ValueId, cell: &Cell) -> bool {
        self.is_invariant(cell.base) && (self.home(load) == self.header || self.context.can_speculate(self.proc, load))
    }

    pub fn runs_each_round(&self, block: BlockId) -> bool {
        self.nest.flow.dominators.dominates(block, self.last_of_round)
    }

    pub fn has_register_for(&self, value: ValueId) -> bool {
        self.spare[usize::from(self.proc[value].ty.is_float())] > 0
    }

    /// Notes that so many more values of this one's kind live throughout the loop.
    pub fn hold(&mut self, value: ValueId, count: isize) {
        self.spare[usize::from(self.proc[value].ty.is_float())] -= count;
    }
}
