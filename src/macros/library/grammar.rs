//! All of a library's functions, with the table that finds the candidates for a line.

use std::cmp::Reverse;
use std::sync::Arc;

use regex::RegexSet;
use rustc_hash::FxHashMap;
use smol_str::{SmolStr, StrExt};

use super::function::ender_names;
use super::statement::changes_state;
use super::{Block, BlockShape, CaptureBase, CaptureType, Element, Function, Names, Repeat, Takes, Trigger};
use crate::source::{Fault, Outcome, Syntax, limits};

pub type FunctionId = usize;

#[derive(Clone, Debug, Default)]
pub struct Grammar {
    pub shared: Names,
    pub syntax: Arc<Syntax>,
    pub types: FxHashMap<SmolStr, Arc<CaptureType>>,
    /// Whether any capture takes the rest of a physical line, which may leave a bracket open.
    pub has_tail: bool,
    /// The functions that open a block in the middle of a line.
    pub sequence_openers: Vec<FunctionId>,
    /// The functions that something other than their shape makes run.
    pub hooks: Vec<FunctionId>,
    /// The patterns of all that watch, unless they are too large to be searched for at once.
    watched: Option<RegexSet>,
    entries: Vec<FunctionEntry>,
    ids: FxHashMap<SmolStr, FunctionId>,
    /// The candidates by their first token, each list in the order of trying.
    by_first_word: FxHashMap<SmolStr, Vec<FunctionId>>,
    starting_with_capture: Vec<FunctionId>,
    /// Functions whose place in the table may be out of date.
    unsettled: Vec<FunctionId>,
}

#[derive(Clone, Debug)]
struct FunctionEntry {
    function: Arc<Function>,
    leading_tokens: usize,
    ends_a_block: bool,
    is_captured: bool,
    /// The first word of the list that holds it, or "" if it starts with a capture.
    listed_under: Option<SmolStr>,
}

impl Grammar {
    #[inline]
    pub fn function(&self, id: FunctionId) -> &Arc<Function> {
        &self.entries[id].function
    }

    pub fn id_of(&self, name: &str) -> Option<FunctionId> {
        self.ids.get(name).copied()
    }

    pub fn names(&self) -> impl Iterator<Item = &SmolStr> {
        self.ids.keys()
    }

    pub fn ids(&self) -> impl Iterator<Item = FunctionId> {
        self.ids.values().copied()
    }

    pub fn ends_a_block(&self, id: FunctionId) -> bool {
        self.entries[id].ends_a_block
    }

    /// The functions that a line can match by itself, in the order in which they were declared.
    pub fn statements(&self) -> impl Iterator<Item = FunctionId> {
        (0..self.entries.len()).filter(|id| self.entries[*id].listed_under.is_some())
    }

    /// The functions whose shape starts with this token.
    #[inline]
    pub fn starting_with(&self, token: &str) -> &[FunctionId] {
        let found = match self.syntax.ignores_case && token.bytes().any(|byte| byte.is_ascii_uppercase()) {
            true => self.by_first_word.get(&token.to_ascii_lowercase_smolstr()),
            false => self.by_first_word.get(token),
        };
        found.map_or(&[], Vec::as_slice)
    }

    /// False of most lines that no function watches for.
    pub fn is_watched(&self, line: &str) -> bool {
        self.watched.as_ref().is_none_or(|patterns| patterns.is_match(line))
    }

    pub fn starting_with_capture(&self) -> &[FunctionId] {
        &self.starting_with_capture
    }

    /// The functions that may match a line with this first token, in the order of trying.
    #[inline]
    pub fn candidates(&self, first_word: &str) -> impl Iterator<Item = FunctionId> + Clone {
        let mut keyed = self.starting_with(first_word);
        let mut open = &self.starting_with_capture[..];
        std::iter::from_fn(move || {
            let is_keyed =
                open.first().is_none_or(|open| keyed.first().is_some_and(|keyed| self.rank(*keyed) < self.rank(*open)));
            if is_keyed { keyed.split_off_first() } else { open.split_off_first() }.copied()
        })
    }

    /// A closer comes first, so that a stray one is an error and not some other statement; unless it asks to come late.
    fn rank(&self, id: FunctionId) -> impl Ord {
        let entry = &self.entries[id];
        let is_closing_word = entry.ends_a_block && entry.leading_tokens > 0 && entry.function.priority >= 0;
        (Reverse((is_closing_word, entry.function.priority, entry.leading_tokens)), &entry.function.name)
    }

    /// Makes a function's name known, with the closers and the `context` fields that it brings.
    pub fn announce(&mut self, name: &str, block: &Block) {
        self.reserve(name);
        for ender in ender_names(block) {
            self.reserve(ender);
        }
        self.announce_fields(block);
    }

    /// A field exists if any statement changes it.
    pub fn announce_fields(&mut self, block: &Block) {
        let line = block.line();
        if let Some(field) = line.name(3).filter(|_| changes_state(line.word(0)) && line.word(1) == "context") {
            self.shared.add_field(field);
        }
        block.body.iter().for_each(|line| self.announce_fields(line));
    }

