//! The records that the engine gives to library code, and their fields.
//!
//! A record is built through its table here, and `capy check` and the evaluator know a misspelt field by the same table.

use smol_str::SmolStr;

use super::{SharedCode, Value};
use crate::source::{Fault, suggestion};

#[derive(Debug)]
pub struct Schema {
    /// What a message calls it.
    pub noun: &'static str,
    pub fields: &'static [Field],
    /// What it holds under the name of each class of registers, if anything.
    pub by_class: Option<Holds>,
}

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub holds: Holds,
    presence: Presence,
}

#[derive(Clone, Copy, Debug)]
pub enum Holds {
    /// A number, a string, a `bool` or a list of those.
    Plain,
    Record(&'static Schema),
    /// A list of these, or a map with any keys.
    Many(&'static Holds),
    /// What was passed to `pool`.
    Pools,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Presence {
    Always,
    /// Only one of some kind has it. Any may be asked for it.
    ByKind,
    /// Only some machines give it. Any may be asked whether it does, but to write what is not there is a mistake.
    ByMachine,
}

const fn plain(name: &'static str) -> Field {
    field(name, Holds::Plain)
}

const fn field(name: &'static str, holds: Holds) -> Field {
    Field { name, holds, presence: Presence::Always }
}

const fn by_kind(name: &'static str, holds: Holds) -> Field {
    Field { name, holds, presence: Presence::ByKind }
}

const fn width(name: &'static str) -> Field {
    Field { name, holds: Holds::Plain, presence: Presence::ByMachine }
}

const fn record(noun: &'static str, fields: &'static [Field]) -> Schema {
    Schema { noun, fields, by_class: None }
}

const REGISTERS: Holds = Holds::Many(&Holds::Record(&REGISTER));
const PIECES: Holds = Holds::Many(&Holds::Record(&PIECE));
const SYMBOLS: Holds = Holds::Many(&Holds::Record(&SYMBOL));

pub static REGISTER: Schema = record(
    "a register",
    &[plain("bits"), plain("float"), plain("class"), width("8"), width("16"), width("32"), width("64")],
);

pub static SYMBOL: Schema = record(
    "a symbol",
    &[
        plain("extern"),
        plain("export"),
        plain("proc"),
        plain("shared"),
        plain("name"),
        plain("number"),
        plain("made_up"),
        plain("thread"),
        plain("common"),
        plain("section"),
        plain("section_flags"),
        plain("align"),
    ],
);

/// Tiles are chosen before any symbol is spelled.
pub static GUARDED_SYMBOL: Schema =
    record("a symbol in a guard or a cost", &[plain("extern"), plain("export"), plain("proc"), plain("shared")]);

pub static FRAME: Schema = record(
    "`frame`",
    &[
        plain("size"),
        field("saved", REGISTERS),
        field("saved_in", Holds::Record(&SAVED_IN)),
        plain("calls"),
        plain("stack_arguments"),
        field("base", Holds::Record(&REGISTER)),
        plain("variadic"),
        plain("note"),
        plain("has_asm"),
        plain("described"),
        plain("instructions"),
        plain("number"),
        field("symbol", Holds::Record(&SYMBOL)),
    ],
);

pub static SAVED_IN: Schema = Schema { noun: "`frame.saved_in`", fields: &[], by_class: Some(REGISTERS) };

pub static ARGUMENT: Schema = record(
    "an argument or a result",
    &[
        plain("index"),
        plain("bits"),
        plain("float"),
        plain("signed"),
        plain("pointer"),
        plain("variadic"),
        plain("aggregate"),
        plain("size"),
        plain("align"),
        plain("union"),
        field("fields", PIECES),
        field("words", PIECES),
    ],
);

pub static PIECE: Schema = record(
    "a field or a word",
    &[
        plain("index"),
        plain("offset"),
        plain("size"),
        plain("bits"),
        plain("word"),
        plain("float"),
        plain("pointer"),
        plain("padding"),
    ],
);

pub static USED: Schema = Schema { noun: "`used`", fields: &[plain("stack")], by_class: Some(Holds::Plain) };

pub static MODULE: Schema = record(
    "`module`",
    &[
        field("symbols", SYMBOLS),
        field("named", SYMBOLS),
        field("data", Holds::Many(&Holds::Record(&DATA))),
        plain("size"),
        plain("shared"),
        field("pools", Holds::Pools),
    ],
);

pub static DATA: Schema = record(
    "a piece of data",
    &[
        field("symbol", Holds::Record(&SYMBOL)),
        plain("size"),
        plain("align"),
        plain("read_only"),
        plain("zero"),
        plain("addresses"),
        field("items", Holds::Many(&Holds::Record(&ITEM))),
    ],
);

pub static ITEM: Schema = record(
    "an item of data",
    &[
        plain("kind"),
        by_kind("size", Holds::Plain),
        by_kind("values", Holds::Plain),
        by_kind("text", Holds::Plain),
        by_kind("symbol", Holds::Record(&SYMBOL)),
        by_kind("offset", Holds::Plain),
    ],
);

pub static PLACE: Schema = record(
    "a place",
    &[
        plain("file"),
        plain("number"),
        plain("line"),
        plain("column"),
        plain("text"),
        plain("laid_out"),
        plain("verbatim"),
        plain("index"),
        plain("starts"),
        plain("ends"),
    ],
);

pub static ALL: [&Schema; 12] =
    [&REGISTER, &SYMBOL, &GUARDED_SYMBOL, &FRAME, &SAVED_IN, &ARGUMENT, &PIECE, &USED, &MODULE, &DATA, &ITEM, &PLACE];

/// How code reads a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    /// The value goes straight into text, where `null` leaves a gap.
    pub is_printed: bool,
    /// The code may be meant for values of several kinds, as a helper's is.
    pub is_generic: bool,
}

impl Reading {
    pub const TESTED: Reading = Reading { is_printed: false, is_generic: true };
}

/// What it means that code reads a field which its record lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// That is how code tells one kind of value from another.
    Intended,
    /// It gives `null`, which the library may be counting on.
    Doubtful,
    Mistaken,
}

impl Schema {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn value(&'static self, fields: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
        self.value_with_classes(fields, [])
    }

