//! What `capy check` says of a machine.

use std::fmt::Write;

use super::edited;

/// Each is an edit of the RV32I machine: the old text, the new, and whether it is an error.
const EDITS: [(&str, &str, &str, bool); 12] = [
    ("a missing tile", "tile reg  = symbol(s) cost 2", "# ", true),
    ("a tile with only a guard", "tile reg = sub(value a, reg b)", "tile reg = sub(value a, reg b) if bits == 8", true),
    ("a missing part", "on reload(to, offset)", "# ", true),
    ("no way to read a stack argument", "on load_argument(to, offset)", "# ", true),
    ("an argument with no place", "pass arg on stack", "", true),
    ("two arguments in one register", "[`a${used.general}`", "[`a${used.general / 2}`", true),
    ("a pin that two operands want", "shl(reg a, reg b)", "shl(reg a in a0, reg b in a0)", true),
    (
        "rewrites that loop",
        "tile reg = sub(value a, reg b) `sub ${dst}, ${a}, ${b}`",
        "rewrite sub(a, b) = add(a, neg(b))",
        true,
    ),
    ("a tile that costs too much", "shl(reg a, imm n)    ", "shl(reg a, reg n) cost 9", false),
    ("a form that no tile uses", "form imm ", "form spare = reg r\nform imm ", false),
    ("an op that is never made", "tile reg = trunc", "tile reg = rotl(reg a, imm n) `rol`\ntile reg = trunc", false),
    (
        "a type that the machine lacks",
        "tile reg = trunc",
        "tile reg = fadd(reg a, reg b) `fadd`\ntile reg = trunc",
        false,
    ),
];

#[test]
fn each_kind_of_mistake_is_explained() {
    let mut messages = String::new();
    for (name, old, new, is_error) in EDITS {
        let finished = edited("rv32i", old, new).capy(&["check", "cpu.capy"]);
        assert_eq!(finished.status, i32::from(is_error), "{name}: {finished:#?}");
        assert!(finished.stderr.starts_with(if is_error { "error" } else { "warning" }), "{name}: {finished:#?}");
        writeln!(messages, "--- {name}\n{}", finished.stderr).unwrap();
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn a_missing_tile_names_the_source_line_and_the_rule_to_add() {
    let sandbox = edited("rv32i", "tile reg = sub(value a, reg b)", "# ");
    sandbox.write("minus.pasm", "export proc f(a int, b int) int\n    return a - b\nend\n");
    insta::assert_snapshot!(sandbox.capy(&["run", "cpu.capy", "minus.pasm"]).fails(1));
}

#[test]
fn a_spill_does_not_stand_in_for_the_store_of_a_narrower_argument() {
    let floats = "registers float f64 f32\nd0 f0, d1 f2\nend\nreserve t6 ra";
    let sandbox = edited("rv32i", "reserve t6 ra", floats);
    crate::sandbox::assert_has(&sandbox.capy(&["check", "cpu.capy"]).stderr, "add: on store_argument.float");
}
