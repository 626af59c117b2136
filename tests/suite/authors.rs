//! The tools for a library's author: `capy new`, `capy check` and `capy conform`.

mod checking;
mod conforming;
mod conventions;
mod fields;
mod rules;
mod starting;

use crate::pages::run_examples;
use crate::sandbox::{CHECKOUT, Sandbox};

/// A folder in which `cpu.capy` is a target whose machine has been edited. `x86_64/tiles` names a part of one.
#[track_caller]
fn edited(file: &str, old: &str, new: &str) -> Sandbox {
    let read = |name: String| std::fs::read_to_string(format!("{CHECKOUT}/libraries/{name}.capy")).unwrap();
    let (cpu, text) = (file.split('/').next().unwrap(), read(format!("machine/{file}")));
    assert!(text.contains(old), "machine/{file} has no `{old}`");
    let importing = |importer: &str, name: &str, copy: &str| {
        read(format!("{importer}/{cpu}")).replace(&format!("\"../machine/{name}\""), &format!("\"{copy}\""))
    };
    Sandbox::with(&[
        ("cpu.capy", &importing("portable", cpu, if file == cpu { "edited" } else { "whole" })),
        ("whole.capy", &importing("machine", file, "edited")),
        ("edited.capy", &text.replacen(old, new, 1)),
    ])
}

#[test]
fn an_edited_copy_of_a_machine_changes_the_output() {
    let sandbox = edited("riscv64", "`mv ${to}, ${from}`", "`addi ${to}, ${from}, 0`");
    sandbox.write("second.pasm", "export proc second(a int, b int) int\nreturn b\nend\n");
    let [own, bundled] =
        ["cpu.capy", "portable/riscv64"].map(|library| sandbox.capy(&["run", library, "second.pasm"]).ok());
    assert_ne!(own, bundled);
    assert_eq!(own, bundled.replace("mv a0, a1", "addi a0, a1, 0"));
}

#[test]
fn the_tutorial_leads_from_an_empty_file_to_a_conforming_machine() {
    let sandbox = run_examples("tutorial-portable.md");
    sandbox.write(
        "names.pasm",
        "var _start int = 3\nproc putchar() int\nreturn 4\nend\nexport proc main() int\nreturn _start + putchar()\nend",
    );
    assert_eq!(sandbox.capy(&["exec", "-O0", "rv.capy", "names.pasm", "--toolchain", "rv.toml"]).fails(7), "");
}

#[test]
fn a_chain_rule_sees_the_width_of_its_value_even_if_that_is_a_compare() {
    let sandbox = edited("riscv64", "form value = reg r", "form value = reg r `${r}/*${bits}*/`");
    sandbox.write("a.pasm", "export proc f(p ptr int, a i32, b i32)\np[0] = a < b\nend\n");
    crate::sandbox::assert_has(&sandbox.capy(&["run", "cpu.capy", "a.pasm"]).ok(), "/*64*/, 0(a0)");
}
