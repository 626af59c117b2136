//! `capy check`. Each warning is held against the matcher: a line meant for the function must not reach it.

use insta::assert_snapshot;

use crate::sandbox::{Sandbox, assert_has};

const TYPES: &str = r#"
type Low
    options "r0" "r1"
end
type Numbered
    pattern "^r[0-9]$"
end
type Number
    base ident
    options "1" "2"
end
type Unreserved
    base ident
    reserved "now"
end
type Clash
    pattern "^r"
    options "x0"
end
"#;

/// The shape of a rival, the shape of the function in question, and a line for it.
/// `|` parts the lines of a shape, `'x` is a literal, and `:type` a capture.
type Row = (&'static str, &'static str, &'static str);

const DEAD: &[Row] = &[
    ("'op|:ident", "'op|:ident", "op x"),
    ("'op|:any|:any", "'op|:ident|',|:int", "op x, 1"),
    ("'op|:float", "'op|:int", "op 1"),
    ("'op|:raw", "'op|:string", "op \"s\""),
    ("'op|:Numbered", "'op|:Low", "op r1"),
    ("'op|:tail", "'op|:int|'+|:int", "op 1 + 2"),
    ("'op|:ident|priority 1", "'op|'now", "op now"),
    ("'op|:ident|:int default \"1\"", "'op|:ident", "op x"),
    ("bare|:ident|priority 1", "'op", "op"),
    ("'other", "bare", "op"),
    ("'other", "'op|:Number", "op 1"),
    ("'other", "'op|:Clash", "op x0"),
    ("'other", "'op|:tail|:int", "op a 1"),
    ("'other", "'#|:ident", "# x"),
];

const ALIVE: &[Row] = &[
    ("'op|:int", "'op|:ident", "op x"),
    ("'op|:int", "'op|:float", "op 1.5"),
    ("'op|:Low", "'op|:Numbered", "op r5"),
    ("'op|:ident", "'op|'now", "op now"),
    ("'op|:Unreserved|priority 1", "'op|'now", "op now"),
    ("'op|:Unreserved", "'op|:ident", "op now"),
    ("'op|:ident", "'op|:ident|priority 1", "op x"),
    ("'op|:ident", "'op|:ident default \"x\"", "op"),
    ("'op|:tail", "'op|:ident default \"x\"", "op"),
    ("'op|:ident|private", "'op|:ident", "op x"),
    ("'op|when_followed_by indent|block_dedent", "'op", "op"),
    ("'op|block_open \"{\" close \"}\"", "'op", "op"),
    ("'op|:any|'[|:int|']", "'op|:ident|'[|:int|']", "op x[1]"),
    ("'op|:word|':", "'op|:ident|':", "op x:"),
    ("'op|:ident|',|:ident", "'op|:ident|:ident", "op a b"),
    ("'other", "'op|'#|:int", "op #5"),
    ("'op|:second|write `${c1}`", "bare|'#|:int", "op #5"),
];

/// Whether `capy check` warns of the second function, and whether the line reaches it.
fn verdicts(&(rival, own, line): &Row) -> (bool, bool) {
    let function = |name: &str, shape: &str| {
        let parts = shape.split('|').enumerate().map(|(number, part)| match part.split_at(1) {
            ("'", literal) => format!("arg literal \"{literal}\"\n"),
            (":", kind) => format!("arg capture c{number} {kind}\n"),
            _ => format!("{part}\n"),
        });
        format!("function {name}\n{}write \"{name}\"\nend\n", parts.collect::<String>())
    };
    let library = [TYPES, &function("first", rival), &function("second", own)].concat();
    let sandbox = Sandbox::with(&[("lib.capy", &library), ("a.src", line)]);
    let checked = sandbox.capy(&["check", "lib.capy"]);
    assert_eq!(checked.status, 0, "{}", checked.stderr);
    let output = sandbox.capy(&["run", "lib.capy", "a.src"]).stdout;
    (checked.stderr.contains("`second` can never match"), output.contains("second"))
}

#[test]
fn a_dead_function_gets_a_warning() {
    DEAD.iter().for_each(|row| assert_eq!(verdicts(row), (true, false), "{row:?}"));
}

#[test]
fn a_live_function_gets_none() {
    ALIVE.iter().for_each(|row| assert_eq!(verdicts(row), (false, true), "{row:?}"));
}

#[test]
fn a_warning_shows_both_functions_and_fails_only_on_request() {
    let library = "function a\n arg literal \"op\"\nend\nfunction b\n arg literal \"op\"\nend\n";
    let sandbox = Sandbox::with(&[("lib.capy", library)]);
    let done = sandbox.capy(&["check", "lib.capy"]);
    assert_eq!((done.status, &*done.stdout), (0, "lib.capy: 1 warning\n"));
    assert_snapshot!(done.stderr, @"
    warning: `b` can never match: `a` is tried first, and takes every line that it would
     --> lib.capy:4:10
      |
    4 | function b
      |          ^
      |
      = help: give `b` a higher `priority`, or narrow `a`
    note: `a` has the shape `op`
     --> lib.capy:1:10
      |
    1 | function a
      |          ^
    ");
    assert_eq!(sandbox.capy(&["check", "lib.capy", "--deny-warnings"]).status, 1);
}

#[test]
fn one_impossible_option_is_named() {
    let library = "type T\n base int\n options \"1\" \"1.5\"\nend\nfunction f\n arg capture a T\nend\n";
    let stderr = Sandbox::with(&[("lib.capy", library)]).capy(&["check", "lib.capy"]).stderr;
    assert_has(&stderr, "warning: the type `T` can never give `1.5`\n");
}

#[test]
fn a_load_error_fails() {
    let sandbox = Sandbox::with(&[("lib.capy", "function f\n write nothing\nend\n")]);
    assert_has(&sandbox.capy(&["check", "lib.capy"]).fails(1), "lib.capy:2:8");
}
