//! A toolchain's command: a list of arguments with holes such as `{input}`, filled with no shell in between.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::process::Tool;
use super::{Toolchain, Unable};
use crate::source::one_of;

/// The holes that each command may have, besides `{here}`.
pub const ASSEMBLE: &[&str] = &["input", "output", "compiler", "debug"];
pub const COMPILE: &[&str] = &["input", "output", "depfile", "compiler", "debug", "executable", "shared"];
pub const LINK: &[&str] = &["inputs", "output", "name", "script", "compiler", "debug", "executable", "shared"];
pub const RUN: &[&str] = &["program", "arguments", "stdout", "status", "harness"];
/// These stand for any number of arguments.
const LISTS: [&str; 3] = ["inputs", "arguments", "compiler"];
/// These stand for nothing, but the argument that holds one is left out unless the build is of that kind.
const CONDITIONS: [&str; 3] = ["debug", "executable", "shared"];

#[derive(Clone, Debug)]
pub struct Template(Vec<Vec<WordPart>>);

#[derive(Clone, Debug)]
enum WordPart {
    Text(OsString),
    Hole(&'static str),
}

/// The value of each hole. A condition that holds has an empty one, and one that fails has none.
pub type Values<'a> = [(&'a str, &'a Path)];

impl Template {
    /// Arguments alone, with no tool before them. An empty list takes inherited ones away.
    pub fn arguments(words: &[String], holes: &[&'static str], here: &Path) -> Result<Option<Template>, String> {
        let words: Vec<_> = words.iter().map(|word| parts(word, holes, here)).collect::<Result<_, _>>()?;
        Ok((!words.is_empty()).then_some(Template(words)))
    }

    /// An empty list is no command, which takes an inherited step away.
    pub fn command(words: &[String], holes: &[&'static str], here: &Path) -> Result<Option<Template>, String> {
        let Some(command) = Template::arguments(words, holes, here)? else { return Ok(None) };
        let may_vanish = |hole: &&str| *hole != "compiler" && (LISTS.contains(hole) || CONDITIONS.contains(hole));
        match command.0[0].iter().filter_map(WordPart::hole).find(may_vanish) {
            _ if command.0[0].is_empty() => Err("a command starts with its tool, and this one's name is empty".into()),
            Some(hole) => Err(format!("`{{{hole}}}` cannot be the tool")),
            None => Ok(Some(command)),
        }
    }

    pub fn has(&self, hole: &str) -> bool {
        self.0.iter().flatten().any(|part| part.hole() == Some(hole))
    }

    /// `list` is the value of `{inputs}` or `{arguments}`.
    pub fn fill(&self, toolchain: &Toolchain, values: &Values, list: &[OsString]) -> Result<Tool, Unable> {
        let arguments = self.words(toolchain, values, list)?;
        let mut command = Command::new(&arguments[0]);
        command.args(&arguments[1..]);
        Ok(Tool { command, packages: toolchain.packages.get(&*arguments[0].to_string_lossy()).cloned() })
    }

    /// A value is never searched for holes.
    pub fn words(&self, toolchain: &Toolchain, values: &Values, list: &[OsString]) -> Result<Vec<OsString>, Unable> {
        let mut arguments = Vec::new();
        for word in &self.0 {
            match word[..] {
                [WordPart::Hole("compiler")] => {
                    let compiler = toolchain.compiler.as_ref().ok_or_else(|| toolchain.lacks("compiler"))?;
                    arguments.extend(compiler.words(toolchain, &[], &[])?);
                }
                [WordPart::Hole(hole)] if LISTS.contains(&hole) => arguments.extend_from_slice(list),
                _ => arguments.extend(word.iter().map(|part| part.text(values)).collect::<Option<OsString>>()),
            }
        }
        Ok(arguments)
    }
}

impl WordPart {
    fn hole(&self) -> Option<&'static str> {
        if let WordPart::Hole(name) = self { Some(name) } else { None }
    }

    fn text<'a>(&'a self, values: &Values<'a>) -> Option<&'a OsStr> {
        match self {
            WordPart::Text(text) => Some(text),
            WordPart::Hole(hole) => values.iter().find(|(name, _)| name == hole).map(|(_, path)| path.as_os_str()),
        }
    }
}

fn parts(word: &str, holes: &[&'static str], here: &Path) -> Result<Vec<WordPart>, String> {
    let (mut parts, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let hole = rest.strip_prefix('{').and_then(|inner| inner.split_once('}'));
        let hole = hole.filter(|(name, _)| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()));
        let (part, after) = match hole {
            Some(("here", after)) => (WordPart::Text(as_operand(here).into()), after),
            Some((name, _)) if LISTS.contains(&name) && word.len() > name.len() + 2 => {
                return Err(format!("`{{{name}}}` stands for several arguments, so no other text can join it"));
            }
            Some((name, after)) => {
                let known = || one_of(holes.iter().chain(&["here"]).map(|hole| format!("`{{{hole}}}`")));
                let hole = holes.iter().find(|hole| **hole == name);
                (
                    WordPart::Hole(
                        hole.ok_or_else(|| format!("this command cannot use `{{{name}}}`, only {}", known()))?,
                    ),
                    after,
                )
            }
            None if rest.starts_with("{{") => (WordPart::Text("{".into()), &rest[2..]),
            None => {
                let next = rest.match_indices('{').map(|(at, _)| at).find(|at| *at > 0).unwrap_or(rest.len());
                (WordPart::Text(rest[..next].into()), &rest[next..])
            }
        };
        parts.push(part);
        rest = after;
    }
    Ok(parts)
}

/// A spelling of the path that no tool takes for an option: it starts with `/` or `.`.
pub fn as_operand(path: &Path) -> PathBuf {
    Path::new(".").join(path).components().collect()
}
