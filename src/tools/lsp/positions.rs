//! Between an editor's lines and UTF-16 columns, and offsets in a text.

use std::ops::Range;

use lsp_types::Position;

use crate::source::bytes;

/// A text as it was saved or typed.
pub struct Positions {
    text: String,
    /// For each line: the offset by which it is known, and where it lies in `text`, less its line end.
    lines: Vec<(usize, Range<usize>)>,
    /// The columns that a byte order mark takes up in the first line.
    first_columns: u32,
}

impl Positions {
    /// For offsets in the text as it is.
    pub fn plain(text: &str) -> Positions {
        let lines = lines_of(text).map(|line| (line.start, line)).collect();
        Positions { text: text.to_owned(), lines, first_columns: 0 }
    }

    /// For offsets in the engine's form of the text, which has no byte order mark and no CRLF. An editor hides the mark
    /// of a file that it reads, so that counts only if the editor `has_sent` it.
    pub fn engine(content: &[u8], has_sent: bool) -> Positions {
        let unmarked = content.strip_prefix("\u{feff}".as_bytes());
        let (text, mut next) = (bytes::encode(unmarked.unwrap_or(content)), 0);
        let known_by = |line: Range<usize>| {
            let start = next;
            next += line.len() + 1;
            (start, line)
        };
        let lines = lines_of(&text).map(known_by).collect();
        Positions { text, lines, first_columns: u32::from(unmarked.is_some() && has_sent) }
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.lines.partition_point(|line| line.0 <= offset) - 1;
        let (start, text) = (self.lines[line].0, &self.text[self.lines[line].1.clone()]);
        let end = (0..=text.len().min(offset - start)).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0);
        let columns = String::from_utf8_lossy(&bytes::decode(&text[..end])).encode_utf16().count() as u32;
        Position::new(line as u32, columns + if line == 0 { self.first_columns } else { 0 })
    }

    pub fn range(&self, offsets: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(offsets.start), self.position(offsets.end))
    }

    /// A position past the end of a line, or of the text, is that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some((start, line)) = self.lines.get(position.line as usize) else {
            return self.lines.last().map_or(0, |(start, line)| start + line.len());
        };
        let mut columns = if position.line == 0 { self.first_columns } else { 0 } as usize;
        let is_before = |c: &char| {
            columns += c.len_utf16();
            columns <= position.character as usize
        };
        start + self.text[line.clone()].chars().take_while(is_before).map(char::len_utf8).sum::<usize>()
    }
}

/// The protocol ends a line at LF, CRLF or CR.
fn lines_of(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = memchr::memchr2(b'\n', b'\r', &text.as_bytes()[start..]).map(|length| start + length);
        next = end.map(|end| end + if text[end..].starts_with("\r\n") { 2 } else { 1 });
        Some(start..end.unwrap_or(text.len()))
    })
}
