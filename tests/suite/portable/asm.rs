//! Inline assembly, on every target.

use super::{SMALL_TARGETS, TARGETS, executed, refusal, x86_64};
use crate::sandbox::assert_has;

/// The text sets the second register to twice the first less the second, and destroys the third, which calls preserve.
const TEXTS: [(&str, [&str; 3]); 6] = [
    ("lea rbx, [rsi+rsi]\nsub rbx, rdi\nmov rdi, rbx", ["rsi", "rdi", "rbx"]),
    ("lea rbx, [rsi+rsi]\nsub rbx, rdi\nmov rdi, rbx", ["rsi", "rdi", "rbx"]),
    ("add x19, x1, x1\nsub x0, x19, x0", ["x1", "x0", "x19"]),
    ("add s0, a1, a1\nsub a0, s0, a0", ["a1", "a0", "s0"]),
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
