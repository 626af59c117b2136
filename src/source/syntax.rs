//! How a source spells its tokens, and the cutting of one token.
//!
//! With the default settings this is the grammar in `tests/inputs/tokens.pest`, which a test holds it to.

use super::literal::{self, Number};
use super::{Fault, Outcome, TokenKind};

#[derive(Clone, Debug, Default)]
pub struct Syntax {
    /// With none, a `#` that stands apart starts a comment.
    pub comment_markers: Vec<String>,
    pub ignores_case: bool,
    /// The marks that count as letters, as a bit for each ASCII code.
    pub letters: u128,
    /// With none, all three kinds of quote have escapes, and backticks may span lines.
    pub quotes: Vec<Quote>,
    /// These are tried in order, before the default forms.
    pub numbers: Vec<NumberForm>,
    /// The first character of each of their prefixes, as `letters` has them.
    pub number_starts: u128,
    /// At the end of a line, it joins the next line to this one.
    pub continuation: Option<u8>,
    /// After a line's first word, it makes that a label, which is a statement by itself.
    pub label_mark: Option<u8>,
    /// Lines that are not the library's own reach the output as they are.
    pub passes_through: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Quote {
    pub mark: u8,
    pub has_escapes: bool,
}

/// One of `prefix` and `suffix` is empty.
#[derive(Clone, Debug)]
pub struct NumberForm {
    pub prefix: String,
    pub suffix: String,
    pub radix: u32,
}

pub static PLAIN: Syntax = Syntax {
    comment_markers: Vec::new(),
    ignores_case: false,
    letters: 0,
    quotes: Vec::new(),
    numbers: Vec::new(),
    number_starts: 0,
    continuation: None,
    label_mark: None,
    passes_through: false,
};

/// A table, since a branch for each kind of character is mispredicted in most names.
static ALWAYS_IN_NAME: [bool; 256] = {
    let (mut table, mut byte) = ([true; 256], 0_u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// The offset after the run of bytes from `at` that `belongs` accepts.
#[inline]
fn run_of(text: &[u8], at: usize, belongs: impl Fn(u8) -> bool) -> usize {
    at + text[at..].iter().take_while(|byte| belongs(**byte)).count()
}

/// `numeral := "0x" digits(16) | "0b" digits(2) | digits ("." digits)? (("e" | "E") ("+" | "-")? digits)?`
fn after_numeral(text: &[u8], start: usize) -> usize {
    let digits = |at: usize, radix: u32| {
        let is_digit = |byte: u8| char::from(byte).is_digit(radix);
        text.get(at)
            .is_some_and(|first| is_digit(*first))
            .then(|| run_of(text, at, |byte| is_digit(byte) || byte == b'_'))
    };
    let prefixed = match &text[start..] {
        [b'0', b'x', ..] => digits(start + 2, 16),
        [b'0', b'b', ..] => digits(start + 2, 2),
        _ => None,
    };
    prefixed.unwrap_or_else(|| {
        let whole = digits(start, 10).unwrap_or(start);
        let end = if text.get(whole) == Some(&b'.') { digits(whole + 1, 10).unwrap_or(whole) } else { whole };
        match &text[end..] {
            [b'e' | b'E', b'+' | b'-', ..] => digits(end + 2, 10),
            [b'e' | b'E', ..] => digits(end + 1, 10),
            _ => None,
        }
        .unwrap_or(end)
    })
}

/// The offset after the string that opens at `start`, unless it is never closed.
pub fn after_string(text: &[u8], start: usize, has_escapes: bool, may_span_lines: bool) -> Option<usize> {
    let mut at = start + 1;
    loop {
        at += memchr::memchr3(text[start], b'\\', b'\n', text.get(at..)?)?;
        match text[at] {
            b'\n' if !may_span_lines => return None,
            b'\\' if has_escapes && (may_span_lines || text.get(at + 1) != Some(&b'\n')) => at += 2,
            b'\n' | b'\\' => at += 1,
            _ => return Some(at + 1),
        }
    }
}

impl NumberForm {
    /// The digits of a number that is spelled in this form.
    fn digits<'t>(&self, typed: &'t str) -> Option<&'t str> {
        let (prefix, rest) = typed.split_at_checked(self.prefix.len())?;
        let (digits, suffix) = rest.split_at_checked(rest.len().checked_sub(self.suffix.len())?)?;
        let has_digit = digits.contains(|c| c != '_') || prefix.ends_with('0');
        let fits = prefix.eq_ignore_ascii_case(&self.prefix) && suffix.eq_ignore_ascii_case(&self.suffix);
        (fits && has_digit && digits.chars().all(|c| c.is_digit(self.radix) || c == '_')).then_some(digits)
    }
}

impl Syntax {
    /// Whether the byte can stand in a name. Every character beyond ASCII can.
    #[inline]
    pub fn is_in_name(&self, byte: u8) -> bool {
        ALWAYS_IN_NAME[usize::from(byte)] || self.letters != 0 && self.letters >> byte & 1 == 1
    }

    #[inline]
    pub fn same_words(&self, a: &str, b: &str) -> bool {
        a == b || self.ignores_case && a.eq_ignore_ascii_case(b)
    }

