//! The helpers that every library has.

use std::sync::Arc;

use regex::{Regex, RegexBuilder};
use smol_str::SmolStr;

use super::operators::{as_float, read_number};
use super::{Binary, State, Text, TextPlace, Value, calculator, check_output_size, text_helpers};
use crate::source::literal::{self, Number};
use crate::source::{Fault, Outcome, bytes, limits, nearest};

type Implementation = fn(&[Value], &mut State) -> Outcome<Value>;

#[derive(Clone, Copy, Debug)]
pub struct Builtin {
    pub name: &'static str,
    pub arity: usize,
    /// Whether the work grows with the size of the arguments.
    reads_all: bool,
    body: Implementation,
}

const fn quick(name: &'static str, arity: usize, body: Implementation) -> Builtin {
    Builtin { name, arity, reads_all: false, body }
}

const fn linear(name: &'static str, arity: usize, body: Implementation) -> Builtin {
    Builtin { name, arity, reads_all: true, body }
}

static BUILTINS: [Builtin; 50] = [
    quick("add", 2, |args, _| arithmetic(Binary::Add, args)),
    quick("sub", 2, |args, _| arithmetic(Binary::Subtract, args)),
    quick("mul", 2, |args, _| arithmetic(Binary::Multiply, args)),
    quick("div", 2, |args, _| arithmetic(Binary::Divide, args)),
    quick("mod", 2, |args, _| arithmetic(Binary::Remainder, args)),
    quick("align", 2, |args, _| align(integer(&args[0])?, integer(&args[1])?)),
    quick("fits", 2, |args, _| Ok(fits(integer(&args[0])?, integer(&args[1])?).into())),
    quick("hex", 1, |args, _| integer(&args[0]).map(hex)),
    quick("float_bits", 2, |args, _| float_bits(integer(&args[0])?, number(&args[1])?)),
    quick("kind", 1, |args, _| Ok(Value::string(SmolStr::new_static(args[0].kind())))),
    quick("error_count", 0, |_, state| Ok(state.error_count.into())),
    quick("len", 1, |args, state| length(&args[0], state)),
    quick("range", 1, |args, state| range(integer(&args[0])?, state)),
    quick("indent", 2, |args, state| indent(integer(&args[0])?, &args[1], state)),
    linear("upper", 1, |args, _| Ok(Value::string(args[0].typed().to_uppercase()))),
    linear("lower", 1, |args, _| Ok(Value::string(args[0].typed().to_lowercase()))),
    linear("unquote", 1, |args, _| Ok(Value::string(literal::unquote(&args[0].typed())))),
    linear("decoded", 1, |args, _| decoded(&args[0].typed())),
    linear("toQuoted", 1, |args, _| Ok(json(&Value::string(args[0].text())))),
    linear("asString", 1, |args, _| Ok(json(&Value::string(args[0].text())))),
    linear("toJSON", 1, |args, _| Ok(json(&args[0]))),
    linear("join", 2, |args, _| join(&args[0].text(), list(&args[1])?)),
    linear("split", 2, |args, state| split(&args[0].text(), &args[1].text(), state)),
    linear("trimPrefix", 2, |args, _| Ok(trimmed(args, |text, prefix| text.strip_prefix(prefix)))),
    linear("trimSuffix", 2, |args, _| Ok(without_suffix(args))),
    linear("regex_match", 2, |args, state| regex_match(&args[0].text(), &args[1].text(), state)),
    linear("regex_find", 2, |args, state| regex_find(&args[0].text(), &args[1].text(), state)),
    linear("with", 2, |args, _| with(&args[0], &args[1])),
    linear("reverse", 1, |args, _| Ok(Value::list(list(&args[0])?.iter().rev().cloned()))),
    linear("bytes", 1, |args, state| byte_list(&args[0].text(), state)),
    linear("c_escaped", 1, |args, _| Ok(c_escaped(&args[0].text()))),
    linear("fail", 1, |args, _| Err(Fault::unplaced(args[0].text()))),
    linear("nearest", 2, |args, _| Ok(nearest_of(&args[0].text(), &args[1]))),
    linear("pascalCase", 1, |args, _| Ok(Value::string(text_helpers::pascal_case(&args[0].text())))),
    linear("camelCase", 1, |args, _| Ok(Value::string(text_helpers::camel_case(&args[0].text())))),
    linear("snakeCase", 1, |args, _| Ok(Value::string(text_helpers::snake_case(&args[0].text())))),
    linear("dasherize", 1, |args, _| Ok(Value::string(args[0].typed().replace('_', "-")))),
    linear("escapeHtml", 1, |args, _| Ok(Value::string(text_helpers::escaped_html(&args[0].typed())))),
    linear("unescape", 1, |args, _| decoded(&args[0].typed()).or_else(|_| Ok(Value::string(args[0].typed())))),
    linear("nonEmpty", 1, |args, _| Ok(non_empty(list(&args[0])?))),
    linear("toJSONIndent", 1, |args, _| text_helpers::INDENTED_JSON.spell(&args[0])),
    linear("toPyLit", 1, |args, _| text_helpers::PYTHON.spell(&args[0])),
    quick("percent", 2, |args, _| Ok(Value::Int(text_helpers::percent(integer(&args[0])?, integer(&args[1])?)))),
    quick("stars", 1, |args, _| Ok(Value::string(text_helpers::stars(integer(&args[0])?)))),
    quick("defines", 0, |_, state| Ok(state.defines.clone())),
    quick("debugging", 0, |_, state| Ok(state.is_debugging.into())),
    linear("untouched", 1, |args, state| Ok(untouched(&args[0], state))),
    quick("evaluate", 2, |args, state| calculator::evaluate(&args[0], &args[1], state)),
    quick("is_constant", 2, |args, state| calculator::is_constant(&args[0], &args[1], state)),
    linear("pool", 2, |args, state| pool(&args[0], &args[1], state)),
];

