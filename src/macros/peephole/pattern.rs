//! The instructions that a rule looks for. Matching never backtracks, so it is linear in a rule's captures.

use std::sync::Arc;

use smallvec::SmallVec;

use super::is_label;
use crate::macros::library::{CaptureBase, CaptureType, Grammar, Scope, Words};
use crate::macros::script::{Expr, Slot, Value};
use crate::source::{Fault, Outcome, TokenKind, literal};

const BUILT_IN: [&str; 3] = ["int", "ident", "tail"];

#[derive(Debug, Default)]
pub struct PeepholePattern {
    lines: Vec<Vec<PatternPiece>>,
    /// The type of each capture, if it has one.
    types: Vec<Option<Arc<CaptureType>>>,
}

#[derive(Debug)]
enum PatternPiece {
    /// A space in it stands for any run of blanks.
    Text(String),
    Capture(Slot),
    /// What an earlier capture took.
    Again(Slot),
}

pub type Captures<'t> = SmallVec<[&'t str; 8]>;

impl PeepholePattern {
    /// `pattern := (QUOTE (TEXT | ESCAPE | hole)* QUOTE)+`
    ///
    /// Declares the captures.
    pub fn read(words: &mut Words, scope: &mut Scope, grammar: &Grammar) -> Outcome<PeepholePattern> {
        let (mut pattern, start) = (PeepholePattern::default(), words.at);
        while words.has_string() {
            words.at += 1;
            pattern.lines.push(Vec::new());
            while let Some(kind @ (TokenKind::Text | TokenKind::Escape | TokenKind::HoleStart)) = words.kind() {
                let (typed, span) = (words.peek(), words.span());
                words.at += 1;
                match kind {
                    TokenKind::Text => pattern.add_text(typed),
                    TokenKind::Escape => pattern.add_text(&literal::content(typed).map_err(|fault| fault.or_at(span))?),
                    _ => pattern.add_hole(words, scope, grammar)?,
                }
            }
            words.at += 1;
        }
        for line in &mut pattern.lines {
            if let Some(PatternPiece::Text(last)) = line.last_mut() {
                last.truncate(last.trim_ascii_end().len());
            }
            line.retain(|piece| !matches!(piece, PatternPiece::Text(text) if text.is_empty()));
        }
        pattern.lines.retain(|line| !line.is_empty());
        if pattern.lines.is_empty() {
            words.at = start;
            return Err(words.expected("an instruction in backticks"));
        }
        if pattern.example(|_| "x".into()).iter().any(|line| is_label(line)) {
            let fault = Fault::new(words.span_from(start), "this can never match: no rule takes a label");
            return Err(fault.hint("a line whose first word has a `:` is a label"));
        }
        Ok(pattern)
    }

    fn add_text(&mut self, text: &str) {
        for c in text.chars() {
            let Some(line) = self.lines.last_mut() else { return };
            match (c, line.last_mut()) {
                ('\n', _) => self.lines.push(Vec::new()),
                (' ' | '\t', None) => {}
                (' ' | '\t', Some(PatternPiece::Text(text))) => text.extend((!text.ends_with(' ')).then_some(' ')),
                (' ' | '\t', Some(_)) => line.push(PatternPiece::Text(" ".into())),
                (_, Some(PatternPiece::Text(text))) => text.push(c),
                _ => line.push(PatternPiece::Text(c.into())),
            }
        }
    }

