//! Finds the line to blame where openers and closers do not pair up, and goes on from there.

use super::blocks::{Blocks, OpenBlock, spelled};
use super::matcher::{Match, Matcher};
use super::mismatch::why_not;
use super::runner::Runner;
use crate::macros::library::{BlockShape, FunctionId};
use crate::macros::script::Activation;
use crate::source::{Fault, Line, Outcome, Scanner};

/// How many lines are remembered that started as an opener does, but were taken by another function.
const MOST_LOOKALIKES: usize = 32;

impl Blocks {
    /// The latest line that might have opened a block for this closer; best of all, one that lines up with it.
    fn take_lookalike(&mut self, closer: FunctionId, indent: usize) -> Option<Fault> {
        let own = self.lookalikes.iter().enumerate().filter(|(_, lookalike)| lookalike.0 == closer);
        let position = own.max_by_key(|(_, lookalike)| lookalike.1 == indent)?.0;
        Some(self.lookalikes.remove(position).2)
    }
}

impl Runner<'_> {
    /// A function with no word of its own has taken the line. Should the line have been meant to open a block, that
    /// block's closer will turn up with nothing to close.
    #[inline]
    pub(super) fn note_lookalike(&mut self, scanner: &Scanner, line: Line, indent: usize, blocks: &mut Blocks) {
        for &id in self.grammar.starting_with(line.word(0)) {
            let opener = self.grammar.function(id);
            if let Some(closer) = opener.block.as_ref().and_then(BlockShape::closer)
                && opener.first_literal().is_some_and(|first| first.leads(&line, 0))
                && let Some(fault) =
                    why_not(Matcher::new(&self.grammar, line, Some(scanner), &mut self.recording.forest), id)
            {
                blocks.lookalikes.drain(..blocks.lookalikes.len().saturating_sub(MOST_LOOKALIKES));
                blocks.lookalikes.push((closer, indent, fault));
            }
        }
    }

    /// Opens or closes a block for a faulty line that was meant to, so that the lines after it are not blamed too.
    pub(super) fn stand_in(
        &mut self,
        meant: Option<FunctionId>,
        line: &Line,
        indent: usize,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        let Some(meant) = meant else { return Ok(()) };
        let function = self.grammar.function(meant).clone();
        if function.block.is_some() && !blocks.is_skipping() {
            let frame = Activation { base: self.evaluator.stack.len(), here: line.whole_span() };
            self.open(function, frame, indent, blocks)?;
            if let Some(block) = blocks.open.last_mut() {
                block.is_unprepared = !block.function.before.is_empty();
            }
            return Ok(());
        }
        if matches!(blocks.innermost(), Some(BlockShape::Closed { closer, .. }) if *closer == meant) {
            blocks.spoil();
            blocks.indentation.close(indent, line.whole_span());
            return self.close(None, blocks);
        }
        Ok(())
    }

    /// The fault of a closer that does not repeat its opener's name. It may leave the name out, if its shape allows.
    pub(super) fn misnamed(&self, block: &OpenBlock, closer: &Match) -> Option<Fault> {
        let slot = block.function.repeated_by_closer?;
        let name = &block.function.captures().nth(slot)?.name;
        let mut given = self.grammar.function(closer.function).captures().zip(&closer.captures);
        let (given, wanted) =
            (given.find(|(capture, _)| capture.name == *name)?.1, self.evaluator.stack[block.frame.base + slot].text());
        let fault = || Fault::new(given.span, format!("this ends `{wanted}`, not `{}`", given.value.text()));
        (given.value.is_true() && given.value.text() != wanted)
            .then(|| fault().note(block.frame.here, "the block starts here"))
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
            Some(BlockShape::Sequence(_)) => blocks.open.last().map(|block| spelled(&block.closing_sequence)),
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
    pub(super) fn stray_ender(&mut self, found: &mut Match, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        // Several kinds of block may each have a closer of their own that is written in this way.
        let (matched, usage) = (found.function, self.grammar.function(found.function).usage());
        let is_alike = |id: &FunctionId| *id == matched || self.grammar.function(*id).usage() == usage;
        let closers =
            blocks.open.iter().enumerate().rev().filter_map(|(position, block)| match &block.function.block {
                Some(BlockShape::Closed { closer, .. }) => Some((position, *closer)),
                _ => None,
            });
        let alike = Vec::from_iter(
            self.grammar.statements().filter(|id| self.grammar.ends_a_block(*id)).filter(is_alike).chain([matched]),
        );
        let Some((position, closer)) = { closers }.find(|(_, closer)| alike.contains(closer)) else {
            let title = self.grammar.function(found.function).title();
            if let Some(fault) = blocks.take_lookalike(found.function, indent) {
                return Err(fault.note(found.span, format!("so that line opened no block for this `{title}` to end")));
            }
            let ends = |id: &FunctionId| {
                self.grammar
                    .function(*id)
                    .block
                    .as_ref()
                    .is_some_and(|shape| shape.enders().any(|ender| alike.contains(&ender)))
            };
            let owners = self.grammar.statements().filter(ends).map(|id| self.grammar.function(id));
            let mut owners: Vec<_> = owners.map(|owner| format!("`{}`", owner.title())).collect();
            owners.dedup();
            let fault = Fault::new(found.span, format!("this `{title}` has no block to end"));
            return Err(fault.hint(format!("it belongs directly inside {}", crate::source::one_of(owners))));
        };
        while blocks.open.len() > position + 1 {
            self.close_unfinished(Some(found), blocks)?;
        }
        blocks.indentation.close(indent, found.span);
        found.function = closer;
        self.close(Some(found), blocks)
    }
}
