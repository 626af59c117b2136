//! A machine's registers: their classes, their names at each width, and their subsets.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::ir::Type;
use crate::source::{Fault, Outcome, Span};

pub type RegisterId = u8;
pub type ClassId = usize;

/// The allocator tells no more classes apart.
pub const MOST_CLASSES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegisterSet([u64; 3]);

#[derive(Debug)]
pub struct Register {
    pub class: ClassId,
    /// One for each of the class's types.
    pub names: Vec<SmolStr>,
    /// Its place in the class as the allocator counts, where each subset is the numbers below a power of two.
    pub number: usize,
}

#[derive(Debug)]
pub struct Class {
    pub name: SmolStr,
    pub types: Vec<Type>,
    /// The type at which a whole register is moved, spilled and saved.
    pub full: Type,
    /// Without the reserved ones.
    pub usable: RegisterSet,
}

#[derive(Debug)]
pub struct Subset {
    pub name: SmolStr,
    pub members: RegisterSet,
    pub class: ClassId,
    /// The members are the class's registers whose `number` is below this.
    pub limit: usize,
    pub span: Span,
}

/// Where an operand must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Constraint {
    #[default]
    Any,
    Pinned(RegisterId),
    Subset(u8),
}

#[derive(Debug, Default)]
pub struct Registers {
    pub all: Vec<Register>,
    pub classes: Vec<Class>,
    pub subsets: Vec<Subset>,
    /// The registers that a call leaves as they were.
    pub preserved: RegisterSet,
    pub class_of: [Option<ClassId>; Type::ALL.len()],
    pub by_name: FxHashMap<SmolStr, RegisterId>,
}

impl Constraint {
    #[inline]
    pub fn pin(self) -> Option<RegisterId> {
        if let Constraint::Pinned(register) = self { Some(register) } else { None }
    }
}

impl RegisterSet {
    #[inline]
    pub fn insert(&mut self, register: RegisterId) {
        self.0[usize::from(register / 64)] |= 1 << (register % 64);
    }

    #[inline]
    pub fn contains(self, register: RegisterId) -> bool {
        self.0[usize::from(register / 64)] & 1 << (register % 64) != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == [0; 3]
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    #[inline]
    pub fn with(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn and(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn iter(mut self) -> impl Iterator<Item = RegisterId> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|bits| *bits != 0)?;
            let bit = self.0[word].trailing_zeros();
            self.0[word] &= self.0[word] - 1;
            Some((64 * word as u32 + bit) as RegisterId)
        })
    }
}

impl FromIterator<RegisterId> for RegisterSet {
    fn from_iter<I: IntoIterator<Item = RegisterId>>(registers: I) -> RegisterSet {
        let mut set = RegisterSet::default();
        registers.into_iter().for_each(|register| set.insert(register));
        set
    }
}

impl Registers {
    /// The class that holds a type of the machine.
    #[inline]
    pub fn class_of(&self, ty: Type) -> ClassId {
        self.class_of[ty as usize].unwrap_or(0)
    }

    pub fn has(&self, ty: Type) -> bool {
        self.class_of[ty as usize].is_some()
    }

    pub fn class(&self, register: RegisterId) -> &Class {
        &self.classes[self.all[usize::from(register)].class]
    }

    pub fn usable(&self) -> RegisterSet {
        self.classes.iter().fold(RegisterSet::default(), |all, class| all.with(class.usable))
    }

    /// The register's name at each of its class's types.
    pub fn names(&self, register: RegisterId) -> impl Iterator<Item = (Type, &SmolStr)> {
        self.class(register).types.iter().copied().zip(&self.all[usize::from(register)].names)
    }

    /// The name at this type, or at full width if the class does not hold the type.
    pub fn name(&self, register: RegisterId, ty: Type) -> &SmolStr {
        let at = |ty| self.names(register).find(|name| name.0 == ty).map(|name| name.1);
        at(ty).or_else(|| at(self.class(register).full)).unwrap_or(&self.all[usize::from(register)].names[0])
    }

    pub fn full_name(&self, register: RegisterId) -> &SmolStr {
        self.name(register, self.class(register).full)
    }

    /// A register by any of its names.
    pub fn find(&self, name: &str, span: Span) -> Outcome<RegisterId> {
        let unknown =
            || Fault::new(span, format!("the machine has no register `{name}`")).suggest(name, self.by_name.keys());
        self.by_name.get(name).copied().ok_or_else(unknown)
    }

    /// A register that a value may be put in.
    pub fn find_usable(&self, name: &str, span: Span) -> Outcome<RegisterId> {
        let register = Some(self.find(name, span)?).filter(|register| self.class(*register).usable.contains(*register));
        register.ok_or_else(|| Fault::new(span, format!("`{name}` is reserved, so it cannot hold a value")))
    }

    pub fn constraint(&self, name: &str, span: Span) -> Outcome<Constraint> {
        match self.subsets.iter().position(|subset| subset.name == name) {
            Some(subset) => Ok(Constraint::Subset(subset as u8)),
            None => self.find_usable(name, span).map(Constraint::Pinned),
        }
    }

    /// The registers that a value of this type may be in.
    pub fn allowed(&self, constraint: Constraint, ty: Type) -> RegisterSet {
        let class = self.classes[self.class_of(ty)].usable;
        let wanted = match constraint {
            Constraint::Any => return class,
            Constraint::Pinned(register) => RegisterSet::from_iter([register]),
            Constraint::Subset(subset) => self.subsets[usize::from(subset)].members,
        };
        class.and(wanted)
    }
}
