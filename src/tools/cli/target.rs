//! A library with its toolchain: the way from sources to a program that has run.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::flags::input;
use super::output::deliver_copy;
use super::report::{Format, ToolWarnings};
use crate::macros::expand::LineMap;
use crate::source::{Files, Origin};
use crate::tools::toolchain::{
    Assembly, Captured, FileKind, Goal, Order, Part, Program, Toolchain, Trial, plain_extension,
};
use crate::{Diagnostic, Input, Library, Options, Output, Severity};

/// A trial's own limit is for the program. This one only ends a tool that hangs.
const TOOL_TIMEOUT: Duration = Duration::from_secs(300);

pub struct Target {
    pub library: Library,
    pub options: Options,
    pub toolchain: Toolchain,
    toolchain_file: Option<PathBuf>,
    /// The folder for a build's intermediate files.
    pub kept_in: Option<PathBuf>,
}

/// The inputs of a build, and every file that they were made from.
pub struct Transpiled {
    pub parts: Vec<Part>,
    pub dependencies: Vec<PathBuf>,
    pub remarks: Vec<Diagnostic>,
    /// The one that the library names for the main source.
    toolchain: Option<String>,
}

impl Target {
    pub fn new(library: Library, options: Options, toolchain_file: Option<&Path>) -> Result<Target> {
        let toolchain = choose_toolchain(&library, library.loaded.toolchain.as_deref(), toolchain_file)?;
        Ok(Target { library, options, toolchain, toolchain_file: toolchain_file.map(Path::to_owned), kept_in: None })
    }

    /// Unless a file is given, `x.toml` beside `x.capy` is taken, if it is meant for it or nothing else would do.
    pub fn finding_toolchain(
        library: Library,
        options: Options,
        given: Option<&Path>,
        format: Format,
    ) -> Result<Target> {
        let (Origin::Disk(path), None) = (&library.root.origin, given) else {
            return Target::new(library, options, given);
        };
        let (beside, named) = (path.with_extension("toml"), library.loaded.toolchain.as_deref());
        let is_needed = || choose_toolchain(&library, named, None).is_err();
        let is_meant = || Toolchain::is_in(&beside, &[&stem(&library), named.unwrap_or_default()]);
        let found = (beside.is_file() && (is_meant() || is_needed())).then_some(&*beside);
        if found.is_some() {
            format.report(&[Diagnostic::unplaced(
                Severity::Note,
                &format!("using the toolchain file {}", beside.display()),
            )]);
        }
        Target::new(library, options, found)
    }

    /// With the toolchain that a source has chosen, in place of the library's default.
    pub fn following(mut self, source: &Transpiled) -> Result<Target> {
        if source.toolchain != self.library.loaded.toolchain {
            self.toolchain =
                choose_toolchain(&self.library, source.toolchain.as_deref(), self.toolchain_file.as_deref())?;
        }
        Ok(self)
    }

    /// The parts of a program whose `main` has been transpiled to `output`. Those of `more` that are sources are too.
    pub fn add_further(&self, main: &Path, output: Output, more: &[PathBuf]) -> Result<Transpiled> {
        let (parts, dependencies, remarks) = Default::default();
        let mut all = Transpiled { parts, dependencies, remarks, toolchain: output.toolchain.clone() };
        all.add(main, output);
        for path in more {
            let kind = path.extension().filter(|_| path.extension() != main.extension()).and_then(OsStr::to_str);
            let part = match kind {
                Some(kind) if kind == assembly_extension(&self.library) => {
                    let mut files = Files::default();
                    let file = Input::file(path).add_to(&mut files)?;
                    let (text, places) =
                        (crate::source::bytes::decode(&file.text).into(), LineMap::of_itself(&file, files));
                    Part::Assembly(Assembly { source: path.display().to_string(), text, places: Some(places) })
                }
                Some(_) if FileKind::of(path).is_some() => Part::Linked(path.to_owned()),
                _ => {
                    all.add(path, self.library.transpile(input(path)?, &self.options)?);
                    continue;
                }
            };
            all.parts.push(part);
            all.dependencies.push(path.to_owned());
        }
        all.dependencies.extend(self.toolchain_file.clone());
        Ok(all)
    }

    pub fn build(&self, transpiled: &Transpiled, goal: Goal) -> Result<Program<'_>> {
        let keep = |file: &Path| {
            let Some(folder) = self.kept_in.as_ref().filter(|_| file.is_file()) else { return Ok(()) };
            std::fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))?;
            deliver_copy(file, &folder.join(file.file_name().unwrap_or_default()), &transpiled.dependencies, None)
        };
        let (parts, extension, debug) = (&transpiled.parts, &assembly_extension(&self.library), self.options.debug);
        self.toolchain.build(Order { parts, extension, goal, debug, timeout: None, keep: Some(&keep) })
    }

    /// Builds a program and runs it, within a time limit, and returns its output and how it ended.
    pub fn try_out(&self, parts: &[Part], trial: &Trial, warnings: &ToolWarnings) -> Result<Captured> {
        let (extension, timeout) = (&assembly_extension(&self.library), Some(TOOL_TIMEOUT));
        let order = Order { parts, extension, goal: Goal::Program, debug: self.options.debug, timeout, keep: None };
        let program = self.toolchain.build(order)?;
        warnings.note(&program.warnings);
        program.capture(trial)
    }
}

impl Transpiled {
    fn add(&mut self, source: &Path, mut output: Output) {
        self.dependencies.append(&mut output.dependencies);
        self.remarks.append(&mut output.remarks);
        self.parts.push(assembly_part(source.display().to_string(), output));
    }
}

pub fn assembly_part(source: String, output: Output) -> Part {
    Part::Assembly(Assembly { source, text: output.bytes().to_vec(), places: output.places })
}

fn stem(library: &Library) -> String {
    Path::new(&library.root.origin.to_string()).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn choose_toolchain(library: &Library, named: Option<&str>, users_file: Option<&Path>) -> Result<Toolchain> {
    Toolchain::choose(named, &stem(library), users_file)
}

/// Of the name of a file that holds the library's output.
pub fn assembly_extension(library: &Library) -> String {
    plain_extension(library.loaded.extension.as_deref().unwrap_or("s"))
}
