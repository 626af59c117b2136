//! Writes results: to stdout, or to files that appear whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::tools::toolchain::system::{self, is_same_file};
use crate::tools::toolchain::{Scratch, Unable, make_rule};

pub const HEADING: anstyle::Style = anstyle::Style::new().bold();
/// Links in a row that the system itself follows.
const MOST_LINKS: usize = 40;

/// Writes bytes to stdout as they are.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    send(io::stdout().lock(), bytes.as_ref()).context("cannot write to stdout")
}

/// Writes text to stdout, with its colours only if they are wanted there.
pub fn print_styled(text: &str) -> Result<()> {
    send(anstream::stdout().lock(), text.as_bytes()).context("cannot write to stdout")
}

/// The word that starts a line of a report, padded so that the lines align.
pub fn verdict(word: &str, colour: anstyle::AnsiColor) -> String {
    let style = HEADING.fg_color(Some(colour.into()));
    format!("{style}{word:7}{style:#}")
}

/// A reader that has closed its pipe has had all that it wants.
fn send(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    Pending::new(Delivery::plain(path, bytes))?.commit()
}

/// A file to write.
#[derive(Clone, Copy)]
pub struct Delivery<'a> {
    pub path: &'a Path,
    pub bytes: &'a [u8],
    pub is_executable: bool,
}

impl<'a> Delivery<'a> {
    pub fn plain(path: &'a Path, bytes: &'a [u8]) -> Delivery<'a> {
        Delivery { path, bytes, is_executable: false }
    }
}

/// Writes the results of a command that read `inputs`, and a rule for make of the first if `depfile` is given.
pub fn deliver(results: &[Delivery], inputs: &[PathBuf], depfile: Option<&Path>) -> Result<()> {
    let rule = results.first().map(|first| make_rule(first.path, inputs)).unwrap_or_default();
    let all = Vec::from_iter(results.iter().copied().chain(depfile.map(|path| Delivery::plain(path, &rule))));
    for (number, Delivery { path, .. }) in all.iter().enumerate() {
        let shown = path.display();
        if let Some(input) = inputs.iter().find(|input| is_same_file(input, path)) {
            bail!(Unable::Usage(format!("the output {shown} would overwrite the input {}", input.display())));
        }
        if all[..number].iter().any(|other| is_same_place(other.path, path)) {
            let both = if number == results.len() { "both the output and the depfile" } else { "two of the outputs" };
            bail!(Unable::Usage(format!("{shown} cannot be {both}")));
        }
    }
    // All are staged before any takes its place, so that a full disk replaces none. A depfile named `-` is a file.
    let stage = |number: usize| {
        let file = all[number];
        (number == results.len() || file.path != Path::new("-")).then(|| Pending::new(file)).transpose()
    };
    let staged = (0..all.len()).map(stage).collect::<Result<Vec<_>>>()?;
    staged.into_iter().zip(&all).try_for_each(|(file, each)| file.map_or_else(|| print(each.bytes), Pending::commit))
}

/// Delivers a file that a tool has made, as one that can be run if the tool's can.
pub fn deliver_copy(made: &Path, path: &Path, inputs: &[PathBuf], depfile: Option<&Path>) -> Result<()> {
    let is_executable = system::is_executable(&made.metadata()?);
    deliver(&[Delivery { path, bytes: &fs::read(made)?, is_executable }], inputs, depfile)
}

/// Also for files that do not exist yet.
pub fn is_same_place(a: &Path, b: &Path) -> bool {
    let is_in_same_folder =
        folder_of(a).canonicalize().is_ok_and(|a| folder_of(b).canonicalize().is_ok_and(|b| a == b));
    a == b || is_same_file(a, b) || a.file_name() == b.file_name() && is_in_same_folder
}

/// Bytes that are ready to take their place.
struct Pending<'a> {
    path: &'a Path,
    bytes: &'a [u8],
    /// The finished copy's folder, and the file to replace. A device or a pipe has none, and is written in place.
    staged: Option<(Scratch, PathBuf)>,
}

impl<'a> Pending<'a> {
    const COPY: &'static str = "output";

    fn new(Delivery { path, bytes, is_executable }: Delivery<'a>) -> Result<Pending<'a>> {
        let stage = |file: PathBuf| -> io::Result<_> {
            let scratch = Scratch::within(folder_of(&file))?;
            let mut options = OpenOptions::new();
            if is_executable {
                system::make_executable(&mut options);
            }
            let mut copy = options.write(true).create_new(true).open(scratch.path().join(Self::COPY))?;
            copy.write_all(bytes)?;
            if let (false, Ok(old)) = (is_executable, fs::metadata(&file)) {
                copy.set_permissions(old.permissions())?;
            }
            Ok((scratch, file))
        };
        let staged = replaceable(path).map(stage).transpose().with_context(|| cannot_write(path))?;
        Ok(Pending { path, bytes, staged })
    }

    fn commit(self) -> Result<()> {
        let written = match &self.staged {
            Some((scratch, file)) => fs::rename(scratch.path().join(Self::COPY), file),
            None => OpenOptions::new().append(true).open(self.path).and_then(|stream| send(stream, self.bytes)),
        };
        written.with_context(|| cannot_write(self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The ordinary file, old or new, at the end of the path's symbolic links.
fn replaceable(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if system::is_stream(&path) {
            return None;
        }
        let Ok(next) = fs::read_link(&path) else {
            return fs::metadata(&path).map_or(true, |found| found.is_file()).then_some(path);
        };
        path = folder_of(&path).join(next);
    }
    None
}
