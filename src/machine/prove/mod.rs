//! What `capy check` proves of a machine: that it covers every program, and that each of its rules can be used.

mod coverage;
mod fields;
mod lint;
mod rivals;
mod shapes;
