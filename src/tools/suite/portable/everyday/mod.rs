//! Programs as people and compilers write them, put together at random from the idioms in `idioms/`.
//!
//! `idiom.rs` has the notation, and `idioms/names.txt` the rules by which no program does anything unspecified.

mod compose;
mod flatten;
mod idiom;
mod syntax;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use crate::ir::Target;
use crate::tools::suite::{Case, Inputs};

/// One program in so many ends by calling `exit`. It closes its batch, so batches stay as small as most files are.
const EXITS_EVERY: u64 = 8;

/// The same seed and machine always give the same case.
pub fn case(seed: u64, target: &Target) -> Case {
    let (random, exits) = (&mut Rng::with_seed(seed), seed % EXITS_EVERY == EXITS_EVERY - 1);
    let mut text = compose::program(random, target, exits);
    if random.u8(..4) == 0 {
        text = flatten::flattened(&text, random);
    }
    let inputs = vec![Inputs { ty: "int", values: vec!["3".into(), "-6".into()] }];
    Case { inputs, exits, ..Case::new(format!("everyday program {seed}"), text) }
}
