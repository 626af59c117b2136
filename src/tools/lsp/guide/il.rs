//! The symbols, types, temporaries and labels of QBE's IL.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Entry, Guide, Heading, Kind, empty_files, line_start, offsets, quoted, touches};
use crate::Options;
use crate::front::il::lexer::{Kind as Sort, Token, token_at};
use crate::front::il::opcode;
use crate::source::syntax::PLAIN;
use crate::source::{File, Origin, Span};

const DEFINITIONS: [(&str, Sort, Kind); 3] = [
    ("function", Sort::Global, Kind::Function),
    ("data", Sort::Global, Kind::Variable),
    ("type", Sort::Aggregate, Kind::Type),
];
const OUTER_WORDS: [&str; 7] = ["function", "data", "type", "export", "thread", "section", "align"];
const INNER_WORDS: [&str; 7] = ["call", "phi", "jmp", "jnz", "ret", "hlt", "env"];

struct IlGuide {
    file: Arc<File>,
    definitions: Vec<Definition>,
    /// Every mention of a `$name`.
    symbols: Vec<Range<usize>>,
}

struct Definition {
    name: Range<usize>,
    kind: Kind,
    line: Range<usize>,
    end: usize,
    /// The function that it belongs to.
    owner: Option<usize>,
}

pub fn for_il(path: &Path, options: &Options) -> Option<Box<dyn Guide>> {
    let file = empty_files(options).read(Origin::Disk(path.to_owned()), Span::default()).ok()?;
    let (mut definitions, mut symbols) = (Vec::<Definition>::new(), Vec::new());
    // The definition that is open, the depth of its braces, and the names that it has defined.
    let (mut open, mut depth, mut own) = (None::<usize>, 0, FxHashSet::default());
    let mut start = 0;
    while start < file.text.len() {
        let tokens = Vec::from_iter(line_from(&file, start));
        let at = |token: &Token| offsets(token.span, &file);
        let line = tokens.first().zip(tokens.last()).map(|(first, last)| at(first).start..at(last).end);
        start = super::line_end(&file.text, start) + 1;
        let Some(line) = line else { continue };
        symbols.extend(tokens.iter().filter(|token| token.kind == Sort::Global).map(at));

        let mut head = tokens.iter().take_while(|token| matches!(token.kind, Sort::Word | Sort::String));
        let starts = head.find_map(|token| DEFINITIONS.iter().find(|each| each.0 == token.text));
        let named = starts.and_then(|(_, sort, kind)| Some((tokens.iter().find(|token| token.kind == *sort)?, *kind)));
        if let Some((name, kind)) = named {
            (open, depth, own) = (Some(definitions.len()), 0, FxHashSet::default());
            definitions.push(Definition { name: at(name), kind, line: line.clone(), end: line.end, owner: None });
        }
        let Some(owner) = open else { continue };
        for (index, token) in tokens.iter().enumerate() {
            let is_assigned = tokens.get(index + 1).is_some_and(|next| next.text == "=");
            let kind = match token.kind {
                Sort::Temporary if named.is_some() || is_assigned => Kind::Variable,
                Sort::Label if index == 0 => Kind::Label,
                _ => continue,
            };
            let definition = Definition { name: at(token), kind, line: line.clone(), end: line.end, owner: open };
            definitions.extend(own.insert(token.text).then_some(definition));
        }
        let count = |mark| tokens.iter().filter(|token| token.text == mark).count() as isize;
        depth += count("{") - count("}");
        open.take_if(|_| depth <= 0 && count("}") > 0);
        // One that is still open takes in the empty lines below it.
        let rest = &file.text[line.end..];
        definitions[owner].end = line.end + open.map_or(0, |_| rest.len() - rest.trim_ascii_start().len());
    }
    Some(Box::new(IlGuide { file: file.clone(), definitions, symbols }))
}

fn line_from(file: &File, start: usize) -> impl Iterator<Item = Token<'_>> {
    let next = |last: &Token| Some(token_at(file, offsets(last.span, file).end));
    std::iter::successors(Some(token_at(file, start)), next)
        .take_while(|token| !matches!(token.kind, Sort::LineEnd | Sort::End))
}

