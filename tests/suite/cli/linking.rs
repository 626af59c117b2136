//! Libraries, the linker's arguments, and what a build gives beside the program.

use std::fs;

use crate::sandbox::{Sandbox, assert_has};

const X86_64: &str = "portable/x86_64";
const MAIN: &str = "extern answer() int\nexport proc main() int\nreturn answer()\nend\n";
const ANSWER: &str = "export proc answer() int\nreturn 42\nend\n";
const ANSWER_IN_C: &str = "__INTPTR_TYPE__ answer(void) { return 42; }\n";
const LINUX: [&str; 5] =
    [X86_64, "portable/x86_64-gnu", "portable/x86_64-fasm", "portable/aarch64", "portable/riscv64"];

#[test]
fn a_shared_library_is_built_and_then_found_by_name_or_by_file() {
    let sandbox = Sandbox::with(&[("main.pasm", MAIN), ("answer.pasm", ANSWER), ("my lib/empty", "")]);
    for target in LINUX {
        let name = "--link-arg=-Wl,-soname,libanswer.so.1";
        sandbox.capy(&["build", "--shared", target, "answer.pasm", name, "-o", "my lib/libanswer.so.1"]).ok();
        fs::copy(sandbox.path("my lib/libanswer.so.1"), sandbox.path("my lib/libanswer.so")).unwrap();
        assert_eq!(sandbox.capy(&["exec", "-lanswer", target, "main.pasm", "-L", "my lib"]).fails(42), "");
        assert_eq!(sandbox.capy(&["exec", target, "main.pasm", "my lib/libanswer.so.1"]).fails(42), "");
    }
    sandbox.capy(&["build", "--shared", X86_64, "answer.pasm", "--keep", "kept"]).ok();
    assert_eq!(fs::read(sandbox.path("answer.so")).unwrap(), fs::read(sandbox.path("kept/answer.so")).unwrap());
}

#[test]
fn c_in_a_shared_library_is_position_independent() {
    let c = "long counted = 41;\nlong answer(void) { return ++counted; }\n";
    let sandbox = Sandbox::with(&[("main.pasm", MAIN), ("a.pasm", "export proc other()\nend\n"), ("c.c", c)]);
    sandbox.capy(&["build", "--shared", X86_64, "a.pasm", "c.c"]).ok();
    assert_eq!(sandbox.capy(&["exec", X86_64, "main.pasm", "a.so"]).fails(42), "");
}

/// A toolchain from before there were options gets them among its `{inputs}`.
#[test]
fn options_keep_their_order_but_wait_for_the_last_code() {
    let tools = "[a]\nassemble = ['cp', '{input}', '{output}']\n\
                 link = ['sh', '-c', 'shift; echo \"$@\" >$0', '{output}', '{inputs}']\n";
    let sandbox = Sandbox::with(&[("t.toml", tools), ("a.pasm", ANSWER), ("c.c", ""), ("x.a", ""), ("y.so.1.2", "")]);
    let line = "$CAPY build --toolchain t.toml -o - -lfirst portable/x86_64 a.pasm --link-arg -static c.c \
                -Wl,--whole-archive x.a -Wl,--no-whole-archive -L-dir y.so.1.2 -l last";
    assert_eq!(
        sandbox.shell(line).ok(),
        "./c.c -lfirst -static -Wl,--whole-archive ./x.a -Wl,--no-whole-archive -L./-dir ./y.so.1.2 -llast\n"
    );
}

