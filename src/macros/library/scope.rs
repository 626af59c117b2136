//! What each name in library code stands for.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::helpers::Helpers;
use super::words::unsupported;
use crate::macros::script::{Builtin, Expr, Slot, Value};
use crate::source::{Fault, Outcome, Span};

/// The names that all code of a library shares.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub helpers: Arc<Helpers>,
    fields: FxHashMap<SmolStr, usize>,
}

impl Names {
    pub fn add_field(&mut self, name: &str) -> usize {
        let next = self.fields.len();
        *self.fields.entry(name.into()).or_insert(next)
    }

    pub fn field(&self, name: &str, span: Span) -> Outcome<usize> {
        self.fields.get(name).copied().ok_or_else(|| {
            let fault = Fault::new(span, format!("`context` has no field `{name}`")).suggest(name, self.fields.keys());
            fault.or_hint("declare it in the `context` section")
        })
    }

    pub fn field_name(&self, number: usize) -> &str {
        self.fields.iter().find(|field| *field.1 == number).map_or("", |field| field.0)
    }

    pub fn field_count(&self) -> usize {
        self.fields.len()
    }

    pub fn whole_context(&self) -> Expr {
        let mut names: Vec<_> = self.fields.iter().collect();
        names.sort_by_key(|(_, number)| **number);
        Expr::Context(names.into_iter().map(|(name, _)| name.clone()).collect())
    }
}

/// The kind of code being compiled, which decides the names and statements that it may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeRole {
    /// A helper or a constant: an expression that sees only its parameters and `context`.
    Expression,
    Function,
    FileTemplate,
    /// The text of a rule or a part of a machine.
    Machine,
    Convention,
}

/// A value that the engine supplies, and computes only for the code that mentions it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Body,
    Line,
    Column,
    Depth,
    TopLevel,
    Unique,
    Index,
    Here,
    File,
    /// How often `run_while` has repeated the block.
    Turn,
    /// The statement's first line, as it would pass through.
    SourceLine,
    /// The span of the capture in this slot.
    PlaceOf(Slot),
    /// What the compiled program leaves for the file's template to lay out.
    Module,
    /// The stack frame of the proc being written.
    Frame,
}

const SPECIALS: [(&str, Special); 13] = [
    ("body", Special::Body),
    ("line", Special::Line),
    ("col", Special::Column),
    ("depth", Special::Depth),
    ("top_level", Special::TopLevel),
    ("unique", Special::Unique),
    ("index", Special::Index),
    ("here", Special::Here),
    ("file", Special::File),
    ("turn", Special::Turn),
    ("source_line", Special::SourceLine),
    ("module", Special::Module),
    ("frame", Special::Frame),
];

pub fn specials_for(role: CodeRole) -> impl Iterator<Item = (&'static str, Special)> {
    SPECIALS.into_iter().filter(move |(_, special)| match special {
        Special::Module => role == CodeRole::FileTemplate,
        Special::Frame => role == CodeRole::Machine,
        _ => matches!(role, CodeRole::Function | CodeRole::FileTemplate),
    })
}

#[derive(Clone, Debug)]
enum Binding {
    Capture(Slot),
    Fixed(Slot),
    /// A later `let` of the same name assigns to it.
    Let(Slot),
    /// The variable of a `for` around a machine's rules, which runs at load.
    Constant(Value),
}

#[derive(Clone)]
pub struct Scope<'n> {
    pub names: &'n Names,
    pub role: CodeRole,
    bindings: FxHashMap<SmolStr, Vec<Binding>>,
    declared: Vec<SmolStr>,
    pub slots: usize,
    pub specials: Vec<(Special, Slot)>,
}

