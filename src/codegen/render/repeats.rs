//! Keeps the text of instructions, since most have been written before.
//!
//! A machine's code can change nothing, so its text follows from what it is given.

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};

/// Few enough to stay in the processor's cache.
const MOST_KEPT: usize = 14_000;
const LONGEST_KEPT: usize = 200;

#[derive(Default)]
pub struct Repeats {
    /// All that the text of the instruction at hand depends on, seven bits to a byte.
    key: Vec<u8>,
    hasher: FxHasher,
    /// By the hash of a key. Of two keys with one hash, the later stays.
    kept: FxHashMap<u32, Kept>,
    keys: Vec<u8>,
    texts: String,
}

struct Kept {
    key: Range<u32>,
    text: Range<u32>,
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
        self.hasher = FxHasher::default();
        self.depends_on(kind as u64);
    }

    #[inline]
    pub fn depends_on(&mut self, mut word: u64) {
        self.hasher.write_u64(word);
        while word >= 0x80 {
            self.key.push(word as u8 | 0x80);
            word >>= 7;
        }
        self.key.push(word as u8);
    }

    #[inline]
    pub fn known(&self) -> Option<&str> {
        let Kept { key, text } = self.kept.get(&(self.hasher.finish() as u32))?;
        (self.keys[key.start as usize..key.end as usize] == self.key)
            .then(|| &self.texts[text.start as usize..text.end as usize])
    }

    pub fn keep(&mut self, text: &str) {
        if self.kept.len() == MOST_KEPT || self.keys.len() + self.texts.len() > MOST_KEPT * LONGEST_KEPT {
            self.kept.clear();
            self.keys.clear();
            self.texts.clear();
        }
        if text.len() <= LONGEST_KEPT {
            let after = |old: usize, new: usize| old as u32..(old + new) as u32;
            let kept = Kept { key: after(self.keys.len(), self.key.len()), text: after(self.texts.len(), text.len()) };
            self.kept.insert(self.hasher.finish() as u32, kept);
            self.keys.extend_from_slice(&self.key);
            self.texts.push_str(text);
        }
    }
}
