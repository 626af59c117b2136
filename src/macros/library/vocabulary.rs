//! The words of the library language, by where they may stand.

use super::{CodeRole, capture_type, function, imports, scope, statement};
pub use statement::{changes_state, keywords as statements};

pub fn definitions() -> Vec<&'static str> {
    [imports::general_keywords(), imports::MACHINE.to_vec()].concat()
}

pub fn directives() -> Vec<&'static str> {
    function::DIRECTIVES.to_vec()
}

pub fn type_lines() -> Vec<&'static str> {
    capture_type::KEYWORDS.to_vec()
}

pub fn capture_types() -> [&'static str; capture_type::BUILT_IN.len()] {
    capture_type::BUILT_IN.map(|entry| entry.0)
}

/// The names of the values that the engine supplies.
pub fn supplied(role: CodeRole) -> impl Iterator<Item = &'static str> {
    scope::specials_for(role).map(|special| special.0).chain(["context"])
}
