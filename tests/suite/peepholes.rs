//! Peephole rules, in template libraries and in machines.

use capy::{Input, Library, Options};

use crate::pages::run_examples;
use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

/// `op TEXT` writes an instruction.
const LANGUAGE: &str = r#"
extension asm
function op
    arg capture text tail
    write `    ${text}\n`
end
function device
    arg capture text tail
    write `    ${untouched text}\n`
end
function asm
    block_verbatim end
    write (indent 4 body)
end
function shouted
    block_closer end
    write (join "\n" (split body "\n"))
end
type register
    options "a" "x"
end
"#;
const RELOAD: &str = "peephole `sta ${x}` `lda ${x}` = `sta ${x}`";

fn transpiled(rules: &str, source: &str, options: &Options) -> Result<String, capy::Error> {
    let library = Library::load(Input::text("lib.capy", format!("{rules}\n{LANGUAGE}")), options)?;
    library.transpile(Input::text("a.src", source), options).map(|output| output.text)
}

/// Instructions stand between `|`s.
#[track_caller]
fn assert_gives(rules: &str, before: &str, after: &str) {
    let source: String = before.split('|').map(|line| format!("op {line}\n")).collect();
    let text = transpiled(rules, &source, &Options::default()).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(text.lines().map(str::trim).collect::<Vec<_>>().join("|"), after, "{rules}");
}

#[test]
fn the_manuals_example_runs() {
    run_examples("peepholes.md");
}

#[test]
fn a_capture_takes_one_operand_of_its_type() {
    assert_gives(RELOAD, "sta   p|lda p|lda p|sta p|lda pq|sta pq|lda p", "sta   p|sta p|lda pq|sta pq|lda p");
    assert_gives(RELOAD, "sta (p),y|lda (p),y|sta (p,x)|lda (p,x)", "sta (p),y|lda (p),y|sta (p,x)");
    assert_gives(RELOAD, "sta ','|lda ','|sta é|lda é|sta af'|lda af'", "sta ','|sta é|sta af'");
    assert_gives("peephole `a ${x}` = `b ${x}, 1`", "a 1 ; one|a 2|a", "a 1 ; one|b 2, 1|a");
    assert_gives("peephole `a ${x tail}` = `b ${x}`", "a 1, 2", "b 1, 2");
    assert_gives("peephole `a ${n int}` = `b ${n + 1}`", "a -4|a 010|a 0x1|a n", "b -3|a 010|a 0x1|a n");
    assert_gives("peephole `a ${n ident}` = `b`", "a r1|a 1r|a [r]", "b|a 1r|a [r]");
    assert_gives("peephole `ld${r register} ${n}` = `t${n}${r}`", "ldx y|ldy x", "tyx|ldy x");
    assert_gives("peephole `l [${a}+${b}]` = `m ${b} ${a}`", "l [(p+1)+q+2]|l [p]+[q]", "m q+2 (p+1)|l [p]+[q]");
}

#[test]
fn rules_apply_in_order_until_none_fits() {
    assert_gives("peephole `push ${r}\\npop ${r}` = null", "push a|push b|push c|pop c|pop b|pop a|pop a", "pop a");
    assert_gives("peephole `a` `b` = `x`\npeephole `a` = `y`\npeephole `b` = `z`", "a|b|a|a|c|b", "x|y|y|c|z");
    assert_gives("peephole `a ${n int}`\n    if n > 0\n    = [`b`, `a ${n - 1}`] `c\\nd`", "a 2", "b|b|a 0|c|d|c|d");
    assert_gives("peephole `a 1` = `a 1`\npeephole `a ${n}` = `b`", "a 1|a 2", "a 1|b");
    let long = vec!["add 1"; 30_000].join("|");
    assert_gives("peephole `add ${a int}` `add ${b int}` = `add ${a + b}`", &long, "add 30000");

    let sandbox = Sandbox::with(&[("base.capy", &format!("{LANGUAGE}peephole `a` = `base`")), ("a.src", "op a")]);
    sandbox.write("own.capy", "import \"base\"\npeephole `a` = `own`");
    assert_eq!(sandbox.capy(&["run", "own.capy", "a.src"]).ok(), "    own\n");
    assert_eq!(sandbox.capy(&["run", "-O0", "own.capy", "a.src"]).ok(), "    a\n");
}

#[test]
fn no_rule_takes_a_label_or_the_sources_own_text() {
    let any = "peephole `${all tail}` = \"\"";
    let source = "op a\nop here:\nop there: b\ndevice c\nasm\nd\nend\nshouted\nop e\nasm\nf\nend\nend\n";
    let text = transpiled(any, source, &Options::default()).unwrap();
    assert_eq!(text.split_whitespace().collect::<Vec<_>>(), ["here:", "there:", "b", "c", "d", "f"]);
    assert_gives(RELOAD, "sta p|l:|lda p", "sta p|l:|lda p");
    let passing = format!("pass_through\nend\n{any}");
    assert_eq!(transpiled(&passing, "op a\r\n  b\r\nop c\r\n d", &Options::default()).unwrap(), "  b\r\n d");
}

