//! What a rule means follows from its resolved names, and not from how it is spelled.

use crate::sandbox::{Sandbox, assert_has};

const LOOPS: &str = "export proc main(argc i32) i32\nvar sum = 0\nfor i = 0, int(argc) + 9\nif i < 4\nsum += 10\nend
    var j = 0\nwhile j != i\nj += 1\nsum += 1\nend\nend\nreturn i32(sum)\nend\n";

fn with_branches(text: &str) -> Sandbox {
    let library = format!(
        "import \"portable/riscv64\"\nhelper first a b = a
        for op, name in {{slt: blt, sge: bge, eq: beq, ne: bne}}
        tile stmt = branch(op.int(reg a, reg b), label to) cost 0 do\n{text}\nend\nend\n"
    );
    Sandbox::with(&[("cpu.capy", &library), ("a.pasm", LOOPS)])
}

#[test]
fn a_branch_is_inverted_only_if_its_text_obeys() {
    let (plain, jinja) = ("write `${name} ${a}, ${b}, ${to}`", "{{ name }} {{ a }}, {{ b }}, {{ to }}\nend");
    let unread = [
        format!("jinja\n{{# never inverted #}}\n{jinja}"),
        format!("jinja\n{{% set inverted = 1 %}}{{{{ '' if inverted }}}}\n{jinja}"),
        format!("let unused = inverted\n{plain}"),
        format!("let inverted = {{inverted: false}}\nif not inverted.inverted\n{plain}\nend"),
    ];
    let ignored = [
        "write `${first name inverted} ${a}, ${b}, ${to}`".to_owned(),
        format!("if inverted and frame.size > 999\nwrite \"bad\"\nelse\n{plain}\nend"),
        format!("jinja\n{{% set unused = inverted %}}\n{jinja}"),
    ];
    let assembly = |text: &str| with_branches(text).capy(&["run", "cpu.capy", "a.pasm"]).ok();
    unread.iter().for_each(|text| assert_eq!(assembly(text), assembly(plain), "{text}"));
    for text in ignored.iter().chain(&unread[..1]) {
        assert_eq!(with_branches(text).capy(&["exec", "cpu.capy", "a.pasm"]).status, 85, "{text}");
    }
}

#[test]
fn a_rule_replaces_one_with_the_same_guard_however_it_is_spelled() {
    let tile = |head: &str, text: &str| format!("tile reg = {head} cost 0 `{text}`\n");
    let imported = |guard| format!("import \"portable/rv32i\"\nfor k in [5]\n{}end\n", tile(guard, "imported"));
    let written = |guard, own: String| {
        let source = "export proc f() int\nreturn 5\nend\n";
        let files = [
            ("part.capy", imported(guard)),
            ("cpu.capy", format!("import \"part\"\n{own}")),
            ("a.pasm", source.into()),
        ];
        Sandbox::with(&files.each_ref().map(|(name, text)| (*name, text.as_str())))
            .capy(&["run", "cpu.capy", "a.pasm"])
            .ok()
    };
    assert_has(&written("const(n) if n == k", tile("const(x) if (x==0x5)", "own")), "own");
    assert_has(
        &written("const(n) if n == k", format!("for k in [6]\n{}end\n", tile("const(n) if n == k", "own"))),
        "imported",
    );
}
