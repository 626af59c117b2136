//! Runs matched functions, in the order of steps that the library language lays down.

use std::borrow::Cow;
use std::sync::Arc;

use super::blocks::Blocks;
use super::matcher::{CaptureMatch, Match};
use crate::front::tree::{Recording, Verb};
use crate::macros::library::{Function, Grammar, Literal, Loaded, Repeat, Special, Takes};
use crate::macros::script::{Activation, Evaluator, Host, State, Text, Value, check_output_size, run};
use crate::source::{Fault, File, Files, Origin, Outcome, Span, Unclosed, limits};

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
    pub(super) evaluator: Evaluator<'p>,
    pub(super) recording: Recording,
    pub(super) files: &'p mut Files,
    pub(super) open_files: Vec<Origin>,
    pub(super) includes: usize,
    /// The blocks around the current statement, those outside an `expand` included.
    pub(super) depth: usize,
    expansions: usize,
    next_unique: usize,
    faults: Vec<Fault>,
    /// The openers among `faults` that lack their closers.
    unclosed: Vec<Span>,
}

pub fn expand(library: &Loaded, source: Arc<File>, files: &mut Files) -> Result<Expanded, Vec<Fault>> {
    let mut runner = Runner {
        library,
        grammar: Cow::Borrowed(&library.grammar),
        evaluator: Evaluator::new(&library.program, State::new(library.context.clone())),
        recording: Recording::default(),
        open_files: vec![files.identity(&source.origin)],
        files,
        includes: 0,
        depth: 0,
        expansions: 0,
        next_unique: 0,
        faults: Vec::new(),
        unclosed: Vec::new(),
    };
    let mut blocks = Blocks::new(Text::flat(source.text.len() * 4));
    runner.recording.forest.reserve(source.text.len() / 3);
    let stopped = runner.read(source, None, 0, &mut blocks).and_then(|()| runner.close_all(&mut blocks));
    runner.faults.extend(stopped.err());
    runner.faults.truncate(limits::ERRORS);
    if !runner.faults.is_empty() {
        return Err(runner.faults);
    }
    Ok(Expanded { body: blocks.out, state: runner.evaluator.state, recording: runner.recording })
}

/// Gives the whole output: what the library's `file_template` writes, or else `body`.
pub fn lay_out(library: &Loaded, body: Text, module: Value, mut state: State) -> Outcome<String> {
    let Some(template) = &library.file_template else { return Ok(body.into_string()) };
    state.start_statement();
    state.allow(8 * body.work() + 64 * module.work());
    let mut evaluator = Evaluator::new(&library.program, state);
    let mut out = Text::flat(body.size().saturating_mul(2));
    let body = Value::Output(body.share());
    evaluator.stack.resize(template.slots, Value::Null);
    for &(special, slot) in &template.specials {
        evaluator.stack[slot] = match special {
            Special::Body => body.clone(),
            Special::Module => module.clone(),
            Special::TopLevel => true.into(),
            _ => Value::Int(0),
        };
    }
    run(&mut evaluator, &template.write_pass, Activation { base: 0, here: Span::default() }, &mut out)?;
    Ok(out.into_string())
}

impl Runner<'_> {
    /// Notes a failed statement and goes on, unless the whole run or `expand` must stop.
    pub(super) fn recover(&mut self, fault: Fault, blocks: &mut Blocks) -> Outcome<()> {
        // Where a closer seems to be missing, all these faults may follow from that, and only the end can tell.
        let has_enough = self.faults.len() + 1 >= limits::ERRORS && !blocks.indentation.has_gap();
        if fault.is_limit || self.expansions > 0 || has_enough {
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
    pub(super) fn run_whole(
        &mut self,
        function: &Function,
        found: &mut Match,
        index: usize,
        out: &mut Text,
    ) -> Outcome<()> {
        let frame = Activation { base: self.evaluator.stack.len(), here: found.span };
        match self.start(function, found, index) {
            Ok(()) => self.finish(function, frame, out),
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
        self.evaluator.stack.extend(found.captures.iter().map(|captured| captured.value.clone()));
        self.evaluator.stack.resize(frame.base + function.slots, Value::Null);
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

    /// Runs the write pass and the state pass, and pops the frame.
    #[inline]
    pub(super) fn finish(&mut self, function: &Function, frame: Activation, out: &mut Text) -> Outcome<()> {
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
            Special::Depth => self.depth.into(),
            Special::TopLevel => (self.depth == 0).into(),
            Special::Index => index.into(),
            Special::Here => Value::Place(found.span),
            Special::PlaceOf(slot) => Value::Place(self.place_of(&found.captures[slot])),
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
        let (statement, operand) = (Literal::new(self.files.text(captured.span)), captured.value.typed());
        let (line, operand) = (statement.line(), Literal::new(&operand));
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
        let function = self.grammar.function(item.function).clone();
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
        let outcome = started.and_then(|()| if run { self.finish(&function, frame, &mut out) } else { Ok(()) });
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

    fn expand(&mut self, text: String, frame: Activation, out: &mut Text) -> Outcome<()> {
        const STEPS_TO_START: usize = 200;
        const STEPS_PER_BYTE: usize = 8;
        if self.expansions == limits::EXPAND_DEPTH {
            return Err(Fault::limit(frame.here, "`expand` depth", limits::EXPAND_DEPTH, "levels"));
        }
        self.evaluator.state.spend(STEPS_TO_START + STEPS_PER_BYTE * text.len())?;
        let (mut blocks, depth, stack) = (Blocks::new(std::mem::take(out)), self.depth, self.evaluator.stack.len());
        self.expansions += 1;
        let outcome = self
            .read(File::detached(text), Some(frame.here), 0, &mut blocks)
            .and_then(|()| self.close_all(&mut blocks));
        self.expansions -= 1;
        self.depth = depth;
        self.evaluator.stack.truncate(stack);
        *out = blocks.out;
        outcome.map_err(|mut fault| {
            fault.expanded_by.get_or_insert_default();
            fault
        })
    }
}
