//! The statements and names of a source, as its library defines them.

mod expectations;
mod names;
mod program;
mod survey;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use self::expectations::{Typed, Wanted};
use self::names::Name;
use self::program::EmittedProgram;
use self::survey::{Statement, Survey};
use super::{Entry, FileRange, Guide, Heading, Kind, line_start, offsets, quoted, touches, word_at};
use crate::macros::expand::Match;
use crate::macros::library::{Capture, CaptureBase, Function, Takes};
use crate::source::{File, Span};
use crate::{Library, Options};

struct SourceGuide {
    survey: Survey,
    names: Vec<Name>,
    /// For a library that has a machine.
    program: Option<EmittedProgram>,
}

/// `whole` is the file itself, or a source that includes it.
pub fn for_source(path: &Path, whole: &Path, library: Arc<Library>, options: &Options) -> Option<Box<dyn Guide>> {
    let survey = Survey::of(path, whole, &library, options)?;
    let program = EmittedProgram::of(&survey, library, options);
    let names = program.as_ref().map_or_else(|| names::stored(&survey), |program| program.names(&survey));
    Some(Box::new(SourceGuide { survey, names, program }))
}

impl Guide for SourceGuide {
    fn meaning(&mut self, at: usize) -> Option<(Range<usize>, Vec<Entry>)> {
        let (own, grammar) = (self.survey.own(), &self.survey.grammar);
        let (text, statement) = (&own.file.text, own.statement_at(at)?);
        if let Some(origin) = &statement.included {
            return Some((statement.extent.clone(), vec![Entry::file("", origin.clone(), String::new())]));
        }
        let mut word = word_at(text, at, &grammar.syntax);
        if word.is_empty() {
            word.end += usize::from(text.as_bytes().get(at)?.is_ascii_punctuation());
        }
        if word.is_empty() || word.end > statement.extent.end {
            return None;
        }
        let entries = match statement.found.as_ref().and_then(|found| self.part_at(found, word.start, &own.file)) {
            // A closer that is a mere word is declared by the function whose block it ends.
            Some((function, None)) if function.span == Span::default() => {
                vec![self.survey.statement_entry(grammar.function(own.around(statement.parent).next()?.function?))]
            }
            Some((function, None)) => vec![self.survey.statement_entry(function)],
            Some((function, Some(capture))) => {
                let (operand, wanted) = (self.operand(function, capture), Wanted::by(function, capture));
                let declared = self.declared(word.clone(), wanted);
                if declared.is_empty() { operand.into_iter().collect() } else { declared }
            }
            None => {
                let typed = text[statement.extent.start..word.end].rsplit([' ', '\t']).next().unwrap_or("");
                let is_meant = |function: &&Arc<Function>| {
                    let first = function.first_word().filter(|_| !function.is_private);
                    first.is_some_and(|first| grammar.syntax.same_words(first, typed))
                };
                let meant = grammar.statements().map(|id| grammar.function(id)).filter(is_meant);
                let statements = Vec::from_iter(meant.map(|function| self.survey.statement_entry(function)));
                let declared = self.declared(word.clone(), Wanted::Values);
                if declared.is_empty() { statements } else { declared }
            }
        };
        (!entries.is_empty()).then_some((word, entries))
    }

    fn offers(&mut self, at: usize) -> Vec<(usize, Entry)> {
        let start = word_at(&self.survey.own().file.text, at, &self.survey.grammar.syntax).start;
        let Some(typed) = self.typed_before(start) else { return Vec::new() };
        let (mut offers, wanted) = typed.expectations(&self.survey, start);
        offers.extend(self.in_sight(&typed, start, wanted, None).into_iter().map(|entry| (start, entry)));
        offers
    }

    fn outline(&self) -> Vec<Heading> {
        let own = self.survey.own();
        let listed = self.names.iter().filter(|name| name.file.origin == own.file.origin && name.is_listed());
        let heading = |name: &Name| Heading {
            name: name.text.to_string(),
            kind: name.kind,
            detail: quoted(&name.file.text[name.declaration.clone()]),
            named_at: name.at.clone(),
            whole: name.whole.clone(),
            parent: None,
        };
        let mut headings = Vec::from_iter(listed.map(heading));
        let named = rustc_hash::FxHashSet::from_iter(headings.iter().map(|heading| heading.whole.clone()));
        let blocks = own.statements.iter().filter(|each| self.is_listed(each) && !named.contains(&each.whole()));
        headings.extend(blocks.map(|block| Heading {
            name: quoted(&own.file.text[block.extent.clone()]),
            kind: Kind::Block,
            detail: String::new(),
            named_at: block.extent.clone(),
            whole: block.whole(),
            parent: None,
        }));
        headings.sort_by_key(|heading| (heading.whole.start, std::cmp::Reverse(heading.whole.end)));
        let mut open: Vec<usize> = Vec::new();
        for number in 0..headings.len() {
            let whole = headings[number].whole.clone();
            let is_around = |outer: &usize| headings[*outer].whole.end >= whole.end && headings[*outer].whole != whole;
            open.truncate(open.iter().rposition(is_around).map_or(0, |innermost| innermost + 1));
            headings[number].parent = open.last().copied();
            open.push(number);
        }
        headings
    }
}

