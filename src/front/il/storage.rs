//! Decides how each temporary is kept, and which allocations need no memory.
//!
//! A C front end gives every local an `alloc`, and every step of an expression a temporary. Most of neither need reach
//! SSA construction or the optimiser, and to see that here is far cheaper than to undo them later.

use cranelift_entity::PrimaryMap;

use super::body::{Body, Instruction, Jump, Operand, TemporaryId, Value};
use super::opcode::Opcode;
use crate::ir::{Slot, Type};

/// Outside the first block, a larger allocation waits until it is reached, so that other paths keep a small frame.
const LARGEST_HOISTED: u64 = 4096;

#[derive(Clone, Copy)]
pub enum Storage {
    /// Not mentioned so far.
    Unknown,
    /// It is assigned and then used in the block at this position, and in no other.
    Within(usize),
    /// Its values cross between blocks.
    Variable,
    /// It is the address of a fixed part of the frame.
    Slot(Slot),
    /// The same, but it serves only to load and store one value of this type, which a variable can hold instead.
    Scalar(Slot, Option<Type>),
}

struct Choices(PrimaryMap<TemporaryId, Storage>);

pub fn choose(body: &Body) -> PrimaryMap<TemporaryId, Storage> {
    let mut choices = Choices(body.temporaries.keys().map(|_| Storage::Unknown).collect());
    for (position, (block, may_repeat)) in body.blocks.iter().zip(may_repeat(body)).enumerate() {
        for instruction in body.instructions_of(block).iter().filter(|_| !may_repeat) {
            if let (Some(slot), Some((result, _))) = (fixed_allocation(body, instruction), instruction.result)
                && body.temporaries[result].assignments == 1
                && (position == 0 || slot.size <= LARGEST_HOISTED)
            {
                choices.0[result] = Storage::Scalar(slot, None);
            }
        }
    }
    body.parameters.iter().for_each(|parameter| choices.assign(*parameter, 0));
    for (position, block) in body.blocks.iter().enumerate() {
        block.phis.iter().for_each(|phi| choices.assign(phi.result, position));
        for instruction in body.instructions_of(block) {
            match (instruction.opcode, body.operands_of(instruction), instruction.result) {
                (Opcode::Load(ty, _), [address], Some((_, result))) => {
                    choices.access(address, ty.unwrap_or(result), position);
                }
                (Opcode::Store(ty), [value, address], _) => {
                    choices.read(value, position);
                    choices.access(address, ty, position);
                }
                (_, operands, _) => operands.iter().for_each(|operand| choices.read(operand, position)),
            }
            instruction.result.inspect(|(result, _)| choices.assign(*result, position));
        }
        if let Jump::NotZero(operand, _) | Jump::Return(Some(operand)) = &block.jump {
            choices.read(operand, position);
        }
    }
    // A phi's operand is read at the end of the block that it comes from.
    for entry in body.blocks.iter().flat_map(|block| &block.phis).flat_map(|phi| &phi.entries) {
        choices.read(&entry.operand, body.position(entry.from));
    }
    choices.0
}

/// The slot for an `alloc` whose size is a constant.
pub fn fixed_allocation(body: &Body, instruction: &Instruction) -> Option<Slot> {
    let Opcode::Alloc(align) = instruction.opcode else { return None };
    let Value::Bits(size) = body.operands_of(instruction)[0].value else { return None };
    Some(Slot { size: size as u64, align: align.into() })
}

/// For each block, whether it may lie on a cycle: every cycle through it has a jump back to it or over it.
fn may_repeat(body: &Body) -> Vec<bool> {
    let (mut answers, mut earliest) = (vec![false; body.blocks.len()], usize::MAX);
    for (position, block) in body.blocks.iter().enumerate().rev() {
        earliest = block.jump.targets().iter().map(|to| body.position(*to)).fold(earliest, usize::min);
        answers[position] = earliest <= position;
    }
    answers
}

impl Choices {
    #[inline]
    fn assign(&mut self, temporary: TemporaryId, position: usize) {
        let storage = &mut self.0[temporary];
        match *storage {
            Storage::Unknown => *storage = Storage::Within(position),
            Storage::Within(home) if home != position => *storage = Storage::Variable,
            _ => {}
        }
    }

    #[inline]
    fn read(&mut self, operand: &Operand, position: usize) {
        let Value::Temporary(temporary) = operand.value else { return };
        let storage = &mut self.0[temporary];
        match *storage {
            Storage::Within(home) if home == position => {}
            Storage::Scalar(slot, _) | Storage::Slot(slot) => *storage = Storage::Slot(slot),
            _ => *storage = Storage::Variable,
        }
    }

    #[inline]
    fn access(&mut self, address: &Operand, ty: Type, position: usize) {
        if let Value::Temporary(temporary) = address.value
            && let Storage::Scalar(slot, held) = &mut self.0[temporary]
            && u64::from(ty.bytes()) <= slot.size
            && *held.get_or_insert(ty) == ty
        {
            return;
        }
        self.read(address, position);
    }
}
