//! Explains why a line matches no function.

use super::matcher::{Expected, Match, Matcher, Miss};
use crate::macros::library::{BlockShape, FunctionId, Takes};
use crate::source::{Fault, one_of, suggestion};

/// The fault, and the function that was most likely meant.
pub fn explain(mut matcher: Matcher, block: Option<&BlockShape>) -> (Fault, Option<FunctionId>) {
    let (grammar, line) = (matcher.grammar, matcher.line);
    let first_word = line.first_word();
    let sees_private = matcher.sees_private;
    let visible = || grammar.statements().filter(|id| sees_private || !grammar.function(*id).is_private);
    let starts = |id: &FunctionId, word: &str| {
        grammar.function(*id).first_word().is_some_and(|own| line.syntax.same_words(own, word))
    };
    let starting_with = |word: &str| visible().find(|id| starts(id, word));
    // In a block made of lines with no word of their own, as a struct is of fields, such a line was meant.
    let mut bare_sections: Vec<_> = block.into_iter().flat_map(BlockShape::enders).collect();
    bare_sections.retain(|id| grammar.function(*id).is_bare && grammar.statements().all(|other| other != *id));
    if matcher.fault.as_ref().is_none_or(|fault| !fault.is_limit) {
        matcher.misses = Some(Vec::new());
        if bare_sections.is_empty() || starting_with(first_word).is_some() {
            matcher.first_of(grammar.candidates(line.word(0)), &mut Match::default());
        } else {
            matcher.fault = None;
            matcher.first_of(bare_sections.iter().copied(), &mut Match::default());
        }
    }
    let misses = matcher.misses.take().unwrap_or_default();
    let at = misses.first().map_or(0, |miss| miss.at);
    let own = starting_with(first_word).or_else(|| starting_with(line.word(0)));
    let furthest = misses.iter().map(|miss| miss.candidate).find(|id| grammar.function(*id).first_word().is_some());

    if own.is_none()
        && at <= 1
        && matcher.fault.as_ref().is_none_or(|fault| fault.span.start <= line.span_at(0).start && !fault.is_limit)
    {
        let words = || visible().filter_map(|id| grammar.function(id).first_word());
        let fault = match line.word_length(0) {
            1 => Fault::new(line.span_at(0), format!("no statement starts with {}", line.describe(0))),
            length => Fault::new(line.span(0..length), format!("no statement starts with `{first_word}`")),
        };
        let fault = fault.suggest(first_word, words());
        let meant = suggestion(first_word, words());
        if meant.is_some() || at == 0 {
            let fault = if meant.is_none() { fault.hint("`capy show` lists a library's statements") } else { fault };
            return (fault, meant.and_then(starting_with));
        }
    }
    (from_misses(matcher, &misses), furthest.or(own))
}

/// Why the line does not fit this one function, if it does not.
pub fn why_not(mut matcher: Matcher, id: FunctionId) -> Option<Fault> {
    matcher.misses = Some(Vec::new());
    let fits = matcher.first_of([id].into_iter(), &mut Match::default());
    let misses = matcher.misses.take().unwrap_or_default();
    (!fits).then(|| from_misses(matcher, &misses))
}

/// Says what the candidates that came furthest expected there.
fn from_misses(matcher: Matcher, misses: &[Miss]) -> Fault {
    let (grammar, line, at) = (matcher.grammar, matcher.line, misses.first().map_or(0, |miss| miss.at));
    let furthest = misses.iter().find(|miss| grammar.function(miss.candidate).first_word().is_some());
    if let Some(fault) = matcher.fault.filter(|fault| fault.is_limit || fault.span.end >= line.span_at(at).start) {
        return fault;
    }
    // Where a statement has this first word, the shapes that start with a capture are beside the point.
    let misses: Vec<&Miss> = misses
        .iter()
        .filter(|miss| furthest.is_none() || grammar.function(miss.candidate).first_word().is_some())
        .collect();
    let mut fault = match misses.first().map(|miss| miss.expected) {
        Some(Expected::Indent(true)) => {
            Fault::new(line.whole_span(), "the line after this one must be indented deeper")
        }
        Some(Expected::Indent(false)) => {
            Fault::new(line.whole_span(), "the line after this one must not be indented deeper")
        }
        _ => {
            let expected = distinct(misses.iter().filter_map(|miss| describe(miss.expected, &misses)));
            let expected = if expected.len() > 12 { "another form".to_owned() } else { one_of(expected) };
            Fault::new(line.span_at(at), format!("expected {expected}, found {}", line.describe(at)))
        }
    };
    let options = misses.iter().flat_map(|miss| match miss.expected {
        Expected::Capture(capture) => {
            if let Takes::Value(wanted) = &capture.takes {
                &wanted.options[..]
            } else {
                &[]
            }
        }
        _ => &[],
    });
    fault = fault.suggest(line.word(at), options);
    let usages = distinct(misses.iter().map(|miss| grammar.function(miss.candidate).usage()));
    // With no first word to go by, a few of many shapes would only mislead.
    for usage in usages.iter().take(if furthest.is_none() && usages.len() > 4 { 0 } else { 4 }) {
        fault = fault.hint(format!("the statement is written `{usage}`"));
    }
    fault
}

fn describe(expected: Expected, all: &[&Miss]) -> Option<String> {
    match expected {
        Expected::Literal(literal) => Some(format!("`{}`", literal.text)),
        Expected::Capture(capture) => match &capture.takes {
            Takes::Value(wanted) => Some(wanted.describe()),
            // Its alternatives have said what they expect, unless they are private.
            Takes::Functions { names, .. } => (all.len() == 1).then(|| format!("`{names}`")),
        },
        Expected::End | Expected::Indent(_) => Some("the end of the line".into()),
    }
}

fn distinct(texts: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    texts.filter(|text| seen.insert(text.clone())).collect()
}
