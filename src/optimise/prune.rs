//! Drops the local procs that were in use before they were inlined, and no longer are.
//!
//! Needs the symbols that each optimised proc still mentions. A proc that the source never used stays.

use super::survey::{Context, Survey};
use crate::ir::{Proc, SymbolId, side_table};

/// Needs a proc with no unreachable code.
pub fn mentions(proc: &Proc) -> Vec<SymbolId> {
    proc.block_ids().flat_map(|block| proc.uses_in(block)).filter_map(|value| proc[value].symbol()).collect()
}

/// `surveys` and `mentions` go by the procs' positions.
pub fn run(procs: &mut Vec<Proc>, context: &Context, surveys: &[Survey], mentions: &[Vec<SymbolId>]) {
    let mut was_used = side_table(context.symbols.len(), false);
    let mut unvisited = side_table(context.symbols.len(), None);
    for ((proc, survey), mentions) in procs.iter().zip(surveys).zip(mentions) {
        let others = survey.calls.iter().chain(&survey.leaked).filter(|symbol| **symbol != proc.symbol);
        others.for_each(|symbol| was_used[*symbol] = true);
        unvisited[proc.symbol] = Some(mentions);
    }
    let is_root = |symbol: &SymbolId| context.symbols[*symbol].is_used_elsewhere || !was_used[*symbol];
    let mut needed: Vec<SymbolId> = procs.iter().map(|proc| proc.symbol).filter(is_root).collect();
    while let Some(symbol) = needed.pop() {
        needed.extend(unvisited[symbol].take().into_iter().flatten());
    }
    procs.retain(|proc| unvisited[proc.symbol].is_none());
}
