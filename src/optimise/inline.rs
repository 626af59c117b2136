//! Chooses the calls to inline, callees first, and unrolls recursion.
//!
//! Needs the surveys. A call is judged by its callee and by its place in its caller, and each caller has an allowance of
//! its own. So the code grows in proportion to the source, and a proc fares the same in a file of any size.

use cranelift_entity::{EntitySet, SecondaryMap};

use super::simplify::{self, Stage};
use super::splice::{self, Inlinable};
use super::survey::{Context, Survey};
use super::{edit, tail, tidy};
use crate::ir::{BlockId, Call, Cfg, Edge, Exit, Flow, Loops, Op, Proc, SymbolId, ValueId, side_table};

/// Sizes are in instructions. A call takes about this many besides its arguments, with the moves and spills round it.
const CALL_SIZE: usize = 7;
const LARGEST_IN_LOOP: usize = 60;
const LARGEST_CALLED_ONCE: usize = 400;
/// A recursive proc is inlined into itself while it stays within this size.
const LARGEST_UNROLLED: usize = 120;
const MOST_UNROLLINGS: usize = 3;
const LARGEST_EARLY_EXIT: usize = 8;
/// By calls that are not free, a proc may grow by its own size and this much more.
const ALLOWANCE: usize = 300;
/// More would make the frames of recursive callers much larger.
const MOST_SLOT_BYTES: u64 = 256;

#[derive(Clone)]
struct Candidate {
    body: Inlinable,
    size: usize,
    /// Inlining it makes the program no larger: it is no larger than its call, or has no other.
    is_free: bool,
}

#[derive(Default)]
pub struct Plan {
    candidates: SecondaryMap<SymbolId, Option<Box<Candidate>>>,
    /// Their calls have been dealt with.
    prepared: EntitySet<SymbolId>,
}

impl Plan {
    pub fn new(procs: &mut [Proc], surveys: &[Survey], context: &Context) -> Plan {
        let mut plan = Plan::default();
        for index in callees_first(procs, surveys, context.symbols.len()) {
            let proc = &mut procs[index];
            context.declared[proc.symbol].blamed_for_bugs(|| plan.consider(proc, surveys[index].size, context));
        }
        plan
    }

    fn consider(&mut self, proc: &mut Proc, lowered_size: usize, context: &Context) {
        let facts = &context.symbols[proc.symbol];
        let is_called_once = facts.calls == 1 && facts.is_private;
        let tiny = if context.may_grow_code() { CALL_SIZE } else { 2 } + proc.shape.arguments.len();
        let largest = match is_called_once {
            true => LARGEST_CALLED_ONCE,
            false if context.may_grow_code() => LARGEST_IN_LOOP.max(tiny),
            false => tiny,
        };
        // It will shrink, but seldom to less than this.
        if facts.calls == 0 || lowered_size / 3 > largest || !proc.asms.is_empty() || context.resumes(proc) {
            return;
        }
        if proc.shape.has_aggregate() || proc.shape.fixed.is_some() || proc.has_op(Op::Allocate) {
            return;
        }
        self.apply(proc);
        self.prepared.insert(proc.symbol);
        clean(proc, context);
        let is_small = |body: &Proc| {
            let (size, slot_bytes) = (edit::size(body), body.slots.values().map(|slot| slot.size).sum::<u64>());
            // A splice copies every variable and slot, even the dead ones, so along a chain of calls they would pile up.
            size <= largest && slot_bytes <= MOST_SLOT_BYTES && body.variables.len() + body.slots.len() <= 2 * size + 50
        };
        let body = if own_calls(proc) == 0 { is_small(proc).then(|| proc.clone()) } else { unroll(proc, context) };
        self.candidates[proc.symbol] = body.filter(is_small).map(|body| {
            // Each block costs the later stages as much as several instructions.
            let (size, is_straight) =
                (edit::size(&body), body.blocks.values().all(|block| block.exit.edges().len() < 2));
            let is_free = is_called_once || is_straight && size <= tiny;
            Box::new(Candidate { body: Inlinable::new(body), size, is_free })
        });
    }

