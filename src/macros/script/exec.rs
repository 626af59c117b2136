//! Runs statements.

use smallvec::SmallVec;

use super::{Evaluator, Expr, Passing, Slot, Statement, StatementKind, Text, Value, check_output_size};
use crate::front::tree::Verb;
use crate::source::{Fault, Outcome, Position, Severity, Span, bytes, limits};

/// One run of a function.
#[derive(Clone, Copy, Debug)]
pub struct Activation {
    /// Where its variables start on the evaluator's stack.
    pub base: usize,
    /// The statement of the source that it runs for, if there is one.
    pub here: Span,
}

/// The stage that runs library code, and does what the statements ask of the world outside.
pub trait Host<'p> {
    fn evaluator(&mut self) -> &mut Evaluator<'p>;

    fn expand(&mut self, _text: Text, _frame: Activation, _out: &mut Text) -> Outcome<()> {
        Err(Fault::unplaced("`expand` works only in a function"))
    }

    fn emit(&mut self, _verb: Verb, _operands: &[(Value, Span)], _frame: Activation) -> Outcome<()> {
        Err(Fault::unplaced("`emit` works only in a function"))
    }

    fn locate(&mut self, _position: Option<Position>, _frame: Activation) {}

    /// Whether no earlier part of the block has been chosen, so that a test can still matter.
    fn is_choosing(&self) -> bool {
        true
    }

    fn choose(&mut self, _test: Outcome<Value>, _repeats: bool) -> Outcome<()> {
        Err(Fault::unplaced("this works only in a function"))
    }

    fn pass(&mut self, _how: Passing, _what: Value, _detail: Value, _frame: Activation) -> Outcome<()> {
        Err(Fault::unplaced("this works only in a `convention`"))
    }
}

impl<'p> Host<'p> for Evaluator<'p> {
    fn evaluator(&mut self) -> &mut Evaluator<'p> {
        self
    }
}

pub fn run<'p>(host: &mut impl Host<'p>, statements: &[Statement], frame: Activation, out: &mut Text) -> Outcome<()> {
    let base = frame.base;
    for statement in statements {
        let blame = |fault: Fault| in_library(fault.or_at(statement.span), frame.here);
        let evaluator = host.evaluator();
        match &statement.kind {
            StatementKind::Write(text) => {
                let before = out.tail.len();
                evaluator.write(text, base, out).map_err(blame)?;
                evaluator.state.spend(out.tail.len().saturating_sub(before) / limits::BYTES_PER_STEP).map_err(blame)?;
                check_output_size(out.size()).map_err(blame)?;
            }
            StatementKind::Jinja(template) => template.render(evaluator, base, out).map_err(blame)?,
            StatementKind::Let(slot, value) => {
                evaluator.stack[base + slot] = evaluator.eval(value, base).map_err(blame)?
            }
            StatementKind::Change { change, field, path, value } => {
                let mut keys = SmallVec::<[Value; 2]>::new();
                for step in path {
                    keys.push(evaluator.eval(step, base).map_err(blame)?);
                }
                let value = evaluator.eval(value, base).map_err(blame)?;
                if let Some(trace) = &mut evaluator.state.trace {
                    trace.note(*change, *field, &keys, &value, frame.here);
                }
                evaluator.state.change(*change, *field, &keys, value).map_err(blame)?;
            }
            StatementKind::If { arms, otherwise } => {
                let mut chosen = otherwise;
                for (test, body) in arms {
                    if evaluator.holds(test, base).map_err(blame)? {
                        chosen = body;
                        break;
                    }
                }
                run(host, chosen, frame, out)?;
            }
            StatementKind::For { key, item, over, body, steps } => {
                let over = evaluator.eval(over, base).map_err(blame)?;
                for (its_key, its_item) in entries(&over).map_err(blame)? {
                    let evaluator = host.evaluator();
                    evaluator.state.spend(*steps).map_err(blame)?;
                    bind(evaluator, base, [(*key, its_key), (Some(*item), its_item)]);
                    run(host, body, frame, out)?;
                }
            }
            StatementKind::Expand(text) => {
                let mut source = Text::default();
                evaluator.write(text, base, &mut source).map_err(blame)?;
                limits::with_stack(|| host.expand(source, frame, out)).map_err(|fault| fault.or_at(frame.here))?;
            }
            StatementKind::Emit(verb, operands) => {
                let mut given = SmallVec::<[(Value, Span); 3]>::new();
                for (operand, place) in operands {
                    let place = place.as_ref().map(|place| evaluator.eval(place, base)).transpose()?;
                    let span = if let Some(Value::Place(span)) = place { span } else { frame.here };
                    given.push((evaluator.eval(operand, base).map_err(blame)?, span));
                }
                // A fault with a place is in the source's own text.
                let blame = |fault: Fault| if fault.span == Span::default() { blame(fault) } else { fault };
                host.emit(*verb, &given, frame).map_err(blame)?;
            }
            StatementKind::Locate(operands) => {
                let position = position(evaluator, operands, frame).map_err(blame)?;
                host.locate(position, frame);
            }
            StatementKind::Report { severity, message, at } => {
                let (message, place) = message_and_place(evaluator, message, at.as_ref(), base).map_err(blame)?;
                let (first, hints) =
                    message.split_once('\n').filter(|_| *severity != Severity::Note).unwrap_or((&message, ""));
                let fault = hints.lines().fold(Fault::new(place, first), Fault::hint);
                let fault = fault.or_at(frame.here).or_at(statement.span);
                match severity {
                    Severity::Error => return Err(fault),
                    _ => evaluator.state.remark(*severity, fault).map_err(blame)?,
                }
            }
            StatementKind::Run { test, repeats } => {
                let test = if host.is_choosing() { host.evaluator().eval(test, base) } else { Ok(Value::Null) };
                let blame_library = |fault: Fault| if fault.span == Span::default() { blame(fault) } else { fault };
                host.choose(test.map_err(blame), *repeats).map_err(blame_library)?;
            }
            StatementKind::Pass(how, what, detail) => {
                let what = evaluator.eval(what, base).map_err(blame)?;
                let detail = evaluator.eval(detail, base).map_err(blame)?;
                host.pass(*how, what, detail, frame).map_err(blame)?;
            }
        }
    }
    Ok(())
}

