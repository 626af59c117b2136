//! A machine's types as the portable language spells them.

use std::fmt;

use crate::ir::{Target, Type};
use crate::tools::suite::edges::MIXED_BITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    pub ty: Type,
    pub name: &'static str,
    /// It is known to have more bits than the word.
    pub is_wide: bool,
}

impl Scalar {
    /// An integer of the word's size is `int` or `uint`.
    pub fn new(ty: Type, is_signed: bool, target: &Target) -> Scalar {
        match ty == target.word {
            true => Scalar { ty, name: if is_signed { "int" } else { "uint" }, is_wide: false },
            false => Scalar { is_wide: ty.bits() > target.word.bits(), ..Scalar::sized(ty, is_signed) },
        }
    }

    /// With the name that gives its bits.
    pub fn sized(ty: Type, is_signed: bool) -> Scalar {
        Scalar {
            ty,
            name: if is_signed || ty.is_float() { ty.name() } else { ["u8", "u16", "u32", "u64"][ty as usize] },
            is_wide: false,
        }
    }

    /// Each type of the machine, with each sign.
    pub fn all(target: &Target) -> Vec<Scalar> {
        let signs = |ty| [true, false].map(|is_signed| Scalar::new(ty, is_signed, target));
        let mut all: Vec<_> = target.types().flat_map(signs).collect();
        all.dedup();
        all
    }

    /// Those that registers hold.
    pub fn held(target: &Target) -> Vec<Scalar> {
        Scalar::all(target).into_iter().filter(|scalar| target.holds(scalar.ty)).collect()
    }

    pub fn widest_held_float(target: &Target) -> Option<Scalar> {
        Scalar::held(target).into_iter().rfind(|scalar| scalar.is_float())
    }

    /// The integer as which the bits of a float are noted.
    pub fn piece_of(float: Type, target: &Target) -> Scalar {
        let fitting = target.types().rfind(|its| !its.is_float() && its.bits() <= float.bits());
        Scalar::new(fitting.unwrap_or(target.word).min(target.word), false, target)
    }

    pub fn is_float(self) -> bool {
        self.ty.is_float()
    }

    /// Of an integer type that can be negative.
    pub fn is_signed(self) -> bool {
        self.name.starts_with('i')
    }

    pub fn bits(self) -> u32 {
        self.ty.bits()
    }

    pub fn bytes(self) -> u32 {
        self.ty.bytes()
    }

    /// A constant of this type that differs from its neighbours in the series, and from one to the next in sign.
    /// None of its bytes is zero.
    pub fn sample(self, number: usize) -> String {
        let sign = if number.is_multiple_of(2) { -1 } else { 1 };
        match self.ty.is_float() {
            true => format!("{self}({}.3)", sign * (number as i64 + 1)),
            false => format!("{self}({})", self.ty.wrap(sign * (MIXED_BITS - 0x80 - number as i64))),
        }
    }

    /// The statement that makes a value of this type count in the output.
    pub fn noted(self, value: impl fmt::Display) -> String {
        if self.is_float() || self.is_wide { format!("note_{self}({value})") } else { format!("note(uint({value}))") }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// An expression for any float. `zero` is a variable, because no literal is infinite or a NaN.
pub fn float_text(ty: Type, x: f64) -> String {
    match x {
        _ if x.is_nan() => format!("{0}(zero) / {0}(zero)", ty.name()),
        _ if x.is_infinite() => format!("{:?} / {}(zero)", x.signum(), ty.name()),
        _ => format!("{}({x:?})", ty.name()),
    }
}
