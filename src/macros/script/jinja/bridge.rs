//! Takes values into a template and out of it, and lets it call the library's helpers.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minijinja::ErrorKind;
use minijinja::value::{Enumerator, Object, ObjectExt, ObjectRepr, ValueKind};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::{ENVIRONMENT, JinjaState, JinjaValue, Rendered, containers, filters, invalid, refusal, size};
use crate::macros::script::records::Reading;
use crate::macros::script::{Builtin, Evaluator, SharedCode, State, Text, Value, check_output_size};
use crate::source::{Fault, Outcome, limits};

/// Gives a helper's number, and its number of parameters.
pub type FindHelper = Arc<dyn Fn(&str) -> Option<(usize, usize)> + Send + Sync>;

/// No template can spell this name.
const SESSION: &str = "the session";
/// From this size on, text is shared with a template, or at least copied only once.
const LONG_TEXT: usize = 256;
const COPIED_BYTES_PER_STEP: usize = 32;

/// What the names in one template stand for.
pub struct TemplateNames {
    /// Sorted.
    pub variables: Vec<String>,
    pub helpers: FxHashMap<String, JinjaValue>,
    /// For the name that `map` is given, which may be computed.
    pub find_helper: FindHelper,
}

/// One run of a template, or of a filter in a hole.
pub struct Session {
    program: Arc<SharedCode>,
    names: Option<Arc<TemplateNames>>,
    /// The evaluator's, for as long as the run lasts.
    state: Mutex<State>,
    notes: Mutex<Notes>,
}

#[derive(Default)]
struct Notes {
    /// See [`Session::keep_alive`].
    kept: Vec<JinjaValue>,
    /// Each long output that was read, by its address.
    flattened: FxHashMap<usize, (Arc<Text>, JinjaValue)>,
    /// A lookup cannot fail, so it leaves these for a later step.
    limit: Option<Fault>,
    misspelt: Option<Fault>,
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Session {
    pub fn start(evaluator: &mut Evaluator, names: Option<Arc<TemplateNames>>) -> Arc<Session> {
        let state = Mutex::new(std::mem::take(&mut evaluator.state));
        Arc::new(Session { program: evaluator.program.clone(), names, state, notes: Mutex::default() })
    }

    pub fn of(state: &JinjaState) -> Rendered<Arc<Session>> {
        let found = state.get_extension::<Arc<Session>>().cloned();
        found.or_else(|| state.lookup(SESSION)?.downcast_object()).ok_or_else(|| ErrorKind::UnknownFunction.into())
    }

    /// Gives the state back, and the last misspelt field, which may explain an undefined value.
    pub fn finish(&self, evaluator: &mut Evaluator) -> Outcome<Option<Fault>> {
        evaluator.state = std::mem::take(&mut lock(&self.state));
        let mut notes = std::mem::take(&mut *lock(&self.notes));
        if !notes.kept.is_empty() {
            let mut state = ENVIRONMENT.empty_state();
            notes.kept.iter().for_each(|changing| containers::empty(changing, &mut state));
            // A loop still holds what it ran over, which can hold only the loops that were kept before it.
            notes.kept.drain(..).rev().for_each(drop);
        }
        notes.limit.map_or(Ok(notes.misspelt), Err)
    }

    /// A namespace or a loop can change after it is put in a container, and so form a cycle, or a chain too long to
    /// drop by recursion. Such a one is kept until the run ends, and then emptied.
    pub fn keep_alive(&self, changing: &JinjaValue) {
        lock(&self.notes).kept.push(changing.clone());
    }

    pub fn take_misspelt(&self) -> Option<Fault> {
        lock(&self.notes).misspelt.take()
    }

    pub fn helper(&self, name: &str) -> Option<JinjaCallee> {
        JinjaCallee::helper(name, &self.names.as_ref()?.find_helper)
    }

    pub fn to_jinja(self: &Arc<Self>, value: &Value) -> JinjaValue {
        match value {
            Value::Null => ().into(),
            Value::Bool(flag) => (*flag).into(),
            Value::Int(n) => i64::try_from(*n).map_or_else(|_| (*n).into(), JinjaValue::from),
            Value::Float(x) => (*x).into(),
            Value::Literal(literal) => self.to_jinja(&literal.content),
            Value::Str(text, _) if text.len() >= LONG_TEXT => Arc::<str>::from(text.clone()).into(),
            Value::Str(..) | Value::Output(_) => value.text().into(),
            _ => JinjaValue::from_object(Lazy { value: value.clone(), session: self.clone() }),
        }
    }

    /// As [`Session::to_jinja`], where minijinja charges nothing for the result.
    fn looked_up(self: &Arc<Self>, value: &Value) -> JinjaValue {
        let Value::Output(text) = value else { return self.to_jinja(value) };
        if text.size() < LONG_TEXT {
            return self.to_jinja(value);
        }
        let (mut notes, address) = (lock(&self.notes), Arc::as_ptr(text).addr());
        if let Some((_, flattened)) = notes.flattened.get(&address) {
            return flattened.clone();
        }
        if let Err(fault) = lock(&self.state).spend(text.size() / COPIED_BYTES_PER_STEP) {
            notes.limit = Some(fault);
            return JinjaValue::UNDEFINED;
        }
        notes.flattened.entry(address).or_insert((text.clone(), self.to_jinja(value))).1.clone()
    }
}

impl Object for Session {}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(SESSION)
    }
}

