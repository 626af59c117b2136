//! Feeds statements to the runner from a source and the files that it includes, and takes in each `define`.

use std::path::Path;
use std::sync::Arc;

use super::blocks::Blocks;
use super::matcher::{Match, Matcher};
use super::runner::Runner;
use crate::macros::library::read_define;
use crate::source::{Fault, File, Outcome, Scanner, Span, TokenKind, bytes, limits, literal};

impl Runner<'_> {
    /// Runs every statement of a file. An included file counts as indented by `indent`, as its `include` line is.
    pub(super) fn read(
        &mut self,
        file: Arc<File>,
        stands_for: Option<Span>,
        indent: usize,
        blocks: &mut Blocks,
    ) -> Outcome<()> {
        let mut scanner = Scanner::new(file, &self.library.syntax, stands_for);
        let mut found = Match::default();
        while scanner.advance() {
            if stands_for.is_none() {
                self.evaluator.state.start_statement();
            }
            if scanner.has_open_bracket() && !self.ends_in_tail(&scanner) {
                scanner.close_brackets()?;
            }
            let indent = indent + scanner.indent();
            self.close_dedented(indent, blocks)?;
            let line = scanner.line();
            // Text from `expand` can neither read a file nor change the library.
            let directive = if line.len() == 2 && stands_for.is_none() { line.kind(1) } else { None };
            match directive {
                Some(TokenKind::Name) if line.word(0) == "define" && scanner.indent() == 0 => {
                    self.define(&mut scanner)?
                }
                Some(TokenKind::String) if self.library.include_words.iter().any(|word| word == line.word(0)) => {
                    self.include(&scanner, indent, blocks)?
                }
                _ => {
                    let outcome = self.statement(&scanner, 0..line.len(), indent, &mut found, blocks);
                    outcome.or_else(|fault| self.recover(fault, blocks))?;
                    blocks.read_verbatim(&mut scanner, &self.grammar);
                }
            }
        }
        Ok(())
    }

    /// A `tail` takes the rest of its physical line, whatever brackets are in it.
    fn ends_in_tail(&mut self, scanner: &Scanner) -> bool {
        let (line, mut found) = (scanner.line(), Match::default());
        self.grammar.has_tail
            && Matcher::new(&self.grammar, line, &|| scanner.next_is_deeper(), &mut self.recording.forest)
                .first_of(self.grammar.candidates(line.word(0)), &mut found)
            && found.ends_in_tail
    }

    fn define(&mut self, scanner: &mut Scanner) -> Outcome<()> {
        let (block, end) = read_define(&scanner.file, scanner.statement_start())?;
        scanner.skip_to(end);
        let (name, grammar) = (block.line().word(1), self.grammar.to_mut());
        grammar.announce(name, &block);
        let defined = grammar.define(name, &block)?;
        grammar.settle();
        self.evaluator.state.context.resize(grammar.shared.field_count(), Default::default());
        grammar.refuse_left_recursion([defined])
    }

    fn include(&mut self, scanner: &Scanner, indent: usize, blocks: &mut Blocks) -> Outcome<()> {
        let (line, span) = (scanner.line(), scanner.line().span_at(1));
        let path = literal::decode(line.word(1)).map_err(|fault| fault.or_at(span))?;
        let path = bytes::shown(&path).into_owned();
        let folder = scanner.file.origin.folder().unwrap_or(Path::new(""));
        let missing = || Fault::new(span, format!("there is no file {}", folder.join(&path).display()));
        let origin = self.files.find(folder, &[&path]).ok_or_else(missing)?;
        let identity = self.files.identity(&origin);
        if self.open_files.contains(&identity) {
            return Err(Fault::new(span, format!("this include is a cycle: {origin} is being read already")));
        }
        if self.open_files.len() == limits::FILE_DEPTH {
            return Err(Fault::limit(span, "include depth", limits::FILE_DEPTH, "files"));
        }
        self.includes += 1;
        if self.includes > limits::INCLUDES {
            return Err(Fault::limit(span, "includes", limits::INCLUDES, "files read"));
        }
        let file = self.files.read(origin, span)?;
        self.open_files.push(identity);
        limits::with_stack(|| self.read(file, None, indent, blocks))?;
        self.open_files.pop();
        Ok(())
    }
}
