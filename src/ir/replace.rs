//! Values that have turned out to be other values, and the parameters that this makes needless.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;

use super::{BlockId, Cfg, Proc, ValueId};

#[derive(Default)]
pub struct Replacements(SecondaryMap<ValueId, PackedOption<ValueId>>);

impl Replacements {
    pub fn set(&mut self, old: ValueId, new: ValueId) {
        self.0[old] = new.into();
    }

    #[inline]
    fn next(&self, value: ValueId) -> Option<ValueId> {
        self.0[value].expand()
    }

    /// Follows the chain to its end, and shortens it for next time.
    #[inline]
    pub fn resolve(&mut self, mut value: ValueId) -> ValueId {
        let last = std::iter::successors(Some(value), |value| self.next(*value)).last().unwrap_or(value);
        while let Some(next) = self.next(value) {
            self.0[value] = last.into();
            value = next;
        }
        last
    }

    /// Changes every operand in the reachable blocks.
    pub fn apply(&mut self, proc: &mut Proc, cfg: &Cfg) {
        if !self.0.is_empty() {
            cfg.order.iter().for_each(|block| proc.map_operands(*block, |value| self.resolve(value)));
        }
    }

    /// Drops each parameter that can only ever hold one value, and notes that value. Returns whether there were any.
    pub fn drop_trivial_params(&mut self, proc: &mut Proc, cfg: &Cfg) -> bool {
        let mut joins: Vec<_> =
            cfg.order[1..].iter().copied().filter(|block| !proc[*block].params.is_empty()).collect();
        let mut has_dropped = false;
        // One drop leads to another both forwards and, out of nested loops, backwards; so the sweeps alternate.
        while joins.iter().filter(|block| self.replace_trivial_params(proc, cfg, **block)).count() > 0 {
            joins.reverse();
            has_dropped = true;
        }
        for &block in joins.iter().filter(|_| has_dropped) {
            proc.retain_params(cfg, block, |param| self.next(param).is_none());
        }
        has_dropped
    }

    fn replace_trivial_params(&mut self, proc: &Proc, cfg: &Cfg, block: BlockId) -> bool {
        let mut has_changed = false;
        for (position, &param) in proc[block].params.iter().enumerate() {
            if self.next(param).is_some() {
                continue;
            }
            let args = proc.incoming(cfg, block).map(|(_, edge)| self.resolve(edge.args[position]));
            let mut others = args.filter(|arg| *arg != param);
            if let Some(sole) = others.next().filter(|first| others.all(|arg| arg == *first)) {
                drop(others);
                self.set(param, sole);
                has_changed = true;
            }
        }
        has_changed
    }
}
