//! `jinja` blocks, and Jinja's own filters in holes, by way of minijinja.
//!
//! minijinja's fuel pays for each instruction and each byte that a template makes, but not for what lies inside a
//! value: 60 turns of a loop build a list that takes for ever to compare, and a million build one too deep to drop.
//! These parts close the gaps, so that the limits on library code hold for templates too:
//!
//! - [`syntax`] bounds what the compiler recurses on, and keeps it from computing large constants.
//! - [`instrument`] puts [`guards`] around the instructions that make a container or look into one.
//! - [`containers`] keep the [`size`] of each list and map, so that a guard can charge for a walk before it starts.
//! - [`filters`] does the same for filters and tests.
//!
//! This needs minijinja's unstable interface and depends on what its source charges for, so its version is pinned.

mod bridge;
mod containers;
mod filters;
mod guards;
mod instrument;
mod outline;
mod size;
mod syntax;

use std::fmt;
use std::sync::{Arc, LazyLock};

use minijinja::machinery;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::ValueKind;
use minijinja::{AutoEscape, Environment, ErrorKind, UndefinedBehavior};

use self::bridge::{FindHelper, JinjaCallee, Session, TemplateRoot, from_jinja};
use self::instrument::Bytecode;
use super::{Evaluator, Expr, State, Statement, Text, Value, check_output_size};
use crate::source::{Fault, Outcome, Span, limits};

pub use self::filters::is_jinja_filter;

type JinjaValue = minijinja::Value;
type JinjaState<'t, 'e> = minijinja::State<'t, 'e>;
type Rendered<T> = Result<T, minijinja::Error>;

/// One instruction of minijinja takes about as long as this many steps of library code, or fills 64 bytes.
const STEPS_PER_FUEL: u64 = 6;
/// What minijinja's deepest recursion of macros or blocks may take, with a deep value printed at the bottom.
const STACK_FOR_RECURSION: usize = 4 << 20;

/// minijinja's own limits, which it reports only in words.
const OWN_LIMITS: [(&str, &str, usize, &str); 4] = [
    ("template exceeds maximum recursion limits", "nesting in Jinja", 150, "levels"),
    ("recursion limit exceeded", "recursion in Jinja", 500, "levels"),
    ("repeated string is too large", "repetition in Jinja", 100_000_000, "bytes"),
    ("repeated sequence is too large", "repetition in Jinja", 100_000_000, "items"),
];

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    let mut syntax = SyntaxConfig::builder();
    syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
    environment.set_syntax(syntax.build().unwrap_or_default());
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    environment.set_debug(false);
    // A value prints as it does in a hole.
    environment.set_formatter(|out, state, value| match value.kind() {
        ValueKind::String | ValueKind::Undefined => minijinja::escape_formatter(out, state, value),
        _ => {
            size::pay_to_print(state, value)?;
            Ok(out.write_str(&from_jinja(value).map_err(refusal)?.text())?)
        }
    });
    guards::install(&mut environment);
    environment
});

self_cell::self_cell!(
    /// Instructions borrow their names and texts from the source.
    struct GuardedTemplate {
        owner: String,
        #[covariant]
        dependent: Bytecode,
    }
);

pub struct Jinja {
    text: String,
    compiled: GuardedTemplate,
    /// The names that the template reads, in order, each with the expression that gives its value.
    pub variables: Vec<(String, Expr)>,
    names: Arc<bridge::TemplateNames>,
    /// Where each line of the template stands in the library.
    lines: Vec<Span>,
}

impl Jinja {
    /// `variable` resolves a name that the template reads.
    pub fn compile(
        text: String,
        lines: Vec<Span>,
        find_helper: FindHelper,
        mut variable: impl FnMut(&str) -> Option<Expr>,
    ) -> Outcome<Jinja> {
        let survey = syntax::survey(&text, &lines)?;
        let mut read = Vec::new();
        let compiled = stacker::maybe_grow(survey.stack, survey.stack, || {
            GuardedTemplate::try_new(survey.tamed, |source| {
                let template = ENVIRONMENT.template_from_str(source).map_err(|error| {
                    let fault = fault_in(source, &lines, &error);
                    survey.unclosed.filter(|_| !fault.is_limit).unwrap_or(fault)
                })?;
                read.extend(template.undeclared_variables(false));
                Ok::<_, Fault>(Bytecode::guarded(machinery::get_compiled_template(&template), &find_helper))
            })
        })?;
        read.sort();
        let variables: Vec<_> =
            read.into_iter().filter_map(|name| variable(&name).map(|value| (name, value))).collect();
        let helpers = compiled.borrow_dependent().names_read().filter_map(|name| {
            Some((name.to_owned(), JinjaValue::from_object(JinjaCallee::helper(name, &find_helper)?)))
        });
        let names = bridge::TemplateNames {
            variables: variables.iter().map(|variable| variable.0.clone()).collect(),
            helpers: helpers.collect(),
            find_helper,
        };
        Ok(Jinja { text, compiled, variables, names: Arc::new(names), lines })
    }

