//! Puts values in place of their stand-ins, drops parameters that always get one value, and folds what that reveals.

use crate::ir::{Block, BlockId, Cfg, Exit, Inst, Op, Proc, ValueId, fold};

/// Values that have turned out to be other values.
#[derive(Default)]
pub struct Aliases(Vec<Option<ValueId>>);

impl Aliases {
    pub fn set(&mut self, old: ValueId, new: ValueId) {
        if self.0.len() <= old.index() {
            self.0.resize(old.index() + 1, None);
        }
        self.0[old.index()] = Some(new);
    }

    #[inline]
    fn next(&self, value: ValueId) -> Option<ValueId> {
        self.0.get(value.index()).copied().flatten()
    }

    #[inline]
    fn resolve(&mut self, mut value: ValueId) -> ValueId {
        let last = std::iter::successors(Some(value), |value| self.next(*value)).last().unwrap_or(value);
        while let Some(next) = self.next(value) {
            self.0[value.index()] = Some(last);
            value = next;
        }
        last
    }
}

/// The constant that an arithmetic instruction gives, if its operands are numbers.
#[inline]
pub fn folded(proc: &mut Proc, inst: &Inst) -> Option<ValueId> {
    let number = |value: &ValueId| Some(proc[*value]).filter(|inst| matches!(inst.op, Op::Const | Op::FConst));
    let operands = &inst.args[..inst.op.arity()];
    let (last, first) = (number(operands.last()?)?, number(operands.first()?)?);
    let bits = fold::evaluate(inst.op, inst.ty, first.ty, first.imm, last.imm)?;
    Some(proc.number(inst.ty, bits))
}

pub fn simplify(proc: &mut Proc, mut cfg: Cfg, mut aliases: Aliases) {
    // Each fold may make a parameter trivial, and that allow another fold. Long runs of this are the optimiser's job.
    const MOST_ROUNDS: usize = 4;
    for round in 1..=MOST_ROUNDS {
        for (id, block) in (0..).map(BlockId).zip(&mut proc.blocks) {
            if !cfg.is_reachable(id) {
                *block = Block::default();
            }
        }
        let has_dropped = drop_trivial_parameters(proc, &cfg, &mut aliases);
        if round > 1 && !has_dropped || !rewrite(proc, &cfg, &mut aliases, round < MOST_ROUNDS) {
            return;
        }
        cfg = Cfg::new(proc);
    }
}

/// Returns whether there were any.
fn drop_trivial_parameters(proc: &mut Proc, cfg: &Cfg, aliases: &mut Aliases) -> bool {
    let mut joins: Vec<_> = cfg.order[1..].iter().copied().filter(|block| !proc[*block].params.is_empty()).collect();
    let mut has_dropped = false;
    // One drop leads to another both forwards and, out of nested loops, backwards; so the sweeps alternate.
    while joins.iter().filter(|block| alias_trivial_parameters(proc, cfg, **block, aliases)).count() > 0 {
        joins.reverse();
        has_dropped = true;
    }
    if has_dropped {
        for &block in &cfg.order {
            let mut exit = std::mem::take(&mut proc[block].exit);
            for edge in exit.edges_mut() {
                let mut parameters = proc[edge.to].params.iter();
                edge.args.retain(|_| parameters.next().is_some_and(|parameter| aliases.next(*parameter).is_none()));
            }
            proc[block].exit = exit;
        }
        joins.iter().for_each(|block| proc[*block].params.retain(|parameter| aliases.next(*parameter).is_none()));
    }
    has_dropped
}

fn alias_trivial_parameters(proc: &Proc, cfg: &Cfg, block: BlockId, aliases: &mut Aliases) -> bool {
    let mut has_changed = false;
    for (position, &parameter) in proc[block].params.iter().enumerate() {
        if aliases.next(parameter).is_some() {
            continue;
        }
        let edges =
            cfg.predecessors(block).iter().flat_map(|from| proc[*from].exit.edges()).filter(|edge| edge.to == block);
        let mut others = edges.map(|edge| aliases.resolve(edge.args[position])).filter(|value| *value != parameter);
        if let Some(first) = others.next()
            && others.all(|value| value == first)
        {
            aliases.set(parameter, first);
            has_changed = true;
        }
    }
    has_changed
}

/// Applies the aliases, and returns whether it folded anything.
fn rewrite(proc: &mut Proc, cfg: &Cfg, aliases: &mut Aliases, may_fold: bool) -> bool {
    let mut has_folded = false;
    for &block in &cfg.order {
        let mut insts = std::mem::take(&mut proc[block].insts);
        insts.retain(|&value| {
            proc.operands_mut(value).iter_mut().for_each(|operand| *operand = aliases.resolve(*operand));
            let inst = proc[value];
            let Some(constant) = may_fold.then(|| folded(proc, &inst)).flatten() else { return true };
            aliases.set(value, constant);
            has_folded = true;
            false
        });
        let mut exit = std::mem::take(&mut proc[block].exit);
        exit.map_operands(|value| aliases.resolve(value));
        if let Exit::Branch { test, edges } = &mut exit
            && let Some(known) = proc.as_integer(*test)
        {
            exit = Exit::Jump(std::mem::take(&mut edges[usize::from(known == 0)]));
        }
        (proc[block].insts, proc[block].exit) = (insts, exit);
    }
    has_folded
}
