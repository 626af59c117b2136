//! Puts an editor's question to the [`Guide`] for a document's language, and words the answer.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use lsp_types::{
    CompletionItem, CompletionItemKind, DocumentSymbol, DocumentSymbolParams, Documentation, Hover, HoverContents,
    Location, MarkupContent, MarkupKind, Position, SymbolInformation, SymbolKind, TextDocumentPositionParams, TextEdit,
    Uri,
};
use rustc_hash::FxHashMap;
use serde_json::{Value, from_value, json};

use super::guide::{self, Entry, FileRange, Guide, Heading, Kind};
use super::libraries::{Libraries, copy_of};
use super::positions::Positions;
use super::project::{self, Project};
use super::uri;
use super::workspace::{Document, View};
use crate::source::{Origin, bundled, bytes};

/// Entries that are shown for one word, such as the forms of a statement.
const MOST_DESCRIBED: usize = 8;
/// JSON readers refuse deep nesting.
const OUTLINE_DEPTH: usize = 24;

#[derive(Clone, Copy)]
pub enum Question {
    Hover(Position),
    Completion(Position),
    Definition(Position),
    Outline { nests: bool },
}

pub struct Inquiry {
    pub question: Question,
    pub document: Arc<Document>,
    /// The file that the document is a part of.
    pub whole: Option<PathBuf>,
    pub view: Arc<View>,
    pub libraries: Arc<Libraries>,
}

impl Question {
    /// With the document that it is about. `None` for any other method.
    pub fn read(method: &str, params: Value, nests: bool) -> Option<serde_json::Result<(Uri, Question)>> {
        let at = match method {
            "textDocument/hover" => Question::Hover,
            "textDocument/completion" => Question::Completion,
            "textDocument/definition" => Question::Definition,
            "textDocument/documentSymbol" => {
                let params = from_value::<DocumentSymbolParams>(params);
                return Some(params.map(|params| (params.text_document.uri, Question::Outline { nests })));
            }
            _ => return None,
        };
        Some(
            from_value::<TextDocumentPositionParams>(params).map(|asked| (asked.text_document.uri, at(asked.position))),
        )
    }
}

impl Inquiry {
    pub fn answer(&self) -> Result<Value> {
        let Some(mut guide) = self.guide() else { return Ok(Value::Null) };
        let positions = self.view.positions(&self.document.path);
        Ok(match self.question {
            Question::Hover(at) => json!(guide.meaning(positions.offset(at)).map(|(word, entries)| Hover {
                contents: HoverContents::Markup(described(&entries)),
                range: Some(positions.range(&word)),
            })),
            Question::Completion(at) => {
                let at = positions.offset(at);
                json!(completions(guide.offers(at), at, &positions))
            }
            Question::Definition(at) => {
                let entries = guide.meaning(positions.offset(at)).map(|(_, entries)| entries).unwrap_or_default();
                let places = entries.iter().filter_map(|entry| self.location(entry.place.as_ref()?).transpose());
                json!(places.collect::<Result<Vec<_>>>()?)
            }
            Question::Outline { nests: true } => json!(nested(guide.outline(), &positions)),
            Question::Outline { nests: false } => json!(flat(&guide.outline(), &self.document.uri, &positions)),
        })
    }

    fn guide(&self) -> Option<Box<dyn Guide>> {
        let Inquiry { document, view, .. } = self;
        let project = Project::above(&document.path, view).unwrap_or_default();
        let (options, whole) = (project.options(document, view), self.whole.as_ref().unwrap_or(&document.path));
        match document.language {
            _ if document.path.ends_with(project::FILE_NAME) => None,
            Some("capy") => guide::for_library(&document.path, whole, &options),
            Some("ssa") => guide::for_il(&document.path, &options),
            _ => {
                let name = project.library_for(view.document(whole).unwrap_or(document))?;
                let library = self.libraries.open(&name, &options, view).last_good?;
                guide::for_source(&document.path, whole, library, &options)
            }
        }
    }

    fn location(&self, place: &FileRange) -> Result<Option<Location>> {
        let (uri, positions) = match &place.origin {
            Origin::Disk(path) => (self.view.uri(path), self.view.positions(path)),
            Origin::Bundled(name) => {
                (self.view.uri(&copy_of(name)?), Positions::engine(bundled(name).unwrap_or("").as_bytes(), false))
            }
            Origin::Memory(_) => return Ok(None),
        };
        Ok(uri::typed(&uri).map(|uri| Location { uri, range: positions.range(&place.offsets) }))
    }
}

