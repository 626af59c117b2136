//! Makes one many-way exit of a chain or a tree of tests on one value, which is how front ends write a `switch`.
//!
//! Needs a simplified, tidy proc. Leaves dead compares.
//!
//! The constants in the tests cut the integers into intervals, within each of which every test comes out the same. The
//! intervals are sent down the tree, to find where each ends up. The edge that takes the most values is the default.

use rustc_hash::FxHashMap;

use super::constant_test::ConstantTest;
use crate::ir::{BlockId, Cfg, Edge, Exit, Op, Proc, Type, fold};

/// Branches that are not taken are cheap, and a chain tries the cases in the order that its author chose.
const SHORTEST_CHAIN: usize = 6;
/// A tree that a front end has built can be built better from its cases.
const SMALLEST_TREE: usize = 3;
/// The rest of a larger tree becomes exits of its own.
const MOST_TESTS: usize = 1024;
/// A small tree that fails is tried again from below, since it may hang from a test that has nothing to do with it.
const LARGEST_RETRIED: usize = 32;
const MOST_CASES_FOR_TEST: i128 = 4;

struct TestNode {
    block: BlockId,
    test: ConstantTest,
    /// For each edge, the node that it leads to.
    next: [Option<usize>; 2],
}

/// From the first integer to the last.
type Interval = (i64, i64);

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, cfg: &Cfg) -> bool {
    let (mut changed, mut is_tried) = (false, proc.by_block(false));
    for &head in &cfg.order {
        let Some(nodes) = (!is_tried[head]).then(|| tree(proc, cfg, head)).flatten() else { continue };
        let exit = many_way_exit(proc, &nodes);
        if nodes.len() > LARGEST_RETRIED || exit.is_some() {
            nodes.iter().for_each(|node| is_tried[node.block] = true);
        }
        let Some(exit) = exit else { continue };
        // A compare may have other uses, so each moves to where it still dominates them.
        for node in &nodes[1..] {
            let compares = std::mem::take(&mut proc[node.block]).insts;
            proc[head].insts.extend(compares);
        }
        (proc[head].exit, changed) = (exit, true);
    }
    changed
}

/// The tests, each after the one that leads to it, if there are enough.
fn tree(proc: &Proc, cfg: &Cfg, head: BlockId) -> Option<Vec<TestNode>> {
    let test = ConstantTest::ending(proc, head)?;
    let value = test.value;
    let following = |edge: &Edge| ConstantTest::following(proc, cfg, edge).filter(|test| test.value == value);
    proc[head].exit.edges().iter().find_map(following)?;
    let (mut nodes, mut done) = (vec![TestNode { block: head, test, next: [None; 2] }], 0);
    while done < nodes.len() && nodes.len() < MOST_TESTS {
        for (way, edge) in proc[nodes[done].block].exit.edges().iter().enumerate() {
            if let Some(test) = following(edge) {
                nodes[done].next[way] = Some(nodes.len());
                nodes.push(TestNode { block: edge.to, test, next: [None; 2] });
            }
        }
        done += 1;
    }
    let equalities = nodes.iter().filter(|node| matches!(node.test.op, Op::Eq | Op::Ne)).count();
    (equalities >= if equalities == nodes.len() { SHORTEST_CHAIN } else { SMALLEST_TREE }).then_some(nodes)
}

fn intervals(nodes: &[TestNode], ty: Type) -> Vec<Interval> {
    let most = ty.signed_max() as i64;
    // Unsigned order starts at zero.
    let mut starts = vec![!most, 0];
    starts.extend(nodes.iter().flat_map(|node| [node.test.constant, ty.wrap(node.test.constant.wrapping_add(1))]));
    starts.sort_unstable();
    starts.dedup();
    starts.iter().copied().zip(starts[1..].iter().map(|next| next - 1).chain([most])).collect()
}

fn many_way_exit(proc: &Proc, nodes: &[TestNode]) -> Option<Exit> {
    let value = nodes[0].test.value;
    let (ty, mut arriving) = (proc[value].ty, vec![Vec::new(); nodes.len()]);
    arriving[0] = intervals(nodes, ty);
    let mut leaves: Vec<(&Edge, Vec<Interval>)> = Vec::new();
    let mut positions = FxHashMap::default();
    for (index, TestNode { block, test, next }) in nodes.iter().enumerate() {
        let mut own = std::mem::take(&mut arriving[index]);
        let ways: [Vec<Interval>; 2] = if matches!(test.op, Op::Eq | Op::Ne) {
            let equal = own.binary_search(&(test.constant, test.constant)).ok().map(|at| own.remove(at));
            if test.op == Op::Eq { [Vec::from_iter(equal), own] } else { [own, Vec::from_iter(equal)] }
        } else {
            own.iter().partition(|(first, _)| fold::evaluate(test.op, ty, ty, *first, test.constant) == Some(1)).into()
        };
        for ((edge, next), mut intervals) in proc[*block].exit.edges().iter().zip(next).zip(ways) {
            if let Some(next) = next {
                arriving[*next] = intervals;
                continue;
            }
            let position = *positions.entry((edge.to, &edge.args)).or_insert_with(|| {
                leaves.push((edge, Vec::new()));
                leaves.len() - 1
            });
            leaves[position].1.append(&mut intervals);
        }
    }
    let count = |intervals: &[Interval]| {
        intervals.iter().map(|&(first, last)| i128::from(last) - i128::from(first) + 1).sum::<i128>()
    };
    let (default, _) = leaves.swap_remove((0..leaves.len()).max_by_key(|leaf| count(&leaves[*leaf].1))?);
    let total: i128 = leaves.iter().map(|leaf| count(&leaf.1)).sum();
    (1..=MOST_CASES_FOR_TEST * nodes.len() as i128).contains(&total).then_some(())?;
    let cases = leaves.iter().flat_map(|(edge, intervals)| {
        intervals.iter().flat_map(|&(first, last)| first..=last).map(|number| (number, (*edge).clone()))
    });
    Some(Exit::switch(value, cases.collect::<Vec<_>>(), default.clone()))
}
