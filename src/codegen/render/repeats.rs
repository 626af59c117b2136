//! Keeps the text of instructions, since most have been written before.
//!
//! A machine's code can change nothing, so its text follows from what it is given.

use rustc_hash::FxHashMap;

/// Few enough to stay in the processor's cache.
const MOST_KEPT: usize = 1 << 14;
const LONGEST_KEPT: usize = 200;

#[derive(Default)]
pub struct Repeats {
    /// All that the text of the instruction at hand depends on.
    key: Vec<u64>,
    texts: FxHashMap<Box<[u64]>, Box<str>>,
}

/// The first word of a key, so that no two kinds of instruction share one.
#[derive(Clone, Copy)]
pub enum Repeated {
    Tile,
    Move,
}

impl Repeats {
    #[inline]
    pub fn start(&mut self, kind: Repeated) {
        self.key.clear();
        self.key.push(kind as u64);
    }

    #[inline]
    pub fn depends_on(&mut self, word: u64) {
        self.key.push(word);
    }

    #[inline]
    pub fn known(&self) -> Option<&str> {
        self.texts.get(&self.key[..]).map(|text| &**text)
    }

    pub fn keep(&mut self, text: &str) {
        if self.texts.len() == MOST_KEPT {
            self.texts.clear();
        }
        if text.len() <= LONGEST_KEPT {
            self.texts.insert(self.key[..].into(), text.into());
        }
    }
}
