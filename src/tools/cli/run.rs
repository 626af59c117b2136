//! `capy run`: transpiles a source.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::flags::{EmitFlags, SourceFlags, input};
use super::output::{Delivery, deliver};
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
    #[command(flatten)]
    emit: EmitFlags,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<ExitCode> {
        let library = self.flags.library.open()?;
        let assembly = library.transpile(input(&self.flags.source)?, &self.emit.added_to(self.flags.options()))?;
        format.report(&[&assembly.remarks[..], &library.doubts()].concat());
        let main = Delivery::plain(self.output.as_deref().unwrap_or(Path::new("-")), assembly.bytes());
        deliver(&[vec![main], self.emit.files(&assembly)].concat(), &assembly.dependencies, self.depfile.as_deref())?;
        // The process is about to end, which frees a library faster than taking it apart does.
        std::mem::forget(library);
        Ok(ExitCode::SUCCESS)
    }
}
