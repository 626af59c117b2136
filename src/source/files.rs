//! The text of every file in a run, laid end to end so that a place is a pair of offsets.

use std::fmt;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::syntax::{PLAIN, Syntax};
use super::{Disk, Fault, FileSystem, Outcome, StatedPlaces, bundled, bytes, limits};

/// Reads no more than a run may hold.
pub fn read_bytes(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limits::INPUT_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// A stretch of text in one of the [`Files`]. The default span is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

/// Where a file's text came from, which decides what a path written in it is relative to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Disk(PathBuf),
    /// The path under `libraries/`.
    Bundled(String),
    /// Text handed over under a name.
    Memory(String),
}

impl Origin {
    /// The folder that holds the file, for one on disk; the current folder for text in memory.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Origin::Disk(path) => path.parent(),
            Origin::Memory(_) => Some(Path::new("")),
            Origin::Bundled(_) => None,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Origin::Disk(path) => path.display().fmt(f),
            Origin::Bundled(name) | Origin::Memory(name) => name.fmt(f),
        }
    }
}

#[derive(Debug)]
pub struct File {
    pub origin: Origin,
    /// With LF line ends and no byte order mark, and encoded as [`bytes`] says.
    pub text: String,
    /// The offset of the first byte among all files.
    pub base: u32,
    /// The line that asked for it.
    pub named_at: Span,
    /// The offset of each line feed that was saved with a carriage return before it.
    carriage_returns: Vec<u32>,
    line_starts: OnceLock<Vec<u32>>,
}

impl File {
    /// Text that belongs to no run's files, so that no span points into it.
    pub fn detached(text: String) -> Arc<File> {
        let (base, named_at, carriage_returns, line_starts) = Default::default();
        Arc::new(File { origin: Origin::Memory(String::new()), text, base, named_at, carriage_returns, line_starts })
    }

    /// Appends a part of the text, with the line ends that it was saved with.
    #[inline]
    pub fn copy_as_saved(&self, mut range: Range<usize>, out: &mut String) {
        let first = self.carriage_returns.partition_point(|at| (*at as usize) < range.start);
        for at in self.carriage_returns[first..].iter().map(|at| *at as usize).take_while(|at| *at < range.end) {
            out.extend([&self.text[std::mem::replace(&mut range.start, at)..at], "\r"]);
        }
        out.push_str(&self.text[range]);
    }

    /// The whole line that holds the start of `span`, with its line end.
    pub fn line_as_saved(&self, span: Span) -> String {
        let (start, mut line) = (self.line_of(span).1, String::new());
        self.copy_as_saved(start..super::scanner::next_line(&self.text, start), &mut line);
        line
    }

    pub fn span(&self, start: usize, end: usize) -> Span {
        Span { start: self.base + start as u32, end: self.base + end as u32 }
    }

    /// The number of the line that holds the start of `span`, from 1, and that line's offset in this file.
    pub fn line_of(&self, span: Span) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            let breaks = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at as u32 + 1);
            std::iter::once(0).chain(breaks).collect()
        });
        let number = starts.partition_point(|&start| start <= span.start - self.base);
        (number, starts[number - 1] as usize)
    }

    /// The column of the start of `span`, in characters from 1.
    pub fn column_of(&self, span: Span) -> usize {
        let before = self.text.get(self.line_of(span).1..(span.start - self.base) as usize);
        before.map_or(0, |text| text.chars().count()) + 1
    }
}

#[derive(Clone, Debug)]
pub struct Files {
    all: Vec<Arc<File>>,
    system: Arc<dyn FileSystem>,
    search_path: Vec<PathBuf>,
    pub stated: StatedPlaces,
    /// For a debugger: the line that ends each outermost block, by the line that opens it.
    pub closers: FxHashMap<Span, Span>,
}

impl Default for Files {
    fn default() -> Files {
        Files {
            all: Vec::new(),
            system: Arc::new(Disk),
            search_path: Vec::new(),
            stated: StatedPlaces::new(),
            closers: FxHashMap::default(),
        }
    }
}

impl Files {
    /// The same files, for a run that looks for further ones in these places.
    pub fn looking_in(&self, system: &Arc<dyn FileSystem>, search_path: &[PathBuf]) -> Files {
        Files { system: system.clone(), search_path: search_path.to_vec(), ..self.clone() }
    }

    /// The first file by one of these names in `folder`, or else in a folder of the search path.
    pub fn find(&self, folder: &Path, names: &[&str]) -> Option<Origin> {
        let folders = std::iter::once(folder).chain(self.search_path.iter().map(PathBuf::as_path));
        let mut places = folders.flat_map(|folder| names.iter().map(|name| folder.join(name)));
        places.find(|place| self.system.is_file(place)).map(Origin::Disk)
    }

    /// Equal for two paths to one file.
    pub fn identity(&self, origin: &Origin) -> Origin {
        match origin {
            Origin::Disk(path) => Origin::Disk(self.system.identity(path)),
            other => other.clone(),
        }
    }

    pub fn add(&mut self, origin: Origin, text: String, named_at: Span) -> Outcome<Arc<File>> {
        let text = if bytes::may_hold_carriers(&text) { bytes::encode(text.as_bytes()) } else { text };
        self.add_encoded(origin, text, named_at)
    }

