//! Checks the statements of one proc.

use std::ops::Range;

use super::checker::{
    Access, Checked, Checker, Code, Failure, Signature, Term, Value, declared_twice, misplaced, name_at, new_name,
    parts,
};
use super::typed::{LocalId, Statement};
use super::types::{Scalar, Type};
use crate::front::tree::{Node, NodeId, Record, Verb};
use crate::ir::SymbolId;
use crate::source::{Fault, limits};

/// A scalar that can be assigned to.
#[derive(Clone, Copy)]
pub enum Assignable {
    Local(LocalId),
    Memory(Code, Access),
}

impl Checker<'_> {
    /// Checks the records from a `proc` up to its `end_proc` into `self.body`, and returns the faults.
    pub fn proc(&mut self, extent: Range<usize>, signature: &Signature) -> Vec<Fault> {
        let (parameters, mut faults) = (parts(self.records, extent.start), Vec::new());
        for (parameter, &(ty, _)) in parameters.iter().zip(&signature.parameters) {
            let name = parameter.operands[1];
            let local = Term::Local(ty, self.add_local(name.and_then(|name| self.forest.name(name)), ty));
            faults.extend(name.and_then(|name| self.declare(name, Ok(local)).err()?.0));
        }
        let mut position = extent.start + 1 + parameters.len();
        while position < extent.end && faults.len() < limits::ERRORS && !faults.iter().any(|fault| fault.is_limit) {
            let (record, parts) = (&self.records[position], parts(self.records, position));
            self.span = record.span;
            faults.extend(self.statement(position, parts, signature).err().and_then(|failure| failure.0));
            // The statements of a nested proc or struct would only be blamed one by one.
            if matches!(record.verb, Verb::Proc | Verb::Struct) {
                return faults;
            }
            position += 1 + parts.len();
        }
        if position == extent.end {
            faults.extend(self.missing_labels().take(limits::ERRORS));
        }
        faults
    }

    fn statement(&mut self, position: usize, parts: &[Record], signature: &Signature) -> Checked<()> {
        let record = &self.records[position];
        match record.verb {
            Verb::Var => {
                let variable = self.variable(record);
                self.declare(record.operand(0), variable)?;
            }
            Verb::Const => {
                let constant = self.local_constant(record, SymbolId(position as u32));
                self.declare(record.operand(0), constant)?;
            }
            Verb::Counter => {
                let counter = self.start_counter(record);
                self.declare(record.operand(0), counter)?;
            }
            Verb::Step => self.step_counter(record.operand(0), record.operand(1))?,
            Verb::Scope => self.scopes.push(self.declared.len()),
            Verb::EndScope => {
                let start = self.scopes.pop().ok_or_else(|| misplaced(record, true))?;
                for name in self.declared.drain(start..) {
                    self.locals.remove(&name);
                }
            }
            Verb::Assign => {
                let (ty, place) = self.place(record.operand(0))?;
                let value = self.coerced(record.operand(1), ty)?;
                self.assign(place, value);
            }
            Verb::Update => self.update(record)?,
            Verb::Evaluate => {
                let term = self.term(record.operand(0))?;
                let is_call = matches!(self.forest[record.operand(0)], Node::Call(callee, _) if !self.is_type(callee));
                self.evaluate(is_call.then_some(term))?;
            }
            Verb::Call => {
                let arguments: Vec<_> = parts.iter().map(|part| part.operand(0)).collect();
                self.call(record.operand(0), &arguments, record.span).and_then(|call| self.evaluate(Some(call)))?;
            }
            Verb::Return => self.leave(record.operands[0], signature)?,
            Verb::Label | Verb::SourceLabel => self.place_label(record.operand(0), record.verb == Verb::SourceLabel)?,
            Verb::Jump | Verb::Goto => {
                let to = self.destination(record.operand(0), record.verb == Verb::Goto);
                self.push(Statement::Jump(to));
            }
            Verb::JumpIf | Verb::JumpUnless => {
                let test = self.term(record.operand(0)).and_then(|term| self.condition(term, record.operand(0)))?;
                let to = self.destination(record.operand(1), false);
                self.branch(test, record.verb == Verb::JumpIf, to);
            }
            Verb::Asm => self.asm(record.operand(0), parts)?,
            _ => return Err(misplaced(record, true).into()),
        }
        Ok(())
    }

    /// Brings a name into sight, even if its declaration is faulty, so that its uses are not blamed too.
    fn declare(&mut self, operand: NodeId, meaning: Checked<Term>) -> Checked<()> {
        let name = new_name(self.forest, operand)?;
        if let Some(&(_, first)) = self.locals.get(&name) {
            return Err(declared_twice(self.forest, operand, first).into());
        }
        self.locals.insert(name, (meaning.as_ref().ok().copied(), self.forest.span(operand)));
        self.declared.push(name);
        meaning.map(drop)
    }

    fn variable(&mut self, record: &Record) -> Checked<Term> {
        let [_, ty_at, tree, ..] = record.operands;
        let ty = ty_at.map(|ty_at| self.read_type(ty_at, tree)).transpose()?;
        let value = match (ty.zip(ty_at), tree) {
            (Some((ty, ty_at)), _) if ty.is_aggregate() => {
                return Ok(Term::Memory(ty, self.stack_object(ty, ty_at, tree)?, Access::Plain));
            }
            (Some((ty, _)), Some(tree)) => self.coerced(tree, ty)?,
            (Some((ty, _)), None) => Value { ty, code: Code::Number(0) },
            (None, Some(tree)) => self.term(tree).and_then(|term| self.value(term, tree))?,
            (None, None) => return Err(Fault::new(record.span, "a variable needs a type or a value").into()),
        };
        let local = self.add_local(Some(name_at(self.forest, record.operand(0))), value.ty);
        self.set(local, value);
        Ok(Term::Local(value.ty, local))
    }

    fn local_constant(&mut self, record: &Record, symbol: SymbolId) -> Checked<Term> {
        let constant = self.read_constant(record, symbol)?;
        if let Term::Memory(ty, ..) = constant {
            let table = self.data(symbol, ty, record.operand(1), record.operands[2], true)?;
            self.tables.push(table);
        }
        Ok(constant)
    }

    fn place(&mut self, tree: NodeId) -> Checked<(Type, Assignable)> {
        let fault = match self.term(tree)? {
            Term::Local(ty, local) => return Ok((ty, Assignable::Local(local))),
            Term::Memory(_, _, Access::ReadOnly(name)) => {
                let fault = self.fault(tree, format!("`{}` is a `const`, so it cannot change", self.forest.text(name)));
                fault.hint("declare it with `var`")
            }
            Term::Memory(ty, ..) if ty.is_aggregate() => {
                let fault = self.fault(tree, format!("{} cannot be assigned whole", self.show(ty)));
                fault.hint(if ty.length > 0 { "assign each element" } else { "assign each field" })
            }
            Term::Memory(ty, address, access) => return Ok((ty, Assignable::Memory(address, access))),
            _ => self.fault(tree, "this cannot be assigned to: only a variable, an element or a field can"),
        };
        Err(fault.into())
    }

    /// A place whose address is computed now, once.
    pub fn pinned_place(&mut self, tree: NodeId) -> Checked<(Type, Assignable)> {
        Ok(match self.place(tree)? {
            (ty, Assignable::Memory(address, access)) => {
                (ty, Assignable::Memory(self.keep(Value::new(Scalar::Ptr, address)).code, access))
            }
            local => local,
        })
    }

    pub fn set(&mut self, local: LocalId, value: Value) {
        let value = self.expr(value);
        self.push(Statement::Set(local, value));
    }

    pub fn assign(&mut self, place: Assignable, value: Value) {
        match place {
            Assignable::Local(local) => self.set(local, value),
            Assignable::Memory(address, access) => {
                let (address, value) = (self.expr(Value::new(Scalar::Ptr, address)), self.expr(value));
                self.push(Statement::Store { address, value, is_volatile: access == Access::Volatile });
            }
        }
    }

    fn update(&mut self, record: &Record) -> Checked<()> {
        let (target, operand) = (record.operand(1), record.operand(2));
        let Node::Operator(operator) = self.forest[record.operand(0)] else {
            unreachable!("`update` takes an operator")
        };
        let (ty, place) = self.pinned_place(target)?;
        let old = match place {
            Assignable::Local(local) => Term::Local(ty, local),
            Assignable::Memory(address, access) => Term::Memory(ty, address, access),
        };
        let change = self.term(operand)?;
        let new = self.infix(operator, (old, target), (change, operand), record.span)?;
        self.coerce(new, ty, operand).map(|value| self.assign(place, value))
    }

    fn evaluate(&mut self, call: Option<Term>) -> Checked<()> {
        let Some(Term::Nothing(call) | Term::Value(Value { code: Code::Computed(call), .. })) = call else {
            return Err(Fault::new(self.span, "this value is not used: a statement is a call or an assignment").into());
        };
        self.push(Statement::Evaluate(call));
        Ok(())
    }

    fn leave(&mut self, tree: Option<NodeId>, signature: &Signature) -> Checked<()> {
        let noted = |fault: Fault| fault.note(signature.span, "the proc is declared here");
        let result = match (tree, signature.result) {
            (None, None) => None,
            (Some(tree), Some(ty)) => {
                let term = self.term(tree)?;
                let value = self.coerce(term, ty, tree).map_err(|failure| Failure(failure.0.map(noted)))?;
                Some(self.expr(value))
            }
            (Some(tree), None) => return Err(noted(self.fault(tree, "this proc has no result to return")).into()),
            (None, Some(ty)) => {
                return Err(noted(Fault::new(
                    self.span,
                    format!("this `return` needs a value of type {}", self.show(ty)),
                ))
                .into());
            }
        };
        self.push(Statement::Return(result));
        Ok(())
    }
}