fn bind(evaluator: &mut Evaluator, base: usize, variables: [(Option<Slot>, Value); 2]) {
    for (slot, value) in variables {
        if let Some(slot) = slot {
            evaluator.stack[base + slot] = value;
        }
    }
}

/// The keys and items that a `for` visits.
pub fn entries(over: &Value) -> Outcome<impl Iterator<Item = (Value, Value)>> {
    if over.count().is_none() && !matches!(over, Value::Null) {
        return Err(Fault::unplaced(format!("`for` takes a list or a map, and this is {}", over.describe())));
    }
    let listed = over.items().enumerate().map(|(index, item)| (index.into(), item.into_owned()));
    Ok(listed.chain(over.as_map().into_iter().flatten().map(|(key, item)| (Value::string(key.clone()), item.clone()))))
}

#[inline(never)]
fn position(
    evaluator: &mut Evaluator,
    [file, line, column]: &[Expr; 3],
    frame: Activation,
) -> Outcome<Option<Position>> {
    let refuse = |message: String| {
        let mut fault = Fault::new(frame.here, message);
        fault.is_the_sources = true;
        fault
    };
    let file = evaluator.eval(file, frame.base)?;
    if matches!(file, Value::Null) {
        return Ok(None);
    }
    let file = bytes::shown(&file.text()).into_owned();
    if file.is_empty() || file.len() > limits::PATH_BYTES || file.contains(char::is_control) {
        return Err(refuse(format!("a file's name has 1 to {} bytes, and no control character", limits::PATH_BYTES)));
    }
    let mut number = |expr, what, least| {
        let value = evaluator.eval(expr, frame.base)?;
        let number = if value.is_true() { value.as_int() } else { Some(0) };
        let number = number.and_then(|n| u32::try_from(n).ok()).filter(|n| (least..=Position::MOST).contains(n));
        number.ok_or_else(|| refuse(format!("a {what} is a number from {least} to {}", Position::MOST)))
    };
    Ok(Some(Position { file: file.into(), line: number(line, "line", 1)?, column: number(column, "column", 0)? }))
}

fn message_and_place(
    evaluator: &mut Evaluator,
    message: &Expr,
    at: Option<&Expr>,
    base: usize,
) -> Outcome<(String, Span)> {
    let message = evaluator.eval(message, base)?.text().into_owned();
    let place = match at.map(|at| evaluator.eval(at, base)).transpose()? {
        Some(Value::Place(span)) => span,
        Some(Value::Record(record)) => record.span,
        _ => Span::default(),
    };
    Ok((message, place))
}

/// Library code failed, and so the source's statement is blamed, with the library's line beside it.
fn in_library(mut fault: Fault, here: Span) -> Fault {
    if here == Span::default() {
        return fault;
    }
    let library_line = std::mem::replace(&mut fault.span, here);
    if fault.is_the_sources {
        return fault;
    }
    fault.note(library_line, "while running this part of the library")
}
