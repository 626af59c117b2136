//! Jinja's own filters and tests, each paid for before it runs.
//!
//! minijinja charges a filter for the string that it is given, the items that it iterates over and the value that it
//! returns. What is left to charge for is comparing and printing those items, and a result that is far larger than the
//! fuel could pay for afterwards.

use minijinja::ErrorKind;
use minijinja::value::{Kwargs, ValueKind};

use super::bridge::{JinjaCallee, Session};
use super::containers::{self, measured};
use super::size::{ESCAPED, ITEM_BYTES, SCANNED, Size, VISITED};
use super::size::{
    pay, pay_for_bytes, pay_for_key, pay_for_keys, pay_to_compare, pay_to_print, require_room, text_length,
};
use super::{JinjaState, JinjaValue, Rendered, guards, refusal};

/// What a filter does that its price must cover.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    /// Nothing: it needs no guard.
    Covered,
    /// It turns its arguments into text.
    Text,
    /// It makes a container of the items, and looks into none.
    Gather,
    /// It compares the items with one another.
    Order,
    /// It applies another filter, or a test, which is named by the argument at this position.
    Dispatch(usize),
    /// See [`apply_filter`].
    Special,
}

fn work_of(filter: &str) -> Option<Work> {
    Some(match filter {
        "abs" | "bool" | "count" | "d" | "default" | "float" | "int" | "length" => Work::Covered,
        "capitalize" | "e" | "escape" | "format" | "indent" | "lines" | "lower" | "pprint" | "replace" | "safe"
        | "split" | "string" | "title" | "tojson" | "trim" | "upper" => Work::Text,
        "batch" | "items" | "list" | "reverse" | "slice" | "zip" => Work::Gather,
        "dictsort" | "groupby" | "max" | "min" | "sort" | "unique" => Work::Order,
        "map" | "reject" | "select" => Work::Dispatch(1),
        "rejectattr" | "selectattr" => Work::Dispatch(2),
        "attr" | "chain" | "first" | "join" | "last" | "round" | "sum" => Work::Special,
        _ => return None,
    })
}

pub fn is_jinja_filter(name: &str) -> bool {
    work_of(name).is_some()
}

pub fn filter_needs_guard(name: &str) -> bool {
    work_of(name).is_some_and(|work| work != Work::Covered)
}

pub fn test_needs_guard(name: &str) -> bool {
    let looks_at_the_type = ["defined", "undefined", "none", "boolean", "number", "integer", "int", "float", "string"];
    !looks_at_the_type.contains(&name) && !["sequence", "mapping", "odd", "even", "true", "false"].contains(&name)
}

/// The arguments of a filter.
struct FilterCall<'a> {
    name: &'a str,
    /// The first is the piped value.
    positional: &'a [JinjaValue],
    keywords: Option<&'a JinjaValue>,
}

impl FilterCall<'_> {
    fn subject(&self) -> &JinjaValue {
        &self.positional[0]
    }

    fn argument(&self, position: Option<usize>, keyword: &str) -> Option<JinjaValue> {
        let given = position.and_then(|position| self.positional.get(position).cloned());
        let given = given.filter(|value| !value.is_none() && !value.is_undefined());
        given.or_else(|| self.keywords?.get_attr(keyword).ok().filter(|value| !value.is_undefined()))
    }

    /// The path into each item, as in `sort(attribute="symbol.name")`.
    fn attribute(&self) -> Option<JinjaValue> {
        let position = match self.name {
            "groupby" | "rejectattr" | "selectattr" | "sum" => Some(1),
            "join" => Some(2),
            _ => None,
        };
        self.argument(position, "attribute")
    }

    fn values(&self) -> impl Iterator<Item = JinjaValue> {
        let keywords = self.keywords.and_then(|keywords| keywords.as_object()?.try_iter_pairs());
        self.positional.iter().cloned().chain(keywords.into_iter().flatten().map(|(_, value)| value))
    }
}

