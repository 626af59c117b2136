//! Builds and runs everyday programs, with the optimiser and without, and compares their output with the evaluator's.
//!
//! `PROGRAMS=0..20000 cargo test --lib everyday_programs -- --nocapture` tries those seeds. The bundled machines take
//! turns with them, unless `PROGRAMS_ON=portable/x86_64,portable/rv32i` names some. A seed gives the same program on
//! one machine for as long as the idioms stay the same.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::judge::{Judge, Verdict};
use super::report;
use super::shrink::{self, Failing};
use crate::source::bundled_names;
use crate::tools::cli::target::Target;
use crate::tools::suite::{Case, Language, Portable, seeds_from};
use crate::{Library, Options};

/// Past those of `capy conform`.
const QUICK_SEEDS: std::ops::Range<u64> = 1_000..1_096;
/// These have the tiles of the Linux targets, and tests of their own that set up a way to run them.
const OTHER_SYSTEMS: [&str; 2] = ["-windows", "-macos"];
const SEEDS_PER_TURN: u64 = 8;
const TIMEOUT: Duration = Duration::from_secs(20);
/// One fault may fail hundreds of programs, and the rest are only named.
const MOST_SHRUNK: usize = 3;
const SHRINK_FOR: Duration = Duration::from_secs(120);

fn machines() -> Vec<(&'static str, Target)> {
    let wanted = std::env::var("PROGRAMS_ON").ok();
    let is_wanted = |name: &&str| match &wanted {
        Some(list) => list.split(',').any(|each| each == *name),
        None => !OTHER_SYSTEMS.iter().any(|system| name.contains(system)),
    };
    let machine = |name| {
        let library = Library::open(name, &Options::default()).ok()?;
        let is_whole = library.machine.is_some() && library.loaded.toolchain.is_some();
        is_whole.then(|| (name, Target::new(library, Options::default(), None).unwrap()))
    };
    bundled_names()
        .into_iter()
        .filter(|name| name.starts_with("portable/"))
        .filter(is_wanted)
        .filter_map(machine)
        .collect()
}

/// Each case that fails alone, or else the whole batch if that fails.
fn failures(judge: &Judge, batch: &[Case]) -> Vec<Failing> {
    let (cases, verdict) = judge.batch(batch).unwrap();
    let names = || batch.iter().map(|case| &case.name).collect::<Vec<_>>();
    assert_eq!(cases.len(), batch.len(), "one of {:?} has no specified result", names());
    let Verdict::Failed(failure) = verdict else { return Vec::new() };
    let alone: Vec<_> = batch.chunks(1).filter(|_| batch.len() > 1).flat_map(|case| failures(judge, case)).collect();
    if alone.is_empty() { vec![Failing { cases, failure }] } else { alone }
}

#[test]
fn everyday_programs_print_what_the_evaluator_does() {
    let (seeds, machines, start) = (seeds_from("PROGRAMS", QUICK_SEEDS), machines(), Instant::now());
    assert!(!machines.is_empty(), "PROGRAMS_ON names no bundled machine");
    let languages: Vec<_> = machines
        .iter()
        .map(|(_, Target { library, .. })| Portable::new(&library.loaded, library.machine.as_ref().unwrap()).unwrap())
        .collect();
    let failed = AtomicUsize::new(0);
    let turns: Vec<u64> = (seeds.start / SEEDS_PER_TURN..seeds.end.div_ceil(SEEDS_PER_TURN)).collect();
    turns.into_par_iter().with_max_len(1).for_each(|turn| {
        let ((name, target), language) =
            (&machines[turn as usize % machines.len()], &languages[turn as usize % machines.len()]);
        let own = (turn * SEEDS_PER_TURN..(turn + 1) * SEEDS_PER_TURN).filter(|seed| seeds.contains(seed));
        let cases: Vec<_> = own.map(|seed| language.everyday_case(seed)).collect();
        let judge = Judge::new(target, language, TIMEOUT);
        for failing in language.batches(&cases).into_iter().flat_map(|batch| failures(&judge, batch)) {
            let names: Vec<_> = failing.cases.iter().map(|case| case.name.as_str()).collect();
            let level = if failing.failure.is_optimised { "" } else { " with -O0" };
            let heading = format!("FAILED on {name}{level}: {}", names.join(", "));
            if failed.fetch_add(1, Ordering::Relaxed) < MOST_SHRUNK {
                let smallest = shrink::smallest(&judge, failing, SHRINK_FOR).unwrap().failure;
                eprintln!("{heading}\n{}{}", smallest.program.text(), report::described(&smallest.symptom));
            } else {
                eprintln!("{heading}");
            }
        }
    });
    eprintln!("{} programs on {} machines in {:.0?}", seeds.count(), machines.len(), start.elapsed());
    assert_eq!(failed.into_inner(), 0, "programs failed");
}
