//! What a library over an assembler needs of the command: defines, includes, places, further outputs and `explain`.

use capy::{Input, Library, Options, Severity};

use crate::pages::run_examples;
use crate::sandbox::{Sandbox, assert_has};

const TARGETS: [&str; 2] = ["portable/x86_64", "stack/x86_64"];

/// It copies each line, less its comment.
fn copying(settings: &str) -> String {
    format!(
        "{settings}\ncomments\nline \";\"\nend\nfunction any\nbare\npriority -1\narg capture text tail\nwrite `${{text}}\\n`\nend\n"
    )
}

#[test]
fn the_manual_tells_the_truth() {
    run_examples("tutorial-macros.md");
    run_examples("over-an-assembler.md");
}

#[test]
fn an_include_word_may_start_with_a_mark() {
    for word in ["%include", ".include", "@import"] {
        let library = format!("preprocess\ninclude \"{word}\"\nend\nfunction hi\nwrite \"hello\"\nend");
        let sandbox = Sandbox::with(&[("lib.capy", &library), ("main", &format!("{word} \"part\"")), ("part", "hi")]);
        assert_eq!(sandbox.capy(&["run", "lib.capy", "main"]).ok(), "hello");
    }
}

#[test]
fn a_verbatim_body_keeps_its_lines_and_may_include() {
    let library = "preprocess\ninclude \"include\"\nend\nfunction where\nwrite `${file}:${line} `\nend
        function twice\nblock_verbatim end\nexpand body\nexpand body\nend";
    let sandbox = Sandbox::with(&[("lib.capy", library), ("part", "\nwhere")]);
    sandbox.write("main", "twice\n  where\n  include \"part\"\nend");
    assert_eq!(sandbox.capy(&["run", "lib.capy", "main"]).ok(), "main:2 part:2 main:2 part:2 ");
    sandbox.write("main", "twice\n  where\n  where\n  wher\nend");
    assert_has(&sandbox.capy(&["run", "lib.capy", "main"]).fails(1), "--> main:4:3");
}

#[test]
fn a_library_cannot_read_a_file_through_expand() {
    let library =
        "preprocess\ninclude \"include\"\nend\nfunction bytes\narg capture content embedded\nwrite content\nend
        function a\nexpand `include \"secret\"`\nend\nfunction b\nexpand `bytes \"secret\"`\nend";
    for source in ["a", "b"] {
        let sandbox = Sandbox::with(&[("lib.capy", library), ("main", source), ("secret", "")]);
        assert_has(&sandbox.capy(&["run", "lib.capy", "main"]).fails(1), "inside `expand`");
    }
}

