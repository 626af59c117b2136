//! The instructions as `regalloc2` sees them: without the values that have a home, and with copies to and from those.

use std::ops::Range;

use smallvec::SmallVec;

use super::Home;
use super::homes::Homes;
use super::pairs::upper_result;
use crate::codegen::select::{CodeBlock, Kind, Operand, Role, Selected, Virtual};
use crate::machine::{Constraint, RegisterId};

/// How many values that were loaded from the frame are kept for their next use.
const MOST_LOADED: usize = 4;

#[derive(Clone, Copy, Debug)]
pub enum StreamStep {
    /// One of [`Selected::instructions`].
    Own(u32),
    /// The second of two steps, for one of those that ties both halves of a pair.
    Upper(u32),
    /// It goes before one of those. An end that is no home is the step's operand.
    Copy { before: u32, from: Option<Home>, to: Option<Home> },
}

/// What stands for one of [`Selected::operands`].
#[derive(Clone, Copy, Debug)]
pub enum Standing {
    Value(Virtual),
    Register(RegisterId),
    /// The result that a [`StreamStep::Upper`] gives.
    Upper(Virtual),
}

#[derive(Default)]
pub struct StreamBlock {
    pub steps: Range<u32>,
    pub params: Vec<Virtual>,
    pub arguments: Vec<Virtual>,
}

pub struct Stream {
    /// Each with its operand, if it is a copy that has one.
    pub steps: Vec<(StreamStep, Virtual)>,
    pub blocks: Vec<StreamBlock>,
    pub operands: Vec<Standing>,
    /// The virtual registers go on past the code's own. Each of these is a copy of one of those.
    pub originals: Vec<Virtual>,
}

/// Values whose home is in the frame, each with a copy of it in a register.
type LoadedCopies = SmallVec<[(Virtual, Virtual); MOST_LOADED]>;

struct StreamBuilder<'a> {
    code: &'a Selected,
    /// Empty in a block that uses no home.
    homes: &'a [Option<Home>],
    in_two_steps: &'a [bool],
    stream: Stream,
    loaded: LoadedCopies,
}

pub fn build(
    code: &Selected,
    homes: Option<&Homes>,
    sources: &[SmallVec<[u32; 2]>],
    framed: &[bool],
    in_two_steps: &[bool],
) -> Stream {
    let stream = Stream {
        steps: Vec::with_capacity(code.instructions.len() * 3 / 2),
        blocks: Vec::with_capacity(code.blocks.len()),
        operands: code.operands.iter().map(|operand| Standing::Value(operand.register)).collect(),
        originals: Vec::new(),
    };
    let mut builder = StreamBuilder { code, homes: &[], in_two_steps, stream, loaded: LoadedCopies::new() };
    let mut loaded_at_ends: Vec<LoadedCopies> = Vec::with_capacity(code.blocks.len());
    for (index, block) in code.blocks.iter().enumerate() {
        let (start, homes) = (builder.stream.steps.len() as u32, homes.filter(|_| framed[index]));
        (builder.homes, builder.loaded) = (homes.map_or(&[][..], |homes| &homes.of), LoadedCopies::new());
        match (&sources[index][..], homes) {
            (&[only], Some(homes)) if !framed[only as usize] => builder.move_in(block, homes),
            (&[only], _) => builder.loaded = loaded_at_ends.get(only as usize).cloned().unwrap_or_default(),
            _ => {}
        }
        let mut arguments = Vec::new();
        for at in block.instructions.clone() {
            if at + 1 == block.instructions.end && !block.arguments.is_empty() {
                arguments = builder.pass_arguments(block, at);
            }
            builder.instruction(at);
        }
        let params = block.params.iter().copied().filter(|param| builder.home(*param).is_none()).collect();
        builder.stream.blocks.push(StreamBlock { steps: start..builder.stream.steps.len() as u32, params, arguments });
        loaded_at_ends.push(std::mem::take(&mut builder.loaded));
    }
    builder.stream
}

