//! Scans and matches a large source on a second thread, while the runner runs the lines before.
//!
//! What a line matches depends only on its text and the grammar. The second thread knows nothing of blocks, includes or
//! repetition, so its work is a guess: the runner takes a line only if it has come to that very place, and reads any
//! other itself. The result is therefore the same with one thread.

use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::matcher::{CaptureMatch, Match, Matcher};
use crate::front::tree::{Forest, Name, Shift};
use crate::macros::library::Grammar;
use crate::macros::script::{Flavour, Value};
use crate::source::{File, Scanner, Token, threads};

/// Below this many bytes, starting a thread costs more than it saves.
const SMALLEST_SOURCE: usize = 100_000;
const LINES_PER_BATCH: usize = 512;
/// The runner may skip the lines that are guessed at, so it must not be kept waiting long for them.
const MOST_STEPS_PER_BYTE: usize = 100;

/// A line that a function fits.
struct Guess {
    /// Where the scanner stood before it.
    from: usize,
    extent: Range<usize>,
    /// Its captures are in the batch.
    found: Match,
    steps: usize,
    /// Its parts of the batch's lists.
    tokens: Range<usize>,
    captures: Range<usize>,
    nodes: Range<usize>,
}

#[derive(Default)]
struct Batch {
    guesses: Vec<Guess>,
    tokens: Vec<Token>,
    captures: Vec<CaptureMatch>,
    forest: Forest,
}

/// The runner's end.
pub struct Ahead {
    file: Arc<File>,
    batches: Receiver<Batch>,
    batch: Batch,
    /// The first guess of the batch that the runner has not come to.
    next: usize,
    /// The guess for the scanner's line, until it is taken.
    current: Option<usize>,
    /// What the batch's names are in the runner's forest.
    names: Vec<Option<Name>>,
}

/// Runs `read`, with guesses at the source's lines if they are worth making.
pub fn reading<T>(grammar: &Grammar, source: &Arc<File>, read: impl FnOnce(Option<Ahead>) -> T) -> T {
    // Where lines pass through, few are matched at all.
    let is_worthwhile = source.text.len() >= SMALLEST_SOURCE && !grammar.syntax.passes_through;
    let scanner = Scanner::new(source.clone(), &grammar.syntax, None);
    let guesser = Guesser { grammar, scanner, steps_left: source.text.len().saturating_mul(MOST_STEPS_PER_BYTE) };
    threads::piped(is_worthwhile, guesser, |batches| {
        read(batches.map(|batches| {
            let (batch, next, current, names) = Default::default();
            Ahead { file: source.clone(), batches, batch, next, current, names }
        }))
    })
}

struct Guesser<'a> {
    grammar: &'a Grammar,
    scanner: Scanner<'a>,
    steps_left: usize,
}

impl Iterator for Guesser<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let (mut batch, mut found) = (Batch::default(), Match::default());
        for read in 0..LINES_PER_BATCH {
            let from = self.scanner.extent().end;
            if self.steps_left == 0 || !self.scanner.advance() {
                return (read > 0).then_some(batch);
            }
            if self.scanner.has_open_bracket() {
                // If it is never closed, the runner will say so.
                _ = self.scanner.close_brackets();
            } else {
                self.guess(from, &mut found, &mut batch);
            }
        }
        Some(batch)
    }
}

impl Guesser<'_> {
    fn guess(&mut self, from: usize, found: &mut Match, batch: &mut Batch) {
        let (line, first_node) = (self.scanner.line(), batch.forest.node_count());
        let mut matcher = Matcher::new(self.grammar, line, Some(&self.scanner), &mut batch.forest);
        let fits = matcher.first_of(self.grammar.candidates(line.word(0)), found) && !matcher.has_passed_limit();
        let steps = matcher.steps;
        self.steps_left = self.steps_left.saturating_sub(steps);
        if fits {
            batch.guesses.push(Guess {
                from,
                extent: self.scanner.extent(),
                found: Match { captures: Vec::new(), ..*found },
                steps,
                tokens: batch.tokens.len()..batch.tokens.len() + line.len(),
                captures: batch.captures.len()..batch.captures.len() + found.captures.len(),
                nodes: first_node..batch.forest.node_count(),
            });
            batch.tokens.extend_from_slice(line.tokens);
            batch.captures.append(&mut found.captures);
        }
    }
}

impl Ahead {
    /// As [`Scanner::advance`].
    #[inline]
    pub fn advance(&mut self, scanner: &mut Scanner) -> bool {
        let is_own = Arc::ptr_eq(&scanner.file, &self.file);
        self.current = is_own.then(|| self.guess_from(scanner.extent().end)).flatten();
        let Some(guess) = self.current.map(|current| &self.batch.guesses[current]) else { return scanner.advance() };
        scanner.advance_over(guess.extent.clone(), &self.batch.tokens[guess.tokens.clone()]);
        true
    }

    fn guess_from(&mut self, position: usize) -> Option<usize> {
        loop {
            match self.batch.guesses.get(self.next).map(|guess| guess.from) {
                Some(from) if from > position => return None,
                Some(from) => {
                    self.next += 1;
                    if from == position {
                        return Some(self.next - 1);
                    }
                }
                None => {
                    (self.batch, self.next) = (self.batches.recv().ok()?, 0);
                    self.names.clear();
                }
            }
        }
    }

    /// Does what [`Matcher::first_of`] would with all candidates, if there is a guess and the matcher has tried nothing.
    #[inline]
    pub fn take(&mut self, scanner: &Scanner, matcher: &mut Matcher, found: &mut Match) -> bool {
        let Batch { guesses, captures, forest, .. } = &mut self.batch;
        let is_whole_line = |guess: &&Guess| {
            Arc::ptr_eq(&scanner.file, &self.file) && guess.tokens.len() == matcher.line.len() && matcher.steps == 0
        };
        let Some(guess) = self.current.take().map(|current| &guesses[current]).filter(is_whole_line) else {
            return false;
        };
        *found = Match { captures: std::mem::take(&mut found.captures), ..guess.found };
        found.captures.clear();
        found.captures.extend(captures[guess.captures.clone()].iter_mut().map(std::mem::take));
        matcher.steps = guess.steps;
        if !guess.nodes.is_empty() {
            shift_trees(found, matcher.forest().graft(forest, guess.nodes.clone(), &mut self.names));
        }
        true
    }
}

fn shift_trees(found: &mut Match, shift: Shift) {
    for captured in &mut found.captures {
        if let Value::Str(_, Flavour::Tree(tree)) = &mut captured.value {
            *tree = shift.of(*tree);
        }
        captured.items.iter_mut().for_each(|item| shift_trees(item, shift));
    }
}
