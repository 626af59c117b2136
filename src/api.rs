//! The public face of the crate: load a library, transpile a source.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::codegen::{Detail, Job, Report, compile, front_end, prepare};
use crate::front::il;
use crate::machine::Machine;
use crate::macros::expand::{expand, lay_out};
use crate::macros::library::{self, FieldCheck, Loaded};
use crate::macros::script::Value;
use crate::macros::script::records::Verdict;
use crate::source::{
    Diagnostic, Disk, Error, ErrorKind, Fault, File, FileSystem, Files, Origin, Severity, Span, bundled_names, bytes,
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
}

/// A source or a library: a file to read, or text in memory.
#[derive(Clone, Debug)]
pub struct Input {
    origin: Origin,
    text: Option<String>,
}

/// Settings for loading and transpiling. Start from [`Options::default`] and change the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Folders in which `include` and `import` look after the folder of the file that names them.
    pub search_path: Vec<PathBuf>,
    /// Whether the optimiser runs. It does by default.
    pub optimise: bool,
    /// Whether values may be spilled to the stack, as they may by default. If not, a spill is an error.
    pub spill: bool,
    /// Whether the source's lines stand in the output as comments.
    pub annotate: bool,
    /// Where files are read from. The default is the disk.
    pub file_system: Arc<dyn FileSystem>,
    /// The language of a source. By default it is the library's own, but for a source whose name ends in `.ssa`.
    pub from: Option<Language>,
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
    /// The assembly.
    pub text: String,
    /// The files on disk that it was made from: the library's, the source and its includes.
    pub dependencies: Vec<PathBuf>,
    pub(crate) toolchain: Option<String>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            search_path: Vec::new(),
            optimise: true,
            spill: true,
            annotate: false,
            file_system: Arc::new(Disk),
            from: None,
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
        Input { origin: Origin::Disk(path.into()), text: None }
    }

    /// Text that errors call `name`. Paths in it are relative to the current folder.
    pub fn text(name: impl Into<String>, text: impl Into<String>) -> Input {
        Input { origin: Origin::Memory(name.into()), text: Some(text.into()) }
    }

    pub(crate) fn add_to(self, files: &mut Files) -> Result<Arc<File>, Error> {
        let added = match self.text {
            Some(text) => files.add(self.origin, text, Span::default()),
            None => files.read(self.origin, Span::default()),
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
        Ok(Library { loaded, machine, files, root })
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
        let found = if let Origin::Bundled(_) = self.root.origin { Vec::new() } else { self.misspelt_fields() };
        found.iter().map(|(_, fault)| Diagnostic::new(Severity::Warning, fault, &self.files)).collect()
    }

    /// As [`Library::transpile`], and says how the code came about.
    pub(crate) fn translate(
        &self,
        source: Input,
        options: &Options,
        detail: Detail,
    ) -> Result<(Output, Report), Error> {
        self.translate_together(vec![source], options, detail)
    }

    /// The same for one source, or for several files of IL.
    pub(crate) fn translate_together(
        &self,
        sources: Vec<Input>,
        options: &Options,
        detail: Detail,
    ) -> Result<(Output, Report), Error> {
        let mut files = options.files(&self.files);
        let sources = sources.into_iter().map(|source| source.add_to(&mut files)).collect::<Result<Vec<_>, _>>()?;
        let run = |optimise| self.run(&sources, &Options { optimise, ..options.clone() }, detail, &mut files);
        let translated = advising_on_bugs(options.optimise, run);
        translated.map_err(|faults| Error::new(ErrorKind::Source, faults, &files))
    }

    fn run(
        &self,
        sources: &[Arc<File>],
        options: &Options,
        detail: Detail,
        files: &mut Files,
    ) -> Result<(Output, Report), Vec<Fault>> {
        let library = &self.loaded;
        let is_named_il = || self.machine.is_some() && sources[0].origin.to_string().ends_with(".ssa");
        let is_il = options.from.map_or_else(is_named_il, |language| language == Language::Qbe);
        let statements = if is_il { File::detached(String::new()) } else { sources[0].clone() };
        let mut expanded = expand(library, statements, files)?;
        let (module, report) = match &self.machine {
            Some(machine) => {
                let job = Job {
                    library,
                    machine,
                    optimises: options.optimise,
                    may_spill: options.spill,
                    annotates: options.annotate,
                    detail,
                };
                let module = match is_il {
                    true => prepare(il::module(sources, &machine.target)?, &mut expanded, job)?,
                    false => front_end(&mut expanded, job)?,
                };
                compile(module, job, files, &mut expanded.state, &mut expanded.body)?
            }
            None if is_il => {
                let fault = Fault::unplaced(format!("{} describes no machine, so it cannot take IL", self.root.origin));
                return Err(fault.hint("use one of the `portable/*` libraries").into());
            }
            None => (Value::Null, Report::default()),
        };
        let toolchain = library.toolchain_for(&expanded.state.context)?;
        let text = bytes::decode_output(lay_out(library, expanded.body, module, expanded.state)?, files)?;
        Ok((Output { text, dependencies: files.paths(), toolchain }, report))
    }
}

/// Does some of the engine's work, with room on the stack, and with a panic as one more fault.
fn guarded<T>(work: impl FnOnce() -> Result<T, Vec<Fault>>) -> Result<T, Vec<Fault>> {
    internal::caught(|| limits::with_stack(work))?
}

/// After an internal error, runs again without the optimiser, to tell the user whether that is a way round it.
fn advising_on_bugs<T>(optimise: bool, mut run: impl FnMut(bool) -> Result<T, Vec<Fault>>) -> Result<T, Vec<Fault>> {
    guarded(|| run(optimise)).map_err(|mut faults| {
        if let Some(bug) = faults.iter_mut().find(|fault| fault.is_internal) {
            let has_bug = |faults: Vec<Fault>| faults.iter().any(|fault| fault.is_internal);
            let is_avoided = optimise && !guarded(|| run(false)).is_err_and(has_bug);
            bug.hints.push(if is_avoided { "`-O0` avoids it" } else { "`-O0` does not avoid it" }.into());
        }
        faults
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_internal_error_names_the_proc_and_says_whether_the_optimiser_is_to_blame() {
        for (fails_unoptimised, advice) in [(false, "`-O0` avoids it"), (true, "`-O0` does not avoid it")] {
            let work = |optimise: bool| assert!(!optimise && !fails_unoptimised, "broken");
            let run = |optimise| {
                internal::in_proc("main", Span::default(), || work(optimise));
                Ok(())
            };
            let error = Error::new(ErrorKind::Source, advising_on_bugs(true, run).unwrap_err(), &Files::default());
            assert_eq!(error.kind(), ErrorKind::Internal);
            assert_eq!(error.diagnostics()[0].message(), "internal error in proc `main`: broken");
            assert_eq!(error.diagnostics()[0].hints(), [advice]);
        }
    }
}
