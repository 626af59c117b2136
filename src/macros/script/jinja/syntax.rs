//! Looks over a template's tokens before minijinja compiles it.
//!
//! Its compiler bounds how deep brackets and blocks nest, but recurses without a bound along a chain such as
//! `a + b + c`, `not not x` or `elif … elif`. And it computes constants with no fuel, even `[0] * 100000000 ~ ""`.

use minijinja::machinery::{Token, tokenize};

use super::{ENVIRONMENT, line_number};
use crate::source::{Fault, Indentation, Outcome, Span, limits};

/// Stands for a `*`. It changes no product, and minijinja does not take it for a constant.
const UNFOLDED_TIMES: &str = "*(1 if 1)*";
const BASE_STACK: usize = 1 << 20;
const STACK_PER_LINK: usize = 16 << 10;
const BLOCK_TAGS: [&str; 9] = ["autoescape", "block", "call", "filter", "for", "if", "macro", "set", "with"];

pub struct TemplateSurvey {
    /// The template to compile.
    pub tamed: String,
    /// The bytes of stack that compiling it may take.
    pub stack: usize,
    /// The better explanation of a syntax error, if a block lacks its closing tag.
    pub unclosed: Option<Fault>,
}

type Placed<'t> = (Token<'t>, minijinja::machinery::Span);

pub fn survey(text: &str, lines: &[Span]) -> Outcome<TemplateSurvey> {
    let (mut tag, mut blocks) = (Vec::<Placed>::new(), OpenTags { text, ..OpenTags::default() });
    let (mut tamed, mut copied, mut longest, mut is_whole) = (String::new(), 0, 0, true);
    let mut tokens = tokenize(text, false, ENVIRONMENT.syntax().clone());
    loop {
        let token = tokens.next().and_then(|token| token.inspect_err(|_| is_whole = false).ok());
        let is_last = token.is_none();
        tag.extend(token);
        if !is_last && !matches!(tag.last(), Some((Token::BlockEnd | Token::VariableEnd | Token::TemplateData(_), _))) {
            continue;
        }
        let place = line_number(lines, tag.first().map_or(0, |first| first.1.start_line.into()));
        blocks.take(&tag, place)?;
        longest = longest.max(blocks.elifs + chain_length(&tag));
        if longest > limits::JINJA_CHAIN {
            return Err(Fault::limit(place, "a chain in Jinja", limits::JINJA_CHAIN, "operators and `elif`s"));
        }
        for times in repetitions(&tag) {
            tamed.extend([&text[copied..times], UNFOLDED_TIMES]);
            copied = times + 1;
        }
        tag.clear();
        if is_last {
            break;
        }
    }
    tamed.push_str(&text[copied..]);
    let unclosed = blocks.first_fault.take().or_else(|| blocks.unclosed().filter(|_| is_whole));
    Ok(TemplateSurvey { tamed, stack: BASE_STACK + longest * STACK_PER_LINK, unclosed })
}

/// A part of [`TemplateSurvey::tamed`], as it stands in the library.
pub fn as_typed(tamed: &str) -> String {
    tamed.replace(UNFOLDED_TIMES, "*")
}

/// At least the depth of the tag's tree: an item between commas is as deep as it has operators, plus the deepest item
/// in any of its brackets.
fn chain_length(tag: &[Placed]) -> usize {
    #[derive(Default)]
    struct Brackets {
        operators: usize,
        inside: usize,
        earlier_items: usize,
    }
    let depth = |level: &Brackets| level.earlier_items.max(level.operators + level.inside);
    let (mut around, mut level) = (Vec::new(), Brackets::default());
    for (token, _) in tag {
        match token {
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => {
                level.operators += 1;
                around.push(std::mem::take(&mut level));
            }
            Token::ParenClose | Token::BracketClose | Token::BraceClose => {
                let closed = depth(&std::mem::replace(&mut level, around.pop().unwrap_or_default()));
                level.inside = level.inside.max(closed);
            }
            Token::Comma => level = Brackets { earlier_items: depth(&level), ..Brackets::default() },
            Token::Ident("not" | "and" | "or" | "if" | "is" | "in") => level.operators += 1,
            Token::Ident(_) | Token::Str(_) | Token::String(_) | Token::Int(_) | Token::Int128(_) | Token::Float(_) => {
            }
            _ => level.operators += 1,
        }
    }
    around.iter().chain([&level]).map(depth).sum()
}

