//! The text that a rule or a part writes: one expression, or statements between `do` and `end`.

use std::sync::OnceLock;

use crate::macros::library::{
    Block, ExpressionParser, FieldCheck, Possible, Scope, Special, Variables, Words, bears_on_text, statements,
};
use crate::macros::script::records::{FRAME, Holds};
use crate::macros::script::{
    Activation, Evaluator, Expr, Root, SharedCode, Slot, Statement, StatementKind, Text, Value, run,
};
use crate::source::{Outcome, Span};

#[derive(Debug)]
pub struct Code {
    template: Template,
    slots: usize,
    frame_slot: Option<Slot>,
    /// Of a part: how many of its parameters it has a name for.
    pub named_parameters: usize,
    /// Worked out when it is first asked for.
    is_of_one_proc: OnceLock<bool>,
    pub span: Span,
}

#[derive(Debug)]
enum Template {
    Expression(Expr),
    Statements(Vec<Statement>),
}

impl Code {
    /// `text := expression | "do" statement* "end"`
    pub fn read(mut words: Words, block: &Block, scope: &mut Scope) -> Outcome<Code> {
        if words.take("do") {
            words.finish()?;
            let template = Template::Statements(ending_lines(statements(&block.body, scope)?));
            return Ok(Code::new(template, scope, block));
        }
        if words.is_done() {
            return Err(words.expected("the text in backticks, or `do`"));
        }
        let text = ExpressionParser::new(words, scope).whole_line()?;
        Ok(Code::from_expression(text, scope, block))
    }

    pub fn from_expression(text: Expr, scope: &Scope, block: &Block) -> Code {
        Code::new(Template::Expression(text), scope, block)
    }

    fn new(template: Template, scope: &Scope, block: &Block) -> Code {
        let frame_slot = scope.specials.iter().find(|special| special.0 == Special::Frame).map(|special| special.1);
        Code {
            template,
            slots: scope.slots,
            frame_slot,
            is_of_one_proc: OnceLock::new(),
            named_parameters: 0,
            span: block.span(),
        }
    }

    pub fn reads_frame(&self) -> bool {
        self.frame_slot.is_some()
    }

    /// Whether it may read more of `frame` than its `base`, which many procs have alike.
    #[inline]
    pub fn is_of_one_proc(&self, program: &SharedCode) -> bool {
        const DEEPEST: usize = 4;
        *self.is_of_one_proc.get_or_init(|| match (&self.template, self.frame_slot) {
            (Template::Expression(text), Some(frame)) => !reads_only_base(text, frame, program, DEEPEST),
            (_, frame) => frame.is_some(),
        })
    }

    /// Whether the variable has a say in the text.
    pub fn depends_on(&self, variable: Slot) -> bool {
        match &self.template {
            Template::Statements(body) => bears_on_text(body, variable),
            Template::Expression(text) => {
                let mut is_read = false;
                text.each_variable(&mut |slot| is_read |= slot == variable);
                is_read
            }
        }
    }

    /// Gives what its value may be.
    pub fn check_fields(&self, check: &mut FieldCheck, variables: &mut Variables, is_printed: bool) -> Possible {
        variables.extend(self.frame_slot.map(|slot| (slot, Possible::of(Holds::Record(&FRAME)))));
        match &self.template {
            Template::Expression(text) => check.expr(text, variables, is_printed),
            Template::Statements(body) => {
                check.statements(body, variables);
                Possible::default()
            }
        }
    }

    #[inline]
    fn enter(&self, evaluator: &mut Evaluator, base: usize, frame: &Value) {
        evaluator.stack.resize(base + self.slots, Value::Null);
        if let Some(slot) = self.frame_slot {
            evaluator.stack[base + slot] = frame.clone();
        }
    }

    /// Runs on the arguments that lie on the stack from `base` on, and pops them.
    #[inline]
    pub fn write(&self, evaluator: &mut Evaluator, base: usize, frame: &Value, out: &mut Text) -> Outcome<()> {
        self.enter(evaluator, base, frame);
        let written = match &self.template {
            Template::Expression(text) => evaluator.write(text, base, out),
            Template::Statements(body) => run(evaluator, body, Activation { base, here: Span::default() }, out),
        };
        evaluator.stack.truncate(base);
        written.map_err(|fault| fault.or_at(self.span))
    }

    /// As [`Code::write`], for code whose result goes into other text.
    #[inline]
    pub fn value(&self, evaluator: &mut Evaluator, base: usize, frame: &Value) -> Outcome<Value> {
        let Template::Expression(text) = &self.template else {
            let mut out = Text::default();
            self.write(evaluator, base, frame, &mut out)?;
            return Ok(Value::string(out.into_string().trim_end_matches('\n')));
        };
        self.enter(evaluator, base, frame);
        let value = evaluator.eval(text, base);
        evaluator.stack.truncate(base);
        value.map_err(|fault| fault.or_at(self.span))
    }
}

/// Each mention of the variable must be as `frame.base`, or as an argument of a helper of which that holds.
fn reads_only_base(text: &Expr, frame: Slot, program: &SharedCode, depth: usize) -> bool {
    let (mut mentions, mut harmless) = (0, 0);
    text.each_variable(&mut |slot| mentions += usize::from(slot == frame));
    text.each_part(&mut |part| match part {
        Expr::Path(Root::Variable(slot), steps, _) if *slot == frame => {
            harmless += usize::from(
                steps.first().and_then(Expr::as_constant).and_then(Value::as_str).as_deref() == Some("base"),
            );
        }
        Expr::Helper(helper, arguments, _) if depth > 0 => {
            let passed =
                (0..arguments.len()).filter(|at| matches!(arguments[*at], Expr::Variable(slot) if slot == frame));
            harmless +=
                passed.filter(|at| reads_only_base(&program.helpers[*helper].body, *at, program, depth - 1)).count();
        }
        _ => {}
    });
    harmless == mentions
}

/// In a machine's code each `write` is a line of its own.
fn ending_lines(body: Vec<Statement>) -> Vec<Statement> {
    let mut ended = Vec::with_capacity(body.len());
    for mut statement in body {
        let inner: Vec<&mut Vec<Statement>> = match &mut statement.kind {
            StatementKind::If { arms, otherwise } => arms.iter_mut().map(|arm| &mut arm.1).chain([otherwise]).collect(),
            StatementKind::For { body, .. } => vec![body],
            _ => Vec::new(),
        };
        inner.into_iter().for_each(|body| *body = ending_lines(std::mem::take(body)));
        let line_end = matches!(statement.kind, StatementKind::Write(_)).then(|| Statement {
            kind: StatementKind::Write(Expr::Constant(Value::string("\n"))),
            span: statement.span,
        });
        ended.push(statement);
        ended.extend(line_end);
    }
    ended
}
