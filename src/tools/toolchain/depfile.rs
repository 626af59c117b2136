//! Rules for make: those that a C compiler writes, and ours.

use std::path::{Path, PathBuf};

/// Each input is also a target with no recipe, so that make carries on when one has been deleted.
pub fn make_rule(target: &Path, inputs: &[PathBuf]) -> Vec<u8> {
    let mut seen = rustc_hash::FxHashSet::default();
    let inputs: Vec<Vec<u8>> = inputs.iter().filter(|input| seen.insert(*input)).map(|input| escaped(input)).collect();
    let mut rule = [&escaped(target)[..], b": ", &inputs.join(&b' '), b"\n"].concat();
    rule.extend(inputs.iter().flat_map(|input| [input, &b":\n"[..]].concat()));
    rule
}

fn escaped(path: &Path) -> Vec<u8> {
    let spelled = |&byte: &u8| match byte {
        // Make and ninja know a drive's colon there, and take either slash.
        b':' if cfg!(windows) => vec![byte],
        b'\\' if cfg!(windows) => vec![b'/'],
        b' ' | b'\t' | b'#' | b':' => vec![b'\\', byte],
        b'$' => vec![b'$', b'$'],
        _ => vec![byte],
    };
    path.as_os_str().as_encoded_bytes().iter().flat_map(spelled).collect()
}

/// What the first rule's target depends on.
pub fn prerequisites(rules: &str) -> Vec<PathBuf> {
    let joined = rules.replace("\r\n", "\n").replace("\\\n", " ");
    let list = joined.lines().next().and_then(|rule| rule.split_once(": ")).map_or("", |(_, list)| list);
    let (mut names, mut characters) = (vec![String::new()], list.chars().peekable());
    while let Some(character) = characters.next() {
        let meant = match character {
            '\\' => characters.next_if(|next| matches!(next, ' ' | '\t' | '#' | ':')),
            '$' => characters.next_if_eq(&'$'),
            ' ' | '\t' => {
                names.push(String::new());
                continue;
            }
            _ => None,
        };
        names.last_mut().into_iter().for_each(|name| name.push(meant.unwrap_or(character)));
    }
    names.into_iter().filter(|name| !name.is_empty()).map(PathBuf::from).collect()
}
