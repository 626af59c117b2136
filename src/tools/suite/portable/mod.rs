//! The suite for a library that describes a machine.

mod c;
mod control;
mod conventions;
mod data;
mod domain;
mod evaluate;
mod everyday;
mod generate;
mod harness;
mod il;
mod memory;
mod ops;
mod scalar;
#[cfg(test)]
mod tests;
mod tiles;
mod tree;

use super::{Case, Inputs, Language, Prediction, Stage, TestProgram, derived};
use crate::ir::{Target, Type};
use crate::machine::Machine;
use crate::macros::library::Loaded;
use crate::{Error, Input};
use evaluate::Interpreter;
use generate::{Recipe, random_program};
use scalar::Scalar;

const TANGLES_PER_PROGRAM: u64 = 10;
const EVERYDAY_PER_PROGRAM: u64 = 2;

pub struct Portable<'a> {
    library: &'a Loaded,
    machine: &'a Machine,
    interpreter: Interpreter,
}

impl<'a> Portable<'a> {
    pub fn new(library: &'a Loaded, machine: &'a Machine) -> Result<Portable<'a>, Error> {
        Ok(Portable { library, machine, interpreter: Interpreter::new(machine.target.clone())? })
    }

    /// A program of one of the random kinds, for the fuzzer.
    #[cfg(test)]
    pub fn random_source(&self, seed: u64) -> String {
        let kinds = [everyday_case, everyday_case, everyday_case, everyday_case, tangled_case, random_case];
        self.program(&[kinds[seed as usize % kinds.len()](seed, &self.machine.target)], false).source
    }

    #[cfg(test)]
    pub fn everyday_case(&self, seed: u64) -> Case {
        everyday_case(seed, &self.machine.target)
    }
}

/// The routines for every type would not leave room in 64 KiB. So there a program has the types that registers hold,
/// and every other program has one more.
fn affordable(seed: u64, target: &Target) -> Target {
    let mut fewer = target.clone();
    let costly = Vec::from_iter(target.types().filter(|ty| target.word == Type::I16 && !target.holds(*ty)));
    for (turn, ty) in (0..).zip(&costly) {
        if seed % (2 * costly.len() as u64) != 2 * turn {
            fewer.alignments[*ty as usize] = None;
        }
    }
    fewer
}

fn everyday_case(seed: u64, target: &Target) -> Case {
    everyday::case(seed, &affordable(seed, target))
}

fn random_case(seed: u64, target: &Target) -> Case {
    let target = &affordable(seed, target);
    let small = if target.types().all(|ty| target.holds(ty)) { 4 } else { 2 };
    let recipe = Recipe { target, procs: if target.word == Type::I16 { small } else { 10 }, has_conveniences: true };
    Case::whole(format!("random program {seed}"), random_program(seed, recipe))
}

/// Each type takes its turn.
fn tangled_case(seed: u64, target: &Target) -> Case {
    let integers: Vec<_> = Scalar::all(target).into_iter().filter(|scalar| !scalar.ty.is_float()).collect();
    let text = derived(include_str!("tangle.grammar"), "case", &mut fastrand::Rng::with_seed(seed));
    let values = Inputs { ty: "int", values: ["0", "1", "7", "-3", "100"].map(String::from).into() };
    let text = text.replace('§', integers[seed as usize % integers.len()].name);
    Case { inputs: vec![values; 2], ..Case::new(format!("tangle {seed}"), text) }
}

impl Language for Portable<'_> {
    fn extension(&self) -> &'static str {
        "pasm"
    }

    fn stages(&self, random_programs: u64) -> Vec<Stage> {
        let (machine, target) = (self.machine, &self.machine.target);
        let (tiles, evaluator) = (tiles::cases(machine, self.library.evaluator()), &mut self.library.evaluator());
        let random = |per_program: u64, case: fn(u64, &Target) -> Case| {
            (0..per_program * random_programs).map(|seed| case(seed, target)).collect()
        };
        let mut stages = vec![
            Stage::new("first steps", Case::listed(include_str!("first_steps.txt"))),
            Stage::new("ops", ops::cases(target)),
            Stage::new("data", data::cases(machine)),
            Stage::new("tiles", [tiles.alone, conventions::bit_casts(machine)].concat()),
            Stage::new("branches", control::branches(target)),
        ];
        stages.extend(conventions::among_procs(machine, evaluator));
        stages.push(Stage::new("spills", [conventions::spills(target), tiles.crowded].concat()));
        stages.push(Stage::new("frames", conventions::frames(target)));
        stages.extend(conventions::with_c(machine, evaluator));
        stages.extend(il::stages(machine));
        stages.push(Stage::new("random tangles", random(TANGLES_PER_PROGRAM, tangled_case)));
        stages.push(Stage::new("everyday programs", random(EVERYDAY_PER_PROGRAM, everyday_case)));
        stages.push(Stage::new("random programs", random(1, random_case)));
        stages
    }

    fn combine(&self, cases: &[Case], spells_out: bool) -> TestProgram {
        harness::program(cases, &self.machine.target, spells_out)
    }

    fn predict(&self, program: &TestProgram, variation: u8, most_steps: u64) -> Option<Prediction> {
        let stand_ins = program.foreign.as_ref().map_or("", |foreign| &foreign.stand_ins);
        self.interpreter.run(Input::text("case", format!("{}{stand_ins}", program.source)), variation, most_steps).ok()
    }

    fn word_bits(&self) -> u32 {
        self.machine.target.word.bits()
    }

    fn bulk(&self, case: &Case) -> usize {
        let target = &self.machine.target;
        let has_il = case.foreign.as_ref().is_some_and(|foreign| !foreign.il.is_empty());
        let used = Scalar::all(target).into_iter().filter(|scalar| has_il || case.text.contains(scalar.name));
        used.filter(|_| target.word == Type::I16).map(|scalar| target.limbs(scalar.ty).1).max().unwrap_or(1)
    }
}

/// In bytes: past the reach of most offsets, and small enough for the address space.
fn largest_array(target: &Target) -> i64 {
    if target.word.bits() == 16 { 600 } else { 70_000 }
}
