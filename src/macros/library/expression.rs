//! Parses an expression, resolving its names and computing its constant parts on the way.
//!
//! It is recursive descent, with precedence climbing for the infix operators. Each function opens with its production.

use std::sync::Arc;

use super::{CodeRole, Names, Scope, Words};
use crate::macros::script::{Binary, Builtin, Evaluator, Expr, PathStep, Root, State, Unary, Value, is_jinja_filter};
use crate::source::{Fault, Line, Outcome, Span, TokenKind, limits};

pub struct ExpressionParser<'a, 's, 'n> {
    pub words: Words<'a>,
    pub scope: &'s mut Scope<'n>,
    /// The value is written, so a captured string in one of its holes keeps its quotes.
    pub is_written: bool,
    /// A name that stands for nothing is a string, and commas are optional, as in the `context` section.
    pub has_bare_words: bool,
    depth: usize,
}

#[derive(Clone, Copy)]
enum Callee {
    Helper(usize),
    Builtin(Builtin),
    If,
}

/// The value of source tokens that are all literals, operators and brackets.
pub fn constant(line: Line) -> Outcome<Value> {
    let names = Names::default();
    let mut scope = Scope::new(&names, CodeRole::Expression);
    let mut parser = ExpressionParser::new(Words { line, at: 0 }, &mut scope);
    match parser.whole_line()? {
        Expr::Constant(value) => Ok(value),
        unfoldable => Evaluator::new(&Arc::default(), State::new(Vec::new())).eval(&unfoldable, 0),
    }
}

impl<'a, 's, 'n> ExpressionParser<'a, 's, 'n> {
    pub fn new(words: Words<'a>, scope: &'s mut Scope<'n>) -> Self {
        ExpressionParser { words, scope, is_written: false, has_bare_words: false, depth: 0 }
    }

    pub fn whole_line(&mut self) -> Outcome<Expr> {
        let expr = self.expression()?;
        self.words.finish()?;
        Ok(expr)
    }

    /// `expression := (call (INFIX chain)* | chain) pipe*`
    pub fn expression(&mut self) -> Outcome<Expr> {
        let (start, depth) = (self.words.at, self.depth);
        let mut value = self.deeper(|parser| {
            let call = if parser.has_bare_words { None } else { parser.bracketless_call()? };
            parser.chain(call, 0)
        })?;
        while self.has_pipe() {
            self.descend()?;
            value = self.pipe(value, start)?;
        }
        self.depth = depth;
        Ok(value)
    }

    fn descend(&mut self) -> Outcome<()> {
        if self.depth == limits::NESTING {
            return Err(Fault::limit(self.words.span(), "nesting in an expression", limits::NESTING, "levels"));
        }
        self.depth += 1;
        Ok(())
    }

    fn deeper(&mut self, parse: impl FnOnce(&mut Self) -> Outcome<Expr>) -> Outcome<Expr> {
        self.descend()?;
        let expr = limits::with_stack(|| parse(self));
        self.depth -= 1;
        expr
    }

    /// `chain := ("not" chain | operand) (INFIX chain)*`
    ///
    /// Operators that bind at least as tightly as `loosest`, after `first` if that is already parsed.
    fn chain(&mut self, first: Option<Expr>, loosest: u8) -> Outcome<Expr> {
        let start = self.words.at;
        let mut left = match first {
            Some(first) => first,
            None if loosest <= Unary::NOT_PRECEDENCE && !self.has_bare_words && self.words.take("not") => {
                let operand = self.deeper(|parser| parser.chain(None, Unary::NOT_PRECEDENCE))?;
                unary(Unary::Not, operand, self.words.span_from(start))
            }
            None => self.operand()?,
        };
        while let Some((operator, precedence, length)) = self.infix().filter(|found| found.1 >= loosest) {
            self.words.at += length;
            let right = self.chain(None, precedence + 1)?;
            left = binary(operator, left, right, self.words.span_from(start));
        }
        Ok(left)
    }

    fn infix(&self) -> Option<(Binary, u8, usize)> {
        let starts_next_item =
            self.has_bare_words && matches!(self.words.kind(), Some(TokenKind::Name | TokenKind::Sign));
        Binary::at(&self.words.line, self.words.at).filter(|_| !starts_next_item && !self.has_pipe())
    }

