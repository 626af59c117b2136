//! `capy conform` passes the bundled libraries, and finds the mistakes that are put into them.

use super::edited;
use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

#[track_caller]
fn conforms(library: &str) {
    conforms_but_for(library, &[]);
}

#[track_caller]
fn conforms_but_for(library: &str, stages: &[&str]) {
    let sandbox = Sandbox::with(&[]);
    sandbox.capy(&["check", "--deny-warnings", library]).ok();
    let report = sandbox.capy(&["conform", library]).ok();
    assert!(report.ends_with(" cases passed\n") && !report.contains("No case"), "{report}");
    let skipped = Vec::from_iter(report.lines().filter(|line| line.contains("skipped")));
    assert_eq!(skipped.len(), stages.len(), "{report}");
    skipped.iter().zip(stages).for_each(|(line, stage)| assert_has(line, stage));
}

// The 8086 has its run in `portable::real_pc`, and the 6502 in `small_cpus`.
#[test]
fn x86_64_conforms_in_each_dialect() {
    conforms_but_for("portable/x86_64", &["thread-local externs"]);
    conforms("portable/x86_64-gnu");
    conforms_but_for("portable/x86_64-fasm", &["thread-local data", "thread-local externs"]);
}

#[test]
fn aarch64_conforms() {
    conforms("portable/aarch64");
}

#[test]
fn both_risc_v_machines_conform() {
    conforms("portable/riscv64");
    let undescribed = ["run-time allocation", "thread-local data", "thread-local externs", "environments"];
    conforms_but_for("portable/rv32i", &undescribed);
}

#[test]
fn i386_conforms() {
    conforms_but_for("portable/i386", &["thread-local externs"]);
}

#[test]
fn arm_conforms() {
    conforms("portable/arm");
}

#[test]
fn the_stack_libraries_conform() {
    ["stack/x86_64", "stack/aarch64", "stack/riscv64"].into_iter().for_each(conforms);
}

/// The report, given that the saved program is short.
#[track_caller]
fn failure(sandbox: &Sandbox, stage: &str, most_lines: usize) -> String {
    let finished = sandbox.capy(&["conform", "cpu.capy", "--stage", stage, "--shrink-for", "600", "-o", "smallest"]);
    assert!(finished.status == 1 && sandbox.read("smallest").lines().count() <= most_lines, "{}", finished.stdout);
    finished.stdout
}

#[test]
fn a_wrong_mnemonic_is_cut_down_to_one_value_and_blamed() {
    let sandbox = edited("riscv64", "sdiv: div,", "sdiv: divu,");
    let report = failure(&sandbox, "ops", 45);
    assert_has(&report, "FAILED  ops: `a / b`");
    assert_has(report.split_once("that no passing program used:").unwrap().1, "tile reg = sdiv.32.64(reg a, reg b)");
    let [wrong, right] =
        ["cpu.capy", "portable/riscv64"].map(|library| sandbox.capy(&["exec", "-O0", library, "smallest"]).ok());
    assert_ne!(wrong, right);
}

#[test]
fn a_dropped_clobber_is_found() {
    let sandbox = edited("x86_64/tiles", "dst in rdx clobbers rax `xor edx", "dst in rdx `xor edx");
    assert_has(&failure(&sandbox, "spills", 60), "urem.32.64");
}

#[test]
fn a_convention_that_only_agrees_with_itself_is_found() {
    let sandbox = edited("x86_64", "[rdi rsi rdx rcx r8 r9]", "[rdi rsi rdx rcx r9 r8]");
    assert_has(&sandbox.capy(&["conform", "cpu.capy", "--stage", "random programs", "--random", "2"]).ok(), "passed");
    assert_has(&failure(&sandbox, "with C", 50), "Its C file");
}

#[test]
fn a_mistake_in_a_stack_library_is_found() {
    let text = std::fs::read_to_string(format!("{CHECKOUT}/libraries/stack/riscv64.capy")).unwrap();
    let report = failure(&Sandbox::with(&[("cpu.capy", &text.replace("rem: \"rem\"", "rem: \"remu\""))]), "ops", 45);
    assert_has(&report, "FAILED  ops: `remi`");
    assert_has(&report, "remu ");
}

#[test]
fn a_rule_that_no_case_reaches_is_listed() {
    let sandbox = edited(
        "rv32i",
        "form addr  = reg base",
        "form addr  = const(n) if n == 64 `${n}(zero)`\nform addr  = reg base",
    );
    let report = sandbox.capy(&["conform", "cpu.capy", "--random", "0"]).ok();
    assert_has(report.split_once("No case reached").unwrap().1, "form addr = const(n)");
}

#[test]
fn what_cannot_be_tried_is_no_pass() {
    let sandbox = Sandbox::with(&[
        ("other.capy", "toolchain x86_64\nfunction f\nend\n"),
        ("none.toml", "[a]\nassemble = [\"absent\"]\n"),
    ]);
    assert_has(&sandbox.capy(&["conform", "other.capy"]).fails(1), "the suite is for a library that imports");
    assert_has(
        &sandbox.capy(&["conform", "portable/rv32i", "--toolchain", "none.toml"]).fails(2),
        "`absent` is not installed",
    );
    assert_has(&sandbox.capy(&["conform", "portable/rv32i", "--stage", "tyles"]).fails(2), "there is no stage");
}
