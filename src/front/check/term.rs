//! What an expression can turn out to be.

use super::typed::{ExprId, LocalId};
use super::types::{Scalar, Type};
use crate::front::tree::Name;
use crate::ir::SymbolId;

/// What an expression is before its use is known: it may yet be read, assigned to, or given a type.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// An untyped constant.
    Integer(i128),
    Float(f64),
    Value(Value),
    Local(Type, LocalId),
    /// What lies at an address. It has not been loaded.
    Memory(Type, Code, Access),
    /// A call that has no result.
    Nothing(ExprId),
}

/// A scalar.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub ty: Type,
    pub code: Code,
}

/// Constants stay out of the typed tree until an operation on them cannot be folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// As a constant keeps it.
    Number(i64),
    Address(SymbolId, i64),
    Computed(ExprId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Plain,
    Volatile,
    /// Part of the `const` of this name.
    ReadOnly(Name),
    /// Part of the struct that a call gives.
    Result,
}

pub fn address_of(symbol: SymbolId) -> Term {
    Term::Value(Value::new(Scalar::Ptr, Code::Address(symbol, 0)))
}

impl Term {
    /// An untyped constant has none, and nor has a call with no result.
    #[inline]
    pub fn ty(self) -> Option<Type> {
        match self {
            Term::Value(Value { ty, .. }) | Term::Local(ty, _) | Term::Memory(ty, ..) => Some(ty),
            Term::Integer(_) | Term::Float(_) | Term::Nothing(_) => None,
        }
    }
}

impl Value {
    #[inline]
    pub fn new(scalar: Scalar, code: Code) -> Value {
        Value { ty: scalar.into(), code }
    }
}
