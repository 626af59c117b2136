//! Finds the local procs that were in use before they were inlined, and no longer are.
//!
//! Needs the symbols that each optimised proc still mentions. A proc that the source never used stays.

use cranelift_entity::SecondaryMap;

use super::survey::{Context, Survey};
use crate::ir::{Proc, SymbolId, side_table};

/// Needs a proc with no unreachable code.
pub fn mentions(proc: &Proc) -> Vec<SymbolId> {
    proc.block_ids().flat_map(|block| proc.uses_in(block)).filter_map(|value| proc[value].symbol()).collect()
}

/// The procs that stay whatever mentions them. `surveys` go by the procs' positions.
pub fn roots(procs: &[Proc], context: &Context, surveys: &[Survey]) -> Vec<SymbolId> {
    let mut was_used = side_table(context.symbols.len(), false);
    for (proc, survey) in procs.iter().zip(surveys) {
        let others = survey.calls.iter().chain(&survey.leaked).filter(|symbol| **symbol != proc.symbol);
        others.for_each(|symbol| was_used[*symbol] = true);
    }
    let is_root = |symbol: &SymbolId| context.symbols[*symbol].is_used_elsewhere || !was_used[*symbol];
    procs.iter().map(|proc| proc.symbol).filter(is_root).collect()
}

/// The symbols that can be reached from the roots.
pub fn needed<'a>(
    roots: &[SymbolId],
    mentions: impl Iterator<Item = (SymbolId, &'a [SymbolId])>,
) -> SecondaryMap<SymbolId, bool> {
    let (mut unvisited, mut is_needed) = (SecondaryMap::from_iter(mentions), SecondaryMap::new());
    let mut wanted = roots.to_vec();
    while let Some(symbol) = wanted.pop() {
        is_needed[symbol] = true;
        wanted.extend(std::mem::take(&mut unvisited[symbol]));
    }
    is_needed
}
