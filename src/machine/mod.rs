//! Compiles a library's description of a machine into tables: registers, rules, parts and the convention.

mod code;
mod constraints;
mod convention;
mod coverage;
mod fields;
mod legality;
mod lint;
mod load;
mod parts;
mod pattern;
mod recipe;
mod registers;
mod rewrite;
mod rivals;
mod rule;
mod settings;
mod shapes;
mod signature;

pub use code::Code;
pub use constraints::{Demand, unsatisfiable};
pub use convention::{CallPlan, Location, Placement};
pub use legality::{Plan, Tester};
pub use parts::Part;
pub use pattern::{Nonterminal, Pattern, Types};
pub use recipe::{Recipe, extension};
pub use registers::{ClassId, Constraint, RegisterId, RegisterSet, Registers};
pub use rewrite::RoutineGroup;
pub use rule::{Cost, Rule, RuleId, Rules, Variant};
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
    pub registers: Registers,
    pub rules: Rules,
    pub parts: parts::Parts,
    pub convention: Option<convention::Convention>,
    pub legality: legality::Legality,
    /// The routines that rewrites call, each with its group.
    pub routines: Vec<(SmolStr, usize)>,
    pub routine_groups: Vec<RoutineGroup>,
}
