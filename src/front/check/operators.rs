//! Checks an expression, and the operators in it.

use smallvec::SmallVec;

use super::checker::{Checked, Checker};
use super::term::{Code, Term, Value, address_of};
use super::typed::Expr;
use super::types::{Scalar, Type};
use crate::front::tree::{Infix, Node, NodeId, Prefix};
use crate::ir::Op;
use crate::source::literal::Number;
use crate::source::{Fault, Span, limits};

/// A checked operand, and the tree to blame for it.
pub type PlacedTerm = (Term, NodeId);

impl Checker<'_> {
    #[inline]
    pub fn term(&mut self, tree: NodeId) -> Checked<Term> {
        match self.forest[tree] {
            Node::Name(name) => self.lookup(name, tree),
            Node::Integer(n) => Ok(Term::Integer(n.into())),
            _ => limits::with_stack(|| self.compound(tree)),
        }
    }

    fn compound(&mut self, tree: NodeId) -> Checked<Term> {
        match self.forest[tree] {
            Node::Name(_) | Node::Integer(_) => self.term(tree),
            Node::Number(index) => Ok(match self.forest.number(index) {
                Number::Int(n) => Term::Integer(n),
                Number::Float(x) => Term::Float(x),
            }),
            Node::String(text) | Node::Bytes(text) => Ok(address_of(self.string_symbol(text))),
            Node::Prefix(operator, operand) => self.prefix(operator, operand, tree),
            Node::Infix(..) => self.chain(tree),
            Node::Choice(parts) => self.choice(parts, None, tree),
            Node::Index(whole, index) => self.index(whole, index),
            Node::Field(whole, name) => self.field(whole, name),
            Node::Call(callee, arguments) => self.call_or_convert(callee, self.forest.list(arguments), tree),
            Node::SizeOf(operand) => self.size_of(operand),
            Node::Length(operand) => self.length(operand),
            Node::Volatile(place) => self.volatile(place, tree),
            Node::Bracketed(inside) => self.term(inside),
            Node::List(_) => Err(self.fault(tree, "a list can only initialise an array or a struct").into()),
            Node::PointerTo(_) | Node::OpenArray(_) | Node::Operator(_) => {
                Err(self.fault(tree, "expected a value, found a type").into())
            }
        }
    }

    /// A chain of operators leans left, and may be too long to recurse on.
    fn chain(&mut self, tree: NodeId) -> Checked<Term> {
        let (mut pending, mut first) = (SmallVec::<[_; 4]>::new(), tree);
        while let Node::Infix(operator, left, right) = self.forest[first] {
            pending.push((operator, right, first));
            first = left;
        }
        let mut left = (self.term(first)?, first);
        for &(operator, right, whole) in pending.iter().rev() {
            let right = (self.term(right)?, right);
            left = (self.infix(operator, left, right, self.forest.span(whole))?, whole);
        }
        Ok(left.0)
    }

    fn prefix(&mut self, operator: Prefix, operand: NodeId, whole: NodeId) -> Checked<Term> {
        let term = self.term(operand)?;
        let value = match (operator, term) {
            (Prefix::AddressOf, _) => self.address(term, operand)?,
            (Prefix::Negate, Term::Integer(n)) => {
                return Ok(Term::Integer(n.checked_neg().ok_or_else(|| too_wide(self.forest.span(whole)))?));
            }
            (Prefix::Negate, Term::Float(x)) => return Ok(Term::Float(-x)),
            (Prefix::Complement, Term::Integer(n)) => return Ok(Term::Integer(!n)),
            (Prefix::Not, _) => {
                let value = self.condition(term, operand)?;
                self.binary(Op::Eq, Scalar::Int.into(), value, Value { code: Code::Number(0), ..value })
            }
            (Prefix::Negate | Prefix::Complement, _) => {
                let value = self.value(term, operand)?;
                let (scalar, negates) = (value.ty.scalar(), operator == Prefix::Negate);
                let op = match negates {
                    true if scalar.is_float() => Op::FNeg,
                    true if scalar.is_integer() => Op::Neg,
                    false if scalar.is_integer() => Op::Not,
                    _ => {
                        return Err(
                            inapplicable(if negates { "-" } else { "~" }, scalar, self.forest.span(whole)).into()
                        );
                    }
                };
                self.unary(op, scalar, value)
            }
        };
        Ok(Term::Value(value))
    }

    pub fn infix(&mut self, operator: Infix, left: PlacedTerm, right: PlacedTerm, span: Span) -> Checked<Term> {
        let value = match (operator, left.0.ty().map(Type::scalar), right.0.ty().map(Type::scalar)) {
            (Infix::Both | Infix::Either, ..) => self.short_circuit(operator == Infix::Either, left, right)?,
            _ if is_untyped(left.0) && is_untyped(right.0) => return Ok(exactly(operator, left.0, right.0, span)?),
            (Infix::Add | Infix::Subtract, Some(Scalar::Ptr), other) if other != Some(Scalar::Ptr) => {
                let (address, distance) = (self.value(left.0, left.1)?, self.distance(right.0, right.1)?);
                self.doubt_distance(address.ty, distance, right.1);
                self.binary(if operator == Infix::Add { Op::Add } else { Op::Sub }, address.ty, address, distance)
            }
            (Infix::Add | Infix::Subtract, other, Some(Scalar::Ptr)) if other != Some(Scalar::Ptr) => {
                let fault = Fault::new(span, format!("an address comes first in `{}`", operator.spelling()));
                return Err(fault.hint("`p + n` and `p - n` move an address by `n` bytes").into());
            }
            (Infix::ShiftLeft | Infix::ShiftRight, ..) => {
                let (shifted, count) = (self.value(left.0, left.1)?, self.value(right.0, right.1)?);
                let scalar = shifted.ty.scalar();
                let op = op_for(operator, scalar).ok_or_else(|| inapplicable(operator.spelling(), scalar, span))?;
                let count = self.integer(count, right.1).map(|count| self.cast(count, scalar))?;
                self.binary(op, shifted.ty, shifted, count)
            }
            _ => {
                if let (Infix::Equal | Infix::NotEqual, Term::Memory(a, ..), Term::Memory(b, ..)) =
                    (operator, left.0, right.0)
                    && a.is_aggregate()
                    && b.is_aggregate()
                {
                    let doubt = Fault::new(span, "this compares two addresses, and not what is stored there");
                    self.warnings.push(doubt.hint("compare the fields or elements, or write `&` before each side"));
                }
                let (a, b) = self.unify(matches!(operator, Infix::And | Infix::Or | Infix::Xor), left, right, span)?;
                let scalar = a.ty.scalar();
                let op = op_for(operator, scalar).ok_or_else(|| inapplicable(operator.spelling(), scalar, span))?;
                let divides = matches!(operator, Infix::Divide | Infix::Remainder);
                if divides && is_untyped(left.0) && self.known_integer(b) == Some(0) {
                    return Err(division_by_zero(span).into());
                }
                self.binary(op, if op.is_compare() || scalar == Scalar::Ptr { Scalar::Int.into() } else { a.ty }, a, b)
            }
        };
        Ok(Term::Value(value))
    }

    /// Warns of a `ptr T` that is moved as C would move it, by elements. An offset such as `S.field` is meant.
    pub fn doubt_distance(&mut self, pointer: Type, distance: Value, at: NodeId) {
        if let (Some(pointee), Some(bytes)) = (pointer.pointee(), self.known_integer(distance))
            && let Ok((size @ 2.., _)) = self.size_and_align(pointee, at)
            && bytes % i128::from(size) != 0
            && !matches!(self.forest[at], Node::Field(..))
        {
            let (pointer, plural) = (self.show(pointer), if bytes.abs() == 1 { "" } else { "s" });
            let message = format!("this moves a {pointer} by {} byte{plural}, and an element has {size}", bytes.abs());
            self.warnings.push(self.fault(at, message).hint("`&p[n]` moves by elements, and `ptr(p) + n` by bytes"));
        }
    }

    /// Two operands as values of one type. A mask may be written as either signed or unsigned.
    pub fn unify(
        &mut self,
        are_masks: bool,
        left: PlacedTerm,
        right: PlacedTerm,
        span: Span,
    ) -> Checked<(Value, Value)> {
        let follow = |checker: &mut Self, (term, at): PlacedTerm, ty: Type| match term {
            Term::Integer(n) if are_masks && ty.scalar().is_integer() => {
                let count = 1 << checker.held_as(ty.scalar()).bits();
                if (-count..count).contains(&n) {
                    Ok(checker.wrapped(n, ty.scalar()))
                } else {
                    checker.coerce(term, ty, at)
                }
            }
            Term::Integer(_) | Term::Float(_) => checker.coerce(term, ty, at),
            _ => checker.value(term, at),
        };
        let (a, b) = if is_untyped(left.0) {
            let b = self.value(right.0, right.1)?;
            (follow(self, left, b.ty)?, b)
        } else {
            let a = self.value(left.0, left.1)?;
            (a, follow(self, right, a.ty)?)
        };
        if a.ty.scalar() != b.ty.scalar() {
            let (first, second) = (self.show(a.ty), self.show(b.ty));
            let fault = Fault::new(span, format!("these operands have different types: {first} and {second}"));
            let hint = format!("convert one, with `{}(…)` or `{}(…)`", a.ty.scalar().name(), b.ty.scalar().name());
            return Err(fault.hint(hint).into());
        }
        Ok((a, b))
    }

    fn short_circuit(&mut self, stops_at: bool, left: PlacedTerm, right: PlacedTerm) -> Checked<Value> {
        let (left, right) = (self.condition(left.0, left.1)?, self.condition(right.0, right.1)?);
        let code = match (left.code, right.code) {
            (Code::Number(a), _) if (a != 0) == stops_at => Code::Number(stops_at.into()),
            (Code::Number(_), Code::Number(b)) => Code::Number((b != 0).into()),
            _ => {
                let (left, right) = (self.expr(left), self.expr(right));
                Code::Computed(self.add(Expr::ShortCircuit { stops_at, left, right }))
            }
        };
        Ok(Value::new(Scalar::Int, code))
    }
}

