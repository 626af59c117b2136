//! The files under `libraries/`, which are embedded in the binary.

use include_dir::{Dir, include_dir};

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/libraries");

/// The text of an embedded file, by its path under `libraries/`.
pub fn bundled(path: &str) -> Option<&'static str> {
    BUNDLED.get_file(path)?.contents_utf8()
}

/// The name of every embedded library and shared part, sorted.
pub fn bundled_names() -> Vec<&'static str> {
    let (mut folders, mut names) = (vec![&BUNDLED], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        names.extend(folder.files().filter_map(|file| file.path().to_str()?.strip_suffix(".capy")));
    }
    names.sort_unstable();
    names
}
