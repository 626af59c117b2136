//! The calls that are no calls: `alloca`, `va_start` and `va_arg`. A declaration of such a name hides it.

use super::checker::{Checked, Checker};
use super::term::{Code, Term, Value};
use super::typed::Expr;
use super::types::Scalar;
use crate::front::tree::NodeId;
use crate::ir::Op;
use crate::source::{Fault, Span};

const INTRINSICS: [(&str, Op, &str); 3] =
    [("alloca", Op::Allocate, "BYTES"), ("va_start", Op::VaStart, "LIST"), ("va_arg", Op::VaArg, "LIST, TYPE")];

impl Checker<'_> {
    #[inline]
    pub fn intrinsic(&mut self, callee: NodeId, arguments: &[NodeId], span: Span) -> Option<Checked<Term>> {
        let name = self
            .forest
            .name(callee)
            .filter(|name| !self.globals.contains_key(name) && !self.locals.contains_key(name))?;
        let (name, op, operands) = INTRINSICS.into_iter().find(|each| self.forest.text(name) == each.0)?;
        Some(match (op, arguments) {
            (Op::Allocate, &[size]) => self.allocate(size),
            (Op::VaStart, _) if !self.is_variadic => {
                Err(Fault::new(span, "`va_start` needs a proc whose parameters end in `...`").into())
            }
            (Op::VaStart, &[list]) => self.list_address(list).map(|list| {
                let list = self.expr(list);
                Term::Nothing(self.add(Expr::Effect(op, self.target.word, list)))
            }),
            (Op::VaArg, &[list, ty]) => self.next_argument(list, ty),
            _ => Err(Fault::new(span, format!("this is written `{name}({operands})`")).into()),
        })
    }

    fn allocate(&mut self, size: NodeId) -> Checked<Term> {
        let bytes = self.term(size).and_then(|term| self.distance(term, size))?;
        if self.known_integer(bytes).is_some_and(|bytes| bytes < 0) {
            return Err(self.fault(size, "this size is negative").into());
        }
        Ok(Term::Value(self.effect(Op::Allocate, Scalar::Ptr, bytes)))
    }

    /// A narrow type is read as the wider one that it was passed as.
    fn next_argument(&mut self, list: NodeId, ty_at: NodeId) -> Checked<Term> {
        let (list, ty) = (self.list_address(list)?, self.element_type(ty_at)?);
        if ty.is_aggregate() {
            let fault = self.fault(ty_at, "`va_arg` reads a scalar");
            return Err(fault.hint("past a `...`, a struct is passed as its address").into());
        }
        let passed = self.promoted(ty.scalar(), ty_at)?;
        let value = self.effect(Op::VaArg, passed, list);
        Ok(Term::Value(Value { ty, ..self.cast(value, ty.scalar()) }))
    }

    fn list_address(&mut self, list: NodeId) -> Checked<Value> {
        match self.term(list)? {
            Term::Memory(ty, address, _) if ty.is_va_list() => Ok(Value::new(Scalar::Ptr, address)),
            _ => Err(self.fault(list, "expected a `va_list`").hint("declare one with `var list va_list`").into()),
        }
    }

    fn effect(&mut self, op: Op, result: Scalar, operand: Value) -> Value {
        let operand = self.expr(operand);
        Value::new(result, Code::Computed(self.add(Expr::Effect(op, self.held_as(result), operand))))
    }
}
