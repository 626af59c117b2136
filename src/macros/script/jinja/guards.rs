//! What guarded instructions call, and Jinja's own functions with their guards.
//!
//! A guard that gives no value is a test, since minijinja charges a filter for the text that passes through it.

use minijinja::value::{Kwargs, ObjectRepr, Rest, ValueKind, ValueOrKwargs};
use minijinja::{Environment, ErrorKind};

use super::bridge::JinjaCallee;
use super::containers::{self, Namespace, measured};
use super::size::{self, SCANNED, Size, VISITED, pay, pay_for_key, pay_for_keys, text_length};
use super::{JinjaState, JinjaValue, Rendered, filters, invalid};

// No template can spell these names after a `|` or an `is`.
pub const IS_CONTAINER: &str = "?container";
pub const BEFORE_PRINTING: &str = "?print";
pub const BEFORE_WALKING: &str = "?walk";
pub const BEFORE_ITERATING: &str = "?iterate";
pub const ASSIGN: &str = "?assign";
pub const CONTAINS: &str = "?in";
pub const TEST: &str = "?test";
pub const COMPARISONS: [&str; 6] = ["?==", "?!=", "?<", "?<=", "?>", "?>="];
pub const MEASURED: &str = "!measured";
pub const JOINED: &str = "!+";
pub const MAP_OF: &str = "!map";
pub const ITEM: &str = "!item";
pub const SLICE_OPERANDS: &str = "!slice";
pub const KEYWORD_OPERANDS: &str = "!keywords";
pub const FILTER: &str = "!filter";
pub const METHOD: &str = "!method";

/// Bytes that one unit of fuel takes apart into characters.
const DECODED: usize = 256;

type Arguments = Rest<ValueOrKwargs>;

pub fn install(environment: &mut Environment<'static>) {
    environment.add_test(IS_CONTAINER, |value: &JinjaValue| value.as_object().is_some());
    environment.add_test(BEFORE_PRINTING, |state: &JinjaState, value: &JinjaValue| {
        size::pay_to_print(state, value).map(|()| true)
    });
    environment.add_test(BEFORE_WALKING, |state: &JinjaState, value: &JinjaValue| {
        pay(state, Size::now(state, value)?.cost()).map(|()| true)
    });
    environment.add_test(BEFORE_ITERATING, |state: &JinjaState, value: ValueOrKwargs| {
        pay_to_start_iterating(state, &value.into_value()).map(|()| true)
    });
    environment.add_test(ASSIGN, assign);
    environment.add_test(CONTAINS, contains);
    environment.add_test(TEST, |state: &mut JinjaState, arguments: Arguments| {
        let (callee, arguments) = split_callee(arguments)?;
        filters::perform_test(state, &callee.name, &arguments)
    });
    let relations: [fn(&JinjaValue, &JinjaValue) -> bool; 6] =
        [PartialEq::eq, PartialEq::ne, PartialOrd::lt, PartialOrd::le, PartialOrd::gt, PartialOrd::ge];
    for (name, holds) in COMPARISONS.into_iter().zip(relations) {
        environment.add_test(name, move |state: &JinjaState, a: &JinjaValue, b: &JinjaValue| {
            require_defined(state, [a, b])?;
            size::pay_to_compare(state, a, b).map(|()| holds(a, b))
        });
    }
    environment.add_filter(MEASURED, measured);
    environment.add_filter(JOINED, containers::joined);
    environment.add_filter(MAP_OF, |state: &JinjaState, parts: &JinjaValue| containers::map_of(state, listed(parts)));
    environment.add_filter(ITEM, item);
    environment.add_filter(SLICE_OPERANDS, slice_operands);
    environment.add_filter(KEYWORD_OPERANDS, |state: &JinjaState, maps: &JinjaValue| {
        listed(maps).iter().try_for_each(|map| pay_for_keys(state, map)).map(|()| for_unpacking(maps))
    });
    environment.add_filter(FILTER, |state: &mut JinjaState, arguments: Arguments| {
        let (callee, arguments) = split_callee(arguments)?;
        callee.filter(state, arguments)
    });
    environment.add_filter(METHOD, method);
    environment.add_function("range", containers::range);
    environment.add_function("dict", dict);
    environment.add_function("namespace", namespace);
    environment.add_function("debug", debug);
}

