//! Blocks that end alike share their ends, and those that only nearly do keep their own.

use super::{SMALL_TARGETS, TARGETS, prints};
use crate::sandbox::Sandbox;

const SOURCE: &str = "extern putchar(int) i16
export var count int
export proc report(n int, mark int)
    switch n
    case 1
        putchar('a')
        putchar(mark)
        putchar('!')
    case 2
        putchar('b')
        putchar(mark)
        putchar('!')
    case 3
        putchar('c')
        putchar('?')
    case 4
        putchar(mark)
        putchar('!')
    end
    count += n
end
export proc main() int
    for n = 0, 6
        report(n, '0' + n)
    end
    putchar('0' + count - 10)
end
";

#[test]
fn each_way_still_does_its_own() {
    prints(&[&TARGETS[..], &SMALL_TARGETS].concat(), SOURCE, "a1!b2!c?4!5");
}

#[test]
fn what_they_end_with_is_written_once() {
    let sandbox = Sandbox::with(&[("a.pasm", SOURCE)]);
    let text = |level| sandbox.capy(&["run", level, "portable/riscv64", "a.pasm"]).ok();
    let marks = |level| text(level).split("main:").next().unwrap().matches("li a0, 33").count();
    assert_eq!((marks("-O0"), marks("-O2")), (3, 1));
}
