//! Computes expressions.

use std::sync::Arc;

use smallvec::SmallVec;

use super::records::Reading;
use super::{Binary, Expr, Root, SharedCode, State, TemplatePiece, Text, Value, jinja};
use crate::source::{Fault, Outcome, Span, limits};

pub struct Evaluator<'p> {
    pub program: &'p Arc<SharedCode>,
    pub state: State,
    /// The frames of all running functions and helpers. A variable lives at its frame's base plus its slot.
    pub stack: Vec<Value>,
}

impl<'p> Evaluator<'p> {
    pub fn new(program: &'p Arc<SharedCode>, state: State) -> Evaluator<'p> {
        Evaluator { program, state, stack: Vec::new() }
    }

    #[inline]
    pub fn eval(&mut self, expr: &Expr, base: usize) -> Outcome<Value> {
        match self.at_hand(expr, base) {
            Some(&Value::Int(n)) => Ok(Value::Int(n)),
            Some(value) => Ok(value.clone()),
            None => self.compute(expr, base),
        }
    }

    /// The expression's value, if it needs no computing.
    #[inline(always)]
    fn at_hand<'e>(&'e self, expr: &'e Expr, base: usize) -> Option<&'e Value> {
        match expr {
            Expr::Constant(value) => Some(value),
            Expr::Variable(slot) => Some(&self.stack[base + slot]),
            Expr::Path(Root::Field(field), steps, _) if steps.is_empty() => Some(&self.state.context[*field]),
            _ => None,
        }
    }

    pub fn holds(&mut self, test: &Expr, base: usize) -> Outcome<bool> {
        Ok(self.eval(test, base)?.is_true())
    }

    fn compute(&mut self, expr: &Expr, base: usize) -> Outcome<Value> {
        match expr {
            Expr::Constant(_) | Expr::Variable(_) => self.eval(expr, base),
            Expr::Path(root, steps, span) => self.with_path(root, steps, *span, base, false, |found| found.clone()),
            Expr::Chain(first, rest) => {
                if let [(operator, right, span)] = &rest[..]
                    && !matches!(operator, Binary::And | Binary::Or)
                    && let (Some(Value::Int(a)), Some(Value::Int(b))) =
                        (self.at_hand(first, base), self.at_hand(right, base))
                {
                    return operator.on_integers(*a, *b).map_err(|fault| fault.or_at(*span));
                }
                let mut value = self.eval(first, base)?;
                for (operator, right, span) in rest {
                    value = self.binary(*operator, value, right, base).map_err(|fault| fault.or_at(*span))?;
                }
                Ok(value)
            }
            Expr::If(parts) => {
                let choice = if self.holds(&parts[0], base)? { &parts[1] } else { &parts[2] };
                self.eval(choice, base)
            }
            Expr::Helper(helper, arguments, span) => {
                let frame = self.push_arguments(arguments, base)?;
                self.call(*helper, frame).map_err(|fault| fault.or_at(*span))
            }
            Expr::Builtin(builtin, arguments, span) => {
                let frame = self.push_arguments(arguments, base)?;
                let result = builtin.call(&self.stack[frame..], &mut self.state);
                self.stack.truncate(frame);
                result.map_err(|fault| fault.or_at(*span))
            }
            Expr::Unary(operator, operand, span) => {
                operator.apply(&self.eval(operand, base)?).map_err(|fault| fault.or_at(*span))
            }
            Expr::Context(names) => Ok(Value::map(names.iter().cloned().zip(self.state.context.iter().cloned()))),
            Expr::List(_, span) | Expr::Map(_, span) | Expr::Template { span, .. } | Expr::Filter(_, _, span) => {
                self.build(expr, base).map_err(|fault| fault.or_at(*span))
            }
        }
    }

    /// The expressions that make a value of any size.
    #[inline(never)]
    fn build(&mut self, expr: &Expr, base: usize) -> Outcome<Value> {
        let value = match expr {
            Expr::List(items, _) => {
                let frame = self.push_arguments(items, base)?;
                Value::list(self.stack.drain(frame..))
            }
            Expr::Map(entries, _) => {
                let mut items = Vec::with_capacity(entries.len());
                for (key, value) in entries {
                    items.push((smol_str::SmolStr::new(self.eval(key, base)?.text()), self.eval(value, base)?));
                }
                Value::map(items)
            }
            Expr::Filter(name, arguments, _) => {
                let frame = self.push_arguments(arguments, base)?;
                let arguments = self.stack.split_off(frame);
                self.state.spend(arguments.iter().map(Value::work).sum())?;
                jinja::apply_filter(name, &arguments, self)?
            }
            template => {
                let mut text = Text::from(std::mem::take(&mut self.state.spare_text));
                self.write(template, base, &mut text)?;
                self.state.spend(text.work())?;
                if text.has_places() {
                    return Ok(Value::Output(text.share()));
                }
                self.state.spare_text = text.into_string();
                let value = Value::string(self.state.spare_text.as_str());
                self.state.spare_text.clear();
                value
            }
        };
        value.within_limits()?;
        Ok(value)
    }

    /// Appends the expression's text to `out`, without first making a value of it where that can be avoided.
    pub fn write(&mut self, expr: &Expr, base: usize, out: &mut Text) -> Outcome<()> {
        let Expr::Template { pieces, is_written, .. } = expr else { return self.write_hole(expr, base, true, out) };
        for piece in pieces {
            match piece {
                TemplatePiece::Text(text) => out.tail.push_str(text),
                TemplatePiece::Hole(hole) => match self.at_hand(hole, base) {
                    // So short a text is no work, and the caller checks the size of the whole.
                    Some(Value::Str(text, _)) if text.len() < limits::BYTES_PER_STEP => out.tail.push_str(text),
                    _ => self.write_hole(hole, base, *is_written, out)?,
                },
            }
        }
        Ok(())
    }

    #[inline]
    fn write_hole(&mut self, hole: &Expr, base: usize, as_typed: bool, out: &mut Text) -> Outcome<()> {
        let before = out.tail.len();
        match hole {
            Expr::Constant(value) => print(value, as_typed, out),
            Expr::Variable(slot) => print(&self.stack[base + slot], as_typed, out),
            Expr::Path(root, steps, span) => {
                self.with_path(root, steps, *span, base, true, |found| print(found, as_typed, out))?
            }
            Expr::Template { .. } => self.write(hole, base, out),
            Expr::If(parts) => {
                let choice = if self.holds(&parts[0], base)? { &parts[1] } else { &parts[2] };
                self.write_hole(choice, base, as_typed, out)
            }
            Expr::Helper(helper, arguments, span) => {
                let frame = self.push_arguments(arguments, base)?;
                let written = self.enter(*helper, frame, |this, body| this.write_hole(body, frame, as_typed, out));
                written.map_err(|fault| fault.or_at(*span))
            }
            _ => print(&self.compute(hole, base)?, as_typed, out),
        }?;
        self.state.spend(out.tail.len().saturating_sub(before) / limits::BYTES_PER_STEP)
    }

    /// Follows a path by reference, so that reading a part of `context` copies nothing else.
    #[inline]
    fn with_path<T>(
        &mut self,
        root: &Root,
        steps: &[Expr],
        span: Span,
        base: usize,
        is_printed: bool,
        then: impl FnOnce(&Value) -> T,
    ) -> Outcome<T> {
        // The commonest paths have one step.
        if let ([step], Root::Variable(_) | Root::Field(_)) = (steps, root) {
            let computed = if self.at_hand(step, base).is_none() { self.compute(step, base)? } else { Value::Null };
            if step.as_constant().is_none() {
                self.state.spend(work_as_key(self.at_hand(step, base).unwrap_or(&computed)))?;
            }
            let (start, key) = (self.start_of(root, base, &computed), self.at_hand(step, base).unwrap_or(&computed));
            return Ok(match start.get(key) {
                Some(found) => then(found),
                None if start.is_packed() => {
                    then(&self.follow_packed(start, &mut [key].into_iter(), span, is_printed)?)
                }
                None => then(&Value::Null),
            });
        }
        let computed = if let Root::Computed(start) = root { self.eval(start, base)? } else { Value::Null };
        let mut keys = SmallVec::<[Value; 2]>::new();
        for step in steps.iter().filter(|step| step.as_constant().is_none()) {
            let key = self.eval(step, base)?;
            self.state.spend(work_as_key(&key))?;
            keys.push(key);
        }
        let start = self.start_of(root, base, &computed);
        let (mut computed_keys, mut whole) = (keys.iter(), start);
        let mut keys = steps.iter().filter_map(|step| step.as_constant().or_else(|| computed_keys.next()));
        while let Some(key) = keys.next() {
            whole = match whole.get(key) {
                Some(part) => part,
                None if whole.is_packed() => {
                    return Ok(then(&self.follow_packed(
                        whole,
                        &mut [key].into_iter().chain(keys),
                        span,
                        is_printed,
                    )?));
                }
                None => &Value::Null,
            };
        }
        Ok(then(whole))
    }

    #[inline(always)]
    fn start_of<'e>(&'e self, root: &Root, base: usize, computed: &'e Value) -> &'e Value {
        match root {
            Root::Variable(slot) => &self.stack[base + slot],
            Root::Field(field) => &self.state.context[*field],
            Root::Computed(_) => computed,
        }
    }

    /// The rest of a path that leads into a generated list, or to a field that one of the engine's records lacks.
    #[inline(never)]
    fn follow_packed(
        &self,
        start: &Value,
        keys: &mut dyn Iterator<Item = &Value>,
        span: Span,
        is_printed: bool,
    ) -> Outcome<Value> {
        let (reading, mut whole) = (Reading { is_printed, is_generic: self.state.helper_depth > 0 }, start.clone());
        for key in keys {
            let part = whole
                .get(key)
                .cloned()
                .map_or_else(|| whole.part_beyond_get(key, reading, self.program), |part| Ok(Some(part)));
            whole = part.map_err(|fault| fault.or_at(span))?.unwrap_or_default();
        }
        Ok(whole)
    }

    #[inline]
    fn binary(&mut self, operator: Binary, a: Value, right: &Expr, base: usize) -> Outcome<Value> {
        if let Binary::And | Binary::Or = operator {
            return if a.is_true() == (operator == Binary::Or) { Ok(a) } else { self.eval(right, base) };
        }
        let b = self.eval(right, base)?;
        if let (Value::Int(a), Value::Int(b)) = (&a, &b) {
            return operator.on_integers(*a, *b);
        }
        self.state.spend(match operator {
            Binary::Equal | Binary::NotEqual => a.work().min(b.work()),
            Binary::In if b.is_map() => a.work(),
            _ => a.work() + b.work(),
        })?;
        if operator == Binary::Add {
            check_output_size(a.measure().weight.saturating_add(b.measure().weight))?;
        }
        let result = operator.apply(&a, &b)?;
        result.within_limits()?;
        Ok(result)
    }

    fn push_arguments(&mut self, arguments: &[Expr], base: usize) -> Outcome<usize> {
        let frame = self.stack.len();
        for argument in arguments {
            if let Some(&Value::Int(n)) = self.at_hand(argument, base) {
                self.stack.push(Value::Int(n));
            } else {
                let value = self.eval(argument, base)?;
                self.stack.push(value);
            }
        }
        Ok(frame)
    }

    /// Runs a helper on the arguments that lie on the stack from `frame` on, and pops them.
    pub(super) fn call(&mut self, helper: usize, frame: usize) -> Outcome<Value> {
        self.enter(helper, frame, |this, body| this.eval(body, frame))
    }

    #[inline]
    fn enter<T>(
        &mut self,
        helper: usize,
        frame: usize,
        run: impl FnOnce(&mut Self, &Expr) -> Outcome<T>,
    ) -> Outcome<T> {
        let helper = &self.program.helpers[helper];
        if self.state.helper_depth == limits::HELPER_DEPTH {
            return Err(Fault::limit(Span::default(), "helper recursion", limits::HELPER_DEPTH, "calls"));
        }
        self.state.spend(helper.steps)?;
        for argument in &mut self.stack[frame..] {
            if let Value::Literal(_) = argument {
                *argument = std::mem::take(argument).decoded();
            }
        }
        self.state.helper_depth += 1;
        let result = limits::with_stack(|| run(self, &helper.body));
        self.state.helper_depth -= 1;
        self.stack.truncate(frame);
        result
    }
}

#[inline]
fn print(value: &Value, as_typed: bool, out: &mut Text) -> Outcome<()> {
    match value {
        Value::Str(text, _) => out.tail.push_str(text),
        Value::Output(text) => {
            check_output_size(out.size().saturating_add(text.size()))?;
            out.append(text);
        }
        Value::Literal(literal) if !as_typed => literal.content.print(&mut out.tail),
        other => other.print(&mut out.tail),
    }
    check_output_size(out.size())
}

#[inline]
pub fn check_output_size(bytes: usize) -> Outcome<()> {
    if bytes > limits::OUTPUT_BYTES {
        return Err(Fault::limit(Span::default(), "output size", limits::OUTPUT_BYTES, "bytes"));
    }
    Ok(())
}

/// Any key but a string or a number is printed for each look-up.
#[inline]
fn work_as_key(key: &Value) -> usize {
    if matches!(key, Value::Str(..) | Value::Int(_)) { 0 } else { key.work() }
}
