//! Reads a tile or a form.

use super::Loader;
use super::pattern::PatternReader;
use crate::ir::Op;
use crate::machine::{Code, Constraint, Cost, Nonterminal, Pattern, RegisterSet, Registers, Rule, Types, Upper};
use crate::macros::library::{Block, ExpressionParser, Scope, Words};
use crate::macros::script::{Expr, Slot};
use crate::source::{Fault, Outcome};

const CLAUSES: [&str; 10] = ["if", "cost", "tied", "dst", "clobbers", "temp", "early", "labels", "same", "do"];
/// What a `tile pair` has in place of `dst`.
const HALVES: [&str; 2] = ["low", "high"];

impl Rule {
    /// `rule := ("tile" ("reg" | "pair" | "stmt") | "form" NAME) "=" pattern clause* text?`
    pub fn read(block: &Block, loader: &mut Loader, scope: &Scope, registers: &Registers) -> Outcome<Rule> {
        let (mut scope, mut words) = (scope.clone(), Words::after_keyword(block.line()));
        let is_tile = block.keyword() == "tile";
        let name = words.name(if is_tile { "`reg`, `pair` or `stmt`" } else { "the form's name" })?;
        let is_pair = is_tile && name == "pair";
        let (name, made) = if is_pair { ("reg", loader.held.pair()) } else { (name, loader.held) };
        let nonterminal = loader.forms.iter().position(|form| form == name).map(|index| Nonterminal(index as u8));
        let nonterminal = nonterminal.filter(|found| is_tile == (found.index() <= Nonterminal::STMT.index()));
        let complaint = "a `tile` makes `reg`, `pair` or `stmt`, and a `form` makes anything else";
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
        let mut pattern = reader.pattern(Types::ALL)?;
        let PatternReader { mut words, bound, label, op_names, .. } = reader;
        match &mut pattern {
            Pattern::Op { op, types, .. } if !op.is_compare() && is_tile => *types = types.and(made),
            _ if is_pair => {
                return Err(Fault::new(words.span_from(1), "a `tile pair` is for arithmetic or a conversion"));
            }
            _ => {}
        }
        if matches!(pattern.root(), Some((Op::Store | Op::Branch, _))) != (nonterminal == Nonterminal::STMT) {
            return Err(Fault::new(words.span_from(1), "`store` and `branch`, and nothing else, make a `tile stmt`"));
        }
        let mut rule = Rule {
            nonterminal,
            pattern,
            bound: bound.len(),
            guard: None,
            cost: Cost::Fixed(is_tile.into()),
            guarded_constants: Vec::new(),
            code: None,
            result: Constraint::Any,
            tied: None,
            upper: is_pair.then(Upper::default),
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
        let results: &[&str] = if is_pair { &HALVES } else { &["dst"][..rule.results().count()] };
        for name in results.iter().copied().chain(temps).chain(labels).chain(label).chain(label.map(|_| "inverted")) {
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
    /// clause := "if" expression | "cost" operand | "tied" NAME NAME? | "same" NAME | "early"
    ///         | ("dst" | "low" | "high") "in" NAME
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
        let is_pair = self.rule.upper.is_some();
        let is_clause = |name: &str| CLAUSES.contains(&name) || is_pair && HALVES.contains(&name);
        if words.line.name(start).is_none() || keyword == "do" || !is_clause(keyword) {
            return Ok(false);
        }
        let allowed = match keyword {
            "if" | "cost" => true,
            "clobbers" | "temp" | "labels" => self.rule.is_tile(),
            "dst" | "same" if is_pair => false,
            _ => self.rule.nonterminal == Nonterminal::REG,
        };
        if !allowed {
            return Err(Fault::new(words.span(), format!("`{keyword}` does not apply to this kind of rule")));
        }
        words.at += 1;
        let has_name = |words: &Words| words.line.name(words.at).is_some_and(|name| !is_clause(name));
        match keyword {
            "if" => self.rule.guard = Some(self.condition(words, scope, ExpressionParser::expression)?),
            "cost" => {
                let cost = self.condition(words, scope, ExpressionParser::operand)?;
                let fixed =
                    cost.as_constant().map(|cost| Cost::of(cost).map_err(|fault| fault.or_at(words.span_from(start))));
                (self.rule.cost, self.has_cost) = (fixed.transpose()?.map_or(Cost::Computed(cost), Cost::Fixed), true);
            }
            "tied" => {
                self.rule.tied = Some(self.register_operand(words)?);
                let second = is_pair.then(|| self.register_operand(words)).transpose();
                let second = second.map_err(|fault| fault.hint("a `tile pair` ties both halves: `tied a b`"))?;
                if second == self.rule.tied {
                    return Err(Fault::new(words.last_span(), "both halves cannot be tied to one operand"));
                }
                self.rule.upper.iter_mut().for_each(|upper| upper.tied = second);
            }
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
            "dst" | "low" | "high" => {
                let constraint = words.expect("in").and_then(|()| loader.constraint(words, scope, registers))?;
                let upper = self.rule.upper.as_mut().filter(|_| keyword == "high");
                *upper.map_or(&mut self.rule.result, |upper| &mut upper.result) = constraint;
            }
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
        &mut self,
        words: &mut Words<'a>,
        scope: &'s mut Scope<'n>,
        parse: fn(&mut ExpressionParser<'a, 's, 'n>) -> Outcome<Expr>,
    ) -> Outcome<Expr> {
        let (start, mut parser) = (words.at, ExpressionParser::new(*words, scope));
        let expr = parse(&mut parser)?;
        *words = parser.words;
        let mut is_known = true;
        expr.each_variable(&mut |slot| {
            if slot >= Rule::FIRST_BOUND && !self.rule.guarded_constants.contains(&slot) {
                self.rule.guarded_constants.push(slot);
            }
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
