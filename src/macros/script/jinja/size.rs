//! How much there is in a template's value, and what it costs to walk it.
//!
//! A value may share its parts, so a size counts each part as often as a walk would meet it. The prices are in fuel.
//! They are far below those of minijinja's instructions, since they are only there to end what would take for ever.

use minijinja::ErrorKind;
use minijinja::value::{DynObject, ObjectRepr};

use super::bridge::{Lazy, Session};
use super::containers::{self, Mapping, Sequence};
use super::{JinjaState, JinjaValue, Rendered, refusal};
use crate::macros::script::Value;
use crate::source::limits;

/// Items that one unit of fuel visits.
pub const VISITED: usize = 8;
/// Bytes that one unit of fuel compares or searches.
pub const SCANNED: usize = 1024;
/// Bytes that one unit of fuel allocates, which is minijinja's own price.
const ALLOCATED: usize = 64;
/// Bytes that an item of a list takes.
pub const ITEM_BYTES: usize = 32;
/// About the most that escapes make text grow by.
pub const ESCAPED: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub items: usize,
    /// About the bytes that it prints as.
    pub text: usize,
    pub depth: usize,
    /// It holds a namespace or a loop, whose content is not counted because it may change.
    pub may_change: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Holding,
    Reading,
}

impl Size {
    /// Of a value that is about to be put in a container.
    pub fn held(state: &JinjaState, value: &JinjaValue) -> Rendered<Size> {
        measure(state, value, Purpose::Holding, 0)
    }

    /// Of all that the value holds at this moment.
    pub fn now(state: &JinjaState, value: &JinjaValue) -> Rendered<Size> {
        measure(state, value, Purpose::Reading, 0)
    }

    pub fn and(self, other: Size) -> Size {
        Size {
            items: self.items.saturating_add(other.items),
            text: self.text.saturating_add(other.text),
            depth: self.depth.max(other.depth),
            may_change: self.may_change || other.may_change,
        }
    }

    /// The fuel for one walk.
    pub fn cost(self) -> usize {
        (self.items / VISITED).saturating_add(self.text / SCANNED)
    }

    fn flat(text: usize) -> Size {
        Size { items: 1, text, ..Size::default() }
    }

    fn of_scalar(value: &JinjaValue) -> Size {
        const SHORT: usize = 4;
        let digits = |x: f64| (x.abs().log10().abs() as usize).min(330);
        Size::flat(match value.as_str() {
            Some(text) => text.len() + SHORT,
            None if value.as_i64().is_some_and(|n| n.unsigned_abs() < 1 << 16) || !value.is_number() => SHORT,
            None => SHORT + f64::try_from(value.clone()).map_or(40, digits),
        })
    }

    fn of_library(value: &Value) -> Size {
        let measure = value.measure();
        let text = if let Value::Record(record) = value { record.text.len() } else { measure.weight / 2 };
        Size { items: measure.weight / size_of::<Value>(), text, depth: measure.depth, may_change: false }
    }
}

fn measure(state: &JinjaState, value: &JinjaValue, purpose: Purpose, depth: usize) -> Rendered<Size> {
    let Some(object) = value.as_object() else { return Ok(Size::of_scalar(value)) };
    if let Some(lazy) = object.downcast_ref::<Lazy>() {
        return Ok(Size::of_library(&lazy.value));
    }
    let known = object.downcast_ref::<Sequence>().map(|list| list.size);
    let known = known.or_else(|| object.downcast_ref::<Mapping>().map(|map| map.size));
    match known {
        Some(size) if !size.may_change || purpose == Purpose::Holding => Ok(size),
        None if object.repr() == ObjectRepr::Plain => Ok(Size::flat(ITEM_BYTES)),
        None if purpose == Purpose::Holding && containers::may_change(value) => {
            if containers::is_newly_held(value) {
                const KEPT_BYTES: usize = 512;
                pay_for_bytes(state, KEPT_BYTES)?;
                Session::of(state)?.keep_alive(value);
            }
            Ok(Size { may_change: true, ..Size::flat(0) })
        }
        _ => measure_parts(state, object, purpose, depth),
    }
}

