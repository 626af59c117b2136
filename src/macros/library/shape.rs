//! The shape of a statement: its literals and its captures.

use std::fmt;
use std::sync::Arc;

use smol_str::SmolStr;

use super::capture_type::BUILT_IN;
use super::{CaptureBase, CaptureType, FunctionId, Grammar, Words};
use crate::source::syntax::PLAIN;
use crate::source::{Fault, Line, Outcome, Scanner, Syntax, Token, TokenKind};

#[derive(Debug)]
pub enum Element {
    Literal(Literal),
    Capture(Capture),
}

/// Text of a library, cut into tokens as a source is.
#[derive(Clone, Debug)]
pub struct Literal {
    pub text: String,
    tokens: Vec<Token>,
}

#[derive(Debug)]
pub struct Capture {
    pub name: SmolStr,
    pub takes: Takes,
    pub default: Option<Literal>,
    pub description: String,
}

#[derive(Debug)]
pub enum Takes {
    Value(Arc<CaptureType>),
    Functions { choices: Vec<FunctionId>, names: String, repeat: Repeat, separator: Option<Literal>, joiner: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Once,
    AnyNumber,
    AtLeastOnce,
}

impl Literal {
    pub fn new(text: &str, syntax: &Syntax) -> Literal {
        Literal { text: text.to_owned(), tokens: Scanner::tokens_of(text, syntax) }
    }

    pub fn read(words: &mut Words, syntax: &Syntax) -> Outcome<Literal> {
        let literal = Literal::new(&words.string("some text")?, syntax);
        if literal.tokens.is_empty() || literal.text.contains('\n') {
            return Err(Fault::new(words.last_span(), "this needs at least one token, all on one line"));
        }
        Ok(literal)
    }

    pub fn line(&self) -> Line<'_> {
        Line { text: &self.text, tokens: &self.tokens, base: 0, stands_for: Some(Default::default()), syntax: &PLAIN }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// Whether the first word of this, such as `.if` in `.if not`, stands at `at`.
    pub fn leads(&self, line: &Line, at: usize) -> bool {
        let own = self.line();
        line.syntax.same_words(own.first_word(), line.typed(at..at + own.word_length(0)))
    }

    /// Whether these tokens stand at `at`, touching where they touch here.
    #[inline(always)]
    pub fn stands_at(&self, line: &Line, at: usize) -> bool {
        // Most tries end here, whatever the case of the letter.
        let first_byte = |text: &str, token: Option<&Token>| Some(text.as_bytes().get(token?.start as usize)? | b' ');
        if first_byte(&self.text, self.tokens.first()) != first_byte(line.text, line.tokens.get(at)) {
            return false;
        }
        if let ([own], Some(theirs)) = (&self.tokens[..], line.tokens.get(at))
            && own.end - own.start != theirs.end - theirs.start
        {
            return false;
        }
        self.stands_whole_at(line, at)
    }

    fn stands_whole_at(&self, line: &Line, at: usize) -> bool {
        let own = self.line();
        let same = |i: usize| {
            line.syntax.same_words(own.word(i), line.word(at + i)) && (!own.touches(i) || line.touches(at + i))
        };
        // A `-` that is a number's sign is part of that number.
        (0..own.len()).all(same) && line.kind(at + own.len() - 1) != Some(TokenKind::Sign)
    }
}

impl PartialEq for Literal {
    fn eq(&self, other: &Literal) -> bool {
        self.len() == other.len() && self.stands_at(&other.line(), 0) && other.stands_at(&self.line(), 0)
    }
}

impl Element {
    /// ```text
    /// element := "arg" "literal" STRING STRING?
    ///          | "arg" "capture" NAME takes (("default" | "sep" | "join")? STRING)*
    /// ```
    pub fn read(words: &mut Words, grammar: &Grammar) -> Outcome<Element> {
        if words.take("literal") {
            let literal = Literal::read(words, &grammar.syntax)?;
            words.has_string().then(|| words.string("a description")).transpose()?;
            return Ok(Element::Literal(literal));
        }
        words.expect("capture").map_err(|_| words.expected("`literal` or `capture`"))?;
        let name = words.name("the capture's name")?.into();
        let mut takes = Takes::read(words, grammar)?;
        let (mut default, mut description) = (None, String::new());
        while !words.is_done() {
            match &mut takes {
                _ if words.take("default") => {
                    default = Some(Literal::new(&words.string("the default")?, &grammar.syntax))
                }
                Takes::Functions { separator, .. } if words.take("sep") => {
                    *separator = Some(Literal::read(words, &grammar.syntax)?)
                }
                Takes::Functions { joiner, .. } if words.take("join") => {
                    *joiner = words.string("the text between items")?
                }
                _ if words.has_string() => description = words.string("a description")?,
                Takes::Value(_) if matches!(words.mark(), b'*' | b'+' | b'|') => {
                    let hint = "make a `bare` function that captures this type, and name it here";
                    return Err(
                        Fault::new(words.span(), "only a function can be repeated or have alternatives").hint(hint)
                    );
                }
                _ => return Err(words.expected("`default`, `sep`, `join` or a description")),
            }
        }
        Ok(Element::Capture(Capture { name, takes, default, description }))
    }

