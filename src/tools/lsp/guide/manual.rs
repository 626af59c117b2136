//! What the engine's own words mean, from the tables of the manual, so that each is described in one place.

use std::sync::LazyLock;

use regex::Regex;

use super::{Entry, Kind};

const PAGES: [&str; 5] = [
    include_str!("../../../../docs/library-language.md"),
    include_str!("../../../../docs/over-an-assembler.md"),
    include_str!("../../../../docs/machine-files.md"),
    include_str!("../../../../docs/emit.md"),
    include_str!("../../../../docs/portable-language.md"),
];

/// A word in a table's first column.
struct Row {
    header: &'static str,
    word: String,
    shape: String,
    about: String,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let pattern = |pattern| Regex::new(pattern).expect("the pattern is valid");
    let (code, link) = (pattern("``(.+?)``|`([^`]+)`"), pattern(r"\[([^\[\]]+)\]\([\w#./-]+\)"));
    let mut rows = Vec::new();
    for table in PAGES.iter().flat_map(|page| page.split("\n\n").flat_map(|part| part.split("\r\n\r\n"))) {
        let mut lines = table.lines().filter_map(|line| line.strip_prefix("| "));
        let header = lines.next().unwrap_or_default();
        for line in lines {
            let cells = line.trim_end_matches('|').split(" | ");
            let mut cells = cells.map(|cell| link.replace_all(cell.trim(), "$1").replace("\\|", "|"));
            let first = cells.next().unwrap_or_default();
            let about = cells.nth(usize::from(header.starts_with("Ops | Operands"))).unwrap_or_default();
            for shape in code.find_iter(&first).map(|found| found.as_str().trim_matches('`')) {
                // In these tables one span lists several words.
                let is_list = header.starts_with("Ops") || header.starts_with("Type | Holds");
                for shape in if is_list { Vec::from_iter(shape.split(' ')) } else { vec![shape] } {
                    let word = shape.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
                    rows.push(Row { header, word: word.into(), shape: shape.into(), about: about.clone() });
                }
            }
        }
    }
    rows.retain(|row| !row.word.is_empty());
    rows
});

impl Row {
    fn entry(&self, kind: Kind) -> Entry {
        Entry { shape: self.shape.clone(), about: self.about.clone(), ..Entry::plain(&self.word, kind) }
    }
}

/// All of the tables whose headers start so.
pub fn table(header: &str, kind: Kind) -> impl Iterator<Item = Entry> {
    ROWS.iter().filter(move |row| row.header.starts_with(header)).map(move |row| row.entry(kind))
}

/// Each word as the first kind of table that has it describes it, or else by itself.
pub fn described<'w>(words: impl IntoIterator<Item = &'w str>, headers: &[&str], kind: Kind) -> Vec<Entry> {
    let entries = |word: &str| {
        let rows = |header: &&str| {
            Vec::from_iter(ROWS.iter().filter(|row| row.word == word && row.header.starts_with(header)))
        };
        match headers.iter().map(rows).find(|rows| !rows.is_empty()) {
            Some(rows) => rows.iter().map(|row| row.entry(kind)).collect(),
            None => vec![Entry::plain(word, kind)],
        }
    };
    words.into_iter().flat_map(entries).collect()
}
