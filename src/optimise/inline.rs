//! Chooses the calls to inline, callees first.
//!
//! Needs the surveys. A call is judged by its callee and by its place in its caller, and each caller has an allowance
//! of its own. So the code grows in proportion to the source, and a proc fares the same in a file of any size.

use cranelift_entity::{EntitySet, SecondaryMap};

use super::loops::Nest;
use super::recursion::{self, own_calls};
use super::splice::{self, Inlinable};
use super::survey::{Context, Survey};
use super::{clean, frequency};
use crate::ir::{Block, BlockId, Op, Proc, SymbolId, ValueId, side_table};
use crate::source::threads;

/// Sizes are in instructions. A call takes about this many besides its arguments, with the moves and spills round it.
const CALL_SIZE: usize = 7;
/// So many it takes at the least.
const BARE_CALL_SIZE: usize = 2;
const LARGEST_IN_LOOP: usize = 60;
const LARGEST_OUTSIDE_LOOP: usize = 18;
const LARGEST_ON_RARE_PATH: usize = 15;
const LARGEST_CALLED_ONCE: usize = 400;
/// Frequencies are runs of a call for one of its caller. Below this one, a call is taken to serve for an error.
const COLD: f32 = 0.004;
/// Below this one, it is off the main path.
const RARE: f32 = 0.2;
/// From this one on, it is on every path but those for errors.
const ALWAYS: f32 = 0.95;
/// Outside a loop, code is copied only for a call that takes this share of its caller's time.
const LEAST_SHARE: f32 = 0.05;
/// By calls that are not free, a proc may grow by its own size and this much more.
const ALLOWANCE: usize = 300;
/// More would make the frames of recursive callers much larger.
const MOST_SLOT_BYTES: u64 = 256;
/// To inline into a proc and clean it takes about as long as this many plain walks over it.
const PASSES_WORTH: usize = 50;

#[derive(Clone)]
struct Candidate {
    body: Inlinable,
    size: usize,
    /// It has no branch, and is no larger than a usual call.
    is_small: bool,
    /// Nor than a bare one.
    is_tiny: bool,
    /// Once it is inlined, the original goes.
    is_called_once: bool,
    is_leaf: bool,
}

#[derive(Default)]
pub struct Plan {
    candidates: SecondaryMap<SymbolId, Option<Box<Candidate>>>,
    /// For a proc whose calls have been dealt with, what `clean` said of it.
    cleaned: SecondaryMap<SymbolId, Option<bool>>,
}

impl Plan {
    pub fn new(procs: &mut [Proc], surveys: &[Survey], context: &Context) -> Plan {
        let (mut plan, heights) = (Plan::default(), heights(procs, surveys, context.symbols.len()));
        let mut layers: Vec<Vec<(&mut Proc, usize)>> = Vec::new();
        for ((proc, survey), height) in procs.iter_mut().zip(surveys).zip(heights) {
            layers.resize_with(layers.len().max(height + 1), Vec::new);
            layers[height].extend(may_inline(proc, survey.size, context).then_some((proc, survey.size)));
        }
        // No proc needs another of its own layer.
        for layer in layers {
            let size = layer.iter().map(|(_, size)| size).sum::<usize>() * PASSES_WORTH;
            let considered = threads::map(layer, size, |(proc, _)| {
                (proc.symbol, context.declared[proc.symbol].blamed_for_bugs(|| plan.consider(proc, context)))
            });
            for (symbol, (has_division, candidate)) in considered {
                (plan.cleaned[symbol], plan.candidates[symbol]) = (Some(has_division), candidate);
            }
        }
        plan
    }

    pub fn is_candidate(&self, symbol: SymbolId) -> bool {
        self.candidates[symbol].is_some()
    }

    pub fn cleaned(&self, symbol: SymbolId) -> Option<bool> {
        self.cleaned[symbol]
    }