impl IlGuide {
    fn function_at(&self, at: usize) -> Option<usize> {
        let is_around = |each: &Definition| each.kind == Kind::Function && touches(&(each.line.start..each.end), at);
        self.definitions.iter().rposition(is_around)
    }

    /// Those whose names it `wants`. A symbol that is named only at the cursor is still being typed.
    fn in_sight(&self, at: usize, wants: impl Fn(&str) -> bool) -> Vec<Entry> {
        let (function, text) = (self.function_at(at), |name: &Range<usize>| &self.file.text[name.clone()]);
        let visible = self.definitions.iter().filter(|each| each.owner.is_none() || each.owner == function);
        let entry =
            |each: &Definition| Entry::declared(&self.file, each.name.clone(), each.kind, each.line.clone(), &PLAIN);
        let mut entries = Vec::from_iter(visible.filter(|each| wants(text(&each.name))).map(entry));
        let mut known = FxHashSet::from_iter(self.definitions.iter().map(|each| text(&each.name)));
        let others = self.symbols.iter().filter(|name| name.end != at).map(text);
        let external = others.filter(|name| wants(name) && known.insert(name));
        entries
            .extend(external.map(|name| Entry::plain(name, Kind::Function).saying("It is not defined in this file.")));
        entries
    }
}

impl Guide for IlGuide {
    fn meaning(&mut self, at: usize) -> Option<(Range<usize>, Vec<Entry>)> {
        let mut tokens = line_from(&self.file, line_start(&self.file.text, at));
        let is_name = |sort| matches!(sort, Sort::Global | Sort::Aggregate | Sort::Temporary | Sort::Label);
        let token = tokens.find(|token| is_name(token.kind) && touches(&offsets(token.span, &self.file), at))?;
        let word = offsets(token.span, &self.file);
        Some((word.clone(), self.in_sight(word.start, |name| name == token.text))).filter(|found| !found.1.is_empty())
    }

    fn offers(&mut self, at: usize) -> Vec<(usize, Entry)> {
        let (first, place) = (line_start(&self.file.text, at), |token: &Token| offsets(token.span, &self.file));
        let last = line_from(&self.file, first).take_while(|token| place(token).start < at).last();
        let gap = &self.file.text[last.as_ref().map_or(first, |last| place(last).end).min(at)..at];
        let typed = last.filter(|last| gap.is_empty() && (last.kind != Sort::Mark || "%@$:".contains(last.text)));
        let entries = match typed.map(|typed| (typed.kind, typed.text.as_bytes()[0])) {
            _ if gap.contains('#') => Vec::new(),
            Some((Sort::String | Sort::Unclosed | Sort::Number, _)) => Vec::new(),
            Some((_, sigil @ (b'%' | b'@' | b'$' | b':'))) => self.in_sight(at, |name| name.as_bytes()[0] == sigil),
            _ => {
                let keyword = |word: &str| Entry::plain(word, Kind::Keyword);
                let mut entries = self.in_sight(at, |_| typed.is_none());
                match self.function_at(at) {
                    Some(_) => {
                        entries.extend(opcode::names().map(|name| keyword(&name)).chain(INNER_WORDS.map(keyword)))
                    }
                    None => entries.extend(OUTER_WORDS.map(keyword)),
                }
                entries
            }
        };
        let start = typed.map_or(at, |typed| place(&typed).start);
        entries.into_iter().map(|entry| (start, entry)).collect()
    }

    fn outline(&self) -> Vec<Heading> {
        let (mut headings, mut function) = (Vec::new(), None);
        for each in self.definitions.iter().filter(|each| each.owner.is_none() || each.kind == Kind::Label) {
            if each.owner.is_none() {
                function = Some(headings.len());
            }
            headings.push(Heading {
                name: self.file.text[each.name.clone()].into(),
                kind: each.kind,
                detail: each.owner.map_or_else(|| quoted(&self.file.text[each.line.clone()]), |_| String::new()),
                named_at: each.name.clone(),
                whole: each.line.start..each.end,
                parent: each.owner.and(function),
            });
        }
        headings
    }
}
