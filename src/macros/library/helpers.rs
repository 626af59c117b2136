//! Which helper a name stands for: one that is private to the file's package, or else one that every file sees.

use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};

/// Files are told apart by their `base`.
#[derive(Clone, Debug, Default)]
pub struct Helpers {
    /// Each helper's number, and its number of parameters.
    by_key: FxHashMap<SmolStr, (usize, usize)>,
    packages: FxHashMap<u32, SmolStr>,
}

/// A public helper's key is its name, which cannot hold a space.
pub fn private_key(package: &str, name: &str) -> SmolStr {
    format_smolstr!("{package} {name}")
}

impl Helpers {
    pub fn new(by_key: FxHashMap<SmolStr, (usize, usize)>, packages: FxHashMap<u32, SmolStr>) -> Helpers {
        Helpers { by_key, packages }
    }

    pub fn find(&self, name: &str, file: u32) -> Option<(usize, usize)> {
        let private = self.packages.get(&file).and_then(|package| self.by_key.get(&private_key(package, name)));
        private.or_else(|| self.by_key.get(name)).copied()
    }

    pub fn is_public(&self, name: &str) -> bool {
        self.by_key.contains_key(name)
    }

    pub fn visible_in(&self, file: u32) -> impl Iterator<Item = &str> {
        let own = self.packages.get(&file).map(SmolStr::as_str);
        self.by_key.keys().filter_map(move |key| match key.split_once(' ') {
            Some((package, name)) => (Some(package) == own).then_some(name),
            None => Some(key),
        })
    }
}
