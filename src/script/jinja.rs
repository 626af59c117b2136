//! The bridge to minijinja: `jinja` blocks, and Jinja's own filters in holes.

use std::fmt;
use std::io;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Enumerator, Object, ObjectRepr, Rest, ValueKind};
use minijinja::{AutoEscape, Environment, ErrorKind, UndefinedBehavior};

use super::{Builtin, Evaluator, Expr, Program, State, Text, Value, check_output_size};
use crate::source::{Fault, Outcome, Span, limits};

type JinjaValue = minijinja::Value;

const TEMPLATE: &str = "jinja";
/// No template can spell this name.
const BRIDGE: &str = "the bridge";
/// One instruction of minijinja takes about as long as this many steps of library code, or fills 64 bytes.
const STEPS_PER_INSTRUCTION: u64 = 6;

static PLAIN: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    let mut syntax = SyntaxConfig::builder();
    syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
    environment.set_syntax(syntax.build().unwrap_or_default());
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    environment.set_debug(false);
    // Fuel bounds memory as well as time. This much is for a filter in a hole, and a template gets what is left.
    environment.set_fuel(Some(limits::STATEMENT_STEPS / STEPS_PER_INSTRUCTION));
    // A value prints as it does in a hole.
    environment.set_formatter(|out, state, value| match value.kind() {
        ValueKind::String | ValueKind::Undefined => minijinja::escape_formatter(out, state, value),
        _ => Ok(out.write_str(&from_jinja(value, 0).map_err(to_jinja_error)?.text())?),
    });
    environment
});

#[derive(Debug)]
pub struct Jinja {
    environment: Environment<'static>,
    /// The names that the template reads, each with the expression that gives its value.
    pub variables: Vec<(String, Expr)>,
    /// Where each line of the template stands in the library.
    lines: Vec<Span>,
}

/// What a helper needs while a template runs, and the template's variables.
#[derive(Debug)]
struct Bridge {
    program: Arc<Program>,
    state: Mutex<State>,
    /// A helper's own fault says more than the error that minijinja makes of it.
    fault: Mutex<Option<Fault>>,
    variables: Vec<(String, JinjaValue)>,
}

#[derive(Clone, Copy)]
enum Callee {
    Helper(usize, usize),
    Builtin(Builtin),
}

impl Jinja {
    /// `helper` finds a library's helper, with its number of parameters; `variable` resolves any other name.
    pub fn compile(
        text: String,
        lines: Vec<Span>,
        helper: impl Fn(&str) -> Option<(usize, usize)>,
        mut variable: impl FnMut(&str) -> Option<Expr>,
    ) -> Outcome<Jinja> {
        let mut environment = PLAIN.clone();
        for word in text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()) {
            let own = helper(word).map(|(number, arity)| Callee::Helper(number, arity));
            if let Some(callee) = own.or_else(|| Builtin::named(word).map(Callee::Builtin)) {
                register(&mut environment, word, callee);
            }
        }
        let mut jinja = Jinja { environment, variables: Vec::new(), lines };
        jinja.environment.add_template_owned(TEMPLATE, text).map_err(|error| jinja.fault(&error))?;
        let template = jinja.environment.get_template(TEMPLATE).map_err(|error| jinja.fault(&error))?;
        let mut names = Vec::from_iter(template.undeclared_variables(false));
        names.sort();
        jinja.variables = names.into_iter().filter_map(|name| variable(&name).map(|value| (name, value))).collect();
        Ok(jinja)
    }

    pub(super) fn render(&self, evaluator: &mut Evaluator, base: usize, out: &mut Text) -> Outcome<()> {
        let mut variables = Vec::with_capacity(self.variables.len());
        for (name, value) in &self.variables {
            variables.push((name.clone(), to_jinja(&evaluator.eval(value, base)?)));
        }
        let mut environment = self.environment.clone();
        let fuel = evaluator.state.steps_left() / STEPS_PER_INSTRUCTION;
        environment.set_fuel(Some(fuel));
        let state = Mutex::new(std::mem::take(&mut evaluator.state));
        let bridge = Arc::new(Bridge { program: evaluator.program.clone(), state, fault: Mutex::default(), variables });
        let mut rendered = Bounded { bytes: Vec::new(), already: out.size() };
        let fuel_used = environment.get_template(TEMPLATE).and_then(|template| {
            let captured = template.render_captured_to(JinjaValue::from_dyn_object(bridge.clone()), &mut rendered)?;
            Ok(captured.state().fuel_levels().map_or(0, |(used, _)| used))
        });
        evaluator.state = take(&bridge.state);
        check_output_size(rendered.already + rendered.bytes.len())?;
        let fuel_used = match fuel_used {
            Err(error) if error.kind() == ErrorKind::OutOfFuel => fuel + 1,
            Err(error) => {
                return Err(
                    take(&bridge.fault).map_or_else(|| self.fault(&error), |fault| fault.or_at(self.line(&error)))
                );
            }
            Ok(used) => used,
        };
        out.tail.push_str(&String::from_utf8_lossy(&rendered.bytes));
        evaluator.state.spend((fuel_used * STEPS_PER_INSTRUCTION) as usize + rendered.bytes.len() / 16)
    }

    fn line(&self, error: &minijinja::Error) -> Span {
        let index = error.line().unwrap_or(1).saturating_sub(1);
        self.lines.get(index).or(self.lines.last()).copied().unwrap_or_default()
    }

    fn fault(&self, error: &minijinja::Error) -> Fault {
        let template = self.environment.get_template(TEMPLATE).ok();
        let culprit =
            error.range().and_then(|range| Some(format!(", at `{}`", template.as_ref()?.source().get(range)?)));
        Fault::new(self.line(error), format!("in Jinja: {}{}", cause(error), culprit.unwrap_or_default()))
    }
}

