//! Resolves names, checks types, folds constants and lays out data. Needs a recording; leaves typed trees.

mod access;
mod aggregate;
mod asm;
mod attribute;
mod body;
mod call;
mod checker;
mod choice;
mod coerce;
mod conditions;
mod control;
mod counter;
mod declare;
mod initialiser;
mod inspect;
mod intrinsic;
mod link;
mod operators;
mod program;
mod switch;
mod term;
pub mod typed;
mod types;

pub use conditions::Conditions;
pub use inspect::{Inspector, TopLevel};
#[cfg(feature = "cli")]
pub use program::program;
pub use program::program_as;
