//! A misspelt field of one of the engine's records is reported, and a library that counts on `null` still works.

use crate::sandbox::{Finished, Sandbox, assert_has};

const PROGRAM: &str = "extern putchar(int) int\nvar table int[4] = [1, 2]\nconst text u8[] = \"a\\n\"
export proc main() int\nfor i = 0, 2\nputchar(int(text[i]))\ntable[i] += 1\nend\nreturn table[1]\nend\n";

fn with(definitions: &str, arguments: &[&str]) -> Finished {
    let library = format!("import \"portable/rv32i\"\n{definitions}\n");
    Sandbox::with(&[("cpu.capy", &library), ("a.pasm", PROGRAM)]).capy(arguments)
}

fn symbol_tile(text: &str) -> String {
    format!("tile reg = symbol(s) cost 0 {text}")
}

fn convention(test: &str) -> String {
    format!(
        "convention\nfor arg in args\npass arg in (if (used.general < 8) `a${{used.general}}` \"t0\")\nend
        if result\npass result in (if ({test}) \"a0\" \"a0\")\nend\nend"
    )
}

fn jinja_layout(template: &str) -> String {
    format!("file_template\njinja\n{template}\nend\nend")
}

/// Definitions that the program reaches, the misspelt name, and the one that was meant.
fn slips() -> Vec<(String, &'static str, &'static str)> {
    vec![
        (symbol_tile("`la ${dst}, ${s.nmae}`"), "nmae", "name"),
        (symbol_tile("`la ${dst}, ${s[\"nmae\"]}`"), "nmae", "name"),
        (symbol_tile("`${if dst.flaot \"fla\" \"la\"} ${dst}, ${s}`"), "flaot", "float"),
        (symbol_tile("if not s.extren `la ${dst}, ${s}`"), "extren", "extern"),
        (symbol_tile("temp t do\nlet all = [{r: t}]\nfor one in all\nwrite one.r.bist\nend\nend"), "bist", "bits"),
        (symbol_tile("do\njinja\n{% set it = s %}la {{ dst }}, {{ it.nmae }}\nend\nend"), "nmae", "name"),
        (format!("helper a x = (b [x])\nhelper b x = x[0].exprot\n{}", symbol_tile("(a s)")), "exprot", "export"),
        ("form named = symbol(s) {own: s}\ntile reg = add(named n, reg a) cost 0 n.own.nmae".into(), "nmae", "name"),
        ("on call(target) `call ${target.Name}`".into(), "Name", "name"),
        ("on epilogue `${frame.szie}`".into(), "szie", "size"),
        ("on epilogue (len frame.saved_in.generl)".into(), "generl", "general"),
        ("on epilogue do\nfor r in (reverse frame.saved)\nwrite r.clas\nend\nend".into(), "clas", "class"),
        (convention("result.pointr"), "pointr", "pointer"),
        (convention("used.stak"), "stak", "stack"),
        ("helper file_end module = module.named.main.numbr".into(), "numbr", "number"),
        ("helper file_start module = module.symbls".into(), "symbls", "symbols"),
        ("helper section_of data = (if data.readonly \"rodata\" \"data\")".into(), "readonly", "read_only"),
        ("helper item_line item = item.valeus".into(), "valeus", "values"),
        ("helper file_end module = (len (module.symbols | selectattr \"exprot\"))".into(), "exprot", "export"),
        (jinja_layout("{% for d in module.data %}{{ d.symbol.nmae }}{% endfor %}"), "nmae", "name"),
        (jinja_layout("{{ module.symbols | selectattr('extren') | list }}"), "extren", "extern"),
        (jinja_layout("{% macro m(d) %}{{ d.aling }}{% endmacro %}{{ m(module.data | first) }}"), "aling", "align"),
        (format!("helper h d = d.zeor\n{}", jinja_layout("{{ module.data | map('h') | list }}")), "zeor", "zero"),
    ]
}

#[test]
fn a_slip_is_an_error_in_the_check_and_in_a_run() {
    for (definitions, typed, meant) in slips() {
        for arguments in [&["check", "cpu.capy"][..], &["run", "cpu.capy", "a.pasm"]] {
            let finished = with(&definitions, arguments);
            assert_eq!(finished.status, 1, "{definitions}: {finished:#?}");
            assert_has(&finished.stderr, &format!("has no field `{typed}`"));
            assert_has(&finished.stderr, &format!("did you mean `{meant}`?"));
            assert_has(&finished.stderr, "--> cpu.capy:");
        }
    }
}

#[test]
fn a_width_that_the_register_lacks_is_not_written_as_nothing() {
    assert_has(&with(&symbol_tile("`la ${dst.64}, ${s}`"), &["run", "cpu.capy", "a.pasm"]).fails(1), "no field `64`");
}

#[test]
fn a_field_that_is_only_tested_and_like_no_other_is_a_warning() {
    for test in ["s.is_weak", "s.size"] {
        let definitions = symbol_tile(&format!("`${{if {test} \"bad\" \"la\"}} ${{dst}}, ${{s}}`"));
        for (arguments, status) in [(&["check", "cpu.capy"][..], 0), (&["exec", "cpu.capy", "a.pasm"], 3)] {
            let finished = with(&definitions, arguments);
            assert_eq!(finished.status, status, "{finished:#?}");
            assert_has(&finished.stderr, "warning: a symbol has no field");
        }
    }
}

#[test]
fn code_may_ask_for_what_only_some_values_have() {
    for definitions in [
        "helper item_line item = `${if item.text (characters item.text) \"\"}${if item.values (numbers item.size item.values) \"\"}${\
            if (item.kind == \"zeros\") (zeros item.size) \"\"}${item.offset}`".into(),
        "helper file_start module = (if (module.named.absent.proc or module.pools.absent) \"bad\" \"\")".into(),
        format!("helper spelled x = (if x.extern x (x.64 or x))\n{}", symbol_tile("`la ${spelled dst}, ${spelled s}`")),
        format!("helper full x = `${{x.prefix}}${{x}}`\nhelper other = (full {{prefix: 1}})\n{}", symbol_tile("`la ${full dst}, ${s}`")),
    ] {
        let [checked, ran] = [&["check", "cpu.capy"][..], &["exec", "cpu.capy", "a.pasm"]].map(|each| with(&definitions, each));
        assert!(!checked.stderr.contains("no field"), "{definitions}: {checked:#?}");
        assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (3, "a\n", ""), "{definitions}");
    }
}

#[test]
fn the_captures_of_a_function_are_checked_too() {
    let library = "function pair\nbare\narg capture name ident\nend
        function all\narg capture pairs pair*\nfor one in pairs\nwrite one.nmae\nend\nend\n";
    let sandbox = Sandbox::with(&[("lib.capy", library), ("source", "all a b")]);
    assert_has(&sandbox.capy(&["check", "lib.capy"]).stderr, "error: a captured `pair` has no field `nmae`");
    let ran = sandbox.capy(&["run", "lib.capy", "source"]);
    assert_eq!(ran.status, 0);
    assert_has(&ran.stderr, "warning: a captured `pair` has no field `nmae`");
}