impl SourceGuide {
    /// Of the blocks that declare no name, an outline has the `define`s, and the outermost ones of a macro language.
    fn is_listed(&self, block: &Statement) -> bool {
        block.end > block.extent.end && block.parent.is_none() && (self.program.is_none() || block.is_define)
    }

    /// The innermost function that took the token at an offset, and its capture unless that is one of its literals.
    fn part_at<'a>(&'a self, mut found: &Match, at: usize, file: &File) -> Option<(&'a Function, Option<&'a Capture>)> {
        let holds = |span| offsets(span, file).contains(&at);
        while holds(found.span) {
            let function = self.survey.grammar.function(found.function);
            // A capture that was left out has the place of all that stands before it.
            let is_given = |capture: &Capture, start| {
                capture.default.is_none() || start > found.span.start || function.first_literal().is_none()
            };
            let mut captures = function.captures().zip(&found.captures);
            let own = captures.find(|(capture, taken)| holds(taken.span) && is_given(capture, taken.span.start));
            match own.map(|(capture, taken)| (capture, taken.items.iter().find(|item| holds(item.span)))) {
                Some((_, Some(item))) => found = item,
                other => return Some((function, other.map(|(capture, _)| capture))),
            }
        }
        None
    }

    /// What the library says of an operand that is no tree.
    fn operand(&self, function: &Function, capture: &Capture) -> Option<Entry> {
        let Takes::Value(kind) = &capture.takes else { return None };
        let about = format!("`{}`: {}", capture.name, capture.facts().unwrap_or_else(|| kind.describe()));
        let place = FileRange::of(kind.span, &self.survey.files).filter(|_| kind.is_narrowed());
        let entry =
            Entry { shape: function.usage(), about: kind.description.clone(), place, ..Entry::plain("", Kind::Choice) };
        (!matches!(kind.base, CaptureBase::Tree(_))).then(|| entry.saying(&about))
    }

    fn typed_before(&self, start: usize) -> Option<Typed> {
        let own = self.survey.own();
        if own.statement_from(start).is_some_and(|last| last.is_define && start > last.extent.end && start <= last.end)
        {
            return None;
        }
        let first = own.statement_at(start).map_or(line_start(&own.file.text, start), |each| each.extent.start);
        Typed::of(&own.file.text[first..start], first, &self.survey.grammar)
    }

    /// What the source declares this word to be.
    fn declared(&mut self, word: Range<usize>, wanted: Wanted) -> Vec<Entry> {
        let file = self.survey.own().file.clone();
        if let Some(own) = self.names.iter().find(|name| name.at == word && name.file.origin == file.origin) {
            return self.entries(vec![own], word.start);
        }
        let Some(typed) = self.typed_before(word.start) else { return Vec::new() };
        self.in_sight(&typed, word.start, wanted, Some(&file.text[word]))
    }

    /// What a name may stand for at an offset: anything, or `only` the name with this text.
    fn in_sight(&mut self, typed: &Typed, at: usize, wanted: Wanted, only: Option<&str>) -> Vec<Entry> {
        let origin = &self.survey.own().file.origin;
        let is_visible =
            |name: &&Name| name.sight.as_ref().is_none_or(|own| name.file.origin == *origin && touches(own, at));
        let visible = Vec::from_iter(self.names.iter().filter(is_visible));
        let (mut names, mut built_in) = (visible.clone(), Vec::new());
        match (&mut self.program, typed.before_dot()) {
            (Some(program), Some(whole)) => {
                let owner = program.struct_behind(whole, &visible);
                names = self.names.iter().filter(|name| name.owner.is_some() && name.owner == owner).collect();
            }
            (Some(_), None) => {
                names.retain(|name| wanted.takes(name.kind));
                built_in = program::built_in(wanted);
            }
            (None, _) => names.retain(|_| wanted != Wanted::Nothing),
        }
        let is_asked = |name: &str| only.is_none_or(|only| name == only);
        // A local hides what is seen everywhere.
        names.sort_by_key(|name| name.sight.is_none());
        let mut seen = rustc_hash::FxHashSet::default();
        names.retain(|name| is_asked(&name.text) && seen.insert(&name.text));
        built_in.retain(|entry| is_asked(&entry.name) && names.iter().all(|name| name.text != entry.name));
        self.entries(names, at).into_iter().chain(built_in).collect()
    }

    fn entries(&self, names: Vec<&Name>, at: usize) -> Vec<Entry> {
        let origin = &self.survey.own().file.origin;
        let is_local =
            |name: &&Name| name.file.origin == *origin && name.sight.as_ref().is_some_and(|own| touches(own, at));
        let locals = Vec::from_iter(self.names.iter().filter(is_local));
        let facts = self.program.as_ref().map(|program| program.facts(&names, &locals)).unwrap_or_default();
        let entry = |(number, name): (usize, &&Name)| {
            name.entry(&self.survey.grammar.syntax).saying(facts.get(number).map_or("", String::as_str))
        };
        names.iter().enumerate().map(entry).collect()
    }
}
