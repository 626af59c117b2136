//! A library's description of a machine: [`read`] turns its text into the tables of [`model`], and [`prove`]
//! checks them.

mod model;
mod prove;
mod read;

pub use model::*;