#[test]
fn a_new_line_keeps_a_place_in_the_source() {
    let mut options = Options::default();
    options.annotate = true;
    let rules = format!("{RELOAD}\npeephole `cmp` `set` `test` `jz` = `cmp` `jcc`");
    let text = transpiled(&rules, "op sta p\nop lda p\nop cmp\nop set\nop test\nop jz\n", &options).unwrap();
    assert_eq!(text, "    ; op sta p\n    sta p\n    ; op cmp\n    cmp\n    ; op jz\n    jcc\n");
}

#[test]
fn a_faulty_rule_is_an_error_at_its_line() {
    for (rules, message) in [
        ("peephole = `a`", "expected an instruction in backticks"),
        ("peephole `a` `b`", "expected an instruction, `if` or `=`"),
        ("peephole `a` =", "expected the new instructions"),
        ("peephole `a ${x}` = `b ${y}`", "unknown name `y`"),
        ("peephole `a ${x + 1}` = `b`", "expected `}`"),
        ("peephole `a ${x}${y}` = `b`", "nothing tells where"),
        ("peephole `a ${x registr}` = `b`", "did you mean `register`"),
        ("peephole `a ${x expr}` = `b`", "cannot capture"),
        ("peephole `a ${x}, ${x int}` = `b`", "only where it first stands"),
        ("peephole `jmp ${l}` `${l}:` = `b`", "no rule takes a label"),
        ("for r in [a]\npeephole `a` = `b`\nend", "cannot repeat a peephole"),
        ("peephole `a ${x}` = (x == 1)", "expected an instruction, found true"),
        ("peephole `a ${x}` if (fail \"no\") = `b`", "to the code of this"),
        ("peephole `a ${x}` = `b ${x}`\npeephole `b ${x}` = `a ${x}`", "never finish"),
        ("peephole `a ${x}` = `a ${x}` `a ${x}`", "never finish"),
        ("peephole `a ${x int}` = `a ${x + 1}`", "never finish"),
    ] {
        let error = transpiled(rules, "op a 1\n", &Options::default()).expect_err(rules);
        assert_has(&error.to_string(), message);
        let place = error.diagnostics()[0].location().unwrap();
        assert!(place.file() == "lib.capy" && place.line() <= rules.lines().count(), "{error}");
    }
}

#[test]
fn check_finds_hidden_rules_and_loops() {
    for (rules, warning) in [
        ("peephole `a ${x}` = `b`\npeephole `a ${y int}` `c` = `d`", Some("can never apply")),
        ("peephole `a ${x}, ${y}` = `a ${y}, ${x}`", Some("never finish")),
        ("peephole `a ${y int}` `c` = `d`\npeephole `a ${x}, ${x}` = `b`\npeephole `a ${x}, ${y}` = `b`", None),
    ] {
        let finished = Sandbox::with(&[("a.capy", &format!("{LANGUAGE}{rules}"))]).capy(&["check", "a.capy"]);
        match warning {
            Some(warning) => assert_has(&finished.stderr, warning),
            None => drop(finished.ok()),
        }
    }
}

const MACHINE: &str = "import \"portable/riscv64\"
peephole `sd ${r}, ${at}` `ld ${to}, ${at}` = `sd ${r}, ${at}` `mv ${to}, ${r}`
peephole `sd ${r}, 0(${p})` `ld ${to}, 8(${p})` = `both ${r}, ${to}`
";

fn instructions(assembly: &str) -> Vec<&str> {
    assembly.lines().map(str::trim).filter(|line| line.starts_with(char::is_alphabetic)).collect()
}

#[test]
fn a_machines_rules_spare_volatile_accesses_asm_and_labels() {
    let sandbox = Sandbox::with(&[("cpu.capy", MACHINE)]);
    for (body, applies) in [
        ("p[0] = a\nreturn p[1]", true),
        ("volatile int[p] = a\nreturn p[1]", false),
        ("p[0] = a\nreturn volatile int[p][1]", false),
        ("p[0] = a\nasm `ld a2, 8(a0)`\nreturn 0", false),
        ("if a\np[0] = a\nend\nreturn p[1] * p[2] / p[3] + p[4] * p[5] - p[6] * p[7]", false),
    ] {
        sandbox.write("a.pasm", format!("export proc f(p ptr int, a int) int\n{body}\nend\n"));
        let plain = sandbox.capy(&["run", "cpu.capy", "a.pasm"]).ok();
        assert_eq!(plain.contains("both"), applies, "{plain}");
        assert_eq!(sandbox.capy(&["explain", "cpu.capy", "a.pasm"]).ok().contains("(peephole, cpu.capy:3)"), applies);
        let marked = sandbox.capy(&["run", "-g", "--annotate", "cpu.capy", "a.pasm"]).stdout;
        assert_has(&marked, "= a */");
        assert_eq!(instructions(&marked), instructions(&plain));
    }
}

