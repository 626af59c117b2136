//! What the names in a document mean. A guide reads past any error, since most texts that it sees are half-typed.
//! Offsets are in the engine's form of a file's text.

mod il;
mod library;
mod manual;
mod source;

use std::ops::Range;

pub use il::for_il;
pub use library::for_library;
pub use source::for_source;

use crate::Options;
use crate::source::{File, Files, Origin, Span, Syntax};

/// Characters of a line that is quoted.
const LONGEST_QUOTED: usize = 200;
const MOST_COMMENT_LINES: usize = 20;

pub trait Guide {
    /// The word at an offset, and the one or more things that it stands for.
    fn meaning(&mut self, at: usize) -> Option<(Range<usize>, Vec<Entry>)>;

    /// What may stand at an offset, each with the start of the text that it would replace.
    fn offers(&mut self, at: usize) -> Vec<(usize, Entry)>;

    fn outline(&self) -> Vec<Heading>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Keyword,
    Function,
    Rule,
    Variable,
    Constant,
    Type,
    Field,
    Label,
    Choice,
    File,
    Block,
}

/// Something that has a name.
pub struct Entry {
    pub name: String,
    pub kind: Kind,
    /// How it is declared or written.
    pub shape: String,
    /// In Markdown.
    pub about: String,
    pub place: Option<FileRange>,
}

pub struct FileRange {
    pub origin: Origin,
    pub offsets: Range<usize>,
}

/// An item of an outline.
pub struct Heading {
    pub name: String,
    pub kind: Kind,
    pub detail: String,
    pub named_at: Range<usize>,
    pub whole: Range<usize>,
    /// One that stands before it.
    pub parent: Option<usize>,
}

impl Entry {
    fn plain(name: &str, kind: Kind) -> Entry {
        Entry { name: name.into(), kind, shape: name.into(), about: String::new(), place: None }
    }

    /// For a name that this `text` of a file declares: that text, and the comments on it.
    fn declared(file: &File, name: Range<usize>, kind: Kind, text: Range<usize>, syntax: &Syntax) -> Entry {
        Entry {
            name: file.text[name.clone()].into(),
            kind,
            shape: quoted(&file.text[text.clone()]),
            about: comments_on(&file.text, text, syntax),
            place: Some(FileRange { origin: file.origin.clone(), offsets: name }),
        }
    }

    fn file(name: &str, origin: Origin, about: String) -> Entry {
        let (shape, place) = (origin.to_string(), Some(FileRange { origin, offsets: 0..0 }));
        Entry { name: name.into(), kind: Kind::File, shape, about, place }
    }

    /// Puts a paragraph before the others.
    fn saying(self, first: &str) -> Entry {
        Entry { about: format!("{first}\n\n{}", self.about).trim().into(), ..self }
    }
}

impl FileRange {
    fn of(span: Span, files: &Files) -> Option<FileRange> {
        files.containing(span).map(|file| FileRange { origin: file.origin.clone(), offsets: offsets(span, file) })
    }
}

fn offsets(span: Span, file: &File) -> Range<usize> {
    span.start.saturating_sub(file.base) as usize..span.end.saturating_sub(file.base) as usize
}

fn empty_files(options: &Options) -> Files {
    Files::default().looking_in(&options.file_system, &options.search_path)
}

/// A cursor just after a word is still at it.
fn touches(range: &Range<usize>, at: usize) -> bool {
    (range.start..=range.end).contains(&at)
}

fn line_start(text: &str, at: usize) -> usize {
    memchr::memrchr(b'\n', &text.as_bytes()[..at]).map_or(0, |end| end + 1)
}

fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |length| at + length)
}

/// It is empty if no name touches the offset.
fn word_at(text: &str, at: usize, syntax: &Syntax) -> Range<usize> {
    let (before, after) = text.as_bytes().split_at(at);
    let is_in_name = |byte: &&u8| syntax.is_in_name(**byte);
    at - before.iter().rev().take_while(is_in_name).count()..at + after.iter().take_while(is_in_name).count()
}

/// On one line, and not too long.
fn quoted(text: &str) -> String {
    let mut characters = text.split_ascii_whitespace().flat_map(|word| [" ", word]).skip(1).flat_map(str::chars);
    let mut line = String::from_iter(characters.by_ref().take(LONGEST_QUOTED));
    line.extend(characters.next().map(|_| '…'));
    line
}

/// The comment after a declaration on its line, or else those directly above it.
fn comments_on(text: &str, declaration: Range<usize>, syntax: &Syntax) -> String {
    let is_comment = |rest: &&str| !rest.is_empty() && syntax.starts_comment(rest.as_bytes(), true, false);
    let content = |line: &str| {
        let line = Some(line.trim()).filter(is_comment)?;
        let marker = syntax.comment_markers.iter().map(String::as_str).find(|marker| line.starts_with(marker));
        Some(line.trim_start_matches(marker.unwrap_or("#")).trim().to_owned())
    };
    let after = Some(text[declaration.end..].trim_start_matches([' ', '\t'])).filter(is_comment);
    if let Some(beside) = after.and_then(|after| content(&after[..line_end(after, 0)])) {
        return beside;
    }
    let above = text[..declaration.start].trim_end_matches([' ', '\t']).strip_suffix('\n');
    let upwards = above.into_iter().flat_map(|above| above.rsplit('\n')).take(MOST_COMMENT_LINES);
    let mut lines = Vec::from_iter(upwards.map_while(content));
    lines.reverse();
    lines.join("\n")
}
