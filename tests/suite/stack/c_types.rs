//! C's narrow types, both ways between the stack language and the platform's C compiler.

use std::fmt::Write;

use super::{LIBRARIES, lines};
use crate::sandbox::Sandbox;

/// Each with C's name for it, and what it makes of a word.
type Narrow = (&'static str, &'static str, fn(i64) -> i64);
const INTS: [Narrow; 6] = [
    ("int8", "signed char", |n| (n as i8).into()),
    ("uint8", "unsigned char", |n| (n as u8).into()),
    ("int16", "short", |n| (n as i16).into()),
    ("uint16", "unsigned short", |n| (n as u16).into()),
    ("int32", "int", |n| (n as i32).into()),
    ("uint32", "unsigned", |n| (n as u32).into()),
];
const WORDS: [i64; 4] = [0x8000_0000, -1, 0x1234_5678_9ABC_DEF1, 0x7F7F_7F7F_7F7F];
/// More than any CPU has registers for.
const COUNT: usize = 11;
const SHOW: &str = "setarg 0 \"%ld\\n\"\nsetarg 1\ncall printf\n";

fn listed(separator: &str, item: impl Fn(usize) -> String) -> String {
    (0..COUNT).map(item).collect::<Vec<_>>().join(separator)
}

fn assert_prints_with_c(libraries: &[&str], c: &str, source: &str, expected: &str) {
    let (c, source) = (format!("#include <stdio.h>\n{c}"), format!("extern printf ...\n{source}"));
    let sandbox = Sandbox::with(&[("other.c", &c), ("a.sasm", &source)]);
    for library in libraries {
        assert_eq!(sandbox.capy(&["exec", library, "a.sasm", "other.c"]).ok(), expected, "{library}");
    }
}

/// C compares in whole registers where the convention lets it, so a wrong upper half shows.
#[test]
fn an_extern_gets_narrow_ints_from_literals_variables_and_the_stack() {
    let (mut c, mut externs, mut calls, mut expected) = (String::new(), String::new(), String::new(), String::new());
    for (ty, c_type, narrowed) in INTS {
        for (n, word) in WORDS.into_iter().enumerate() {
            let parameters = listed(", ", |i| format!("{c_type} p{i}"));
            let matches = listed(" + ", |i| format!("(p{i} == {}LL)", narrowed(word)));
            writeln!(c, "long {ty}_{n}({parameters}) {{ return {matches}; }}").unwrap();
            writeln!(externs, "extern {ty}_{n} {} -> int", listed(" ", |_| ty.into())).unwrap();
            let operand = |i: usize| if i.is_multiple_of(2) { "word".to_owned() } else { word.to_string() };
            let set = lines(COUNT, |i| format!("setarg {i} {}", if i % 3 == 0 { String::new() } else { operand(i) }));
            let pushes = "push word\n".repeat(COUNT.div_ceil(3));
            // The 7 stays on the stack, in the register that converting borrows.
            write!(calls, "push {word}\npop word\npush 7\ncall {ty}_{n} {}\n{SHOW}", listed(" ", operand)).unwrap();
            write!(calls, "{pushes}{set}call {ty}_{n}\n{SHOW}{SHOW}").unwrap();
            writeln!(expected, "{COUNT}\n{COUNT}\n7").unwrap();
        }
    }
    assert_prints_with_c(&LIBRARIES, &c, &format!("{externs}proc main\nint word\n{calls}end\n"), &expected);
}

