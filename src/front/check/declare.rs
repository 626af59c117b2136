//! Works out what each top-level declaration makes its name mean.

use std::sync::Arc;

use super::checker::{Checked, Checker, Meaning, Signature, declared_twice, name_at, parts, refuse_foreign_letters};
use super::term::{Access, Code, Term};
use super::types::{Field, Layout, Type};
use crate::front::tree::{Record, Verb};
use crate::ir::{CallShape, SymbolId};
use crate::source::Fault;

impl Checker<'_> {
    /// A global's initial value is read later, since it may name what is declared below.
    pub fn declaration(&mut self, position: usize) -> Checked<Meaning> {
        let (record, symbol) = (&self.records[position], SymbolId(position as u32));
        let parts = parts(self.records, position);
        Ok(match record.verb {
            Verb::Const => Meaning::Term(self.read_constant(record, symbol)?),
            Verb::Struct => Meaning::Struct(self.lay_out(parts)?),
            Verb::Signature => Meaning::Signature(self.signature(record, parts)?),
            Verb::Proc | Verb::Extern => Meaning::Proc(self.signature(record, parts)?),
            _ => {
                let no_type = || self.fault(record.operand(0), "a global needs a type").hint("write it after the name");
                let ty = self.read_type(record.operands[1].ok_or_else(no_type)?, record.operands[2])?;
                Meaning::Term(Term::Memory(ty, Code::Address(symbol, 0), Access::Plain))
            }
        })
    }

    /// A scalar's value, or the memory of an array or struct, which is to have this symbol.
    pub fn read_constant(&mut self, record: &Record, symbol: SymbolId) -> Checked<Term> {
        let (name, value) = (name_at(self.forest, record.operand(0)), record.operand(2));
        match record.operands[1].map(|ty| self.read_type(ty, Some(value))).transpose()? {
            Some(ty) if ty.is_aggregate() => Ok(Term::Memory(ty, Code::Address(symbol, 0), Access::ReadOnly(name))),
            ty => self.named_constant(ty, value),
        }
    }

    /// As C does it: each field at the next multiple of its alignment, and the whole padded to the largest.
    pub fn lay_out(&mut self, parts: &[Record]) -> Checked<Layout> {
        let mut layout =
            Layout { align: 1, is_union: parts.iter().any(|part| part.verb == Verb::Union), ..Layout::default() };
        for field in parts.iter().filter(|part| part.verb == Verb::Field) {
            let (name, ty) = (field.operand(0), self.read_type(field.operand(1), None)?);
            refuse_foreign_letters(self.forest, name)?;
            if let Some(first) = layout.by_name.insert(name_at(self.forest, name), layout.fields.len()) {
                return Err(declared_twice(self.forest, name, layout.fields[first].span).into());
            }
            let (size, align) = self.size_and_align(ty, field.operand(1))?;
            let offset = if layout.is_union { 0 } else { layout.size.next_multiple_of(align) };
            layout.fields.push(Field { ty, offset, span: self.forest.span(name) });
            (layout.size, layout.align) = (layout.size.max(offset + size), layout.align.max(align));
            self.refuse_huge(layout.size.next_multiple_of(layout.align).into(), field.span)?;
        }
        layout.size = layout.size.next_multiple_of(layout.align);
        layout.described = Some(Arc::new(self.describe(&layout)));
        Ok(layout)
    }

    fn signature(&mut self, record: &Record, parts: &[Record]) -> Checked<Signature> {
        let (mut parameters, mut shape) = (Vec::with_capacity(parts.len()), CallShape::default());
        for part in parts {
            if shape.fixed.is_some() {
                return Err(Fault::new(part.span, "no parameter can follow the `...`").into());
            }
            if part.verb == Verb::Variadic {
                shape.fixed = Some(parameters.len());
            } else {
                parameters.push((self.read_passed_type(part.operand(0))?, part.span));
            }
        }
        let result = record.operands[1].map(|ty| self.read_passed_type(ty)).transpose()?;
        if let Some(at) = record.operands[1].filter(|_| result.is_some_and(Type::is_va_list)) {
            return Err(self.fault(at, "a `va_list` cannot be returned").into());
        }
        shape.arguments = parameters.iter().map(|(ty, _)| self.passed(*ty)).collect();
        shape.result = result.map(|ty| self.passed(ty));
        Ok(Signature { parameters, result, shape: Arc::new(shape), span: record.span })
    }
}