impl Builtin {
    pub fn named(name: &str) -> Option<Builtin> {
        BUILTINS.iter().find(|builtin| builtin.name == name).copied()
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILTINS.iter().map(|builtin| builtin.name)
    }

    /// Whether a call on constants can be computed once, at load.
    pub fn can_fold(&self) -> bool {
        let reads_the_run = ["error_count", "defines", "debugging", "untouched", "evaluate", "is_constant"];
        !reads_the_run.contains(&self.name)
            && !["pool", "regex_match", "regex_find", "indent", "range"].contains(&self.name)
    }

    #[inline]
    pub fn call(&self, arguments: &[Value], state: &mut State) -> Outcome<Value> {
        if !self.reads_all {
            return (self.body)(arguments, state);
        }
        state.spend(arguments.iter().map(Value::work).sum())?;
        let result = (self.body)(arguments, state)?;
        result.within_limits()?;
        Ok(result)
    }

    pub fn compile_regex(pattern: &str) -> Outcome<Regex> {
        // A small automaton bounds the time that each byte of a match can take.
        let compiled = RegexBuilder::new(pattern).size_limit(1 << 20).build();
        compiled.map_err(|cause| {
            // The lines above the cause draw the pattern, which our own message does.
            let drawn = cause.to_string();
            let cause = drawn.rsplit("\nerror: ").next().unwrap_or(&drawn);
            Fault::unplaced(format!("this regular expression is faulty: {cause}"))
        })
    }
}

#[inline]
fn number(value: &Value) -> Outcome<Number> {
    read_number(value).ok_or_else(|| Fault::unplaced(format!("expected a number, found {}", value.describe())))
}

#[inline]
fn integer(value: &Value) -> Outcome<i128> {
    match number(value)? {
        Number::Int(n) => Ok(n),
        Number::Float(_) => Err(Fault::unplaced(format!("expected an integer, found {}", value.describe()))),
    }
}

fn list(value: &Value) -> Outcome<&[Value]> {
    // A generated list may be too long to hold.
    if let Value::Generated(_) = value {
        value.within_limits()?;
    }
    let items = if matches!(value, Value::Null) { Some(&[][..]) } else { value.as_list() };
    items.ok_or_else(|| Fault::unplaced(format!("expected a list, found {}", value.describe())))
}

