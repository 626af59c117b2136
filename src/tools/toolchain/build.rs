//! Assembles and links a program in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::command::as_operand;
use super::process::Tool;
use super::{Ending, Program, Scratch, Toolchain, Unable};

/// The bytes of assembly above which `assemble_large` is used.
const LARGE: usize = 512 << 10;

/// One input of a build.
#[derive(Debug)]
pub enum Part {
    /// Text for the assembler, and the name of the source that it came from.
    Assembly { source: String, text: String },
    /// A file that the link command takes as it is: an object, an archive or C.
    Linked(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Program,
    /// What the assembler makes of one source.
    Object,
}

/// A build under way.
struct Build {
    scratch: Scratch,
    warnings: String,
    timeout: Option<Duration>,
}

impl Toolchain {
    /// `extension` is that of the assembly's file name, and `timeout` holds for each tool.
    pub fn build(&self, parts: &[Part], extension: &str, goal: Goal, timeout: Option<Duration>) -> Result<Program<'_>> {
        let assemble = self.assemble.as_ref().ok_or_else(|| self.lacks("assemble"))?;
        let link = self.link.as_ref().filter(|_| goal == Goal::Program);
        if link.is_none() && parts.len() > 1 {
            bail!(Unable::Usage(format!("{}, so it builds from one source alone", self.lacks("link"))));
        }
        let mut build = Build { scratch: Scratch::new()?, warnings: String::new(), timeout };
        // The user's names never reach a tool from here, so none can pass for an option.
        let folder = build.scratch.path().to_owned();
        let path = folder.join("program").with_extension(&self.extension);
        let mut inputs: Vec<OsString> = Vec::new();
        for (number, part) in parts.iter().enumerate() {
            let object = match part {
                Part::Linked(file) => linkable(file)?,
                Part::Assembly { source, text } => {
                    let input = folder.join(format!("source{number}")).with_extension(extension);
                    let output = if link.is_some() { folder.join(format!("object{number}.o")) } else { path.clone() };
                    std::fs::write(&input, text).with_context(|| format!("cannot write {}", input.display()))?;
                    let assemble = self.assemble_large.as_ref().filter(|_| text.len() > LARGE).unwrap_or(assemble);
                    let tool = assemble.fill(self, &[("input", &input), ("output", &output)], &[]);
                    build.step(tool, &output, &format!("assemble the output of {source} (see `capy run`)"))?;
                    output
                }
            };
            inputs.push(object.into());
        }
        if let Some(link) = link {
            build.step(link.fill(self, &[("output", &path)], &inputs), &path, "link the program")?;
        }
        Ok(Program { toolchain: self, path, warnings: build.warnings, _folder: build.scratch })
    }

    /// Makes the harness, as the file `output`.
    pub(super) fn make_harness(&self, output: &Path) -> Result<()> {
        let (Some(source), Some(command)) = (&self.harness, &self.build_harness) else {
            let name = &self.name;
            bail!(Unable::Usage(format!(
                "the toolchain `{name}` needs `harness` and `build_harness` for `{{harness}}`"
            )));
        };
        let mut build = Build { scratch: Scratch::new()?, warnings: String::new(), timeout: None };
        let extension = Path::new(&source.origin.to_string()).extension().unwrap_or_default().to_owned();
        let input = build.scratch.path().join("harness").with_extension(extension);
        std::fs::write(&input, &source.text).with_context(|| format!("cannot write {}", input.display()))?;
        build.step(command.fill(self, &[("input", &input), ("output", output)], &[]), output, "build the harness")
    }
}

impl Build {
    fn step(&mut self, mut tool: Tool, output: &Path, job: &str) -> Result<()> {
        // The tool's own temporary files then go with ours.
        tool.command.env("TMPDIR", self.scratch.path());
        let done = tool.capture(Stdio::null(), self.timeout)?;
        let folder = format!("{}/", self.scratch.path().display());
        let [said, warned] = [done.stdout, done.stderr].map(|text| String::from_utf8_lossy(&text).replace(&folder, ""));
        let tool = tool.name();
        if done.ending != Ending::Exited(0) {
            bail!("cannot {job}: `{tool}` {}\n{}", done.ending, (said + &warned).trim_end());
        }
        ensure!(output.is_file(), "cannot {job}: `{tool}` did not write its `{{output}}`");
        self.warnings += &warned;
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
