//! What the stages before selection may know of a machine.

use super::{Op, Type};

#[derive(Clone, Debug)]
pub struct Target {
    /// The library's name, for messages.
    pub name: String,
    /// The type of `int`, `uint` and `ptr`.
    pub word: Type,
    pub is_big_endian: bool,
    /// By type: its alignment in bytes, or `None` if the machine lacks the type.
    pub alignments: [Option<u64>; Type::ALL.len()],
    /// By type: whether a class of registers holds it. Any other that the machine has is made of those.
    pub is_held: [bool; Type::ALL.len()],
    /// By type: how many registers can hold it.
    pub registers: [usize; Type::ALL.len()],
    /// By type: how many of those a call leaves as they were.
    pub preserved: [usize; Type::ALL.len()],
    /// Space is scarcer than time, so no pass should make the code larger.
    pub prefers_size: bool,
    /// A load or a store works at any address.
    pub allows_unaligned: bool,
    /// If the machine's procs can be variadic.
    pub va_list: Option<VaList>,
    /// By op: a bit for each type at which it is native.
    pub native: Vec<u8>,
}

/// C's type for a place among variadic arguments. It is aligned as a word.
#[derive(Clone, Copy, Debug)]
pub struct VaList {
    pub bytes: u64,
    /// As an argument it is its address, and otherwise its one word.
    pub is_by_reference: bool,
}

/// As [`Target::limbs`], for a machine that is still being read.
pub fn limbs(ty: Type, holds: impl Fn(Type) -> bool) -> (Type, usize) {
    let mut integers = Type::INTEGERS.into_iter().filter(|each| holds(*each));
    let fitting = integers.clone().find(|each| each.bits() >= ty.bits());
    let limb = Some(ty).filter(|ty| holds(*ty)).or(fitting).or(integers.next_back()).unwrap_or(ty);
    (limb, ty.bits().div_ceil(limb.bits()) as usize)
}

impl Target {
    /// A machine that has every type, each aligned to its size, and no tiles.
    #[cfg(test)]
    pub fn plain(word: Type, is_big_endian: bool) -> Target {
        Target {
            name: format!("a {}-bit machine", word.bits()),
            word,
            is_big_endian,
            alignments: Type::ALL.map(|ty| Some(ty.bytes().into())),
            is_held: [true; Type::ALL.len()],
            registers: Default::default(),
            preserved: Default::default(),
            prefers_size: word == Type::I16,
            allows_unaligned: false,
            va_list: None,
            native: vec![0; Op::ALL.len()],
        }
    }

    /// From the narrowest integer to the widest float.
    pub fn types(&self) -> impl DoubleEndedIterator<Item = Type> {
        Type::ALL.into_iter().filter(|ty| self.has(*ty))
    }

    /// The widest integer, up to a word, that can be loaded and stored at any multiple of `align`.
    pub fn widest_access(&self, align: u64) -> Type {
        let is_aligned = |ty: &Type| self.allows_unaligned || self.alignments[*ty as usize] <= Some(align);
        self.types().filter(|ty| *ty <= self.word).rfind(is_aligned).unwrap_or(Type::I8)
    }

    pub fn has(&self, ty: Type) -> bool {
        self.alignments[ty as usize].is_some()
    }

    #[inline]
    pub fn holds(&self, ty: Type) -> bool {
        self.is_held[ty as usize]
    }

    /// The type of the registers that a value is kept in, and how many it takes.
    pub fn limbs(&self, ty: Type) -> (Type, usize) {
        limbs(ty, |ty| self.holds(ty))
    }

    /// Whether a tile takes the op at this type, with no widening, rewrite or routine.
    ///
    /// Every op can be compiled at every type that the machine has, but for `select`, `rotl`, `smulhi` and `umulhi`:
    /// only the optimiser makes those, and only where they are native.
    #[inline]
    pub fn is_native(&self, op: Op, ty: Type) -> bool {
        self.native[op as usize] & 1 << ty as u8 != 0
    }
}