fn measure_parts(state: &JinjaState, container: &DynObject, purpose: Purpose, depth: usize) -> Rendered<Size> {
    let too_deep = || refusal(Value::too_deep());
    if depth >= limits::NESTING {
        return Err(too_deep());
    }
    pay(state, usize::from(depth > 0) + container.enumerator_len().unwrap_or(0) / VISITED)?;
    let mut size = Size::flat(2);
    let mut include = |part| measure(state, &part, purpose, depth + 1).map(|part| size = size.and(part));
    match container.repr() {
        ObjectRepr::Map => {
            container.try_iter_pairs().into_iter().flatten().flat_map(<[_; 2]>::from).try_for_each(&mut include)
        }
        _ => container.try_iter().into_iter().flatten().try_for_each(&mut include),
    }?;
    size.depth += 1;
    if size.depth > limits::NESTING { Err(too_deep()) } else { Ok(size) }
}

#[inline]
pub fn pay(state: &JinjaState, fuel: usize) -> Rendered<()> {
    if fuel == 0 { Ok(()) } else { state.consume_fuel(fuel as u64) }
}

pub fn pay_for_bytes(state: &JinjaState, bytes: usize) -> Rendered<()> {
    pay(state, bytes / ALLOCATED)
}

/// For a result that minijinja charges for, but only once it is made.
pub fn require_room(state: &JinjaState, bytes: usize) -> Rendered<()> {
    let left = state.fuel_levels().map_or(u64::MAX, |(_, left)| left);
    if (bytes / ALLOCATED) as u64 > left { Err(ErrorKind::OutOfFuel.into()) } else { Ok(()) }
}

/// Before a container is turned into text.
#[inline]
pub fn pay_to_print(state: &JinjaState, value: &JinjaValue) -> Rendered<()> {
    if value.as_object().is_none() {
        return Ok(());
    }
    let size = Size::now(state, value)?;
    require_room(state, size.text.saturating_mul(ESCAPED))?;
    // A record prints as a text of its own, whatever it holds.
    let is_record = value.downcast_object_ref::<Lazy>().is_some_and(|lazy| matches!(lazy.value, Value::Record(_)));
    if is_record { Ok(()) } else { pay(state, size.cost()) }
}

/// Before a container of the template's own becomes a value of library code.
#[inline]
pub fn pay_to_convert(state: &JinjaState, value: &JinjaValue) -> Rendered<()> {
    if value.as_object().is_none() || value.downcast_object_ref::<Lazy>().is_some() {
        return Ok(());
    }
    // A library's values inside it are shared, not walked, but that is not known here.
    pay(state, Size::now(state, value)?.cost())
}

/// A comparison walks both values in step, so the smaller one bounds it.
#[inline]
pub fn pay_to_compare(state: &JinjaState, a: &JinjaValue, b: &JinjaValue) -> Rendered<()> {
    match (a.as_object(), b.as_object()) {
        (Some(_), Some(_)) if minijinja::tests::is_sameas(a, b) => Ok(()),
        (Some(_), Some(_)) => pay(state, Size::now(state, a)?.cost().min(Size::now(state, b)?.cost())),
        _ => pay(state, text_length(a).min(text_length(b)) / SCANNED),
    }
}

/// Before a value is looked for in a map, or put there as a key.
#[inline]
pub fn pay_for_key(state: &JinjaState, key: &JinjaValue) -> Rendered<()> {
    const COMPARISONS: usize = 32;
    if key.as_object().is_none() {
        return pay(state, text_length(key) * COMPARISONS / SCANNED);
    }
    // A library's map is keyed by text.
    pay_to_print(state, key)?;
    pay(state, Size::now(state, key)?.cost().saturating_mul(COMPARISONS))
}

/// Before a map's entries are put in another.
pub fn pay_for_keys(state: &JinjaState, map: &JinjaValue) -> Rendered<()> {
    let Some(map) = map.as_object().filter(|map| map.repr() == ObjectRepr::Map) else { return Ok(()) };
    pay(state, map.enumerator_len().unwrap_or(0) / 2)?;
    map.try_iter().into_iter().flatten().try_for_each(|key| pay_for_key(state, &key))
}

/// In bytes; 0 for anything but a string.
#[inline]
pub fn text_length(value: &JinjaValue) -> usize {
    value.as_str().map_or(0, str::len)
}