    pub fn apply(&self, proc: &mut Proc) {
        let candidate = |proc: &Proc, call: ValueId| self.candidates[proc.callee(call)?].as_deref();
        let calls = proc.blocks.iter().flat_map(|(id, block)| block.insts.iter().map(move |value| (id, *value)));
        let sites: Vec<_> = calls.filter_map(|(block, call)| Some((block, call, candidate(proc, call)?))).collect();
        if sites.is_empty() || self.prepared.contains(proc.symbol) {
            return;
        }
        let (free, mut costly): (Vec<_>, Vec<_>) = sites.into_iter().partition(|site| site.2.is_free);
        let mut chosen: EntitySet<ValueId> = EntitySet::new();
        chosen.extend(free.iter().map(|site| site.1));
        if !costly.is_empty() {
            let flow = Flow::new(proc);
            let (loops, is_recursive) = (Loops::new(&flow.cfg, &flow.dominators), own_calls(proc) > 0);
            costly.retain(|site| is_recursive || loops.depth(site.0) > 0);
            costly.sort_by_key(|site| (std::cmp::Reverse(loops.depth(site.0)), site.2.size));
            let mut allowance = ALLOWANCE + edit::size(proc);
            for (_, call, candidate) in costly {
                if let Some(left) = allowance.checked_sub(candidate.size) {
                    allowance = left;
                    chosen.insert(call);
                }
            }
        }
        splice::run(proc, |proc, call| Some(&candidate(proc, call).filter(|_| chosen.contains(call))?.body));
    }
}

/// The procs' positions in a postorder of the call graph.
fn callees_first(procs: &[Proc], surveys: &[Survey], symbol_count: usize) -> Vec<usize> {
    let mut unvisited = side_table(symbol_count, None);
    procs.iter().enumerate().for_each(|(index, proc)| unvisited[proc.symbol] = Some(index));
    let roots: Vec<SymbolId> = procs.iter().map(|proc| proc.symbol).collect();
    let (mut order, mut path) = (Vec::with_capacity(procs.len()), vec![(None, roots.iter())]);
    while let Some((caller, callees)) = path.last_mut() {
        match callees.find_map(|symbol| unvisited[*symbol].take()) {
            Some(callee) => path.push((Some(callee), surveys[callee].calls.iter())),
            None => {
                order.extend(*caller);
                path.pop();
            }
        }
    }
    order
}

fn clean(proc: &mut Proc, context: &Context) {
    simplify::run(proc, context, Stage::Early);
    tidy::run(proc);
}

pub fn own_calls(proc: &Proc) -> usize {
    let insts = proc.blocks.values().flat_map(|block| &block.insts);
    insts.filter(|value| proc.callee(**value) == Some(proc.symbol)).count()
}

/// Makes a recursive proc call itself less often. Returns the body for its callers, if there is one.
fn unroll(proc: &mut Proc, context: &Context) -> Option<Proc> {
    let early_exit = early_exit(proc).filter(|_| context.may_grow_code()).map(Inlinable::new);
    // A loop pays for its call already, and its values would crowd out those of the copies.
    let cfg = Cfg::new(proc);
    let may_unroll = context.may_grow_code() && proc.slots.is_empty() && !cfg.has_cycle();
    if tail::run(proc, context) {
        clean(proc, context);
    }
    if own_calls(proc) == 0 {
        return Some(proc.clone());
    }
    let (original, size, symbol) = (Inlinable::new(proc.clone()), edit::size(proc), proc.symbol);
    for _ in 0..MOST_UNROLLINGS {
        let growth = own_calls(proc) * size;
        if !may_unroll || edit::size(proc) + growth > LARGEST_UNROLLED {
            break;
        }
        splice::run(proc, |proc, call| Some(&original).filter(|_| proc.callee(call) == Some(symbol)));
    }
    splice::run(proc, |proc, call| early_exit.as_ref().filter(|_| proc.callee(call) == Some(symbol)));
    early_exit.map(|body| body.proc)
}

/// If the proc starts by testing whether to return at once: that test, with a call of the proc for all the rest.
fn early_exit(proc: &Proc) -> Option<Proc> {
    let entry = &proc[BlockId::ENTRY];
    let is_idle = |block: BlockId| !proc[block].insts.iter().any(|value| proc[*value].has_effect());
    let leaves = |edge: &Edge| {
        let exit = &proc[edge.to];
        matches!(exit.exit, Exit::Return(_))
            && is_idle(edge.to)
            && entry.insts.len() + exit.insts.len() <= LARGEST_EARLY_EXIT
    };
    let [first, second] = entry.exit.edges() else { return None };
    let slow = usize::from(leaves(first));
    if !is_idle(BlockId::ENTRY) || leaves(first) == leaves(second) || !proc.slots.is_empty() {
        return None;
    }
    let mut body = proc.clone();
    let address = proc
        .calls
        .values()
        .map(|call| call.operands[0])
        .find(|address| proc[*address].symbol() == Some(proc.symbol))?;
    let operands = [&[address], &entry.params[..]].concat();
    let call = body.add_call(Call::new(operands, proc.shape.clone()), entry.exit_span);
    let rest = body.add_block_like(BlockId::ENTRY, Exit::Return(proc.shape.result.as_ref().map(|_| call)));
    body[rest].insts.push(call);
    body[BlockId::ENTRY].exit.edges_mut()[slow] = Edge::to(rest);
    tidy::run(&mut body);
    Some(body)
}
