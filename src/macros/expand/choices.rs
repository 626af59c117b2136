//! `run_if` and `run_while`: the parts of a block that are skipped, and the blocks that are read again.
//!
//! A skipped line is matched only to follow the nesting of blocks. A repeated block is read again from its opener's
//! line, so each of its lines keeps its place, and may be an include or anything else.

use std::sync::Arc;

use super::blocks::Blocks;
use super::matcher::{Match, Matcher};
use super::runner::Runner;
use crate::macros::library::{BlockShape, FunctionId};
use crate::macros::script::{Flavour, Value};
use crate::source::{Fault, File, Line, Outcome, Scanner, Span};

/// How far out a skipped closer's block is looked for, which keeps deep nesting from taking quadratic time.
const MOST_SEARCHED: usize = 16;
/// The work of reading, opening and closing a block once more.
const STEPS_PER_TURN: usize = 150;

/// What the function that is opening a block, or a part of one, may decide.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Choice {
    #[default]
    NotOffered,
    Open,
    /// An earlier part has run, or a test was faulty, so no further part runs.
    Closed,
    Skip,
    Run,
    Repeat,
}

/// The place of an opener that is to be read again.
pub struct Rewind {
    pub file: Arc<File>,
    pub position: usize,
    pub opener: Span,
    pub turn: usize,
}

/// How far `run_while` has come with the blocks that it repeats.
#[derive(Default)]
pub struct Turns {
    /// That of the opener which is about to run.
    pub turn: usize,
    /// The open blocks that are past their first turn.
    pub under_way: usize,
    pub due: Option<Rewind>,
}

impl Turns {
    /// Otherwise the allowance of work is not topped up, and so a repetition ends.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.turn == 0 && self.under_way == 0
    }

    /// Starts the next turn, if one is due of a block whose opener stands here.
    pub fn repeats_from(&mut self, scanner: &Scanner, position: usize) -> bool {
        let own = self.due.take_if(|due| due.position == position && Arc::ptr_eq(&due.file, &scanner.file));
        own.map(|repeat| self.turn = repeat.turn + 1).is_some()
    }

    /// For when more of a line is to run.
    #[inline]
    pub fn refuse_due(&mut self) -> Outcome<()> {
        let fault =
            |due: Rewind| Fault::new(due.opener, "this block repeats, so nothing may follow its closer on that line");
        self.due.take().map(fault).map_or(Ok(()), Err)
    }

    #[inline]
    pub fn rewind(&mut self, scanner: &mut Scanner) -> Outcome<()> {
        let Some(repeat) = self.due.take() else { return Ok(()) };
        if !Arc::ptr_eq(&repeat.file, &scanner.file) {
            return Err(Fault::new(repeat.opener, "this block repeats, so it must end in the file in which it starts"));
        }
        scanner.skip_to(repeat.position);
        self.turn = repeat.turn + 1;
        Ok(())
    }
}

impl Runner<'_> {
    pub(super) fn decide(&mut self, test: Outcome<Value>, repeats: bool) -> Outcome<()> {
        match std::mem::replace(&mut self.choice, Choice::Closed) {
            Choice::Closed => return Ok(()),
            Choice::NotOffered => {
                self.choice = Choice::NotOffered;
                return Err(Fault::unplaced("this works only in a function that opens a block, or a section of one"));
            }
            _ => {}
        }
        let holds = match (test?, self.target) {
            (Value::Str(_, Flavour::Tree(tree)), Some(target)) => {
                self.conditions.holds(tree, &self.recording, target)?
            }
            (Value::Str(_, Flavour::Tree(_)), None) => {
                return Err(Fault::unplaced("only a library with a machine can test an `expr`"));
            }
            (value, _) => value.is_true(),
        };
        if repeats {
            self.evaluator.state.spend(STEPS_PER_TURN)?;
        }
        self.choice = match (holds, repeats) {
            (false, _) => Choice::Skip,
            (true, false) => Choice::Run,
            (true, true) => Choice::Repeat,
        };
        Ok(())
    }

    /// Passes over a line of a skipped part, unless it ends that part.
    pub(super) fn skips(&mut self, scanner: &Scanner, line: Line, blocks: &mut Blocks) -> bool {
        let (grammar, found) = (&*self.grammar, &mut Match::default());
        let (Some(nested), Some(own)) = (&mut blocks.skipped, blocks.open.last()) else { return false };
        let mut matcher = Matcher::new(grammar, line, Some(scanner), &mut self.recording.forest);
        let shapes = nested.iter().rev().map(|id| grammar.function(*id)).chain([&own.function]);
        // For the innermost block that the line belongs to: how far out it is, and whether the line closes it.
        let ended = shapes.filter_map(|function| function.block.as_ref()).take(MOST_SEARCHED).enumerate().find_map(
            |(out, shape)| {
                let closes = match shape {
                    BlockShape::Delimited { open, close, .. } => {
                        close.stands_at(&line, 0).then(|| !open.stands_at(&line, line.len().saturating_sub(open.len())))
                    }
                    _ => matcher.first_of(shape.enders(), found).then(|| shape.closer() == Some(found.function)),
                };
                Some((out, closes?))
            },
        );
        if let Some((out, closes)) = ended {
            let is_own = out == nested.len();
            nested.truncate((nested.len() - out).saturating_sub(closes.into()));
            return !is_own;
        }
        let is_matched = matcher.first_of(grammar.candidates(line.word(0)), found);
        let leads = |id: &FunctionId| grammar.function(*id).first_literal().is_some_and(|first| first.leads(&line, 0));
        if !is_matched
            && nested.is_empty()
            && own.function.block.iter().flat_map(BlockShape::enders).any(|id| leads(&id))
        {
            return false;
        }
        let lookalikes = grammar.starting_with(line.word(0)).iter().copied().filter(leads);
        let opener = if is_matched {
            Some(found.function)
        } else {
            { lookalikes }.find(|id| grammar.function(*id).block.is_some())
        };
        match opener.and_then(|id| grammar.function(id).block.as_ref()) {
            Some(BlockShape::Delimited { close, .. })
                if close.stands_at(&line, line.len().saturating_sub(close.len())) => {}
            Some(BlockShape::Closed { .. } | BlockShape::Delimited { .. }) => nested.extend(opener),
            Some(BlockShape::Verbatim { closer }) => {
                nested.extend(opener);
                blocks.verbatim_closer = Some(*closer);
            }
            _ => {}
        }
        true
    }
}