/// What a template finds under the names that it does not set itself.
#[derive(Debug)]
pub struct TemplateRoot {
    session: Arc<Session>,
    values: Vec<JinjaValue>,
}

impl TemplateRoot {
    pub fn root(session: &Arc<Session>, values: &[Value]) -> JinjaValue {
        let values = values.iter().map(|value| session.looked_up(value)).collect();
        JinjaValue::from_object(TemplateRoot { session: session.clone(), values })
    }
}

impl Object for TemplateRoot {
    fn get_value(self: &Arc<Self>, key: &JinjaValue) -> Option<JinjaValue> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, name: &str) -> Option<JinjaValue> {
        if name == SESSION {
            return Some(JinjaValue::from_dyn_object(self.session.clone()));
        }
        let names = self.session.names.as_ref()?;
        match names.variables.binary_search_by(|variable| variable.as_str().cmp(name)) {
            Ok(position) => Some(self.values[position].clone()),
            Err(_) => names.helpers.get(name).cloned(),
        }
    }
}

/// A function or a filter by its name: the library's helper, or Jinja's own. If both have the name, Jinja's serves the
/// calls that the helper cannot.
#[derive(Clone, Debug)]
pub struct JinjaCallee {
    pub name: SmolStr,
    helper: Option<(HelperKind, usize)>,
}

#[derive(Clone, Copy, Debug)]
enum HelperKind {
    Own(usize),
    Builtin(Builtin),
}

impl JinjaCallee {
    pub fn helper(name: &str, find_helper: &FindHelper) -> Option<JinjaCallee> {
        let own = find_helper(name).map(|(number, arity)| (HelperKind::Own(number), arity));
        let helper =
            own.or_else(|| Builtin::named(name).map(|builtin| (HelperKind::Builtin(builtin), builtin.arity)))?;
        Some(JinjaCallee { name: name.into(), helper: Some(helper) })
    }

    pub fn jinjas(name: &str) -> JinjaCallee {
        JinjaCallee { name: name.into(), helper: None }
    }

    /// A helper gets the piped value last.
    pub fn filter(&self, state: &mut JinjaState, mut arguments: Vec<JinjaValue>) -> Rendered<JinjaValue> {
        match self.taking(&arguments) {
            Some(helper) => {
                arguments.rotate_left(1);
                helper.call(state, &arguments)
            }
            None if self.helper.is_none() || filters::is_jinja_filter(&self.name) => {
                filters::apply_filter(state, &self.name, arguments)
            }
            None => Err(self.wrong_count()),
        }
    }

    fn taking(&self, arguments: &[JinjaValue]) -> Option<HelperKind> {
        let (helper, arity) = self.helper?;
        (arguments.len() == arity && !arguments.last().is_some_and(JinjaValue::is_kwargs)).then_some(helper)
    }

    fn wrong_count(&self) -> minijinja::Error {
        invalid(format!("`{}` takes {} arguments", self.name, self.helper.map_or(0, |(_, arity)| arity)))
    }
}

impl Object for JinjaCallee {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn call(self: &Arc<Self>, state: &mut JinjaState, arguments: &[JinjaValue]) -> Rendered<JinjaValue> {
        if let Some(helper) = self.taking(arguments) {
            return helper.call(state, arguments);
        }
        let jinjas = ENVIRONMENT.globals().find(|global| global.0 == self.name);
        jinjas.ok_or_else(|| self.wrong_count())?.1.call(state, arguments)
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<helper {}>", self.name)
    }
}

