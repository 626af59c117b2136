//! Library code after loading, with every name resolved to a slot, a field or a helper.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::{Binary, Builtin, Jinja, Unary, Value};
use crate::front::tree::Verb;
use crate::source::{Severity, Span};

/// The place of a variable in its function's or helper's frame.
pub type Slot = usize;

/// What all code of one library shares.
#[derive(Debug, Default)]
pub struct SharedCode {
    pub helpers: Vec<Helper>,
    /// The names of the library's captures, and the keys that it writes out for its maps.
    pub own_keys: FxHashSet<SmolStr>,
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
    Path(Root, Box<[PathStep]>, Span),
    /// All of `context`, with the names of its fields.
    Context(Box<[SmolStr]>),
    List(Box<[Expr]>, Span),
    Map(Box<[(Expr, Expr)]>, Span),
    /// A string with holes. Where it is written, captured strings keep their quotes in it.
    Template {
        pieces: Box<[TemplatePiece]>,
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
pub type PathStep = Expr;

#[derive(Clone, Debug)]
pub enum TemplatePiece {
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
    /// The file, the line and the column that the source's lines stand for from here on.
    Locate(Box<[Expr; 3]>),
    /// `error`, `warning` or `print`.
    Report {
        severity: Severity,
        message: Expr,
        at: Option<Expr>,
    },
    Change {
        change: Change,
        field: usize,
        path: Box<[PathStep]>,
        value: Expr,
    },
    Let(Slot, Expr),
    /// `run_if`, or `run_while` if it repeats.
    Run {
        test: Expr,
        repeats: bool,
    },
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
    AlsoInRegister,
    /// Another statement says where the address goes.
    ByReference,
    ReferenceInRegister,
    ReferenceOnStack,
    Skip,
    Note,
    /// By the sign of the value's own type.
    Extend,
    SignExtend,
}

impl StatementKind {
    /// The expressions of the statement's own line.
    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            StatementKind::Write(value) | StatementKind::Expand(value) | StatementKind::Let(_, value) => vec![value],
            StatementKind::Jinja(jinja) => jinja.variables.iter().map(|variable| &variable.1).collect(),
            StatementKind::Emit(_, operands) => operands.iter().map(|operand| &operand.0).collect(),
            StatementKind::Locate(operands) => operands.iter().collect(),
            StatementKind::Report { message, at, .. } => at.iter().chain([message]).collect(),
            StatementKind::Change { path, value, .. } => path.iter().chain([value]).collect(),
            StatementKind::If { arms, .. } => arms.iter().map(|arm| &arm.0).collect(),
            StatementKind::For { over, .. } | StatementKind::Run { test: over, .. } => vec![over],
            StatementKind::Pass(_, what, detail) => vec![what, detail],
        }
    }

    /// The blocks directly inside it.
    pub fn bodies(&self) -> impl Iterator<Item = &Vec<Statement>> {
        let (arms, last) = match self {
            StatementKind::If { arms, otherwise } => (&arms[..], Some(otherwise)),
            StatementKind::For { body, .. } => (&[][..], Some(body)),
            _ => (&[][..], None),
        };
        arms.iter().map(|arm| &arm.1).chain(last)
    }
}

impl Expr {
    pub fn as_constant(&self) -> Option<&Value> {
        if let Expr::Constant(value) = self { Some(value) } else { None }
    }

    /// Whether both compute the same from the same variables, however they were spelled.
    pub fn is_same_as(&self, other: &Expr) -> bool {
        let all = |a: &[Expr], b: &[Expr]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.is_same_as(b));
        match (self, other) {
            (Expr::Constant(a), Expr::Constant(b)) => a.kind() == b.kind() && a.text() == b.text(),
            (Expr::Variable(a), Expr::Variable(b)) => a == b,
            (Expr::Context(_), Expr::Context(_)) => true,
            (Expr::Path(a, own, _), Expr::Path(b, its, _)) => {
                all(own, its)
                    && match (a, b) {
                        (Root::Variable(a), Root::Variable(b)) | (Root::Field(a), Root::Field(b)) => a == b,
                        (Root::Computed(a), Root::Computed(b)) => a.is_same_as(b),
                        _ => false,
                    }
            }
            (Expr::List(a, _), Expr::List(b, _)) => all(a, b),
            (Expr::Map(a, _), Expr::Map(b, _)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.0.is_same_as(&b.0) && a.1.is_same_as(&b.1))
            }
            (Expr::Template { pieces: a, .. }, Expr::Template { pieces: b, .. }) => {
                let is_same = |pair: (&TemplatePiece, &TemplatePiece)| match pair {
                    (TemplatePiece::Text(a), TemplatePiece::Text(b)) => a == b,
                    (TemplatePiece::Hole(a), TemplatePiece::Hole(b)) => a.is_same_as(b),
                    _ => false,
                };
                a.len() == b.len() && a.iter().zip(b.iter()).all(is_same)
            }
            (Expr::Unary(own, a, _), Expr::Unary(its, b, _)) => own == its && a.is_same_as(b),
            (Expr::Chain(a, own), Expr::Chain(b, its)) => {
                a.is_same_as(b)
                    && own.len() == its.len()
                    && own.iter().zip(its).all(|(a, b)| a.0 == b.0 && a.1.is_same_as(&b.1))
            }
            (Expr::If(a), Expr::If(b)) => all(&a[..], &b[..]),
            (Expr::Helper(own, a, _), Expr::Helper(its, b, _)) => own == its && all(a, b),
            (Expr::Builtin(own, a, _), Expr::Builtin(its, b, _)) => own.name == its.name && all(a, b),
            (Expr::Filter(own, a, _), Expr::Filter(its, b, _)) => own == its && all(a, b),
            _ => false,
        }
    }

    /// Calls `found` with every variable that the expression reads.
    pub fn each_variable(&self, found: &mut impl FnMut(Slot)) {
        self.each_part(&mut |part| {
            if let Expr::Variable(slot) | Expr::Path(Root::Variable(slot), ..) = part {
                found(*slot);
            }
        });
    }

    /// Calls `visit` with the expression, and with all that it is made of.
    pub fn each_part(&self, visit: &mut impl FnMut(&Expr)) {
        visit(self);
        let mut each = |part: &Expr| part.each_part(visit);
        match self {
            Expr::Constant(_) | Expr::Context(_) | Expr::Variable(_) => {}
            Expr::Path(Root::Computed(start), steps, _) => steps.iter().chain([&**start]).for_each(each),
            Expr::Map(entries, _) => entries.iter().flat_map(|(key, value)| [key, value]).for_each(each),
            Expr::Template { pieces, .. } => {
                for piece in pieces {
                    if let TemplatePiece::Hole(hole) = piece {
                        each(hole);
                    }
                }
            }
            Expr::Unary(_, operand, _) => each(operand),
            Expr::Chain(first, rest) => rest.iter().map(|(_, operand, _)| operand).chain([&**first]).for_each(each),
            Expr::If(parts) => parts.iter().for_each(each),
            Expr::Path(_, parts, _)
            | Expr::List(parts, _)
            | Expr::Helper(_, parts, _)
            | Expr::Builtin(_, parts, _)
            | Expr::Filter(_, parts, _) => parts.iter().for_each(each),
        }
    }
}
