//! QBE's IL: what it computes, what is refused, and the command that stands in for `qbe`.

use capy::{Library, Options};

use super::{TARGETS, refusal, x86_64};
use crate::sandbox::{Sandbox, assert_has};

/// The source must print the words after each `# =`, one to a line.
#[track_caller]
pub fn prints_its_notes(targets: &[&str], source: &str) {
    let notes = source.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once("# = "));
    let expected: String = notes.flat_map(|(_, notes)| notes.split(' ')).map(|note| format!("{note}\n")).collect();
    let sandbox = Sandbox::with(&[("test.ssa", source)]);
    for (target, level) in targets.iter().flat_map(|target| [(target, "-O0"), (target, "-O2")]) {
        assert_eq!(sandbox.capy(&["exec", level, target, "test.ssa"]).ok(), expected, "{target} {level}");
    }
}

#[test]
fn values_are_computed() {
    prints_its_notes(&TARGETS, include_str!("../../inputs/il/values.ssa"));
}

#[test]
fn memory_is_laid_out() {
    prints_its_notes(&TARGETS, include_str!("../../inputs/il/memory.ssa"));
}

#[test]
fn calls_pass_every_kind_of_value() {
    prints_its_notes(&TARGETS, include_str!("../../inputs/il/calls.ssa"));
}

#[test]
fn each_broken_rule_is_one_error_at_its_line() {
    let (library, mut messages) = (x86_64(), String::new());
    for case in include_str!("../../inputs/il/rejected.txt").split("\n--- ").skip(1) {
        let (name, source) = case.split_once('\n').unwrap();
        let wrapped = format!("function w $f(w %w, l %l, d %d) {{\n{}\n}}\n", source.trim_end());
        let source = if source.starts_with('@') { &wrapped } else { source };
        let error = refusal(&library, &format!("{name}.ssa"), source);
        let lines: Vec<_> = error.diagnostics().iter().map(|found| found.location().unwrap().line()).collect();
        assert_eq!(lines, [source.lines().position(|line| line.ends_with("# here")).unwrap() + 1], "{error}");
        messages += &format!("{}\n\n", error.to_string().replace("    # here", "").trim_end());
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn what_a_machine_does_not_describe_is_an_error_where_it_is_used() {
    let released = format!("{}/tests/inputs/released/version-1/portable/rv32i.capy", crate::sandbox::CHECKOUT);
    let library = Library::open(&released, &Options::default()).unwrap();
    for (statement, complaint) in [
        ("call $g(:pair %p)", "does not say how other code passes a struct"),
        ("%q =w alloc4 %p", "cannot allocate on the stack at run time"),
        ("vastart %p", "cannot read variadic arguments"),
        ("storew 1, extern thread $t", "has no thread-local data"),
    ] {
        let source = format!("type :pair = {{ w, w }}\nexport function $f(w %p, ...) {{\n@a\n{statement}\nret\n}}\n");
        let error = refusal(&library, "a.ssa", &source);
        assert_has(&error.to_string(), complaint);
        assert_eq!(error.diagnostics()[0].location().unwrap().line(), 4, "{error}");
    }
}

#[test]
fn a_trap_stops_the_program() {
    let sandbox = Sandbox::with(&[("a.ssa", "export function w $main() {\n@start\nhlt\n}\n")]);
    for target in TARGETS {
        let status = sandbox.capy(&["exec", target, "a.ssa"]).status;
        assert!([128 + 4, 128 + 5].contains(&status), "{target} ends with {status}");
    }
}

#[test]
fn under_the_name_qbe_it_takes_that_command_line() {
    let sandbox = Sandbox::with(&[("a.ssa", "export function w $main() {\n@start\nret 42\n}\n")]);
    sandbox.shell("ln -s \"$CAPY\" qbe").ok();
    for (name, library) in [("amd64_sysv", "x86_64-gnu"), ("arm64", "aarch64"), ("rv64", "riscv64")] {
        let expected = sandbox.capy(&["run", &format!("portable/{library}"), "a.ssa"]).ok();
        assert_eq!(sandbox.shell(&format!("./qbe -t {name} < a.ssa")).ok(), expected);
        assert_eq!(sandbox.capy(&["qbe", "-t", name, "-o", "a.s", "a.ssa"]).ok(), "");
        assert_eq!(sandbox.read("a.s"), expected);
    }
    assert_has(&sandbox.capy(&["qbe", "-t", "vax", "a.ssa"]).stderr, "vax");
}

#[test]
fn two_files_may_each_have_private_thread_local_data_of_one_name() {
    let file = |name: &str, number: u8, more: &str| {
        format!(
            "thread data $own = {{ w {number} }}\nexport function w ${name}() {{\n@a\n%n =w loadw thread $own\n{more}ret %n\n}}\n"
        )
    };
    let main = file("main", 40, "%m =w call $other()\n%n =w add %n, %m\n");
    let sandbox = Sandbox::with(&[("a.ssa", &main), ("b.ssa", &file("other", 2, ""))]);
    for target in TARGETS.into_iter().filter(|target| !target.ends_with("fasm")) {
        assert_eq!(sandbox.capy(&["exec", target, "a.ssa", "b.ssa"]).fails(42), "", "{target}");
    }
}

#[test]
fn a_struct_keeps_qbes_layout_or_gets_a_warning() {
    let source = "type :inner = { w, l }\ntype :outer = { b, :inner }
        export function w $last(:outer %s) {\n@start\n%at =l add %s, 23\n%byte =w loadub %at\nret %byte\n}
        export function w $main() {\n@start\n%s =l alloc8 24\n%at =l add %s, 23\nstoreb 42, %at
        %byte =w call $last(:outer %s)\nret %byte\n}\n";
    let aligned = "import \"portable/i386\"\nmachine\nalign 8\nend";
    let stated = source.replace("= {", "= align 4 {");
    let sandbox = Sandbox::with(&[("a.ssa", source), ("stated.ssa", &stated), ("aligned.capy", aligned)]);
    for target in ["portable/6502", "portable/8086", "portable/rv32i", "portable/arm", "aligned.capy"] {
        let finished = sandbox.capy(&["exec", "-O0", target, "a.ssa"]);
        assert_eq!((finished.status, &*finished.stderr), (42, ""), "{target}");
    }
    let warnings = |name| sandbox.capy(&["run", "portable/i386", name]).stderr;
    assert_has(&warnings("a.ssa"), "`:inner` is laid out as this machine's C has it");
    assert_eq!(warnings("stated.ssa"), "");
}