#[inline]
fn is_untyped(term: Term) -> bool {
    matches!(term, Term::Integer(_) | Term::Float(_))
}

/// The op that an operator is on two operands of this type.
pub fn op_for(operator: Infix, scalar: Scalar) -> Option<Op> {
    let (signed, unsigned, float) = match operator {
        Infix::Add => (Op::Add, Op::Add, Some(Op::FAdd)),
        Infix::Subtract => (Op::Sub, Op::Sub, Some(Op::FSub)),
        Infix::Multiply => (Op::Mul, Op::Mul, Some(Op::FMul)),
        Infix::Divide => (Op::SDiv, Op::UDiv, Some(Op::FDiv)),
        Infix::Remainder => (Op::SRem, Op::URem, None),
        Infix::ShiftLeft => (Op::Shl, Op::Shl, None),
        Infix::ShiftRight => (Op::SShr, Op::UShr, None),
        Infix::And => (Op::And, Op::And, None),
        Infix::Xor => (Op::Xor, Op::Xor, None),
        Infix::Or => (Op::Or, Op::Or, None),
        Infix::Equal => (Op::Eq, Op::Eq, Some(Op::FEq)),
        Infix::NotEqual => (Op::Ne, Op::Ne, Some(Op::FNe)),
        Infix::Less => (Op::Slt, Op::Ult, Some(Op::FLt)),
        Infix::LessOrEqual => (Op::Sle, Op::Ule, Some(Op::FLe)),
        Infix::Greater => (Op::Sgt, Op::Ugt, Some(Op::FGt)),
        Infix::GreaterOrEqual => (Op::Sge, Op::Uge, Some(Op::FGe)),
        Infix::Both | Infix::Either => return None,
    };
    match scalar {
        Scalar::Ptr => (operator.is_comparison() || operator == Infix::Subtract).then_some(unsigned),
        _ if scalar.is_float() => float,
        _ => Some(if scalar.is_signed() { signed } else { unsigned }),
    }
}

