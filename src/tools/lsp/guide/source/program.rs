//! The procs, variables, types and fields of a language that is built with `emit`. They come from a real run of the
//! library, so those that its macros declare are among them.

use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::expectations::Wanted;
use super::names::Name;
use super::survey::{SourceFile, Survey};
use crate::front::check::{Inspector, TopLevel};
use crate::front::tree::{self, Category, Record, Recording, SCALAR_NAMES, Verb};
use crate::ir::Target;
use crate::macros::expand::{Remarks, Request, expand_as};
use crate::source::{File, FileSystem, Files, Line, Origin, Span, bytes};
use crate::tools::lsp::guide::{Entry, Kind, manual, offsets};
use crate::{Library, Options};

pub struct EmittedProgram {
    recording: Recording,
    files: Files,
    top_level: TopLevel,
    library: Arc<Library>,
}

/// The files, with blanks in place of what would end the run.
#[derive(Debug)]
struct Cleared {
    texts: FxHashMap<PathBuf, Vec<u8>>,
    others: Arc<dyn FileSystem>,
}

impl FileSystem for Cleared {
    fn is_file(&self, path: &Path) -> bool {
        self.others.is_file(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        match self.texts.get(path) {
            Some(text) => Ok(Box::new(Cursor::new(text))),
            None => self.others.open(path),
        }
    }

    fn identity(&self, path: &Path) -> PathBuf {
        self.others.identity(path)
    }
}

fn cleared(part: &SourceFile) -> Option<(PathBuf, Vec<u8>)> {
    let Origin::Disk(path) = &part.file.origin else { return None };
    let mut text = part.file.text.clone().into_bytes();
    for obstacle in &part.obstacles {
        text[obstacle.clone()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    Some((path.clone(), bytes::decode(&String::from_utf8(text).ok()?).into_owned()))
}

fn target_of(library: &Library) -> Option<&Target> {
    library.machine.as_ref().map(|machine| &machine.target)
}

impl EmittedProgram {
    pub fn of(survey: &Survey, library: Arc<Library>, options: &Options) -> Option<EmittedProgram> {
        let target = target_of(&library)?;
        let others = options.file_system.clone();
        let system: Arc<dyn FileSystem> =
            Arc::new(Cleared { texts: survey.parts.iter().filter_map(cleared).collect(), others });
        let mut files = library.files.looking_in(&system, &options.search_path);
        let root =
            files.read_source(survey.parts[0].file.origin.clone(), &survey.grammar.syntax, Span::default()).ok()?;
        let defines = Some(&options.defines);
        let request = Request { defines, target: Some(target), ignores_errors: true, ..Request::default() };
        let recording = expand_as(request, &library.loaded, root, &mut files, &mut Remarks::default()).ok()?.recording;
        let top_level = TopLevel::of(&recording, target);
        Some(EmittedProgram { recording, files, top_level, library })
    }

    /// The file of the survey that a span of the run lies in, and where.
    fn locate<'s>(&self, span: Span, survey: &'s Survey) -> Option<(&'s SourceFile, Range<usize>)> {
        let file = self.files.containing(span)?;
        let (part, at) = (survey.parts.iter().find(|part| part.file.origin == file.origin)?, offsets(span, file));
        part.file.text.get(at.clone()).map(|_| (part, at))
    }

    pub fn names(&self, survey: &Survey) -> Vec<Name> {
        let (mut names, mut owner) = (Vec::<Name>::new(), None);
        // The first name of each open scope, of which the outermost is a proc's; and that proc's whole text.
        let (mut scopes, mut proc) = (Vec::<usize>::new(), 0..0);
        for (position, record) in self.recording.records.iter().enumerate() {
            let (kind, operand) = match record.verb {
                Verb::Proc | Verb::Extern => (Kind::Function, 0),
                Verb::Struct | Verb::Signature => (Kind::Type, 0),
                Verb::Var | Verb::ExternVar | Verb::Counter => (Kind::Variable, 0),
                Verb::Parameter if !scopes.is_empty() => (Kind::Variable, 1),
                Verb::Const => (Kind::Constant, 0),
                Verb::Field => (Kind::Field, 0),
                Verb::SourceLabel => (Kind::Label, 0),
                Verb::Scope if !scopes.is_empty() => {
                    scopes.push(names.len());
                    continue;
                }
                Verb::EndScope if scopes.len() > 1 => {
                    self.end_scope(record, &mut names[scopes.pop().unwrap_or_default()..], survey);
                    continue;
                }
                Verb::EndProc => {
                    scopes.clear();
                    continue;
                }
                _ => continue,
            };
            let declared = self.name(position, operand, kind, survey);
            // A proc that lacks its `end` holds the rest of the file, but none of these can be its own.
            let is_past_proc = declared.as_ref().is_some_and(|name| {
                scopes.first().is_some_and(|first| names[first - 1].file.base == name.file.base)
                    && name.at.start > proc.end
            });
            if is_past_proc || matches!(kind, Kind::Function | Kind::Type) {
                (scopes, owner) = (Vec::new(), Some(position));
            }
            let Some(mut name) = declared else { continue };
            if let Some(first) = scopes.first() {
                let is_in_proc = names[first - 1].file.base == name.file.base;
                let whole = if is_in_proc { proc.clone() } else { 0..name.file.text.len() };
                name.sight = Some(if kind == Kind::Label { whole } else { name.at.start..whole.end });
            }
            name.owner = owner.filter(|_| kind == Kind::Field);
            if record.verb == Verb::Proc {
                (scopes, proc) = (vec![names.len() + 1], name.whole.clone());
            }
            names.push(name);
        }
        names
    }

    /// What a block emits after its body has the place of its opener.
    fn end_scope(&self, record: &Record, names: &mut [Name], survey: &Survey) {
        let Some((part, at)) = self.locate(record.span, survey) else { return };
        let end = part.statement_from(at.start).map_or(at.start, |statement| statement.end);
        for name in names.iter_mut().filter(|name| name.kind != Kind::Label && name.file.base == part.file.base) {
            name.sight.iter_mut().for_each(|sight| sight.end = sight.end.min(end));
        }
    }

    fn name(&self, record: usize, operand: usize, kind: Kind, survey: &Survey) -> Option<Name> {
        let (forest, own) = (&self.recording.forest, &self.recording.records[record]);
        let operand = own.operands[operand]?;
        let text = forest.text(forest.name(operand)?).clone();
        let Some((part, declaration)) = self.locate(own.span, survey) else {
            // It is one of the project's defines.
            let (file, at) = (File::detached(text.to_string()), 0..text.len());
            let (declaration, whole) = (at.clone(), at.clone());
            return Some(Name { text, kind, file, at, declaration, whole, sight: None, record, owner: None });
        };
        let named = self.locate(forest.span(operand), survey).filter(|(named, _)| named.file.base == part.file.base);
        let mut at = named.map_or(declaration.clone(), |(_, at)| at);
        // A name that came through `expand` has the place of its whole statement.
        if let Some(found) = part.file.text[at.clone()].rfind(text.as_str()) {
            at = at.start + found..at.start + found + text.len();
        }
        let statement = part.statement_from(declaration.start).filter(|each| each.extent.start == declaration.start);
        let whole = statement.map_or(declaration.clone(), |statement| statement.whole());
        Some(Name { text, kind, file: part.file.clone(), at, declaration, whole, sight: None, record, owner: None })
    }

    fn inspector(&self, visible: &[&Name]) -> Option<Inspector<'_>> {
        let locals = visible.iter().filter(|name| name.sight.is_some()).map(|name| name.record);
        Some(Inspector::new(&self.recording, target_of(&self.library)?, &self.top_level, locals))
    }

    /// The record of the struct whose fields may follow this operand.
    pub fn struct_behind(&mut self, operand: Line, visible: &[&Name]) -> Option<usize> {
        let (tree, _) = tree::parse(Category::Expression, &operand, 0, &mut self.recording.forest).ok()??;
        self.inspector(visible)?.struct_behind(tree)
    }

    /// For each name, what its declaration does not show.
    pub fn facts(&self, names: &[&Name], locals: &[&Name]) -> Vec<String> {
        let Some(inspector) = self.inspector(locals) else { return Vec::new() };
        names.iter().map(|name| inspector.facts(name.record, name.owner).unwrap_or_default()).collect()
    }
}

/// The names that no source declares.
pub fn built_in(wanted: Wanted) -> Vec<Entry> {
    let types = manual::described(SCALAR_NAMES.into_iter().chain(["va_list"]), &["Type | Holds"], Kind::Type);
    let forms = ["sizeof", "len", "volatile", "alloca", "va_start", "va_arg"];
    let mut all = Vec::from_iter(types.into_iter().chain(manual::described(forms, &["Form | Meaning"], Kind::Keyword)));
    all.retain(|entry| wanted.takes(entry.kind));
    all
}
