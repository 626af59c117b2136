//! Runs the examples of a page in `docs/`.
//!
//! A code block whose first line is `# NAME.EXT` is that file, or with `, continued` more of it. In a `console` block
//! each `$ capy …` line is run, and must print the lines below it.

use std::fs;

use crate::sandbox::{CHECKOUT, Sandbox};

/// Gives the folder with the page's files.
pub fn run_examples(page: &str) -> Sandbox {
    let text = fs::read_to_string(format!("{CHECKOUT}/docs/{page}")).unwrap();
    let (sandbox, mut commands) = (Sandbox::with(&[]), 0);
    for block in text.split("\n```").skip(1).step_by(2) {
        let (language, content) = block.split_once('\n').unwrap();
        if language == "console" {
            for example in format!("\n{content}").split("\n$ capy ").skip(1) {
                let (arguments, expected) = example.split_once('\n').unwrap_or((example, ""));
                let finished = sandbox.capy(&arguments.split(' ').collect::<Vec<_>>());
                let should_fail = expected.starts_with("error") || expected.starts_with("FAILED");
                assert_eq!(finished.status != 0, should_fail, "capy {arguments}: {finished:#?}");
                assert_eq!((finished.stderr + &finished.stdout).trim_end(), expected, "capy {arguments}");
                commands += 1;
            }
        } else if let Some(heading) = content.lines().next().and_then(|line| line.strip_prefix("# ")) {
            let name = heading.trim_end_matches(", continued");
            let earlier = if name == heading { String::new() } else { sandbox.read(name) };
            sandbox.write(name, format!("{earlier}{content}\n"));
        }
    }
    assert!(commands > 0, "{page} has no command to run");
    sandbox
}
