//! The tokens of the bundled libraries, which `build.rs` cuts ahead of time: lexing would be most of every load.

use std::ops::Range;

use crate::source::{Origin, TokenKind};

/// What the lexer gives for each line of one file. Offsets are in the file.
#[derive(Clone, Copy, Default)]
pub struct Prelexed {
    /// Sorted: where the line starts and ends, and which of `tokens` are its own.
    lines: &'static [(u32, u32, Range<u32>)],
    tokens: &'static [(TokenKind, Range<u32>)],
}

static BUNDLED: &[(&str, Prelexed)] = include!(concat!(env!("OUT_DIR"), "/prelexed.rs"));

impl Prelexed {
    /// A file that is not bundled has no lines here.
    pub fn of(origin: &Origin) -> Prelexed {
        let Origin::Bundled(path) = origin else { return Prelexed::default() };
        BUNDLED.iter().find(|file| file.0 == path).map(|file| file.1).unwrap_or_default()
    }

    /// Does what the lexer would for the line at this offset, if that line is here.
    pub fn line(&self, offset: usize, mut each: impl FnMut(TokenKind, Range<usize>)) -> Option<usize> {
        let widened = |range: &Range<u32>| range.start as usize..range.end as usize;
        let (_, end, own) = &self.lines[self.lines.binary_search_by_key(&offset, |line| line.0 as usize).ok()?];
        self.tokens[widened(own)].iter().for_each(|(kind, range)| each(*kind, widened(range)));
        Some(*end as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::super::lexer::{Rule, lex};
    use super::*;
    use crate::source::{Files, Span, bundled_names};

    #[test]
    fn every_bundled_line_has_the_tokens_that_the_lexer_gives() {
        for name in bundled_names() {
            let file = Files::default().read(Origin::Bundled(format!("{name}.capy")), Span::default()).unwrap();
            let mut offset = 0;
            for line in file.text.split_inclusive('\n') {
                let (mut kept, mut fresh) = (Vec::new(), Vec::new());
                let kept_end = Prelexed::of(&file.origin).line(offset, |kind, range| kept.push((kind, range)));
                let end = lex(Rule::library_line, &file.text, offset, |kind, range| fresh.push((kind, range))).ok();
                assert_eq!((kept_end, kept), (end, fresh), "{name}: {line}");
                offset += line.len();
            }
        }
    }
}
