//! Reads the definitions of aggregate types, and lays them out as C would.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lexer::{Kind, Lexer, Token};
use super::opcode::field_type;
use super::outline::{alignment, within_limit};
use crate::ir::{Aggregate, Field, Target};
use crate::source::{Fault, Outcome, Span};

/// Every function may misspell a type, so the search for what it meant must be short.
const MOST_SUGGESTED_FROM: usize = 1_000;

/// A name may be defined again, and then means the new type from there on.
#[derive(Default)]
pub struct Aggregates<'a>(FxHashMap<&'a str, Vec<(Span, Arc<Aggregate>)>>);

impl<'a> Aggregates<'a> {
    pub fn get(&self, name: Token) -> Outcome<&Arc<Aggregate>> {
        let Some(definitions) = self.0.get(name.text) else {
            let fault = Fault::new(name.span, format!("no type `{}` is defined above", name.text));
            return Err(fault.suggest(name.text, self.0.keys().take(MOST_SUGGESTED_FROM)));
        };
        match definitions[..definitions.partition_point(|(place, _)| *place < name.span)].last() {
            Some((_, aggregate)) => Ok(aggregate),
            None => Err(Fault::new(name.span, format!("the type `{}` is used before its definition", name.text))
                .note(definitions[0].0, "it is defined here")),
        }
    }

    /// aggregate = AGGREGATE "=" alignment "{" (members | ("{" members "}")+ | NUMBER) "}"
    pub fn define(&mut self, lexer: &mut Lexer<'a>, target: &Target) -> Outcome<()> {
        let name = lexer.expect_kind(Kind::Aggregate, "the type's name, such as `:pair`")?;
        let mut layout = Aggregate::new(0, 1, false, []);
        let outcome = self.lay_out(lexer, &mut layout, target);
        // A faulty type is defined all the same, so that its uses are no further faults.
        let aggregate = Aggregate::new(layout.size, layout.align, layout.has_union, layout.fields);
        self.0.entry(name.text).or_default().push((name.span, Arc::new(aggregate)));
        outcome
    }

    fn lay_out(&self, lexer: &mut Lexer, layout: &mut Aggregate, target: &Target) -> Outcome<()> {
        lexer.expect("=")?;
        let align = alignment(lexer)?;
        layout.align = align.unwrap_or(1);
        lexer.expect("{")?;
        if lexer.next.kind == Kind::Number {
            layout.size = within_limit(lexer.count("a size in bytes")?, lexer.last, target)?;
            let fault = || Fault::new(lexer.last, "an opaque type needs an alignment").hint("write `align 8 { 16 }`");
            align.ok_or_else(fault)?;
        } else if lexer.next.text == "{" {
            layout.has_union = true;
            while lexer.eat("{") {
                self.members(lexer, layout, target)?;
                lexer.expect("}")?;
                layout.fields.sort_unstable();
                layout.fields.dedup();
            }
        } else {
            self.members(lexer, layout, target)?;
        }
        layout.size = within_limit(layout.size.next_multiple_of(layout.align), lexer.next.span, target)?;
        lexer.expect("}")
    }

    /// members = ((FIELD_TYPE | AGGREGATE) [NUMBER]),*
    fn members(&self, lexer: &mut Lexer, layout: &mut Aggregate, target: &Target) -> Outcome<()> {
        let mut end = 0u64;
        while lexer.next.text != "}" {
            let scalar;
            let member = match field_type(lexer.next.text) {
                Some(ty) => {
                    let size = ty.bytes().into();
                    let align = target.alignments[ty as usize].unwrap_or(size);
                    scalar = Aggregate::new(size, align, false, [Field { offset: 0, ty, is_pointer: false }]);
                    &scalar
                }
                None if lexer.next.kind == Kind::Aggregate => &**self.get(lexer.next)?,
                None => return Err(lexer.expected("a member's type (`b`, `h`, `w`, `l`, `s`, `d` or a `:name`)")),
            };
            let first = lexer.take().span;
            let count = if lexer.next.kind == Kind::Number { lexer.count("a number of items")? } else { 1 };
            let start = end.next_multiple_of(member.align);
            end = within_limit(member.size.saturating_mul(count).saturating_add(start), first.to(lexer.last), target)?;
            if end <= Aggregate::LARGEST_DESCRIBED {
                for at in (start..end).step_by(member.size.max(1) as usize) {
                    layout
                        .fields
                        .extend(member.fields.iter().map(|field| Field { offset: at + field.offset, ..*field }));
                }
            }
            (layout.size, layout.align) = (layout.size.max(end), layout.align.max(member.align));
            layout.has_union |= member.has_union;
            if lexer.next.text != "}" && !lexer.eat(",") {
                return Err(lexer.expected("`,` or `}`"));
            }
        }
        Ok(())
    }
}
