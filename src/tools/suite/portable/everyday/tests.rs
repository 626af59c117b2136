use fastrand::Rng;
use rayon::prelude::*;

use super::{case, compose, flatten};
use crate::ir::{Target, Type};
use crate::tools::suite::portable::{harness, tests::run};
use crate::tools::suite::{Case, indented, seeds_from};

/// Of each word and byte order. Most have every type, wider than the word too, and some have the word alone.
fn machine_for(seed: u64) -> Target {
    let mut target = Target::plain([Type::I16, Type::I32, Type::I64][seed as usize % 3], seed.is_multiple_of(5));
    for ty in Type::ALL.into_iter().filter(|ty| seed.is_multiple_of(7) && *ty != target.word) {
        target.alignments[ty as usize] = None;
    }
    target
}

/// `capy conform` would leave out a case that has no specified result, and say nothing.
#[test]
fn a_program_has_a_specified_result_and_flattening_keeps_it() {
    seeds_from("PROGRAMS", 0..150).into_par_iter().for_each(|seed| {
        let (target, random) = (&machine_for(seed), &mut Rng::with_seed(seed));
        let case = case(seed, target);
        let output_of = |text| {
            let source = indented(&harness::program(&[Case { text, ..case.clone() }], target, false).source);
            run(&source, target).unwrap_or_else(|error| panic!("seed {seed}:\n{source}{error}"))
        };
        let structured = compose::program(random, target, case.exits);
        let flattened = flatten::flattened(&structured, random);
        assert!(!flattened.contains("while ") && !flattened.contains("else\n"), "seed {seed}");
        assert_eq!(output_of(structured), output_of(flattened), "seed {seed}");
    });
}
