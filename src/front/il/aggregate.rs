//! Reads the definitions of aggregate types, and lays them out.
//!
//! A compiler for QBE counts on each member being aligned to its size, and the platform's C may align it to less. C wins
//! where the IL can call it, which is where a word has 32 bits or more.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lexer::{Kind, Lexer, Token};
use super::opcode::field_type;
use super::outline::{alignment, within_limit};
use crate::ir::{Aggregate, Field, Target, Type};
use crate::source::{Fault, Outcome, Span};

/// Every function may misspell a type, so the search for what it meant must be short.
const MOST_SUGGESTED_FROM: usize = 1_000;

/// A name may be defined again, and then means the new type from there on.
#[derive(Default)]
pub struct Aggregates<'a> {
    named: FxHashMap<&'a str, Vec<Definition>>,
    /// Of the first type whose layout is not QBE's.
    pub warning: Option<Fault>,
}

struct Definition {
    place: Span,
    aggregate: Arc<Aggregate>,
    qbes_align: u64,
}

/// A type while its members are read.
struct Layout {
    aggregate: Aggregate,
    qbes_align: u64,
    /// QBE would give it another size or other offsets.
    differs: bool,
    has_stated_align: bool,
}

impl Layout {
    /// Where something with the machine's alignment and QBE's may start, from `end` on.
    fn next_place(&mut self, end: u64, (own, qbes): (u64, u64), target: &Target) -> u64 {
        let (own, qbes) = (end.next_multiple_of(own), end.next_multiple_of(qbes));
        let place = if target.word < Type::I32 { qbes } else { own };
        self.differs |= place != qbes;
        place
    }
}

impl<'a> Aggregates<'a> {
    pub fn get(&self, name: Token) -> Outcome<&Arc<Aggregate>> {
        Ok(&self.definition(name)?.aggregate)
    }

    fn definition(&self, name: Token) -> Outcome<&Definition> {
        let Some(definitions) = self.named.get(name.text) else {
            let fault = Fault::new(name.span, format!("no type `{}` is defined above", name.text));
            return Err(fault.suggest(name.text, self.named.keys().take(MOST_SUGGESTED_FROM)));
        };
        match definitions[..definitions.partition_point(|each| each.place < name.span)].last() {
            Some(definition) => Ok(definition),
            None => Err(Fault::new(name.span, format!("the type `{}` is used before its definition", name.text))
                .note(definitions[0].place, "it is defined here")),
        }
    }

    /// aggregate = AGGREGATE "=" alignment "{" (members | ("{" members "}")+ | NUMBER) "}"
    pub fn define(&mut self, lexer: &mut Lexer<'a>, target: &Target) -> Outcome<()> {
        let name = lexer.expect_kind(Kind::Aggregate, "the type's name, such as `:pair`")?;
        let aggregate = Aggregate::new(0, 1, false, []);
        let mut layout = Layout { aggregate, qbes_align: 1, differs: false, has_stated_align: false };
        let outcome = self.lay_out(lexer, &mut layout, target);
        if layout.differs && !layout.has_stated_align && self.warning.is_none() {
            let message = format!("`{}` is laid out as this machine's C has it, and not as QBE would", name.text);
            let fault = Fault::new(name.span, message).hint(
                "if the IL was made for a 64-bit CPU, as cproc's is, use a library whose `machine` says `align 8`",
            );
            self.warning =
                Some(fault.hint(format!("if it is meant so, write `align {}` here", layout.aggregate.align)));
        }
        // A faulty type is defined all the same, so that its uses are no further faults.
        let Layout { aggregate: Aggregate { size, align, has_union, fields, .. }, qbes_align, .. } = layout;
        let aggregate = Arc::new(Aggregate::new(size, align, has_union, fields));
        self.named.entry(name.text).or_default().push(Definition { place: name.span, aggregate, qbes_align });
        outcome
    }

    fn lay_out(&self, lexer: &mut Lexer, layout: &mut Layout, target: &Target) -> Outcome<()> {
        lexer.expect("=")?;
        let align = alignment(lexer)?;
        (layout.aggregate.align, layout.qbes_align) = (align.unwrap_or(1), align.unwrap_or(1));
        layout.has_stated_align = align.is_some();
        lexer.expect("{")?;
        if lexer.next.kind == Kind::Number {
            layout.aggregate.size = within_limit(lexer.count("a size in bytes")?, lexer.last, target)?;
            let fault = || Fault::new(lexer.last, "an opaque type needs an alignment").hint("write `align 8 { 16 }`");
            align.ok_or_else(fault)?;
        } else if lexer.next.text == "{" {
            layout.aggregate.has_union = true;
            while lexer.eat("{") {
                self.members(lexer, layout, target)?;
                lexer.expect("}")?;
                layout.aggregate.fields.sort_unstable();
                layout.aggregate.fields.dedup();
            }
        } else {
            self.members(lexer, layout, target)?;
        }
        let size = layout.next_place(layout.aggregate.size, (layout.aggregate.align, layout.qbes_align), target);
        layout.aggregate.size = within_limit(size, lexer.next.span, target)?;
        lexer.expect("}")
    }

    /// members = ((FIELD_TYPE | AGGREGATE) [NUMBER]),*
    fn members(&self, lexer: &mut Lexer, layout: &mut Layout, target: &Target) -> Outcome<()> {
        let mut end = 0u64;
        while lexer.next.text != "}" {
            let scalar;
            let (member, qbes_align) = match field_type(lexer.next.text) {
                Some(ty) => {
                    let size = ty.bytes().into();
                    let align = target.alignments[ty as usize].unwrap_or(size);
                    scalar = Aggregate::new(size, align, false, [Field { offset: 0, ty, is_pointer: false }]);
                    (&scalar, size)
                }
                None if lexer.next.kind == Kind::Aggregate => {
                    self.definition(lexer.next).map(|inner| (&*inner.aggregate, inner.qbes_align))?
                }
                None => return Err(lexer.expected("a member's type (`b`, `h`, `w`, `l`, `s`, `d` or a `:name`)")),
            };
            let first = lexer.take().span;
            let count = if lexer.next.kind == Kind::Number { lexer.count("a number of items")? } else { 1 };
            let start = layout.next_place(end, (member.align, qbes_align), target);
            end = within_limit(member.size.saturating_mul(count).saturating_add(start), first.to(lexer.last), target)?;
            layout.qbes_align = layout.qbes_align.max(qbes_align);
            let whole = &mut layout.aggregate;
            if end <= Aggregate::LARGEST_DESCRIBED {
                for at in (start..end).step_by(member.size.max(1) as usize) {
                    whole
                        .fields
                        .extend(member.fields.iter().map(|field| Field { offset: at + field.offset, ..*field }));
                }
            }
            (whole.size, whole.align) = (whole.size.max(end), whole.align.max(member.align));
            whole.has_union |= member.has_union;
            if lexer.next.text != "}" && !lexer.eat(",") {
                return Err(lexer.expected("`,` or `}`"));
            }
        }
        Ok(())
    }
}
