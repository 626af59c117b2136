//! The state of checking one declaration or one proc, and what names mean there.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::control::LabelUse;
use super::counter::Counter;
use super::switch::OpenSwitch;
use super::term::{Code, Term, Value, address_of};
use super::typed::{Body, Expr, ExprId, LocalId, Statement};
use super::types::{Layout, Scalar, Type};
use crate::front::tree::{Forest, Name, NodeId, Record, Recording, StringId, Verb};
use crate::ir::{CallShape, Data, SymbolId, Target};
use crate::source::{Fault, Span, one_of};

/// A fault, or none where the cause is an earlier one that has been reported.
pub struct Failure(pub Option<Fault>);

pub type Checked<T> = Result<T, Failure>;

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure(Some(fault))
    }
}

pub type Globals = FxHashMap<Name, Global>;

#[derive(Debug)]
pub struct Global {
    /// The number of the record that declares it. Until linking, that is its symbol's number too.
    pub position: usize,
    pub span: Span,
    pub meaning: Meaning,
}

#[derive(Debug)]
pub enum Meaning {
    /// Its declaration has not been reached yet.
    Pending,
    Faulty,
    Term(Term),
    Struct(Layout),
    Signature(Signature),
    Proc(Signature),
}

#[derive(Debug)]
pub struct Signature {
    /// Each with its place in the declaration.
    pub parameters: Vec<(Type, Span)>,
    pub result: Option<Type>,
    pub shape: Arc<CallShape>,
    pub span: Span,
}

pub struct Checker<'a> {
    pub forest: &'a Forest,
    pub records: &'a [Record],
    pub target: &'a Target,
    pub globals: &'a Globals,
    /// Top-level names from records after this one are out of sight.
    pub horizon: usize,
    /// The statement being checked.
    pub span: Span,
    /// The locals in sight, with `None` for one whose declaration is faulty.
    pub locals: FxHashMap<Name, (Option<Term>, Span)>,
    /// The same names in order, and where each open scope starts among them.
    pub declared: Vec<Name>,
    pub scopes: Vec<usize>,
    /// By name, and by whether the name is the source's own.
    pub labels: FxHashMap<(Name, bool), LabelUse>,
    pub counters: FxHashMap<LocalId, Counter>,
    pub switches: Vec<OpenSwitch>,
    /// The declarations of the scalar locals whose addresses are taken. They live in memory.
    pub addressed: FxHashSet<Span>,
    /// Whether the proc's parameters end in `...`.
    pub is_variadic: bool,
    pub warnings: Vec<Fault>,
    pub frame_bytes: u64,
    pub body: Body,
    /// The `const` arrays and structs of the proc.
    pub tables: Vec<Data>,
}

impl<'a> Checker<'a> {
    pub fn new(recording: &'a Recording, target: &'a Target, globals: &'a Globals, horizon: usize) -> Checker<'a> {
        let (span, locals, declared, scopes, labels, counters, frame_bytes, body, tables) = Default::default();
        let (switches, addressed, is_variadic, warnings) = Default::default();
        let (forest, records) = (&recording.forest, &recording.records[..]);
        Checker {
            forest,
            records,
            target,
            globals,
            horizon,
            span,
            locals,
            declared,
            scopes,
            labels,
            counters,
            switches,
            addressed,
            is_variadic,
            warnings,
            frame_bytes,
            body,
            tables,
        }
    }

    #[cold]
    pub fn fault(&self, at: NodeId, message: impl Into<String>) -> Fault {
        Fault::new(self.forest.span(at), message)
    }

    /// Until linking, the strings' symbols are numbered after the records'.
    pub fn string_symbol(&self, text: StringId) -> SymbolId {
        SymbolId(self.records.len() as u32 + text.0)
    }

    pub fn is_struct(&self, name: Name) -> bool {
        self.is_declared_by(Verb::Struct, name)
    }

    pub fn is_declared_by(&self, verb: Verb, name: Name) -> bool {
        self.globals.get(&name).is_some_and(|global| self.records[global.position].verb == verb)
    }

    #[inline]
    pub fn global(&self, name: Name, at: NodeId) -> Checked<&'a Meaning> {
        let global = self.globals.get(&name).ok_or_else(|| self.undeclared(name, at))?;
        match &global.meaning {
            _ if global.position > self.horizon => {
                let fault = self.fault(at, format!("`{}` is declared below this use", self.forest.text(name)));
                Err(fault.note(global.span, "move this declaration up").into())
            }
            Meaning::Pending => {
                let text = self.forest.text(name);
                let fault = self.fault(at, format!("`{text}` is used in its own declaration"));
                Err(if self.is_struct(name) { fault.hint(format!("a `ptr {text}` can point to one")) } else { fault }
                    .into())
            }
            Meaning::Faulty => Err(Failure(None)),
            meaning => Ok(meaning),
        }
    }

