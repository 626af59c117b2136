//! The library language, a rule at a time.
//!
//! A case is `--- name`, a library, `=== source` and a source, then `=== output` and the output unless it must fail.

use std::fmt::Write;

use capy::{Error, Input, Library, Options};

use crate::pages::run_examples;
use crate::sandbox::{Sandbox, assert_has};

/// Each case's name, what it gave, and the output that it states.
fn run_cases(cases: &str) -> impl Iterator<Item = (&str, Result<String, Error>, &str)> {
    cases.trim_end().split("\n--- ").skip(1).map(|case| {
        let (name, rest) = case.split_once('\n').unwrap();
        let (library, rest) = rest.split_once("=== source\n").unwrap_or((rest, ""));
        let (source, output) = rest.split_once("=== output\n").unwrap_or((rest, ""));
        let options = Options::default();
        let loaded = Library::load(Input::text("lib.capy", library), &options);
        let outcome = loaded.and_then(|library| library.transpile(Input::text("source", source), &options));
        (name, outcome.map(|output| output.text), output)
    })
}

fn assert_outputs(cases: &str) {
    let failure = |(name, outcome, expected): (&str, Result<String, Error>, &str)| {
        let found = outcome.unwrap_or_else(|error| error.to_string());
        (found.trim_end() != expected.trim_end()).then(|| format!("--- {name}\n{found}\n=== expected\n{expected}\n"))
    };
    let failures: String = run_cases(cases).filter_map(failure).collect();
    assert!(failures.is_empty(), "{failures}");
}

fn messages(cases: &str) -> String {
    let mut text = String::new();
    for (name, outcome, _) in run_cases(cases) {
        writeln!(text, "--- {name}\n{}", outcome.expect_err(name)).unwrap();
    }
    text
}

#[test]
fn sources_and_shapes() {
    assert_outputs(include_str!("../inputs/library-language/shapes.txt"));
}

#[test]
fn effects() {
    assert_outputs(include_str!("../inputs/library-language/effects.txt"));
}

#[test]
fn libraries_over_an_assembler() {
    assert_outputs(include_str!("../inputs/library-language/over-an-assembler.txt"));
}

#[test]
fn faulty_sources_over_an_assembler() {
    insta::assert_snapshot!(messages(include_str!("../inputs/library-language/faulty-over-an-assembler.txt")));
}

#[test]
fn expressions() {
    let rows = include_str!("../inputs/library-language/expressions.txt").lines().skip(1).filter(|row| !row.is_empty());
    let case = |row: &str| {
        let (expression, printed) = row.split_once(" => ").expect(row);
        let library = format!("file_template\nwrite \"<${{{expression}}}>\"\nend");
        format!("\n--- {expression}\n{library}\n=== source\n=== output\n{printed}")
    };
    assert_outputs(&rows.map(case).collect::<String>());
}

#[test]
fn faulty_libraries() {
    insta::assert_snapshot!(messages(include_str!("../inputs/library-language/faulty-libraries.txt")));
}

#[test]
fn faulty_sources() {
    insta::assert_snapshot!(messages(include_str!("../inputs/library-language/faulty-sources.txt")));
}

#[test]
fn deep_nesting_ends_in_an_error() {
    let library = "function b\nblock_closer end\nwrite body\nend\nfunction n\narg capture x int\nend\n";
    let deep =
        |open: &str, middle: &str, close: &str| format!("{}{middle}{}", open.repeat(200_000), close.repeat(200_000));
    let cases = [
        format!("blocks\n{library}=== source\n{}", deep("b\n", "", "end\n")),
        format!("brackets in a source\n{library}=== source\nn {}", deep("(", "1", ")")),
        format!("brackets in a library\nhelper h = {}", deep("[", "1", "]")),
        format!("blocks in a library\nfunction f\n{}end", deep("if 1\n", "", "end\n")),
    ];
    for (name, outcome, _) in run_cases(&format!("\n--- {}", cases.join("\n--- "))) {
        assert_eq!(outcome.expect_err(name).kind(), capy::ErrorKind::Limit, "{name}");
    }
}

