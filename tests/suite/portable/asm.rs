//! Inline assembly, on every target.

use super::{SMALL_TARGETS, TARGETS, executed, prints, refusal, x86_64};
use crate::sandbox::assert_has;

/// The text sets the second register to twice the first less the second, and destroys the third, which calls preserve.
const TEXTS: [(&str, [&str; 3]); 7] = [
    ("lea rbx, [rsi+rsi]\nsub rbx, rdi\nmov rdi, rbx", ["rsi", "rdi", "rbx"]),
    ("lea rbx, [rsi+rsi]\nsub rbx, rdi\nmov rdi, rbx", ["rsi", "rdi", "rbx"]),
    ("add x19, x1, x1\nsub x0, x19, x0", ["x1", "x0", "x19"]),
    ("add s0, a1, a1\nsub a0, s0, a0", ["a1", "a0", "s0"]),
    ("lea rbx, [rsi+rsi]\nsub rbx, rdi\nmov rdi, rbx", ["rsi", "rdi", "rbx"]),
    ("add s0, a1, a1\nsub a0, s0, a0", ["a1", "a0", "s0"]),
    ("mov si, dx\nadd si, si\nsub si, ax\nmov ax, si", ["dx", "ax", "si"]),
];

#[test]
fn inputs_outputs_and_clobbers_are_pinned_and_the_order_is_kept() {
    for (target, (text, [first, second, destroyed])) in TARGETS.into_iter().chain(SMALL_TARGETS).zip(TEXTS) {
        let source = format!(
            "extern putchar(int) int
            export var cell int = 3
            export proc mixed(a int, b int) int
                var before = cell
                asm `{text}` in {first} = a, {second} = b out cell = {second} clobbers {destroyed}
                return cell + before - b
            end
            export proc main() int
                for letter = 'a', 'e'
                    cell = 3
                    putchar(mixed(letter, letter / 2) + (letter & ~1) - letter - 3)
                end
            end"
        );
        for level in ["-O0", "-O2"] {
            assert_eq!(executed(&source, target, &[level]), "abcd", "{target} {level}");
        }
    }
}

#[test]
fn a_register_that_cannot_serve_is_an_error() {
    for (clauses, message) in [
        ("in rzx = 1", "rzx"),
        ("in rax = 1, eax = 2", "gives `eax` two values"),
        ("in rsp = 1", "rsp"),
        ("clobbers rsp", "cannot be clobbered"),
        ("in xmm0 = 1", "cannot hold"),
    ] {
        assert_has(&refusal(&x86_64(), "asm", &format!("proc f()\nasm `nop` {clauses}\nend\n")).to_string(), message);
    }
}

/// Each adds `STEP` to `ticks` and calls `tock`, with the registers that it destroys.
const NAMING: [(&str, &str); 7] = [
    ("add dword [{ticks}], {STEP}\ncall {tock}", "rax, rcx"),
    ("add dword [{ticks}], {STEP}\ncall {tock}", "rax, rcx"),
    ("adr x0, {ticks}\nldr w1, [x0]\nadd w1, w1, {STEP}\nstr w1, [x0]\nbl {tock}", "x0, x1"),
    ("lla a0, {ticks}\nlw a1, 0(a0)\naddi a1, a1, {STEP}\nsw a1, 0(a0)\ncall {tock}", "a0, a1"),
    ("add dword ptr [rip+{ticks}], {STEP}\ncall {tock}", "rax, rcx"),
    ("lla a0, {ticks}\nlw a1, 0(a0)\naddi a1, a1, {STEP}\nsw a1, 0(a0)\ncall {tock}", "a0, a1"),
    ("add word [{ticks}], {STEP}\ncall {tock}", "ax, cx"),
];

/// `ticks` is never written, nor `tock` called, but by the `asm`, once `tock` is inlined.
fn ticking(asm: &str) -> String {
    format!(
        "extern putchar(int) int
        const STEP = 2
        var ticks int = '0'
        proc tock()
        end
        export proc main() int
            tock()
            putchar(ticks)
            {asm}
            putchar(ticks)
        end"
    )
}

#[test]
fn the_text_names_symbols_and_constants_in_braces() {
    for (target, (text, destroyed)) in TARGETS.into_iter().chain(SMALL_TARGETS).zip(NAMING) {
        prints(&[target], &ticking(&format!("asm `{text}` clobbers {destroyed} uses ticks, tock, STEP")), "02");
    }
    let source = "extern putchar(i32) i32\nexport proc main() i32
        asm `call {putchar} wrt ..plt` in rdi = 'x' clobbers rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11 uses putchar\nend";
    prints(&TARGETS[..1], source, "x");
}

#[test]
fn the_text_may_spell_a_name_itself() {
    for (target, text) in [
        ("portable/x86_64", "add dword [ticks], 2\ncall tock"),
        ("portable/x86_64", "%define joined(a, b) a %+ b\nadd dword [joined(tic, ks)], 2\ncall $tock"),
        ("portable/x86_64-fasm", "add dword [_ticks], 2\ncall _tock"),
        ("portable/8086", "add word [_ticks], 2\ncall _tock"),
    ] {
        prints(&[target], &ticking(&format!("asm `{text}`")), "02");
    }
    let written = "define bump\nwrite \"bump: add dword [_ticks], 2\\ncall _tock\\nret\\n\"\nend\nbump\n";
    prints(&["portable/x86_64-fasm"], &(written.to_owned() + &ticking("asm `call bump`")), "02");
}

#[test]
fn a_name_that_cannot_stand_in_the_text_is_an_error() {
    for (asm, message) in [
        ("`nop` uses g", "has no `{g}`"),
        ("`{x}` uses x", "only a global, a proc or an integer constant"),
        ("`{h}` uses h", "`h` is not declared"),
    ] {
        assert_has(
            &refusal(&x86_64(), "asm", &format!("var g int\nproc f(x int)\nasm {asm}\nend\n")).to_string(),
            message,
        );
    }
}

#[test]
fn a_label_in_the_text_leaves_the_labels_of_the_proc_alone() {
    for (target, register) in [("portable/x86_64", "rcx"), ("portable/x86_64-fasm", "rcx"), ("portable/8086", "cx")] {
        let source = format!(
            "extern putchar(int) int
            export var turns int = 3
            export proc main() int
                for i = 0, turns
                    asm `.L1: loop .L1` in {register} = 5 clobbers {register}
                    asm `delay: loop delay` in {register} = 5 clobbers {register}
                    putchar('a' + i)
                end
            end"
        );
        prints(&[target], &source, "abc");
    }
}
