//! Types that no register holds give what the 64-bit targets do, on machines of every shape.

use super::{SMALL_TARGETS, TARGETS, executed, prints};
use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

const EVERY_OP: &str = include_str!("../../inputs/portable/wide.pasm");
const MIPS: &str = include_str!("../../inputs/portable/mips.capy");
const MIPS_TOOLS: &str = include_str!("../../inputs/portable/mips.toml");

fn library(name: &str) -> String {
    std::fs::read_to_string(format!("{CHECKOUT}/libraries/{name}.capy")).unwrap()
}

/// A folder in which `cpu.capy` is RV32I with these changes to its machine.
fn edited_rv32i(changes: &[(&str, &str)]) -> Sandbox {
    let machine = changes.iter().fold(library("machine/rv32i"), |text, (old, new)| {
        assert_has(&text, old);
        text.replace(old, new)
    });
    let target = library("portable/rv32i").replace("../machine/rv32i", "edited");
    Sandbox::with(&[("cpu.capy", &target), ("edited.capy", &machine)])
}

#[track_caller]
fn does_every_op(sandbox: &Sandbox, target: &[&str]) {
    sandbox.write("a.pasm", EVERY_OP);
    let expected = executed(EVERY_OP, TARGETS[0], &[]);
    for level in ["-O0", "-O2"] {
        assert_eq!(sandbox.capy(&[&["exec", level], target, &["a.pasm"]].concat()).ok(), expected, "{level}");
    }
}

#[test]
fn the_small_targets_agree_with_x86_64() {
    prints(&SMALL_TARGETS, EVERY_OP, &executed(EVERY_OP, TARGETS[0], &[]));
}

#[test]
fn a_released_machine_gains_them_with_no_change() {
    let released = format!("{CHECKOUT}/tests/inputs/released/version-1/portable/rv32i.capy");
    does_every_op(&Sandbox::with(&[]), &[&released]);
}

#[test]
fn a_machine_with_no_bytes_gains_those_too() {
    let narrow_tiles = library("machine/rv32i");
    let narrow_tiles =
        &narrow_tiles[narrow_tiles.find("tile reg = trunc").unwrap()..narrow_tiles.find("# ---- Branches").unwrap()];
    let words_only = [("general i32 i16 i8", "general i32"), (narrow_tiles, "")];
    does_every_op(&edited_rv32i(&words_only), &["cpu.capy"]);

    let across_two_words = "extern putchar(int)
        export var cells u32[2] = [0x61626364, 0x65666768]
        export var at int = 3
        export proc main()
            u16[ptr(cells) + at] += 0x0202
            putchar(int(u16[ptr(cells) + at] >> 8))
            for i = 2, 6
                putchar(int(u8[ptr(cells) + i]))
            end
        end";
    for setting in ["align 8\nunaligned works", "align 1"] {
        let sandbox = edited_rv32i(&[words_only[0], words_only[1], ("    align 8", setting)]);
        sandbox.write("a.pasm", across_two_words);
        for level in ["-O0", "-O2"] {
            assert_eq!(sandbox.capy(&["exec", level, "cpu.capy", "a.pasm"]).ok(), "jbcjg", "{setting} {level}");
        }
    }
}

#[test]
fn a_big_endian_machine_passes_them_to_c_as_o32_does() {
    let sandbox = Sandbox::with(&[("cpu.capy", MIPS), ("mips.toml", MIPS_TOOLS)]);
    does_every_op(&sandbox, &["cpu.capy", "--toolchain", "mips.toml"]);
    let source = r#"extern printf(ptr, ...) i32
extern theirs(i32, f64, i32, i64) f64
export proc ours(a f64, b i32, c i64, d f32) i64
    return i64(a) + i64(b) * 10 + c + i64(d) * 100
end
export proc main() int
    printf("%.2f %lld\n", theirs(1, 0.5, 3, 0x1_0000_0000), i64(-5_000_000_000))
end
"#;
    let theirs = "long long ours(double, int, long long, float);
        double theirs(int a, double b, int c, long long d) { return ours(a, c, d, 7) + b; }";
    sandbox.write("a.pasm", source);
    sandbox.write("b.c", theirs);
    let printed = sandbox.capy(&["exec", "cpu.capy", "--toolchain", "mips.toml", "a.pasm", "b.c"]).ok();
    assert_eq!(printed, "4294968027.50 -5000000000\n");
}