    fn reserve(&mut self, name: &str) {
        if !self.ids.contains_key(name) {
            self.ids.insert(name.into(), self.entries.len());
            self.unsettled.push(self.entries.len());
            let function = Arc::new(Function::lone_word(name, &self.syntax));
            self.entries.push(FunctionEntry {
                function,
                leading_tokens: 1,
                ends_a_block: false,
                is_captured: false,
                listed_under: None,
            });
        }
    }

    /// Compiles an announced function, replacing any of the same name. It matches once [`Grammar::settle`] has run.
    pub fn define(&mut self, name: &str, block: &Block) -> Outcome<FunctionId> {
        let (function, id) = (Function::compile(name, block, self)?, self.ids[name]);
        for ender in function.block.iter().flat_map(BlockShape::enders) {
            if !std::mem::replace(&mut self.entries[ender].ends_a_block, true) {
                self.unsettled.push(ender);
            }
        }
        if let Some(BlockShape::Closed { sections, .. }) = &function.block {
            // Like a repeated capture, a repeated section that is `bare` is no statement by itself.
            for section in sections.iter().filter(|section| section.repeats) {
                self.entries[section.function].is_captured = true;
                self.unsettled.push(section.function);
            }
        }
        for capture in function.captures() {
            match &capture.takes {
                Takes::Value(kind) => self.has_tail |= kind.base == CaptureBase::Tail,
                Takes::Functions { choices, .. } => {
                    choices.iter().for_each(|choice| self.entries[*choice].is_captured = true);
                    self.unsettled.extend(choices);
                }
            }
        }
        let is_hook = !matches!(function.trigger, Trigger::Shape);
        let opens_sequence = matches!(function.block, Some(BlockShape::Sequence(_)));
        for (list, belongs) in [(&mut self.hooks, is_hook), (&mut self.sequence_openers, opens_sequence)] {
            list.retain(|other| *other != id);
            list.extend(belongs.then_some(id));
        }
        self.entries[id].leading_tokens = function.leading_literal_tokens();
        self.entries[id].function = Arc::new(function);
        self.unsettled.push(id);
        Ok(id)
    }

    /// Brings the table of candidates up to date.
    pub fn settle(&mut self) {
        if self.unsettled.iter().any(|id| self.hooks.contains(id)) {
            let triggers = self.hooks.iter().map(|id| &self.function(*id).trigger);
            let patterns = triggers
                .filter_map(|trigger| if let Trigger::Watch(own) = trigger { Some(own.as_str()) } else { None });
            self.watched = RegexSet::new(patterns).ok();
        }
        let mut unsettled = std::mem::take(&mut self.unsettled);
        unsettled.sort_by(|a, b| self.rank(*a).cmp(&self.rank(*b)));
        unsettled.dedup();
        for &id in &unsettled {
            if let Some(word) = self.entries[id].listed_under.take() {
                self.list_for(&word).retain(|other| *other != id);
            }
        }
        for id in unsettled {
            let entry = &mut self.entries[id];
            if !(entry.function.is_bare && entry.is_captured) && matches!(entry.function.trigger, Trigger::Shape) {
                let word = entry.function.first_literal().map_or("", |literal| literal.line().word(0));
                let word = if self.syntax.ignores_case { word.to_ascii_lowercase_smolstr() } else { word.into() };
                entry.listed_under = Some(word.clone());
                let mut list = std::mem::take(self.list_for(&word));
                list.insert(list.partition_point(|other| self.rank(*other) < self.rank(id)), id);
                *self.list_for(&word) = list;
            }
        }
    }

    fn list_for(&mut self, word: &SmolStr) -> &mut Vec<FunctionId> {
        if word.is_empty() {
            &mut self.starting_with_capture
        } else {
            self.by_first_word.entry(word.clone()).or_default()
        }
    }

    /// Refuses a function that can reach itself before it has taken a token.
    pub fn refuse_left_recursion(&self, functions: impl IntoIterator<Item = FunctionId>) -> Outcome<()> {
        let mut known = FxHashMap::default();
        functions.into_iter().try_for_each(|id| self.can_be_empty(id, &mut known).map(drop))
    }

    /// `known` holds `None` for the functions being examined.
    fn can_be_empty(&self, id: FunctionId, known: &mut FxHashMap<FunctionId, Option<bool>>) -> Outcome<bool> {
        let function = self.function(id);
        if let Some(answer) = known.get(&id) {
            return answer.ok_or_else(|| {
                let fault = Fault::new(
                    function.span,
                    format!("`{}` is left-recursive: it can start with itself", function.name),
                );
                fault.hint("take a token first, or use a repeated capture with `sep`")
            });
        }
        known.insert(id, None);
        let mut is_empty = true;
        for element in &function.shape {
            let Element::Capture(capture) = element else {
                is_empty = false;
                break;
            };
            is_empty = capture.default.is_some();
            if let Takes::Functions { choices, repeat, .. } = &capture.takes {
                is_empty |= *repeat == Repeat::AnyNumber;
                for choice in choices {
                    is_empty |= limits::with_stack(|| self.can_be_empty(*choice, known))?;
                }
            }
            if !is_empty {
                break;
            }
        }
        known.insert(id, Some(is_empty));
        Ok(is_empty)
    }
}
