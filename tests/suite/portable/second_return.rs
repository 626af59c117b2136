//! `setjmp` and its kin.

use super::{TARGETS, prints};
use crate::sandbox::Sandbox;

const EXTERNS: &str = "
    extern printf(ptr, ...) i32
    extern atof(ptr) f64
    extern atol(ptr) int
    extern _setjmp(ptr) i32
    extern __sigsetjmp(ptr, i32) i32
    extern longjmp(ptr, i32)
    extern vfork() i32
    extern wait(ptr) i32
    extern _exit(i32)
    var buffers u64[512]";

/// More values than there are registers: the first set lives across `save`, and the second is made after it.
fn crowded(save: &str, leave: &str) -> String {
    let each = |line: &dyn Fn(usize) -> String| (0..20).map(line).collect::<String>();
    let declare = |name: &str, base: usize| {
        each(&|n| format!("var {name}{n} = atol(\"{0}\")\nvar {name}f{n} = atof(\"{0}\")\n", base + n))
    };
    let sum = |name: &str| each(&|n| format!("{name}{n} + int({name}f{n}) + ")) + "0";
    let (old, new, old_sum, new_sum) = (declare("a", 0), declare("b", 100), sum("a"), sum("b"));
    format!(
        "{EXTERNS}\nexport proc main() i32\n{old}if {save} != 0\nwait(0)\nprintf(\"%ld\", {old_sum})\nreturn 0\nend
        {new}atol(\"0\")\nif {new_sum} > 0\n{leave}\nend\nend"
    )
}

#[test]
fn values_that_do_not_change_survive_a_second_return() {
    prints(&TARGETS, &crowded("_setjmp(buffers)", "longjmp(buffers, 1)"), "380");
    prints(&TARGETS[..1], &crowded("__sigsetjmp(buffers, 0)", "longjmp(buffers, 1)"), "380");
    prints(&TARGETS[..1], &crowded("vfork()", "_exit(0)"), "380");
}

#[test]
fn each_call_of_a_proc_that_saves_keeps_a_frame_of_its_own() {
    let source = format!(
        r#"{EXTERNS}
        proc descend(depth int, tag int) int
            if depth == 4
                longjmp(&buffers[64], 1)
            end
            if _setjmp(&buffers[64 * depth]) != 0
                return tag
            end
            return descend(depth + 1, tag * 10 + depth)
        end
        export proc main() i32
            printf("%ld", descend(0, atol("7")))
        end"#
    );
    prints(&TARGETS, &source, "70");
}

#[test]
fn a_library_can_name_further_procs_that_return_twice() {
    let library = "import \"portable/x86_64\"\non returns_twice(symbol) symbol.name == \"save\"\n";
    let source = "extern save(ptr) i32\n".to_owned() + &crowded("save(buffers)", "longjmp(buffers, 1)");
    let save = ".globl save\nsave: jmp _setjmp@PLT\n.section .note.GNU-stack\n";
    let sandbox = Sandbox::with(&[("own.capy", library), ("a.pasm", &source), ("save.S", save)]);
    assert_eq!(sandbox.capy(&["exec", "own.capy", "a.pasm", "save.S"]).ok(), "380");
}
