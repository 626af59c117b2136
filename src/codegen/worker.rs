//! Takes one proc after another through selection, allocation and writing.

use super::{Detail, Job, tails};
use crate::codegen::allocate::{Allocated, Allocator, Home, Move};
use crate::codegen::render::{Compiled, Credit, Extras, Values, Written, credits, explain, write_proc};
use crate::codegen::select::{Bound, Guards, Selected, select};
use crate::ir::{Proc, SymbolId};
use crate::legalise::{CallPlans, Setting, legalise};
use crate::machine::RuleId;
use crate::macros::script::{Evaluator, State};
use crate::source::{Fault, Files, Outcome, Span};

pub struct Finished {
    pub symbol: SymbolId,
    pub text: String,
    /// The symbols that the text names.
    pub symbols: Vec<SymbolId>,
    /// For each line of the text, if they are kept.
    pub places: Vec<Span>,
    /// Likewise, if they are asked for.
    pub credits: Vec<Vec<Credit>>,
    pub explanation: String,
    pub rules: Vec<RuleId>,
}

pub struct Worker<'a> {
    job: Job<'a>,
    setting: Setting<'a>,
    files: &'a Files,
    evaluator: Evaluator<'a>,
    plans: CallPlans,
    guards: Guards,
    allocator: Allocator<'a>,
    values: Values<'a>,
}

impl<'a> Worker<'a> {
    pub fn new(job: Job<'a>, setting: Setting<'a>, files: &'a Files, state: State) -> Worker<'a> {
        let (evaluator, values) =
            (Evaluator::new(&job.library.program, state), Values::new(job.machine, setting.symbols));
        Worker {
            job,
            setting,
            files,
            evaluator,
            plans: CallPlans::default(),
            guards: Guards::default(),
            allocator: Allocator::new(job.machine),
            values,
        }
    }

    pub fn into_state(self) -> State {
        self.evaluator.state
    }

    pub fn compile(&mut self, mut proc: Proc, number: usize) -> Outcome<Finished> {
        let job = self.job;
        let legal = legalise(&mut proc, self.setting, &mut self.plans, &mut self.evaluator)?;
        let mut attempt = |folds_loads: bool| -> Outcome<_> {
            let code = select(&mut proc, &legal, self.setting, folds_loads, &mut self.guards, &mut self.evaluator)?;
            let wants_homes = job.detail == Detail::Explanation || !job.may_spill;
            let allocated = self.allocator.allocate(&proc, &code, wants_homes, job.may_spill);
            Ok(allocated.map(|allocated| (code, allocated)))
        };
        // With the addresses of several operands, one tile may need more registers than there are.
        let (mut code, mut allocated) = attempt(true)?.or_else(|_| attempt(false)?)?;
        // Half of the address space, and never so much that an offset plus a displacement could pass 32 bits.
        let largest_frame = 1u64 << (job.machine.target.word.bits() - 1).min(30);
        if allocated.frame_bytes >= largest_frame {
            return Err(Fault::limit(proc.span, "frame size", largest_frame - 1, "bytes"));
        }
        if !job.may_spill {
            self.refuse_spills(&proc, &code, &allocated)?;
        }
        if job.optimises {
            tails::merge(&mut code, &mut allocated, &legal.boundary, job.machine);
        }
        let compiled = Compiled { proc: &proc, number, boundary: &legal.boundary, code: &code, allocated: &allocated };
        let extras = Extras {
            annotations: job.annotates.then_some(self.files),
            peepholes: Some(&job.library.peepholes).filter(|own| job.optimises && !own.rules.is_empty()),
            describes_lines: job.keeps_places || job.detail == Detail::Explanation,
            credits_lines: job.detail == Detail::Credits,
        };
        let written = write_proc(compiled, &mut self.values, &mut self.evaluator, extras)?;
        let (mut explanation, mut rules) = (String::new(), Vec::new());
        if job.detail == Detail::Explanation {
            explanation = explain(compiled, &written, &self.values, self.files);
        }
        if job.detail >= Detail::Rules {
            rules.extend(
                code.bound
                    .iter()
                    .filter_map(|bound| if let Bound::Rule { rule, .. } = bound { Some(rule) } else { None })
                    .chain(&code.free_rules),
            );
        }
        let places = if job.keeps_places { written.places(&code, self.files) } else { Vec::new() };
        let credits = if extras.credits_lines { credits(&code, &written, job.machine) } else { Vec::new() };
        let Written { text, symbols, .. } = written;
        Ok(Finished { symbol: proc.symbol, text, symbols, places, credits, explanation, rules })
    }

    fn refuse_spills(&self, proc: &Proc, code: &Selected, allocated: &Allocated) -> Outcome<()> {
        let Some(&Move { before, .. }) = allocated.moves.iter().find(|each| matches!(each.to, Home::Spill(_))) else {
            return Ok(());
        };
        let spilled = allocated.homes.iter().filter(|home| matches!(home.1, Home::Spill(_)));
        let mut names: Vec<_> = spilled
            .filter_map(|home| Some(&proc.variables[proc[code.values[home.0 as usize].1?].variable.expand()?]))
            .collect();
        names.sort();
        names.dedup();
        let what = match &names[..] {
            [] => "a part of an expression".to_owned(),
            [name] => format!("the variable `{name}`"),
            _ => {
                format!("the variables {}", names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", "))
            }
        };
        let message =
            format!("proc `{}` has too few registers, and would spill {what}", self.setting.symbols[proc.symbol].name);
        let fault = Fault::new(code.instructions[before as usize].span, message).or_at(proc.span);
        Err(fault.hint("keep fewer values alive at once, above all across calls, or leave out `--no-spill`"))
    }
}
