//! `rewrite` rules, and the `routines` that they may call.

use std::ops::Range;
use std::sync::Arc;

use smol_str::SmolStr;

use super::{Recipe, Signature, Types};
use crate::ir::{Op, Type, fold};
use crate::macros::script::{Evaluator, Expr, Value};
use crate::source::{Fault, File, Outcome, Span};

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

/// A proc that a `routines` line offers to rewrites.
#[derive(Debug)]
pub struct RoutineName {
    pub name: SmolStr,
    /// An index into the machine's groups.
    pub group: usize,
}

pub struct Rewrite {
    pub op: Op,
    pub types: Types,
    /// Of a conversion's operand.
    pub from: Types,
    /// The types that its suffixes name.
    pub named: Types,
    /// It sees [`Rewrite::GUARD_VARIABLES`].
    pub guard: Option<Expr>,
    pub replacement: RewriteTerm,
    pub span: Span,
}

pub enum RewriteTerm {
    Operand(usize),
    /// It may read `bits`.
    Number(Expr),
    Op(Op, Option<Type>, Vec<RewriteTerm>),
    Call(usize, Vec<RewriteTerm>),
}

impl Rewrite {
    pub const GUARD_VARIABLES: [&str; 3] = ["bits", "soft", "wide"];

    /// It is for a type that no register holds only if it asks for that, by a suffix or with a guard. Otherwise it
    /// may count on tiles that such a type lacks.
    pub fn applies_to(&self, signature: Signature, held: Types, evaluator: &mut Evaluator) -> Outcome<bool> {
        if self.op != signature.op || !self.types.contains(signature.ty) || !self.from.contains(signature.from) {
            return Ok(false);
        }
        let Some(guard) = &self.guard else { return Ok(signature.is_within(held.with(self.named))) };
        let is_wide = signature.types().and(Types::INTEGERS).iter().any(|ty| held.limbs(ty).1 > 1);
        evaluator.stack =
            vec![(signature.ty.bits() as usize).into(), (!signature.is_within(held)).into(), is_wide.into()];
        evaluator.holds(guard, 0).map_err(|fault| fault.or_at(self.span))
    }

    /// Gives every term its type, for one signature that the rewrite applies to.
    pub fn recipe(&self, replaced: Signature, word: Type, evaluator: &mut Evaluator) -> Outcome<Recipe> {
        let recipe = Typer { replaced, word, evaluator }.recipe(&self.replacement, replaced.result(word));
        recipe.map_err(|fault| fault.or_at(self.span).hint(format!("this is when it rewrites {replaced}")))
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
            RewriteTerm::Op(op, ty, operands) => ty.or_else(|| {
                let of_operands = || operands.iter().find_map(|each| self.own_type(each));
                match op {
                    Op::Low | Op::High => of_operands()?.half(),
                    Op::Pair | Op::SMulWide | Op::UMulWide => of_operands()?.double(),
                    _ if op.is_conversion() => None,
                    _ => of_operands(),
                }
            }),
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
                    Op::Bits if matches!(operands[0], RewriteTerm::Call(..)) => {
                        let other = Type::ALL.into_iter().find(|ty| ty.bits() == wanted.bits() && *ty != wanted);
                        Signature { op: *op, ty: wanted, from: other.unwrap_or(wanted) }
                    }
                    Op::Pair => Signature { op: *op, ty: wanted, from: wanted.half().unwrap_or(wanted) },
                    _ if op.is_conversion() => Signature { op: *op, ty: wanted, from: of_operands },
                    _ => Signature::new(*op, wanted),
                };
                // So that one rewrite can serve several widths, an extension or truncation to the same width is
                // nothing. So is one of a number, which only gives that a type.
                if matches!(op, Op::SExt | Op::ZExt | Op::Trunc)
                    && (signature.from == wanted || *op == Op::Trunc && matches!(operands[0], RewriteTerm::Number(_)))
                {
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
