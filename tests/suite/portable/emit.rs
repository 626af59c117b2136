//! Other languages made with `emit`, and the mistakes that their authors can make.

use capy::{Input, Library, Options};

use super::refusal;
use crate::sandbox::{Sandbox, assert_has};

fn load(functions: &str) -> Result<Library, capy::Error> {
    Library::load(Input::text("mine.capy", format!("import \"portable/x86_64\"\n{functions}")), &Options::default())
}

#[test]
fn the_manuals_example_runs() {
    let mut blocks = include_str!("../../../docs/emit.md").split("```").skip(1).step_by(2);
    let mut example = |language: &str| blocks.find_map(|block| block.strip_prefix(language)).unwrap();
    let (library, source, output) = (example("capy\nimport"), example("pasm\n"), example("text\n"));
    let sandbox = Sandbox::with(&[("repeat.capy", &format!("import{library}")), ("demo.pasm", source)]);
    assert_eq!(sandbox.capy(&["exec", "repeat.capy", "demo.pasm"]).ok(), output);
}

#[test]
fn a_misspelt_verb_or_a_wrong_count_is_a_load_error() {
    for (statement, message) in [
        ("emit jmup \"top\"", "did you mean `jump`?"),
        ("emit assign \"x\"", "it is written `emit assign PLACE VALUE`"),
        ("emit scope 1", "it is written `emit scope`"),
    ] {
        assert_has(&load(&format!("function try\n {statement}\nend\n")).unwrap_err().to_string(), message);
    }
}

#[test]
fn verbs_that_make_no_program_are_errors_at_the_statement() {
    for (statement, message) in [
        ("emit jump \"nowhere\"", "emits no such label"),
        ("emit end_scope", "has nothing to end"),
        ("emit argument 1", "must directly follow its `call`"),
        ("emit assign null 1", "was given no PLACE"),
        ("emit assign \"x y\" 1", "expected an expression, found `x y`"),
        ("emit update \"<\" \"x\" 1", "expected `+`"),
        ("emit step \"x\" \"top\"", "takes the name of a `counter`"),
        ("emit var \"a b\" \"int\"", "a name cannot have ` `"),
    ] {
        let library = load(&format!("function try\n {statement}\nend\n")).unwrap();
        let error = refusal(&library, "source", "proc f(x int)\n try\nend\n").to_string();
        assert_has(&error, message);
        assert_has(&error, "source:2:");
    }
}
