//! How a library spells the marks from which a line table is made.

use super::imports::Definitions;
use super::load::parameters_and_body;
use super::{Block, CodeRole, Names, Scope, Words, statements};
use crate::macros::script::{Activation, Evaluator, Expr, Slot, Statement, Text, Value, run};
use crate::source::{Outcome, Span};

#[derive(Debug, Default)]
pub struct LineTable {
    /// `line_file number path = …`
    pub file: Option<Mark>,
    /// `line_mark place = …`
    pub mark: Option<Mark>,
    /// `line_end place = …`
    pub end: Option<Mark>,
    /// `line_table` … `end`
    pub data: Option<TableData>,
}

#[derive(Debug)]
pub struct TableData {
    pub body: Vec<Statement>,
    slots: usize,
}

#[derive(Debug)]
pub struct Mark {
    pub text: Expr,
    span: Span,
}

impl LineTable {
    pub(super) fn read(definitions: &Definitions, names: &Names) -> Outcome<LineTable> {
        let read = |kind, wanted| definitions.single(kind).map(|block| Mark::read(block, names, wanted)).transpose();
        Ok(LineTable {
            file: read("line_file", &["number", "path"][..])?,
            mark: read("line_mark", &["place"])?,
            end: read("line_end", &["place"])?,
            data: definitions.single("line_table").map(|block| TableData::read(block, names)).transpose()?,
        })
    }
}

impl TableData {
    const VARIABLES: [&str; 3] = ["files", "marks", "folder"];
    pub const MARKS: Slot = 1;

    fn read(block: &Block, names: &Names) -> Outcome<TableData> {
        Words::after_keyword(block.line()).finish()?;
        let mut scope = Scope::new(names, CodeRole::Expression);
        TableData::VARIABLES.into_iter().for_each(|name| _ = scope.declare(name));
        Ok(TableData { body: statements(&block.body, &mut scope)?, slots: scope.slots })
    }

    pub fn write(&self, variables: [Value; 3], evaluator: &mut Evaluator) -> Outcome<String> {
        const STEPS_PER_MARK: usize = 2000;
        evaluator.state.start_statement();
        evaluator.state.allow(STEPS_PER_MARK * variables[TableData::MARKS].count().unwrap_or(0));
        evaluator.stack = variables.into();
        evaluator.stack.resize(self.slots, Value::Null);
        let mut out = Text::default();
        run(evaluator, &self.body, Activation { base: 0, here: Span::default() }, &mut out)?;
        Ok(out.into_string())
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
