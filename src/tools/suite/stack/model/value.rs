//! The stack language's arithmetic. A result that is unspecified is `None`.

use std::cmp::Ordering::{Equal, Greater, Less};

#[derive(Clone, Copy)]
pub enum Value {
    Int(i64),
    Float(f64),
}

use Value::{Float, Int};

impl Value {
    pub fn int(self) -> Option<i64> {
        if let Int(n) = self { Some(n) } else { None }
    }

    pub fn float(self) -> f64 {
        match self {
            Int(n) => n as f64,
            Float(x) => x,
        }
    }

    pub fn as_type(self, is_float: bool) -> Value {
        if is_float { Float(self.float()) } else { self }
    }
}

pub fn wrapped(n: i64, bits: u32) -> Value {
    Int(n << (64 - bits) >> (64 - bits))
}

pub fn unary(op: &str, value: Value, bits: u32) -> Option<Value> {
    match (op, value) {
        ("neg", Int(n)) => Some(wrapped(n.wrapping_neg(), bits)),
        ("neg", Float(x)) => Some(Float(-x)),
        ("itof", _) => Some(Float(value.float())),
        _ => Some(value.float()).filter(|x| x.abs() < 2f64.powi(bits as i32 - 1)).map(|x| Int(x as i64)),
    }
}

pub fn binary(op: &str, a: Value, b: Value, bits: u32) -> Option<Value> {
    let ints = a.int().zip(b.int()).filter(|_| !op.ends_with('f'));
    let (x, y) = (a.float(), b.float());
    let order = ints.map_or(x.partial_cmp(&y), |(a, b)| Some(a.cmp(&b)));
    let divides = |a: i64, b: i64| b != 0 && (b != -1 || a != -1 << (bits - 1));
    let is_count = |count: i64| (0..bits.into()).contains(&count);
    let n = match (op.trim_end_matches(['i', 'f']), ints) {
        ("eq", _) => (order == Some(Equal)).into(),
        ("ne", _) => (order != Some(Equal)).into(),
        ("lt", _) => (order == Some(Less)).into(),
        ("gt", _) => (order == Some(Greater)).into(),
        ("le", _) => matches!(order, Some(Less | Equal)).into(),
        ("ge", _) => matches!(order, Some(Greater | Equal)).into(),
        ("add", None) => return Some(Float(x + y)),
        ("sub", None) => return Some(Float(x - y)),
        ("mul", None) => return Some(Float(x * y)),
        ("div", None) => return Some(Float(x / y)),
        ("add", Some((a, b))) => a.wrapping_add(b),
        ("sub", Some((a, b))) => a.wrapping_sub(b),
        ("mul", Some((a, b))) => a.wrapping_mul(b),
        ("div", Some((a, b))) if divides(a, b) => a / b,
        ("rem", Some((a, b))) if divides(a, b) => a % b,
        ("and", Some((a, b))) => a & b,
        ("or", Some((a, b))) => a | b,
        ("xor", Some((a, b))) => a ^ b,
        ("shl", Some((a, b))) if is_count(b) => a << b,
        ("shr", Some((a, b))) if is_count(b) => a >> b,
        _ => return None,
    };
    Some(wrapped(n, bits))
}
