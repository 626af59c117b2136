//! `-g`, and the places that a generated source states. gdb drives each program through QEMU's stub.

use std::process::Stdio;
use std::time::Duration;

use capy::{Input, Library, Options};
use regex::Regex;

use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

const PORTABLE: [(&str, &str); 4] = [
    ("portable/x86_64", "x86_64"),
    ("portable/x86_64-gnu", "x86_64"),
    ("portable/aarch64", "aarch64"),
    ("portable/riscv64", "riscv64"),
];
const CPUS: [&str; 3] = ["x86_64", "aarch64", "riscv64"];

/// What gdb prints for these commands on `./program`, which has not started yet.
fn gdb(sandbox: &Sandbox, cpu: &str, commands: &[&str]) -> String {
    let root = format!("/usr/{cpu}-linux-gnu");
    let mut emulator = sandbox.command(format!("qemu-{cpu}"), &["-L", &root, "-g", "./stub", "./program"]);
    let mut emulator = emulator.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !sandbox.path("stub").exists() && emulator.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let opening = ["set auto-solib-add off", "set print frame-info location", "target remote ./stub"];
    let mut arguments = vec!["-nx", "-batch", "program"];
    arguments.extend(opening.iter().chain(commands).flat_map(|command| ["-ex", command]));
    let finished = sandbox.finish(sandbox.command("gdb-multiarch", &arguments), "");
    let _ = (emulator.kill(), emulator.wait(), std::fs::remove_file(sandbox.path("stub")));
    finished.stdout + &finished.stderr
}

