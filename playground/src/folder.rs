//! The page's files, as the engine's file system.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

pub type Texts = BTreeMap<String, String>;

/// Lasts for one load or one run, and remembers what that asked for.
#[derive(Debug)]
pub struct Folder {
    texts: Arc<Texts>,
    visits: Mutex<Vec<Visit>>,
}

#[derive(Clone, Debug)]
pub struct Visit {
    /// As the engine spells it, in its messages too.
    pub spelling: String,
    pub name: String,
    /// A file that was only looked for matters too: were it there, it would hide another.
    pub was_read: bool,
}

/// The page's name for a path. The top folder is its own parent, so `../machine/x` works from anywhere near it.
pub fn name_of(path: impl AsRef<Path>) -> String {
    let mut parts = Vec::new();
    for component in path.as_ref().components() {
        match component {
            Component::Normal(part) => parts.push(part.to_string_lossy()),
            Component::ParentDir => drop(parts.pop()),
            _ => {}
        }
    }
    parts.join("/")
}

impl Folder {
    pub fn new(texts: &Arc<Texts>) -> Arc<Folder> {
        Arc::new(Folder { texts: texts.clone(), visits: Mutex::default() })
    }

    pub fn visits(&self) -> MutexGuard<'_, Vec<Visit>> {
        self.visits.lock().expect("a panic ends the module")
    }

    fn visit(&self, path: &Path, reads: bool) -> Option<&String> {
        let name = name_of(path);
        let text = self.texts.get(&name);
        self.visits().push(Visit { spelling: path.display().to_string(), name, was_read: reads && text.is_some() });
        text
    }
}

impl capy::FileSystem for Folder {
    fn is_file(&self, path: &Path) -> bool {
        self.visit(path, false).is_some()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.visit(path, true).ok_or(io::ErrorKind::NotFound)?.as_bytes()))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        name_of(path).into()
    }
}
