//! The symbols, temporaries and labels of QBE's IL.

use super::editor::{Editor, assert_offers, at};
use crate::sandbox::assert_has;

const COUNT: &str = "type :pair = { w, w }
data $text = { b \"%n @top\", b 0 }

# Counts down.
export function w $count(w %n, :pair %p) {
@start
    %left =w sub %n, 1
    jnz %left, @start, @done
@done
    %r =w call $puts(l $text)
    ret %r
}

function $other(w %n) {
@start
    call $count(w %n, :pair 0)
    jmp @start
}
";

#[test]
fn each_name_leads_to_its_definition_in_its_own_function() {
    let mut editor = Editor::with(&[]);
    for (marked, found) in [
        ("jnz %le‸ft", "«%left» =w sub %n, 1"),
        ("sub ‸%n", "export function w $count(w «%n», :pair %p) {"),
        ("call $count(w %‸n", "function $other(w «%n») {"),
        (", @done‸", "«@done»"),
        ("l $t‸ext", "data «$text» = { b \"%n @top\", b 0 }"),
        (":pa‸ir 0", "type «:pair» = { w, w }"),
    ] {
        assert_eq!(editor.definitions("a.ssa", &at(COUNT, marked)), [format!("a.ssa: {found}")]);
    }
    assert_has(&editor.hover("a.ssa", &at(COUNT, "call $co‸unt")), "$count(w %n, :pair %p) {\n```\nCounts down.");
    assert_has(&editor.hover("a.ssa", &at(COUNT, "$pu‸ts")), "not defined in this file");
    assert_eq!(editor.hover("a.ssa", &at(COUNT, "\"%‸n")), "");
}

#[test]
fn completion_and_the_outline_work_in_an_unfinished_function() {
    let mut editor = Editor::with(&[]);
    let typing = |line: &str| COUNT.replace("    ret %r\n}\n", &format!("    {line}\n"));
    assert_eq!(editor.offers("a.ssa", &typing("ret %‸")), ["%left", "%n", "%p", "%r"]);
    assert_eq!(editor.offers("a.ssa", &typing("jmp @d‸")), ["@done", "@start"]);
    assert_eq!(editor.offers("a.ssa", &typing("call $pu‸")), ["$count", "$other", "$puts", "$text"]);
    assert_offers(&editor.offers("a.ssa", &typing("%x =w lo‸")), "loadw csltw call", "function %n");
    assert_offers(&editor.offers("a.ssa", &format!("{COUNT}fu‸")), "function data", "loadw");
    let outline = ":pair 1-1, $text 2-2, $count 5-12 [@start 6-6, @done 9-9], $other 14-18 [@start 15-15]";
    assert_eq!(editor.outline("a.ssa", COUNT), outline);
    assert_has(&editor.outline("a.ssa", &typing("ret (")), "$other 13-17");
}
