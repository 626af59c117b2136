//! The values of library code, and how they print.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use smol_str::SmolStr;

use super::Text;
use super::packed::{Fields, Generated};
use crate::front::tree::NodeId;
use crate::source::literal::Number;
use crate::source::{Fault, Outcome, Span, bytes, limits};

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    Str(SmolStr, Flavour),
    /// A string that is rendered output, such as `body`.
    Output(Arc<Text>),
    List(Arc<Collection<Vec<Value>>>),
    Map(Arc<Collection<BTreeMap<SmolStr, Value>>>),
    /// A map that is one of the engine's records.
    Fields(Arc<Fields>),
    /// A list whose items are made on demand.
    Generated(Arc<Generated>),
    /// A captured literal: written as it was typed, and its content everywhere else.
    Literal(Arc<Spelled>),
    /// A map or list that prints as a text of its own: a function-typed capture, a register, a symbol.
    Record(Arc<Spelled>),
    /// A saved `here`.
    Place(Span),
}

/// What `kind` says of a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    String,
    Name,
    Text,
    /// The text of an `expr` or a `type`, with the tree that it was parsed into.
    Tree(NodeId),
    /// The content of a file that a source embeds.
    Embedded,
}

#[derive(Clone, Debug)]
pub struct Spelled {
    pub text: SmolStr,
    pub content: Value,
    pub span: Span,
}

/// Items with their measure, kept up to date so that no check needs to walk them.
#[derive(Clone, Debug, Default)]
pub struct Collection<Items> {
    pub items: Items,
    pub(super) measure: Measure,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Measure {
    /// Roughly the bytes that the value would take if nothing in it were shared.
    pub weight: usize,
    pub depth: usize,
    pub has_captures: bool,
}

impl Measure {
    const ITEM_BYTES: usize = size_of::<Value>();
    /// A map allocates room for several entries at once.
    pub const EMPTY_MAP: Measure = Measure { weight: 256, depth: 0, has_captures: false };

    pub fn of_entries<'v>(entries: impl Iterator<Item = (&'v SmolStr, &'v Value)>) -> Measure {
        let mut measure = Measure::EMPTY_MAP;
        for (key, item) in entries {
            measure.include(item.measure());
            measure.weight = measure.weight.saturating_add(key.len());
        }
        measure
    }

    pub fn include(&mut self, item: Measure) {
        self.weight = self.weight.saturating_add(item.weight);
        self.depth = self.depth.max(item.depth + 1);
        self.has_captures |= item.has_captures;
    }
}

impl Value {
    pub fn string(text: impl Into<SmolStr>) -> Value {
        Value::Str(text.into(), Flavour::String)
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
        let (items, mut measure) = (Vec::from_iter(items), Measure::default());
        items.iter().for_each(|item| measure.include(item.measure()));
        Value::List(Arc::new(Collection { items, measure }))
    }

    pub fn map<Key: Into<SmolStr>>(entries: impl IntoIterator<Item = (Key, Value)>) -> Value {
        let items: BTreeMap<SmolStr, Value> = entries.into_iter().map(|(key, value)| (key.into(), value)).collect();
        let measure = Measure::of_entries(items.iter());
        Value::Map(Arc::new(Collection { items, measure }))
    }

    pub fn literal(typed: &str, content: Value) -> Value {
        Value::Literal(Arc::new(Spelled { text: typed.into(), content, span: Span::default() }))
    }

    pub fn record(text: impl Into<SmolStr>, content: Value, span: Span) -> Value {
        Value::Record(Arc::new(Spelled { text: text.into(), content, span }))
    }

    pub(super) fn measure(&self) -> Measure {
        let flat = |bytes: usize, has_captures| Measure {
            weight: bytes.saturating_add(Measure::ITEM_BYTES),
            depth: 0,
            has_captures,
        };
        let around = |inner: Measure, bytes: usize| Measure { weight: inner.weight.saturating_add(bytes), ..inner };
        match self {
            Value::Str(text, flavour) => flat(text.len(), matches!(flavour, Flavour::Name | Flavour::Text)),
            Value::Output(text) => flat(text.size(), false),
            Value::List(list) => around(list.measure, 2 * Measure::ITEM_BYTES),
            Value::Generated(list) => around(list.measure, 2 * Measure::ITEM_BYTES),
            Value::Map(map) => map.measure,
            Value::Fields(fields) => fields.measure,
            Value::Literal(literal) => flat(literal.text.len(), true),
            Value::Record(record) => around(record.content.measure(), record.text.len()),
            _ => flat(0, false),
        }
    }

    /// The steps that it takes to copy or print the value.
    pub fn work(&self) -> usize {
        self.measure().weight / limits::BYTES_PER_STEP
    }

