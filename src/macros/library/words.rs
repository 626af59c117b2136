//! A cursor over the tokens of a library's line.

use regex::Regex;

use crate::macros::script::Builtin;
use crate::source::literal::{self, Number};
use crate::source::{Fault, Line, Outcome, Span, TokenKind, one_of};

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub line: Line<'a>,
    pub at: usize,
}

impl<'a> Words<'a> {
    /// Starts after the line's keyword.
    pub fn after_keyword(line: Line<'a>) -> Words<'a> {
        Words { line, at: 1 }
    }

    pub fn kind(&self) -> Option<TokenKind> {
        self.line.kind(self.at)
    }

    pub fn peek(&self) -> &'a str {
        self.line.word(self.at)
    }

    pub fn mark(&self) -> u8 {
        self.line.mark(self.at)
    }

    pub fn touches(&self) -> bool {
        self.line.touches(self.at)
    }

    pub fn is_done(&self) -> bool {
        self.at >= self.line.len()
    }

    pub fn span(&self) -> Span {
        self.line.span_at(self.at)
    }

    pub fn last_span(&self) -> Span {
        self.line.span_at(self.at - 1)
    }

    /// From an earlier token up to the cursor.
    pub fn span_from(&self, start: usize) -> Span {
        self.line.span(start..self.at)
    }

    /// Takes this name or mark if it comes next.
    pub fn take(&mut self, word: &str) -> bool {
        let found = matches!(self.kind(), Some(TokenKind::Name | TokenKind::Mark)) && self.peek() == word;
        self.at += usize::from(found);
        found
    }

    pub fn expected(&self, what: &str) -> Fault {
        Fault::new(self.span(), format!("expected {what}, found {}", self.line.describe(self.at)))
    }

    pub fn expect(&mut self, word: &str) -> Outcome<()> {
        if self.take(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    pub fn finish(&self) -> Outcome<()> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn name(&mut self, what: &str) -> Outcome<&'a str> {
        let name = self.line.name(self.at).ok_or_else(|| self.expected(what))?;
        self.at += 1;
        Ok(name)
    }

    pub fn number(&mut self) -> Outcome<Number> {
        let start = self.at;
        self.at += usize::from(self.kind() == Some(TokenKind::Sign));
        if self.kind() != Some(TokenKind::Number) {
            return Err(self.expected("a number"));
        }
        self.at += 1;
        self.line.syntax.number(self.line.typed(start..self.at)).map_err(|fault| fault.or_at(self.span_from(start)))
    }

    pub fn integer(&mut self) -> Outcome<i128> {
        match self.number()? {
            Number::Int(n) => Ok(n),
            Number::Float(_) => Err(Fault::new(self.last_span(), "expected an integer")),
        }
    }

    pub fn has_string(&self) -> bool {
        self.kind() == Some(TokenKind::StringStart)
    }

    /// A string as it was typed, less its quotes. A `${` in it is plain text.
    pub fn raw_string(&mut self, what: &str) -> Outcome<&'a str> {
        if !self.has_string() {
            return Err(self.expected(&format!("{what} in quotes")));
        }
        let (start, mut depth) = (self.at, 0);
        while self.at == start || depth > 0 && !self.is_done() {
            depth += i32::from(self.has_string()) - i32::from(self.kind() == Some(TokenKind::StringEnd));
            self.at += 1;
        }
        Ok(literal::unquote(self.line.typed(start..self.at)))
    }

    pub fn string(&mut self, what: &str) -> Outcome<String> {
        let start = self.at;
        literal::content(self.raw_string(what)?).map_err(|fault| fault.or_at(self.span_from(start)))
    }

    pub fn pattern(&mut self) -> Outcome<Regex> {
        // `\d` is no escape of a string, so a pattern that has one is meant as it stands.
        let pattern = { *self }.string("a pattern").ok();
        let typed = self.raw_string("a pattern")?;
        Builtin::compile_regex(pattern.as_deref().unwrap_or(typed)).map_err(|fault| fault.or_at(self.line.whole_span()))
    }

    /// The fault for a first word that is none of `known`.
    pub fn unknown_keyword(&self, what: &str, known: &[&str]) -> Fault {
        let (word, span) = (self.line.word(0), self.line.span_at(0));
        unsupported(word, span).unwrap_or_else(|| {
            let fault = Fault::new(span, format!("{} is not {what}", self.line.describe(0))).suggest(word, known);
            fault.or_hint(format!("expected {}", one_of(known)))
        })
    }
}

/// The original Capy transpiler lets a library reach the machine that runs it; this one never does.
pub fn unsupported(word: &str, span: Span) -> Option<Fault> {
    let instead = match word {
        "command" | "exec" | "exec_capture" => {
            "a toolchain names the programs that build and run the output, and `capy build` and `capy exec` start them"
        }
        "impl" => "write one library for each target, and `import` the part that they share",
        "file" | "write_file" | "mkdir" => {
            "lay the text out in a `file_template NAME`, and give its path on the command line with `--emit NAME=PATH`"
        }
        "read_file" => "let the source name the file, in an `include` or in a capture of the type `embedded`",
        "env" | "cwd" | "home_dir" | "os" | "arch" | "arg_count" => {
            "pass the value with `-D NAME=VALUE`, and read it as `defines.NAME`"
        }
        _ => return None,
    };
    let reason = "a library can read no file but its imports, write none, and start no program";
    Some(Fault::new(span, format!("`{word}` is not supported")).hint(reason).hint(instead))
}
