//! Tells the check for misspelt fields what each variable of a machine's code holds.

use crate::ir::Op;
use crate::machine::{Machine, Nonterminal, Part, Pattern, Rule};
use crate::macros::library::{FieldCheck, Loaded, Possible, Variables};
use crate::macros::script::records::{GUARDED_SYMBOL, Holds, REGISTER, SYMBOL, Schema};

impl Machine {
    /// Goes through the rules, the parts and the convention.
    pub fn check_fields<'l>(&self, library: &'l Loaded) -> FieldCheck<'l> {
        let classes = self.registers.classes.iter().map(|class| class.name.clone());
        let mut check = FieldCheck::new(library, classes.collect());
        // What a form may give depends on the forms in its pattern.
        let mut forms = vec![Possible::default(); self.rules.names.len()];
        forms[Nonterminal::REG.index()] = Possible::of(Holds::Record(&REGISTER));
        let mut variables = vec![Variables::default(); self.rules.all.len()];
        check.settle(|check| {
            for (rule, variables) in self.rules.all.iter().zip(&mut variables) {
                variables.extend(rule.variables(&forms, &SYMBOL));
                let value = rule.code.as_ref().map(|code| code.check_fields(check, variables, rule.is_tile()));
                value.filter(|_| !rule.is_tile()).inspect(|value| forms[rule.nonterminal.index()].add(value));
            }
        });
        check.settle(|check| {
            for rule in &self.rules.all {
                let variables = rule.variables(&forms, &GUARDED_SYMBOL).collect();
                rule.conditions().for_each(|condition| drop(check.expr(condition, &variables, false)));
            }
        });
        for (part, code) in self.parts.each() {
            let mut variables = part.parameters().map(Possible::of).enumerate().collect();
            check.settle(|check| {
                drop(code.check_fields(check, &mut variables, !matches!(part, Part::ReturnsTwice | Part::Behaviour)))
            });
        }
        self.convention.iter().for_each(|convention| convention.check_fields(&mut check));
        check
    }
}

impl Rule {
    /// The variables that hold records.
    fn variables(&self, forms: &[Possible], symbol: &'static Schema) -> impl Iterator<Item = (usize, Possible)> {
        let bound = self.pattern.parts().into_iter().filter_map(move |part| match part {
            Pattern::Operand { nonterminal, slot, .. } => Some((*slot, forms[nonterminal.index()].clone())),
            Pattern::Constant { op: Op::Symbol | Op::ThreadLocal, slot, .. } => {
                Some((*slot, Possible::of(Holds::Record(symbol))))
            }
            _ => None,
        });
        let registers = self.results().count() + self.temps.len();
        let own = (Rule::FIRST_BOUND + self.bound..).take(registers);
        bound.chain(own.map(|slot| (slot, Possible::of(Holds::Record(&REGISTER)))))
    }
}
