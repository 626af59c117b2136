//! The names in a `.capy` file: what it and its imports define, its variables, and the words of the library language.

mod definitions;
mod site;
mod variables;

use std::ops::Range;
use std::path::Path;

use self::definitions::{LibraryGuide, Role};
use self::site::Site;
use super::{Entry, Guide, Heading, Kind, empty_files, manual, word_at};
use crate::Options;
use crate::front::tree::Verb;
use crate::ir::Op;
use crate::machine::Part;
use crate::macros::library::{CodeRole, locate, own_description, vocabulary};
use crate::macros::script::Builtin;
use crate::source::syntax::PLAIN;
use crate::source::{Origin, Span, bundled_names};

/// `whole` is the file itself, or a library that imports it.
pub fn for_library(path: &Path, whole: &Path, options: &Options) -> Option<Box<dyn Guide>> {
    Some(Box::new(LibraryGuide::read(path, whole, empty_files(options))?))
}

impl Guide for LibraryGuide {
    fn meaning(&mut self, at: usize) -> Option<(Range<usize>, Vec<Entry>)> {
        let file = self.own().file.clone();
        let word = word_at(&file.text, at, &PLAIN);
        let site = Site::at(self.own(), word.start);
        if let Some(path) = site.imported_path() {
            let origin = locate(&file.text[path.clone()], &file.origin, &self.files, Span::default()).ok()?;
            let about = self.files.read(origin.clone(), Span::default()).ok().and_then(|file| own_description(&file));
            return Some((path.clone(), vec![Entry::file(&file.text[path], origin, about.unwrap_or_default())]));
        }
        let mut entries = self.defined_at(&word).map_or_else(|| self.expected(&site), |own| vec![own]);
        entries.retain(|entry| entry.name == file.text[word.clone()]);
        // A variable hides a helper, and a helper a built-in one.
        let first = entries.first().map(|first| (first.kind, first.place.is_some()))?;
        entries.retain(|entry| (entry.kind, entry.place.is_some()) == first);
        Some((word, entries))
    }

    fn offers(&mut self, at: usize) -> Vec<(usize, Entry)> {
        let file = &self.own().file;
        let start = word_at(&file.text, at, &PLAIN).start;
        let site = Site::at(self.own(), start);
        let (start, entries) = match site.imported_path().filter(|path| path.start <= at) {
            Some(path) => (path.start, importable(&file.origin, &file.text[path.start..at])),
            None => (start, self.expected(&site)),
        };
        entries.into_iter().map(|entry| (start, entry)).collect()
    }

    fn outline(&self) -> Vec<Heading> {
        self.own().headings()
    }
}

impl LibraryGuide {
    /// All that may stand at a site, with what hides another before that.
    fn expected(&self, site: &Site) -> Vec<Entry> {
        let words = |words: &[&str]| Vec::from_iter(words.iter().map(|word| Entry::plain(word, Kind::Keyword)));
        let built_in_types = || manual::described(vocabulary::capture_types(), &["Type | Takes"], Kind::Type);
        let lists = match (site.after_dot(), &site.words()[..]) {
            _ if !site.is_code() => vec![],
            (Some("context"), _) => vec![self.entries(Role::Field)],
            (Some(record @ ("frame" | "module")), _) => {
                vec![manual::table(&format!("`{record}.`"), Kind::Field).collect()]
            }
            (Some(_), _) => vec![],
            _ if site.starts_line() => vec![first_words(site)],
            (_, ["arg"]) => vec![words(&["literal", "capture"])],
            (_, ["arg", "capture", _]) => {
                vec![self.entries(Role::Type), built_in_types(), self.entries(Role::Function)]
            }
            (_, ["arg", "capture", .., "|"]) => vec![self.entries(Role::Function)],
            (_, ["arg", "capture", _, ..]) => vec![words(&["default", "sep", "join"])],
            (_, ["arg", "capture"]) | (_, ["let"]) => vec![variables::in_sight(site, self)],
            (_, ["arg", ..] | ["function" | "type" | "helper"] | ["private", "helper"]) => vec![],
            (_, ["base"]) => vec![built_in_types()],
            (_, ["block_closer" | "block_sections" | "block_verbatim" | "block_open", ..]) => {
                vec![self.entries(Role::Function)]
            }
            (_, ["emit"]) => {
                vec![manual::described(Verb::ALL.iter().map(|verb| verb.name()), &["Verb"], Kind::Keyword)]
            }
            (_, ["on"]) => vec![self.parts()],
            (_, ["tile" | "form" | "rewrite", ..]) if !site.is_in_text() => vec![
                variables::in_sight(site, self),
                self.entries(Role::Form),
                self.entries(Role::Subset),
                manual::described(Op::ALL.iter().map(|op| op.name()), &["Ops"], Kind::Keyword),
                manual::table("Clause", Kind::Keyword).chain(manual::table("In a pattern", Kind::Keyword)).collect(),
                self.values(site),
            ],
            _ => vec![variables::in_sight(site, self), self.values(site)],
        };
        lists.into_iter().flatten().collect()
    }

