//! `capy build`: transpiles, assembles and links.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::flags::ProgramFlags;
use super::linking::LinkFlags;
use super::output::deliver_copy;
use super::report::Format;
use crate::tools::toolchain::Goal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    linking: LinkFlags,
    #[command(flatten)]
    flags: ProgramFlags,
    /// The file to write [default: SRC's name without its extension, in the current folder]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Assemble to an object file, and do not link
    #[arg(short = 'c', long, conflicts_with_all = ["more", "shared", LinkFlags::GROUP])]
    object: bool,
    /// Make a shared library, and not a program
    #[arg(long)]
    shared: bool,
    /// Also write the files that were read, as a rule for make or ninja
    #[arg(long, value_name = "FILE")]
    depfile: Option<PathBuf>,
}

impl Arguments {
    pub fn run(mut self, format: Format) -> Result<ExitCode> {
        // The further outputs are written first. The default name is known only after that.
        self.output.iter().try_for_each(|path| self.flags.emit.keep_clear_of(path))?;
        // An object may end up in either.
        self.flags.shared = (!self.object).then_some(self.shared);
        let (target, mut transpiled) = self.flags.transpile(format)?;
        self.linking.add_to(&mut transpiled.parts);
        let extension = match (self.object, self.shared) {
            (true, _) => "o",
            (_, true) => &target.toolchain.shared_extension,
            _ => &target.toolchain.extension,
        };
        let default = default_name(&self.flags.main.source, extension);
        let path = self.output.as_ref().unwrap_or(&default);
        let goal = match (self.object, self.shared) {
            (true, _) => Goal::Object,
            (_, true) => Goal::Shared(path.file_name().filter(|name| *name != "-").unwrap_or(default.as_os_str())),
            _ => Goal::Program,
        };
        let program = target.build(&transpiled, goal)?;
        format.report(&program.warnings);

        self.flags.emit.keep_clear_of(path)?;
        let inputs = [&transpiled.dependencies[..], &program.headers].concat();
        deliver_copy(&program.path, path, &inputs, self.depfile.as_deref())?;
        Ok(ExitCode::SUCCESS)
    }
}

fn default_name(source: &Path, extension: &str) -> PathBuf {
    match source.file_name().filter(|name| *name != "-") {
        Some(name) => Path::new(name).with_extension(extension),
        None => Path::new("a").with_extension(if extension.is_empty() { "out" } else { extension }),
    }
}
