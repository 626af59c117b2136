//! Finds the fields that library code reads and the engine's records do not have, without running it.
//!
//! This is abstract interpretation. In place of a value, each expression gives a [`Possible`]: the records that it may
//! be, and the same for its parts. A variable may be all that is ever put in it, so code is gone through until that has
//! settled, and reports are made on the last round alone. A helper is gone through once for each distinct set of
//! arguments. `context` is not followed: what comes from there may be anything, and is left to the evaluator's check.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::line_table::TableData;
use super::{Function, FunctionId, LineTable, Loaded, Repeat, Special, Takes};
use crate::macros::script::records::{self, Holds, Reading, Schema, Verdict};
use crate::macros::script::{Binary, Expr, Root, Slot, Statement, StatementKind, TemplatePiece, Value};
use crate::source::{Fault, Span, limits};

/// Parts below this many levels are not followed, which ends recursion that builds ever deeper values.
const DEEPEST: usize = 4;
/// With each round a value can travel one step against the order of the code, as in a loop or from form to form.
const ROUNDS: usize = 4;
/// Expressions to go through. Past this the check gives up in silence, so that no library can make it take long.
const MOST_STEPS: usize = 2_000_000;

/// All that a value may be. The default is none of these: a number, a string or `null`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Possible {
    records: BTreeSet<RecordKind>,
    /// Of a list, or of a map under keys that are not known.
    items: Option<Rc<Possible>>,
    /// Of a map that the library wrote out.
    entries: BTreeMap<SmolStr, Rc<Possible>>,
    is_anything: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum RecordKind {
    /// By its position in [`records::ALL`].
    Engine(usize),
    /// The captures of a function that another has captured.
    Captures(FunctionId),
    Pools,
}

pub type Variables = FxHashMap<Slot, Possible>;

impl Possible {
    pub fn of(holds: Holds) -> Possible {
        match holds {
            Holds::Plain => Possible::default(),
            Holds::Record(schema) => {
                Possible::kinds(records::ALL.iter().position(|own| std::ptr::eq(*own, schema)).map(RecordKind::Engine))
            }
            Holds::Many(each) => Possible::of(*each).listed(),
            Holds::Pools => Possible::kinds([RecordKind::Pools]),
        }
    }

    pub fn add(&mut self, other: &Possible) {
        self.records.extend(&other.records);
        self.is_anything |= other.is_anything;
        if let Some(items) = &other.items {
            Rc::make_mut(self.items.get_or_insert_default()).add(items);
        }
        for (key, entry) in &other.entries {
            Rc::make_mut(self.entries.entry(key.clone()).or_default()).add(entry);
        }
    }

    fn kinds(kinds: impl IntoIterator<Item = RecordKind>) -> Possible {
        Possible { records: kinds.into_iter().collect(), ..Possible::default() }
    }

    fn anything() -> Possible {
        Possible { is_anything: true, ..Possible::default() }
    }

    fn or(mut self, other: &Possible) -> Possible {
        self.add(other);
        self
    }

    fn listed(self) -> Possible {
        Possible { items: Some(self.as_part()), ..Possible::default() }
    }

    /// Fit to go inside another.
    fn as_part(&self) -> Rc<Possible> {
        const MOST_PARTS: usize = 200;
        let (mut level, mut parts) = (vec![self], 0);
        for _ in 0..DEEPEST {
            level =
                level.iter().flat_map(|own| own.items.iter().chain(own.entries.values())).map(|part| &**part).collect();
            parts += level.len();
        }
        Rc::new(if level.is_empty() && parts <= MOST_PARTS { self.clone() } else { Possible::anything() })
    }

    fn of_capture(takes: &Takes) -> Possible {
        let Takes::Functions { choices, repeat, .. } = takes else { return Possible::default() };
        let one = Possible::kinds(choices.iter().copied().map(RecordKind::Captures));
        if *repeat == Repeat::Once { one } else { one.listed() }
    }
}

