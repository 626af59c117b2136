//! All that needs an operating system: the command, the programs that it starts, the conformance suite and the
//! language server.

pub mod cli;
#[cfg(test)]
mod fuzz;
mod lsp;
mod suite;
mod toolchain;
