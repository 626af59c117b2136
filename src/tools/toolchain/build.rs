//! Assembles and links a program in a temporary folder.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Result, bail};

use super::command::{Template, Values};
use super::linking::{in_link_order, linkable, refuse_options_file};
use super::step::Build;
use super::{Ending, FileKind, LinkOption, Program, Toolchain, Unable, depfile, messages};
use crate::macros::expand::LineMap;
use crate::source::File;

/// The bytes of assembly above which `assemble_large` is used.
const LARGE: usize = 512 << 10;

/// One input of a build.
#[derive(Debug)]
pub enum Part {
    Assembly(Assembly),
    /// A file that the toolchain takes as it is: an object, a library or C.
    Linked(PathBuf),
    Option(LinkOption),
    /// An argument that goes last in whichever command compiles the C files: `compile`, or else `link`.
    ForCompiler(&'static str),
}

/// Text for the assembler.
#[derive(Debug)]
pub struct Assembly {
    /// The name of the source that it came from.
    pub source: String,
    pub text: Vec<u8>,
    pub places: Option<LineMap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal<'a> {
    Program,
    /// What the assembler makes of one source.
    Object,
    /// A shared library, which may have to know the name of its file.
    Shared(&'a OsStr),
}

/// What to build, and how.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub parts: &'a [Part],
    /// Of the assembly's file name.
    pub extension: &'a str,
    pub goal: Goal<'a>,
    /// Whether the tools are to make line tables.
    pub debug: bool,
    /// For each tool.
    pub timeout: Option<Duration>,
    pub keep: Option<Keeper<'a>>,
}

/// Is shown each file that was made, whether the build succeeds or not.
type Keeper<'a> = &'a dyn Fn(&Path) -> Result<()>;

impl Order<'_> {
    fn for_compiler(&self) -> impl Iterator<Item = &'static str> {
        self.parts.iter().filter_map(|part| if let Part::ForCompiler(argument) = part { Some(*argument) } else { None })
    }

    /// `values`, and the conditions that hold.
    fn holes<'a>(&self, values: &Values<'a>) -> Vec<(&'a str, &'a Path)> {
        let kind = if matches!(self.goal, Goal::Shared(_)) { "shared" } else { "executable" };
        let conditions = [kind].into_iter().chain(self.debug.then_some("debug"));
        conditions.map(|name| (name, Path::new(""))).chain(values.iter().copied()).collect()
    }
}

