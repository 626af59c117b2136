//! What a library's files define, gathered as the loader would but past any error.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::macros::library::{Block, Words, locate, read_leniently, vocabulary};
use crate::source::syntax::PLAIN;
use crate::source::{File, Files, Origin, Span, TokenKind, limits};
use crate::tools::lsp::guide::{Entry, Heading, Kind, offsets, quoted};

/// The lines of a function or a type that are shown with its name.
const SHAPE_LINES: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Function,
    Type,
    Helper,
    Field,
    Form,
    Part,
    Subset,
}

pub struct LibraryGuide {
    pub files: Files,
    /// Each after those that it imports.
    parts: Vec<LibraryFile>,
    own: usize,
}

pub struct LibraryFile {
    pub file: Arc<File>,
    /// Each with the offset of its end.
    pub blocks: Vec<(Block, usize)>,
}

#[derive(Clone, Copy)]
struct Definition<'a> {
    role: Role,
    block: &'a Block,
    /// The token of its name.
    at: usize,
}

impl LibraryGuide {
    pub fn read(path: &Path, whole: &Path, files: Files) -> Option<LibraryGuide> {
        let (mut guide, mut seen) = (LibraryGuide { files, parts: Vec::new(), own: 0 }, FxHashSet::default());
        for root in [whole, path] {
            guide.gather(Origin::Disk(root.to_owned()), 0, &mut seen);
        }
        let own = guide.files.identity(&Origin::Disk(path.to_owned()));
        guide.own = guide.parts.iter().position(|part| guide.files.identity(&part.file.origin) == own)?;
        Some(guide)
    }

    fn gather(&mut self, origin: Origin, depth: usize, seen: &mut FxHashSet<Origin>) {
        let is_new = depth < limits::FILE_DEPTH && seen.insert(self.files.identity(&origin));
        let Some(Ok(file)) = is_new.then(|| self.files.read(origin, Span::default())) else { return };
        let blocks = read_leniently(&file);
        for (import, _) in blocks.iter().filter(|(block, _)| block.keyword() == "import") {
            let path = Words::after_keyword(import.line()).string("a path");
            if let Ok(origin) = path.and_then(|path| locate(&path, &file.origin, &self.files, Span::default())) {
                self.gather(origin, depth + 1, seen);
            }
        }
        self.parts.push(LibraryFile { file, blocks });
    }

    pub fn own(&self) -> &LibraryFile {
        &self.parts[self.own]
    }

    /// Those of this role that the own file can name.
    fn definitions(&self, role: Role) -> Vec<Definition<'_>> {
        let (mut all, package) = (Vec::new(), self.own().package());
        for part in &self.parts {
            let is_seen = |each: &Definition| !each.is_private() || part.package() == package;
            all.extend(part.definitions().into_iter().filter(|each| each.role == role).filter(is_seen));
        }
        if matches!(role, Role::Form | Role::Part) {
            return all;
        }
        // A later one replaces an earlier one. But a field is best shown where it is declared, and not where it is set.
        let rank = |each: &Definition| (each.is_private(), each.role != Role::Field || each.at == 0);
        let mut positions = FxHashMap::default();
        let mut kept: Vec<Definition> = Vec::new();
        for each in all {
            let position = *positions.entry(each.name()).or_insert(kept.len());
            match kept.get_mut(position) {
                Some(earlier) if rank(&each) >= rank(earlier) && rank(&each).1 => *earlier = each,
                Some(_) => {}
                None => kept.push(each),
            }
        }
        kept
    }

    pub fn entries(&self, role: Role) -> Vec<Entry> {
        self.definitions(role).into_iter().map(Definition::entry).collect()
    }

    pub fn names(&self, role: Role) -> FxHashSet<&str> {
        self.definitions(role).into_iter().map(Definition::name).collect()
    }

    /// The definition whose own name is this word, even if another file replaces it.
    pub fn defined_at(&self, word: &Range<usize>) -> Option<Entry> {
        let is_plain = |each: &Definition| each.role != Role::Part && (each.role != Role::Field || each.at == 0);
        self.own()
            .definitions()
            .into_iter()
            .filter(is_plain)
            .find(|each| each.named_at() == *word)
            .map(Definition::entry)
    }
}

impl LibraryFile {
    fn package(&self) -> Option<&str> {
        self.blocks.iter().find(|(block, _)| block.keyword() == "package").and_then(|(block, _)| block.line().name(1))
    }

