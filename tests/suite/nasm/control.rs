//! Tests, loops and `.switch`, against the same thing computed here.

use std::fmt::Write;

use fastrand::Rng;

use super::run_bare;

/// The names of two registers and a variable of one size, with their values.
struct Operands {
    bits: u32,
    known: Vec<(String, i64)>,
}

impl Operands {
    fn new(bits: u32, random: &mut Rng, code: &mut String) -> Operands {
        let names = match bits {
            8 => ["bl", "cl", "byte [cell]"],
            16 => ["bx", "cx", "word [cell]"],
            32 => ["ebx", "ecx", "dword [cell]"],
            _ => ["rbx", "rcx", "qword [cell]"],
        };
        let known = Vec::from(names.map(|name| (name.to_owned(), constant(bits, random))));
        known.iter().for_each(|(name, value)| writeln!(code, "    mov {name}, {value}").unwrap());
        Operands { bits, known }
    }

    fn test(&self, depth: u32, random: &mut Rng) -> (String, bool) {
        if depth > 0 && random.u8(..4) > 0 {
            let parts = Vec::from_iter((0..random.u8(2..4)).map(|_| self.test(depth - 1, random)));
            let (is_any, is_negated) = (random.bool(), random.u8(..4) == 0);
            let holds = if is_any { parts.iter().any(|part| part.1) } else { parts.iter().all(|part| part.1) };
            let text = Vec::from_iter(parts.into_iter().map(|part| part.0)).join(if is_any { " || " } else { " && " });
            return (format!("{}({text})", if is_negated { "!" } else { "" }), holds != is_negated);
        }
        let number = constant(self.bits, random);
        let mut pair = [random.choice(&self.known).unwrap().clone(), (number.to_string(), number)];
        if random.bool() {
            pair[1] = self.known[random.usize(..2)].clone();
        }
        let ([(own, value), _], form) = (pair.clone(), random.u8(..12));
        random.shuffle(&mut pair);
        let [(left, a), (right, b)] = pair;
        let is_signed = random.bool();
        let unsigned = |n: i64| (n as u64) << (64 - self.bits);
        let order = if is_signed { a.cmp(&b) } else { unsigned(a).cmp(&unsigned(b)) };
        let relations = [
            ("==", order.is_eq()),
            ("!=", order.is_ne()),
            ("<", order.is_lt()),
            ("<=", order.is_le()),
            (">", order.is_gt()),
            (">=", order.is_ge()),
        ];
        let (relation, holds) = random.choice(relations).unwrap();
        match form {
            0 => (own, value != 0),
            1 => (format!("!{own}"), value == 0),
            2 => (format!("{left} & {right}"), a & b != 0),
            _ => (format!("{}{left} {relation} {right}", if is_signed { "" } else { "unsigned " }), holds),
        }
    }
}

fn constant(bits: u32, random: &mut Rng) -> i64 {
    let top = 1 << (bits.min(32) - 1);
    random.choice([0, 0, 1, -1, 2, top - 1, -top]).unwrap()
}

#[test]
fn random_tests_branch_the_right_way() {
    for mode in [16_u32, 32, 64] {
        let (mut random, mut code, mut expected) = (Rng::with_seed(mode.into()), String::new(), String::new());
        for _ in 0..120 {
            let bits = 8 << random.u32(..=mode.ilog2() - 3);
            let operands = Operands::new(bits, &mut random, &mut code);
            let [(first, is_first), (second, is_second)] = [2, 1].map(|depth| operands.test(depth, &mut random));
            let (text, letter) = match random.u8(..4) {
                0 => (format!(".while {first}\nmov al, 'a'\n.break\n.endwhile"), if is_first { 'a' } else { '-' }),
                1 => (
                    format!(
                        ".repeat\n.break if al == 'a'\n.if al == 'b'\nmov al, 'a'\n.else\nmov al, 'b'\n.endif\n.until {first}"
                    ),
                    if is_first { 'b' } else { 'a' },
                ),
                _ => (
                    format!(".if {first}\nmov al, 'a'\n.elif {second}\nmov al, 'b'\n.else\nmov al, 'c'\n.endif"),
                    if is_first {
                        'a'
                    } else if is_second {
                        'b'
                    } else {
                        'c'
                    },
                ),
            };
            writeln!(code, "    mov al, '-'\n{text}\n    call put").unwrap();
            expected.push(letter);
        }
        assert_eq!(run_bare(mode, &code, "cell: dq 0\n"), expected, "{mode} bits");
    }
}

#[test]
fn loops_and_switches_take_the_right_turns() {
    let cases = [
        (".for bl = 'a', 'e'\nsay bl\n.endfor", "abcd"),
        (".for bl = 'e', 'a', -2\nsay bl\n.endfor", "ec"),
        (".for bl = 5, 5\nsay 'x'\n.endfor", ""),
        (".for bl = 120, 127, 5\nsay bl\n.endfor", "x}"),
        (".for unsigned bl = 126, 130\nsay 'u'\n.endfor", "uuuu"),
        (".for bl = 126, -126\nsay 's'\n.endfor", ""),
        (".for unsigned bl = 250, 255, 4\nsay 'w'\n.endfor", "ww"),
        (".for byte [cell] = '0', '9'\n.continue if byte [cell] & 1\n.break if byte [cell] > '5'\nsay [cell]\n.endfor", "024"),
        (".for bl = 'a', 'c'\n.for cl = '1', '4'\n.break if cl == '3'\nsay cl\n.endfor\nsay bl\n.endfor", "12a12b"),
        ("mov bl, 3\n.repeat\nsay 'r'\ndec bl\n.until zero?", "rrr"),
        ("mov bl, 255\nadd bl, 1\n.if carry? && !overflow? && !sign?\nsay 'c'\n.endif", "c"),
        ("mov bl, -1\ncmp bl, 1\n.IF LESS? && above?\nsay 'l'\n.ENDIF", "l"),
        (
            ".for bl = 0, 8\n.switch bl\n.case 1, 3\nsay 'o'\n.default\nsay '.'\n.case 4 to 5\n.continue\n.case 7\n.break
            .endswitch\nsay ' '\n.endfor",
            ". o . o . ",
        ),
        ("mov bl, 200\n.switch unsigned bl\n.case 0 to 127\nsay 'l'\n.case 128 to 255\nsay 'h'\n.endswitch", "h"),
        ("mov bl, 9\n.switch bl\n.case 1\nsay 'x'\n.endswitch", ""),
        ("outer:\n.back: .if bl == 0\n.inner: nop\n.endif\njmp .past\nsay 'x'\n.past: say 'y'", "y"),
        ("%macro pick 1\n.if %1 == 9\nsay 'm'\n.endif\n%endmacro\npick bl\npick bl", "mm"),
        (".rep 2\n.if bl == 9\nsay 'p'\n.endif\n.endrep", "pp"),
    ];
    let code: String = cases.iter().map(|case| format!("{}\nsay '|'\n", case.0)).collect();
    let expected: String = cases.iter().map(|case| format!("{}|", case.1)).collect();
    for mode in [16, 32, 64] {
        let code = format!("%macro say 1\nmov al, %1\ncall put\n%endmacro\n{code}");
        assert_eq!(run_bare(mode, &code, "cell: db 0\n"), expected, "{mode} bits");
    }
}
