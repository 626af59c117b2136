//! Lines that hold several statements: a label and what follows it, a body between braces, a run of tags.

use std::ops::Range;

use super::blocks::Blocks;
use super::matcher::{Match, Matcher};
use super::runner::Runner;
use crate::macros::library::{BlockShape, Literal};
use crate::source::{Line, Outcome, Scanner, limits};

/// The token after these literals, if they stand in a row from `start`.
pub fn after_all(literals: &[Literal], line: &Line, start: usize) -> Option<usize> {
    literals.iter().try_fold(start, |at, literal| literal.stands_at(line, at).then(|| at + literal.len()))
}

/// Where in its file the statement starts that is made of these tokens of the scanner's line.
pub fn start_of(scanner: &Scanner, tokens: &Range<usize>) -> usize {
    if tokens.start == 0 { scanner.extent().start } else { scanner.line().tokens[tokens.start].start as usize }
}

impl Runner<'_> {
    /// Deals with a label that a statement follows, and gives the number of its tokens.
    #[inline]
    pub(super) fn label(
        &mut self,
        scanner: &Scanner,
        indent: usize,
        found: &mut Match,
        blocks: &mut Blocks,
    ) -> Outcome<usize> {
        let (line, length) = (scanner.line(), scanner.line().label_length());
        if length == 0 || length == line.len() {
            return Ok(0);
        }
        if !line.syntax.passes_through {
            self.recovering(scanner, 0..length, indent, found, blocks)?;
        } else if !blocks.is_skipping() {
            self.copy(scanner, scanner.extent().start..line.tokens[length - 1].end as usize, true, &mut blocks.out)?;
        }
        Ok(length)
    }

    #[inline]
    fn recovering(
        &mut self,
        scanner: &Scanner,
        tokens: Range<usize>,
        indent: usize,
        found: &mut Match,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        self.turns.refuse_due()?;
        loop {
            self.statement(scanner, tokens.clone(), indent, found, blocks)
                .or_else(|fault| self.recover(fault, blocks))?;
            // The scanner can go back only after a whole line, so a block within one repeats here.
            if tokens.end == scanner.line().len() || !self.turns.repeats_from(scanner, start_of(scanner, &tokens)) {
                return Ok(());
            }
        }
    }

    /// Cuts the tokens before and after each opener and closer of a sequence block, and runs the pieces.
    #[inline]
    pub(super) fn run_line(
        &mut self,
        scanner: &Scanner,
        mut tokens: Range<usize>,
        indent: usize,
        found: &mut Match,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        while !self.grammar.sequence_openers.is_empty() && !blocks.is_skipping() {
            let line = scanner.line();
            let searched = if matches!(blocks.innermost(), Some(BlockShape::Sequence(_))) { tokens.len() } else { 1 };
            let mut starts = tokens.clone().take(searched);
            let Some((start, (end, closes))) = starts.find_map(|at| Some((at, self.tag_at(scanner, at, blocks)?)))
            else {
                break;
            };
            if start > tokens.start {
                self.recovering(scanner, tokens.start..start, indent, found, blocks)?;
            }
            if closes {
                self.turns.refuse_due()?;
                blocks.indentation.close(indent, line.span(start..end));
                self.close(None, blocks).or_else(|fault| self.recover(fault, blocks))?;
            } else {
                self.recovering(scanner, start..end, indent, found, blocks)?;
            }
            tokens.start = end;
        }
        if tokens.is_empty() { Ok(()) } else { self.recovering(scanner, tokens, indent, found, blocks) }
    }

    /// The end of the tag that starts here, and whether it is the innermost block's closer and not an opener.
    fn tag_at(&mut self, scanner: &Scanner, at: usize, blocks: &Blocks) -> Option<(usize, bool)> {
        let line = scanner.line();
        let closer = blocks.open.last().and_then(|block| after_all(&block.closing_sequence, &line, at));
        let mut matcher = Matcher::new(&self.grammar, line, Some(scanner), &mut self.recording.forest);
        let openers = self.grammar.sequence_openers.iter().filter_map(|id| Some((matcher.prefix(*id, at)?, false)));
        closer.map(|end| (end, true)).into_iter().chain(openers).find(|(end, _)| *end > at)
    }

    /// Runs what follows the opening delimiter of the innermost block on its line.
    pub(super) fn inline_body(
        &mut self,
        scanner: &Scanner,
        tokens: Range<usize>,
        indent: usize,
        found: &mut Match,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        let Some(BlockShape::Delimited { open, close, sections }) = blocks.innermost().filter(|_| !tokens.is_empty())
        else {
            return Ok(());
        };
        let (line, mut depth) = (scanner.line(), 0);
        let is_balanced = |at: &usize| {
            depth += i32::from(open.stands_at(&line, *at)) - i32::from(close.stands_at(&line, *at));
            depth < 0
        };
        let closer = if sections.is_empty() {
            tokens.end - close.len()
        } else {
            tokens.clone().find(is_balanced).unwrap_or(tokens.end)
        };
        for part in [tokens.start..closer, closer..tokens.end].into_iter().filter(|part| !part.is_empty()) {
            self.evaluator.state.spend(part.len()).map_err(|fault| fault.or_at(line.whole_span()))?;
            limits::with_stack(|| self.recovering(scanner, part, indent, found, blocks))?;
        }
        Ok(())
    }
}
