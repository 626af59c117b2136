//! Runs a library over a source: matches each statement to a function, and runs that function.

mod ahead;
mod annotate;
mod blocks;
mod capture;
mod choices;
mod emit;
mod hooks;
mod input;
mod journal;
mod lines;
mod marks;
mod matcher;
mod mismatch;
mod ownership;
mod places;
mod runner;
mod unbalanced;

pub use annotate::comment_marker;
pub use journal::ChosenLine;
pub use matcher::{Expected, Match, Matcher};
pub use places::LineMap;
pub use runner::{Expanded, Remarks, Request, expand, expand_as, lay_out};
