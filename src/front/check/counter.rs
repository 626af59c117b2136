//! The counter of a `for` loop. It stops at its limit even where one more step would wrap round.

use super::checker::{Checked, Checker, name_at};
use super::operators::op_for;
use super::term::{Code, Term, Value};
use super::typed::Statement;
use super::types::{Scalar, Type};
use crate::front::tree::{Infix, NodeId, Record};
use crate::ir::Op;
use crate::source::Fault;

#[derive(Clone, Copy)]
pub struct Counter {
    step: Value,
    /// Holds between the counter and `bound` while there is another turn.
    goes_on: Op,
    bound: Value,
    /// The bound lies one step short of the limit, and is compared with the counter before that steps.
    looks_ahead: bool,
}

impl Checker<'_> {
    /// Starts a counter, skips the loop if it has no turns, and gives what the counter's name stands for.
    pub fn start_counter(&mut self, record: &Record) -> Checked<Term> {
        let [name, first, limit, step, done] = std::array::from_fn(|position| record.operand(position));
        let ends = ((self.term(first)?, first), (self.term(limit)?, limit));
        let (start, end) = self.unify(false, ends.0, ends.1, self.forest.span(first).to(self.forest.span(limit)))?;
        let (ty, scalar) = (start.ty, start.ty.scalar());
        if scalar.is_float() {
            return Err(self.fault(first, format!("a counter is an integer or a `ptr`, not {}", self.show(ty))).into());
        }
        let (step, (least, most)) = (self.read_step(step, ty)?, self.range(scalar));
        let goes_on = op_for(if step > 0 { Infix::Less } else { Infix::Greater }, scalar).unwrap_or(Op::Ne);
        let local = self.add_local(Some(name_at(self.forest, name)), ty);
        self.set(local, start);
        let (end, counter) = (self.keep(end), self.read_local(ty, local));
        let (has_turns, done) = (self.binary(goes_on, Scalar::Int.into(), counter, end), self.destination(done, false));
        self.branch(has_turns, false, done);

        let furthest = self.known_integer(end).map(|end| end - step.signum() + step);
        let looks_ahead = step.abs() > 1 && furthest.is_none_or(|furthest| !(least..=most).contains(&furthest));
        let (step, floor) = (self.wrapped(step, scalar), self.wrapped(if step > 0 { least } else { most }, scalar));
        let bound = if looks_ahead { self.one_step_short(end, step, goes_on, floor) } else { end };
        self.counters.insert(local, Counter { step, goes_on, bound, looks_ahead });
        Ok(Term::Local(ty, local))
    }

    fn read_step(&mut self, tree: NodeId, ty: Type) -> Checked<i128> {
        let step = match self.term(tree)? {
            Term::Integer(n) => Some(n),
            Term::Value(value) => self.known_integer(value),
            _ => None,
        };
        let step = step
            .filter(|step| *step != 0)
            .ok_or_else(|| self.fault(tree, "a step is an integer constant, and not zero"))?;
        self.doubt_distance(ty, self.wrapped(step, Scalar::Int), tree);
        if step.unsigned_abs() >> self.held_as(ty.scalar()).bits() > 0 {
            return Err(self.fault(tree, format!("a step of {step} is too large for {}", self.show(ty))).into());
        }
        Ok(step)
    }

    /// `end - step`, or `floor` where that would wrap round.
    fn one_step_short(&mut self, end: Value, step: Value, goes_on: Op, floor: Value) -> Value {
        let short = self.binary(Op::Sub, end.ty, end, step);
        let is_exact = self.binary(goes_on, Scalar::Int.into(), short, end);
        if let Code::Number(is_exact) = is_exact.code {
            return if is_exact != 0 { short } else { floor };
        }
        let (bound, settled) = (self.add_local(None, end.ty), self.add_label());
        self.set(bound, short);
        self.branch(is_exact, true, settled);
        self.set(bound, floor);
        self.push(Statement::Label(settled));
        self.read_local(end.ty, bound)
    }

    /// Steps a counter, and jumps to `top` if there is another turn.
    pub fn step_counter(&mut self, name: NodeId, top: NodeId) -> Checked<()> {
        let found = match self.term(name)? {
            Term::Local(ty, local) => self.counters.get(&local).map(|counter| (ty, local, *counter)),
            _ => None,
        };
        let (ty, local, counter) =
            found.ok_or_else(|| Fault::new(self.span, "`emit step` takes the name of a `counter`"))?;
        let current = self.read_local(ty, local);
        let tested = if counter.looks_ahead { self.keep(current) } else { current };
        let next = self.binary(Op::Add, ty, current, counter.step);
        self.set(local, next);
        let goes_on = self.binary(counter.goes_on, Scalar::Int.into(), tested, counter.bound);
        let top = self.destination(top, false);
        self.branch(goes_on, true, top);
        Ok(())
    }
}
