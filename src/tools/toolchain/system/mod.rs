//! What differs between the operating systems that Capy runs on. Each file has the same items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod current;

pub use current::*;

/// How a tool is told to end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Asked,
    Forced,
}
