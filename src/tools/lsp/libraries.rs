//! Libraries that stay loaded while their files stay the same, and the bundled ones as files that an editor can open.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use anyhow::{Context, Result};

use super::workspace::{Readings, View};
use crate::source::{bundled, bundled_names};
use crate::{Error, Library, Options};

/// By name and search path.
#[derive(Default)]
pub struct Libraries(Mutex<BTreeMap<(PathBuf, Vec<PathBuf>), CachedLibrary>>);

#[derive(Clone)]
pub struct CachedLibrary {
    pub outcome: Result<Arc<Library>, Error>,
    /// The last that loaded, which serves its sources while the library is half-typed.
    pub last_good: Option<Arc<Library>>,
    pub readings: Readings,
}

impl Libraries {
    pub fn open(&self, name: &Path, options: &Options, view: &View) -> CachedLibrary {
        let key = (name.to_owned(), options.search_path.clone());
        let earlier = self.all().get(&key).cloned();
        let last_good = earlier.as_ref().and_then(|earlier| earlier.last_good.clone());
        let cached = earlier.filter(|earlier| view.agrees_with(&earlier.readings)).unwrap_or_else(|| {
            // With no lock held, since it may take long.
            let own = view.afresh();
            let outcome = Library::open(name, &Options { file_system: own.clone(), ..options.clone() }).map(Arc::new);
            let cached =
                CachedLibrary { last_good: outcome.clone().ok().or(last_good), outcome, readings: own.readings() };
            self.all().insert(key, cached.clone());
            cached
        });
        view.note(cached.readings.clone());
        cached
    }

    fn all(&self) -> MutexGuard<'_, BTreeMap<(PathBuf, Vec<PathBuf>), CachedLibrary>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The folder for copies of the bundled libraries. It is named after what it holds, so that each version of Capy has
/// its own.
pub static COPIES: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let folder = |variable| env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    let cache = folder("XDG_CACHE_HOME").or(folder("LOCALAPPDATA")).or(folder("HOME").map(|home| home.join(".cache")));
    let mut hasher = DefaultHasher::new();
    bundled_files().for_each(|file| file.hash(&mut hasher));
    Some(cache?.join("capy").join(format!("libraries-{:016x}", hasher.finish())))
});

fn bundled_files() -> impl Iterator<Item = (String, &'static str)> {
    let paths = bundled_names().into_iter().map(|name| format!("{name}.capy"));
    paths.filter_map(|path| bundled(&path).map(|text| (path, text)))
}

/// A read-only copy of a bundled file, among copies of all that it may import.
pub fn copy_of(name: &str) -> Result<PathBuf> {
    let folder = COPIES.as_ref().context("there is no cache folder for the bundled libraries; set XDG_CACHE_HOME")?;
    for (path, text) in bundled_files().map(|(path, text)| (folder.join(path), text)) {
        if fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
            write_whole(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(folder.join(name))
}

/// Another server may be reading it, or writing it too.
fn write_whole(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    let file = file.persist(path)?;
    let mut permissions = file.metadata()?.permissions();
    permissions.set_readonly(true);
    Ok(file.set_permissions(permissions)?)
}