#[test]
fn the_assembler_blames_the_statement_behind_a_new_line() {
    let source = "export proc main(p ptr int, a int) int\np[0] = a\nreturn p[1]\nend\n";
    let sandbox = Sandbox::with(&[("cpu.capy", MACHINE), ("a.pasm", source)]);
    assert_has(&sandbox.capy(&["build", "cpu.capy", "a.pasm", "-o", "a"]).stderr, "--> a.pasm:3:1");
}

#[test]
fn the_stack_targets_compute_the_same_in_fewer_instructions() {
    let sandbox = Sandbox::with(&[]);
    // The first value of the stack is stored while an argument is narrowed, and it may be that argument.
    sandbox
        .write("narrow.sasm", "extern abs int8 -> int32\nproc main -> int\npush 249\nsetarg 0\ncall abs\nreturn\nend");
    for cpu in ["x86_64", "aarch64", "riscv64"] {
        let (plain, tidy) = (format!("stack/{cpu}"), format!("stack/{cpu}-peephole"));
        for name in ["samples/stack/sieve", "samples/stack/fizzbuzz", "tests/inputs/stack/rules"] {
            let source = format!("{CHECKOUT}/{name}.sasm");
            let expected = std::fs::read_to_string(format!("{CHECKOUT}/{name}.expected")).unwrap();
            assert_eq!(sandbox.capy(&["exec", &tidy, &source]).stdout, expected, "{name} on {cpu}");
            let [long, short] = [&plain, &tidy].map(|library| sandbox.capy(&["run", library, &source]).ok());
            assert!(short.lines().count() < long.lines().count(), "{name} on {cpu}");
        }
        assert_eq!(sandbox.capy(&["exec", &tidy, "narrow.sasm"]).status, 7);
    }
}

/// Each compare feeds each kind of branch, and each op a variable, with operands from every kind of place.
fn statements_that_rules_take() -> String {
    let show = |name: &str| format!("call printf \"%ld \" {name}\n");
    let mut body = String::from("int i 0\nfloat f 0\n");
    for (values, local, global) in
        [(["-1", "0", "300", "0x123456789"], "i", "whole"), (["-1.5", "0.0", "2.0", "nan"], "f", "real")]
    {
        for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
            let operands =
                [format!("{a} {b}"), format!("{local} {b}"), format!("{a} {global}"), format!("{global} {local}")];
            let prepare = format!("push {a}\npop {local}\npush {b}\ndup\npop {global}\ndrop\n");
            for operands in &operands {
                for op in ["eq", "ne", "lt", "le", "gt", "ge"] {
                    body += &format!("{prepare}{op} {operands}\nif\n{}else\n{}end\n", show("1"), show("0"));
                    body += &format!("loop\n{op} {operands}\nbreak if\n{}break\nend\n", show("2"));
                }
                for op in ["addi", "subi", "and", "or", "xor"].iter().filter(|_| local == "i") {
                    body += &format!("{prepare}{op} {operands}\npop i\npush i\ndup\npop whole\nif\n{}end\n", show("i"));
                    body += &format!("{op} {operands}\nif\n{}end\n", show("whole"));
                }
            }
        }
    }
    for n in ["0", "1", "33", "-129", "i"] {
        body += &format!("push 5\npop i\nstorei room -1\nstore8 room {n}\nloadi room\npop whole\n{}", show("whole"));
        body += &format!("push room\npush {n}\nstore8\nload8 room\npop whole\n{}", show("whole"));
        body += &format!("storei room {n}\nloadi room\nshl 33\nshr 3\npop whole\n{}", show("whole"));
    }
    let head = "extern printf ...\nint whole 0\nfloat real 0\nfloat nan 0\nbuffer room 8\n";
    format!("{head}proc main\ndivf 0.0 0.0\npop nan\n{body}end\n")
}

#[test]
fn each_rule_of_the_stack_targets_keeps_the_result() {
    let sandbox = Sandbox::with(&[("a.sasm", &statements_that_rules_take())]);
    for cpu in ["x86_64", "aarch64", "riscv64"] {
        let [plain, tidy] =
            ["", "-peephole"].map(|kind| sandbox.capy(&["exec", &format!("stack/{cpu}{kind}"), "a.sasm"]).ok());
        assert!(plain.len() > 3000 && plain == tidy, "{cpu}");
    }
}
