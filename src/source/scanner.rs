//! Cuts a source into statements: runs the token grammar over chunks of lines, drops comments, joins open brackets.

use std::ops::Range;
use std::sync::{Arc, mpsc};

use pest::Parser;

use super::{Fault, File, Line, Outcome, Span, Token, TokenKind, push_token};

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/tokens.pest"]
struct TokenGrammar;

/// A file is read about this many bytes at a time, so that pest's record of a parse stays in the cache.
const CHUNK_BYTES: usize = 4 << 10;
/// From this size on, a second thread tokenises ahead of the matcher.
const READ_AHEAD_BYTES: usize = 256 << 10;

type Extents = Vec<(u32, u32)>;

fn tokenise(text: &str, range: Range<usize>) -> Extents {
    let offset = range.start as u32;
    let mut extents = Extents::with_capacity(range.len() / 2);
    // The grammar takes any text, so there is no error to report.
    let Some(lines) = TokenGrammar::parse(Rule::lines, &text[range]).ok().and_then(|mut all| all.next()) else {
        return extents;
    };
    let mut start = 0;
    for edge in lines.into_inner().tokens() {
        match edge {
            pest::Token::Start { pos, .. } => start = offset + pos.pos() as u32,
            pest::Token::End { pos, .. } => extents.push((start, offset + pos.pos() as u32)),
        }
    }
    extents
}

/// The offset after the line that holds `at`.
fn next_line(text: &str, at: usize) -> usize {
    let rest = text.as_bytes().get(at..).unwrap_or_default();
    memchr::memchr(b'\n', rest).map_or(text.len(), |found| at + found + 1)
}

fn chunks(file: Arc<File>) -> impl Iterator<Item = Extents> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let range = start..next_line(&file.text, start + CHUNK_BYTES);
        start = range.end;
        (!range.is_empty()).then(|| tokenise(&file.text, range))
    })
}

fn chunks_ahead(file: &Arc<File>) -> Box<dyn Iterator<Item = Extents>> {
    // Waking a thread costs more than a chunk does, so they travel in batches.
    const BATCH: usize = 16;
    if file.text.len() >= READ_AHEAD_BYTES {
        let (sender, receiver) = mpsc::sync_channel(16);
        let mut ahead = chunks(file.clone());
        let batches = std::iter::repeat_with(move || Vec::from_iter(ahead.by_ref().take(BATCH)));
        let mut batches = batches.take_while(|batch| !batch.is_empty());
        if std::thread::Builder::new().spawn(move || batches.try_for_each(|batch| sender.send(batch))).is_ok() {
            return Box::new(receiver.into_iter().flatten());
        }
    }
    Box::new(chunks(file.clone()))
}