    fn values(&self, site: &Site) -> Vec<Entry> {
        let mut entries = self.entries(Role::Helper);
        entries.extend(manual::described(vocabulary::supplied(site.role()), &["Name | Value"], Kind::Variable));
        if site.role() == CodeRole::Convention {
            entries.extend(manual::table("Name | Is", Kind::Variable));
        }
        entries.extend(manual::described(Builtin::names(), &["Helper"], Kind::Function));
        entries
    }

    /// Each leads to the definitions that other files have of it.
    fn parts(&self) -> Vec<Entry> {
        let mut defined = self.entries(Role::Part);
        let entries = |part: Part| {
            let (shape, purpose) = part.described();
            let mut own = Vec::from_iter(defined.extract_if(.., |entry| entry.name == part.name()));
            own.extend(own.is_empty().then(|| Entry { shape, ..Entry::plain(part.name(), Kind::Rule) }));
            Vec::from_iter(own.into_iter().map(|entry| entry.saying(&format!("This part {purpose}."))))
        };
        Part::all().flat_map(entries).collect()
    }
}

fn first_words(site: &Site) -> Vec<Entry> {
    let described = |words: Vec<&str>| {
        manual::described(words, &["Statement | Does", "Statement | Meaning", "Line"], Kind::Keyword)
    };
    let mut entries = match site.section() {
        None | Some("for") => {
            return manual::described(vocabulary::definitions(), &["Definition", "Line"], Kind::Keyword);
        }
        Some("function" | "define") => {
            described([vocabulary::directives(), vocabulary::statements(site.role())].concat())
        }
        Some("type") => described(vocabulary::type_lines()),
        Some("machine") => manual::table("Line | Meaning | Default", Kind::Keyword).collect(),
        Some(section @ ("syntax" | "pass_through")) => {
            manual::table(&format!("In `{section}`"), Kind::Keyword).collect()
        }
        Some("comments") => described(vec!["line"]),
        Some("preprocess") => described(vec!["include", "include_once"]),
        Some("context" | "registers") => Vec::new(),
        Some(_) => described(vocabulary::statements(site.role())),
    };
    entries.push(Entry::plain("end", Kind::Keyword));
    entries
}

/// The bundled files, and those in the folder that the `typed` part of a path leads to.
fn importable(importer: &Origin, typed: &str) -> Vec<Entry> {
    let folder = &typed[..typed.rfind('/').map_or(0, |slash| slash + 1)];
    let listed = importer.folder().and_then(|beside| beside.join(folder).read_dir().ok());
    let own = listed.into_iter().flatten().filter_map(|found| {
        let path = found.ok()?.path();
        let name = format!("{folder}{}", path.file_name()?.to_str()?.strip_suffix(".capy")?);
        Some(Origin::Disk(path)).filter(|origin| origin != importer).map(|origin| (name, origin))
    });
    // A copy of a bundled file names the others as `../folder/name`.
    let up = &typed[..typed.len() - typed.trim_start_matches("../").len()];
    let bundled =
        bundled_names().into_iter().map(|name| (format!("{up}{name}"), Origin::Bundled(format!("{name}.capy"))));
    own.chain(bundled).map(|(name, origin)| Entry::file(&name, origin, String::new())).collect()
}
