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

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "parts of the engine serve only the command")
)]

// docs/architecture.md draws how these fit together.
mod api;
mod codegen;
mod front;
mod ir;
mod legalise;
mod machine;
mod macros;
mod optimise;
mod source;
#[cfg(feature = "cli")]
mod tools;

pub use api::{Author, Input, Language, Library, Options, Output, Place, TracedLine};
pub use source::{Diagnostic, Error, ErrorKind, FileSystem, Location, Severity};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use tools::cli::command_line;