/// The width of a line's indentation, in which a tab is 4.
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
    /// The library's comment markers; with none, a `#` that stands apart starts a comment.
    markers: &'a [String],
    stands_for: Option<Span>,
    chunks: Box<dyn Iterator<Item = Extents>>,
    chunk: std::vec::IntoIter<(u32, u32)>,
    /// The tokens after a string of several lines, on its last line, from last to first.
    after_long_string: Extents,
    /// Where the next physical line starts.
    position: usize,
    statement_start: usize,
    tokens: Vec<Token>,
    open_brackets: usize,
    /// A backtick was found to have no partner, and so no later one has.
    no_long_strings: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(file: Arc<File>, markers: &'a [String], stands_for: Option<Span>) -> Scanner<'a> {
        let position = if stands_for.is_none() && file.text.starts_with("#!") { next_line(&file.text, 0) } else { 0 };
        Scanner {
            chunks: chunks_ahead(&file),
            file,
            markers,
            stands_for,
            chunk: Vec::new().into_iter(),
            after_long_string: Vec::new(),
            position,
            statement_start: position,
            tokens: Vec::new(),
            open_brackets: 0,
            no_long_strings: false,
        }
    }

    /// Moves to the next line that has tokens. If it leaves a bracket open, [`Scanner::close_brackets`] reads on.
    pub fn advance(&mut self) -> bool {
        self.tokens.clear();
        self.open_brackets = 0;
        while self.tokens.is_empty() && self.position < self.file.text.len() {
            self.statement_start = self.position;
            self.read_physical_line();
        }
        !self.tokens.is_empty()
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

    pub fn line(&self) -> Line<'_> {
        Line { text: &self.file.text, tokens: &self.tokens, base: self.file.base, stands_for: self.stands_for }
    }

    pub fn indent(&self) -> usize {
        indent_of(&self.file.text[self.statement_start..])
    }

    pub fn statement_start(&self) -> usize {
        self.statement_start
    }

    pub fn next_is_deeper(&self) -> bool {
        let mut lines = self.file.text[self.position..].lines();
        let next = lines.find(|line| !self.is_blank_or_comment(line.trim_ascii()));
        next.is_some_and(|line| indent_of(line) > self.indent())
    }

    /// Goes on at the start of a later line.
    pub fn skip_to(&mut self, position: usize) {
        self.position = position;
    }

    /// The text, less its common indent, up to a line `closer`; that line is the next statement.
    pub fn verbatim(&mut self, closer: &str) -> Option<String> {
        let text = &self.file.text;
        let is_closer =
            |line: &str| line.strip_prefix(closer).is_some_and(|rest| self.is_blank_or_comment(rest.trim_ascii()));
        let lines = raw_lines(text, self.position, self.indent(), is_closer);
        self.position = lines.as_ref().map_or(text.len(), |lines| lines.end);
        Some(dedent(text, lines?).flatten().map(|kept| &text[kept]).collect())
    }

    fn is_blank_or_comment(&self, trimmed: &str) -> bool {
        trimmed.is_empty() || self.starts_comment(trimmed.as_bytes(), true, false)
    }

    #[inline]
    fn starts_comment(&self, rest: &[u8], is_first: bool, touches: bool) -> bool {
        if self.markers.is_empty() {
            return rest[0] == b'#' && (is_first || !touches && rest.get(1).is_none_or(u8::is_ascii_whitespace));
        }
        let in_word = |byte: Option<&u8>| byte.is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'_');
        self.markers.iter().map(String::as_bytes).any(|marker| {
            marker.first() == rest.first()
                && rest.starts_with(marker)
                && !(in_word(marker.last()) && in_word(rest.get(marker.len())))
        })
    }

    #[inline]
    fn next_extent(&mut self) -> Option<Range<usize>> {
        if let Some((start, end)) = self.after_long_string.pop() {
            return Some(start as usize..end as usize);
        }
        loop {
            match self.chunk.next() {
                Some((start, end)) if start as usize >= self.position => return Some(start as usize..end as usize),
                Some(_) => {}
                None => self.chunk = self.chunks.next()?.into_iter(),
            }
        }
    }

    fn read_physical_line(&mut self) {
        let already_read = self.tokens.len();
        while let Some(mut extent) = self.next_extent() {
            let rest = &self.file.text.as_bytes()[extent.start..];
            if rest[0] == b'\n' {
                self.position = extent.end;
                return;
            }
            let touches = self.tokens.last().is_some_and(|last| last.end as usize == extent.start);
            if self.starts_comment(rest, self.tokens.len() == already_read, touches) {
                self.position = next_line(&self.file.text, extent.start);
                self.after_long_string.clear();
                return;
            }
            let kind = match rest[0] {
                b'a'..=b'z' | b'A'..=b'Z' | b'_' | 0x80.. => TokenKind::Name,
                b'0'..=b'9' => TokenKind::Number,
                _ if extent.len() > 1 => TokenKind::String,
                b'`' => self.long_string(&mut extent),
                mark => {
                    self.open_brackets += usize::from(matches!(mark, b'(' | b'['));
                    self.open_brackets -= usize::from(matches!(mark, b')' | b']') && self.has_open_bracket());
                    TokenKind::Mark
                }
            };
            push_token(&mut self.tokens, &self.file.text, kind, extent);
        }
        self.position = self.file.text.len();
    }

    /// Stretches a lone backtick to its partner on a later line, if it has one.
    fn long_string(&mut self, extent: &mut Range<usize>) -> TokenKind {
        let text = &self.file.text;
        let parsed = (!self.no_long_strings).then(|| TokenGrammar::parse(Rule::long_string, &text[extent.start..]));
        let Some(Ok(string)) = parsed else {
            self.no_long_strings = true;
            return TokenKind::Mark;
        };
        extent.end = extent.start + string.as_str().len();
        self.position = next_line(text, extent.end);
        self.after_long_string = tokenise(text, extent.end..self.position);
        self.after_long_string.reverse();
        TokenKind::String
    }
}
