//! Feeds the whole pipeline with damaged samples, with text made from a grammar, and with the suite's random programs.
//! It must not panic, or give an internal error.
//!
//! Hardly any damaged sample has a new shape of loop, and no grammar knows a counter from any other variable, so the
//! optimiser is tried mostly by the random programs.
//!
//! `FUZZ=0..1000000 cargo test --lib fuzz -- --nocapture` tries those seeds, and names any input that is slow.
//! A seed gives the same input for as long as the samples stay the same.

mod corpus;
mod grammar;
mod mutate;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use fastrand::Rng;
use rayon::prelude::*;

use crate::codegen::Detail;
use crate::source::bundled_names;
use crate::tools::suite::{Portable, seeds_from};
use crate::{Error, Input, Language, Library, Options};
use corpus::Corpus;

const QUICK_SEEDS: std::ops::Range<u64> = 0..7_500;
const SLOW: Duration = Duration::from_secs(2);

/// Only a fault in Capy can lead to one of these on a bundled target.
const INTERNAL_FAULTS: [&str; 5] = ["no tile", "no registers could", "no allocation", "the allocator", "has no rule"];

#[derive(Debug)]
enum Attempt<'a> {
    Bundled { name: &'a str, source: String },
    Il { name: &'a str, source: String },
    Own { library: String, source: String },
}

struct Fuzzer<'a> {
    corpus: Corpus,
    bundled: &'a [(&'static str, Library)],
    /// For each bundled library that has a machine.
    generators: Vec<(&'static str, Portable<'a>)>,
}

fn pick<'a, T>(random: &mut Rng, items: &'a [T]) -> &'a T {
    &items[random.u32(..items.len() as u32) as usize]
}

impl Fuzzer<'_> {
    fn attempt(&self, random: &mut Rng) -> Attempt<'_> {
        let Corpus { portable, stack, il, nasm, small_libraries, large_libraries } = &self.corpus;
        let target = |random: &mut Rng, tier: &str| {
            *pick(
                random,
                &self.bundled.iter().map(|each| each.0).filter(|name| name.starts_with(tier)).collect::<Vec<_>>(),
            )
        };
        match random.u32(..140) {
            ..6 => {
                let (name, generator) = pick(random, &self.generators);
                let source = generator.random_source(random.u64(..));
                // Damage gives what no generator does: loops that never end, wild indices, unspecified results.
                let source = if random.u8(..3) == 0 { source } else { mutate::text(&source, &source, random) };
                Attempt::Bundled { name, source }
            }
            6..22 => Attempt::Bundled { name: target(random, "portable"), source: mutate::one_of(portable, random) },
            22..35 => Attempt::Bundled { name: target(random, "portable"), source: grammar::portable(random) },
            35..47 => Attempt::Bundled { name: target(random, "stack"), source: mutate::one_of(stack, random) },
            47..55 => Attempt::Bundled { name: target(random, "stack"), source: grammar::stack(random) },
            55..70 => {
                let (library, source) = grammar::library(random);
                Attempt::Own { library, source }
            }
            roll @ 70..100 => {
                let pairs = if roll < 95 { small_libraries } else { large_libraries };
                let ((library, source), (other, _)) = (pick(random, pairs), pick(random, pairs));
                match random.u32(..4) {
                    0 if roll < 95 => {
                        Attempt::Own { library: library.clone(), source: mutate::text(source, library, random) }
                    }
                    _ => Attempt::Own { library: mutate::text(library, other, random), source: source.clone() },
                }
            }
            100..112 => Attempt::Il { name: target(random, "portable"), source: mutate::one_of(il, random) },
            112..125 => {
                let name = target(random, "portable");
                let source = grammar::il(random, if name.contains("64") { "l" } else { "w" });
                let source = if random.u8(..4) > 0 { source } else { mutate::text(&source, &source, random) };
                Attempt::Il { name, source }
            }
            125.. => Attempt::Bundled { name: "macros/nasm", source: mutate::one_of(nasm, random) },
        }
    }

    /// Whether the attempt was accepted.
    fn run(&self, attempt: &Attempt, random: &mut Rng) -> bool {
        let options = Options {
            optimise: random.u8(..4) > 0,
            annotate: random.bool(),
            debug: random.u8(..4) == 0,
            spill: random.u8(..8) > 0,
            from: matches!(attempt, Attempt::Il { .. }).then_some(Language::Qbe),
            defines: [("NAME", "x"), ("LEVEL", "2")].map(|(name, value)| (name.into(), value.into())).into(),
            ..Options::default()
        };
        let detail = *pick(random, &[Detail::Nothing, Detail::Explanation]);
        let translate = |library: &Library, source| {
            let (output, _) = library.translate(Input::text("source", source), &options, detail)?;
            if library.machine.is_none() {
                // `capy build` must assemble what `capy run` shows.
                let placed = library
                    .transpile(Input::text("source", source), &Options { keeps_places: true, ..options.clone() });
                assert!(placed.is_ok_and(|placed| placed.text == output.text), "keeping places changed the output");
            }
            Ok(())
        };
        let outcome: Result<(), Error> = match attempt {
            Attempt::Bundled { name, source } | Attempt::Il { name, source } => {
                translate(&self.bundled.iter().find(|each| each.0 == *name).unwrap().1, source)
            }
            Attempt::Own { library, source } => {
                Library::load(Input::text("lib.capy", library), &options).and_then(|library| {
                    library.problems().iter().for_each(|problem| drop(problem.render(true)));
                    translate(&library, source)
                })
            }
        };
        let Err(error) = outcome else { return true };
        let (message, first) = (error.to_string(), &error.diagnostics()[0]);
        assert!(first.location().is_some(), "no place is named: {message}");
        assert_ne!(error.kind(), crate::ErrorKind::Internal, "{message}");
        let is_internal = INTERNAL_FAULTS.iter().any(|words| first.message().contains(words));
        assert!(!is_internal || matches!(attempt, Attempt::Own { .. }), "{message}");
        false
    }
}

#[test]
fn no_input_panics() {
    let seeds = seeds_from("FUZZ", QUICK_SEEDS);
    let loaded =
        bundled_names().into_iter().filter_map(|name| Some((name, Library::open(name, &Options::default()).ok()?)));
    let bundled: &[_] = &loaded.filter(|(_, library)| library.loaded.toolchain.is_some()).collect::<Vec<_>>();
    let generators = bundled
        .iter()
        .filter_map(|(name, library)| Some((*name, Portable::new(&library.loaded, library.machine.as_ref()?).unwrap())))
        .collect();
    let (fuzzer, accepted) = (Fuzzer { corpus: Corpus::read(), bundled, generators }, AtomicU64::new(0));
    let fails = |seed: &u64| {
        let random = &mut Rng::with_seed(*seed);
        let (attempt, start) = (fuzzer.attempt(random), Instant::now());
        let outcome = catch_unwind(AssertUnwindSafe(|| fuzzer.run(&attempt, random)));
        accepted.fetch_add(matches!(outcome, Ok(true)).into(), Ordering::Relaxed);
        if outcome.is_err() || start.elapsed() > SLOW {
            eprintln!("seed {seed}, after {:.1?}: {attempt:?}", start.elapsed());
        }
        outcome.is_err()
    };
    let failed: Vec<u64> = seeds.clone().into_par_iter().filter(fails).collect();
    let (count, accepted) = (seeds.end - seeds.start, accepted.into_inner());
    eprintln!("{count} inputs, of which {accepted} were valid");
    assert_eq!(failed, [0; 0]);
    // Otherwise the later stages are hardly tried.
    assert!(count < 1_000 || accepted > count / 10);
}
