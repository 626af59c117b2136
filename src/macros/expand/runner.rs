//! Runs matched functions, in the order of steps that the library language lays down.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ahead::{self, Ahead};
use super::blocks::Blocks;
use super::choices::{Choice, Turns};
use super::journal::{ChosenLine, Journal};
use super::matcher::{CaptureMatch, Match};
use super::places::{excerpts, placed_parts, with_places_from};
use crate::front::check::Conditions;
use crate::front::tree::{Recording, Verb};
use crate::ir::Target;
use crate::macros::library::{Function, FunctionId, Grammar, Literal, Loaded, Repeat, Special, Takes};
use crate::macros::script::{
    Activation, Evaluator, Host, State, Text, TextPlace, Trace, Value, WrittenBy, check_output_size, run,
};
use crate::source::{Fault, File, Files, Origin, Outcome, Position, Scanner, Severity, Span, Unclosed, limits};

#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    pub defines: Option<&'a BTreeMap<String, String>>,
    /// The machine, for tests on the constants that a library emits.
    pub target: Option<&'a Target>,
    /// Whether the output is to know where each of its lines comes from.
    pub keeps_places: bool,
    /// Whether it is for a debugger.
    pub is_debugging: bool,
    /// Whether to explain the run, and if so whether just one line of it.
    pub explains: Option<Option<&'a ChosenLine>>,
    /// Whether to go on after any number of errors, and succeed with what the other statements gave.
    pub ignores_errors: bool,
}

/// What a run has to say, whether it succeeds or not.
#[derive(Default)]
pub struct Remarks {
    pub said: Vec<(Severity, Fault)>,
    pub explanation: String,
}

/// A source after its last statement.
pub struct Expanded {
    pub body: Text,
    pub state: State,
    /// Every `emit` that ran.
    pub recording: Recording,
}

pub struct Runner<'p> {
    pub(super) library: &'p Loaded,
    /// Copied at the source's first `define`.
    pub(super) grammar: Cow<'p, Grammar>,
    pub(super) ahead: Option<Ahead>,
    pub(super) evaluator: Evaluator<'p>,
    pub(super) recording: Recording,
    pub(super) files: &'p mut Files,
    pub(super) open_files: Vec<Origin>,
    /// Each with whether it is to be read only once.
    pub(super) read_files: FxHashMap<Origin, bool>,
    pub(super) includes: usize,
    /// The blocks around the current statement, those outside an `expand` included.
    pub(super) depth: usize,
    pub(super) expansions: usize,
    pub(super) choice: Choice,
    pub(super) turns: Turns,
    pub(super) target: Option<&'p Target>,
    pub(super) conditions: Conditions,
    pub(super) journal: Option<Journal<'p>>,
    next_unique: usize,
    ignores_errors: bool,
    faults: Vec<Fault>,
    /// The openers among `faults` that lack their closers.
    unclosed: Vec<Span>,
}

pub fn expand(library: &Loaded, source: Arc<File>, files: &mut Files) -> Result<Expanded, Vec<Fault>> {
    expand_as(Request::default(), library, source, files, &mut Remarks::default())
}

pub fn expand_as(
    request: Request,
    library: &Loaded,
    source: Arc<File>,
    files: &mut Files,
    remarks: &mut Remarks,
) -> Result<Expanded, Vec<Fault>> {
    ahead::reading(&library.grammar, &source, |ahead| {
        run_source(request, library, source.clone(), ahead, files, remarks)
    })
}

