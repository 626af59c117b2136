//! `capy new`.

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn a_portable_start_loads_and_its_examples_complete_it() {
    let sandbox = Sandbox::with(&[]);
    assert_has(&sandbox.capy(&["new", "toy"]).ok(), "capy check toy.capy");
    assert_has(&sandbox.capy(&["show", "toy/toy.capy"]).ok(), "while");
    let errors = sandbox.capy(&["check", "toy/toy.capy"]).stderr;
    assert_has(&errors, "add: tile reg = symbol(s)");
    assert_has(&errors, "add: on prologue");
    assert_has(&sandbox.capy(&["test", "toy", "--bless"]).stdout, "has no tile for");

    let is_example = |line: &&str| {
        ["helper saved", "on ", "tile ", "for ", "    ", "end"].iter().any(|start| line.starts_with(start))
    };
    let text = sandbox.read("toy/toy.capy");
    let rules = text.split("# ---- Start-up").next().unwrap().lines();
    let filled: Vec<_> = rules.map(|line| line.strip_prefix("# ").filter(is_example).unwrap_or(line)).collect();
    sandbox.write("toy/toy.capy", filled.join("\n"));
    assert_eq!(sandbox.capy(&["check", "toy/toy.capy"]).ok(), "toy/toy.capy: ok\n");
    assert_has(&sandbox.capy(&["test", "toy", "--bless"]).ok(), "`toy-as` is not installed");
}

#[test]
fn a_stack_start_loads_and_says_what_to_write_next() {
    let sandbox = Sandbox::with(&[]);
    sandbox.capy(&["new", "--stack", "toy"]).ok();
    sandbox.capy(&["check", "toy/toy.capy"]).ok();
    let report = sandbox.capy(&["conform", "toy/toy.capy", "--toolchain", "toy/toy.toml"]).stdout;
    assert_has(&report, "FAILED  first steps");
    assert_has(&report, "toy/toy.capy:");
}

#[test]
fn nothing_is_overwritten_and_a_name_stays_a_name() {
    let sandbox = Sandbox::with(&[("toy/notes", "mine")]);
    assert_has(&sandbox.capy(&["new", "toy"]).fails(1), "exists already");
    assert_has(&sandbox.capy(&["new", "a\"]\nrun = [\"b"]).fails(2), "starts with a letter");
    assert_eq!((sandbox.files(), sandbox.read("toy/notes")), (vec!["toy".to_owned()], "mine".to_owned()));
}
