//! `capy exec`: builds a program and runs it.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::flags::ProgramFlags;
use super::linking::LinkFlags;
use super::report::{Format, diagnostics_of};
use crate::tools::toolchain::Goal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    linking: LinkFlags,
    #[command(flatten)]
    flags: ProgramFlags,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<OsString>,
}

impl Arguments {
    pub fn run(mut self, format: Format) -> Result<ExitCode> {
        self.flags.shared = Some(false);
        let (target, mut transpiled) = self.flags.transpile(format)?;
        self.linking.add_to(&mut transpiled.parts);
        let program = target.build(&transpiled, Goal::Program)?;
        format.report(&program.warnings);
        let ending = program.attach(&self.arguments)?;
        if !ending.is_ordinary() {
            format.report(&diagnostics_of(&anyhow!("the program {ending}")));
        }
        Ok(ending.code().into())
    }
}
