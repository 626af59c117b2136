//! What a machine is tested against: random portable programs, and an evaluator that says what a program must print.

mod evaluate;
mod generate;
mod memory;

pub use evaluate::{Run, evaluate};
pub use generate::{Recipe, random_program};
