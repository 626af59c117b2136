//! The helpers, functions, forms, parts and imports of a `.capy` file.

use super::ROBOT;
use super::editor::{Editor, assert_offers, at};
use crate::sandbox::assert_has;

const TOP: &str = r#"import "robot"

function dash
    arg capture way direction
    arg capture more go*
    block_closer visit
    let far = (doubled 4)
    for each in more
        write `${each} ${far}`
    end
    template
        way ${upper way} ${context.spots}
    end
end
"#;

const MACHINE: &str = r#"import "machine/riscv64"

subset low a0 a1
form small = const(n) if (fits 5 n)
tile reg = add.32(reg.32 a in low, small b) temp t `add ${a}, ${b}, ${t}`
for op in [and or]
    tile reg = op(reg x, reg y) `${op} ${x}`
end
on jump(to) `j ${to}`
"#;

#[test]
fn names_lead_to_their_definitions_across_imports() {
    let mut editor = Editor::with(&[("robot.capy", ROBOT)]);
    for (marked, found) in [
        ("\"ro‸bot\"", "robot.capy: «»description \"Drives a robot\""),
        ("way dir‸ection", "robot.capy: type «direction»"),
        ("more ‸go*", "robot.capy: function «go»"),
        ("closer ‸visit", "robot.capy: function «visit»"),
        ("(‸doubled", "robot.capy: helper «doubled» n = n * 2"),
        ("context.‸spots", "robot.capy: «spots» {}    # where each named spot lies"),
        ("${‸each}", "top.capy: for «each» in more"),
        ("${far‸}", "top.capy: let «far» = (doubled 4)"),
        ("upper ‸way", "top.capy: arg capture «way» direction"),
    ] {
        assert_eq!(editor.definitions("top.capy", &at(TOP, marked)), [found]);
    }
    assert_eq!(editor.definitions("top.capy", &at(TOP, " ‸way ${")), [""; 0]);
    let replaced = format!("{}helper doubled n = n + n\n", at(TOP, "(‸doubled"));
    assert_eq!(editor.definitions("top.capy", &replaced), ["top.capy: helper «doubled» n = n + n"]);
}

#[test]
fn a_machines_forms_parts_and_operands_are_known() {
    let mut editor = Editor::with(&[]);
    for (marked, found) in [
        (", sm‸all b", "form «small» = const(n) if (fits 5 n)"),
        ("in l‸ow", "subset «low» a0 a1"),
        ("5 ‸n)", "form small = const(«n») if (fits 5 n)"),
        ("${‸a}", "tile reg = add.32(reg.32 «a» in low, small b) temp t `add ${a}, ${b}, ${t}`"),
        ("${‸t}", "tile reg = add.32(reg.32 a in low, small b) temp «t» `add ${a}, ${b}, ${t}`"),
        ("${‸op}", "for «op» in [and or]"),
        ("${‸to}", "on jump(«to») `j ${to}`"),
    ] {
        assert_eq!(editor.definitions("m.capy", &at(MACHINE, marked)), [format!("m.capy: {found}")]);
    }
    assert_has(&editor.definitions("m.capy", &at(MACHINE, "on ‸jump"))[0], "riscv64.capy: on «jump»");
    assert_has(&editor.hover("m.capy", &at(MACHINE, "on ‸jump")), "This part jumps to a label.");
    assert_offers(&editor.offers("m.capy", &format!("{MACHINE}on ‸")), "prologue trap", "add");
    assert_offers(&editor.offers("m.capy", &format!("{MACHINE}tile reg = sub(‸")), "small reg mul tied", "prologue");
    let outline = "machine/riscv64 1-1, low 3-3, small = const(n) 4-4, \
                   reg = add.32(reg.32 a in low, small b) temp t 5-5, \
                   for op in [and or] 6-8 [reg = op(reg x, reg y) 7-7], jump 9-9";
    assert_eq!(editor.outline("m.capy", MACHINE), outline);
}

#[test]
fn hover_shows_a_definition_or_the_manuals_words() {
    let mut editor = Editor::with(&[("robot.capy", ROBOT)]);
    assert_eq!(editor.hover("top.capy", &at(TOP, "(‸doubled")), "```\nhelper doubled n = n * 2\n```\nTwice as much.");
    assert_has(&editor.hover("top.capy", &at(TOP, "more ‸go*")), "\"How far\"\n```\nMoves the robot");
    assert_has(&editor.hover("top.capy", &at(TOP, "\"ro‸bot\"")), "Drives a robot");
    // One from each kind of table, so that a change to the manual cannot lose them unnoticed.
    for marked in [
        "‸import \"x\"",
        "‸tile reg = const(n) `li`",
        "function f\n    ‸block_dedent\nend",
        "function f\n    ‸write 1\nend",
        "function f\n    arg capture a ‸tail\nend",
        "function f\n    write ‸unique\nend",
        "function f\n    emit ‸tail_call 1\nend",
        "helper h = (‸align 1 2)",
        "type t\n    ‸options \"a\"\nend",
        "machine\n    ‸byte_order big\nend",
        "syntax\n    ‸letters \".\"\nend",
        "tile reg = ‸shl(reg a, reg b) `x`",
        "tile reg = neg(reg a) ‸tied a `x`",
        "on prologue `${frame.‸size}`",
    ] {
        assert!(editor.hover("a.capy", marked).split_once("\n```\n").is_some(), "{marked}");
    }
}

#[test]
fn completion_works_in_a_definition_that_does_not_parse() {
    let mut editor = Editor::with(&[("robot.capy", ROBOT)]);
    let typing = |line: &str| TOP.replace("    for each", &format!("    {line}\n    for each")) + "helper last = 1\n";
    for line in ["write (‸", "write `${d‸", "if ‸", "write [1, (upper ‸)]"] {
        assert_offers(&editor.offers("top.capy", &typing(line)), "way far doubled last indent body", "each go write");
        assert_has(&editor.outline("top.capy", &typing(line)), ", last 16-16");
    }
    assert_offers(&editor.offers("top.capy", &typing("‸")), "write arg emit end", "doubled tile");
    assert_offers(&editor.offers("top.capy", &typing("arg capture x ‸")), "direction ident go", "doubled");
    assert_eq!(editor.offers("top.capy", &typing("set context.‸")), ["spots"]);
    assert_eq!(editor.offers("top.capy", &typing("write `plain ‸`")), [""; 0]);
    assert_eq!(editor.offers("top.capy", &typing("# ‸")), [""; 0]);
    assert_offers(&editor.offers("top.capy", &format!("{TOP}‸")), "function tile", "write");
    assert_offers(&editor.offers("top.capy", "import \"‸"), "robot portable/x86_64", "top function");
}

#[test]
fn a_private_helper_is_seen_only_in_its_package() {
    let mut editor = Editor::with(&[("part.capy", "package p\nprivate helper hidden = 1\nhelper open = 2\n")]);
    assert_offers(&editor.offers("a.capy", "import \"part\"\nhelper h = ‸"), "open", "hidden");
    assert_offers(&editor.offers("a.capy", "import \"part\"\npackage p\nhelper h = ‸"), "open hidden", "");
}
