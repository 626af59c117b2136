//! Statements and the blocks that they open. Open blocks are a list, not a recursion, so they may nest deeply.

use std::ops::Range;
use std::sync::Arc;

use smol_str::SmolStr;

use super::matcher::{Match, Matcher};
use super::mismatch::explain;
use super::runner::Runner;
use crate::macros::library::{BlockShape, Function, FunctionId, Grammar, Special};
use crate::macros::script::{Activation, Slot, Text, Value, check_output_size};
use crate::source::{Fault, Indentation, Line, Outcome, Scanner, limits};

/// The open blocks of a source, or of one text from `expand`.
pub struct Blocks {
    /// Where statements write now: the innermost block's current part, or else the output.
    pub out: Text,
    open: Vec<OpenBlock>,
    /// The same blocks, as the source lays them out.
    pub indentation: Indentation<Closer>,
    /// The size of the texts that wait in `open`.
    waiting_bytes: usize,
    /// Blocks up to this depth hold a statement that failed, so what their functions would report is no news.
    pub spoiled: usize,
    wants_verbatim: bool,
}

/// What ends a block.
#[derive(PartialEq)]
pub enum Closer {
    Function(FunctionId),
    Delimiter(SmolStr),
    Dedent,
}

struct OpenBlock {
    function: Arc<Function>,
    frame: Activation,
    /// What was being written when the block opened.
    outer: Text,
    indent: usize,
    /// The variable that the current part's text goes to.
    part: Option<Slot>,
    sections_seen: Vec<FunctionId>,
    /// Its opener was faulty, so the `before` that its sections and its end rely on has not run.
    is_unprepared: bool,
}

impl Blocks {
    pub fn new(out: Text) -> Blocks {
        Blocks {
            out,
            open: Vec::new(),
            indentation: Indentation::default(),
            waiting_bytes: 0,
            spoiled: 0,
            wants_verbatim: false,
        }
    }

    pub fn spoil(&mut self) {
        self.spoiled = self.open.len();
    }

    fn innermost(&self) -> Option<&BlockShape> {
        self.open.last()?.function.block.as_ref()
    }