/// `proc@file:line` for each frame that gdb showed.
fn frames(printed: &str) -> String {
    let frame = Regex::new(r"(?m)(\S+) \(.*\) at (\S+:\d+)$").unwrap();
    frame.captures_iter(printed).map(|found| format!("{}@{}", &found[1], &found[2])).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_frames(printed: &str, expected: &str) {
    assert!(frames(printed) == expected, "expected {expected}\nfound    {}\nin\n{printed}", frames(printed));
}

fn build(sandbox: &Sandbox, arguments: &[&str]) {
    sandbox.capy(&[&["build"], arguments, &["-o", "program"]].concat()).ok();
}

/// The bytes of the program's code.
fn code(sandbox: &Sandbox, cpu: &str) -> Vec<u8> {
    sandbox.shell(&format!("{cpu}-linux-gnu-objcopy -O binary -j .text program text")).ok();
    std::fs::read(sandbox.path("text")).unwrap()
}

const MAIN: &str = "export proc first(n int) int
    putchar(48)
    return n + 1
end
extern putchar(i32) i32
include \"part.pasm\"
export proc main() int
    var n = first(1)
    shout(n)
    putchar(10)
    return 0
end
";
const PART: &str = "proc shout(n int)\n    putchar(65)\n    putchar(66)\nend\n";

#[test]
fn gdb_breaks_and_steps_by_lines_through_includes_and_inlined_procs() {
    let sandbox = Sandbox::with(&[("main.pasm", MAIN), ("part.pasm", PART)]);
    for (library, cpu) in PORTABLE {
        build(&sandbox, &["-g", "-O0", library, "main.pasm"]);
        let commands = ["break main.pasm:8", "continue", "step", "bt", "break part.pasm:3", "continue", "next", "up"];
        assert_frames(
            &gdb(&sandbox, cpu, &commands),
            "main@main.pasm:8 first@main.pasm:1 first@main.pasm:1 main@main.pasm:8 shout@part.pasm:3 \
             shout@part.pasm:4 main@main.pasm:9",
        );

        build(&sandbox, &[library, "main.pasm"]);
        let plain = code(&sandbox, cpu);
        build(&sandbox, &["-g", library, "main.pasm"]);
        assert!(code(&sandbox, cpu) == plain, "{library}");
        let printed =
            gdb(&sandbox, cpu, &["break main.pasm:7", "continue", "break part.pasm:2", "continue", "next", "next"]);
        assert_frames(&printed, "main@main.pasm:7 main@part.pasm:2 main@part.pasm:3 main@main.pasm:10");
    }
}

#[test]
fn code_in_other_sections_and_odd_paths_has_its_lines() {
    let source = "extern puts(ptr) i32\nvar table int[2] = [1, 2]\n\
        export proc away()\n    puts(\"a\")\n    table[0] = 0\nend\n\
        attribute away section \".text.away\"\nexport proc main() int\n    away()\n    return table[0]\nend\n";
    let name = "a `b` é\\.pasm";
    let sandbox = Sandbox::with(&[(name, source)]);
    for (library, _) in &PORTABLE[..2] {
        build(&sandbox, &["-g", "-O0", "--annotate", library, name]);
        for (proc, line) in [("away", 3), ("main", 8)] {
            let address = format!("x86_64-linux-gnu-nm program | sed -n 's/ T {proc}$//p'");
            let place = sandbox.shell(&format!("x86_64-linux-gnu-addr2line -e program $({address})")).ok();
            assert!(place.starts_with('/') && place.ends_with(&format!("/{name}:{line}\n")), "{library}: {place}");
        }
    }
}

const STACK_MAIN: &str = "%include \"part.sasm\"
proc main -> int
    push 7
    call inner 5
    addi
    return
end
int total 1
";
const STACK_PART: &str = "proc inner n -> int\n    push 100\n    push n\n    addi\n    return\nend\n";

#[test]
fn the_stack_targets_have_lines_frames_and_sizes() {
    let sandbox = Sandbox::with(&[("main.sasm", STACK_MAIN), ("part.sasm", STACK_PART)]);
    for (cpu, register) in CPUS.into_iter().zip(["rbx", "x19", "s1"]) {
        build(&sandbox, &["-g", &format!("stack/{cpu}"), "main.sasm"]);
        let print = format!("print/d ${register}");
        let commands =
            ["break main.sasm:4", "continue", "step", "step", "step", &print, "up", &print, "down", "finish"];
        let printed = gdb(&sandbox, cpu, &commands);
        assert_frames(
            &printed,
            "main@main.sasm:4 inner@part.sasm:1 inner@part.sasm:2 inner@part.sasm:3 main@main.sasm:4 \
             inner@part.sasm:3 main@main.sasm:4",
        );
        // The caller's value comes from the slot that the unwind table names.
        assert_has(&printed, "$1 = 100");
        assert_has(&printed, "$2 = 7");
        let symbols = sandbox.shell(&format!("{cpu}-linux-gnu-readelf -sW program")).ok();
        for symbol in [r" [1-9]\d* FUNC .* inner\n", r" 8 OBJECT .* total\n"] {
            assert!(Regex::new(symbol).unwrap().is_match(&symbols), "{symbol} in {symbols}");
        }
    }
}

#[test]
fn nasms_conditions_and_macros_may_stand_in_an_asm() {
    let source = "asm\n%macro twice 0\nnop\nnop\n%endmacro\nglobal total\nend\nint total 3\n\
        proc main -> int\nasm\n%if 0\nnop\nsection .data\n%endif\ntwice\nend\nreturn total\nend\n";
    let sandbox = Sandbox::with(&[("a.sasm", source)]);
    build(&sandbox, &["-g", "stack/x86_64", "a.sasm"]);
    let printed = gdb(&sandbox, "x86_64", &["break a.sasm:17", "continue", "continue"]);
    assert_frames(&printed, "main@a.sasm:17");
    assert_has(&printed, "exited with code 03");
}

#[test]
fn the_stack_targets_keep_their_instructions() {
    let (sandbox, source) = (Sandbox::with(&[]), format!("{CHECKOUT}/tests/inputs/stack/rules.sasm"));
    for cpu in CPUS {
        for library in [format!("stack/{cpu}"), format!("stack/{cpu}-peephole")] {
            build(&sandbox, &[&library, &source]);
            let instructions = || {
                let listing = sandbox.shell(&format!("{cpu}-linux-gnu-objdump -d -j .text program")).ok();
                // The tables move the data, so only the mnemonics stay.
                let mnemonic = |line: &str| Some(line.split('\t').nth(2)?.split(' ').next()?.to_owned());
                listing.lines().filter_map(mnemonic).collect::<Vec<_>>()
            };
            let plain = instructions();
            build(&sandbox, &["-g", &library, &source]);
            assert!(plain.len() > 100 && instructions() == plain, "{library}");
        }
    }
}

#[test]
fn nasm_macros_have_lines_frames_and_sizes() {
    let source = "global main
section .text
%if 0
.proc absent()
.endproc
%endif
.proc inner(n) uses xmm6, rbx
    mov rbx, 100
    .if rbx > 5
        inc eax
    .endif
.endproc
.proc main() uses rbx
    mov rbx, 7
    .invoke inner, 5
    xor eax, eax
.endproc
section .note.GNU-stack noalloc noexec nowrite progbits
";
    let sandbox = Sandbox::with(&[("a.asm", source)]);
    build(&sandbox, &["-g", "macros/nasm", "a.asm"]);
    let printed = gdb(&sandbox, "x86_64", &["break a.asm:10", "continue", "up", "print/d $rbx"]);
    assert_frames(&printed, "inner@a.asm:10 main@a.asm:15");
    assert_has(&printed, "$1 = 7");
    let symbols = sandbox.shell("x86_64-linux-gnu-readelf -sW program").ok();
    for symbol in [r" [1-9]\d* FUNC +LOCAL .* inner\n", r" [1-9]\d* FUNC +GLOBAL .* main\n"] {
        assert!(Regex::new(symbol).unwrap().is_match(&symbols), "{symbol} in {symbols}");
    }
}

#[test]
fn the_assemblers_errors_keep_their_places() {
    let sandbox = Sandbox::with(&[
        ("a.pasm", "export proc main() int\n    asm `nop\nbogus rax`\n    return 0\nend\n"),
        ("a.sasm", "proc main\n    asm\n        bogus rax\n    end\nend\n"),
        ("a.asm", "global main\n.proc main()\n    bogus rax\n.endproc\n"),
    ]);
    for (library, source, line) in [
        ("portable/x86_64", "a.pasm", 2),
        ("portable/x86_64-gnu", "a.pasm", 2),
        ("stack/x86_64", "a.sasm", 3),
        ("stack/aarch64", "a.sasm", 3),
        ("macros/nasm", "a.asm", 3),
    ] {
        let said = sandbox.capy(&["build", "-g", library, source, "-o", "program"]).stderr;
        assert_has(&said, &format!("--> {source}:{line}:"));
    }
}

#[test]
fn a_library_of_any_kind_spells_its_own_marks() {
    let language = "function op\narg capture text tail\nwrite `${text}\\n${text}\\n`\nend\n";
    let marks = r#"
        line_file number path = `file ${number} ${path}`
        line_mark place = place.text != "data" and `at ${place.index}${if debugging "" "?"}`
        line_end place = place.text in ["data", ""] and `to ${place.index}`
        line_table
            for mark in marks
                write `${files[mark.number - 1]}:${mark.line}:${mark.column} ${mark.starts} ${mark.ends}\n`
            end
        end
    "#;
    let sandbox = Sandbox::with(&[("plain.capy", language), ("a.src", "op a\n  op b\nop data\nop c\n")]);
    sandbox.write("marked.capy", format!("{language}{marks}"));
    assert_eq!(
        sandbox.capy(&["run", "-g", "marked.capy", "a.src"]).ok().replace('\n', "|"),
        "file 1 a.src|at 0|a|a|at 1|b|b|to 2|data|data|at 3|c|c|to 4|a.src:1:1 true false|a.src:2:3 false false|\
         a.src:2:3 false true|a.src:4:1 true false|a.src:4:1 false true|"
    );
    let unmarked = sandbox.capy(&["run", "-g", "plain.capy", "a.src"]);
    assert_has(&unmarked.stderr, "warning: plain.capy gives no line table");
    assert_eq!(sandbox.capy(&["run", "marked.capy", "a.src"]).ok(), unmarked.stdout);

    sandbox.write("misspelt.capy", format!("{language}line_mark place = `${{place.lin}}`"));
    assert_has(&sandbox.capy(&["check", "misspelt.capy"]).stderr, "did you mean `line`");
}

const PLACED: &str = "extern putchar(i32) i32
place \"hello.bas\" 10
export proc main() int
    var place i32 = 65
    place \"hello.bas\" 20 5
    putchar(place)
    place none
    putchar(10)
    return 0
end
";
const PLACED_IL: &str = "dbgfile \"hello.bas\"
export function w $main() {
@start
    dbgloc 10
    call $putchar(w 65)
    dbgloc 20, 5
    call $putchar(w 10)
    ret 0
}
";

#[test]
fn a_generated_source_states_its_places_for_the_line_table() {
    let sandbox = Sandbox::with(&[("a.pasm", PLACED), ("a.ssa", PLACED_IL)]);
    for (library, cpu) in &PORTABLE[..2] {
        build(&sandbox, &["-g", library, "a.pasm"]);
        let printed = gdb(&sandbox, cpu, &["break hello.bas:20", "continue", "next"]);
        assert_frames(&printed, "main@hello.bas:20 main@a.pasm:8");
        // As with QBE, the IL needs no flag.
        build(&sandbox, &[library, "a.ssa"]);
        assert_frames(&gdb(&sandbox, cpu, &["break hello.bas:20", "continue"]), "main@hello.bas:20");
    }
    assert_has(&sandbox.capy(&["qbe", "-t", "arm64", "a.ssa"]).ok(), ".loc 1 20 5\n");
    assert!(!sandbox.capy(&["run", "portable/aarch64", "a.pasm"]).ok().contains(".loc"));
}

#[test]
fn errors_point_at_the_stated_place_and_show_the_generated_line() {
    let options = Options::default();
    let library = Library::open("portable/x86_64", &options).unwrap();
    let error = |name, source: String| library.transpile(Input::text(name, source), &options).unwrap_err();
    for (error, place, shown) in [
        (error("a.pasm", PLACED.replace("(place)", "(missing)")), ("hello.bas", 20, 5), "a.pasm:6:13"),
        (error("a.pasm", PLACED.replace("(10)", "(missing)")), ("a.pasm", 8, 13), "putchar(missing)"),
        (error("a.ssa", PLACED_IL.replace("w 10", "w %missing")), ("hello.bas", 20, 5), "a.ssa:7:"),
        (error("a.ssa", format!("{PLACED_IL}data $a = {{ q }}")), ("a.ssa", 10, 13), "data $a"),
        (error("a.pasm", "place \"a.c\" 0".into()), ("a.pasm", 1, 1), "a line is a number from 1"),
        (error("a.pasm", "place \"a\\n\" 1".into()), ("a.pasm", 1, 1), "no control character"),
    ] {
        let found = error.diagnostics()[0].location().unwrap();
        assert_eq!((found.file(), found.line(), found.columns().start), place, "{error}");
        assert_has(&error.to_string(), shown);
    }
}
