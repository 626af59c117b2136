//! One source on one library, and its verdict.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;

use super::{explained, golden};
use crate::tools::cli::report::{ToolWarnings, drawn};
use crate::tools::cli::target::{Target, assembly_extension};
use crate::tools::toolchain::{Ending, Trial, Unable};
use crate::{Diagnostic, ErrorKind, Input, Library, Options, Output};

const MOST_STDERR_LINES: usize = 20;

pub struct Test {
    pub name: String,
    /// Or what is wrong with the test's own file.
    pub case: Result<Case, String>,
}

pub struct Case {
    pub library: PathBuf,
    pub source: PathBuf,
    pub options: Options,
    pub expected: Expected,
}

pub enum Expected {
    Errors(Vec<ExpectedError>),
    Output { golden: Option<Golden>, run: Option<ExpectedRun> },
}

pub enum Golden {
    File(PathBuf),
    /// The library's extension completes the path.
    Stem(PathBuf),
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExpectedError {
    line: usize,
    /// A part of the message.
    message: String,
    /// The end of the file's path, if the error is not in the source itself.
    file: Option<PathBuf>,
}

#[derive(Clone)]
pub struct ExpectedRun {
    pub with: Vec<PathBuf>,
    pub toolchain: Option<PathBuf>,
    pub trial: Trial,
    pub stdout: Option<PathBuf>,
    pub status: u8,
}

pub enum Verdict {
    Passed,
    Blessed,
    Skipped(String),
    Failed(String),
}

impl Test {
    pub fn judge(&self, bless: bool, warnings: &ToolWarnings) -> Verdict {
        match &self.case {
            Ok(case) => case.judge(bless, warnings).unwrap_or_else(|error| Verdict::Failed(explained(&error))),
            Err(reason) => Verdict::Failed(reason.clone()),
        }
    }
}

impl Case {
    fn judge(&self, bless: bool, warnings: &ToolWarnings) -> Result<Verdict> {
        let options = Options {
            keeps_places: matches!(self.expected, Expected::Output { run: Some(_), .. }),
            ..self.options.clone()
        };
        let transpiled = Library::open(&self.library, &options)
            .and_then(|library| Ok((library.transpile(Input::file(&self.source), &options)?, library)));
        let (golden, run) = match (&self.expected, &transpiled) {
            (Expected::Output { golden, run }, _) => (golden, run),
            (Expected::Errors(_), Err(error)) if error.kind() == ErrorKind::Read => return Err(error.clone().into()),
            (Expected::Errors(errors), Err(error)) => return Ok(self.compare_errors(errors, error.diagnostics())),
            (Expected::Errors(errors), Ok(_)) => return Ok(self.compare_errors(errors, &[])),
        };
        let (output, library) = transpiled?;
        let golden = golden.as_ref().map(|golden| golden.path(&library));
        // The run comes first: its failure says more than a diff, and wrong code must not be blessed.
        let ran =
            run.as_ref().map_or(Ok(Verdict::Passed), |run| self.run(library, output.clone(), run, bless, warnings))?;
        let Some(golden) = golden.filter(|_| !matches!(ran, Verdict::Failed(_))) else { return Ok(ran) };
        Ok(match (golden::compare(&golden, output.bytes(), bless)?, ran) {
            (failed @ Verdict::Failed(_), _) => failed,
            (compared, Verdict::Passed) => compared,
            (_, ran) => ran,
        })
    }

    fn run(
        &self,
        library: Library,
        output: Output,
        run: &ExpectedRun,
        bless: bool,
        warnings: &ToolWarnings,
    ) -> Result<Verdict> {
        let target =
            Target::new(library, Options { keeps_places: true, ..self.options.clone() }, run.toolchain.as_deref())?;
        let transpiled = target.add_further(&self.source, output, &run.with)?;
        let done = match target.following(&transpiled)?.try_out(&transpiled.parts, &run.trial, warnings) {
            Err(error)
                if matches!(error.downcast_ref(), Some(Unable::MissingTool { .. } | Unable::OtherHost { .. })) =>
            {
                return Ok(Verdict::Skipped(error.to_string()));
            }
            done => done?,
        };
        if done.ending != Ending::Exited(run.status) {
            let stderr = String::from_utf8_lossy(&done.stderr);
            let last_words: Vec<&str> = stderr.lines().rev().take(MOST_STDERR_LINES).collect();
            let last_words: String = last_words.iter().rev().map(|line| format!("{line}\n")).collect();
            return Ok(Verdict::Failed(format!(
                "expected status {}, but the program {}\n{last_words}",
                run.status, done.ending
            )));
        }
        run.stdout.as_ref().map_or(Ok(Verdict::Passed), |file| golden::compare_shared(file, &done.stdout, bless))
    }

    fn compare_errors(&self, expected: &[ExpectedError], found: &[Diagnostic]) -> Verdict {
        let fits = |(expected, found): (&ExpectedError, &Diagnostic)| {
            let file = expected.file.as_ref().unwrap_or(&self.source);
            let place = found.location().filter(|place| Path::new(place.file()).ends_with(file));
            place.is_some_and(|place| place.line() == expected.line) && found.message().contains(&expected.message)
        };
        if expected.len() == found.len() && expected.iter().zip(found).all(fits) {
            return Verdict::Passed;
        }
        let expected: String = expected.iter().map(|error| format!("  {error}\n")).collect();
        let found = if found.is_empty() { " none\n".into() } else { format!(":\n{}", drawn(found)) };
        Verdict::Failed(format!("expected these errors:\n{expected}but found{found}"))
    }
}

impl Golden {
    fn path(&self, library: &Library) -> PathBuf {
        match self {
            Golden::File(path) => path.clone(),
            Golden::Stem(stem) => {
                let mut path = stem.clone().into_os_string();
                path.push(format!(".{}", assembly_extension(library)));
                path.into()
            }
        }
    }
}

impl fmt::Display for ExpectedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.as_ref().map(|file| format!("{}, ", file.display())).unwrap_or_default();
        write!(f, "{file}line {}: {}", self.line, self.message)
    }
}
