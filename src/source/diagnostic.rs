//! Problems as users see them: tied to a file, line and column, and drawn with the line underlined.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use super::{Fault, Files, Position, Span, bytes};

/// Why a library did not load or a source did not transpile.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    diagnostics: Vec<Diagnostic>,
    remarks: Vec<Diagnostic>,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read.
    Read,
    /// The library is faulty.
    Library,
    /// The source is faulty, or the library refused it.
    Source,
    /// The input passed a documented limit.
    Limit,
    /// Capy has a bug. The input may well be right.
    Internal,
}

/// Whether a [`Diagnostic`] stops the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// No output can be made.
    Error,
    /// Probably a mistake, though it does no harm.
    Warning,
    /// What a library's `print` gave.
    Note,
}

/// One problem. `Display` draws it without colour.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    severity: Severity,
    message: String,
    location: Option<Location>,
    hints: Vec<String>,
    pub(crate) notes: Vec<(String, Option<Location>)>,
}

/// A stretch of one line in a file.
#[derive(Clone, Debug)]
pub struct Location {
    file: String,
    line: usize,
    text: String,
    marked: Range<usize>,
    /// What a generated source says that this line stands for.
    stated: Option<Position>,
    /// The file that was read, and all of the stretch as offsets in its text.
    pub(crate) read: (super::Origin, Range<usize>),
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, faults: Vec<Fault>, files: &Files) -> Error {
        let kind = match () {
            _ if faults.iter().any(|fault| fault.is_internal) => ErrorKind::Internal,
            _ if faults.iter().any(|fault| fault.is_limit) => ErrorKind::Limit,
            _ => kind,
        };
        Error::of(kind, faults.iter().map(|fault| Diagnostic::new(Severity::Error, fault, files)).collect())
    }

    pub(crate) fn of(kind: ErrorKind, diagnostics: Vec<Diagnostic>) -> Error {
        Error { kind, diagnostics, remarks: Vec::new() }
    }

    pub(crate) fn after(self, remarks: Vec<Diagnostic>) -> Error {
        Error { remarks, ..self }
    }

    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Each problem that was found; there is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// What the library's `warning`s and `print`s gave before the run ended.
    pub fn remarks(&self) -> &[Diagnostic] {
        &self.remarks
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawn: Vec<String> = self.diagnostics.iter().map(Diagnostic::to_string).collect();
        f.write_str(&drawn.join("\n\n"))
    }
}