    /// What a name stands for as a value or a place.
    #[inline]
    pub fn lookup(&self, name: Name, at: NodeId) -> Checked<Term> {
        if let Some((term, _)) = self.locals.get(&name) {
            return term.ok_or(Failure(None));
        }
        let text = self.forest.text(name);
        let hint = match Scalar::named(name).is_none().then(|| self.global(name, at)).transpose()? {
            Some(Meaning::Term(term)) => return Ok(*term),
            Some(Meaning::Proc(_)) => return Ok(address_of(SymbolId(self.globals[&name].position as u32))),
            Some(Meaning::Signature(_)) => format!("a call through it is written `{text}[address](arguments)`"),
            Some(_) => format!("`{text}[p]` is the struct at an address, and `{text}.field` is a field's offset"),
            None => format!("`{text}(x)` converts, and `{text}[p]` is the memory at an address"),
        };
        Err(self.fault(at, format!("`{text}` is a type, not a value")).hint(hint).into())
    }

    #[cold]
    fn undeclared(&self, name: Name, at: NodeId) -> Fault {
        let text = self.forest.text(name);
        let fault = self.fault(at, format!("`{text}` is not declared"));
        if self.body.locals.values().any(|local| local.0 == *text) {
            return fault.hint("a local of that name was declared in a block that has ended");
        }
        fault.suggest(text, self.locals.keys().chain(self.globals.keys()).map(|name| self.forest.text(*name)))
    }

    #[inline]
    pub fn add(&mut self, expr: Expr) -> ExprId {
        self.body.exprs.push(expr);
        ExprId(self.body.exprs.len() as u32 - 1)
    }

    #[inline]
    pub fn push(&mut self, statement: Statement) {
        self.body.statements.push((statement, self.span));
    }

    pub fn add_local(&mut self, name: Option<Name>, ty: Type) -> LocalId {
        let name = name.map(|name| self.forest.text(name).clone()).unwrap_or_default();
        self.body.locals.push((name, self.held_as(ty.scalar())))
    }

    /// Computes a value now, for use later.
    pub fn keep(&mut self, value: Value) -> Value {
        let Code::Computed(expr) = value.code else { return value };
        let local = self.add_local(None, value.ty);
        self.push(Statement::Set(local, expr));
        self.read_local(value.ty, local)
    }

    #[inline]
    pub fn read_local(&mut self, ty: Type, local: LocalId) -> Value {
        Value { ty, code: Code::Computed(self.add(Expr::Local(local))) }
    }
}

/// An operand that is recorded as a name.
#[inline]
pub fn name_at(forest: &Forest, operand: NodeId) -> Name {
    forest.name(operand).expect("the verb takes a name here")
}

/// A name that may be declared.
pub fn new_name(forest: &Forest, operand: NodeId) -> Result<Name, Fault> {
    let name = name_at(forest, operand);
    let text = forest.text(name);
    if name.is_reserved() {
        return Err(
            Fault::new(forest.span(operand), format!("`{text}` is a reserved word")).hint("choose another name")
        );
    }
    refuse_foreign_letters(forest, operand).map(|()| name)
}

/// Names reach the assembly, where no other character is safe.
pub fn refuse_foreign_letters(forest: &Forest, operand: NodeId) -> Result<(), Fault> {
    let text = forest.text(name_at(forest, operand));
    let is_allowed = |at: usize, c: char| c.is_ascii_alphabetic() || c == '_' || at > 0 && c.is_ascii_digit();
    let Some((_, stray)) = text.char_indices().find(|&(at, c)| !is_allowed(at, c)) else { return Ok(()) };
    let message = format!("a name cannot have `{stray}` (U+{:04X}) here", u32::from(stray));
    Err(Fault::new(forest.span(operand), message).hint("a name is ASCII letters, digits and `_`, with no digit first"))
}

pub fn declared_twice(forest: &Forest, operand: NodeId, first: Span) -> Fault {
    let message = format!("`{}` is declared twice", forest.text(name_at(forest, operand)));
    Fault::new(forest.span(operand), message).note(first, "it is first declared here")
}

/// The records that add to the one at `position`.
pub fn parts(records: &[Record], position: usize) -> &[Record] {
    let (head, rest) = (records[position].verb, &records[position + 1..]);
    &rest[..rest.iter().take_while(|record| record.verb.is_part_of(head)).count()]
}

/// The fault for a record that cannot stand where it does.
pub fn misplaced(record: &Record, is_in_proc: bool) -> Fault {
    let verb = record.verb;
    let heads = Verb::ALL.iter().filter(|head| verb.is_part_of(**head)).map(|head| format!("`{}`", head.name()));
    let message = match (verb, one_of(heads)) {
        (Verb::EndProc | Verb::EndStruct | Verb::EndScope | Verb::EndSwitch, _) => {
            format!("`emit {}` has nothing to end", verb.name())
        }
        (_, heads) if !heads.is_empty() => format!("this {} must directly follow its {heads}", verb.name()),
        (Verb::Case, _) => "this `case` is in no `switch`".to_owned(),
        _ if is_in_proc => "this declaration cannot stand inside a proc".to_owned(),
        _ => "this statement can stand only inside a proc".to_owned(),
    };
    Fault::new(record.span, message)
}
