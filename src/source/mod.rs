//! Files, places in them, their tokens, and the faults that point at them.

mod bundle;
pub mod bytes;
mod diagnostic;
mod fault;
mod file_system;
mod files;
mod indentation;
pub mod internal;
pub mod limits;
pub mod literal;
mod scanner;
mod stated;
pub mod syntax;
pub mod threads;
mod token;
mod token_kind;

pub use bundle::{bundled, bundled_names};
pub use diagnostic::{Diagnostic, Error, ErrorKind, Location, Severity};
pub use fault::{Fault, Outcome, nearest, one_of, suggestion};
pub use file_system::{Disk, FileSystem};
pub use files::{File, Files, Origin, Span, read_bytes};
pub use indentation::{Indentation, Unclosed};
pub use scanner::{Scanner, dedent, indent_of, next_line, raw_lines};
pub use stated::{Position, StatedPlaces};
pub use syntax::Syntax;
pub use token::{Line, Token, push_token};
pub use token_kind::TokenKind;
