//! The lists and maps that a template makes, each with its [`Size`].
//!
//! They behave as minijinja's own do, but none is a view of another. A chain of views would be as deep to iterate and
//! to drop as the loop that made it was long.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use minijinja::value::{DynObject, Enumerator, Object, ObjectExt, ObjectRepr, Tuple, ValueKind};
use smallvec::{SmallVec, smallvec};

use super::bridge::{Lazy, lock};
use super::size::{ITEM_BYTES, Size, pay, pay_for_bytes, pay_for_key};
use super::{JinjaState, JinjaValue, Rendered, invalid, refusal};
use crate::source::{Fault, Span};

/// A list is joined to another without a copy, until there are this many runs.
const MOST_RUNS: usize = 32;
const LONGEST_RANGE: i128 = 100_000;

type Entries = BTreeMap<JinjaValue, JinjaValue>;

pub struct Sequence {
    /// Each with its length. A run can be indexed at once, and is empty only if it is alone.
    runs: SmallVec<[(DynObject, usize); 1]>,
    /// Jinja tells a sequence from what can only be iterated, and some of those do not know their length.
    repr: ObjectRepr,
    tells_length: bool,
    pub size: Size,
}

pub struct Mapping {
    entries: DynObject,
    pub size: Size,
}

#[derive(Default)]
pub struct Namespace {
    fields: Mutex<BTreeMap<Arc<str>, JinjaValue>>,
    is_held: AtomicBool,
}

#[derive(Debug)]
struct Range {
    first: i128,
    step: i128,
    length: usize,
}

/// Gives a container that has just been made its size, and refuses it if it is too deep.
pub fn measured(state: &JinjaState, value: JinjaValue) -> Rendered<JinjaValue> {
    let Some(object) = value.as_object() else { return Ok(value) };
    if let Some(items) = object.downcast_ref::<Vec<JinjaValue>>() {
        pay_for_bytes(state, items.len() * ITEM_BYTES)?;
        let (runs, size) = (smallvec![(object.clone(), items.len())], Size::held(state, &value)?);
        return Ok(JinjaValue::from_object(Sequence { runs, repr: ObjectRepr::Seq, tells_length: true, size }));
    }
    if let Some(entries) = object.downcast_ref::<Entries>() {
        pay_for_bytes(state, entries.len() * 2 * ITEM_BYTES)?;
        return Ok(JinjaValue::from_object(Mapping { entries: object.clone(), size: Size::held(state, &value)? }));
    }
    if object.repr() == ObjectRepr::Iterable && object.downcast_ref::<Sequence>().is_none() {
        return copied(state, &value);
    }
    // minijinja knows a tuple by its type, so it stays as it is, and is measured again whenever that is needed.
    Size::held(state, &value).map(|_| value)
}

/// The items of a view, in a container of their own.
pub fn copied(state: &JinjaState, view: &JinjaValue) -> Rendered<JinjaValue> {
    if let Some(pairs) = view.as_object().filter(|view| view.repr() == ObjectRepr::Map) {
        return measured(
            state,
            JinjaValue::from_object(Entries::from_iter(pairs.try_iter_pairs().into_iter().flatten())),
        );
    }
    let run = run_of(state, view)?;
    let size = Size::held(state, &JinjaValue::from_dyn_object(run.0.clone()))?;
    let repr = if view.kind() == ValueKind::Seq { ObjectRepr::Seq } else { ObjectRepr::Iterable };
    Ok(JinjaValue::from_object(Sequence { runs: smallvec![run], repr, tells_length: view.len().is_some(), size }))
}

fn run_of(state: &JinjaState, view: &JinjaValue) -> Rendered<(DynObject, usize)> {
    let (mut items, paid) = (Vec::new(), view.len().unwrap_or(0));
    pay_for_bytes(state, paid.saturating_mul(ITEM_BYTES))?;
    items.reserve_exact(paid);
    for item in view.try_iter()?.checked() {
        pay(state, usize::from(items.len() >= paid))?;
        items.push(item?);
    }
    let length = items.len();
    Ok((DynObject::new(Arc::new(items)), length))
}

/// `a + b`, where `b` is a container.
pub fn joined(state: &JinjaState, a: &JinjaValue, b: &JinjaValue) -> Rendered<JinjaValue> {
    if let (Some(a), Some(b)) = (a.downcast_object_ref::<Tuple>(), b.downcast_object_ref::<Tuple>()) {
        return Ok(Tuple::from(a.iter().chain(b.iter()).cloned().collect::<Vec<_>>()).into());
    }
    if !is_list(a) || !is_list(b) {
        return Err(invalid(format!("tried to use + operator on unsupported types {} and {}", a.kind(), b.kind())));
    }
    let mut runs = SmallVec::new();
    for (side, object) in [a, b].into_iter().filter_map(|side| Some((side, side.as_object()?))) {
        match object.downcast_ref::<Sequence>() {
            Some(list) => runs.extend(list.runs.iter().cloned()),
            None if object.repr() == ObjectRepr::Seq => runs.push((object.clone(), side.len().unwrap_or(0))),
            None => runs.push(run_of(state, side)?),
        }
    }
    runs.retain(|run: &mut (DynObject, usize)| run.1 > 0);
    let size = Size::held(state, a)?.and(Size::held(state, b)?);
    let (is_long, tells_length) = (runs.len() > MOST_RUNS, a.len().is_some() && b.len().is_some());
    let whole = JinjaValue::from_object(Sequence { runs, repr: ObjectRepr::Iterable, tells_length, size });
    if !is_long {
        return Ok(whole);
    }
    let runs = smallvec![run_of(state, &whole)?];
    Ok(JinjaValue::from_object(Sequence { runs, repr: ObjectRepr::Iterable, tells_length, size }))
}

