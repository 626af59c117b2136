//! `capy check`: loads a library, and reports what is wrong or dead in it.

use std::process::ExitCode;

use anyhow::Result;

use super::flags::LibraryFlags;
use super::output::print;
use super::report::Format;
use crate::library::lint;
use crate::{Diagnostic, Severity};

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
        let warnings = lint(&library.loaded);
        let found: Vec<_> =
            warnings.iter().map(|fault| Diagnostic::new(Severity::Warning, fault, &library.files)).collect();
        format.report(&found);
        let summary = match found.len() {
            0 => "ok".to_owned(),
            1 => "1 warning".to_owned(),
            count => format!("{count} warnings"),
        };
        print(format!("{}: {summary}\n", self.library.library.display()))?;
        let fails = found.iter().any(|problem| self.deny_warnings || problem.severity() == Severity::Error);
        Ok(if fails { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}