    fn add_encoded(&mut self, origin: Origin, mut text: String, named_at: Span) -> Outcome<Arc<File>> {
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        let mut carriage_returns = Vec::new();
        if text.contains('\r') {
            carriage_returns.extend(text.match_indices("\r\n").enumerate().map(|(count, (at, _))| (at - count) as u32));
            text = text.replace(if text.contains('\n') { "\r\n" } else { "\r" }, "\n");
        }
        // The gap keeps offset 0 for "nowhere", and a file's end apart from the next one's start.
        let base = self.all.last().map_or(0, |last| last.base as usize + last.text.len()) + 1;
        if base + text.len() > limits::INPUT_BYTES {
            return Err(Fault::limit(named_at, "input size", limits::INPUT_BYTES, "bytes"));
        }
        let file = Arc::new(File {
            origin,
            text,
            base: base as u32,
            named_at,
            carriage_returns,
            line_starts: OnceLock::new(),
        });
        self.all.push(file.clone());
        Ok(file)
    }

    fn bytes_of(&self, origin: &Origin, named_at: Span) -> Outcome<Vec<u8>> {
        let bytes = match origin {
            Origin::Disk(path) => self.system.open(path).and_then(read_bytes),
            Origin::Bundled(path) => bundled(path).map(Vec::from).ok_or(io::ErrorKind::NotFound.into()),
            Origin::Memory(_) => Err(io::ErrorKind::NotFound.into()),
        };
        bytes.map_err(|cause| Fault::new(named_at, format!("cannot read {origin}: {cause}")))
    }

    /// A file's bytes, exactly, encoded as [`bytes`] says.
    pub fn embed(&mut self, origin: Origin, named_at: Span) -> Outcome<String> {
        let content = self.bytes_of(&origin, named_at)?;
        // It stands among the files as blanks, so that it is a dependency and counts against the limit on input.
        self.add_encoded(origin, " ".repeat(content.len()), named_at)?;
        Ok(bytes::encode(&content))
    }

    pub fn read_source(&mut self, origin: Origin, syntax: &Syntax, named_at: Span) -> Outcome<Arc<File>> {
        let content = self.bytes_of(&origin, named_at)?;
        self.add_source(origin, content, syntax, named_at)
    }

    /// Lines that pass through may be in any encoding that extends ASCII, as UTF-16 does not.
    pub fn add_source(
        &mut self,
        origin: Origin,
        content: Vec<u8>,
        syntax: &Syntax,
        named_at: Span,
    ) -> Outcome<Arc<File>> {
        match syntax.passes_through && !content.contains(&0) {
            true => self.add_encoded(origin, bytes::encode(&content), named_at),
            false => self.add_utf8(origin, content, named_at),
        }
    }

    pub fn read(&mut self, origin: Origin, named_at: Span) -> Outcome<Arc<File>> {
        self.read_source(origin, &PLAIN, named_at)
    }

    fn add_utf8(&mut self, origin: Origin, bytes: Vec<u8>, named_at: Span) -> Outcome<Arc<File>> {
        let error = match String::from_utf8(bytes) {
            Ok(text) => return self.add(origin, text, named_at),
            Err(error) => error,
        };
        // The text up to the first bad byte, so that the message can show its line.
        let start = String::from_utf8_lossy(&error.as_bytes()[..=error.utf8_error().valid_up_to()]).into_owned();
        let file = self.add(origin, start, named_at)?;
        let place = file.span(file.text.len() - char::REPLACEMENT_CHARACTER.len_utf8(), file.text.len());
        Err(Fault::new(place, "this is not valid UTF-8").hint("save the file as UTF-8"))
    }

    /// The file that holds the span and its first reading, if this is a later one.
    pub fn read_again(&self, span: Span) -> Option<(&Arc<File>, &Arc<File>)> {
        let file = self.containing(span).filter(|file| matches!(file.origin, Origin::Disk(_)))?;
        let identity = self.identity(&file.origin);
        let mut earlier = self.all.iter().filter(|other| other.base < file.base && other.text == file.text);
        Some((file, earlier.find(|other| self.identity(&other.origin) == identity)?))
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &Arc<File>> {
        self.all.iter()
    }

    pub fn containing(&self, span: Span) -> Option<&Arc<File>> {
        self.all[..self.all.partition_point(|file| file.base <= span.start)].last()
    }

    pub fn text(&self, span: Span) -> &str {
        let within = |file: &File| (span.start - file.base) as usize..span.end.saturating_sub(file.base) as usize;
        self.containing(span).and_then(|file| file.text.get(within(file))).unwrap_or("")
    }

    /// `file:line`, as `capy explain` and the reports of `capy conform` cite a place.
    pub fn cite(&self, span: Span) -> String {
        self.containing(span).map_or_else(String::new, |file| format!("{}:{}", file.origin, file.line_of(span).0))
    }

    /// Each file that was read from disk, once, in the order of reading.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut seen = FxHashSet::default();
        let on_disk =
            self.all.iter().filter_map(|file| if let Origin::Disk(path) = &file.origin { Some(path) } else { None });
        on_disk.filter(|path| seen.insert(*path)).cloned().collect()
    }
}
