//! Files as people save them give the same result as clean ones, or a message that names the cause.

use std::fs;

use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

type Save = fn(&str) -> String;

const SAVINGS: [(&str, Save); 7] = [
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("a byte order mark", |text| format!("\u{feff}{text}")),
    ("tabs", |text| text.replace("\n    ", "\n\t")),
    ("trailing spaces", |text| text.replace('\n', " \t\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("no last newline", |text| text.trim_end().to_owned()),
    ("comments beyond ASCII", |text| format!("# Größe – “名前”\u{a0}🦫\n{text}")),
];

fn read(path: &str) -> String {
    fs::read_to_string(format!("{CHECKOUT}/{path}")).unwrap()
}

#[test]
fn sources_and_libraries_give_the_same_output() {
    for [library, source] in [
        ["libraries/stack/x86_64.capy", "samples/stack/sieve.sasm"],
        ["libraries/portable/x86_64.capy", "benches/kernels/life.pasm"],
        ["samples/teaching/typed-ops/lib.capy", "samples/teaching/typed-ops/demo.capy"],
    ] {
        let run = |save: Save| {
            let sandbox =
                Sandbox::with(&[("my cpu.capy", &save(&read(library))), ("-my program", &save(&read(source)))]);
            sandbox.capy(&["run", "my cpu.capy", "--", "-my program"]).ok()
        };
        let clean = run(str::to_owned);
        SAVINGS.iter().for_each(|(name, save)| assert!(run(*save) == clean, "{library} with {name}"));
    }
}

#[test]
fn a_test_passes_however_its_files_were_checked_out() {
    for (name, save) in &SAVINGS[..2] {
        let sandbox = Sandbox::with(&[]);
        for file in ["sector.pasm", "sector.test.toml", "sector.expected", "goldens/sector.portable-8086.asm"] {
            sandbox.write(file, save(&read(&format!("samples/boot/{file}"))));
        }
        assert!(sandbox.capy(&["test"]).ok().ends_with("1 passed, 0 failed, 0 skipped\n"), "{name}");
    }
}

#[test]
fn what_an_editor_has_spoiled_is_named_with_its_line() {
    let portable: [(&[u8], &str); 5] = [
        (b"var caf\xe9 int", "UTF-8"),
        ("var text u8[] = “hi”".as_bytes(), "typographic quote"),
        ("var\u{a0}count int".as_bytes(), "no-break space"),
        ("var count int =\u{a0}1".as_bytes(), "no-break space"),
        (b"VAR count int", "upper and lower case"),
    ];
    let stack: [(&[u8], &str); 4] = [
        ("string text “hi”".as_bytes(), "typographic quote"),
        ("int\u{a0}count".as_bytes(), "no-break space"),
        ("int count\u{a0}1".as_bytes(), "no-break space"),
        (b"INT count", "upper and lower case"),
    ];
    let library: [(&[u8], &str); 4] = [
        (b"# caf\xe9", "UTF-8"),
        ("helper text = “hi”".as_bytes(), "typographic quote"),
        ("helper\u{a0}one = 1".as_bytes(), "no-break space"),
        (b"HELPER one = 1", "upper and lower case"),
    ];
    let runs: [(&[_], &[&str]); 3] = [
        (&portable, &["run", "portable/x86_64", "file"]),
        (&stack, &["run", "stack/x86_64", "file"]),
        (&library, &["check", "file"]),
    ];
    for ((line, cause), arguments) in
        runs.into_iter().flat_map(|(cases, arguments)| cases.iter().map(move |case| (case, arguments)))
    {
        let sandbox = Sandbox::with(&[]);
        sandbox.write("file", [b"# The fault is below.\n", *line, b"\n"].concat());
        let message = sandbox.capy(arguments).fails(1);
        assert_has(&message, cause);
        assert_has(&message, "file:2:");
    }
}
