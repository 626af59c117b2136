//! Finds the rules that can never apply, and those that never finish, by trying each on an example of its pattern.

use super::rewrite::ENDLESS;
use super::{Instruction, PeepholeRule, Peepholes};
use crate::macros::library::{CaptureBase, Loaded};
use crate::macros::script::Slot;
use crate::source::{Fault, Span};

/// Each rule is held against all the others, so this bounds the time.
const MOST_CHECKED: usize = 500;

impl Peepholes {
    pub fn lint(&self, library: &Loaded) -> Vec<Fault> {
        let rules = || self.rules.iter().take(MOST_CHECKED);
        let hidden = rules().enumerate().filter_map(|(position, rule)| self.hidden(rule, position));
        let mut evaluator = library.evaluator();
        let tried = rules().filter_map(|rule| {
            let example = rule.pattern.example(|slot| likely_operand(rule, slot));
            let lines = example.into_iter().map(|line| Instruction::new(line + "\n", 0, false));
            self.rewrite(lines.collect(), |_| Span::default(), &mut evaluator).err()
        });
        // A guard may fail on an operand that the library never writes.
        hidden.chain(tried.filter(|fault| fault.message.starts_with(ENDLESS)).take(1)).collect()
    }

    fn hidden(&self, rule: &PeepholeRule, position: usize) -> Option<Fault> {
        // No rule's own text holds such operands, so one that takes them takes any.
        let example = rule.pattern.example(|slot| match rule.pattern.type_of(slot) {
            Some(kind) if kind.base == CaptureBase::Tail => format!("\u{1}{slot}\u{1}, \u{1}"),
            _ => format!("\u{1}{slot}\u{1}"),
        });
        let winner = self.rules[..position].iter().find(|other| {
            other.guard.is_none()
                && other.pattern.is_general()
                && other.pattern.find(example.iter().map(String::as_str), &self.comment).is_some()
        })?;
        // An importer may mean to replace a rule.
        (winner.file == rule.file).then(|| {
            Fault::new(rule.span, "this peephole rule can never apply")
                .note(winner.span, "this one is tried first, and takes all that it would")
                .hint("put the narrower rule above the other")
        })
    }
}

fn likely_operand(rule: &PeepholeRule, slot: Slot) -> String {
    match rule.pattern.type_of(slot) {
        Some(kind) if !kind.options.is_empty() => kind.options[slot % kind.options.len()].clone(),
        Some(kind) if kind.base == CaptureBase::Int => (slot + 1).to_string(),
        _ => format!("x{slot}"),
    }
}