    /// If a verbatim block has just opened, takes its lines from the scanner.
    #[inline]
    pub fn read_verbatim(&mut self, scanner: &mut Scanner, grammar: &Grammar) {
        if std::mem::take(&mut self.wants_verbatim)
            && let Some(BlockShape::Verbatim { closer }) = self.innermost()
        {
            let closer = grammar.function(*closer);
            let word = closer
                .shape
                .first()
                .and_then(|first| first.as_literal())
                .map_or(closer.name.as_str(), |first| &first.text);
            self.out.tail = scanner.verbatim(word).unwrap_or_default();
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
        let next_is_deeper = || scanner.next_is_deeper();
        let mut matcher = Matcher::new(&self.grammar, line, &next_is_deeper, &mut self.recording.forest);
        let ends_part = match blocks.innermost() {
            Some(BlockShape::Closed { closer, sections }) => {
                matcher.first_of(sections.iter().map(|section| section.function).chain([*closer]), found)
            }
            Some(BlockShape::Verbatim { closer }) => matcher.first_of([*closer].into_iter(), found),
            Some(BlockShape::Delimited { close, .. }) if line.len() == close.len() && close.stands_at(&line, 0) => {
                blocks.indentation.close(indent, line.whole_span());
                return self.close(None, blocks);
            }
            _ => false,
        };
        if !ends_part {
            blocks.indentation.line(indent, || line.whole_span());
        }
        if !ends_part && !matcher.first_of(self.grammar.candidates(line.word(0)), found)
            || matcher.fault.as_ref().is_some_and(|fault| fault.is_limit)
        {
            let (fault, meant) = explain(matcher, blocks.innermost());
            return self.stand_in(meant, &line, indent, blocks).and(Err(fault));
        }
        let steps = matcher.steps;
        self.evaluator.state.spend(steps).map_err(|fault| fault.or_at(found.span))?;
        if ends_part {
            return self.end_part(found, indent, blocks);
        }
        if self.grammar.ends_a_block(found.function) {
            return self.stray_ender(found, indent, blocks);
        }
        let function = self.grammar.function(found.function).clone();
        let Some(shape) = &function.block else { return self.run_whole(&function, found, 0, &mut blocks.out) };
        let frame = Activation { base: self.evaluator.stack.len(), here: found.span };
        let started = self.start(&function, found, 0);
        self.open(function.clone(), frame, indent, blocks)?;
        started.or_else(|fault| self.recover(fault, blocks))?;
        if let BlockShape::Delimited { close, .. } = shape
            && found.end < line.len()
        {
            let inside = tokens.start + found.end..tokens.end - close.len();
            if !inside.is_empty() {
                let outcome = limits::with_stack(|| self.statement(scanner, inside, indent, found, blocks));
                outcome.or_else(|fault| self.recover(fault, blocks))?;
            }
            return self.statement(scanner, tokens.end - close.len()..tokens.end, indent, found, blocks);
        }
        Ok(())
    }

    fn open(&mut self, function: Arc<Function>, frame: Activation, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        if self.depth == limits::BLOCK_DEPTH {
            return Err(Fault::limit(frame.here, "block depth", limits::BLOCK_DEPTH, "levels"));
        }
        self.depth += 1;
        self.evaluator.stack.resize(frame.base + function.slots, Value::Null);
        if let Some(BlockShape::Closed { sections, .. }) = &function.block {
            sections.iter().for_each(|section| self.evaluator.stack[frame.base + section.slot] = Value::string(""));
        }
        let outer = std::mem::take(&mut blocks.out);
        blocks.waiting_bytes += outer.size();
        blocks.wants_verbatim = matches!(function.block, Some(BlockShape::Verbatim { .. }));
        let part = function.specials.iter().find(|special| special.0 == Special::Body).map(|special| special.1);
        let closer = match &function.block {
            Some(BlockShape::Closed { closer, .. } | BlockShape::Verbatim { closer }) => Closer::Function(*closer),
            Some(BlockShape::Delimited { close, .. }) => Closer::Delimiter(close.text.as_str().into()),
            Some(BlockShape::Dedent) | None => Closer::Dedent,
        };
        blocks.indentation.open(closer, indent, frame.here);
        blocks.open.push(OpenBlock {
            function,
            frame,
            outer,
            indent,
            part,
            sections_seen: Vec::new(),
            is_unprepared: false,
        });
        check_output_size(blocks.waiting_bytes).map_err(|fault| fault.or_at(frame.here))
    }

    /// Opens or closes a block for a faulty line that was meant to, so that the lines after it are not blamed too.
    fn stand_in(&mut self, meant: Option<FunctionId>, line: &Line, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        let Some(meant) = meant else { return Ok(()) };
        let function = self.grammar.function(meant).clone();
        if function.block.is_some() {
            let frame = Activation { base: self.evaluator.stack.len(), here: line.whole_span() };
            self.open(function, frame, indent, blocks)?;
            blocks
                .open
                .last_mut()
                .into_iter()
                .for_each(|block| block.is_unprepared = !block.function.before.is_empty());
            return Ok(());
        }
        if matches!(blocks.innermost(), Some(BlockShape::Closed { closer, .. }) if *closer == meant) {
            blocks.spoil();
            blocks.indentation.close(indent, line.whole_span());
            return self.close(None, blocks);
        }
        Ok(())
    }

    fn store_part(&mut self, block: &OpenBlock, out: &mut Text) {
        let text = std::mem::take(out);
        if let Some(slot) = block.part {
            self.evaluator.stack[block.frame.base + slot] = Value::Output(text.share());
        }
    }

    /// Runs a line that is the innermost block's closer or one of its section words.
    fn end_part(&mut self, found: &mut Match, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        let section = match blocks.innermost() {
            Some(BlockShape::Closed { sections, .. }) => {
                sections.iter().find(|section| section.function == found.function)
            }
            _ => None,
        };
        let (Some((slot, repeats)), Some(block)) =
            (section.map(|section| (section.slot, section.repeats)), blocks.open.last_mut())
        else {
            blocks.indentation.close(indent, found.span);
            return self.close(Some(found), blocks);
        };
        blocks.indentation.section(indent, found.span);
        let function = self.grammar.function(found.function).clone();
        if !block.sections_seen.contains(&found.function) {
            block.sections_seen.push(found.function);
        } else if !repeats {
            return Err(Fault::new(
                found.span,
                format!("this `{}` has had its `{}` already", block.function.name, function.name),
            ));
        }
        if block.is_unprepared {
            return Ok(());
        }
        if block.part != Some(slot) {
            self.store_part(block, &mut blocks.out);
            block.part = Some(slot);
            if let Value::Output(earlier) = &self.evaluator.stack[block.frame.base + slot] {
                blocks.out.append(earlier);
            }
        }
        self.depth -= 1;
        let outcome = self.run_whole(&function, found, 0, &mut blocks.out);
        self.depth += 1;
        outcome
    }

    fn close(&mut self, closer: Option<&mut Match>, blocks: &mut Blocks) -> Outcome<()> {
        let is_spoiled = blocks.spoiled == blocks.open.len();
        let Some(mut block) = blocks.open.pop() else { return Ok(()) };
        self.store_part(&block, &mut blocks.out);
        blocks.out = std::mem::take(&mut block.outer);
        blocks.waiting_bytes -= blocks.out.size();
        blocks.spoiled = blocks.spoiled.min(blocks.open.len());
        self.depth -= 1;
        if block.is_unprepared {
            self.evaluator.stack.truncate(block.frame.base);
            return Ok(());
        }
        // A spoiled block still changes state, which the statements after it rely on.
        let finished = self.finish(&block.function, block.frame, &mut blocks.out);
        let closed = closer.map_or(Ok(()), |closer| {
            let function = self.grammar.function(closer.function).clone();
            self.run_whole(&function, closer, 0, &mut blocks.out)
        });
        finished.and(closed).or_else(|fault| if is_spoiled && !fault.is_limit { Ok(()) } else { Err(fault) })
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

    /// At the end of the input only blocks that end by indentation may still be open.
    pub(super) fn close_all(&mut self, blocks: &mut Blocks) -> Outcome<()> {
        while !blocks.open.is_empty() {
            self.close_unfinished(None, blocks)?;
        }
        Ok(())
    }

    fn close_unfinished(&mut self, ended_by: Option<&Match>, blocks: &mut Blocks) -> Outcome<()> {
        let wanted = match blocks.innermost() {
            Some(BlockShape::Closed { closer, .. } | BlockShape::Verbatim { closer }) => {
                Some(self.grammar.function(*closer).usage())
            }
            Some(BlockShape::Delimited { close, .. }) => Some(close.text.clone()),
            Some(BlockShape::Dedent) | None => None,
        };
        if let Some((wanted, block)) = wanted.zip(blocks.indentation.culprit()) {
            let ender = ended_by.map(|ender| ender.span);
            let mut fault = block.fault("this block is never closed").hint(format!("end it with `{wanted}`"));
            fault.notes.retain(|note| Some(note.0) != ender);
            fault.notes.extend(ender.map(|ender| (ender, "this belongs to a block around it".into())));
            self.recover_unclosed(block, fault, blocks)?;
        }
        blocks.indentation.leave();
        self.close(None, blocks).or_else(|fault| self.recover(fault, blocks))
    }

    /// A closer or a section word that is not the innermost block's.
    fn stray_ender(&mut self, found: &mut Match, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        let is_closed_by = |block: &OpenBlock| match &block.function.block {
            Some(BlockShape::Closed { closer, .. }) => *closer == found.function,
            _ => false,
        };
        let Some(position) = blocks.open.iter().rposition(is_closed_by) else {
            let ends = |id: &FunctionId| {
                self.grammar.function(*id).block.as_ref().is_some_and(|shape| shape.enders().contains(&found.function))
            };
            let owners = self.grammar.statements().filter(ends).map(|id| self.grammar.function(id));
            let mut owners: Vec<_> =
                owners.map(|owner| format!("`{}`", owner.first_word().unwrap_or(&owner.name))).collect();
            owners.dedup();
            let fault = Fault::new(
                found.span,
                format!("this `{}` has no block to end", self.grammar.function(found.function).name),
            );
            return Err(fault.hint(format!("it belongs directly inside {}", crate::source::one_of(owners))));
        };
        while blocks.open.len() > position + 1 {
            self.close_unfinished(Some(found), blocks)?;
        }
        blocks.indentation.close(indent, found.span);
        self.close(Some(found), blocks)
    }
}
