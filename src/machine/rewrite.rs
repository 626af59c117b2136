//! `rewrite` rules, and the `routines` that they may call.

use std::ops::Range;
use std::sync::Arc;

use smol_str::SmolStr;

use super::load::Loader;
use super::{Recipe, Signature, Types};
use crate::ir::{Op, Type, fold};
use crate::library::{Block, ExpressionParser, Scope, Words};
use crate::script::{Evaluator, Expr, Value};
use crate::source::{Fault, File, Outcome, Span, TokenKind};

const MOST_TERMS: usize = 64;

/// Procs in a source language, compiled into a program only if a rewrite calls one of them.
#[derive(Debug)]
pub struct RoutineGroup {
    /// The library that reads them.
    pub language: String,
    pub file: Arc<File>,
    /// Their lines, as offsets in `file`.
    pub text: Range<usize>,
    pub span: Span,
}

pub struct Rewrite {
    op: Op,
    types: Types,
    /// Of a conversion's operand.
    from: Types,
    replacement: RewriteTerm,
    pub span: Span,
}

enum RewriteTerm {
    Operand(usize),
    /// It may read `bits`.
    Number(Expr),
    Op(Op, Option<Type>, Vec<RewriteTerm>),
    Call(usize, Vec<RewriteTerm>),
}

impl RoutineGroup {
    /// Gives the group, and the names by which rewrites may call into it.
    pub(super) fn read(block: &Block) -> Outcome<(RoutineGroup, Vec<SmolStr>)> {
        let (mut words, mut names) = (Words::after_keyword(block.line()), Vec::new());
        while names.is_empty() || !words.take("in") {
            names.push(words.name("the name of a proc, or `in` and a library")?.into());
            words.take(",");
        }
        let language = words.string("the library that reads the routines")?;
        words.finish()?;
        Ok((RoutineGroup { language, file: block.file.clone(), text: block.raw.clone(), span: block.span() }, names))
    }
}

struct TermReader<'r, 'a, 'p, 'n> {
    words: Words<'a>,
    loader: &'r mut Loader<'p>,
    scope: Scope<'n>,
    operands: Vec<&'a str>,
    routines: &'r [(SmolStr, usize)],
    terms: usize,
}

impl Rewrite {
    /// `rewrite := "rewrite" OP suffix "(" NAME suffix ("," NAME suffix)* ")" "=" term`
    pub(super) fn read(
        block: &Block,
        loader: &mut Loader,
        scope: &Scope,
        routines: &[(SmolStr, usize)],
    ) -> Outcome<Rewrite> {
        let mut words = Words::after_keyword(block.line());
        let name = loader.name(&mut words, scope, "an op")?;
        let op = loader.op(&name, words.last_span())?;
        if op.is_constant() || matches!(op, Op::Load | Op::Store | Op::Branch | Op::Select) {
            return Err(Fault::new(words.last_span(), format!("`{name}` cannot be rewritten; it needs a tile")));
        }
        let suffix = loader.suffix(&mut words, scope)?;
        let (types, mut from, mut operands) =
            (loader.op_types(op, suffix, words.span_from(1))?, Types::ALL, Vec::new());
        for index in 0..op.arity() {
            words.expect(if index == 0 { "(" } else { "," })?;
            operands.push(words.name("a name for the operand")?);
            from = from.and(loader.suffix(&mut words, scope)?.unwrap_or(Types::ALL));
        }
        words.expect(")")?;
        words.expect("=")?;
        let mut reader = TermReader { words, loader, scope: scope.clone(), operands, routines, terms: 0 };
        reader.scope.role = crate::library::CodeRole::Expression;
        reader.scope.declare("bits");
        let replacement = reader.term()?;
        reader.words.finish()?;
        Ok(Rewrite { op, types, from, replacement, span: block.span() })
    }

    pub fn applies_to(&self, signature: Signature) -> bool {
        self.op == signature.op && self.types.contains(signature.ty) && self.from.contains(signature.from)
    }

    /// Gives every term its type, for one signature that the rewrite applies to.
    pub fn recipe(&self, replaced: Signature, word: Type, evaluator: &mut Evaluator) -> Outcome<Recipe> {
        let recipe = Typer { replaced, word, evaluator }.recipe(&self.replacement, replaced.result(word));
        recipe.map_err(|fault| fault.or_at(self.span).hint(format!("this is when it rewrites {replaced}")))
    }
}

