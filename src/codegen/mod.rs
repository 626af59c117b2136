//! Drives a module through the back end, a proc at a time and in parallel.

mod allocate;
mod endings;
mod frame;
mod render;
mod routines;
mod select;
mod symbols;
mod worker;

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;

use self::worker::{Finished, Worker};
use crate::codegen::render::{Values, module_value};
use crate::ir::{Item, Linkage, Module, Proc, SymbolId};
use crate::legalise::{Setting, types};
use crate::machine::{Machine, RuleId};
use crate::macros::expand::Expanded;
use crate::macros::library::Loaded;
use crate::macros::script::{Evaluator, State, Text, TextPlace, Value, check_output_size};
use crate::optimise::Cleaner;
use crate::source::{Fault, Files, Severity, limits, threads};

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

/// How much a [`Report`] holds. Each has what those before it have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Nothing,
    Rules,
    Explanation,
}

/// How the code came about.
#[derive(Debug, Default)]
pub struct Report {
    pub explanation: String,
    /// The tiles and forms that the code uses.
    pub rules: BTreeSet<RuleId>,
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
    if job.optimises {
        crate::optimise::module(&mut module, &job.machine.target);
    }
    Ok(module)
}

/// Appends the code of the procs to `body`, and gives the `module` for the library's `file_template`.
pub fn compile(
    mut module: Module,
    job: Job,
    files: &mut Files,
    state: &mut State,
    body: &mut Text,
) -> Result<(Value, Report), Vec<Fault>> {
    let routines = routines::link(&mut module, job, files)?;
    let procs = std::mem::take(&mut module.procs);
    let (target, symbols) = (&job.machine.target, &module.symbols);
    module.data.iter_mut().for_each(|data| types::split_numbers(data, target));
    let cleaner = (job.optimises && target.is_held.contains(&false)).then(|| Cleaner::new(target, symbols));
    let setting = Setting {
        machine: job.machine,
        symbols,
        routines: &routines,
        optimises: job.optimises,
        cleaner: cleaner.as_ref(),
    };
    // Only a proc's code shows which routines it calls, so those are compiled in further rounds.
    let (mut waiting, mut finished) = (Vec::from_iter(procs.into_iter().enumerate()), Vec::new());
    let is_kept = loop {
        let is_kept = reachable(&module, &waiting, &finished);
        let wanted = Vec::from_iter(waiting.extract_if(.., |(_, proc)| is_kept[proc.symbol]));
        if wanted.is_empty() {
            break is_kept;
        }
        finished.append(&mut compile_procs(wanted, job, setting, files, state)?);
    };

    let (mut report, size) = (Report::default(), finished.iter().map(|proc| proc.text.len()).sum::<usize>());
    check_output_size(body.size() + size)?;
    // From here on it links the texts, and does not copy them.
    *body = std::mem::take(body).share().into();
    for proc in finished {
        let text = Text::from(proc.text);
        body.append(&if job.keeps_places { text.placed(TextPlace::Lines(proc.places)) } else { text }.share());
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

/// What the source defined is kept; a string, a routine or an extern only if something kept names it.
fn reachable(module: &Module, waiting: &[(usize, Proc)], procs: &[Finished]) -> SecondaryMap<SymbolId, bool> {
    let mut names = SecondaryMap::<SymbolId, Vec<SymbolId>>::new();
    for data in &module.data {
        names[data.symbol] = data
            .items
            .iter()
            .filter_map(|item| if let Item::Address(to, _) = item { Some(*to) } else { None })
            .collect();
    }
    procs.iter().for_each(|proc| names[proc.symbol].clone_from(&proc.symbols));
    let defined = waiting.iter().map(|(_, proc)| proc.symbol).chain(procs.iter().map(|proc| proc.symbol));
    let defined = defined.chain(module.data.iter().map(|data| data.symbol));
    let mut unvisited: Vec<SymbolId> = defined.filter(|id| !module.symbols[*id].is_made_up).collect();
    let mut is_kept = SecondaryMap::new();
    while let Some(id) = unvisited.pop() {
        is_kept[id] = true;
        unvisited.append(&mut names[id]);
    }
    is_kept
}

/// Each proc comes with its number. The results are in their order, so threads leave no trace.
fn compile_procs(
    procs: Vec<(usize, Proc)>,
    job: Job,
    setting: Setting,
    files: &Files,
    state: &mut State,
) -> Result<Vec<Finished>, Vec<Fault>> {
    let (results, pools) = threads::share_out(
        procs,
        |(_, proc)| proc.insts.len(),
        || Worker::new(job, setting, files, State::new(state.context.clone())),
        |worker, (number, proc)| {
            setting.symbols[proc.symbol].blamed_for_bugs(|| limits::with_stack(|| worker.compile(proc, number)))
        },
        |worker| worker.into_state().pools,
    );
    pools.into_iter().flatten().for_each(|(group, kept)| state.pools.entry(group).or_default().extend(kept));
    let (mut finished, mut faults) = (Vec::with_capacity(results.len()), Vec::<Fault>::new());
    for result in results {
        match result {
            Ok(proc) => finished.push(proc),
            Err(fault)
                if faults.len() < limits::ERRORS && faults.iter().all(|known| known.message != fault.message) =>
            {
                faults.push(fault)
            }
            Err(_) => {}
        }
    }
    if faults.is_empty() { Ok(finished) } else { Err(faults) }
}