    fn definitions(&self) -> Vec<Definition<'_>> {
        let (mut all, mut unread) =
            (Vec::new(), Vec::from_iter(self.blocks.iter().rev().map(|(block, _)| (block, true))));
        while let Some((block, is_outer)) = unread.pop() {
            let (line, keyword) = (block.line(), block.keyword());
            let found = match keyword {
                _ if vocabulary::changes_state(keyword) && line.word(1) == "context" => Some((Role::Field, 3)),
                _ if !is_outer => None,
                "context" => {
                    let fields = block.body.iter().filter(|field| field.line().name(0).is_some());
                    all.extend(fields.map(|block| Definition { role: Role::Field, block, at: 0 }));
                    continue;
                }
                "function" => Some((Role::Function, 1)),
                "type" => Some((Role::Type, 1)),
                "helper" | "alias" => Some((Role::Helper, 1)),
                "private" => Some((Role::Helper, 2)),
                "form" => Some((Role::Form, 1)),
                "on" => Some((Role::Part, 1)),
                "subset" => Some((Role::Subset, 1)),
                _ => None,
            };
            all.extend(found.filter(|(_, at)| line.name(*at).is_some()).map(|(role, at)| Definition {
                role,
                block,
                at,
            }));
            unread.extend(block.body.iter().rev().map(|inner| (inner, is_outer && keyword == "for")));
        }
        all
    }

    pub fn headings(&self) -> Vec<Heading> {
        let mut headings = Vec::new();
        let mut unread = Vec::from_iter(self.blocks.iter().rev().map(|(block, end)| (block, *end, None)));
        while let Some((block, end, parent)) = unread.pop() {
            let (line, keyword) = (block.line(), block.keyword());
            let is_field = parent
                .is_some_and(|parent: usize| matches!(&headings[parent], Heading { name, .. } if name == "context"));
            let ends_pattern = |at: &usize| {
                line.kind(*at) == Some(TokenKind::StringStart) || ["if", "do", "cost"].contains(&line.word(*at))
            };
            let pattern = || 1..(1..line.len()).find(ends_pattern).unwrap_or(line.len());
            let (kind, name) = match keyword {
                _ if is_field => (Kind::Field, 0..1),
                "function" | "helper" | "alias" => (Kind::Function, 1..2),
                "private" => (Kind::Function, 2..3),
                "type" => (Kind::Type, 1..2),
                "subset" => (Kind::Constant, 1..2),
                "import" => (Kind::File, 2..line.len() - 1),
                "tile" | "form" | "rewrite" => (Kind::Rule, pattern()),
                "on" => (Kind::Rule, 1..(2..).find(|at| !line.touches(*at) || line.mark(*at) == b'(').unwrap_or(2)),
                "peephole" => (Kind::Rule, 1..(1..line.len()).find(|at| line.mark(*at) == b'=').unwrap_or(line.len())),
                _ if block.body.is_empty() && block.raw.is_empty() => continue,
                _ => (Kind::Block, 0..line.len()),
            };
            if name.is_empty() || name.end > line.len() {
                continue;
            }
            if !is_field && ["context", "for"].contains(&keyword) {
                unread.extend(block.body.iter().rev().map(|inner| (inner, last_offset(inner), Some(headings.len()))));
            }
            headings.push(Heading {
                name: Some(quoted(line.typed(name.clone()))).filter(|name| !name.is_empty()).unwrap_or(keyword.into()),
                kind,
                detail: if kind == Kind::File { keyword.into() } else { line.typed(0..name.start).into() },
                named_at: offsets(line.span(name), &self.file),
                whole: offsets(block.span(), &self.file).start..end,
                parent,
            });
        }
        headings
    }
}

fn last_offset(block: &Block) -> usize {
    let last = std::iter::successors(Some(block), |block| block.body.last()).last().unwrap_or(block);
    offsets(last.span(), &last.file).end.max(last.raw.end)
}

impl<'a> Definition<'a> {
    fn name(self) -> &'a str {
        self.block.line().word(self.at)
    }

    fn named_at(self) -> Range<usize> {
        offsets(self.block.line().span_at(self.at), &self.block.file)
    }

    fn is_private(self) -> bool {
        self.role == Role::Helper && self.block.keyword() == "private"
    }

    fn entry(self) -> Entry {
        let Definition { role, block, .. } = self;
        let kind = match role {
            Role::Function | Role::Helper => Kind::Function,
            Role::Type => Kind::Type,
            Role::Field => Kind::Field,
            Role::Form | Role::Part => Kind::Rule,
            Role::Subset => Kind::Constant,
        };
        let mut entry = Entry::declared(&block.file, self.named_at(), kind, offsets(block.span(), &block.file), &PLAIN);
        if !matches!(role, Role::Function | Role::Type) {
            return entry;
        }
        let (descriptions, others): (Vec<_>, Vec<_>) =
            block.body.iter().partition(|line| line.keyword() == "description");
        let is_shape = |line: &&Block| {
            role == Role::Type || line.keyword() != "before" && vocabulary::directives().contains(&line.keyword())
        };
        for line in others.into_iter().filter(is_shape).take(SHAPE_LINES).map(Block::line) {
            entry.shape += &format!("\n    {}", quoted(line.typed(0..line.len())));
        }
        let description = descriptions.first().and_then(|line| Words::after_keyword(line.line()).string("").ok());
        entry.saying(&description.unwrap_or_default())
    }
}
