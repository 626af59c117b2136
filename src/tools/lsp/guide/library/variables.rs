//! The captures, parameters, `let`s and loop variables that library code can name.

use std::ops::Range;

use super::definitions::{LibraryGuide, Role};
use super::site::Site;
use crate::macros::library::Block;
use crate::source::syntax::PLAIN;
use crate::source::{Line, TokenKind};
use crate::tools::lsp::guide::{Entry, Kind, offsets};

/// The ops whose brackets hold a name for their own value, and no operand.
const LEAVES: [&str; 5] = ["const", "fconst", "symbol", "thread_local", "slot"];
const CLAUSES: [&str; 10] = ["if", "cost", "tied", "dst", "early", "clobbers", "temp", "labels", "same", "do"];

pub fn in_sight(site: &Site, guide: &LibraryGuide) -> Vec<Entry> {
    let mut found: Vec<(&Block, usize)> = Vec::new();
    for block in &site.path {
        let lines = block
            .body
            .iter()
            .flat_map(|line| if line.keyword() == "before" { &line.body } else { std::slice::from_ref(line) });
        let has_passed = |line: &Block| offsets(line.span(), site.file).start <= site.at;
        let declaring = lines.filter_map(|line| match (line.keyword(), line.line().word(1)) {
            ("arg", "capture") => Some((line, 2)),
            ("let", _) if has_passed(line) => Some((line, 1)),
            _ => None,
        });
        found.extend(declared_by(block, guide).into_iter().map(|at| (*block, at)).chain(declaring));
    }
    let mut entries: Vec<Entry> = Vec::new();
    let mut positions = rustc_hash::FxHashMap::default();
    for (block, at) in found.into_iter().filter(|(block, at)| block.line().name(*at).is_some()) {
        let (name, text) = (offsets(block.line().span_at(at), site.file), offsets(block.span(), site.file));
        let entry = || Entry::declared(site.file, name, Kind::Variable, text, &PLAIN);
        let position = *positions.entry(block.line().word(at)).or_insert(entries.len());
        match entries.get_mut(position) {
            // It assigns to the earlier one.
            Some(earlier) if block.keyword() == "let" && earlier.shape.starts_with("let") => {}
            Some(earlier) => *earlier = entry(),
            None => entries.push(entry()),
        }
    }
    entries
}

/// The tokens of a block's first line that may name variables.
fn declared_by(block: &Block, guide: &LibraryGuide) -> Vec<usize> {
    let line = block.line();
    let up_to = |start: usize, word: &str| -> Range<usize> {
        start..(start..line.len()).find(|at| line.word(*at) == word).unwrap_or(line.len())
    };
    let is_listed = |at: &usize| b"(,".contains(&line.mark(at - 1)) && line.mark(at + 1) != b'(';
    match block.keyword() {
        "helper" => up_to(2, "=").collect(),
        "private" => up_to(3, "=").collect(),
        "line_mark" | "line_file" | "line_end" => up_to(1, "=").collect(),
        "for" => up_to(1, "in").collect(),
        "rewrite" => up_to(1, "=").filter(is_listed).collect(),
        "on" => {
            up_to(2, ")").take_while(|at| line.touches(*at) || line.mark(at - 1) == b',').filter(is_listed).collect()
        }
        "peephole" => up_to(1, "=").filter(|at| line.kind(at - 1) == Some(TokenKind::HoleStart)).collect(),
        "tile" | "form" => named_in_rule(&line, up_to(1, "=").end + 1, guide),
        _ => Vec::new(),
    }
}

fn named_in_rule(line: &Line, start: usize, guide: &LibraryGuide) -> Vec<usize> {
    let (forms, mut named, mut is_in_labels) = (guide.names(Role::Form), Vec::new(), false);
    // The name that a token is a suffix of, as in `reg.8`; or else the token itself.
    let head = |at: usize| {
        let is_suffix = |at: &usize| line.touches(*at) && (line.mark(*at) == b'.' || line.mark(at - 1) == b'.');
        line.word((1..=at).rfind(|at| !is_suffix(at)).unwrap_or(0))
    };
    for at in (start..line.len()).take_while(|at| line.kind(*at) != Some(TokenKind::StringStart)) {
        let is_clause = CLAUSES.contains(&line.word(at));
        let is_named = match line.mark(at - 1) {
            b'(' => LEAVES.contains(&head(at - 2)),
            0 if !line.touches(at) => ["reg", "label", "temp"].contains(&head(at - 1)) || forms.contains(head(at - 1)),
            _ => false,
        };
        is_in_labels = if is_clause { line.word(at) == "labels" } else { is_in_labels && line.name(at).is_some() };
        named.extend((!is_clause && (is_named || is_in_labels)).then_some(at));
    }
    named
}