#[test]
fn a_rewrite_may_call_the_platforms_own_routine() {
    let own = "rewrite udiv.64(a, b) = call __udivdi3(a, b)
routines __udivdi3 in \"portable/language\"
    extern __udivdi3(u64, u64) u64
end
";
    let sandbox = Sandbox::with(&[("cpu.capy", &format!("{MIPS}{own}")), ("mips.toml", MIPS_TOOLS)]);
    does_every_op(&sandbox, &["cpu.capy", "--toolchain", "mips.toml"]);
    assert_has(&sandbox.capy(&["run", "cpu.capy", "a.pasm"]).ok(), "jal __udivdi3");
}

fn assembly(target: &str, name: &str, source: &str) -> String {
    Sandbox::with(&[(name, source)]).capy(&["run", target, name]).ok()
}

#[test]
fn only_the_routines_in_use_are_written() {
    let text = assembly("portable/rv32i", "a.pasm", "export proc f(a u64, b u64) u64\nreturn a + b << b\nend");
    let routines = Vec::from_iter(text.lines().filter(|line| line.starts_with("routine.")));
    assert!(matches!(routines[..], [only] if only.ends_with("shift_left_64:")), "{routines:?}");
}

#[test]
fn a_pair_tile_carries() {
    let text = assembly("portable/8086", "a.pasm", "export var n u32\nexport proc main()\nn += 70000\nend");
    assert_has(&text, "adc ");
}

#[test]
fn an_upper_half_that_has_no_effect_is_never_computed() {
    let source = "export function w $sum(l %p, w %n) {
@start
    %s =w copy 0
@loop
    %i =l extsw %n
    %o =l mul %i, 12
    %a =l add %p, %o
    %x =w loadw %a
    %s =w add %s, %x
    %p =l add %p, 4
    %n =w sub %n, 1
    jnz %n, @loop, @end
@end
    ret %s
}
";
    let text = assembly("portable/rv32i", "a.ssa", source);
    assert!(text.contains("lw ") && !text.contains("sltu") && !text.contains("call"), "{text}");
}

#[test]
fn an_address_in_the_il_is_the_low_word_of_a_long() {
    let source = r#"data $text = { b "wide", b 10, b 0 }
data $start = { l $text }
export function w $main() {
@start
    %copy =l alloc8 8
    %p =l loadl $start
    storel %p, %copy
@next
    %p =l loadl %copy
    %c =w loadub %p
    jnz %c, @put, @end
@put
    call $putchar(w %c)
    %p =l add %p, 1
    storel %p, %copy
    jmp @next
@end
    ret 0
}
"#;
    for target in SMALL_TARGETS {
        assert_eq!(Sandbox::with(&[("a.ssa", source)]).capy(&["exec", target, "a.ssa"]).ok(), "wide\n", "{target}");
    }
}

#[test]
fn a_wide_load_happens_before_a_call_that_stands_between_it_and_its_use() {
    let source = r#"extern printf(ptr, ...) i32
export var cell i64 = 5
export proc change(times int)
    cell = 0x7_0000_0000
    if times > 0
        change(times - 1)
        printf("")
    end
end
export proc main() int
    var is_less = i32(cell < 4095)
    var upper = i32((cell + 0x1_0000_0000) >> 32)
    change(1)
    printf("%d %d\n", is_less + 1, upper + 1)
end
"#;
    prints(&["portable/arm", "portable/i386"], source, "2 2\n");
}

#[test]
fn a_shift_gets_all_the_bits_of_its_count() {
    let source = "extern putchar(int)
        export var a i64 = -0x3000000\nexport var b i64 = -0x1000000\nexport var x i64 = 0x1234
        export proc main()
            var count = ((a + b) >> 24) + 10
            putchar(int(x >> count))
            putchar(int(u64(x) >> u64(count)))
            putchar(int((x << count) >> 12))
            putchar(int(i32(x) >> i32(count)))
        end";
    prints(&[&SMALL_TARGETS[..], &["portable/i386", "portable/arm", "portable/6502"]].concat(), source, "HHHH");
}

#[test]
fn a_product_may_become_a_call_once_its_upper_words_prove_zero() {
    let library = "import \"portable/rv32i\"\ntile pair = mul(pair(reg a, reg b), pair(reg c, reg d)) `unimp`";
    let source = "extern putchar(int)
        export proc product(x u32, y u32, count int) u64
            var mixed = u64(x)
            for i = 0, count
                mixed ^= u64(y)
                y += 1
            end
            return mixed * u64(y)
        end
        export var turns int = 2
        export proc main()
            putchar(int(product(0x41_0000, 0x1_0000, turns) >> 32))
        end";
    let sandbox = Sandbox::with(&[("cpu.capy", library), ("a.pasm", source)]);
    assert_eq!(sandbox.capy(&["exec", "cpu.capy", "a.pasm"]).ok(), "A");
}
