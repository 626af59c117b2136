//! Statements and the blocks that they open. Open blocks are a list, not a recursion, so they may nest deeply.

use std::ops::Range;
use std::sync::Arc;

use smol_str::SmolStr;

use super::choices::{Choice, Rewind};
use super::lines::start_of;
use super::matcher::{Match, Matcher};
use super::mismatch::explain;
use super::runner::Runner;
use crate::macros::library::{BlockShape, ClosingPart, Function, FunctionId, Grammar, Literal, Section, Special};
use crate::macros::script::{Activation, Slot, Text, TextPlace, Value, check_output_size};
use crate::source::{Fault, Indentation, Outcome, Scanner, limits};

/// The bytes that a body starts with room for, so that it seldom grows; but not where blocks nest very deeply.
const BODY_ROOM: usize = 512;
const ROOMY_DEPTH: usize = 64;

/// The open blocks of a source, or of one text from `expand`.
#[derive(Default)]
pub struct Blocks {
    /// Where statements write now: the innermost block's current part, or else the output.
    pub out: Text,
    pub open: Vec<OpenBlock>,
    /// The same blocks, as the source lays them out.
    pub indentation: Indentation<Closer>,
    /// The size of the texts that wait in `open`.
    waiting_bytes: usize,
    /// Blocks up to this depth hold a statement that failed, so what their functions would report is no news.
    pub spoiled: usize,
    /// If the innermost block's current part is being skipped: the blocks that are open within it.
    pub skipped: Option<Vec<FunctionId>>,
    /// That of a verbatim block which has just opened.
    pub verbatim_closer: Option<FunctionId>,
    /// Each with the closer that it would have had, its indent, and why it did not fit.
    pub lookalikes: Vec<(FunctionId, usize, Fault)>,
}

/// What ends a block.
#[derive(PartialEq)]
pub enum Closer {
    Function(FunctionId),
    Delimiter(SmolStr),
    Dedent,
}

pub struct OpenBlock {
    pub function: Arc<Function>,
    /// What closes it, if it is a sequence block.
    pub closing_sequence: Vec<Literal>,
    pub frame: Activation,
    /// The position of the innermost block that is not transparent, from this one outwards.
    host: Option<usize>,
    /// What was being written when the block opened.
    outer: Text,
    indent: usize,
    /// The variable that the current part's text goes to.
    part: Option<Slot>,
    sections_seen: Vec<FunctionId>,
    /// Its opener was faulty, so the `before` that its sections and its end rely on has not run.
    pub is_unprepared: bool,
    /// If its opener has chosen with `run_if`: whether a later part may still run.
    is_undecided: Option<bool>,
    repeat: Option<Rewind>,
}

impl Blocks {
    pub fn new(out: Text) -> Blocks {
        Blocks { out, ..Blocks::default() }
    }

    pub fn spoil(&mut self) {
        self.spoiled = self.open.len();
    }

    #[inline]
    pub fn innermost(&self) -> Option<&BlockShape> {
        self.open.last()?.function.block.as_ref()
    }

    /// The position of the block that statements belong to.
    #[inline]
    pub fn host(&self) -> Option<usize> {
        self.open.last()?.host
    }

    #[inline]
    pub fn is_skipping(&self) -> bool {
        self.skipped.is_some()
    }

    /// If a verbatim block has just opened, takes its lines from the scanner.
    #[inline]
    pub fn read_verbatim(&mut self, scanner: &mut Scanner, grammar: &Grammar) {
        if let Some(closer) = self.verbatim_closer.take().map(|closer| grammar.function(closer)) {
            let word = closer.first_literal().map_or(closer.name.as_str(), |first| &first.text);
            if let Some((text, places)) = scanner.verbatim(word).filter(|_| !self.is_skipping()) {
                self.out = Text::from(text).placed(TextPlace::Verbatim(places));
            }
        }
    }
}

