//! Cuts a line of a library into tokens, with pest. `build.rs` uses this file too.

use std::ops::Range;

use pest::Parser;
use pest::error::Error;

use crate::source::TokenKind;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/library.pest"]
struct LibraryGrammar;

/// Calls `each` with the tokens that `rule` finds from `offset` on, and gives the offset at which they end.
pub fn lex(
    rule: Rule,
    text: &str,
    offset: usize,
    mut each: impl FnMut(TokenKind, Range<usize>),
) -> Result<usize, Error<Rule>> {
    let (mut start, mut end) = (offset, offset);
    for event in LibraryGrammar::parse(rule, &text[offset..])?.tokens() {
        match event {
            pest::Token::Start { rule, pos } => {
                start = offset + pos.pos();
                match rule {
                    Rule::string => each(TokenKind::StringStart, start..start + 1),
                    Rule::hole => each(TokenKind::HoleStart, start..start + 2),
                    _ => {}
                }
            }
            pest::Token::End { rule, pos } => {
                end = offset + pos.pos();
                match rule {
                    Rule::string => each(TokenKind::StringEnd, end - 1..end),
                    Rule::hole => each(TokenKind::HoleEnd, end - 1..end),
                    Rule::name => each(TokenKind::Name, start..end),
                    Rule::numeral => each(TokenKind::Number, start..end),
                    Rule::mark | Rule::brace => each(TokenKind::Mark, start..end),
                    Rule::escape => each(TokenKind::Escape, start..end),
                    Rule::library_line | Rule::template_line | Rule::braced | Rule::comment => {}
                    _ => each(TokenKind::Text, start..end),
                }
            }
        }
    }
    Ok(end)
}