#[test]
fn what_cannot_be_linked_is_wrong_usage() {
    let sandbox = Sandbox::with(&[("a.pasm", "export proc main() int\nend\n")]);
    for (arguments, message) in [
        (&["--shared", "portable/rv32i"][..], "makes no shared library"),
        (&["--shared", "portable/8086"], "makes no shared library"),
        (&["-lm", "portable/8086"], "no `link` command"),
        (&["-c", "-lm", X86_64], "cannot be used with"),
        (&["-c", "--shared", X86_64], "cannot be used with"),
        (&["-Wall", X86_64], "expected `-Wl,`"),
        (&["--shared", "-o", "@a", X86_64], "rename @a"),
    ] {
        assert_has(&sandbox.capy(&[&["build"], arguments, &["a.pasm"]].concat()).fails(2), message);
    }
    assert_has(&sandbox.capy(&["build", X86_64, "a.pasm", "-labsent"]).fails(1), "cannot find -labsent");
    assert_eq!(sandbox.files(), ["a.pasm"]);
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let plain = "export proc main() int\nreturn 7\nend\n";
    let sandbox = Sandbox::with(&[
        ("main.pasm", MAIN),
        ("c.c", ANSWER_IN_C),
        ("more.S", ".data\nlocal: .byte 1\n#ifdef __ELF__\n.section .note.GNU-stack\n#endif\n"),
        ("plain.pasm", plain),
        ("plain.asm", "global main\nmain:\n    ret\n"),
        ("a longer name/empty", ""),
    ]);
    let with_c = LINUX.into_iter().chain(["portable/x86_64-windows", "portable/x86_64-windows-gnu"]);
    let with_c = with_c
        .chain(["portable/aarch64-macos"])
        .flat_map(|target| ["", "--shared"].map(|kind| format!("{kind} {target} main.pasm c.c more.S")));
    let alone = ["portable/rv32i plain.pasm", "portable/8086 plain.pasm", "portable/6502 plain.pasm"];
    let builds = Vec::from_iter(with_c.chain(alone.map(String::from)).chain(["macros/nasm plain.asm".into()]));
    let build_all = |prefix: &str| {
        let build = |line: &String| {
            sandbox.shell(&format!("{prefix} $CAPY build -o out {line}")).ok();
            fs::read(sandbox.path("out")).unwrap()
        };
        Vec::from_iter(builds.iter().map(build))
    };
    // Each is built again seconds later, and with temporary files elsewhere.
    let (first, second) = (build_all(""), build_all("TMPDIR='a longer name'"));
    builds.iter().zip(first.iter().zip(&second)).for_each(|(line, (a, b))| assert!(a == b, "{line}"));
    for line in ["-c portable/x86_64 plain.pasm", "-g portable/x86_64 main.pasm c.c", "-g macros/nasm plain.asm"] {
        sandbox.shell(&format!("$CAPY build {line} -o one && $CAPY build {line} -o two && cmp one two")).ok();
    }
}

#[test]
fn a_depfile_lists_the_headers_of_every_c_file() {
    let sandbox = Sandbox::with(&[
        ("main.pasm", MAIN),
        ("src/c.c", &format!("#include <stdio.h>\n#include \"a $b#.h\"\n{ANSWER_IN_C}")),
        ("src/a $b#.h", "#include \"inner.h\"\n"),
        ("src/inner.h", ""),
        ("d.c", "#include \"d.h\"\n"),
        ("d.h", ""),
    ]);
    sandbox.capy(&["build", X86_64, "main.pasm", "src/c.c", "d.c", "--depfile", "main.d"]).ok();
    let rule = "main: main.pasm src/c.c d.c src/a\\ $$b\\#.h src/inner.h d.h";
    assert_eq!(sandbox.read("main.d").lines().next(), Some(rule));
    assert_has(&sandbox.capy(&["build", X86_64, "main.pasm", "src/c.c", "-o", "src/inner.h"]).fails(2), "overwrite");
}

#[test]
fn c_files_get_line_tables_with_the_sources() {
    let sandbox = Sandbox::with(&[("main.pasm", MAIN), ("answer.c", ANSWER_IN_C)]);
    for (flag, has_lines) in [("", false), ("-g", true)] {
        let line = format!("$CAPY build {flag} portable/x86_64-gnu main.pasm answer.c && readelf -wL main");
        assert_eq!(sandbox.shell(&line).ok().contains("answer.c"), has_lines);
    }
}

#[test]
fn an_assemblers_message_finds_its_line_among_the_marks_of_a_line_table() {
    let sandbox = Sandbox::with(&[("a.asm", "global main\nmain:\n    mov eax, absent\n")]);
    assert_has(&sandbox.capy(&["build", "-g", "macros/nasm", "a.asm"]).fails(1), "--> a.asm:3:");
}

#[test]
fn a_compiler_with_no_c_library_is_a_missing_tool() {
    let compiler = "#!/bin/sh\ncase $1 in -print-file-name=*) echo \"${1#*=}\" ;; *) exit 1 ;; esac\n";
    let sandbox = Sandbox::with(&[("main.pasm", MAIN), ("c.c", ANSWER_IN_C), ("bin/riscv64-linux-gnu-gcc", compiler)]);
    sandbox.shell("chmod +x bin/*").ok();
    for more in ["", "c.c"] {
        assert_eq!(
            sandbox.shell(&format!("PATH=$PWD/bin:$PATH $CAPY build portable/riscv64 main.pasm {more}")).fails(2),
            "error: the C library of `riscv64-linux-gnu-gcc` is not installed; \
             on Debian: apt-get install gcc-riscv64-linux-gnu libc6-dev-riscv64-cross\n"
        );
    }
}
