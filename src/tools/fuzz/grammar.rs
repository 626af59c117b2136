//! Makes sources and libraries from grammars, which know the shapes of things but little of their meaning.

use fastrand::Rng;

use super::pick;
use crate::tools::suite::derived;

pub fn portable(random: &mut Rng) -> String {
    // One type throughout, or hardly any program would be valid.
    let ty = pick(random, &["int", "uint", "i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f32", "f64"]);
    derived(include_str!("portable.grammar"), "file", random).replace('§', ty)
}

/// `address` is the type of one.
pub fn il(random: &mut Rng, address: &str) -> String {
    let ty = pick(random, &["w", "w", "l", "s", "d"]);
    derived(include_str!("il.grammar"), "file", random).replace('§', ty).replace('¤', address)
}

pub fn stack(random: &mut Rng) -> String {
    derived(include_str!("stack.grammar"), "file", random)
}

/// With a source for it.
pub fn library(random: &mut Rng) -> (String, String) {
    ["file", "source"].map(|start| derived(include_str!("library.grammar"), start, random)).into()
}
