//! The suite for a library that describes a machine.

mod calls;
mod control;
mod data;
mod domain;
mod evaluate;
mod everyday;
mod foreign;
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
use crate::ir::Target;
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
        let kinds = [everyday::case, everyday::case, everyday::case, everyday::case, tangled_case, random_case];
        self.program(&[kinds[seed as usize % kinds.len()](seed, &self.machine.target)], false).source
    }

    #[cfg(test)]
    pub fn everyday_case(&self, seed: u64) -> Case {
        everyday::case(seed, &self.machine.target)
    }
}

fn random_case(seed: u64, target: &Target) -> Case {
    let recipe = Recipe { target, procs: if target.word.bits() == 16 { 4 } else { 10 }, has_conveniences: true };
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
        let tiles = tiles::cases(machine, self.library.evaluator());
        let plain = [
            ("first steps", Case::listed(include_str!("first_steps.txt"))),
            ("ops", ops::cases(target)),
            ("data", data::cases(machine)),
            ("tiles", [tiles.alone, foreign::bit_casts(machine)].concat()),
            ("branches", control::branches(target)),
            ("calls", calls::cases(target)),
            ("spills", [calls::spills(target), tiles.crowded].concat()),
            ("frames", calls::frames(target)),
            ("calls with C", foreign::cases(target)),
        ];
        let random = [
            (
                "random tangles",
                (0..TANGLES_PER_PROGRAM * random_programs).map(|seed| tangled_case(seed, target)).collect(),
            ),
            (
                "everyday programs",
                (0..EVERYDAY_PER_PROGRAM * random_programs).map(|seed| everyday::case(seed, target)).collect(),
            ),
            ("random programs", (0..random_programs).map(|seed| random_case(seed, target)).collect()),
        ];
        let required = |(name, cases)| Stage { name, cases, is_optional: false };
        plain.map(required).into_iter().chain(il::stages(target)).chain(random.map(required)).collect()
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
}

/// In bytes: past the reach of most offsets, and small enough for the address space.
fn largest_array(target: &Target) -> i64 {
    if target.word.bits() == 16 { 600 } else { 70_000 }
}
