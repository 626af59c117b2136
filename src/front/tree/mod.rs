//! What a library hands to the engine with `emit`: expressions and types as trees, and the verbs that use them.

mod forest;
mod operator;
mod parse;
mod recording;

pub use forest::{Forest, ListId, Name, Node, NodeId, SCALAR_NAMES, Shift, StringId};
pub use operator::{Infix, Prefix};
pub use parse::{Category, parse};
pub use recording::{Operand, Record, Recording, Verb};