pub struct FieldCheck<'l> {
    library: &'l Loaded,
    /// The names of the machine's classes of registers.
    classes: Vec<SmolStr>,
    /// By group, or "" where that is computed.
    pools: BTreeMap<SmolStr, Possible>,
    helpers: FxHashMap<(usize, Vec<Possible>, bool), Possible>,
    outlines: FxHashMap<Span, Rc<Vec<Statement>>>,
    helper_depth: usize,
    is_last_round: bool,
    steps: usize,
    found: BTreeMap<(Span, SmolStr), (Verdict, Fault)>,
}

impl<'l> FieldCheck<'l> {
    pub fn new(library: &'l Loaded, classes: Vec<SmolStr>) -> FieldCheck<'l> {
        let (pools, helpers, outlines, helper_depth, is_last_round, steps, found) = Default::default();
        FieldCheck { library, classes, pools, helpers, outlines, helper_depth, is_last_round, steps, found }
    }

    /// Checks the functions and the `file_template`, after any machine's code. Gives all that was found, in order.
    pub fn finish(mut self) -> Vec<(Verdict, Fault)> {
        let grammar = &self.library.grammar;
        let functions = grammar.ids().map(|id| &**grammar.function(id));
        for function in functions.filter(|function| function.has_function_captures).chain(&self.library.file_template) {
            self.function(function);
        }
        let (LineTable { mark, end, data, .. }, place) = (&self.library.line_table, Holds::Record(&records::PLACE));
        for hook in mark.iter().chain(end) {
            self.settle(|check| drop(check.expr(&hook.text, &Variables::from_iter([(0, Possible::of(place))]), true)));
        }
        if let Some(data) = data {
            let mut variables = Variables::from_iter([(TableData::MARKS, Possible::of(place).listed())]);
            self.settle(|check| check.statements(&data.body, &mut variables));
        }
        self.found.into_values().collect()
    }

    fn function(&mut self, function: &Function) {
        let mut variables: Variables =
            function.captures().map(|capture| Possible::of_capture(&capture.takes)).enumerate().collect();
        let module = function.specials.iter().find(|special| special.0 == Special::Module);
        variables.extend(module.map(|(_, slot)| (*slot, Possible::of(Holds::Record(&records::MODULE)))));
        self.settle(|check| {
            for pass in [&function.before, &function.write_pass, &function.state_pass] {
                check.statements(pass, &mut variables);
            }
        });
    }

    /// Runs `round` until values have had time to reach every variable.
    pub fn settle(&mut self, mut round: impl FnMut(&mut Self)) {
        for number in 1..=ROUNDS {
            self.is_last_round = number == ROUNDS;
            round(self);
        }
    }

    pub fn statements(&mut self, statements: &[Statement], variables: &mut Variables) {
        for statement in statements {
            match &statement.kind {
                StatementKind::Write(text) | StatementKind::Expand(text) => drop(self.expr(text, variables, true)),
                StatementKind::Let(slot, value) => {
                    let value = self.expr(value, variables, false);
                    variables.entry(*slot).or_default().add(&value);
                }
                StatementKind::Jinja(template) => {
                    let outline =
                        self.outlines.entry(statement.span).or_insert_with(|| Rc::new(template.outline())).clone();
                    // The outlines of two templates use the same slots.
                    let (mut own, is_last_round) = (variables.clone(), std::mem::take(&mut self.is_last_round));
                    self.statements(&outline, &mut own);
                    self.is_last_round = is_last_round;
                    self.statements(&outline, &mut own);
                }
                StatementKind::For { item, over, body, .. } => {
                    let over = self.expr(over, variables, false);
                    variables.entry(*item).or_default().add(&self.any_part(&over));
                    self.statements(body, variables);
                }
                other => {
                    other.expressions().into_iter().for_each(|expr| drop(self.expr(expr, variables, false)));
                    other.bodies().for_each(|body| self.statements(body, variables));
                }
            }
        }
    }

    pub fn expr(&mut self, expr: &Expr, variables: &Variables, is_printed: bool) -> Possible {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Possible::anything();
        }
        limits::with_stack(|| self.compute(expr, variables, is_printed))
    }

