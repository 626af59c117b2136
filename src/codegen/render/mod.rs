//! Writes allocated code and data as text, by running the machine's templates.

mod credits;
mod data;
mod explain;
mod flow;
mod order;
mod repeats;
mod values;
mod writer;

pub use credits::{Credit, credits};
pub use data::module_value;
pub use explain::explain;
pub use values::Values;
pub use writer::{Compiled, Extras, Hand, Written, write_proc};
