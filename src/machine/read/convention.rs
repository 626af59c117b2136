//! Reads a `convention`.

use crate::machine::{Claims, Convention};
use crate::macros::library::{Block, CodeRole, Scope, Words, statements};
use crate::source::Outcome;

impl Convention {
    /// `convention := "convention" ("with" ("aggregates" | "environment" | "variadics" | "wide")+)? statement* "end"`
    pub fn read(block: &Block, scope: &Scope) -> Outcome<Convention> {
        let (mut words, mut claims) = (Words::after_keyword(block.line()), Claims::default());
        let mut has_more = words.take("with");
        while has_more {
            *match words.peek() {
                "aggregates" => &mut claims.aggregates,
                "environment" => &mut claims.environment,
                "variadics" => &mut claims.variadics,
                "wide" => &mut claims.wide,
                _ => return Err(words.expected("`aggregates`, `environment`, `variadics` or `wide`")),
            } = true;
            words.at += 1;
            has_more = words.take(",") || !words.is_done();
        }
        words.finish()?;
        let mut scope = scope.clone();
        scope.role = CodeRole::Convention;
        for (name, _) in claims.variables() {
            scope.declare(name);
        }
        Ok(Convention { body: statements(&block.body, &mut scope)?, slots: scope.slots, claims, span: block.span() })
    }
}