    /// `operand := ("-" | "~") operand | primary step*`
    pub fn operand(&mut self) -> Outcome<Expr> {
        let start = self.words.at;
        for (mark, operator) in [("-", Unary::Negate), ("~", Unary::Complement)] {
            if self.words.take(mark) {
                let operand = self.deeper(Self::operand)?;
                return Ok(unary(operator, operand, self.words.span_from(start)));
            }
        }
        if !self.has_bare_words
            && self.words.peek() == "context"
            && !self.scope.is_variable("context")
            && self.has_step_at(start + 1)
        {
            let (field, steps) = self.context_path()?;
            return Ok(Expr::Path(Root::Field(field), steps.into(), self.words.span_from(start)));
        }
        let (value, steps) = (self.primary()?, self.steps()?);
        Ok(match value {
            _ if steps.is_empty() => value,
            Expr::Constant(whole) if steps.iter().all(|step| step.as_constant().is_some()) => {
                let found = steps.iter().try_fold(&whole, |whole, step| whole.get(step.as_constant()?));
                Expr::Constant(found.cloned().unwrap_or_default())
            }
            Expr::Variable(slot) => Expr::Path(Root::Variable(slot), steps.into(), self.words.span_from(start)),
            computed => Expr::Path(Root::Computed(Box::new(computed)), steps.into(), self.words.span_from(start)),
        })
    }

    /// `context_path := "context" step+`, in which the first step is a constant.
    pub fn context_path(&mut self) -> Outcome<(usize, Vec<PathStep>)> {
        self.words
            .expect("context")
            .map_err(|fault| fault.hint("only `context.*` changes; `let` gives a name a new value"))?;
        let (name_at, mut steps) = (self.words.at + 1, self.steps()?);
        let Some(Expr::Constant(name)) = steps.first() else {
            return Err(Fault::new(self.words.last_span(), "name a field of `context`, as in `context.count`"));
        };
        let field = self.scope.names.field(&name.text(), self.words.line.span_at(name_at))?;
        steps.remove(0);
        Ok((field, steps))
    }

    fn has_step_at(&self, at: usize) -> bool {
        self.words.line.touches(at) && matches!(self.words.line.mark(at), b'.' | b'[')
    }

    /// `step := "[" expression "]" | "." (NAME | NUMBER)`, which must touch what is before it.
    fn steps(&mut self) -> Outcome<Vec<PathStep>> {
        let mut steps = Vec::new();
        while self.has_step_at(self.words.at) {
            if self.words.take("[") {
                steps.push(self.expression()?);
                self.words.expect("]")?;
                continue;
            }
            self.words.at += 1;
            if !matches!(self.words.kind(), Some(TokenKind::Name | TokenKind::Number)) {
                return Err(self.words.expected("the name of a field"));
            }
            steps.extend(self.words.peek().split('.').map(|key| Expr::Constant(Value::string(key))));
            self.words.at += 1;
        }
        Ok(steps)
    }

    /// `primary := NUMBER | string | NAME | "(" expression ")" | "[" items(expression) "]" | "{" items(entry) "}"`
    fn primary(&mut self) -> Outcome<Expr> {
        let start = self.words.at;
        match (self.words.kind(), self.words.mark()) {
            (Some(TokenKind::Number | TokenKind::Sign), _) => Ok(Expr::Constant(self.words.number()?.into())),
            (Some(TokenKind::StringStart), _) => self.string(),
            (Some(TokenKind::String), _) => {
                let content =
                    self.words.line.syntax.string(self.words.peek()).map_err(|fault| fault.or_at(self.words.span()))?;
                self.words.at += 1;
                Ok(Expr::Constant(Value::string(content)))
            }
            (Some(TokenKind::Name), _) => self.name(),
            (_, b'(') => {
                self.words.at += 1;
                let inner = self.without_bare_words(Self::expression)?;
                self.words.expect(")").map_err(|fault| self.explain_missing_call(fault, start + 1))?;
                Ok(inner)
            }
            (_, b'[') => {
                let items = self.items("]", Self::expression)?;
                let constants: Option<Vec<_>> = items.iter().map(|item| item.as_constant().cloned()).collect();
                Ok(constants.map_or_else(
                    || Expr::List(items.into(), self.words.span_from(start)),
                    |all| Expr::Constant(Value::list(all)),
                ))
            }
            (_, b'{') => {
                let entries = self.items("}", Self::entry)?;
                let constant = |(key, value): &(Expr, Expr)| {
                    Some((key.as_constant()?.text().into_owned(), value.as_constant()?.clone()))
                };
                let constants: Option<Vec<_>> = entries.iter().map(constant).collect();
                Ok(constants.map_or_else(
                    || Expr::Map(entries.into(), self.words.span_from(start)),
                    |all| Expr::Constant(Value::map(all)),
                ))
            }
            _ => Err(self.words.expected("a value")),
        }
    }

