//! The source's types, and how one is read from its tree.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::checker::{Checked, Checker, Meaning};
use super::term::Term;
use crate::front::tree::{Name, Node, NodeId, SCALAR_NAMES, Verb};
use crate::ir;
use crate::source::{Fault, Span, limits};

/// It is no reserved word, so a declaration of that name hides it.
const VA_LIST: &str = "va_list";

/// In the order of [`SCALAR_NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scalar {
    I8,
    I16,
    I32,
    I64,
    Int,
    U8,
    U16,
    U32,
    U64,
    Uint,
    Ptr,
    F32,
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Scalar(Scalar),
    Struct(Name),
    /// The address of a proc with this signature.
    Signature(Name),
    VaList,
}

/// `ptr ptr Node[4]` is the base `Node` behind two pointers, four times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub base: Base,
    pub pointers: u32,
    /// Zero for all but an array.
    pub length: u32,
    /// For an array of arrays: the further lengths, and then zeros.
    pub inner_lengths: [u32; limits::DIMENSIONS - 1],
}

#[derive(Debug, Default)]
pub struct Layout {
    pub fields: Vec<Field>,
    pub by_name: FxHashMap<Name, usize>,
    pub size: u64,
    pub align: u64,
    pub is_union: bool,
    /// What a calling convention may know of it.
    pub described: Option<Arc<ir::Aggregate>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub ty: Type,
    pub offset: u64,
    pub span: Span,
}

impl Scalar {
    #[inline]
    pub fn named(name: Name) -> Option<Scalar> {
        use Scalar::*;
        [I8, I16, I32, I64, Int, U8, U16, U32, U64, Uint, Ptr, F32, F64].get(name.0 as usize).copied()
    }

    pub fn name(self) -> &'static str {
        SCALAR_NAMES[self as usize]
    }

    #[inline]
    pub fn is_signed(self) -> bool {
        self <= Scalar::Int
    }

    #[inline]
    pub fn is_integer(self) -> bool {
        self <= Scalar::Uint
    }

    #[inline]
    pub fn is_float(self) -> bool {
        self >= Scalar::F32
    }
}

impl From<Scalar> for Type {
    #[inline]
    fn from(scalar: Scalar) -> Type {
        Type::new(Base::Scalar(scalar), 0)
    }
}

impl Type {
    #[inline]
    fn new(base: Base, pointers: u32) -> Type {
        Type { base, pointers, length: 0, inner_lengths: Default::default() }
    }

    /// What it is as a value: an aggregate stands for its address.
    #[inline]
    pub fn scalar(self) -> Scalar {
        match self {
            Type { base: Base::Scalar(scalar), pointers: 0, length: 0, .. } => scalar,
            _ => Scalar::Ptr,
        }
    }

    #[inline]
    pub fn is_aggregate(self) -> bool {
        self.length > 0 || self.pointers == 0 && matches!(self.base, Base::Struct(_) | Base::VaList)
    }

    #[inline]
    pub fn as_struct(self) -> Option<Name> {
        if let Type { base: Base::Struct(name), pointers: 0, length: 0, .. } = self { Some(name) } else { None }
    }

    pub fn element(self) -> Type {
        let inner_lengths = std::array::from_fn(|at| self.inner_lengths.get(at + 1).copied().unwrap_or(0));
        Type { length: self.inner_lengths[0], inner_lengths, ..self }
    }

    fn lengths(self) -> impl Iterator<Item = u32> {
        std::iter::once(self.length).chain(self.inner_lengths).take_while(|length| *length > 0)
    }

    /// What an array is made of in the end, and how many of those it has.
    pub fn cells(self) -> (Type, u64) {
        (Type::new(self.base, self.pointers), self.lengths().map(u64::from).product())
    }

    pub fn is_va_list(self) -> bool {
        self == Type::new(Base::VaList, 0)
    }

    pub fn as_signature(self) -> Option<Name> {
        if let Type { base: Base::Signature(name), pointers: 0, length: 0, .. } = self { Some(name) } else { None }
    }

    /// The type of its address. An array's points to its cells.
    pub fn pointer(self) -> Type {
        Type::new(self.base, self.pointers + 1)
    }

    pub fn pointee(self) -> Option<Type> {
        (self.pointers > 0 && self.length == 0).then(|| Type::new(self.base, self.pointers - 1))
    }
}

impl<'a> Checker<'a> {
    /// How the machine holds the scalar.
    #[inline]
    pub fn held_as(&self, scalar: Scalar) -> ir::Type {
        use ir::Type::*;
        let word = self.target.word;
        [I8, I16, I32, I64, word, I8, I16, I32, I64, word, word, F32, F64][scalar as usize]
    }

