//! A whole source: its symbols, its data and its procs.

use cranelift_entity::PrimaryMap;
use smol_str::SmolStr;

use super::{Proc, SymbolId, Type};
use crate::source::{Fault, Span, internal};

pub type Symbols = PrimaryMap<SymbolId, Symbol>;

#[derive(Clone, Debug, Default)]
pub struct Module {
    pub symbols: Symbols,
    pub data: Vec<Data>,
    pub procs: Vec<Proc>,
    /// The output holds assembly that the engine did not write.
    pub has_assembly: bool,
    pub warnings: Vec<Fault>,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    /// One that the engine makes up has a `.` in it, as in `string.3`, so that it can clash with none of the source's.
    pub name: SmolStr,
    /// The source did not declare it at its top level, so it is written only if something names it.
    pub is_made_up: bool,
    pub linkage: Linkage,
    pub is_proc: bool,
    /// A call of it may return again later, with only the preserved registers as they were.
    pub returns_twice: bool,
    pub behaviour: Behaviour,
    pub is_named_in_assembly: bool,
    /// Each thread has its own, so its address is no constant to the linker.
    pub is_thread_local: bool,
    /// It is exported from what may become a shared library, so its address is known only once that is loaded.
    pub is_shared: bool,
    /// Zeroed data that other files may define too.
    pub is_common: bool,
    /// What the assembler and the linker know it as, if not as `name`. It may be any text.
    pub link_name: Option<SmolStr>,
    pub section: Option<Section>,
    /// Of a proc, in bytes, if the source asks for one. [`Data`] has its own.
    pub align: Option<u64>,
    pub span: Span,
}

/// What the library says that a call of an extern does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Behaviour {
    #[default]
    Unknown,
    NeverReturns,
    /// As C's `memcpy`.
    Copies,
    /// As `memmove`.
    Moves,
    /// As `memset`.
    Fills,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub name: SmolStr,
    /// As the source spells them, for the assembler.
    pub flags: Option<SmolStr>,
}

impl Symbol {
    pub fn new(name: SmolStr, linkage: Linkage, is_proc: bool, span: Span) -> Symbol {
        Symbol {
            name,
            is_made_up: false,
            linkage,
            is_proc,
            returns_twice: false,
            behaviour: Behaviour::Unknown,
            is_named_in_assembly: false,
            is_thread_local: false,
            is_shared: false,
            is_common: false,
            link_name: None,
            section: None,
            align: None,
            span,
        }
    }

    pub fn linked_as(&self) -> &SmolStr {
        self.link_name.as_ref().unwrap_or(&self.name)
    }

    /// Does some work on this proc, so that an internal error names it.
    pub fn blamed_for_bugs<T>(&self, work: impl FnOnce() -> T) -> T {
        internal::in_proc(&self.name, self.span, work)
    }

    /// What a machine's rules may ask about it.
    pub fn facts(&self) -> [(&'static str, bool); 4] {
        [
            ("extern", self.linkage == Linkage::Extern),
            ("export", self.linkage == Linkage::Export),
            ("proc", self.is_proc),
            ("shared", self.is_shared),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    Local,
    Export,
    Extern,
}

#[derive(Clone, Debug)]
pub struct Data {
    pub symbol: SymbolId,
    pub size: u64,
    pub align: u64,
    pub is_read_only: bool,
    /// Its first bytes, with no gaps. The rest are zero.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// An integer or a float, as a constant keeps it.
    Number(Type, i64),
    /// A word that holds a symbol's address plus an offset.
    Address(SymbolId, i64),
    Bytes(Vec<u8>),
    Zeros(u64),
}
