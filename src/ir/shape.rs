//! What a calling convention may ask about a call or a proc.

use std::sync::Arc;

use super::Type;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CallShape {
    pub arguments: Vec<Argument>,
    /// How many arguments stand before the `...`, if there is one.
    pub fixed: Option<usize>,
    pub result: Option<Argument>,
    /// The first argument is a word that travels apart from C's, so that either side may leave it out.
    pub has_environment: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Argument {
    pub ty: Type,
    pub is_signed: bool,
    pub is_pointer: bool,
    /// If set, these bytes are passed, and the value is their address.
    ///
    /// A call and a return copy them. So a parameter points at the proc's own copy, and a call's result at memory in
    /// the caller's frame, which lasts until that call runs again.
    pub aggregate: Option<Arc<Aggregate>>,
}

/// A struct, a union or an array.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Aggregate {
    pub size: u64,
    pub align: u64,
    /// Its scalars at any depth, by offset, each once. None are known of one that is opaque or large.
    pub fields: Vec<Field>,
    /// It is a union, or holds one.
    pub has_union: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Field {
    pub offset: u64,
    pub ty: Type,
    pub is_pointer: bool,
}

impl CallShape {
    /// The arguments, then the result.
    pub fn values(&self) -> impl Iterator<Item = &Argument> {
        self.arguments.iter().chain(&self.result)
    }

    pub fn has_aggregate(&self) -> bool {
        self.values().any(|value| value.aggregate.is_some())
    }
}

impl Argument {
    pub fn scalar(ty: Type, is_signed: bool) -> Argument {
        Argument { ty, is_signed, is_pointer: false, aggregate: None }
    }

    pub fn pointer(word: Type) -> Argument {
        Argument { is_pointer: true, ..Argument::scalar(word, false) }
    }

    pub fn aggregate(word: Type, aggregate: Arc<Aggregate>) -> Argument {
        Argument { aggregate: Some(aggregate), ..Argument::scalar(word, false) }
    }
}

impl Aggregate {
    /// No convention looks inside one with more bytes.
    pub const LARGEST_DESCRIBED: u64 = 64;

    /// The fields may come in any order, and are not read if it is large.
    pub fn new(size: u64, align: u64, has_union: bool, fields: impl IntoIterator<Item = Field>) -> Aggregate {
        let mut fields = if size <= Aggregate::LARGEST_DESCRIBED { Vec::from_iter(fields) } else { Vec::new() };
        fields.sort_unstable();
        fields.dedup();
        Aggregate { size, align, fields, has_union }
    }
}
