//! The i386 and ARM: what is particular to them, beyond what `capy conform` tries on any machine.

use crate::pages::run_examples;
use crate::portable::{executed, prints};
use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

const I386: &str = "portable/i386";
const ARM: &str = "portable/arm";
const BOTH: [&str; 2] = [I386, ARM];

#[track_caller]
fn prints_with_c(targets: &[&str], source: &str, c: &str, expected: &str) {
    let sandbox = Sandbox::with(&[("a.pasm", source), ("b.c", c)]);
    for (target, level) in targets.iter().flat_map(|target| [(target, "-O0"), (target, "-O2")]) {
        assert_eq!(sandbox.capy(&["exec", level, target, "a.pasm", "b.c"]).ok(), expected, "{target} {level}");
    }
}

#[test]
fn the_manuals_examples_run() {
    run_examples("i386.md");
    run_examples("arm.md");
}

#[test]
fn division_of_64_bits_agrees_with_the_hosts_at_every_length_of_divisor() {
    let mut state = 1u64;
    let mut random = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        state ^ state >> 32
    };
    let mut pairs = Vec::new();
    for shift in 0..64 {
        for b in [u64::MAX >> shift, 1 << shift, (1 << shift) + 1, (random() | 1 << 63) >> shift] {
            // A guess at the quotient is most easily wrong next to a multiple.
            let [last, any] = [u64::MAX, random()].map(|a| a / b * b);
            pairs.extend([u64::MAX, 0, b - 1, b, last, last - 1, any, any.wrapping_sub(1), random()].map(|a| (a, b)));
        }
    }
    pairs.retain(|(a, b)| (*a as i64).checked_div(*b as i64).is_some());
    let table = Vec::from_iter(pairs.iter().map(|(a, b)| format!("{a}, {b}"))).join(",\n");
    let source = format!(
        "extern printf(ptr, ...) i32
        export var pairs u64[] = [{table}]
        export proc main() i32
            for i = 0, len(pairs), 2
                var a = pairs[i]
                var b = pairs[i + 1]
                printf(\"%llu %llu %lld %lld\\n\", a / b, a % b, i64(a) / i64(b), i64(a) % i64(b))
            end
        end"
    );
    let line = |&(a, b): &(u64, u64)| format!("{} {} {} {}\n", a / b, a % b, a as i64 / b as i64, a as i64 % b as i64);
    prints(&BOTH, &source, &String::from_iter(pairs.iter().map(line)));
}

#[test]
fn a_pair_may_hold_one_word_twice() {
    let source = "extern printf(ptr, ...) i32
        export var words u32[] = [0xF000_0005, 0x9000_0001]
        proc joined(low u32, high u32) u64
            return u64(high) << 32 | u64(low)
        end
        export proc crossed(x u32, y u32) u64
            return joined(x, y) + joined(y, x)
        end
        export proc shifted(n u32) u64
            return joined(n, n) << n
        end
        export proc grown(x u32, y u32) u64
            return joined(x, y) + u64(x) * u64(y)
        end
        export proc main() i32
            var x = words[0]
            printf(\"%llx %llx %llx\\n\", crossed(x, words[1]), shifted(x & 63), grown(x, words[1]))
        end";
    let (x, y) = (0xF000_0005u64, 0x9000_0001u64);
    let [crossed, grown] = [x << 32 | y, x * y].map(|other| (y << 32 | x).wrapping_add(other));
    prints(&BOTH, source, &format!("{crossed:x} {:x} {grown:x}\n", 0x5_0000_0005u64 << 5));
}

#[test]
fn a_double_and_its_two_words_pass_between_registers() {
    let il = "export function d $next(d %x) {
        @start
            %bits =l cast %x
            %bits =l add %bits, 4294967297
            %y =d cast %bits
            ret %y
        }";
    let c = r#"#include <stdio.h>
        double next(double);
        int main(void) { printf("%a\n", next(1.5)); }"#;
    let sandbox = Sandbox::with(&[("a.ssa", il), ("b.c", c)]);
    for target in BOTH {
        assert_eq!(sandbox.capy(&["exec", target, "a.ssa", "b.c"]).ok(), "0x1.8000100000001p+0\n", "{target}");
    }
}