    pub(super) fn render(&self, evaluator: &mut Evaluator, base: usize, out: &mut Text) -> Outcome<()> {
        let values =
            self.variables.iter().map(|(_, value)| evaluator.eval(value, base)).collect::<Outcome<Vec<_>>>()?;
        let code = self.compiled.borrow_dependent();
        // The guards' own instructions are not the template's work.
        let fuel = evaluator.state.steps_left() / STEPS_PER_FUEL * code.percent_of_plain / 100;
        let session = Session::start(evaluator, Some(self.names.clone()));
        let (variables, mut rendered) = (TemplateRoot::root(&session, &values), String::new());
        let run = || {
            let environment = fuelled(fuel);
            let mut output = machinery::make_string_output(&mut rendered);
            let ran = machinery::eval(&environment, &code.main, variables, &code.blocks, &mut output, AutoEscape::None);
            ran.map(|(_, state)| fuel_used(&state))
        };
        let outcome = match code.recurses {
            true => stacker::maybe_grow(STACK_FOR_RECURSION, STACK_FOR_RECURSION, run),
            false => limits::with_stack(run),
        };
        let misspelt = session.finish(evaluator)?;
        check_output_size(out.size() + rendered.len())?;
        let used = outcome.map_err(|error| match misspelt.filter(|_| error.kind() == ErrorKind::UndefinedError) {
            Some(fault) => fault.or_at(line_of(&self.lines, &error)),
            None => fault_in(self.compiled.borrow_owner(), &self.lines, &error),
        })?;
        let outputs = values.iter().filter_map(|value| if let Value::Output(text) = value { Some(text) } else { None });
        out.append_finding(&rendered, outputs);
        evaluator.state.spend(
            (used * 100 / code.percent_of_plain * STEPS_PER_FUEL) as usize + rendered.len() / limits::BYTES_PER_STEP,
        )
    }

    /// Statements through which values flow as they do through the template, for checks that follow that flow.
    pub fn outline(&self) -> Vec<Statement> {
        let stack = syntax::survey(&self.text, &self.lines).map_or(0, |survey| survey.stack);
        stacker::maybe_grow(stack, stack, || outline::outline(self))
    }
}

impl fmt::Debug for Jinja {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Jinja").field(&self.text).finish()
    }
}

/// Applies one of Jinja's own filters for a hole.
pub(super) fn apply_filter(name: &str, arguments: &[Value], evaluator: &mut Evaluator) -> Outcome<Value> {
    let environment = fuelled(evaluator.state.steps_left() / STEPS_PER_FUEL);
    let (session, mut state) = (Session::start(evaluator, None), environment.empty_state());
    state.get_or_insert_extension(session.clone());
    let arguments = arguments.iter().map(|argument| session.to_jinja(argument)).collect();
    let outcome = limits::with_stack(|| {
        let result = filters::apply_filter(&mut state, name, arguments)?;
        size::pay_to_convert(&state, &result)?;
        from_jinja(&result).map_err(refusal)
    });
    session.finish(evaluator)?;
    let in_filter = |error: &minijinja::Error| Fault::unplaced(format!("in the filter `{name}`: {}", cause(error)));
    let result = outcome.map_err(|error| own_fault(&error).unwrap_or_else(|| in_filter(&error)))?;
    evaluator.state.spend((fuel_used(&state) * STEPS_PER_FUEL) as usize).map(|()| result)
}

fn fuelled(fuel: u64) -> Environment<'static> {
    let mut environment = ENVIRONMENT.clone();
    environment.set_fuel(Some(fuel));
    environment
}

fn fuel_used(state: &JinjaState) -> u64 {
    state.fuel_levels().map_or(0, |(used, _)| used)
}

/// A fault of the engine's on its way through minijinja.
#[derive(Debug)]
struct CarriedFault(Fault);

impl fmt::Display for CarriedFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for CarriedFault {}

fn refusal(fault: Fault) -> minijinja::Error {
    invalid(fault.message.clone()).with_source(CarriedFault(fault))
}

fn invalid(detail: impl Into<String>) -> minijinja::Error {
    minijinja::Error::new(ErrorKind::InvalidOperation, detail.into())
}

/// The helper's fault or the limit behind an error, either of which says more than the error does.
fn own_fault(error: &minijinja::Error) -> Option<Fault> {
    std::iter::successors(Some(error as &dyn std::error::Error), |error| error.source()).find_map(|cause| {
        let Some(error) = cause.downcast_ref::<minijinja::Error>() else {
            return cause.downcast_ref::<CarriedFault>().map(|refusal| refusal.0.clone());
        };
        match OWN_LIMITS.iter().find(|limit| error.detail() == Some(limit.0)) {
            Some(&(_, name, most, unit)) => Some(Fault::limit(Span::default(), name, most, unit)),
            None => (error.kind() == ErrorKind::OutOfFuel).then(State::too_much_work),
        }
    })
}

fn fault_in(source: &str, lines: &[Span], error: &minijinja::Error) -> Fault {
    let fault = own_fault(error).unwrap_or_else(|| {
        let culprit = error.range().and_then(|range| source.get(range));
        let culprit = culprit.map(|culprit| format!(", at `{}`", syntax::as_typed(culprit))).unwrap_or_default();
        Fault::unplaced(format!("in Jinja: {}{culprit}", cause(error)))
    });
    fault.or_at(line_of(lines, error))
}

fn line_of(lines: &[Span], error: &minijinja::Error) -> Span {
    line_number(lines, error.line().unwrap_or(1))
}

fn line_number(lines: &[Span], number: usize) -> Span {
    lines.get(number.saturating_sub(1)).or(lines.last()).copied().unwrap_or_default()
}

fn cause(error: &minijinja::Error) -> String {
    error.detail().map_or_else(|| error.kind().to_string(), |detail| format!("{}: {detail}", error.kind()))
}
