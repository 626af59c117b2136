//! `capy conform`: runs the suite through a library and its toolchain, and reports the smallest failure.

mod judge;
mod report;
mod shrink;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anstyle::AnsiColor;
use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::flags::LibraryFlags;
use super::output::{Delivery, deliver, print_styled, verdict};
use super::report::Format;
use super::target::Target;
use crate::Severity;
use crate::machine::RuleId;
use crate::tools::suite::{Case, Language, Portable, Stack, Stage};
use crate::tools::toolchain::Unable;
use judge::{Judge, Verdict};
use shrink::Failing;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    library: LibraryFlags,
    /// A TOML file that says how to assemble, link and run
    #[arg(long, value_name = "FILE")]
    toolchain: Option<PathBuf>,
    /// Run only the stages whose names hold this text. May repeat
    #[arg(long, value_name = "NAME")]
    stage: Vec<String>,
    /// How many random programs to run, with twice as many everyday ones and ten times as many small random procs
    #[arg(long, value_name = "COUNT", default_value_t = 20, value_parser = clap::value_parser!(u64).range(..=20_000))]
    random: u64,
    /// How long one program may run
    #[arg(long, value_name = "SECONDS", default_value_t = 20)]
    timeout: u32,
    /// How long to spend on making a failing program smaller
    #[arg(long, value_name = "SECONDS", default_value_t = 20)]
    shrink_for: u32,
    /// Also write the smallest failing program to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// What the programs that passed have shown.
#[derive(Default)]
struct Coverage {
    cases: usize,
    rules: BTreeSet<RuleId>,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<ExitCode> {
        let (library, options) = (self.library.open()?, self.library.search.options());
        let errors: Vec<_> = library.problems().into_iter().filter(|each| each.severity() == Severity::Error).collect();
        if !errors.is_empty() {
            format.report(&errors);
            return Ok(ExitCode::FAILURE);
        }
        let target = Target::finding_toolchain(library, options, self.toolchain.as_deref(), format)?;
        let language: Box<dyn Language> = match &target.library.machine {
            Some(machine) => Box::new(Portable::new(&target.library.loaded, machine)?),
            None => Box::new(Stack::new(&target.library, &target.options).ok().context(
                "the suite is for a library that imports `portable/language` and has a machine, or `stack/language`",
            )?),
        };
        let judge = Judge::new(&target, &*language, Duration::from_secs(self.timeout.into()));
        let (mut total, mut links_c) = (Coverage::default(), false);
        let mut stages = VecDeque::from(self.chosen(language.stages(self.random))?);
        while let Some(mut stage) = stages.pop_front() {
            let skipped = verdict("skipped", AnsiColor::Yellow);
            if stage.needs_linker() && !links_c && !judge.can_link_c()? {
                let others = stages.iter().filter(|stage| stage.needs_linker()).count();
                stages.retain(|stage| !stage.needs_linker());
                let others = if others > 0 { format!(", and {others} more") } else { String::new() };
                print_styled(&format!("{skipped} {}{others}: the toolchain cannot link a C file\n", stage.name))?;
                continue;
            }
            links_c |= stage.needs_linker();
            if let Some(refusal) = judge.refusal_of(&stage) {
                print_styled(&format!("{skipped} {}: {refusal}\n", stage.name))?;
                continue;
            }
            if stage.cases.iter().any(|case| case.exits) && !judge.can_exit()? {
                stage.cases.retain(|case| !case.exits);
            }
            let (coverage, failure) = run_stage(&judge, &stage)?;
            total.cases += coverage.cases;
            total.rules.extend(coverage.rules);
            if let Some(failing) = failure {
                format.report(judge.warnings.all());
                let smallest = shrink::smallest(&judge, failing, Duration::from_secs(self.shrink_for.into()))?;
                print_styled(&report::failure(&judge, &stage, &smallest, &total.rules))?;
                let (text, mut inputs) = (smallest.failure.program.text(), target.library.files.paths());
                inputs.extend(self.toolchain);
                self.output
                    .iter()
                    .try_for_each(|path| deliver(&[Delivery::plain(path, text.as_bytes())], &inputs, None))?;
                return Ok(ExitCode::FAILURE);
            }
            print_styled(&format!("{} {}: {} cases\n", verdict("ok", AnsiColor::Green), stage.name, coverage.cases))?;
        }
        format.report(judge.warnings.all());
        if self.stage.is_empty() {
            print_styled(&report::unreached(&target.library, &total.rules))?;
        }
        print_styled(&format!("{}: all {} cases passed\n", self.library.library.display(), total.cases))?;
        Ok(ExitCode::SUCCESS)
    }

    fn chosen(&self, mut stages: Vec<Stage>) -> Result<Vec<Stage>> {
        if let Some(unknown) = self.stage.iter().find(|name| stages.iter().all(|stage| !stage.name.contains(*name))) {
            let names = crate::source::one_of(stages.iter().map(|stage| format!("`{}`", stage.name)));
            bail!(Unable::Usage(format!("there is no stage `{unknown}`; choose {names}")));
        }
        stages.retain(|stage| self.stage.is_empty() || self.stage.iter().any(|name| stage.name.contains(name)));
        Ok(stages)
    }
}

/// The failure is that of the first batch that has one, whichever thread finds it.
fn run_stage(judge: &Judge, stage: &Stage) -> Result<(Coverage, Option<Failing>)> {
    let bar = ProgressBar::new(stage.cases.len() as u64)
        .with_style(ProgressStyle::with_template("        {msg} [{bar:40}] {pos}/{len}")?.progress_chars("=> "))
        .with_message(stage.name)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    let coverage = Mutex::new(Coverage::default());
    let run_batch = |batch: &[Case]| {
        let (cases, verdict) = judge.batch(batch)?;
        bar.inc(batch.len() as u64);
        match verdict {
            Verdict::Failed(failure) => return Ok(Some(Failing { cases, failure })),
            Verdict::Passed(rules) => {
                let mut coverage = coverage.lock().unwrap_or_else(PoisonError::into_inner);
                coverage.cases += cases.len();
                coverage.rules.extend(rules);
            }
        }
        anyhow::Ok(None)
    };
    let batches = judge.language.batches(&stage.cases);
    let failure =
        batches.into_par_iter().with_max_len(1).find_map_first(|batch| run_batch(batch).transpose()).transpose()?;
    Ok((coverage.into_inner().unwrap_or_else(PoisonError::into_inner), failure))
}