impl StreamBuilder<'_> {
    #[inline]
    fn home(&self, value: Virtual) -> Option<Home> {
        *self.homes.get(value as usize)?
    }

    fn new_copy(&mut self, value: Virtual) -> Virtual {
        self.stream.originals.push(value);
        (self.code.values.len() + self.stream.originals.len() - 1) as Virtual
    }

    fn remember(&mut self, value: Virtual, copy: Virtual) {
        self.loaded.retain(|each| each.0 != value);
        if self.loaded.len() == MOST_LOADED {
            self.loaded.remove(0);
        }
        self.loaded.push((value, copy));
    }

    fn read(&mut self, value: Virtual, home: Home, before: u32) -> Virtual {
        self.loaded.iter().find(|each| each.0 == value).map(|each| each.1).unwrap_or_else(|| {
            let copy = self.new_copy(value);
            self.stream.steps.push((StreamStep::Copy { before, from: Some(home), to: None }, copy));
            copy
        })
    }

    fn write(&mut self, value: Virtual, home: Home, before: u32) {
        self.stream.steps.push((StreamStep::Copy { before, from: None, to: Some(home) }, value));
    }

    /// At the start of a block that makes the frame.
    fn move_in(&mut self, block: &CodeBlock, homes: &Homes) {
        for (value, (home, points)) in (0..).zip(homes.of.iter().zip(&homes.points)) {
            if let Some(home) = home.filter(|_| points.contains(2 * block.instructions.start)) {
                self.write(value, home, block.instructions.start);
            }
        }
    }

    #[inline]
    fn instruction(&mut self, at: u32) {
        let instruction = &self.code.instructions[at as usize];
        let operands = self.code.operands_of(instruction);
        let mut results: SmallVec<[(Virtual, Virtual, Home); 2]> = SmallVec::new();
        for (index, operand) in (instruction.operands.start as usize..).zip(operands) {
            let Some(home) = self.home(operand.register) else { continue };
            let is_in_place = |operand: &Operand| {
                operand.constraint == Constraint::Any && matches!(self.home(operand.register), Some(Home::Register(_)))
            };
            // The registers that a proc has saved are restored before it leaves.
            let with_role = |role| operands.iter().find(|other| other.role == role);
            let stays = is_in_place(operand)
                && !instruction.kind.leaves()
                && match operand.role {
                    Role::Tied => with_role(Role::Result).is_some_and(is_in_place),
                    // A second result is filled before the first, and must not overwrite what that is tied to.
                    Role::Result if with_role(Role::Result).is_some_and(|first| first.register != operand.register) => {
                        with_role(Role::Tied).is_none_or(|tied| self.home(tied.register) != Some(home))
                    }
                    _ => true,
                };
            self.stream.operands[index] = match (home, operand.role) {
                (Home::Register(register), _) if stays => Standing::Register(register),
                (_, Role::Result | Role::Temporary) => {
                    let copy = self.new_copy(operand.register);
                    results.push((operand.register, copy, home));
                    Standing::Value(copy)
                }
                _ => {
                    let copy = self.read(operand.register, home, at);
                    if matches!(
                        (home, operand.role, operand.constraint),
                        (Home::Spill(_), Role::Input, Constraint::Any)
                    ) {
                        self.remember(operand.register, copy);
                    }
                    Standing::Value(copy)
                }
            };
        }
        self.stream.steps.push((StreamStep::Own(at), 0));
        if self.in_two_steps.get(at as usize) == Some(&true) {
            self.second_step(at);
        }
        if matches!(instruction.kind, Kind::Call { .. } | Kind::Asm(_)) {
            self.loaded.clear();
        }
        for (value, copy, home) in results {
            self.write(copy, home, at + 1);
            if let Home::Spill(_) = home {
                self.remember(value, copy);
            }
        }
    }

    /// Where either end of the tie stays at home, a move joins them.
    fn second_step(&mut self, at: u32) {
        let instruction = &self.code.instructions[at as usize];
        let (operands, standings) =
            (self.code.operands_of(instruction), &mut self.stream.operands[instruction.operands.start as usize..]);
        let input = operands.iter().position(|operand| operand.role == Role::UpperTied);
        if let (Some(input), Some(upper)) = (input, upper_result(operands))
            && let (Standing::Value(_), Standing::Value(result)) = (standings[input], standings[upper])
        {
            standings[upper] = Standing::Upper(result);
            self.stream.steps.push((StreamStep::Upper(at), 0));
        }
    }

    /// Copies to the parameters that have a home, as if all at once. Returns the arguments for the others.
    fn pass_arguments(&mut self, block: &CodeBlock, before: u32) -> Vec<Virtual> {
        let params = &self.code.blocks[block.successors[0] as usize].params;
        let (mut arguments, mut copies) = (Vec::new(), Vec::new());
        for (&argument, param) in block.arguments.iter().zip(params) {
            match (self.home(argument), self.home(*param)) {
                (Some(from), None) => arguments.push(self.read(argument, from, before)),
                (None, None) => arguments.push(argument),
                (from, Some(to)) => copies.extend((from != Some(to)).then_some((argument, from, to))),
            }
        }
        // A register that is about to be written is read first, and so is memory, which may not be copied to memory.
        let written: SmallVec<[RegisterId; 8]> =
            copies.iter().filter_map(|copy| if let Home::Register(to) = copy.2 { Some(to) } else { None }).collect();
        for (argument, from, _) in &mut copies {
            if let Some(home) = from.take_if(|home| !matches!(home, Home::Register(own) if !written.contains(own))) {
                *argument = self.read(*argument, home, before);
            }
        }
        let step = |(argument, from, to)| (StreamStep::Copy { before, from, to: Some(to) }, argument);
        self.stream.steps.extend(copies.into_iter().map(step));
        arguments
    }
}
