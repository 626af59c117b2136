//! The small language inside a library: its values, its compiled form, and the evaluator that runs it.

mod builtins;
mod calculator;
mod code;
mod eval;
mod exec;
mod jinja;
mod operators;
mod packed;
pub mod records;
mod state;
mod text;
mod text_helpers;
mod trace;
mod value;

pub use builtins::Builtin;
pub use calculator::evaluate;
pub use code::{
    Change, Expr, Helper, Passing, PathStep, Root, SharedCode, Slot, Statement, StatementKind, TemplatePiece,
};
pub use eval::{Evaluator, check_output_size};
pub use exec::{Activation, Host, entries, run};
pub use jinja::{Jinja, is_jinja_filter};
pub use operators::{Binary, Unary};
pub use packed::Generator;
pub use state::State;
pub use text::{LinePlace, Text, TextPlace, WrittenBy};
pub use trace::Trace;
pub use value::{Flavour, Value};
