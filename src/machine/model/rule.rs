//! Tiles and forms, and the table that finds the rules for an op.

use smol_str::SmolStr;

use super::{Code, Constraint, Nonterminal, Pattern, RegisterSet, Signature, Types};
use crate::ir::{Op, OpSet, Proc, Type, ValueId};
use crate::macros::script::{Evaluator, Expr, Slot, Value};
use crate::source::{Fault, Files, Outcome, Span};

pub type RuleId = u32;

/// Its variables are `bits` and `access`; the pattern's names; `dst`, or `low` and `high`; the temporaries; the labels;
/// and for a branch, its target and `inverted`.
#[derive(Debug)]
pub struct Rule {
    pub nonterminal: Nonterminal,
    pub pattern: Pattern,
    /// How many operands and constants the pattern names.
    pub bound: usize,
    pub guard: Option<Expr>,
    pub cost: Cost,
    /// The pattern's constants that its guard and its cost read.
    pub guarded_constants: Vec<Slot>,
    /// `None` if the result is its one operand, as it stands in its register.
    pub code: Option<Code>,
    pub result: Constraint,
    /// The operand that shares the result's register.
    pub tied: Option<Slot>,
    /// If the result takes two registers. `result` and `tied` are then about the lower.
    pub upper: Option<Upper>,
    /// The result is written while inputs are still to be read.
    pub is_early: bool,
    pub clobbers: RegisterSet,
    pub temps: Vec<(Type, Constraint)>,
    pub labels: usize,
    /// A branch whose text depends on `inverted`, and so can jump when its test fails.
    pub is_invertible: bool,
    /// A form whose value is that of the one name in its pattern.
    pub passes_through: bool,
    pub span: Span,
    /// From its keyword to the end of its pattern.
    pub head: Span,
    /// Where the name of each op stands in `head`.
    pub op_names: Vec<Span>,
    /// The `base` of the file that has it.
    pub file: u32,
}

/// The upper half of a tile's result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Upper {
    pub result: Constraint,
    pub tied: Option<Slot>,
}

#[derive(Debug)]
pub enum Cost {
    Fixed(u32),
    Computed(Expr),
}

/// A rule's pattern, with its commutative ops in one order.
#[derive(Debug)]
pub struct Variant {
    pub rule: RuleId,
    /// The types of the root.
    pub types: Types,
    pub pattern: Pattern,
    /// For the instruction's first two operands: the ops that could fit there. [`Op::Param`] stands for
    /// any value that no pattern may look into.
    pub operand_ops: [OpSet; 2],
}

#[derive(Debug, Default)]
pub struct Rules {
    pub all: Vec<Rule>,
    /// The name of each nonterminal.
    pub names: Vec<SmolStr>,
    /// By nonterminal, then by root op.
    variants: Vec<Vec<Variant>>,
    chains: Vec<Vec<Variant>>,
    /// By nonterminal: the ops from which it can be derived, other than by way of a register.
    starts: Vec<OpSet>,
    /// By nonterminal: whether the best rule can depend on `access`.
    pub reads_access: Vec<bool>,
}

impl Rule {
    pub const ACCESS: Slot = 1;
    pub const FIRST_BOUND: Slot = 2;
    pub const MOST_SLOTS: usize = 32;

    /// The pattern's operands: each with its nonterminal, types, constraint and slot.
    pub fn operands(&self) -> impl Iterator<Item = (Nonterminal, Types, Constraint, Slot)> {
        self.pattern.parts().into_iter().filter_map(|part| match part {
            Pattern::Operand { nonterminal, types, constraint, slot } => {
                Some((*nonterminal, *types, *constraint, *slot))
            }
            _ => None,
        })
    }

