//! `capy build` and `capy exec`, with the real assemblers, linkers and emulators.

use super::scripts;
use crate::portable::TARGETS;
use crate::sandbox::{CAPY, Sandbox, assert_has};

const LIBRARIES: [&str; 3] = ["stack/x86_64", "stack/aarch64", "stack/riscv64"];
const SEVEN: &str = "proc main -> int\n    return 7\nend\n";
/// Its status is `twice(from_c())`.
const MAIN: &str = "extern twice -> int\nextern from_c -> int\n\
                    proc main -> int\n    call from_c\n    setarg 0\n    call twice\n    return\nend\n";
const TWICE: &str = "proc twice n -> int\n    addi n n\n    return\nend\n";
const FROM_C: &str = "long from_c(void) { return 21; }\n";

#[test]
fn sources_and_c_link_into_one_program_on_every_cpu() {
    let sandbox = Sandbox::with(&[("main.sasm", MAIN), ("twice.sasm", TWICE), ("c.c", FROM_C)]);
    for library in LIBRARIES {
        assert_eq!(sandbox.capy(&["exec", library, "main.sasm", "twice.sasm", "c.c"]).fails(42), "");
    }
    assert_eq!(sandbox.files(), ["c.c", "main.sasm", "twice.sasm"]);
}

#[test]
fn objects_archives_and_assembly_link_too() {
    let sandbox = Sandbox::with(&[("main.sasm", MAIN), ("twice.sasm", TWICE), ("c.c", FROM_C)]);
    sandbox.capy(&["build", "-c", "stack/x86_64", "twice.sasm"]).ok();
    sandbox.capy(&["run", "stack/x86_64", "twice.sasm", "-o", "twice.asm"]).ok();
    sandbox.shell("ar rc twice.a twice.o").ok();
    for twice in ["twice.o", "twice.a", "twice.asm"] {
        sandbox.capy(&["exec", "stack/x86_64", "main.sasm", twice, "c.c"]).fails(42);
    }
}

#[test]
fn a_build_is_named_after_its_source() {
    let sandbox = Sandbox::with(&[("src/seven.sasm", SEVEN)]);
    let native = format!("stack/{}", std::env::consts::ARCH);
    sandbox.capy(&["build", &native, "src/seven.sasm"]).ok();
    sandbox.finish(sandbox.command(CAPY, &["build", &native, "-"]), SEVEN).ok();
    assert_eq!(sandbox.shell("./seven; echo $?; ./a.out; echo $?").ok(), "7\n7\n");
}

#[test]
fn a_file_name_never_becomes_an_option_or_a_hole() {
    let names = ["-o main $(x).sasm", "{output}.sasm", "-DX=;.c"];
    let sandbox = Sandbox::with(&[(names[0], MAIN), (names[1], TWICE), (names[2], FROM_C), ("@c.c", FROM_C)]);
    sandbox.capy(&[&["build", "--output=-a b", "stack/x86_64", "--"][..], &names].concat()).ok();
    assert!(sandbox.path("-a b").is_file());
    assert_has(&sandbox.capy(&["build", "stack/x86_64", names[1], "@c.c"]).fails(2), "rename @c.c");
}

#[test]
fn a_copy_of_a_library_keeps_its_toolchain() {
    let sandbox = Sandbox::with(&[("seven.sasm", SEVEN), ("on-top.capy", "import \"stack/aarch64\"\n")]);
    sandbox.write("copy.capy", sandbox.capy(&["show", "--text", "stack/riscv64"]).ok());
    for library in ["copy.capy", "on-top.capy"] {
        assert_eq!(sandbox.capy(&["exec", library, "seven.sasm"]).fails(7), "");
    }
}

#[test]
fn a_tools_failure_is_shown_and_leaves_the_old_program() {
    let sandbox = Sandbox::with(&[("main.sasm", MAIN), ("main", "old")]);
    let stderr = sandbox.capy(&["build", "stack/x86_64", "main.sasm"]).fails(1);
    assert_has(&stderr, "cannot link the program");
    assert_has(&stderr, "undefined reference to `from_c'");
    assert_has(&sandbox.capy(&["build", "stack/x86_64", "main.sasm", "absent.o"]).fails(1), "cannot read absent.o");
    assert_eq!(sandbox.read("main"), "old");
}

#[test]
fn a_tools_warning_is_passed_on() {
    let sandbox = Sandbox::with(&[("seven.sasm", SEVEN), ("c.c", "#warning look here\n")]);
    assert_has(&sandbox.capy(&["exec", "stack/x86_64", "seven.sasm", "c.c"]).fails(7), "look here");
}

