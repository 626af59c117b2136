//! The examples build, and do what they say.

#[path = "../../examples/brainfuck.rs"]
#[expect(dead_code, reason = "its `main` is not called here")]
mod brainfuck;

use crate::sandbox::{CAPY, CHECKOUT, Sandbox};

#[test]
fn make_links_c_with_the_portable_language_and_follows_includes() {
    let sandbox = Sandbox::with(&[]);
    for name in ["Makefile", "main.c", "checksum.pasm", "polynomial.pasm"] {
        sandbox.write(name, std::fs::read(format!("{CHECKOUT}/examples/make/{name}")).unwrap());
    }
    // The published check values of CRC-32 and CRC-32C.
    let build_and_run = "make -s && make -q && ./checksum 123456789 && touch -d 2001-01-01 *";
    assert_eq!(sandbox.shell(build_and_run).ok(), "cbf43926  123456789\n");
    sandbox.write("polynomial.pasm", "const POLYNOMIAL u32 = 0x82F63B78\n");
    assert_eq!(sandbox.shell(build_and_run).ok(), "e3069283  123456789\n");
}

#[test]
fn the_brainfuck_compiler_makes_programs_that_run() {
    let reverse_then_a = ">,[>,]<[.<] >[-]>[-]< ++++++++[>++++++++<-]>+.";
    for (target, file) in [("portable/x86_64", "a.asm"), ("portable/riscv64", "a.s")] {
        let sandbox = Sandbox::with(&[(file, &brainfuck::compile(reverse_then_a, target).unwrap()), ("none.pasm", "")]);
        assert_eq!(sandbox.finish(sandbox.command(CAPY, &["exec", target, "none.pasm", file]), "capy").ok(), "ypacA");
    }
    assert_eq!(brainfuck::compile("[[]", "portable/x86_64").unwrap_err().to_string(), "a `[` has no `]`");
}
