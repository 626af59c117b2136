//! Which ops a machine's tiles take as they are, and the plan for each of the others.
//!
//! A plan is a shortest path. The length of an op is 1 if a tile takes it, and else the least, over its rewrites and
//! its wider types, of the lengths of the ops that those come to. A depth-first search computes each length once; to
//! meet an op that is still being planned means that rewrites loop.

use super::rewrite::Rewrite;
use super::{Nonterminal, Pattern, Recipe, Rules, Signature, Types, Variant};
use crate::ir::{Op, Type};
use crate::macros::script::Evaluator;
use crate::source::{Fault, Outcome, Span};

#[derive(Clone, Debug, Default)]
pub enum Plan {
    /// A tile with no guard takes it with all operands in registers.
    Native,
    Replace {
        recipe: Recipe,
        /// About how many instructions it comes to.
        length: u64,
        /// The routines that it calls, directly or by way of other plans.
        routines: Vec<usize>,
    },
    #[default]
    Missing,
}

/// What uses a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tester {
    Branch,
    Select(Type),
}

#[derive(Debug)]
pub struct Legality {
    plans: Vec<Plan>,
    /// By tester, then by op: the types at which tiles take that compare. [`Op::Param`] stands for a plain register.
    tests: Vec<Types>,
    /// Each way to replace an op that is barred, with the missing ops that bar it.
    pub barred: Vec<(Signature, Vec<Signature>)>,
}

/// An op whose operands are in registers, or a tester of such a compare.
struct OpTree {
    signature: Signature,
    operands: Vec<OpTree>,
}

impl Tester {
    fn index(self) -> usize {
        if let Tester::Select(ty) = self { 1 + ty as usize } else { 0 }
    }
}

impl OpTree {
    fn register(ty: Type) -> OpTree {
        OpTree { signature: Signature::new(Op::Param, ty), operands: Vec::new() }
    }

    fn of(signature: Signature, word: Type) -> OpTree {
        OpTree {
            signature,
            operands: (0..signature.op.arity()).map(|index| OpTree::register(signature.operand(index, word))).collect(),
        }
    }

    fn is_covered(&self, nonterminal: Nonterminal, visited: u64, rules: &Rules, word: Type) -> bool {
        let (op, visited) = (self.signature.op, visited | nonterminal.bit());
        let fits = |variant: &Variant| {
            rules[variant.rule].guard.is_none() && self.fits(&variant.pattern, visited, rules, word)
        };
        (nonterminal == Nonterminal::REG && op == Op::Param)
            || rules.rooted_at(nonterminal, op).iter().chain(rules.chains(nonterminal)).any(fits)
    }

    fn fits(&self, pattern: &Pattern, visited: u64, rules: &Rules, word: Type) -> bool {
        let is_root = |op: &Op, types: &Types| *op == self.signature.op && types.contains(self.signature.ty);
        match pattern {
            Pattern::Op { op, types, operands, is_swapped } => {
                let fits = |(index, operand): (usize, _)| {
                    self.operands[index ^ usize::from(*is_swapped)].fits(operand, 0, rules, word)
                };
                is_root(op, types) && operands.iter().enumerate().all(fits)
            }
            Pattern::Constant { op, types, .. } => is_root(op, types),
            Pattern::Operand { nonterminal, types, .. } => {
                visited & nonterminal.bit() == 0
                    && types.contains(self.signature.result(word))
                    && self.is_covered(*nonterminal, visited, rules, word)
            }
            Pattern::Exactly { .. } | Pattern::Repeat(_) => false,
        }
    }
}

impl Legality {
    pub fn new(
        rules: &Rules,
        rewrites: &[Rewrite],
        types: Types,
        word: Type,
        evaluator: &mut Evaluator,
    ) -> Outcome<Legality> {
        let mut tests = vec![Types::NONE; (1 + Type::ALL.len()) * Op::ALL.len()];
        for tester in std::iter::once(Tester::Branch).chain(types.iter().map(Tester::Select)) {
            let (goal, signature) = match tester {
                Tester::Branch => (Nonterminal::STMT, Signature::new(Op::Branch, word)),
                Tester::Select(ty) => (Nonterminal::REG, Signature::new(Op::Select, ty)),
            };
            let mut shape = OpTree::of(signature, word);
            let compares = Op::ALL
                .iter()
                .filter(|op| op.is_compare())
                .flat_map(|op| types.iter().map(|ty| Signature::new(*op, ty)));
            for test in compares.filter(|test| test.is_valid(word)).chain([Signature::new(Op::Param, word)]) {
                shape.operands[0] = OpTree::of(test, word);
                if shape.is_covered(goal, 0, rules, word) {
                    tests[tester.index() * Op::ALL.len() + test.op as usize].0 |= Types::only(test.ty).0;
                }
            }
        }
        let (plans, path, barred) = (vec![None; Signature::COUNT], Vec::new(), Vec::new());
        let mut planner = RewritePlanner { rules, rewrites, types, word, evaluator, plans, path, barred };
        Signature::all(types, word).try_for_each(|signature| planner.length(signature).map(drop))?;
        let plans = planner.plans.into_iter().map(Option::unwrap_or_default).collect();
        let mut legality = Legality { plans, tests, barred: planner.barred };
        for ty in types.iter() {
            let plan = if legality.can_test_any_word(Tester::Select(ty), word) { Plan::Native } else { Plan::Missing };
            legality.plans[Signature::new(Op::Select, ty).index()] = plan;
        }
        Ok(legality)
    }

