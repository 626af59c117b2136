//! Drops the local procs that were in use before they were inlined, and no longer are.
//!
//! Needs the symbols that each optimised proc still mentions. A proc that the source never used stays.

use super::survey::{Context, Survey};
use crate::ir::{Op, Proc, SymbolId};

/// Needs a proc with no unreachable code.
pub fn mentions(proc: &Proc) -> Vec<SymbolId> {
    let mut is_used = vec![false; proc.insts.len()];
    let blocks = proc.block_ids();
    blocks.flat_map(|block| proc.uses_in(block)).for_each(|value| is_used[value.index()] = true);
    let symbols = proc.insts.iter().zip(is_used).filter(|(inst, is_used)| *is_used && inst.op == Op::Symbol);
    symbols.map(|(inst, _)| SymbolId(inst.imm as u32)).collect()
}

/// `surveys` and `mentions` go by the procs' positions.
pub fn run(procs: &mut Vec<Proc>, context: &Context, surveys: &[Survey], mentions: &[Vec<SymbolId>]) {
    let mut was_used = vec![false; context.symbols.len()];
    let mut unvisited = vec![None; context.symbols.len()];
    for ((proc, survey), mentions) in procs.iter().zip(surveys).zip(mentions) {
        let others = survey.calls.iter().chain(&survey.leaked).filter(|symbol| **symbol != proc.symbol);
        others.for_each(|symbol| was_used[symbol.index()] = true);
        unvisited[proc.symbol.index()] = Some(mentions);
    }
    let is_root = |symbol: &SymbolId| context.symbols[symbol.index()].is_used_elsewhere || !was_used[symbol.index()];
    let mut needed: Vec<SymbolId> = procs.iter().map(|proc| proc.symbol).filter(is_root).collect();
    while let Some(symbol) = needed.pop() {
        needed.extend(unvisited[symbol.index()].take().into_iter().flatten());
    }
    procs.retain(|proc| unvisited[proc.symbol.index()].is_none());
}
