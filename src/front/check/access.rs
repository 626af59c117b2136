//! Checks the expressions that reach into memory or ask about it: elements, fields, addresses and sizes.

use super::checker::{Checked, Checker, Meaning, name_at};
use super::term::{Access, Code, Term, Value};
use super::types::{Field, Scalar, Type};
use crate::front::tree::{Name, Node, NodeId};
use crate::ir::Op;

impl Checker<'_> {
    /// Whether a tree in an expression is a type, where a local's name hides a struct's.
    #[inline]
    pub fn is_type(&self, tree: NodeId) -> bool {
        match self.forest[tree] {
            Node::Name(name) => {
                Scalar::named(name).is_some() || self.is_struct(name) && !self.locals.contains_key(&name)
            }
            node => matches!(node, Node::PointerTo(_)),
        }
    }

    /// Whether a tree has the form `T[p]`.
    fn is_cell(&self, tree: NodeId) -> bool {
        matches!(self.forest[tree], Node::Index(ty, _) if self.is_type(ty))
    }

    pub fn index(&mut self, whole: NodeId, index: NodeId) -> Checked<Term> {
        if self.is_type(whole) {
            let ty = self.element_type(whole)?;
            return Ok(Term::Memory(ty, self.coerced(index, Scalar::Ptr.into())?.code, Access::Plain));
        }
        let (element, start, access) = match self.term(whole)? {
            Term::Memory(ty, start, access) if ty.length > 0 || self.is_cell(whole) => (ty.element(), start, access),
            Term::Memory(ty, ..) if ty.is_aggregate() => {
                return Err(self.fault(whole, format!("{} is a struct, not an array", self.show(ty))).into());
            }
            term => {
                let hint = "say what it points to: write `u8[p][i]`, or declare it as `ptr u8`";
                let (element, start) = self.follow(term, whole, "elements", hint)?;
                (element, start, Access::Plain)
            }
        };
        let position = self.term(index).and_then(|term| self.distance(term, index))?;
        let offset = match self.size_and_align(element, whole)?.0 {
            1 => position,
            size if size.is_power_of_two() => {
                self.binary(Op::Shl, position.ty, position, self.wrapped(size.ilog2().into(), Scalar::Int))
            }
            size => self.binary(Op::Mul, position.ty, position, self.wrapped(size.into(), Scalar::Int)),
        };
        Ok(Term::Memory(element, self.moved(start, offset.code), access))
    }

    pub fn moved(&mut self, address: Code, bytes: Code) -> Code {
        if bytes == Code::Number(0) {
            return address;
        }
        self.binary(Op::Add, Scalar::Ptr.into(), Value::new(Scalar::Ptr, address), Value::new(Scalar::Int, bytes)).code
    }

    pub fn moved_by(&mut self, address: Code, bytes: u64) -> Code {
        self.moved(address, self.wrapped(bytes.into(), Scalar::Int).code)
    }

    /// What a `ptr T` points to, and its address.
    fn follow(&mut self, term: Term, at: NodeId, wanted: &str, hint: &str) -> Checked<(Type, Code)> {
        let value = self.value(term, at)?;
        let Some(pointee) = value.ty.pointee() else {
            let fault = self.fault(at, format!("this is a plain {}, which has no {wanted}", self.show(value.ty)));
            return Err(if value.ty.scalar() == Scalar::Ptr { fault.hint(hint) } else { fault }.into());
        };
        Ok((pointee, value.code))
    }

    pub fn field(&mut self, whole: NodeId, name: NodeId) -> Checked<Term> {
        if let Some(owner) = self.is_type(whole).then(|| self.element_type(whole)).transpose()? {
            return Ok(Term::Integer(self.find_field(owner, whole, name)?.offset.into()));
        }
        let (owner, start, access) = match self.term(whole)? {
            Term::Memory(ty, start, access) if ty.is_aggregate() => (ty, start, access),
            term => {
                let hint = "say what it points to: write `Node[p].field`, or declare it as `ptr Node`";
                let (owner, start) = self.follow(term, whole, "fields", hint)?;
                (owner, start, Access::Plain)
            }
        };
        let field = self.find_field(owner, whole, name)?;
        Ok(Term::Memory(field.ty, self.moved_by(start, field.offset), access))
    }

    fn find_field(&self, owner: Type, whole: NodeId, name: NodeId) -> Checked<Field> {
        let no_struct = || self.fault(whole, format!("{} is not a struct, so it has no fields", self.show(owner)));
        let layout = self.layout(owner.as_struct().ok_or_else(no_struct)?, whole)?;
        let wanted = name_at(self.forest, name);
        let position = layout.by_name.get(&wanted).ok_or_else(|| {
            let text = self.forest.text(wanted);
            let fault = self.fault(name, format!("{} has no field `{text}`", self.show(owner)));
            fault.suggest(text, layout.by_name.keys().map(|name| self.forest.text(*name)))
        })?;
        Ok(layout.fields[*position])
    }

    pub fn volatile(&mut self, place: NodeId, whole: NodeId) -> Checked<Term> {
        let is_cell = self.is_cell(place) || matches!(self.forest[place], Node::Index(cell, _) if self.is_cell(cell));
        match self.term(place)? {
            Term::Memory(ty, address, _) if is_cell && !ty.is_aggregate() => {
                Ok(Term::Memory(ty, address, Access::Volatile))
            }
            _ => Err(self.fault(whole, "`volatile` takes a scalar in memory, as in `volatile u8[p]`").into()),
        }
    }

    /// `&operand`.
    pub fn address(&mut self, term: Term, operand: NodeId) -> Checked<Value> {
        let is_named = matches!(self.forest[operand], Node::Name(_) | Node::String(_));
        match term {
            Term::Memory(ty, code, _) => Ok(Value { ty: ty.pointer(), code }),
            Term::Value(value @ Value { code: Code::Address(..), .. }) if is_named => Ok(value),
            Term::Local(_, local) if self.counters.contains_key(&local) => {
                Err(self.fault(operand, "a loop's counter has no address").hint("copy it to a `var`").into())
            }
            // The proc will be checked again, with this local in memory, so any address will do for now.
            Term::Local(ty, local) => {
                self.addressed.extend(self.forest.name(operand).and_then(|name| Some(self.locals.get(&name)?.1)));
                Ok(self.read_local(ty.pointer(), local))
            }
            _ => Err(self.fault(operand, "this has no address: only a variable, an element or a field has one").into()),
        }
    }

    /// Checks an operand, and drops its code.
    fn unevaluated(&mut self, operand: NodeId) -> Checked<Term> {
        let (exprs, calls) = (self.body.exprs.len(), self.body.calls.len());
        let term = self.term(operand)?;
        self.body.exprs.truncate(exprs);
        self.body.calls.truncate(calls);
        Ok(term)
    }

    /// The type of a variable, an element or a field, which is not evaluated.
    fn type_of_place(&mut self, operand: NodeId) -> Checked<Option<Type>> {
        Ok(match self.unevaluated(operand)? {
            Term::Local(ty, _) | Term::Memory(ty, ..) => Some(ty),
            Term::Value(value) if self.forest.name(operand).is_some_and(|name| !self.is_proc(name)) => Some(value.ty),
            _ => None,
        })
    }

    fn is_proc(&self, name: Name) -> bool {
        !self.locals.contains_key(&name)
            && self.globals.get(&name).is_some_and(|global| matches!(global.meaning, Meaning::Proc(_)))
    }

    pub fn size_of(&mut self, operand: NodeId) -> Checked<Term> {
        // Only one length makes a type here. With two, this is an element, as in `T[p][i]`.
        let head = if let Node::Index(element, _) = self.forest[operand] { element } else { operand };
        // An untyped constant has no size, so it hides no struct here.
        let is_untyped =
            |name: &Name| matches!(self.locals.get(name), Some((Some(Term::Integer(_) | Term::Float(_)), _)));
        let ty = if self.is_type(head)
            || self.forest.name(head).filter(is_untyped).is_some_and(|name| self.is_struct(name))
        {
            self.read_type(operand, None)?
        } else {
            if let Node::Index(ty, address) = self.forest[head]
                && self.is_type(ty)
                && let Term::Integer(address) = self.unevaluated(address)?
            {
                let message = format!("this is the size of one element, of the array at the address {address}");
                self.warnings
                    .push(self.fault(operand, message).hint("for an array of arrays, write `N * sizeof(T[M])`"));
            }
            self.type_of_place(operand)?.ok_or_else(|| self.fault(operand, "`sizeof` takes a type or a variable"))?
        };
        Ok(Term::Integer(self.size_and_align(ty, operand)?.0.into()))
    }

    pub fn length(&mut self, operand: NodeId) -> Checked<Term> {
        let array = self.type_of_place(operand)?.filter(|ty| ty.length > 0);
        Ok(Term::Integer(array.ok_or_else(|| self.fault(operand, "`len` takes an array"))?.length.into()))
    }
}