    /// The least and the greatest value of an integer or an address.
    pub fn range(&self, scalar: Scalar) -> (i128, i128) {
        let count = 1 << self.held_as(scalar).bits();
        if scalar.is_signed() { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    #[inline]
    pub fn available(&self, scalar: Scalar, at: NodeId) -> Checked<Type> {
        if !self.target.has(self.held_as(scalar)) {
            return Err(self.fault(at, format!("{} has no `{}`", self.target.name, scalar.name())).into());
        }
        Ok(scalar.into())
    }

    pub fn show(&self, ty: Type) -> String {
        let base = match ty.base {
            Base::Scalar(scalar) => scalar.name(),
            Base::Struct(name) | Base::Signature(name) => self.forest.text(name),
            Base::VaList => VA_LIST,
        };
        let length: String = ty.lengths().map(|length| format!("[{length}]")).collect();
        format!("`{}{base}{length}`", "ptr ".repeat(ty.pointers as usize))
    }

    pub fn layout(&self, name: Name, at: NodeId) -> Checked<&'a Layout> {
        match self.global(name, at)? {
            Meaning::Struct(layout) => Ok(layout),
            _ => Err(self.not_a_type(name, at).into()),
        }
    }

    pub fn size_and_align(&self, ty: Type, at: NodeId) -> Checked<(u64, u64)> {
        let (cell, count) = ty.cells();
        let (size, align) = match cell.as_struct() {
            Some(name) => self.layout(name, at).map(|layout| (layout.size, layout.align))?,
            None => {
                let held = self.held_as(cell.scalar());
                (
                    self.target.va_list.filter(|_| cell.is_va_list()).map_or(held.bytes().into(), |list| list.bytes),
                    self.target.alignments[held as usize].unwrap_or(1),
                )
            }
        };
        Ok((size * count, align))
    }

    pub fn refuse_huge(&self, size: u128, span: Span) -> Checked<()> {
        let most = limits::OBJECT_BYTES.min(self.target.word.unsigned(-1));
        if size > most.into() {
            return Err(Fault::limit(span, "the size of an array or struct", most, "bytes").into());
        }
        Ok(())
    }

    /// The type of a variable or a field. `T[]` takes its length from `value`.
    pub fn read_type(&mut self, tree: NodeId, value: Option<NodeId>) -> Checked<Type> {
        let (mut brackets, mut cell) = (Vec::new(), tree);
        while let Node::Index(inner, _) | Node::OpenArray(inner) = self.forest[cell] {
            brackets.push(std::mem::replace(&mut cell, inner));
        }
        if brackets.len() > limits::DIMENSIONS {
            return Err(Fault::limit(self.forest.span(tree), "dimensions", limits::DIMENSIONS, "for one array").into());
        }
        let mut ty = self.element_type(cell)?;
        // The last length is the innermost.
        for array in brackets {
            let (length, at) = self.read_length(array, value)?;
            if length < 1 {
                return Err(self
                    .fault(at, format!("an array has at least 1 element, and this gives it {length}"))
                    .into());
            }
            let size = u128::from(self.size_and_align(ty, tree)?.0.max(ty.cells().1)).saturating_mul(length as u128);
            self.refuse_huge(size, self.forest.span(tree))?;
            ty.inner_lengths.rotate_right(1);
            (ty.inner_lengths[0], ty.length) = (ty.length, length as u32);
        }
        Ok(ty)
    }

    /// With the tree to blame for it.
    fn read_length(&mut self, array: NodeId, value: Option<NodeId>) -> Checked<(i128, NodeId)> {
        Ok(match (self.forest[array], value.map(|value| (value, self.forest[value]))) {
            (Node::Index(_, length), _) => match self.term(length)? {
                Term::Integer(count) => (count, length),
                _ => return Err(self.fault(length, "an array's length is an untyped integer constant").into()),
            },
            (_, Some((at, Node::List(items)))) => (self.forest.list(items).len() as i128, at),
            (_, Some((at, Node::String(text)))) => (self.forest.string(text).len() as i128 + 1, at),
            (_, Some((at, Node::Bytes(text)))) => (self.forest.string(text).len() as i128, at),
            _ => {
                let fault = self.fault(array, "this array has no length");
                return Err(fault.hint("write it between the `[ ]`, or give a list of elements").into());
            }
        })
    }

    /// The type of a parameter or a result.
    pub fn read_passed_type(&mut self, tree: NodeId) -> Checked<Type> {
        let ty = self.read_type(tree, None)?;
        if ty.length > 0 {
            let fault = self.fault(tree, format!("{} cannot be passed or returned whole", self.show(ty)));
            return Err(fault
                .hint(format!("use its address, a {}, or put it in a struct", self.show(ty.pointer())))
                .into());
        }
        Ok(ty)
    }

    /// Any type but an array. A local's name never hides a struct here, and a `ptr` may point to one declared below.
    pub fn element_type(&self, mut tree: NodeId) -> Checked<Type> {
        let mut pointers = 0;
        while let Node::PointerTo(pointee) = self.forest[tree] {
            (tree, pointers) = (pointee, pointers + 1);
        }
        let name = self.forest.name(tree).ok_or_else(|| self.fault(tree, "expected a type"))?;
        if let Some(scalar) = Scalar::named(name) {
            return Ok(Type { pointers, ..self.available(scalar, tree)? });
        }
        if self.is_declared_by(Verb::Signature, name) {
            return Ok(Type::new(Base::Signature(name), pointers));
        }
        if self.forest.text(name) == VA_LIST && !self.globals.contains_key(&name) {
            let lack = || self.fault(tree, format!("{} cannot read variadic arguments", self.target.name));
            return Ok(self.target.va_list.map(|_| Type::new(Base::VaList, pointers)).ok_or_else(lack)?);
        }
        if !self.is_struct(name) {
            return Err(self.not_a_type(name, tree).into());
        }
        if pointers == 0 {
            self.layout(name, tree)?;
        }
        Ok(Type::new(Base::Struct(name), pointers))
    }

    #[cold]
    fn not_a_type(&self, name: Name, at: NodeId) -> Fault {
        let text = self.forest.text(name);
        if let Some(global) = self.globals.get(&name) {
            return self.fault(at, format!("`{text}` is not a type")).note(global.span, "it is declared here");
        }
        let structs = self.globals.keys().filter(|name| self.is_struct(**name)).map(|name| self.forest.text(*name));
        let known = structs.map(|name| name.as_str()).chain(SCALAR_NAMES);
        self.fault(at, format!("there is no type `{text}`")).suggest(text, known)
    }
}
