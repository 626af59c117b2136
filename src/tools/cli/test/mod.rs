//! `capy test`: finds the cases, judges them in parallel, and reports them in order.

mod case;
mod find;
mod golden;
mod manifest;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use anstyle::AnsiColor;
use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::flags::SearchFlags;
use super::output::{self, print_styled};
use super::report::{Format, ToolWarnings, diagnostics_of, drawn};
use case::{Test, Verdict};

#[derive(clap::Args)]
pub struct Arguments {
    /// Folders to search, test files, or sources beside a lib.capy
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Rewrite the goldens that differ, and write those that are missing
    #[arg(long)]
    bless: bool,
    /// A TOML file that says how to assemble, link and run, for tests that name none
    #[arg(long, value_name = "FILE")]
    toolchain: Option<PathBuf>,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<ExitCode> {
        let tests = find::tests(&self)?;
        ensure!(
            !tests.is_empty(),
            "found no test\na test is a file NAME.test.toml, or X.capy and X.expected.txt beside a lib.capy"
        );
        let mut tally = Tally::default();
        std::thread::scope(|scope| -> Result<()> {
            let (judged, verdicts) = mpsc::channel();
            let queue = tests.iter().enumerate().par_bridge();
            let judge = move |(number, test): (usize, &Test)| {
                let warnings = ToolWarnings::default();
                judged.send((number, (test.judge(self.bless, &warnings), warnings))).ok()
            };
            scope.spawn(move || queue.try_for_each(judge));
            let (mut early, mut next) = (BTreeMap::new(), 0);
            for (number, verdict) in verdicts {
                early.insert(number, verdict);
                while let Some((verdict, warnings)) = early.remove(&next) {
                    print_styled(&tally.count(&tests[next].name, verdict))?;
                    format.report(warnings.all());
                    next += 1;
                }
            }
            Ok(())
        })?;
        let Tally { passed, failed, skipped } = tally;
        print_styled(&format!("{passed} passed, {failed} failed, {skipped} skipped\n"))?;
        Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

impl Tally {
    /// Returns the test's part of the report.
    fn count(&mut self, name: &str, verdict: Verdict) -> String {
        let (count, word, colour, detail) = match verdict {
            Verdict::Passed => (&mut self.passed, "ok", AnsiColor::Green, String::new()),
            Verdict::Blessed => (&mut self.passed, "blessed", AnsiColor::Cyan, String::new()),
            Verdict::Skipped(reason) => (&mut self.skipped, "skipped", AnsiColor::Yellow, format!(": {reason}")),
            Verdict::Failed(reason) => (&mut self.failed, "FAILED", AnsiColor::Red, format!("\n{reason}")),
        };
        *count += 1;
        format!("{} {name}{detail}\n", output::verdict(word, colour))
    }
}

fn explained(error: &anyhow::Error) -> String {
    drawn(&diagnostics_of(error))
}