impl TermReader<'_, '_, '_, '_> {
    /// `term := OPERAND | "call" NAME terms | OP suffix terms | operand`, where `terms := "(" term ("," term)* ")"`
    fn term(&mut self) -> Outcome<RewriteTerm> {
        self.terms += 1;
        if self.terms > MOST_TERMS {
            return Err(Fault::limit(self.words.span(), "the size of a rewrite", MOST_TERMS, "terms"));
        }
        let (line, at) = (self.words.line, self.words.at);
        if let Some(index) = self.operands.iter().position(|name| line.name(at) == Some(name)) {
            self.words.at += 1;
            return Ok(RewriteTerm::Operand(index));
        }
        if self.words.take("call") {
            let name = self.words.name("the name of a routine")?;
            let names = || self.routines.iter().map(|routine| &routine.0);
            let unknown = || {
                Fault::new(line.span_at(at + 1), format!("no `routines` line names `{name}`")).suggest(name, names())
            };
            return Ok(RewriteTerm::Call(
                names().rposition(|routine| routine == name).ok_or_else(unknown)?,
                self.operands()?,
            ));
        }
        if line.kind(at) != Some(TokenKind::Name) || !b"(.".contains(&line.mark(at + 1)) {
            let mut parser = ExpressionParser::new(self.words, &mut self.scope);
            let number = parser.operand()?;
            self.words = parser.words;
            return Ok(RewriteTerm::Number(number));
        }
        let name = self.loader.name(&mut self.words, &self.scope, "an op")?;
        let op = self.loader.op(&name, line.span_at(at))?;
        let suffix = self.loader.suffix(&mut self.words, &self.scope)?;
        let types = suffix.map(|suffix| self.loader.op_types(op, Some(suffix), line.span_at(at))).transpose()?;
        let operands = self.operands()?;
        if op.is_constant()
            || matches!(op, Op::Load | Op::Store | Op::Branch | Op::Select)
            || operands.len() != op.arity()
        {
            let hint = "a rewrite is made of arithmetic, compares, conversions, plain numbers and `call`";
            return Err(Fault::new(
                self.words.span_from(at),
                format!("`{name}` cannot stand here with these operands"),
            )
            .hint(hint));
        }
        Ok(RewriteTerm::Op(op, types.and_then(|types| types.iter().next()), operands))
    }

    fn operands(&mut self) -> Outcome<Vec<RewriteTerm>> {
        self.words.expect("(")?;
        let mut operands = vec![self.term()?];
        while self.words.take(",") {
            operands.push(self.term()?);
        }
        self.words.expect(")").map(|()| operands)
    }
}

struct Typer<'e, 'p> {
    replaced: Signature,
    word: Type,
    evaluator: &'e mut Evaluator<'p>,
}

impl Typer<'_, '_> {
    /// The type that a term has wherever it stands, if it has one.
    fn own_type(&self, term: &RewriteTerm) -> Option<Type> {
        match term {
            RewriteTerm::Operand(_) => Some(self.replaced.from),
            RewriteTerm::Op(op, ..) if op.is_compare() => Some(self.word),
            RewriteTerm::Op(op, ty, operands) => {
                ty.or_else(|| operands.iter().filter(|_| !op.is_conversion()).find_map(|each| self.own_type(each)))
            }
            RewriteTerm::Number(_) | RewriteTerm::Call(..) => None,
        }
    }

    fn recipe(&mut self, term: &RewriteTerm, wanted: Type) -> Outcome<Recipe> {
        if let Some(own) = self.own_type(term).filter(|own| *own != wanted) {
            return Err(Fault::unplaced(format!(
                "this rewrite has an {} where it needs an {}",
                own.name(),
                wanted.name()
            )));
        }
        match term {
            RewriteTerm::Operand(index) => Ok(Recipe::Operand(*index)),
            RewriteTerm::Number(number) => self.number(number, wanted),
            RewriteTerm::Call(routine, arguments) => {
                let arguments =
                    arguments.iter().map(|each| self.recipe(each, self.own_type(each).unwrap_or(self.replaced.from)));
                Ok(Recipe::Call(*routine, wanted, arguments.collect::<Outcome<_>>()?))
            }
            RewriteTerm::Op(op, ty, operands) => {
                let of_operands = operands.iter().find_map(|each| self.own_type(each)).unwrap_or(self.replaced.from);
                let signature = match op {
                    _ if op.is_compare() => Signature::new(*op, ty.unwrap_or(of_operands)),
                    _ if op.is_conversion() => Signature { op: *op, ty: wanted, from: of_operands },
                    _ => Signature::new(*op, wanted),
                };
                // So that one rewrite can serve several widths, an extension or truncation to the same width is
                // nothing.
                if matches!(op, Op::SExt | Op::ZExt | Op::Trunc) && signature.from == wanted {
                    return self.recipe(&operands[0], wanted);
                }
                if !signature.is_valid(self.word) {
                    return Err(Fault::unplaced(format!("there is no {signature}")));
                }
                let operands = operands.iter().map(|each| self.recipe(each, signature.from));
                Ok(Recipe::Op(signature, operands.collect::<Outcome<_>>()?))
            }
        }
    }

    fn number(&mut self, number: &Expr, ty: Type) -> Outcome<Recipe> {
        self.evaluator.stack = vec![(self.replaced.ty.bits() as usize).into()];
        let value = self.evaluator.eval(number, 0)?;
        let bits = match value {
            Value::Int(n) if !ty.is_float() => Some(n as i64),
            Value::Int(n) => fold::float_bits(ty, n as f64),
            Value::Float(x) if ty.is_float() => fold::float_bits(ty, x),
            _ => None,
        };
        bits.map(|bits| Recipe::Number(ty, bits))
            .ok_or_else(|| Fault::unplaced(format!("{} is no {}", value.describe(), ty.name())))
    }
}