/// The x87 has eight registers, and gives a NaN once they are full.
#[test]
fn a_float_result_leaves_the_x87_even_if_it_is_not_used() {
    let source = "extern printf(ptr, ...) i32
        extern half(f64) f64
        extern third(f32) f32
        export proc dropped()
            half(1.0)
        end
        export proc passed_on(x f64) f64
            return half(x)
        end
        export var procs ptr[] = [dropped, passed_on]
        signature Plain()
        signature Halving(f64) f64
        export proc main() i32
            for i = 0, 20
                Plain[procs[0]]()
                Halving[procs[1]](1.0)
                third(1.0)
            end
            printf(\"%g %g\\n\", Halving[procs[1]](5.0), third(6.0))
        end";
    let c = "double half(double x) { return x / 2; } float third(float x) { return x / 3; }";
    prints_with_c(&[I386], source, c, "2.5 2\n");
}

#[test]
fn c_aligns_an_argument_to_less_than_its_type_asks_for() {
    let il = "type :wide = align 16 { w 20 }
        export function w $ours(w %a, w %b, w %c, w %d, w %e, :wide %s, w %f) {
        @start
            %sum =w call $theirs(w %a, w %b, w %c, w %d, w %e, :wide %s, w %f)
            ret %sum
        }";
    let c = r#"#include <stdio.h>
        struct wide { _Alignas(16) int n[20]; };
        int ours(int, int, int, int, int, struct wide, int);
        int theirs(int a, int b, int c, int d, int e, struct wide s, int f) { return e + s.n[0] + s.n[3] + f; }
        int main(void) { printf("%d\n", ours(0, 0, 0, 0, 1, (struct wide){{20, 0, 0, 300}}, 4000)); }"#;
    let sandbox = Sandbox::with(&[("a.ssa", il), ("b.c", c)]);
    for target in BOTH {
        assert_eq!(sandbox.capy(&["exec", "-O0", target, "a.ssa", "b.c"]).stdout, "4321\n", "{target}");
    }
}

#[test]
fn arm_code_in_the_c_library_calls_thumb_procs_and_is_jumped_to() {
    let source = "extern qsort(ptr, uint, uint, ptr)
        extern puts(ptr) i32
        var letters u8[] = \"thumb\"
        proc order(a ptr u8, b ptr u8) i32
            return i32(a[0]) - i32(b[0])
        end
        export proc show(text ptr) i32
            return tail puts(text)
        end
        export proc main() i32
            qsort(letters, 5, 1, order)
            show(letters)
        end";
    prints(&[ARM], source, "bhmtu\n");
}

#[test]
fn arm_reaches_labels_constants_and_data_across_megabytes_of_code() {
    let source = "extern printf(ptr, ...) i32
        var total u32
        var own u32 = 7
        attribute own thread
        export proc main(count i32) i32
            for i = 0, int(count) + 2
                total = total * 0x1234_5677 + own
                if i == 1
                    asm `.rept 600000\n nop.w\n .endr`
                end
            end
            printf(\"%u\\n\", total)
        end";
    let total = (0..3).fold(0u32, |total, _| total.wrapping_mul(0x1234_5677).wrapping_add(7));
    assert_eq!(executed(source, ARM, &[]), format!("{total}\n"));
}

#[test]
fn the_portable_samples_run_on_a_cortex_m3() {
    let (samples, sandbox) = (format!("{CHECKOUT}/samples"), Sandbox::with(&[]));
    let [board, toolchain] = ["pasm", "toml"].map(|extension| format!("{samples}/cortex-m/board.{extension}"));
    for name in ["hello", "queens"] {
        sandbox.write("a.pasm", format!("format bare_metal\ninclude \"{samples}/portable/{name}.pasm\"\n"));
        let expected = std::fs::read_to_string(format!("{samples}/portable/{name}.expected")).unwrap();
        assert_eq!(sandbox.capy(&["exec", ARM, "a.pasm", &board, "--toolchain", &toolchain]).ok(), expected);
    }
}

#[test]
fn bare_metal_has_no_thread_local_data() {
    let sandbox = Sandbox::with(&[("a.pasm", "format bare_metal\nexport var own i32\nattribute own thread\n")]);
    let error = sandbox.capy(&["run", ARM, "a.pasm"]).fails(1);
    assert_has(&error, "bare metal has no thread-local data");
    assert_has(&error, "a.pasm:2:");
}

#[test]
fn a_pair_tile_fits_the_registers_that_a_frames_base_leaves() {
    let source = "extern putchar(int)
        export var cells i64[2] = [1, 2]
        export proc less(p ptr i64, i int, q ptr i64, j int, n int) int
            var room = alloca(n)
            if p[i] < q[j]
                u8[room] = 'y'
                return int(volatile u8[room])
            end
            return 'n'
        end
        export proc mixed(p ptr u32, i int, q ptr u32, j int, a u64, n int) u64
            volatile u8[alloca(n)] = 1
            return a - (u64(p[i]) << 32 | u64(q[j])) + a + u64(p[j]) + u64(q[i]) + u64(n)
        end
        export proc main()
            putchar(less(cells, 0, cells, 1, 5))
            putchar(less(cells, 1, cells, 0, 5))
            putchar(int(mixed(ptr(cells), 0, ptr(cells), 2, 30, 4)))
        end";
    crate::portable::prints(&["portable/i386"], source, "ynA");
}

#[test]
fn arm_refuses_the_names_that_mark_code_and_data() {
    let sandbox = Sandbox::with(&[("a.ssa", "export function $\"$t\"() {\n@start\nret\n}\n")]);
    assert_has(&sandbox.capy(&["run", "portable/arm", "a.ssa"]).fails(1), "marking code and data");
}