fn run_source(
    request: Request,
    library: &Loaded,
    source: Arc<File>,
    ahead: Option<Ahead>,
    files: &mut Files,
    remarks: &mut Remarks,
) -> Result<Expanded, Vec<Fault>> {
    let (mut evaluator, identity) = (library.evaluator(), files.identity(&source.origin));
    let trace = || Box::new(Trace { changes: request.explains.map(|_| Vec::new()), ..Trace::default() });
    evaluator.state.trace = (request.keeps_places || request.explains.is_some()).then(trace);
    evaluator.state.is_debugging = request.is_debugging;
    evaluator.state.syntax = library.grammar.syntax.clone();
    let mut blocks =
        Blocks::new(if evaluator.state.trace.is_some() { Text::default() } else { Text::flat(source.text.len() * 4) });
    let mut runner = Runner {
        library,
        grammar: Cow::Borrowed(&library.grammar),
        ahead,
        evaluator,
        recording: Recording::default(),
        files,
        open_files: vec![identity.clone()],
        read_files: FxHashMap::from_iter([(identity, false)]),
        includes: 0,
        depth: 0,
        expansions: 0,
        choice: Choice::NotOffered,
        turns: Turns::default(),
        target: request.target,
        conditions: Conditions::default(),
        journal: request.explains.map(|chosen| Journal::new(chosen, source.base)),
        next_unique: 0,
        ignores_errors: request.ignores_errors,
        faults: Vec::new(),
        unclosed: Vec::new(),
    };
    runner.recording.forest.reserve(source.text.len() / 3);
    let stopped = runner
        .take_defines(request.defines.unwrap_or(&BTreeMap::new()), &mut blocks)
        .and_then(|()| runner.read(Scanner::new(source, &library.grammar.syntax, None), 0, &mut blocks))
        .and_then(|()| runner.close_all(&mut blocks));
    remarks.said.append(&mut runner.evaluator.state.remarks);
    remarks.explanation = runner.journal.map(|journal| journal.text).unwrap_or_default();
    runner.faults.extend(stopped.err());
    runner.faults.truncate(limits::ERRORS);
    if !runner.faults.is_empty() && !request.ignores_errors {
        return Err(runner.faults);
    }
    Ok(Expanded { body: blocks.out, state: runner.evaluator.state, recording: runner.recording })
}

/// Gives a whole output: what a `file_template` writes.
pub fn lay_out(
    template: &Function,
    evaluator: &mut Evaluator,
    body: Arc<Text>,
    module: &Value,
    source: &File,
) -> Outcome<Text> {
    evaluator.state.start_statement();
    evaluator.state.allow(8 * body.work() + 64 * module.work());
    let mut out =
        if evaluator.state.trace.is_some() { Text::default() } else { Text::flat(body.size().saturating_mul(2)) };
    evaluator.stack = vec![Value::Null; template.slots];
    for &(special, slot) in &template.specials {
        evaluator.stack[slot] = match special {
            Special::Body => Value::Output(body.clone()),
            Special::Module => module.clone(),
            Special::File => Value::string(source.origin.to_string()),
            Special::TopLevel => true.into(),
            _ => Value::Int(0),
        };
    }
    let parts = placed_parts(&evaluator.stack);
    run(evaluator, &template.write_pass, Activation { base: 0, here: Span::default() }, &mut out)?;
    Ok(with_places_from(&parts, out, None))
}

