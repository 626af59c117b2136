//! Tells a library's own lines from those that pass through to the output.

use super::blocks::Blocks;
use super::matcher::{Match, Matcher};
use super::runner::Runner;
use crate::macros::library::{BlockShape, Element, FunctionId};
use crate::macros::script::{Text, TextPlace, check_output_size};
use crate::source::{Line, Outcome, Scanner, nearest};

const STEPS_PER_LINE: usize = 20;

fn starts_with(line: &Line, prefix: &str) -> bool {
    line.typed(0..line.len()).get(..prefix.len()).is_some_and(|start| line.syntax.same_words(start, prefix))
}

impl Runner<'_> {
    pub(super) fn owns(&mut self, scanner: &Scanner, blocks: &Blocks) -> bool {
        let (line, ownership) = (scanner.line(), &self.library.ownership);
        let line = line.part(line.label_length()..line.len());
        let may_own = line.len() > 0
            && (self.starts_statement(&line, scanner.is_expanded())
                || self.belongs_to_block(&line, blocks)
                || ownership.prefixes.iter().any(|prefix| starts_with(&line, prefix)));
        let is_suspect =
            !may_own && line.len() > 1 && ownership.suspects.iter().any(|prefix| starts_with(&line, prefix));
        (may_own || is_suspect)
            && !ownership.exceptions.iter().any(|pattern| pattern.is_match(line.typed(0..line.len())))
            && (may_own || self.is_misspelt(&line))
    }

    /// By its first word, or by its second where the first is a capture, as in `name proc`.
    #[inline]
    fn starts_statement(&self, line: &Line, sees_private: bool) -> bool {
        let has_word = |id: &FunctionId, at: usize| {
            let function = self.grammar.function(*id);
            let literal = function.shape.get(at).and_then(Element::as_literal);
            (sees_private || !function.is_private) && literal.is_some_and(|literal| literal.leads(line, at))
        };
        self.grammar.starting_with(line.word(0)).iter().any(|id| has_word(id, 0))
            || self.grammar.starting_with_capture().iter().any(|id| has_word(id, 1))
            || self.library.include_words.iter().any(|each| each.word.leads(line, 0))
    }

    /// It ends a block by a delimiter, or stands in one that is made of lines with no word of their own.
    #[inline]
    fn belongs_to_block(&self, line: &Line, blocks: &Blocks) -> bool {
        let Some(shape) = blocks.host().and_then(|host| blocks.open[host].function.block.as_ref()) else {
            return false;
        };
        match shape {
            BlockShape::Delimited { close, .. } => close.stands_at(line, 0),
            BlockShape::Sequence(_) => true,
            _ => {
                shape.sections().iter().any(|section| self.grammar.function(section.function).first_literal().is_none())
            }
        }
    }

    fn is_misspelt(&mut self, line: &Line) -> bool {
        let (grammar, length) = (&*self.grammar, line.word_length(0));
        let word = line.first_word().to_ascii_lowercase();
        let is_near = |own: &str| nearest(&word, [own.to_ascii_lowercase()]).is_some();
        let near = grammar.statements().filter(|id| grammar.function(*id).first_word().is_some_and(is_near));
        near.into_iter().any(|id| {
            let text = format!("{} {}", grammar.function(id).title(), line.typed(length..line.len()));
            let mended = Line { text: &text, tokens: &Scanner::tokens_of(&text, line.syntax), base: 0, ..*line };
            Matcher::new(grammar, mended, None, &mut self.recording.forest)
                .first_of([id].into_iter(), &mut Match::default())
        })
    }

    pub(super) fn pass_through(&mut self, scanner: &Scanner, blocks: &mut Blocks) -> Outcome<()> {
        let (line, extent) = (scanner.line(), scanner.extent());
        self.evaluator
            .state
            .spend(STEPS_PER_LINE + extent.len() / 4)
            .map_err(|fault| fault.or_at(line.whole_span()))?;
        if line.len() > 0 {
            self.close_dedented(scanner.indent(), blocks)?;
            self.note_unmatched(scanner, if blocks.is_skipping() { "skipped" } else { "passed through" });
        }
        if blocks.is_skipping() {
            return Ok(());
        }
        if line.len() > 0 && !self.grammar.hooks.is_empty() {
            self.watch(&line, blocks)?;
        }
        // Only the source's own last line may lack its line break, since nothing of the source follows it.
        let is_last = self.open_files.len() == 1 && blocks.open.is_empty() && !scanner.is_expanded();
        self.copy(scanner, extent, !is_last, &mut blocks.out)
    }

    /// Writes a part of the scanner's line as it stands.
    pub(super) fn copy(
        &self,
        scanner: &Scanner,
        bytes: std::ops::Range<usize>,
        ends_line: bool,
        out: &mut Text,
    ) -> Outcome<()> {
        let write = |out: &mut String| {
            scanner.file.copy_as_saved(bytes, out);
            out.extend((ends_line && !out.ends_with('\n')).then_some('\n'));
        };
        if self.evaluator.state.trace.is_none() {
            write(&mut out.tail);
        } else {
            let (mut own, line) = (Text::default(), scanner.line());
            write(&mut own.tail);
            let start = line.base + scanner.extent().start as u32;
            let blank = line.stands_for.unwrap_or(crate::source::Span { start, end: start });
            out.append(&own.placed(TextPlace::Copied(if line.len() > 0 { line.whole_span() } else { blank })).share());
        }
        check_output_size(out.size()).map_err(|fault| fault.or_at(scanner.line().whole_span()))
    }
}