impl Runner<'_> {
    /// Runs the statement made of these tokens of the scanner's line.
    #[inline]
    pub(super) fn statement(
        &mut self,
        scanner: &Scanner,
        tokens: Range<usize>,
        indent: usize,
        found: &mut Match,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        let line = scanner.line().part(tokens.clone());
        if blocks.is_skipping() && self.skips(scanner, line, blocks) {
            self.note_unmatched(scanner, "skipped");
            return self.evaluator.state.spend(8 * line.len()).map_err(|fault| fault.or_at(line.whole_span()));
        }
        if matches!(blocks.innermost(), Some(BlockShape::Delimited { close, sections, .. })
            if close.stands_at(&line, 0) && (line.len() == close.len() || !sections.is_empty()))
        {
            return self.delimiter(scanner, tokens, indent, found, blocks);
        }
        let mut matcher = Matcher::new(&self.grammar, line, Some(scanner), &mut self.recording.forest);
        let shape_at = |position: usize| blocks.open[position].function.block.as_ref();
        let (innermost, host) = (blocks.open.len().checked_sub(1), blocks.host());
        // The block whose part the line ends. Inside a transparent one, the sections of its host count too.
        let may_fit = |id| self.grammar.function(id).first_literal().is_none_or(|first| first.stands_at(&line, 0));
        let may_end = |shape: &&BlockShape| shape.closer().is_some() && shape.enders().any(may_fit);
        let ended = innermost
            .filter(|at| shape_at(*at).filter(may_end).is_some_and(|shape| matcher.first_of(shape.enders(), found)))
            .or_else(|| {
                let sections = shape_at(host.filter(|_| host != innermost)?)?.sections();
                host.filter(|_| matcher.first_of(sections.iter().map(|section| section.function), found))
            });
        if ended.is_none() || ended != innermost {
            blocks.indentation.line(indent, || line.whole_span());
        }
        let fits = ended.is_some()
            || self.ahead.as_mut().is_some_and(|ahead| ahead.take(scanner, &mut matcher, found))
            || matcher.first_of(self.grammar.candidates(line.word(0)), found);
        if !fits || matcher.has_passed_limit() {
            let (fault, meant) = explain(matcher, host.and_then(shape_at));
            self.note_unmatched(scanner, "taken by no function");
            return self.stand_in(meant, &line, indent, blocks).and(Err(fault));
        }
        let steps = matcher.steps;
        self.evaluator.state.spend(steps).map_err(|fault| fault.or_at(found.span))?;
        if self.journal.is_some() {
            self.note_match(found, line.typed(0..line.len()));
            self.note_rivals(scanner, line, Some(found.function));
        }
        if let Some(position) = ended {
            return self.end_part(position, found, indent, blocks);
        }
        if self.grammar.ends_a_block(found.function) {
            return self.stray_ender(found, indent, blocks);
        }
        let function = self.function(found.function);
        if function.block.is_none() {
            if function.first_literal().is_none() {
                self.note_lookalike(scanner, line, indent, blocks);
            }
            return self.run_whole(&function, found, &mut blocks.out);
        }
        self.open_block(function.into_owned(), (scanner, start_of(scanner, &tokens)), indent, found, blocks)?;
        self.inline_body(scanner, tokens.start + found.end..tokens.end, indent, found, blocks)
    }

    /// Runs an opener, which stands at this position in the scanner's file.
    fn open_block(
        &mut self,
        function: Arc<Function>,
        (scanner, position): (&Scanner, usize),
        indent: usize,
        found: &mut Match,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        let frame = Activation { base: self.evaluator.stack.len(), here: found.span };
        let can_choose = !matches!(function.block, Some(BlockShape::Verbatim { .. } | BlockShape::Sequence(_)));
        self.choice = if can_choose { Choice::Open } else { Choice::NotOffered };
        let started = self.start(&function, found, 0);
        let (choice, turn) = (std::mem::take(&mut self.choice), std::mem::take(&mut self.turns.turn));
        self.note_effects(&function, frame.here, &Text::default());
        if choice == Choice::Repeat && matches!(function.block, Some(BlockShape::Dedent)) {
            self.evaluator.stack.truncate(frame.base);
            return Err(Fault::new(found.span, "`run_while` needs a block that has a closer")
                .note(function.span, "it is in this function"));
        }
        self.open(function, frame, indent, blocks)?;
        if let Some(block) = blocks.open.last_mut().filter(|_| !matches!(choice, Choice::Open | Choice::NotOffered)) {
            block.is_undecided = Some(choice == Choice::Skip);
            block.repeat = (choice == Choice::Repeat).then(|| Rewind {
                file: scanner.file.clone(),
                position,
                opener: found.span,
                turn,
            });
            self.turns.under_way += usize::from(choice == Choice::Repeat && turn > 0);
            blocks.skipped = matches!(choice, Choice::Skip | Choice::Closed).then(Vec::new);
        }
        started.or_else(|fault| self.recover(fault, blocks))
    }

    pub(super) fn open(
        &mut self,
        function: Arc<Function>,
        frame: Activation,
        indent: usize,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        if self.depth.max(blocks.open.len()) == limits::BLOCK_DEPTH {
            return Err(Fault::limit(frame.here, "block depth", limits::BLOCK_DEPTH, "levels"));
        }
        self.evaluator.stack.resize(frame.base + function.slots, Value::Null);
        for section in function.block.iter().flat_map(BlockShape::sections) {
            self.evaluator.stack[frame.base + section.slot] = Value::string("");
        }
        let (mut outer, mut host, mut part) = (Text::default(), blocks.host(), None);
        if !function.is_transparent {
            self.depth += 1;
            let body = Text::from(String::with_capacity(if blocks.open.len() < ROOMY_DEPTH { BODY_ROOM } else { 0 }));
            (outer, host) = (std::mem::replace(&mut blocks.out, body), Some(blocks.open.len()));
            part = function.specials.iter().find(|special| special.0 == Special::Body).map(|special| special.1);
        }
        blocks.waiting_bytes += outer.size();
        let mut closing_sequence = Vec::new();
        let closer = match &function.block {
            Some(BlockShape::Closed { closer, .. }) => Closer::Function(*closer),
            Some(BlockShape::Verbatim { closer }) => Closer::Function(*blocks.verbatim_closer.insert(*closer)),
            Some(BlockShape::Delimited { close, .. }) => Closer::Delimiter(close.text.as_str().into()),
            Some(BlockShape::Sequence(parts)) => {
                closing_sequence.extend(parts.iter().map(|part| match part {
                    ClosingPart::Literal(literal) => literal.clone(),
                    ClosingPart::Capture(slot) => {
                        Literal::new(&self.evaluator.stack[frame.base + slot].typed(), &self.grammar.syntax)
                    }
                }));
                closing_sequence.retain(|literal| literal.len() > 0);
                Closer::Delimiter(spelled(&closing_sequence).into())
            }
            Some(BlockShape::Dedent) | None => Closer::Dedent,
        };
        blocks.indentation.open(closer, indent, frame.here);
        let (sections_seen, is_unprepared, is_undecided, repeat) = Default::default();
        blocks.open.push(OpenBlock {
            function,
            closing_sequence,
            frame,
            host,
            outer,
            indent,
            part,
            sections_seen,
            is_unprepared,
            is_undecided,
            repeat,
        });
        check_output_size(blocks.waiting_bytes).map_err(|fault| fault.or_at(frame.here))
    }

    /// A line that starts with the innermost block's closing delimiter: `}`, or `} else {`.
    fn delimiter(
        &mut self,
        scanner: &Scanner,
        tokens: Range<usize>,
        indent: usize,
        found: &mut Match,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        let (line, position) = (scanner.line().part(tokens.clone()), blocks.open.len() - 1);
        let function = blocks.open[position].function.clone();
        let Some(BlockShape::Delimited { open, close, sections }) = &function.block else { return Ok(()) };
        if line.len() == close.len() {
            blocks.indentation.close(indent, line.whole_span());
            return self.close(None, blocks);
        }
        let words = || sections.iter().map(|section| section.function);
        let head = |end| line.part(close.len()..end);
        let mut opens = (close.len() + 1..line.len()).filter(|at| open.stands_at(&line, *at)).take(limits::NESTING);
        let fits = |at: &usize| {
            Matcher::new(&self.grammar, head(*at), Some(scanner), &mut self.recording.forest).first_of(words(), found)
        };
        let Some(at) = opens.find(fits) else {
            let usage = |id| format!("`{} {} {}`", close.text, self.grammar.function(id).usage(), open.text);
            let expected =
                crate::source::one_of([format!("`{}` alone", close.text)].into_iter().chain(words().map(usage)));
            return Err(Fault::new(line.span(close.len()..line.len()), format!("expected {expected}")));
        };
        self.note_match(found, line.typed(0..at + open.len()));
        self.end_part(position, found, indent, blocks).or_else(|fault| self.recover(fault, blocks))?;
        self.inline_body(scanner, tokens.start + at + open.len()..tokens.end, indent, found, blocks)
    }

    fn store_part(&mut self, block: &OpenBlock, out: &mut Text) {
        let text = std::mem::take(out);
        if let Some(slot) = block.part {
            self.evaluator.stack[block.frame.base + slot] = Value::Output(text.share());
        }
    }

    /// Runs a line that is the closer of the block at this position, or one of its section words.
    fn end_part(&mut self, position: usize, found: &mut Match, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        let (is_innermost, block) = (position + 1 == blocks.open.len(), &mut blocks.open[position]);
        let mut sections = block.function.block.iter().flat_map(BlockShape::sections);
        let Some(&Section { slot, repeats, .. }) = sections.find(|section| section.function == found.function) else {
            blocks.indentation.close(indent, found.span);
            return self.close(Some(found), blocks);
        };
        if is_innermost {
            blocks.indentation.section(indent, found.span);
        }
        let function = self.grammar.function(found.function).clone();
        if !block.sections_seen.contains(&found.function) {
            block.sections_seen.push(found.function);
        } else if !repeats {
            let message = format!("this `{}` has had its `{}` already", block.function.title(), function.title());
            return Err(Fault::new(found.span, message));
        }
        if block.is_unprepared {
            return Ok(());
        }
        let own_depth = usize::from(!block.function.is_transparent);
        if block.part != Some(slot) && !block.function.is_transparent {
            self.store_part(block, &mut blocks.out);
            block.part = Some(slot);
            if let Value::Output(earlier) = &self.evaluator.stack[block.frame.base + slot] {
                blocks.out.append(earlier);
            }
        }
        self.choice = match block.is_undecided {
            _ if !is_innermost => Choice::NotOffered,
            Some(false) => Choice::Closed,
            _ => Choice::Open,
        };
        self.depth -= own_depth;
        let outcome = self.run_whole(&function, found, &mut blocks.out);
        self.depth += own_depth;
        match std::mem::take(&mut self.choice) {
            Choice::NotOffered => {}
            Choice::Open if block.is_undecided.is_none() => {}
            choice => {
                block.is_undecided = Some(choice == Choice::Skip);
                blocks.skipped = matches!(choice, Choice::Skip | Choice::Closed).then(Vec::new);
            }
        }
        outcome
    }

    pub(super) fn close(&mut self, closer: Option<&mut Match>, blocks: &mut Blocks) -> Outcome<()> {
        let is_spoiled = blocks.spoiled == blocks.open.len();
        let Some(mut block) = blocks.open.pop() else { return Ok(()) };
        if !block.function.is_transparent {
            self.store_part(&block, &mut blocks.out);
            blocks.out = std::mem::take(&mut block.outer);
            blocks.waiting_bytes -= blocks.out.size();
            self.depth -= 1;
        }
        (blocks.spoiled, blocks.skipped) = (blocks.spoiled.min(blocks.open.len()), None);
        if block.is_unprepared {
            self.evaluator.stack.truncate(block.frame.base);
            return Ok(());
        }
        let misnamed = closer.as_ref().and_then(|closer| self.misnamed(&block, closer));
        // A spoiled block still changes state, which the statements after it rely on.
        let finished =
            self.finish(&block.function, block.frame, closer.as_ref().map(|closer| closer.span), &mut blocks.out);
        let closed =
            closer.map_or(Ok(()), |closer| self.run_whole(&self.function(closer.function), closer, &mut blocks.out));
        let outcome = finished.and(closed);
        self.turns.under_way -= usize::from(block.repeat.as_ref().is_some_and(|repeat| repeat.turn > 0));
        // Another turn would only report the same faults.
        self.turns.due = block.repeat.filter(|_| !is_spoiled && outcome.is_ok());
        misnamed.map_or(Ok(()), Err)?;
        outcome.or_else(|fault| if is_spoiled && !fault.is_limit { Ok(()) } else { Err(fault) })
    }

    #[inline]
    pub(super) fn close_dedented(&mut self, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        while matches!(blocks.innermost(), Some(BlockShape::Dedent))
            && blocks.open.last().is_some_and(|block| indent <= block.indent)
        {
            blocks.indentation.leave();
            self.close(None, blocks).or_else(|fault| self.recover(fault, blocks))?;
        }
        Ok(())
    }
}

pub(super) fn spelled(sequence: &[Literal]) -> String {
    sequence.iter().map(|literal| literal.text.as_str()).collect()
}
