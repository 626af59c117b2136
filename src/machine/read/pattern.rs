//! Reads a rule's pattern, and the ops and type suffixes that it shares with a rewrite.

use super::Loader;
use crate::ir::{Op, Type};
use crate::machine::{Constraint, Nonterminal, Pattern, Registers, Signature, Types};
use crate::macros::library::{Scope, Words};
use crate::macros::script::{Slot, Value};
use crate::source::{Fault, Outcome, Span, TokenKind};

/// Each commutative op doubles the variants of a pattern.
const MOST_OPS: usize = 8;

pub struct PatternReader<'r, 'a, 'p, 'n> {
    pub words: Words<'a>,
    pub loader: &'r mut Loader<'p>,
    pub registers: &'r Registers,
    pub scope: &'r mut Scope<'n>,
    /// The names that the pattern binds, by slot.
    pub bound: Vec<(&'a str, Slot)>,
    /// What a branch calls its target.
    pub label: Option<&'a str>,
    /// Where the name of each op stands, in the order of writing.
    pub op_names: Vec<Span>,
}

impl<'a> PatternReader<'_, 'a, '_, '_> {
    /// ```text
    /// pattern := OP suffix "(" (NAME | operand | pattern ("," pattern)* ("," "label" NAME)?) ")"
    ///          | FORM suffix NAME ("in" NAME)?
    ///          | NAME
    /// suffix  := ("." TYPE)*
    /// ```
    /// `possible` holds the types that a value in this place can have.
    pub fn pattern(&mut self, possible: Types) -> Outcome<Pattern> {
        let start = self.words.at;
        let name = self.loader.name(&mut self.words, self.scope, "an op or an operand")?;
        let (name_span, suffix) = (self.words.span_from(start), self.loader.suffix(&mut self.words, self.scope)?);
        if self.words.take("(") {
            self.op_names.push(name_span);
            let pattern = self.op(self.loader.op(&name, self.words.line.span_at(start))?, suffix, possible, start)?;
            self.words.expect(")").map_err(|fault| fault.hint(format!("`{name}` has no more operands")))?;
            return Ok(pattern);
        }
        if let Some(&(_, slot)) =
            self.bound.iter().find(|bound| bound.0 == name).filter(|_| self.words.kind() != Some(TokenKind::Name))
        {
            return Ok(Pattern::Repeat(slot));
        }
        let nonterminal =
            self.loader.forms.iter().position(|form| *form == name).filter(|found| *found != Nonterminal::STMT.index());
        let nonterminal = Nonterminal(nonterminal.ok_or_else(|| {
            let fault = Fault::new(self.words.line.span_at(start), format!("there is no form `{name}`"))
                .suggest(&name, &self.loader.forms);
            fault.hint("an operand is `reg` or a form, and then a name, as in `reg a`")
        })? as u8);
        let slot = self.bind()?;
        let constraint = match nonterminal == Nonterminal::REG && self.words.take("in") {
            true => self.loader.constraint(&mut self.words, self.scope, self.registers)?,
            false => Constraint::Any,
        };
        let types = suffix.unwrap_or(Types::ALL).and(possible).and(self.loader.held);
        Ok(Pattern::Operand { nonterminal, types, constraint, slot })
    }

    fn bind(&mut self) -> Outcome<Slot> {
        let name = self.words.name("a name for the operand")?;
        if self.scope.is_variable(name) {
            let fault = Fault::new(self.words.last_span(), format!("`{name}` names something else in this rule"));
            return Err(fault.hint("to ask for the same value twice, write its name alone the second time"));
        }
        let slot = self.scope.declare(name);
        self.bound.push((name, slot));
        Ok(slot)
    }

