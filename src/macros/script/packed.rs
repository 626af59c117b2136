//! Maps and lists in the forms that the engine makes many of, or long ones of.
//!
//! Looking up, counting and iterating work on the packed form. Anything else unpacks it, once, into an ordinary value,
//! so library code cannot tell the difference.

use std::fmt;
use std::sync::{Arc, OnceLock};

use smol_str::SmolStr;

use super::records::{Reading, Schema, Verdict, no_such_field};
use super::value::Measure;
use super::{SharedCode, Value};
use crate::source::Outcome;

/// The map of one of the engine's records.
#[derive(Debug)]
pub struct Fields {
    schema: &'static Schema,
    entries: Box<[(SmolStr, Value)]>,
    pub(super) measure: Measure,
    unpacked: OnceLock<Box<Value>>,
}

/// Makes the items of a list as they are asked for.
pub trait Generator: fmt::Debug + Send + Sync {
    fn count(&self) -> usize;
    fn item(&self, index: usize) -> Value;
}

/// A list that would take far more memory than what it is made from.
#[derive(Debug)]
pub struct Generated {
    pub(super) generator: Box<dyn Generator>,
    pub(super) measure: Measure,
    unpacked: OnceLock<Box<Value>>,
}

impl Fields {
    #[inline]
    pub(super) fn get(&self, name: &str) -> Option<&Value> {
        self.entries.iter().find(|entry| entry.0.as_str() == name).map(|entry| &entry.1)
    }

    pub(super) fn count(&self) -> usize {
        self.entries.len()
    }

    fn check_missing(&self, name: &str, reading: Reading, program: &SharedCode) -> Outcome<()> {
        let present = || self.entries.iter().map(|entry| entry.0.as_str());
        let known = || present().chain(self.schema.fields.iter().map(|field| field.name));
        match self.schema.judge(name, known(), reading, program) {
            Verdict::Mistaken if self.schema.field(name).is_some() => {
                Err(no_such_field(self.schema.noun, name, present()))
            }
            Verdict::Mistaken => Err(no_such_field(self.schema.noun, name, known())),
            Verdict::Intended | Verdict::Doubtful => Ok(()),
        }
    }
}

impl Value {
    pub(super) fn fields(schema: &'static Schema, entries: Vec<(SmolStr, Value)>) -> Value {
        let measure = Measure::of_entries(entries.iter().map(|(key, value)| (key, value)));
        Value::Fields(Arc::new(Fields { schema, entries: entries.into(), measure, unpacked: OnceLock::new() }))
    }

    /// Its size, for the limits, is as if each item were like `typical`.
    pub fn generated(generator: impl Generator + 'static, typical: &Value) -> Value {
        let each = typical.measure();
        let measure = Measure { weight: each.weight.saturating_mul(generator.count()), depth: each.depth + 1, ..each };
        Value::Generated(Arc::new(Generated { generator: Box::new(generator), measure, unpacked: OnceLock::new() }))
    }

    /// As [`Value::content`], but never a packed form.
    #[inline]
    pub fn unpacked(&self) -> &Value {
        match self.content() {
            Value::Fields(fields) => {
                fields.unpacked.get_or_init(|| Box::new(Value::map(fields.entries.iter().cloned())))
            }
            Value::Generated(list) => list.unpacked.get_or_init(|| {
                Box::new(Value::list((0..list.generator.count()).map(|index| list.generator.item(index))))
            }),
            ordinary => ordinary,
        }
    }

    /// Whether [`Value::part_beyond_get`] can have anything to say.
    #[inline]
    pub(super) fn is_packed(&self) -> bool {
        matches!(self.content(), Value::Fields(_) | Value::Generated(_))
    }

    /// Where [`Value::get`] finds nothing: the item of a generated list, or the fault for a misspelt field.
    pub(super) fn part_beyond_get(
        &self,
        key: &Value,
        reading: Reading,
        program: &SharedCode,
    ) -> Outcome<Option<Value>> {
        match self.content() {
            Value::Generated(list) => {
                Ok(key.position_in(list.generator.count()).map(|index| list.generator.item(index)))
            }
            Value::Fields(fields) => fields.check_missing(&key.text(), reading, program).map(|()| None),
            _ => Ok(None),
        }
    }
}
