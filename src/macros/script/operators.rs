//! The operators of library expressions.

use std::cmp::Ordering;

use super::Value;
use crate::source::literal::{self, Number};
use crate::source::{Fault, Line, Outcome, TokenKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    BitOr,
    BitXor,
    BitAnd,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// Each operator with its precedence, the longer spellings first.
const BINARY: [(&str, Binary, u8); 19] = [
    ("or", Binary::Or, 1),
    ("and", Binary::And, 2),
    ("in", Binary::In, 4),
    ("==", Binary::Equal, 4),
    ("!=", Binary::NotEqual, 4),
    ("<=", Binary::LessOrEqual, 4),
    (">=", Binary::GreaterOrEqual, 4),
    ("<<", Binary::ShiftLeft, 8),
    (">>", Binary::ShiftRight, 8),
    ("<", Binary::Less, 4),
    (">", Binary::Greater, 4),
    ("|", Binary::BitOr, 5),
    ("^", Binary::BitXor, 6),
    ("&", Binary::BitAnd, 7),
    ("+", Binary::Add, 9),
    ("-", Binary::Subtract, 9),
    ("*", Binary::Multiply, 10),
    ("/", Binary::Divide, 10),
    ("%", Binary::Remainder, 10),
];

impl Unary {
    /// Between `and` and the comparisons.
    pub const NOT_PRECEDENCE: u8 = 3;

    pub fn apply(self, operand: &Value) -> Outcome<Value> {
        match (self, as_number(operand)) {
            (Unary::Not, _) => Ok(Value::Bool(!operand.is_true())),
            (Unary::Negate, Some(Number::Int(n))) => n.checked_neg().map(Value::Int).ok_or_else(overflow),
            (Unary::Negate, Some(Number::Float(x))) => Ok(Value::Float(-x)),
            (Unary::Complement, Some(Number::Int(n))) => Ok(Value::Int(!n)),
            (Unary::Negate, _) => Err(Fault::unplaced(format!("`-` does not apply to {}", operand.describe()))),
            (Unary::Complement, _) => Err(Fault::unplaced(format!("`~` does not apply to {}", operand.describe()))),
        }
    }
}

impl Binary {
    /// The operator that starts at this token, with its precedence and its number of tokens.
    #[inline]
    pub fn at(line: &Line, at: usize) -> Option<(Binary, u8, usize)> {
        let (words, marks) = BINARY.split_at(3);
        match line.kind(at)? {
            TokenKind::Name => words.iter().find(|entry| entry.0 == line.word(at)).map(|entry| (entry.1, entry.2, 1)),
            TokenKind::Mark | TokenKind::Sign => {
                let first = line.mark(at);
                let found = marks.iter().find(|entry| entry.0.as_bytes()[0] == first && line.has_marks(at, entry.0));
                found.map(|entry| (entry.1, entry.2, entry.0.len()))
            }
            _ => None,
        }
    }

    #[inline]
    pub fn on_integers(self, a: i128, b: i128) -> Outcome<Value> {
        let exact = |result: Option<i128>| result.map(Value::Int).ok_or_else(overflow);
        match self {
            Binary::Add => exact(a.checked_add(b)),
            Binary::Subtract => exact(a.checked_sub(b)),
            Binary::Multiply => exact(a.checked_mul(b)),
            Binary::Divide | Binary::Remainder if b == 0 => Err(Fault::unplaced("division by zero")),
            Binary::Divide => exact(a.checked_div(b)),
            Binary::Remainder => Ok(Value::Int(a.wrapping_rem(b))),
            Binary::BitOr => Ok(Value::Int(a | b)),
            Binary::BitXor => Ok(Value::Int(a ^ b)),
            Binary::BitAnd => Ok(Value::Int(a & b)),
            Binary::ShiftLeft | Binary::ShiftRight if b < 0 => Err(Fault::unplaced(format!("cannot shift by {b}"))),
            Binary::ShiftLeft => exact(Some(a << b.min(127)).filter(|shifted| a == 0 || b < 128 && shifted >> b == a)),
            Binary::ShiftRight => Ok(Value::Int(a >> b.min(127))),
            Binary::Equal => Ok(Value::Bool(a == b)),
            Binary::NotEqual => Ok(Value::Bool(a != b)),
            Binary::Less => Ok(Value::Bool(a < b)),
            Binary::LessOrEqual => Ok(Value::Bool(a <= b)),
            Binary::Greater => Ok(Value::Bool(a > b)),
            Binary::GreaterOrEqual => Ok(Value::Bool(a >= b)),
            Binary::Or | Binary::And | Binary::In => Err(self.refusal(&Value::Int(a), &Value::Int(b))),
        }
    }

    /// Every operator but `and` and `or`, which the evaluator short-circuits.
    pub fn apply(self, a: &Value, b: &Value) -> Outcome<Value> {
        match (self, as_number(a), as_number(b)) {
            (Binary::Equal, ..) => Ok(Value::Bool(equal(a, b))),
            (Binary::NotEqual, ..) => Ok(Value::Bool(!equal(a, b))),
            (Binary::In, ..) => contains(b, a).map(Value::Bool).ok_or_else(|| self.refusal(a, b)),
            (_, Some(x), Some(y)) => self.on_numbers(x, y),
            (Binary::Add, ..) => joined(a, b).ok_or_else(|| self.refusal(a, b)),
            _ => order(a, b).and_then(|order| self.holds(order)).map(Value::Bool).ok_or_else(|| self.refusal(a, b)),
        }
    }

    pub fn on_numbers(self, a: Number, b: Number) -> Outcome<Value> {
        if let (Number::Int(a), Number::Int(b)) = (a, b) {
            return self.on_integers(a, b);
        }
        let (x, y) = (as_float(a), as_float(b));
        let result = match self {
            Binary::Add => x + y,
            Binary::Subtract => x - y,
            Binary::Multiply => x * y,
            Binary::Divide | Binary::Remainder if y == 0.0 => return Err(Fault::unplaced("division by zero")),
            Binary::Divide => x / y,
            Binary::Remainder => x % y,
            _ => {
                let holds = x.partial_cmp(&y).and_then(|order| self.holds(order));
                return holds.map(Value::Bool).ok_or_else(|| self.refusal(&a.into(), &b.into()));
            }
        };
        if result.is_finite() {
            Ok(Value::Float(result))
        } else {
            Err(Fault::unplaced("the result does not fit a float"))
        }
    }

    fn holds(self, order: Ordering) -> Option<bool> {
        match self {
            Binary::Less => Some(order.is_lt()),
            Binary::LessOrEqual => Some(order.is_le()),
            Binary::Greater => Some(order.is_gt()),
            Binary::GreaterOrEqual => Some(order.is_ge()),
            _ => None,
        }
    }

    fn refusal(self, a: &Value, b: &Value) -> Fault {
        let spelling = BINARY.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0);
        Fault::unplaced(format!("`{spelling}` does not apply to {} and {}", a.describe(), b.describe()))
    }
}

