//! Finds the cheapest cover of each tree, by dynamic programming.
//!
//! The cost of a value in a register is found from the leaves up. Forms are tried only where a pattern asks for one.

use cranelift_entity::SecondaryMap;

use super::guards::{Guards, Matched};
use super::usage::{Usages, must_run};
use crate::codegen::frame::Frame;
use crate::ir::{Cfg, Op, Proc, Symbols, Type, ValueId};
use crate::legalise::Setting;
use crate::machine::{Cost, Nonterminal, Pattern, Rule, Rules, Signature, Variant};
use crate::macros::script::Evaluator;
use crate::source::{Fault, Outcome, limits};

/// What a user pays for an operand that no tile makes, so that any way around it wins.
const UNTILED_COST: u32 = 1 << 22;

#[derive(Clone, Copy)]
pub struct Choice<'a> {
    /// With all that the rule's operands cost.
    pub cost: u32,
    pub variant: &'a Variant,
}

/// The best rule that starts with a value's own op, for one form.
#[derive(Clone, Copy, Default)]
struct Memo {
    cost: u32,
    /// One more than its index among the rules for that op, or 0 if none fits.
    variant: u16,
    /// One more than the `access` that it was found for, or 0 before it is.
    tag: u8,
}

/// The value that each of a rule's slots is bound to.
pub type Bindings = [ValueId; Rule::MOST_SLOTS];

pub struct Tiler<'a, 'p> {
    pub proc: &'a Proc,
    pub usage: &'a Usages,
    pub rules: &'a Rules,
    pub frame: &'a Frame,
    symbols: &'a Symbols,
    guards: &'a mut Guards,
    evaluator: &'a mut Evaluator<'p>,
    /// The outer `None` means not yet tried.
    tiles: SecondaryMap<ValueId, Option<Option<Choice<'a>>>>,
    /// Where each value's memos start, plus one; most values are never asked for as a form.
    rows: SecondaryMap<ValueId, u32>,
    memos: Vec<Memo>,
    /// By form and type: its best way from a plain register, without that register's cost.
    plain_forms: Vec<Option<Option<Choice<'a>>>>,
    /// The first guard or cost that failed to compute.
    fault: Option<Fault>,
}

impl<'a, 'p> Tiler<'a, 'p> {
    pub fn new(
        proc: &'a Proc,
        usage: &'a Usages,
        frame: &'a Frame,
        setting: Setting<'a>,
        guards: &'a mut Guards,
        evaluator: &'a mut Evaluator<'p>,
    ) -> Self {
        let (rules, symbols) = (&setting.machine.rules, setting.symbols);
        Tiler {
            proc,
            usage,
            rules,
            frame,
            symbols,
            guards,
            evaluator,
            tiles: proc.by_value(None),
            rows: proc.by_value(0),
            memos: Vec::new(),
            plain_forms: vec![None; rules.names.len() * Type::ALL.len()],
            fault: None,
        }
    }