    /// Inlines into the proc and cleans it. Returns what `clean` said, and the proc as a candidate.
    fn consider(&self, proc: &mut Proc, context: &Context) -> (bool, Option<Box<Candidate>>) {
        let SizeLimits { is_called_once, small, largest } = SizeLimits::of(proc, context);
        self.apply(proc, context);
        let mut has_division = clean(proc, context);
        let fits = |body: &Proc| {
            let (size, slot_bytes) = (weight(body), body.slots.values().map(|slot| slot.size).sum::<u64>());
            // A splice copies every variable and slot, even the dead ones, so they would pile up along a call chain.
            size <= largest && slot_bytes <= MOST_SLOT_BYTES && body.variables.len() + body.slots.len() <= 2 * size + 50
        };
        let body = if proc.shape.has_aggregate() {
            let mut body = splice::with_own_copies(proc, context.target);
            clean(&mut body, context);
            Some(body)
        } else if own_calls(proc) == 0 {
            fits(proc).then(|| proc.clone())
        } else {
            let body = recursion::unroll(proc, context);
            has_division = clean(proc, context);
            body
        };
        let candidate = body.filter(fits).map(|body| {
            // Each block costs the later stages as much as several instructions.
            let (size, is_straight) = (weight(&body), body.blocks.values().all(|block| block.exit.edges().len() < 2));
            Box::new(Candidate {
                is_leaf: !body.has_op(Op::Call),
                body: Inlinable::new(body),
                size,
                is_small: is_straight && size <= small,
                is_tiny: is_straight && size <= BARE_CALL_SIZE + proc.shape.arguments.len(),
                is_called_once,
            })
        });
        (has_division, candidate)
    }

    /// Inlines the calls that are free, and then others, hottest first, while the caller's allowance lasts.
    pub fn apply(&self, proc: &mut Proc, context: &Context) {
        let candidate = |proc: &Proc, call: ValueId| self.candidates[proc.callee(call)?].as_deref();
        let calls = proc.blocks.iter().flat_map(|(id, block)| block.insts.iter().map(move |value| (id, *value)));
        let sites: Vec<_> = calls.filter_map(|(block, call)| Some((block, call, candidate(proc, call)?))).collect();
        if sites.is_empty() {
            return;
        }
        let is_free = |callee: &Candidate| {
            callee.is_tiny || callee.is_called_once && (callee.size <= LARGEST_ON_RARE_PATH || !context.may_grow_code())
        };
        let (free, mut costly): (Vec<_>, Vec<_>) = sites.into_iter().partition(|site| is_free(site.2));
        let mut chosen: EntitySet<ValueId> = EntitySet::new();
        chosen.extend(free.iter().map(|site| site.1));
        if !costly.is_empty() {
            let nest = Nest::new(proc);
            let frequencies = frequency::estimate(proc, nest.as_ref());
            let (is_recursive, own_size) = (own_calls(proc) > 0, weight(proc));
            // A small proc that has many callers keeps its slow path out of line, so that it can be inlined itself.
            let stays_small = context.symbols[proc.symbol].calls > 1 && own_size <= LARGEST_IN_LOOP;
            costly.sort_by(|a, b| frequencies[b.0].total_cmp(&frequencies[a.0]).then(a.2.size.cmp(&b.2.size)));
            let time_of = |(id, block): (BlockId, &Block)| frequencies[id] * (block.insts.len() + 1) as f32;
            let negligible = LEAST_SHARE * proc.blocks.iter().map(time_of).sum::<f32>() / CALL_SIZE as f32;
            let mut allowance = ALLOWANCE + own_size;
            for (block, call, callee) in costly {
                let frequency = frequencies[block];
                let is_repeated = is_recursive || nest.as_ref().is_some_and(|nest| nest.loops.of(block).is_some());
                // Much of a callee may fold away with a constant.
                let has_number = proc.operands(call).iter().any(|operand| proc[*operand].number().is_some());
                // A local whose address goes to no call can be kept in registers.
                let lends_local = || {
                    proc.operands(call).iter().any(|operand| {
                        proc[proc.with_constant(*operand, Op::Add).map_or(*operand, |sum| sum.0)].op == Op::Slot
                    })
                };
                let largest = match (callee.is_called_once, is_repeated) {
                    (false, _) if callee.is_small && lends_local() => callee.size,
                    _ if frequency < COLD => 0,
                    (false, false) if frequency < negligible && !lends_local() => 0,
                    _ if callee.is_small => callee.size,
                    (true, _) if frequency < ALWAYS && stays_small && !is_repeated => LARGEST_ON_RARE_PATH,
                    (true, _) if frequency < RARE => 2 * LARGEST_IN_LOOP,
                    (true, _) => LARGEST_CALLED_ONCE,
                    (false, true) => LARGEST_IN_LOOP,
                    (false, false) if frequency < RARE => LARGEST_ON_RARE_PATH,
                    (false, false) if callee.is_leaf && (has_number || lends_local()) => LARGEST_IN_LOOP,
                    (false, false) => LARGEST_OUTSIDE_LOOP,
                };
                let left =
                    allowance.checked_sub(if callee.is_called_once || callee.is_small { 0 } else { callee.size });
                if let Some(left) = left.filter(|_| callee.size <= largest) {
                    allowance = left;
                    chosen.insert(call);
                }
            }
        }
        splice::run(proc, |proc, call| Some(&candidate(proc, call).filter(|_| chosen.contains(call))?.body));
    }
}