    /// Refuses a value that is too large or too deep to be printed or dropped safely.
    pub fn within_limits(&self) -> Outcome<()> {
        let measure = self.measure();
        if measure.weight > limits::OUTPUT_BYTES {
            return Err(Fault::limit(Span::default(), "the size of a value", limits::OUTPUT_BYTES, "bytes"));
        }
        if measure.depth > limits::NESTING {
            return Err(Value::too_deep());
        }
        Ok(())
    }

    pub(super) fn too_deep() -> Fault {
        Fault::limit(Span::default(), "nesting in a value", limits::NESTING, "levels")
    }

    /// What operators and lookups work on: a literal's content, a record's map or list.
    #[inline]
    pub fn content(&self) -> &Value {
        match self {
            Value::Literal(spelled) | Value::Record(spelled) => &spelled.content,
            other => other,
        }
    }

    /// A captured literal loses the way that it was typed.
    #[inline]
    pub fn decoded(self) -> Value {
        match self {
            Value::Literal(literal) => literal.content.clone(),
            other => other,
        }
    }

    /// The value as `context` keeps it, with no trace of having been captured.
    pub fn stored(self) -> Value {
        match &self {
            Value::Null | Value::Bool(_) | Value::Int(_) | Value::Float(_) => self,
            _ if !self.measure().has_captures => self,
            Value::Str(text, _) => Value::string(text.clone()),
            Value::List(list) => Value::list(list.items.iter().cloned().map(Value::stored)),
            Value::Map(map) => Value::map(map.items.iter().map(|(key, item)| (key.clone(), item.clone().stored()))),
            Value::Literal(literal) => literal.content.clone().stored(),
            Value::Record(record) => Value::record(record.text.clone(), record.content.clone().stored(), record.span),
            _ => self,
        }
    }

    #[inline]
    pub fn is_true(&self) -> bool {
        match self {
            Value::Null => false,
            Value::Bool(flag) => *flag,
            Value::Int(n) => *n != 0,
            Value::Float(x) => *x != 0.0,
            Value::Str(text, _) => !text.is_empty(),
            Value::Output(text) => text.size() > 0,
            Value::List(list) => !list.items.is_empty(),
            Value::Map(map) => !map.items.is_empty(),
            Value::Fields(_) | Value::Generated(_) => self.count() != Some(0),
            Value::Literal(literal) => literal.content.is_true(),
            Value::Record(record) => !record.text.is_empty() || record.content.is_true(),
            Value::Place(_) => true,
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Value::Null => "null",
            Value::Bool(_) => "bool",
            Value::Int(_) => "int",
            Value::Float(_) => "float",
            Value::Str(_, Flavour::String | Flavour::Embedded) | Value::Output(_) => "string",
            Value::Str(_, Flavour::Name) => "name",
            Value::Str(_, Flavour::Text | Flavour::Tree(_)) | Value::Place(_) => "text",
            Value::List(_) | Value::Generated(_) => "list",
            Value::Map(_) | Value::Fields(_) => "map",
            Value::Literal(spelled) | Value::Record(spelled) => spelled.content.kind(),
        }
    }

    /// Names the value in a message.
    pub fn describe(&self) -> String {
        match self.content() {
            Value::Null => "null".into(),
            collection if collection.count().is_some() => format!("a {}", self.kind()),
            Value::Str(..) | Value::Output(_) => format!("the string {}", bytes::quoted(&self.text())),
            _ => self.text().into_owned(),
        }
    }

    pub fn as_int(&self) -> Option<i128> {
        if let Value::Int(n) = self.content() { Some(*n) } else { None }
    }

    #[inline]
    pub fn is_list(&self) -> bool {
        matches!(self.content(), Value::List(_) | Value::Generated(_))
    }

    #[inline]
    pub fn is_map(&self) -> bool {
        matches!(self.content(), Value::Map(_) | Value::Fields(_))
    }

    /// The number of a list's items, or of a map's entries.
    #[inline]
    pub fn count(&self) -> Option<usize> {
        match self.content() {
            Value::List(list) => Some(list.items.len()),
            Value::Generated(list) => Some(list.generator.count()),
            Value::Map(map) => Some(map.items.len()),
            Value::Fields(fields) => Some(fields.count()),
            _ => None,
        }
    }

