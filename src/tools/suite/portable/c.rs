//! The C half of a program. It needs no header and no library, so it does no arithmetic on floats.

use super::scalar::Scalar;
use crate::ir::{Target, Type};
use crate::tools::suite::lines;

/// Without its optimiser, C counts on no extension and keeps nothing in a preserved register. Even with no library,
/// a compiler may copy or clear a struct by a call.
const START: &str = "\
#if !defined __OPTIMIZE__ && !defined __clang__
#pragma GCC optimize (\"O1\", \"omit-frame-pointer\")
#endif
typedef __UINTPTR_TYPE__ WORD;
void note(WORD);
#if !__STDC_HOSTED__
__attribute__((weak)) void *memcpy(void *to, const void *from, __SIZE_TYPE__ n)
{ while (n--) ((volatile char *)to)[n] = ((const char *)from)[n]; return to; }
__attribute__((weak)) void *memset(void *to, int byte, __SIZE_TYPE__ n)
{ while (n--) ((volatile char *)to)[n] = byte; return to; }
#endif
";

pub fn type_of(scalar: Scalar) -> String {
    match scalar.ty {
        Type::F32 => "float".into(),
        Type::F64 => "double".into(),
        ty => format!("__{}INT{}_TYPE__", if scalar.is_signed() { "" } else { "U" }, ty.bits()),
    }
}

/// As [`Scalar::noted`], after a conversion to that type.
///
/// Only words go to the case, since a mistake in passing anything else could undo itself on the way back.
pub fn noted(scalar: Scalar, value: &str, target: &Target) -> String {
    if scalar.is_float() {
        return format!("    bits_of_{scalar}({value});");
    }
    let shifts = (target.word.bits()..scalar.bits()).step_by(target.word.bits() as usize);
    let higher = String::from_iter(shifts.map(|shift| format!(" note({value} >> {shift});")));
    format!("    note(({}){value});{higher}", type_of(scalar))
}

fn bits_of(float: Scalar, target: &Target) -> String {
    let piece = Scalar::piece_of(float.ty, target);
    let count = float.bits() / piece.bits();
    format!(
        "__attribute__((noinline)) static void bits_of_{float}({0} x) {{\n    \
         union {{ {0} x; {1} pieces[{count}]; }} cell = {{ x }};\n{2}}}\n",
        type_of(float),
        type_of(piece),
        lines(0..count, |n| format!("    note(cell.pieces[{n}]);")),
    )
}

/// The C of some cases, after what they share.
pub fn file(cases: &str, target: &Target) -> String {
    let floats = [Type::F32, Type::F64].map(|ty| Scalar::sized(ty, true));
    let mut text = String::from(START);
    text.extend(floats.iter().filter(|it| cases.contains(&format!("bits_of_{it}("))).map(|it| bits_of(*it, target)));
    let is_crowded =
        |kind: &&str| ["fill_registers", "bytes_lost"].iter().any(|it| cases.contains(&format!("{it}_{kind}(")));
    let crowds =
        lines(["WORD", "f32", "f64", "vector"].into_iter().filter(is_crowded), |kind| format!("CROWD({kind})"));
    text + if crowds.is_empty() { "" } else { include_str!("crowds.c") } + &crowds + cases
}
