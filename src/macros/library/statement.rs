//! Compiles the statements of a function, a file template, or a machine's code.

use super::template::{jinja_block, template_block};
use super::{Block, CodeRole, ExpressionParser, Scope, Words};
use crate::front::tree::{Operand, Verb};
use crate::macros::script::{Change, Expr, Passing, Statement, StatementKind, Value};
use crate::source::{Fault, Outcome, Severity};

const CHANGES: [(&str, Change); 5] = [
    ("set", Change::Set),
    ("append", Change::Append),
    ("prepend", Change::Prepend),
    ("merge", Change::Merge),
    ("delete", Change::Delete),
];

pub fn change_keyword(change: Change) -> &'static str {
    CHANGES.iter().find(|entry| entry.1 == change).map_or("", |entry| entry.0)
}

pub fn changes_state(keyword: &str) -> bool {
    CHANGES.iter().any(|change| change.0 == keyword)
}

/// The words that start a statement in this kind of code.
pub fn keywords(role: CodeRole) -> Vec<&'static str> {
    let writes = ["write", "template", "jinja"].into_iter().filter(|_| role != CodeRole::Convention);
    let changes =
        CHANGES.iter().map(|change| change.0).filter(|_| matches!(role, CodeRole::Function | CodeRole::FileTemplate));
    let own: &[&str] = match role {
        CodeRole::Function => &["expand", "emit", "warning", "print", "run_if", "run_while", "locate"],
        CodeRole::FileTemplate => &["warning", "print"],
        CodeRole::Convention => &["pass", "extend", "skip", "note"],
        _ => &[],
    };
    writes.chain(changes).chain(["let", "if", "for", "error"]).chain(own.iter().copied()).collect()
}

pub fn statements<'b>(blocks: impl IntoIterator<Item = &'b Block>, scope: &mut Scope) -> Outcome<Vec<Statement>> {
    blocks.into_iter().map(|block| Ok(Statement { kind: statement(block, scope)?, span: block.span() })).collect()
}

/// ```text
/// statement := ("write" | "expand") expression | ("template" | "jinja") TEXT "end" | "let" NAME "=" expression
///            | ("set" | "append" | "prepend" | "merge") context_path expression | "delete" context_path
///            | ("error" | "warning" | "print") expression ("at" expression)? | ("run_if" | "run_while") expression
///            | "for" NAME ("," NAME)? "in" expression statement* "end" | conditional | emit | passing
///            | "locate" operand operand operand
/// ```
fn statement(block: &Block, scope: &mut Scope) -> Outcome<StatementKind> {
    let (keyword, words) = (block.keyword(), Words::after_keyword(block.line()));
    let known = keywords(scope.role);
    if !known.contains(&keyword) {
        return Err(match keyword {
            "else" => Fault::new(block.span(), "this `else` belongs to no `if`"),
            "before" if scope.role == CodeRole::Function => {
                Fault::new(block.span(), "`before` cannot stand inside another block")
            }
            _ => words.unknown_keyword("a statement that can stand here", &known),
        });
    }
    let mut parser = ExpressionParser::new(words, scope);
    parser.is_written = !changes_state(keyword);
    Ok(match keyword {
        "write" => StatementKind::Write(parser.whole_line()?),
        "expand" => StatementKind::Expand(parser.whole_line()?),
        "emit" => emit(parser)?,
        "locate" => {
            let operands = [parser.operand()?, parser.operand()?, parser.operand()?];
            parser.words.finish().map(|()| StatementKind::Locate(Box::new(operands)))?
        }
        "template" => words.finish().and_then(|()| template_block(block, scope)).map(StatementKind::Write)?,
        "jinja" => words.finish().and_then(|()| jinja_block(block, scope)).map(StatementKind::Jinja)?,
        "let" => {
            let name = parser.words.name("the name of a variable")?;
            parser.words.expect("=")?;
            let value = parser.whole_line()?;
            StatementKind::Let(scope.declare_let(name), value)
        }
        "run_if" | "run_while" => StatementKind::Run { test: parser.whole_line()?, repeats: keyword == "run_while" },
        "error" | "warning" | "print" => {
            let severity = match keyword {
                "error" => Severity::Error,
                "warning" => Severity::Warning,
                _ => Severity::Note,
            };
            let message = parser.expression()?;
            let at = parser.words.take("at").then(|| parser.expression()).transpose()?;
            parser.words.finish()?;
            StatementKind::Report { severity, message, at: at.map(|at| scope.place_of(&at).unwrap_or(at)) }
        }
        "if" => conditional(block, scope)?,
        "for" => {
            let (key, item) = parser.loop_variables()?;
            let over = parser.whole_line()?;
            scope.nested(|scope| {
                let (key, item) = (key.map(|key| scope.declare(key)), scope.declare(item));
                statements(&block.body, scope).map(|body| StatementKind::For {
                    key,
                    item,
                    over,
                    body,
                    steps: block.steps(),
                })
            })?
        }
        "pass" | "extend" | "skip" | "note" => passing(keyword, parser)?,
        _ => {
            let change = CHANGES.iter().find(|change| change.0 == keyword).map_or(Change::Set, |change| change.1);
            let (field, path) = parser.context_path()?;
            let value = if change == Change::Delete { Expr::Constant(Value::Null) } else { parser.expression()? };
            parser.words.finish()?;
            StatementKind::Change { change, field, path: path.into(), value }
        }
    })
}

