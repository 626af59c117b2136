//! Guesses how often each block runs, for one call of its proc.
//!
//! A branch's odds come from its shape, after Ball and Larus, "Branch Prediction for Free" (1993), and several hints
//! multiply. One unit of flow then starts at the entry, and another at each loop's header. What comes back to a header
//! tells how many rounds the loop runs, and what leaves is scaled to what came in.

use std::cell::OnceCell;

use cranelift_entity::SecondaryMap;
use smallvec::{SmallVec, smallvec};

use super::constant_test::ConstantTest;
use super::loops::Nest;
use crate::ir::{BlockId, Cfg, Edge, Exit, LoopId, Op, Proc, Type, ValueId};

pub type Frequencies = SecondaryMap<BlockId, f32>;

/// The odds of an edge against its sibling, if it leads only to calls that never return.
const DOOMED: f32 = 1.0 / 2000.0;
const LEAVES_LOOP: f32 = 1.0 / 10.0;
/// It leads to a call that the other way goes round.
const DETOUR: f32 = 1.0 / 3.0;
const CALLS: f32 = 1.0 / 1.6;
const NEGATIVE: f32 = 1.0 / 3.0;
const NULL: f32 = 1.0 / 1.8;
const EQUAL: f32 = 1.0 / 1.2;
const MOST_ROUNDS: f32 = 16.0;
/// Flow that leaves more loops than this at once is not scaled by the outer ones, which keeps the time linear.
const MOST_LEVELS: u8 = 6;

struct Exiting {
    to: BlockId,
    flow: f32,
    levels: u8,
}

struct Estimate<'a> {
    nest: Option<&'a Nest>,
    /// For one round of the block's innermost loop. A header has what enters its loop.
    flows: Frequencies,
    /// By loop.
    exits: Vec<Vec<Exiting>>,
}

pub fn estimate(proc: &Proc, nest: Option<&Nest>) -> Frequencies {
    let own = OnceCell::new();
    let cfg = nest.map_or_else(|| own.get_or_init(|| Cfg::new(proc)), |nest| &nest.flow.cfg);
    let hints = Hints::new(proc, cfg, nest);
    let loops = nest.map_or(&[][..], |nest| &nest.loops.all);
    let mut estimate = Estimate { nest, flows: proc.by_block(0.0), exits: loops.iter().map(|_| Vec::new()).collect() };
    let (mut rounds, mut open) = (vec![1.0; loops.len()], None);
    let headed_by = |block: BlockId| nest?.loops.headed_by(block);
    estimate.flows[BlockId::ENTRY] = 1.0;
    for &block in nest.map_or(&cfg.order[..], Nest::order) {
        while let Some(id) = open.filter(|id| !estimate.is_in(*id, block)) {
            (rounds[id], open) = (estimate.close(id, loops[id].header, loops[id].parent), loops[id].parent);
        }
        open = headed_by(block).or(open);
        let flow = if headed_by(block).is_some() { 1.0 } else { estimate.flows[block] };
        let weights = hints.weights(block);
        let total: f32 = weights.iter().sum();
        for (edge, weight) in proc[block].exit.edges().iter().zip(weights) {
            if cfg.rank(edge.to) > cfg.rank(block) || open.is_some_and(|id| !estimate.is_in(id, edge.to)) {
                estimate.send(open, Exiting { to: edge.to, flow: flow * weight / total, levels: 0 });
            }
        }
    }
    while let Some(id) = open {
        (rounds[id], open) = (estimate.close(id, loops[id].header, loops[id].parent), loops[id].parent);
    }

    let mut flows = estimate.flows;
    let bounded = |frequency: f32| frequency.clamp(1e-6, 1e9);
    for id in (0..loops.len()).rev() {
        let around = loops[id].parent.map_or(1.0, |parent| rounds[parent]);
        rounds[id] = bounded(rounds[id] * around * std::mem::replace(&mut flows[loops[id].header], 1.0));
    }
    for &block in &cfg.order {
        flows[block] = bounded(flows[block] * nest.and_then(|nest| nest.loops.of(block)).map_or(1.0, |id| rounds[id]));
    }
    flows
}