pub fn apply_filter(state: &mut JinjaState, name: &str, mut arguments: Vec<JinjaValue>) -> Rendered<JinjaValue> {
    let unknown = || minijinja::Error::new(ErrorKind::UnknownFilter, format!("filter {name} is unknown"));
    let work = work_of(name).ok_or_else(unknown)?;
    let (positional, keywords) = arguments.split_at(arguments.partition_point(|argument| !argument.is_kwargs()));
    if positional.is_empty() {
        return Err(ErrorKind::MissingArgument.into());
    }
    let (call, given) = (FilterCall { name, positional, keywords: keywords.last() }, positional.len());
    let attribute = call.attribute();
    let session = attribute.is_some().then(|| Session::of(state)).transpose()?;
    if let Some((attribute, session)) = attribute.as_ref().zip(session.as_ref()) {
        session.take_misspelt();
        pay_for_paths(state, &call, attribute)?;
    }
    guards::pay_to_start_iterating(state, call.subject())?;
    match (work, name) {
        (Work::Text, _) => pay_for_text(state, &call)?,
        (Work::Gather, _) => pay_to_gather(state, &call)?,
        (Work::Order, _) => pay_to_order(state, &call)?,
        (Work::Dispatch(position), _) if positional.get(position).is_some_and(|inner| !inner.is_none()) => {
            let inner = arguments[position].to_str().ok_or(ErrorKind::UnknownFilter)?;
            let helper = (name == "map").then(|| Session::of(state)).transpose()?.and_then(|own| own.helper(&inner));
            arguments[position] = if name == "map" { guards::FILTER } else { guards::TEST }.into();
            arguments.insert(given, JinjaValue::from_object(helper.unwrap_or_else(|| JinjaCallee::jinjas(&inner))));
            // These filters drop their keywords or pass them on, and the callee must stay last.
            if name != "map" {
                arguments[given..].rotate_left(1);
            }
        }
        (_, "attr") if given == 2 => return guards::item(state, &positional[1], &positional[0]),
        (_, "chain") => return chain(state, &arguments),
        (_, "join") => pay_to_join(state, &call)?,
        (_, "round") => pay(state, if given > 1 || call.keywords.is_some() { 16 } else { 0 })?,
        (_, "sum") => match call.argument(Some(2), "start") {
            Some(start) if containers::is_list(&start) => return join_lists(state, &call, start),
            Some(start) if !start.is_number() => pay_to_accumulate(state, &call, &start)?,
            _ => {}
        },
        _ => {}
    }
    let result = state.apply_filter(name, &arguments);
    // An attribute that is missing is no error to these filters.
    if let Some(fault) = session.and_then(|session| session.take_misspelt()) {
        return Err(refusal(fault));
    }
    let is_an_item = work == Work::Covered || ["first", "last", "max", "min"].contains(&name);
    if is_an_item { result } else { measured(state, result?) }
}

pub fn perform_test(state: &mut JinjaState, name: &str, arguments: &[JinjaValue]) -> Rendered<bool> {
    match (name, arguments) {
        ("in", [part, whole]) => guards::pay_to_search(state, part, whole)?,
        ("filter", [name])
            if name.as_str().is_some_and(|name| Session::of(state).is_ok_and(|own| own.helper(name).is_some())) =>
        {
            return Ok(true);
        }
        ("startingwith" | "endingwith", [text, part]) => {
            [text, part].into_iter().try_for_each(|operand| pay_to_print(state, operand))?;
            pay(state, text_length(part) / SCANNED)?;
        }
        ("lower" | "upper", [text]) => pay_for_bytes(state, text_length(text))?,
        (_, [a, b]) => pay_to_compare(state, a, b)?,
        (_, [value]) => guards::pay_to_start_iterating(state, value)?,
        _ => {}
    }
    state.perform_test(name, arguments).map_err(|error| match error.kind() {
        ErrorKind::UnknownTest => minijinja::Error::new(error.kind(), format!("test {name} is unknown")),
        _ => error,
    })
}

/// Any string along a path is indexed from its start, and a path that is no string is a key.
fn pay_for_paths(state: &JinjaState, call: &FilterCall, path: &JinjaValue) -> Rendered<()> {
    const COVERED_BYTES: usize = 64;
    pay_for_key(state, path)?;
    let (subject, path) = (Size::now(state, call.subject()).unwrap_or_default(), Size::now(state, path)?);
    let each = path.text.saturating_sub(COVERED_BYTES) / VISITED + path.items / VISITED;
    pay(state, each.saturating_mul(count(state, call.subject())?).saturating_add(subject.text / (8 * SCANNED)))
}

