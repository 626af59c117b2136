//! A checked program. Signs have moved into the ops, aggregates have become addresses, and blocks have become labels.

use std::ops::Index;
use std::sync::Arc;

use cranelift_entity::PrimaryMap;
use smol_str::SmolStr;

use crate::ir::{self, CallShape, Data, Op, Slot, SlotId, SymbolId, Symbols, Type};
use crate::source::{Fault, Span};

#[derive(Debug)]
pub struct Program<P = Proc> {
    pub symbols: Symbols,
    pub data: Vec<Data>,
    pub procs: Vec<P>,
    pub warnings: Vec<Fault>,
}

#[derive(Debug)]
pub struct Proc {
    pub symbol: SymbolId,
    pub span: Span,
    pub shape: Arc<CallShape>,
    pub body: Body,
}

/// Running off the last statement returns, with zero if the proc has a result.
#[derive(Debug, Default)]
pub struct Body {
    pub statements: Vec<(Statement, Span)>,
    pub exprs: Vec<Expr>,
    /// The scalar variables, parameters first. Those that the checker makes have an empty name.
    pub locals: PrimaryMap<LocalId, (SmolStr, Type)>,
    pub labels: Vec<Label>,
    pub slots: PrimaryMap<SlotId, Slot>,
    pub calls: Vec<Call>,
    /// The operands of every call, end to end.
    pub operands: Vec<ExprId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExprId(pub u32);

pub type LocalId = ir::VariableId;
pub type LabelId = u32;

/// Operands are computed from left to right.
#[derive(Clone, Copy, Debug)]
pub enum Expr {
    /// As a constant keeps it.
    Number(Type, i64),
    Symbol(SymbolId),
    Slot(SlotId),
    Local(LocalId),
    Load {
        ty: Type,
        address: ExprId,
        is_volatile: bool,
    },
    Unary(Op, Type, ExprId),
    Binary(Op, Type, ExprId, ExprId),
    /// `||` stops at an operand that is true, and `&&` at one that is false.
    ShortCircuit {
        stops_at: bool,
        left: ExprId,
        right: ExprId,
    },
    /// Only one of the two arms is computed.
    Choice {
        ty: Type,
        test: ExprId,
        arms: [ExprId; 2],
    },
    /// By its place in `calls`.
    Call(u32),
    /// Copies memory, at most a `unit` at a time. Its value is `to`.
    Copy {
        to: ExprId,
        from: ExprId,
        bytes: u32,
        unit: Type,
    },
    /// An op that changes memory or the stack.
    Effect(Op, Type, ExprId),
}

#[derive(Debug)]
pub struct Call {
    /// Where its address and then its arguments lie in the body's `operands`.
    pub operands: std::ops::Range<usize>,
    pub shape: Arc<CallShape>,
    pub is_tail: bool,
}

#[derive(Debug)]
pub struct Switch {
    pub value: ExprId,
    pub cases: Vec<(i64, LabelId)>,
    pub default: LabelId,
}

#[derive(Debug)]
pub enum Statement {
    Set(LocalId, ExprId),
    Store {
        address: ExprId,
        value: ExprId,
        is_volatile: bool,
    },
    Evaluate(ExprId),
    Label(LabelId),
    Jump(LabelId),
    /// Jumps if the test's truth equals `when`.
    Branch {
        test: ExprId,
        when: bool,
        to: LabelId,
    },
    Switch(Box<Switch>),
    Return(Option<ExprId>),
    Asm(Box<Asm>),
}

#[derive(Debug, Default)]
pub struct Label {
    /// The source's name for it.
    pub name: Option<SmolStr>,
    /// Whether a jump to it stands below it.
    pub is_revisited: bool,
}

#[derive(Debug, Default)]
pub struct Asm {
    /// All but its operands.
    pub code: ir::Asm,
    pub inputs: Vec<ExprId>,
    pub outputs: Vec<LocalId>,
}

impl Proc {
    pub fn map_symbols(&mut self, mut renumbered: impl FnMut(SymbolId) -> SymbolId) {
        self.symbol = renumbered(self.symbol);
        for expr in &mut self.body.exprs {
            if let Expr::Symbol(symbol) = expr {
                *symbol = renumbered(*symbol);
            }
        }
        for (statement, _) in &mut self.body.statements {
            if let Statement::Asm(asm) = statement {
                asm.code.symbols.iter_mut().for_each(|(_, symbol)| *symbol = renumbered(*symbol));
            }
        }
    }
}

impl Index<ExprId> for Body {
    type Output = Expr;

    #[inline]
    fn index(&self, id: ExprId) -> &Expr {
        &self.exprs[id.0 as usize]
    }
}