    fn op(&mut self, op: Op, suffix: Option<Types>, possible: Types, start: usize) -> Outcome<Pattern> {
        let (word, span) = (self.loader.word, self.words.span_from(start));
        if self.op_names.len() > MOST_OPS {
            return Err(Fault::limit(span, "the size of a pattern", MOST_OPS, "ops"));
        }
        if self.op_names.len() > 1 && matches!(op, Op::Store | Op::Branch) {
            return Err(Fault::new(span, format!("`{}` has no value, so it cannot be an operand", op.name())));
        }
        let types = self.loader.op_types(op, suffix, span)?;
        let types = if op.is_compare() { types } else { types.and(possible) };
        let pair = self.loader.held.pair();
        let types = if op == Op::Pair { types.and(pair) } else { types };
        if types == Types::NONE && suffix.is_none() && possible != Types::NONE {
            let hint = match op {
                Op::Pair => "a `pair` is an integer of two words, where that has at most 64 bits",
                _ => "on floats, write `load.float`",
            };
            return Err(Fault::new(span, format!("`{}` cannot have the type of this place", op.name())).hint(hint));
        }
        if op.is_constant() {
            let is_exact = self.words.line.name(self.words.at).is_none_or(|name| self.scope.constant(name).is_some());
            if !is_exact || op > Op::FConst {
                return Ok(Pattern::Constant { op, types, slot: self.bind()? });
            }
            let (start, value) = (self.words.at, self.loader.operand(&mut self.words, self.scope)?);
            let value = value
                .as_int()
                .ok_or_else(|| Fault::new(self.words.span_from(start), "expected an integer or a name"))?;
            return Ok(Pattern::Exactly { op, types, value: value as i64 });
        }
        let mut operands = Vec::new();
        for index in 0..op.arity() {
            if index > 0 {
                self.words
                    .expect(",")
                    .map_err(|fault| fault.hint(format!("`{}` has {} operands", op.name(), op.arity())))?;
            }
            let signatures = types.iter().flat_map(|ty| Type::ALL.map(|from| Signature { op, ty, from }));
            let operand = |each: Signature| each.tiled_operand(index, word, self.loader.held);
            let possible = signatures.filter(|each| each.is_valid(word)).map(operand).collect();
            operands.push(self.pattern(possible)?);
        }
        if op == Op::Branch {
            let expect_label = self.words.expect(",").and_then(|()| self.words.expect("label"));
            expect_label.map_err(|fault| fault.hint("a branch is written `branch(TEST, label to)`"))?;
            self.label = Some(self.words.name("a name for the label")?);
        }
        Ok(Pattern::Op { op, types, operands, is_swapped: false })
    }
}

impl Loader<'_> {
    pub fn op(&self, name: &str, span: Span) -> Outcome<Op> {
        let nameable = || Op::ALL.iter().copied().filter(|op| Types::of_op(*op, self.word).is_some());
        let unknown = || Fault::new(span, format!("there is no op `{name}`")).suggest(name, nameable().map(Op::name));
        nameable().find(|op| op.name() == name).ok_or_else(unknown)
    }

    /// With no suffix, an op that can have integer types has all of those and no other.
    pub fn op_types(&self, op: Op, suffix: Option<Types>, span: Span) -> Outcome<Types> {
        let own = Types::of_op(op, self.word).unwrap_or(Types::NONE);
        // A width alone will do for an op that takes only floats. Each float is two bits above its integer.
        let as_floats = |types: Types| Types(types.0 << 2 | types.0).and(Types::FLOATS);
        let types = match suffix {
            None if own == Types::ALL => Types::INTEGERS,
            None => own,
            Some(types) if own == Types::FLOATS => as_floats(types),
            Some(types) => types.and(own),
        };
        if types == Types::NONE && suffix != Some(Types::NONE) {
            Err(Fault::new(span, format!("`{}` has no such type", op.name())))
        } else {
            Ok(types)
        }
    }

    /// The types after a name, as in `.32`, `.8.16`, `.int`, `.float` or `.f64`; or a variable or helper that lists
    /// them.
    pub fn suffix(&mut self, words: &mut Words, scope: &Scope) -> Outcome<Option<Types>> {
        let mut found = None;
        while words.touches() && words.take(".") {
            let (typed, span) = (words.peek(), words.span());
            let is_computed = scope.constant(typed).is_some()
                || scope.names.helpers.find(typed, words.line.base).is_some_and(|helper| helper.1 == 0);
            // A variable or a helper may be called `wide` or `soft`, and then hides those types.
            let value = if is_computed && (matches!(typed, "wide" | "soft") || self.types_named(typed).is_none()) {
                self.operand(&mut Words { line: words.line.part(words.at..words.at + 1), at: 0 }, scope)?
            } else {
                Value::list(typed.split('.').map(Value::string))
            };
            for name in value.as_list().unwrap_or(std::slice::from_ref(&value)).iter().map(Value::text) {
                let unknown = || {
                    Fault::new(span, format!("`{name}` is no type"))
                        .hint("the types are 8, 16, 32, 64, int, f32, f64, float, wide and soft")
                };
                found = Some(self.types_named(&name).ok_or_else(unknown)?.with(found.unwrap_or(Types::NONE)));
            }
            words.at += 1;
        }
        Ok(found)
    }

    fn types_named(&self, name: &str) -> Option<Types> {
        match name {
            "int" => Some(Types::only(self.word)),
            "float" => Some(Types::FLOATS),
            "wide" => Some(Types::INTEGERS.iter().filter(|ty| self.held.limbs(*ty).1 > 1).collect()),
            "soft" => Some(Types::FLOATS.iter().filter(|ty| !self.held.contains(*ty)).collect()),
            _ => Type::ALL.into_iter().find(|ty| ty.suffix() == name || ty.name() == name).map(Types::only),
        }
    }
}
