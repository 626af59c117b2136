//! The types of captures: the built-in ones, and those that a library narrows from them.

use std::sync::Arc;

use regex::Regex;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::{Block, Literal, Words};
use crate::front::tree::Category;
use crate::source::{Fault, Outcome, Span, Syntax, one_of};

#[derive(Clone, Debug, PartialEq)]
pub enum CaptureBase {
    Ident,
    DottedIdent,
    Raw,
    Int,
    Float,
    String,
    Bool,
    Word,
    Tail,
    Any,
    Tree(Category),
    /// One name, number or string: a declared type that names no base.
    Single,
    /// The text between these two delimiters.
    Group(Literal, Literal),
    /// The tokens up to one of the first of these outside brackets. The second are taken whole, and stop nothing.
    Until(Vec<Literal>, Vec<Literal>),
    /// A path in quotes, which stands for the content of that file.
    Embedded,
}

/// Each built-in type, with what a message calls it.
pub const BUILT_IN: [(&str, CaptureBase, &str); 13] = [
    ("ident", CaptureBase::Ident, "a name"),
    ("dotted_ident", CaptureBase::DottedIdent, "a name"),
    ("raw", CaptureBase::Raw, "a name or a string"),
    ("int", CaptureBase::Int, "an integer"),
    ("float", CaptureBase::Float, "a number"),
    ("string", CaptureBase::String, "a string"),
    ("bool", CaptureBase::Bool, "`true` or `false`"),
    ("word", CaptureBase::Word, "a word"),
    ("tail", CaptureBase::Tail, "some text"),
    ("any", CaptureBase::Any, "an operand"),
    ("expr", CaptureBase::Tree(Category::Expression), "an expression"),
    ("embedded", CaptureBase::Embedded, "a file's path in quotes"),
    ("type", CaptureBase::Tree(Category::Type), "a type"),
];

pub const KEYWORDS: [&str; 10] =
    ["base", "pattern", "unless", "options", "reserved", "group_open", "group_close", "until", "except", "description"];

#[derive(Debug)]
pub struct CaptureType {
    pub name: SmolStr,
    /// Of its name, unless it is built in.
    pub span: Span,
    pub description: String,
    pub base: CaptureBase,
    pub pattern: Option<Regex>,
    exception: Option<Regex>,
    pub options: Vec<String>,
    /// Words that it refuses.
    pub reserved: FxHashSet<String>,
}

impl CaptureType {
    fn new(name: &str, base: CaptureBase) -> CaptureType {
        CaptureType {
            name: name.into(),
            span: Span::default(),
            description: String::new(),
            base,
            pattern: None,
            exception: None,
            options: Vec::new(),
            reserved: FxHashSet::default(),
        }
    }

    pub fn built_in(name: &str) -> Option<Arc<CaptureType>> {
        let (_, base, _) = BUILT_IN.into_iter().find(|entry| entry.0 == name)?;
        Some(Arc::new(CaptureType::new(name, base)))
    }

    /// ```text
    /// type := "type" NAME line* "end"
    /// line := "base" TYPE | ("pattern" | "unless" | "group_open" | "group_close" | "description") STRING
    ///       | "options" (STRING ","?)+ | ("reserved" | "until" | "except") STRING+
    /// ```
    pub fn compile(name: &str, block: &Block, syntax: &Syntax) -> Outcome<CaptureType> {
        let mut own = CaptureType { span: block.line().span_at(1), ..CaptureType::new(name, CaptureBase::Single) };
        let (mut open, mut close, mut stops, mut exceptions) = (None, None, Vec::new(), Vec::new());
        for line in &block.body {
            let mut words = Words::after_keyword(line.line());
            match line.keyword() {
                "base" => {
                    let base = words.name("a built-in type")?;
                    let unknown = || Fault::new(words.last_span(), format!("`{base}` is not a built-in type"));
                    let found = CaptureType::built_in(base)
                        .ok_or_else(|| unknown().suggest(base, BUILT_IN.map(|entry| entry.0)))?;
                    own.base = found.base.clone();
                }
                "pattern" => own.pattern = Some(words.pattern()?),
                "unless" => own.exception = Some(words.pattern()?),
                "options" => {
                    while own.options.is_empty() || !words.is_done() {
                        own.options.push(words.string("an option")?);
                        words.take(",");
                    }
                }
                "reserved" => {
                    while own.reserved.is_empty() || !words.is_done() {
                        own.reserved.insert(words.string("a word")?);
                    }
                }
                "group_open" => open = Some(Literal::read(&mut words, syntax)?),
                "group_close" => close = Some(Literal::read(&mut words, syntax)?),
                keyword @ ("until" | "except") => {
                    let list = if keyword == "until" { &mut stops } else { &mut exceptions };
                    while list.is_empty() || !words.is_done() {
                        list.push(Literal::read(&mut words, syntax)?);
                    }
                }
                "description" => own.description = words.string("a description")?,
                _ => return Err(words.unknown_keyword("part of a type", &KEYWORDS)),
            }
            words.finish()?;
        }
        match (open, close) {
            (Some(open), Some(close)) if own.base == CaptureBase::Single => own.base = CaptureBase::Group(open, close),
            (None, None) => {}
            _ => {
                return Err(Fault::new(block.span(), "a group has both `group_open` and `group_close`, and no `base`"));
            }
        }
        if !stops.is_empty() || !exceptions.is_empty() {
            if stops.is_empty() || own.base != CaptureBase::Single {
                return Err(Fault::new(block.span(), "`except` needs an `until`, and that takes no `base` or group"));
            }
            own.base = CaptureBase::Until(stops, exceptions);
        }
        Ok(own)
    }

    #[inline]
    pub fn allows(&self, text: &str) -> bool {
        (self.options.is_empty() || self.options.iter().any(|option| option == text))
            && self.pattern.as_ref().is_none_or(|pattern| pattern.is_match(text))
            && self.exception.as_ref().is_none_or(|pattern| !pattern.is_match(text))
    }

    #[inline]
    pub fn is_narrowed(&self) -> bool {
        self.pattern.is_some() || self.exception.is_some() || !self.options.is_empty()
    }

    /// What a message says is expected.
    pub fn describe(&self) -> String {
        match (&self.pattern, &self.base) {
            _ if !self.options.is_empty() && self.options.len() <= 12 => {
                one_of(self.options.iter().map(|option| format!("`{option}`")))
            }
            _ if !self.options.is_empty() => format!("one of the {} options of `{}`", self.options.len(), self.name),
            (Some(pattern), _) => format!("`{}`, which matches /{pattern}/", self.name),
            (None, CaptureBase::Group(open, close)) => format!("`{} … {}`", open.text, close.text),
            (None, CaptureBase::Until(..)) => "an operand".into(),
            (None, base) => BUILT_IN
                .iter()
                .find(|entry| entry.1 == *base)
                .map_or("a name, number or string", |entry| entry.2)
                .into(),
        }
    }
}
