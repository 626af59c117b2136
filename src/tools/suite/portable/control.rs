//! Jumps: far ones, and the shapes that a proc's blocks can take.

use std::collections::BTreeSet;

use crate::ir::Target;
use crate::tools::suite::{Case, Inputs, lines};

const SHAPES: [(&str, &str); 4] = [
    (
        "nested loops with `break` and `continue`",
        "for i = 0, n
            if i == 2
                continue
            end
            for j = i, -1, -1
                if j == 3
                    break
                end
                note(uint(i + j))
            end
        end",
    ),
    (
        "a loop with two entries",
        "if n & 1
            goto second
        end
        label first
        note(uint(n))
        n -= 1
        label second
        n -= 2
        if n > 0
            goto first
        end",
    ),
    (
        "values that change places on each turn",
        "var a = 1
        var b = 2
        var c = 3
        while n > 0
            var first = a
            a = b
            b = c
            c = first
            n -= 1
        end
        note(uint(a << 8 | b << 4 | c))",
    ),
    (
        "a chain of tests",
        "if n == 0 || n == 7
            note(1)
        elif n > 1 && !(n & 1)
            note(2)
        elif n == 1
            return
        elif n == 5
            note(3)
        end
        note(4)",
    ),
];

pub fn branches(target: &Target) -> Vec<Case> {
    let lengths: &[usize] = if target.word.bits() == 16 { &[10, 30, 300] } else { &[10, 30, 300, 3_000, 12_000] };
    let far = lengths.iter().map(|&length| {
        let filler = lines(0..length, |n| format!("volatile int[&total@] += {}", n % 7 + 1));
        let body = format!("while n > 0\nn -= 1\nif n & 1\n{filler}elif n > 2\nreturn\nend\nnote(uint(total@))\nend");
        (format!("jumps over {length} statements"), body)
    });
    let case = |(name, body): (String, String)| Case {
        inputs: vec![Inputs { ty: "int", values: (0..8).map(|n| n.to_string()).collect() }],
        ..Case::new(name, format!("var total@ int\nexport proc case@(n int)\n{body}\nend\n"))
    };
    SHAPES.into_iter().map(|(name, body)| (name.into(), body.into())).chain(far).map(case).chain(switches()).collect()
}

/// Chains of tests on one value, which the optimiser makes a table, a search, or a search among tables.
fn switches() -> impl Iterator<Item = Case> {
    let sets: [(&str, &str, Vec<i32>); 7] = [
        ("from zero", "int", (0..9).collect()),
        ("with holes", "int", vec![3, 4, 6, 9, 10, 11, 15, 20]),
        ("around zero", "i16", (-5..6).collect()),
        ("far apart", "int", vec![-30_000, -200, 0, 1, 90, 1_000, 5_000, 32_767]),
        ("in clusters", "i16", [-900..-892, 7..8, 100..110, 2_000..2_001].into_iter().flatten().collect()),
        ("at both ends of a byte", "i8", (-128..-120).chain(120..128).collect()),
        ("across the top bit of a byte", "u8", (122..136).chain([255]).collect()),
    ];
    sets.into_iter().map(|(name, ty, numbers)| {
        // Some arms only choose a value, so that their edges need moves, and some neighbours choose the same.
        let arms = lines(numbers.iter().enumerate(), |(at, number)| match at % 5 {
            0 => format!("elif x == {number}\nnote({at})"),
            1 | 2 => format!("elif x == {number}\nchosen = {}", at / 5),
            _ => format!("elif x == {number}\nchosen = n + {at}"),
        });
        let body = format!("var x = {ty}(n)\nvar chosen = n\nif x == 50\nreturn\n{arms}end\nnote(uint(chosen))");
        let near = numbers.iter().flat_map(|number| [number - 1, *number, number + 1]).chain([50, 256 + numbers[1]]);
        let values = BTreeSet::from_iter(near.filter(|n| i16::try_from(*n).is_ok()));
        Case {
            inputs: vec![Inputs { ty: "int", values: values.iter().map(i32::to_string).collect() }],
            ..Case::new(format!("many cases, {name}"), format!("export proc case@(n int)\n{body}\nend\n"))
        }
    })
}
