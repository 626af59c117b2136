//! Peephole rules: a library's replacements for runs of instructions that it has written.

mod lint;
mod pattern;
mod rewrite;

use self::pattern::PeepholePattern;
pub use self::rewrite::{Instruction, is_label};
use crate::macros::library::{Block, CodeRole, ExpressionParser, Grammar, Scope, Words};
use crate::macros::script::Expr;
use crate::source::{Outcome, Span};

#[derive(Debug, Default)]
pub struct Peepholes {
    /// In the order in which they are tried.
    pub rules: Vec<PeepholeRule>,
    /// Text that starts a comment, and so is part of no capture.
    pub comment: String,
}

#[derive(Debug)]
pub struct PeepholeRule {
    pattern: PeepholePattern,
    guard: Option<Expr>,
    replacement: Vec<Expr>,
    steps: usize,
    span: Span,
    /// The `base` of its file.
    file: u32,
}

impl PeepholeRule {
    /// `peephole := "peephole" pattern ("if" expression)? "=" operand+`
    pub fn read(block: &Block, grammar: &Grammar) -> Outcome<PeepholeRule> {
        let (mut scope, mut words) =
            (Scope::new(&grammar.shared, CodeRole::Expression), Words::after_keyword(block.line()));
        let pattern = PeepholePattern::read(&mut words, &mut scope, grammar)?;
        let mut parser = ExpressionParser::new(words, &mut scope);
        let guard = parser.words.take("if").then(|| parser.expression()).transpose()?;
        if !parser.words.take("=") {
            return Err(parser.words.expected(if guard.is_some() { "`=`" } else { "an instruction, `if` or `=`" }));
        }
        if parser.words.is_done() {
            return Err(parser.words.expected("the new instructions").hint("`= \"\"` only deletes"));
        }
        let mut replacement = Vec::new();
        while !parser.words.is_done() {
            replacement.push(parser.operand()?);
        }
        Ok(PeepholeRule {
            pattern,
            guard,
            replacement,
            steps: block.steps(),
            span: block.span(),
            file: block.file.base,
        })
    }
}
