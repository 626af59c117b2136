//! What a library's shapes allow after the start of a statement.

use super::survey::Survey;
use crate::front::tree::{Category, Forest, Verb};
use crate::macros::expand::{Expected, Match, Matcher};
use crate::macros::library::{BlockShape, Capture, CaptureBase, Function, FunctionId, Grammar, Literal, Takes};
use crate::macros::script::{Expr, StatementKind};
use crate::source::{File, Line, Scanner, Severity, Syntax, Token, TokenKind, limits};
use crate::tools::lsp::guide::{Entry, FileRange, Kind};

/// Stands for the word at the cursor, to show whether that is in a comment, and what it touches.
const PROBE: char = 'x';

/// Which of the source's own names fit. Where shapes want different ones, the last in this order wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    Nothing,
    Types,
    Labels,
    Values,
}

/// A statement up to the word at the cursor.
pub struct Typed {
    text: String,
    /// The offset of `text` in its file.
    offset: usize,
    /// Without a label or the opener of a block on this line, and with the probe.
    tokens: Vec<Token>,
    syntax: std::sync::Arc<Syntax>,
}

impl Wanted {
    pub fn by(function: &Function, capture: &Capture) -> Wanted {
        let jumps = function.write_pass.iter().any(|each| matches!(each.kind, StatementKind::Emit(Verb::Goto, _)));
        match &capture.takes {
            Takes::Value(kind) if kind.base == CaptureBase::Tree(Category::Type) => Wanted::Types,
            Takes::Value(kind) if matches!(kind.base, CaptureBase::Tree(_)) => Wanted::Values,
            Takes::Value(kind) if kind.options.is_empty() && jumps => Wanted::Labels,
            Takes::Value(kind) if kind.options.is_empty() => Wanted::Values,
            _ => Wanted::Nothing,
        }
    }

    pub fn takes(self, kind: Kind) -> bool {
        match self {
            Wanted::Nothing => false,
            Wanted::Types => matches!(kind, Kind::Type | Kind::Constant),
            Wanted::Labels => kind == Kind::Label,
            Wanted::Values => !matches!(kind, Kind::Label | Kind::Field),
        }
    }
}

impl Typed {
    /// `None` if the word is in a comment or a string.
    pub fn of(before: &str, offset: usize, grammar: &Grammar) -> Option<Typed> {
        let text = format!("{before}{PROBE}");
        let mut scanner = Scanner::new(File::detached(text.clone()), &grammar.syntax, None);
        scanner.advance();
        // The rest is still to be typed.
        scanner.close_brackets().ok();
        let line = scanner.line();
        line.tokens.last().filter(|probe| probe.kind == TokenKind::Name && probe.start as usize == before.len())?;
        let is_quote = |mark| match &grammar.syntax.quotes[..] {
            [] => b"\"'`".contains(&mark),
            quotes => quotes.iter().any(|quote| quote.mark == mark),
        };
        let label = line.label_length();
        let inline_body = grammar.starting_with(line.word(label)).iter().find_map(|id| {
            let Some(BlockShape::Delimited { open, .. }) = &grammar.function(*id).block else { return None };
            (label..line.len() - 1).rfind(|at| open.stands_at(&line, *at)).map(|at| at + open.len())
        });
        let tokens = line.tokens[inline_body.unwrap_or(label).min(line.len() - 1)..].to_vec();
        let is_code = !(0..line.len()).any(|at| is_quote(line.mark(at)));
        is_code.then(|| Typed { text, offset, tokens, syntax: grammar.syntax.clone() })
    }