#[inline]
fn arithmetic(operator: Binary, operands: &[Value]) -> Outcome<Value> {
    match operands {
        [Value::Int(a), Value::Int(b)] => operator.on_integers(*a, *b),
        _ => operator.on_numbers(number(&operands[0])?, number(&operands[1])?),
    }
}

fn align(n: i128, to: i128) -> Outcome<Value> {
    if to <= 0 {
        return Err(Fault::unplaced(format!("cannot align to {to}")));
    }
    Binary::Add.on_integers(n, (to - n.rem_euclid(to)) % to)
}

fn fits(bits: i128, n: i128) -> bool {
    bits > 0 && matches!(n >> (bits - 1).min(127), 0 | -1)
}

fn hex(n: i128) -> Value {
    Value::string(format!("{}{:x}", if n < 0 { "-" } else { "" }, n.unsigned_abs()))
}

fn float_bits(width: i128, x: Number) -> Outcome<Value> {
    match (width, x) {
        // An integer goes straight to 32 bits, since by way of 64 it would be rounded twice.
        (32, Number::Int(n)) => Ok(Value::Int((n as f32).to_bits().into())),
        (32, Number::Float(x)) => Ok(Value::Int((x as f32).to_bits().into())),
        (64, x) => Ok(Value::Int(as_float(x).to_bits().into())),
        _ => Err(Fault::unplaced(format!("a float has 32 or 64 bits, not {width}"))),
    }
}

fn length(value: &Value, state: &mut State) -> Outcome<Value> {
    if let Some(count) = value.count() {
        return Ok(count.into());
    }
    state.spend(value.work())?;
    Ok(value.text().chars().count().into())
}

/// Pays for a list before it is made.
fn spend_on_items(count: usize, state: &mut State) -> Outcome<()> {
    check_output_size(count.saturating_mul(size_of::<Value>()))?;
    state.spend(2 * count)
}

fn range(count: i128, state: &mut State) -> Outcome<Value> {
    spend_on_items(usize::try_from(count.max(0)).unwrap_or(usize::MAX), state)?;
    Ok(Value::list((0..count).map(Value::Int)))
}

fn indent(width: i128, value: &Value, state: &mut State) -> Outcome<Value> {
    let inner = match value {
        Value::Output(text) => text.clone(),
        other => {
            state.spend(other.work())?;
            Text::from(other.typed().into_owned()).share()
        }
    };
    if width <= 0 || inner.size() == 0 {
        return Ok(Value::Output(inner));
    }
    let indented = Text::indented(inner, usize::try_from(width).unwrap_or(usize::MAX));
    check_output_size(indented.size())?;
    Ok(Value::Output(indented))
}

fn decoded(typed: &str) -> Outcome<Value> {
    literal::decode(typed).map(Value::string)
}

fn json(value: &Value) -> Value {
    Value::string(value.to_json())
}

fn join(separator: &str, items: &[Value]) -> Outcome<Value> {
    check_output_size(separator.len().saturating_mul(items.len()))?;
    Ok(Value::string(items.iter().map(Value::text).collect::<Vec<_>>().join(separator)))
}

fn split(text: &str, separator: &str, state: &mut State) -> Outcome<Value> {
    spend_on_items(text.matches(separator).count(), state)?;
    // An empty separator gives the characters, without the empty strings at both ends.
    let parts = text.split(separator).filter(|part| !(separator.is_empty() && part.is_empty()));
    Ok(Value::list(parts.map(Value::string)))
}

fn non_empty(items: &[Value]) -> Value {
    Value::list(items.iter().filter(|item| !item.text().trim().is_empty()).cloned())
}

fn trimmed(arguments: &[Value], strip: impl for<'a> Fn(&'a str, &str) -> Option<&'a str>) -> Value {
    let text = arguments[1].text();
    Value::string(strip(&text, &arguments[0].text()).unwrap_or(&text))
}

