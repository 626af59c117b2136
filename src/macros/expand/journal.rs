//! `capy explain` for templates: which function took each line, and what it captured, changed and wrote.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::matcher::{Match, Matcher};
use super::mismatch::why_not;
use super::runner::Runner;
use crate::macros::library::{Function, FunctionId, Trigger, change_keyword};
use crate::macros::script::{Change, Text};
use crate::source::{Files, Line, Scanner, Span, limits};

const LONGEST_VALUE: usize = 200;

/// The only line to explain, which is done in full.
#[derive(Clone, Debug)]
pub struct ChosenLine {
    /// The end of its file's path, unless it is in the source itself.
    pub file: Option<PathBuf>,
    pub line: usize,
}

pub struct Journal<'a> {
    pub text: String,
    chosen: Option<&'a ChosenLine>,
    source: u32,
    /// The statement that the last entry is about, and its depth of `expand`.
    current: (Span, usize),
}

impl<'a> Journal<'a> {
    /// `source` is the `base` of the source's own file.
    pub fn new(chosen: Option<&'a ChosenLine>, source: u32) -> Journal<'a> {
        Journal { text: String::new(), chosen, source, current: Default::default() }
    }

    fn covers(&self, span: Span, files: &Files) -> bool {
        let Some((chosen, file)) = self.chosen.zip(files.containing(span)) else { return self.chosen.is_none() };
        let is_its_file = match &chosen.file {
            Some(path) => Path::new(&file.origin.to_string()).ends_with(path),
            None => file.base == self.source,
        };
        is_its_file && file.line_of(span).0 == chosen.line
    }

    fn heading(&mut self, span: Span, depth: usize, title: &str, files: &Files) {
        self.current = (span, depth);
        let _ = match depth {
            0 => writeln!(self.text, "{}{}: {title}", if self.text.is_empty() { "" } else { "\n" }, files.cite(span)),
            _ => writeln!(self.text, "{:1$}expanded  {title}", "", 2 * depth),
        };
    }

    fn row(&mut self, label: &str, text: &str) {
        for (number, line) in text.lines().enumerate() {
            let label = if number == 0 { label } else { "" };
            let _ = writeln!(self.text, "{}", format!("{:1$}{label:10}{line}", "", 2 * self.current.1 + 2).trim_end());
        }
    }
}

fn shortened(mut text: String) -> String {
    if let Some((cut, _)) = text.char_indices().nth(LONGEST_VALUE) {
        text.replace_range(cut.., "…");
    }
    text
}

impl Runner<'_> {
    #[inline]
    fn is_explaining(&self, span: Span) -> bool {
        let has_room = |journal: &Journal| journal.text.len() < limits::OUTPUT_BYTES;
        self.journal.as_ref().is_some_and(|journal| has_room(journal) && journal.covers(span, self.files))
    }

    fn enter(&mut self, span: Span, title: Option<&str>, rows: Vec<(&str, String)>) {
        let Some(journal) = &mut self.journal else { return };
        title.inspect(|title| journal.heading(span, self.expansions, title, self.files));
        rows.iter().for_each(|(label, text)| journal.row(label, text));
    }

    #[inline]
    pub(super) fn note_match(&mut self, found: &Match, typed: &str) {
        if self.is_explaining(found.span) {
            let function = self.grammar.function(found.function);
            let place = Some(self.files.cite(function.span)).filter(|place| !place.is_empty());
            let mut rows = vec![(
                "function",
                place.map_or(function.name.to_string(), |place| format!("{}  ({place})", function.name)),
            )];
            self.captures(found, "", &mut rows);
            self.enter(found.span, Some(typed), rows);
        }
    }

    fn captures(&self, found: &Match, path: &str, rows: &mut Vec<(&str, String)>) {
        let function = self.grammar.function(found.function);
        let names: Vec<&str> = match &function.trigger {
            Trigger::Shape => function.captures().map(|capture| capture.name.as_str()).collect(),
            Trigger::Watch(pattern) => pattern.capture_names().flatten().collect(),
            Trigger::Define => vec!["name", "value"],
        };
        for (name, captured) in names.into_iter().zip(&found.captures) {
            if captured.items.is_empty() {
                rows.push(("capture", format!("{path}{name} = {}", shortened(captured.value.typed().into_owned()))));
            }
            for (index, item) in captured.items.iter().enumerate() {
                let path =
                    if captured.items.len() > 1 { format!("{path}{name}[{index}]") } else { format!("{path}{name}") };
                rows.push(("capture", format!("{path} is `{}`", self.grammar.function(item.function).name)));
                limits::with_stack(|| self.captures(item, &format!("{path}."), rows));
            }
        }
    }

    /// For the chosen line: why each function but the one that took it did not.
    pub(super) fn note_rivals(&mut self, scanner: &Scanner, line: Line, winner: Option<FunctionId>) {
        if self.journal.as_ref().is_none_or(|journal| journal.chosen.is_none())
            || !self.is_explaining(line.whole_span())
        {
            return;
        }
        let (grammar, mut rows) = (&*self.grammar, Vec::new());
        let is_rival =
            |id: &FunctionId| Some(*id) != winner && (scanner.is_expanded() || !grammar.function(*id).is_private);
        for id in grammar.statements().filter(is_rival) {
            let reason = match why_not(Matcher::new(grammar, line, Some(scanner), &mut self.recording.forest), id) {
                Some(fault) => fault.message.clone(),
                None if winner.is_some() => "it fits too, but is tried later".into(),
                None => "it fits, but was not tried here".into(),
            };
            rows.push(("not", format!("{}: {reason}", grammar.function(id).name)));
        }
        self.enter(line.whole_span(), None, rows);
    }

    #[inline]
    pub(super) fn note_unmatched(&mut self, scanner: &Scanner, fate: &str) {
        if self.journal.is_some() && self.is_explaining(scanner.line().whole_span()) {
            let line = scanner.line();
            self.enter(line.whole_span(), Some(line.typed(0..line.len())), vec![("is", fate.into())]);
            self.note_rivals(scanner, line, None);
        }
    }

    /// What a statement's function has written, and has changed since the last call.
    pub(super) fn note_effects(&mut self, function: &Function, here: Span, written: &Text) {
        let changes = self.evaluator.state.trace.as_mut().and_then(|trace| trace.changes.as_mut()).map(std::mem::take);
        if !self.is_explaining(here) {
            return;
        }
        let mut rows =
            Vec::from_iter(Some(written.outline()).filter(|text| !text.is_empty()).map(|text| ("wrote", text)));
        for (change, field, path, value) in changes.unwrap_or_default() {
            let path: String = path.iter().map(|key| format!("[{}]", shortened(key.to_json()))).collect();
            let value = if change == Change::Delete { String::new() } else { shortened(value.to_json()) };
            rows.push((
                change_keyword(change),
                format!("context.{}{path} {value}", self.grammar.shared.field_name(field)),
            ));
        }
        let has_moved = self.journal.as_ref().is_some_and(|journal| journal.current != (here, self.expansions));
        let title = (has_moved && !rows.is_empty()).then(|| format!("the end of `{}`", function.title()));
        self.enter(here, title.as_deref(), rows);
    }
}
