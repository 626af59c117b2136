//! Finds the tests under the paths that the user gave.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::case::{Case, Expected, Golden, Test};
use super::{Arguments, explained, manifest};
use crate::{Input, Library};

const LIBRARY: &str = "lib.capy";
const GOLDEN: &str = "expected.txt";

pub fn tests(arguments: &Arguments) -> Result<Vec<Test>> {
    let mut files = Vec::new();
    for path in &arguments.paths {
        if path.metadata().with_context(|| format!("cannot read {}", path.display()))?.is_dir() {
            search(path, arguments, &mut files)?;
        } else {
            files.push(path.clone());
        }
    }
    let mut seen = BTreeSet::new();
    files.retain(|file| seen.insert(file.canonicalize().ok()));
    let tests_in = |file: &PathBuf| {
        let file = file.strip_prefix(".").ok().filter(|short| *short != Path::new("-")).unwrap_or(file);
        let name = file.display().to_string();
        if file.extension().is_some_and(|extension| extension == "toml") {
            manifest::tests(file, arguments).unwrap_or_else(|error| vec![Test { name, case: Err(explained(&error)) }])
        } else {
            vec![Test { name, case: Ok(beside_library(file, arguments)) }]
        }
    };
    Ok(files.iter().flat_map(tests_in).collect())
}

/// Hidden folders, build caches and links to folders are left out.
fn search(folder: &Path, arguments: &Arguments, found: &mut Vec<PathBuf>) -> Result<()> {
    let entries = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let entries: BTreeSet<PathBuf> = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    let has_suffix = |path: &Path, suffix: &str| path.as_os_str().as_encoded_bytes().ends_with(suffix.as_bytes());
    let library = folder.join(LIBRARY);
    if library.is_file() {
        let sources = entries.iter().filter(|path| has_suffix(path, ".capy") && **path != library);
        let (old, new): (Vec<_>, Vec<_>) = sources.clone().partition(|source| source.with_extension(GOLDEN).exists());
        found.extend(old.into_iter().cloned());
        if arguments.bless && !new.is_empty() {
            let parts = parts(&library, sources, arguments);
            found.extend(
                new.into_iter().filter(|source| source.canonicalize().is_ok_and(|it| !parts.contains(&it))).cloned(),
            );
        }
    }
    for path in &entries {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if path.is_dir() && !path.is_symlink() && !is_hidden && !path.join("CACHEDIR.TAG").exists() {
            search(path, arguments, found)?;
        } else if has_suffix(path, manifest::SUFFIX) {
            found.push(path.clone());
        }
    }
    Ok(())
}

/// The files that the library imports or a source includes. They are no tests, so `--bless` gives them no golden.
fn parts<'a>(library: &Path, sources: impl Iterator<Item = &'a PathBuf>, arguments: &Arguments) -> BTreeSet<PathBuf> {
    let options = arguments.search.options();
    let Ok(library) = Library::load(Input::file(library), &options) else { return BTreeSet::new() };
    let included = sources.flat_map(|source| {
        let read = library.transpile(Input::file(source), &options).map(|output| output.dependencies);
        read.unwrap_or_default().into_iter().filter(move |file| file != source)
    });
    included.chain(library.files.paths()).filter_map(|file| file.canonicalize().ok()).collect()
}

fn beside_library(source: &Path, arguments: &Arguments) -> Case {
    Case {
        library: source.with_file_name(LIBRARY),
        source: source.to_owned(),
        options: arguments.search.options(),
        expected: Expected::Output { golden: Some(Golden::File(source.with_extension(GOLDEN))), run: None },
    }
}
