//! The public face of the crate: load a library, transpile a source.

mod trace;
mod translate;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub use self::trace::{Author, Place, TracedLine};
use crate::codegen::Detail;
use crate::machine::Machine;
use crate::macros::expand::LineMap;
use crate::macros::library::{self, FieldCheck, Loaded};
use crate::macros::script::records::Verdict;
use crate::source::syntax::PLAIN;
use crate::source::{
    Diagnostic, Disk, Error, ErrorKind, Fault, File, FileSystem, Files, Origin, Severity, Span, Syntax, bundled_names,
    internal, limits,
};

/// A source language and its lowering to one target, ready to transpile any number of sources.
#[derive(Debug)]
pub struct Library {
    pub(crate) loaded: Loaded,
    pub(crate) machine: Option<Machine>,
    pub(crate) files: Files,
    /// The file that was asked for, as opposed to its imports.
    pub(crate) root: Arc<File>,
    doubts: OnceLock<Vec<Diagnostic>>,
}

/// A source or a library: a file to read, or text in memory.
#[derive(Clone, Debug)]
pub struct Input {
    origin: Origin,
    content: Option<Vec<u8>>,
}

/// Settings for loading and transpiling. Start from [`Options::default`] and change the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Folders in which `include` and `import` look after the folder of the file that names them.
    pub search_path: Vec<PathBuf>,
    /// Whether the optimiser and the peephole rules run. They do by default.
    pub optimise: bool,
    /// Whether values may be spilled to the stack, as they may by default. If not, a spill is an error.
    pub spill: bool,
    /// Whether the code goes into a shared library or into a program. By default it is fit for both, unless it exports
    /// what a program starts at.
    pub shared: Option<bool>,
    /// Whether the source's lines stand in the output as comments.
    pub annotate: bool,
    /// Whether the output has a line table for debuggers and profilers, as with `-g`. The instructions stay the same.
    pub debug: bool,
    /// Where files are read from. The default is the disk.
    pub file_system: Arc<dyn FileSystem>,
    /// The language of a source. By default it is the library's own, but for a source whose name ends in `.ssa`.
    pub from: Option<Language>,
    /// Names that the source can test and use, each with its value as the source would spell it.
    pub defines: BTreeMap<String, String>,
    /// The names of the library's further outputs that are wanted in [`Output::further`].
    pub further: Vec<String>,
    pub(crate) keeps_places: bool,
}

/// What a source is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// The statements that the library defines.
    Library,
    /// QBE's intermediate language. The library must describe a machine, as every `portable/*` one does.
    Qbe,
}

/// A transpiled source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Output {
    /// The assembly. A byte that passed through and is not UTF-8 is U+FFFD here, and exact in [`Output::bytes`].
    pub text: String,
    /// The files on disk that it was made from: the library's, the source and its includes.
    pub dependencies: Vec<PathBuf>,
    /// Each further output that [`Options::further`] names.
    pub further: BTreeMap<String, String>,
    /// What the library's `warning`s and `print`s gave.
    pub remarks: Vec<Diagnostic>,
    pub(crate) toolchain: Option<String>,
    pub(crate) places: Option<LineMap>,
    /// Only if `text` differs from them.
    exact_bytes: Option<Vec<u8>>,
}

impl Output {
    /// The assembly, byte for byte.
    pub fn bytes(&self) -> &[u8] {
        self.exact_bytes.as_deref().unwrap_or(self.text.as_bytes())
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            search_path: Vec::new(),
            optimise: true,
            spill: true,
            shared: None,
            annotate: false,
            debug: false,
            file_system: Arc::new(Disk),
            from: None,
            defines: BTreeMap::new(),
            further: Vec::new(),
            keeps_places: false,
        }
    }
}

impl Options {
    fn files(&self, known: &Files) -> Files {
        known.looking_in(&self.file_system, &self.search_path)
    }
}

impl Input {
    /// A file on disk.
    pub fn file(path: impl Into<PathBuf>) -> Input {
        Input { origin: Origin::Disk(path.into()), content: None }
    }

    /// Text that errors call `name`. Paths in it are relative to the current folder.
    pub fn text(name: impl Into<String>, text: impl Into<String>) -> Input {
        Input::bytes(name, text.into().into_bytes())
    }

    pub(crate) fn bytes(name: impl Into<String>, content: Vec<u8>) -> Input {
        Input { origin: Origin::Memory(name.into()), content: Some(content) }
    }

    pub(crate) fn add_to(self, files: &mut Files) -> Result<Arc<File>, Error> {
        self.add_as(&PLAIN, files)
    }