#[test]
fn imports_and_includes_find_their_files() {
    let sandbox = Sandbox::with(&[]);
    let says = |word: &str, text: &str| format!("function {word}\nwrite \"{text} \"\nend\n");
    let own = "import \"parts/a\"\nimport \"far.capy\"\nhelper mine = 7\ncontext\ny 20\nend\n";
    for (path, text) in [
        ("lib.capy", format!("{own}preprocess\ninclude \"use\"\nend\n{}", says("own", "importer"))),
        ("parts/a.capy", format!("import \"base\"\n{}{}", says("own", "a"), says("both", "a"))),
        ("parts/base.capy", format!("context\nx 1\ny 2\nend\n{}", says("sum", "${context.x + context.y + mine}"))),
        ("searched/far.capy", format!("import \"../parts/base\"\n{}", says("both", "later"))),
        ("main", "own\nuse \"parts/first\"\n".into()),
        ("parts/first", "both\nuse \"second\"\n".into()),
        ("parts/second", "sum\n".into()),
        ("endless", "use \"endless\"\n".into()),
        ("cycle.capy", "import \"cycle\"\n".into()),
    ] {
        sandbox.write(path, text);
    }
    let mut options = Options::default();
    options.search_path.push(sandbox.path("searched"));
    let file = |name: &str| Input::file(sandbox.path(name));
    let library = Library::load(file("lib.capy"), &options).unwrap();
    assert_eq!(library.transpile(file("main"), &options).unwrap().text, "importer later 28 ");
    for error in [library.transpile(file("endless"), &options).err(), Library::load(file("cycle.capy"), &options).err()]
    {
        assert!(error.unwrap().diagnostics()[0].message().contains("is a cycle"));
    }
}

#[test]
fn a_private_helper_belongs_to_its_package() {
    let part = "package p\nprivate helper own = 1\nprivate helper new = 2\nalias old = new
        function show\nwrite `${own}${new}`\njinja\n{{ own() }}{{ new() }}\nend\nend\n";
    let sandbox = Sandbox::with(&[("part.capy", part), ("early.capy", "helper old = absent"), ("source", "show\nsay")]);
    let run = |definitions: &str, said: &str| {
        sandbox.write("lib.capy", format!("{definitions}\nimport \"part\"\nfunction say\nwrite {said}\nend"));
        sandbox.capy(&["run", "lib.capy", "source"])
    };
    for (definitions, said, expected) in [
        ("", "old", "1212\n2"),
        ("helper own x = x\nhelper new = 4", "(own new)", "1212\n4"),
        ("helper old = 5", "old", "1515\n5"),
        ("import \"early\"", "old", "1212\n2"),
        ("package q\nprivate helper own = 6", "own", "1212\n6"),
        ("package p\nprivate helper own = 7\nprivate helper new = 8", "old", "7878\n8"),
    ] {
        assert_eq!(run(definitions, said).ok(), expected, "{definitions}");
    }
    for (definitions, said, message) in [
        ("", "own", "unknown name `own`"),
        ("package p", "owm", "did you mean `own`?"),
        ("private helper h = 1", "1", "`private` needs a line `package NAME` above it"),
        ("package p\nprivate function f", "1", "expected `helper`"),
        ("package p\npackage q", "1", "is in the package `p` already"),
        ("package q\nalias a = own", "1", "there is no private helper `own`"),
    ] {
        assert_has(&run(definitions, said).fails(1), message);
    }
}

#[test]
fn files_may_be_saved_in_any_usual_way() {
    let library = "\u{feff}function say\r\narg capture x tail\r\ntemplate\r\n  ${x}.\r\nend\r\nend";
    let case = format!("\n--- saved\n{library}\n=== source\n\u{feff}#!/bin/capy\r\nsay a\r\nsay b=== output\na.\nb.");
    assert_outputs(&case);
}

#[test]
fn the_manual_tells_the_truth() {
    run_examples("library-language.md");
}