/// An operator on two untyped constants.
fn exactly(operator: Infix, left: Term, right: Term, span: Span) -> Result<Term, Fault> {
    let as_float = |term| match term {
        Term::Integer(n) => n as f64,
        Term::Float(x) => x,
        _ => f64::NAN,
    };
    let (x, y) = (as_float(left), as_float(right));
    if matches!(operator, Infix::Divide | Infix::Remainder) && y == 0.0 {
        return Err(division_by_zero(span));
    }
    let truth = |holds: bool| Ok(Term::Value(Value::new(Scalar::Int, Code::Number(holds.into()))));
    let (Term::Integer(a), Term::Integer(b)) = (left, right) else {
        let result = match operator {
            Infix::Add => x + y,
            Infix::Subtract => x - y,
            Infix::Multiply => x * y,
            Infix::Divide => x / y,
            _ if operator.is_comparison() => return truth(compare(operator, x, y)),
            _ => return Err(Fault::new(span, format!("`{}` does not apply to a float", operator.spelling()))),
        };
        let too_large = || Fault::new(span, "this constant does not fit a 64-bit float");
        return result.is_finite().then_some(Term::Float(result)).ok_or_else(too_large);
    };
    let result = match operator {
        Infix::Add => a.checked_add(b),
        Infix::Subtract => a.checked_sub(b),
        Infix::Multiply => a.checked_mul(b),
        Infix::Divide => a.checked_div(b),
        Infix::Remainder => Some(a.wrapping_rem(b)),
        Infix::ShiftLeft | Infix::ShiftRight if !(0..128).contains(&b) => {
            return Err(Fault::new(span, format!("a constant is shifted by 0 to 127, and this count is {b}")));
        }
        Infix::ShiftLeft => Some(a << b).filter(|shifted| shifted >> b == a),
        Infix::ShiftRight => Some(a >> b),
        Infix::And => Some(a & b),
        Infix::Xor => Some(a ^ b),
        Infix::Or => Some(a | b),
        _ => return truth(compare(operator, a, b)),
    };
    result.map(Term::Integer).ok_or_else(|| too_wide(span))
}

fn compare<T: PartialOrd>(operator: Infix, a: T, b: T) -> bool {
    match operator {
        Infix::Equal => a == b,
        Infix::Less => a < b,
        Infix::LessOrEqual => a <= b,
        Infix::Greater => a > b,
        Infix::GreaterOrEqual => a >= b,
        _ => a != b,
    }
}

fn inapplicable(operator: &str, scalar: Scalar, span: Span) -> Fault {
    let fault = Fault::new(span, format!("`{operator}` does not apply to `{}`", scalar.name()));
    if scalar == Scalar::Ptr { fault.hint("convert the address with `uint(…)` first") } else { fault }
}

fn division_by_zero(span: Span) -> Fault {
    Fault::new(span, "this divides a constant by zero")
}

fn too_wide(span: Span) -> Fault {
    Fault::new(span, "this constant does not fit 128 bits")
}
