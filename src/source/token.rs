//! Tokens, and the view of one statement's tokens that every parser reads.

use std::ops::Range;

use super::{Span, Syntax, TokenKind};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// Whether it starts where the token before it ends.
    pub touches: bool,
    /// Offsets in the file.
    pub start: u32,
    pub end: u32,
}

/// Appends a token of `text`, and settles whether a `-` before it is its sign.
#[inline(always)]
pub fn push_token(tokens: &mut Vec<Token>, text: &str, kind: TokenKind, range: Range<usize>) {
    let first_byte = |token: &Token| text.as_bytes()[token.start as usize];
    let touches = tokens.last().is_some_and(|last| last.end as usize == range.start);
    if kind == TokenKind::Number
        && touches
        && let [before @ .., minus] = &mut tokens[..]
        && minus.kind == TokenKind::Mark
        && first_byte(minus) == b'-'
    {
        let ends_operand = |token: &Token| match token.kind {
            TokenKind::Mark => matches!(first_byte(token), b')' | b']' | b'}'),
            kind => kind != TokenKind::HoleStart,
        };
        if !(minus.touches && before.last().is_some_and(ends_operand)) {
            minus.kind = TokenKind::Sign;
        }
    }
    tokens.push(Token { kind, touches, start: range.start as u32, end: range.end as u32 });
}

/// The tokens of one statement. An index past the last token is allowed everywhere, and means the end of the line.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// The whole file.
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub base: u32,
    /// For text that stands in no file: the place that every span reports.
    pub stands_for: Option<Span>,
    pub syntax: &'a Syntax,
}

impl<'a> Line<'a> {
    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    #[inline]
    pub fn kind(&self, at: usize) -> Option<TokenKind> {
        self.tokens.get(at).map(|token| token.kind)
    }

    #[inline]
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &self.text[token.start as usize..token.end as usize])
    }

    #[inline]
    pub fn name(&self, at: usize) -> Option<&'a str> {
        (self.kind(at) == Some(TokenKind::Name)).then(|| self.word(at))
    }

    /// The character of a mark or sign, else 0.
    #[inline]
    pub fn mark(&self, at: usize) -> u8 {
        match self.tokens.get(at) {
            Some(token) if matches!(token.kind, TokenKind::Mark | TokenKind::Sign) => {
                self.text.as_bytes()[token.start as usize]
            }
            _ => 0,
        }
    }

    #[inline]
    pub fn touches(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.touches)
    }

    /// Whether the marks of `operator` stand here, touching one another.
    #[inline]
    pub fn has_marks(&self, at: usize, operator: &str) -> bool {
        operator.bytes().enumerate().all(|(i, mark)| self.mark(at + i) == mark && (i == 0 || self.touches(at + i)))
    }

    /// The tokens as they were typed, with the spaces between them.
    #[inline]
    pub fn typed(&self, range: Range<usize>) -> &'a str {
        &self.text[self.offsets(range)]
    }

    #[inline]
    pub fn span(&self, range: Range<usize>) -> Span {
        self.stands_for.unwrap_or_else(|| {
            let offsets = self.offsets(range);
            Span { start: self.base + offsets.start as u32, end: self.base + offsets.end as u32 }
        })
    }

    pub fn span_at(&self, at: usize) -> Span {
        self.span(at..at + 1)
    }

    pub fn whole_span(&self) -> Span {
        self.span(0..self.len())
    }

    pub fn part(&self, range: Range<usize>) -> Line<'a> {
        Line { tokens: &self.tokens[range], ..*self }
    }

    /// The tokens from `at` that make one word: a name, or marks and then a name, as in `.if`.
    pub fn word_length(&self, at: usize) -> usize {
        let marks = (at..self.len()).take_while(|next| self.mark(*next) != 0 && (*next == at || self.touches(*next)));
        let end = at + marks.count();
        if self.name(end).is_some() && (end == at || self.touches(end)) { end + 1 - at } else { 1 }
    }

    pub fn first_word(&self) -> &'a str {
        self.typed(0..self.word_length(0))
    }

    /// The tokens of the label that starts the line, with its mark; 0 if there is none.
    #[inline]
    pub fn label_length(&self) -> usize {
        let Some(mark) = self.syntax.label_mark else { return 0 };
        let after_word = (1..self.len()).find(|at| !self.touches(*at) || self.mark(*at) == mark);
        after_word.filter(|at| self.mark(*at) == mark).map_or(0, |at| at + 1)
    }

    /// Names a token after "found".
    pub fn describe(&self, at: usize) -> String {
        match self.kind(at) {
            None => "the end of the line".into(),
            Some(TokenKind::StringStart) => "a string".into(),
            Some(TokenKind::Sign) => format!("`{}`", self.typed(at..at + 2)),
            Some(TokenKind::Mark) if b"\"'`".contains(&self.mark(at)) => "a quote that is never closed".into(),
            Some(_) => format!("`{}`", self.word(at)),
        }
    }

    #[inline]
    fn offsets(&self, range: Range<usize>) -> Range<usize> {
        let line_end = self.tokens.last().map_or(0, |token| token.end);
        let start = self.tokens.get(range.start).map_or(line_end, |token| token.start);
        let end =
            if range.is_empty() { start } else { self.tokens.get(range.end - 1).map_or(line_end, |token| token.end) };
        start as usize..end as usize
    }
}
