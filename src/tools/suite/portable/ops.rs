//! Each op at each type, whether a tile, a rewrite or a routine computes it.

use super::scalar::{Scalar, float_text};
use super::tree::Tree;
use crate::ir::{Op, Target, Type, fold};
use crate::machine::Signature;
use crate::tools::suite::{Case, edges, lines};

pub fn cases(target: &Target) -> Vec<Case> {
    let signatures = Signature::all(target.types().collect(), target.word).filter(|each| each.op.arity() > 0);
    let trees = signatures.flat_map(|signature| trees(signature, target.word));
    target
        .types()
        .flat_map(|ty| constants(ty, target))
        .chain(trees.filter_map(|tree| tree.case(target, None)))
        .collect()
}

fn constants(ty: Type, target: &Target) -> Vec<Case> {
    let scalar = Scalar::new(ty, true, target);
    let values: Vec<String> = match ty.is_float() {
        true => edges::floats(ty).into_iter().map(|x| float_text(ty, x)).collect(),
        false => edges::many_integers(ty).into_iter().map(|n| format!("{scalar}({n})")).collect(),
    };
    // Through a parameter, so that the constant is made at its own type.
    let start = format!("export proc take@(value {scalar})\n{}\nend\nproc case@()\n", scalar.noted("value"));
    let case = |values| format!("{start}{}end\n", lines(values, |value| format!("take@({value})")));
    values.chunks(100).map(|values| Case::new(format!("constants of {scalar}"), case(values))).collect()
}

fn trees(signature: Signature, word: Type) -> Vec<Tree> {
    let Signature { op, ty, .. } = signature;
    let inputs: Vec<_> =
        (0..op.arity()).map(|index| Tree::Input(signature.operand(index, word), index as u32)).collect();
    let mut operands = vec![inputs.clone()];
    if let ([a, b], false) = (&inputs[..], op == Op::Store) {
        let is_division = matches!(op, Op::SDiv | Op::UDiv | Op::SRem | Op::URem);
        // The optimiser has a way of its own with many of these.
        let numbers = match op {
            _ if ty.is_float() => [0.0, -2.5].into_iter().filter_map(|x| fold::float_bits(ty, x)).collect(),
            _ if is_division || op == Op::Mul => edges::distinct(ty, [3, 1, 2, 5, 7, 10, 16, -2, -7, 1_000_003]),
            _ => vec![5, 0],
        };
        operands.extend(numbers.iter().map(|n| vec![a.clone(), Tree::Number(ty, *n)]));
        operands.extend(numbers.iter().take(1).map(|n| vec![Tree::Number(ty, *n), b.clone()]));
        if !is_division && !matches!(op, Op::Shl | Op::SShr | Op::UShr | Op::Rotl) {
            operands.push(vec![a.clone(), a.clone()]);
        }
    }
    let values: Vec<_> = operands.into_iter().map(|operands| Tree::Op(signature, operands)).collect();
    let tests = values.iter().filter(|_| op.is_compare()).map(|test| Tree::op(Op::Branch, word, [test.clone()]));
    values.iter().cloned().chain(tests).collect()
}