/// The callee is the last argument.
fn split_callee(arguments: Arguments) -> Rendered<(std::sync::Arc<JinjaCallee>, Vec<JinjaValue>)> {
    let mut arguments = arguments.into_values();
    let callee = arguments.pop().and_then(|last| last.downcast_object()).filter(|_| !arguments.is_empty());
    Ok((callee.ok_or(ErrorKind::MissingArgument)?, arguments))
}

fn listed(operands: &JinjaValue) -> &[JinjaValue] {
    operands.downcast_object_ref::<Vec<JinjaValue>>().map_or(&[], Vec::as_slice)
}

/// minijinja unpacks a list with its first item on top.
fn for_unpacking(operands: &JinjaValue) -> JinjaValue {
    listed(operands).iter().rev().cloned().collect()
}

/// Only minijinja can tell the undefined value that is an error from the one that `a if b` gives.
fn require_defined(state: &JinjaState, operands: [&JinjaValue; 2]) -> Rendered<()> {
    let mut undefined = operands.into_iter().filter(|operand| operand.is_undefined());
    undefined.try_for_each(|operand| minijinja::filters::string(state, operand).map(drop))
}

/// An iterator over a string counts its characters first, and one over a namespace copies its keys.
pub fn pay_to_start_iterating(state: &JinjaState, value: &JinjaValue) -> Rendered<()> {
    let keys = value.downcast_object_ref::<Namespace>().and_then(|_| value.len()).unwrap_or(0);
    pay(state, text_length(value) / SCANNED + keys / VISITED)
}

fn assign(state: &JinjaState, value: &JinjaValue, target: &JinjaValue, name: &JinjaValue) -> Rendered<bool> {
    let namespace = target.downcast_object_ref::<Namespace>();
    let namespace =
        namespace.ok_or_else(|| invalid(format!("can only assign to namespaces, not {}", target.kind())))?;
    namespace.set(state, name, value).map(|()| true)
}

fn contains(state: &JinjaState, part: &JinjaValue, whole: &JinjaValue) -> Rendered<bool> {
    require_defined(state, [part, whole])?;
    if whole.as_object().is_none() && whole.as_str().is_none() && !whole.is_undefined() {
        return Err(invalid("cannot perform a containment check on this value"));
    }
    pay_to_search(state, part, whole)?;
    minijinja::tests::is_in(state, part, whole)
}

/// minijinja charges for each item of a list, but not for comparing it.
pub fn pay_to_search(state: &JinjaState, part: &JinjaValue, whole: &JinjaValue) -> Rendered<()> {
    match whole.kind() {
        ValueKind::Map => pay_for_key(state, part),
        ValueKind::Seq | ValueKind::Iterable => match Size::now(state, part)?.cost() {
            0 => Ok(()),
            each => {
                pay(state, Size::now(state, whole)?.cost().min(each.saturating_mul(whole.len().unwrap_or(usize::MAX))))
            }
        },
        _ => size::pay_to_print(state, part),
    }
}

