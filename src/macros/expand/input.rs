//! Feeds lines to the runner from a source and the files that it includes, and takes in each `define`.

use std::path::Path;
use std::sync::Arc;

use super::blocks::Blocks;
use super::matcher::{Match, Matcher};
use super::runner::Runner;
use crate::macros::library::{CaptureBase, Function, Takes, read_define};
use crate::macros::script::{Flavour, Value};
use crate::source::{Fault, Line, Origin, Outcome, Scanner, Span, TokenKind, bytes, limits};

impl Runner<'_> {
    /// Runs every line of a file. An included file counts as indented by `indent`, as its `include` line is.
    pub(super) fn read(&mut self, mut scanner: Scanner, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        let (mut found, passes_through) = (Match::default(), self.grammar.syntax.passes_through);
        while self.advance(&mut scanner) {
            if !scanner.is_expanded() && self.turns.is_idle() {
                self.evaluator.state.start_statement();
            }
            if passes_through && !self.owns(&scanner, blocks) {
                self.pass_through(&scanner, blocks)?;
                continue;
            }
            if scanner.has_open_bracket() && !self.ends_in_tail(&scanner) {
                scanner.close_brackets()?;
            }
            let indent = indent + scanner.indent();
            self.close_dedented(indent, blocks)?;
            let line = scanner.line();
            // Text from `expand` cannot change the library.
            let is_define = line.len() == 2 && line.word(0) == "define" && line.name(1).is_some();
            if is_define && scanner.indent() == 0 && !scanner.is_expanded() {
                self.define(&mut scanner, blocks.is_skipping())?;
                continue;
            }
            if !self.grammar.hooks.is_empty() {
                self.watch(&line, blocks)?;
            }
            let label = self.label(&scanner, indent, &mut found, blocks)?;
            match self.include_word(&line.part(label..line.len())) {
                Some(_) if blocks.is_skipping() => {}
                Some(is_once) => self.include(&line, is_once, indent, blocks)?,
                None => self.run_line(&scanner, label..line.len(), indent, &mut found, blocks)?,
            }
            blocks.read_verbatim(&mut scanner, &self.grammar);
            self.turns.rewind(&mut scanner)?;
        }
        Ok(())
    }

    #[inline]
    fn advance(&mut self, scanner: &mut Scanner) -> bool {
        match &mut self.ahead {
            Some(ahead) => ahead.advance(scanner),
            None => scanner.advance(),
        }
    }

    /// A `tail` takes the rest of its physical line, whatever brackets are in it.
    fn ends_in_tail(&mut self, scanner: &Scanner) -> bool {
        let (line, mut found) = (scanner.line(), Match::default());
        let line = line.part(line.label_length()..line.len());
        self.grammar.has_tail
            && Matcher::new(&self.grammar, line, Some(scanner), &mut self.recording.forest)
                .first_of(self.grammar.candidates(line.word(0)), &mut found)
            && found.ends_in_tail
    }

    fn define(&mut self, scanner: &mut Scanner, is_skipped: bool) -> Outcome<()> {
        let (block, end) = read_define(&scanner.file, scanner.line().tokens)?;
        scanner.skip_to(end);
        if is_skipped {
            return Ok(());
        }
        // Its guesses rest on the grammar as it was.
        self.ahead = None;
        let (name, grammar) = (block.line().word(1), self.grammar.to_mut());
        grammar.announce(name, &block);
        let defined = grammar.define(name, &block)?;
        grammar.settle();
        self.evaluator.state.context.resize(grammar.shared.field_count(), Default::default());
        grammar.refuse_left_recursion([defined])
    }

    /// If the line is an include: whether it is one that reads its file only once. Only a source's own text can be.
    #[inline]
    fn include_word(&self, line: &Line) -> Option<bool> {
        let last = line.len().checked_sub(1).filter(|last| line.kind(*last) == Some(TokenKind::String))?;
        let mut words = self.library.include_words.iter().filter(|_| line.stands_for.is_none());
        words.find(|each| each.word.len() == last && each.word.stands_at(line, 0)).map(|each| each.is_once)
    }

    /// Looks beside the file that holds `span`, and then along the search path.
    fn find(&self, path: &str, span: Span) -> Outcome<Origin> {
        let path = bytes::shown(path);
        let folder = self.files.containing(span).and_then(|file| file.origin.folder()).unwrap_or(Path::new(""));
        let missing = || Fault::new(span, format!("there is no file {}", folder.join(&*path).display()));
        self.files.find(folder, &[&path]).ok_or_else(missing)
    }

    fn count_reading(&mut self, span: Span) -> Outcome<()> {
        self.includes += 1;
        if self.includes > limits::INCLUDES {
            return Err(Fault::limit(span, "includes", limits::INCLUDES, "files read"));
        }
        Ok(())
    }

    fn include(&mut self, line: &Line, is_once: bool, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        let (span, syntax) = (line.span_at(line.len() - 1), Arc::clone(&self.grammar.syntax));
        let origin = self.find(&syntax.string(line.word(line.len() - 1)).map_err(|fault| fault.or_at(span))?, span)?;
        let identity = self.files.identity(&origin);
        let was_read = self.read_files.contains_key(&identity);
        let is_sole = self.read_files.entry(identity.clone()).or_default();
        *is_sole |= is_once;
        if was_read && *is_sole {
            return Ok(());
        }
        if self.open_files.contains(&identity) {
            return Err(Fault::new(span, format!("this include is a cycle: {origin} is being read already")));
        }
        if self.open_files.len() == limits::FILE_DEPTH {
            return Err(Fault::limit(span, "include depth", limits::FILE_DEPTH, "files"));
        }
        self.count_reading(span)?;
        let file = self.files.read_source(origin, &syntax, span)?;
        self.open_files.push(identity);
        limits::with_stack(|| self.read(Scanner::new(file, &syntax, None), indent, blocks))?;
        self.open_files.pop();
        Ok(())
    }

    /// Puts each embedded file's content in place of its path.
    pub(super) fn embed(&mut self, function: &Function, found: &mut Match) -> Outcome<()> {
        const STEPS_PER_BYTE: usize = 64;
        for (capture, captured) in function.captures().zip(&mut found.captures) {
            if matches!(&capture.takes, Takes::Value(kind) if kind.base == CaptureBase::Embedded)
                && let Value::Literal(path) = &captured.value
            {
                self.count_reading(captured.span)?;
                let content = self.files.embed(self.find(&path.content.text(), captured.span)?, captured.span)?;
                self.evaluator.state.allow(content.len() * STEPS_PER_BYTE);
                captured.value = Value::Str(content.into(), Flavour::Embedded);
            }
        }
        Ok(())
    }
}
