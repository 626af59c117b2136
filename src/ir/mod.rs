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
pub mod ssa;
mod target;
mod verify;

pub use cfg::{Cfg, Dominators, Flow};
pub use cranelift_entity::EntityRef;
pub use ids::{AsmId, BlockId, CallId, SlotId, SymbolId, ValueId, VariableId};
pub use inst::{Access, Inst, Payload, Region};
pub use loops::{LoopId, Loops};
pub use module::{Data, Item, Linkage, Module, Symbol, Symbols};
pub use op::{Op, OpSet, Type};
pub use proc::{Argument, Asm, Block, Call, CallShape, Edge, Exit, Proc, Slot, side_table};
pub use replace::Replacements;
pub use rewrite::{Cursor, Step, rewrite};
pub use target::Target;
