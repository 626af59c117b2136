//! Runs the functions that no statement matches: those that watch lines, and those that take the defines.

use std::collections::BTreeMap;

use super::blocks::Blocks;
use super::matcher::{CaptureMatch, Match};
use super::runner::Runner;
use crate::macros::library::{FunctionId, Trigger};
use crate::macros::script::{Flavour, State, Value, evaluate};
use crate::source::{Line, Origin, Outcome, Span, TokenKind, bytes};

/// What the text comes to, if it is made of literals, and else the text itself. A number is still written as typed.
fn value_of(text: &str, state: &mut State) -> Value {
    match evaluate(&Value::Str(text.into(), Flavour::Text), &Value::Null, state) {
        Ok(number @ (Value::Int(_) | Value::Float(_))) => Value::literal(text, number),
        outcome => outcome.unwrap_or_else(|_| Value::string(text)),
    }
}

impl Runner<'_> {
    pub(super) fn take_defines(&mut self, defines: &BTreeMap<String, String>, blocks: &mut Blocks) -> Outcome<()> {
        let encoded = |text: &String| bytes::encode(text.as_bytes());
        let values = Vec::from_iter(
            defines.iter().map(|(name, text)| (encoded(name), value_of(&encoded(text), &mut self.evaluator.state))),
        );
        self.evaluator.state.defines = Value::map(values.clone());
        for ((name, value), text) in values.into_iter().zip(defines.values()) {
            let file = self.files.add(
                Origin::Memory("<command line>".into()),
                format!("-D {name}={text}"),
                Span::default(),
            )?;
            let span = file.span(0, file.text.len());
            for id in self.grammar.hooks.clone() {
                if let Trigger::Define = self.grammar.function(id).trigger {
                    self.run_hook(id, vec![(Value::string(&*name), span), (value.clone(), span)], span, blocks)?;
                }
            }
        }
        Ok(())
    }

    /// A match in a comment or a string is none.
    pub(super) fn watch(&mut self, line: &Line, blocks: &mut Blocks) -> Outcome<()> {
        let (text, offset) = (line.typed(0..line.len()), line.tokens.first().map_or(0, |first| first.start));
        if blocks.is_skipping() || line.stands_for.is_some() || !self.grammar.is_watched(text) {
            return Ok(());
        }
        let span_of = |part: regex::Match| Span {
            start: line.base + offset + part.start() as u32,
            end: line.base + offset + part.end() as u32,
        };
        let is_in_string = |at: u32| {
            let token = line.tokens[..line.tokens.partition_point(|token| token.start < at)].last();
            token.is_some_and(|token| token.kind == TokenKind::String && at < token.end)
        };
        for position in 0..self.grammar.hooks.len() {
            let id = self.grammar.hooks[position];
            let function = self.grammar.function(id).clone();
            let Trigger::Watch(pattern) = &function.trigger else { continue };
            if !pattern.is_match(text) {
                continue;
            }
            for found in pattern.captures_iter(text) {
                // Its place is that of its groups, since a pattern cannot look around without taking what it sees.
                let parts = || found.iter().skip(1).flatten();
                let (whole, first) = (found.get_match(), parts().next().unwrap_or(found.get_match()));
                let place = span_of(first).to(span_of(parts().max_by_key(|part| part.end()).unwrap_or(whole)));
                let group = |name| match found.name(name) {
                    Some(part) => (Value::string(part.as_str()), span_of(part)),
                    None => (Value::string(""), place),
                };
                if !is_in_string(offset + first.start() as u32) {
                    self.run_hook(id, pattern.capture_names().flatten().map(group).collect(), place, blocks)?;
                }
            }
        }
        Ok(())
    }

    fn run_hook(&mut self, id: FunctionId, values: Vec<(Value, Span)>, span: Span, blocks: &mut Blocks) -> Outcome<()> {
        let captures =
            values.into_iter().map(|(value, span)| CaptureMatch { value, items: Vec::new(), span }).collect();
        let (function, mut found) =
            (self.grammar.function(id).clone(), Match { function: id, captures, span, ..Match::default() });
        self.note_match(&found, self.files.text(span).to_owned().as_str());
        self.run_whole(&function, &mut found, &mut blocks.out).or_else(|fault| self.recover(fault, blocks))
    }
}