impl<'a> ExpressionParser<'a, '_, '_> {
    /// `loop_variables := (KEY ",")? ITEM "in"`
    pub fn loop_variables(&mut self) -> Outcome<(Option<&'a str>, &'a str)> {
        let first = self.words.name("the name of a loop variable")?;
        let second = self.words.take(",").then(|| self.words.name("the name of a loop variable")).transpose()?;
        self.words.expect("in")?;
        Ok(second.map_or((None, first), |second| (Some(first), second)))
    }
}

/// `conditional := "if" expression statement* ("else" "if" expression statement*)* ("else" statement*)? "end"`
fn conditional(block: &Block, scope: &mut Scope) -> Outcome<StatementKind> {
    let heads = std::iter::once(block).chain(block.body.iter().filter(|line| line.keyword() == "else"));
    let (mut arms, mut otherwise) = (Vec::new(), None);
    for (head, lines) in heads.zip(block.body.split(|line| line.keyword() == "else")) {
        if otherwise.is_some() {
            return Err(Fault::new(head.span(), "this `if` has had its `else` already"));
        }
        let mut parser = ExpressionParser::new(Words { line: head.line(), at: 0 }, scope);
        parser.words.take("else");
        let test = parser.words.take("if").then(|| parser.expression()).transpose()?;
        parser.words.finish()?;
        let body = scope.nested(|scope| statements(lines, scope))?;
        match test {
            Some(test) => arms.push((test, body)),
            None => otherwise = Some(body),
        }
    }
    Ok(StatementKind::If { arms, otherwise: otherwise.unwrap_or_default() })
}

/// `emit := "emit" VERB operand*`
fn emit(mut parser: ExpressionParser) -> Outcome<StatementKind> {
    let name = parser.words.name("a verb")?;
    let Some(&verb) = Verb::ALL.iter().find(|verb| verb.name() == name) else {
        let fault = Fault::new(parser.words.last_span(), format!("`{name}` is not a verb of `emit`"));
        return Err(fault.suggest(name, Verb::ALL.iter().map(|verb| verb.name())));
    };
    let with_usage = |fault: Fault| fault.hint(format!("it is written `{}`", verb.usage()));
    let mut operands = Vec::new();
    for &(name, kind, is_optional) in verb.operands() {
        if !parser.words.is_done() {
            let operand = parser.operand()?;
            let place = if kind == Operand::Operator { None } else { parser.scope.place_of(&operand) };
            operands.push((operand, place));
        } else if !is_optional {
            return Err(with_usage(parser.words.expected(name)));
        }
    }
    parser.words.finish().map_err(with_usage)?;
    Ok(StatementKind::Emit(verb, operands.into()))
}

/// ```text
/// passing := "pass" operand (place | "by" "reference" place? | "also" "in" expression)
///          | "extend" operand "to" operand "signed"? | ("skip" | "note") expression
/// place   := "in" expression | "on" "stack"
/// ```
fn passing(keyword: &str, mut parser: ExpressionParser) -> Outcome<StatementKind> {
    let nothing = Expr::Constant(Value::Null);
    let register = |parser: &mut ExpressionParser| {
        parser.has_bare_words = parser.words.at + 1 == parser.words.line.len();
        parser.whole_line()
    };
    match keyword {
        "skip" => return Ok(StatementKind::Pass(Passing::Skip, register(&mut parser)?, nothing)),
        "note" => return Ok(StatementKind::Pass(Passing::Note, parser.whole_line()?, nothing)),
        _ => {}
    }
    let what = parser.operand()?;
    let is_by_reference = keyword == "pass" && parser.words.take("by");
    if is_by_reference {
        parser.words.expect("reference")?;
    }
    let (how, detail) = if keyword == "extend" {
        parser.words.expect("to")?;
        let width = parser.operand()?;
        (if parser.words.take("signed") { Passing::SignExtend } else { Passing::Extend }, width)
    } else if is_by_reference && parser.words.is_done() {
        (Passing::ByReference, nothing)
    } else if parser.words.take("on") {
        parser.words.expect("stack")?;
        (if is_by_reference { Passing::ReferenceOnStack } else { Passing::OnStack }, nothing)
    } else {
        let how = match is_by_reference {
            true => Passing::ReferenceInRegister,
            false if parser.words.take("also") => Passing::AlsoInRegister,
            false => Passing::InRegister,
        };
        parser.words.expect("in").map_err(|_| parser.words.expected("`in` and a register, or `on stack`"))?;
        return Ok(StatementKind::Pass(how, what, register(&mut parser)?));
    };
    parser.words.finish()?;
    Ok(StatementKind::Pass(how, what, detail))
}