impl<'p> Runner<'p> {
    /// A function that stays usable while the runner changes. Counting a reference to it is slow, so only a source
    /// that has a `define` pays for that.
    #[inline]
    pub(super) fn function(&self, id: FunctionId) -> Cow<'p, Arc<Function>> {
        match &self.grammar {
            Cow::Borrowed(grammar) => Cow::Borrowed(grammar.function(id)),
            Cow::Owned(grammar) => Cow::Owned(grammar.function(id).clone()),
        }
    }

    /// Notes a failed statement and goes on, unless the whole run or `expand` must stop.
    pub(super) fn recover(&mut self, fault: Fault, blocks: &mut Blocks) -> Outcome<()> {
        // Where a closer seems to be missing, all these faults may follow from that, and only the end can tell.
        let has_enough = self.faults.len() + 1 >= limits::ERRORS && !blocks.indentation.has_gap();
        if fault.is_limit || self.expansions > 0 || has_enough && !self.ignores_errors {
            return Err(fault);
        }
        self.faults.extend((self.faults.len() < limits::ERRORS).then_some(fault));
        self.evaluator.state.error_count = self.faults.len();
        blocks.spoil();
        Ok(())
    }

    /// As [`Runner::recover`], for a block that lacks its closer. The lines after the gap ran in the wrong block, so
    /// their faults are taken back.
    pub(super) fn recover_unclosed(&mut self, block: Unclosed, fault: Fault, blocks: &mut Blocks) -> Outcome<()> {
        if let Some((gap, file)) = block.ends_before.and_then(|gap| Some((gap, self.files.containing(gap)?))) {
            let rest = gap.start..=file.span(file.text.len(), file.text.len()).end;
            self.faults.retain(|fault| !rest.contains(&fault.span.start) || self.unclosed.contains(&fault.span));
        }
        self.unclosed.extend((self.faults.len() < limits::ERRORS).then_some(block.opener));
        self.recover(fault, blocks)?;
        // Blocks are given up from the inside out, and read best from the top down.
        let in_a_row = self.faults.iter().rev().take_while(|fault| self.unclosed.contains(&fault.span)).count();
        let first = self.faults.len() - in_a_row;
        self.faults[first..].sort_by_key(|fault| fault.span);
        Ok(())
    }

    /// Runs a function that has no body.
    #[inline]
    pub(super) fn run_whole(&mut self, function: &Function, found: &mut Match, out: &mut Text) -> Outcome<()> {
        let frame = Activation { base: self.evaluator.stack.len(), here: found.span };
        match self.start(function, found, 0) {
            Ok(()) => self.finish(function, frame, None, out),
            Err(fault) => {
                self.evaluator.stack.truncate(frame.base);
                Err(fault)
            }
        }
    }

    /// Pushes the function's frame, and runs its `before` and its function-typed captures.
    #[inline]
    pub(super) fn start(&mut self, function: &Function, found: &mut Match, index: usize) -> Outcome<()> {
        let frame = Activation { base: self.evaluator.stack.len(), here: found.span };
        if function.embeds {
            self.embed(function, found)?;
        }
        if function.has_function_captures || self.expansions > 0 {
            self.evaluator.stack.extend(found.captures.iter().map(|captured| captured.value.clone()));
        } else {
            // Nothing reads these values again.
            self.evaluator.stack.extend(found.captures.iter_mut().map(|captured| std::mem::take(&mut captured.value)));
        }
        if found.captures.len() < function.slots {
            self.evaluator.stack.resize_with(frame.base + function.slots, Value::default);
        }
        self.evaluator.state.spend(function.steps).map_err(|fault| fault.or_at(found.span))?;
        for &(special, slot) in &function.specials {
            self.evaluator.stack[frame.base + slot] = self.special(special, found, index);
        }
        if !function.before.is_empty() {
            if function.has_function_captures {
                self.bind_function_captures(function, found, frame, false)?;
            }
            run(self, &function.before, frame, &mut Text::default())
                .map_err(|fault| self.came_through(function, fault))?;
        }
        if function.has_function_captures {
            self.bind_function_captures(function, found, frame, true)?;
        }
        Ok(())
    }

    /// Runs a statement's passes. If places are kept, what it writes gets its own. For a debugger, what a block writes
    /// after its body is the `closer`'s, so that stepping out of a block does not lead back to its head.
    #[inline]
    pub(super) fn finish(
        &mut self,
        function: &Function,
        frame: Activation,
        closer: Option<Span>,
        out: &mut Text,
    ) -> Outcome<()> {
        if self.evaluator.state.trace.is_none() {
            return self.run_passes(function, frame, out);
        }
        let (mut own, parts) = (Text::default(), placed_parts(&self.evaluator.stack[frame.base..]));
        let outcome = self.run_passes(function, frame, &mut own);
        let closer = closer.filter(|_| self.evaluator.state.is_debugging);
        self.files.closers.extend(closer.filter(|_| self.depth == 0).map(|closer| (frame.here, closer)));
        let own = with_places_from(&parts, own, closer);
        self.note_effects(function, frame.here, &own);
        if own.size() > 0 {
            let by = WrittenBy::Definition(function.span.start);
            out.append(&own.placed(TextPlace::WrittenFor(frame.here, by)).share());
        }
        outcome.and_then(|()| check_output_size(out.size()).map_err(|fault| fault.or_at(frame.here)))
    }

    /// Runs the write pass and the state pass, and pops the frame.
    #[inline]
    fn run_passes(&mut self, function: &Function, frame: Activation, out: &mut Text) -> Outcome<()> {
        let mut outcome = run(self, &function.write_pass, frame, out);
        // A block's state pass is what ends its scope, so it runs even if the write pass failed.
        if !function.state_pass.is_empty() && (outcome.is_ok() || function.block.is_some()) {
            // A variable that still held a part of `context` would force a copy of it at the next change.
            function.pass_slots.iter().for_each(|slot| self.evaluator.stack[frame.base + slot] = Value::Null);
            outcome = outcome.and(run(self, &function.state_pass, frame, out));
        }
        self.evaluator.stack.truncate(frame.base);
        outcome.map_err(|fault| self.came_through(function, fault))
    }

    /// Names the function in a fault from its `expand`.
    fn came_through(&self, function: &Function, mut fault: Fault) -> Fault {
        if self.expansions > 0 || fault.expanded_by.is_some() {
            fault.expanded_by.get_or_insert_default().push(function.name.clone());
        }
        fault
    }

    fn special(&mut self, special: Special, found: &Match, index: usize) -> Value {
        let file = || self.files.containing(found.span);
        match special {
            Special::Body => Value::string(""),
            Special::Line => file().map_or(0, |file| file.line_of(found.span).0).into(),
            Special::Column => file().map_or(0, |file| file.column_of(found.span)).into(),
            Special::File => Value::string(file().map(|file| file.origin.to_string()).unwrap_or_default()),
            Special::SourceLine => Value::string(file().map(|file| file.line_as_saved(found.span)).unwrap_or_default()),
            Special::Turn => self.turns.turn.into(),
            Special::Depth => self.depth.into(),
            Special::TopLevel => (self.depth == 0).into(),
            Special::Index => index.into(),
            Special::Here => Value::Place(found.span),
            Special::PlaceOf(slot) => {
                // A hook has no captures where it stands as an operand.
                Value::Place(found.captures.get(slot).map_or(found.span, |captured| self.place_of(captured)))
            }
            Special::Unique => {
                self.next_unique += 1;
                (self.next_unique - 1).into()
            }
            Special::Module | Special::Frame => Value::Null,
        }
    }

    /// An operand that reached a function through `expand` is looked for among the source statement's own.
    fn place_of(&self, captured: &CaptureMatch) -> Span {
        const LONGEST_SEARCHED: u32 = 1000;
        if self.expansions == 0 || captured.span.end - captured.span.start > LONGEST_SEARCHED {
            return captured.span;
        }
        let (statement, operand) =
            (Literal::new(self.files.text(captured.span), &self.grammar.syntax), captured.value.typed());
        let (line, operand) = (statement.line(), Literal::new(&operand, &self.grammar.syntax));
        let is_apart = |at: usize| !line.touches(at) || line.mark(at) == b',' || line.mark(at - 1) == b',';
        let stands_alone = |&at: &usize| operand.stands_at(&line, at) && is_apart(at) && is_apart(at + operand.len());
        let found = (1..line.len()).filter(|_| operand.len() > 0).find(stands_alone);
        found.map_or(captured.span, |at| Span {
            start: captured.span.start + line.tokens[at].start,
            end: captured.span.start + line.tokens[at + operand.len() - 1].end,
        })
    }

    /// Gives each function-typed capture its map, and its output too if the functions are to be `run` now.
    fn bind_function_captures(
        &mut self,
        function: &Function,
        found: &mut Match,
        frame: Activation,
        run: bool,
    ) -> Outcome<()> {
        for (slot, (capture, captured)) in function.captures().zip(&mut found.captures).enumerate() {
            if let Takes::Functions { repeat, joiner, .. } = &capture.takes
                && matches!(captured.value, Value::Null)
            {
                let items = captured.items.iter_mut().enumerate();
                let items = items.map(|(index, item)| limits::with_stack(|| self.item(item, index, frame.here, run)));
                let mut items = items.collect::<Outcome<Vec<Value>>>()?;
                let value = match items.pop_if(|_| *repeat == Repeat::Once) {
                    Some(single) => single,
                    None => {
                        check_output_size(joiner.len().saturating_mul(items.len()))?;
                        let text = items.iter().map(Value::text).collect::<Vec<_>>().join(joiner);
                        Value::record(text, Value::list(items), captured.span)
                    }
                };
                value.within_limits().map_err(|fault| fault.or_at(captured.span))?;
                self.evaluator.stack[frame.base + slot] = value;
            }
        }
        Ok(())
    }

    fn item(&mut self, item: &mut Match, index: usize, statement: Span, run: bool) -> Outcome<Value> {
        let function = self.function(item.function);
        // An item that took no tokens has nothing of its own to point at.
        if item.span.start == item.span.end {
            item.span = statement;
        }
        let frame = Activation { base: self.evaluator.stack.len(), here: item.span };
        let started = if run {
            self.start(&function, item, index)
        } else {
            self.evaluator.stack.extend(item.captures.iter().map(|captured| captured.value.clone()));
            self.bind_function_captures(&function, item, frame, false)
        };
        let captures = function.captures().zip(&self.evaluator.stack[frame.base..]);
        let map = Value::map(captures.map(|(capture, value)| (capture.name.clone(), value.clone())));
        let mut out = Text::default();
        let outcome = started.and_then(|()| if run { self.run_passes(&function, frame, &mut out) } else { Ok(()) });
        self.evaluator.stack.truncate(frame.base);
        outcome.map_err(|fault| fault.or_at(statement))?;
        Ok(Value::record(out.into_string(), map, item.span))
    }
}

