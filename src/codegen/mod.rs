//! Drives a module through the back end, a proc at a time and in parallel.

mod allocate;
mod endings;
mod frame;
mod render;
mod routines;
mod schedule;
mod select;
mod symbols;
mod tails;
mod worker;

use std::collections::BTreeSet;

pub use crate::codegen::render::Credit;
use crate::codegen::render::{Values, module_value};
use crate::ir::{Linkage, Module, SymbolId};
use crate::legalise::types;
use crate::machine::{Machine, RuleId};
use crate::macros::expand::Expanded;
use crate::macros::library::Loaded;
use crate::macros::script::{Evaluator, LinePlace, State, Text, TextPlace, Value, WrittenBy, check_output_size};
use crate::source::{Fault, Files, Severity, limits};

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub library: &'a Loaded,
    pub machine: &'a Machine,
    pub optimises: bool,
    pub may_spill: bool,
    /// Whether the code goes into a shared library, if that is known.
    pub shared: Option<bool>,
    pub annotates: bool,
    pub keeps_places: bool,
    pub detail: Detail,
}

/// What a [`Report`] holds. An explanation comes with the rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Nothing,
    Credits,
    Rules,
    Explanation,
}

/// How the code came about.
#[derive(Debug, Default)]
pub struct Report {
    pub explanation: String,
    /// The tiles and forms that the code uses.
    pub rules: BTreeSet<RuleId>,
    /// What wrote each line of the procs.
    pub credits: Vec<Vec<Credit>>,
}

/// Checks what a source has emitted, and makes it a module.
pub fn front_end(expanded: &mut Expanded, job: Job) -> Result<Module, Vec<Fault>> {
    prepare(crate::front::lower::module(std::mem::take(&mut expanded.recording), &job.machine.target)?, expanded, job)
}

/// Readies a module from any front end for [`compile`].
pub fn prepare(mut module: Module, expanded: &mut Expanded, job: Job) -> Result<Module, Vec<Fault>> {
    let mut evaluator = Evaluator::new(&job.library.program, State::new(expanded.state.context.clone()));
    symbols::share(&mut module, job.shared, job.machine, &mut evaluator)?;
    symbols::describe(&mut module, &expanded.body.as_flat(), job.machine, &mut evaluator)?;
    let mut warnings = [std::mem::take(&mut module.warnings), endings::doubts(&module)].concat();
    warnings.sort_by_key(|warning| warning.span);
    warnings.dedup_by_key(|warning| warning.span);
    expanded
        .state
        .remarks
        .extend(warnings.into_iter().take(limits::ERRORS).map(|warning| (Severity::Warning, warning)));
    Ok(module)
}

/// Optimises the procs, appends their code to `body`, and gives the `module` for the library's `file_template`.
pub fn compile(
    mut module: Module,
    job: Job,
    files: &mut Files,
    state: &mut State,
    body: &mut Text,
) -> Result<(Value, Report), Vec<Fault>> {
    let (finished, is_kept) = schedule::compile_procs(&mut module, job, files, state)?;
    module.data.iter_mut().for_each(|data| types::split_numbers(data, &job.machine.target));
    let (mut report, size) = (Report::default(), finished.iter().map(|proc| proc.text.len()).sum::<usize>());
    check_output_size(body.size() + size)?;
    // From here on it links the texts, and does not copy them.
    *body = std::mem::take(body).share().into();
    for proc in finished {
        let text = Text::from(proc.text);
        let place = match job.detail {
            Detail::Credits => {
                let place = |(span, number)| LinePlace { span, is_verbatim: false, by: WrittenBy::Machine(number) };
                TextPlace::Each(proc.places.into_iter().zip(report.credits.len() as u32..).map(place).collect())
            }
            _ => TextPlace::Lines(proc.places),
        };
        body.append(&if job.keeps_places { text.placed(place) } else { text }.share());
        report.credits.extend(proc.credits);
        report.explanation.push_str(&proc.explanation);
        report.rules.extend(&proc.rules);
    }
    let (Module { symbols, data, .. }, mut externs) = (&module, BTreeSet::new());
    // The source and a routine may both declare one extern.
    let is_listed = |id: &SymbolId| {
        is_kept[*id] && (symbols[*id].linkage != Linkage::Extern || externs.insert(symbols[*id].linked_as()))
    };
    let listed = symbols.keys().filter(is_listed);
    let mut evaluator = Evaluator::new(&job.library.program, std::mem::take(state));
    let value = module_value(
        listed,
        data.iter().filter(|data| is_kept[data.symbol]),
        job.shared == Some(true),
        &mut Values::new(job.machine, symbols),
        &mut evaluator,
    )?;
    *state = evaluator.state;
    if let Some(trace) = &mut state.trace {
        symbols.values().for_each(|symbol| trace.remember(symbol.linked_as(), symbol.span));
    }
    Ok((value, report))
}
