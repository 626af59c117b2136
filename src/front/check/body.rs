//! Checks the statements of one proc.

use std::ops::Range;

use super::checker::{Checked, Checker, Failure, Signature, declared_twice, misplaced, name_at, new_name, parts};
use super::term::{Access, Code, Term, Value};
use super::typed::{Expr, LocalId, Statement};
use super::types::{Scalar, Type};
use crate::front::tree::{Infix, Node, NodeId, Prefix, Record, Verb};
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
        let names = parameters.iter().map(|parameter| parameter.operands[1]).zip(&signature.parameters);
        let locals = Vec::from_iter(
            names.map(|(name, &(ty, _))| (name, ty, self.add_local(name.and_then(|name| self.forest.name(name)), ty))),
        );
        (self.span, self.is_variadic) = (signature.span, signature.shape.fixed.is_some());
        for (name, ty, local) in locals.into_iter().filter_map(|(name, ty, local)| Some((name?, ty, local))) {
            let parameter = self.parameter(name, ty, local);
            faults.extend(self.declare(name, parameter).err().and_then(|failure| failure.0));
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
            faults.extend(self.missing_labels().chain(self.unended_switches()).take(limits::ERRORS));
        }
        let falls_off = !matches!(self.body.statements.last(), Some((Statement::Return(_), _)));
        if let Some(ty) = signature.result.filter(|ty| ty.is_aggregate() && falls_off) {
            self.span = signature.span;
            faults.extend(
                self.return_zeros(ty, self.records[extent.start].operand(1)).err().and_then(|failure| failure.0),
            );
        }
        faults
    }

    fn parameter(&mut self, name: NodeId, ty: Type, local: LocalId) -> Checked<Term> {
        if !ty.is_aggregate() && !self.addressed.contains(&self.forest.span(name)) {
            return Ok(Term::Local(ty, local));
        }
        let value = self.read_local(ty, local);
        match ty.is_aggregate() && !self.travels_as_word(ty) {
            true => Ok(Term::Memory(ty, value.code, Access::Plain)),
            false => self.in_memory(ty, value, name),
        }
    }

    fn return_zeros(&mut self, ty: Type, at: NodeId) -> Checked<()> {
        let (start, (size, align)) = (self.slot(ty, at)?, self.size_and_align(ty, at)?);
        self.clear(start, align, 0, size);
        let start = self.expr(Value::new(Scalar::Ptr, start));
        self.push(Statement::Return(Some(start)));
        Ok(())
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
            Verb::Assign => match self.place(record.operand(0))? {
                (ty, Assignable::Memory(to, _)) if ty.is_aggregate() => self.assign_whole(ty, to, record.operand(1))?,
                (ty, place) => self.coerced(record.operand(1), ty).map(|value| self.assign(place, value))?,
            },
            Verb::Attribute => self.align_local(record)?,
            Verb::Switch => self.start_switch(record.operand(0))?,
            Verb::Case => self.add_case(record)?,
            Verb::EndSwitch => self.end_switch(record)?,
            Verb::TailCall => self.tail_call(record.operand(0), signature)?,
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

    pub fn variable(&mut self, record: &Record) -> Checked<Term> {
        let [_, ty_at, tree, ..] = record.operands;
        let ty = ty_at.map(|ty_at| self.read_type(ty_at, tree)).transpose()?;
        let value = match (ty.zip(ty_at), tree) {
            (Some((ty, ty_at)), _) if ty.is_aggregate() => {
                return Ok(Term::Memory(ty, self.stack_object(ty, ty_at, tree)?, Access::Plain));
            }
            (Some((ty, _)), Some(tree)) => self.coerced(tree, ty)?,
            (Some((ty, _)), None) => Value { ty, code: Code::Number(0) },
            (None, Some(tree)) => match self.term(tree)? {
                // A call's result does not last, so it is copied where any other aggregate gives its address.
                Term::Memory(ty, from, Access::Result) if ty.is_aggregate() => {
                    let to = self.slot(ty, tree)?;
                    let copy = self.copied(ty, to, Value::new(Scalar::Ptr, from), tree)?;
                    self.push(Statement::Evaluate(copy));
                    return Ok(Term::Memory(ty, to, Access::Plain));
                }
                term => self.value(term, tree)?,
            },
            (None, None) => return Err(Fault::new(record.span, "a variable needs a type or a value").into()),
        };
        if self.addressed.contains(&self.forest.span(record.operand(0))) {
            return self.in_memory(value.ty, value, record.operand(0));
        }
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
            Term::Memory(_, _, Access::Result) => self.fault(tree, "the result of a call cannot be assigned to"),
            Term::Memory(ty, address, access) => return Ok((ty, Assignable::Memory(address, access))),
            _ => self.fault(tree, "this cannot be assigned to: only a variable, an element or a field can"),
        };
        Err(fault.into())
    }

    /// A scalar place whose address is computed now, once.
    pub fn pinned_place(&mut self, tree: NodeId) -> Checked<(Type, Assignable)> {
        Ok(match self.place(tree)? {
            (ty, _) if ty.is_aggregate() => {
                return Err(self.fault(tree, format!("expected a scalar, found {}", self.show(ty))).into());
            }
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
        let is_alike = ty.scalar() != Scalar::Ptr && !matches!(operator, Infix::ShiftLeft | Infix::ShiftRight);
        let change = if is_alike { self.term_for(operand, ty) } else { self.term(operand) }?;
        let new = self.infix(operator, (old, target), (change, operand), record.span)?;
        self.coerce(new, ty, operand).map(|value| self.assign(place, value))
    }

    fn evaluate(&mut self, call: Option<Term>) -> Checked<()> {
        let Some(
            Term::Nothing(call)
            | Term::Value(Value { code: Code::Computed(call), .. })
            | Term::Memory(_, Code::Computed(call), _),
        ) = call
        else {
            return Err(Fault::new(self.span, "this value is not used: a statement is a call or an assignment").into());
        };
        self.push(Statement::Evaluate(call));
        Ok(())
    }

    fn tail_call(&mut self, tree: NodeId, signature: &Signature) -> Checked<()> {
        if signature.result.is_none() {
            self.term(tree).and_then(|call| self.evaluate(Some(call)))?;
        }
        self.leave(signature.result.map(|_| tree), signature)?;
        let made = match self.body.statements[..] {
            [.., (Statement::Return(Some(call)), _)] | [.., (Statement::Evaluate(call), _), _] => Some(self.body[call]),
            _ => None,
        };
        let Some(Expr::Call(index)) = made else { return Err(self.fault(tree, "expected a call of a proc").into()) };
        self.body.calls[index as usize].is_tail = true;
        Ok(())
    }

    fn leave(&mut self, tree: Option<NodeId>, signature: &Signature) -> Checked<()> {
        let noted = |fault: Fault| fault.note(signature.span, "the proc is declared here");
        let result = match (tree, signature.result) {
            (None, None) => None,
            (Some(tree), Some(ty)) if ty.is_aggregate() => {
                let address = self.whole_or_list(tree, ty)?;
                Some(self.expr(address))
            }
            (Some(tree), Some(ty)) => {
                let term = self.term_for(tree, ty)?;
                if let Node::Prefix(Prefix::AddressOf, operand) = self.forest[tree]
                    && let Some((_, declared)) = self.forest.name(operand).and_then(|name| self.locals.get(&name))
                    && self.addressed.contains(declared)
                {
                    return Err(self.fault(tree, "a local is gone once its proc returns").into());
                }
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
