//! Chooses the procs to inline, callees first, and unrolls recursion.
//!
//! Needs the surveys. Leaves a body for each chosen proc, to be spliced into every direct call of it. A tiny proc with
//! no branch is always chosen; the others share an allowance, which bounds both the growth of the code and the time
//! spent here.

use cranelift_entity::{PrimaryMap, SecondaryMap};

use super::simplify::{self, Stage};
use super::splice::{self, Inlinable};
use super::survey::{Context, Survey};
use super::{edit, tail, tidy};
use crate::ir::{BlockId, Call, Edge, Exit, Proc, SymbolId, side_table};

/// Sizes are in instructions. A call takes about this many besides its arguments, with the moves and spills round it.
const CALL_SIZE: usize = 7;
const SMALL: usize = 60;
const LARGEST_CALLED_ONCE: usize = 400;
/// A recursive proc is inlined into itself while it stays within this size.
const LARGEST_UNROLLED: usize = 120;
const MOST_UNROLLINGS: usize = 3;
const LARGEST_EARLY_EXIT: usize = 8;
/// A module may grow by this many instructions, and by one for each so many of its own.
const ALLOWANCE: (usize, usize) = (4000, 64);
/// More would make the frames of recursive callers much larger.
const MOST_SLOT_BYTES: u64 = 256;

pub struct Plan {
    bodies: PrimaryMap<SymbolId, Option<Inlinable>>,
    /// Its calls have been dealt with.
    is_prepared: SecondaryMap<SymbolId, bool>,
}

impl Plan {
    pub fn new(procs: &mut [Proc], surveys: &[Survey], context: &Context) -> Plan {
        let symbols = &context.symbols;
        let mut plan = Plan { bodies: symbols.iter().map(|_| None).collect(), is_prepared: SecondaryMap::new() };
        let mut allowance = ALLOWANCE.0 + context.size / ALLOWANCE.1;
        for index in callees_first(procs, surveys, symbols.len()) {
            let (facts, proc) = (&symbols[procs[index].symbol], &mut procs[index]);
            let tiny = if context.may_grow_code() { CALL_SIZE } else { 2 } + proc.shape.arguments.len();
            let largest = match facts.calls {
                1 if facts.is_private => LARGEST_CALLED_ONCE,
                _ if context.may_grow_code() => SMALL,
                _ => 0,
            };
            let affordable = largest.min(allowance / facts.calls.max(1));
            // It will shrink, but seldom to less than this.
            let must_stay_whole = !proc.asms.is_empty() || context.resumes(proc);
            if facts.calls == 0 || surveys[index].size / 3 > affordable.max(tiny) || must_stay_whole {
                continue;
            }
            let body = context.declared[proc.symbol].blamed_for_bugs(|| {
                plan.apply(proc);
                clean(proc, context);
                if own_calls(proc) == 0 { Some(proc.clone()) } else { unroll(proc, context, &mut allowance) }
            });
            plan.is_prepared[proc.symbol] = true;
            // Each block costs the later stages as much as several instructions.
            let tiny = if proc.blocks.values().any(|block| block.exit.edges().len() > 1) { 0 } else { tiny };
            let largest = affordable.max(tiny);
            let slot_bytes = |body: &Proc| body.slots.values().map(|slot| slot.size).sum::<u64>();
            // A splice copies every variable and slot, even the dead ones, so along a chain of calls they would pile up.
            let is_lean = |body: &Proc| body.variables.len() + body.slots.len() <= 2 * edit::size(body) + 50;
            let is_small = |body: &Proc| edit::size(body) <= largest && slot_bytes(body) <= MOST_SLOT_BYTES;
            if let Some(body) = body.filter(|body| is_small(body) && is_lean(body)) {
                let size = edit::size(&body);
                allowance = allowance.saturating_sub(if size > tiny { size * facts.calls } else { 0 });
                plan.bodies[proc.symbol] = Some(Inlinable::new(body));
            }
        }
        plan
    }

    pub fn apply(&self, proc: &mut Proc) {
        if !self.is_prepared[proc.symbol] {
            splice::run(proc, |symbol| self.bodies[symbol].as_ref());
        }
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
fn unroll(proc: &mut Proc, context: &Context, allowance: &mut usize) -> Option<Proc> {
    let early_exit = early_exit(proc).filter(|_| context.may_grow_code()).map(Inlinable::new);
    if tail::run(proc, context) {
        clean(proc, context);
    }
    if own_calls(proc) == 0 {
        return Some(proc.clone());
    }
    let (original, size, symbol) = (Inlinable::new(proc.clone()), edit::size(proc), proc.symbol);
    for _ in 0..MOST_UNROLLINGS {
        let growth = own_calls(proc) * size;
        if edit::size(proc) + growth > LARGEST_UNROLLED.min(*allowance)
            || !proc.slots.is_empty()
            || !context.may_grow_code()
        {
            break;
        }
        *allowance -= growth;
        splice::run(proc, |called| Some(&original).filter(|_| called == symbol));
    }
    splice::run(proc, |called| early_exit.as_ref().filter(|_| called == symbol));
    early_exit.map(|body| body.proc)
}

/// If the proc starts by testing whether to return at once: that test, with a call of the proc for all the rest.
fn early_exit(proc: &Proc) -> Option<Proc> {
    let entry = &proc[BlockId::ENTRY];
    let is_idle = |block: BlockId| !proc[block].insts.iter().any(|value| proc[*value].has_effect());
    let leaves = |edge: &Edge| {
        let exit = &proc[edge.to];
        exit.exit.edges().is_empty() && is_idle(edge.to) && entry.insts.len() + exit.insts.len() <= LARGEST_EARLY_EXIT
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
    let call = body.add_call(Call { operands, shape: proc.shape.clone() }, entry.exit_span);
    let rest = body.add_block_like(BlockId::ENTRY, Exit::Return(proc.shape.result.map(|_| call)));
    body[rest].insts.push(call);
    body[BlockId::ENTRY].exit.edges_mut()[slow] = Edge::to(rest);
    tidy::run(&mut body);
    Some(body)
}