/// At least the number of items or characters.
fn count(state: &JinjaState, value: &JinjaValue) -> Rendered<usize> {
    match value.as_object() {
        Some(container) => container.enumerator_len().map_or_else(|| Ok(Size::now(state, value)?.items), Ok),
        None => Ok(text_length(value)),
    }
}

fn pay_for_text(state: &JinjaState, call: &FilterCall) -> Rendered<()> {
    let (subject, mut others) = (call.subject(), 0usize);
    for (position, value) in call.values().enumerate() {
        pay_to_print(state, &value)?;
        others = others.saturating_add(if position > 0 { Size::now(state, &value)?.text } else { 0 });
    }
    pay_for_bytes(state, if call.name == "format" { 0 } else { others })?;
    let text = subject.as_str().unwrap_or_default();
    let occurrences = |byte| memchr::memchr_iter(byte, text.as_bytes()).count();
    match call.name {
        "e" | "escape" => require_room(state, text.len() * ESCAPED),
        "pprint" => pay_to_lay_out(state, subject, 4),
        "tojson" => {
            let indent = call.argument(Some(1), "indent").map_or(0, |indent| indent.as_usize().unwrap_or(0));
            pay_to_lay_out(state, subject, indent)
        }
        // `%(name)s` may use one argument any number of times.
        "format" if text.contains("%(") => require_room(state, others.saturating_mul(occurrences(b'%'))),
        "format" => require_room(state, others),
        "lines" => require_room(state, occurrences(b'\n') * ITEM_BYTES),
        "split" => {
            let parts = match call.positional.get(1).and_then(JinjaValue::as_str) {
                Some(separator) => text.matches(separator).count(),
                None => text.split_whitespace().count(),
            };
            let most = call.positional.get(2).and_then(JinjaValue::as_usize).unwrap_or(parts);
            require_room(state, parts.min(most) * ITEM_BYTES)
        }
        "trim" => pay(state, Size::now(state, subject)?.text.saturating_mul(others.saturating_sub(64)) / SCANNED),
        _ => Ok(()),
    }
}

/// Before a value is printed with each level indented further.
pub fn pay_to_lay_out(state: &JinjaState, value: &JinjaValue, indent: usize) -> Rendered<()> {
    let size = Size::now(state, value)?;
    let margins = size.items.saturating_mul(size.depth).saturating_mul(indent);
    require_room(state, size.text.saturating_mul(ESCAPED).saturating_add(margins))?;
    // Each level passes on all the text inside it.
    pay(state, size.text.saturating_add(margins).saturating_mul(size.depth) / (SCANNED / VISITED))
}

fn pay_to_gather(state: &JinjaState, call: &FilterCall) -> Rendered<()> {
    match call.name {
        "slice" => {
            let lists = call.positional.get(1).and_then(JinjaValue::as_usize).unwrap_or(0);
            pay_for_bytes(state, lists.saturating_mul(2 * ITEM_BYTES))
        }
        "zip" => {
            let mut shortest = usize::MAX;
            for operand in call.positional {
                guards::pay_to_start_iterating(state, operand)?;
                shortest = shortest.min(count(state, operand)?);
            }
            pay_for_bytes(state, shortest.saturating_mul(call.positional.len() * ITEM_BYTES))
        }
        _ => Ok(()),
    }
}

