//! All that needs an operating system: the command, the programs that it starts, and the conformance suite.

pub mod cli;
#[cfg(test)]
mod fuzz;
mod lsp;
mod suite;
mod toolchain;
