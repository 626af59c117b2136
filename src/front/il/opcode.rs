//! The IL's instructions: their names, what each does in terms of our ops, and which results it may have.

use crate::ir::Op::{self, *};
use crate::ir::Type::{self, *};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opcode {
    /// The op for integers, and the one for floats if it takes them. Operands have the result's type.
    Arithmetic(Op, Option<Op>),
    Shift(Op),
    Compare(Op, Type),
    /// Compares each operand with itself by the first op, and joins the two answers with the second.
    NanTest(Op, Op, Type),
    /// From the low bits of a `w`.
    Extend(Op, Type),
    Convert(Op, Type),
    Cast,
    Copy,
    /// A value of this type, or else of the result's. The op widens a narrow one.
    Load(Option<Type>, Op),
    Store(Type),
    Blit,
    /// With this alignment.
    Alloc(u8),
    VaStart,
    VaArg,
    /// With this one of the function's shapes.
    Call(u32),
}

macro_rules! opcodes {
    ($($($name:literal)|+ => $opcode:expr,)*) => {
        const NAMES: &[&str] = &[$($($name,)+)*];

        #[inline]
        pub fn named(name: &str) -> Option<Opcode> {
            use Opcode::{Alloc, Arithmetic, Compare, Convert, Extend, NanTest, Shift};
            Some(match name {
                $($($name)|+ => $opcode,)*
                _ => return compare_named(name),
            })
        }
    };
}

opcodes! {
    "add" => Arithmetic(Add, Some(FAdd)),
    "sub" => Arithmetic(Sub, Some(FSub)),
    "mul" => Arithmetic(Mul, Some(FMul)),
    "div" => Arithmetic(SDiv, Some(FDiv)),
    "neg" => Arithmetic(Neg, Some(FNeg)),
    "udiv" => Arithmetic(UDiv, None),
    "rem" => Arithmetic(SRem, None),
    "urem" => Arithmetic(URem, None),
    "and" => Arithmetic(And, None),
    "or" => Arithmetic(Or, None),
    "xor" => Arithmetic(Xor, None),
    "shl" => Shift(Shl),
    "shr" => Shift(UShr),
    "sar" => Shift(SShr),

    "cos" => NanTest(FEq, And, F32),
    "cod" => NanTest(FEq, And, F64),
    "cuos" => NanTest(FNe, Or, F32),
    "cuod" => NanTest(FNe, Or, F64),
    "ceqw" => Compare(Eq, I32),
    "cnew" => Compare(Ne, I32),
    "ceql" => Compare(Eq, I64),
    "cnel" => Compare(Ne, I64),

    "extsb" => Extend(SExt, I8),
    "extub" => Extend(ZExt, I8),
    "extsh" => Extend(SExt, I16),
    "extuh" => Extend(ZExt, I16),
    "extsw" => Extend(SExt, I32),
    "extuw" => Extend(ZExt, I32),
    "exts" => Convert(FConvert, F32),
    "truncd" => Convert(FConvert, F64),
    "stosi" => Convert(FToS, F32),
    "stoui" => Convert(FToU, F32),
    "dtosi" => Convert(FToS, F64),
    "dtoui" => Convert(FToU, F64),
    "swtof" => Convert(SToF, I32),
    "uwtof" => Convert(UToF, I32),
    "sltof" => Convert(SToF, I64),
    "ultof" => Convert(UToF, I64),
    "cast" => Opcode::Cast,
    "copy" => Opcode::Copy,

    "load" => Opcode::Load(None, ZExt),
    "loadsb" => Opcode::Load(Some(I8), SExt),
    "loadub" => Opcode::Load(Some(I8), ZExt),
    "loadsh" => Opcode::Load(Some(I16), SExt),
    "loaduh" => Opcode::Load(Some(I16), ZExt),
    "loadsw" | "loadw" => Opcode::Load(Some(I32), SExt),
    "loaduw" => Opcode::Load(Some(I32), ZExt),
    "loadl" => Opcode::Load(Some(I64), ZExt),
    "loads" => Opcode::Load(Some(F32), ZExt),
    "loadd" => Opcode::Load(Some(F64), ZExt),
    "storeb" => Opcode::Store(I8),
    "storeh" => Opcode::Store(I16),
    "storew" => Opcode::Store(I32),
    "storel" => Opcode::Store(I64),
    "stores" => Opcode::Store(F32),
    "stored" => Opcode::Store(F64),
    "blit" => Opcode::Blit,
    "alloc1" | "alloc2" | "alloc4" => Alloc(4),
    "alloc8" => Alloc(8),
    "alloc16" => Alloc(16),
    "vastart" => Opcode::VaStart,
    "vaarg" => Opcode::VaArg,
}

