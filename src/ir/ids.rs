//! The numbers by which the parts of a module refer to one another. Each indexes its own kind of table.

use cranelift_entity::entity_impl;

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident $prefix:literal,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $id(pub u32);
        entity_impl!($id, $prefix);
    )*};
}

ids! {
    /// An instruction, and the value that it gives.
    ValueId "v",
    BlockId "b",
    SymbolId "symbol",
    SlotId "slot",
    CallId "call",
    AsmId "asm",
    /// A scalar variable of the source, or one that a stage makes up.
    VariableId "variable",
}

impl BlockId {
    /// No edge leads to it.
    pub const ENTRY: BlockId = BlockId(0);
}
