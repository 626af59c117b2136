//! Library code after loading, with every name resolved to a slot, a field or a helper.

use smol_str::SmolStr;

use super::{Binary, Builtin, Jinja, Unary, Value};
use crate::source::Span;
use crate::tree::Verb;

/// The place of a variable in its function's or helper's frame.
pub type Slot = usize;

/// What all code of one library shares.
#[derive(Debug, Default)]
pub struct Program {
    pub helpers: Vec<Helper>,
}

#[derive(Debug)]
pub struct Helper {
    pub body: Expr,
    /// What one call costs, against the limit on work.
    pub steps: usize,
}

#[derive(Clone, Debug)]
pub enum Expr {
    Constant(Value),
    Variable(Slot),
    Path(Root, Box<[Step]>),
    /// All of `context`, with the names of its fields.
    Context(Box<[SmolStr]>),
    List(Box<[Expr]>, Span),
    Map(Box<[(Expr, Expr)]>, Span),
    /// A string with holes. Where it is written, captured strings keep their quotes in it.
    Template {
        pieces: Box<[Piece]>,
        is_written: bool,
        span: Span,
    },
    Unary(Unary, Box<Expr>, Span),
    /// Operators applied from left to right. A list, so that a long chain is not a deep tree.
    Chain(Box<Expr>, Vec<(Binary, Expr, Span)>),
    If(Box<[Expr; 3]>),
    Helper(usize, Box<[Expr]>, Span),
    Builtin(Builtin, Box<[Expr]>, Span),
    /// One of Jinja's own filters, with the piped value first.
    Filter(SmolStr, Box<[Expr]>, Span),
}

#[derive(Clone, Debug)]
pub enum Root {
    Variable(Slot),
    Field(usize),
    Computed(Box<Expr>),
}

/// One `.name` or `[index]` of a path.
pub type Step = Expr;

#[derive(Clone, Debug)]
pub enum Piece {
    Text(String),
    Hole(Expr),
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Write(Expr),
    Jinja(std::sync::Arc<Jinja>),
    Expand(Expr),
    /// Each operand that is a capture comes with the variable that holds its place.
    Emit(Verb, Box<[(Expr, Option<Expr>)]>),
    Error {
        message: Expr,
        at: Option<Expr>,
    },
    Change {
        change: Change,
        field: usize,
        path: Box<[Step]>,
        value: Expr,
    },
    Let(Slot, Expr),
    If {
        arms: Vec<(Expr, Vec<Statement>)>,
        otherwise: Vec<Statement>,
    },
    For {
        key: Option<Slot>,
        item: Slot,
        over: Expr,
        body: Vec<Statement>,
        steps: usize,
    },
    /// A statement of a calling convention, with what it passes and where or how wide.
    Pass(Passing, Expr, Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Set,
    Append,
    Prepend,
    Merge,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    InRegister,
    OnStack,
    /// By the sign of the value's own type.
    Extend,
    SignExtend,
}

impl Expr {
    pub fn as_constant(&self) -> Option<&Value> {
        if let Expr::Constant(value) = self { Some(value) } else { None }
    }

    /// Calls `found` with every variable that the expression reads.
    pub fn each_variable(&self, found: &mut impl FnMut(Slot)) {
        let mut each = |parts: &[Expr]| parts.iter().for_each(|part| part.each_variable(found));
        match self {
            Expr::Constant(_) | Expr::Context(_) => {}
            Expr::Variable(slot) => found(*slot),
            Expr::Path(root, steps) => {
                each(steps);
                match root {
                    Root::Variable(slot) => found(*slot),
                    Root::Field(_) => {}
                    Root::Computed(start) => start.each_variable(found),
                }
            }
            Expr::Map(entries, _) => {
                entries.iter().flat_map(|(key, value)| [key, value]).for_each(|part| part.each_variable(found));
            }
            Expr::Template { pieces, .. } => {
                for piece in pieces {
                    if let Piece::Hole(hole) = piece {
                        hole.each_variable(found);
                    }
                }
            }
            Expr::Unary(_, operand, _) => operand.each_variable(found),
            Expr::Chain(first, rest) => {
                first.each_variable(found);
                rest.iter().for_each(|(_, operand, _)| operand.each_variable(found));
            }
            Expr::If(parts) => each(&parts[..]),
            Expr::List(parts, _)
            | Expr::Helper(_, parts, _)
            | Expr::Builtin(_, parts, _)
            | Expr::Filter(_, parts, _) => each(parts),
        }
    }
}
