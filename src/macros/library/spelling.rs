//! The sections that say how a source is read: `comments`, `syntax`, `preprocess` and `pass_through`.

use regex::Regex;

use super::imports::Definitions;
use super::{Block, Literal, Words};
use crate::source::syntax::{NumberForm, Quote};
use crate::source::{Fault, Outcome, Syntax};

#[derive(Debug)]
pub struct IncludeWord {
    pub word: Literal,
    /// A file that it names is read only once in a run.
    pub is_once: bool,
}

/// Which lines are the library's own, besides those that start as one of its statements does.
#[derive(Debug, Default)]
pub struct Ownership {
    /// Those that start with one of these.
    pub prefixes: Vec<String>,
    /// Those that start with one of these, and would be a statement but for a slip in their first word.
    pub suspects: Vec<String>,
    /// But never one that matches this.
    pub exceptions: Vec<Regex>,
}

fn each_line(
    section: Option<&Block>,
    known: &[&str],
    mut read: impl FnMut(&str, &mut Words) -> Outcome<()>,
) -> Outcome<()> {
    let Some(section) = section else { return Ok(()) };
    section.body.iter().try_for_each(|line| {
        let mut words = Words::after_keyword(line.line());
        if !known.contains(&line.keyword()) {
            return Err(words.unknown_keyword(&format!("part of `{}`", section.keyword()), known));
        }
        read(line.keyword(), &mut words).and_then(|()| words.finish())
    })
}

fn text(words: &mut Words) -> Outcome<String> {
    let text = words.string("some text")?.trim().to_owned();
    if text.is_empty() { Err(Fault::new(words.line.whole_span(), "this text is empty")) } else { Ok(text) }
}

fn marks(words: &mut Words) -> Outcome<Vec<u8>> {
    let marks = Some(text(words)?.into_bytes()).filter(|marks| marks.iter().all(u8::is_ascii_punctuation));
    marks.ok_or_else(|| Fault::new(words.span_from(1), "expected only ASCII punctuation"))
}

fn mark(words: &mut Words) -> Outcome<u8> {
    let [mark] = marks(words)?[..] else { return Err(Fault::new(words.span_from(1), "expected one mark")) };
    Ok(mark)
}

/// `number := "number" RADIX (("prefix" | "suffix") STRING+)+`
fn number_forms(words: &mut Words, forms: &mut Vec<NumberForm>) -> Outcome<()> {
    let radix = u32::try_from(words.integer()?).ok().filter(|radix| (2..=36).contains(radix));
    let (radix, first) = (radix.ok_or_else(|| Fault::new(words.last_span(), "a radix is from 2 to 36"))?, forms.len());
    while forms.len() == first || !words.is_done() {
        let is_prefix = words.take("prefix");
        if !is_prefix && !words.take("suffix") {
            return Err(words.expected("`prefix` or `suffix`"));
        }
        let start = words.at;
        while words.at == start || words.has_string() {
            let (prefix, suffix) =
                if is_prefix { (text(words)?, String::new()) } else { (String::new(), text(words)?) };
            if !prefix.is_ascii() {
                return Err(Fault::new(words.span_from(start), "a prefix is ASCII"));
            }
            forms.push(NumberForm { prefix, suffix, radix });
        }
    }
    Ok(())
}

/// ```text
/// comments := "comments" ("line" STRING)* "end"
/// syntax   := "syntax" ("ignore_case" | ("letters" | "continuation" | "label") STRING | quote | number)* "end"
/// quote    := "string" STRING "escapes"?
/// ```
pub fn syntax(definitions: &Definitions) -> Outcome<Syntax> {
    let mut syntax = Syntax { passes_through: definitions.single("pass_through").is_some(), ..Syntax::default() };
    each_line(definitions.single("comments"), &["line"], |_, words| {
        text(words).map(|marker| syntax.comment_markers.push(marker))
    })?;
    let known = ["ignore_case", "letters", "string", "number", "continuation", "label"];
    each_line(definitions.single("syntax"), &known, |keyword, words| {
        match keyword {
            "ignore_case" => syntax.ignores_case = true,
            "letters" => marks(words)?.into_iter().for_each(|mark| syntax.letters |= 1 << mark),
            "string" => syntax.quotes.push(Quote { mark: mark(words)?, has_escapes: words.take("escapes") }),
            "number" => number_forms(words, &mut syntax.numbers)?,
            "continuation" => syntax.continuation = Some(mark(words)?),
            _ => syntax.label_mark = Some(mark(words)?),
        }
        Ok(())
    })?;
    let starts = syntax.numbers.iter().filter_map(|form| form.prefix.bytes().next());
    syntax.number_starts = starts.fold(0, |set, first| set | 1 << first);
    Ok(syntax)
}

/// `preprocess := "preprocess" (("include" | "include_once") STRING)* "end"`
pub fn include_words(definitions: &Definitions, syntax: &Syntax) -> Outcome<Vec<IncludeWord>> {
    let mut all = Vec::new();
    each_line(definitions.single("preprocess"), &["include", "include_once"], |keyword, words| {
        text(words)
            .map(|word| all.push(IncludeWord { word: Literal::new(&word, syntax), is_once: keyword != "include" }))
    })?;
    Ok(all)
}

/// `pass_through := "pass_through" (("own" | "suspect" | "unless") STRING)* "end"`
pub fn ownership(definitions: &Definitions) -> Outcome<Ownership> {
    let mut ownership = Ownership::default();
    each_line(definitions.single("pass_through"), &["own", "suspect", "unless"], |keyword, words| match keyword {
        "own" => text(words).map(|prefix| ownership.prefixes.push(prefix)),
        "suspect" => text(words).map(|prefix| ownership.suspects.push(prefix)),
        _ => words.pattern().map(|pattern| ownership.exceptions.push(pattern)),
    })?;
    Ok(ownership)
}
