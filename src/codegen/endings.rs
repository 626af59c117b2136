//! Warns of a proc that returns a value in one place, and can reach its end without one.
//!
//! It runs here, and not in the front end, since only the machine knows that a call of `exit` never returns.

use cranelift_entity::SecondaryMap;

use crate::ir::{Behaviour, Block, BlockId, Exit, Module, Proc, SymbolId};
use crate::source::Fault;

/// A proc that ends in one that ends in `exit` takes a round for each.
const ROUNDS: usize = 3;

pub fn doubts(module: &Module) -> Vec<Fault> {
    // The return that a front end adds has the place of the proc itself.
    let returns = |proc: &Proc, block: &Block, is_added| {
        matches!(block.exit, Exit::Return(Some(_))) && (block.exit_span == proc.span) == is_added
    };
    let is_suspect = |proc: &&Proc| {
        module.symbols[proc.symbol].name != "main"
            && [true, false].iter().all(|is_added| proc.blocks.values().any(|block| returns(proc, block, *is_added)))
    };
    let suspects = Vec::from_iter(module.procs.iter().filter(is_suspect));
    if suspects.is_empty() {
        return Vec::new();
    }
    let mut stops: SecondaryMap<SymbolId, bool> =
        module.symbols.iter().map(|(id, symbol)| (id, symbol.behaviour == Behaviour::NeverReturns)).collect();
    for proc in (0..ROUNDS).flat_map(|_| &module.procs) {
        stops[proc.symbol] = !reaches(proc, &stops, |block| matches!(block.exit, Exit::Return(_)));
    }
    let doubt = |proc: &Proc| {
        let message = format!("`{}` can reach its `end`, and then returns zero", module.symbols[proc.symbol].name);
        Fault::new(proc.span, message).hint("if that is meant, write a `return` there")
    };
    suspects.into_iter().filter(|proc| reaches(proc, &stops, |block| returns(proc, block, true))).map(doubt).collect()
}

/// Whether control can come to the end of such a block, given the procs that it `stops` in.
fn reaches(proc: &Proc, stops: &SecondaryMap<SymbolId, bool>, is_wanted: impl Fn(&Block) -> bool) -> bool {
    let (mut is_seen, mut unvisited) = (proc.by_block(false), vec![BlockId::ENTRY]);
    while let Some(block) = unvisited.pop() {
        let is_cut = || proc[block].insts.iter().any(|value| proc.callee(*value).is_some_and(|callee| stops[callee]));
        if !std::mem::replace(&mut is_seen[block], true) && !is_cut() {
            if is_wanted(&proc[block]) {
                return true;
            }
            unvisited.extend(proc[block].exit.edges().iter().map(|edge| edge.to));
        }
    }
    false
}
