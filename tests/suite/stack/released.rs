//! A library that was written against the released `stack/language` gets from today's what it got from that one.

use std::fs;

use capy::{Input, Library, Options};
use regex::Regex;

use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

const LANGUAGE: &str = include_str!("../../inputs/released/stack/language.capy");
const CPU: &str = include_str!("../../inputs/released/stack/riscv64.capy");

/// Between them they use every statement and break every rule of the release.
fn sources() -> Vec<&'static str> {
    let faulty = include_str!("../../inputs/stack/rejected.txt").split("\n--- an extern's parameter").next().unwrap();
    let valid = [
        include_str!("../../inputs/stack/rules.sasm"),
        include_str!("../../inputs/stack/from-c.sasm"),
        include_str!("../../inputs/stack/registers-riscv64.sasm"),
        "proc f\nreturn\nasm\nend\nend\nproc g -> int\nreturn 0\nasm\nend\nend\nproc main\nreturn\nasm\nend\nend\n",
    ];
    let faulty = faulty.split("\n--- ").skip(1).map(|case| case.split_once('\n').unwrap().1);
    // That one's message lists the types.
    valid.into_iter().chain(faulty.filter(|source| !source.contains("flaot"))).collect()
}

/// The output or the messages for each source.
fn results(library: &str) -> Vec<String> {
    let options = Options::default();
    let library = Library::load(Input::text("lib.capy", library), &options).unwrap_or_else(|error| panic!("{error}"));
    let result = |source| match library.transpile(Input::text("a.sasm", source), &options) {
        Ok(output) => output.text,
        Err(error) => error.diagnostics().iter().map(|each| format!("{}\n", each.message())).collect(),
    };
    sources().into_iter().map(result).collect()
}

fn released(definitions: &str) -> Vec<String> {
    results(&format!("import \"{CHECKOUT}/tests/inputs/released/stack/riscv64\"\n{definitions}"))
}

#[track_caller]
fn assert_same(found: Vec<String>, expected: &[String], change: &str) {
    found.iter().zip(expected).for_each(|(found, expected)| assert_eq!(found, expected, "{change}"));
}

/// Gives what the release makes of them.
#[track_caller]
fn assert_as_released(definitions: &str) -> Vec<String> {
    let expected = released(definitions);
    assert_same(results(&format!("import \"stack/riscv64\"\n{definitions}")), &expected, definitions);
    expected
}

fn matches(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

#[test]
fn every_helper_can_be_replaced_by_its_released_name() {
    let (unchanged, heads) = (assert_as_released(""), matches(r"(?m)^(helper [\w ]+) =", LANGUAGE));
    assert_eq!(heads.len(), LANGUAGE.matches("\nhelper ").count());
    for head in heads {
        let replaced = assert_as_released(&format!("{head} = (fail \"replaced\")"));
        assert!(replaced != unchanged, "no source needs {head}");
    }
}

/// A definition of the release calls the helpers, captures the functions and uses the context that the release had.
#[test]
fn any_released_definition_can_stand_in_for_todays() {
    let expected = released("");
    let blocks = matches(r"(?ms)^((?:function |type |file_template|context).*?^end)$", LANGUAGE);
    let helpers = matches(r"(?m)^(helper .*(?:\n[ }].*)*)", LANGUAGE).join("\n");
    assert!(blocks.len() > 80);
    assert_as_released(&helpers);
    for definitions in &blocks {
        assert_same(results(&format!("import \"stack/riscv64\"\n{definitions}")), &expected, definitions);
    }
    assert_as_released("file_template\nwrite `${context.globals}${context.strings}${context.written}`\nend");
}

#[test]
fn a_library_may_have_its_own_helper_of_any_new_name() {
    let folder = format!("{CHECKOUT}/libraries/stack");
    let files = [&folder, &format!("{folder}/language")].map(|folder| fs::read_dir(folder).unwrap());
    let text: String =
        files.into_iter().flatten().filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()).collect();
    let theirs = [LANGUAGE, CPU, include_str!("../../inputs/released/stack/gnu.capy")].concat();
    let private = matches(r"(?m)^private helper (\w+)", &text).into_iter();
    let names: std::collections::BTreeSet<_> =
        private.filter(|name| !theirs.contains(&format!("helper {name} "))).collect();
    assert_as_released(&names.iter().map(|name| format!("helper {name} a b c d e f g = 0\n")).collect::<String>());

    // Nothing else has such a guard, so the language must define nothing else that is new, but for its `%` statements.
    let language = fs::read_dir(format!("{folder}/language")).unwrap().map(|file| file.unwrap().path());
    let language = language.filter(|file| !file.ends_with("conditions.capy"));
    for file in language.chain([format!("{folder}/language.capy").into()]) {
        for head in matches(r"(?m)^((?:helper|function|type) \w+\s)", &fs::read_to_string(&file).unwrap()) {
            assert!(LANGUAGE.contains(&head), "{file:?}: {head}");
        }
    }
}

#[test]
fn a_librarys_own_percent_statements_come_first() {
    let own = ["%if", "%else", "%endif", "%const x =", "%error"].iter().enumerate().map(|(number, words)| {
        format!("function z{number}\narg literal \"{words}\"\narg capture rest tail default \"\"\nwrite \"<{number}>\"\nend\n")
    });
    let sandbox = Sandbox::with(&[("a.sasm", "%if 1\n%else\n%endif\n%const x = 1\n%error \"no\"\n")]);
    sandbox.write("own.capy", format!("import \"stack/riscv64\"\n{}", own.collect::<String>()));
    assert_has(&sandbox.capy(&["run", "own.capy", "a.sasm"]).ok(), "<0><1><2><3><4>");
}

#[test]
fn copies_work_whichever_release_they_come_from() {
    let (sandbox, expected) = (Sandbox::with(&[]), released(""));
    let shown = |name: &str| sandbox.capy(&["show", "--text", name]).ok();
    sandbox.write("no-float32.capy", CPU);
    sandbox.write("a.sasm", "extern f float32");
    assert_has(&sandbox.capy(&["run", "no-float32.capy", "a.sasm"]).fails(1), "has no `float32`");
    assert_same(results(CPU), &expected, "a released CPU alone");
    let ops = shown("stack/language/ops").replace("\"sub\"", "\"add\"");
    for (language, cpu, is_same) in [
        (shown("stack/language"), CPU.to_owned(), true),
        (LANGUAGE.to_owned(), shown("stack/riscv64"), true),
        (format!("import \"../../bundled\"\n{ops}"), CPU.to_owned(), false),
    ] {
        sandbox.write("copy/stack/language.capy", language);
        sandbox.write("bundled.capy", "import \"stack/language\"");
        sandbox.write("copy/stack/gnu.capy", shown("stack/gnu"));
        sandbox.write("copy/stack/cpu.capy", cpu);
        assert_eq!(results(&format!("import {:?}", sandbox.path("copy/stack/cpu"))) == expected, is_same);
    }
}
