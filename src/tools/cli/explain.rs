//! `capy explain`: shows how each statement became instructions.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::flags::{SourceFlags, input};
use super::output::print;
use crate::codegen::Detail;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    flags: SourceFlags,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        let library = self.flags.library.open()?;
        ensure!(
            library.machine.is_some(),
            "this library describes no machine, so its templates are all there is to see; try `capy run`"
        );
        let (_, report) = library.translate(input(&self.flags.source)?, &self.flags.options(), Detail::Explanation)?;
        print(&*crate::source::bytes::shown(&report.explanation))?;
        Ok(ExitCode::SUCCESS)
    }
}
