//! Notes the places that `dbgfile` and `dbgloc` state. A source with no `dbgfile` never comes here.

use std::ops::Range;

use smol_str::SmolStr;

use super::lexer::Lexer;
use crate::source::{File, Position, StatedPlaces};

/// For the function that takes these bytes. What stands before its first `dbgloc` has that one's place too.
pub fn note_function(file: &File, bytes: Range<usize>, path: &SmolStr, places: &mut StatedPlaces) {
    let (mut at, mut is_first) = (bytes.start, true);
    for line in file.text[bytes.clone()].split_inclusive('\n') {
        if line.trim_ascii_start().starts_with("dbgloc")
            && let Some(position) = position(Lexer::new(file, at), path)
        {
            let from = if std::mem::take(&mut is_first) { bytes.start } else { at };
            places.insert(file.base + from as u32, Some(position));
        }
        at += line.len();
    }
    if !is_first {
        places.insert(file.base + bytes.end as u32, None);
    }
}

/// The function's own parser reports a line that is faulty.
fn position(mut lexer: Lexer, path: &SmolStr) -> Option<Position> {
    let number = |lexer: &mut Lexer| lexer.count("").ok().filter(|n| *n <= Position::MOST.into()).map(|n| n as u32);
    lexer.expect("dbgloc").ok()?;
    let line = number(&mut lexer).filter(|line| *line > 0)?;
    let column = if lexer.eat(",") { number(&mut lexer)? } else { 0 };
    Some(Position { file: path.clone(), line, column })
}