pub fn is_list(value: &JinjaValue) -> bool {
    matches!(value.kind(), ValueKind::Seq | ValueKind::Iterable) && !value.is_tuple()
}

/// A map from keys and values in turn.
pub fn map_of(state: &JinjaState, parts: &[JinjaValue]) -> Rendered<JinjaValue> {
    let mut entries = Entries::new();
    for pair in parts.chunks_exact(2) {
        pay_for_key(state, &pair[0])?;
        entries.insert(pair[0].clone(), pair[1].clone());
    }
    measured(state, JinjaValue::from_object(entries))
}

/// Jinja's `range`.
pub fn range(lower: isize, upper: Option<isize>, step: Option<isize>) -> Rendered<JinjaValue> {
    let (first, end) = upper.map_or((0, lower as i128), |upper| (lower as i128, upper as i128));
    let step = step.unwrap_or(1) as i128;
    if step == 0 {
        return Err(invalid("cannot create range with step of 0"));
    }
    let length = ((end - first + step - step.signum()) / step).max(0);
    if length > LONGEST_RANGE {
        return Err(refusal(Fault::limit(Span::default(), "a range in Jinja", LONGEST_RANGE, "items")));
    }
    let length = length as usize;
    let size = Size { items: length + 1, text: length * 20, depth: 1, may_change: false };
    let runs = smallvec![(DynObject::new(Arc::new(Range { first, step, length })), length)];
    Ok(JinjaValue::from_object(Sequence { runs, repr: ObjectRepr::Iterable, tells_length: true, size }))
}

/// Whether it is a namespace or a loop. minijinja hides the type of a loop, so any map of an unknown type counts.
pub fn may_change(value: &JinjaValue) -> bool {
    let is_fixed = value.is_kwargs()
        || value.downcast_object_ref::<Entries>().is_some()
        || value.downcast_object_ref::<Mapping>().is_some()
        || value.downcast_object_ref::<Lazy>().is_some();
    value.kind() == ValueKind::Map && !is_fixed
}

/// False if it is known to have been put in a container before.
pub fn is_newly_held(changing: &JinjaValue) -> bool {
    changing.downcast_object_ref::<Namespace>().is_none_or(|own| !own.is_held.swap(true, Ordering::Relaxed))
}

/// Drops what has been put in a namespace, or in a loop by `loop.changed`.
pub fn empty(changing: &JinjaValue, state: &mut JinjaState) {
    match changing.downcast_object_ref::<Namespace>() {
        Some(namespace) => drop(std::mem::take(&mut *lock(&namespace.fields))),
        None => drop(changing.call_method(state, "changed", &[])),
    }
}

impl Sequence {
    fn length(&self) -> usize {
        self.runs.iter().map(|run| run.1).sum()
    }
}

impl Object for Sequence {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        self.repr
    }

    fn get_value(self: &Arc<Self>, key: &JinjaValue) -> Option<JinjaValue> {
        let from_the_end = || self.enumerator_len()?.checked_add_signed(key.as_i64()?.try_into().ok()?);
        let mut index = key.as_usize().or_else(|| from_the_end().filter(|_| self.repr == ObjectRepr::Iterable))?;
        for (run, length) in &self.runs {
            match index.checked_sub(*length) {
                Some(further) => index = further,
                None => return run.get_value(&index.into()),
            }
        }
        None
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        if self.tells_length {
            return Enumerator::Seq(self.length());
        }
        self.mapped_enumerator(|this| {
            let mut items = this.runs.iter().flat_map(|(run, _)| run.try_iter().into_iter().flatten());
            Box::new(std::iter::from_fn(move || items.next()))
        })
    }
}

/// As minijinja prints an iterator that does not tell its length.
impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<iterator>")
    }
}

impl Object for Range {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn get_value(self: &Arc<Self>, key: &JinjaValue) -> Option<JinjaValue> {
        Some(((self.first + self.step * key.as_usize()? as i128) as i64).into())
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Seq(self.length)
    }
}

impl Object for Mapping {
    fn get_value(self: &Arc<Self>, key: &JinjaValue) -> Option<JinjaValue> {
        self.entries.get_value(key)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<JinjaValue> {
        self.entries.get_value_by_str(key)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        self.entries.enumerate()
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        self.entries.enumerator_len()
    }
}

impl fmt::Debug for Mapping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<map>")
    }
}

impl Namespace {
    pub fn set(&self, state: &JinjaState, name: &JinjaValue, value: &JinjaValue) -> Rendered<()> {
        if may_change(value) {
            Size::held(state, value)?;
        }
        let mut fields = lock(&self.fields);
        match name.as_str().and_then(|name| fields.get_mut(name)) {
            Some(field) => *field = value.clone(),
            None => fields.extend(name.to_str().map(|name| (name, value.clone()))),
        }
        Ok(())
    }
}

impl Object for Namespace {
    fn get_value(self: &Arc<Self>, key: &JinjaValue) -> Option<JinjaValue> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<JinjaValue> {
        lock(&self.fields).get(key).cloned()
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(lock(&self.fields).keys().map(JinjaValue::from).collect())
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        Some(lock(&self.fields).len())
    }
}

impl fmt::Debug for Namespace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<namespace>")
    }
}
