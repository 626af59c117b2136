//! What lasts from one statement to the next: `context`, and the allowance of work.

use std::collections::BTreeMap;
use std::sync::Arc;

use regex::Regex;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::value::{Collection, Measure};
use super::{Change, Trace, Value};
use crate::source::{Fault, Outcome, Severity, Span, Syntax, limits};

#[derive(Clone, Debug, Default)]
pub struct State {
    /// The fields of `context`, by number.
    pub context: Vec<Value>,
    /// What `pool` was asked to keep: by group, then by text, so that each value stands once and in a fixed order.
    pub pools: BTreeMap<SmolStr, BTreeMap<String, Value>>,
    /// The errors reported so far, so that a library can keep quiet about what follows from one.
    pub error_count: usize,
    /// What the command line defines, as a map.
    pub defines: Value,
    /// Whether the output is for a debugger, by `-g`.
    pub is_debugging: bool,
    /// The source's, for `evaluate`.
    pub syntax: Arc<Syntax>,
    /// What `warning` and `print` gave.
    pub remarks: Vec<(Severity, Fault)>,
    pub(super) remark_bytes: usize,
    pub(super) pooled_bytes: usize,
    pub trace: Option<Box<Trace>>,
    pub(super) regexes: FxHashMap<SmolStr, Arc<Regex>>,
    pub(super) helper_depth: usize,
    /// Empty, and kept for its capacity.
    pub(super) spare_text: String,
    steps_left: u64,
    statements: u64,
}

impl State {
    pub fn new(context: Vec<Value>) -> State {
        State { context, steps_left: limits::STATEMENT_STEPS, ..State::default() }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Outcome<()> {
        match self.steps_left.checked_sub(steps as u64) {
            Some(left) => self.steps_left = left,
            None => return Err(State::too_much_work()),
        }
        Ok(())
    }

    pub fn too_much_work() -> Fault {
        Fault::limit(Span::default(), "work for one statement", limits::STATEMENT_STEPS, "steps")
    }

    /// Tops the allowance up. Its ceiling rises with the source, since a block's end may have all of it to lay out.
    #[inline]
    pub fn start_statement(&mut self) {
        const STEPS_FOR_LAYOUT: u64 = 100;
        self.statements += 1;
        let ceiling = limits::STATEMENT_STEPS + self.statements * STEPS_FOR_LAYOUT;
        self.steps_left = (self.steps_left + limits::SUSTAINED_STEPS).min(ceiling);
    }

    /// Allows for laying out this much that no statement of the source paid for, such as a long table of data.
    pub fn allow(&mut self, steps: usize) {
        self.steps_left += steps as u64;
    }

    /// Keeps a warning or a `print`, unless there are too many already.
    pub(super) fn remark(&mut self, severity: Severity, fault: Fault) -> Outcome<()> {
        let bytes = fault.message.len() + fault.hints.iter().map(|hint| size_of_val(hint) + hint.len()).sum::<usize>();
        if self.remarks.len() < limits::REMARKS && self.remark_bytes < limits::REMARK_BYTES {
            self.remark_bytes += bytes;
            self.remarks.push((severity, fault));
        }
        self.spend(bytes / limits::BYTES_PER_STEP)
    }

    pub(super) fn steps_left(&self) -> u64 {
        self.steps_left
    }

    #[inline]
    pub(super) fn change(&mut self, change: Change, field: usize, path: &[Value], value: Value) -> Outcome<()> {
        if let (Change::Set, [], Value::Int(new), Value::Int(counter)) =
            (change, path, &value, &mut self.context[field])
        {
            *counter = *new;
            return Ok(());
        }
        let mut steps = 0;
        if value.measure().has_captures {
            self.spend(value.work())?;
        }
        let root = &mut self.context[field];
        change_at(root, change, path, value.stored(), &mut steps)?;
        root.within_limits()?;
        self.spend(steps)
    }
}

/// Takes a collection for changing. That copies it if it is shared, which counts as work.
fn unshared<'a, Items: Clone>(
    shared: &'a mut Arc<Collection<Items>>,
    length: usize,
    steps: &mut usize,
) -> &'a mut Collection<Items> {
    if Arc::strong_count(shared) > 1 {
        *steps += 4 * length;
    }
    Arc::make_mut(shared)
}

fn change_at(target: &mut Value, change: Change, path: &[Value], value: Value, steps: &mut usize) -> Outcome<()> {
    if matches!(target, Value::Record(_) | Value::Fields(_) | Value::Generated(_))
        && (change != Change::Set || !path.is_empty())
    {
        *target = target.unpacked().clone();
    }
    let Some((key, rest)) = path.split_first() else { return change_whole(target, change, value, steps) };
    let removes = change == Change::Delete && rest.is_empty();
    if change == Change::Delete && target.get(key).is_none() {
        return Ok(());
    }
    if matches!(target, Value::Null) {
        *target = Value::map::<SmolStr>([]);
    }
    let (measure, item) = match target {
        Value::Map(map) => {
            let length = map.items.len();
            let Collection { items, measure } = unshared(map, length, steps);
            let key = SmolStr::new(key.text());
            if removes {
                measure.weight -= items.remove(&key).map_or(0, |item| item.measure().weight + key.len());
                return Ok(());
            }
            let key_bytes = key.len();
            let item = items.entry(key).or_insert_with(|| {
                measure.weight += Value::Null.measure().weight + key_bytes;
                Value::Null
            });
            (measure, item)
        }
        Value::List(list) => {
            let length = list.items.len();
            let out_of_range = || Fault::unplaced(format!("{} is no index of this list of {length}", key.describe()));
            let index = key.position_in(length).ok_or_else(out_of_range)?;
            let Collection { items, measure } = unshared(list, length, steps);
            if removes {
                *steps += (length - index) / 4;
                measure.weight -= items.remove(index).measure().weight;
                return Ok(());
            }
            (measure, &mut items[index])
        }
        other => return Err(Fault::unplaced(format!("{} has no part `{}` to change", other.describe(), key.text()))),
    };
    measure.weight -= item.measure().weight;
    let changed = change_at(item, change, rest, value, steps);
    Measure::include(measure, item.measure());
    changed
}

fn change_whole(target: &mut Value, change: Change, value: Value, steps: &mut usize) -> Outcome<()> {
    match (change, &mut *target) {
        (Change::Set | Change::Delete, _) => *target = value,
        (Change::Append | Change::Prepend, Value::Null) => *target = Value::list([value]),
        (Change::Append | Change::Prepend, Value::List(list)) => {
            let length = list.items.len();
            let list = unshared(list, length, steps);
            list.measure.include(value.measure());
            let index = if change == Change::Append { length } else { 0 };
            *steps += (length - index) / 4;
            list.items.insert(index, value);
        }
        (Change::Append | Change::Prepend, other) => {
            return Err(Fault::unplaced(format!("only a list takes more items, and this is {}", other.describe())));
        }
        (Change::Merge, _) => {
            let not_a_map = || Fault::unplaced(format!("`merge` takes a map, and this is {}", value.describe()));
            for (key, item) in value.as_map().ok_or_else(not_a_map)? {
                *steps += 10;
                change_at(target, Change::Set, &[Value::string(key.clone())], item.clone(), steps)?;
            }
        }
    }
    Ok(())
}
