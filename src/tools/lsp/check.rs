//! Finds what `capy check` would say of a library, or `capy run` of a source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::{DiagnosticRelatedInformation, DiagnosticSeverity};

use super::libraries::{COPIES, Libraries};
use super::positions::Positions;
use super::project::{self, Project};
use super::uri;
use super::workspace::{Document, Readings, View, identities, identity};
use crate::source::{Fault, Files, Origin, internal};
use crate::{Diagnostic, Input, Library, Location, Severity};

/// More would only slow an editor down.
const MOST_SHOWN: usize = 1000;

/// What one document's check found. Files are known by their identities.
#[derive(Default)]
pub struct Findings {
    /// Each file's URI and problems.
    pub problems: BTreeMap<PathBuf, (String, Vec<lsp_types::Diagnostic>)>,
    /// The files whose change, coming or going would change the outcome.
    pub inputs: BTreeSet<PathBuf>,
    /// Whether it failed, or had no library, as a mere part of some other file would.
    pub may_be_part: bool,
    /// The library of the `capy.toml` that was checked in place of this part of it.
    pub whole: Option<PathBuf>,
}

struct Check<'a> {
    document: &'a Document,
    view: &'a Arc<View>,
    libraries: &'a Libraries,
    findings: Findings,
    positions: BTreeMap<PathBuf, (PathBuf, String, Positions)>,
}

pub fn check(document: &Document, view: &Arc<View>, libraries: &Libraries) -> Findings {
    let mut check = Check { document, view, libraries, findings: Findings::default(), positions: BTreeMap::new() };
    let problems = internal::caught(|| check.problems())
        .unwrap_or_else(|bug| vec![Diagnostic::new(Severity::Error, &bug, &Files::default())]);
    problems.iter().take(MOST_SHOWN).for_each(|problem| check.show(problem));
    let inputs = view.readings().keys().chain([&document.path]).flat_map(|path| identities(path)).collect();
    Findings { inputs, ..check.findings }
}

impl Check<'_> {
    fn problems(&mut self) -> Vec<Diagnostic> {
        let Check { document, view, .. } = *self;
        if COPIES.as_ref().is_some_and(|copies| identity(&document.path).starts_with(identity(copies))) {
            return Vec::new();
        }
        match (Project::above(&document.path, view), document.path.ends_with(project::FILE_NAME)) {
            (Ok(_), true) => Vec::new(),
            (Err(problem), true) => vec![*problem],
            (Ok(project), false) if document.is_library() => self.library(&project),
            (Ok(project), false) => self.source(&project),
            (Err(problem), false) => stopped_by(project::FILE_NAME, &[*problem]),
        }
    }

    fn library(&mut self, project: &Project) -> Vec<Diagnostic> {
        let options = project.options(self.document, self.view);
        let open = |path: &Path| self.libraries.open(path, &options, self.view);
        let (mut outcome, own) = (open(&self.document.path).outcome, identity(&self.document.path));
        // A shared part may call what only its importers define.
        if outcome.is_err() {
            let has_it = |readings: &Readings| readings.keys().any(|path| identity(path) == own);
            let mut others = project.own_libraries().map(|path| (path, open(path)));
            match others.find(|(path, cached)| identity(path) != own && has_it(&cached.readings)) {
                Some((path, cached)) => (self.findings.whole, outcome) = (Some(path.clone()), cached.outcome),
                None => self.findings.may_be_part = true,
            }
        }
        outcome.map_or_else(|error| error.diagnostics().to_vec(), |library: Arc<Library>| library.problems())
    }

    fn source(&mut self, project: &Project) -> Vec<Diagnostic> {
        let Some(name) = project.library_for(self.document) else {
            self.findings.may_be_part = true;
            return Vec::new();
        };
        let options = project.options(self.document, self.view);
        let library = match self.libraries.open(&name, &options, self.view).outcome {
            Ok(library) => library,
            Err(error) => return stopped_by("its library", error.diagnostics()),
        };
        match library.transpile(Input::file(&self.document.path), &options) {
            Ok(output) => [output.remarks, library.doubts()].concat(),
            Err(error) => {
                self.findings.may_be_part = true;
                [error.diagnostics(), error.remarks()].concat()
            }
        }
    }

    /// What has no place in a file of the user's stands at the top of the document.
    fn show(&mut self, problem: &Diagnostic) {
        let (mut message, mut related) = (problem.message().to_owned(), Vec::new());
        let place = problem.location().and_then(|location| self.place(location));
        if let Some(bundled) = problem.location().filter(|_| place.is_none()) {
            message += &format!("\nat {}:{}", bundled.file(), bundled.line());
        }
        for (note, location) in &problem.notes {
            let placed = location.as_ref().and_then(|location| self.place(location));
            match (placed.and_then(|(_, uri, range)| Some((uri::typed(&uri)?, range))), location) {
                (Some((uri, range)), _) => related.push(DiagnosticRelatedInformation {
                    location: lsp_types::Location { uri, range },
                    message: note.clone(),
                }),
                (None, Some(bundled)) => message += &format!("\nnote: {note} ({}:{})", bundled.file(), bundled.line()),
                (None, None) => message += &format!("\nnote: {note}"),
            }
        }
        message.extend(problem.hints().iter().map(|hint| format!("\nhelp: {hint}")));
        let (file, uri, range) = place.unwrap_or_else(|| {
            let columns = self.document.text.chars().take_while(|c| !matches!(c, '\r' | '\n')).map(char::len_utf16);
            let end = lsp_types::Position::new(0, columns.sum::<usize>() as u32);
            (identity(&self.document.path), self.document.uri.clone(), lsp_types::Range { end, ..Default::default() })
        });
        let severity = match problem.severity() {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Note => DiagnosticSeverity::INFORMATION,
        };
        self.findings.problems.entry(file).or_insert((uri, Vec::new())).1.push(lsp_types::Diagnostic {
            range,
            severity: Some(severity),
            source: Some("capy".into()),
            message,
            related_information: (!related.is_empty()).then_some(related),
            ..Default::default()
        });
    }

    /// The line that was read, and never one that a generated source says that it stands for.
    fn place(&mut self, location: &Location) -> Option<(PathBuf, String, lsp_types::Range)> {
        let (Origin::Disk(path), offsets) = &location.read else { return None };
        let read = || (identity(path), self.view.uri(path), self.view.positions(path));
        let (file, uri, positions) = self.positions.entry(path.clone()).or_insert_with(read);
        Some((file.clone(), uri.clone(), positions.range(offsets)))
    }
}

/// The problems of a file that a document needs, and one for the document itself, which would else seem to be right.
fn stopped_by(needed: &str, problems: &[Diagnostic]) -> Vec<Diagnostic> {
    let fault = Fault::unplaced(format!("this file is not checked, because {needed} has an error"));
    let mut own = Diagnostic::new(Severity::Error, &fault, &Files::default());
    own.notes.extend(problems.first().map(|first| (first.message().to_owned(), first.location().cloned())));
    [problems, &[own]].concat()
}