/// `whole[key]`. The key comes first, so that minijinja does not charge for all of a string.
pub fn item(state: &JinjaState, key: &JinjaValue, whole: &JinjaValue) -> Rendered<JinjaValue> {
    pay_for_key(state, key)?;
    if let (Some(text), Some(index)) = (whole.as_str(), key.as_i64()) {
        let distance = index.unsigned_abs() as usize;
        pay(state, distance.min(text.len()) / if index < 0 { DECODED } else { SCANNED })?;
        let found = if index < 0 { text.chars().nth_back(distance - 1) } else { text.chars().nth(distance) };
        return Ok(found.map(JinjaValue::from).unwrap_or_default());
    }
    if whole.kind() == ValueKind::Iterable && whole.downcast_object_ref::<containers::Sequence>().is_none() {
        pay(state, whole.len().unwrap_or(0).min(key.as_usize().unwrap_or(usize::MAX)) / 2)?;
    }
    whole.get_item(key)
}

/// minijinja charges for a slice, but not for the part before it.
fn slice_operands(state: &JinjaState, operands: &JinjaValue) -> Rendered<JinjaValue> {
    let [whole, start, _, step] = listed(operands) else { return Err(ErrorKind::MissingArgument.into()) };
    let fuel = match whole.as_str() {
        Some(text) => text.len() / if step.is_none() && text.is_ascii() { SCANNED } else { DECODED },
        None => {
            let length = whole.len().map_or_else(|| Size::now(state, whole).map(|size| size.items), Ok)?;
            let start = if start.is_none() { Some(0) } else { start.as_usize() };
            start.filter(|_| step.is_none()).unwrap_or(length).min(length) / (2 * VISITED)
        }
    };
    pay(state, fuel).map(|()| for_unpacking(operands))
}

/// `loop.changed` compares its arguments and keeps them, and `loop.cycle` divides by their number.
fn method(state: &mut JinjaState, arguments: Arguments) -> Rendered<JinjaValue> {
    let (callee, arguments) = split_callee(arguments)?;
    if containers::may_change(&arguments[0]) && arguments[0].downcast_object_ref::<Namespace>().is_none() {
        if callee.name == "cycle" && arguments.len() == 1 {
            return Err(ErrorKind::MissingArgument.into());
        }
        for argument in arguments[1..].iter().filter(|_| callee.name == "changed") {
            if Size::held(state, argument)?.may_change {
                Size::held(state, &arguments[0])?;
            }
            pay(state, Size::now(state, argument)?.cost())?;
        }
    }
    arguments[0].call_method(state, &callee.name, &arguments[1..])
}

fn dict(state: &JinjaState, base: Option<JinjaValue>, changes: Kwargs) -> Rendered<JinjaValue> {
    base.iter().try_for_each(|base| pay_for_keys(state, base))?;
    measured(state, minijinja::functions::dict(base, changes)?)
}

fn namespace(state: &JinjaState, fields: Option<ValueOrKwargs>) -> Rendered<JinjaValue> {
    let namespace = Namespace::default();
    if let Some(fields) = fields.map(ValueOrKwargs::into_value) {
        let not_a_map = || invalid(format!("expected object or keyword arguments, got {}", fields.kind()));
        let map = fields.as_object().filter(|map| map.repr() == ObjectRepr::Map).ok_or_else(not_a_map)?;
        pay_for_keys(state, &fields)?;
        size::pay_for_bytes(state, fields.len().unwrap_or(0) * 2 * size::ITEM_BYTES)?;
        map.try_iter_pairs().into_iter().flatten().try_for_each(|(name, value)| namespace.set(state, &name, &value))?;
    }
    Ok(JinjaValue::from_object(namespace))
}

/// With no argument it shows the template's own variables.
fn debug(state: &JinjaState, Rest(mut shown): Rest<JinjaValue>) -> Rendered<String> {
    if shown.is_empty() {
        let names = state.known_variables();
        pay(state, names.len())?;
        let variables = names.iter().filter_map(|name| Some((name, state.lookup(name)?)));
        shown.push(JinjaValue::from_pairs(variables.filter(|(_, value)| value.kind() != ValueKind::Plain)));
    }
    filters::pay_to_lay_out(state, &JinjaValue::from(shown.clone()), 4)?;
    Ok(minijinja::functions::debug(state, Rest(shown)))
}
