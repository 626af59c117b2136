//! `capy qbe`: stands in for the command `qbe`, with its flags and its names for targets.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::flags::input;
use super::output::{Delivery, deliver, print};
use crate::codegen::Detail;
use crate::source::{Origin, bytes, one_of};
use crate::tools::toolchain::{Settings, Unable, host_names};
use crate::{Language, Library, Options};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Arguments {
    /// Write the assembly to this file, not to stdout
    #[arg(short, value_name = "OUT", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    /// One of QBE's names for a target, such as `amd64_sysv`; `?` prints the default
    #[arg(short, value_name = "TARGET")]
    target: Option<String>,
    /// Write no assembly, but what `capy explain` shows, to stderr; any letters will do
    #[arg(short, value_name = "LETTERS")]
    debug: Option<String>,
    /// Files of IL, which give one file of assembly; `-` is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    sources: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct TargetTable {
    targets: Vec<QbeTarget>,
}

#[derive(Deserialize)]
struct QbeTarget {
    name: String,
    library: String,
    host: Option<String>,
}

/// The arguments of this process, with this subcommand put in if the program was called by its name.
pub fn process_arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.first().is_some_and(|program| Path::new(program).file_stem().is_some_and(|name| name == "qbe")) {
        arguments.splice(..1, ["capy".into(), "qbe".into()]);
    }
    arguments
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        let TargetTable { targets } = Settings::read(Origin::Bundled("qbe.toml".into()))?.parse()?;
        let target_of = |host: &String| targets.iter().find(|target| target.host.as_ref() == Some(host));
        let native = host_names().iter().rev().find_map(target_of);
        let default = native.or(targets.first()).context("the table of targets is empty")?;
        let name = self.target.as_deref().unwrap_or(&default.name);
        if name == "?" {
            return print(format!("{}\n", default.name)).map(|()| ExitCode::SUCCESS);
        }
        let Some(target) = targets.iter().find(|target| target.name == name) else {
            let known = one_of(targets.iter().map(|target| format!("`{}`", target.name)));
            bail!(Unable::Usage(format!("there is no target `{name}`\nchoose {known}")));
        };
        let options = Options { from: Some(Language::Qbe), ..Options::default() };
        let library = Library::open(&target.library, &options)?;
        let sources = self.sources.iter().map(|path| input(path)).collect::<Result<_>>()?;
        let detail = if self.debug.is_some() { Detail::Explanation } else { Detail::Nothing };
        let (assembly, report) = library.translate_together(sources, &options, detail)?;
        match self.debug {
            Some(_) => _ = std::io::stderr().write_all(bytes::shown(&report.explanation).as_bytes()),
            None => deliver(&[Delivery::plain(&self.output, assembly.bytes())], &assembly.dependencies, None)?,
        }
        // The process is about to end, which frees a library faster than taking it apart does.
        std::mem::forget(library);
        Ok(ExitCode::SUCCESS)
    }
}
