//! Assembles and links a program in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::command::as_operand;
use super::process::Tool;
use super::{Ending, Program, Scratch, Toolchain, Unable, messages};
use crate::macros::expand::LineMap;
use crate::source::{Diagnostic, Error, ErrorKind, Severity};

/// The bytes of assembly above which `assemble_large` is used.
const LARGE: usize = 512 << 10;

/// One input of a build.
#[derive(Debug)]
pub enum Part {
    Assembly(Assembly),
    /// A file that the link command takes as it is: an object, an archive or C.
    Linked(PathBuf),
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
pub enum Goal {
    Program,
    /// What the assembler makes of one source.
    Object,
}

/// What to build, and how.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub parts: &'a [Part],
    /// Of the assembly's file name.
    pub extension: &'a str,
    pub goal: Goal,
    /// For each tool.
    pub timeout: Option<Duration>,
    pub keep: Option<Keeper<'a>>,
}

/// Is shown each file that was made, whether the build succeeds or not.
type Keeper<'a> = &'a dyn Fn(&Path) -> Result<()>;

/// A build under way.
struct Build {
    scratch: Scratch,
    warnings: Vec<Diagnostic>,
    timeout: Option<Duration>,
}

impl Toolchain {
    pub fn build(&self, order: Order) -> Result<Program<'_>> {
        let mut build = Build { scratch: Scratch::new()?, warnings: Vec::new(), timeout: order.timeout };
        let path = build.scratch.path().join("program").with_extension(&self.extension);
        let built = self.make(order, &path, &mut build);
        if let Some(keep) = order.keep {
            std::fs::read_dir(build.scratch.path())?.try_for_each(|entry| keep(&entry?.path()))?;
        }
        built.map(|()| Program { toolchain: self, path, warnings: build.warnings, _folder: build.scratch })
    }

    fn make(&self, Order { parts, extension, goal, .. }: Order, path: &Path, build: &mut Build) -> Result<()> {
        let assemble = self.assemble.as_ref().ok_or_else(|| self.lacks("assemble"))?;
        let link = self.link.as_ref().filter(|_| goal == Goal::Program);
        if link.is_none() && parts.len() > 1 {
            bail!(Unable::Usage(format!("{}, so it builds from one source alone", self.lacks("link"))));
        }
        // The user's names never reach a tool from here, so none can pass for an option.
        let folder = build.scratch.path().to_owned();
        let mut inputs: Vec<OsString> = Vec::new();
        for (number, part) in parts.iter().enumerate() {
            let object = match part {
                Part::Linked(file) => linkable(file)?,
                Part::Assembly(assembly @ Assembly { source, text, .. }) => {
                    let input = folder.join(format!("source{number}")).with_extension(extension);
                    let output = if link.is_some() { folder.join(format!("object{number}.o")) } else { path.into() };
                    std::fs::write(&input, text).with_context(|| format!("cannot write {}", input.display()))?;
                    let assemble = self.assemble_large.as_ref().filter(|_| text.len() > LARGE).unwrap_or(assemble);
                    let tool = assemble.fill(self, &[("input", &input), ("output", &output)], &[]);
                    let placed = |said: &mut String| messages::take(said, &self.messages, &input, assembly);
                    build.step(tool, &output, &format!("assemble the output of {source}"), placed)?;
                    output
                }
            };
            inputs.push(object.into());
        }
        let Some(link) = link else { return Ok(()) };
        build.step(link.fill(self, &[("output", path)], &inputs), path, "link the program", |_| Vec::new())
    }

    /// Makes the harness, as the file `output`.
    pub(super) fn make_harness(&self, output: &Path) -> Result<()> {
        let (Some(source), Some(command)) = (&self.harness, &self.build_harness) else {
            let name = &self.name;
            bail!(Unable::Usage(format!(
                "the toolchain `{name}` needs `harness` and `build_harness` for `{{harness}}`"
            )));
        };
        let mut build = Build { scratch: Scratch::new()?, warnings: Vec::new(), timeout: None };
        let extension = Path::new(&source.origin.to_string()).extension().unwrap_or_default().to_owned();
        let input = build.scratch.path().join("harness").with_extension(extension);
        std::fs::write(&input, &source.text).with_context(|| format!("cannot write {}", input.display()))?;
        let tool = command.fill(self, &[("input", &input), ("output", output)], &[]);
        build.step(tool, output, "build the harness", |_| Vec::new())
    }
}

impl Build {
    /// `placed` takes the messages that have a place in a source out of what the tool said.
    fn step(
        &mut self,
        mut tool: Tool,
        output: &Path,
        job: &str,
        placed: impl Fn(&mut String) -> Vec<Diagnostic>,
    ) -> Result<()> {
        // The tool's own temporary files then go with ours.
        tool.command.env("TMPDIR", self.scratch.path());
        let done = tool.capture(Stdio::null(), self.timeout)?;
        let folder = format!("{}/", self.scratch.path().display());
        let [said, mut warned] =
            [done.stdout, done.stderr].map(|text| String::from_utf8_lossy(&text).replace(&folder, ""));
        let tool = tool.name();
        if done.ending != Ending::Exited(0) {
            let mut rest = said + &warned;
            let mut found = placed(&mut rest);
            found.push(Diagnostic::unplaced(
                Severity::Error,
                &format!("cannot {job}: `{tool}` {}\n{}", done.ending, rest.trim_end()),
            ));
            bail!(Error::of(ErrorKind::Source, found));
        }
        ensure!(output.is_file(), "cannot {job}: `{tool}` did not write its `{{output}}`");
        self.warnings.extend(placed(&mut warned));
        if !warned.trim().is_empty() {
            self.warnings.push(Diagnostic::unplaced(Severity::Warning, &format!("from the toolchain\n{warned}")));
        }
        Ok(())
    }
}

/// An extension comes from a library or a toolchain, and must not lead out of the folder.
pub fn plain_extension(extension: &str) -> String {
    extension.chars().filter(|c| c.is_alphanumeric()).collect()
}

fn linkable(file: &Path) -> Result<PathBuf> {
    std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    // A compiler driver hands the bare name to its passes, which read `@name` as a file of options.
    if file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"@")) {
        bail!(Unable::Usage(format!(
            "rename {}: to a linker, a name that starts with `@` means options",
            file.display()
        )));
    }
    Ok(as_operand(file))
}