    /// Its head on one line, with each op in place of any loop variable that stood for it.
    pub fn described(&self, files: &Files) -> String {
        let (mut head, mut done) = (String::new(), self.head.start);
        for (name, (op, _)) in self.op_names.iter().zip(self.pattern.parts().into_iter().filter_map(Pattern::root)) {
            head.extend([files.text(Span { start: done, end: name.start }), op.name()]);
            done = name.end;
        }
        head += files.text(Span { start: done, end: self.head.end });
        head.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The integers that stand in its guard, alone or in a list.
    pub fn guard_integers(&self) -> Vec<i128> {
        let mut found = Vec::new();
        let mut note =
            |value: &Value| found.extend(value.items().filter_map(|item| item.as_int()).chain(value.as_int()));
        self.guard
            .iter()
            .for_each(|guard| guard.each_part(&mut |part| part.as_constant().into_iter().for_each(&mut note)));
        found
    }

    /// Whether both have the same guard, or neither has one.
    pub fn has_guard_of(&self, other: &Rule) -> bool {
        match (&self.guard, &other.guard) {
            (Some(own), Some(its)) => own.is_same_as(its),
            (own, its) => own.is_none() && its.is_none(),
        }
    }

    /// The type whose width is `bits`, where the rule matches this value.
    #[inline]
    pub fn type_at(&self, proc: &Proc, value: ValueId) -> Type {
        if self.pattern.root().is_some() { Signature::of(proc, value).ty } else { proc[value].ty }
    }

    /// Where each register of its result must be.
    pub fn results(&self) -> impl Iterator<Item = Constraint> + use<> {
        let lower = (self.nonterminal == Nonterminal::REG).then_some(self.result);
        lower.into_iter().chain(self.upper.map(|upper| upper.result))
    }

    pub fn is_tile(&self) -> bool {
        self.nonterminal.index() <= Nonterminal::STMT.index()
    }

    /// The rule's cost alone, if its guard holds. The evaluator's stack is the rule's variables.
    #[inline]
    pub fn cost_if_guarded(&self, evaluator: &mut Evaluator) -> Outcome<Option<u32>> {
        let holds = self.guard.as_ref().map_or(Ok(true), |guard| evaluator.holds(guard, 0))?;
        Ok(match &self.cost {
            _ if !holds => None,
            Cost::Fixed(cost) => Some(*cost),
            Cost::Computed(cost) => Some(Cost::of(&evaluator.eval(cost, 0)?)?),
        })
    }

    #[inline]
    pub fn is_branch(&self) -> bool {
        matches!(self.pattern, Pattern::Op { op: Op::Branch, .. })
    }

    /// The expressions that selection computes.
    pub fn conditions(&self) -> impl Iterator<Item = &Expr> {
        self.guard.iter().chain(if let Cost::Computed(cost) = &self.cost { Some(cost) } else { None })
    }
}

impl Cost {
    pub fn of(value: &Value) -> Outcome<u32> {
        const MOST: u32 = 1_000_000;
        let cost = value.as_int().and_then(|cost| u32::try_from(cost).ok()).filter(|cost| *cost <= MOST);
        cost.ok_or_else(|| {
            Fault::unplaced(format!("a cost is an integer from 0 to {MOST}, and this is {}", value.describe()))
        })
    }
}

impl Rules {
    pub fn new(mut all: Vec<Rule>, names: Vec<SmolStr>) -> Rules {
        replace_imported(&mut all);
        let count = names.len();
        let mut rules = Rules {
            names,
            starts: vec![OpSet::default(); count],
            reads_access: vec![false; count],
            ..Rules::default()
        };
        rules.variants.resize_with(count * Op::ALL.len(), Vec::new);
        rules.chains.resize_with(count, Vec::new);
        let mut swapped = Vec::new();
        for (id, rule) in (0..).zip(&all) {
            let has_repeats = rule.pattern.parts().iter().any(|part| matches!(part, Pattern::Repeat(_)));
            let mut variants =
                rule.pattern.variants(has_repeats).into_iter().map(|pattern| (id, rule.nonterminal, pattern));
            variants.next().into_iter().for_each(|written| rules.index(written));
            swapped.extend(variants);
            for condition in rule.conditions() {
                condition
                    .each_variable(&mut |slot| rules.reads_access[rule.nonterminal.index()] |= slot == Rule::ACCESS);
            }
        }
        // Last, so that at equal cost the operands stay in the order of the source.
        swapped.into_iter().for_each(|variant| rules.index(variant));
        let uses: Vec<_> = all.iter().flat_map(|rule| rule.operands().map(move |operand| (rule, operand.0))).collect();
        for _ in 0..count {
            for &(rule, used) in uses.iter().filter(|(_, used)| *used != Nonterminal::REG) {
                rules.reads_access[rule.nonterminal.index()] |= rules.reads_access[used.index()];
                if rule.pattern.root().is_none() {
                    rules.starts[rule.nonterminal.index()] =
                        rules.starts[rule.nonterminal.index()].with(rules.starts[used.index()]);
                }
            }
        }
        rules.note_operand_ops();
        Rules { all, ..rules }
    }

