//! Cuts a source into statements: drops comments, and joins lines while a bracket is open.

use std::ops::Range;
use std::sync::Arc;

use super::syntax::after_string;
use super::{Fault, File, Line, Outcome, Span, Syntax, Token, TokenKind, push_token};

/// The offset after the line that holds `at`.
#[inline]
pub fn next_line(text: &str, at: usize) -> usize {
    let rest = text.as_bytes().get(at..).unwrap_or_default();
    memchr::memchr(b'\n', rest).map_or(text.len(), |found| at + found + 1)
}

/// The width of a line's indentation, in which a tab is 4.
#[inline]
pub fn indent_of(line: &str) -> usize {
    line.bytes()
        .map_while(|byte| [(b' ', 1), (b'\t', 4)].iter().find(|blank| blank.0 == byte).map(|blank| blank.1))
        .sum()
}

/// The whole lines from `start` up to the first that `is_closer` accepts and that is indented no deeper than `indent`.
pub fn raw_lines(text: &str, start: usize, indent: usize, is_closer: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let mut end = start;
    for line in text[start..].split_inclusive('\n') {
        if indent_of(line) <= indent && is_closer(line.trim_ascii()) {
            return Some(start..end);
        }
        end += line.len();
    }
    None
}

/// For each line: its text, less the indentation that all share and any spaces at its end; then its line break.
pub fn dedent(text: &str, lines: Range<usize>) -> impl Iterator<Item = [Range<usize>; 2]> {
    let written = text[lines.clone()].lines().filter(|line| !line.trim_ascii().is_empty());
    let common = written.map(indent_of).min().unwrap_or(usize::MAX);
    let mut start = lines.start;
    text[lines].split_inclusive('\n').map(move |line| {
        let mut width = 0;
        let cut = line.bytes().take_while(|&byte| {
            let wanted = width < common && (byte == b' ' || byte == b'\t');
            width += if byte == b'\t' { 4 } else { 1 };
            wanted
        });
        let (first, end) = (start + cut.count(), start + line.len());
        let last = first.max(std::mem::replace(&mut start, end) + line.trim_ascii_end().len());
        [first..last, end - usize::from(line.ends_with('\n'))..end]
    })
}

