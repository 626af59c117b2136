//! Writes allocated code and data as text, by running the machine's templates.

mod data;
mod explain;
mod flow;
mod order;
mod repeats;
mod values;
mod writer;

pub use data::module_value;
pub use explain::explain;
pub use values::Values;
pub use writer::{Compiled, Extras, Written, write_proc};
