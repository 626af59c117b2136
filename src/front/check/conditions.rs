//! Decides the tests of conditional assembly, while the source is still being read.
//!
//! It follows the recording as it grows, and keeps what each name in sight means. The real check comes later, and
//! starts afresh.

use rustc_hash::FxHashMap;

use super::checker::{Checked, Checker, Global, Globals, Meaning, name_at, parts};
use super::term::{Code, Term, Value};
use crate::front::tree::{Infix, Name, Node, NodeId, Prefix, Recording, StringId, Verb};
use crate::ir::{SymbolId, Target};
use crate::source::{Fault, Outcome, Span, limits};

#[derive(Default)]
pub struct Conditions {
    /// The records that have been taken in.
    seen: usize,
    globals: Globals,
    /// With `None` for a variable, or for a constant that is faulty.
    locals: FxHashMap<Name, (Option<Term>, Span)>,
    /// The names of each open scope. There are none outside a proc.
    scopes: Vec<Vec<Name>>,
    /// The constants that are strings, by the place of their names.
    strings: FxHashMap<Span, StringId>,
    /// The first of a declaration, which may be why a test has no value.
    first_fault: Option<Fault>,
}

impl Conditions {
    pub fn holds(&mut self, test: NodeId, recording: &Recording, target: &Target) -> Outcome<bool> {
        self.catch_up(recording, target);
        self.decide(test, recording, target).map_err(|failure| {
            let not_constant = || Fault::new(recording.forest.span(test), "expected a constant");
            failure.0.or_else(|| self.first_fault.clone()).unwrap_or_else(not_constant)
        })
    }

    fn checking<T>(&mut self, recording: &Recording, target: &Target, check: impl FnOnce(&mut Checker) -> T) -> T {
        let mut checker = Checker::new(recording, target, &self.globals, usize::MAX);
        std::mem::swap(&mut checker.locals, &mut self.locals);
        let outcome = check(&mut checker);
        self.locals = checker.locals;
        outcome
    }

    fn catch_up(&mut self, recording: &Recording, target: &Target) {
        use Verb::*;
        let records = &recording.records;
        while let Some(record) = records.get(self.seen) {
            let position = self.seen;
            // More fields may come.
            if record.verb == Struct && position + 1 + parts(records, position).len() == records.len() {
                return;
            }
            self.seen += 1;
            match (record.verb, self.scopes.is_empty()) {
                (Const | Var | ExternVar | Extern | Signature | Struct | Proc, true)
                | (Const | Var | Counter, false) => {
                    self.declare(position, record.operand(0), recording, target);
                }
                (Parameter, false) => {
                    record.operands[1].into_iter().for_each(|name| self.declare(position, name, recording, target))
                }
                (EndScope | EndProc, false) => {
                    self.scopes.pop().iter().flatten().for_each(|name| _ = self.locals.remove(name));
                }
                _ => {}
            }
            self.scopes.extend(matches!(record.verb, Proc | Scope).then(Vec::new));
        }
    }

    fn declare(&mut self, position: usize, operand: NodeId, recording: &Recording, target: &Target) {
        let (forest, record) = (&recording.forest, &recording.records[position]);
        let (name, span, is_constant) = (name_at(forest, operand), forest.span(operand), record.verb == Verb::Const);
        if let Some(text) = is_constant.then(|| self.string(record.operand(2), recording)).flatten() {
            self.strings.insert(span, text);
        }
        let failure = if let Some(scope) = self.scopes.last_mut() {
            scope.push(name);
            let read = |checker: &mut Checker| checker.read_constant(record, SymbolId(position as u32));
            let term = is_constant.then(|| self.checking(recording, target, read));
            self.locals.insert(name, (term.as_ref().and_then(|term| term.as_ref().ok().copied()), span));
            term.and_then(Result::err)
        } else {
            self.globals.insert(name, Global { position, span, meaning: Meaning::Pending });
            let (meaning, failure) = match self.checking(recording, target, |checker| checker.declaration(position)) {
                Ok(meaning) => (meaning, None),
                Err(failure) => (Meaning::Faulty, Some(failure)),
            };
            self.globals.insert(name, Global { position, span, meaning });
            failure
        };
        self.first_fault = self.first_fault.take().or(failure.and_then(|failure| failure.0));
    }

    fn declaration_of(&self, name: Name) -> Option<Span> {
        self.locals.get(&name).map(|local| local.1).or_else(|| Some(self.globals.get(&name)?.span))
    }

    fn string(&self, tree: NodeId, recording: &Recording) -> Option<StringId> {
        match recording.forest[tree] {
            Node::String(text) => Some(text),
            Node::Name(name) => self.strings.get(&self.declaration_of(name)?).copied(),
            _ => None,
        }
    }

    /// An operand that is not needed is not checked, so that `defined(X) && X > 2` works without an `X`.
    fn decide(&mut self, test: NodeId, recording: &Recording, target: &Target) -> Checked<bool> {
        let forest = &recording.forest;
        let is_defined = |callee| forest.name(callee).is_some_and(|name| forest.text(name) == "defined");
        match forest[test] {
            Node::Infix(operator @ (Infix::Both | Infix::Either), left, right) => {
                let first = limits::with_stack(|| self.decide(left, recording, target))?;
                return if first == (operator == Infix::Either) {
                    Ok(first)
                } else {
                    self.decide(right, recording, target)
                };
            }
            Node::Prefix(Prefix::Not, operand) => {
                return Ok(!limits::with_stack(|| self.decide(operand, recording, target))?);
            }
            Node::Infix(operator @ (Infix::Equal | Infix::NotEqual), left, right) => {
                if let Some((left, right)) = self.string(left, recording).zip(self.string(right, recording)) {
                    return Ok((left.0 == right.0) == (operator == Infix::Equal));
                }
            }
            Node::Call(callee, arguments) if is_defined(callee) => {
                let name = if let &[only] = forest.list(arguments) { forest.name(only) } else { None };
                let name = name.ok_or_else(|| Fault::new(forest.span(test), "`defined` takes one name"))?;
                return Ok(self.declaration_of(name).is_some());
            }
            _ => {}
        }
        match self.checking(recording, target, |checker| checker.named_constant(None, test))? {
            Term::Integer(n) => Ok(n != 0),
            Term::Value(Value { ty, code: Code::Number(n) }) if !ty.scalar().is_float() => Ok(n != 0),
            Term::Value(Value { code: Code::Address(..), .. }) => Ok(true),
            _ => Err(Fault::new(forest.span(test), "a test is an integer, not a float").into()),
        }
    }
}