impl Estimate<'_> {
    fn is_in(&self, id: LoopId, block: BlockId) -> bool {
        self.nest.is_some_and(|nest| nest.contains(id, block))
    }

    fn send(&mut self, from: Option<LoopId>, exit: Exiting) {
        match from {
            Some(id) if !self.is_in(id, exit.to) && exit.levels < MOST_LEVELS => self.exits[id].push(exit),
            Some(id) if self.nest.is_some_and(|nest| nest.loops.all[id].header == exit.to) => {}
            _ => self.flows[exit.to] += exit.flow,
        }
    }

    /// Passes on the flow that leaves a loop, and returns its number of rounds.
    fn close(&mut self, id: LoopId, header: BlockId, parent: Option<LoopId>) -> f32 {
        let exits = std::mem::take(&mut self.exits[id]);
        let leaving = exits.iter().map(|exit| exit.flow).sum::<f32>().max(1e-3);
        for Exiting { to, flow, levels } in exits {
            self.send(parent, Exiting { to, flow: flow / leaving * self.flows[header], levels: levels + 1 });
        }
        leaving.recip().min(MOST_ROUNDS)
    }
}

struct Hints<'a> {
    proc: &'a Proc,
    cfg: &'a Cfg,
    nest: Option<&'a Nest>,
    is_doomed: SecondaryMap<BlockId, bool>,
}

impl<'a> Hints<'a> {
    fn new(proc: &'a Proc, cfg: &'a Cfg, nest: Option<&'a Nest>) -> Hints<'a> {
        let mut is_doomed = proc.by_block(false);
        for &block in cfg.order.iter().rev() {
            let exit = &proc[block].exit;
            let goes_on = exit.edges().iter().any(|edge| !is_doomed[edge.to]);
            is_doomed[block] = matches!(exit, Exit::Trap) || !exit.edges().is_empty() && !goes_on;
        }
        Hints { proc, cfg, nest, is_doomed }
    }

    /// One for each of the block's edges, in proportion to how often it is taken.
    fn weights(&self, block: BlockId) -> SmallVec<[f32; 2]> {
        let fate = |edge: &Edge| if self.is_doomed[edge.to] { DOOMED } else { 1.0 };
        let Exit::Branch { edges: [yes, no], .. } = &self.proc[block].exit else {
            return self.proc[block].exit.edges().iter().map(fate).collect();
        };
        let around = self.nest.and_then(|nest| Some((nest, nest.loops.of(block)?)));
        let leaves = |edge: &Edge| around.is_some_and(|(nest, id)| !nest.contains(id, edge.to));
        if leaves(yes) != leaves(no) {
            return [yes, no].map(|edge| fate(edge) * if leaves(edge) { LEAVES_LOOP } else { 1.0 }).into();
        }
        smallvec![fate(yes) * self.appeal(yes, no) * self.odds_of_test(block), fate(no) * self.appeal(no, yes)]
    }

    /// By what the edge's target does.
    fn appeal(&self, edge: &Edge, other: &Edge) -> f32 {
        let (proc, target) = (self.proc, &self.proc[edge.to]);
        let is_negative = |value| proc.as_integer(value).is_some_and(|number| number < 0);
        // Recursion goes on as a loop does, so it is no detour.
        let calls_other = |value: &ValueId| proc[*value].op == Op::Call && proc.callee(*value) != Some(proc.symbol);
        match &target.exit {
            Exit::Return(Some(result)) if is_negative(proc.passed_as(edge, *result)) => NEGATIVE,
            _ if self.cfg.predecessors(edge.to).len() > 1 => 1.0,
            _ if !target.insts.iter().any(calls_other) => 1.0,
            exit if exit.edges().iter().any(|onward| onward.to == other.to) => DETOUR,
            _ => CALLS,
        }
    }

    /// That the test holds.
    fn odds_of_test(&self, block: BlockId) -> f32 {
        let Some(ConstantTest { op, value, constant }) = ConstantTest::ending(self.proc, block) else { return 1.0 };
        let inst = &self.proc[value];
        let may_be_address = inst.ty == Type::I64 && matches!(inst.op, Op::Load | Op::Call | Op::Param);
        match (op, constant) {
            (Op::Slt, 0) => NEGATIVE,
            (Op::Sge, 0) => NEGATIVE.recip(),
            (Op::Eq, 0) if may_be_address => NULL,
            (Op::Ne, 0) if may_be_address => NULL.recip(),
            (_, 0) => 1.0,
            (Op::Eq, _) => EQUAL,
            (Op::Ne, _) => EQUAL.recip(),
            _ => 1.0,
        }
    }
}
