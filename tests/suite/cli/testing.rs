//! `capy test`: what it finds, what it calls a failure, and what `--bless` writes.

use insta::assert_snapshot;

use super::{SCRIPT_LIBRARY, scripts};
use crate::sandbox::{Sandbox, assert_has};

#[track_caller]
fn failing(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let done = sandbox.capy(arguments);
    assert_eq!(done.status, 1, "{done:#?}");
    done.stdout
}

/// `a.src` as a test on `lib.capy`, with these further settings.
fn with_settings(source: &str, settings: &str) -> Sandbox {
    let test = format!("source = 'a.src'\nlibraries = ['lib.capy']\ntoolchain = 'tools.toml'\n{settings}\n");
    scripts(&[("a.src", source), ("a.test.toml", &test)])
}

#[test]
fn a_folder_needs_no_settings() {
    let sandbox = scripts(&[
        ("a.capy", "say a\nsay b\n"),
        ("a.expected.txt", "\u{feff}echo a\r\necho b\r\n"),
        ("-b c/lib.capy", SCRIPT_LIBRARY),
        ("-b c/b.capy", "say a\nsay b\n"),
        ("-b c/b.expected.txt", "echo a\necho c\n"),
        (".hidden/a.test.toml", "not looked at"),
    ]);
    assert_snapshot!(failing(&sandbox, &["test"]), @"
    ok      a.capy
    FAILED  -b c/b.capy
    --- -b c/b.expected.txt
    +++ found
    @@ -1,2 +1,2 @@
     echo a
    -echo c
    +echo b

    1 passed, 1 failed, 0 skipped
    ");
    assert_has(&sandbox.shell("CLICOLOR_FORCE=1 $CAPY test").stdout, "\x1b[31m-echo c");
    assert_has(&sandbox.capy(&["test", "a.capy", "./a.capy"]).ok(), "1 passed");
    assert_has(&sandbox.capy(&["test", "--bless"]).ok(), "blessed -b c/b.capy");
    assert_eq!(sandbox.read("-b c/b.expected.txt"), "echo a\necho b\n");
    assert_has(&sandbox.read("a.expected.txt"), "\r\n");
}

#[test]
fn finding_no_test_is_a_failure() {
    let sandbox = scripts(&[("a.capy", "say a\n")]);
    assert_has(&sandbox.capy(&["test"]).fails(1), "found no test");
    assert_has(&sandbox.capy(&["test", "absent"]).fails(1), "cannot read absent");
}

#[test]
fn blessing_gives_goldens_to_new_sources_but_not_to_parts() {
    let sandbox = scripts(&[
        ("lib.capy", "import \"base\"\n"),
        ("base.capy", SCRIPT_LIBRARY),
        ("a.capy", "include \"part.capy\"\n"),
        ("part.capy", "say part\n"),
    ]);
    assert_eq!(sandbox.capy(&["test", "--bless"]).ok(), "blessed a.capy\n1 passed, 0 failed, 0 skipped\n");
    sandbox.write("part.capy", "sya part\n");
    assert_has(&failing(&sandbox, &["test", "--bless", "a.capy"]), "part.capy:1:1");
    assert_eq!(sandbox.read("a.expected.txt"), "echo part\n");
}

#[test]
fn one_source_runs_on_several_libraries() {
    let test = "\u{feff}source = 'a.sasm'\r\nlibraries = ['stack/x86_64', 'stack/riscv64']\r\n\
                with = ['c.c']\r\nstdout = 'a.out'\r\n";
    let sandbox = Sandbox::with(&[
        ("t/a.test.toml", test),
        ("t/a.sasm", "extern greet\nproc main\n    call greet\nend\n"),
        ("t/c.c", "#include <stdio.h>\nvoid greet(void) { puts(\"hi\"); }\n"),
        ("t/a.out", "hi\r\n"),
    ]);
    assert_has(&failing(&sandbox, &["test"]), "t/goldens/a.stack-x86_64.asm is missing");
    sandbox.capy(&["test", "--bless"]).ok();
    assert_eq!(sandbox.read("t/goldens/a.stack-riscv64.s"), sandbox.capy(&["run", "stack/riscv64", "t/a.sasm"]).ok());
    assert_snapshot!(sandbox.capy(&["test"]).ok(), @"
    ok      t/a.test.toml on stack/x86_64
    ok      t/a.test.toml on stack/riscv64
    2 passed, 0 failed, 0 skipped
    ");

    assert_has(&sandbox.shell("PATH=/absent $CAPY test").ok(), "0 passed, 0 failed, 2 skipped");
    sandbox.write("t/goldens/a.stack-riscv64.s", "stale\n");
    assert_has(&sandbox.shell("PATH=/absent $CAPY test").stdout, "0 passed, 1 failed, 1 skipped");
}

#[test]
fn a_program_gets_its_input_and_must_give_its_status() {
    let settings = "goldens = false\nstdin = 'hi.src'\narguments = ['x y']\nstdout = 'out'\nstatus = 3";
    let sandbox = with_settings("do cat; echo \"$1\"; exit 3\n", settings);
    sandbox.write("out", "say hi\nx y\n");
    sandbox.capy(&["test"]).ok();
    sandbox.write("a.src", "do cat; echo \"$1\"; echo why >&2\n");
    assert_has(&failing(&sandbox, &["test"]), "expected status 3, but the program exited with status 0\nwhy\n");
}

#[test]
fn blessing_never_accepts_a_change_in_behaviour() {
    let sandbox = with_settings("say one\n", "stdout = 'out'");
    sandbox.capy(&["test", "--bless"]).ok();
    sandbox.write("a.src", "do printf 'one\\r\\n\\377'\n");
    assert_has(&failing(&sandbox, &["test", "--bless"]), "-one\n+one\\r\n+\\xff\n");
    assert_eq!([sandbox.read("out"), sandbox.read("goldens/a.lib.sh")], ["one\n", "echo one\n"]);
}

#[test]
fn flags_reach_the_library() {
    let sandbox = with_settings("include \"part.src\"\n", "flags = ['-O0', '-I', 'parts']");
    sandbox.write("parts/part.src", "say part\n");
    sandbox.capy(&["test", "--bless"]).ok();
    assert_eq!(sandbox.read("goldens/a.lib.sh"), "echo part\n");
}

#[test]
fn expected_errors_must_all_be_there_and_no_other() {
    let errors = "errors = [{ line = 2, message = 'sya' }, { file = 'hi.src', line = 1, message = 'od' }]";
    let sandbox = with_settings("\nsya a\ninclude \"hi.src\"\n", errors);
    sandbox.write("hi.src", "od it\n");
    sandbox.capy(&["test"]).ok();
    for wrong in ["say a\n", "\nsya a\n", "\nsya a\nod it\n", "sya a\ninclude \"hi.src\"", "\nzz a\ninclude \"hi.src\""]
    {
        sandbox.write("a.src", wrong);
        assert_has(&failing(&sandbox, &["test", "--bless"]), "expected these errors:\n  line 2: sya\n");
    }
}

#[test]
fn a_faulty_test_file_fails() {
    for (settings, message) in [
        ("stdot = 'x'", "a.test.toml:4:1"),
        ("goldens = false", "a test needs `stdout`, `status` or `errors`"),
        ("errors = []", "list an error"),
        ("errors = [{ line = 1, message = '' }]\nstatus = 1", "has no `stdout` or `status`"),
        ("arguments = ['x']", "need `stdout` or `status`"),
        ("status = 0\ntimeout = -1", "more than 0"),
        ("status = 0\nstdin = 'absent'", "cannot read absent"),
        ("flags = ['--fast']", "'--fast'"),
    ] {
        assert_has(&failing(&with_settings("say a\n", settings), &["test", "--bless"]), message);
    }
    for (libraries, message) in [("[]", "at least one library"), ("['lib.capy', 'x/lib.capy']", "share the golden")] {
        let sandbox = scripts(&[("a.test.toml", &format!("source = 'hi.src'\nlibraries = {libraries}"))]);
        assert_has(&failing(&sandbox, &["test"]), message);
    }
}
