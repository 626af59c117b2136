//! `capy check`: loads a library, and reports what is wrong or dead in it.

use std::process::ExitCode;

use anyhow::Result;

use super::flags::LibraryFlags;
use super::output::print;
use super::report::Format;
use crate::Severity;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    library: LibraryFlags,
    /// Exit with status 1 if there is a warning
    #[arg(long)]
    deny_warnings: bool,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<ExitCode> {
        let library = self.library.open()?;
        let found = library.problems();
        format.report(&found);
        let counted = |severity, noun| match found.iter().filter(|problem| problem.severity() == severity).count() {
            0 => None,
            1 => Some(format!("1 {noun}")),
            count => Some(format!("{count} {noun}s")),
        };
        let counts: Vec<_> =
            counted(Severity::Error, "error").into_iter().chain(counted(Severity::Warning, "warning")).collect();
        let summary = if counts.is_empty() { "ok".to_owned() } else { counts.join(", ") };
        print(format!("{}: {summary}\n", self.library.library.display()))?;
        let fails = found.iter().any(|problem| self.deny_warnings || problem.severity() == Severity::Error);
        Ok(if fails { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}
