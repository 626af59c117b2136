//! Capy is a retargetable macro assembler. A *library* is a text file that defines a source language and its
//! lowering to one CPU; this crate loads one and turns sources into assembly with it.
//!
//! ```
//! use capy::{Input, Library, Options};
//!
//! let options = Options::default();
//! let text = "function clear\n arg capture r ident\n write `xor ${r}, ${r}\\n`\nend\n";
//! let library = Library::load(Input::text("tiny.capy", text), &options)?;
//! let output = library.transpile(Input::text("demo", "clear eax"), &options)?;
//! assert_eq!(output.text, "xor eax, eax\n");
//! # Ok::<(), capy::Error>(())
//! ```

// The stages, in the order of the pipeline. Each imports only those above it.
mod source;

mod tree;

mod script;

mod library;

mod expand;

mod ir;

mod check;

mod lower;

mod optimise;

mod machine;

mod legalise;

mod select;

mod allocate;

mod render;

mod compile;

mod api;

mod toolchain;

mod suite;

mod cli;

#[cfg(test)]
mod fuzz;

pub use api::{Input, Library, Options, Output};
#[doc(hidden)]
pub use cli::command_line;
pub use source::{Diagnostic, Error, ErrorKind, Location, Severity};