const INTEGER_ORDERS: [Op; 8] = [Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge];
const FLOAT_COMPARES: [Op; 6] = [FEq, FNe, FLt, FLe, FGt, FGe];

/// Each relation of a type, with the letters that stand for it between the `c` and the type's own.
fn relations(ty: Type) -> impl Iterator<Item = (Op, &'static str)> {
    let ops: &[Op] = if ty.is_float() { &FLOAT_COMPARES } else { &INTEGER_ORDERS };
    ops.iter().map(|op| (*op, op.name().trim_start_matches('f')))
}

fn compare_named(name: &str) -> Option<Opcode> {
    let (relation, ty) = name.strip_prefix('c')?.split_at_checked(name.len().checked_sub(2)?)?;
    let ty = base_type(ty)?;
    relations(ty).find(|known| known.1 == relation).map(|(op, _)| Opcode::Compare(op, ty))
}

/// Every instruction's name, for suggestions.
pub fn names() -> impl Iterator<Item = String> {
    let compares = |ty| relations(ty).map(move |(_, relation)| format!("c{relation}{}", letter(ty)));
    NAMES.iter().map(ToString::to_string).chain(BASE_TYPES.into_iter().flat_map(compares))
}

pub const BASE_TYPES: [Type; 4] = [I32, I64, F32, F64];

pub fn letter(ty: Type) -> &'static str {
    ["b", "h", "w", "l", "s", "d"][ty as usize]
}

/// The type of a field, in data or in an aggregate.
#[inline]
pub fn field_type(text: &str) -> Option<Type> {
    Type::ALL.into_iter().find(|ty| letter(*ty) == text)
}

#[inline]
pub fn base_type(text: &str) -> Option<Type> {
    field_type(text).filter(|ty| *ty >= I32)
}

impl Opcode {
    #[inline]
    pub fn operand_count(self) -> usize {
        match self {
            Opcode::Arithmetic(op, _) => op.arity(),
            Opcode::Shift(_) | Opcode::Compare(..) | Opcode::NanTest(..) | Opcode::Store(_) => 2,
            Opcode::Blit => 3,
            _ => 1,
        }
    }

    #[inline]
    pub fn has_result(self) -> bool {
        !matches!(self, Opcode::Store(_) | Opcode::Blit | Opcode::VaStart)
    }

    /// Whether its result may have this base type, on a machine with this word.
    #[inline]
    pub fn can_give(self, ty: Type, word: Type) -> bool {
        match self {
            Opcode::Arithmetic(_, Some(_)) | Opcode::Cast | Opcode::Copy | Opcode::Load(None, _) => true,
            Opcode::VaArg | Opcode::Call(_) => true,
            Opcode::Load(Some(from), _) if from.is_float() => ty == from,
            Opcode::Convert(FConvert, from) => ty.is_float() && ty != from,
            Opcode::Convert(_, from) => ty.is_float() != from.is_float(),
            Opcode::Extend(_, from) => !ty.is_float() && ty > from,
            Opcode::Alloc(_) => !ty.is_float() && ty >= word,
            _ => !ty.is_float(),
        }
    }
}
