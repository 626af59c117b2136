//! How a library spells the marks from which an assembler makes a line table.

use super::imports::Definitions;
use super::load::parameters_and_body;
use super::{Block, Names, Words};
use crate::macros::script::{Evaluator, Expr, Value};
use crate::source::{Outcome, Span};

#[derive(Debug, Default)]
pub struct LineTable {
    /// `line_file number path = …`
    pub file: Option<Mark>,
    /// `line_mark place = …`
    pub mark: Option<Mark>,
}

#[derive(Debug)]
pub struct Mark {
    pub text: Expr,
    span: Span,
}

impl LineTable {
    pub(super) fn read(definitions: &Definitions, names: &Names) -> Outcome<LineTable> {
        let read = |kind, wanted| definitions.single(kind).map(|block| Mark::read(block, names, wanted)).transpose();
        Ok(LineTable { file: read("line_file", &["number", "path"][..])?, mark: read("line_mark", &["place"])? })
    }
}

impl Mark {
    fn read(block: &Block, names: &Names, wanted: &[&str]) -> Outcome<Mark> {
        let words = Words::after_keyword(block.line());
        let (count, text) = parameters_and_body(words, names)?;
        if count != wanted.len() {
            let fault = Words { at: 1 + count.min(wanted.len()), ..words }.expected(if count < wanted.len() {
                "a parameter"
            } else {
                "`=`"
            });
            return Err(fault.hint(format!("it is written `{} {} = …`", block.keyword(), wanted.join(" "))));
        }
        Ok(Mark { text, span: block.span() })
    }

    /// Whole lines, or nothing.
    pub fn spell<const N: usize>(&self, arguments: [Value; N], evaluator: &mut Evaluator) -> Outcome<String> {
        evaluator.state.start_statement();
        evaluator.stack.clear();
        evaluator.stack.extend(arguments);
        let value = evaluator.eval(&self.text, 0).map_err(|fault| fault.or_at(self.span))?;
        let text = if value.is_true() { value.text() } else { Default::default() };
        Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
    }
}
