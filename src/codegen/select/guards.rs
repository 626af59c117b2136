//! Computes the guards and costs of rules, and keeps the answers, since most are about a few constants.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::codegen::frame::Frame;
use crate::ir::{Bits, Inst, Payload, Proc, Symbol, Symbols, ValueId};
use crate::machine::Rule;
use crate::macros::script::records::GUARDED_SYMBOL;
use crate::macros::script::{Evaluator, Value};
use crate::source::Outcome;

/// Few enough to stay in the processor's cache.
const PLACES: usize = 512;

/// The rule's address, `bits` and `access`, and what it sees of its one constant.
type Question = (usize, u32, u8, i64);

/// One for each thread.
#[derive(Default)]
pub struct Guards {
    /// By the hash of the question. Of two with one place, the later stays.
    answers: Vec<(Question, Option<u32>)>,
    /// What a guard sees of a symbol, by its facts.
    symbols: [Option<Value>; 16],
}

/// What a rule has matched.
#[derive(Clone, Copy)]
pub struct Matched<'a> {
    pub proc: &'a Proc,
    pub frame: &'a Frame,
    pub symbols: &'a Symbols,
    pub root: ValueId,
    pub access: u8,
    pub bindings: &'a [ValueId],
}

fn facts(symbol: &Symbol) -> usize {
    symbol.facts().iter().fold(0, |all, fact| 2 * all + usize::from(fact.1))
}

impl Guards {
    /// The rule's cost alone, if its guard holds.
    #[inline]
    pub fn cost(&mut self, rule: &Rule, matched: Matched, evaluator: &mut Evaluator) -> Outcome<Option<u32>> {
        let bits = rule.type_at(matched.proc, matched.root).bits();
        let constant = match rule.guarded_constants[..] {
            [] => 0,
            [slot] => match matched.proc[matched.bindings[slot]].payload {
                Payload::Number(Bits(number)) => number,
                Payload::Symbol(symbol) => facts(&matched.symbols[symbol]) as i64,
                Payload::Slot(slot) => matched.frame.offsets[slot] as i64,
                _ => 0,
            },
            _ => return self.compute(rule, bits, matched, evaluator),
        };
        let question = (std::ptr::from_ref(rule).addr(), bits, matched.access, constant);
        let place = FxBuildHasher.hash_one(question) as usize % PLACES;
        self.answers.resize(PLACES, Default::default());
        if self.answers[place].0 != question {
            self.answers[place] = (question, self.compute(rule, bits, matched, evaluator)?);
        }
        Ok(self.answers[place].1)
    }

    fn compute(&mut self, rule: &Rule, bits: u32, matched: Matched, evaluator: &mut Evaluator) -> Outcome<Option<u32>> {
        let stack = &mut evaluator.stack;
        stack.clear();
        stack.extend([Value::Int(bits.into()), Value::Int(matched.access.into())]);
        stack.resize(Rule::FIRST_BOUND + rule.bound, Value::Null);
        for &slot in &rule.guarded_constants {
            stack[slot] = self.seen(&matched.proc[matched.bindings[slot]], matched);
        }
        rule.cost_if_guarded(evaluator)
    }

    fn seen(&mut self, constant: &Inst, matched: Matched) -> Value {
        match constant.payload {
            Payload::Symbol(symbol) => {
                let symbol = &matched.symbols[symbol];
                let record = || GUARDED_SYMBOL.value(symbol.facts().map(|(fact, holds)| (fact, holds.into())));
                self.symbols[facts(symbol)].get_or_insert_with(record).clone()
            }
            Payload::Number(bits) if constant.ty.is_float() => Value::Int((bits.0 as u64).into()),
            Payload::Number(Bits(number)) => Value::Int(number.into()),
            Payload::Slot(slot) => Value::Int(matched.frame.offsets[slot].into()),
            _ => Value::Null,
        }
    }
}