    /// Goes through the proc in order, so that no search recurses far.
    pub fn label(&mut self, cfg: &Cfg) -> Outcome<()> {
        for &value in cfg.order.iter().flat_map(|block| &self.proc[*block].insts) {
            if self.usage[value].count > 0 || must_run(&self.proc[value]) {
                self.evaluator.state.start_statement();
                self.tile(value);
                self.finish().map_err(|fault| fault.note(self.proc[value].span, "while choosing tiles for this"))?;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Outcome<()> {
        self.fault.take().map_or(Ok(()), Err)
    }

    /// The best tile with this value at its root.
    #[inline]
    pub fn tile(&mut self, value: ValueId) -> Option<Choice<'a>> {
        if let Some(known) = self.tiles[value] {
            return known;
        }
        let op = self.proc[value].op;
        let goal = if matches!(op, Op::Store | Op::Branch) { Nonterminal::STMT } else { Nonterminal::REG };
        let own = self
            .best_rooted(value, goal, 0)
            .map(|(cost, index)| Choice { cost, variant: &self.rules.rooted_at(goal, op)[index] });
        let best = self.best_chained(value, goal, 0, Nonterminal::REG.bit(), own);
        *self.tiles[value].insert(best)
    }

    /// The best way to a form. `visited` holds the nonterminals that chain rules have passed through at this value.
    #[inline]
    pub fn form(&mut self, value: ValueId, form: Nonterminal, access: u8, visited: u64) -> Option<Choice<'a>> {
        let (inst, is_root) = (&self.proc[value], visited & Nonterminal::REG.bit() != 0);
        if self.rules.can_start(form, inst.op) && (is_root || self.usage[value].is_foldable) {
            return self.search(value, form, access, visited);
        }
        // Most operands get here. No pattern looks into them, so only chain rules lead to them, and alike to all.
        let place = form.index() * Type::ALL.len() + inst.ty as usize;
        match self.plain_forms[place] {
            _ if is_root => None,
            Some(None) => None,
            Some(Some(known)) if visited == 0 => {
                Some(Choice { cost: known.cost.saturating_add(self.register_cost(value)), ..known })
            }
            _ => {
                let found = self.search(value, form, access, visited);
                if visited == 0 && !self.rules.reads_access[form.index()] {
                    let register = if found.is_some() { self.register_cost(value) } else { 0 };
                    self.plain_forms[place] = Some(found.map(|found| Choice { cost: found.cost - register, ..found }));
                }
                found
            }
        }
    }

    fn search(&mut self, value: ValueId, form: Nonterminal, access: u8, visited: u64) -> Option<Choice<'a>> {
        let is_root = visited & Nonterminal::REG.bit() != 0;
        let variants = self.rules.rooted_at(form, self.proc[value].op);
        let mut own = None;
        if !variants.is_empty() && (is_root || self.usage[value].is_foldable) {
            let memo = self.memoised(value, form, access);
            own = memo
                .variant
                .checked_sub(1)
                .map(|index| Choice { cost: memo.cost, variant: &variants[usize::from(index)] });
        }
        self.best_chained(value, form, access, visited | form.bit(), own)
    }

    fn memoised(&mut self, value: ValueId, form: Nonterminal, access: u8) -> Memo {
        if self.rows[value] == 0 {
            self.rows[value] = self.memos.len() as u32 + 1;
            self.memos.resize(self.memos.len() + self.rules.names.len(), Memo::default());
        }
        let place = self.rows[value] as usize - 1 + form.index();
        let tag = if self.rules.reads_access[form.index()] { access + 1 } else { 1 };
        if self.memos[place].tag != tag {
            let best = limits::with_stack(|| self.best_rooted(value, form, access));
            self.memos[place] = best.map_or(Memo { tag, ..Memo::default() }, |(cost, index)| Memo {
                cost,
                variant: index as u16 + 1,
                tag,
            });
        }
        self.memos[place]
    }

    #[inline]
    fn best_rooted(&mut self, value: ValueId, goal: Nonterminal, access: u8) -> Option<(u32, usize)> {
        let Signature { op, ty, .. } = Signature::of(self.proc, value);
        let (mut best, mut bindings) = (None::<(u32, usize)>, Bindings::default());
        let [first, second] = std::array::from_fn(|index| {
            let operand = self.proc[value].args[index];
            let is_open = index < op.arity() && self.usage[operand].is_foldable;
            if is_open { self.proc[operand].op } else { Op::Param }
        });
        for (index, variant) in self.rules.rooted_at(goal, op).iter().enumerate().take(usize::from(u16::MAX) - 1) {
            if variant.types.contains(ty)
                && variant.operand_ops[0].contains(first)
                && variant.operand_ops[1].contains(second)
                && let Some(operands) = self.fit_root(&variant.pattern, value, access, &mut bindings)
                && let Some(cost) = self.total(variant, operands, best.map(|best| best.0), (value, access), &bindings)
            {
                best = Some((cost, index));
            }
        }
        best
    }

