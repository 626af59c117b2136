//! Turns each many-way exit into a search by compares, whose leaves may be jump tables.
//!
//! Neighbouring cases with one edge become a run. Runs that lie close together become a table, greedily from the
//! lowest. A balanced tree then picks among the runs and tables. It carries the bounds that the value is known to lie
//! within, so that a test which they decide is left out.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::ir::{BlockId, Edge, Exit, Op, Proc, Switch, Target, Type, ValueId};
use crate::machine::{Machine, Part};

/// Fewer runs are found as fast by compares.
const FEWEST_IN_TABLE: usize = 5;
/// A table may have so many entries for each of its runs.
const SPARSEST: i128 = 10;
/// How many runs past the end of a table are tried, in case they make it dense again.
const LOOKAHEAD: usize = 32;
/// So many runs and tables are tested one after another.
const LONGEST_CHAIN: usize = 3;

/// Inclusive and signed, and wide enough that no difference overflows.
type Bounds = RangeInclusive<i128>;

struct CaseRun {
    numbers: Bounds,
    edge: usize,
}

struct Search<'a> {
    proc: &'a mut Proc,
    value: ValueId,
    edges: &'a [Edge],
    word: Type,
}

/// Returns whether there were any.
pub fn run(proc: &mut Proc, machine: &Machine) -> bool {
    let has_tables = [Part::JumpTable, Part::Table].iter().all(|part| machine.parts.has(*part));
    expand(proc, machine.target.word, has_tables, |_| true)
}

/// The same for those on a value of several registers, which are to be gone before that is cut up.
pub fn run_on_wide(proc: &mut Proc, target: &Target) {
    expand(proc, target.word, false, |ty| target.limbs(ty).1 > 1);
}

fn expand(proc: &mut Proc, word: Type, has_tables: bool, is_chosen: impl Fn(Type) -> bool) -> bool {
    let mut has_changed = false;
    proc.expand_blocks(|proc, block| {
        if !matches!(&proc[block].exit, Exit::Switch(switch) if is_chosen(proc[switch.value].ty)) {
            return;
        }
        let Exit::Switch(switch) = std::mem::take(&mut proc[block].exit) else { return };
        let bounds = bounds_of(proc, switch.value);
        let runs = runs_of(&switch, &bounds);
        let groups: Vec<&[CaseRun]> = if has_tables { group(&runs) } else { runs.chunks(1).collect() };
        Search { proc, value: switch.value, edges: &switch.edges, word }.tree(block, &groups, bounds);
        has_changed = true;
    });
    has_changed
}

fn bounds_of(proc: &Proc, value: ValueId) -> Bounds {
    let (inst, half) = (&proc[value], 1 << (proc[value].ty.bits() - 1));
    match proc.with_constant(value, Op::And) {
        Some((_, mask @ 0..)) => 0..=mask.into(),
        _ if inst.op == Op::ZExt => 0..=(1 << proc[inst.args[0]].ty.bits()) - 1,
        _ => -half..=half - 1,
    }
}

fn runs_of(switch: &Switch, bounds: &Bounds) -> Vec<CaseRun> {
    let mut runs: Vec<CaseRun> = Vec::new();
    for (number, edge) in switch.cases.iter().map(|case| (i128::from(case.0), case.1 as usize)) {
        match runs.last_mut() {
            _ if !bounds.contains(&number) || edge == 0 => {}
            Some(last) if last.edge == edge && last.numbers.end() + 1 == number => {
                last.numbers = *last.numbers.start()..=number
            }
            _ => runs.push(CaseRun { numbers: number..=number, edge }),
        }
    }
    runs
}

fn span_of(runs: &[CaseRun]) -> Bounds {
    *runs[0].numbers.start()..=*runs[runs.len() - 1].numbers.end()
}

fn count(numbers: &Bounds) -> i128 {
    numbers.end() - numbers.start() + 1
}

/// A group of more than one run is a table.
fn group(mut runs: &[CaseRun]) -> Vec<&[CaseRun]> {
    let mut groups = Vec::new();
    while !runs.is_empty() {
        let (mut longest, mut length) = (1, FEWEST_IN_TABLE);
        while length <= runs.len().min(longest + LOOKAHEAD) {
            if count(&span_of(&runs[..length])) <= SPARSEST * length as i128 {
                longest = length;
            }
            length += 1;
        }
        groups.push(&runs[..longest]);
        runs = &runs[longest..];
    }
    groups
}

