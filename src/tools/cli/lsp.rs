//! `capy lsp`: serves an editor.

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// Some editors pass this to every server
    #[arg(long, hide = true)]
    stdio: bool,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        Ok(if crate::tools::lsp::serve()? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
