//! Learns what holds for the whole module: who calls whom, and which memory no pointer can reach.
//!
//! Needs the module as it was lowered. Leaves each load and store with its [`Region`].

use cranelift_entity::{EntitySet, PrimaryMap};

use super::memory::Contents;
use crate::ir::{Cfg, Data, Inst, Item, Linkage, Op, Proc, Region, SymbolId, Symbols, Target, ValueId, side_table};

/// What one proc does with the module's symbols. The lists have an entry for each mention.
#[derive(Default)]
pub struct Survey {
    pub calls: Vec<SymbolId>,
    /// Their addresses serve for more than a load, a store or a call.
    pub leaked: Vec<SymbolId>,
    written: Vec<SymbolId>,
    /// It touches memory, or calls through an address.
    is_impure: bool,
    pub size: usize,
}

#[derive(Default)]
pub struct SymbolFacts<'a> {
    /// Only loads, stores and calls that name it can reach it.
    pub is_private: bool,
    /// A proc whose result depends on its arguments alone, and that has no effect.
    pub is_pure: bool,
    /// Code that the optimiser does not see may use it.
    pub is_used_elsewhere: bool,
    pub calls: usize,
    pub data: Option<&'a Data>,
    /// Of data that never changes.
    pub contents: Option<Contents<'a>>,
}

/// All that a pass may know beyond its proc.
pub struct Context<'a> {
    pub target: &'a Target,
    pub declared: &'a Symbols,
    pub symbols: PrimaryMap<SymbolId, SymbolFacts<'a>>,
}

impl Survey {
    pub fn new(proc: &mut Proc) -> Survey {
        let has_aggregate = proc.shape.has_aggregate() || proc.calls.values().any(|call| call.shape.has_aggregate());
        let mut survey = Survey { is_impure: has_aggregate, ..Survey::default() };
        let named = |inst: &Inst| if inst.op.is_constant() { inst.region() } else { Region::Any };
        let mut regions: PrimaryMap<ValueId, Region> = proc.insts.values().map(named).collect();
        let mut leaked_slots = EntitySet::new();
        let mut leak = |region: Region| match region {
            Region::Symbol(symbol) => survey.leaked.push(symbol),
            Region::Slot(slot) => _ = leaked_slots.insert(slot),
            Region::Any => {}
        };
        let mut slot_accesses: Vec<ValueId> = Vec::new();
        for block in Cfg::new(proc).order {
            survey.size += proc[block].insts.len() + 1;
            for index in 0..proc[block].insts.len() {
                let value = proc[block].insts[index];
                let inst = proc[value];
                let region = |operand: usize| regions[inst.args[operand]];
                // So many of the first operands may be addresses without leaking.
                let mut harmless = 0;
                match inst.op {
                    Op::Add | Op::Sub if region(1) == Region::Any => (regions[value], harmless) = (region(0), 2),
                    Op::Add if region(0) == Region::Any => (regions[value], harmless) = (region(1), 2),
                    Op::Load | Op::Store => {
                        proc[value].set_region(region(0));
                        match region(0) {
                            Region::Slot(_) => slot_accesses.push(value),
                            Region::Symbol(symbol) if inst.op == Op::Store => survey.written.push(symbol),
                            _ => {}
                        }
                        (survey.is_impure, harmless) = (true, usize::from(!inst.is_volatile()));
                    }
                    op if op.is_opaque() => match proc.callee(value) {
                        Some(symbol) => {
                            survey.calls.push(symbol);
                            harmless = 1;
                        }
                        None => survey.is_impure = true,
                    },
                    _ => {}
                }
                proc.operands(value)[harmless..].iter().for_each(|operand| leak(regions[*operand]));
            }
            proc[block].exit.operands().for_each(|operand| leak(regions[operand]));
        }
        for access in slot_accesses {
            if matches!(proc[access].region(), Region::Slot(slot) if leaked_slots.contains(slot)) {
                proc[access].set_region(Region::Any);
            }
        }
        survey
    }
}

