//! Finds the function whose shape fits a line, and binds its captures.
//!
//! A shape is read as a parsing expression grammar is: from left to right, each capture taking all that it can, and
//! the first alternative that fits winning, with no going back into one that has fitted. Nothing is memoised, so
//! nested alternatives can take exponential time; every try counts against the limit on work.

use super::capture::{CaptureSite, Refusal, Trees, lone_name};
use crate::front::tree::Forest;
use crate::macros::library::{Capture, CaptureBase, Element, FunctionId, Grammar, Literal, Repeat, Takes};
use crate::macros::script::{Flavour, State, Value};
use crate::source::{Fault, Line, Scanner, Span, limits};

/// A shape that fitted.
#[derive(Debug, Default)]
pub struct Match {
    pub function: FunctionId,
    pub captures: Vec<CaptureMatch>,
    /// The token after it. Only a body on the opener's own line lies beyond.
    pub end: usize,
    pub span: Span,
    /// Its last capture took the rest of the physical line.
    pub ends_in_tail: bool,
}

#[derive(Debug, Default)]
pub struct CaptureMatch {
    pub value: Value,
    /// The matches of a function-typed capture.
    pub items: Vec<Match>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Expected<'g> {
    Literal(&'g Literal),
    Capture(&'g Capture),
    End,
    Indent(bool),
}

/// Where a candidate stopped fitting.
#[derive(Clone, Copy)]
pub struct Miss<'g> {
    pub candidate: FunctionId,
    pub at: usize,
    pub expected: Expected<'g>,
}

pub struct Matcher<'g, 'l> {
    pub grammar: &'g Grammar,
    pub line: Line<'l>,
    /// The line comes from `expand`, so private functions may match it.
    pub sees_private: bool,
    /// Where the line comes from, unless it is a default or a guess.
    scanner: Option<&'l Scanner<'l>>,
    /// Filled only on a second try, once the line is known to match nothing.
    pub misses: Option<Vec<Miss<'g>>>,
    /// The furthest operand that was of the right kind but faulty, or a limit that was passed.
    pub fault: Option<Fault>,
    pub steps: usize,
    trees: Trees<'l>,
    candidate: FunctionId,
    takes_bare_names: bool,
    met_bare_name: bool,
    depth: usize,
}

/// About the work of trying one element of a shape on one token.
const STEPS_PER_TRY: usize = 4;

impl<'g, 'l> Matcher<'g, 'l> {
    pub fn new(grammar: &'g Grammar, line: Line<'l>, scanner: Option<&'l Scanner<'l>>, forest: &'l mut Forest) -> Self {
        let sees_private = scanner.map_or(line.stands_for.is_some(), Scanner::is_expanded);
        let (misses, fault, steps, candidate, takes_bare_names, met_bare_name, depth) = Default::default();
        Matcher {
            grammar,
            line,
            sees_private,
            scanner,
            misses,
            fault,
            steps,
            trees: Trees::new(forest),
            candidate,
            takes_bare_names,
            met_bare_name,
            depth,
        }
    }

    pub fn forest(&mut self) -> &mut Forest {
        self.trees.forest
    }

    #[inline]
    pub fn has_passed_limit(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.is_limit)
    }

    /// Tries the candidates in order. Within one priority, a bare name stands for a literal only if nothing else fits.
    #[inline]
    pub fn first_of(&mut self, mut candidates: impl Iterator<Item = FunctionId> + Clone, found: &mut Match) -> bool {
        // `peers` and `count` are the candidates of one priority, which get a second round before the next priority's.
        let (mut peers, mut count, mut priority) = (candidates.clone(), 0, None);
        (self.takes_bare_names, self.met_bare_name) = (false, false);
        loop {
            let next = candidates.next();
            let last_priority = std::mem::replace(&mut priority, next.map(|id| self.grammar.function(id).priority));
            if count > 0 && priority != last_priority {
                self.takes_bare_names = self.met_bare_name;
                if self.takes_bare_names && peers.clone().take(count).any(|peer| self.statement(peer, found)) {
                    return true;
                }
                peers.nth(std::mem::take(&mut count) - 1);
                (self.takes_bare_names, self.met_bare_name) = (false, false);
            }
            match next {
                Some(candidate) if self.statement(candidate, found) => return true,
                Some(_) => count += 1,
                None => return false,
            }
        }
    }

    /// The token after a function's shape, if that fits from `start` on.
    pub fn prefix(&mut self, id: FunctionId, start: usize) -> Option<usize> {
        let mut found = Match::default();
        self.takes_bare_names = true;
        self.shape(id, start, None, &mut found).map(|()| found.end)
    }

