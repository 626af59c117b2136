//! Proves that a rule always loses: another matches all that it matches, at no greater cost.
//!
//! The rule's own pattern stands for all the trees that it matches. A rival is laid over that pattern, and each part
//! that the rival leaves to an operand is covered in turn by the cheapest rule with no guard, a few levels deep. If the
//! sum is no greater at every type, the tiler can never prefer the rule. The search is not complete, only sound.

use super::lint::{first_if_all, never};
use crate::ir::Type;
use crate::machine::{Cost, Machine, Nonterminal, Pattern, Signature, Variant};
use crate::source::Fault;

/// How many rules deep the search for a cheaper cover goes, and how many rivals it looks at.
const DEEPEST: usize = 3;
const MOST_RIVALS: usize = 64;

impl Machine {
    /// `rivals` stand in the order in which the tiler tries them, and a tie goes to the first.
    pub fn outbid(&self, rivals: &[Variant], place: usize) -> Option<Fault> {
        let (own, rule) = (&rivals[place], &self.rules[rivals[place].rule]);
        let Cost::Fixed(own_cost) = rule.cost else { return None };
        let winner = |ty: Type| {
            let wins = |(at, rival): &(usize, &Variant)| {
                let other = &self.rules[rival.rule];
                let cost = match &other.cost {
                    Cost::Fixed(cost)
                        if rival.pattern == own.pattern && (other.guard.is_none() || rule.has_guard_of(other)) =>
                    {
                        Some(*cost)
                    }
                    _ => self.cost_by(rival, &own.pattern, ty, DEEPEST),
                };
                rival.rule != own.rule && cost.is_some_and(|cost| cost < own_cost || cost == own_cost && *at < place)
            };
            rivals.iter().enumerate().take(MOST_RIVALS).find(wins).map(|(_, rival)| &self.rules[rival.rule])
        };
        let winner = first_if_all(self.result_types(&own.pattern).iter().map(winner))?;
        let fault = never(rule, "another takes all that it takes, at no greater cost");
        Some(fault.note(winner.head, "this one wins").hint("lower its `cost`, or remove it"))
    }

    /// The most that `variant` costs on any tree of type `ty` that `special` matches, apart from `special`'s operands.
    fn cost_by(&self, variant: &Variant, special: &Pattern, ty: Type, depth: usize) -> Option<u32> {
        let rule = &self.rules[variant.rule];
        let (Cost::Fixed(cost), None) = (&rule.cost, &rule.guard) else { return None };
        Some(cost.saturating_add(self.extra_cost(&variant.pattern, special, ty, depth)?))
    }

    fn extra_cost(&self, general: &Pattern, special: &Pattern, ty: Type, depth: usize) -> Option<u32> {
        if !self.result_types(general).contains(ty) {
            return None;
        }
        match (general, special) {
            (Pattern::Operand { nonterminal: a, .. }, Pattern::Operand { nonterminal: b, .. }) if a == b => Some(0),
            (Pattern::Operand { nonterminal, .. }, _) => self.cost_as(*nonterminal, special, ty, depth.checked_sub(1)?),
            (Pattern::Constant { op, .. }, _) => special.root().filter(|root| root.0 == *op).map(|_| 0),
            (Pattern::Exactly { op, value, .. }, Pattern::Exactly { op: other, value: its, .. }) => {
                ((op, value) == (other, its)).then_some(0)
            }
            (Pattern::Op { op, types, .. }, Pattern::Op { op: other, types: its, .. }) if op == other => {
                let word = self.target.word;
                let on = |signature: Signature| {
                    types.contains(signature.ty).then_some(())?;
                    (0..op.arity()).try_fold(0u32, |sum, index| {
                        let (general, special) = (operand(general, index)?, operand(special, index)?);
                        Some(sum.saturating_add(self.extra_cost(
                            general,
                            special,
                            signature.tiled_operand(index, word, self.types()),
                            depth,
                        )?))
                    })
                };
                let signatures = self.signatures(special, *op, *its).into_iter().filter(|each| each.result(word) == ty);
                signatures.map(on).reduce(|a, b| a.zip(b).map(|(a, b)| a.max(b)))?
            }
            _ => None,
        }
    }

    fn cost_as(&self, goal: Nonterminal, special: &Pattern, ty: Type, depth: usize) -> Option<u32> {
        let rooted = special.root().map_or(&[][..], |(op, _)| self.rules.rooted_at(goal, op));
        // The tiler follows no chain from a register back to one, and some of those start here.
        let chains = if goal == Nonterminal::REG { &[] } else { self.rules.chains(goal) };
        rooted.iter().chain(chains).take(MOST_RIVALS).filter_map(|each| self.cost_by(each, special, ty, depth)).min()
    }
}

/// The part of a pattern that stands for the instruction's operand at `index`.
fn operand(pattern: &Pattern, index: usize) -> Option<&Pattern> {
    let Pattern::Op { operands, is_swapped, .. } = pattern else { return None };
    operands.get(index ^ usize::from(*is_swapped))
}
