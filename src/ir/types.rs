//! The types of values, and how a constant of each is kept.

/// An address is an integer of the machine's word size. In order, the integers rise in width, and the floats follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Type {
    I8,
    I16,
    I32,
    I64,
    F32,
    F64,
}

impl Type {
    pub const ALL: [Type; 6] = [Type::I8, Type::I16, Type::I32, Type::I64, Type::F32, Type::F64];
    pub const INTEGERS: [Type; 4] = [Type::I8, Type::I16, Type::I32, Type::I64];

    pub fn integer(bits: u32) -> Option<Type> {
        Type::INTEGERS.into_iter().find(|ty| ty.bits() == bits)
    }

    /// The integer of half the width.
    pub fn half(self) -> Option<Type> {
        Type::integer(self.bits() / 2).filter(|_| !self.is_float())
    }

    /// The integer of twice the width.
    pub fn double(self) -> Option<Type> {
        Type::integer(self.bits() * 2).filter(|_| !self.is_float())
    }

    /// The integer of the same width.
    pub fn as_integer(self) -> Type {
        Type::integer(self.bits()).unwrap_or(self)
    }

    pub fn named(name: &str) -> Option<Type> {
        Type::ALL.into_iter().find(|ty| ty.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["i8", "i16", "i32", "i64", "f32", "f64"][self as usize]
    }

    /// As it follows an op in a rule: `add.32`, `load.f64`.
    pub fn suffix(self) -> &'static str {
        self.name().trim_start_matches('i')
    }

    #[inline]
    pub fn bits(self) -> u32 {
        [8, 16, 32, 64, 32, 64][self as usize]
    }

    #[inline]
    pub fn bytes(self) -> u32 {
        self.bits() / 8
    }

    #[inline]
    pub fn is_float(self) -> bool {
        self >= Type::F32
    }

    /// The low bits of `n`, sign-extended.
    #[inline]
    pub fn wrap(self, n: i64) -> i64 {
        n << (64 - self.bits()) >> (64 - self.bits())
    }

    /// The low bits of `n`, zero-extended.
    #[inline]
    pub fn unsigned(self, n: i64) -> u64 {
        (n as u64) << (64 - self.bits()) >> (64 - self.bits())
    }

    /// The bits as a constant keeps them: sign-extended for an integer, and zero-extended for a float.
    #[inline]
    pub fn kept(self, bits: i64) -> i64 {
        if self.is_float() { self.unsigned(bits) as i64 } else { self.wrap(bits) }
    }

    #[inline]
    pub fn signed_max(self) -> u64 {
        self.unsigned(-1) >> 1
    }
}