    #[inline]
    fn best_chained(
        &mut self,
        value: ValueId,
        goal: Nonterminal,
        access: u8,
        visited: u64,
        mut best: Option<Choice<'a>>,
    ) -> Option<Choice<'a>> {
        let inst = &self.proc[value];
        for variant in self.rules.chains(goal).iter().filter(|variant| variant.types.contains(inst.ty)) {
            let Pattern::Operand { nonterminal: from, .. } = variant.pattern else { continue };
            let operand = match from {
                _ if visited & from.bit() != 0 => None,
                Nonterminal::REG => Some(self.register_cost(value)),
                _ => self.form(value, from, access, visited).map(|choice| choice.cost),
            };
            let limit = best.map(|best| best.cost);
            if let Some(cost) = operand.and_then(|operand| self.total(variant, operand, limit, (value, access), &[])) {
                best = Some(Choice { cost, variant });
            }
        }
        best
    }

    /// A value that cannot fold is computed once whatever its users do, so it costs them nothing.
    #[inline]
    fn register_cost(&mut self, value: ValueId) -> u32 {
        if self.usage[value].is_foldable { self.tile(value).map_or(UNTILED_COST, |tile| tile.cost) } else { 0 }
    }

    /// What the operands cost, if the pattern fits. The root's own op and type are known to.
    #[inline]
    fn fit_root(&mut self, pattern: &Pattern, value: ValueId, access: u8, bindings: &mut Bindings) -> Option<u32> {
        let Pattern::Op { operands, is_swapped, .. } = pattern else {
            return self.fit(pattern, value, access, bindings);
        };
        let mut cost = 0u32;
        for (index, operand) in operands.iter().enumerate() {
            let (its_value, its_access) = self.operand_of(value, index ^ usize::from(*is_swapped), access);
            cost = cost.saturating_add(self.fit(operand, its_value, its_access, bindings)?);
        }
        Some(cost)
    }

    fn fit(&mut self, pattern: &Pattern, value: ValueId, access: u8, bindings: &mut Bindings) -> Option<u32> {
        let inst = &self.proc[value];
        match *pattern {
            Pattern::Operand { nonterminal, types, slot, .. } if types.contains(inst.ty) => {
                bindings[slot] = value;
                match nonterminal {
                    Nonterminal::REG => Some(self.register_cost(value)),
                    form => self.form(value, form, access, 0).map(|choice| choice.cost),
                }
            }
            Pattern::Op { op, types, .. } if op == inst.op && self.usage[value].is_foldable => types
                .contains(Signature::of(self.proc, value).ty)
                .then(|| self.fit_root(pattern, value, access, bindings))?,
            Pattern::Constant { op, types, slot } if op == inst.op && types.contains(inst.ty) => {
                bindings[slot] = value;
                Some(0)
            }
            Pattern::Exactly { op, types, value: wanted } if op == inst.op && types.contains(inst.ty) => {
                // `const(255)` is an 8-bit -1, but `const(256)` is no 8-bit 0.
                inst.number().filter(|bits| wanted == *bits || wanted == inst.ty.unsigned(*bits) as i64).map(|_| 0)
            }
            Pattern::Repeat(slot) => (bindings[slot] == value).then_some(0),
            _ => None,
        }
    }

    /// An operand, and the size in bytes of the access whose address it is part of.
    #[inline]
    pub fn operand_of(&self, value: ValueId, index: usize, access: u8) -> (ValueId, u8) {
        let inst = &self.proc[value];
        let own_access = if index == 0 { inst.ty.bytes() as u8 } else { 0 };
        (inst.args[index], if inst.op.is_access() { own_access } else { access })
    }

    /// The rule's cost with its operands', if its guard holds and that is below `limit`.
    #[inline]
    fn total(
        &mut self,
        variant: &Variant,
        operands: u32,
        limit: Option<u32>,
        at: (ValueId, u8),
        bindings: &[ValueId],
    ) -> Option<u32> {
        let rule = &self.rules[variant.rule];
        let below_limit =
            |own: u32| Some(operands.saturating_add(own)).filter(|cost| limit.is_none_or(|limit| *cost < limit));
        let fixed = if let Cost::Fixed(own) = rule.cost { Some(below_limit(own)?) } else { None };
        if rule.guard.is_none() && fixed.is_some() {
            return fixed;
        }
        match self.own_cost(rule, at, bindings) {
            Ok(own) => below_limit(own?),
            Err(fault) => {
                self.fault.get_or_insert(fault.or_at(rule.span));
                None
            }
        }
    }

    /// The rule's cost alone, if its guard holds.
    pub fn own_cost(
        &mut self,
        rule: &Rule,
        (value, access): (ValueId, u8),
        bindings: &[ValueId],
    ) -> Outcome<Option<u32>> {
        let Tiler { proc, frame, symbols, .. } = *self;
        self.guards.cost(rule, Matched { proc, frame, symbols, root: value, access, bindings }, self.evaluator)
    }
}
