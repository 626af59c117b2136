//! Computes an expression of a source over a library's table of constants.
//!
//! It is precedence climbing with no tree. The operand that `&&` or `||` does not need is read but not computed, so it
//! may name what is not defined.

use super::{Binary, State, Unary, Value};
use crate::source::{Fault, Line, Outcome, Scanner, Span, TokenKind, limits};

const STEPS_PER_BYTE: usize = 4;

struct Calculator<'a> {
    line: Line<'a>,
    at: usize,
    depth: usize,
    table: &'a Value,
    is_needed: bool,
}

pub fn evaluate(expression: &Value, table: &Value, state: &mut State) -> Outcome<Value> {
    let text = expression.typed();
    state.spend(text.len() * STEPS_PER_BYTE)?;
    let (syntax, stands_for) = (&*state.syntax, Some(Span::default()));
    let line = Line { text: &text, tokens: &Scanner::tokens_of(&text, syntax), base: 0, stands_for, syntax };
    let mut calculator = Calculator { line, at: 0, depth: 0, table, is_needed: true };
    let value = calculator.chain(0).and_then(|value| match calculator.at < line.len() {
        true => Err(calculator.expected("an operator")),
        false => Ok(value),
    });
    value.map_err(|mut fault| {
        fault.is_the_sources = true;
        fault
    })
}

pub fn is_constant(expression: &Value, table: &Value, state: &mut State) -> Outcome<Value> {
    match evaluate(expression, table, state) {
        Err(fault) if fault.is_limit => Err(fault),
        outcome => Ok(outcome.is_ok().into()),
    }
}

/// An assembler has no booleans.
fn counted(value: Value) -> Value {
    if let Value::Bool(flag) = value { Value::Int(flag.into()) } else { value }
}

impl Calculator<'_> {
    fn expected(&self, what: &str) -> Fault {
        Fault::unplaced(format!("expected {what}, found {}", self.line.describe(self.at)))
    }

    fn take(&mut self, mark: u8) -> bool {
        let found = self.line.mark(self.at) == mark;
        self.at += usize::from(found);
        found
    }

    fn infix(&self) -> Option<(Binary, u8, usize)> {
        let doubled = [("||", Binary::Or, 1), ("&&", Binary::And, 2)];
        let found = doubled.into_iter().find(|entry| self.line.has_marks(self.at, entry.0));
        let plain = || Binary::at(&self.line, self.at).filter(|_| self.line.mark(self.at) != 0);
        found.map(|(_, operator, precedence)| (operator, precedence, 2)).or_else(plain)
    }

    fn computed(&self, compute: impl FnOnce() -> Outcome<Value>) -> Outcome<Value> {
        if self.is_needed { compute().map(counted) } else { Ok(Value::Int(0)) }
    }

    /// `chain := operand (INFIX chain)*`, of operators that bind at least as tightly as `loosest`.
    fn chain(&mut self, loosest: u8) -> Outcome<Value> {
        let mut left = self.operand()?;
        while let Some((operator, precedence, length)) = self.infix().filter(|found| found.1 >= loosest) {
            self.at += length;
            let is_logical = matches!(operator, Binary::And | Binary::Or);
            let is_decided = is_logical && left.is_true() == (operator == Binary::Or);
            let was_needed = self.is_needed;
            self.is_needed &= !is_decided;
            let right = self.chain(precedence + 1)?;
            self.is_needed = was_needed;
            left = self.computed(|| match is_logical {
                true => Ok(if is_decided { &left } else { &right }.is_true().into()),
                false => operator.apply(&left, &right),
            })?;
            left.within_limits()?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Outcome<Value> {
        if self.depth == limits::NESTING {
            return Err(Fault::limit(Span::default(), "nesting in an expression", limits::NESTING, "levels"));
        }
        self.depth += 1;
        let value = limits::with_stack(|| self.prefixed());
        self.depth -= 1;
        value
    }

    /// `operand := ("-" | "+" | "~" | "!") operand | "(" chain ")" | NUMBER | STRING | "defined" "(" name ")" | name`
    fn prefixed(&mut self) -> Outcome<Value> {
        let (line, at) = (self.line, self.at);
        for (mark, operator) in [(b'-', Unary::Negate), (b'~', Unary::Complement), (b'!', Unary::Not)] {
            if self.take(mark) {
                let operand = self.operand()?;
                return self.computed(|| operator.apply(&operand));
            }
        }
        self.at += 1;
        match (line.kind(at), line.mark(at)) {
            (_, b'+') => self.operand(),
            (_, b'(') => self.chain(0).and_then(|inner| self.closed(inner)),
            (Some(TokenKind::Number), _) => line.syntax.number(line.word(at)).map(Value::from),
            (Some(TokenKind::String), _) => Ok(match line.syntax.string(line.word(at))? {
                character if character.len() == 1 && line.word(at).starts_with('\'') => {
                    Value::Int(character.as_bytes()[0].into())
                }
                text => Value::string(text),
            }),
            (Some(TokenKind::Name), _) if line.syntax.same_words(line.word(at), "defined") && self.take(b'(') => {
                let name = self.name()?;
                self.closed(Value::Int(self.table.get(&name).is_some().into()))
            }
            _ => {
                self.at = at;
                let name = self.name().map_err(|_| self.expected("a value"))?;
                self.computed(|| self.table.get(&name).cloned().ok_or_else(|| self.undefined(&name.text())))
            }
        }
    }

    fn closed(&mut self, value: Value) -> Outcome<Value> {
        if self.take(b')') { Ok(value) } else { Err(self.expected("`)`")) }
    }

    /// `name := NAME ("." NAME)*`
    fn name(&mut self) -> Outcome<Value> {
        let start = self.at;
        while self.at == start || self.line.touches(self.at) && self.take(b'.') {
            self.line.name(self.at).ok_or_else(|| self.expected("a name"))?;
            self.at += 1;
        }
        Ok(Value::string(self.line.typed(start..self.at)))
    }

    fn undefined(&self, name: &str) -> Fault {
        const MOST_SEARCHED: usize = 1_000;
        let known = self.table.as_map().into_iter().flat_map(|table| table.keys().take(MOST_SEARCHED));
        let fault = Fault::unplaced(format!("there is no constant `{name}`")).suggest(name, known);
        fault.or_hint(format!("`defined({name})` tells whether there is one"))
    }
}