#[test]
fn a_linkers_warning_is_shown_and_is_no_error() {
    let sandbox = Sandbox::with(&[
        ("a.pasm", "extern tmpnam(ptr) ptr\nexport proc main() int\nreturn 6 + (tmpnam(0) != 0)\nend"),
        ("a.sasm", "extern tmpnam -> int\nproc main -> int\ncall tmpnam 0\nne 0\naddi 6\nreturn\nend"),
        ("a.test.toml", "source = 'a.pasm'\nlibraries = ['portable/x86_64']\ngoldens = false\nstatus = 7"),
    ]);
    for (library, source) in
        TARGETS.map(|target| (target, "a.pasm")).into_iter().chain(LIBRARIES.map(|it| (it, "a.sasm")))
    {
        assert_has(&sandbox.capy(&["exec", library, source]).fails(7), "`tmpnam' is dangerous");
    }
    let tested = sandbox.capy(&["test"]);
    assert!(tested.status == 0 && tested.stderr.contains("`tmpnam' is dangerous"), "{tested:?}");
}

/// Every other test asks for silence on stderr, so this is how they would fail on such output.
#[test]
fn a_linkers_warning_about_a_librarys_output_is_shown_by_conform() {
    let sandbox = Sandbox::with(&[("bare.capy", "import \"portable/x86_64\"\nhelper file_end module = \"\"")]);
    assert_has(&sandbox.capy(&["conform", "bare.capy", "--stage", "first"]).stderr, "missing .note.GNU-stack");
}

#[test]
fn a_program_with_no_entry_does_not_link() {
    let sandbox = Sandbox::with(&[("a.pasm", "export proc f()\nend")]);
    assert_has(&sandbox.capy(&["build", "portable/rv32i", "a.pasm"]).fails(1), "`_start' not defined");
}

/// The linker's time goes with the square of the number of places that it may shorten.
#[test]
fn a_large_risc_v_file_leaves_the_linker_nothing_to_shorten() {
    let portable = |n| format!("export var g{n} int\nexport proc p{n}()\ng{n} += 1\ng0 += g{n} + g0 / 3\nend\n");
    let stack = |n| format!("int g{n}\nproc p{n}\naddi g{n} 1\npop g{n}\naddi g0 g{n}\npop g0\nend\n");
    for (count, is_shortened) in [(8, true), (3_000, false)] {
        let procs = |proc: &dyn Fn(usize) -> String| (0..count).map(proc).collect::<String>();
        let sandbox = Sandbox::with(&[
            ("a.pasm", &(procs(&portable) + "export proc main() int\np7()\nreturn g0 + 6\nend")),
            ("a.sasm", &(procs(&stack) + "proc main -> int\ncall p7\naddi g0 6\nreturn\nend")),
        ]);
        for (library, source) in
            [("portable/rv32i", "a.pasm"), ("portable/riscv64", "a.pasm"), ("stack/riscv64", "a.sasm")]
        {
            let line = format!("$CAPY build -c {library} {source} && riscv64-linux-gnu-readelf -r a.o");
            assert_eq!(sandbox.shell(&line).ok().contains("R_RISCV_RELAX"), is_shortened, "{library} {count}");
            assert_eq!(sandbox.capy(&["exec", library, source]).fails(7), "");
        }
    }
}

#[test]
fn a_missing_tool_is_named_with_its_package() {
    let stderr = Sandbox::with(&[("a.sasm", SEVEN)]).shell("PATH=/absent $CAPY build stack/x86_64 a.sasm").fails(2);
    assert_eq!(stderr, "error: `nasm` is not installed; on Debian: apt-get install nasm\n");
}

#[test]
fn streams_arguments_and_status_pass_through() {
    let sandbox = scripts(&[("a.src", "do cat - hi.src; printf '<%s>' \"$@\"; echo oops >&2; exit 200\n")]);
    let arguments = ["exec", "lib.capy", "a.src", "--toolchain", "tools.toml", "--", "a b", "-o", "", "{program}"];
    let done = sandbox.finish(sandbox.command(CAPY, &arguments), "in\n");
    assert_eq!((done.status, &*done.stdout, &*done.stderr), (200, "in\nsay hi\n<a b><-o><><{program}>", "oops\n"));
}

#[test]
fn a_crash_is_reported_as_a_shell_would() {
    let sandbox = scripts(&[("a.src", "do kill -SEGV $$\n")]);
    let stderr = sandbox.capy(&["exec", "lib.capy", "a.src", "--toolchain", "tools.toml"]).fails(139);
    assert_eq!(stderr, "error: the program was killed by SIGSEGV\n");
}
