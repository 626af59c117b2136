//! Carries in a register a variable in memory that a loop both reads and writes.
//!
//! Needs a loop whose stores are known. Leaves the stores, so memory is right at every exit, and copies for `simplify`.

use rustc_hash::FxHashMap;

use super::body::LoopBody;
use crate::ir::{Op, ValueId};
use crate::optimise::memory::Cell;

/// Returns whether anything changed.
pub fn run(body: &mut LoopBody) -> bool {
    let (stores, word) = (body.stores.take().unwrap_or_default(), body.context.target.word);
    let mut changed = false;
    for cell in &stores {
        if !body.is_invariant(cell.base) || stores.iter().any(|other| other != cell && other.may_overlap(cell, word)) {
            continue;
        }
        let mut insts = body.blocks.iter().flat_map(|block| &body.proc[*block].insts).copied();
        let load = insts.find(|value| is_access(body, *value, Op::Load, cell) && body.can_load_before(*value, cell));
        if let Some(load) = load.filter(|load| body.has_register_for(*load)) {
            carry(body, cell, load);
            changed = true;
        }
    }
    changed
}

fn is_access(body: &LoopBody, value: ValueId, op: Op, cell: &Cell) -> bool {
    body.proc[value].op == op && body.context.cell(body.proc, value) == *cell
}

/// Every block where ways join gains a parameter for the variable.
fn carry(body: &mut LoopBody, cell: &Cell, load: ValueId) {
    let cfg = &body.nest.flow.cfg;
    body.hold(load, 1);
    let mut at_exit = FxHashMap::from_iter([(body.preheader, body.load_before(load))]);
    for &block in body.blocks {
        let mut held = match cfg.predecessors(block) {
            [only] => at_exit[only],
            _ => body.add_param(block, load),
        };
        for index in 0..body.proc[block].insts.len() {
            let value = body.proc[block].insts[index];
            if is_access(body, value, Op::Load, cell) {
                body.proc.make_copy(value, held);
            } else if is_access(body, value, Op::Store, cell) {
                held = body.proc[value].args[1];
            }
        }
        at_exit.insert(block, held);
    }
    for &block in body.blocks.iter().filter(|block| cfg.predecessors(**block).len() > 1) {
        for from in cfg.sources(block) {
            body.proc.edges_between(from, block).for_each(|edge| edge.args.push(at_exit[&from]));
        }
    }
}
