//! A call that ends its proc is a jump, unless the callee may need the frame.

use super::{TARGETS, executed, prints};
use crate::sandbox::Sandbox;

/// As calls, these would take far more stack than a program has.
#[test]
fn procs_that_call_one_another_last_run_in_constant_space() {
    let source = "extern printf(ptr, ...) i32
        signature Step(int, int, int, int, int, int, int, int, int, int) int
        var next ptr
        export proc direct(n int, a int, b int, c int, d int, e int, f int, g int, h int, i int) int
            if n == 0
                return a + 2 * b + 3 * h + 4 * i
            end
            return indirect(n - 1, b, a, c, d, e, f, g, i, h + 1)
        end
        export proc indirect(n int, a int, b int, c int, d int, e int, f int, g int, h int, i int) int
            return Step[next](n, a, b, c, d, e, f, g, h, i)
        end
        export proc main() i32
            next = &direct
            printf(\"%ld\", direct(5000001, 1, 2, 0, 0, 0, 0, 0, 3, 4))
            return 0
        end\n";
    for target in TARGETS {
        assert_eq!(executed(source, target, &[]), (2 + 2 + 3 * 2_500_004 + 4 * 2_500_004).to_string(), "{target}");
    }
}

#[test]
fn a_callee_that_holds_an_address_in_the_frame_is_called() {
    let source = "extern printf(ptr, ...) i32
        export proc show(text ptr) i32
            return printf(\"%s\", text)
        end
        export proc main() i32
            spell()
            return 0
        end
        export proc spell() i32
            var text u8[8]
            text[0] = 'o'
            text[1] = 'k'
            text[2] = 0
            return show(text)
        end\n";
    prints(&TARGETS, source, "ok");
}

#[test]
fn an_importer_with_frames_of_its_own_gets_no_imported_tail_call() {
    let own = "import \"portable/x86_64\"\non prologue `push rbp`\non epilogue `pop rbp\\nret`\n";
    let source = "extern g() int\nexport proc f() int\nreturn g()\nend\n";
    let sandbox = Sandbox::with(&[("own.capy", own), ("a.pasm", source)]);
    assert!(sandbox.capy(&["run", "portable/x86_64", "a.pasm"]).ok().contains("jmp $g"));
    assert!(sandbox.capy(&["run", "own.capy", "a.pasm"]).ok().contains("call $g wrt ..plt\n    pop rbp\n    ret\n"));
}
