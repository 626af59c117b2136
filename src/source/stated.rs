//! The places that a generated source states for its own lines.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use super::{Files, Span};

/// A line of a file that Capy may never have read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub file: SmolStr,
    pub line: u32,
    /// From 1, or 0 if it is not known.
    pub column: u32,
}

/// Each holds from its offset up to the next one, or to the end of its file. `None` gives the lines their own back.
pub type StatedPlaces = BTreeMap<u32, Option<Position>>;

impl Position {
    /// Line tables hold no more.
    pub const MOST: u32 = i32::MAX as u32;
}

impl Files {
    pub fn stated_for(&self, span: Span) -> Option<&Position> {
        let (from, position) = self.stated.range(..=span.start).next_back()?;
        position.as_ref().filter(|_| self.containing(span).is_some_and(|file| file.base <= *from))
    }

    /// Where a user would look for this.
    pub fn position(&self, span: Span) -> Option<Position> {
        self.stated_for(span).cloned().or_else(|| {
            let file = self.containing(span)?;
            let (line, column) = (file.line_of(span).0 as u32, file.column_of(span) as u32);
            Some(Position { file: file.origin.to_string().into(), line, column })
        })
    }
}