impl Search<'_> {
    /// Ends the block with the search. It recurses only as deep as the logarithm of the number of groups.
    fn tree(&mut self, block: BlockId, groups: &[&[CaseRun]], bounds: Bounds) {
        let (low, high) = (*bounds.start(), *bounds.end());
        if groups.len() > LONGEST_CHAIN {
            let (below, above) = groups.split_at(groups.len() / 2);
            let pivot = *span_of(above[0]).start();
            let test = self.apply(block, Op::Slt, self.value, pivot);
            let edges = [self.subtree(block, below, low..=pivot - 1), self.subtree(block, above, pivot..=high)];
            self.proc[block].exit = Exit::Branch { test, edges };
            return;
        }
        let Some((&first, rest)) = groups.split_first() else {
            self.proc[block].exit = Exit::Jump(self.edges[0].clone());
            return;
        };
        let mut numbers = span_of(first);
        // A few more entries cost less than a test or a subtraction.
        if first.len() > 1 && rest.is_empty() && count(&bounds) <= 2 * count(&numbers) {
            numbers = bounds.clone();
        } else if first.len() > 1 && (0..8).contains(numbers.start()) {
            numbers = low.max(0)..=*numbers.end();
        }
        let (start, end) = (*numbers.start(), *numbers.end());
        let needs_index = start != 0 && (first.len() > 1 || start != end);
        let index = if needs_index { self.apply(block, Op::Sub, self.value, start) } else { self.value };
        if numbers == bounds {
            return self.dispatch(block, first, index, numbers);
        }
        let test = if start == end {
            self.apply(block, Op::Eq, self.value, start)
        } else {
            self.apply(block, Op::Ule, index, end - start)
        };
        let hit = match first {
            [only] => self.edges[only.edge].clone(),
            _ => {
                let table = self.proc.add_block_like(block, Exit::Trap);
                self.dispatch(table, first, index, numbers);
                Edge::to(table)
            }
        };
        let miss = self.subtree(block, rest, if start == low { end + 1 } else { low }..=high);
        self.proc[block].exit = Exit::Branch { test, edges: [hit, miss] };
    }

    fn subtree(&mut self, model: BlockId, groups: &[&[CaseRun]], bounds: Bounds) -> Edge {
        if groups.is_empty() {
            return self.edges[0].clone();
        }
        let block = self.proc.add_block_like(model, Exit::Trap);
        self.tree(block, groups, bounds);
        Edge::to(block)
    }

    /// Ends a block in which the value is among `numbers`, and `index` above the first.
    fn dispatch(&mut self, block: BlockId, runs: &[CaseRun], index: ValueId, numbers: Bounds) {
        if let [only] = runs {
            self.proc[block].exit = Exit::Jump(self.edges[only.edge].clone());
            return;
        }
        let (mut edges, mut positions, first) = (Vec::new(), FxHashMap::default(), *numbers.start());
        let case = |number: i128| {
            let run = runs.get(runs.partition_point(|run| *run.numbers.end() < number));
            let edge = run.filter(|run| run.numbers.contains(&number)).map_or(0, |run| run.edge);
            let position = positions.entry(edge).or_insert_with(|| {
                edges.push(self.edges[edge].clone());
                edges.len() as u32 - 1
            });
            ((number - first) as i64, *position)
        };
        let cases = numbers.map(case).collect();
        let value = match self.proc[index].ty {
            ty if ty == self.word => index,
            ty => {
                self.proc.append_for_exit(block, if ty < self.word { Op::ZExt } else { Op::Trunc }, self.word, &[index])
            }
        };
        self.proc[block].exit = Exit::Switch(Box::new(Switch { value, cases, edges }));
    }

    fn apply(&mut self, block: BlockId, op: Op, operand: ValueId, number: i128) -> ValueId {
        let ty = self.proc[operand].ty;
        let number = self.proc.number(ty, number as i64);
        self.proc.append_for_exit(block, op, if op.is_compare() { self.word } else { ty }, &[operand, number])
    }
}
