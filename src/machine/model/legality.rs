//! Which ops a machine's tiles take as they are, and the plan for each of the others.

use super::rewrite::Rewrite;
use super::rewrite_planner::RewritePlanner;
use super::{Nonterminal, Pattern, Recipe, Rules, Signature, Types, Variant};
use crate::ir::{Op, Type};
use crate::macros::script::Evaluator;
use crate::source::Outcome;

#[derive(Clone, Debug, Default)]
pub enum Plan {
    /// A tile with no guard takes it with all operands in registers.
    Native,
    /// It is at a type that no register holds, and the engine does it on the registers that such a value is kept in.
    Split,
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
    /// The types that registers hold.
    pub held: Types,
    plans: Vec<Plan>,
    /// By tester, then by op: the types at which tiles take that compare. [`Op::Param`] stands for a plain register.
    tests: Vec<Types>,
    /// Each way to replace an op that is barred, with the missing ops that bar it.
    pub barred: Vec<(Signature, Vec<Signature>)>,
}

/// An op whose operands are in registers, or a tester of such a compare.
pub(super) struct OpTree {
    signature: Signature,
    operands: Vec<OpTree>,
}

impl Tester {
    fn index(self) -> usize {
        if let Tester::Select(ty) = self { 1 + ty as usize } else { 0 }
    }
}

impl OpTree {
    fn in_registers(ty: Type, word: Type, held: Types) -> OpTree {
        match ty.half().filter(|_| held.pair().contains(ty)) {
            Some(from) => OpTree::of(Signature { op: Op::Pair, ty, from }, word, held),
            None => OpTree { signature: Signature::new(Op::Param, ty), operands: Vec::new() },
        }
    }

    pub fn of(signature: Signature, word: Type, held: Types) -> OpTree {
        let operand = |index| OpTree::in_registers(signature.tiled_operand(index, word, held), word, held);
        OpTree { signature, operands: (0..signature.op.arity()).map(operand).collect() }
    }

    pub fn is_covered(&self, nonterminal: Nonterminal, visited: u64, rules: &Rules, word: Type) -> bool {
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
        held: Types,
        word: Type,
        prefers_size: bool,
        evaluator: &mut Evaluator,
    ) -> Outcome<Legality> {
        let mut tests = vec![Types::NONE; (1 + Type::ALL.len()) * Op::ALL.len()];
        for tester in std::iter::once(Tester::Branch).chain(held.iter().map(Tester::Select)) {
            let (goal, signature) = match tester {
                Tester::Branch => (Nonterminal::STMT, Signature::new(Op::Branch, word)),
                Tester::Select(ty) => (Nonterminal::REG, Signature::new(Op::Select, ty)),
            };
            let mut shape = OpTree::of(signature, word, held);
            let compares = Op::ALL
                .iter()
                .filter(|op| op.is_compare())
                .flat_map(|op| held.with(held.pair()).iter().map(|ty| Signature::new(*op, ty)));
            for test in compares.filter(|test| test.is_valid(word)).chain([Signature::new(Op::Param, word)]) {
                shape.operands[0] = OpTree::of(test, word, held);
                if shape.is_covered(goal, 0, rules, word) {
                    tests[tester.index() * Op::ALL.len() + test.op as usize].0 |= Types::only(test.ty).0;
                }
            }
        }
        let (plans, path, barred) = (vec![None; Signature::COUNT], Vec::new(), Vec::new());
        let mut planner = RewritePlanner { rules, rewrites, held, word, prefers_size, evaluator, plans, path, barred };
        let halves = Op::ALL.iter().filter(|op| op.is_about_halves());
        let halves = halves.flat_map(|op| Type::INTEGERS.map(|ty| Signature::each_from(*op, ty, Types::ALL, word)));
        let mut all = Signature::all(Types::ALL, word).chain(halves.flatten());
        all.try_for_each(|signature| planner.length(signature).map(drop))?;
        let plans = planner.plans.into_iter().map(Option::unwrap_or_default).collect();
        let mut legality = Legality { held, plans, tests, barred: planner.barred };
        for ty in held.iter() {
            let plan = if legality.can_test_any_word(Tester::Select(ty), word) { Plan::Native } else { Plan::Missing };
            legality.plans[Signature::new(Op::Select, ty).index()] = plan;
        }
        Ok(legality)
    }

    /// The types that registers hold, and each other for which every op has a plan.
    pub fn types(&self, word: Type) -> Types {
        Type::ALL.into_iter().filter(|ty| !self.held.contains(*ty)).fold(self.held, |known, ty| {
            let more = known.with(Types::only(ty));
            let mut needed = Signature::all(more, word).filter(|each| !each.is_within(known) && !each.is_optional());
            if needed.any(|each| matches!(self.plan(each), Plan::Missing)) { known } else { more }
        })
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
