//! `-o` and `--depfile`: a file appears whole or not at all, and special files stay what they are.

use insta::assert_snapshot;

use super::scripts;
use crate::sandbox::assert_has;

#[test]
fn a_failure_leaves_the_old_output_and_nothing_else() {
    let sandbox = scripts(&[("out", "old"), ("bad.src", "say\n"), ("long.src", &"say many words\n".repeat(1000))]);
    let before = sandbox.files();
    sandbox.capy(&["run", "lib.capy", "bad.src", "-o", "out", "--depfile", "out.d"]).fails(1);
    assert_has(&sandbox.shell("ulimit -f 1; $CAPY run lib.capy long.src -o out").fails(1), "cannot write out");
    let no_folder = sandbox.capy(&["run", "lib.capy", "hi.src", "-o", "out", "--depfile", "absent/out.d"]);
    assert_has(&no_folder.fails(1), "cannot write absent/out.d");
    assert_eq!((sandbox.read("out"), sandbox.files()), ("old".into(), before));
}

#[test]
fn permissions_are_kept_or_follow_the_umask() {
    let line = "umask 027; touch old; chmod 604 old
                for out in old new; do $CAPY run lib.capy hi.src -o $out; done; stat -c %a old new";
    assert_eq!(scripts(&[]).shell(line).ok(), "604\n640\n");
}

#[test]
fn a_symbolic_link_is_followed_even_if_it_dangles() {
    let sandbox = scripts(&[("far/old", "old")]);
    let line = "ln -s far/old a; ln -s new far/hop; ln -s far/hop b
                $CAPY run lib.capy hi.src -o a && $CAPY run lib.capy hi.src -o b && test -L a -a -L b -a -L far/hop";
    sandbox.shell(line).ok();
    assert_eq!([sandbox.read("far/old"), sandbox.read("far/new")], ["echo hi\n"; 2]);
    assert_has(&sandbox.shell("ln -s loop loop; $CAPY run lib.capy hi.src -o loop").fails(1), "symbolic links");
}

#[test]
fn streams_are_written_in_place() {
    let sandbox = scripts(&[]);
    for stdout in ["-", "/dev/stdout"] {
        assert_eq!(sandbox.capy(&["run", "lib.capy", "hi.src", "-o", stdout]).ok(), "echo hi\n");
    }
    sandbox.shell("echo first >log; $CAPY run lib.capy hi.src -o /dev/stdout >>log").ok();
    assert_eq!(sandbox.read("log"), "first\necho hi\n");
    let line = "mkfifo pipe; $CAPY run lib.capy hi.src -o pipe & cat pipe; wait; test -p pipe";
    assert_eq!(sandbox.shell(line).ok(), "echo hi\n");
}

#[test]
fn no_input_is_overwritten_under_any_name() {
    let sandbox = scripts(&[("main.src", "include \"hi.src\"\n"), ("bare", "say hi\n")]);
    sandbox.shell("ln -s hi.src soft; ln hi.src hard").ok();
    for output in ["main.src", "./hi.src", "lib.capy", "soft", "hard"] {
        assert_has(&sandbox.capy(&["run", "lib.capy", "main.src", "-o", output]).fails(2), "would overwrite the input");
    }
    sandbox.capy(&["run", "lib.capy", "hi.src", "-o", "out", "--depfile", "hi.src"]).fails(2);
    sandbox.capy(&["run", "lib.capy", "hi.src", "-o", "out", "--depfile", "out"]).fails(2);
    sandbox.capy(&["build", "lib.capy", "bare", "--toolchain", "tools.toml"]).fails(2);
    sandbox.capy(&["build", "lib.capy", "bare", "--toolchain", "tools.toml", "-o", "tools.toml"]).fails(2);
    assert_eq!([sandbox.read("hi.src"), sandbox.read("bare")], ["say hi\n"; 2]);
}

#[test]
fn make_understands_the_depfile() {
    let sandbox = scripts(&[
        ("main.src", "include \"a b#$.src\"\n"),
        ("a b#$.src", "say one\n"),
        ("Makefile", "out:\n\t@$(CAPY) run lib.capy main.src -o out --depfile out.d\n-include out.d\n"),
    ]);
    sandbox.shell("make -s && make -q").ok();
    assert_snapshot!(sandbox.read("out.d"), @r"
    out: lib.capy main.src a\ b\#$$.src
    lib.capy:
    main.src:
    a\ b\#$$.src:
    ");
    sandbox.write("a b#$.src", "say two\n");
    assert_eq!(sandbox.shell("touch -d 2001-01-01 lib.capy main.src out; make -s; cat out").ok(), "echo two\n");
}
