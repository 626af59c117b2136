//! `capy run`: transpiles a source.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::flags::{SourceFlags, input};
use super::output::{PLAIN, deliver, print};
use super::report::Format;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    flags: SourceFlags,
    /// Write the assembly to this file, not to stdout
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Also write the files that were read, as a rule for make or ninja
    #[arg(long, value_name = "FILE", requires = "output")]
    depfile: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<ExitCode> {
        let library = self.flags.library.open()?;
        let assembly = library.transpile(input(&self.flags.source)?, &self.flags.options())?;
        format.report(&library.doubts());
        match &self.output {
            Some(path) => {
                deliver(path, assembly.text.as_bytes(), PLAIN, &assembly.dependencies, self.depfile.as_deref())?
            }
            None => print(assembly.text)?,
        }
        // The process is about to end, which frees a library faster than taking it apart does.
        std::mem::forget(library);
        Ok(ExitCode::SUCCESS)
    }
}