fn described(entries: &[Entry]) -> MarkupContent {
    let one = |entry: &Entry| {
        let fence = "`".repeat(entry.shape.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
        format!("{fence}\n{}\n{fence}\n{}", entry.shape, entry.about).trim_end().to_owned()
    };
    let mut parts = Vec::from_iter(entries.iter().take(MOST_DESCRIBED).map(one));
    parts.extend((entries.len() > MOST_DESCRIBED).then(|| format!("And {} more.", entries.len() - MOST_DESCRIBED)));
    MarkupContent { kind: MarkupKind::Markdown, value: bytes::shown(&parts.join("\n\n---\n\n")).into_owned() }
}

/// One item for each name, which describes every entry of that name.
fn completions(offers: Vec<(usize, Entry)>, cursor: usize, positions: &Positions) -> Vec<CompletionItem> {
    let (mut groups, mut numbers) = (Vec::<(usize, Vec<Entry>)>::new(), FxHashMap::default());
    for (start, entry) in offers {
        let number = *numbers.entry(entry.name.clone()).or_insert(groups.len());
        groups.extend((number == groups.len()).then(|| (start, Vec::new())));
        if groups[number].1.iter().take(MOST_DESCRIBED).all(|known| known.shape != entry.shape) {
            groups[number].1.push(entry);
        }
    }
    let mut ranges = FxHashMap::default();
    let item = |(start, entries): (usize, Vec<Entry>)| {
        let label = bytes::shown(&entries[0].name).into_owned();
        let range = *ranges.entry(start).or_insert_with(|| positions.range(&(start..cursor)));
        CompletionItem {
            text_edit: Some(TextEdit { range, new_text: label.clone() }.into()),
            label,
            kind: Some(icons(entries[0].kind).0),
            detail: entries[0].shape.lines().next().map(|line| bytes::shown(line).into_owned()),
            documentation: Some(Documentation::MarkupContent(described(&entries))),
            ..Default::default()
        }
    };
    groups.into_iter().map(item).collect()
}

#[expect(deprecated, reason = "the field must be given")]
fn nested(headings: Vec<Heading>, positions: &Positions) -> Vec<DocumentSymbol> {
    let mut depths = Vec::new();
    headings.iter().for_each(|heading| depths.push(heading.parent.map_or(0, |parent| depths[parent] + 1)));
    // A parent stands before its children, so from the back each list is whole in time. The last is the top's.
    let mut children = vec![Vec::new(); headings.len() + 1];
    for (number, heading) in headings.iter().enumerate().rev().filter(|(number, _)| depths[*number] < OUTLINE_DEPTH) {
        let own = Vec::from_iter(std::mem::take(&mut children[number]).into_iter().rev());
        let whole = heading.whole.start.min(heading.named_at.start)..heading.whole.end.max(heading.named_at.end);
        children[heading.parent.unwrap_or(headings.len())].push(DocumentSymbol {
            name: bytes::shown(&heading.name).into_owned(),
            detail: (!heading.detail.is_empty()).then(|| bytes::shown(&heading.detail).into_owned()),
            kind: icons(heading.kind).1,
            tags: None,
            deprecated: None,
            range: positions.range(&whole),
            selection_range: positions.range(&heading.named_at),
            children: (!own.is_empty()).then_some(own),
        });
    }
    children.pop().into_iter().flatten().rev().collect()
}

#[expect(deprecated, reason = "the field must be given")]
fn flat(headings: &[Heading], uri: &str, positions: &Positions) -> Vec<SymbolInformation> {
    let symbol = |heading: &Heading| {
        Some(SymbolInformation {
            name: bytes::shown(&heading.name).into_owned(),
            kind: icons(heading.kind).1,
            tags: None,
            deprecated: None,
            location: Location { uri: uri::typed(uri)?, range: positions.range(&heading.whole) },
            container_name: heading.parent.map(|parent| bytes::shown(&headings[parent].name).into_owned()),
        })
    };
    headings.iter().filter_map(symbol).collect()
}

fn icons(kind: Kind) -> (CompletionItemKind, SymbolKind) {
    match kind {
        Kind::Keyword => (CompletionItemKind::KEYWORD, SymbolKind::KEY),
        Kind::Function => (CompletionItemKind::FUNCTION, SymbolKind::FUNCTION),
        Kind::Rule => (CompletionItemKind::METHOD, SymbolKind::METHOD),
        Kind::Variable => (CompletionItemKind::VARIABLE, SymbolKind::VARIABLE),
        Kind::Constant => (CompletionItemKind::CONSTANT, SymbolKind::CONSTANT),
        Kind::Type => (CompletionItemKind::STRUCT, SymbolKind::STRUCT),
        Kind::Field => (CompletionItemKind::FIELD, SymbolKind::FIELD),
        Kind::Label => (CompletionItemKind::REFERENCE, SymbolKind::KEY),
        Kind::Choice => (CompletionItemKind::ENUM_MEMBER, SymbolKind::ENUM_MEMBER),
        Kind::File => (CompletionItemKind::FILE, SymbolKind::FILE),
        Kind::Block => (CompletionItemKind::MODULE, SymbolKind::NAMESPACE),
    }
}
