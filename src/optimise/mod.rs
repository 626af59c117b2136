//! The optimiser: passes on the SSA form that know no more of a machine than its [`Target`].
//!
//! A proc's result depends only on itself, its callees and the symbols that it names: never on the size of the
//! file, nor on which thread takes it or when.

mod bulk;
mod constant_test;
mod duplicate;
mod endings;
mod extend;
mod frequency;
mod inline;
mod layout;
mod loops;
mod memory;
mod promote;
mod prune;
mod range;
mod recursion;
mod select;
mod simplify;
mod sink;
mod slots;
mod splice;
mod survey;
mod switch;
mod tail;
#[cfg(test)]
mod tests;
mod thread;
mod tidy;

use std::cell::OnceCell;

use cranelift_entity::SecondaryMap;

use crate::ir::{Cfg, Data, Module, Proc, SymbolId, Symbols, Target};
use crate::source::threads;
use loops::Nest;
use simplify::Stage;
use survey::{Context, Survey};

/// What the whole module shows, and by which each of its procs can then be finished alone.
pub struct Optimiser<'a> {
    context: Context<'a>,
    plan: inline::Plan,
    roots: Vec<SymbolId>,
}

impl<'a> Optimiser<'a> {
    pub fn new(
        procs: &mut [Proc],
        symbols: &'a Symbols,
        data: &'a mut [Data],
        has_assembly: bool,
        target: &'a Target,
    ) -> Optimiser<'a> {
        let size = procs.iter().map(|proc| proc.insts.len()).sum();
        let never_returning = endings::never_returning(procs, symbols);
        let surveys: Vec<Survey> = threads::map(procs.iter_mut().collect(), size, |proc| {
            endings::cut(proc, &never_returning, symbols);
            Survey::new(proc)
        });
        loops::align_arrays(data, symbols, target);
        let context = Context::new(target, symbols, data, procs, &surveys, has_assembly);
        let (plan, roots) = (inline::Plan::new(procs, &surveys, &context), prune::roots(procs, &context, &surveys));
        Optimiser { context, plan, roots }
    }

    /// Returns the symbols that the proc still mentions.
    pub fn finish(&self, proc: &mut Proc) -> Vec<SymbolId> {
        let has_division = self.plan.cleaned(proc.symbol).unwrap_or_else(|| {
            self.plan.apply(proc, &self.context);
            clean(proc, &self.context)
        });
        Pipeline::new(proc, &self.context).run(has_division);
        prune::mentions(proc)
    }

    /// Whether inlining may leave no use for the proc.
    pub fn may_vanish(&self, symbol: SymbolId) -> bool {
        self.plan.is_candidate(symbol) && self.context.symbols[symbol].is_private
    }

    /// The procs that stay, given what each mentions.
    pub fn needed<'m>(
        &self,
        mentions: impl Iterator<Item = (SymbolId, &'m [SymbolId])>,
    ) -> SecondaryMap<SymbolId, bool> {
        prune::needed(&self.roots, mentions)
    }
}

/// Optimises a small module, on the caller's thread.
pub fn module(Module { symbols, data, procs, has_assembly, .. }: &mut Module, target: &Target) {
    let optimiser = Optimiser::new(procs, symbols, data, *has_assembly, target);
    let finish = |proc: &mut Proc| (proc.symbol, symbols[proc.symbol].blamed_for_bugs(|| optimiser.finish(proc)));
    let mentions = Vec::from_iter(procs.iter_mut().map(finish));
    let is_needed = optimiser.needed(mentions.iter().map(|(symbol, its)| (*symbol, &its[..])));
    procs.retain(|proc| is_needed[proc.symbol]);
}

/// Simplifies a proc that a later stage has rewritten. It knows nothing of the module's symbols.
pub struct Cleaner<'a>(Context<'a>);

impl<'a> Cleaner<'a> {
    pub fn new(target: &'a Target, symbols: &'a Symbols) -> Cleaner<'a> {
        Cleaner(Context { target, declared: symbols, symbols: symbols.keys().map(|_| Default::default()).collect() })
    }

    pub fn run(&self, proc: &mut Proc) {
        // The first round drops the parameters that hide constants from the second.
        for _ in 0..2 {
            Pipeline { is_unsettled: true, ..Pipeline::new(proc, &self.0) }.settle(Stage::Late);
        }
        extend::run(proc, self.0.target.word);
        proc.verify_after("extend", self.0.target.word);
    }
}