    fn add_as(self, syntax: &Syntax, files: &mut Files) -> Result<Arc<File>, Error> {
        let added = match self.content {
            Some(content) => files.add_source(self.origin, content, syntax, Span::default()),
            None => files.read_source(self.origin, syntax, Span::default()),
        };
        added.map_err(|fault| Error::new(ErrorKind::Read, fault.into(), files))
    }
}

impl Library {
    /// Loads a bundled library by its name, such as `stack/x86_64`, or else the file at that path.
    ///
    /// # Errors
    /// If there is no such library, or it is faulty.
    pub fn open(name_or_path: impl AsRef<Path>, options: &Options) -> Result<Library, Error> {
        let (path, mut files, nowhere) = (name_or_path.as_ref(), options.files(&Files::default()), Span::default());
        let origin = match path.to_str() {
            Some(name) if bundled_names().contains(&name) => Ok(Origin::Bundled(format!("{name}.capy"))),
            Some(name) if !options.file_system.is_file(path) => {
                library::locate(name, &Origin::Memory(String::new()), &files, nowhere)
            }
            _ => Ok(Origin::Disk(path.to_owned())),
        };
        let root = match origin {
            Ok(origin) => files.read(origin, nowhere),
            // A pipe is no file to a search, but it can be read.
            Err(missing) => files.read(Origin::Disk(path.to_owned()), nowhere).map_err(|_| missing),
        };
        let root = root.map_err(|fault| Error::new(ErrorKind::Read, fault.into(), &files))?;
        Library::compile(root, files)
    }

    /// Loads a library from a file or from text, with all that it imports.
    ///
    /// # Errors
    /// If a file cannot be read, or the library is faulty.
    pub fn load(input: Input, options: &Options) -> Result<Library, Error> {
        let mut files = options.files(&Files::default());
        Library::compile(input.add_to(&mut files)?, files)
    }

    fn compile(root: Arc<File>, mut files: Files) -> Result<Library, Error> {
        let compiled = guarded(|| {
            let loaded = library::load(&root, &mut files)?;
            let machine = Machine::load(&loaded, root.origin.to_string().trim_end_matches(".capy").to_owned())?;
            Ok((loaded, machine))
        });
        let (loaded, machine) = compiled.map_err(|faults| Error::new(ErrorKind::Library, faults, &files))?;
        Ok(Library { loaded, machine, files, root, doubts: OnceLock::new() })
    }

    /// Turns a source into assembly.
    ///
    /// # Errors
    /// If a file cannot be read, or the source is faulty. One error holds as many problems as could be found.
    pub fn transpile(&self, source: Input, options: &Options) -> Result<Output, Error> {
        self.translate(source, options, Detail::Nothing).map(|(output, _)| output)
    }

    /// What loading does not find: the errors, then the warnings.
    pub(crate) fn problems(&self) -> Vec<Diagnostic> {
        let (mut errors, mut warnings) = (Vec::new(), library::lint(&self.loaded));
        for (verdict, fault) in self.misspelt_fields() {
            if verdict == Verdict::Mistaken { errors.push(fault) } else { warnings.push(fault) }
        }
        if let Some(machine) = &self.machine {
            // Running the convention may meet a misspelt field again.
            let mut gaps = machine.gaps(&mut self.loaded.evaluator());
            gaps.retain(|gap| errors.iter().all(|known| known.span != gap.span));
            errors.extend(gaps);
            // While tiles are missing, many others only seem to be dead.
            if errors.is_empty() {
                warnings.extend(machine.dead_rules());
            }
        }
        let graded = |faults: Vec<_>, severity| faults.into_iter().map(move |fault| (severity, fault));
        let all = graded(errors, Severity::Error).chain(graded(warnings, Severity::Warning));
        all.map(|(severity, fault)| Diagnostic::new(severity, &fault, &self.files)).collect()
    }

    fn misspelt_fields(&self) -> Vec<(Verdict, Fault)> {
        let plain = || FieldCheck::new(&self.loaded, Vec::new());
        self.machine.as_ref().map_or_else(plain, |machine| machine.check_fields(&self.loaded)).finish()
    }

    /// What may have made the output wrong, though it is no error: fields that were read as `null`.
    pub(crate) fn doubts(&self) -> Vec<Diagnostic> {
        let find = || {
            let found = if let Origin::Bundled(_) = self.root.origin { Vec::new() } else { self.misspelt_fields() };
            found.iter().map(|(_, fault)| Diagnostic::new(Severity::Warning, fault, &self.files)).collect()
        };
        self.doubts.get_or_init(find).clone()
    }
}

/// Does some of the engine's work, with room on the stack, and with a panic as one more fault.
fn guarded<T>(work: impl FnOnce() -> Result<T, Vec<Fault>>) -> Result<T, Vec<Fault>> {
    internal::caught(|| limits::with_stack(work))?
}
