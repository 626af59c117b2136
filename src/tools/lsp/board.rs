//! Which documents are to be checked when, and what the editor shows of all that the checks have found.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use lsp_types::{Diagnostic, PublishDiagnosticsParams};

use super::check::Findings;
use super::uri;
use super::workspace::Documents;

/// A check waits this long after an edit, so that a burst of them gives one check.
pub const QUIET: Duration = Duration::from_millis(25);
/// A check cannot be stopped. One whose text is out of date holds up the next for this long.
const PATIENCE: Duration = Duration::from_millis(100);
const MOST_RUNNING: usize = 4;

/// Files are known by their identities.
#[derive(Default)]
pub struct Board {
    findings: BTreeMap<PathBuf, Findings>,
    /// The documents whose findings are out of date.
    stale: BTreeMap<PathBuf, Stale>,
    /// By ticket: the document, and when its check started.
    running: BTreeMap<u64, (PathBuf, Instant)>,
    tickets: u64,
    /// The URI and the problems that the editor has for each file, if it has any.
    shown: BTreeMap<PathBuf, (String, Vec<Diagnostic>)>,
    /// The documents for whose latest text the editor has heard nothing yet.
    unanswered: BTreeSet<PathBuf>,
}

struct Stale {
    since: Instant,
    /// The one that will bring the document up to date, once it has started.
    check: Option<StartedCheck>,
}

struct StartedCheck {
    ticket: u64,
    changed_since: BTreeSet<PathBuf>,
}

impl Board {
    /// Notes that a file has been edited, opened, closed, or changed on the disk.
    pub fn changed(&mut self, file: &Path, documents: &Documents) {
        if !documents.contains_key(file) {
            self.findings.remove(file);
            self.stale.remove(file);
        }
        for check in self.stale.values_mut().filter_map(|stale| stale.check.as_mut()) {
            check.changed_since.insert(file.to_owned());
        }
        let readers = self.findings.iter().filter(|(_, findings)| findings.depend_on(file)).map(|(reader, _)| reader);
        for document in readers.map(PathBuf::as_path).chain(documents.contains_key(file).then_some(file)) {
            self.stale.insert(document.to_owned(), Stale { since: Instant::now(), check: None });
        }
        self.unanswered.extend(documents.contains_key(file).then(|| file.to_owned()));
    }

    pub fn has_waiting(&self) -> bool {
        self.stale.values().any(|stale| stale.check.is_none())
    }

    /// A document to check now, with a ticket for [`Board::finish`]. The one that is being typed in comes first.
    pub fn start(&mut self) -> Option<(PathBuf, u64)> {
        // One document never takes every thread, however slow its checks are.
        let is_held_up = |document: &PathBuf| {
            let own = Vec::from_iter(self.running.values().filter(|check| check.0 == *document));
            own.len() == MOST_RUNNING - 1 || own.iter().any(|check| check.1.elapsed() < PATIENCE)
        };
        let due = self.stale.iter_mut().filter(|(document, stale)| {
            stale.check.is_none() && stale.since.elapsed() >= QUIET && !is_held_up(document)
        });
        let first = due.max_by_key(|(document, stale)| (self.unanswered.contains(*document), stale.since));
        let (document, stale) = first.filter(|_| self.running.len() < MOST_RUNNING)?;
        self.tickets += 1;
        stale.check = Some(StartedCheck { ticket: self.tickets, changed_since: BTreeSet::new() });
        self.running.insert(self.tickets, (document.clone(), Instant::now()));
        Some((document.clone(), self.tickets))
    }

    pub fn finish(&mut self, ticket: u64, mut findings: Findings) {
        let Some((document, _)) = self.running.remove(&ticket) else { return };
        let Some(stale) = self.stale.get_mut(&document) else { return };
        let Some(check) = stale.check.take_if(|check| check.ticket == ticket) else { return };
        // Only now is it known which files it read.
        if !check.changed_since.iter().any(|file| findings.depend_on(file)) {
            self.stale.remove(&document);
            // A check that fails may stop short of an include, which is still a part of this document.
            if let Some(earlier) = self.findings.remove(&document).filter(|_| findings.may_be_part) {
                findings.inputs.extend(earlier.inputs);
            }
            self.findings.insert(document, findings);
        }
    }

