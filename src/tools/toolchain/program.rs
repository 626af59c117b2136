//! A built program, and the two ways to run it: for a user, or as a trial whose output is kept.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;

use super::catalogue::LibrarySearch;
use super::process::{Tool, drain};
use super::{Captured, Ending, Scratch, Toolchain, Unable};
use crate::Diagnostic;

/// Its file lasts until this is dropped.
#[derive(Debug)]
pub struct Program<'a> {
    pub(super) toolchain: &'a Toolchain,
    pub(super) _folder: Scratch,
    /// Where its shared libraries may be.
    pub(super) library_folders: Vec<PathBuf>,
    pub path: PathBuf,
    /// The files that its C files included.
    pub headers: Vec<PathBuf>,
    /// What the tools wrote to stderr, though they succeeded.
    pub warnings: Vec<Diagnostic>,
}

/// What a captured run is given.
#[derive(Clone, Debug)]
pub struct Trial {
    pub arguments: Vec<OsString>,
    pub stdin: Vec<u8>,
    pub timeout: Duration,
}

/// One run, with the files through which an emulator may pass the output and the status.
struct Launch {
    tool: Tool,
    scratch: Scratch,
    stdout: Option<PathBuf>,
    status: Option<PathBuf>,
}

impl Default for Trial {
    fn default() -> Trial {
        Trial { arguments: Vec::new(), stdin: Vec::new(), timeout: Duration::from_secs(30) }
    }
}

impl Program<'_> {
    /// Runs it on our own stdin, stdout and stderr.
    pub fn attach(&self, arguments: &[OsString]) -> Result<Ending> {
        let mut run = self.prepare(arguments)?;
        if run.stdout.is_some() {
            run.tool.command.stdout(Stdio::null());
        }
        if self.toolchain.framed_input {
            let (reader, writer) = io::pipe()?;
            run.tool.command.stdin(reader);
            // Never joined, since the program may end without wanting the input that this waits for.
            std::thread::Builder::new().spawn(move || frame(io::stdin().lock(), writer))?;
        }
        let ending = run.tool.attach(run.stdout.as_deref())?;
        Ok(run.true_ending(ending)?)
    }

    pub fn capture(&self, trial: &Trial) -> Result<Captured> {
        let mut run = self.prepare(&trial.arguments)?;
        let stdin = run.scratch.path().join("stdin");
        if self.toolchain.framed_input {
            frame(&trial.stdin[..], File::create(&stdin)?)?;
        } else {
            fs::write(&stdin, &trial.stdin)?;
        }
        let mut captured = run.tool.capture(File::open(stdin)?.into(), Some(trial.timeout))?;
        captured.ending = run.true_ending(captured.ending)?;
        if let Some(file) = &run.stdout {
            captured.stdout = read(file)?;
        }
        if self.toolchain.crlf {
            captured.stdout = with_plain_line_ends(&captured.stdout);
        }
        Ok(captured)
    }

    fn prepare(&self, arguments: &[OsString]) -> Result<Launch> {
        let template = self.toolchain.run.as_ref().ok_or_else(|| match self.toolchain.running_hosts.clone() {
            hosts if hosts.is_empty() => self.toolchain.lacks("run"),
            hosts => Unable::OtherHost { toolchain: self.toolchain.name.clone(), hosts },
        })?;
        if !arguments.is_empty() && !template.has("arguments") {
            let name = &self.toolchain.name;
            return Err(Unable::Usage(format!("a program of the toolchain `{name}` takes no arguments")).into());
        }
        let scratch = Scratch::new()?;
        let [stdout, status, harness] = ["stdout", "status", "harness"].map(|name| scratch.path().join(name));
        if template.has("harness") {
            self.toolchain.make_harness(&harness)?;
        }
        let paths = [("program", &*self.path), ("stdout", &stdout), ("status", &status), ("harness", &harness)];
        let spelled = paths.map(|(hole, path)| match self.toolchain.doubled_commas {
            true => (hole, PathBuf::from(path.to_string_lossy().replace(',', ",,"))),
            false => (hole, path.to_owned()),
        });
        let values = spelled.each_ref().map(|(hole, path)| (*hole, &**path));
        let mut tool = template.fill(self.toolchain, &values, arguments)?;
        tool.command.envs(self.toolchain.environment.iter().filter(|(name, _)| std::env::var_os(name).is_none()));
        tool.command.envs(self.library_search());
        Ok(Launch {
            tool,
            scratch,
            stdout: template.has("stdout").then_some(stdout),
            status: template.has("status").then_some(status),
        })
    }

    /// The variable, and its value, with which the program finds the shared libraries that it was linked with.
    fn library_search(&self) -> Option<(&str, OsString)> {
        let LibrarySearch { variable, separator, folders } = self.toolchain.library_search.as_ref()?;
        let mut all = Vec::from_iter(self.library_folders.iter().chain(folders).map(|folder| folder.as_os_str()));
        if all.is_empty() {
            return None;
        }
        let users = std::env::var_os(variable).filter(|value| !value.is_empty());
        all.extend(users.as_deref());
        Some((variable, all.join(OsStr::new(separator))))
    }
}

impl Launch {
    fn true_ending(&self, ending: Ending) -> io::Result<Ending> {
        match (&self.status, ending) {
            (Some(file), Ending::Exited(_)) => Ok(read(file)?.pop().map_or(Ending::NoStatus, Ending::Exited)),
            _ => Ok(ending),
        }
    }
}

/// Copies the input with a 1 before each byte, and a 0 at its end.
fn frame(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    while let Ok(bytes @ [_, ..]) = input.fill_buf() {
        let count = bytes.len();
        output.write_all(&bytes.iter().flat_map(|byte| [1, *byte]).collect::<Vec<u8>>())?;
        input.consume(count);
    }
    output.write_all(&[0])
}

/// What the program wrote, before its C library put a carriage return before each line feed.
fn with_plain_line_ends(output: &[u8]) -> Vec<u8> {
    (0..output.len()).filter(|at| !output[*at..].starts_with(b"\r\n")).map(|at| output[at]).collect()
}

/// An emulator that failed early has made no file, which is as good as an empty one.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    drain(File::open(path).ok())
}
