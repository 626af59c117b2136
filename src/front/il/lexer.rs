//! The tokens of the IL, one at a time, and the values of its numbers and strings.

use std::borrow::Cow;

use crate::source::{Fault, File, Outcome, Span, bytes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// `%name`
    Temporary,
    /// `@name`
    Label,
    /// `$name` or `$"any text"`
    Global,
    /// `:name`
    Aggregate,
    /// An integer, or a float after `s_` or `d_`.
    Number,
    String,
    /// A string with no closing quote on its line.
    Unclosed,
    /// Any other character.
    Mark,
    LineEnd,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    pub file: &'a File,
    /// The token that has not been taken yet.
    pub next: Token<'a>,
    /// Of the token before it.
    pub last: Span,
    /// In the definition of a type or of data, a line's end is only a space.
    pub joins_lines: bool,
}

static IS_IN_NAME: [bool; 256] = {
    let (mut table, mut byte) = ([true; 256], 0u8);
    while byte < 0x80 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$');
        byte += 1;
    }
    table
};

#[inline]
fn is_in_name(byte: u8) -> bool {
    IS_IN_NAME[usize::from(byte)]
}

/// The first token at or after an offset of the file.
#[inline]
pub fn token_at(file: &File, offset: usize) -> Token<'_> {
    let text = file.text.as_bytes();
    let skip = |from: usize, takes: fn(u8) -> bool| from + text[from..].iter().take_while(|byte| takes(**byte)).count();
    let mut start = skip(offset, |byte| matches!(byte, b' ' | b'\t'));
    if text.get(start) == Some(&b'#') {
        start = skip(start, |byte| byte != b'\n');
    }
    let named = |kind| Some((kind, skip(start + 1, is_in_name))).filter(|(_, end)| *end > start + 1);
    let found = match text[start..] {
        [] => Some((Kind::End, start)),
        [b'\n', ..] => Some((Kind::LineEnd, start + 1)),
        [b'%', ..] => named(Kind::Temporary),
        [b'@', ..] => named(Kind::Label),
        [b':', ..] => named(Kind::Aggregate),
        [b'$', b'"', ..] => Some(quoted(text, start + 2, Kind::Global)),
        [b'$', ..] => named(Kind::Global),
        [b'"', ..] => Some(quoted(text, start + 1, Kind::String)),
        [b's' | b'd', b'_', ..] => Some((Kind::Number, skip(start, |byte| is_in_name(byte) || b"+-".contains(&byte)))),
        [b'-' | b'0'..=b'9', ..] => Some((Kind::Number, skip(start + 1, is_in_name))),
        [first, ..] => is_in_name(first).then(|| (Kind::Word, skip(start, is_in_name))),
    };
    let (kind, end) = found.unwrap_or((Kind::Mark, start + 1));
    Token { kind, text: &file.text[start..end], span: file.span(start, end) }
}

fn quoted(text: &[u8], mut at: usize, kind: Kind) -> (Kind, usize) {
    loop {
        match text[at..] {
            [] | [b'\n', ..] => return (Kind::Unclosed, at),
            [b'"', ..] => return (kind, at + 1),
            [b'\\', b'"' | b'\\', ..] => at += 2,
            _ => at += 1,
        }
    }
}

impl<'a> Lexer<'a> {
    pub fn new(file: &'a File, offset: usize) -> Lexer<'a> {
        Lexer { file, next: token_at(file, offset), last: file.span(offset, offset), joins_lines: false }
    }

    /// Where a place is in this file.
    #[inline]
    pub fn offset(&self, place: u32) -> usize {
        (place - self.file.base) as usize
    }

    #[inline]
    pub fn take(&mut self) -> Token<'a> {
        let taken = self.next;
        self.last = taken.span;
        loop {
            self.next = token_at(self.file, self.offset(self.next.span.end));
            if !self.joins_lines || self.next.kind != Kind::LineEnd {
                return taken;
            }
        }
    }

    /// Takes the next token if it is this word or mark.
    #[inline]
    pub fn eat(&mut self, text: &str) -> bool {
        let is_there = self.next.text == text;
        if is_there {
            self.take();
        }
        is_there
    }

