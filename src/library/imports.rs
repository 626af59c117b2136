//! Follows a library's imports, and gathers the definitions that survive replacement.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::reader::read_file;
use super::{Block, Words};
use crate::source::{Fault, File, Files, Origin, Outcome, Span, bundled, bundled_names, limits};

const NAMED: [&str; 3] = ["function", "type", "helper"];
const SINGLE: [&str; 8] =
    ["name", "version", "description", "extension", "toolchain", "comments", "preprocess", "file_template"];
/// The stage that compiles a machine reads these.
const MACHINE: [&str; 12] = [
    "machine",
    "registers",
    "subset",
    "preserve",
    "reserve",
    "convention",
    "form",
    "tile",
    "rewrite",
    "routines",
    "on",
    "for",
];

#[derive(Default)]
pub struct Definitions {
    /// Each with its kind and name, in the order of first definition. A section that stands once has no name.
    all: Vec<(&'static str, SmolStr, Block)>,
    positions: FxHashMap<(&'static str, SmolStr), usize>,
    pub machine: Vec<Block>,
}

impl Definitions {
    pub fn of_kind(&self, kind: &'static str) -> impl Iterator<Item = (&SmolStr, &Block)> {
        self.all.iter().filter(move |definition| definition.0 == kind).map(|(_, name, block)| (name, block))
    }

    pub fn single(&self, kind: &'static str) -> Option<&Block> {
        self.positions.get(&(kind, SmolStr::default())).map(|position| &self.all[*position].2)
    }

    fn add(&mut self, kind: &'static str, name_at: Option<usize>, block: Block) -> Outcome<()> {
        let name =
            name_at.map(|at| Words { line: block.line(), at }.name(&format!("the {kind}'s name"))).transpose()?;
        let name = SmolStr::new(name.unwrap_or(""));
        let Some(&position) = self.positions.get(&(kind, name.clone())) else {
            self.positions.insert((kind, name.clone()), self.all.len());
            self.all.push((kind, name, block));
            return Ok(());
        };
        let earlier = &mut self.all[position].2;
        if Arc::ptr_eq(&earlier.file, &block.file) {
            let what = if name.is_empty() { format!("`{kind}`") } else { format!("the {kind} `{name}`") };
            let span = |block: &Block| block.line().span_at(name_at.unwrap_or(0));
            return Err(Fault::new(span(&block), format!("{what} is defined twice"))
                .note(span(earlier), "it is first defined here"));
        }
        *earlier = block;
        Ok(())
    }
}

pub struct Importer<'a> {
    pub files: &'a mut Files,
    pub search_path: &'a [PathBuf],
    pub definitions: Definitions,
    pub faults: Vec<Fault>,
    pub open: Vec<Origin>,
    pub done: FxHashSet<Origin>,
}

impl Importer<'_> {
    /// Gathers a file's imports and then its own definitions, which so replace theirs.
    pub fn gather(&mut self, file: &Arc<File>) -> Outcome<()> {
        let mut own = Vec::new();
        self.open.push(file.origin.identity());
        read_file(file, |block| {
            let mut known = [&["import", "context"][..], &NAMED, &SINGLE].concat();
            if block.keyword() == "import" {
                return self.import(&block);
            }
            if !known.contains(&block.keyword()) && !MACHINE.contains(&block.keyword()) {
                known.extend(MACHINE);
                return Err(Words::after_keyword(block.line()).unknown_keyword("a definition", &known));
            }
            own.push(block);
            Ok(())
        })?;
        self.done.extend(self.open.pop());
        for block in own {
            let kind = |kinds: &[&'static str]| kinds.iter().copied().find(|kind| *kind == block.keyword());
            match (kind(&NAMED), kind(&SINGLE)) {
                (Some(kind), _) => self.add(kind, Some(1), block),
                (_, Some(kind)) => self.add(kind, None, block),
                _ if block.keyword() == "context" => {
                    block.body.into_iter().for_each(|field| self.add("field", Some(0), field))
                }
                _ => self.definitions.machine.push(block),
            }
        }
        Ok(())
    }

    fn add(&mut self, kind: &'static str, name_at: Option<usize>, block: Block) {
        self.faults.extend(self.definitions.add(kind, name_at, block).err());
    }

    fn import(&mut self, block: &Block) -> Outcome<()> {
        let mut words = Words::after_keyword(block.line());
        let path = words.string("a path")?;
        words.finish()?;
        let span = words.span_from(1);
        let origin = locate(&path, &block.file.origin, self.search_path, span)?;
        let identity = origin.identity();
        if self.open.contains(&identity) {
            return Err(Fault::new(span, format!("this import is a cycle: {origin} is being imported already")));
        }
        if self.open.len() == limits::FILE_DEPTH {
            return Err(Fault::limit(span, "import depth", limits::FILE_DEPTH, "files"));
        }
        if self.done.contains(&identity) {
            return Ok(());
        }
        let file = self.files.read(origin, span)?;
        limits::with_stack(|| self.gather(&file))
    }
}

/// Finds a library beside `importer`, then along the search path, then among the bundled ones.
pub fn locate(path: &str, importer: &Origin, search_path: &[PathBuf], span: Span) -> Outcome<Origin> {
    let with_extension = if path.ends_with(".capy") { path.to_owned() } else { format!("{path}.capy") };
    if let Some(beside) = importer.folder() {
        let folders = std::iter::once(beside).chain(search_path.iter().map(PathBuf::as_path));
        let mut places = folders.flat_map(|folder: &Path| [folder.join(&with_extension), folder.join(path)]);
        if let Some(found) = places.find(|place| place.is_file()) {
            return Ok(Origin::Disk(found));
        }
    }
    // Bundled files import one another as `../folder/name`, so that a copy of one file and a copy of all both work.
    let name = with_extension.trim_start_matches("../");
    if bundled(name).is_some() {
        return Ok(Origin::Bundled(name.to_owned()));
    }
    let fault = Fault::new(span, format!("there is no file {with_extension}, and no bundled library `{path}`"));
    Err(fault.suggest(path, bundled_names()))
}