    /// Inside `( )` a call is a call again, though its arguments may still be bare words.
    fn without_bare_words(&mut self, parse: fn(&mut Self) -> Outcome<Expr>) -> Outcome<Expr> {
        if !self.has_bare_words {
            return parse(self);
        }
        self.deeper(|parser| match parser.bracketless_call()? {
            Some(call) => parser.chain(Some(call), 0),
            None => {
                parser.has_bare_words = false;
                let inner = parse(parser);
                parser.has_bare_words = true;
                inner
            }
        })
    }

    fn explain_missing_call(&self, fault: Fault, first: usize) -> Fault {
        match self.words.line.name(first).filter(|name| self.scope.is_variable(name) && self.words.at == first + 1) {
            Some(name) => fault.hint(format!("`{name}` is a variable here, so this is no call")),
            None => fault,
        }
    }

    /// `items(item) := (item ("," item)* ","?)?`
    fn items<T>(&mut self, closer: &str, item: fn(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let mut items = Vec::new();
        self.words.at += 1;
        while !self.words.take(closer) {
            items.push(item(self)?);
            if !self.words.take(",") && !self.has_bare_words && self.words.peek() != closer {
                return Err(self.words.expected(&format!("`,` or `{closer}`")));
            }
        }
        Ok(items)
    }

    /// `entry := (NAME | primary) ":" expression`
    fn entry(&mut self) -> Outcome<(Expr, Expr)> {
        let key = match self.words.kind() {
            Some(TokenKind::Name) => Expr::Constant(Value::string(self.words.name("a key")?)),
            _ => self.deeper(Self::primary)?,
        };
        self.words.expect(":")?;
        Ok((key, self.expression()?))
    }

    fn name(&mut self) -> Outcome<Expr> {
        let (start, span) = (self.words.at, self.words.span());
        let name = self.words.name("a name")?;
        let keywords = [("true", Value::Bool(true)), ("false", Value::Bool(false)), ("null", Value::Null)];
        if let Some((_, value)) = keywords.into_iter().find(|keyword| keyword.0 == name) {
            return Ok(Expr::Constant(value));
        }
        if self.has_bare_words && !self.scope.is_variable(name) {
            while self.words.mark() == b'.' && self.words.touches() && self.words.line.touches(self.words.at + 1) {
                self.words.at += 2;
            }
            return Ok(Expr::Constant(Value::string(self.words.line.typed(start..self.words.at))));
        }
        match (self.scope.variable(name), self.callee(name)) {
            (Some(variable), _) => Ok(variable),
            (None, Some((callee, 0))) => Ok(call(callee, Vec::new(), span)),
            (None, Some((_, arity))) => {
                Err(wrong_count(name, arity, span).hint(format!("a call is written `({name} …)`")))
            }
            (None, None) => Err(self.scope.unknown(name, span, self.words.line.base)),
        }
    }

    fn callee(&self, name: &str) -> Option<(Callee, usize)> {
        match self.scope.names.helpers.find(name, self.words.line.base) {
            _ if self.scope.is_variable(name) => None,
            Some((number, arity)) => Some((Callee::Helper(number), arity)),
            None if name == "if" => Some((Callee::If, 3)),
            None => Builtin::named(name).map(|builtin| (Callee::Builtin(builtin), builtin.arity)),
        }
    }

    fn has_operand(&self) -> bool {
        let (line, at) = (&self.words.line, self.words.at);
        match line.kind(at) {
            Some(TokenKind::Name) => Binary::at(line, at).is_none(),
            Some(TokenKind::Mark) if line.mark(at) == b'-' => !line.touches(at) && line.touches(at + 1),
            Some(TokenKind::Mark) => b"([{~".contains(&line.mark(at)),
            kind => matches!(kind, Some(TokenKind::Number | TokenKind::Sign | TokenKind::StringStart)),
        }
    }

    /// `call := HELPER operand*`, with as many operands as the helper has parameters.
    fn bracketless_call(&mut self) -> Outcome<Option<Expr>> {
        let start = self.words.at;
        let callee = self.words.line.name(start).and_then(|name| self.callee(name));
        let Some((callee, arity)) = callee.filter(|(_, arity)| *arity > 0) else { return Ok(None) };
        self.words.at += 1;
        let arguments = self.arguments(start, arity, 0)?;
        Ok(Some(call(callee, arguments, self.words.span_from(start))))
    }

    /// The arguments of the helper named at `name_at`, but for the last `piped` ones.
    fn arguments(&mut self, name_at: usize, arity: usize, piped: usize) -> Outcome<Vec<Expr>> {
        let mut arguments = Vec::with_capacity(arity);
        while arguments.len() + piped < arity && self.has_operand() {
            arguments.push(self.operand()?);
        }
        // A word may follow a call without brackets, as `at` does in `error`, but no other operand may.
        if arguments.len() + piped < arity || self.has_operand() && self.words.kind() != Some(TokenKind::Name) {
            let fault = wrong_count(self.words.line.word(name_at), arity, self.words.span_from(name_at));
            return Err(fault.hint("each argument is one operand, so a sum needs brackets: `(f (n + 1) 2)`"));
        }
        Ok(arguments)
    }

    fn has_pipe(&self) -> bool {
        let takes_value = |name| match self.callee(name) {
            Some((_, arity)) => arity > 0,
            None => !self.scope.is_variable(name) && is_jinja_filter(name),
        };
        self.words.mark() == b'|' && self.words.line.name(self.words.at + 1).is_some_and(takes_value)
    }

    /// `pipe := "|" (HELPER | FILTER) operand*`
    fn pipe(&mut self, value: Expr, start: usize) -> Outcome<Expr> {
        let name_at = self.words.at + 1;
        let name = self.words.line.word(name_at);
        self.words.at += 2;
        if let Some((callee, arity)) = self.callee(name) {
            let mut arguments = self.arguments(name_at, arity, 1)?;
            arguments.push(value);
            return Ok(call(callee, arguments, self.words.span_from(start)));
        }
        let mut arguments = vec![value];
        while self.has_operand() {
            arguments.push(self.operand()?);
        }
        Ok(Expr::Filter(name.into(), arguments.into(), self.words.span_from(start)))
    }
}

fn wrong_count(name: &str, arity: usize, span: Span) -> Fault {
    Fault::new(span, format!("`{name}` takes {arity} argument{}", if arity == 1 { "" } else { "s" }))
}

/// Computing with long constants at load would be work that no limit sees.
fn foldable(expr: &Expr) -> Option<&Value> {
    const MOST_STEPS: usize = 256;
    expr.as_constant().filter(|value| value.work() < MOST_STEPS)
}

// A constant part that fails to compute is left as it is: it may lie in a branch that never runs.

fn unary(operator: Unary, operand: Expr, span: Span) -> Expr {
    let folded = operand.as_constant().and_then(|value| operator.apply(value).ok());
    folded.map_or_else(|| Expr::Unary(operator, Box::new(operand), span), Expr::Constant)
}

fn binary(operator: Binary, left: Expr, right: Expr, span: Span) -> Expr {
    if let (Binary::And | Binary::Or, Some(known)) = (operator, left.as_constant()) {
        return if known.is_true() == (operator == Binary::Or) { left } else { right };
    }
    if let Some(value) = foldable(&left).zip(foldable(&right)).and_then(|(a, b)| operator.apply(a, b).ok()) {
        return Expr::Constant(value);
    }
    match left {
        Expr::Chain(first, mut rest) => {
            rest.push((operator, right, span));
            Expr::Chain(first, rest)
        }
        first => Expr::Chain(Box::new(first), vec![(operator, right, span)]),
    }
}

fn call(callee: Callee, arguments: Vec<Expr>, span: Span) -> Expr {
    match callee {
        Callee::Helper(number) => Expr::Helper(number, arguments.into(), span),
        Callee::If => match <[Expr; 3]>::try_from(arguments) {
            Ok([Expr::Constant(test), yes, no]) => {
                if test.is_true() {
                    yes
                } else {
                    no
                }
            }
            Ok(parts) => Expr::If(Box::new(parts)),
            Err(_) => Expr::Constant(Value::Null),
        },
        Callee::Builtin(builtin) => {
            let constants: Option<Vec<_>> = arguments.iter().map(|argument| foldable(argument).cloned()).collect();
            let folded = constants
                .filter(|_| builtin.can_fold())
                .and_then(|all| builtin.call(&all, &mut State::new(Vec::new())).ok());
            folded.map_or_else(|| Expr::Builtin(builtin, arguments.into(), span), Expr::Constant)
        }
    }
}
