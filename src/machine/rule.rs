//! Tiles and forms, and the table that finds the rules for an op.

use smol_str::SmolStr;

use super::load::Loader;
use super::pattern::PatternReader;
use super::{Code, Constraint, Nonterminal, Pattern, RegisterSet, Registers, Signature, Types};
use crate::ir::{Op, OpSet, Proc, Type, ValueId};
use crate::library::{Block, ExpressionParser, Scope, Words};
use crate::script::{Evaluator, Expr, Slot, Value};
use crate::source::{Fault, Files, Outcome, Span};

pub type RuleId = u32;

const CLAUSES: [&str; 10] = ["if", "cost", "tied", "dst", "clobbers", "temp", "early", "labels", "same", "do"];

/// Its variables are `bits` and `access`; the pattern's names; `dst`; the temporaries; the labels; and for a branch,
/// its target and `inverted`.
#[derive(Debug)]
pub struct Rule {
    pub nonterminal: Nonterminal,
    pub pattern: Pattern,
    /// How many operands and constants the pattern names.
    pub bound: usize,
    pub guard: Option<Expr>,
    pub cost: Cost,
    /// `None` if the result is its one operand, as it stands in its register.
    pub code: Option<Code>,
    pub result: Constraint,
    /// The operand that shares the result's register.
    pub tied: Option<Slot>,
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
    op_names: Vec<Span>,
    file: u32,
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

    /// ```text
    /// rule := ("tile" ("reg" | "stmt") | "form" NAME) "=" pattern clause* text
    /// text := expression | "do" statement* "end"
    /// ```
    pub(super) fn read(block: &Block, loader: &mut Loader, scope: &Scope, registers: &Registers) -> Outcome<Rule> {
        let (mut scope, mut words) = (scope.clone(), Words::after_keyword(block.line()));
        let is_tile = block.keyword() == "tile";
        let name = words.name(if is_tile { "`reg` or `stmt`" } else { "the form's name" })?;
        let nonterminal = loader.forms.iter().position(|form| form == name).map(|index| Nonterminal(index as u8));
        let nonterminal = nonterminal.filter(|found| is_tile == (found.index() <= Nonterminal::STMT.index()));
        let complaint = "a `tile` makes `reg` or `stmt`, and a `form` makes anything else";
        let nonterminal = nonterminal.ok_or_else(|| Fault::new(words.last_span(), complaint))?;
        words.expect("=")?;
        scope.declare("bits");
        scope.declare("access");
        let mut reader = PatternReader {
            words,
            loader,
            registers,
            scope: &mut scope,
            bound: Vec::new(),
            label: None,
            op_names: Vec::new(),
        };
        let pattern = reader.pattern(Types::ALL)?;
        let PatternReader { mut words, bound, label, op_names, .. } = reader;
        if matches!(pattern.root(), Some((Op::Store | Op::Branch, _))) != (nonterminal == Nonterminal::STMT) {
            return Err(Fault::new(words.span_from(1), "`store` and `branch`, and nothing else, make a `tile stmt`"));
        }
        let mut rule = Rule {
            nonterminal,
            pattern,
            bound: bound.len(),
            guard: None,
            cost: Cost::Fixed(is_tile.into()),
            code: None,
            result: Constraint::Any,
            tied: None,
            is_early: false,
            clobbers: RegisterSet::default(),
            temps: Vec::new(),
            labels: 0,
            is_invertible: false,
            passes_through: false,
            span: block.span(),
            head: words.span_from(0),
            op_names,
            file: block.file.base,
        };
        let mut clauses =
            Clauses { rule: &mut rule, bound, temps: Vec::new(), labels: Vec::new(), is_same: false, has_cost: false };
        while clauses.read(&mut words, loader, &mut scope, registers)? {}
        let Clauses { temps, labels, is_same, has_cost, .. } = clauses;
        if is_same {
            rule.cost = if has_cost { rule.cost } else { Cost::Fixed(0) };
            return words.finish().map(|()| rule);
        }
        let result = (nonterminal == Nonterminal::REG).then_some("dst");
        for name in result.into_iter().chain(temps).chain(labels).chain(label).chain(label.map(|_| "inverted")) {
            if scope.is_variable(name) {
                return Err(Fault::new(block.span(), format!("`{name}` names two things in this rule")));
            }
            scope.declare(name);
        }
        let inverted = label.map(|_| scope.slots - 1);
        rule.passes_through = !is_tile && words.is_done() && rule.bound == 1;
        rule.code = Some(match rule.passes_through {
            true => Code::from_expression(Expr::Variable(Rule::FIRST_BOUND), &scope, block),
            false => Code::read(words, block, &mut scope).map_err(|fault| match fault.span == words.span() {
                true => fault.suggest(words.peek(), CLAUSES),
                false => fault,
            })?,
        });
        rule.is_invertible = inverted.zip(rule.code.as_ref()).is_some_and(|(inverted, code)| code.depends_on(inverted));
        Ok(rule)
    }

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
    pub(super) fn has_guard_of(&self, other: &Rule) -> bool {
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
    pub(super) fn conditions(&self) -> impl Iterator<Item = &Expr> {
        self.guard.iter().chain(if let Cost::Computed(cost) = &self.cost { Some(cost) } else { None })
    }
}

/// Reads what stands between a rule's pattern and its text.
struct Clauses<'r, 'a> {
    rule: &'r mut Rule,
    bound: Vec<(&'a str, Slot)>,
    temps: Vec<&'a str>,
    labels: Vec<&'a str>,
    is_same: bool,
    has_cost: bool,
}

impl<'a> Clauses<'_, 'a> {
    /// ```text
    /// clause := "if" expression | "cost" operand | ("tied" | "same") NAME | "dst" "in" NAME | "early"
    ///         | "temp" suffix NAME ("in" NAME)? | ("clobbers" | "labels") NAME+
    /// ```
    fn read(
        &mut self,
        words: &mut Words<'a>,
        loader: &mut Loader,
        scope: &mut Scope,
        registers: &Registers,
    ) -> Outcome<bool> {
        let (start, keyword) = (words.at, words.peek());
        if words.line.name(start).is_none() || keyword == "do" || !CLAUSES.contains(&keyword) {
            return Ok(false);
        }
        let allowed = match keyword {
            "if" | "cost" => true,
            "clobbers" | "temp" | "labels" => self.rule.is_tile(),
            _ => self.rule.nonterminal == Nonterminal::REG,
        };
        if !allowed {
            return Err(Fault::new(words.span(), format!("`{keyword}` does not apply to this kind of rule")));
        }
        words.at += 1;
        let has_name = |words: &Words| words.line.name(words.at).is_some_and(|name| !CLAUSES.contains(&name));
        match keyword {
            "if" => self.rule.guard = Some(self.condition(words, scope, ExpressionParser::expression)?),
            "cost" => {
                let cost = self.condition(words, scope, ExpressionParser::operand)?;
                let fixed =
                    cost.as_constant().map(|cost| Cost::of(cost).map_err(|fault| fault.or_at(words.span_from(start))));
                (self.rule.cost, self.has_cost) = (fixed.transpose()?.map_or(Cost::Computed(cost), Cost::Fixed), true);
            }
            "tied" => self.rule.tied = Some(self.register_operand(words)?),
            "same" => {
                self.register_operand(words)?;
                self.is_same = self.rule.operands().count() == 1
                    && self.rule.pattern.root().is_some_and(|root| root.0 != Op::Load);
                if !self.is_same {
                    return Err(Fault::new(
                        words.span_from(start),
                        "`same` needs a pattern with just one operand, and an op other than `load`",
                    ));
                }
            }
            "dst" => self.rule.result = words.expect("in").and_then(|()| loader.constraint(words, scope, registers))?,
            "early" => self.rule.is_early = true,
            "temp" => {
                let ty = loader.suffix(words, scope)?.and_then(|types| types.iter().next()).unwrap_or(loader.word);
                if !registers.has(ty) {
                    return Err(Fault::new(words.span_from(start), format!("no register holds {}", ty.name())));
                }
                self.temps.push(words.name("a name for the temporary")?);
                let constraint = words.take("in").then(|| loader.constraint(words, scope, registers)).transpose()?;
                self.rule.temps.push((ty, constraint.unwrap_or_default()));
            }
            "clobbers" => {
                while words.at == start + 1 || has_name(words) {
                    let name = loader.name(words, scope, "a register")?;
                    self.rule.clobbers.insert(registers.find(&name, words.last_span())?);
                    words.take(",");
                }
            }
            _ => {
                while words.at == start + 1 || has_name(words) {
                    self.labels.push(words.name("a name for the label")?);
                    self.rule.labels += 1;
                    words.take(",");
                }
            }
        }
        Ok(true)
    }

