//! The closed list of operations. The sign belongs to the op, and the width to the type.

macro_rules! ops {
    ($($(#[$doc:meta])* $op:ident $name:literal $arity:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Op { $($(#[$doc])* $op,)* }

        impl Op {
            pub const ALL: &[Op] = &[$(Op::$op,)*];

            /// As a machine's rules spell it.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            /// How many of an instruction's `args` are operands.
            #[inline]
            pub fn arity(self) -> usize {
                const ARITIES: &[u8] = &[$($arity,)*];
                ARITIES[self as usize].into()
            }
        }
    };
}

// Kinds of op are tested as ranges of this list, so a new op must stand among its kind.
ops! {
    Const "const" 0,
    FConst "fconst" 0,
    /// A symbol's address.
    Symbol "symbol" 0,
    /// What legalising makes of an [`Op::Symbol`] that is thread-local.
    ThreadLocal "thread_local" 0,
    /// The address of one of the proc's slots.
    Slot "slot" 0,
    /// A parameter of a block. The entry block's are the proc's.
    Param "param" 0,
    Add "add" 2,
    Sub "sub" 2,
    Mul "mul" 2,
    SDiv "sdiv" 2,
    UDiv "udiv" 2,
    SRem "srem" 2,
    URem "urem" 2,
    /// The upper half of the product at twice the width.
    SMulHi "smulhi" 2,
    UMulHi "umulhi" 2,
    And "and" 2,
    Or "or" 2,
    Xor "xor" 2,
    /// A count has the type of the value that it shifts. Past the width, a shift's result is unspecified.
    Shl "shl" 2,
    SShr "sshr" 2,
    UShr "ushr" 2,
    /// The count is taken modulo the width.
    Rotl "rotl" 2,
    Neg "neg" 1,
    Not "not" 1,
    FAdd "fadd" 2,
    FSub "fsub" 2,
    FMul "fmul" 2,
    FDiv "fdiv" 2,
    FNeg "fneg" 1,
    /// A compare gives 0 or 1 as a word, whatever its operands' type.
    Eq "eq" 2,
    Ne "ne" 2,
    Slt "slt" 2,
    Sle "sle" 2,
    Sgt "sgt" 2,
    Sge "sge" 2,
    Ult "ult" 2,
    Ule "ule" 2,
    Ugt "ugt" 2,
    Uge "uge" 2,
    FEq "feq" 2,
    /// The only float compare that holds with a NaN.
    FNe "fne" 2,
    FLt "flt" 2,
    FLe "fle" 2,
    FGt "fgt" 2,
    FGe "fge" 2,
    /// To a strictly wider integer.
    SExt "sext" 1,
    ZExt "zext" 1,
    /// To a strictly narrower integer.
    Trunc "trunc" 1,
    /// From a signed integer of any width to the nearest float.
    SToF "stof" 1,
    UToF "utof" 1,
    /// From a float to a signed integer of any width, towards zero.
    FToS "ftos" 1,
    FToU "ftou" 1,
    /// From one float type to the other.
    FConvert "fconvert" 1,
    /// An integer wider than a word, from its lower and its upper half.
    Pair "pair" 2,
    /// The halves of such an integer.
    Low "low" 1,
    High "high" 1,
    /// The whole product, where that is wider than a word.
    SMulWide "smull" 2,
    UMulWide "umull" 2,
    /// From a float to the integer of its width, or back, unconverted.
    Bits "bits" 1,
    /// A word, the value if it is not zero, and the value if it is.
    Select "select" 3,
    /// Its operand. A pass leaves one where it cannot reach all the users, and `simplify` removes it.
    Copy "copy" 1,
    Load "load" 1,
    /// An address and a value, whose type is the instruction's.
    Store "store" 2,
    /// The proc's `calls` hold its operands.
    Call "call" 0,
    /// The proc's `asms` hold its operands.
    Asm "asm" 0,
    /// One output of an `Asm`, which stands directly before its outputs.
    AsmOutput "asm_output" 1,
    /// To an address, from another, a constant number of bytes. The two are the same or do not overlap. The
    /// instruction's type is the widest that may be loaded and stored at both.
    CopyMemory "copy_memory" 3,
    /// The address of so many new bytes, which last until the proc returns. It is a multiple of 16.
    Allocate "allocate" 1,
    /// Makes the `va_list` at an address lead to the first of the proc's variadic arguments.
    VaStart "va_start" 1,
    /// Readies the `va_list` at an address for an argument of several words.
    VaAlign "va_align" 1,
    /// Takes the next argument from the `va_list` at an address.
    VaArg "va_arg" 1,
    /// One piece of a legal call's result. The call stands directly before them.
    CallResult "call_result" 1,
    /// In a legal proc, the address at a constant offset among its own arguments on the stack.
    Incoming "incoming" 1,
    /// The same among those of its next call, in a proc whose stack pointer moves.
    Outgoing "outgoing" 1,
    /// A block's conditional exit, as the tiler sees it. No other stage meets it as an instruction.
    Branch "branch" 1,
}

impl Op {
    /// The alignment of what [`Op::Allocate`] gives.
    pub const ALLOCATION_ALIGN: u64 = 16;

    /// Its value is known at link time or from the frame, so it stands in no block and may be used anywhere.
    #[inline]
    pub fn is_constant(self) -> bool {
        self <= Op::Slot
    }

    /// Arithmetic, a compare or a conversion: its value follows from its one or two operands alone.
    #[inline]
    pub fn is_arithmetic(self) -> bool {
        (Op::Add..=Op::Bits).contains(&self)
    }

    #[inline]
    pub fn is_compare(self) -> bool {
        (Op::Eq..=Op::FGe).contains(&self)
    }

    #[inline]
    pub fn is_access(self) -> bool {
        matches!(self, Op::Load | Op::Store)
    }

    /// It has an effect, and may read and write all the memory that a pointer can reach.
    #[inline]
    pub fn is_opaque(self) -> bool {
        matches!(self, Op::Call | Op::Asm | Op::CopyMemory | Op::Allocate | Op::VaStart | Op::VaAlign | Op::VaArg)
    }

    /// Its operand's type may differ from its own.
    #[inline]
    pub fn is_conversion(self) -> bool {
        (Op::SExt..=Op::Bits).contains(&self)
    }

    /// Only the cutting of wide integers into words makes it.
    pub fn is_about_halves(self) -> bool {
        (Op::Pair..=Op::UMulWide).contains(&self)
    }

    #[inline]
    pub fn is_shift(self) -> bool {
        matches!(self, Op::Shl | Op::SShr | Op::UShr)
    }

    /// The op that gives the same result from swapped operands.
    #[inline]
    pub fn mirrored(self) -> Option<Op> {
        use Op::*;
        match self {
            Add | Mul | SMulHi | UMulHi | SMulWide | UMulWide | And | Or | Xor => Some(self),
            FAdd | FMul | Eq | Ne | FEq | FNe => Some(self),
            _ => partner(self, &[(Slt, Sgt), (Sle, Sge), (Ult, Ugt), (Ule, Uge), (FLt, FGt), (FLe, FGe)]),
        }
    }

    /// The same compare of integers, but false where they are equal.
    pub fn strict(self) -> Op {
        match self {
            Op::Sle => Op::Slt,
            Op::Sge => Op::Sgt,
            Op::Ule => Op::Ult,
            Op::Uge => Op::Ugt,
            other => other,
        }
    }

    /// The compare that holds exactly when this one does not. Because of NaN, ordering floats has none.
    #[inline]
    pub fn inverted(self) -> Option<Op> {
        use Op::*;
        partner(self, &[(Eq, Ne), (Slt, Sge), (Sle, Sgt), (Ult, Uge), (Ule, Ugt), (FEq, FNe)])
    }
}

#[inline]
fn partner(op: Op, pairs: &[(Op, Op)]) -> Option<Op> {
    pairs.iter().find_map(|&(a, b)| if op == a { Some(b) } else { (op == b).then_some(a) })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpSet([u64; Op::ALL.len().div_ceil(64)]);

impl OpSet {
    pub const ALL: OpSet = OpSet([u64::MAX; Op::ALL.len().div_ceil(64)]);

    pub fn only(op: Op) -> OpSet {
        let mut set = OpSet::default();
        set.0[op as usize / 64] = 1 << (op as usize % 64);
        set
    }

    #[inline]
    pub fn contains(&self, op: Op) -> bool {
        self.0[op as usize / 64] & 1 << (op as usize % 64) != 0
    }

    pub fn with(self, other: OpSet) -> OpSet {
        OpSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