/// The sizes up to which a proc is inlined.
struct SizeLimits {
    is_called_once: bool,
    /// With no allowance.
    small: usize,
    /// Anywhere.
    largest: usize,
}

impl SizeLimits {
    fn of(proc: &Proc, context: &Context) -> SizeLimits {
        let facts = &context.symbols[proc.symbol];
        let is_called_once = facts.calls == 1 && facts.is_private;
        let small = if context.may_grow_code() { CALL_SIZE } else { BARE_CALL_SIZE } + proc.shape.arguments.len();
        let largest = match is_called_once {
            true => LARGEST_CALLED_ONCE,
            false if context.may_grow_code() => LARGEST_IN_LOOP.max(small),
            false => small,
        };
        SizeLimits { is_called_once, small, largest }
    }
}

fn may_inline(proc: &Proc, lowered_size: usize, context: &Context) -> bool {
    context.symbols[proc.symbol].calls > 0
        // It will shrink, but seldom to less than this.
        && lowered_size / 3 <= SizeLimits::of(proc, context).largest
        && proc.asms.is_empty()
        && !context.resumes(proc)
        && !(proc.shape.has_aggregate() && own_calls(proc) > 0)
        && proc.shape.fixed.is_none()
        && !proc.has_op(Op::Allocate)
        && !proc.calls.values().any(|call| call.is_tail)
}

/// About how many of a machine's instructions the proc will take.
fn weight(proc: &Proc) -> usize {
    let of_inst = |value: &ValueId| match proc[*value].op {
        Op::Trunc | Op::Copy => 0,
        Op::ZExt | Op::SExt if proc[proc[*value].args[0]].op == Op::Load => 0,
        Op::Call => 1 + proc.operands(*value).len(),
        _ => 1,
    };
    proc.blocks
        .values()
        .map(|block| block.insts.iter().map(of_inst).sum::<usize>() + block.exit.edges().len().div_ceil(2))
        .sum()
}

/// For each proc, the length of the longest chain of calls from it. A call that closes a cycle, in a depth-first walk,
/// does not count.
fn heights(procs: &[Proc], surveys: &[Survey], symbol_count: usize) -> Vec<usize> {
    let (mut unvisited, mut above) = (side_table(symbol_count, None), side_table(symbol_count, 0));
    procs.iter().enumerate().for_each(|(index, proc)| unvisited[proc.symbol] = Some(index));
    let roots: Vec<SymbolId> = procs.iter().map(|proc| proc.symbol).collect();
    let (mut heights, mut path) = (vec![0; procs.len()], vec![(None::<usize>, roots.iter())]);
    while let Some((caller, callees)) = path.last_mut() {
        match callees.find_map(|symbol| unvisited[*symbol].take()) {
            Some(callee) => path.push((Some(callee), surveys[callee].calls.iter())),
            None => {
                if let Some(done) = *caller {
                    heights[done] = surveys[done].calls.iter().map(|callee| above[*callee]).max().unwrap_or(0);
                    above[procs[done].symbol] = heights[done] + 1;
                }
                path.pop();
            }
        }
    }
    heights
}
