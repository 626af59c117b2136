//! Arithmetic with a constant gives what the plain op does: for every byte, and at the edges of wider types.

use std::fmt::Write;

use super::interpreter::Interpreter;
use super::{modules, target};
use crate::ir::{Op, Target, Type};

fn edge_values(ty: Type) -> Vec<i64> {
    let powers = (0..ty.bits()).filter(|bit| bit % 8 < 2 || bit % 8 > 5).map(|bit| 1i64 << bit);
    let near = powers.flat_map(|power| [power.wrapping_sub(1), power, power.wrapping_add(1)]);
    let awkward = [5, 6, 7, 10, 14, 19, 100, 641, 1_000_000_007, 0x5555_5555_5555_5555, 0x1234_5678_9abc_def1];
    let mut values: Vec<i64> = match ty {
        Type::I8 => (-128..128).collect(),
        _ => near.chain(awkward).flat_map(|n| [ty.wrap(n), ty.wrap(n.wrapping_neg())]).collect(),
    };
    values.sort_unstable();
    values.dedup();
    values
}

/// Checks `expression`, of `x` and a constant `C`, and returns the ops that remain in the optimised code.
fn check(target: &Target, expression: &str) -> Vec<Op> {
    let mut remaining = Vec::new();
    for (ty, sign) in Type::INTEGERS.into_iter().filter(|ty| target.has(*ty)).flat_map(|ty| [(ty, 'i'), (ty, 'u')]) {
        let (values, name) = (edge_values(ty), format!("{sign}{}", ty.bits()));
        let constants: Vec<i64> = values.iter().copied().filter(|constant| *constant != 0).collect();
        let mut source = String::new();
        for (index, constant) in constants.iter().enumerate() {
            let result = expression.replace('C', &format!("{name}({constant})"));
            writeln!(source, "export proc case{index}(x {name}) {name}\nreturn {name}({result})\nend").unwrap();
        }
        let modules = modules(&source, target);
        let mut machines = modules.each_ref().map(|module| Interpreter::new(module, target.word));
        for (index, &constant) in constants.iter().enumerate() {
            // A reciprocal errs most just below the largest multiples.
            let (max, size) = (ty.unsigned(-1), ty.unsigned(constant));
            let multiples = [max / size * size, max / 2 / constant.unsigned_abs() * constant.unsigned_abs()];
            let near =
                multiples.map(|n| n as i64).into_iter().flat_map(|n| [n, n.wrapping_sub(1), 1i64.wrapping_sub(n)]);
            let is_defined = |x: &i64| constant != -1 || ty.wrap(*x) != ty.wrap(1 << (ty.bits() - 1));
            for x in values.iter().copied().chain(near).filter(is_defined) {
                let [plain, optimised] = machines.each_mut().map(|machine| machine.call(&format!("case{index}"), &[x]));
                assert_eq!(plain, optimised, "{expression} at {name} with x = {x} and C = {constant}");
            }
        }
        for proc in &modules[1].procs {
            remaining.extend(proc.blocks.values().flat_map(|block| &block.insts).map(|value| proc[*value].op));
        }
    }
    remaining
}

#[test]
fn division_becomes_multiplication() {
    for word in [Type::I64, Type::I32] {
        for expression in ["x / C", "x % C", "(x >> 3 & 15) / C", "(x >> 1) % C", "x % C == 0"] {
            let remaining = check(&target(word, &[]), expression);
            assert!(!remaining.iter().any(|op| (Op::SDiv..=Op::URem).contains(op)), "{expression}");
        }
    }
}

#[test]
fn only_native_ops_are_made() {
    let missing = [Op::Mul, Op::SMulHi, Op::UMulHi, Op::Rotl, Op::Select];
    for word in [Type::I32, Type::I16] {
        for expression in ["x / C", "x % C", "x * C", "x << 3 | x >> 5"] {
            assert!(!check(&target(word, &missing), expression).iter().any(|op| missing[1..].contains(op)));
        }
    }
    assert!(!check(&target(Type::I64, &missing[1..]), "x / C").iter().any(|op| missing[1..].contains(op)));
}

#[test]
fn identities_hold() {
    let expressions = [
        "(x * C << 2) * 3 - C + 5",
        "(x & C | C) ^ C ^ 1",
        "(x & C) >> 2 >> 5 ^ (x >> 4) >> 4",
        "(x << (C & 7)) << 6",
        "int(x < C) + 2 * int((x & 15) >= C) + 4 * int(C > x >> 1) + 8 * int(!(x <= C))",
        "(x & 7) + (x & C) & 15",
        "int(u8(x & C)) + int(i16(i8(x) & i8(C)))",
        "x >= C && x <= 100 || x < 3 && x > C",
        "x > C && x >= C && x != C",
    ];
    for expression in expressions {
        check(&target(Type::I64, &[]), expression);
    }
}
