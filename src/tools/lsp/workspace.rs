//! The open documents, and the files as they would be if all of those were saved.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use lsp_types::{TextDocumentContentChangeEvent, TextDocumentItem};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::positions::Positions;
use super::uri;
use crate::source::{Disk, FileSystem, read_bytes};

/// The extensions that mean something with no `capy.toml`. Each is also the name of a language in an editor.
pub const EXTENSIONS: [&str; 4] = ["capy", "pasm", "sasm", "ssa"];

#[derive(Clone, Debug)]
pub struct Document {
    pub uri: String,
    pub path: PathBuf,
    /// One of [`EXTENSIONS`] by the file's name, or else by the editor's word.
    pub language: Option<&'static str>,
    pub version: i32,
    pub text: String,
}

/// By the [`identity`] of their paths.
pub type Documents = BTreeMap<PathBuf, Arc<Document>>;

/// Each path that was asked for, with a hash of what was there.
pub type Readings = BTreeMap<PathBuf, Option<u64>>;

/// The files at one moment.
#[derive(Debug)]
pub struct View {
    documents: Documents,
    readings: Mutex<Readings>,
}

impl Document {
    pub fn new(item: TextDocumentItem) -> Document {
        let (uri, text) = (item.uri.as_str().to_owned(), item.text);
        let path = path_for(&uri);
        let named = |name: &str| EXTENSIONS.into_iter().find(|known| *known == name);
        // One entry in an editor's settings may cover all of Capy's files, and call each `capy`.
        let stated = || named(&item.language_id).filter(|name| *name != "capy" || path.extension().is_none());
        let language = path.extension().and_then(|own| named(own.to_str()?)).or_else(stated);
        let document = Document { uri, path, language, version: item.version, text };
        Document { language: language.filter(|_| document.tested_library().is_none()), ..document }
    }

    /// In a folder for `capy test`, a `.capy` file with a golden is a source for the `lib.capy` beside it.
    pub fn tested_library(&self) -> Option<PathBuf> {
        let is_source = self.path.extension()? == "capy" && self.path.with_extension("expected.txt").is_file();
        Some(self.path.with_file_name("lib.capy")).filter(|library| is_source && *library != self.path)
    }

    pub fn edit(&mut self, change: TextDocumentContentChangeEvent) {
        let Some(range) = change.range else { return self.text = change.text };
        let positions = Positions::plain(&self.text);
        let (start, end) = (positions.offset(range.start), positions.offset(range.end));
        self.text.replace_range(start.min(end)..end.max(start), &change.text);
    }

    pub fn is_library(&self) -> bool {
        self.language == Some("capy")
    }
}

/// A document that has never been saved counts as a file in the server's folder, which is usually the project's.
pub fn path_for(uri: &str) -> PathBuf {
    uri::to_path(uri).unwrap_or_else(|| {
        std::env::current_dir().unwrap_or_default().join(utf8_percent_encode(uri, NON_ALPHANUMERIC).to_string())
    })
}

/// Equal for two paths to one file, and the same before that file exists as after.
pub fn identity(path: &Path) -> PathBuf {
    let known = |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    without_dots(&path.ancestors().find_map(known).unwrap_or_else(|| path.to_owned()))
}

/// What a change to this path may be a change to: the file that it leads to, and the path's own last link.
pub fn identities(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let link = path.parent().zip(path.file_name()).filter(|_| path.is_symlink());
    link.map(|(folder, name)| identity(folder).join(name)).into_iter().chain([identity(path)])
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part != Component::ParentDir || !plain.pop() {
            plain.push(part);
        }
    }
    plain
}

impl View {
    pub fn new(documents: &Documents) -> Arc<View> {
        Arc::new(View { documents: documents.clone(), readings: Mutex::default() })
    }

    /// The same files, with nothing read yet.
    pub fn afresh(&self) -> Arc<View> {
        View::new(&self.documents)
    }

    pub fn document(&self, path: &Path) -> Option<&Arc<Document>> {
        self.documents.get(&identity(path))
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let content = match self.document(path) {
            Some(document) => Ok(document.text.clone().into_bytes()),
            // A pipe or a device might never end.
            None if path.exists() && !path.is_file() => Err(io::Error::other("it is not a plain file")),
            None => Disk.open(path).and_then(read_bytes),
        };
        self.note([(path.to_owned(), hash(&content))]);
        content
    }

    pub fn note(&self, readings: impl IntoIterator<Item = (PathBuf, Option<u64>)>) {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner).extend(readings);
    }

    pub fn readings(&self) -> Readings {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn agrees_with(&self, readings: &Readings) -> bool {
        let own = self.afresh();
        readings.iter().all(|(path, earlier)| hash(&own.read(path)) == *earlier)
    }

    /// For offsets in the engine's form of the file.
    pub fn positions(&self, path: &Path) -> Positions {
        Positions::engine(&self.read(path).unwrap_or_default(), self.document(path).is_some())
    }

    /// An editor would open a file a second time under another name, so this keeps links where it can.
    pub fn uri(&self, path: &Path) -> String {
        if let Some(document) = self.document(path) {
            return document.uri.clone();
        }
        let (plain, real) = (without_dots(path), identity(path));
        uri::from_path(if identity(&plain) == real { &plain } else { &real })
    }
}

fn hash(content: &io::Result<Vec<u8>>) -> Option<u64> {
    let hasher = std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default();
    content.as_ref().ok().map(|content| hasher.hash_one(content))
}

impl FileSystem for View {
    fn is_file(&self, path: &Path) -> bool {
        let is_there = path.is_file() || self.document(path).is_some();
        self.note((!is_there).then(|| (path.to_owned(), None)));
        is_there
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Cursor::new(self.read(path)?)))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        identity(path)
    }
}
