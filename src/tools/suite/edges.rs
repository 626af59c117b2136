//! The numbers at which instructions tend to go wrong.

use crate::ir::Type;

/// No two of its bytes are alike.
pub const MIXED_BITS: i64 = 0x1234_5678_9ABC_DEF1;

/// Wrapped to the type, in their order, and each once.
pub fn distinct(ty: Type, numbers: impl IntoIterator<Item = i64>) -> Vec<i64> {
    let mut seen = rustc_hash::FxHashSet::default();
    numbers.into_iter().map(|n| ty.wrap(n)).filter(|n| seen.insert(*n)).collect()
}

/// The most telling come first.
pub fn integers(ty: Type) -> Vec<i64> {
    let (least, half) = (ty.wrap(1 << (ty.bits() - 1)), 1 << (ty.bits() / 2));
    distinct(ty, [MIXED_BITS, -1, 0, 7, least, !least, 1, 2, -2, -MIXED_BITS, least + 1, half, half / 2, -half / 2 - 1])
}

/// Rising: the small numbers, those around each power of two, and patterns of bits.
pub fn many_integers(ty: Type) -> Vec<i64> {
    let powers = (4..ty.bits()).flat_map(|power| [1i64 << power, -1 << power]);
    let around = powers.flat_map(|power| [-16, -8, -4, -2, -1, 0, 1, 2, 4, 8].map(|step| power.wrapping_add(step)));
    let holes = (0..4).flat_map(|part| [MIXED_BITS & !(0xFFFF << (16 * part)), MIXED_BITS | 0xFFFF << (16 * part)]);
    let repeated = [0x55, 0x3C, 0x0F].map(|byte: i64| byte * 0x0101_0101_0101_0101);
    let shifted = (4..ty.bits()).step_by(4).flat_map(|shift| [0xFFF << shift, 0x81 << shift]);
    let patterns = holes.chain(repeated).chain(shifted).flat_map(|n| [n, !n]);
    let mut all = distinct(ty, (-17..=17).chain(around).chain(patterns).chain(integers(ty)));
    all.sort_unstable();
    all
}

/// The most telling come first.
pub fn floats(ty: Type) -> Vec<f64> {
    let (largest, least) = if ty == Type::F32 { (f32::MAX.into(), 2f64.powi(-149)) } else { (f64::MAX, 5e-324) };
    vec![1.5, -2.75, 0.0, f64::NAN, 0.1, -0.0, 1.0, 3.0, 1e10, largest, least, f64::INFINITY, f64::NEG_INFINITY]
}

/// Up to `count` of the items, evenly spread from the first to the last.
pub fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    match items.len() {
        length if length <= count => items.to_vec(),
        length => (0..count).map(|step| items[step * (length - 1) / (count - 1)]).collect(),
    }
}