/// Each key takes part in a logarithmic number of comparisons. But strings are compared by their copies in lower case,
/// and the longest may be compared with all the others.
fn pay_to_order(state: &mut JinjaState, call: &FilterCall) -> Rendered<()> {
    let mut lists = Vec::new();
    match call.attribute().and_then(|paths| paths.to_str()) {
        Some(paths) => {
            let default = call.argument(None, "default").unwrap_or_else(|| ().into());
            for path in paths.split(|c| c == ',' && call.name == "sort") {
                let path = if call.name == "sort" { path.trim() } else { path };
                let keywords = Kwargs::from_iter([("attribute", path.into()), ("default", default.clone())]);
                // The filter itself has the better words for a subject that is no list.
                lists.extend(state.apply_filter("map", &[call.subject().clone(), keywords.into()]));
            }
        }
        None if call.name == "dictsort" && call.argument(None, "by").is_some_and(|by| by.as_str() == Some("value")) => {
            let pairs = call.subject().as_object().and_then(|map| map.try_iter_pairs());
            lists.push(pairs.into_iter().flatten().map(|(_, value)| value).collect());
        }
        None => lists.push(call.subject().clone()),
    }
    for list in lists.iter().filter(|list| list.as_object().is_some()) {
        let (mut all, mut longest, mut count) = (Size::default(), 0, 0usize);
        for key in list.try_iter().into_iter().flatten() {
            (all, longest, count) = (all.and(Size::now(state, &key)?), longest.max(text_length(&key)), count + 1);
        }
        let rounds = if ["max", "min"].contains(&call.name) { 1 } else { count.max(1).ilog2() as usize + 1 };
        require_room(state, if call.name == "unique" || lists.len() > 1 { all.text } else { 0 })?;
        pay(state, all.cost().saturating_mul(rounds).saturating_add(count.saturating_mul(longest) / SCANNED))?;
    }
    Ok(())
}

fn pay_to_join(state: &mut JinjaState, call: &FilterCall) -> Rendered<()> {
    call.values().skip(1).try_for_each(|value| pay_to_print(state, &value))?;
    let parts = parts(state, call).unwrap_or_default();
    let size = Size::now(state, &parts)?;
    require_room(state, size.text.saturating_mul(if size.depth > 1 { ESCAPED } else { 1 }))?;
    pay(state, size.cost())
}

/// The items, or the attribute of each.
fn parts(state: &mut JinjaState, call: &FilterCall) -> Rendered<JinjaValue> {
    let Some(path) = call.attribute() else { return Ok(call.subject().clone()) };
    let keywords = Kwargs::from_iter([("attribute", path), ("default", JinjaValue::UNDEFINED)]);
    state.apply_filter("map", &[call.subject().clone(), keywords.into()])
}

/// `sum` of strings or tuples copies what it has so far for each one.
fn pay_to_accumulate(state: &mut JinjaState, call: &FilterCall, start: &JinjaValue) -> Rendered<()> {
    let parts = parts(state, call).unwrap_or_default();
    let size = Size::now(state, &parts)?.and(Size::now(state, start)?);
    require_room(state, size.text.saturating_add(size.items.saturating_mul(ITEM_BYTES)))?;
    pay(state, size.cost().saturating_mul(count(state, &parts)?) / VISITED)
}

/// `sum` of lists.
fn join_lists(state: &mut JinjaState, call: &FilterCall, start: JinjaValue) -> Rendered<JinjaValue> {
    let parts = parts(state, call)?;
    let lists = state.apply_filter("list", &[parts])?;
    lists.try_iter()?.filter(|list| !list.is_undefined()).try_fold(start, |sum, list| {
        pay(state, 1)?;
        containers::joined(state, &sum, &list)
    })
}

/// Of maps, each key is looked for in all of them.
fn chain(state: &mut JinjaState, operands: &[JinjaValue]) -> Rendered<JinjaValue> {
    for operand in operands {
        guards::pay_to_start_iterating(state, operand)?;
        if operand.kind() == ValueKind::Map {
            (0..operands.len()).try_for_each(|_| pay(state, 1).and_then(|()| pay_for_keys(state, operand)))?;
        }
    }
    let view = state.apply_filter("chain", operands)?;
    containers::copied(state, &view)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_filter_of_minijinja_has_a_price() {
        let listing = format!("{:?}", minijinja::Environment::new());
        let (_, filters) = listing.split_once("filters: [").unwrap();
        let names: Vec<&str> = filters.split_once(']').unwrap().0.split('"').skip(1).step_by(2).collect();
        assert!(names.len() > 40);
        assert_eq!(Vec::from_iter(names.into_iter().filter(|name| !super::is_jinja_filter(name))), [""; 0]);
    }
}