    pub fn as_capture(&self) -> Option<&Capture> {
        if let Element::Capture(capture) = self { Some(capture) } else { None }
    }

    pub fn as_literal(&self) -> Option<&Literal> {
        if let Element::Literal(literal) = self { Some(literal) } else { None }
    }
}

impl Takes {
    /// `takes := TYPE | FUNCTION ("|" FUNCTION)* ("*" | "+")?`
    fn read(words: &mut Words, grammar: &Grammar) -> Outcome<Takes> {
        let start = words.at;
        let name = words.name("a type or a function")?;
        let is_repeated = matches!(words.mark(), b'*' | b'+' | b'|') && grammar.id_of(name).is_some();
        // A library with no use for `emit` may well call one of its own shapes `expr` or `type`, and so for `embedded`.
        let is_hidden = |found: &Arc<CaptureType>| {
            matches!(found.base, CaptureBase::Tree(_) | CaptureBase::Embedded) && grammar.id_of(name).is_some()
        };
        let built_in = || CaptureType::built_in(name).filter(|found| !is_hidden(found));
        if let Some(found) = grammar.types.get(name).cloned().or_else(built_in).filter(|_| !is_repeated) {
            return Ok(Takes::Value(found));
        }
        words.at = start;
        let mut choices = Vec::new();
        while choices.is_empty() || words.take("|") {
            let name = words.name("a function")?;
            choices.push(grammar.id_of(name).ok_or_else(|| {
                let own = grammar.types.keys().chain(grammar.names()).map(SmolStr::as_str);
                let fault = Fault::new(words.last_span(), format!("there is no type or function `{name}`"));
                fault.suggest(name, own.chain(BUILT_IN.iter().map(|entry| entry.0)))
            })?);
        }
        let names = words.line.typed(start..words.at).to_owned();
        let marks = [("*", Repeat::AnyNumber), ("+", Repeat::AtLeastOnce)];
        let repeat = marks.into_iter().find(|(mark, _)| words.take(mark)).map_or(Repeat::Once, |(_, repeat)| repeat);
        Ok(Takes::Functions { choices, names, repeat, separator: None, joiner: String::new() })
    }
}

/// As listings and hints show it: `<name: type>`, in `[ ]` if it may be left out, with `…` if it repeats.
impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let capture = match self {
            Element::Literal(literal) => return f.write_str(&literal.text),
            Element::Capture(capture) => capture,
        };
        let (kind, repeat) = match &capture.takes {
            Takes::Value(kind) => (kind.name.as_str(), Repeat::Once),
            Takes::Functions { names, repeat, .. } => (names.as_str(), *repeat),
        };
        let shown = format!("<{}: {kind}>{}", capture.name, if repeat == Repeat::Once { "" } else { "…" });
        if capture.default.is_some() || repeat == Repeat::AnyNumber {
            write!(f, "[{shown}]")
        } else {
            f.write_str(&shown)
        }
    }
}
