//! Decides which constants are put in a register once before a loop, and not on each of its turns.

use rustc_hash::FxHashMap;

use super::Virtual;
use super::usage::Usages;
use crate::ir::{BlockId, Cfg, Exit, LoopId, Loops, Op, Proc, ValueId};
use crate::machine::{MOST_CLASSES, Registers};

/// Registers of each class that are left for the values that live only inside one turn.
const WORKING_REGISTERS: usize = 3;

struct Room {
    preheader: BlockId,
    /// By class.
    spare_registers: [usize; MOST_CLASSES],
}

#[derive(Default)]
pub struct Hoister {
    /// By loop. Only an innermost loop with no call in it has any.
    rooms: Vec<Option<Room>>,
    hoisted: FxHashMap<(LoopId, ValueId), Virtual>,
    waiting: FxHashMap<BlockId, Vec<(ValueId, Virtual)>>,
}

impl Hoister {
    pub fn new(proc: &Proc, cfg: &Cfg, loops: &Loops, usage: &Usages, registers: &Registers) -> Hoister {
        if loops.all.is_empty() {
            return Hoister::default();
        }
        let spare = |class: usize| {
            registers.classes.get(class).map_or(0, |class| class.usable.len().saturating_sub(WORKING_REGISTERS))
        };
        let room = |id: LoopId| {
            let mut entries = cfg.predecessors(loops.all[id].header).iter().filter(|from| loops.of(**from) != Some(id));
            let preheader = *entries
                .next()
                .filter(|from| matches!(proc[**from].exit, Exit::Jump(_)) && !loops.all[id].has_inner_loop)?;
            entries.next().is_none().then(|| Room { preheader, spare_registers: std::array::from_fn(spare) })
        };
        let mut rooms: Vec<_> = (0..loops.all.len()).map(room).collect();
        let mut counted_in = proc.by_value(usize::MAX);
        for (block, id) in cfg.order.iter().filter_map(|block| Some((*block, loops.of(*block)?))) {
            let is_invariant =
                |value: &ValueId| !proc[*value].op.is_constant() && loops.of(usage[*value].block) != Some(id);
            let operands =
                proc[block].insts.iter().flat_map(|value| proc.operands(*value)).copied().filter(is_invariant);
            let carried = proc[block].params.iter().copied().filter(|_| block == loops.all[id].header);
            let Some(room) = &mut rooms[id] else { continue };
            for value in operands.chain(carried).filter(|value| std::mem::replace(&mut counted_in[*value], id) != id) {
                let spare = &mut room.spare_registers[registers.class_of(proc[value].ty)];
                *spare = spare.saturating_sub(1);
            }
            if proc[block].insts.iter().any(|value| matches!(proc[*value].op, Op::Call | Op::Asm)) {
                rooms[id] = None;
            }
        }
        Hoister { rooms, ..Hoister::default() }
    }

    /// The register that holds the constant throughout the loop, if there is room for one.
    pub fn hoist(
        &mut self,
        id: LoopId,
        constant: ValueId,
        class: usize,
        new_register: impl FnOnce() -> Virtual,
    ) -> Option<Virtual> {
        let room = self.rooms[id].as_mut()?;
        if let Some(register) = self.hoisted.get(&(id, constant)) {
            return Some(*register);
        }
        room.spare_registers[class] = room.spare_registers[class].checked_sub(1)?;
        let register = new_register();
        self.hoisted.insert((id, constant), register);
        self.waiting.entry(room.preheader).or_default().push((constant, register));
        Some(register)
    }

    /// The constants to make at the end of this block.
    pub fn take_for(&mut self, block: BlockId) -> Vec<(ValueId, Virtual)> {
        self.waiting.remove(&block).unwrap_or_default()
    }
}
