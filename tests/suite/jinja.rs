//! A Jinja template gives what minijinja would, unless it passes a limit.

use capy::{Error, ErrorKind, Input, Library, Options};

use crate::sandbox::{CHECKOUT, assert_has};

const DEFINITIONS: &str = "context\nlist [1, 2]\nmap {a: 1, b: {c: 2}}\nend\nhelper twice n = n * 2\n";

fn run(statements: &str) -> Result<String, Error> {
    let options = Options::default();
    let library =
        Library::load(Input::text("lib.capy", format!("{DEFINITIONS}function go\n{statements}\nend\n")), &options)?;
    library.transpile(Input::text("source", "go"), &options).map(|output| output.text)
}

fn render(template: &str) -> Result<String, Error> {
    const TWICE: &str = "{% set n = namespace(s=[1], t=[1]) %}{% for i in range(60) %}\
        {% set n.s = [n.s, n.s] %}{% set n.t = [n.t, n.t] %}{% endfor %}";
    // The comparison is paid for in full, and ends at its first item.
    const SPENT: &str = "{% set all = [[[0] * 1000] * 1000] * 45 %}{{ [0, all] == [1, all] }}";
    let mut template = template.replace("TWICE", TWICE).replace("SPENT", SPENT);
    if let Some(rest) = template.strip_prefix("DEEP(") {
        let (value, after) = rest.split_at(rest.find("){").or(rest.rfind(')')).unwrap());
        let start = "{% set n = namespace(s=[[1]]) %}{% for i in range(100000) %}";
        template = format!("{start}{{% set n.s = {value} %}}{{% endfor %}}{}", &after[1..]);
    }
    run(&format!("jinja\n{template}.\nend")).map(|text| text.strip_suffix(".\n").unwrap().replace('\n', "⏎"))
}

fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.lines().skip(1).map(|row| row.rsplit_once(" => ").expect(row))
}

#[track_caller]
fn assert_passes_limit(outcome: Result<String, Error>, limit: &str, case: &str) {
    let manual = std::fs::read_to_string(format!("{CHECKOUT}/docs/limits.md")).unwrap().to_lowercase();
    let error = outcome.map(|text| text.len()).expect_err(case);
    assert_eq!(error.kind(), ErrorKind::Limit, "{case}: {error:.300}");
    assert!(error.diagnostics()[0].message().contains(&format!("the limit on {limit},")), "{case}: {error:.300}");
    assert_has(&manual, &format!("| {} |", limit.to_lowercase()));
}

#[test]
fn guards_change_no_result() {
    for (template, text) in rows(include_str!("../inputs/jinja/results.txt")) {
        assert_eq!(render(template).unwrap_or_else(|error| error.to_string()), text, "{template}");
    }
}

#[test]
fn runaway_templates_name_their_limit() {
    for (template, limit) in rows(include_str!("../inputs/jinja/runaway.txt")) {
        assert_passes_limit(render(template), limit, template);
    }
    assert_passes_limit(run("write `${[[1]] | tojson 10000000000}`"), "work for one statement", "a hole");
}

#[test]
fn long_chains_in_the_text_name_their_limit() {
    for (start, link, end) in [
        ("{{ ", "not ", "1 }}"),
        ("{{ ", "-", "1 }}"),
        ("{{ 1", " + 1", " }}"),
        ("{{ 1", " | abs", " }}"),
        ("{{ ", "0 if 0 else ", "1 }}"),
        ("{% if 0 %}", "{% elif 0 %}", "{% endif %}"),
    ] {
        assert!(render(&format!("{start}{}{end}", link.repeat(1900))).is_ok(), "{link}");
        assert_passes_limit(render(&format!("{start}{}{end}", link.repeat(100_000))), "a chain in Jinja", link);
    }
    assert_passes_limit(render(&format!("{{% set {}", "(".repeat(100_000))), "a chain in Jinja", "targets");
    assert_passes_limit(
        render(&format!("{{{{ {}1{} }}}}", "(".repeat(200), ")".repeat(200))),
        "nesting in Jinja",
        "brackets",
    );
}

#[test]
fn long_chains_of_values_are_read_and_dropped() {
    for (template, text) in [
        ("DEEP(n.s[0:]){{ n.s }}", "[[1]]"),
        ("DEEP(n.s * 1){{ n.s }}", "[[1]]"),
        ("DEEP(n.s | chain([])){{ n.s }}", "[[1]]"),
        ("DEEP(([] | chain(\"\")) + n.s){{ n.s }}", "[[1]]"),
        ("DEEP(namespace(a=n.s))", ""),
        (
            "{% set n = namespace(s=1) %}{% for i in range(99999) %}{% for x in [n.s] %}{% set n.s = loop %}{% endfor %}{% endfor %}",
            "",
        ),
    ] {
        assert_eq!(render(template).unwrap(), text, "{template}");
    }
}

#[test]
fn what_minijinja_panics_on_works_or_is_refused() {
    let leaves = "{% for x in range(4) %}{% with y = x %}{% if y == 1 %}{% continue %}{% elif y == 3 %}{% break %}{% endif %}\
        {{ y }}{% endwith %}{% endfor %}";
    assert_eq!(render(leaves).unwrap(), "02");
    assert_eq!(render("{% for x in [1] %}{{ loop.cycle() }}{% endfor %}").unwrap_err().kind(), ErrorKind::Source);
    assert_eq!(render("{% import 'a' as 1 %}").unwrap_err().kind(), ErrorKind::Library);
}

#[test]
fn a_helper_is_found_by_a_computed_name() {
    assert_eq!(render("{{ [1, 2] | map('tw' ~ 'ice') | list }}").unwrap(), "[2,4]");
}

#[test]
fn the_tag_that_lacks_its_end_is_blamed() {
    for template in
        ["{% for x in [1] %}\n  {% if x %}\n    y\n{% endfor %}\n", "{% if 1 %}\n  {% if 2 %}\n    y\n{% endif %}\n"]
    {
        let error = render(template).unwrap_err();
        assert_has(error.diagnostics()[0].message(), "this `if` has no `endif`");
        assert_eq!(error.diagnostics()[0].location().unwrap().line(), DEFINITIONS.lines().count() + 4);
    }
}