impl Toolchain {
    pub fn build(&self, order: Order) -> Result<Program<'_>> {
        let mut build = Build::new(order.timeout)?;
        let path = match order.goal {
            Goal::Shared(name) => {
                refuse_options_file(Path::new(name))?;
                // In a folder of its own, since it may have the name of any other file.
                std::fs::create_dir(build.path("shared"))?;
                // A linker may add an extension to a name that has none.
                let path = build.path("shared").join(name);
                if path.extension().is_some() { path } else { path.with_extension(&self.shared_extension) }
            }
            _ => build.path("program").with_extension(&self.extension),
        };
        let built = self.make(order, &path, &mut build);
        if let Some(keep) = order.keep {
            std::fs::read_dir(build.scratch.path())?.try_for_each(|entry| keep(&entry?.path()))?;
            if matches!(order.goal, Goal::Shared(_)) {
                keep(&path)?;
            }
        }
        let Build { scratch, warnings, headers, .. } = build;
        let library_folders = order.parts.iter().filter_map(Part::library_folder).collect();
        built.map(|()| Program { toolchain: self, path, warnings, headers, library_folders, _folder: scratch })
    }

    fn make(&self, order: Order, path: &Path, build: &mut Build) -> Result<()> {
        self.assemble.as_ref().ok_or_else(|| self.lacks("assemble"))?;
        let link = self.link.as_ref().filter(|_| order.goal != Goal::Object);
        if matches!(order.goal, Goal::Shared(_)) && !link.is_some_and(|link| link.has("shared")) {
            let name = &self.name;
            bail!(Unable::Usage(format!(
                "the toolchain `{name}` makes no shared library: its `link` has no `{{shared}}`"
            )));
        }
        if link.is_none() && order.parts.len() > 1 {
            bail!(Unable::Usage(format!("{}, so it builds from one source alone", self.lacks("link"))));
        }
        let mut inputs: Vec<OsString> = Vec::new();
        for (number, part) in in_link_order(order.parts).into_iter().enumerate() {
            let object = if link.is_some() { build.path(format!("object{number}.o")) } else { path.into() };
            match (part, &self.compile) {
                (Part::Assembly(assembly), _) => {
                    // The user's names never reach a tool from here, so none can pass for an option.
                    let name = Path::new(&format!("source{number}")).with_extension(order.extension);
                    self.assemble(order, assembly, &build.write(name, &assembly.text)?, &object, build)?;
                    inputs.push(object.into());
                }
                (Part::Linked(file), Some(compile)) if FileKind::of(file) == Some(FileKind::Source) => {
                    self.compile(compile, order, file, &object, build)?;
                    inputs.push(object.into());
                }
                (Part::Linked(file), _) => inputs.push(linkable(file)?.into()),
                (Part::Option(option), _) => inputs.extend(self.spell(option)?),
                (Part::ForCompiler(_), _) => {}
            }
        }
        link.map_or(Ok(()), |link| self.link(link, order, &inputs, path, build))
    }

    fn assemble(
        &self,
        order: Order,
        assembly: &Assembly,
        input: &Path,
        output: &Path,
        build: &mut Build,
    ) -> Result<()> {
        let large = self.assemble_large.as_ref().filter(|_| assembly.text.len() > LARGE);
        let command = large.or(self.assemble.as_ref()).ok_or_else(|| self.lacks("assemble"))?;
        let mut values = vec![("input", input), ("output", output)];
        if order.debug && assembly.places.as_ref().is_some_and(LineMap::has_marks) {
            values.push(("debug", Path::new("")));
        }
        let placed = |said: &mut String| messages::take(said, &self.messages, input, assembly);
        let job = format!("assemble the output of {}", assembly.source);
        build.step(command.fill(self, &values, &[])?, output, &job, placed)?;
        if self.blank_paths { build.blank_paths(output, input) } else { Ok(()) }
    }

    fn compile(&self, command: &Template, order: Order, file: &Path, output: &Path, build: &mut Build) -> Result<()> {
        let (input, rules) = (linkable(file)?, output.with_extension("d"));
        let mut tool =
            command.fill(self, &order.holes(&[("input", &input), ("output", output), ("depfile", &rules)]), &[])?;
        tool.command.args(order.for_compiler());
        let compiled = build.step(tool, output, &format!("compile {}", file.display()), |_| Vec::new());
        compiled.map_err(|error| self.missing_c_library(build).unwrap_or(error))?;
        // Plain assembly includes nothing, and gets no such file.
        if let Ok(text) = std::fs::read(&rules) {
            let read = depfile::prerequisites(&String::from_utf8_lossy(&text));
            build.headers.extend(read.into_iter().filter(|path| Path::new(".").join(path) != input));
            std::fs::remove_file(rules)?;
        }
        Ok(())
    }

    fn link(
        &self,
        command: &Template,
        order: Order,
        inputs: &[OsString],
        path: &Path,
        build: &mut Build,
    ) -> Result<()> {
        let name = if let Goal::Shared(name) = order.goal { name } else { path.file_name().unwrap_or_default() };
        let mut values = order.holes(&[("output", path), ("name", Path::new(name))]);
        let script = match &self.link_script {
            _ if !command.has("script") => None,
            Some(file) => Some(copy_for_tool(file, "script", build)?),
            None => bail!(Unable::Usage(format!("the toolchain `{}` needs `link_script` for `{{script}}`", self.name))),
        };
        values.extend(script.as_deref().map(|path| ("script", path)));
        let job = if matches!(order.goal, Goal::Shared(_)) { "link the library" } else { "link the program" };
        let mut tool = command.fill(self, &values, inputs)?;
        tool.command.args(order.for_compiler().filter(|_| self.compile.is_none()));
        let linked = build.step(tool, path, job, |_| Vec::new());
        linked.map_err(|error| self.missing_c_library(build).unwrap_or(error))
    }

    /// A cross compiler can be installed without its C library, and then fails in many ways.
    fn missing_c_library(&self, build: &Build) -> Option<anyhow::Error> {
        let mut tool = self.find_c_library.as_ref()?.fill(self, &[], &[]).ok()?;
        let done = tool.capture(Stdio::null(), build.timeout).ok().filter(|done| done.ending == Ending::Exited(0))?;
        let found = PathBuf::from(String::from_utf8_lossy(&done.stdout).trim());
        let what = format!("the C library of `{}`", tool.name());
        (!found.is_file()).then(|| Unable::MissingTool { what, packages: tool.packages }.into())
    }

    /// Makes the harness, as the file `output`.
    pub(super) fn make_harness(&self, output: &Path) -> Result<()> {
        let (Some(source), Some(command)) = (&self.harness, &self.build_harness) else {
            let name = &self.name;
            bail!(Unable::Usage(format!(
                "the toolchain `{name}` needs `harness` and `build_harness` for `{{harness}}`"
            )));
        };
        let mut build = Build::new(None)?;
        let input = copy_for_tool(source, "harness", &build)?;
        let tool = command.fill(self, &[("input", &input), ("output", output)], &[])?;
        build.step(tool, output, "build the harness", |_| Vec::new())
    }
}

/// A file that a toolchain names may be a bundled one, which is on no disk.
fn copy_for_tool(file: &File, stem: &str, build: &Build) -> Result<PathBuf> {
    let extension = Path::new(&file.origin.to_string()).extension().unwrap_or_default().to_owned();
    build.write(Path::new(stem).with_extension(extension), &file.text)
}

/// An extension comes from a library or a toolchain, and must not lead out of the folder.
pub fn plain_extension(extension: &str) -> String {
    extension.chars().filter(|c| c.is_alphanumeric()).collect()
}