/// C's side is declared with whole words where it gives a value, so that there is junk above it.
#[test]
fn narrow_parameters_and_results_are_extended() {
    let (mut c, mut procs, mut calls, mut expected) = (String::new(), String::new(), String::new(), String::new());
    for (ty, c_type, narrowed) in INTS {
        let (parameters, sum) = (listed(" ", |i| format!("p{i}:{ty}")), lines(COUNT, |i| format!("addi p{i}")));
        writeln!(procs, "proc sum_{ty} {parameters} -> int\npush 0\n{sum}return\nend").unwrap();
        writeln!(procs, "proc cut_{ty} n -> {ty}\nreturn n\nend").unwrap();
        writeln!(procs, "extern junk_{ty} int -> {ty}\nextern from_c_{ty} int int").unwrap();
        writeln!(
            c,
            "long sum_{ty}({}); {c_type} cut_{ty}(long); long junk_{ty}(long n) {{ return n; }}
            void from_c_{ty}(long n, long wanted) {{
                printf(\"%ld %d\\n\", sum_{ty}({}), cut_{ty}(n) == ({c_type})wanted);
            }}",
            listed(", ", |_| "long".into()),
            listed(", ", |_| "n".into()),
        )
        .unwrap();
        for word in WORDS {
            let value = narrowed(word);
            writeln!(calls, "call from_c_{ty} {word} {value}").unwrap();
            write!(calls, "call junk_{ty} {word}\n{SHOW}call cut_{ty} {word}\n{SHOW}").unwrap();
            writeln!(expected, "{} 1\n{value}\n{value}", COUNT as i64 * value).unwrap();
        }
    }
    assert_prints_with_c(&LIBRARIES, &c, &format!("{procs}proc main\n{calls}end\n"), &expected);
}

#[test]
fn a_float32_travels_as_cs_float() {
    // On RISC-V these fill the float registers, then the integer ones, and then go on the stack.
    let both = |separator: &str, item: &dyn Fn(usize) -> String| {
        [0, COUNT].map(|first| listed(separator, |i| item(first + i))).join(separator)
    };
    let c = format!(
        "float ours({0}), nothing(void);
        float theirs({0}) {{ return {1}; }}
        void from_c(void) {{ printf(\"%.2f %.2f\\n\", ours({2}), nothing() + 1); }}",
        both(", ", &|i| format!("float p{i}")),
        both(" + ", &|i| format!("p{i} * {i}")),
        both(", ", &|_| "0.25f".into()),
    );
    let source = format!(
        "extern theirs {} -> float32\nextern from_c\nfloat x 0.25
        proc ours {} -> float32\npush 0.0\n{}\nreturn\nend
        proc nothing -> float32\nend
        proc rounded x:float32 -> float\nreturn x\nend
        proc main\npush 9.5\ncall theirs {operands}\ncall ours {operands}\ncall rounded 16777217
        setarg 0 \"%.1f %.2f %.2f %.2f\\n\"\nsetarg 1\nsetarg 2\nsetarg 3\nsetarg 4\ncall printf\ncall from_c\nend\n",
        both(" ", &|_| "float32".into()),
        both(" ", &|i| format!("p{i}:float32")),
        both("\n", &|i| format!("mul p{i} {i}\nadd")),
        operands = both(" ", &|i| ["x", "0.25"][i % 2].into()),
    );
    assert_prints_with_c(&LIBRARIES, &c, &source, "16777216.0 57.75 57.75 9.50\n57.75 1.00\n");
}

/// RISC-V passes the first in a float register, and the second in an integer one.
#[test]
fn a_variadic_externs_named_float_is_not_variadic() {
    let c = "#include <stdarg.h>
        double minus(double a, ...) { va_list rest; va_start(rest, a); return a - va_arg(rest, double); }";
    let source = "extern minus float ... -> float
        proc main\ncall minus 5 1.5\nsetarg 0 \"%.1f\"\nsetarg 1\ncall printf\nend\n";
    assert_prints_with_c(&LIBRARIES, c, source, "3.5");
}

#[test]
fn an_argument_that_names_its_register_gets_that_parameters_type() {
    let c = "long sum(unsigned char a, short b) { return a + b; }";
    let source = format!(
        "extern sum uint8 int16 -> int\nint n -1
        proc main\nsetarg a1 n\nsetarg a0 n\ncall sum\n{SHOW}end\n"
    );
    assert_prints_with_c(&["stack/riscv64"], c, &source, "254\n");
}