/// The offset of each `*` that might repeat a constant list.
fn repetitions(tag: &[Placed]) -> impl Iterator<Item = usize> {
    let has_list = tag.iter().any(|(token, _)| matches!(token, Token::BracketOpen));
    tag.windows(2).filter(move |_| has_list).filter_map(|pair| match pair {
        [(Token::ParenOpen | Token::Comma, _), _] => None,
        [_, (Token::Mul, span)] => Some(span.start_offset as usize),
        _ => None,
    })
}

/// Follows the tags that open and close blocks.
#[derive(Default)]
struct OpenTags<'t> {
    text: &'t str,
    /// The name of each open block's tag, and its `elif`s.
    open: Vec<(&'t str, usize)>,
    elifs: usize,
    indentation: Indentation<&'t str>,
    first_fault: Option<Fault>,
}

impl<'t> OpenTags<'t> {
    fn take(&mut self, tag: &[Placed<'t>], place: Span) -> Outcome<()> {
        let [(Token::BlockStart, start), (Token::Ident(name), _), rest @ ..] = tag else { return Ok(()) };
        // Only the first tag on a line has an indentation of its own, so a long line need not be searched.
        let before = self.text[..start.start_offset as usize].bytes().rev();
        let indent = before.take(256).take_while(|byte| *byte != b'\n').count();
        match *name {
            "import" if !ends_in_a_name(rest) => {
                return Err(Fault::new(place, "in Jinja: `import` must end in `as NAME`"));
            }
            "set" if sets_a_value(rest) => self.indentation.line(indent, || place),
            opener if BLOCK_TAGS.contains(&opener) => {
                self.indentation.line(indent, || place);
                self.indentation.open(opener, indent, place);
                self.open.push((opener, 0));
            }
            "elif" | "else" => {
                self.indentation.section(indent, place);
                if let Some((_, elifs)) = self.open.last_mut() {
                    (*elifs, self.elifs) = (*elifs + 1, self.elifs + 1);
                }
            }
            other => match other.strip_prefix("end") {
                Some(closed) if self.open.last().is_some_and(|innermost| innermost.0 == closed) => {
                    self.indentation.close(indent, place);
                    self.elifs -= self.open.pop().map_or(0, |innermost| innermost.1);
                }
                Some(closed)
                    if self.first_fault.is_none()
                        && self.open.iter().rev().take(256).any(|outer| outer.0 == closed) =>
                {
                    self.first_fault = self.unclosed();
                }
                _ => self.indentation.line(indent, || place),
            },
        }
        Ok(())
    }

    fn unclosed(&self) -> Option<Fault> {
        let (name, _) = self.open.last()?;
        Some(self.indentation.culprit()?.fault(format!("in Jinja: this `{name}` has no `end{name}`")))
    }
}

/// Whether a `set` has an `=` before any filter, and so no body.
fn sets_a_value(rest: &[Placed]) -> bool {
    matches!(rest.iter().find(|(token, _)| matches!(token, Token::Assign | Token::Pipe)), Some((Token::Assign, _)))
}

/// minijinja takes any expression there, and then panics.
fn ends_in_a_name(import: &[Placed]) -> bool {
    let name = match import {
        [.., (Token::Ident("as"), _), (Token::Ident(name), _), _] => name,
        [
            ..,
            (Token::Ident("as"), _),
            (Token::Ident(name), _),
            (Token::Ident(_), _),
            (Token::Ident("context"), _),
            _,
        ] => name,
        _ => return false,
    };
    !["true", "false", "none"].contains(&name.to_lowercase().as_str())
}