    fn with_probe(&self) -> Line<'_> {
        Line { text: &self.text, tokens: &self.tokens, base: 0, stands_for: None, syntax: &self.syntax }
    }

    fn line(&self) -> Line<'_> {
        self.with_probe().part(0..self.tokens.len() - 1)
    }

    /// The operand that the word is a field of, as `a[i].next` is in `1 + a[i].next.`.
    pub fn before_dot(&self) -> Option<Line<'_>> {
        let line = self.line();
        let dot = line.len().checked_sub(1).filter(|last| line.mark(*last) == b'.')?;
        let mut depth = 0;
        let is_first = |at: &usize| {
            depth += i32::from(b")]".contains(&line.mark(*at))) - i32::from(b"([".contains(&line.mark(*at)));
            let goes_on = match at.checked_sub(1) {
                Some(before) if line.mark(*at) == 0 => line.mark(before) == b'.',
                Some(before) => line.touches(*at) && b")]\0".contains(&line.mark(before)),
                None => false,
            };
            depth <= 0 && !goes_on
        };
        Some(line.part((0..dot).rfind(is_first).unwrap_or(0)..dot))
    }

    /// The words of the library that may come next, each with its start; and the names that may.
    pub fn expectations(&self, survey: &Survey, cursor: usize) -> (Vec<(usize, Entry)>, Wanted) {
        let (grammar, own, line) = (&survey.grammar, survey.own(), self.line());
        let earlier = cursor.min(self.offset).checked_sub(1).and_then(|at| own.statement_from(at));
        let blocks = own.around(earlier.and_then(|last| last.open_after)).filter_map(|opener| opener.function);
        let enders = blocks.take(1).filter_map(|id| grammar.function(id).block.as_ref()).flat_map(BlockShape::enders);
        let statements =
            grammar.statements().filter(|id| !grammar.ends_a_block(*id) && !only_refuses(grammar.function(*id)));

        let (mut offers, mut furthest) = (Vec::new(), (0, Wanted::Nothing));
        let (mut forest, mut steps) = (Forest::default(), 0);
        for id in enders.chain(statements) {
            let mut matcher = Matcher::new(grammar, line, None, &mut forest);
            (matcher.misses, matcher.steps) = (Some(Vec::new()), steps);
            matcher.first_of([id].into_iter(), &mut Match::default());
            steps = matcher.steps;
            for miss in matcher.misses.into_iter().flatten() {
                let mut wanted = Wanted::Nothing;
                match miss.expected {
                    Expected::Literal(literal) => offers.extend(self.rest_of(literal, miss.at, id, survey)),
                    Expected::Capture(capture) if miss.at == line.len() => {
                        offers.extend(options(capture, survey).into_iter().map(|entry| (cursor, entry)));
                        wanted = Wanted::by(grammar.function(id), capture);
                    }
                    // The tree is unfinished.
                    Expected::Capture(Capture { takes: Takes::Value(kind), .. })
                        if matches!(kind.base, CaptureBase::Tree(_)) && b"\0([-~!&".contains(&line.mark(miss.at)) =>
                    {
                        wanted = Wanted::Values;
                    }
                    _ => {}
                }
                furthest = furthest.max((miss.at, wanted));
            }
            if steps as u64 > limits::STATEMENT_STEPS {
                break;
            }
        }
        let wanted = match furthest.1 {
            Wanted::Nothing if line.len() > 0 && line.word(line.len() - 1) == "ptr" => Wanted::Types,
            Wanted::Nothing if line.len() > 0 && offers.is_empty() && self.syntax.passes_through => Wanted::Values,
            wanted => wanted,
        };
        (offers, wanted)
    }

    /// What is left of a literal whose first tokens, if any, stand from `at` to the cursor. It must have a letter.
    fn rest_of(&self, literal: &Literal, at: usize, id: FunctionId, survey: &Survey) -> Option<(usize, Entry)> {
        let (line, own) = (self.with_probe(), literal.line());
        let typed = (line.len() - 1).checked_sub(at).filter(|typed| *typed < own.len())?;
        let agrees = (0..typed).all(|index| self.syntax.same_words(own.word(index), line.word(at + index)))
            && (0..=typed).all(|index| !own.touches(index) || line.touches(at + index));
        // The word `.if` is two tokens, and replaces its `.`.
        let first = (0..=typed).rfind(|index| !own.touches(*index)).unwrap_or(0);
        let name = Some(own.typed(first..own.len())).filter(|name| agrees && name.contains(char::is_alphabetic))?;
        let entry = Entry { name: name.into(), ..survey.statement_entry(survey.grammar.function(id)) };
        Some((self.offset + line.tokens[at + first].start as usize, entry))
    }
}

/// A library may match a common mistake, just to say what to write instead.
fn only_refuses(function: &Function) -> bool {
    let [only] = &function.write_pass[..] else { return false };
    matches!(only.kind, StatementKind::Report { severity: Severity::Error, message: Expr::Constant(_), .. })
}

fn options(capture: &Capture, survey: &Survey) -> Vec<Entry> {
    let Takes::Value(kind) = &capture.takes else { return Vec::new() };
    let truths = ["true", "false"].into_iter().filter(|_| kind.base == CaptureBase::Bool && kind.options.is_empty());
    let entry = |option| {
        let (shape, about) = (format!("<{}: {}>", capture.name, kind.name), kind.description.clone());
        let place = FileRange::of(kind.span, &survey.files);
        Entry { shape, about, place, ..Entry::plain(option, Kind::Choice) }.saying(&capture.description)
    };
    kind.options.iter().map(String::as_str).chain(truths).map(entry).collect()
}
