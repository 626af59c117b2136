//! Probes a rule's guard and cost, to find the constants at which they change.

use super::{Deriver, Position};
use crate::ir::{Op, Type, fold};
use crate::machine::{Rule, RuleId};
use crate::macros::script::{Slot, Value};
use crate::tools::suite::edges;
use crate::tools::suite::portable::largest_array;

/// A constant in a pattern.
pub(super) type Hole = (Op, Position, Slot);

const MOST_BOUNDARIES: usize = 24;
const MOST_OTHERS: usize = 5;

impl Deriver<'_, '_> {
    /// Lists of a number for each hole, that the guard takes. The first two are the extremes.
    pub(super) fn constants_for(&mut self, id: RuleId, ty: Type, access: u8, holes: &[Hole]) -> Vec<Vec<i64>> {
        let key = (id, ty, access, holes.to_vec());
        if let Some(known) = self.constants.get(&key) {
            return known.clone();
        }
        let candidates: Vec<_> = holes.iter().map(|hole| self.candidates(hole, &self.machine.rules[id])).collect();
        let mut found = Vec::new();
        // One hole varies at a time. The others stay small, at the first choice for which the guard ever holds.
        for (varied, numbers) in candidates.iter().enumerate() {
            let for_others = |other: i64| {
                let list =
                    |n: &i64| (0..holes.len()).map(|at| if at == varied { *n } else { other }).collect::<Vec<_>>();
                let costs: Vec<_> = numbers.iter().map(|n| self.cost(id, ty, access, holes, &list(n))).collect();
                Some(telling(numbers, &costs).iter().map(list).collect::<Vec<_>>()).filter(|lists| !lists.is_empty())
            };
            found.extend([0, 8, 1, 2].into_iter().find_map(for_others).into_iter().flatten());
        }
        found.extend((holes.is_empty() && self.cost(id, ty, access, holes, &[]).is_some()).then(Vec::new));
        self.constants.entry(key).or_insert(found).clone()
    }

    /// Rising.
    fn candidates(&self, &(op, Position { ty, domain, .. }, _): &Hole, rule: &Rule) -> Vec<i64> {
        let named = rule.guard_integers().into_iter().map(|n| n as i64);
        let beside =
            named.flat_map(|n: i64| [n, n.wrapping_neg()]).flat_map(|n| [n.wrapping_sub(1), n, n.wrapping_add(1)]);
        let mut integers = edges::distinct(ty, beside.chain(edges::many_integers(ty)));
        integers.sort_unstable();
        match op {
            Op::Symbol => integers = vec![0],
            // These have a stage of their own.
            Op::ThreadLocal => integers.clear(),
            Op::FConst => {
                let finite = edges::floats(ty).into_iter().filter(|x| x.is_finite());
                integers = finite.filter_map(|x| fold::float_bits(ty, x)).collect();
            }
            Op::Slot => integers.retain(|n| n % 8 == 0 && (0..=largest_array(&self.machine.target)).contains(n)),
            _ => integers.retain(|n| domain.allows(*n)),
        }
        integers
    }

    /// `None` if the guard fails.
    fn cost(&mut self, id: RuleId, ty: Type, access: u8, holes: &[Hole], numbers: &[i64]) -> Option<u32> {
        let rule = &self.machine.rules[id];
        let stack = &mut self.evaluator.stack;
        *stack = vec![Value::Int(ty.bits().into()), Value::Int(access.into())];
        stack.resize(Rule::FIRST_BOUND + rule.bound, Value::Null);
        for (&(op, _, slot), &n) in holes.iter().zip(numbers) {
            stack[slot] = match op {
                Op::Symbol => Value::map(["extern", "export", "proc"].map(|fact| (fact, false.into()))),
                Op::FConst => Value::Int((n as u64).into()),
                _ => Value::Int(n.into()),
            };
        }
        self.evaluator.state.start_statement();
        rule.cost_if_guarded(&mut self.evaluator).ok().flatten()
    }
}

/// Of the numbers that have a cost: the least, the greatest, those beside a change, and a few more.
fn telling(numbers: &[i64], costs: &[Option<u32>]) -> Vec<i64> {
    let taken = || (0..numbers.len()).filter(|at| costs[*at].is_some());
    let differs = |at: usize, other: usize| costs.get(other).is_some_and(|cost| *cost != costs[at]);
    let boundaries: Vec<_> = taken().filter(|at| differs(*at, at.wrapping_sub(1)) || differs(*at, at + 1)).collect();
    let small = taken().filter(|at| [-1, 0, 1, 2, 8].contains(&numbers[*at]));
    let others = edges::spread(&taken().collect::<Vec<_>>(), MOST_OTHERS);
    let all = [taken().next(), taken().next_back()].into_iter().flatten();
    let all = all.chain(edges::spread(&boundaries, MOST_BOUNDARIES)).chain(small).chain(others);
    edges::distinct(Type::I64, all.map(|at| numbers[at]))
}