/// A body keeps its places, since a block may well cut off its last line.
fn without_suffix(arguments: &[Value]) -> Value {
    let rest = trimmed(arguments, |text, suffix| text.strip_suffix(suffix));
    match &arguments[1] {
        Value::Output(whole) if whole.has_places() => {
            let places = TextPlace::Each(whole.line_places());
            Value::Output(Text::from(rest.text().into_owned()).placed(places).share())
        }
        _ => rest,
    }
}

/// Text that counts as the source's own, which no peephole rule takes.
fn untouched(value: &Value, state: &State) -> Value {
    let text = Text::from(value.typed().into_owned());
    Value::Output(if state.trace.is_some() { text.placed(TextPlace::Verbatim(Vec::new())) } else { text }.share())
}

fn compiled(pattern: &str, state: &mut State) -> Outcome<Arc<Regex>> {
    const MOST_KEPT: usize = 64;
    const STEPS_TO_COMPILE: usize = 40_000;
    if let Some(regex) = state.regexes.get(pattern) {
        return Ok(regex.clone());
    }
    state.spend(STEPS_TO_COMPILE)?;
    let regex = Builtin::compile_regex(pattern)?;
    if state.regexes.len() == MOST_KEPT {
        state.regexes.clear();
    }
    Ok(state.regexes.entry(pattern.into()).or_insert(regex.into()).clone())
}

fn regex_match(text: &str, pattern: &str, state: &mut State) -> Outcome<Value> {
    Ok(compiled(pattern, state)?.is_match(text).into())
}

/// Each match, or its first group if the pattern has one.
fn regex_find(text: &str, pattern: &str, state: &mut State) -> Outcome<Value> {
    let (regex, mut found) = (compiled(pattern, state)?, Vec::new());
    for groups in regex.captures_iter(text) {
        // A search may read all the text that is left.
        state.spend(8 + (text.len() - groups.get_match().start()) / limits::BYTES_PER_STEP)?;
        found.push(Value::string(groups.get(1).unwrap_or(groups.get_match()).as_str()));
    }
    Ok(Value::list(found))
}

fn with(map: &Value, changes: &Value) -> Outcome<Value> {
    let entries = |value: &'_ Value| {
        value.as_map().cloned().ok_or_else(|| Fault::unplaced(format!("expected a map, found {}", value.describe())))
    };
    Ok(Value::map(entries(map)?.into_iter().chain(entries(changes)?)))
}

fn byte_list(text: &str, state: &mut State) -> Outcome<Value> {
    spend_on_items(text.len(), state)?;
    Ok(Value::list(bytes::decode(text).iter().map(|&byte| Value::Int(byte.into()))))
}

/// Fit to stand between quotes of any kind. Three octal digits, unlike hex ones, never swallow the next character.
fn c_escaped(text: &str) -> Value {
    let mut escaped = String::with_capacity(text.len());
    for &byte in &*bytes::decode(text) {
        match byte {
            b'\n' => escaped.push_str("\\n"),
            b' '..=b'~' if !b"\"'`\\".contains(&byte) => escaped.push(byte.into()),
            _ => escaped.push_str(&format!("\\{byte:03o}")),
        }
    }
    Value::string(escaped)
}

/// Of a map, the keys are the names.
fn nearest_of(name: &str, names: &Value) -> Value {
    let listed = names.items().map(|item| item.text().into_owned().into());
    let keys = names.as_map().into_iter().flatten().map(|(key, _)| std::borrow::Cow::from(key.as_str()));
    nearest(name, listed.chain(keys)).map_or(Value::Null, Value::string)
}

fn pool(group: &Value, value: &Value, state: &mut State) -> Outcome<Value> {
    let (group, text) = (group.text(), value.text());
    let kept = state.pools.entry((*group).into()).or_default();
    if !kept.contains_key(&*text) {
        state.pooled_bytes += group.len() + text.len() + value.measure().weight;
        kept.insert(text.into_owned(), value.clone().stored());
    }
    if state.pooled_bytes > limits::OUTPUT_BYTES {
        return Err(Fault::limit(
            crate::source::Span::default(),
            "the size of the pools",
            limits::OUTPUT_BYTES,
            "bytes",
        ));
    }
    Ok(value.clone())
}
