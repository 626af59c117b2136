//! The code model between a language and a machine: procs in SSA form, data and symbols.

mod cfg;
mod edit;
pub mod fold;
mod loops;
mod module;
mod op;
mod print;
mod proc;
mod replace;
pub mod ssa;
mod target;

pub use cfg::{Cfg, Dominators, Flow};
pub use loops::{LoopId, Loops};
pub use module::{Data, Item, Linkage, Module, Symbol, SymbolId};
pub use op::{Op, Type};
pub use proc::{Argument, Asm, Block, BlockId, Call, CallShape, Edge, Exit, Inst, Proc, Slot, ValueId};
pub use replace::Replacements;
pub use target::Target;