    /// `is_first` and `touches` say whether `rest` is first on its line, and whether it touches the token before it.
    #[inline]
    pub fn starts_comment(&self, rest: &[u8], is_first: bool, touches: bool) -> bool {
        if self.comment_markers.is_empty() {
            return rest[0] == b'#' && (is_first || !touches && rest.get(1).is_none_or(u8::is_ascii_whitespace));
        }
        let in_word = |byte: Option<&u8>| byte.is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'_');
        self.comment_markers.iter().map(String::as_bytes).any(|marker| {
            marker.first() == rest.first()
                && rest.starts_with(marker)
                && !(in_word(marker.last()) && in_word(rest.get(marker.len())))
        })
    }

    /// The kind and the end of the token at `start`, which lies within one line.
    #[inline]
    pub fn cut(&self, text: &str, start: usize) -> (TokenKind, usize) {
        let (bytes, first) = (text.as_bytes(), text.as_bytes()[start]);
        let may_be_own =
            !self.numbers.is_empty() && (first.is_ascii_digit() || self.number_starts >> (first & 0x7F) & 1 == 1);
        if let Some(end) = may_be_own.then(|| self.after_own_number(text, start)).flatten() {
            return (TokenKind::Number, end);
        }
        if first.is_ascii_digit() {
            return (TokenKind::Number, after_numeral(bytes, start));
        }
        if self.is_in_name(first) {
            return (TokenKind::Name, run_of(bytes, start + 1, |byte| self.is_in_name(byte)));
        }
        // Otherwise each of a long run of `\"` would search the line for its partner.
        let is_escaped = |quote: &Quote| quote.has_escapes && start > 0 && bytes[start - 1] == b'\\';
        let quote = self.quote(first).filter(|quote| !is_escaped(quote));
        match quote.and_then(|quote| after_string(bytes, start, quote.has_escapes, false)) {
            Some(end) => (TokenKind::String, end),
            None => (TokenKind::Mark, start + 1),
        }
    }

    #[inline]
    fn quote(&self, mark: u8) -> Option<Quote> {
        match self.quotes.is_empty() {
            true => matches!(mark, b'"' | b'\'' | b'`').then_some(Quote { mark, has_escapes: true }),
            false => self.quotes.iter().copied().find(|quote| quote.mark == mark),
        }
    }

    /// Any word that starts with a digit is a number, though perhaps a faulty one.
    fn after_own_number(&self, text: &str, start: usize) -> Option<usize> {
        let bytes = text.as_bytes();
        if bytes[start].is_ascii_digit() {
            return Some(run_of(bytes, after_numeral(bytes, start), |byte| self.is_in_name(byte)));
        }
        let mut forms = self.numbers.iter().filter(|form| form.prefix.as_bytes().first() == Some(&bytes[start]));
        forms.find_map(|form| {
            let end = run_of(bytes, bytes.len().min(start + form.prefix.len()), |byte| self.is_in_name(byte));
            form.digits(text.get(start..end)?).map(|_| end)
        })
    }

    /// The value of a number token, with or without a sign before it.
    #[inline]
    pub fn number(&self, typed: &str) -> Outcome<Number> {
        if self.numbers.is_empty() {
            return literal::number(typed);
        }
        let (sign, unsigned) = typed.strip_prefix('-').map_or(("", typed), |rest| ("-", rest));
        match self.numbers.iter().find_map(|form| Some((form.digits(unsigned)?, form.radix))) {
            Some((digits, radix)) => i128::from_str_radix(&format!("{sign}0{}", digits.replace('_', "")), radix)
                .map(Number::Int)
                .map_err(|_| Fault::unplaced(format!("{typed} does not fit 128 bits"))),
            None if !unsigned.is_empty() && after_numeral(unsigned.as_bytes(), 0) == unsigned.len() => {
                literal::number(typed)
            }
            None => Err(Fault::unplaced(format!("`{typed}` is not a number"))),
        }
    }

    /// The content of a string token.
    pub fn string(&self, typed: &str) -> Outcome<String> {
        let inside = typed.get(1..typed.len().saturating_sub(1)).unwrap_or_default();
        match typed.bytes().next().and_then(|mark| self.quote(mark)) {
            Some(Quote { has_escapes: false, .. }) => Ok(inside.to_owned()),
            _ => literal::content(inside),
        }
    }
}

#[cfg(test)]
mod tests {
    use pest::Parser;
    use proptest::prelude::*;

    use super::*;

    #[derive(pest_derive::Parser)]
    #[grammar = "../tests/inputs/tokens.pest"]
    struct Specification;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(5_000))]
        #[test]
        fn the_default_syntax_cuts_as_its_grammar_does(text in r#"([0-9abefxEz_.+\-"'`\\ \t\né#(]|0x|0b){0,24}"#) {
            let lines = Specification::parse(Rule::lines, &text).unwrap().next().unwrap();
            let expected: Vec<_> = lines.into_inner().map(|token| token.as_span().start()..token.as_span().end()).collect();
            let (mut found, mut at) = (Vec::new(), 0);
            while at < text.len() {
                let end = PLAIN.cut(&text, at).1;
                found.extend((!b" \t".contains(&text.as_bytes()[at])).then_some(at..end));
                at = end;
            }
            prop_assert_eq!(found, expected);
        }
    }
}
