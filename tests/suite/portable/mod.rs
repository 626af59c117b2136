//! The portable language: its errors, its shorthands, the verbs beneath it, and random programs.

mod asm;
mod conveniences;
mod conventions;
mod emit;
mod errors;
mod flags;
mod formats;
mod forms;
mod il;
mod large_data;
mod names;
mod promises;
mod quick_paths;
mod reach;
mod real_pc;
mod scale;
mod second_return;
mod shared_tails;
mod tail_calls;
mod tiling;
mod traps;
mod wide;

use capy::{Input, Library, Options};

use crate::sandbox::Sandbox;

pub const TARGETS: [&str; 5] =
    ["portable/x86_64", "portable/x86_64-fasm", "portable/aarch64", "portable/riscv64", "portable/x86_64-gnu"];
/// With no C library.
pub const SMALL_TARGETS: [&str; 2] = ["portable/rv32i", "portable/8086"];

/// What a program prints once it is assembled and linked.
#[track_caller]
pub fn executed(source: &str, target: &str, flags: &[&str]) -> String {
    Sandbox::with(&[("test.pasm", source)]).capy(&[&["exec"], flags, &[target, "test.pasm"]].concat()).ok()
}

/// The program must print this on each target, with and without the optimiser.
#[track_caller]
pub fn prints(targets: &[&str], source: &str, expected: &str) {
    for (target, level) in targets.iter().flat_map(|target| [(target, "-O0"), (target, "-O2")]) {
        assert_eq!(executed(source, target, &[level]), expected, "{target} {level}");
    }
}

pub fn x86_64() -> Library {
    Library::open(TARGETS[0], &Options::default()).unwrap()
}

#[track_caller]
pub fn refusal(library: &Library, name: &str, source: &str) -> capy::Error {
    library.transpile(Input::text(name, source), &Options::default()).expect_err(name)
}
