//! Finds the blocks that can run before the prologue, so that a quick way out of a proc does not pay for its frame.
//!
//! A block is framed if it needs the frame, or follows one that is. The prologue stands at the start of each framed
//! block whose one source is not. No edge is critical, so wherever several meet, the prologue can move back to them.

use smallvec::SmallVec;

use super::{Allocated, Home};
use crate::codegen::select::{CodeBlock, Kind, Selected};
use crate::machine::{Machine, Part};

/// Each takes a copy of the prologue.
const MOST_ENTRANCES: usize = 3;
/// The least share of calls that must return without a frame.
const LEAST_GAIN: f32 = 0.1;

/// By block: whether it is framed.
pub fn plan(code: &Selected, machine: &Machine, sources: &[SmallVec<[u32; 2]>]) -> Vec<bool> {
    let all = || vec![true; code.blocks.len()];
    if !machine.parts.has(Part::EarlyReturn) || code.frame.is_variadic || code.frame.base.is_some() {
        return all();
    }
    let mut framed = vec![false; code.blocks.len()];
    let mut unvisited =
        Vec::from_iter((0..).zip(&code.blocks).filter(|(_, block)| needs_frame(code, block)).map(|x| x.0));
    while let Some(index) = unvisited.pop() {
        if std::mem::replace(&mut framed[index as usize], true) {
            continue;
        }
        let (block, its_sources) = (&code.blocks[index as usize], &sources[index as usize]);
        unvisited.extend(&block.successors);
        if its_sources.len() > 1 || !block.params.is_empty() {
            unvisited.extend(its_sources);
        }
    }
    let blocks = || code.blocks.iter().zip(&framed).zip(sources);
    let entrances =
        blocks().filter(|((_, is_framed), sources)| **is_framed && sources.iter().any(|from| !framed[*from as usize]));
    let quick = blocks().filter(|((block, is_framed), _)| !**is_framed && block.successors.is_empty());
    let gain: f32 = quick.map(|((block, _), _)| block.frequency).sum();
    if gain >= LEAST_GAIN && entrances.count() <= MOST_ENTRANCES { framed } else { all() }
}

fn needs_frame(code: &Selected, block: &CodeBlock) -> bool {
    let mut instructions = block.instructions.clone().map(|index| code.instructions[index as usize].kind);
    let is_plain =
        |kind| matches!(kind, Kind::Tile { .. } | Kind::Entry | Kind::Jump | Kind::JumpTable) || Kind::leaves(kind);
    block.uses_slot || !instructions.all(is_plain)
}

/// Whether the blocks that are not framed have been left with no spill and no preserved register.
pub fn holds(code: &Selected, allocated: &Allocated, machine: &Machine) -> bool {
    let is_free =
        |home: Home| matches!(home, Home::Register(register) if !machine.registers.preserved.contains(register));
    code.blocks.iter().zip(&allocated.framed).filter(|(_, is_framed)| !**is_framed).all(|(block, _)| {
        let instruction_is_free = |index: u32| {
            let instruction = &code.instructions[index as usize];
            let operands = instruction.operands.clone().map(|operand| allocated.registers[operand as usize]);
            operands.chain(code.clobbers(instruction, machine).iter()).all(|register| is_free(Home::Register(register)))
        };
        block.instructions.clone().all(instruction_is_free)
            && allocated.moves_in(block).iter().all(|each| is_free(each.from) && is_free(each.to))
    })
}
