//! Passes what a convention does not claim, as scalars that it knows.
//!
//! An aggregate is the address of a copy, a float that no register holds is its bits, and a scalar of several words is
//! so many arguments. The address of room for a result of either kind stands before C's arguments.

use super::{CallPlan, Content, Machine};
use crate::ir::{Argument, CallShape};
use crate::macros::script::Evaluator;
use crate::source::Outcome;

impl Machine {
    pub(super) fn is_unclaimed(&self, value: &Argument) -> bool {
        match value.aggregate {
            Some(_) => !self.claims().aggregates,
            None => !self.target.holds(value.ty) && !self.claims().wide,
        }
    }

    pub(super) fn plan_plainly(&self, shape: &CallShape, evaluator: &mut Evaluator) -> Outcome<CallPlan> {
        let count = shape.arguments.len();
        // Each with the value that it is of, and what of that it holds.
        let mut arguments: Vec<(Argument, usize, Content)> = Vec::new();
        for (of, argument) in shape.arguments.iter().enumerate() {
            arguments.extend(self.stand_ins(argument).into_iter().map(|(own, content)| (own, of, content)));
        }
        let mut fixed = shape.fixed.map(|fixed| arguments.partition_point(|each| each.1 < fixed));
        let result = match shape.result.as_ref().map(|result| self.stand_ins(result)).as_deref() {
            None => None,
            Some([(result, Content::Scalar)]) => Some(result.clone()),
            Some(_) => {
                let address = (Argument::pointer(self.target.word), count, Content::Address);
                arguments.insert(shape.has_environment.into(), address);
                fixed = fixed.map(|fixed| fixed + 1);
                None
            }
        };
        let plain = arguments.iter().map(|each| each.0.clone()).collect();
        let plain = CallShape { arguments: plain, fixed, result, has_environment: shape.has_environment };
        let mut plan = self.plan_call(&plain, evaluator)?;
        let origin = |of: usize| arguments.get(of).map_or((count, Content::Scalar), |each| (each.1, each.2));
        for piece in plan.arguments.iter_mut().chain(&mut plan.results) {
            let (of, content) = origin(piece.of);
            (piece.of, piece.content) = (of, if piece.content == Content::Scalar { content } else { piece.content });
        }
        plan.stacked.iter_mut().for_each(|rest| rest.of = origin(rest.of).0);
        Ok(plan)
    }

    fn stand_ins(&self, value: &Argument) -> Vec<(Argument, Content)> {
        let (limb, count) = self.target.limbs(value.ty);
        let size = u64::from(limb.bytes());
        let word = |index: usize| (Argument::scalar(limb, false), Content::Bytes { offset: index as u64 * size, size });
        match value.aggregate {
            _ if !self.is_unclaimed(value) => vec![(value.clone(), Content::Scalar)],
            Some(_) => vec![(Argument::pointer(self.target.word), Content::Address)],
            None if count == 1 => vec![(Argument::scalar(limb, value.is_signed), Content::Scalar)],
            None => (0..count).map(word).collect(),
        }
    }
}