struct Pipeline<'a> {
    proc: &'a mut Proc,
    context: &'a Context<'a>,
    /// The proc's loops, if it has any, while no pass has changed it.
    nest: OnceCell<Option<Nest>>,
    /// Something has changed since `simplify` last ran.
    is_unsettled: bool,
}

/// The passes that only make a proc smaller, and so come before it is weighed for inlining. Returns whether a division
/// awaits the late stage.
fn clean(proc: &mut Proc, context: &Context) -> bool {
    /// One slot may hold the address of another, or the size of a copy.
    const MOST_ROUNDS: usize = 3;
    proc.verify_after("inline", context.target.word);
    let mut pipeline = Pipeline { is_unsettled: true, ..Pipeline::new(proc, context) };
    let mut has_division = pipeline.settle(Stage::Early);
    for _ in 0..MOST_ROUNDS {
        pipeline.pass("bulk", |proc| bulk::run(proc, context.declared, context.target));
        has_division |= pipeline.settle(Stage::Early);
        if !pipeline.pass("promote", |proc| promote::run(proc, context)) {
            break;
        }
        has_division |= pipeline.settle(Stage::Early);
    }
    has_division
}

impl<'a> Pipeline<'a> {
    fn new(proc: &'a mut Proc, context: &'a Context<'a>) -> Pipeline<'a> {
        Pipeline { proc, context, nest: OnceCell::new(), is_unsettled: false }
    }

    /// The passes that follow `clean`, in order. Each returns whether it changed anything.
    fn run(&mut self, has_division: bool) {
        let (context, word) = (self.context, self.context.target.word);
        self.pass("tail", |proc| tail::run(proc, context));
        self.pass("switch", |proc| switch::run(proc, &Cfg::new(proc)));
        self.pass("thread", |proc| thread::run(proc, context));
        // A division that is still whole needs a late `simplify`, even if no pass changes anything.
        self.is_unsettled = self.settle(Stage::Early) | has_division;
        self.pass("range", |proc| range::run(proc, &Cfg::new(proc), word));
        self.pass("select", |proc| select::run(proc, context));
        if context.may_grow_code() {
            self.loop_pass("rotate", loops::rotate);
            self.settle(Stage::Late);
            // Twice, for the two directions of a grid.
            for _ in 0..2 {
                self.loop_pass("unroll", loops::unroll);
                self.settle(Stage::Late);
            }
            self.loop_pass("widen", |proc, nest| loops::widen(proc, nest, context));
        }
        self.settle(Stage::Late);
        self.loop_pass("improve", |proc, nest| loops::improve(proc, nest, context));
        self.settle(Stage::Late);
        let nest = self.nest.take().unwrap_or_else(|| Nest::new(self.proc));
        nest.iter().for_each(|nest| loops::sink_steps(self.proc, nest));
        layout::run(self.proc, nest.as_ref());
        self.proc.verify_after("layout", word);
        extend::run(self.proc, word);
        self.proc.verify_after("extend", word);
        sink::run(self.proc);
        self.proc.verify_after("sink", word);
    }

    /// Simplifies and tidies, if anything has changed. Returns whether a division awaits the late stage.
    fn settle(&mut self, stage: Stage) -> bool {
        let (context, mut has_division) = (self.context, false);
        if self.is_unsettled {
            self.pass("simplify", |proc| {
                has_division = simplify::run(proc, context, stage);
                true
            });
            tidy::run(self.proc);
            self.proc.verify_after("tidy", context.target.word);
            self.is_unsettled = false;
        }
        has_division
    }

    fn loop_pass(&mut self, name: &str, pass: impl FnOnce(&mut Proc, &Nest) -> bool) {
        let nest = self.nest.take().unwrap_or_else(|| Nest::new(self.proc));
        if !self.pass(name, |proc| nest.as_ref().is_some_and(|nest| pass(proc, nest))) {
            self.nest = nest.into();
        }
    }

    fn pass(&mut self, name: &str, pass: impl FnOnce(&mut Proc) -> bool) -> bool {
        let has_changed = pass(self.proc);
        if has_changed {
            self.proc.verify_after(name, self.context.target.word);
            (self.is_unsettled, self.nest) = (true, OnceCell::new());
        }
        has_changed
    }
}
