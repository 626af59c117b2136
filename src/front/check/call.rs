//! Checks calls, direct and indirect, and the conversions that look like them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::checker::{Checked, Checker, Failure, Meaning, Signature};
use super::term::{Access, Code, Term, Value};
use super::typed::{Call, Expr, ExprId};
use super::types::Scalar;
use crate::front::tree::{Name, Node, NodeId};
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
        if let Some(intrinsic) = self.intrinsic(callee, arguments, span) {
            return intrinsic;
        }
        let (address, signature) = self.callee(callee)?;
        let (fixed, is_variadic) = (signature.parameters.len(), signature.shape.fixed.is_some());
        if arguments.len() < fixed || arguments.len() > fixed && !is_variadic {
            let (least, plural) = (if is_variadic { "at least " } else { "" }, if fixed == 1 { "" } else { "s" });
            let message = format!("expected {least}{fixed} argument{plural}, found {}", arguments.len());
            return Err(Fault::new(span, message).note(signature.span, "the parameters are declared here").into());
        }
        let mut operands = SmallVec::<[ExprId; 8]>::from_slice(&[self.expr(address)]);
        // Each struct, with the number of calls that came before its end.
        let mut structs = Vec::new();
        for (&argument, &(ty, declared)) in arguments.iter().zip(&signature.parameters) {
            let noted = |failure: Failure| Failure(failure.0.map(|fault| fault.note(declared, "for this parameter")));
            let value = if ty.is_aggregate() {
                let address = self.whole(argument, ty).map_err(noted)?;
                structs.extend(ty.as_struct().map(|_| (operands.len(), ty, self.body.calls.len())));
                let word =
                    self.travels_as_word(ty).then(|| Term::Memory(Scalar::Ptr.into(), address.code, Access::Plain));
                word.map_or(Ok(address), |word| self.value(word, argument))?
            } else {
                let term = self.term_for(argument, ty)?;
                self.coerce(term, ty, argument).map_err(noted)?
            };
            operands.push(self.expr(value));
        }
        let mut shape = signature.shape.clone();
        for &argument in &arguments[fixed..] {
            let value = self.widened(argument)?;
            Arc::make_mut(&mut shape).arguments.push(self.argument(value.ty.scalar()));
            operands.push(self.expr(value));
        }
        // A struct is read only as the call starts, so one that a later argument's call could change is copied first.
        structs.retain(|(_, _, calls)| *calls < self.body.calls.len());
        for (position, ty, _) in structs {
            let (from, at) = (Value::new(Scalar::Ptr, Code::Computed(operands[position])), arguments[position - 1]);
            operands[position] = self.slot(ty, at).and_then(|to| self.copied(ty, to, from, at))?;
        }
        let start = self.body.operands.len();
        self.body.operands.extend_from_slice(&operands);
        self.body.calls.push(Call { operands: start..self.body.operands.len(), shape, is_tail: false });
        let call = self.add(Expr::Call(self.body.calls.len() as u32 - 1));
        Ok(match signature.result {
            Some(ty) if ty.is_aggregate() => Term::Memory(ty, Code::Computed(call), Access::Result),
            Some(ty) => Term::Value(Value { ty, code: Code::Computed(call) }),
            None => Term::Nothing(call),
        })
    }

    fn callee(&mut self, callee: NodeId) -> Checked<(Value, &'a Signature)> {
        let globals = self.globals;
        if let Node::Index(head, address) = self.forest[callee]
            && let Some(name) = self.forest.name(head).filter(|name| !self.locals.contains_key(name))
            && let Some(Meaning::Signature(signature)) = globals.get(&name).map(|global| &global.meaning)
        {
            return Ok((self.coerced(address, Scalar::Ptr.into())?, signature));
        }
        let term = self.term(callee)?;
        if let Term::Value(address) = term
            && let Some(signature) = self.signature_at(address)
        {
            return Ok((address, signature));
        }
        if let Some(name) = term.ty().and_then(|ty| ty.as_signature())
            && let Meaning::Signature(signature) = self.global(name, callee)?
        {
            return Ok((self.value(term, callee)?, signature));
        }
        let hint = "to call an address, declare a `signature Sig(…)` and write `Sig[address](arguments)`";
        Err(self.fault(callee, "this is not a proc").hint(hint).into())
    }

    /// That of the proc at this address, if it is known.
    fn signature_at(&self, address: Value) -> Option<&'a Signature> {
        let Code::Address(symbol, 0) = address.code else { return None };
        let name = self.forest.name(self.records.get(symbol.index())?.operand(0))?;
        let global = self.globals.get(&name).filter(|global| global.position == symbol.index())?;
        if let Meaning::Proc(signature) = &global.meaning { Some(signature) } else { None }
    }

    pub fn refuse_other_signature(&self, value: Value, wanted: Name, at: NodeId) -> Checked<()> {
        let named = |name: Name| match &self.globals.get(&name)?.meaning {
            Meaning::Signature(signature) => Some(signature),
            _ => None,
        };
        match (named(wanted), self.signature_at(value).or_else(|| named(value.ty.as_signature()?))) {
            (Some(own), Some(found)) if own.shape != found.shape => {
                let fault = self.fault(at, format!("this does not have the signature `{}`", self.forest.text(wanted)));
                Err(fault.note(own.span, "which is this").note(found.span, "it has this one").into())
            }
            _ => Ok(()),
        }
    }

    fn widened(&mut self, argument: NodeId) -> Checked<Value> {
        let value = self.term(argument).and_then(|term| self.value(term, argument))?;
        self.promoted(value.ty.scalar(), argument).map(|wider| self.cast(value, wider))
    }

    /// What a type becomes past the `...`, as in C.
    pub fn promoted(&self, scalar: Scalar, at: NodeId) -> Checked<Scalar> {
        let c_int = if self.target.word < Type::I32 { Scalar::Int } else { Scalar::I32 };
        Ok(match scalar {
            Scalar::F32 => self.available(Scalar::F64, at)?.scalar(),
            _ if self.held_as(scalar) < self.held_as(c_int) => c_int,
            _ => scalar,
        })
    }

    pub fn argument(&self, scalar: Scalar) -> Argument {
        Argument { is_pointer: scalar == Scalar::Ptr, ..Argument::scalar(self.held_as(scalar), scalar.is_signed()) }
    }
}