    #[inline]
    fn statement(&mut self, candidate: FunctionId, found: &mut Match) -> bool {
        let function = self.grammar.function(candidate);
        let delimiters = function.delimiters();
        self.candidate = candidate;
        if self.shape(candidate, 0, delimiters.map(|(open, _)| open), found).is_none() {
            return false;
        }
        let mut is_whole = found.end == self.line.len();
        if let Some((open, close)) = delimiters {
            if !open.stands_at(&self.line, found.end) {
                return self.miss::<()>(found.end, Expected::Literal(open)).is_some();
            }
            found.end += open.len();
            let close_at = self.line.len().checked_sub(close.len()).filter(|at| *at >= found.end);
            is_whole = found.end == self.line.len() || close_at.is_some_and(|at| close.stands_at(&self.line, at));
        }
        match function.followed_by_indent {
            _ if !is_whole => self.miss(found.end, Expected::End),
            Some(wanted) if wanted != self.scanner.is_some_and(Scanner::next_is_deeper) => {
                self.miss(found.end, Expected::Indent(wanted))
            }
            _ => Some(()),
        }
        .is_some()
    }

    #[inline]
    fn miss<T>(&mut self, at: usize, expected: Expected<'g>) -> Option<T> {
        if let Some(misses) = &mut self.misses {
            match misses.last().map(|last| at.cmp(&last.at)) {
                Some(std::cmp::Ordering::Less) => return None,
                Some(std::cmp::Ordering::Greater) => misses.clear(),
                _ => {}
            }
            misses.extend((misses.len() < 100).then_some(Miss { candidate: self.candidate, at, expected }));
        }
        None
    }

    /// Fits one function's shape from `start` on. `after` is the literal that follows it in an enclosing shape.
    #[inline]
    fn shape(&mut self, id: FunctionId, start: usize, after: Option<&'g Literal>, found: &mut Match) -> Option<()> {
        let function = self.grammar.function(id);
        if function.is_private && !self.sees_private {
            return None;
        }
        found.captures.clear();
        found.ends_in_tail = false;
        let (mut at, mut follows_capture) = (start, false);
        for (index, element) in function.shape.iter().enumerate() {
            self.steps += STEPS_PER_TRY;
            match element {
                Element::Literal(literal) if literal.stands_at(&self.line, at) => at += literal.len(),
                Element::Literal(literal) => return self.miss(at, Expected::Literal(literal)),
                Element::Capture(capture) => {
                    let next = function.shape.get(index + 1).map_or(after, Element::as_literal);
                    let from = at + usize::from(follows_capture && self.line.mark(at) == b',');
                    match self.capture(capture, from, next, found) {
                        Some(end) if end > from => at = end,
                        Some(_) => {}
                        None => found.captures.push(self.default(capture, at)?),
                    }
                }
            }
            follows_capture = element.as_capture().is_some() && !function.has_exact_commas;
        }
        (found.function, found.end, found.span) = (id, at, self.line.span(start..at));
        Some(())
    }

    #[inline]
    fn capture(
        &mut self,
        capture: &'g Capture,
        at: usize,
        next: Option<&'g Literal>,
        found: &mut Match,
    ) -> Option<usize> {
        // Most operands are one name. Made in place, its value is not copied from one result to the next.
        if let Takes::Value(wanted) = &capture.takes
            && let Some(name) = lone_name(wanted, &self.line, at)
        {
            let span = self.line.span_at(at);
            found.captures.push(CaptureMatch {
                value: Value::Str(name.into(), Flavour::Name),
                items: Vec::new(),
                span,
            });
            (self.steps, found.ends_in_tail) = (self.steps + STEPS_PER_TRY, false);
            return Some(at + 1);
        }
        self.any_capture(capture, at, next, found)
    }

    #[inline(never)]
    fn any_capture(
        &mut self,
        capture: &'g Capture,
        at: usize,
        next: Option<&'g Literal>,
        found: &mut Match,
    ) -> Option<usize> {
        let (value, items, end) = match &capture.takes {
            Takes::Value(wanted) => {
                let site = CaptureSite { line: &self.line, at, next, takes_bare_names: self.takes_bare_names };
                let taken = site.take(wanted, &mut self.trees);
                self.steps += std::mem::take(&mut self.trees.tokens_read);
                match taken {
                    Ok((value, end)) => {
                        self.steps +=
                            if let CaptureBase::Tree(_) = wanted.base { 0 } else { (end - at) * STEPS_PER_TRY };
                        found.ends_in_tail = wanted.base == CaptureBase::Tail;
                        (value, Vec::new(), end)
                    }
                    Err(refusal) => return self.refused(refusal, at, capture),
                }
            }
            Takes::Functions { choices, repeat, separator, .. } => {
                let (items, end) = self.items(choices, *repeat, separator.as_ref(), at, next);
                if items.is_empty() && (*repeat != Repeat::AnyNumber || capture.default.is_some()) {
                    return self.miss(at, Expected::Capture(capture));
                }
                found.ends_in_tail = items.last().is_some_and(|item| item.ends_in_tail);
                (Value::Null, items, end)
            }
        };
        found.captures.push(CaptureMatch { value, items, span: self.line.span(at..end) });
        Some(end)
    }

