//! The ways into the IR. What a library emits is a [`tree`], which is checked and then lowered. QBE's
//! [`il`] is lowered as it is read.

pub mod check;
pub mod il;
pub mod lower;
pub mod tree;
