//! The code model between a language and a machine: procs in SSA form, data and symbols.

mod cfg;
mod edit;
pub mod fold;
mod ids;
mod inst;
mod loops;
mod module;
mod op;
mod print;
mod proc;
mod replace;
mod rewrite;
mod shape;
pub mod ssa;
mod target;
mod types;
mod verify;

pub use cfg::{Cfg, Dominators, Flow};
pub use cranelift_entity::EntityRef;
pub use ids::{AsmId, BlockId, CallId, SlotId, SymbolId, ValueId, VariableId};
pub use inst::{Access, Bits, Inst, Payload, Region};
pub use loops::{LoopId, Loops};
pub use module::{Behaviour, Data, Item, Linkage, Module, Section, Symbol, Symbols};
pub use op::{Op, OpSet};
pub use proc::{Asm, Block, Call, Edge, Exit, Proc, Slot, Switch, side_table};
pub use replace::Replacements;
pub use rewrite::{Cursor, Step, rewrite};
pub use shape::{Aggregate, Argument, CallShape, Field};
pub use target::{Target, VaList, limbs};
pub use types::Type;