    /// A guard or a cost, which is computed before any operand has a register or a text.
    fn condition<'s, 'n>(
        &self,
        words: &mut Words<'a>,
        scope: &'s mut Scope<'n>,
        parse: fn(&mut ExpressionParser<'a, 's, 'n>) -> Outcome<Expr>,
    ) -> Outcome<Expr> {
        let (start, mut parser) = (words.at, ExpressionParser::new(*words, scope));
        let expr = parse(&mut parser)?;
        *words = parser.words;
        let mut is_known = true;
        expr.each_variable(&mut |slot| {
            is_known &=
                slot < Rule::FIRST_BOUND + self.bound.len() && self.rule.operands().all(|operand| operand.3 != slot);
        });
        let complaint = "a guard or a cost sees only `bits`, `access` and the pattern's constants";
        if is_known {
            Ok(expr)
        } else {
            Err(Fault::new(words.span_from(start), complaint).hint("`reg.32 a` asks for an operand's type"))
        }
    }

    fn register_operand(&self, words: &mut Words) -> Outcome<Slot> {
        let name = words.name("the name of an operand")?;
        let slot = self.bound.iter().find(|bound| bound.0 == name).map(|bound| bound.1);
        let slot =
            slot.filter(|slot| self.rule.operands().any(|operand| operand.0 == Nonterminal::REG && operand.3 == *slot));
        slot.ok_or_else(|| Fault::new(words.last_span(), format!("the pattern has no `reg {name}`")))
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
    pub(super) fn new(mut all: Vec<Rule>, names: Vec<SmolStr>) -> Rules {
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
