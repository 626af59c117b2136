//! Corners of conventions against gcc, and what no bundled machine needs: Microsoft's for x86-64, by way of `ms_abi`.

use super::TARGETS;
use crate::sandbox::{Sandbox, assert_has};

const MICROSOFT: &str = r#"toolchain x86_64-gnu
import "portable/x86_64-gnu"

helper is_small value = value.size in [1, 2, 4, 8]

convention with aggregates
    skip 32
    let n = 0
    if result.aggregate and not (is_small result)
        pass result by reference in rcx
        let n = 1
    end
    if result
        pass result in (if result.float "xmm0" "rax")
    end
    for arg in args
        let general = ["rcx", "rdx", "r8", "r9"][n]
        if not (is_small arg)
            pass arg by reference
        end
        if n >= 4
            pass arg on stack
        else if arg.float
            pass arg in `xmm${n}`
            if arg.variadic
                pass arg also in general
            end
        else
            pass arg in general
        end
        let n = n + 1
    end
end
"#;

const CALLER: &str = "type :small = { s, s }
type :large = { l 3 }
data $small = { s s_1 s_2 }
data $large = { l 3 4 5 }
export function w $answer() {
@start
    %r =:large call $mix(:small $small, d d_6, :large $large, l 7, :small $small)
    %at =l add %r, 16
    %a =w loadw %at
    %b =w call $sum(w 5, ..., d d_10, d d_20, d d_30, d d_40, d d_50)
    %a =w add %a, %b
    ret %a
}
";

const CALLEES: &str = r#"#define MS __attribute__((ms_abi))
struct small { float x, y; };
struct large { long n[3]; };
MS struct large mix(struct small a, double b, struct large c, long d, struct small e) {
    return (struct large){{0, 0, 1000 * (long)(a.y + 10 * b + 100 * c.n[2] + 1000 * d + 10000 * e.x)}};
}
MS int sum(int count, ...) {
    __builtin_ms_va_list rest;
    __builtin_ms_va_start(rest, count);
    double total = 0;
    while (count--) total += __builtin_va_arg(rest, double);
    return total;
}
MS int answer(void);
int main(void) { __builtin_printf("%d", answer()); }
"#;

#[test]
fn shadow_space_doubled_floats_and_references_agree_with_gcc() {
    let sandbox = Sandbox::with(&[("ms.capy", MICROSOFT), ("a.ssa", CALLER), ("b.c", CALLEES)]);
    assert_eq!(sandbox.capy(&["check", "ms.capy"]).ok(), "ms.capy: ok\n");
    assert_eq!(sandbox.capy(&["exec", "ms.capy", "a.ssa", "b.c"]).ok(), "17562150");
}

#[test]
fn check_tries_a_convention_on_the_aggregates_that_it_claims() {
    let sandbox = Sandbox::with(&[("ms.capy", &MICROSOFT.replace("pass result by reference in rcx", ""))]);
    let report = sandbox.capy(&["check", "ms.capy"]).stderr;
    assert_has(&report, "a result goes in registers, or by reference");
    assert_has(&report, "this is for a call of `f({");
}

/// On RISC-V it would go field by field if the pointer were an integer.
#[test]
fn a_struct_of_a_float_and_a_pointer_travels_as_gcc_has_it() {
    let ours = "struct Tagged\nx f64\ntext ptr\nend\nexport proc next(t Tagged) Tagged\nt.x += 1\nt.text += 1\nreturn t\nend\n";
    let theirs = "struct tagged { double x; char *text; } next(struct tagged);
        int main(void) { struct tagged t = next((struct tagged){1.5, \"tag\"}); __builtin_printf(\"%g %s\", t.x, t.text); }";
    let sandbox = Sandbox::with(&[("a.pasm", ours), ("b.c", theirs)]);
    for target in TARGETS {
        assert_eq!(sandbox.capy(&["exec", target, "a.pasm", "b.c"]).ok(), "2.5 ag", "{target}");
    }
}
