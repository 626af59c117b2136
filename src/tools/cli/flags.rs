//! The arguments that several subcommands share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum, ValueHint};

use super::target::Target;
use crate::source::read_text;
use crate::{Error, Input, Language, Library, Options};

/// Which library, and where its imports are.
#[derive(Args)]
pub struct LibraryFlags {
    /// A bundled library's name (see `capy list`), or the path of a library file
    #[arg(value_name = "LIB", value_hint = ValueHint::FilePath)]
    pub library: PathBuf,
    #[command(flatten)]
    pub search: SearchFlags,
}

#[derive(Args)]
pub struct SearchFlags {
    /// Also look in this folder for includes and imports
    #[arg(short = 'I', value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub search_path: Vec<PathBuf>,
}

/// How code is made.
#[derive(Args)]
pub struct CodeFlags {
    /// 0 turns the optimiser off; 1 and 2 leave it on
    #[arg(short = 'O', value_name = "LEVEL", default_value_t = 2, overrides_with = "level")]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=2))]
    level: u8,
    /// Make it an error to spill a value to the stack
    #[arg(long)]
    no_spill: bool,
    /// Put the source's lines into the assembly, as comments
    #[arg(long)]
    annotate: bool,
}

/// A library, a source, and how to transpile it.
#[derive(Args)]
pub struct SourceFlags {
    #[command(flatten)]
    pub library: LibraryFlags,
    /// The source file, or `-` for stdin
    #[arg(value_name = "SRC")]
    pub source: PathBuf,
    /// The language of the sources [default: `qbe` for a name that ends in .ssa, else `library`]
    #[arg(long, value_name = "LANGUAGE")]
    from: Option<SourceLanguage>,
    #[command(flatten)]
    code: CodeFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum SourceLanguage {
    /// The one that the library defines
    Library,
    /// QBE's intermediate language
    Qbe,
}

/// All that makes up a program.
#[derive(Args)]
pub struct ProgramFlags {
    #[command(flatten)]
    pub main: SourceFlags,
    /// Further sources, and objects, archives and C files to link
    #[arg(value_name = "MORE")]
    pub more: Vec<PathBuf>,
    /// A TOML file that says how to assemble, link and run
    #[arg(long, value_name = "FILE")]
    pub toolchain: Option<PathBuf>,
}

impl LibraryFlags {
    pub fn open(&self) -> Result<Library, Error> {
        Library::open(&self.library, &self.search.options())
    }
}

impl SearchFlags {
    pub fn options(&self) -> Options {
        Options { search_path: self.search_path.clone(), ..Options::default() }
    }
}

impl CodeFlags {
    pub fn options(&self, search: &SearchFlags) -> Options {
        Options { optimise: self.level > 0, spill: !self.no_spill, annotate: self.annotate, ..search.options() }
    }
}

impl SourceFlags {
    pub fn options(&self) -> Options {
        let from = self.from.map(|language| match language {
            SourceLanguage::Library => Language::Library,
            SourceLanguage::Qbe => Language::Qbe,
        });
        Options { from, ..self.code.options(&self.library.search) }
    }
}

impl ProgramFlags {
    pub fn target(&self) -> Result<Target> {
        Target::new(self.main.library.open()?, self.main.options(), self.toolchain.as_deref())
    }
}

/// The source that a path on the command line stands for.
pub fn input(path: &Path) -> Result<Input> {
    if path == Path::new("-") {
        return Ok(Input::text("<stdin>", read_text(std::io::stdin().lock()).context("cannot read stdin")?));
    }
    Ok(Input::file(path))
}
