//! Recognises a branch on a value and a constant, with which several passes start.

use crate::ir::{BlockId, Cfg, Edge, Exit, Op, Proc, ValueId};

/// `op(value, constant)`. A branch on a plain word compares it with zero.
pub struct ConstantTest {
    pub op: Op,
    pub value: ValueId,
    pub constant: i64,
}

impl ConstantTest {
    /// The compare that holds when the block takes its first edge.
    pub fn ending(proc: &Proc, block: BlockId) -> Option<ConstantTest> {
        let Exit::Branch { test, .. } = proc[block].exit else { return None };
        let op = proc[test].op;
        match op.is_compare() {
            true => proc.with_constant(test, op).map(|(value, constant)| ConstantTest { op, value, constant }),
            false => Some(ConstantTest { op: Op::Ne, value: test, constant: 0 }),
        }
    }

    /// The test that follows on an edge, in a block that does nothing else and has no other way in.
    pub fn following(proc: &Proc, cfg: &Cfg, edge: &Edge) -> Option<ConstantTest> {
        let is_bare =
            matches!(proc[edge.to].insts[..], [] | [_] if proc[edge.to].insts.iter().all(|x| proc[*x].op.is_compare()));
        ConstantTest::ending(proc, edge.to)
            .filter(|_| is_bare && edge.args.is_empty() && cfg.predecessors(edge.to).len() == 1)
    }
}
