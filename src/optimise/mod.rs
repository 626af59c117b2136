//! The optimiser: passes on the SSA form that know no more of a machine than its [`Target`].
//!
//! A proc's result depends only on the module, never on which thread takes it or when.

mod duplicate;
mod edit;
mod inline;
mod layout;
mod loops;
mod memory;
mod prune;
mod range;
mod select;
mod simplify;
mod splice;
mod survey;
mod switch;
mod tail;
#[cfg(test)]
mod tests;
mod thread;
mod tidy;

use crate::check::map_procs;
use crate::ir::{Cfg, Module, Proc, Target};
use simplify::Stage;
use survey::{Context, Survey};

pub fn module(module: &mut Module, target: &Target) {
    let Module { symbols, data, procs, has_assembly } = module;
    let size = procs.iter().map(|proc| proc.insts.len()).sum();
    let surveys: Vec<Survey> = map_procs(procs.iter_mut().collect(), size, Survey::new);
    loops::align_arrays(data, target);
    let context = &Context::new(target, symbols, data, procs, &surveys, *has_assembly);
    let plan = inline::Plan::new(procs, &surveys, context);
    let mentions: Vec<_> = map_procs(procs.iter_mut().collect(), size, |proc| {
        symbols[proc.symbol].blamed_for_bugs(|| {
            plan.apply(proc);
            Pipeline { proc, context }.run();
            prune::mentions(proc)
        })
    });
    prune::run(procs, context, &surveys, &mentions);
}

struct Pipeline<'a> {
    proc: &'a mut Proc,
    context: &'a Context<'a>,
}

impl Pipeline<'_> {
    fn run(&mut self) {
        let (context, word) = (self.context, self.context.target.word);
        self.pass("inline", |_| ());
        let mut unsettled = self.simplify(Stage::Early);
        if self.pass("tail", |proc| tail::run(proc, context)) | self.pass("thread", thread::run) {
            unsettled = self.simplify(Stage::Early);
        }
        unsettled |= self.pass("range", |proc| range::run(proc, &Cfg::new(proc), word));
        if context.may_grow_code() {
            unsettled |= self.pass("switch", |proc| switch::run(proc, &Cfg::new(proc), word));
        }
        unsettled |= self.pass("select", |proc| select::run(proc, context));
        if context.may_grow_code() {
            unsettled |= self.pass("rotate", loops::rotate);
        }
        if unsettled {
            self.simplify(Stage::Late);
        }
        // Twice, for the two directions of a grid.
        for _ in 0..2 {
            if !context.may_grow_code() || !self.pass("unroll", |proc| loops::unroll(proc, context)) {
                break;
            }
            self.simplify(Stage::Late);
        }
        if self.pass("loops", |proc| loops::improve(proc, context)) {
            self.simplify(Stage::Late);
        }
        self.pass("layout", layout::run);
    }

    /// Returns whether the late stage has work to do.
    fn simplify(&mut self, stage: Stage) -> bool {
        let context = self.context;
        let has_division = self.pass("simplify", |proc| simplify::run(proc, context, stage));
        self.pass("tidy", tidy::run);
        has_division
    }

    fn pass<T>(&mut self, name: &str, pass: impl FnOnce(&mut Proc) -> T) -> T {
        let result = pass(self.proc);
        self.proc.verify_after(name, self.context.target.word);
        result
    }
}
