//! Finds the tiles and forms that no program can ever use. In doubt it keeps quiet.

use crate::ir::Op;
use crate::machine::{Machine, Nonterminal, Pattern, Plan, Rule, RuleId, Signature, Types, Variant};
use crate::source::Fault;

impl Machine {
    /// A line in a `for` is reported only if it is dead on every turn.
    pub fn dead_rules(&self) -> Vec<Fault> {
        let (used, derived) = (self.used_forms(), self.derived_forms());
        let mut variants = vec![Vec::new(); self.rules.all.len()];
        for nonterminal in (0..self.rules.names.len() as u8).map(Nonterminal) {
            let lists = Op::ALL.iter().map(|op| self.rules.rooted_at(nonterminal, *op));
            for rivals in lists.chain([self.rules.chains(nonterminal)]) {
                (0..rivals.len()).for_each(|place| variants[rivals[place].rule as usize].push((rivals, place)));
            }
        }
        let mut ids: Vec<RuleId> = (0..self.rules.all.len() as RuleId).collect();
        ids.sort_by_key(|id| self.rules[*id].span);
        let why_dead = |id: &RuleId| {
            let rule = &self.rules[*id];
            self.unusable_form(rule, used, derived).or_else(|| {
                let each = |&(rivals, place): &(&[Variant], usize)| {
                    self.never_matches(rule, &rivals[place].pattern).or_else(|| self.outbid(rivals, place))
                };
                first_if_all(variants[*id as usize].iter().map(each))
            })
        };
        let lines = ids.chunk_by(|a, b| self.rules[*a].span == self.rules[*b].span);
        lines.filter_map(|turns| first_if_all(turns.iter().map(why_dead))).collect()
    }

    /// The set of the nonterminals that a tile asks for, directly or through other forms.
    fn used_forms(&self) -> u64 {
        self.closure(|rule, known| {
            let operands = rule.operands().fold(0, |all, operand| all | operand.0.bit());
            if known & rule.nonterminal.bit() != 0 { operands } else { 0 }
        })
    }

    /// The set of the nonterminals that match some finite tree.
    fn derived_forms(&self) -> u64 {
        self.closure(|rule, known| {
            if rule.operands().all(|operand| known & operand.0.bit() != 0) { rule.nonterminal.bit() } else { 0 }
        })
    }

    fn closure(&self, adds: impl Fn(&Rule, u64) -> u64) -> u64 {
        let grow = |known: &u64| {
            Some(self.rules.all.iter().fold(*known, |all, rule| all | adds(rule, all))).filter(|all| all != known)
        };
        std::iter::successors(Some(Nonterminal::REG.bit() | Nonterminal::STMT.bit()), grow).last().unwrap_or(0)
    }

    fn unusable_form(&self, rule: &Rule, used: u64, derived: u64) -> Option<Fault> {
        let name = |form: Nonterminal| &self.rules.names[form.index()];
        if used & rule.nonterminal.bit() == 0 {
            return Some(never(rule, &format!("no tile has a use for `{}`", name(rule.nonterminal))));
        }
        let (form, ..) = rule.operands().find(|operand| derived & operand.0.bit() == 0)?;
        let fault = never(rule, &format!("nothing is ever a `{}`, since each rule for it needs one", name(form)));
        Some(fault.hint(format!("add one that does not, such as: form {} = reg r", name(form))))
    }

    /// Whether the pattern has an op that is gone, or was never made, by the time that tiles are chosen.
    fn never_matches(&self, rule: &Rule, pattern: &Pattern) -> Option<Fault> {
        pattern.parts().into_iter().enumerate().find_map(|(place, part)| {
            let (op, types) = part.root()?;
            let signatures = self.signatures(part, op, types);
            let Some(&first) = signatures.first() else {
                return Some(never(rule, &format!("the machine has no types at which this `{}` exists", op.name())));
            };
            // A branch or a select gets a compare of its own, which is not rewritten.
            let may_be_tested = op.is_compare() && (place > 0 || rule.nonterminal != Nonterminal::REG);
            let is_absent = |each: &Signature| match self.legality.plan(*each) {
                Plan::Native => false,
                Plan::Split => op != Op::Pair && !may_be_tested,
                Plan::Replace { .. } => !may_be_tested,
                Plan::Missing => each.is_optional(),
            };
            if signatures.iter().all(|each| is_absent(each) && matches!(self.legality.plan(*each), Plan::Split)) {
                return Some(never(rule, &format!("the engine does {first} word by word")));
            }
            let fate = if first.is_optional() { "never made" } else { "always rewritten" };
            signatures.iter().all(is_absent).then(|| {
                never(rule, &format!("{first} is not legal, so it is {fate}"))
                    .hint(format!("add a tile with no guard: {}", Signature::rule_to_add(&signatures)))
            })
        })
    }

    /// Those that the root of a pattern can have on this machine.
    pub fn signatures(&self, pattern: &Pattern, op: Op, types: Types) -> Vec<Signature> {
        let from = match pattern {
            Pattern::Op { operands, .. } if op.is_conversion() => self.result_types(&operands[0]),
            _ => self.tiled_types(pattern),
        };
        types
            .and(self.tiled_types(pattern))
            .iter()
            .flat_map(|ty| Signature::each_from(op, ty, from, self.target.word))
            .collect()
    }

    /// The types of the values that a pattern can match.
    pub fn result_types(&self, pattern: &Pattern) -> Types {
        let own = match (pattern, pattern.root()) {
            (_, Some((op, _))) if op.is_compare() => Types::only(self.target.word),
            (_, Some((_, types))) | (&Pattern::Operand { types, .. }, _) => types,
            _ => Types::ALL,
        };
        own.and(self.tiled_types(pattern))
    }

    /// The types that may stand at the root of a pattern when tiles are chosen.
    fn tiled_types(&self, pattern: &Pattern) -> Types {
        let (held, pair) = (self.types(), self.types().pair());
        let is_pair = |part: &&Pattern| part.root().is_some_and(|(op, types)| op == Op::Pair || types == pair);
        if pattern.parts().iter().any(is_pair) { held.with(pair) } else { held }
    }
}

pub fn never(rule: &Rule, why: &str) -> Fault {
    let kind = if rule.is_tile() { "tile" } else { "form" };
    Fault::new(rule.head, format!("this {kind} can never be chosen: {why}"))
}

pub fn first_if_all<T>(mut findings: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = findings.next()??;
    findings.all(|finding| finding.is_some()).then_some(first)
}