fn cause(error: &minijinja::Error) -> String {
    error.detail().map_or_else(|| error.kind().to_string(), |detail| format!("{}: {detail}", error.kind()))
}

fn take<T: Default>(shared: &Mutex<T>) -> T {
    std::mem::take(&mut shared.lock().unwrap_or_else(PoisonError::into_inner))
}

fn to_jinja_error(fault: Fault) -> minijinja::Error {
    minijinja::Error::new(ErrorKind::InvalidOperation, fault.message.clone())
}

/// Makes a helper a function and a filter. Where Jinja has one of that name, it serves the calls that the helper
/// cannot.
fn register(environment: &mut Environment<'static>, name: &str, callee: Callee) {
    let arity = match callee {
        Callee::Helper(_, arity) => arity,
        Callee::Builtin(builtin) => builtin.arity,
    };
    let own_name = name.to_owned();
    let call = move |state: &mut minijinja::State, mut arguments: Vec<JinjaValue>, is_filter: bool| {
        if arguments.len() != arity {
            let mut plain = PLAIN.empty_state();
            let result = match plain.lookup(&own_name) {
                _ if is_filter && is_jinja_filter(&own_name) => plain.apply_filter(&own_name, &arguments),
                Some(function) if !is_filter => function.call(&mut plain, &arguments),
                _ => Err(to_jinja_error(Fault::unplaced(format!("`{own_name}` takes {arity} arguments")))),
            };
            return state.consume_fuel(plain.fuel_levels().map_or(0, |(used, _)| used)).and(result);
        }
        if arguments.iter().any(JinjaValue::is_undefined) {
            return Err(ErrorKind::UndefinedError.into());
        }
        arguments.rotate_left(usize::from(is_filter));
        let bridge = state.lookup(BRIDGE).and_then(|bridge| bridge.downcast_object::<Bridge>());
        let bridge = bridge.ok_or(ErrorKind::UnknownFunction)?;
        bridge.call_helper(callee, &arguments).map(|result| to_jinja(&result)).map_err(|fault| {
            *bridge.fault.lock().unwrap_or_else(PoisonError::into_inner) = Some(fault.clone());
            to_jinja_error(fault)
        })
    };
    let as_function = call.clone();
    let function = move |state: &mut minijinja::State, Rest(arguments)| as_function(state, arguments, false);
    environment.add_function(name.to_owned(), function);
    environment
        .add_filter(name.to_owned(), move |state: &mut minijinja::State, Rest(arguments)| call(state, arguments, true));
}

impl Bridge {
    fn call_helper(&self, callee: Callee, arguments: &[JinjaValue]) -> Outcome<Value> {
        let stack = arguments.iter().map(|argument| from_jinja(argument, 0)).collect::<Outcome<_>>()?;
        let mut evaluator = Evaluator { program: &self.program, state: take(&self.state), stack };
        let result = match callee {
            Callee::Helper(number, _) => evaluator.call(number, 0),
            Callee::Builtin(builtin) => builtin.call(&evaluator.stack, &mut evaluator.state),
        };
        *self.state.lock().unwrap_or_else(PoisonError::into_inner) = evaluator.state;
        result
    }
}