impl<'a> Context<'a> {
    pub fn new(
        target: &'a Target,
        symbols: &'a Symbols,
        data: &'a [Data],
        procs: &[Proc],
        surveys: &[Survey],
        has_assembly: bool,
    ) -> Self {
        let facts = symbols.values().map(|symbol| {
            let is_used_elsewhere =
                symbol.linkage != Linkage::Local || symbol.is_named_in_assembly || symbol.section.is_some();
            // An assembler's macros can make any name, and to miss a write to a variable would go unnoticed.
            let is_private = !is_used_elsewhere && (symbol.is_proc || !has_assembly);
            SymbolFacts { is_private, is_used_elsewhere, ..SymbolFacts::default() }
        });
        let mut facts: PrimaryMap<SymbolId, SymbolFacts> = facts.collect();
        for item in data.iter().flat_map(|data| &data.items) {
            if let Item::Address(symbol, _) = item {
                (facts[*symbol].is_private, facts[*symbol].is_used_elsewhere) = (false, true);
            }
        }
        let mut is_written = side_table(symbols.len(), false);
        for survey in surveys {
            survey.leaked.iter().for_each(|symbol| facts[*symbol].is_private = false);
            survey.calls.iter().for_each(|symbol| facts[*symbol].calls += 1);
            survey.written.iter().for_each(|symbol| is_written[*symbol] = true);
        }
        for data in data {
            let facts = &mut facts[data.symbol];
            let never_changes = data.is_read_only || facts.is_private && !is_written[data.symbol];
            (facts.data, facts.contents) = (Some(data), never_changes.then(|| Contents::new(data, target.word)));
        }
        find_pure_procs(&mut facts, procs, surveys);
        Context { target, declared: symbols, symbols: facts }
    }

    /// Whether the proc calls one that may return a second time, into the frame as it then is.
    pub fn resumes(&self, proc: &Proc) -> bool {
        proc.insts.values().filter_map(Inst::symbol).any(|symbol| self.declared[symbol].returns_twice)
    }

    /// Whether a call that the proc makes may rely on its frame, so that the callee cannot take that over.
    pub fn needs_own_frame(&self, proc: &Proc) -> bool {
        let mut shapes = proc.calls.values().map(|call| &call.shape).chain([&proc.shape]);
        !proc.slots.is_empty()
            || shapes.any(|shape| shape.has_aggregate())
            || proc.shape.fixed.is_some()
            || proc.has_op(Op::Allocate)
            || self.resumes(proc)
    }

    pub fn may_grow_code(&self) -> bool {
        !self.target.prefers_size
    }

    /// Whether an instruction may run where it would not have: it has no effect, and cannot trap.
    pub fn can_speculate(&self, proc: &Proc, value: ValueId) -> bool {
        let inst = &proc[value];
        match inst.op {
            Op::SDiv | Op::SRem | Op::UDiv | Op::URem => {
                proc.with_constant(value, inst.op).is_some_and(|(_, divisor)| !matches!(divisor, 0 | -1))
            }
            Op::Load => !inst.is_volatile() && self.cell(proc, value).is_always_valid(proc, self),
            Op::AsmOutput => false,
            _ => !inst.has_effect(),
        }
    }
}

/// Takes each proc that does nothing impure itself for pure, until it is seen to call one that is not.
fn find_pure_procs(facts: &mut PrimaryMap<SymbolId, SymbolFacts>, procs: &[Proc], surveys: &[Survey]) {
    let mut callers = side_table(facts.len(), Vec::new());
    for (proc, survey) in procs.iter().zip(surveys).filter(|(_, survey)| !survey.is_impure) {
        facts[proc.symbol].is_pure = proc.slots.is_empty();
        survey.calls.iter().for_each(|symbol| callers[*symbol].push(proc.symbol));
    }
    let mut impure: Vec<SymbolId> = facts.keys().filter(|symbol| !facts[*symbol].is_pure).collect();
    while let Some(symbol) = impure.pop() {
        impure.extend(callers[symbol].iter().filter(|caller| std::mem::take(&mut facts[**caller].is_pure)));
    }
}
