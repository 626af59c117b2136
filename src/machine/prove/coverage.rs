//! Finds the tiles and parts that a machine lacks for some valid program to compile, and names only the root causes.

use super::shapes::Calls;
use crate::ir::Op;
use crate::machine::{Machine, Part, Plan, Signature, Tester};
use crate::macros::script::Evaluator;
use crate::source::{Fault, Span, one_of};

/// With more missing than this, a message names the ops and leaves their types to the hints.
const MOST_SPELLED_OUT: usize = 4;

impl Machine {
    /// The fault for an op that no tile takes.
    pub fn no_tile(&self, signature: Signature, span: Span) -> Fault {
        self.no_tiles(&[signature], span)
    }

    /// At most one fault for the tiles and one for the parts, and then those of the convention.
    pub fn gaps(&self, evaluator: &mut Evaluator) -> Vec<Fault> {
        let calls = self.try_convention(evaluator);
        let tiles = self.missing_tiles(&calls.conversions);
        tiles.into_iter().chain(self.missing_parts(&calls)).chain(calls.faults).collect()
    }

    /// Those of one op stand together.
    fn no_tiles(&self, missing: &[Signature], span: Span) -> Fault {
        let groups = || missing.chunk_by(|a, b| a.op == b.op);
        let what = match missing.len() {
            ..=MOST_SPELLED_OUT => one_of(missing),
            _ => one_of(groups().map(|group| format!("`{}`", group[0].op.name()))),
        };
        let fault = Fault::new(span, format!("{} has no tile for {what}", self.target.name));
        groups().fold(fault, |fault, group| fault.hint(format!("add: {}", Signature::rule_to_add(group))))
    }

    /// `conversions` are those that the convention asks for; nothing else needs `bits`.
    fn missing_tiles(&self, conversions: &[Signature]) -> Option<Fault> {
        let (word, legality) = (self.target.word, &self.legality);
        let is_needed = |each: &Signature| !each.is_optional() && (each.op != Op::Bits || conversions.contains(each));
        let missing: Vec<_> = Signature::all(self.types(), word)
            .filter(|each| is_needed(each) && matches!(legality.plan(*each), Plan::Missing))
            .collect();
        // Rewrites never loop, so the tiles for the others bring these with them.
        let follows = |each: &Signature| {
            legality.barred.iter().any(|(op, needs)| op == each && needs.iter().all(|need| missing.contains(need)))
        };
        let (followers, mut roots): (Vec<_>, Vec<_>) = missing.iter().copied().partition(follows);
        // A tile for a compare also takes its mirror image.
        let mirrors =
            |each: &Signature| each.op.mirrored().filter(|op| *op < each.op).map(|op| Signature { op, ..*each });
        roots.retain(|root| mirrors(root).is_none_or(|mirror| !missing.contains(&mirror)));
        if !legality.can_test_any_word(Tester::Branch, word) {
            roots.push(Signature::new(Op::Branch, word));
        }
        let mut fault = (!roots.is_empty()).then(|| self.no_tiles(&roots, self.span))?;
        if roots.iter().any(|root| matches!(root.op, Op::Neg | Op::Not | Op::Sle | Op::Ule | Op::SRem)) {
            fault.hints.insert(0, "`import \"machine/fallbacks\"` brings rewrites for most ops".into());
        }
        if let Some(example) = followers.last() {
            fault = fault.note(Span::default(), format!("other ops, such as {example}, then follow by rewriting"));
        }
        Some(fault)
    }

    fn missing_parts(&self, calls: &Calls) -> Option<Fault> {
        let (classes, stacked, mut missing) = (&self.registers.classes, calls.stacked, Vec::new());
        // Some optional parts need others.
        let is_wanted = |part: &Part| match part {
            Part::VaArg => self.target.va_list.is_some(),
            Part::OutgoingAddress => self.parts.has(Part::Allocate),
            _ => !part.is_optional(),
        };
        for part in Part::all().filter(is_wanted) {
            let is_needed = |class: &usize| match part {
                Part::StoreArgument => {
                    classes[*class].types.iter().any(|ty| stacked.contains(*ty) && !self.spill_fits(*ty))
                }
                Part::LoadArgument => classes[*class].types.iter().any(|ty| stacked.contains(*ty)),
                _ => part.is_by_class() || *class == 0,
            };
            let lacking = (0..classes.len()).filter(is_needed).filter(|class| self.parts.get(part, *class).is_none());
            let name = |class: usize| (part.is_by_class() && classes.len() > 1).then(|| classes[class].name.as_str());
            missing.extend(lacking.map(|class| (part, part.missing(name(class), self.span))));
        }
        if missing.len() <= 1 {
            return missing.pop().map(|(_, fault)| fault);
        }
        let names = missing.chunk_by(|a, b| a.0 == b.0).map(|group| format!("`on {}`", group[0].0.name()));
        let mut fault = Fault::new(self.span, format!("the machine has no {}", one_of(names)));
        fault.hints = missing.iter().flat_map(|(_, own)| own.hints.clone()).collect();
        Some(fault)
    }
}
