//! A proc as a machine's instructions, before any has a register.

use std::ops::Range;

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use crate::codegen::frame::Frame;
use crate::ir::{AsmId, BlockId, CallId, SymbolId, Type, ValueId};
use crate::machine::{Constraint, Machine, Part, RegisterSet, RuleId, Rules};
use crate::source::Span;

/// A virtual register, as an index into [`Selected::values`].
pub type Virtual = u32;

#[derive(Debug, Default)]
pub struct Selected {
    /// In the order of writing. No edge leads from a block with two successors to a block with two predecessors.
    pub blocks: Vec<CodeBlock>,
    pub instructions: Vec<Instruction>,
    pub operands: Vec<Operand>,
    pub bound: Vec<Bound>,
    /// What each virtual register holds. A temporary holds no value of the proc.
    pub values: Vec<(Type, Option<ValueId>)>,
    /// What each inline `asm` destroys.
    pub asm_clobbers: SecondaryMap<AsmId, RegisterSet>,
    pub frame: Frame,
    pub has_calls: bool,
    /// The rules that cost nothing and so have no instruction.
    pub free_rules: Vec<RuleId>,
}

#[derive(Debug, Default)]
pub struct CodeBlock {
    /// The last is a jump, a branch or a return.
    pub instructions: Range<u32>,
    /// A branch goes to the first if its test holds.
    pub successors: SmallVec<[u32; 2]>,
    pub params: Vec<Virtual>,
    /// For the parameters of a jump's target.
    pub arguments: Vec<Virtual>,
    /// `None` for a block that only splits an edge.
    pub origin: Option<BlockId>,
    pub loop_depth: u32,
    /// As [`crate::ir::Block::frequency`].
    pub frequency: f32,
    /// Some tile in it names a place in the frame.
    pub uses_slot: bool,
    /// It heads a loop that holds no other loop and no call.
    pub starts_inner_loop: bool,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub kind: Kind,
    /// The inputs, then the results, then the temporaries.
    pub operands: Range<u32>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Covers the tree at `root`. What its names stand for starts at index `bound`.
    Tile {
        rule: RuleId,
        root: ValueId,
        bound: u32,
    },
    /// Defines the parameters that arrive in registers.
    Entry,
    LoadArgument(u32),
    StoreArgument(u32),
    /// An indirect call has its target as its first operand.
    Call {
        symbol: Option<SymbolId>,
        id: CallId,
    },
    /// The same, as a jump.
    TailCall {
        symbol: Option<SymbolId>,
        id: CallId,
    },
    Asm(AsmId),
    /// Its parameters are the result, the inputs and the temporaries, and then the offset if it has one.
    Part(Part, Option<u32>),
    Jump,
    /// Its operands are the index and two temporaries.
    JumpTable,
    Return,
    Trap,
}

#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub register: Virtual,
    /// The width at which it is named.
    pub ty: Type,
    pub role: Role,
    pub constraint: Constraint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Input,
    /// The input that shares the result's register.
    Tied,
    /// The input that shares the register of a second result.
    UpperTied,
    Result,
    Temporary,
}

/// A tile and the forms in it, flattened: each rule is followed by what its names stand for, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Rule {
        rule: RuleId,
        cost: u32,
        ty: Type,
        access: u8,
    },
    /// The instruction's next operand.
    Register,
    Number(i64),
    /// Of a float.
    Bits(u64),
    Symbol(SymbolId),
}

impl Kind {
    /// Whether control leaves the proc.
    #[inline]
    pub fn leaves(self) -> bool {
        matches!(self, Kind::Return | Kind::TailCall { .. } | Kind::Trap)
    }

    /// Whether it ends a block that has successors. A tile may do so too.
    #[inline]
    pub fn jumps(self) -> bool {
        matches!(self, Kind::Jump | Kind::JumpTable)
    }
}

impl Selected {
    /// What a tile or an `asm` destroys.
    #[inline]
    pub fn clobbers(&self, instruction: &Instruction, machine: &Machine) -> RegisterSet {
        match instruction.kind {
            Kind::Asm(number) => self.asm_clobbers[number],
            Kind::Tile { rule, .. } => machine.rules[rule].clobbers,
            _ => RegisterSet::default(),
        }
    }

    /// The rule of the tile that is bound from `start` on, and all that its names and those of its forms stand for.
    #[inline]
    pub fn bound_from(&self, start: usize, rules: &Rules) -> impl Iterator<Item = &Bound> {
        // Each rule says how many items follow it.
        self.bound[start..].iter().scan(1_usize, move |unread, bound| {
            *unread = unread.checked_sub(1)?;
            if let Bound::Rule { rule, .. } = *bound {
                *unread += rules[rule].bound;
            }
            Some(bound)
        })
    }

    #[inline]
    pub fn operands_of(&self, instruction: &Instruction) -> &[Operand] {
        &self.operands[instruction.operands.start as usize..instruction.operands.end as usize]
    }
}
