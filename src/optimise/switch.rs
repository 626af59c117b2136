//! Turns a long chain of tests for equality on one value, as in an interpreter, into a binary search.
//!
//! Needs a simplified, tidy proc. Leaves dead compares, and short chains whose misses fall through.

use super::edit::ConstantTest;
use crate::ir::{BlockId, Cfg, Edge, Exit, Op, Proc, Type, ValueId};

/// Branches that are not taken are cheap, so a chain this long is as fast as a search.
const LONGEST_CHAIN: usize = 6;

struct Switch {
    value: ValueId,
    default: Edge,
    word: Type,
}

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, cfg: &Cfg, word: Type) -> bool {
    let mut changed = false;
    for &head in &cfg.order {
        let Some(value) = ConstantTest::ending(proc, head).map(|test| test.value) else { continue };
        let links = || {
            std::iter::successors(link(proc, head, value), |(_, _, miss)| {
                ConstantTest::following(proc, cfg, miss).and_then(|_| link(proc, miss.to, value))
            })
        };
        if links().nth(LONGEST_CHAIN).is_none() {
            continue;
        }
        let mut cases: Vec<(i64, Edge)> = links().map(|(constant, hit, _)| (constant, hit.clone())).collect();
        let mut misses: Vec<Edge> = links().map(|(_, _, miss)| miss.clone()).collect();
        let Some(default) = misses.pop() else { continue };
        // A compare may have other uses, so each moves to where it still dominates them.
        for miss in misses {
            let compares = std::mem::take(&mut proc[miss.to]).insts;
            proc[head].insts.extend(compares);
        }
        cases.sort_by_key(|(constant, _)| *constant);
        cases.dedup_by_key(|(constant, _)| *constant);
        Switch { value, default, word }.search(proc, head, &cases);
        changed = true;
    }
    changed
}

/// The constant that the block tests `value` against, the edge if they are equal, and the other.
pub fn link(proc: &Proc, block: BlockId, value: ValueId) -> Option<(i64, &Edge, &Edge)> {
    let test = ConstantTest::ending(proc, block).filter(|test| test.value == value)?;
    match (test.op, proc[block].exit.edges()) {
        (Op::Eq, [hit, miss]) | (Op::Ne, [miss, hit]) => Some((test.constant, hit, miss)),
        _ => None,
    }
}

impl Switch {
    /// Ends the block with the search. It recurses only as deep as the logarithm of the number of cases.
    fn search(&self, proc: &mut Proc, block: BlockId, cases: &[(i64, Edge)]) {
        let rest = |proc: &mut Proc, cases: &[(i64, Edge)]| {
            if cases.is_empty() {
                return self.default.clone();
            }
            let next = proc.add_block_like(block, Exit::default());
            self.search(proc, next, cases);
            Edge::to(next)
        };
        let (op, constant, edges) = if cases.len() <= LONGEST_CHAIN {
            (Op::Eq, cases[0].0, [cases[0].1.clone(), rest(proc, &cases[1..])])
        } else {
            let (low, high) = cases.split_at(cases.len() / 2);
            (Op::Slt, high[0].0, [rest(proc, low), rest(proc, high)])
        };
        let constant = proc.number(proc[self.value].ty, constant);
        let test = proc.append_for_exit(block, op, self.word, &[self.value, constant]);
        proc[block].exit = Exit::Branch { test, edges };
    }
}
