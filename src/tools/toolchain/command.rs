//! A toolchain's command: a list of arguments with holes such as `{input}`, filled with no shell in between.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Toolchain;
use super::process::Tool;
use crate::source::one_of;

/// The holes that each step may have, besides `{here}`.
pub const ASSEMBLE: &[&str] = &["input", "output"];
pub const LINK: &[&str] = &["inputs", "output"];
pub const RUN: &[&str] = &["program", "arguments", "stdout", "status", "harness"];
/// These stand for any number of arguments.
const LISTS: [&str; 2] = ["inputs", "arguments"];

#[derive(Clone, Debug)]
pub struct Template(Vec<Vec<Piece>>);

#[derive(Clone, Debug)]
enum Piece {
    Text(OsString),
    Hole(&'static str),
}

impl Template {
    /// An empty list is no command, which takes an inherited step away.
    pub fn new(words: &[String], holes: &[&'static str], here: &Path) -> Result<Option<Template>, String> {
        let words: Vec<_> = words.iter().map(|word| pieces(word, holes, here)).collect::<Result<_, _>>()?;
        match words.first().map(Vec::as_slice) {
            None => Ok(None),
            Some([]) => Err("a command starts with its tool, and this one's name is empty".into()),
            Some([Piece::Hole(hole)]) if LISTS.contains(hole) => Err(format!("`{{{hole}}}` cannot be the tool")),
            Some(_) => Ok(Some(Template(words))),
        }
    }

    pub fn has(&self, hole: &str) -> bool {
        self.0.iter().flatten().any(|piece| matches!(piece, Piece::Hole(name) if *name == hole))
    }

    /// `list` is the value of the step's one hole for many arguments. A value is never searched for holes.
    pub fn fill(&self, toolchain: &Toolchain, paths: &[(&str, &Path)], list: &[OsString]) -> Tool {
        let mut arguments = Vec::new();
        for word in &self.0 {
            match word[..] {
                [Piece::Hole(hole)] if LISTS.contains(&hole) => arguments.extend_from_slice(list),
                _ => arguments.push(word.iter().filter_map(|piece| piece.text(paths)).collect::<OsString>()),
            }
        }
        let mut command = Command::new(&arguments[0]);
        command.args(&arguments[1..]);
        Tool { command, packages: toolchain.packages.get(&*arguments[0].to_string_lossy()).cloned() }
    }
}

impl Piece {
    fn text<'a>(&'a self, paths: &[(&str, &'a Path)]) -> Option<&'a OsStr> {
        match self {
            Piece::Text(text) => Some(text),
            Piece::Hole(hole) => paths.iter().find(|(name, _)| name == hole).map(|(_, path)| path.as_os_str()),
        }
    }
}

fn pieces(word: &str, holes: &[&'static str], here: &Path) -> Result<Vec<Piece>, String> {
    let (mut pieces, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let hole = rest.strip_prefix('{').and_then(|inner| inner.split_once('}'));
        let hole = hole.filter(|(name, _)| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()));
        let (piece, after) = match hole {
            Some(("here", after)) => (Piece::Text(as_operand(here).into()), after),
            Some((name, _)) if LISTS.contains(&name) && word.len() > name.len() + 2 => {
                return Err(format!("`{{{name}}}` stands for several arguments, so no other text can join it"));
            }
            Some((name, after)) => {
                let known = || one_of(holes.iter().chain(&["here"]).map(|hole| format!("`{{{hole}}}`")));
                let hole = holes.iter().find(|hole| **hole == name);
                (
                    Piece::Hole(hole.ok_or_else(|| format!("this command cannot use `{{{name}}}`, only {}", known()))?),
                    after,
                )
            }
            None if rest.starts_with("{{") => (Piece::Text("{".into()), &rest[2..]),
            None => {
                let next = rest.match_indices('{').map(|(at, _)| at).find(|at| *at > 0).unwrap_or(rest.len());
                (Piece::Text(rest[..next].into()), &rest[next..])
            }
        };
        pieces.push(piece);
        rest = after;
    }
    Ok(pieces)
}

/// A spelling of the path that no tool takes for an option: it starts with `/` or `.`.
pub fn as_operand(path: &Path) -> PathBuf {
    Path::new(".").join(path).components().collect()
}