impl HelperKind {
    fn call(self, state: &JinjaState, arguments: &[JinjaValue]) -> Rendered<JinjaValue> {
        let mut stack = Vec::with_capacity(arguments.len());
        for argument in arguments {
            if argument.is_undefined() {
                return Err(ErrorKind::UndefinedError.into());
            }
            size::pay_to_convert(state, argument)?;
            stack.push(from_jinja(argument).map_err(refusal)?);
        }
        let session = Session::of(state)?;
        let mut lent = lock(&session.state);
        let mut evaluator = Evaluator { program: &session.program, state: std::mem::take(&mut lent), stack };
        let result = match self {
            HelperKind::Own(number) => evaluator.call(number, 0),
            HelperKind::Builtin(builtin) => builtin.call(&evaluator.stack, &mut evaluator.state),
        };
        *lent = evaluator.state;
        result.map(|result| session.to_jinja(&result)).map_err(refusal)
    }
}

/// A list, map or record, converted only as far as a template looks into it.
#[derive(Debug)]
pub struct Lazy {
    pub value: Value,
    session: Arc<Session>,
}

impl Lazy {
    fn part(&self, key: &Value) -> Option<JinjaValue> {
        if let Some(found) = self.value.get(key) {
            return Some(self.session.looked_up(found));
        }
        match self.value.part_beyond_get(key, Reading::TESTED, &self.session.program) {
            Ok(found) => found.map(|found| self.session.looked_up(&found)),
            Err(fault) => {
                lock(&self.session.notes).misspelt = Some(fault);
                None
            }
        }
    }
}

impl Object for Lazy {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        if self.value.is_list() { ObjectRepr::Seq } else { ObjectRepr::Map }
    }

    fn get_value(self: &Arc<Self>, key: &JinjaValue) -> Option<JinjaValue> {
        self.part(&from_jinja(key).ok()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<JinjaValue> {
        self.part(&Value::string(key))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        if self.value.as_map().is_none() {
            return Enumerator::Seq(self.value.count().unwrap_or(0));
        }
        self.mapped_enumerator(|this| match this.value.as_map() {
            Some(map) => Box::new(map.keys().map(|key| this.session.to_jinja(&Value::string(key.clone())))),
            None => Box::new(std::iter::empty()),
        })
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        Some(self.value.count().unwrap_or(0))
    }

    fn is_true(self: &Arc<Self>) -> bool {
        self.value.is_true()
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.value.text())
    }
}

/// The walk must be paid for already.
pub fn from_jinja(value: &JinjaValue) -> Outcome<Value> {
    converted(value, 0)
}

fn converted(value: &JinjaValue, depth: usize) -> Outcome<Value> {
    Ok(match value.kind() {
        ValueKind::Undefined | ValueKind::None => Value::Null,
        ValueKind::Bool => Value::Bool(value.is_true()),
        ValueKind::Number => match i128::try_from(value.clone()) {
            Ok(n) if value.is_integer() => Value::Int(n),
            _ => f64::try_from(value.clone()).map_or(Value::Null, Value::Float),
        },
        ValueKind::Map | ValueKind::Seq | ValueKind::Iterable => match value.downcast_object_ref::<Lazy>() {
            Some(lazy) => lazy.value.clone(),
            None => converted_container(value, depth)?,
        },
        _ => match value.as_str() {
            Some(short) if short.len() < LONG_TEXT => Value::string(short),
            _ => Value::string(value.to_str().unwrap_or_else(|| value.to_string().into())),
        },
    })
}

fn converted_container(container: &JinjaValue, depth: usize) -> Outcome<Value> {
    if depth > limits::NESTING {
        return Err(Value::too_deep());
    }
    let (is_map, mut keys, mut items, mut bytes) = (container.kind() == ValueKind::Map, Vec::new(), Vec::new(), 0);
    for mut item in container.try_iter().into_iter().flatten() {
        if is_map {
            keys.push(item.to_string());
            item = container.get_item(&item).unwrap_or_default();
        }
        let item = converted(&item, depth + 1)?;
        bytes += item.measure().weight;
        check_output_size(bytes)?;
        items.push(item);
    }
    Ok(if is_map { Value::map(keys.into_iter().zip(items)) } else { Value::list(items) })
}
