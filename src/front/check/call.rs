//! Checks calls, direct and indirect, and the conversions that look like them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::checker::{Checked, Checker, Code, Failure, Meaning, Signature, Term, Value};
use super::typed::{Call, Expr, ExprId};
use super::types::Scalar;
use crate::front::tree::{Node, NodeId};
use crate::ir::{Argument, EntityRef, Type};
use crate::source::{Fault, Span};

impl<'a> Checker<'a> {
    pub fn call_or_convert(&mut self, callee: NodeId, arguments: &[NodeId], whole: NodeId) -> Checked<Term> {
        if !self.is_type(callee) {
            return self.call(callee, arguments, self.forest.span(whole));
        }
        match (self.element_type(callee)?, arguments) {
            (to, _) if to.is_aggregate() => {
                let fault = self.fault(callee, "nothing converts to a struct");
                Err(fault.hint("the struct at an address is written with `[ ]`").into())
            }
            (to, &[operand]) => self.term(operand).and_then(|term| self.convert(term, to, operand)).map(Term::Value),
            _ => Err(self.fault(whole, "a conversion takes one value").into()),
        }
    }

    pub fn call(&mut self, callee: NodeId, arguments: &[NodeId], span: Span) -> Checked<Term> {
        let (address, signature) = self.callee(callee)?;
        let (fixed, is_variadic) = (signature.parameters.len(), signature.shape.fixed.is_some());
        if arguments.len() < fixed || arguments.len() > fixed && !is_variadic {
            let (least, plural) = (if is_variadic { "at least " } else { "" }, if fixed == 1 { "" } else { "s" });
            let message = format!("expected {least}{fixed} argument{plural}, found {}", arguments.len());
            return Err(Fault::new(span, message).note(signature.span, "the parameters are declared here").into());
        }
        let mut operands = SmallVec::<[ExprId; 8]>::from_slice(&[self.expr(address)]);
        for (&argument, &(ty, declared)) in arguments.iter().zip(&signature.parameters) {
            let term = self.term(argument)?;
            let noted = |failure: Failure| Failure(failure.0.map(|fault| fault.note(declared, "for this parameter")));
            let value = self.coerce(term, ty, argument).map_err(noted)?;
            operands.push(self.expr(value));
        }
        let mut shape = signature.shape.clone();
        for &argument in &arguments[fixed..] {
            let value = self.widened(argument)?;
            Arc::make_mut(&mut shape).arguments.push(self.argument(value.ty.scalar()));
            operands.push(self.expr(value));
        }
        let start = self.body.operands.len();
        self.body.operands.extend_from_slice(&operands);
        self.body.calls.push(Call { operands: start..self.body.operands.len(), shape });
        let call = self.add(Expr::Call(self.body.calls.len() as u32 - 1));
        Ok(signature.result.map_or(Term::Nothing(call), |ty| Term::Value(Value { ty, code: Code::Computed(call) })))
    }

    fn callee(&mut self, callee: NodeId) -> Checked<(Value, &'a Signature)> {
        let globals = self.globals;
        if let Node::Index(head, address) = self.forest[callee]
            && let Some(name) = self.forest.name(head).filter(|name| !self.locals.contains_key(name))
            && let Some(Meaning::Signature(signature)) = globals.get(&name).map(|global| &global.meaning)
        {
            return Ok((self.coerced(address, Scalar::Ptr.into())?, signature));
        }
        if let Term::Value(address @ Value { code: Code::Address(symbol, 0), .. }) = self.term(callee)?
            && let Some(name) = self.records.get(symbol.index()).and_then(|record| self.forest.name(record.operand(0)))
            && let Some(global) = globals.get(&name).filter(|global| global.position == symbol.index())
            && let Meaning::Proc(signature) = &global.meaning
        {
            return Ok((address, signature));
        }
        let hint = "to call an address, declare a `signature Sig(…)` and write `Sig[address](arguments)`";
        Err(self.fault(callee, "this is not a proc").hint(hint).into())
    }

    /// An argument past the `...`, widened as C does it.
    fn widened(&mut self, argument: NodeId) -> Checked<Value> {
        let value = self.term(argument).and_then(|term| self.value(term, argument))?;
        let c_int = if self.target.word < Type::I32 { Scalar::Int } else { Scalar::I32 };
        Ok(match value.ty.scalar() {
            Scalar::F32 => self.available(Scalar::F64, argument).map(|_| self.cast(value, Scalar::F64))?,
            scalar if self.held_as(scalar) < self.held_as(c_int) => self.cast(value, c_int),
            _ => value,
        })
    }

    pub fn argument(&self, scalar: Scalar) -> Argument {
        Argument { is_pointer: scalar == Scalar::Ptr, ..Argument::scalar(self.held_as(scalar), scalar.is_signed()) }
    }
}