    fn refused(&mut self, refusal: Refusal, at: usize, capture: &'g Capture) -> Option<usize> {
        match refusal {
            Refusal::Mismatch => {}
            Refusal::BareName => self.met_bare_name = true,
            Refusal::Faulty(fault) => self.keep_fault(fault),
        }
        self.miss(at, Expected::Capture(capture))
    }

    fn keep_fault(&mut self, fault: Fault) {
        if self.fault.as_ref().is_none_or(|kept| (kept.is_limit, kept.span.start) < (fault.is_limit, fault.span.start))
        {
            self.fault = Some(fault);
        }
    }

    fn items(
        &mut self,
        choices: &[FunctionId],
        repeat: Repeat,
        separator: Option<&'g Literal>,
        start: usize,
        next: Option<&'g Literal>,
    ) -> (Vec<Match>, usize) {
        let (mut items, mut end) = (Vec::new(), start);
        loop {
            let from = match separator {
                _ if items.is_empty() => end,
                Some(separator) if separator.stands_at(&self.line, end) => end + separator.len(),
                Some(separator) => {
                    self.miss::<()>(end, Expected::Literal(separator));
                    return (items, end);
                }
                None => end + usize::from(self.line.mark(end) == b','),
            };
            // A comma ends an operand anyway, so it is the other separators that an operand must stop at.
            let stop = separator.filter(|separator| separator.text != ",").or(next);
            // An item that takes nothing could repeat for ever.
            match self.choice(choices, from, stop).filter(|item| item.end > from || repeat == Repeat::Once) {
                Some(item) => {
                    end = item.end;
                    items.push(item);
                }
                None => return (items, end),
            }
            if repeat == Repeat::Once {
                return (items, end);
            }
        }
    }

    /// The first alternative that fits, preferring one that needs no bare name.
    fn choice(&mut self, choices: &[FunctionId], at: usize, next: Option<&'g Literal>) -> Option<Match> {
        let span = self.line.span_at(at);
        if self.depth == limits::NESTING {
            self.keep_fault(Fault::limit(span, "nesting of captures", limits::NESTING, "levels"));
        } else if self.steps as u64 > limits::STATEMENT_STEPS {
            self.keep_fault(State::too_much_work().or_at(span));
        }
        if self.has_passed_limit() {
            return None;
        }
        let (mut item, lenient) = (Match::default(), self.takes_bare_names);
        let rounds: &[bool] = if lenient && choices.len() > 1 { &[false, true] } else { &[lenient] };
        self.depth += 1;
        let fits = limits::with_stack(|| {
            rounds.iter().any(|&round| {
                self.takes_bare_names = round;
                choices.iter().any(|choice| self.shape(*choice, at, next, &mut item).is_some())
            })
        });
        self.depth -= 1;
        self.takes_bare_names = lenient;
        fits.then_some(item)
    }

    /// A default is read as if it stood in the source; where that gives nothing, it is its own text.
    fn default(&mut self, capture: &'g Capture, at: usize) -> Option<CaptureMatch> {
        let (default, span) = (capture.default.as_ref()?, self.line.span(0..at));
        let line = Line { stands_for: Some(span), syntax: self.line.syntax, ..default.line() };
        let mut reader = Matcher::new(self.grammar, line, None, self.trees.forest);
        (reader.takes_bare_names, reader.depth, reader.steps) = (true, self.depth, self.steps);
        let mut read = Match::default();
        let is_whole = default.len() > 0 && reader.capture(capture, 0, None, &mut read) == Some(default.len());
        self.steps = reader.steps;
        let flavour = if default.text.is_empty() { Flavour::String } else { Flavour::Text };
        let plain =
            || CaptureMatch { value: Value::Str(default.text.as_str().into(), flavour), items: Vec::new(), span };
        Some(read.captures.pop().filter(|_| is_whole).unwrap_or_else(plain))
    }
}
