//! `capy build`: transpiles, assembles and links.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::flags::ProgramFlags;
use super::output::{Delivery, EXECUTABLE, PLAIN, deliver};
use super::report::Format;
use crate::tools::toolchain::Goal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    flags: ProgramFlags,
    /// The file to write [default: SRC's name without its extension, in the current folder]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Assemble to an object file, and do not link
    #[arg(short = 'c', long, conflicts_with = "more")]
    object: bool,
    /// Also write the files that were read, as a rule for make or ninja
    #[arg(long, value_name = "FILE")]
    depfile: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<ExitCode> {
        let ((target, transpiled), source) = (self.flags.transpile(format)?, &self.flags.main.source);
        let (goal, extension) =
            if self.object { (Goal::Object, "o") } else { (Goal::Program, &*target.toolchain.extension) };
        let program = target.build(&transpiled, goal)?;
        format.report(&program.warnings);

        let path = self.output.unwrap_or_else(|| default_name(source, extension));
        self.flags.emit.keep_clear_of(&path)?;
        let is_executable = program.path.metadata()?.permissions().mode() & 0o100 != 0;
        let mode = if is_executable { EXECUTABLE } else { PLAIN };
        deliver(
            &[Delivery { path: &path, bytes: &std::fs::read(&program.path)?, mode }],
            &transpiled.dependencies,
            self.depfile.as_deref(),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}

fn default_name(source: &Path, extension: &str) -> PathBuf {
    match source.file_name().filter(|name| *name != "-") {
        Some(name) => Path::new(name).with_extension(extension),
        None => Path::new("a").with_extension(if extension.is_empty() { "out" } else { extension }),
    }
}