    fn each<'e>(&mut self, parts: impl IntoIterator<Item = &'e Expr>, variables: &Variables) -> Vec<Possible> {
        parts.into_iter().map(|part| self.expr(part, variables, false)).collect()
    }

    fn compute(&mut self, expr: &Expr, variables: &Variables, is_printed: bool) -> Possible {
        let union = |all: &[Possible]| all.iter().fold(Possible::default(), Possible::or);
        match expr {
            Expr::Constant(Value::List(_) | Value::Map(_)) | Expr::Context(_) => Possible::anything(),
            Expr::Constant(_) => Possible::default(),
            Expr::Variable(slot) => variables.get(slot).cloned().unwrap_or_default(),
            Expr::Path(root, steps, span) => {
                let mut whole = match root {
                    Root::Variable(slot) => variables.get(slot).cloned().unwrap_or_default(),
                    Root::Field(_) => Possible::anything(),
                    Root::Computed(start) => self.expr(start, variables, false),
                };
                for step in steps {
                    self.expr(step, variables, false);
                    whole = match step.as_constant() {
                        Some(key) => self.part(&whole, &key.text(), is_printed, *span),
                        None => self.any_part(&whole),
                    };
                }
                whole
            }
            Expr::List(items, _) => union(&self.each(items, variables)).listed(),
            Expr::Map(entries, _) => {
                let mut map = Possible::default();
                for (key, value) in entries {
                    let (_, value) = (self.expr(key, variables, false), self.expr(value, variables, false));
                    match key.as_constant() {
                        Some(key) => drop(map.entries.insert(key.text().into(), value.as_part())),
                        None => map.add(&value.listed()),
                    }
                }
                map
            }
            Expr::Template { pieces, .. } => {
                for piece in pieces {
                    if let TemplatePiece::Hole(hole) = piece {
                        self.expr(hole, variables, true);
                    }
                }
                Possible::default()
            }
            Expr::Unary(_, operand, _) => {
                self.expr(operand, variables, false);
                Possible::default()
            }
            Expr::Chain(first, rest) => {
                rest.iter().fold(self.expr(first, variables, false), |left, (operator, right, _)| {
                    let right = self.expr(right, variables, false);
                    if matches!(operator, Binary::And | Binary::Or | Binary::Add) {
                        left.or(&right)
                    } else {
                        Possible::default()
                    }
                })
            }
            Expr::If(parts) => {
                self.expr(&parts[0], variables, false);
                self.expr(&parts[1], variables, is_printed).or(&self.expr(&parts[2], variables, is_printed))
            }
            Expr::Helper(number, arguments, _) => {
                let arguments = self.each(arguments, variables);
                self.helper(*number, arguments, is_printed)
            }
            Expr::Builtin(builtin, arguments, _) => match (builtin.name, &self.each(arguments, variables)[..]) {
                ("reverse", [list]) => list.clone(),
                ("pool", [_, value]) => {
                    let group = arguments[0].as_constant().map(Value::text).unwrap_or_default();
                    self.pools.entry(group.into()).or_default().add(value);
                    value.clone()
                }
                _ => Possible::default(),
            },
            Expr::Filter(name, arguments, span) => {
                let given = self.each(arguments, variables);
                let attribute = arguments.get(1).and_then(Expr::as_constant).map(Value::text);
                if let Some(path) =
                    attribute.filter(|_| ["groupby", "rejectattr", "selectattr", "sum"].contains(&name.as_str()))
                {
                    path.split('.').fold(self.any_part(&given[0]), |whole, key| self.part(&whole, key, false, *span));
                }
                match name.as_str() {
                    "first" | "last" | "max" | "min" => self.any_part(&given[0]),
                    "list" | "reject" | "rejectattr" | "select" | "selectattr" | "sort" | "unique" => given[0].clone(),
                    _ => Possible::anything(),
                }
            }
        }
    }

    fn helper(&mut self, number: usize, arguments: Vec<Possible>, is_printed: bool) -> Possible {
        let call = (number, arguments, is_printed);
        if let Some(known) = self.helpers.get(&call) {
            return known.clone();
        }
        if self.helper_depth == limits::NESTING {
            return Possible::anything();
        }
        // What a recursive call gives.
        self.helpers.insert(call.clone(), Possible::anything());
        self.helper_depth += 1;
        let (library, variables) = (self.library, call.1.iter().cloned().enumerate().collect());
        let result = self.expr(&library.program.helpers[number].body, &variables, is_printed);
        self.helper_depth -= 1;
        self.helpers.insert(call, result.clone());
        result
    }

    /// The fields of a kind of record, each with what it may be.
    fn fields_of(&self, kind: RecordKind) -> Vec<(SmolStr, Possible)> {
        match kind {
            RecordKind::Engine(number) => {
                let Schema { fields, by_class, .. } = records::ALL[number];
                let by_class = by_class
                    .iter()
                    .flat_map(|holds| self.classes.iter().map(|class| (class.clone(), Possible::of(*holds))));
                fields
                    .iter()
                    .map(|field| (SmolStr::new_static(field.name), Possible::of(field.holds)))
                    .chain(by_class)
                    .collect()
            }
            RecordKind::Captures(id) => {
                let captures = self.library.grammar.function(id).captures();
                captures.map(|capture| (capture.name.clone(), Possible::of_capture(&capture.takes))).collect()
            }
            RecordKind::Pools => {
                self.pools.iter().map(|(group, kept)| (group.clone(), kept.clone().listed())).collect()
            }
        }
    }

    /// What a loop visits, or a computed key gives.
    fn any_part(&self, whole: &Possible) -> Possible {
        let parts =
            whole.items.iter().chain(whole.entries.values()).fold(Possible::default(), |all, part| all.or(part));
        let fields = whole.records.iter().flat_map(|kind| self.fields_of(*kind));
        let all = fields.fold(parts, |all, (_, field)| all.or(&field));
        Possible { is_anything: all.is_anything || whole.is_anything, ..all }
    }

    fn part(&mut self, whole: &Possible, key: &str, is_printed: bool, span: Span) -> Possible {
        let fields: Vec<_> = whole.records.iter().flat_map(|kind| self.fields_of(*kind)).collect();
        self.steps += fields.len();
        let own = fields.iter().filter(|field| field.0 == key || field.0.is_empty()).map(|field| &field.1);
        let found: Vec<&Possible> =
            own.chain(whole.entries.get(key).into_iter().chain(&whole.items).map(|part| &**part)).collect();
        if found.is_empty() && (self.is_last_round || self.helper_depth > 0) {
            let is_generic = self.helper_depth > 0 || whole.is_anything;
            self.report(whole, key, Reading { is_printed, is_generic }, span);
        }
        let all = found.into_iter().fold(Possible::default(), Possible::or);
        Possible { is_anything: all.is_anything || whole.is_anything, ..all }
    }

    fn report(&mut self, whole: &Possible, key: &str, reading: Reading, span: Span) {
        let (program, grammar) = (&self.library.program, &self.library.grammar);
        let judged = whole.records.iter().filter_map(|&kind| {
            let fields = self.fields_of(kind);
            let known = || fields.iter().map(|field| field.0.as_str());
            let (verdict, noun) = match kind {
                RecordKind::Engine(number) => {
                    (records::ALL[number].judge(key, known(), reading, program), records::ALL[number].noun.to_owned())
                }
                RecordKind::Captures(id) => (
                    records::judge(key, known(), reading, program),
                    format!("a captured `{}`", grammar.function(id).name),
                ),
                RecordKind::Pools => return None,
            };
            Some((
                verdict,
                crate::source::suggestion(key, known()).is_some(),
                records::no_such_field(&noun, key, known()),
            ))
        });
        // Of several records, the one with a field that is spelled alike is the one that was meant.
        let worst = judged.max_by_key(|(verdict, is_alike, _)| (*verdict, *is_alike));
        if let Some((verdict, _, fault)) = worst.filter(|worst| worst.0 != Verdict::Intended) {
            let known = self.found.entry((span, key.into())).or_insert((Verdict::Intended, fault.clone()));
            if known.0 < verdict {
                *known = (verdict, fault.or_at(span));
            }
        }
    }
}
