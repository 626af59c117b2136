//! Runs a library over a source: matches each statement to a function, and runs that function.

mod blocks;
mod capture;
mod emit;
mod input;
mod matcher;
mod mismatch;
mod runner;

pub use runner::{Expanded, expand, lay_out};
