//! What a convention sees of an argument or a result.

use std::sync::Arc;

use crate::ir::{Aggregate, Argument, Field, Target, Type};
use crate::macros::script::Value;
use crate::macros::script::records::{ARGUMENT, PIECE};

/// A scalar of several words is passed as a struct of it would be.
pub fn layout_of(argument: &Argument, target: &Target) -> Option<Arc<Aggregate>> {
    let (ty, size) = (argument.ty, argument.ty.bytes().into());
    let (align, field) = (target.alignments[ty as usize].unwrap_or(1), Field { offset: 0, ty, is_pointer: false });
    let alone = || (ty.bits() > target.word.bits()).then(|| Arc::new(Aggregate::new(size, align, false, [field])));
    argument.aggregate.clone().or_else(alone)
}

pub fn describe(index: usize, argument: &Argument, is_variadic: bool, target: &Target) -> Value {
    let (aggregate, layout, word) = (argument.aggregate.as_deref(), layout_of(argument, target), target.word);
    // Only those who have asked for wide scalars have allowed for one that is aligned to less than its size.
    let aligned = layout.as_ref().filter(|_| aggregate.is_some() || !target.holds(argument.ty));
    let size = aggregate.map_or(argument.ty.bytes().into(), |aggregate| aggregate.size);
    let fields = aggregate.map_or(&[][..], |aggregate| &aggregate.fields);
    let piece = |offset: u64, size: u64, is_word: bool, within: &[&Field]| {
        PIECE.value([
            ("index", index.into()),
            ("offset", Value::Int(offset.into())),
            ("size", Value::Int(size.into())),
            ("bits", Value::Int((8 * size).into())),
            ("word", is_word.into()),
            ("float", (!within.is_empty() && within.iter().all(|field| field.ty.is_float())).into()),
            ("pointer", within.iter().any(|field| field.is_pointer).into()),
            ("padding", (within.is_empty() && !fields.is_empty()).into()),
        ])
    };
    let words = layout.iter().flat_map(|aggregate| words_of(aggregate, word)).map(|(offset, size)| {
        let overlaps =
            |field: &&Field| field.offset < offset + size && offset < field.offset + u64::from(field.ty.bytes());
        piece(offset, size, true, &Vec::from_iter(fields.iter().filter(overlaps)))
    });
    ARGUMENT.value([
        ("index", index.into()),
        ("float", argument.ty.is_float().into()),
        ("bits", Value::Int((8 * size).into())),
        ("pointer", argument.is_pointer.into()),
        ("signed", argument.is_signed.into()),
        ("variadic", is_variadic.into()),
        ("aggregate", aggregate.is_some().into()),
        ("size", Value::Int(size.into())),
        ("align", Value::Int(aligned.map_or(size, |layout| layout.align).into())),
        ("union", aggregate.is_some_and(|aggregate| aggregate.has_union).into()),
        (
            "fields",
            Value::list(fields.iter().map(|field| piece(field.offset, field.ty.bytes().into(), false, &[field]))),
        ),
        ("words", Value::list(words)),
    ])
}

/// The offset and the size of each of its first words.
pub fn words_of(aggregate: &Aggregate, word: Type) -> impl Iterator<Item = (u64, u64)> + use<> {
    let size = aggregate.size.min(Aggregate::LARGEST_DESCRIBED);
    (0..size).step_by(word.bytes() as usize).map(move |offset| (offset, (size - offset).min(word.bytes().into())))
}
