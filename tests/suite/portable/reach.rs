//! Branches over more code than a short one can cross.

use super::executed;

#[test]
fn a_branch_crosses_many_long_epilogues() {
    let each = |count: usize, line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<String>();
    let source = format!(
        "extern getpid() i32\nextern puts(ptr) i32\nexport proc main(count i32) i32\nvar text u8[20000]\ntext[0] = 0
        {}if count < 5\ngoto done\nend\n{}label done\nputs(text)\nreturn {}0\nend",
        each(11, &|n| format!("var v{n} = getpid()\nvar f{n} = f64(getpid())\n")),
        each(3000, &|n| format!("if getpid() == v{}\nreturn {n}\nend\n", n % 11)),
        each(11, &|n| format!("v{n} - i32(f{n}) + ")),
    );
    assert_eq!(executed(&source, "portable/riscv64", &[]), "\n");
}

#[test]
fn a_branch_crosses_an_asm_of_any_size() {
    let source = "extern putchar(int) int
        export proc main(count int) int
            if i32(count) > 5
                asm `.space 1200000`
            end
            putchar('k')
        end";
    for target in ["portable/aarch64", "portable/riscv64", "portable/rv32i"] {
        assert_eq!(executed(source, target, &[]), "k");
    }
}
