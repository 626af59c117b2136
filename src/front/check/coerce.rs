//! Makes values of terms: loads places, gives constants the type that is asked for, and converts.

use super::checker::{Checked, Checker};
use super::term::{Access, Code, Term, Value};
use super::typed::{Expr, ExprId};
use super::types::{Scalar, Type};
use crate::front::tree::NodeId;
use crate::ir::{self, Op, fold};
use crate::source::Fault;

impl Checker<'_> {
    /// The term's own value, which an untyped constant has as an `int` or an `f64`.
    #[inline]
    pub fn value(&mut self, term: Term, at: NodeId) -> Checked<Value> {
        Ok(match term {
            Term::Value(value) => value,
            Term::Local(ty, local) => self.read_local(ty, local),
            Term::Integer(n) => self.fit_integer(n, Scalar::Int, at)?,
            Term::Float(x) => self.available(Scalar::F64, at).and_then(|_| self.fit_float(x, Scalar::F64, at))?,
            Term::Memory(ty, code, _) if ty.is_aggregate() => Value { ty: ty.pointer(), code },
            Term::Memory(ty, address, access) => {
                let address = self.expr(Value::new(Scalar::Ptr, address));
                let is_volatile = access == Access::Volatile;
                let load = self.add(Expr::Load { ty: self.held_as(ty.scalar()), address, is_volatile });
                Value { ty, code: Code::Computed(load) }
            }
            Term::Nothing(_) => return Err(self.fault(at, "this call has no result").into()),
        })
    }

    /// The term as a value of exactly this type.
    #[inline]
    pub fn coerce(&mut self, term: Term, wanted: Type, at: NodeId) -> Checked<Value> {
        let value = match term {
            Term::Integer(n) => self.fit_integer(n, wanted.scalar(), at)?,
            Term::Float(x) => self.fit_float(x, wanted.scalar(), at)?,
            _ => self.value(term, at)?,
        };
        if value.ty.scalar() != wanted.scalar() {
            return Err(self.mismatch(value.ty, wanted, at).into());
        }
        if let Some(signature) = wanted.as_signature() {
            self.refuse_other_signature(value, signature, at)?;
        }
        Ok(Value { ty: wanted, ..value })
    }

    #[inline]
    pub fn coerced(&mut self, tree: NodeId, wanted: Type) -> Checked<Value> {
        let term = self.term_for(tree, wanted)?;
        self.coerce(term, wanted, tree)
    }

    #[cold]
    fn mismatch(&self, found: Type, wanted: Type, at: NodeId) -> Fault {
        let fault = self.fault(at, format!("expected {}, found {}", self.show(wanted), self.show(found)));
        match mixes_address_and_float(found.scalar(), wanted.scalar()) {
            true => fault,
            false => fault.hint(format!("nothing converts by itself: write `{}(…)`", wanted.scalar().name())),
        }
    }

    fn fit_integer(&self, n: i128, scalar: Scalar, at: NodeId) -> Checked<Value> {
        if scalar.is_float() {
            // Straight to the type, since a stop at `f64` would round twice.
            return self.fit_float(if scalar == Scalar::F32 { (n as f32).into() } else { n as f64 }, scalar, at);
        }
        let ((least, most), name) = (self.range(scalar), scalar.name());
        if n < least || n > most {
            let hint = format!("`{name}` holds {least} to {most}; `{name}(…)` would wrap it");
            return Err(self.fault(at, format!("{n} does not fit `{name}`")).hint(hint).into());
        }
        Ok(self.wrapped(n, scalar))
    }

    fn fit_float(&self, x: f64, scalar: Scalar, at: NodeId) -> Checked<Value> {
        if !scalar.is_float() {
            let fault = self.fault(at, format!("expected `{}`, found a float", scalar.name()));
            let hint = scalar.is_integer().then(|| format!("`{}(…)` would truncate it", scalar.name()));
            return Err(hint.into_iter().fold(fault, Fault::hint).into());
        }
        let held = self.held_as(scalar);
        let bits = fold::float_bits(held, x).filter(|bits| fold::float(held, *bits).is_finite());
        let bits = bits.ok_or_else(|| self.fault(at, format!("{x:e} does not fit `{}`", scalar.name())))?;
        Ok(Value::new(scalar, Code::Number(bits)))
    }

    #[inline]
    pub fn wrapped(&self, n: i128, scalar: Scalar) -> Value {
        Value::new(scalar, Code::Number(self.held_as(scalar).wrap(n as i64)))
    }

    /// The number that an integer or an address is, if that is known.
    pub fn known_integer(&self, value: Value) -> Option<i128> {
        let (Code::Number(bits), scalar) = (value.code, value.ty.scalar()) else { return None };
        let number = if scalar.is_signed() { bits.into() } else { self.held_as(scalar).unsigned(bits).into() };
        (!scalar.is_float()).then_some(number)
    }

    /// As [`Checker::value`], but a constant too large for an `int` is a `uint`.
    pub fn value_or_word(&mut self, term: Term, at: NodeId) -> Checked<Value> {
        match term {
            Term::Integer(n) if n > self.range(Scalar::Int).1 => self.fit_integer(n, Scalar::Uint, at),
            _ => self.value(term, at),
        }
    }

    pub fn integer(&self, value: Value, at: NodeId) -> Checked<Value> {
        if !value.ty.scalar().is_integer() {
            return Err(self.fault(at, format!("expected an integer, found {}", self.show(value.ty))).into());
        }
        Ok(value)
    }

    /// An index or a distance in bytes, of any integer type, as an `int`.
    pub fn distance(&mut self, term: Term, at: NodeId) -> Checked<Value> {
        let value = self.value_or_word(term, at)?;
        self.integer(value, at).map(|value| self.cast(value, Scalar::Int))
    }

    pub fn condition(&mut self, term: Term, at: NodeId) -> Checked<Value> {
        let value = self.value(term, at)?;
        if value.ty.scalar().is_float() {
            let message = format!("a condition is an integer or a `ptr`, and this is {}", self.show(value.ty));
            return Err(self.fault(at, message).hint("compare it: `x != 0`").into());
        }
        Ok(value)
    }

    /// `T(term)`.
    pub fn convert(&mut self, term: Term, to: Type, at: NodeId) -> Checked<Value> {
        let scalar = to.scalar();
        let value = match term {
            Term::Integer(_) | Term::Float(_) if scalar.is_float() => return self.coerce(term, to, at),
            Term::Integer(n) => self.wrapped(n, scalar),
            Term::Float(x) if scalar.is_integer() => self.wrapped(low_bits(x), scalar),
            _ => self.value(term, at)?,
        };
        if mixes_address_and_float(value.ty.scalar(), scalar) {
            return Err(self
                .fault(at, format!("{} does not convert to {}", self.show(value.ty), self.show(to)))
                .into());
        }
        Ok(Value { ty: to, ..self.cast(value, scalar) })
    }

    /// A conversion that is known to be allowed.
    #[inline]
    pub fn cast(&mut self, value: Value, to: Scalar) -> Value {
        let from = value.ty.scalar();
        let (source, result) = (self.held_as(from), self.held_as(to));
        let by_sign = |scalar: Scalar, signed, unsigned| if scalar.is_signed() { signed } else { unsigned };
        let op = match (from.is_float(), to.is_float()) {
            _ if source == result => return Value::new(to, value.code),
            (true, true) => Op::FConvert,
            (true, false) => by_sign(to, Op::FToS, Op::FToU),
            (false, true) => by_sign(from, Op::SToF, Op::UToF),
            (false, false) if result < source => Op::Trunc,
            (false, false) => by_sign(from, Op::SExt, Op::ZExt),
        };
        if let Code::Number(bits) = value.code
            && matches!(op, Op::FToS | Op::FToU)
        {
            return self.wrapped(low_bits(fold::float(source, bits)), to);
        }
        self.unary(op, to, value)
    }

    pub fn unary(&mut self, op: Op, result: Scalar, operand: Value) -> Value {
        let (ty, from) = (self.held_as(result), self.held_as(operand.ty.scalar()));
        let folded = if let Code::Number(a) = operand.code { evaluate(op, ty, from, a, 0) } else { None };
        let code = folded.map(Code::Number).unwrap_or_else(|| {
            let operand = self.expr(operand);
            Code::Computed(self.add(Expr::Unary(op, ty, operand)))
        });
        Value::new(result, code)
    }

    /// Applies an op to two values of one width.
    #[inline]
    pub fn binary(&mut self, op: Op, result: Type, left: Value, right: Value) -> Value {
        let (ty, from) = (self.held_as(result.scalar()), self.held_as(left.ty.scalar()));
        let folded = match (left.code, right.code) {
            (Code::Number(a), Code::Number(b)) => evaluate(op, ty, from, a, b).map(Code::Number),
            (Code::Address(symbol, a), Code::Number(b)) if matches!(op, Op::Add | Op::Sub) => {
                evaluate(op, ty, from, a, b).map(|offset| Code::Address(symbol, offset))
            }
            (Code::Address(symbol, a), Code::Address(same, b)) if op == Op::Sub && symbol == same => {
                evaluate(op, ty, from, a, b).map(Code::Number)
            }
            _ => None,
        };
        let code = folded.unwrap_or_else(|| {
            let (left, right) = (self.expr(left), self.expr(right));
            Code::Computed(self.add(Expr::Binary(op, ty, left, right)))
        });
        Value { ty: result, code }
    }

    /// Puts a value into the typed tree, if it is not there yet.
    #[inline]
    pub fn expr(&mut self, value: Value) -> ExprId {
        match value.code {
            Code::Computed(expr) => expr,
            Code::Number(bits) => self.add(Expr::Number(self.held_as(value.ty.scalar()), bits)),
            Code::Address(symbol, 0) => self.add(Expr::Symbol(symbol)),
            Code::Address(symbol, offset) => {
                let word = self.target.word;
                let (symbol, offset) = (self.add(Expr::Symbol(symbol)), self.add(Expr::Number(word, offset)));
                self.add(Expr::Binary(Op::Add, word, symbol, offset))
            }
        }
    }
}

/// As [`fold::evaluate`], but a NaN is a constant too, since a global may have to start as one.
fn evaluate(op: Op, ty: ir::Type, from: ir::Type, a: i64, b: i64) -> Option<i64> {
    fold::evaluate(op, ty, from, a, b).or_else(|| fold::nan(ty))
}

/// A float's whole part, modulo 2 to the 64.
fn low_bits(x: f64) -> i128 {
    (x % 2f64.powi(64)) as i128
}

fn mixes_address_and_float(a: Scalar, b: Scalar) -> bool {
    a == Scalar::Ptr && b.is_float() || b == Scalar::Ptr && a.is_float()
}