impl std::error::Error for Error {}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, fault: &Fault, files: &Files) -> Diagnostic {
        let location = Location::new(fault.span, files);
        let lookalike = location.as_ref().and_then(|location| lookalike_hint(&location.text));
        let notes = fault.notes.iter().map(|(span, note)| (shortened(note), Location::new(*span, files)));
        Diagnostic {
            severity,
            message: shortened(&fault.message),
            hints: lookalike.into_iter().chain(fault.hints.iter().map(|hint| shortened(hint))).collect(),
            notes: notes.chain(fault.expansion_note().map(|note| (shortened(&note), None))).collect(),
            location,
        }
    }

    /// Each has a copy of its line, so those past a limit are left out.
    pub(crate) fn of_remarks(remarks: &[(Severity, Fault)], files: &Files) -> Vec<Diagnostic> {
        let mut bytes = 0;
        let has_room = |each: &Diagnostic| {
            let before = bytes;
            bytes += each.location.as_ref().map_or(0, |location| location.text.len());
            before < super::limits::REMARK_BYTES
        };
        remarks.iter().map(|(severity, fault)| Diagnostic::new(*severity, fault, files)).take_while(has_room).collect()
    }

    /// The first line is the message, and the others are notes.
    pub(crate) fn unplaced(severity: Severity, text: &str) -> Diagnostic {
        let mut lines = text.lines();
        let fault = Fault::unplaced(lines.next().unwrap_or_default());
        let fault = lines.fold(fault, |fault, line| fault.note(Span::default(), line));
        Diagnostic::new(severity, &fault, &Files::default())
    }

    /// Whether this is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The cause, in a sentence.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where the problem is, unless it concerns a file as a whole.
    pub fn location(&self) -> Option<&Location> {
        self.location.as_ref()
    }

    /// Ways to mend it.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    /// Draws the problem with its line underlined, with or without terminal colours.
    pub fn render(&self, colour: bool) -> String {
        if self.severity == Severity::Note {
            let place = self.location.as_ref().map(|at| format!("{}:{}: ", at.file(), at.line())).unwrap_or_default();
            return format!("{place}{}", self.message);
        }
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let main = Group::with_title(level.primary_title(&self.message))
            .elements(self.location.iter().flat_map(Location::elements))
            .elements(self.notes.iter().filter(|note| note.1.is_none()).map(|note| Level::NOTE.message(&note.0)))
            .elements(self.hints.iter().map(|hint| Level::HELP.message(hint)));
        let placed = self.notes.iter().filter_map(|(note, location)| {
            Some(Level::NOTE.secondary_title(note).elements(location.as_ref()?.elements()))
        });
        let groups: Vec<Group> = std::iter::once(main).chain(placed).collect();
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&groups)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl Location {
    fn new(span: Span, files: &Files) -> Option<Location> {
        let file = files.containing(span)?;
        let (line, line_start) = file.line_of(span);
        let text = file.text[line_start..].split('\n').next().unwrap_or("");
        let shown = bytes::shown(text).into_owned();
        let boundary = |text: &str, at| (0..=at).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let within = |offset: u32| {
            let at = (offset.saturating_sub(file.base) as usize).saturating_sub(line_start).min(text.len());
            boundary(&shown, bytes::shown(&text[..boundary(text, at)]).len())
        };
        let offset = |at: u32| (at - file.base) as usize;
        let marked = within(span.start)..within(span.end.max(span.start));
        Some(Location {
            file: file.origin.to_string(),
            line,
            text: shown,
            marked,
            stated: files.stated_for(span).cloned(),
            read: (file.origin.clone(), offset(span.start)..offset(span.end.max(span.start))),
        })
    }

    /// The file's path as it was given, or the name of a bundled library or of a text in memory.
    ///
    /// If a generated source states a place for the line, the file, the line and the columns are that place's.
    pub fn file(&self) -> &str {
        self.stated.as_ref().map_or(&self.file, |stated| stated.file.as_str())
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.stated.as_ref().map_or(self.line, |stated| stated.line as usize)
    }

    /// The columns, in characters from 1.
    pub fn columns(&self) -> Range<usize> {
        if let Some(column) = self.stated.as_ref().map(|stated| stated.column.max(1) as usize) {
            return column..column;
        }
        let column = |offset| self.text[..offset].chars().count() + 1;
        column(self.marked.start)..column(self.marked.end)
    }

    fn elements(&self) -> impl Iterator<Item = Element<'_>> {
        let mark = AnnotationKind::Primary.span(self.marked.clone());
        let snippet = Snippet::source(&self.text).line_start(self.line).path(&self.file).annotation(mark);
        let stated =
            self.stated.as_ref().map(|_| Origin::path(self.file()).line(self.line()).char_column(self.columns().start));
        stated.map(Element::from).into_iter().chain([snippet.into()])
    }
}

/// Messages quote the input, which may be of any length.
fn shortened(message: &str) -> String {
    let message = bytes::shown(message);
    match message.char_indices().nth(1000) {
        Some((cut, _)) => format!("{}…", &message[..cut]),
        None => message.into_owned(),
    }
}

/// Word processors put in characters that look like a quote, a space or a minus but count as letters.
fn lookalike_hint(line: &str) -> Option<String> {
    let mut outside_strings = line.split('"').step_by(2).flat_map(str::chars);
    outside_strings.find_map(|c| {
        let (what, plain) = match c {
            '“' | '”' | '„' => ("a typographic quote", "a plain `\"`"),
            '‘' | '’' => ("a typographic quote", "a plain `'`"),
            '\u{a0}' | '\u{202f}' | '\u{2007}' => ("a no-break space", "a plain space"),
            '\u{200b}' | '\u{feff}' => ("a zero-width space", "nothing there"),
            '–' | '—' | '−' => ("a typographic dash", "a plain `-`"),
            '\0' => ("a zero byte, as in UTF-16 text", "the file as UTF-8"),
            _ => return None,
        };
        Some(format!("this line has {what} (U+{:04X}); write {plain}", u32::from(c)))
    })
}
