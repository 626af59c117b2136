//! The kinds of token. `build.rs` uses this file too.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Name,
    Number,
    /// A whole string of a source, with its quotes.
    String,
    /// Any other single character.
    Mark,
    /// A `-` that is the sign of the number after it.
    Sign,
    // A library's string comes in parts, because it may have holes.
    StringStart,
    Text,
    Escape,
    HoleStart,
    HoleEnd,
    StringEnd,
}
