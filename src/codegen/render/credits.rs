//! Says which of a machine's definitions wrote each line of a proc.

use super::{Hand, Written};
use crate::codegen::select::{Bound, Selected};
use crate::machine::{Machine, Part, RuleId};
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub enum Credit {
    Peephole(Span),
    /// A tile or a form, and its cost.
    Rule(RuleId, u32),
    Part(Part, Span),
}

/// For each line: the peephole rule that changed it, if any, then its part, or its tile and the forms in that.
pub fn credits(code: &Selected, written: &Written, machine: &Machine) -> Vec<Vec<Credit>> {
    let of_hand = |hand| match hand {
        Hand::Source => Vec::new(),
        Hand::Tile(start) => {
            rules_at(start as usize, code, machine).map(|(rule, cost)| Credit::Rule(rule, cost)).collect()
        }
        Hand::Part(part, class) => {
            Vec::from_iter(machine.parts.get(part, class.into()).map(|own| Credit::Part(part, own.span)))
        }
    };
    let lines = written.lines.iter();
    lines.map(|line| line.rule.map(Credit::Peephole).into_iter().chain(of_hand(line.hand)).collect()).collect()
}

/// The tile whose names are bound from `start` on, and each form in it, with their costs.
pub fn rules_at(start: usize, code: &Selected, machine: &Machine) -> impl Iterator<Item = (RuleId, u32)> {
    let rule = |bound: &Bound| if let Bound::Rule { rule, cost, .. } = *bound { Some((rule, cost)) } else { None };
    code.bound_from(start, &machine.rules).filter_map(rule)
}
