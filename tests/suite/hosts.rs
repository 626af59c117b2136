//! The targets for Windows and macOS.

mod macos;
mod windows;

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{CHECKOUT, Finished, Sandbox};

/// The stages of `capy conform` that depend on the system. The others try tiles, which the Linux targets share.
const STAGES: [&str; 9] =
    ["data", "with C", "variadic", "traps", "tail calls", "allocation", "thread-local", "environments", "sections"];

fn input(name: &str) -> String {
    format!("{CHECKOUT}/tests/inputs/hosts/{name}")
}

#[track_caller]
fn assert_conforms(library: &str, capy: impl Fn(&[&str]) -> Finished) {
    let stages = STAGES.iter().flat_map(|stage| ["--stage", stage]);
    let report = capy(&Vec::from_iter(["conform", library].into_iter().chain(stages))).ok();
    assert!(report.ends_with(" cases passed\n") && !report.contains("skipped"), "{report}");
}

/// Each sample that the targets with a C library can build.
fn samples() -> Vec<PathBuf> {
    let files = ["portable", "il"].map(|folder| fs::read_dir(format!("{CHECKOUT}/samples/{folder}")).unwrap());
    let is_program = |path: &PathBuf| {
        path.extension().is_some_and(|kind| kind == "pasm" || kind == "ssa") && path.with_extension("expected").exists()
    };
    let samples = Vec::from_iter(files.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(is_program));
    assert!(samples.len() >= 6);
    samples
}

/// A test that runs the sample on this library, and expects the output that it has on the others.
fn write_test(sandbox: &Sandbox, sample: &Path, library: &str) {
    let (stdout, stdin) = (sample.with_extension("expected"), sample.with_extension("input"));
    let stdin = if stdin.exists() { format!("stdin = {stdin:?}\n") } else { String::new() };
    let test = format!("source = {sample:?}\nlibraries = [{library:?}]\ngoldens = false\nstdout = {stdout:?}\n{stdin}");
    sandbox.write(&format!("{}.test.toml", sample.file_stem().unwrap().display()), test);
}

#[test]
fn qbes_names_give_the_syntax_that_its_drivers_assemble() {
    let il = "dbgfile \"seven.c\"\nexport function w $main() {\n@start\ndbgloc 12\nret 7\n}\n";
    let sandbox = Sandbox::with(&[("a.ssa", il)]);
    for (target, assembler) in
        [("amd64_win", "x86_64-w64-mingw32-as"), ("arm64_apple", "clang -c -target arm64-macos11")]
    {
        let line =
            format!("$CAPY qbe -t {target} -o a.s a.ssa && {assembler} -o a.o a.s && llvm-dwarfdump -debug-line a.o");
        let table = sandbox.shell(&line).ok();
        let has_row = table.lines().any(|row| row.starts_with("0x") && row.split_whitespace().nth(1) == Some("12"));
        assert!(has_row && table.contains("seven.c"), "{table}");
    }
}
