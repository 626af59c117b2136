//! The small language inside a library: its values, its compiled form, and the evaluator that runs it.

mod builtins;
mod code;
mod eval;
mod exec;
mod jinja;
mod operators;
mod state;
mod text;
mod value;

pub use builtins::Builtin;
pub use code::{Change, Expr, Helper, Passing, Piece, Program, Root, Slot, Statement, StatementKind, Step};
pub use eval::{Evaluator, check_output_size};
pub use exec::{Frame, Host, entries, run};
pub use jinja::{Jinja, is_jinja_filter};
pub use operators::{Binary, Unary};
pub use state::State;
pub use text::Text;
pub use value::{Flavour, Value};
