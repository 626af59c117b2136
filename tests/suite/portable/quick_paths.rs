//! What the back end does for the common way through a proc: no frame until it is needed, and a dispatch in each case.

use super::{TARGETS, prints};
use crate::sandbox::Sandbox;

fn assembly(source: &str, target: &str) -> String {
    Sandbox::with(&[("a.pasm", source)]).capy(&["run", target, "a.pasm"]).ok()
}

#[test]
fn a_way_out_that_makes_no_call_comes_before_the_prologue() {
    let source = "extern putchar(i32) i32
        export proc spell(n int, first i32, step i32) i32
            if n > 0
                putchar(first); putchar(first + step); first += i32(n)
            end
            return first
        end
        export var call_it ptr = spell; signature Spell(int, i32, i32) i32
        export proc main()
            putchar(Spell[call_it](0, 'x', 1)); putchar(Spell[call_it](4, 'a', 2))
        end\n"
        .replace("; ", "\n");
    prints(&TARGETS, &source, "xace");
    for (target, branch, saving) in
        [("x86_64-gnu", "    j", "push"), ("aarch64", "b.", "stp"), ("riscv64", "    b", "sd ")]
    {
        let text = assembly(&source, &format!("portable/{target}"));
        assert!(text.find(branch).unwrap() < text.find(saving).unwrap(), "{text}");
    }
}

#[test]
fn each_case_of_an_interpreter_dispatches_by_itself_through_one_table() {
    let arms: String = (1..=9).map(|n| format!("elif op == {n}\nsum = sum * {} + {n}\n", n + 2)).collect();
    let source = format!(
        "extern printf(ptr, ...) i32\nexport var code u8[] = [3, 1, 9, 2, 8, 200, 4, 5, 6, 7, 0]
        export proc main()\nvar sum int\nvar at ptr u8 = code\nwhile 1\nvar op = int(at[0])\nat += 1
        if op == 0\nbreak\n{arms}end\nend\nprintf(\"%ld\", sum)\nend\n"
    );
    let expected = [3, 1, 9, 2, 8, 4, 5, 6, 7].into_iter().fold(0i64, |sum, n| sum * (n + 2) + n);
    prints(&TARGETS, &source, &expected.to_string());
    let text = assembly(&source, "portable/x86_64-gnu");
    assert!(text.matches("jmp r").count() >= 9 && text.matches(".pushsection").count() == 1, "{text}");
}

#[test]
fn a_proc_that_takes_and_gives_structs_is_inlined_with_its_copies() {
    let source = "extern putchar(int); struct Pair; a i16; b i16; end
        proc swapped(p Pair) Pair; var a = p.a; p.a = p.b; p.b = a; return p; end
        export proc main(count int)
            var p Pair = [i16(count & 0) + 'a', 'b']
            for i = 0, 3
                var q = swapped(p); putchar(int(p.a)); p = swapped(swapped(q))
            end
        end\n"
        .replace("; ", "\n");
    prints(&[&TARGETS[..], &super::SMALL_TARGETS].concat(), &source, "aba");
    let text = assembly(&source, "portable/x86_64-gnu");
    assert!(!text.contains("swapped") && !text.contains("[rsp"), "{text}");
}
