//! A machine's calling convention, and the plan that it gives for a shape of call.

use std::sync::Arc;

use super::RegisterId;
use crate::ir::{CallShape, Type};
use crate::macros::library::{FieldCheck, Possible};
use crate::macros::script::records::{self, Holds};
use crate::macros::script::{Statement, Value};
use crate::source::Span;

#[derive(Debug)]
pub struct Convention {
    pub(in crate::machine) body: Vec<Statement>,
    pub(in crate::machine) slots: usize,
    pub claims: Claims,
    pub span: Span,
}

/// What a convention says that it deals with, besides scalars.
#[derive(Clone, Copy, Debug, Default)]
pub struct Claims {
    pub aggregates: bool,
    pub environment: bool,
    /// The machine's `va_start` and `va_arg` agree with it.
    pub variadics: bool,
    /// Scalars that no register holds.
    pub wide: bool,
}

/// The last exists only in a convention that claims it.
const VARIABLES: [(&str, Holds); 5] = [
    ("args", Holds::Many(&Holds::Record(&records::ARGUMENT))),
    ("result", Holds::Record(&records::ARGUMENT)),
    ("variadic", Holds::Plain),
    ("used", Holds::Record(&records::USED)),
    ("environment", Holds::Record(&records::ARGUMENT)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Register(RegisterId),
    /// Bytes from the first argument on the stack.
    Stack(u32),
}

/// What travels in one register or one place on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its argument's index. The result counts as the one after the last.
    pub of: usize,
    pub content: Content,
    pub location: Location,
    /// The type that it travels as.
    pub ty: Type,
    /// How a narrower integer is made that wide.
    pub is_signed: bool,
    /// A caller passes it, but no proc of ours reads it.
    pub is_extra: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Scalar,
    /// Of an aggregate or of a scalar of several words, where a load of the whole piece would put them.
    Bytes {
        offset: u64,
        size: u64,
    },
    /// Of a copy of an aggregate, or of room for the result.
    Address,
    Number(i64),
}

/// The bytes of an aggregate from `offset` on, where they go on the stack and are too many to be pieces.
#[derive(Clone, Copy, Debug)]
pub struct Stacked {
    pub of: usize,
    pub offset: u64,
    pub at: u32,
}

#[derive(Debug, Default)]
pub struct CallPlan {
    pub arguments: Vec<Piece>,
    pub stacked: Vec<Stacked>,
    pub results: Vec<Piece>,
    pub stack_bytes: u32,
    /// What the convention has to tell the machine's parts.
    pub note: Value,
    /// An argument for each piece, and the result if it is a scalar.
    pub shape: Arc<CallShape>,
}

impl Location {
    pub fn register(self) -> Option<RegisterId> {
        if let Location::Register(register) = self { Some(register) } else { None }
    }
}

impl CallPlan {
    /// Where each of a call's operands after its target goes.
    pub fn locations(&self) -> impl Iterator<Item = Location> {
        self.arguments.iter().map(|piece| piece.location)
    }
}

impl Claims {
    pub(in crate::machine) fn variables(self) -> &'static [(&'static str, Holds)] {
        &VARIABLES[..VARIABLES.len() - usize::from(!self.environment)]
    }
}

impl Convention {
    pub fn check_fields(&self, check: &mut FieldCheck) {
        let mut variables =
            self.claims.variables().iter().map(|variable| Possible::of(variable.1)).enumerate().collect();
        check.settle(|check| check.statements(&self.body, &mut variables));
    }
}
