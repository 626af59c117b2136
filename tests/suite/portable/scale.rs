//! Long and deep programs neither overflow the stack nor change their meaning.

use super::{TARGETS, refusal, x86_64};
use crate::sandbox::{Sandbox, assert_has};

/// The same with the optimiser and without. `x` is the count of arguments, so that nothing is folded away.
fn status_of(statements: &str) -> u8 {
    let source = format!("export proc main(count i32) int\nvar x = int(count)\n{statements}\nreturn x\nend\n");
    let sandbox = Sandbox::with(&[("long.pasm", &source)]);
    let [plain, optimised] = ["-O0", "-O2"].map(|level| sandbox.capy(&["exec", level, TARGETS[2], "long.pasm"]));
    assert!(plain.stderr.is_empty() && plain.status == optimised.status, "{plain:?} {optimised:?}");
    plain.status as u8
}

#[test]
fn chains_of_operators() {
    assert_eq!(status_of(&format!("x = x{}", " + x".repeat(100_000))), (100_001 % 256) as u8);
    assert_eq!(status_of(&format!("x = 7 * (x{})", " && x".repeat(100_000))), 7);
}

#[test]
fn nested_blocks() {
    let depth = 50_000;
    assert_eq!(status_of(&("if x\nx += 1\n".repeat(depth) + &"end\n".repeat(depth))), (50_001 % 256) as u8);
}

#[test]
fn brackets_up_to_the_limit_and_past_it() {
    let nested = |depth| format!("x = {}x{}", "(x + ".repeat(depth), ")".repeat(depth));
    assert_eq!(status_of(&nested(9_000)), (9_001 % 256) as u8);
    let error = refusal(&x86_64(), "deep", &format!("proc f(x int)\n{}\nend\n", nested(100_000)));
    assert_has(&error.to_string(), "the limit on nesting in an expression");
}
