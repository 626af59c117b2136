//! Arrays, structs and `va_list`s as wholes: copied, passed and returned.

use std::sync::Arc;

use super::checker::{Checked, Checker, Meaning};
use super::term::{Access, Code, Term, Value};
use super::typed::{Expr, ExprId, Statement};
use super::types::{Layout, Scalar, Type};
use crate::front::tree::{Node, NodeId};
use crate::ir::{self, Aggregate, Argument, Slot};
use crate::source::{Fault, limits};

impl Checker<'_> {
    fn described(&self, ty: Type) -> Option<&Arc<Aggregate>> {
        let meaning = &self.globals.get(&ty.as_struct()?)?.meaning;
        if let Meaning::Struct(layout) = meaning { layout.described.as_ref() } else { None }
    }

    /// A struct's scalars at any depth.
    pub fn describe(&self, layout: &Layout) -> Aggregate {
        let (mut fields, mut has_union) = (Vec::new(), layout.is_union);
        for field in &layout.fields {
            let (cell, count) = field.ty.cells();
            let ty = self.held_as(cell.scalar());
            let words =
                self.target.va_list.filter(|_| cell.is_va_list()).map_or(1, |list| list.bytes / u64::from(ty.bytes()));
            let scalar = Aggregate::new(
                ty.bytes().into(),
                1,
                false,
                [ir::Field { offset: 0, ty, is_pointer: cell.scalar() == Scalar::Ptr }],
            );
            let inner = self.described(cell).map_or(&scalar, |inner| inner);
            has_union |= inner.has_union;
            for index in 0..(count * words).min(Aggregate::LARGEST_DESCRIBED) {
                let start = field.offset + index * inner.size;
                fields.extend(inner.fields.iter().map(|part| ir::Field { offset: start + part.offset, ..*part }));
            }
        }
        Aggregate::new(layout.size, layout.align, has_union, fields)
    }

    pub fn passed(&self, ty: Type) -> Argument {
        match self.described(ty) {
            Some(aggregate) => Argument::aggregate(self.target.word, aggregate.clone()),
            None => self.argument(ty.scalar()),
        }
    }

    /// Otherwise a `va_list` travels as its address.
    pub fn travels_as_word(&self, ty: Type) -> bool {
        ty.is_va_list() && self.target.va_list.is_some_and(|list| !list.is_by_reference)
    }

    /// The address of an aggregate of just this type.
    pub fn whole(&mut self, tree: NodeId, wanted: Type) -> Checked<Value> {
        if let Node::Choice(parts) = self.forest[tree] {
            let choice = limits::with_stack(|| self.choice(parts, Some(wanted), tree))?;
            return self.value(choice, tree);
        }
        let found = match self.term(tree)? {
            Term::Memory(ty, address, _) if ty == wanted => return Ok(Value::new(Scalar::Ptr, address)),
            Term::Memory(ty, ..) => ty,
            term => self.value(term, tree)?.ty,
        };
        let fault = self.fault(tree, format!("expected {}, found {}", self.show(wanted), self.show(found)));
        let hint = (found == wanted.pointer() && wanted.length == 0).then_some("`p[0]` is what `p` points to");
        Err(hint.into_iter().fold(fault, Fault::hint).into())
    }

    /// The same in a statement, which can also make one from a list.
    pub fn whole_or_list(&mut self, tree: NodeId, wanted: Type) -> Checked<Value> {
        match self.forest[tree] {
            Node::List(_) | Node::String(_) => {
                Ok(Value::new(Scalar::Ptr, self.stack_object(wanted, tree, Some(tree))?))
            }
            _ => self.whole(tree, wanted),
        }
    }

    /// An expression that copies the aggregate, and gives `to`.
    pub fn copied(&mut self, ty: Type, to: Code, from: Value, at: NodeId) -> Checked<ExprId> {
        let (size, align) = self.size_and_align(ty, at)?;
        let unit = self.target.widest_access(align);
        let (to, from) = (self.expr(Value::new(Scalar::Ptr, to)), self.expr(from));
        Ok(self.add(Expr::Copy { to, from, bytes: size as u32, unit }))
    }

    pub fn assign_whole(&mut self, ty: Type, to: Code, tree: NodeId) -> Checked<()> {
        let to = self.keep(Value::new(Scalar::Ptr, to));
        let copy = self.whole_or_list(tree, ty).and_then(|from| self.copied(ty, to.code, from, tree))?;
        self.push(Statement::Evaluate(copy));
        Ok(())
    }

    /// The address of new memory in the frame.
    pub fn slot(&mut self, ty: Type, at: NodeId) -> Checked<Code> {
        let (size, align) = self.size_and_align(ty, at)?;
        let most = limits::FRAME_BYTES.min(self.target.word.signed_max());
        self.frame_bytes = self.frame_bytes.next_multiple_of(align) + size;
        if self.frame_bytes > most {
            let fault = Fault::limit(self.forest.span(at), "the arrays and structs of one proc", most, "bytes");
            return Err(fault.hint("make it a global").into());
        }
        let slot = self.body.slots.push(Slot { size: size.max(1), align });
        Ok(Code::Computed(self.add(Expr::Slot(slot))))
    }

    /// A local that lives in memory, and starts with this value.
    pub fn in_memory(&mut self, ty: Type, value: Value, at: NodeId) -> Checked<Term> {
        let start = self.slot(ty, at)?;
        self.store_at(start, 0, value);
        Ok(Term::Memory(ty, start, Access::Plain))
    }
}