    /// Gives each variant a filter, by which the tiler passes over it without matching. A chain rule lets one form be
    /// what another can be, so the sets are spread along the chains once for each form, which is enough for any path.
    fn note_operand_ops(&mut self) {
        // A form that can be a plain register takes any op.
        let mut ops = self.starts.clone();
        ops[Nonterminal::REG.index()] = OpSet::ALL;
        let of_pattern = |pattern: &Pattern, ops: &[OpSet]| match (pattern, pattern.root()) {
            (_, Some((op, _))) => OpSet::only(op),
            (Pattern::Operand { nonterminal, .. }, _) => ops[nonterminal.index()],
            _ => OpSet::ALL,
        };
        for form in (0..ops.len()).cycle().take(ops.len() * ops.len()) {
            ops[form] =
                self.chains[form].iter().fold(ops[form], |all, chain| all.with(of_pattern(&chain.pattern, &ops)));
        }
        for variant in self.variants.iter_mut().flatten() {
            if let Pattern::Op { operands, is_swapped, .. } = &variant.pattern {
                for (index, operand) in operands.iter().enumerate().take(2) {
                    variant.operand_ops[index ^ usize::from(*is_swapped)] = of_pattern(operand, &ops);
                }
            }
        }
    }

    fn index(&mut self, (rule, nonterminal, pattern): (RuleId, Nonterminal, Pattern)) {
        let operand_ops = [OpSet::ALL; 2];
        match (pattern.root(), &pattern) {
            (Some((op, types)), _) => {
                self.starts[nonterminal.index()] = self.starts[nonterminal.index()].with(OpSet::only(op));
                self.variants[nonterminal.index() * Op::ALL.len() + op as usize].push(Variant {
                    rule,
                    types,
                    pattern,
                    operand_ops,
                });
            }
            (None, &Pattern::Operand { types, .. }) => {
                self.chains[nonterminal.index()].push(Variant { rule, types, pattern, operand_ops })
            }
            (None, _) => {}
        }
    }

    #[inline]
    pub fn rooted_at(&self, nonterminal: Nonterminal, op: Op) -> &[Variant] {
        &self.variants[nonterminal.index() * Op::ALL.len() + op as usize]
    }

    /// Whether a pair tile for this shift has a constant for its count.
    pub fn shift_pairs_by_constants(&self, op: Op) -> bool {
        let takes = |variant: &&Variant| variant.operand_ops[1] == OpSet::only(Op::Const);
        self.rooted_at(Nonterminal::REG, op).iter().filter(takes).any(|variant| self[variant.rule].upper.is_some())
    }

    /// The rules that make this nonterminal from another one.
    #[inline]
    pub fn chains(&self, nonterminal: Nonterminal) -> &[Variant] {
        &self.chains[nonterminal.index()]
    }

    /// Whether the nonterminal can cover this op without first putting its value in a register.
    #[inline]
    pub fn can_start(&self, nonterminal: Nonterminal, op: Op) -> bool {
        self.starts[nonterminal.index()].contains(op)
    }
}

impl std::ops::Index<RuleId> for Rules {
    type Output = Rule;

    #[inline]
    fn index(&self, id: RuleId) -> &Rule {
        &self.all[id as usize]
    }
}

/// A rule replaces those of other files before it that have the same pattern and guard.
fn replace_imported(rules: &mut Vec<Rule>) {
    let is_replaced = |index: usize| {
        let (rule, later) = (&rules[index], &rules[index..]);
        let other_files = &later[later.partition_point(|other| other.file == rule.file)..];
        other_files.iter().any(|other| {
            other.nonterminal == rule.nonterminal && other.pattern == rule.pattern && other.has_guard_of(rule)
        })
    };
    let mut replaced = (0..rules.len()).map(is_replaced).collect::<Vec<_>>().into_iter();
    rules.retain(|_| replaced.next() == Some(false));
}
