//! What a run notes of its changes to `context`, when someone will ask where its output came from.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::{Change, Value};
use crate::source::Span;

/// A value may hold a whole table, which its statement did not make.
const MOST_STRINGS: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// Each line of each string that was stored, and each key, with the first statement that stored it.
    pub stored: FxHashMap<SmolStr, Span>,
    /// If they are wanted, the changes that nobody has taken yet.
    pub changes: Option<Vec<Changed>>,
}

/// A change with its field, path and value.
type Changed = (Change, usize, Vec<Value>, Value);

impl Trace {
    pub(super) fn note(&mut self, change: Change, field: usize, path: &[Value], value: &Value, here: Span) {
        let mut unvisited: Vec<&Value> = path.iter().chain([value]).collect();
        for _ in 0..MOST_STRINGS {
            let Some(part) = unvisited.pop() else { break };
            match part {
                Value::List(list) => unvisited.extend(list.items.iter().take(MOST_STRINGS)),
                Value::Map(map) => unvisited.extend(map.items.values().take(MOST_STRINGS)),
                _ => part.as_str().iter().flat_map(|text| text.lines()).for_each(|line| self.remember(line, here)),
            }
        }
        if let Some(changes) = &mut self.changes {
            changes.push((change, field, path.to_vec(), value.clone()));
        }
    }

    pub fn remember(&mut self, text: &str, place: Span) {
        self.stored.entry(text.trim_ascii().into()).or_insert(place);
    }

    /// The statement behind a line that was laid out from `context`: the one that stored all of it, or else its
    /// longest word that any did.
    pub fn recall(&self, line: &str) -> Option<Span> {
        let line = line.trim_ascii();
        let operands = line.split(|c: char| c.is_whitespace() || ",:".contains(c));
        let names = line.split(|c: char| !c.is_alphanumeric() && c != '_');
        let parts =
            std::iter::once(line).chain(operands).chain(names.flat_map(|name| [name, name.trim_start_matches('_')]));
        let known =
            parts.filter(|part| !part.is_empty()).filter_map(|part| Some((part.len(), *self.stored.get(part)?)));
        known.max_by_key(|(length, _)| *length).map(|(_, place)| place)
    }
}