    #[inline]
    pub fn eat_kind(&mut self, kind: Kind) -> Option<Token<'a>> {
        (self.next.kind == kind).then(|| self.take())
    }

    #[inline]
    pub fn expect(&mut self, text: &str) -> Outcome<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    #[inline]
    pub fn expect_kind(&mut self, kind: Kind, what: &str) -> Outcome<Token<'a>> {
        self.eat_kind(kind).ok_or_else(|| self.expected(what))
    }

    pub fn skip_empty_lines(&mut self) {
        while self.eat_kind(Kind::LineEnd).is_some() {}
    }

    #[inline]
    pub fn is_at_line_end(&self) -> bool {
        matches!(self.next.kind, Kind::LineEnd | Kind::End)
    }

    #[cold]
    pub fn expected(&self, what: &str) -> Fault {
        let after_last = Span { start: self.last.end, end: self.last.end };
        let (span, found) = match self.next.kind {
            Kind::Unclosed => return Fault::new(self.next.span, "this string has no closing quote on its line"),
            Kind::LineEnd => (after_last, "the end of the line".to_owned()),
            Kind::End => (after_last, "the end of the file".to_owned()),
            Kind::String => (self.next.span, "a string".to_owned()),
            _ => (self.next.span, format!("`{}`", self.next.text.escape_debug())),
        };
        Fault::new(span, format!("expected {what}, found {found}"))
    }

    /// A number of bytes or of items.
    pub fn count(&mut self, what: &str) -> Outcome<u64> {
        match self.next.text.parse() {
            Ok(count) => {
                self.take();
                Ok(count)
            }
            Err(_) => Err(self.expected(what)),
        }
    }
}

impl<'a> Token<'a> {
    /// Of a number. A single takes the lower half.
    #[inline]
    pub fn bits(&self) -> Outcome<i64> {
        let bits = match self.text.as_bytes()[0] {
            b's' => self.text[2..].parse().ok().map(|single: f32| single.to_bits().into()),
            b'd' => self.text[2..].parse().ok().map(f64::to_bits),
            b'-' => self.text[1..].parse().ok().map(u64::wrapping_neg),
            _ => self.text.parse().ok(),
        };
        bits.map(|bits| bits as i64).ok_or_else(|| self.bad_number())
    }

    #[cold]
    fn bad_number(&self) -> Fault {
        let digits = self.text.trim_start_matches('-');
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Fault::new(self.span, "this number does not fit 64 bits");
        }
        Fault::new(self.span, format!("`{}` is not a number", self.text))
            .hint("numbers are decimal, and a float has a prefix for its type: `-12`, `s_1.5`, `d_2e-3`")
    }

    /// The bytes of a string or of a quoted name. The escapes are C's, as an assembler would read them.
    pub fn unescaped(&self) -> Outcome<Vec<u8>> {
        let mut rest = &self.text[self.text.find('"').map_or(0, |quote| quote + 1)..self.text.len() - 1];
        let mut unescaped = Vec::with_capacity(rest.len());
        while let Some((plain, escape)) = rest.split_once('\\') {
            unescaped.extend_from_slice(&bytes::decode(plain));
            let digits = |from: usize, radix: u32, most: usize| {
                let values = escape[from..].chars().take(most).map_while(|digit| digit.to_digit(radix));
                values.fold((0u8, from), |(byte, end), digit| (byte.wrapping_mul(radix as u8) | digit as u8, end + 1))
            };
            let first = escape.chars().next().unwrap_or_default();
            let (byte, length) = match "abtnvfr".find(first) {
                Some(position) => (7 + position as u8, 1),
                None if first.is_digit(8) => digits(0, 8, 3),
                None if matches!(first, 'x' | 'X') && digits(1, 16, 1).1 > 1 => digits(1, 16, usize::MAX),
                None if first.is_ascii_punctuation() => (first as u8, 1),
                None => {
                    let start = self.span.end - 2 - escape.len() as u32;
                    let span = Span { start, end: start + 1 + first.len_utf8() as u32 };
                    return Err(Fault::new(span, format!("unknown escape `\\{}`", first.escape_debug()))
                        .hint(r"the escapes are \a \b \t \n \v \f \r, octal \NNN, \xNN, and \ before punctuation"));
                }
            };
            unescaped.push(byte);
            rest = &escape[length..];
        }
        unescaped.extend_from_slice(&bytes::decode(rest));
        Ok(unescaped)
    }

    /// Of a global or a section.
    #[inline]
    pub fn name(&self) -> Outcome<Cow<'a, str>> {
        if !self.text.ends_with('"') {
            return Ok(self.text[1..].into());
        }
        let is_printable = |name: &String| !name.is_empty() && !name.contains(char::is_control);
        let name = String::from_utf8(self.unescaped()?).ok().filter(is_printable);
        let name = name.ok_or_else(|| Fault::new(self.span, "a name is some UTF-8 text with no control character"))?;
        Ok(bytes::encode(name.as_bytes()).into())
    }
}

/// Whether the text ends with this whole word and some spaces. If so, gives what stands before it.
pub fn before_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    let before = text.trim_end_matches([' ', '\t']).strip_suffix(word)?;
    before.bytes().next_back().is_none_or(|byte| !is_in_name(byte) && !b"%@:".contains(&byte)).then_some(before)
}
