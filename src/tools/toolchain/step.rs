//! Runs the tools of one build, in its temporary folder, and gathers what they say.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use memchr::memmem;

use super::process::Tool;
use super::{Ending, Scratch, system};
use crate::source::{Diagnostic, Error, ErrorKind, Severity};

/// A build under way.
pub struct Build {
    pub scratch: Scratch,
    pub warnings: Vec<Diagnostic>,
    /// The files that the C files included.
    pub headers: Vec<PathBuf>,
    /// For each tool.
    pub timeout: Option<Duration>,
}

impl Build {
    pub fn new(timeout: Option<Duration>) -> Result<Build> {
        Ok(Build { scratch: Scratch::new()?, warnings: Vec::new(), headers: Vec::new(), timeout })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        std::fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// `placed` takes the messages that have a place in a source out of what the tool said.
    pub fn step(
        &mut self,
        mut tool: Tool,
        output: &Path,
        job: &str,
        placed: impl Fn(&mut String) -> Vec<Diagnostic>,
    ) -> Result<()> {
        // The tool's own temporary files then go with ours.
        tool.command.envs(system::TEMPORARY_VARIABLES.iter().map(|name| (name, self.scratch.path())));
        let done = tool.capture(Stdio::null(), self.timeout)?;
        let folder = format!("{}{MAIN_SEPARATOR}", self.scratch.path().display());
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

    /// Overwrites the temporary folder's name in an object whose assembler has recorded where its input was.
    pub fn blank_paths(&self, object: &Path, input: &Path) -> Result<()> {
        let mut bytes = std::fs::read(object).with_context(|| format!("cannot read {}", object.display()))?;
        let (folder, name) = (self.scratch.path(), input.file_name().unwrap_or_default().as_encoded_bytes());
        let whole = [input.as_os_str().as_encoded_bytes(), b"\0"].concat();
        // Once, it is a symbol's name, which may end early. In a line table, what follows it must stay where it is.
        if memmem::find_iter(&bytes, folder.as_os_str().as_encoded_bytes()).count() == 1 {
            overwrite(&mut bytes, &whole, name, 0);
        }
        for spelling in [folder.canonicalize()?, folder.to_owned()] {
            overwrite(&mut bytes, spelling.as_os_str().as_encoded_bytes(), b".", b'/');
        }
        self.write(object, bytes).map(drop)
    }
}

/// Puts `new`, which is no longer than `old`, in each of its places, and fills up the rest.
fn overwrite(bytes: &mut [u8], old: &[u8], new: &[u8], filler: u8) {
    for at in Vec::from_iter(memmem::find_iter(bytes, old)) {
        bytes[at..at + old.len()].fill(filler);
        bytes[at..at + new.len()].copy_from_slice(new);
    }
}
