//! What each op gives on constants, exactly as it would at run time.

use super::{Op, Type};

/// The bits of the result, from those of each operand, all as constants keep them.
/// `from` is the first operand's type.
///
/// `None` where the result is unspecified or a NaN, and for ops that are no arithmetic.
pub fn evaluate(op: Op, ty: Type, from: Type, a: i64, b: i64) -> Option<i64> {
    let (ua, ub, bits) = (from.unsigned(a), from.unsigned(b), from.bits());
    let (x, y) = (float(from, a), float(from, b));
    let count = || u32::try_from(b).ok().filter(|count| *count < bits);
    let divides = b != 0 && (b != -1 || a != from.wrap(1 << (bits - 1)));
    let integer = match op {
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::SDiv if divides => a / b,
        Op::SRem if divides => a % b,
        Op::UDiv => ua.checked_div(ub)? as i64,
        Op::URem => ua.checked_rem(ub)? as i64,
        Op::SMulHi => ((i128::from(a) * i128::from(b)) >> bits) as i64,
        Op::UMulHi => ((u128::from(ua) * u128::from(ub)) >> bits) as i64,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl => a << count()?,
        Op::SShr => a >> count()?,
        Op::UShr => (ua >> count()?) as i64,
        Op::Rotl => ((u128::from(ua) << bits | u128::from(ua)) >> (bits - (ub % u64::from(bits)) as u32)) as i64,
        Op::Neg => a.wrapping_neg(),
        Op::Not => !a,
        Op::SExt | Op::Trunc | Op::Low => a,
        Op::High => a >> ty.bits(),
        Op::ZExt => ua as i64,
        Op::FToS => Some(x.trunc() as i128).filter(|n| !x.is_nan() && i128::from(ty.wrap(*n as i64)) == *n)? as i64,
        Op::FToU => Some(x.trunc() as i128).filter(|n| !x.is_nan() && i128::from(ty.unsigned(*n as i64)) == *n)? as i64,
        Op::Bits => return Some(ty.kept(a)),
        _ if op.is_compare() => compare(op, (a, b), (ua, ub), (x, y)).into(),
        // An f64 is wide enough that rounding its result to f32 equals computing in f32.
        Op::FAdd => return float_bits(ty, x + y),
        Op::FSub => return float_bits(ty, x - y),
        Op::FMul => return float_bits(ty, x * y),
        Op::FDiv => return float_bits(ty, x / y),
        Op::FNeg => return float_bits(ty, -x),
        Op::FConvert => return float_bits(ty, x),
        Op::SToF => return float_bits(ty, if ty == Type::F32 { (a as f32).into() } else { a as f64 }),
        Op::UToF => return float_bits(ty, if ty == Type::F32 { (ua as f32).into() } else { ua as f64 }),
        _ => return None,
    };
    Some(ty.wrap(integer))
}

fn compare(op: Op, (a, b): (i64, i64), (ua, ub): (u64, u64), (x, y): (f64, f64)) -> bool {
    match op {
        Op::Eq => a == b,
        Op::Ne => a != b,
        Op::Slt => a < b,
        Op::Sle => a <= b,
        Op::Sgt => a > b,
        Op::Sge => a >= b,
        Op::Ult => ua < ub,
        Op::Ule => ua <= ub,
        Op::Ugt => ua > ub,
        Op::Uge => ua >= ub,
        Op::FEq => x == y,
        Op::FLt => x < y,
        Op::FLe => x <= y,
        Op::FGt => x > y,
        Op::FGe => x >= y,
        _ => x != y,
    }
}

/// The value of a float constant's bits.
pub fn float(ty: Type, imm: i64) -> f64 {
    if ty == Type::F32 { f32::from_bits(imm as u32).into() } else { f64::from_bits(imm as u64) }
}

/// The bits of the nearest float of this type, unless `x` is a NaN.
pub fn float_bits(ty: Type, x: f64) -> Option<i64> {
    (!x.is_nan()).then(|| if ty == Type::F32 { (x as f32).to_bits().into() } else { x.to_bits() as i64 })
}

/// The bits of a NaN, if the type is a float.
pub fn nan(ty: Type) -> Option<i64> {
    ty.is_float().then(|| if ty == Type::F32 { f32::NAN.to_bits().into() } else { f64::NAN.to_bits() as i64 })
}
