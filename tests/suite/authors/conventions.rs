//! `capy conform` finds the mistakes in a convention that calls among a library's own procs would never show.

use super::edited;
use crate::sandbox::{CHECKOUT, Finished, Sandbox, assert_has};

fn conform(sandbox: &Sandbox, stage: &str) -> Finished {
    sandbox.capy(&["conform", "cpu.capy", "--stage", stage, "--shrink-for", "0"])
}

/// The report's line for the case that fails.
#[track_caller]
fn blamed(sandbox: &Sandbox, stage: &str) -> String {
    let finished = conform(sandbox, stage);
    assert_eq!(finished.status, 1, "{finished:#?}");
    finished.stdout.lines().find(|line| line.starts_with("FAILED")).expect(&finished.stderr).into()
}

/// Its registers have names such as `$4`.
fn mips(old: &str, new: &str) -> Sandbox {
    let read = |name| std::fs::read_to_string(format!("{CHECKOUT}/tests/inputs/portable/{name}")).unwrap();
    assert!(read("mips.capy").contains(old), "the MIPS has no `{old}`");
    let toolchain = read("mips.toml").replace("[mips]", "[cpu]");
    Sandbox::with(&[("cpu.capy", &read("mips.capy").replacen(old, new, 1)), ("cpu.toml", &toolchain)])
}

/// The toolchain of RV32I does not ask for optimised C.
#[test]
fn a_missing_extension_is_found() {
    for line in ["extend arg to 32", "extend result to 32"] {
        assert_has(&blamed(&edited("rv32i", line, ""), "calls with C"), "calls to and from C of (i8");
    }
    // gcc's callees count on it on neither, and its callers extend only on x86.
    assert_has(&blamed(&edited("x86_64", "extend arg to 32", ""), "calls with C"), "which C as a caller extends");
    conform(&edited("aarch64", "extend arg to 32", ""), "calls with C").ok();
    let unsigned = edited("riscv64", "extend value to 64 signed", "extend value to 64");
    assert_has(&blamed(&unsigned, "calls with C"), "calls to and from C of (u32");
}

/// Unlike gcc it counts on the extension of an argument here, and only a flag turns its optimiser on.
#[test]
fn clang_is_made_to_optimise() {
    let sandbox = edited("x86_64", "extend arg to 32", "");
    let toolchain = r#"[cpu]
        assemble = ["nasm", "-felf64", "-o", "{output}", "{input}"]
        link = ["clang", "--target=x86_64-linux-gnu", "-o", "{output}", "{inputs}", "-O0"]
        run = ["{program}"]"#;
    sandbox.write("cpu.toml", toolchain);
    assert_has(&blamed(&sandbox, "calls with C"), "calls to and from C of (i8");
}

#[test]
fn each_register_that_is_wrongly_taken_to_be_preserved_or_not_is_named() {
    for (machine, old, new, register) in [
        ("rv32i", "preserve s0 ", "preserve ", "writes `s0`"),
        ("rv32i", "s10 s11\n", "s10\n", "writes `s11`"),
        ("rv32i", "preserve s0 ", "preserve t5 s0 ", "`t5` over a call of C"),
        ("riscv64", " fs7 ", " ", "writes `fs7`"),
        ("riscv64", " fs7 ", " fs7 ft11 ", "`ft11` over a call of C"),
    ] {
        assert_has(&blamed(&edited(machine, old, new), "preserved registers with C"), register);
    }
}

#[test]
fn a_register_that_is_saved_in_part_is_found_without_c() {
    let sandbox =
        edited("rv32i", "(in_frame \"lw\" register", "(in_frame (if (`${register}` == \"s9\") \"lh\" \"lw\") register");
    assert_has(&blamed(&sandbox, "preserved registers"), "preserved registers: `s9` over a call");
}

#[test]
fn a_mistake_that_needs_one_ordering_is_found() {
    let float_after_word =
        mips("floats_lead and arg.float", "(floats_lead or word == 1) and not variadic and arg.float");
    assert_has(&blamed(&float_after_word, "orderings with C"), "(int, f32, ");
    let variadic_pair = edited("rv32i", "arg.align == 8 and arg.variadic", "arg.float and arg.variadic");
    assert_has(&blamed(&variadic_pair, "wide values with C"), "(int, ... i64");
    let unsplit = edited("rv32i", "else if used.general < 8", "else if used.general < 8 and arg.size < 8");
    assert_has(&blamed(&unsplit, "wide values with C"), "calls to and from C");
}

#[test]
fn what_a_convention_does_not_claim_is_skipped() {
    let report = Sandbox::with(&[]).capy(&[
        "conform",
        &format!("{CHECKOUT}/tests/inputs/released/version-1/portable/rv32i.capy"),
        "--stage",
        "wide values",
    ]);
    assert_has(&report.ok(), "skipped wide values with C: the convention does not claim `wide`");
}

#[test]
fn registers_whose_names_need_quotes_are_tried() {
    let report = conform(&mips("", ""), "preserved registers");
    assert!(report.status == 0 && !report.stdout.contains("skipped"), "{report:#?}");
    assert_has(&blamed(&mips("\"$16\" ", ""), "preserved registers"), "writes `\"$16\"`");
}

/// An indirect call keeps its stack pointer in a ring of 128, as a CPU might in a stack of its own.
#[test]
fn recursion_that_a_small_stack_bounds_is_found() {
    let library = r#"import "portable/rv32i"
helper file_start module = ".lcomm ring, 512\n"
helper turn bytes = `addi tp, tp, ${bytes}\nandi tp, tp, 511\nla t6, ring\nadd t6, t6, tp`
on call_indirect(target) `${turn 4}\nsw sp, 0(t6)\njalr ${target}\n${turn 0}\nlw sp, 0(t6)\n${turn (-4)}`
"#;
    let sandbox = Sandbox::with(&[("cpu.capy", library)]);
    conform(&sandbox, "orderings").ok();
    assert_has(&blamed(&sandbox, "deep recursion"), "calls itself through an address, 1000 deep");
}

#[test]
fn a_variadic_callee_must_hear_of_floats_however_it_is_called() {
    let uncounted = edited("x86_64", "pass used.float in rax", "");
    assert_has(&blamed(&uncounted, "calls with C"), "variadic C with a float");
    // A part gets the convention's note, which here is a map only for a variadic call.
    let part = "on tail_call(target, bytes, note) (if note \"ud2\" \"nop\")\n";
    let sandbox = Sandbox::with(&[
        ("cpu.capy", &format!("import \"portable/x86_64\"\n{part}")),
        ("a.pasm", "extern g(int, ...)\nexport proc f(x f64)\ng(1, x)\nend"),
    ]);
    assert_has(&sandbox.capy(&["run", "cpu.capy", "a.pasm"]).ok(), "ud2");
}
