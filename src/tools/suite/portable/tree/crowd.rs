//! Fills every register around a tree, so that a tile which destroys more than it says has something to destroy.

use super::CaseWriter;
use crate::ir::Type;
use crate::tools::suite::lines;
use crate::tools::suite::portable::scalar::Scalar;

/// Which of a tree's operands are needed again after it. The result is likely to take the register of another.
#[derive(Clone, Copy, Debug)]
pub enum Survivors {
    First,
    AllButFirst,
    /// With no other values, so that each can stay where it is.
    AllAlone,
}

impl CaseWriter<'_> {
    /// The statements before the tree's and after them. No call lies between, or the values would wait in memory.
    pub(super) fn crowd(&mut self, survivors: Survivors) -> (String, String) {
        let (mut entering, mut leaving, mut notes) = (String::new(), String::new(), String::new());
        let mut operand_types = self.operands.iter().map(|operand| operand.1);
        let float = operand_types.find(|ty| ty.is_float()).or(Scalar::widest_held_float(self.target).map(|it| it.ty));
        let has_floats = self.work.contains("f32") || self.work.contains("f64") || self.operands.iter().any(is_float);
        for ty in std::iter::once(self.target.word).chain(float.filter(|_| has_floats)) {
            let of_class = |operand: &&(String, Type)| is_float(operand) == ty.is_float();
            let operands: Vec<_> = self.operands.iter().filter(of_class).map(|operand| &operand.0).collect();
            let (scalar, count) = (self.signed(ty), self.target.registers[ty as usize].saturating_sub(operands.len()));
            let count = if matches!(survivors, Survivors::AllAlone) { 0 } else { count };
            let samples: Vec<_> = (0..=count).map(|number| scalar.sample(number)).collect();
            self.globals += &format!("var {scalar}_crowd@ {scalar}[] = [{}]\n", samples.join(", "));
            entering += &lines(0..count, |n| format!("var {scalar}_{n} = volatile {scalar}[{scalar}_crowd@][{n}]"));
            let (first, others) = operands.split_at(operands.len().min(1));
            let kept = match survivors {
                Survivors::First => first,
                Survivors::AllButFirst => others,
                Survivors::AllAlone => &operands,
            };
            let kept = kept.iter().map(|name| format!("{scalar}({name})"));
            let mut alive = (0..count).map(|n| format!("{scalar}_{n}")).chain(kept);
            leaving += &format!("var {scalar}_sum = {}\n", alive.next().unwrap_or_else(|| scalar.sample(0)));
            leaving += &lines(alive, |value| format!("{scalar}_sum = {scalar}_sum + {scalar}_sum - {value}"));
            notes += &(scalar.noted(format!("{scalar}_sum")) + "\n");
        }
        (entering, leaving + &notes)
    }
}

fn is_float(operand: &(String, Type)) -> bool {
    operand.1.is_float()
}
