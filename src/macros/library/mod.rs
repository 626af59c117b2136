//! Loads a library: reads its files, resolves every name, and compiles its functions.

mod capture_type;
mod expression;
mod fields;
mod function;
mod grammar;
mod helpers;
mod imports;
mod lexer;
mod line_table;
mod lint;
mod load;
mod passes;
mod prelexed;
mod reader;
mod scope;
mod shape;
mod spelling;
mod statement;
mod template;
mod words;

pub use capture_type::{CaptureBase, CaptureType};
pub use expression::{ExpressionParser, constant};
pub use fields::{FieldCheck, Possible, Variables};
pub use function::{BlockShape, ClosingPart, Function, Section, Trigger};
pub use grammar::{FunctionId, Grammar};
pub use imports::locate;
pub use line_table::LineTable;
pub use lint::lint;
pub use load::{Loaded, load};
pub use passes::bears_on_text;
pub use reader::{Block, own_description, read_define};
pub use scope::{CodeRole, Names, Scope, Special};
pub use shape::{Capture, Element, Literal, Repeat, Takes};
pub use statement::{change_keyword, statements};
pub use words::Words;
