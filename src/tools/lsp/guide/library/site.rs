//! Where in a library's file a word stands.

use std::ops::Range;

use super::definitions::LibraryFile;
use crate::macros::library::{Block, CodeRole};
use crate::source::syntax::PLAIN;
use crate::source::{File, Token, TokenKind};
use crate::tools::lsp::guide::{line_end, line_start, offsets, word_at};

pub struct Site<'a> {
    pub file: &'a File,
    /// The start of the word.
    pub at: usize,
    /// The definition around it, and then each time the last line of that block which starts no later.
    pub path: Vec<&'a Block>,
    /// The last of those, if the word is a part of it.
    line: Option<&'a Block>,
}

impl<'a> Site<'a> {
    pub fn at(own: &'a LibraryFile, at: usize) -> Site<'a> {
        let has_started = |block: &&Block| offsets(block.span(), &own.file).start <= at;
        let last = own.blocks.iter().rfind(|(block, _)| has_started(&block));
        let definition = last.filter(|(_, end)| at <= line_end(&own.file.text, *end)).map(|(block, _)| block);
        let path = Vec::from_iter(std::iter::successors(definition, |block| block.body.iter().rfind(has_started)));
        let is_own = |block: &&Block| at <= line_end(&own.file.text, offsets(block.span(), &own.file).end);
        Site { file: &own.file, at, line: path.last().copied().filter(is_own), path }
    }

    fn before(&self) -> &'a [Token] {
        let tokens = self.line.map_or(&[][..], |line| &line.tokens);
        &tokens[..tokens.partition_point(|token| (token.start as usize) < self.at)]
    }

    /// Those of its line that stand before it.
    pub fn words(&self) -> Vec<&'a str> {
        self.before().iter().map(|token| &self.file.text[token.start as usize..token.end as usize]).collect()
    }

    /// The keyword of the block of plain text that it is in.
    fn raw_block(&self) -> Option<&'a str> {
        self.path.last().filter(|block| block.raw.contains(&self.at)).map(|block| block.keyword())
    }

    pub fn starts_line(&self) -> bool {
        self.before().is_empty() && self.raw_block().is_none()
    }

    /// False in a comment, and in a string or a template but for its holes.
    pub fn is_code(&self) -> bool {
        let typed = &self.file.text[line_start(&self.file.text, self.at)..self.at];
        let is_within = |open: &str, close: &str| typed.rfind(open) > typed.rfind(close);
        let Some(last) = self.before().last() else {
            return match self.raw_block() {
                Some("template") => is_within("${", "}"),
                Some("jinja") => is_within("{{", "}}") || is_within("{%", "%}"),
                Some(_) => false,
                None => !typed.contains('#'),
            };
        };
        let mut open = Vec::new();
        for token in self.before() {
            match token.kind {
                TokenKind::StringStart | TokenKind::HoleStart => open.push(token.kind),
                TokenKind::StringEnd | TokenKind::HoleEnd => drop(open.pop()),
                _ => {}
            }
        }
        let gap = self.file.text.get(last.end as usize..self.at).unwrap_or("");
        open.last() != Some(&TokenKind::StringStart) && !gap.rsplit('\n').next().is_some_and(|gap| gap.contains('#'))
    }

    /// Whether it comes after the pattern and the clauses of a rule.
    pub fn is_in_text(&self) -> bool {
        self.words().iter().any(|word| ["`", "\"", "'"].contains(word))
    }

    /// The name before the `.` that stands directly before it, or `""` if that is no lone name.
    pub fn after_dot(&self) -> Option<&'a str> {
        let before = self.file.text[..self.at].strip_suffix('.')?;
        let name = word_at(before, before.len(), &PLAIN);
        Some(if before[..name.start].ends_with('.') { "" } else { &before[name] })
    }

    /// In an `import` line, the path between the quotes, of which the second may be missing.
    pub fn imported_path(&self) -> Option<Range<usize>> {
        let quote = self.before().get(1).filter(|_| self.words()[0] == "import")?.start as usize;
        let rest = self.file.text[quote..line_end(&self.file.text, quote)].strip_prefix(['"', '\'', '`'])?;
        let end = quote + 1 + rest.find(['"', '\'', '`']).unwrap_or(rest.len());
        (self.at <= end).then_some(quote + 1..end)
    }

    /// The keyword of the definition whose body holds it. A `for` counts only if it holds no other.
    pub fn section(&self) -> Option<&'a str> {
        let around = &self.path[..self.path.len() - usize::from(self.line.is_some())];
        let has_body = |block: &&&Block| !block.body.is_empty() || block.line().word(block.tokens.len() - 1) == "do";
        let inner = around.iter().skip(1).filter(has_body).filter(|_| self.path[0].keyword() == "for");
        inner
            .map(|block| block.keyword())
            .find(|keyword| *keyword != "for")
            .or(around.first().map(|block| block.keyword()))
    }

    pub fn role(&self) -> CodeRole {
        match self.path.iter().map(|block| block.keyword()).find(|keyword| *keyword != "for") {
            Some("function") => CodeRole::Function,
            Some("file_template" | "line_table") => CodeRole::FileTemplate,
            Some("tile" | "form" | "on") => CodeRole::Machine,
            Some("convention") => CodeRole::Convention,
            _ => CodeRole::Expression,
        }
    }
}
