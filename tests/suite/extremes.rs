//! Very large inputs compile, and runaway ones end in an error that names their limit.

mod inputs;

use crate::sandbox::{CHECKOUT, Finished, Sandbox, assert_has};

fn run(job: inputs::Job) -> Finished {
    let sandbox = Sandbox::with(&[]);
    sandbox.capy(&job.write(&sandbox.path("")).unwrap().each_ref().map(String::as_str))
}

#[test]
fn large_inputs_compile() {
    for (name, size, job) in inputs::LARGE {
        let finished = run(job(size / 4));
        assert!(finished.status == 0, "{name}: {:.2000}", finished.stderr);
    }
}

#[test]
fn runaway_inputs_name_a_documented_limit() {
    let manual = std::fs::read_to_string(format!("{CHECKOUT}/docs/limits.md")).unwrap().to_lowercase();
    for (name, limit, job) in inputs::RUNAWAY {
        let message = run(job()).fails(1);
        let named = message.split_once("error: this passes the limit on ").and_then(|(_, rest)| rest.split_once(','));
        assert_has(&manual, &format!("| {} |", named.unwrap_or_else(|| panic!("{name}: {message:.2000}")).0));
        assert_has(&message, limit);
    }
}

#[test]
fn an_empty_text_may_be_doubled_at_no_cost() {
    let library = "function v\nblock_verbatim end\nlet x = body
        for i in (range 60)\nlet x = `${x}${x}`\nend\nwrite `a${x}`\nend";
    let sandbox = Sandbox::with(&[("lib.capy", library), ("source", "v\nend\n")]);
    assert_eq!(sandbox.capy(&["run", "lib.capy", "source"]).ok(), "a");
}

#[test]
fn fewer_remarks_are_kept_of_a_long_line() {
    let library = "function f\narg capture rest tail\nfor i in (range 10000)\nprint i\nend\nend";
    let sandbox = Sandbox::with(&[("lib.capy", library), ("source", &format!("f {}", "a".repeat(1 << 20)))]);
    assert_eq!(sandbox.capy(&["run", "lib.capy", "source"]).stderr.lines().count(), 16);
}
