//! A many-way branch. Its cases come later than its head, each just before its arm.

use rustc_hash::FxHashMap;

use super::checker::{Checked, Checker, Failure, misplaced};
use super::term::Code;
use super::typed::{Statement, Switch};
use super::types::Type;
use crate::front::tree::{NodeId, Record};
use crate::source::{Fault, Span};

pub struct OpenSwitch {
    /// Its statement's position and its value's type, unless it is faulty.
    head: Option<(usize, Type)>,
    seen: FxHashMap<i64, Span>,
    span: Span,
}

impl Checker<'_> {
    pub fn start_switch(&mut self, tree: NodeId) -> Checked<()> {
        let value = self.term(tree).and_then(|term| self.value(term, tree)).and_then(|value| self.integer(value, tree));
        let head = value.as_ref().ok().map(|&value| {
            let switch = Switch { value: self.expr(value), cases: Vec::new(), default: 0 };
            self.push(Statement::Switch(Box::new(switch)));
            (self.body.statements.len() - 1, value.ty)
        });
        self.switches.push(OpenSwitch { head, seen: FxHashMap::default(), span: self.span });
        value.map(drop)
    }

    pub fn add_case(&mut self, record: &Record) -> Checked<()> {
        let (tree, innermost) = (record.operand(0), self.switches.len().checked_sub(1));
        let innermost = innermost.ok_or_else(|| misplaced(record, true))?;
        let (position, ty) = self.switches[innermost].head.ok_or(Failure(None))?;
        let Code::Number(number) = self.coerced(tree, ty).and_then(|value| self.constant(value, tree))?.code else {
            return Err(self.fault(tree, "a case is a number, not an address").into());
        };
        if let Some(first) = self.switches[innermost].seen.insert(number, self.forest.span(tree)) {
            return Err(self.fault(tree, "an earlier case has this value").note(first, "it is here").into());
        }
        let to = self.destination(record.operand(1), false);
        if let (Statement::Switch(switch), _) = &mut self.body.statements[position] {
            switch.cases.push((number, to));
        }
        Ok(())
    }

    pub fn end_switch(&mut self, record: &Record) -> Checked<()> {
        let open = self.switches.pop().ok_or_else(|| misplaced(record, true))?;
        let ((position, _), default) = (open.head.ok_or(Failure(None))?, self.destination(record.operand(0), false));
        if let (Statement::Switch(switch), _) = &mut self.body.statements[position] {
            switch.default = default;
        }
        let later = self.body.statements[position + 1..].iter();
        let mut before_arms = later.take_while(|(statement, _)| !matches!(statement, Statement::Label(_)));
        match before_arms.find(|(statement, _)| !matches!(statement, Statement::Jump(_))) {
            Some((_, span)) => Err(Fault::new(*span, "no statement can stand before the first `case`").into()),
            None => Ok(()),
        }
    }

    pub fn unended_switches(&self) -> impl Iterator<Item = Fault> {
        self.switches.iter().map(|open| Fault::new(open.span, "the library emits no `end_switch` for this"))
    }
}