    /// The items of a list, one at a time; none for any other value.
    pub fn items(&self) -> impl Iterator<Item = Cow<'_, Value>> {
        let (kept, generator) = match self.content() {
            Value::List(list) => (&list.items[..], None),
            Value::Generated(list) => (&[][..], Some(&list.generator)),
            _ => (&[][..], None),
        };
        let made = generator.into_iter().flat_map(|own| (0..own.count()).map(|index| Cow::Owned(own.item(index))));
        kept.iter().map(Cow::Borrowed).chain(made)
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Value::List(list) = self.is_list().then(|| self.unpacked())? { Some(&list.items) } else { None }
    }

    pub fn as_map(&self) -> Option<&BTreeMap<SmolStr, Value>> {
        if let Value::Map(map) = self.is_map().then(|| self.unpacked())? { Some(&map.items) } else { None }
    }

    /// The text of a string, or of a record.
    pub fn as_str(&self) -> Option<Cow<'_, str>> {
        match self {
            Value::Str(..) | Value::Output(_) | Value::Record(_) => Some(self.text()),
            Value::Literal(literal) => literal.content.as_str(),
            _ => None,
        }
    }

    /// A map's entry, or the item of a list that is not generated.
    #[inline]
    pub fn get(&self, key: &Value) -> Option<&Value> {
        match (self.content(), key) {
            (Value::Map(map), Value::Str(name, _)) => map.items.get(name.as_str()),
            (Value::Map(map), &Value::Int(n @ 0..=255)) => map.items.get(itoa::Buffer::new().format(n as u8)),
            (Value::Map(map), key) => map.items.get(&*key.text()),
            (Value::Fields(fields), Value::Str(name, _)) => fields.get(name),
            (Value::Fields(fields), &Value::Int(n @ 0..=255)) => fields.get(itoa::Buffer::new().format(n as u8)),
            (Value::Fields(fields), key) => fields.get(&key.text()),
            (Value::List(list), key) => list.items.get(key.position_in(list.items.len())?),
            _ => None,
        }
    }

    /// The value as an index into `length` items; a negative one counts from the end.
    #[inline]
    pub(super) fn position_in(&self, length: usize) -> Option<usize> {
        let index = self.as_int().or_else(|| self.as_str()?.parse().ok())?;
        usize::try_from(if index < 0 { index + length as i128 } else { index }).ok().filter(|index| *index < length)
    }

    /// The value's text, with a string as its content.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Value::Str(text, _) => Cow::Borrowed(text),
            Value::Literal(literal) => literal.content.text(),
            Value::Record(record) => Cow::Borrowed(&record.text),
            other => {
                let mut text = String::new();
                other.print(&mut text);
                Cow::Owned(text)
            }
        }
    }

    /// The value's text as `write` gives it, with a captured string in its quotes.
    pub fn typed(&self) -> Cow<'_, str> {
        if let Value::Literal(literal) = self { Cow::Borrowed(&literal.text) } else { self.text() }
    }

    #[inline]
    pub fn print(&self, out: &mut String) {
        match self {
            Value::Null | Value::Place(_) => {}
            Value::Bool(flag) => out.push_str(if *flag { "true" } else { "false" }),
            Value::Int(n) => match i64::try_from(*n) {
                Ok(small) => out.push_str(itoa::Buffer::new().format(small)),
                Err(_) => out.push_str(itoa::Buffer::new().format(*n)),
            },
            Value::Float(x) => print_float(*x, out),
            Value::Str(text, _) => out.push_str(text),
            Value::Output(text) => text.write_to(out),
            Value::Literal(spelled) | Value::Record(spelled) => out.push_str(&spelled.text),
            Value::List(_) | Value::Map(_) | Value::Fields(_) | Value::Generated(_) => self.print_json(out),
        }
    }

    pub fn to_json(&self) -> String {
        let mut text = String::new();
        self.print_json(&mut text);
        text
    }

    pub(super) fn print_json(&self, out: &mut String) {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        match self.content() {
            Value::Null | Value::Place(_) => out.push_str("null"),
            Value::Fields(_) => self.unpacked().print_json(out),
            Value::List(_) | Value::Generated(_) => {
                out.push('[');
                for (index, item) in self.items().enumerate() {
                    out.push_str(if index > 0 { "," } else { "" });
                    item.print_json(out);
                }
                out.push(']');
            }
            Value::Map(map) => {
                out.push('{');
                for (index, (key, item)) in map.items.iter().enumerate() {
                    let _ = write!(out, "{}{}:", if index > 0 { "," } else { "" }, quoted(key));
                    item.print_json(out);
                }
                out.push('}');
            }
            text @ (Value::Str(..) | Value::Output(_)) => out.push_str(&quoted(&text.text())),
            scalar => scalar.print(out),
        }
    }
}

/// The shortest form that reads back exactly, always with a `.`, which assemblers need to see a float.
fn print_float(x: f64, out: &mut String) {
    let shortest = format!("{x:?}");
    out.push_str(&if shortest.contains('.') { shortest } else { shortest.replace('e', ".0e") });
}

impl From<Number> for Value {
    fn from(number: Number) -> Value {
        match number {
            Number::Int(n) => Value::Int(n),
            Number::Float(x) => Value::Float(x),
        }
    }
}

impl From<usize> for Value {
    fn from(n: usize) -> Value {
        Value::Int(n as i128)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::Bool(flag)
    }
}