    /// `hole := "${" NAME TYPE? "}"`
    fn add_hole(&mut self, words: &mut Words, scope: &mut Scope, grammar: &Grammar) -> Outcome<()> {
        let (name, span) = (words.name("the name of a capture")?, words.last_span());
        let kind = (words.kind() == Some(TokenKind::Name)).then(|| capture_type(words, grammar)).transpose()?;
        if words.kind() != Some(TokenKind::HoleEnd) {
            return Err(words.expected("`}`").hint("in a pattern, a hole holds a name and perhaps a type"));
        }
        words.at += 1;
        let Some(line) = self.lines.last_mut() else { return Ok(()) };
        if matches!(line.last(), Some(PatternPiece::Capture(_))) {
            return Err(Fault::new(span, "nothing tells where the capture before this one ends"));
        }
        line.push(match scope.is_variable(name).then(|| scope.variable(name)).flatten() {
            Some(_) if kind.is_some() => {
                return Err(Fault::new(span, format!("`{name}` can have a type only where it first stands")));
            }
            Some(Expr::Variable(slot)) => PatternPiece::Again(slot),
            _ => {
                self.types.push(kind);
                PatternPiece::Capture(scope.declare(name))
            }
        });
        Ok(())
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Whether it takes operands of any kind.
    pub fn is_general(&self) -> bool {
        self.types.iter().flatten().all(|kind| kind.base == CaptureBase::Tail && !kind.is_narrowed())
    }

    pub fn type_of(&self, slot: Slot) -> Option<&CaptureType> {
        self.types[slot].as_deref()
    }

    /// Its lines, with these operands.
    pub fn example(&self, operand: impl Fn(Slot) -> String) -> Vec<String> {
        let piece = |piece: &PatternPiece| match piece {
            PatternPiece::Text(text) => text.clone(),
            PatternPiece::Capture(slot) | PatternPiece::Again(slot) => operand(*slot),
        };
        self.lines.iter().map(|line| line.iter().map(piece).collect()).collect()
    }

    /// What the captures take, if the first of these lines fit.
    #[inline]
    pub fn find<'t>(&self, mut lines: impl Iterator<Item = &'t str>, comment: &str) -> Option<Captures<'t>> {
        let mut captures = Captures::new();
        for pieces in &self.lines {
            let mut rest = lines.next()?;
            for (index, piece) in pieces.iter().enumerate() {
                rest = match piece {
                    PatternPiece::Text(text) => after(text, rest)?,
                    PatternPiece::Again(slot) => rest.strip_prefix(captures[*slot])?,
                    PatternPiece::Capture(slot) => {
                        let kind = self.type_of(*slot);
                        let takes_commas = kind.is_some_and(|kind| kind.base == CaptureBase::Tail);
                        let (taken, rest) = rest.split_at(extent(rest, &pieces[index + 1..], takes_commas, comment)?);
                        captures.push(Some(taken.trim_ascii()).filter(|text| kind.is_none_or(|own| fits(own, text)))?);
                        rest
                    }
                };
            }
            if !rest.is_empty() {
                return None;
            }
        }
        Some(captures)
    }

    pub fn value(&self, slot: Slot, text: &str) -> Value {
        let is_number = self.type_of(slot).is_some_and(|kind| kind.base == CaptureBase::Int);
        integer(text).filter(|_| is_number).map_or_else(|| Value::string(text), Value::Int)
    }
}

fn capture_type(words: &mut Words, grammar: &Grammar) -> Outcome<Arc<CaptureType>> {
    let (name, span) = (words.name("a type")?, words.last_span());
    let unknown = || {
        let known = grammar.types.keys().map(|name| name.as_str()).chain(BUILT_IN);
        Fault::new(span, format!("there is no type `{name}`")).suggest(name, known)
    };
    let kind = grammar.types.get(name).cloned().or_else(|| CaptureType::built_in(name)).ok_or_else(unknown)?;
    match kind.base {
        CaptureBase::Single | CaptureBase::Int | CaptureBase::Ident | CaptureBase::Tail => Ok(kind),
        _ => Err(Fault::new(span, format!("a rule cannot capture a `{name}`"))
            .hint("it takes `int`, `ident` and `tail`, and your own types that have one of those as base, or none")),
    }
}

/// Only plain decimal, since assemblers disagree about the rest, even about `010`.
fn integer(text: &str) -> Option<i128> {
    text.parse().ok().filter(|n: &i128| itoa::Buffer::new().format(*n) == text)
}

fn fits(kind: &CaptureType, text: &str) -> bool {
    let is_of_base = match kind.base {
        CaptureBase::Int => integer(text).is_some(),
        CaptureBase::Ident => {
            !text.starts_with(|c: char| c.is_ascii_digit())
                && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii())
        }
        _ => true,
    };
    is_of_base && kind.allows(text) && !kind.reserved.contains(text)
}

/// What follows `wanted`, if the line starts with it.
#[inline]
fn after<'t>(wanted: &str, line: &'t str) -> Option<&'t str> {
    let mut at = 0;
    for byte in wanted.bytes() {
        let rest = &line.as_bytes()[at..];
        at += match byte {
            b' ' => Some(rest.len() - rest.trim_ascii_start().len()).filter(|blanks| *blanks > 0)?,
            _ => (rest.first() == Some(&byte)).then_some(1)?,
        };
    }
    line.get(at..)
}

/// The length of a capture at the start of `line`: up to the first place outside brackets and quotes at which the
/// pattern's next text stands.
fn extent(line: &str, following: &[PatternPiece], takes_commas: bool, comment: &str) -> Option<usize> {
    let ends_here = |rest: &str| match following {
        [PatternPiece::Text(text)] => after(text, rest) == Some(""),
        [PatternPiece::Text(text), ..] => after(text, rest).is_some(),
        _ => rest.is_empty(),
    };
    let (mut at, mut depth) = (0, 0u32);
    while at == 0 || depth > 0 || !ends_here(&line[at..]) {
        let c = line[at..].chars().next().filter(|_| comment.is_empty() || !line[at..].starts_with(comment))?;
        at += c.len_utf8();
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1)?,
            ',' if depth == 0 && !takes_commas => return None,
            '"' | '\'' | '`' => at += line[at..].find(c).map_or(0, |inside| inside + 1),
            _ => {}
        }
    }
    Some(at)
}
