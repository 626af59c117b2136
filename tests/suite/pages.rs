//! Runs the examples of a page in `docs/`, and follows the links.
//!
//! A code block whose first line is `# NAME.EXT` or `; NAME.EXT` is that file, or with `, continued` more of it. In a
//! `console` block each `$ capy …` line is run, and must print the lines below it.

use std::fs;

use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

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
        } else if let Some(heading) =
            content.lines().next().and_then(|line| line.strip_prefix("# ").or(line.strip_prefix("; ")))
        {
            let name = heading.trim_end_matches(", continued");
            let earlier = if name == heading { String::new() } else { sandbox.read(name) };
            sandbox.write(name, format!("{earlier}{content}\n"));
        }
    }
    assert!(commands > 0, "{page} has no command to run");
    sandbox
}

#[test]
fn the_portable_languages_example_runs() {
    run_examples("portable-language.md");
}

#[test]
fn the_readme_shows_real_output() {
    run_examples("../README.md");
    const COLUMN: usize = 46;
    let readme = fs::read_to_string(format!("{CHECKOUT}/README.md")).unwrap();
    let block = |language: &str| readme.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap();
    let sandbox = Sandbox::with(&[("total.pasm", block("pasm"))]);
    let (left, right): (Vec<_>, Vec<_>) = block("text").lines().map(|row| row.split_at(row.len().min(COLUMN))).unzip();
    for column in [left, right] {
        let output = sandbox.capy(&column[0].split_whitespace().skip(2).collect::<Vec<_>>()).ok();
        let output = Vec::from_iter(output.lines().filter(|line| !line.contains(".cfi_"))).join("\n");
        assert_has(&output, column[1..].iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n").trim_end());
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let link = regex::Regex::new(r"\]\(([\w./-]*)(?:#([\w-]+))?\)").unwrap();
    let docs = fs::read_dir(format!("{CHECKOUT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    for page in docs.chain([format!("{CHECKOUT}/README.md").into()]) {
        let text = fs::read_to_string(&page).unwrap();
        for found in text.split("```").step_by(2).flat_map(|prose| link.captures_iter(prose)) {
            let file = if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let anchor = |heading: &str| {
                heading.trim_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace(['`', ',', '\''], "")
            };
            let has = |wanted: regex::Match| {
                fs::read_to_string(&file)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == wanted.as_str())
            };
            assert!(file.exists() && found.get(2).is_none_or(has), "{page:?}: {}", &found[0]);
        }
    }
}
