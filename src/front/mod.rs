//! The ways into the IR. What a library emits is a [`tree`], which is checked and then lowered.

pub mod check;
pub mod lower;
pub mod tree;
