//! `capy explain`: shows how each statement became its output.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::flags::{SourceFlags, input};
use super::output::print;
use super::report::Format;
use crate::macros::expand::ChosenLine;
use crate::source::bytes;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    flags: SourceFlags,
    /// Explain only this line, and say why each other function did not take it
    #[arg(long, value_name = "[FILE:]LINE", value_parser = chosen_line)]
    line: Option<ChosenLine>,
}

fn chosen_line(word: &str) -> Result<ChosenLine, &'static str> {
    let (file, line) = word.rsplit_once(':').map_or((None, word), |(file, line)| (Some(file.into()), line));
    Ok(ChosenLine { file, line: line.parse().map_err(|_| "expected a line's number, perhaps after a file and `:`")? })
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<ExitCode> {
        let (library, source) = (self.flags.library.open()?, input(&self.flags.source)?);
        let (explanation, outcome) = library.explain(source, &self.flags.options(), self.line.as_ref());
        print(&*bytes::shown(&explanation))?;
        format.report(&outcome?.remarks);
        ensure!(self.line.is_none() || !explanation.is_empty(), "no statement starts on that line");
        Ok(ExitCode::SUCCESS)
    }
}
