//! The macro engine: [`library`] compiles a library into [`script`] code, and [`expand`] runs that over a source.
//! [`peephole`] rewrites what was written.

pub mod expand;
pub mod library;
pub mod peephole;
pub mod script;