impl<'n> Scope<'n> {
    pub fn new(names: &'n Names, role: CodeRole) -> Scope<'n> {
        Scope { names, role, bindings: FxHashMap::default(), declared: Vec::new(), slots: 0, specials: Vec::new() }
    }

    pub fn new_slot(&mut self) -> Slot {
        self.slots += 1;
        self.slots - 1
    }

    fn bind(&mut self, name: &str, binding: Binding) {
        self.declared.push(name.into());
        self.bindings.entry(name.into()).or_default().push(binding);
    }

    fn bind_slot(&mut self, name: &str, binding: fn(Slot) -> Binding) -> Slot {
        let slot = self.new_slot();
        self.bind(name, binding(slot));
        slot
    }

    fn binding(&self, name: &str) -> Option<&Binding> {
        self.bindings.get(name)?.last()
    }

    pub fn declare(&mut self, name: &str) -> Slot {
        self.bind_slot(name, Binding::Fixed)
    }

    pub fn declare_capture(&mut self, name: &str) -> Slot {
        self.bind_slot(name, Binding::Capture)
    }

    pub fn declare_constant(&mut self, name: &str, value: Value) {
        self.bind(name, Binding::Constant(value));
    }

    pub fn declare_let(&mut self, name: &str) -> Slot {
        match self.binding(name) {
            Some(Binding::Let(slot)) => *slot,
            _ => self.bind_slot(name, Binding::Let),
        }
    }

    /// Keeps later statements from assigning to the variables so far, which both passes must see unchanged.
    pub fn fix_variables(&mut self) {
        for binding in self.bindings.values_mut().flatten() {
            if let Binding::Let(slot) = binding {
                *binding = Binding::Fixed(*slot);
            }
        }
    }

    /// Runs `compile` as a block, whose names end with it.
    pub fn nested<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.declared.len();
        let result = crate::source::limits::with_stack(|| compile(self));
        for name in self.declared.drain(outer..) {
            self.bindings.get_mut(&name).and_then(Vec::pop);
        }
        result
    }

    pub fn is_variable(&self, name: &str) -> bool {
        self.binding(name).is_some()
    }

    pub fn constant(&self, name: &str) -> Option<&Value> {
        if let Some(Binding::Constant(value)) = self.binding(name) { Some(value) } else { None }
    }

    /// The place of a capture, for an error to point at.
    pub fn place_of(&mut self, expr: &Expr) -> Option<Expr> {
        let Expr::Variable(slot) = expr else { return None };
        let is_capture =
            self.bindings.values().flatten().any(|binding| matches!(binding, Binding::Capture(its) if its == slot));
        is_capture.then(|| self.special(Special::PlaceOf(*slot)))
    }

    fn special(&mut self, special: Special) -> Expr {
        let known = self.specials.iter().find(|known| known.0 == special).map(|known| known.1);
        Expr::Variable(known.unwrap_or_else(|| {
            let slot = self.new_slot();
            self.specials.push((special, slot));
            slot
        }))
    }

    pub fn variable(&mut self, name: &str) -> Option<Expr> {
        match self.binding(name) {
            Some(Binding::Capture(slot) | Binding::Fixed(slot) | Binding::Let(slot)) => Some(Expr::Variable(*slot)),
            Some(Binding::Constant(value)) => Some(Expr::Constant(value.clone())),
            None if name == "context" => Some(self.names.whole_context()),
            None if self.names.helpers.is_public(name) => None,
            None => specials_for(self.role).find(|special| special.0 == name).map(|special| self.special(special.1)),
        }
    }

    pub fn unknown(&self, name: &str, span: Span, file: u32) -> Fault {
        unsupported(name, span).unwrap_or_else(|| {
            let own = self.declared.iter().map(SmolStr::as_str).chain(self.names.helpers.visible_in(file));
            let supplied = specials_for(self.role).map(|special| special.0).chain(Builtin::names()).chain(["context"]);
            let fault = Fault::new(span, format!("unknown name `{name}`"));
            match self.names.fields.contains_key(name) {
                true => fault.hint(format!("did you mean `context.{name}`?")),
                false => fault.suggest(name, own.chain(supplied.map(|name| -> &str { name }))),
            }
        })
    }
}
