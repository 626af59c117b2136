//! Checks that every instruction finds its values where the allocation says. Debug builds run it on every proc.
//!
//! It follows which values each register and spill holds along every edge, and keeps what all ways to a block agree on.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Allocated, Home};
use crate::codegen::select::{Kind, Role, Selected, Virtual};
use crate::machine::Machine;

/// A place holds several values once it has been passed as an argument.
type Contents = FxHashMap<Home, SmallVec<[Virtual; 2]>>;

pub fn run(code: &Selected, allocated: &Allocated, machine: &Machine) -> Result<(), String> {
    let mut on_entry: Vec<Option<Contents>> = vec![None; code.blocks.len()];
    on_entry[0] = Some(Contents::default());
    let mut unvisited = BTreeSet::from([0]);
    while let Some(index) = unvisited.pop_first() {
        let (block, mut contents) = (&code.blocks[index], on_entry[index].clone().unwrap_or_default());
        let mut moves = allocated.moves_in(block).iter().peekable();
        for at in block.instructions.clone() {
            while let Some(each) = moves.next_if(|each| each.before == at) {
                contents.insert(each.to, contents.get(&each.from).cloned().unwrap_or_default());
            }
            execute(at as usize, code, allocated, machine, &mut contents)?;
        }
        for to in block.successors.iter().map(|to| *to as usize) {
            let (params, mut arriving) = (&code.blocks[to].params, contents.clone());
            for held in arriving.values_mut().filter(|_| !params.is_empty()) {
                let passed = params.iter().zip(&block.arguments).filter(|(_, argument)| held.contains(argument));
                *held = passed
                    .map(|(param, _)| param)
                    .chain(held.iter().filter(|x| !params.contains(x)))
                    .copied()
                    .collect();
            }
            let Some(known) = &mut on_entry[to] else {
                on_entry[to] = Some(arriving);
                unvisited.insert(to);
                continue;
            };
            for (place, held) in known {
                let count = held.len();
                held.retain(|value| arriving.get(place).is_some_and(|other| other.contains(value)));
                unvisited.extend((held.len() < count).then_some(to));
            }
        }
    }
    Ok(())
}

fn execute(
    at: usize,
    code: &Selected,
    allocated: &Allocated,
    machine: &Machine,
    contents: &mut Contents,
) -> Result<(), String> {
    let instruction = &code.instructions[at];
    let registers = allocated.registers[instruction.operands.start as usize..].iter().copied().map(Home::Register);
    let placed = code.operands_of(instruction).iter().zip(registers);
    let (read, written): (Vec<_>, Vec<_>) =
        placed.partition(|(operand, _)| matches!(operand.role, Role::Input | Role::Tied | Role::UpperTied));
    // A tied input is first copied to the result's register.
    let tied = read.iter().find(|(operand, _)| operand.role == Role::Tied);
    if let Some(((_, from), (_, to))) = tied.zip(written.iter().find(|(operand, _)| operand.role == Role::Result)) {
        contents.insert(*to, contents.get(from).cloned().unwrap_or_default());
    }
    for (operand, place) in read {
        if !contents.get(&place).is_some_and(|held| held.contains(&operand.register)) {
            return Err(format!("instruction {at} does not find value {} in {place:?}", operand.register));
        }
    }
    let destroyed = match instruction.kind {
        Kind::Call { .. } => machine.registers.usable().without(machine.registers.preserved),
        _ => code.clobbers(instruction, machine),
    };
    destroyed.iter().for_each(|register| _ = contents.remove(&Home::Register(register)));
    for (operand, place) in written {
        contents.values_mut().for_each(|held| held.retain(|value| *value != operand.register));
        contents.insert(place, [operand.register].into_iter().collect());
    }
    Ok(())
}