pub struct Scanner<'a> {
    pub file: Arc<File>,
    syntax: &'a Syntax,
    stands_for: Option<Span>,
    /// For text that stands in no file: where each line that was cut from a file starts, here and among all files.
    excerpts: Vec<(u32, u32)>,
    has_comments: bool,
    /// Where the next physical line starts.
    position: usize,
    statement_start: usize,
    tokens: Vec<Token>,
    open_brackets: usize,
    /// A backtick was found to have no partner, and so no later one has.
    no_long_strings: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(file: Arc<File>, syntax: &'a Syntax, stands_for: Option<Span>) -> Scanner<'a> {
        let position = if stands_for.is_none() && file.text.starts_with("#!") { next_line(&file.text, 0) } else { 0 };
        Scanner {
            file,
            syntax,
            stands_for,
            excerpts: Vec::new(),
            has_comments: true,
            position,
            statement_start: position,
            tokens: Vec::new(),
            open_brackets: 0,
            no_long_strings: syntax.passes_through,
        }
    }

    pub fn with_excerpts(self, excerpts: Vec<(u32, u32)>) -> Scanner<'a> {
        Scanner { excerpts, ..self }
    }

    /// The tokens of a text's first line, in which nothing starts a comment.
    pub fn tokens_of(text: &str, syntax: &Syntax) -> Vec<Token> {
        let mut scanner = Scanner::new(File::detached(text.to_owned()), syntax, Some(Span::default()));
        scanner.has_comments = false;
        scanner.advance();
        scanner.tokens
    }

    /// Moves to the next line that has tokens, or, if lines pass through, to the very next.
    /// If it leaves a bracket open, [`Scanner::close_brackets`] reads on.
    pub fn advance(&mut self) -> bool {
        self.tokens.clear();
        self.open_brackets = 0;
        while self.tokens.is_empty() && self.position < self.file.text.len() {
            self.statement_start = self.position;
            self.read_physical_line();
            if self.syntax.passes_through {
                return true;
            }
        }
        !self.tokens.is_empty()
    }

    /// As [`Scanner::advance`], over a line with no open bracket that another scanner has read from the same place.
    #[inline]
    pub fn advance_over(&mut self, extent: Range<usize>, tokens: &[Token]) {
        (self.statement_start, self.position, self.open_brackets) = (extent.start, extent.end, 0);
        tokens.clone_into(&mut self.tokens);
    }

    pub fn has_open_bracket(&self) -> bool {
        self.open_brackets > 0
    }

    pub fn close_brackets(&mut self) -> Outcome<()> {
        let first_line = self.tokens.len();
        while self.has_open_bracket() && self.position < self.file.text.len() {
            self.read_physical_line();
        }
        if !self.has_open_bracket() {
            return Ok(());
        }
        let (line, mut open) = (self.line(), Vec::new());
        for at in 0..first_line {
            match line.mark(at) {
                b'(' | b'[' => open.push(at),
                b')' | b']' => drop(open.pop()),
                _ => {}
            }
        }
        let at = open.first().copied().unwrap_or(0);
        Err(Fault::new(line.span_at(at), format!("this `{}` is never closed", line.word(at))))
    }

    #[inline]
    pub fn line(&self) -> Line<'_> {
        let first = self.tokens.first().map_or(self.statement_start, |token| token.start as usize);
        let (base, stands_for) = self.base_at(first).map_or((0, self.stands_for), |base| (base, None));
        Line { text: &self.file.text, tokens: &self.tokens, base, stands_for, syntax: self.syntax }
    }

    /// What turns the offset of a line's first token into its place among all files, if it has one.
    #[inline]
    fn base_at(&self, offset: usize) -> Option<u32> {
        if self.stands_for.is_none() {
            return Some(self.file.base);
        }
        let found = self.excerpts.binary_search_by_key(&(offset as u32), |excerpt| excerpt.0).ok()?;
        self.excerpts[found].1.checked_sub(offset as u32)
    }

    /// Whether a library wrote this text, though perhaps from a source's lines.
    pub fn is_expanded(&self) -> bool {
        self.stands_for.is_some()
    }

    /// The offsets of the statement's lines, with the last line break.
    pub fn extent(&self) -> Range<usize> {
        self.statement_start..self.position
    }

    pub fn indent(&self) -> usize {
        indent_of(&self.file.text[self.statement_start..])
    }

    pub fn next_is_deeper(&self) -> bool {
        let mut lines = self.file.text[self.position..].lines();
        let next = lines.find(|line| !self.is_blank_or_comment(line.trim_ascii()));
        next.is_some_and(|line| indent_of(line) > self.indent())
    }

    /// Goes on elsewhere.
    pub fn skip_to(&mut self, position: usize) {
        self.position = position;
    }

    /// The text, less its common indent, up to a line `closer`; that line is the next statement. With it comes the
    /// place of each line, less its outer spaces.
    pub fn verbatim(&mut self, closer: &str) -> Option<(String, Vec<Span>)> {
        let text = &self.file.text;
        let is_closer = |line: &str| {
            line.split_at_checked(closer.len()).is_some_and(|(word, rest)| {
                self.syntax.same_words(word, closer) && self.is_blank_or_comment(rest.trim_ascii())
            })
        };
        let lines = raw_lines(text, self.position, self.indent(), is_closer);
        self.position = lines.as_ref().map_or(text.len(), |lines| lines.end);
        let place = |[line, _]: [Range<usize>; 2]| {
            let start = line.end - text[line.clone()].trim_ascii_start().len();
            let span = |base| Span { start: base + start as u32, end: base + line.end as u32 };
            self.base_at(start).map(span).unwrap_or_default()
        };
        let kept = dedent(text, lines.clone()?).flatten().map(|kept| &text[kept]).collect();
        Some((kept, dedent(text, lines?).map(place).collect()))
    }

    fn is_blank_or_comment(&self, trimmed: &str) -> bool {
        trimmed.is_empty() || self.syntax.starts_comment(trimmed.as_bytes(), true, false)
    }

    fn read_physical_line(&mut self) {
        let (text, already_read, mut at) = (self.file.text.as_str(), self.tokens.len(), self.position);
        let (bytes, syntax) = (text.as_bytes(), self.syntax);
        while let Some(&first) = bytes.get(at).filter(|first| **first != b'\n') {
            if matches!(first, b' ' | b'\t' | b'\r') {
                at += 1;
                continue;
            }
            if syntax.continuation == Some(first) && bytes.get(at + 1) == Some(&b'\n') {
                at += 2;
                continue;
            }
            let touches = self.tokens.last().is_some_and(|last| last.end as usize == at);
            if self.has_comments && syntax.starts_comment(&bytes[at..], self.tokens.len() == already_read, touches) {
                self.position = next_line(text, at);
                let goes_on =
                    |end: usize| syntax.continuation.is_some_and(|mark| bytes[..end].ends_with(&[mark, b'\n']));
                while self.position < text.len() && goes_on(self.position) {
                    self.position = next_line(text, self.position);
                }
                return;
            }
            let (mut kind, mut end) = syntax.cut(text, at);
            match (kind, first) {
                (TokenKind::Mark, b'(' | b'[') => self.open_brackets += 1,
                (TokenKind::Mark, b')' | b']') => self.open_brackets = self.open_brackets.saturating_sub(1),
                (TokenKind::Mark, b'`') if syntax.quotes.is_empty() && !self.no_long_strings => {
                    match after_string(bytes, at, true, true) {
                        Some(after) => (kind, end) = (TokenKind::String, after),
                        None => self.no_long_strings = true,
                    }
                }
                _ => {}
            }
            push_token(&mut self.tokens, text, kind, at..end);
            at = end;
        }
        self.position = text.len().min(at + 1);
    }
}
