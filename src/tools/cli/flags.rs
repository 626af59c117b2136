//! The arguments that several subcommands share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, ValueHint};

use super::output::{Delivery, deliver, is_same_place};
use super::report::Format;
use super::target::{Target, Transpiled};
use crate::source::read_bytes;
use crate::tools::toolchain::Unable;
use crate::{Error, Input, Language, Library, Options, Output};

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
    /// Give debuggers and profilers a table of the source's lines
    #[arg(short = 'g', overrides_with = "debug")]
    debug: bool,
    /// Define a name for the source to test and use. The value is 1 unless one is given
    #[arg(short = 'D', value_name = "NAME[=VALUE]", value_parser = define)]
    defines: Vec<(String, String)>,
}

/// The files to write beside the assembly.
#[derive(Args)]
pub struct EmitFlags {
    /// Also write the library's further output of this name, such as a C header, to this file
    #[arg(long, value_name = "NAME=FILE", value_parser = further_output)]
    emit: Vec<(String, PathBuf)>,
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
    /// Keep the assembly and the objects in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    keep: Option<PathBuf>,
    #[command(flatten)]
    pub emit: EmitFlags,
    /// Whether the result is a shared library, if the subcommand knows.
    #[arg(skip)]
    pub shared: Option<bool>,
}

fn define(word: &str) -> Result<(String, String), &'static str> {
    let (name, value) = word.split_once('=').unwrap_or((word, "1"));
    match name.is_empty() || name.contains(char::is_whitespace) || value.contains(['\n', '\r']) {
        true => Err("expected a name, and perhaps `=` and a value on one line"),
        false => Ok((name.into(), value.into())),
    }
}

fn further_output(word: &str) -> Result<(String, PathBuf), &'static str> {
    let parts = word.split_once('=').filter(|(name, path)| !name.is_empty() && !path.is_empty());
    parts.map(|(name, path)| (name.into(), path.into())).ok_or("expected a name, `=` and a file")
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
        let defines = self.defines.iter().cloned().collect();
        Options {
            optimise: self.level > 0,
            spill: !self.no_spill,
            annotate: self.annotate,
            debug: self.debug,
            defines,
            ..search.options()
        }
    }
}

impl EmitFlags {
    pub fn added_to(&self, options: Options) -> Options {
        Options { further: self.emit.iter().map(|(name, _)| name.clone()).collect(), ..options }
    }

    pub fn keep_clear_of(&self, output: &Path) -> Result<()> {
        let is_clear = self.emit.iter().all(|(_, path)| !is_same_place(path, output));
        ensure!(is_clear, Unable::Usage(format!("{} cannot be two of the outputs", output.display())));
        Ok(())
    }

    pub fn files<'a>(&'a self, output: &'a Output) -> Vec<Delivery<'a>> {
        let file =
            |(name, path): &'a (String, PathBuf)| Some(Delivery::plain(path, output.further.get(name)?.as_bytes()));
        self.emit.iter().filter_map(file).collect()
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
    /// Also writes the further outputs, since a C file or the linker may need them.
    pub fn transpile(&self, format: Format) -> Result<(Target, Transpiled)> {
        let options = Options { keeps_places: true, shared: self.shared, ..self.main.options() };
        let mut target =
            Target::finding_toolchain(self.main.library.open()?, options, self.toolchain.as_deref(), format)?;
        let output =
            target.library.transpile(input(&self.main.source)?, &self.emit.added_to(target.options.clone()))?;
        let transpiled = target.add_further(&self.main.source, output.clone(), &self.more)?;
        format.report(&[&transpiled.remarks[..], &target.library.doubts()].concat());
        deliver(&self.emit.files(&output), &transpiled.dependencies, None)?;
        target.kept_in.clone_from(&self.keep);
        Ok((target.following(&transpiled)?, transpiled))
    }
}

/// The source that a path on the command line stands for.
pub fn input(path: &Path) -> Result<Input> {
    if path == Path::new("-") {
        return Ok(Input::bytes("<stdin>", read_bytes(std::io::stdin().lock()).context("cannot read stdin")?));
    }
    Ok(Input::file(path))
}
