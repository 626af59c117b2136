//! Finds the procs that never return, and ends a block at each call of one.
//!
//! Nothing then lives across such a call, and the way to it counts as cold.

use cranelift_entity::{EntitySet, SecondaryMap};

use crate::ir::{Behaviour, BlockId, Call, Exit, Op, Proc, SymbolId, Symbols, side_table};

/// Takes every proc for one that never returns, until a way through it is found that calls only procs that may.
///
/// A walk that meets a call of a proc still in doubt waits there, so no instruction is passed twice.
pub fn never_returning(procs: &[Proc], symbols: &Symbols) -> SecondaryMap<SymbolId, bool> {
    let mut never = side_table(symbols.len(), false);
    symbols.iter().for_each(|(id, symbol)| never[id] = symbol.behaviour == Behaviour::NeverReturns);
    // Assembly can return by itself.
    procs.iter().for_each(|proc| never[proc.symbol] = proc.asms.is_empty());
    let mut waiting = side_table(symbols.len(), Vec::new());
    let mut seen = vec![EntitySet::<BlockId>::new(); procs.len()];
    let mut walks: Vec<_> = (0..procs.len()).map(|index| (index, BlockId::ENTRY, 0)).collect();
    while let Some((index, block, start)) = walks.pop() {
        let proc = &procs[index];
        if !never[proc.symbol] {
            continue;
        }
        let mut rest = (start..).zip(&proc[block].insts[start..]);
        match rest.find_map(|(at, value)| Some((at, proc.callee(*value).filter(|callee| never[*callee])?))) {
            Some((at, callee)) => waiting[callee].push((index, block, at + 1)),
            None if matches!(proc[block].exit, Exit::Return(_)) => {
                never[proc.symbol] = false;
                walks.append(&mut waiting[proc.symbol]);
            }
            None => {
                let targets = proc[block].exit.edges().iter().map(|edge| edge.to);
                walks.extend(targets.filter(|to| seen[index].insert(*to)).map(|to| (index, to, 0)));
            }
        }
    }
    never
}

/// Needs any valid proc, and leaves it untidy.
pub fn cut(proc: &mut Proc, never: &SecondaryMap<SymbolId, bool>, symbols: &Symbols) {
    // Procs that never return may hand control round for ever, by calls that have to become jumps.
    let ends = |callee: SymbolId| {
        never[callee] && (!never[proc.symbol] || symbols[callee].behaviour == Behaviour::NeverReturns)
    };
    let is_last = |call: &Call| !call.is_tail && proc[call.operands[0]].symbol().is_some_and(ends);
    if !proc.calls.values().any(is_last) {
        return;
    }
    let cuts = proc.blocks.iter().filter_map(|(id, block)| {
        let at = block.insts.iter().position(|x| proc[*x].op == Op::Call && proc.call(*x).is_some_and(is_last))?;
        Some((id, at))
    });
    for (block, at) in cuts.collect::<Vec<_>>() {
        proc[block].insts.truncate(at + 1);
        (proc[block].exit, proc[block].exit_span) = (Exit::Trap, proc[proc[block].insts[at]].span);
    }
}
