//! Reads a library's file for an editor, in which some definitions are half-typed.

use std::ops::Range;
use std::sync::Arc;

use super::lexer::{Rule, lex};
use super::reader::read_definition;
use super::{Block, vocabulary};
use crate::source::syntax::PLAIN;
use crate::source::{File, Scanner, Token, limits, push_token};

/// Every definition, with the offset of its end. Of a faulty one, each line after the first is a line of its body.
pub fn read_leniently(file: &Arc<File>) -> Vec<(Block, usize)> {
    let (mut blocks, mut position, mut faults) = (Vec::new(), 0, 0);
    while position < file.text.len() {
        // The search for a closer may take the rest of the file, so after many faults none is made.
        let (block, end) = match (faults < limits::ERRORS).then(|| read_definition(file, position)) {
            Some(Ok(Some((block, end)))) => (Some(block), end),
            Some(Ok(None)) => break,
            _ => {
                faults += 1;
                salvage(file, position)
            }
        };
        position = end;
        let is_unended = block.as_ref().is_some_and(|block| is_unended(block, end));
        blocks.extend(block.map(|block| (block, end - usize::from(file.text[..end].ends_with('\n') && !is_unended))));
    }
    blocks
}

/// Whether the empty line at the end of the file is still a part of the block.
fn is_unended(block: &Block, end: usize) -> bool {
    let text = &block.file.text;
    end == text.len() && !block.body.is_empty() && !text.trim_ascii_end().ends_with("end")
}

/// It goes on to an unindented `end`, or up to the next unindented definition.
fn salvage(file: &Arc<File>, mut position: usize) -> (Option<Block>, usize) {
    let (mut head, starters) = (None::<Block>, vocabulary::definitions());
    for line in file.text[position..].split_inclusive('\n') {
        let tokens = tokens_of(file, position..position + line.len());
        let block = Block::without_body(file, tokens);
        let outermost = Some(block.keyword()).filter(|keyword| !keyword.is_empty() && line.starts_with(keyword));
        if head.is_some() && outermost.is_some_and(|keyword| keyword != "for" && starters.contains(&keyword)) {
            break;
        }
        position += line.len();
        match &mut head {
            _ if outermost == Some("end") => break,
            _ if block.tokens.is_empty() => {}
            Some(head) => head.body.push(block),
            None => head = Some(block),
        }
    }
    (head, position)
}

/// Where a string is never closed, its quote is a mark and the rest is code.
fn tokens_of(file: &File, line: Range<usize>) -> Vec<Token> {
    let mut tokens = Vec::new();
    let push = |kind, range| push_token(&mut tokens, &file.text, kind, range);
    if lex(Rule::library_line, &file.text[..line.end], line.start, push).is_ok() {
        return tokens;
    }
    let moved =
        |token: Token| Token { start: token.start + line.start as u32, end: token.end + line.start as u32, ..token };
    Scanner::tokens_of(&file.text[line.clone()], &PLAIN).into_iter().map(moved).collect()
}
