//! A library with its toolchain: the way from sources to a program that has run.

use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::flags::input;
use super::report::ToolWarnings;
use crate::source::read_text;
use crate::tools::toolchain::{Captured, Goal, Part, Program, Toolchain, Trial, plain_extension};
use crate::{Library, Options, Output};

/// Files that go to the link command as they are.
const LINKED: [&str; 6] = ["c", "o", "a", "so", "s", "S"];
/// A trial's own limit is for the program. This one only ends a tool that hangs.
const TOOL_TIMEOUT: Duration = Duration::from_secs(300);

pub struct Target {
    pub library: Library,
    pub options: Options,
    pub toolchain: Toolchain,
    toolchain_file: Option<PathBuf>,
}

/// The inputs of a build, and every file that they were made from.
pub struct Transpiled {
    pub parts: Vec<Part>,
    pub dependencies: Vec<PathBuf>,
    /// The one that the library names for the main source.
    toolchain: Option<String>,
}

impl Target {
    pub fn new(library: Library, options: Options, toolchain_file: Option<&Path>) -> Result<Target> {
        let toolchain = choose_toolchain(&library, library.loaded.toolchain.as_deref(), toolchain_file)?;
        Ok(Target { library, options, toolchain, toolchain_file: toolchain_file.map(Path::to_owned) })
    }

    /// With the toolchain that a source has chosen, in place of the library's default.
    pub fn following(mut self, source: &Transpiled) -> Result<Target> {
        if source.toolchain != self.library.loaded.toolchain {
            self.toolchain =
                choose_toolchain(&self.library, source.toolchain.as_deref(), self.toolchain_file.as_deref())?;
        }
        Ok(self)
    }

    /// Transpiles `main`, and those of `more` that are sources.
    pub fn transpile(&self, main: &Path, more: &[PathBuf]) -> Result<Transpiled> {
        self.add_further(main, self.library.transpile(input(main)?, &self.options)?, more)
    }

    /// The same, where `main` has been transpiled to `output` already.
    pub fn add_further(&self, main: &Path, output: Output, more: &[PathBuf]) -> Result<Transpiled> {
        let first = Part::Assembly { source: main.display().to_string(), text: output.text };
        let mut all = Transpiled { parts: vec![first], dependencies: output.dependencies, toolchain: output.toolchain };
        for path in more {
            let source = path.display().to_string();
            let kind = path.extension().filter(|_| path.extension() != main.extension()).and_then(OsStr::to_str);
            let (part, read) = match kind {
                Some(kind) if kind == assembly_extension(&self.library) => {
                    let text = File::open(path).and_then(read_text).with_context(|| format!("cannot read {source}"))?;
                    (Part::Assembly { source, text }, vec![path.to_owned()])
                }
                Some(kind) if LINKED.contains(&kind) => (Part::Linked(path.to_owned()), vec![path.to_owned()]),
                _ => {
                    let output = self.library.transpile(input(path)?, &self.options)?;
                    (Part::Assembly { source, text: output.text }, output.dependencies)
                }
            };
            all.parts.push(part);
            all.dependencies.extend(read);
        }
        Ok(all)
    }

    pub fn build(&self, parts: &[Part], goal: Goal) -> Result<Program<'_>> {
        self.toolchain.build(parts, &assembly_extension(&self.library), goal, None)
    }

    /// Builds a program and runs it, within a time limit, and returns its output and how it ended.
    pub fn try_out(&self, parts: &[Part], trial: &Trial, warnings: &ToolWarnings) -> Result<Captured> {
        let extension = assembly_extension(&self.library);
        let program = self.toolchain.build(parts, &extension, Goal::Program, Some(TOOL_TIMEOUT))?;
        warnings.note(&program.warnings);
        program.capture(trial)
    }
}

fn choose_toolchain(library: &Library, named: Option<&str>, users_file: Option<&Path>) -> Result<Toolchain> {
    let file_name = PathBuf::from(library.root.origin.to_string());
    Toolchain::choose(named, &file_name.file_stem().unwrap_or_default().to_string_lossy(), users_file)
}

/// Of the name of a file that holds the library's output.
pub fn assembly_extension(library: &Library) -> String {
    plain_extension(library.loaded.extension.as_deref().unwrap_or("s"))
}
