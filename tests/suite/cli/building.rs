//! `capy build` and `capy exec`, with the real assemblers, linkers and emulators.

use super::scripts;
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
