//! The tables that describe a machine: registers, rules, parts and the convention.

mod arguments;
mod code;
mod constraints;
mod convention;
mod legality;
mod parts;
mod pattern;
mod plain_calls;
mod planner;
mod recipe;
mod registers;
mod replacement;
mod rewrite;
mod rule;
mod signature;

pub use code::Code;
pub use constraints::{Demand, unsatisfiable};
pub use convention::{CallPlan, Claims, Content, Convention, Location, Piece, Stacked};
pub use legality::{Legality, Plan, Tester};
pub use parts::{Part, Parts};
pub use pattern::{Nonterminal, Pattern, Types};
pub use recipe::{Recipe, extension};
pub use registers::{Class, ClassId, Constraint, Register, RegisterId, RegisterSet, Registers, Subset};
pub use rewrite::{Rewrite, RewriteTerm, RoutineGroup};
pub use rule::{Cost, Rule, RuleId, Rules, Upper, Variant};
pub use signature::Signature;
use smol_str::SmolStr;

use crate::ir::Target;
use crate::source::Span;

#[derive(Debug)]
pub struct Machine {
    pub target: Target,
    /// The `machine` section, which takes the blame for what the description lacks.
    pub span: Span,
    /// What stands before each instruction.
    pub indent: String,
    /// The most bytes of data that a program may have, and the line that says so.
    pub reach: Option<(u64, Span)>,
    /// The least size and alignment of an argument on the stack, in bytes.
    pub stack_slot: u32,
    /// The most that such an argument is aligned to.
    pub stack_align: Option<u32>,
    pub registers: Registers,
    pub rules: Rules,
    pub parts: Parts,
    pub convention: Option<Convention>,
    pub legality: Legality,
    /// The routines that rewrites call, each with its group.
    pub routines: Vec<(SmolStr, usize)>,
    pub routine_groups: Vec<RoutineGroup>,
}
