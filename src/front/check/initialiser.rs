//! Takes an initialiser apart, and makes either a global's data or a local's stores of it.

use std::ops::Range;

use super::checker::{Checked, Checker};
use super::term::{Code, Term, Value};
use super::typed::{Expr, Statement};
use super::types::{Scalar, Type};
use crate::front::tree::{Node, NodeId, Prefix};
use crate::ir::{self, Data, Item, Op, SymbolId};
use crate::source::{Fault, limits};

/// A local's longer string is copied by a loop.
const MOST_STORED_BYTES: usize = 64;

/// What some of an object's bytes start as.
enum Stretch<'a> {
    Scalar(Type, NodeId),
    /// A copy of another aggregate.
    Whole(Type, NodeId),
    /// With the symbol of a constant that holds them.
    Bytes(&'a [u8], SymbolId),
    Zeros(u64),
}

impl<'a> Checker<'a> {
    /// Adds the stretches of an object at `offset`, in order. Padding is in none.
    fn take_apart(&self, ty: Type, tree: NodeId, offset: u64, stretches: &mut Vec<(u64, Stretch<'a>)>) -> Checked<()> {
        if !ty.is_aggregate() {
            stretches.push((offset, Stretch::Scalar(ty, tree)));
            return Ok(());
        }
        let size = self.size_and_align(ty, tree)?.0;
        let filled = match self.forest[tree] {
            node @ (Node::String(text) | Node::Bytes(text)) if ty.element() == Scalar::U8.into() => {
                let (text, symbol) = (self.forest.string(text), self.string_symbol(text));
                if text.len() as u64 + u64::from(matches!(node, Node::String(_))) > size {
                    let message = format!("this string needs {} bytes with its final zero", text.len() + 1);
                    return Err(self.fault(tree, format!("{message}, and {} has {size}", self.show(ty))).into());
                }
                stretches.push((offset, Stretch::Bytes(text, symbol)));
                text.len() as u64
            }
            Node::List(items) => {
                let items = self.forest.list(items);
                let layout = ty.as_struct().map(|name| self.layout(name, tree)).transpose()?;
                let is_union = layout.is_some_and(|layout| layout.is_union);
                // A union's list gives its first field.
                let fields = layout
                    .map(|layout| &layout.fields[..layout.fields.len().min(if is_union { 1 } else { usize::MAX })]);
                let count = fields.map_or(ty.length as usize, <[_]>::len);
                if let Some(&surplus) = items.get(count) {
                    let message = format!("{} has room for {count}, and this list has {}", self.show(ty), items.len());
                    return Err(self.fault(surplus, message).into());
                }
                let part = |position: usize| match fields {
                    Some(fields) => (fields[position].ty, fields[position].offset),
                    None => (ty.element(), size / count as u64 * position as u64),
                };
                for (position, &item) in items.iter().enumerate() {
                    let (ty, start) = part(position);
                    limits::with_stack(|| self.take_apart(ty, item, offset + start, stretches))?;
                }
                match items.len() {
                    given if given < count => part(given).1,
                    1 if is_union => self.size_and_align(part(0).0, tree)?.0,
                    _ => size,
                }
            }
            Node::Integer(_) | Node::Number(_) | Node::String(_) => return Err(self.needs_list(ty, tree).into()),
            _ => {
                stretches.push((offset, Stretch::Whole(ty, tree)));
                size
            }
        };
        stretches.extend((filled < size).then_some((offset + filled, Stretch::Zeros(size - filled))));
        Ok(())
    }

    fn needs_list(&self, ty: Type, tree: NodeId) -> Fault {
        self.fault(tree, format!("{} is initialised with a list in `[ ]`", self.show(ty)))
    }

    /// Refuses all but a value that is known before the program runs.
    pub fn constant(&self, value: Value, at: NodeId) -> Checked<Value> {
        if let Code::Computed(_) = value.code {
            let hint = "a constant is made of literals, other constants, `sizeof`, `len`, and addresses of globals";
            return Err(self.fault(at, "expected a constant").hint(hint).into());
        }
        Ok(value)
    }

    /// What `const name = value` or `const name T = value` stands for.
    pub fn named_constant(&mut self, ty: Option<Type>, tree: NodeId) -> Checked<Term> {
        let value = match (if let Some(ty) = ty { self.term_for(tree, ty) } else { self.term(tree) }?, ty) {
            (term, Some(ty)) => self.coerce(term, ty, tree)?,
            (untyped @ (Term::Integer(_) | Term::Float(_)), None) => return Ok(untyped),
            (term, None) => self.value(term, tree)?,
        };
        self.constant(value, tree).map(Term::Value)
    }

    pub fn data(
        &mut self,
        symbol: SymbolId,
        ty: Type,
        ty_at: NodeId,
        value: Option<NodeId>,
        is_read_only: bool,
    ) -> Checked<Data> {
        let ((size, align), mut stretches) = (self.size_and_align(ty, ty_at)?, Vec::new());
        value.map_or(Ok(()), |value| self.take_apart(ty, value, 0, &mut stretches))?;
        let (mut items, mut end) = (Vec::new(), 0);
        for (offset, stretch) in stretches {
            let (item, bytes) = match stretch {
                Stretch::Zeros(_) | Stretch::Bytes([], _) => continue,
                Stretch::Whole(ty, tree) => return Err(self.needs_list(ty, tree).into()),
                Stretch::Bytes(text, _) => (Item::Bytes(text.to_vec()), text.len() as u64),
                Stretch::Scalar(ty, tree) => (self.item(ty, tree)?, self.size_and_align(ty, tree)?.0),
            };
            items.extend((offset > end).then(|| Item::Zeros(offset - end)));
            items.push(item);
            end = offset + bytes;
        }
        while matches!(items.last(), Some(Item::Zeros(_) | Item::Number(_, 0))) {
            items.pop();
        }
        Ok(Data { symbol, size: size.max(1), align, is_read_only, items })
    }

    fn item(&mut self, ty: Type, tree: NodeId) -> Checked<Item> {
        let named = if let Node::Prefix(Prefix::AddressOf, operand) = self.forest[tree] { operand } else { tree };
        // A plain `name` or `&name` may be declared anywhere.
        let horizon = if self.forest.name(named).is_some() { usize::MAX } else { self.horizon };
        let horizon = std::mem::replace(&mut self.horizon, horizon);
        let value = self.coerced(tree, ty);
        self.horizon = horizon;
        Ok(match self.constant(value?, tree)?.code {
            Code::Address(symbol, offset) => Item::Address(symbol, offset),
            Code::Number(bits) => Item::Number(self.held_as(ty.scalar()), bits),
            Code::Computed(_) => unreachable!("a constant is not computed"),
        })
    }

    /// Gives a local array or struct its stack memory and its first contents, and returns its address.
    pub fn stack_object(&mut self, ty: Type, ty_at: NodeId, value: Option<NodeId>) -> Checked<Code> {
        let (start, align, mut stretches) = (self.slot(ty, ty_at)?, self.size_and_align(ty, ty_at)?.1, Vec::new());
        value.map_or(Ok(()), |value| self.take_apart(ty, value, 0, &mut stretches))?;
        for (offset, stretch) in stretches {
            match stretch {
                Stretch::Scalar(ty, tree) => self.coerced(tree, ty).map(|value| self.store_at(start, offset, value))?,
                Stretch::Whole(ty, tree) => {
                    let to = self.moved_by(start, offset);
                    let copy = self.whole(tree, ty).and_then(|from| self.copied(ty, to, from, tree))?;
                    self.push(Statement::Evaluate(copy));
                }
                Stretch::Bytes(text, symbol) if text.len() > MOST_STORED_BYTES => {
                    self.copy_string(start, offset..offset + text.len() as u64, symbol);
                }
                Stretch::Bytes(text, _) => {
                    for (offset, &byte) in (offset..).zip(text) {
                        self.store_at(start, offset, self.wrapped(byte.into(), Scalar::U8));
                    }
                }
                Stretch::Zeros(count) => self.clear(start, align, offset, offset + count),
            }
        }
        Ok(start)
    }

    pub fn store_at(&mut self, start: Code, offset: u64, value: Value) {
        let address = self.moved_by(start, offset);
        let (address, value) = (self.expr(Value::new(Scalar::Ptr, address)), self.expr(value));
        self.push(Statement::Store { address, value, is_volatile: false });
    }

    /// Zeroes the bytes from `offset` to `end`, with the widest stores that the object's alignment allows.
    pub fn clear(&mut self, start: Code, align: u64, mut offset: u64, end: u64) {
        const MOST_UNROLLED: u64 = 8;
        let widest = align.min(self.target.word.bytes().into());
        while offset < end {
            let widths = [(Scalar::U64, 8), (Scalar::U32, 4), (Scalar::U16, 2)].into_iter();
            let fits = |width| width <= widest && offset.is_multiple_of(width) && offset + width <= end;
            let mut usable = widths.filter(|&(scalar, width)| fits(width) && self.target.has(self.held_as(scalar)));
            let (scalar, width) = usable.next().unwrap_or((Scalar::U8, 1));
            let (zero, count) = (self.wrapped(0, scalar), (end - offset) / width);
            if width < widest || count <= MOST_UNROLLED {
                self.store_at(start, offset, zero);
                offset += width;
            } else {
                self.fill(start, offset..offset + count * width, scalar, |_, _| zero);
                offset += count * width;
            }
        }
    }

    fn copy_string(&mut self, start: Code, bytes: Range<u64>, from: SymbolId) {
        let (to, length) = (self.moved_by(start, bytes.start), bytes.end - bytes.start);
        self.fill(to, 0..length, Scalar::U8, |this, offset| {
            let address = this.moved(Code::Address(from, 0), offset);
            let address = this.expr(Value::new(Scalar::Ptr, address));
            Value::new(
                Scalar::U8,
                Code::Computed(this.add(Expr::Load { ty: ir::Type::I8, address, is_volatile: false })),
            )
        });
    }

    /// A loop that stores, at each offset, what `value` gives for it.
    fn fill(&mut self, start: Code, bytes: Range<u64>, ty: Scalar, value: impl Fn(&mut Self, Code) -> Value) {
        let width = self.held_as(ty);
        let [first, end, step] =
            [bytes.start, bytes.end, width.bytes().into()].map(|n| self.wrapped(n.into(), Scalar::Uint));
        let (local, top) = (self.add_local(None, first.ty), self.add_label());
        let offset = self.read_local(first.ty, local);
        self.set(local, first);
        self.push(Statement::Label(top));
        let (address, value) = (self.moved(start, offset.code), value(self, offset.code));
        self.store_at(address, 0, value);
        let next = self.binary(Op::Add, offset.ty, offset, step);
        self.set(local, next);
        let has_more = self.binary(Op::Ult, Scalar::Int.into(), offset, end);
        self.body.labels[top as usize].is_revisited = true;
        self.branch(has_more, true, top);
    }
}
