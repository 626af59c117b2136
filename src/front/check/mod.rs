//! Resolves names, checks types, folds constants and lays out data. Needs a recording; leaves typed trees.

mod access;
mod asm;
mod body;
mod call;
mod checker;
mod coerce;
mod conditions;
mod control;
mod counter;
mod declare;
mod initialiser;
mod link;
mod operators;
mod program;
pub mod typed;
mod types;

pub use conditions::Conditions;
pub use program::program;
