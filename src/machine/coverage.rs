//! Finds what a machine lacks for some valid program to compile.

use super::{Machine, Plan, Signature, Tester, Types};
use crate::ir::{Op, Type};
use crate::source::{Fault, Span};

impl Machine {
    pub fn types(&self) -> Types {
        Type::ALL.into_iter().filter(|ty| self.target.has(*ty)).collect()
    }

    /// The fault for an op that no tile takes.
    pub fn no_tile(&self, signature: Signature, span: Span) -> Fault {
        if signature.op == Op::Branch {
            let rule = format!("tile stmt = branch(reg.{} c, label to) `…`", self.target.word.suffix());
            return Fault::new(span, format!("{} has no tile for a conditional `branch`", self.target.name))
                .hint(format!("add: {rule}"));
        }
        Fault::new(span, format!("{} has no tile for {signature}", self.target.name))
            .hint(format!("add: {}", signature.rule_to_add()))
    }

    /// Every op on every type of the machine that is neither legal nor has a fallback.
    pub fn gaps(&self) -> Vec<Fault> {
        let word = self.target.word;
        // The optimiser makes these only where they are native, and `bits` matters only if the convention asks for it.
        let is_optional = |op| matches!(op, Op::Select | Op::Rotl | Op::SMulHi | Op::UMulHi | Op::Bits);
        let missing = Signature::all(self.types(), word)
            .filter(|each| !is_optional(each.op) && matches!(self.legality.plan(*each), Plan::Missing));
        let branch =
            (!self.legality.can_test_any_word(Tester::Branch, word)).then_some(Signature::new(Op::Branch, word));
        missing.chain(branch).map(|signature| self.no_tile(signature, self.span)).collect()
    }
}
