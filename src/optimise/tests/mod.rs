//! The optimiser's tests, and what they share: made-up machines, and sources as modules.

mod arithmetic;
mod interpreter;
mod passes;

use crate::ir::{Module, Op, Target, Type};
use crate::{Input, Library, Options};

/// A machine with every type up to its word, at which every op is native but the `missing`.
fn target(word: Type, missing: &[Op]) -> Target {
    let alignments = Type::ALL.map(|ty| (ty <= word || word == Type::I64).then(|| ty.bytes().into()));
    let native = Op::ALL.iter().map(|op| if missing.contains(op) { 0 } else { u8::MAX }).collect();
    Target { alignments, registers: [15; 6], preserved: [6; 6], native, ..Target::plain(word, false) }
}

/// The source as it is lowered, and optimised.
fn modules(source: &str, target: &Target) -> [Module; 2] {
    let library = Library::open("portable/language", &Options::default()).unwrap();
    let mut files = library.files.clone();
    let file = Input::text("test.pasm", source).add_to(&mut files).unwrap();
    let recording = crate::macros::expand::expand(&library.loaded, file, &mut files).unwrap().recording;
    let plain = crate::front::lower::module(recording, target).unwrap();
    let mut optimised = plain.clone();
    super::module(&mut optimised, target);
    [plain, optimised]
}
