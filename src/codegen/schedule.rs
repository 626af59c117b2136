//! Decides which procs are compiled, and when.
//!
//! Most go from the optimiser straight to their text, while they are in the cache, and are then freed. One that calls
//! a routine waits until that is linked. One that may have been inlined everywhere waits, as each routine does, until
//! some finished code names it.

use cranelift_entity::SecondaryMap;

use super::worker::{Finished, Worker};
use super::{Job, routines};
use crate::ir::{Item, Module, Proc, SymbolId, Symbols};
use crate::legalise::{Routine, Setting};
use crate::macros::script::State;
use crate::optimise::{Cleaner, Optimiser};
use crate::source::{Fault, Files, Outcome, limits, threads};

/// With the proc's place in the module.
type Numbered<T> = (usize, T);
type KeptSymbols = SecondaryMap<SymbolId, bool>;

enum Progress {
    Waits(Box<Proc>),
    Done(Outcome<Finished>),
}

/// Gives the code of the procs that are kept, in order, and the symbols that are.
pub fn compile_procs(
    module: &mut Module,
    job: Job,
    files: &mut Files,
    state: &mut State,
) -> Result<(Vec<Finished>, KeptSymbols), Vec<Fault>> {
    let (count, mut numbers, mut done) = (module.procs.len(), Vec::new(), Vec::new());
    for (number, progress) in first_round(module, job, files, state) {
        match progress {
            Progress::Waits(proc) => {
                numbers.push(number);
                module.procs.push(*proc);
            }
            Progress::Done(outcome) => done.push((number, outcome)),
        }
    }
    let routines = routines::link(module, job, files)?;
    let mut waiting = Vec::from_iter(numbers.into_iter().chain(count..).zip(std::mem::take(&mut module.procs)));
    loop {
        let is_kept = reachable(module, &waiting, &done);
        let wanted = Vec::from_iter(waiting.extract_if(.., |(_, proc)| is_kept[proc.symbol]));
        if wanted.is_empty() {
            done.sort_unstable_by_key(|each| each.0);
            return Ok((without_faults(done)?, is_kept));
        }
        let round = Round { job, files, symbols: &module.symbols, routines: &routines };
        done.append(&mut round.run(wanted, state, |proc, compile| compile(proc)));
    }
}

/// Optimises every proc, and leaves out those that inlining has made needless.
fn first_round(module: &mut Module, job: Job, files: &Files, state: &mut State) -> Vec<Numbered<Progress>> {
    let (Module { symbols, data, procs, has_assembly, .. }, machine) = (module, job.machine);
    let mut procs = std::mem::take(procs);
    let optimiser = job.optimises.then(|| Optimiser::new(&mut procs, symbols, data, *has_assembly, &machine.target));
    let (round, has_routines) = (Round { job, files, symbols, routines: &[] }, routines::are_possible(machine));
    let results = round.run(procs.into_iter().enumerate().collect(), state, |mut proc, compile| {
        let mentions = (proc.symbol, optimiser.as_ref().map(|own| own.finish(&mut proc)).unwrap_or_default());
        let waits = optimiser.as_ref().is_some_and(|optimiser| optimiser.may_vanish(proc.symbol))
            || has_routines && !routines::groups_for(&proc, machine).is_empty();
        (mentions, if waits { Progress::Waits(Box::new(proc)) } else { Progress::Done(compile(proc)) })
    });
    let is_needed = optimiser.map(|own| own.needed(results.iter().map(|(_, ((symbol, its), _))| (*symbol, &its[..]))));
    let needed = results.into_iter().filter(|(_, ((symbol, _), _))| is_needed.as_ref().is_none_or(|all| all[*symbol]));
    needed.map(|(number, (_, progress))| (number, progress)).collect()
}

struct Round<'a> {
    job: Job<'a>,
    files: &'a Files,
    symbols: &'a Symbols,
    routines: &'a [Option<Routine>],
}

impl Round<'_> {
    /// Shows `work` each proc, and a way to compile it. The results are in order, so threads leave no trace.
    fn run<Out: Send>(
        &self,
        procs: Vec<Numbered<Proc>>,
        state: &mut State,
        work: impl Fn(Proc, &mut dyn FnMut(Proc) -> Outcome<Finished>) -> Out + Sync,
    ) -> Vec<Numbered<Out>> {
        let Round { job: job @ Job { machine, optimises, .. }, files, symbols, routines } = *self;
        let is_cut = optimises && machine.target.is_held.contains(&false);
        let cleaner = is_cut.then(|| Cleaner::new(&machine.target, symbols));
        let setting = Setting { machine, symbols, routines, optimises, cleaner: cleaner.as_ref() };
        let (results, pools) = threads::share_out(
            procs,
            |(_, proc)| proc.insts.len(),
            || Worker::new(job, setting, files, State::new(state.context.clone())),
            |worker, (number, proc)| {
                let compile = &mut |proc| limits::with_stack(|| worker.compile(proc, number));
                (number, symbols[proc.symbol].blamed_for_bugs(|| work(proc, compile)))
            },
            |worker| worker.into_state().pools,
        );
        pools.into_iter().flatten().for_each(|(group, kept)| state.pools.entry(group).or_default().extend(kept));
        results
    }
}

/// What the source defined is kept; a string, a routine or an extern only if something kept names it.
fn reachable(module: &Module, waiting: &[Numbered<Proc>], done: &[Numbered<Outcome<Finished>>]) -> KeptSymbols {
    let finished = || done.iter().filter_map(|(_, outcome)| outcome.as_ref().ok());
    let mut names = SecondaryMap::<SymbolId, Vec<SymbolId>>::new();
    for data in &module.data {
        let address = |item: &Item| if let Item::Address(to, _) = item { Some(*to) } else { None };
        names[data.symbol] = data.items.iter().filter_map(address).collect();
    }
    finished().for_each(|proc| names[proc.symbol].clone_from(&proc.symbols));
    let procs = waiting.iter().map(|(_, proc)| proc.symbol).chain(finished().map(|proc| proc.symbol));
    let defined = procs.chain(module.data.iter().map(|data| data.symbol));
    let mut unvisited: Vec<SymbolId> = defined.filter(|id| !module.symbols[*id].is_made_up).collect();
    let mut is_kept = SecondaryMap::new();
    while let Some(id) = unvisited.pop() {
        is_kept[id] = true;
        unvisited.append(&mut names[id]);
    }
    is_kept
}

fn without_faults(done: Vec<Numbered<Outcome<Finished>>>) -> Result<Vec<Finished>, Vec<Fault>> {
    let (mut finished, mut faults) = (Vec::with_capacity(done.len()), Vec::<Fault>::new());
    for (_, outcome) in done {
        match outcome {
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