    #[inline]
    pub fn plan(&self, signature: Signature) -> &Plan {
        &self.plans[signature.index()]
    }

    /// Whether tiles take this compare where it stands, as the tester's condition.
    #[inline]
    pub fn can_test(&self, tester: Tester, compare: Op, ty: Type) -> bool {
        self.tests[tester.index() * Op::ALL.len() + compare as usize].contains(ty)
    }

    pub fn can_test_register(&self, tester: Tester, word: Type) -> bool {
        self.can_test(tester, Op::Param, word)
    }

    /// If so, any compare that has a value can be tested too.
    pub fn can_test_any_word(&self, tester: Tester, word: Type) -> bool {
        self.can_test_register(tester, word)
            || self.can_test(tester, Op::Ne, word)
            || self.can_test(tester, Op::Eq, word)
    }
}

struct RewritePlanner<'r, 'p> {
    rules: &'r Rules,
    rewrites: &'r [Rewrite],
    types: Types,
    word: Type,
    evaluator: &'r mut Evaluator<'p>,
    plans: Vec<Option<Plan>>,
    /// The signatures being planned, each with the rewrite being tried for it.
    path: Vec<(Signature, Span)>,
    barred: Vec<(Signature, Vec<Signature>)>,
}

impl RewritePlanner<'_, '_> {
    /// About how many instructions the op comes to, if it can be compiled at all.
    fn length(&mut self, signature: Signature) -> Outcome<Option<u64>> {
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
            Some(Plan::Native) => Some(1),
            Some(Plan::Replace { length, .. }) => Some(*length),
            _ => None,
        })
    }

    /// A tile, or else the shortest of the rewrites and the ways through a wider type.
    fn choose(&mut self, signature: Signature) -> Outcome<Plan> {
        let goal = if signature.op == Op::Store { Nonterminal::STMT } else { Nonterminal::REG };
        if !self.types.contains(signature.ty) || !self.types.contains(signature.from) {
            return Ok(Plan::Missing);
        }
        if OpTree::of(signature, self.word).is_covered(goal, 0, self.rules, self.word) {
            return Ok(Plan::Native);
        }
        let mut best = Plan::Missing;
        for rewrite in self.rewrites.iter().rev().filter(|rewrite| rewrite.applies_to(signature)) {
            let recipe = rewrite.recipe(signature, self.word, self.evaluator)?;
            self.consider(recipe, (signature, rewrite.span), &mut best)?;
        }
        for recipe in self.types.and(Types::INTEGERS).iter().filter_map(|wide| Recipe::widened(signature, wide)) {
            self.consider(recipe, (signature, Span::default()), &mut best)?;
        }
        Ok(best)
    }

    fn consider(&mut self, recipe: Recipe, step: (Signature, Span), best: &mut Plan) -> Outcome<()> {
        const CALL_LENGTH: u64 = 50;
        const LONGEST: u64 = 2_000;
        let (mut length, mut routines, mut missing) = (Some(0), Vec::new(), Vec::new());
        self.path.push(step);
        for part in recipe.parts() {
            let own = match part {
                Recipe::Operand(_) | Recipe::Number(..) => Some(0),
                Recipe::Op(signature, _) => self.length(*signature)?,
                Recipe::Call(routine, ..) => {
                    routines.push(*routine);
                    Some(CALL_LENGTH)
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
            (Some(LONGEST..), _) => {
                return Err(Fault::limit(step.1, "the length of a rewritten op", LONGEST, "instructions"));
            }
            (Some(length), Plan::Replace { length: shortest, .. }) if *shortest <= length => {}
            (Some(length), _) => *best = Plan::Replace { recipe, length, routines },
            (None, _) => self.barred.push((step.0, missing)),
        }
        Ok(())
    }
}
