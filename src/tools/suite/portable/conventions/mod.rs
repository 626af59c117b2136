//! Calls. A convention must agree with itself; only calls with C can show that it is the platform's.

mod call;
mod calls;
mod orderings;
mod registers;
mod with_c;

use super::scalar::Scalar;
use crate::ir::Type;
use crate::machine::Machine;
use crate::macros::script::Evaluator;
use crate::tools::suite::{Condition, Stage};
use call::Call;
pub use calls::{frames, spills};
use orderings::Orderings;
pub use registers::bit_casts;

pub fn among_procs(machine: &Machine, evaluator: &mut Evaluator) -> Vec<Stage> {
    let target = &machine.target;
    let orderings = Orderings::new(machine, Scalar::all(target), evaluator);
    let variadic = if target.va_list.is_some() { orderings.variadic(2) } else { Vec::new() };
    let ordered = [orderings.of_scalars(2), orderings.with_structs(), variadic].concat();
    vec![
        Stage::new("calls", calls::cases(target)),
        Stage::new("orderings", ordered.iter().map(|call| call.between_procs(target)).collect()),
        Stage::new("deep recursion", calls::deep_recursion(target)),
        Stage::new("preserved registers", registers::between_procs(machine)),
    ]
}

pub fn with_c(machine: &Machine, evaluator: &mut Evaluator) -> Vec<Stage> {
    let target = &machine.target;
    let (all, held) = (Scalar::all(target), Scalar::held(target));
    let mut calls_with = |scalars: &[Scalar]| {
        let orderings = Orderings::new(machine, scalars.into(), evaluator);
        let structs = [orderings.with_structs(), orderings.with_a_struct_among_three()].concat();
        let structs = if machine.claims().aggregates { structs } else { Vec::new() };
        let ordered = [orderings.of_scalars(3), orderings.at_the_last_registers(), orderings.variadic(3), structs];
        (orderings.runs(), ordered.concat())
    };
    let case = |call: &Call| call.through_c(target);
    let (runs, ordered) = calls_with(&held);
    let plain = runs.iter().map(case).chain(with_c::alignments(target)).chain([with_c::layout(&held, target)]);
    let narrow = held.iter().copied().filter(|scalar| scalar.ty < target.word.min(Type::I32));
    let plain = plain.chain(target.holds(Type::F64).then(with_c::variadic_calls)).chain(narrow.map(with_c::extension));
    let mut stages = vec![
        Stage::new("calls with C", plain.collect()),
        Stage::new("preserved registers with C", registers::with_c(machine)),
        Stage::new("orderings with C", ordered.iter().map(case).collect()),
    ];
    if all != held {
        let (runs, ordered) = calls_with(&all);
        let is_wide = |call: &&Call| call.scalars().any(|scalar| !target.holds(scalar.ty));
        let cases = runs.iter().chain(&ordered).filter(is_wide).map(case).chain([with_c::layout(&all, target)]);
        let condition = if machine.claims().wide { Condition::None } else { Condition::Unclaimed("wide") };
        stages.push(Stage { condition, ..Stage::new("wide values with C", cases.collect()) });
    }
    stages
}
