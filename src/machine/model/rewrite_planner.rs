//! Finds how to compute each op that no tile takes.
//!
//! A plan is a shortest path. The length of an op is 1 if a tile takes it, and else the least, over its rewrites and
//! its wider types, of the lengths of the ops that those come to. A depth-first search computes each length once; to
//! meet an op that is still being planned means that rewrites loop.

use super::legality::OpTree;
use super::{Nonterminal, Plan, Recipe, Rewrite, Rules, Signature, Types};
use crate::ir::{Op, Type};
use crate::macros::script::Evaluator;
use crate::source::{Fault, Outcome, Span};

/// What a call counts as, so that almost any way without one wins.
const CALL_LENGTH: u64 = 50;
const LONGEST: u64 = 2_000;

pub struct RewritePlanner<'r, 'p> {
    pub rules: &'r Rules,
    pub rewrites: &'r [Rewrite],
    pub held: Types,
    pub word: Type,
    pub prefers_size: bool,
    pub evaluator: &'r mut Evaluator<'p>,
    pub plans: Vec<Option<Plan>>,
    /// The signatures being planned, each with the rewrite being tried for it.
    pub path: Vec<(Signature, Span)>,
    pub barred: Vec<(Signature, Vec<Signature>)>,
}

impl RewritePlanner<'_, '_> {
    /// About how many instructions the op comes to, if it can be compiled at all.
    pub fn length(&mut self, signature: Signature) -> Outcome<Option<u64>> {
        if let Some(start) = self.path.iter().position(|step| step.0 == signature) {
            let steps: Vec<String> =
                self.path[start..].iter().map(|step| step.0).chain([signature]).map(|step| step.to_string()).collect();
            let span =
                self.path[start..].iter().map(|step| step.1).find(|span| *span != Span::default()).unwrap_or_default();
            return Err(Fault::new(span, format!("these rewrites loop: {}", steps.join(" needs ")))
                .hint("give one of these ops a tile"));
        }
        if self.plans[signature.index()].is_none() {
            self.plans[signature.index()] = Some(crate::source::limits::with_stack(|| self.choose(signature))?);
        }
        Ok(match &self.plans[signature.index()] {
            Some(Plan::Split) if matches!(signature.op, Op::Pair | Op::Low | Op::High | Op::Trunc | Op::Bits) => {
                Some(0)
            }
            Some(Plan::Native | Plan::Split) => Some(self.registers(signature.ty)),
            Some(Plan::Replace { length, .. }) => Some(*length),
            _ => None,
        })
    }

    fn registers(&self, ty: Type) -> u64 {
        self.held.limbs(ty).1 as u64
    }

    /// A tile, or else the shortest of the rewrites and the ways through a wider type.
    fn choose(&mut self, signature: Signature) -> Outcome<Plan> {
        use Op::*;
        let (op, held) = (signature.op, self.held);
        let is_held = signature.is_within(held);
        let is_wordwise = op.is_constant()
            || op.is_access()
            || matches!(op, And | Or | Xor | Not | SExt | ZExt | Trunc | Select | Pair | Low | High);
        if is_wordwise && !is_held {
            return Ok(Plan::Split);
        }
        let goal = if op == Store { Nonterminal::STMT } else { Nonterminal::REG };
        if signature.is_within(held.with(held.pair()))
            && OpTree::of(signature, self.word, held).is_covered(goal, 0, self.rules, self.word)
        {
            return Ok(Plan::Native);
        }
        if !is_held && (op == Bits || matches!(op, Eq | Ne) && self.registers(signature.ty) > 1) {
            return Ok(Plan::Split);
        }
        let mut best = Plan::Missing;
        for rewrite in self.rewrites.iter().rev() {
            if rewrite.applies_to(signature, held, self.evaluator)? {
                let recipe = rewrite.recipe(signature, self.word, self.evaluator)?;
                self.consider(recipe, (signature, rewrite.span), &mut best)?;
            }
        }
        // Wide arithmetic is made of narrower, so only a float's conversion may go by way of a wide integer.
        let wider = if is_held || signature.types().and(Types::FLOATS) == Types::NONE { held } else { Types::ALL };
        for recipe in wider.and(Types::INTEGERS).iter().filter_map(|wide| Recipe::widened(signature, wide)) {
            self.consider(recipe, (signature, Span::default()), &mut best)?;
        }
        Ok(best)
    }

    fn consider(&mut self, recipe: Recipe, step: (Signature, Span), best: &mut Plan) -> Outcome<()> {
        let (is_held, parts) = (step.0.is_within(self.held), recipe.parts());
        // Values are cut into words before the ops on words are rewritten.
        if is_held && parts.iter().any(|part| !self.held.contains(part.ty(step.0, self.word))) {
            return Ok(());
        }
        let (mut length, mut routines, mut missing) = (Some(0), Vec::new(), Vec::new());
        self.path.push(step);
        for (at, part) in parts.iter().enumerate() {
            let own = match part {
                _ if !is_held && parts[..at].contains(part) => Some(0),
                Recipe::Operand(_) | Recipe::Number(..) => Some(0),
                Recipe::Op(signature, _) => self.length(*signature)?,
                Recipe::Call(routine, ty, arguments) => {
                    routines.push(*routine);
                    let types = arguments.iter().map(|each| each.ty(step.0, self.word)).chain([*ty]);
                    let moves: u64 = types.map(|ty| self.registers(ty)).sum();
                    Some(if self.prefers_size && !is_held { moves + 2 } else { CALL_LENGTH })
                }
            };
            if let Recipe::Op(signature, _) = part {
                match &self.plans[signature.index()] {
                    Some(Plan::Replace { routines: inner, .. }) => routines.extend(inner),
                    Some(Plan::Missing) => missing.push(*signature),
                    _ => {}
                }
            }
            length = length.zip(own).map(|(sum, own)| sum + own);
        }
        self.path.pop();
        match (length, &*best) {
            (Some(LONGEST..), _) if is_held => {
                return Err(Fault::limit(step.1, "the length of a rewritten op", LONGEST, "instructions"));
            }
            (Some(length), Plan::Replace { length: shortest, .. }) if *shortest <= length => {}
            (Some(length @ ..LONGEST), _) => *best = Plan::Replace { recipe, length, routines },
            _ => self.barred.push((step.0, missing)),
        }
        Ok(())
    }
}
