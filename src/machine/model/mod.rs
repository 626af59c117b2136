//! The tables that describe a machine: registers, rules, parts and the convention.

mod arguments;
mod call_planner;
mod code;
mod constraints;
mod convention;
mod legality;
mod parts;
mod pattern;
mod plain_calls;
mod recipe;
mod registers;
mod rewrite;
mod rewrite_planner;
mod rule;
mod signature;

pub use code::Code;
pub use constraints::{Demand, unsatisfiable};
pub use convention::{CallPlan, Claims, Content, Convention, Location, Piece, Stacked};
pub use legality::{Legality, Plan, Tester};
pub use parts::{Part, Parts};
pub use pattern::{Nonterminal, Pattern, Types};
pub use recipe::{Recipe, extension};
pub use registers::{Class, ClassId, Constraint, MOST_CLASSES, Register, RegisterId, RegisterSet, Registers, Subset};
pub use rewrite::{Rewrite, RewriteTerm, RoutineGroup, RoutineName};
pub use rule::{Cost, Rule, RuleId, Rules, Upper, Variant};
pub use signature::Signature;

use crate::ir::{Target, Type};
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
    /// The routines that rewrites may call.
    pub routines: Vec<RoutineName>,
    pub routine_groups: Vec<RoutineGroup>,
}

impl Machine {
    /// Those that registers hold.
    pub fn types(&self) -> Types {
        self.legality.held
    }

    /// Whether a spill of the whole register stays within the place of a stack argument of this type.
    pub fn spill_fits(&self, ty: Type) -> bool {
        self.registers.classes[self.registers.class_of(ty)].full.bytes() <= ty.bytes().max(self.stack_slot)
    }

    pub fn claims(&self) -> Claims {
        self.convention.as_ref().map_or_else(Claims::default, |convention| convention.claims)
    }

    /// The registers that a call's arguments leave for the address of its target.
    pub fn target_registers(&self, plan: &CallPlan) -> RegisterSet {
        let taken = plan.locations().filter_map(Location::register).collect();
        self.registers.allowed(Constraint::Any, self.target.word).without(taken)
    }

    /// Where the target of an indirect tail call waits while the saved registers are restored.
    pub fn tail_register(&self, plan: &CallPlan) -> Option<RegisterId> {
        self.target_registers(plan).without(self.registers.preserved).iter().last()
    }
}