impl Object for Bridge {
    fn get_value(self: &Arc<Self>, key: &JinjaValue) -> Option<JinjaValue> {
        match key.as_str()? {
            BRIDGE => Some(JinjaValue::from_dyn_object(self.clone())),
            name => self.variables.iter().find(|variable| variable.0 == name).map(|variable| variable.1.clone()),
        }
    }
}

/// A list, map or record, converted only as far as a template looks into it.
#[derive(Debug)]
struct Lazy(Value);

impl Object for Lazy {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        if self.0.as_list().is_some() { ObjectRepr::Seq } else { ObjectRepr::Map }
    }

    fn get_value(self: &Arc<Self>, key: &JinjaValue) -> Option<JinjaValue> {
        self.0.get(&from_jinja(key, 0).ok()?).map(to_jinja)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        match self.0.as_map() {
            Some(map) => Enumerator::Values(map.keys().map(|key| key.as_str().into()).collect()),
            None => Enumerator::Seq(self.0.as_list().map_or(0, <[_]>::len)),
        }
    }

    fn is_true(self: &Arc<Self>) -> bool {
        self.0.is_true()
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text())
    }
}

fn to_jinja(value: &Value) -> JinjaValue {
    match value {
        Value::Null => ().into(),
        Value::Bool(flag) => (*flag).into(),
        Value::Int(n) => i64::try_from(*n).map_or_else(|_| (*n).into(), JinjaValue::from),
        Value::Float(x) => (*x).into(),
        Value::Literal(literal) => to_jinja(&literal.content),
        Value::List(_) | Value::Map(_) | Value::Record(_) | Value::Place(_) => {
            JinjaValue::from_object(Lazy(value.clone()))
        }
        text => text.text().into(),
    }
}

fn from_jinja(value: &JinjaValue, depth: usize) -> Outcome<Value> {
    if let Some(Lazy(own)) = value.downcast_object_ref() {
        return Ok(own.clone());
    }
    if depth > limits::NESTING {
        return Err(Fault::limit(Span::default(), "nesting in a value", limits::NESTING, "levels"));
    }
    let (mut items, mut bytes) = (Vec::new(), 0);
    if let ValueKind::Seq | ValueKind::Iterable | ValueKind::Map = value.kind() {
        for item in value.try_iter().into_iter().flatten() {
            let (key, item) = match value.kind() {
                ValueKind::Map => (item.to_string(), value.get_item(&item).unwrap_or_default()),
                _ => (String::new(), item),
            };
            let item = from_jinja(&item, depth + 1)?;
            bytes += item.measure().weight;
            check_output_size(bytes)?;
            items.push((key, item));
        }
    }
    Ok(match value.kind() {
        ValueKind::Undefined | ValueKind::None => Value::Null,
        ValueKind::Bool => Value::Bool(value.is_true()),
        ValueKind::Number => match i128::try_from(value.clone()) {
            Ok(n) if value.is_integer() => Value::Int(n),
            _ => f64::try_from(value.clone()).map_or(Value::Null, Value::Float),
        },
        ValueKind::Map => Value::map(items),
        ValueKind::Seq | ValueKind::Iterable => Value::list(items.into_iter().map(|(_, item)| item)),
        _ => value.as_str().map_or_else(|| Value::string(value.to_string()), Value::string),
    })
}

pub fn is_jinja_filter(name: &str) -> bool {
    !PLAIN.empty_state().apply_filter(name, &[]).is_err_and(|error| error.kind() == ErrorKind::UnknownFilter)
}

pub(super) fn apply_filter(name: &str, arguments: &[Value], state: &mut State) -> Outcome<Value> {
    let (arguments, mut plain) = (arguments.iter().map(to_jinja).collect::<Vec<_>>(), PLAIN.empty_state());
    let result = plain.apply_filter(name, &arguments);
    let fuel_used = match &result {
        Err(error) if error.kind() == ErrorKind::OutOfFuel => u64::MAX,
        _ => plain.fuel_levels().map_or(0, |(used, _)| used),
    };
    state.spend(fuel_used.saturating_mul(STEPS_PER_INSTRUCTION) as usize)?;
    from_jinja(&result.map_err(|error| Fault::unplaced(format!("in the filter `{name}`: {}", cause(&error))))?, 0)
}

/// Stops a template as soon as the output is too large.
struct Bounded {
    bytes: Vec<u8>,
    already: usize,
}

impl io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.extend_from_slice(bytes);
        check_output_size(self.already + self.bytes.len()).map_err(|_| io::ErrorKind::FileTooLarge)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
