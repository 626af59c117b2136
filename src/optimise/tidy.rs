//! Clears away what other passes leave: needless parameters, dead code, empty blocks and jumps that join two blocks.
//!
//! Needs any valid proc. Leaves unreachable blocks empty, and a block before each loop that had one.

use cranelift_entity::PrimaryMap;

use crate::ir::{BlockId, Cfg, Edge, Exit, Proc, Replacements, ValueId};

/// Each round may expose more, but a bound keeps the time linear.
const MOST_ROUNDS: usize = 4;
/// An empty block stays if skipping it would add more arguments to edges than this.
const MOST_COPIED_ARGS: usize = 16;

pub fn run(proc: &mut Proc) {
    for _ in 0..MOST_ROUNDS {
        let cfg = Cfg::new(proc);
        proc.clear_unreachable(&cfg);
        let mut replacements = Replacements::default();
        replacements.drop_trivial_params(proc, &cfg);
        replacements.apply(proc, &cfg);
        remove_dead_code(proc, &cfg);
        if !join_blocks(proc, &cfg) {
            break;
        }
    }
}

/// Keeps what an effect, a branch or a result depends on. So a loop with no effect stays, as it may never end.
fn remove_dead_code(proc: &mut Proc, cfg: &Cfg) {
    let mut is_live = proc.by_value(false);
    let mut param_places = proc.by_value((BlockId::ENTRY, 0u32));
    let mut needed: Vec<ValueId> = Vec::with_capacity(proc.insts.len());
    for &block in &cfg.order {
        (0..).zip(&proc[block].params).for_each(|(index, param)| param_places[*param] = (block, index));
        needed.extend(proc[block].insts.iter().filter(|value| proc[**value].has_effect()));
        needed.extend(proc[block].exit.own_operands());
    }
    while let Some(value) = needed.pop() {
        if !std::mem::replace(&mut is_live[value], true) {
            match param_places[value] {
                (BlockId::ENTRY, _) => needed.extend(proc.operands(value).iter().filter(|x| !is_live[**x])),
                (block, index) => {
                    proc.incoming(cfg, block).for_each(|(_, edge)| needed.push(edge.args[index as usize]));
                }
            }
        }
    }
    for &block in &cfg.order {
        proc[block].insts.retain(|value| is_live[*value]);
        if block != BlockId::ENTRY {
            proc.retain_params(cfg, block, |param| is_live[param]);
        }
    }
}

/// Returns whether a branch went, which may leave more to clear away.
fn join_blocks(proc: &mut Proc, cfg: &Cfg) -> bool {
    let mut entries: PrimaryMap<BlockId, usize> = proc.block_ids().map(|block| cfg.predecessors(block).len()).collect();
    let mut lost_branch = false;
    for &block in &cfg.order {
        while let Exit::Jump(Edge { to, ref args }) = proc[block].exit
            && entries[to] == 1
            && args.is_empty()
        {
            let mut next = std::mem::take(&mut proc[to]);
            proc[block].insts.append(&mut next.insts);
            (proc[block].exit, proc[block].exit_span) = (next.exit, next.exit_span);
        }
    }
    // Backwards, so that a run of empty blocks is skipped in one step.
    for &block in cfg.order.iter().rev() {
        for index in 0..proc[block].exit.edges().len() {
            let edge = &proc[block].exit.edges()[index];
            // Once a branch has gone, `entries` is too high to show that no other block uses the parameters.
            let may_pass = !lost_branch || proc[edge.to].params.is_empty();
            if may_pass && let Some(onward) = edge_past(proc, cfg, &entries, edge) {
                entries[onward.to] += 1;
                proc[block].exit.edges_mut()[index] = onward;
            }
        }
        if let Exit::Branch { edges: [yes, no], .. } = &mut proc[block].exit
            && yes == no
        {
            proc[block].exit = Exit::Jump(std::mem::take(yes));
            lost_branch = true;
        }
    }
    lost_branch
}

/// Where the edge ends up, if its target only jumps on.
fn edge_past(proc: &Proc, cfg: &Cfg, entries: &PrimaryMap<BlockId, usize>, edge: &Edge) -> Option<Edge> {
    let passed = &proc[edge.to];
    let Exit::Jump(onward) = &passed.exit else { return None };
    let enters_loop = cfg.starts_cycle(onward.to) && cfg.rank(onward.to) > cfg.rank(edge.to);
    // Otherwise the block might dominate others, and they use its parameters.
    let joins_others = entries[onward.to] > 1;
    let copies = onward.args.len() * cfg.predecessors(edge.to).len().saturating_sub(1);
    if !passed.insts.is_empty()
        || cfg.starts_cycle(edge.to)
        || enters_loop
        || !joins_others
        || copies > MOST_COPIED_ARGS
    {
        return None;
    }
    Some(Edge { to: onward.to, args: onward.args.iter().map(|arg| proc.passed_as(edge, *arg)).collect() })
}