fn overflow() -> Fault {
    Fault::unplaced("the result does not fit 128 bits")
}

pub fn as_float(number: Number) -> f64 {
    match number {
        Number::Int(n) => n as f64,
        Number::Float(x) => x,
    }
}

#[inline]
fn as_number(value: &Value) -> Option<Number> {
    match value.content() {
        Value::Null => Some(Number::Int(0)),
        Value::Int(n) => Some(Number::Int(*n)),
        Value::Float(x) => Some(Number::Float(*x)),
        _ => None,
    }
}

/// A number, or a string that spells one in decimal.
pub fn read_number(value: &Value) -> Option<Number> {
    as_number(value).or_else(|| {
        let text = value.as_str()?;
        let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
        is_decimal.then(|| literal::number(&text).ok())?
    })
}

fn order(a: &Value, b: &Value) -> Option<Ordering> {
    if let (Some(a), Some(b)) = (a.as_str(), b.as_str()) {
        return Some(a.cmp(&b));
    }
    match (read_number(a)?, read_number(b)?) {
        (Number::Int(a), Number::Int(b)) => Some(a.cmp(&b)),
        (a, b) => as_float(a).partial_cmp(&as_float(b)),
    }
}

fn equal(a: &Value, b: &Value) -> bool {
    if let (Some(x), Some(y)) = (a.as_str(), b.as_str()) {
        // Two function-typed captures that write nothing differ by what they captured.
        return x == y
            && (!x.is_empty()
                || !matches!((a, b), (Value::Record(_), Value::Record(_)))
                || equal(a.content(), b.content()));
    }
    match (a.content(), b.content()) {
        (Value::Null, Value::Null) => true,
        (Value::Null, _) | (_, Value::Null) => false,
        (Value::Bool(x), Value::Bool(y)) => x == y,
        (Value::Place(x), Value::Place(y)) => x == y,
        (x, y) if x.is_list() && y.is_list() => {
            x.count() == y.count() && x.items().zip(y.items()).all(|(x, y)| equal(&x, &y))
        }
        (x, y) if x.is_map() && y.is_map() => {
            let [own, others] = [x, y].map(|map| map.as_map().into_iter().flatten());
            x.count() == y.count() && own.zip(others).all(|(x, y)| x.0 == y.0 && equal(x.1, y.1))
        }
        _ if a.as_str().is_some() || b.as_str().is_some() => {
            [a, b].iter().any(|side| as_number(side).is_some()) && a.text() == b.text()
        }
        _ => order(a, b) == Some(Ordering::Equal),
    }
}

fn contains(whole: &Value, part: &Value) -> Option<bool> {
    match whole.content() {
        Value::Null => Some(false),
        Value::List(_) | Value::Generated(_) => Some(whole.items().any(|item| equal(&item, part))),
        Value::Map(_) | Value::Fields(_) => Some(whole.get(part).is_some()),
        _ => Some(whole.as_str()?.contains(&*part.text())),
    }
}

fn joined(a: &Value, b: &Value) -> Option<Value> {
    let items = |value| if matches!(value, &Value::Null) { Some(&[][..]) } else { Value::as_list(value) };
    if let (Some(a), Some(b)) = (items(a), items(b)) {
        return Some(Value::list(a.iter().chain(b).cloned()));
    }
    let is_collection =
        |value: &Value| value.count().is_some() && !matches!(value, Value::Record(_) | Value::Literal(_));
    let has_string = a.as_str().is_some() || b.as_str().is_some();
    (has_string && !is_collection(a) && !is_collection(b)).then(|| Value::string([a.text(), b.text()].concat()))
}