#[test]
fn an_assemblers_error_is_shown_at_the_sources_line() {
    let assemblers =
        [("asm", "x86_64"), ("asm", "x86_64-fasm"), ("s", "x86_64-gnu"), ("s", "aarch64"), ("s", "riscv64")];
    for (extension, toolchain) in assemblers {
        let more = "preprocess\ninclude \"use\"\nend\nfunction twice\nblock_closer end\nwrite `${body}${body}`\nend
            function rebuilt\nblock_closer end\nwrite (join \"\\n\" ([\"nop\"] + (split body \"\\n\")))\nend
            function wrapped\nexpand \"nop\\nwrong x, y\"\nend\nfile_template\njinja\nnop\n{{ body }}\nend\nend";
        let library = copying(&format!("extension {extension}\ntoolchain {toolchain}\n{more}"));
        let sandbox = Sandbox::with(&[("lib.capy", &library), ("part", "\n; comment\nnop\nwrapped")]);
        for (source, place) in [
            ("; comment\n\ntwice\n  nop\nend\nwrong x, y", "--> main:6:1"),
            ("nop\ntwice\n  nop\n  wrong x, y\nend", "--> main:4:3"),
            ("rebuilt\n  nop\n  wrong x, y\nend", "--> main:3:3"),
            ("nop\nuse \"part\"", "--> part:4:1"),
        ] {
            sandbox.write("main", source);
            for flag in ["-O2", "--annotate"] {
                let said = sandbox.capy(&["build", "lib.capy", "main", "-o", "out", flag]).fails(1);
                assert_has(&said, place);
                assert_has(&said, "of the assembly is: wrong x, y");
                assert!(!said.contains("source0"), "{said}");
            }
        }
    }
}

#[test]
fn so_it_is_for_the_bundled_languages_and_for_a_further_file() {
    let sandbox = Sandbox::with(&[
        ("a.pasm", "export proc main() int\n    var x = 1\n    asm \"wrong x, y\"\n    return x\nend\n"),
        ("a.sasm", "proc main\n    push 0\n    asm \"wrong x, y\"\n    drop\nend\n"),
        ("ok.pasm", "export proc main() int\n    return 0\nend\n"),
        ("more.asm", "\nnop\nwrong x, y\n"),
        ("warns.asm", "global _start\n\n_start: db 300\n"),
    ]);
    for target in ["portable/x86_64", "portable/x86_64-fasm", "portable/riscv64"] {
        assert_has(&sandbox.capy(&["build", target, "a.pasm"]).fails(1), "--> a.pasm:3:5");
    }
    assert_has(&sandbox.capy(&["build", "stack/aarch64", "a.sasm"]).fails(1), "--> a.sasm:3:5");
    assert_has(&sandbox.capy(&["build", "portable/x86_64", "ok.pasm", "more.asm"]).fails(1), "--> more.asm:3:1");
    let warned = sandbox.capy(&["build", "macros/nasm", "warns.asm", "--message-format", "json"]);
    let warning: serde_json::Value = serde_json::from_str(&warned.stderr).unwrap();
    assert_eq!((warned.status, &warning["severity"], &warning["line"]), (0, &"warning".into(), &3.into()));
}

#[test]
fn a_toolchain_says_how_its_assembler_spells_a_place() {
    let toolchain = r#"[own]
        assemble = ["sh", "-c", 'echo "oh dear, at line 2 of $0"; exit 1', "{input}"]
        messages = ['^(?<message>.*), at line (?<line>\d+) of (?<file>.*)']"#;
    let sandbox = Sandbox::with(&[("own.capy", &copying("")), ("own.toml", toolchain), ("main", "a\n\n\nb")]);
    let said = sandbox.capy(&["build", "own.capy", "main", "-o", "out"]).fails(1);
    assert!(said.starts_with("using the toolchain file own.toml\nerror: oh dear\n --> main:4:1"), "{said}");
    assert_eq!(sandbox.capy(&["run", "own.capy", "main"]).ok(), "a\nb\n");
    sandbox.write("own.toml", toolchain.replace("<line>", "<row>"));
    assert_has(&sandbox.capy(&["build", "own.capy", "main", "-o", "out"]).fails(1), "needs a group `(?<line>…)`");
}

#[test]
fn an_unrelated_file_beside_a_library_is_no_toolchain() {
    let library = copying("extension asm\ntoolchain flat");
    let sandbox = Sandbox::with(&[("own.capy", &library), ("own.toml", "title = 'notes'"), ("main.src", "db 'a'")]);
    sandbox.capy(&["build", "own.capy", "main.src"]).ok();
    assert_eq!(sandbox.read("main.bin"), "a");
}

#[test]
fn intermediate_files_are_kept_even_after_a_failure() {
    let sandbox = Sandbox::with(&[("good.asm", "global _start\n_start: nop\n"), ("bad.asm", "wrong x, y\n")]);
    sandbox.capy(&["build", "macros/nasm", "good.asm", "--keep", "a/b"]).ok();
    assert!(sandbox.path("a/b/object0.o").is_file());
    sandbox.capy(&["build", "macros/nasm", "bad.asm", "--keep", "a/b"]).fails(1);
    assert_eq!(sandbox.read("a/b/source0.asm"), "wrong x, y\n");
    assert_has(
        &sandbox.capy(&["build", "macros/nasm", "a/b/source0.asm", "--keep", "a/b"]).fails(2),
        "would overwrite",
    );
}

#[test]
fn further_outputs_go_only_where_the_command_says() {
    let library = "output_file \"never\"\ncontext\nnames []\nend\nfunction name\narg capture n ident\nwrite n
        append context.names n\nend\nfile_template list\nwrite (join \",\" context.names)\nset context.names []\nend
        file_template\nwrite (if context.names body \"none\")\nend";
    let sandbox = Sandbox::with(&[("lib.capy", library), ("main", "name a\nname b")]);
    let run = |more: &[&str]| sandbox.capy(&[&["run", "lib.capy", "main"], more].concat());
    assert_eq!(run(&[]).ok(), "ab");
    assert_has(&run(&["--emit", "lists=out"]).fails(1), "choose `list`");
    assert_has(&run(&["--emit", "list=main"]).fails(2), "would overwrite");
    assert_has(&run(&["--emit", "list=./out", "-o", "out"]).fails(2), "two of the outputs");
    let build = ["build", "--emit", "list=out", "-o", "out", "lib.capy", "main"];
    assert_has(&sandbox.capy(&build).fails(2), "two of the outputs");
    assert_has(&run(&["--emit", "list=missing/list", "-o", "out"]).fails(1), "cannot write");
    assert_eq!(sandbox.files(), ["lib.capy", "main"]);
    assert_eq!(run(&["--emit", "list=out"]).ok(), "ab");
    assert_eq!(sandbox.read("out"), "a,b");
}

#[test]
fn the_crate_takes_defines_and_gives_remarks_and_further_outputs() {
    let library =
        "function go\nwarning \"odd\"\nprint defines.N + 1\nwrite `${defines.N} ${defines.DATE} ${defines.S}`\nend
        file_template size\nwrite (len body)\nend";
    let mut options = Options::default();
    options.defines.extend([("N", "0x10"), ("DATE", "2020-1-2"), ("S", "\"a b\"")].map(|(k, v)| (k.into(), v.into())));
    options.further.push("size".into());
    let library = Library::load(Input::text("lib.capy", library), &options).unwrap();
    let output = library.transpile(Input::text("main", "go"), &options).unwrap();
    assert_eq!((&*output.text, &*output.further["size"]), ("0x10 2020-1-2 a b", "17"));
    let remarks = Vec::from_iter(output.remarks.iter().map(|remark| (remark.severity(), remark.message())));
    assert_eq!(remarks, [(Severity::Warning, "odd"), (Severity::Note, "17")]);
    assert_eq!(library.transpile(Input::text("main", "go\nstop"), &options).unwrap_err().remarks().len(), 2);
}

#[test]
fn both_languages_assemble_on_conditions() {
    let sources = [
        "%if !defined(LEVEL)\nconst LEVEL = 1\n%endif\nexport proc main() int\nconst TWICE = 2 * LEVEL
        if 1\n%if TWICE == 2\nvar x = 10\n%elif BOARD == \"big\"\nvar x = LEVEL\n%else\n%error \"which board?\"\n%endif
        return x\nend\nreturn 0\nend",
        "%if !defined(LEVEL)\n%const LEVEL = 1\n%endif\n%const TWICE = 2 * LEVEL\nbuffer room TWICE\nproc main -> int
        %if TWICE == 2\nint x 10\n%elif BOARD == \"big\"\nint x LEVEL\n%else\n%error \"which board?\"\n%endif
        return x\nend",
    ];
    for (target, source) in TARGETS.into_iter().zip(sources) {
        let sandbox = Sandbox::with(&[("main", source)]);
        let exec = |defines: &[&str]| sandbox.capy(&[&["exec", target, "main"], defines].concat());
        assert_eq!(exec(&[]).fails(10), "");
        assert_eq!(exec(&["-DLEVEL=3+4", "-D", "BOARD=big"]).fails(7), "");
        assert_has(&exec(&["-DLEVEL=2", "-DBOARD=small"]).fails(1), "which board?");
        let test = format!(
            "source = 'main'\nlibraries = ['{target}']\nflags = ['-DLEVEL=5', '-DBOARD=big']\nstatus = 5\ngoldens = false"
        );
        sandbox.write("a.test.toml", test);
        assert_has(&sandbox.capy(&["test"]).ok(), "1 passed");
    }
}

#[test]
fn a_skipped_arm_may_use_types_that_the_machine_lacks() {
    let source = "%if sizeof(int) == 8\nvar wide f64 = 1.5\ninclude \"missing\"\n%else\nvar narrow i16 = 3\n%endif
        export proc main() int\nreturn int(narrow)\nend";
    assert_eq!(Sandbox::with(&[("main", source)]).capy(&["exec", "portable/rv32i", "main"]).fails(3), "");
}

#[test]
fn a_file_is_included_once_or_the_second_time_is_blamed() {
    let parts = [("include", "var shared int\n"), ("%include", "int shared\n")];
    for (target, (word, part)) in TARGETS.into_iter().zip(parts) {
        let sandbox = Sandbox::with(&[("lib/part", part), ("lib/other", &format!("{word} \"./part\""))]);
        sandbox.write("main", format!("{word} \"lib/part\"\n{word} \"lib/other\"\n"));
        let said = sandbox.capy(&["run", target, "main"]).fails(1);
        for part in ["is included a second time here\n --> lib/other:1", "and first here\n --> main:1", "once` reads"] {
            assert_has(&said, part);
        }
        sandbox.write("main", format!("{word} once \"lib/part\"\n{word} \"lib/other\"\n"));
        assert_has(&sandbox.capy(&["run", target, "main"]).ok(), "shared");
    }
}

#[test]
fn an_embedded_file_keeps_every_byte_and_is_a_dependency() {
    let sources = [
        "%embed blob \"blob\"\nextern write(i32, ptr u8, int) int
        export proc main() int\nwrite(1, &blob[0], len(blob))\nreturn 0\nend",
        "%embed blob \"blob\"\n%embed none \"none\"\nextern write int int int\nproc main -> int\ncall write 1 blob blob_size\nreturn 0\nend",
    ];
    let content = [b"\xEF\xBB\xBF\r\n\xF3\x9F\xBE\x80${x}".to_vec(), (0..=255).collect()].concat();
    for (target, source) in TARGETS.into_iter().zip(sources) {
        let sandbox = Sandbox::with(&[("main", source), ("none", "")]);
        sandbox.write("blob", &content);
        sandbox.shell(&format!("$CAPY build {target} main -o out --depfile out.d && ./out | cmp - blob")).ok();
        assert!(sandbox.read("out.d").starts_with("out: main blob"));
    }
}

#[test]
fn annotation_only_adds_comments() {
    for (target, marker) in [("stack/x86_64", "; "), ("stack/aarch64", "// "), ("stack/riscv64", "# ")] {
        let sandbox =
            Sandbox::with(&[("main", "proc main -> int\n    push 7  # seven\n    drop\n    return 7\nend\n")]);
        let annotated = sandbox.capy(&["run", target, "main", "--annotate"]).ok();
        assert_has(&annotated, &format!("    {marker}push 7\n"));
        let code = |text: &str| String::from_iter(text.lines().filter(|line| !line.trim_start().starts_with(marker)));
        assert_eq!(code(&annotated), code(&sandbox.capy(&["run", target, "main"]).ok()));
        assert_eq!(sandbox.capy(&["exec", target, "main", "--annotate"]).fails(7), "");
    }
}