    pub fn value_with_classes(
        &'static self,
        fields: impl IntoIterator<Item = (&'static str, Value)>,
        by_class: impl IntoIterator<Item = (SmolStr, Value)>,
    ) -> Value {
        let mut entries = Vec::from_iter(fields.into_iter().map(|(name, value)| (SmolStr::new_static(name), value)));
        let has = |name: &str| entries.iter().any(|entry| entry.0 == name);
        debug_assert!(entries.iter().all(|entry| self.field(&entry.0).is_some()), "{} has a new field", self.noun);
        debug_assert!(self.fields.iter().all(|field| field.presence != Presence::Always || has(field.name)));
        entries.extend(by_class.into_iter().filter(|(class, _)| self.field(class).is_none()));
        Value::fields(self, entries)
    }

    /// Judges the reading of a field that is none of `present`.
    pub fn judge<'p>(
        &self,
        name: &str,
        present: impl IntoIterator<Item = &'p str>,
        reading: Reading,
        program: &SharedCode,
    ) -> Verdict {
        match self.field(name) {
            Some(field) if field.presence == Presence::ByMachine && reading.is_printed => Verdict::Mistaken,
            Some(_) => Verdict::Intended,
            // Classes with short names, such as `gpr` and `fpr`, are alike without being slips.
            None => {
                judge(name, present.into_iter().filter(|_| self.by_class.is_none() || name.len() > 3), reading, program)
            }
        }
    }
}

/// Judges the reading of a field that is none of `known`. A name that other values have is most likely meant for those.
pub fn judge<'k>(
    name: &str,
    known: impl IntoIterator<Item = &'k str>,
    reading: Reading,
    program: &SharedCode,
) -> Verdict {
    if program.own_keys.contains(name) {
        return if reading.is_generic { Verdict::Intended } else { Verdict::Doubtful };
    }
    match (ALL.iter().any(|other| other.field(name).is_some()), reading.is_printed, reading.is_generic) {
        (true, false, true) => Verdict::Intended,
        (true, false, false) | (true, true, true) => Verdict::Doubtful,
        (_, true, _) => Verdict::Mistaken,
        (false, false, _) if suggestion(name, known).is_some() => Verdict::Mistaken,
        (false, false, _) => Verdict::Doubtful,
    }
}

pub fn no_such_field<'k>(noun: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> Fault {
    let mut known = Vec::from_iter(known);
    known.sort_unstable();
    known.dedup();
    let fault = Fault::unplaced(format!("{noun} has no field `{name}`")).suggest(name, &known);
    if known.is_empty() { fault } else { fault.or_hint(format!("its fields are `{}`", known.join("`, `"))) }
}