    /// The open document that includes or imports this one, which fails by itself. Of several it is the one that reads
    /// the most files, as the likeliest to be the outermost.
    fn owner<'a>(&'a self, document: &Path, documents: &Documents) -> Option<&'a PathBuf> {
        let own = self.findings.get(document).filter(|own| own.may_be_part)?;
        let is_library = |document: &Path| documents.get(document).map(|document| document.is_library());
        let owners = self.findings.iter().filter(|(other, theirs)| {
            theirs.inputs.contains(document)
                && !own.inputs.contains(*other)
                && is_library(other) == is_library(document)
        });
        owners.max_by_key(|(_, theirs)| theirs.inputs.len()).map(|(owner, _)| owner)
    }

    /// The file from which to read, so that all that a document can name is known.
    pub fn whole(&self, document: &Path, documents: &Documents) -> Option<PathBuf> {
        let owner = self.owner(document, documents);
        let named = self.findings.get(owner.map_or(document, PathBuf::as_path))?.whole.clone();
        named.or_else(|| Some(documents.get(owner?)?.path.clone()))
    }

    /// What the editor must be told. A file's problems wait until all the checks that have a say in them are done.
    pub fn news(&mut self, documents: &Documents) -> Vec<PublishDiagnosticsParams> {
        let mut wanted: BTreeMap<&PathBuf, (String, Vec<Diagnostic>)> = BTreeMap::new();
        let mut undecided = BTreeSet::from_iter(self.stale.keys());
        for (document, findings) in &self.findings {
            if let Some(owner) = self.owner(document, documents) {
                undecided.extend(self.stale.contains_key(owner).then_some(document));
            } else if self.stale.contains_key(document) {
                undecided.extend(findings.problems.keys());
            } else {
                for (file, (uri, problems)) in &findings.problems {
                    let all = &mut wanted.entry(file).or_insert_with(|| (uri.clone(), Vec::new())).1;
                    for problem in problems {
                        all.extend((!all.contains(problem)).then(|| problem.clone()));
                    }
                }
            }
        }
        let mut files = BTreeSet::from_iter(self.shown.keys().chain(&self.unanswered).cloned());
        files.extend(wanted.keys().copied().cloned());
        let mut news = Vec::new();
        for file in files.into_iter().filter(|file| !undecided.contains(file)) {
            let (document, earlier) = (documents.get(&file), self.shown.remove(&file));
            let (own_uri, diagnostics) = wanted.remove(&file).unzip();
            let uri = document.map(|document| document.uri.clone()).or(own_uri);
            let now = uri.map(|uri| (uri, diagnostics.unwrap_or_default()));
            let mut tell = |uri: &str, diagnostics| {
                let version = document.filter(|document| document.uri == uri).map(|document| document.version);
                news.extend(uri::typed(uri).map(|uri| PublishDiagnosticsParams { uri, diagnostics, version }));
            };
            // An editor keeps problems by URI, so those under another name of the file must be taken back.
            if let Some((old, _)) = earlier.as_ref().filter(|old| now.as_ref().is_none_or(|now| now.0 != old.0)) {
                tell(old, Vec::new());
            }
            let is_awaited = self.unanswered.remove(&file);
            if let Some((uri, diagnostics)) = now.as_ref().filter(|_| is_awaited || now != earlier) {
                tell(uri, diagnostics.clone());
            }
            self.shown.extend(now.filter(|now| !now.1.is_empty()).map(|now| (file, now)));
        }
        news
    }
}

impl Findings {
    /// An editor reports a folder that is moved or deleted, and not each file in it.
    fn depend_on(&self, changed: &Path) -> bool {
        self.inputs.iter().any(|input| input.starts_with(changed))
    }
}