impl<'p> Host<'p> for Runner<'p> {
    #[inline]
    fn evaluator(&mut self) -> &mut Evaluator<'p> {
        &mut self.evaluator
    }

    #[inline]
    fn emit(&mut self, verb: Verb, operands: &[(Value, Span)], frame: Activation) -> Outcome<()> {
        self.record(verb, operands, frame.here)
    }

    fn locate(&mut self, position: Option<Position>, frame: Activation) {
        self.files.stated.insert(frame.here.start, position);
    }

    fn is_choosing(&self) -> bool {
        self.choice != Choice::Closed
    }

    fn choose(&mut self, test: Outcome<Value>, repeats: bool) -> Outcome<()> {
        self.decide(test, repeats)
    }

    fn expand(&mut self, text: Text, frame: Activation, out: &mut Text) -> Outcome<()> {
        const STEPS_TO_START: usize = 200;
        const STEPS_PER_BYTE: usize = 8;
        if self.expansions == limits::EXPAND_DEPTH {
            return Err(Fault::limit(frame.here, "`expand` depth", limits::EXPAND_DEPTH, "levels"));
        }
        self.evaluator.state.spend(STEPS_TO_START + STEPS_PER_BYTE * text.size())?;
        let places = if text.has_places() { text.line_places() } else { Vec::new() };
        let (file, syntax) = (File::detached(text.into_string()), self.grammar.syntax.clone());
        let excerpts = excerpts(&file.text, &places, self.files);
        let scanner = Scanner::new(file, &syntax, Some(frame.here)).with_excerpts(excerpts);
        let (choice, turns) = (std::mem::take(&mut self.choice), std::mem::take(&mut self.turns));
        let (mut blocks, depth, stack) = (Blocks::new(std::mem::take(out)), self.depth, self.evaluator.stack.len());
        self.expansions += 1;
        let outcome = self.read(scanner, 0, &mut blocks).and_then(|()| self.close_all(&mut blocks));
        self.expansions -= 1;
        (self.depth, self.choice, self.turns) = (depth, choice, turns);
        self.evaluator.stack.truncate(stack);
        *out = blocks.out;
        outcome.map_err(|mut fault| {
            fault.expanded_by.get_or_insert_default();
            fault
        })
    }
}
