//! Follows a library's imports, and gathers the definitions that survive replacement.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::helpers::{Helpers, private_key};
use super::reader::read_file;
use super::statement::changes_state;
use super::{Block, Words};
use crate::source::{Fault, File, Files, Origin, Outcome, Span, TokenKind, bundled, bundled_names, bytes, limits};

const NAMED: [&str; 3] = ["function", "type", "helper"];
const SINGLE: [&str; 16] = [
    "name",
    "version",
    "description",
    "extension",
    "toolchain",
    "comments",
    "preprocess",
    "file_template",
    "syntax",
    "pass_through",
    "output_comment",
    "output_file",
    "line_file",
    "line_mark",
    "line_end",
    "line_table",
];
const PRIVACY: [&str; 3] = ["package", "private", "alias"];
/// The stage that compiles a machine reads these.
pub const MACHINE: [&str; 12] = [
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

/// The words that start a definition which is no part of a machine.
pub fn general_keywords() -> Vec<&'static str> {
    [&["import", "context", "peephole"][..], &NAMED, &SINGLE, &PRIVACY].concat()
}

#[derive(Default)]
pub struct Definitions {
    /// Each with its kind and name, in the order of first definition. A section that stands once has no name.
    all: Vec<(&'static str, SmolStr, Block)>,
    /// An `alias` makes two names lead to one definition.
    positions: FxHashMap<(&'static str, SmolStr), usize>,
    /// By the `base` of each file that names one.
    packages: FxHashMap<u32, SmolStr>,
    pub machine: Vec<Block>,
    /// A file's own stand before those that it imports.
    pub peepholes: Vec<Block>,
}

impl Definitions {
    pub fn of_kind(&self, kind: &'static str) -> impl Iterator<Item = (&SmolStr, &Block)> {
        self.all.iter().filter(move |definition| definition.0 == kind).map(|(_, name, block)| (name, block))
    }

    pub fn single(&self, kind: &'static str) -> Option<&Block> {
        self.positions.get(&(kind, SmolStr::default())).map(|position| &self.all[*position].2)
    }

    /// The helpers are numbered in the order of [`Self::of_kind`].
    pub fn helpers(&self) -> Helpers {
        let positions: Vec<_> = (0..self.all.len()).filter(|position| self.all[*position].0 == "helper").collect();
        let keys = self.positions.iter().filter_map(|((_, key), position)| {
            let (number, line) = (positions.binary_search(position).ok()?, self.all[*position].2.line());
            Some((key.clone(), (number, (2..).map_while(|at| line.name(at)).count())))
        });
        Helpers::new(keys.collect(), self.packages.clone())
    }

    /// Every name that may be a key of a map of the library's own: a capture, a key in `{ }`, or a step of a path that
    /// a statement changes.
    pub fn own_keys(&self) -> FxHashSet<SmolStr> {
        let (mut keys, mut unread) =
            (FxHashSet::default(), Vec::from_iter(self.all.iter().map(|own| &own.2).chain(&self.machine)));
        while let Some(block) = unread.pop() {
            let line = block.line();
            let changed = changes_state(line.word(0)).then(|| (2..line.len()).take_while(|at| line.touches(*at)));
            let captured = (line.word(0) == "arg").then_some(2);
            let colons = (1..line.len()).filter(|at| line.mark(*at) == b':');
            let listed = colons.map(|at| at - if line.kind(at - 1) == Some(TokenKind::StringEnd) { 2 } else { 1 });
            let named = changed.into_iter().flatten().chain(captured).chain(listed);
            keys.extend(named.filter(|at| line.mark(*at) == 0).map(|at| SmolStr::new(line.word(at))));
            unread.extend(&block.body);
        }
        keys
    }

    /// `package := "package" NAME`
    fn join_package(&mut self, block: &Block) -> Outcome<()> {
        let mut words = Words::after_keyword(block.line());
        let package = words.name("the package's name")?;
        words.finish()?;
        match self.packages.insert(block.file.base, package.into()) {
            Some(earlier) => Err(Fault::new(block.span(), format!("this file is in the package `{earlier}` already"))),
            None => Ok(()),
        }
    }

    fn package_for(&self, block: &Block) -> Outcome<SmolStr> {
        self.packages.get(&block.file.base).cloned().ok_or_else(|| {
            Fault::new(block.line().span_at(0), format!("`{}` needs a line `package NAME` above it", block.keyword()))
        })
    }

    /// `private := "private" helper`
    fn add_private(&mut self, mut block: Block) -> Outcome<()> {
        let package = self.package_for(&block)?;
        Words::after_keyword(block.line()).expect("helper")?;
        block.tokens.remove(0);
        self.add("helper", Some(1), Some(&package), block)
    }

    /// `alias := "alias" PUBLIC "=" PRIVATE`
    fn add_alias(&mut self, block: &Block) -> Outcome<()> {
        let mut words = Words::after_keyword(block.line());
        let public = ("helper", SmolStr::new(words.name("a public name")?));
        words.expect("=")?;
        let name = words.name("a private helper's name")?;
        let private = ("helper", private_key(&self.package_for(block)?, name));
        let unknown = || Fault::new(words.last_span(), format!("there is no private helper `{name}` before this line"));
        let position = *self.positions.get(&private).ok_or_else(unknown)?;
        words.finish()?;
        // Like any definition, it replaces an earlier one of its name.
        if let Some(replaced) = self.positions.insert(public, position) {
            self.all[replaced].2 = self.all[position].2.clone();
        }
        Ok(())
    }

    fn add(&mut self, kind: &'static str, name_at: Option<usize>, package: Option<&str>, block: Block) -> Outcome<()> {
        let name =
            name_at.map(|at| Words { line: block.line(), at }.name(&format!("the {kind}'s name"))).transpose()?;
        let name = SmolStr::new(name.unwrap_or(""));
        let key = (kind, package.map_or_else(|| name.clone(), |package| private_key(package, &name)));
        let Some(&position) = self.positions.get(&key) else {
            self.positions.insert(key, self.all.len());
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

/// The definitions of a file and of all that it imports, with the faults that did not stop the reading.
pub fn gather(root: &Arc<File>, files: &mut Files) -> Outcome<(Definitions, Vec<Fault>)> {
    let (definitions, faults, open, done) = Default::default();
    let mut importer = Importer { files, definitions, faults, open, done };
    importer.gather(root)?;
    Ok((importer.definitions, importer.faults))
}

struct Importer<'a> {
    files: &'a mut Files,
    definitions: Definitions,
    faults: Vec<Fault>,
    open: Vec<Origin>,
    done: FxHashSet<Origin>,
}

impl Importer<'_> {
    /// Gathers a file's imports and then its own definitions, which so replace theirs.
    fn gather(&mut self, file: &Arc<File>) -> Outcome<()> {
        let mut own = Vec::new();
        self.open.push(self.files.identity(&file.origin));
        read_file(file, |block| {
            let mut known = general_keywords();
            if block.keyword() == "import" {
                return self.import(&block);
            }
            if !known.contains(&block.keyword()) && !MACHINE.contains(&block.keyword()) {
                known.extend(MACHINE);
                return Err(Words::after_keyword(block.line()).unknown_keyword("a definition", &known));
            }
            if let Some(rule) =
                block.body.iter().find(|inner| block.keyword() == "for" && inner.keyword() == "peephole")
            {
                let fault = Fault::new(rule.span(), "a `for` cannot repeat a peephole rule");
                return Err(fault.hint("capture what varies, and test it in a guard or give it a type"));
            }
            own.push(block);
            Ok(())
        })?;
        self.done.extend(self.open.pop());
        self.definitions.peepholes.splice(..0, own.extract_if(.., |block| block.keyword() == "peephole"));
        for block in own {
            let kind = |kinds: &[&'static str]| kinds.iter().copied().find(|kind| *kind == block.keyword());
            match (kind(&NAMED), kind(&SINGLE)) {
                (Some(kind), _) => self.add(kind, Some(1), block),
                (_, Some("file_template")) if block.tokens.len() > 1 => self.add("output", Some(1), block),
                (_, Some(kind)) => self.add(kind, None, block),
                _ => match block.keyword() {
                    "context" => block.body.into_iter().for_each(|field| self.add("field", Some(0), field)),
                    "package" => self.faults.extend(self.definitions.join_package(&block).err()),
                    "private" => self.faults.extend(self.definitions.add_private(block).err()),
                    "alias" => self.faults.extend(self.definitions.add_alias(&block).err()),
                    _ => self.definitions.machine.push(block),
                },
            }
        }
        Ok(())
    }

    fn add(&mut self, kind: &'static str, name_at: Option<usize>, block: Block) {
        self.faults.extend(self.definitions.add(kind, name_at, None, block).err());
    }

    /// `import := "import" STRING`
    fn import(&mut self, block: &Block) -> Outcome<()> {
        let mut words = Words::after_keyword(block.line());
        let path = words.string("a path")?;
        words.finish()?;
        let span = words.span_from(1);
        let origin = locate(&path, &block.file.origin, self.files, span)?;
        let identity = self.files.identity(&origin);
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
pub fn locate(path: &str, importer: &Origin, files: &Files, span: Span) -> Outcome<Origin> {
    let path = &*bytes::shown(path);
    let with_extension = if path.ends_with(".capy") { path.to_owned() } else { format!("{path}.capy") };
    if let Some(found) = importer.folder().and_then(|beside| files.find(beside, &[&with_extension, path])) {
        return Ok(found);
    }
    // Bundled files import one another as `../folder/name`, so that a copy of one file and a copy of all both work.
    let name = with_extension.trim_start_matches("../");
    if bundled(name).is_some() {
        return Ok(Origin::Bundled(name.to_owned()));
    }
    let fault = Fault::new(span, format!("there is no file {with_extension}, and no bundled library `{path}`"));
    Err(fault.suggest(path, bundled_names()))
}
