//! Whether any choice of registers can meet all that one instruction asks for.

use super::{Constraint, Machine, Nonterminal, RegisterSet, Registers, Rule, Types};
use crate::ir::Type;
use crate::source::{Fault, Outcome};

/// One register that an instruction needs, and when it needs it.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub ty: Type,
    pub constraint: Constraint,
    /// While the inputs are read.
    pub at_start: bool,
    /// While the results are written and the clobbers happen.
    pub at_end: bool,
}

/// The reason why no allocation exists, if none does.
///
/// This is Hall's condition, at the instruction's start and at its end: the values that can only be in some set of
/// registers must not outnumber it. Subsets nest, so it is enough to try each value's own set.
pub fn unsatisfiable(demands: &[Demand], clobbers: RegisterSet, registers: &Registers) -> Option<String> {
    // Those that last throughout must avoid what is taken at either moment, so they are counted against both.
    let pinned = |demand: &Demand| demand.constraint.pin();
    let all_pins: RegisterSet = demands.iter().filter_map(pinned).collect();
    for at_end in [false, true] {
        let now = || demands.iter().filter(move |demand| if at_end { demand.at_end } else { demand.at_start });
        let mut taken = RegisterSet::default();
        for (demand, register) in now().filter_map(|demand| Some((demand, pinned(demand)?))) {
            if registers.allowed(demand.constraint, demand.ty).is_empty() {
                return Some(format!("`{}` cannot hold {}", registers.full_name(register), demand.ty.name()));
            }
            if taken.contains(register) {
                return Some(format!("two values need `{}` at once", registers.full_name(register)));
            }
            taken.insert(register);
        }
        let choices = |demand: &Demand| {
            let spans = demand.at_start && demand.at_end;
            let unavailable = if demand.at_end { clobbers } else { RegisterSet::default() }.with(if spans {
                all_pins
            } else {
                taken
            });
            registers.allowed(demand.constraint, demand.ty).without(unavailable)
        };
        for demand in now().filter(|demand| pinned(demand).is_none()) {
            let free = choices(demand);
            let rivals =
                now().filter(|rival| pinned(rival).is_none() && choices(rival).without(free).is_empty()).count();
            if rivals > free.len() {
                let class = &registers.classes[registers.class_of(demand.ty)].name;
                return Some(format!(
                    "{rivals} values need a `{class}` register at once, and only {} can be free for them",
                    free.len()
                ));
            }
        }
    }
    None
}

impl Rule {
    /// Whether the inputs that are not pinned must be held until the instruction's end. One that is let go at the
    /// start may be given a register that the instruction destroys.
    pub fn has_late_inputs(&self) -> bool {
        !self.clobbers.is_empty()
            || matches!(self.result, Constraint::Pinned(_))
            || self.upper.is_some_and(|upper| upper.tied.is_some() || matches!(upper.result, Constraint::Pinned(_)))
    }
}

impl Machine {
    /// Refuses a tile for which no allocation exists, and gives a tied result its operand's constraint.
    pub fn settle_constraints(&mut self, id: usize) -> Outcome<()> {
        let rule = &mut self.rules.all[id];
        let refusal = |span, reason: String| Fault::new(span, format!("no allocation can satisfy this tile: {reason}"));
        let [tied, upper_tied] = [rule.tied, rule.upper.and_then(|upper| upper.tied)]
            .map(|slot| rule.operands().find(|operand| Some(operand.3) == slot));
        let results = [&mut rule.result].into_iter().chain(rule.upper.as_mut().map(|upper| &mut upper.result));
        for (result, tied) in results.zip([tied, upper_tied]) {
            match tied.map(|operand| operand.2) {
                Some(own) if *result == Constraint::Any => *result = own,
                Some(own) if own != Constraint::Any && own != *result => {
                    let reason = "the result is tied to an operand that must be in another register";
                    return Err(refusal(rule.span, reason.into()));
                }
                _ => {}
            }
        }
        let (rule, word) = (&self.rules.all[id], self.target.word);
        let own_types = match (rule.pattern.root(), rule.operands().next()) {
            (Some((_, types)), _) if rule.upper.is_some() => types.iter().filter_map(Type::half).collect(),
            (Some((op, _)), _) if op.is_compare() => Types::only(word),
            (Some((_, types)), _) | (None, Some((_, types, ..))) => types,
            (None, None) => Types::NONE,
        };
        let Some(ty) = self.first_of(own_types) else { return Ok(()) };
        let shared = tied.map(|operand| operand.1).or(rule
            .operands()
            .next()
            .map(|operand| operand.1)
            .filter(|_| rule.code.is_none()));
        if shared
            .and_then(|types| self.first_of(types))
            .is_some_and(|its| self.registers.class_of(its) != self.registers.class_of(ty))
        {
            return Err(refusal(rule.span, "the result shares a register with an operand of another class".into()));
        }
        let mut demands = self.inputs(rule, Types::ALL, 0);
        // Beside a tied operand, whose register the result takes over, no other input can share that register.
        let are_held = rule.has_late_inputs() || rule.tied.is_some();
        for demand in &mut demands {
            demand.at_end = are_held && !matches!(demand.constraint, Constraint::Pinned(_));
        }
        demands.extend(rule.temps.iter().map(|&(ty, constraint)| Demand {
            ty,
            constraint,
            at_start: true,
            at_end: true,
        }));
        let at_start = rule.is_early || rule.tied.is_some();
        demands.extend(rule.results().map(|constraint| Demand { ty, constraint, at_start, at_end: true }));
        unsatisfiable(&demands, rule.clobbers, &self.registers).map_or(Ok(()), |reason| Err(refusal(rule.span, reason)))
    }

    fn first_of(&self, types: Types) -> Option<Type> {
        types.iter().find(|ty| self.target.holds(*ty))
    }

    /// The registers that a rule reads, apart from a tied one, if each form takes its hungriest shape.
    fn inputs(&self, rule: &Rule, outer: Types, depth: usize) -> Vec<Demand> {
        const DEEPEST: usize = 2;
        let mut demands = Vec::new();
        for (nonterminal, types, constraint, slot) in rule.operands() {
            let types = if rule.pattern.root().is_none() { types.and(outer) } else { types };
            let is_in_upper =
                rule.upper.is_some_and(|upper| upper.tied == Some(slot)) && matches!(constraint, Constraint::Pinned(_));
            let Some(ty) = self.first_of(types).filter(|_| Some(slot) != rule.tied && !is_in_upper) else { continue };
            if nonterminal == Nonterminal::REG {
                demands.push(Demand { ty, constraint, at_start: true, at_end: false });
            } else if depth < DEEPEST && self.is_tight(rule, depth) {
                let shapes = self.rules.all.iter().filter(|form| form.nonterminal == nonterminal);
                demands.extend(
                    shapes.map(|form| self.inputs(form, types, depth + 1)).max_by_key(Vec::len).unwrap_or_default(),
                );
            }
        }
        demands
    }

    /// Following every form of every tile would slow loading down, and with registers to spare it can find nothing.
    fn is_tight(&self, rule: &Rule, depth: usize) -> bool {
        const PLENTY: usize = 8;
        let fewest =
            self.registers.classes.iter().map(|class| class.usable.without(rule.clobbers).len()).min().unwrap_or(0);
        depth > 0 || fewest < PLENTY + rule.temps.len() || !self.registers.subsets.is_empty()
    }
}
