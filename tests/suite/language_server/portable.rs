//! The procs, variables, types and fields of the portable language.

use super::editor::{Editor, assert_offers, at};
use crate::sandbox::assert_has;

const LIST: &str = "const LIMIT = 4 * 8
struct Node
    value i32
    next  ptr Node    # or zero
end
struct Other
    value f64
end
var nodes Node[LIMIT]
var count int

# Adds up a list.
proc sum(first ptr Node, count int) i32
    var total i32
    for i = 0, count
        var node = first[i].next
        total += node.value
    end
    if total < 0
        var low = 1
        goto out
    else
        total += later(count)
    end
    label out
    return total
end

proc later(n int) i32
    return i32(n + count)
end
";

/// With one more line in the loop of `sum`.
fn typing(line: &str) -> String {
    LIST.replace("        total += node.value\n", &format!("        total += node.value\n        {line}\n"))
}

#[test]
fn each_name_leads_to_the_declaration_that_is_in_sight() {
    let mut editor = Editor::with(&[]);
    for (marked, found) in [
        ("Node[LI‸MIT]", "const «LIMIT» = 4 * 8"),
        ("first ptr ‸Node", "struct «Node»"),
        ("0, ‸count", "proc sum(first ptr Node, «count» int) i32"),
        ("n + count‸", "var «count» int"),
        ("first[‸i]", "for «i» = 0, count"),
        ("[i].ne‸xt", "«next»  ptr Node    # or zero"),
        ("node.‸value", "«value» i32"),
        ("+= ‸later", "proc «later»(n int) i32"),
        ("goto o‸ut", "label «out»"),
    ] {
        assert_eq!(editor.definitions("a.pasm", &at(LIST, marked)), [format!("a.pasm: {found}")]);
    }
    assert_eq!(editor.definitions("a.pasm", &at(LIST, "‸for i")), ["language.capy: function «for»"]);
    assert_eq!(editor.definitions("a.pasm", &at(LIST, "‸end\n    label")), ["language.capy: function «if»"]);
}

#[test]
fn hover_gives_types_values_offsets_and_comments() {
    let mut editor = Editor::with(&[]);
    for (marked, shown) in [
        ("Node[LI‸MIT]", "```\nconst LIMIT = 4 * 8\n```\nValue 32, or 0x20."),
        ("‸node.value", "```\nvar node = first[i].next\n```\nType `ptr Node`."),
        ("[i].ne‸xt", "```\nnext ptr Node\n```\nAt offset 8.\n\nor zero"),
        ("struct N‸ode", "```\nstruct Node\n```\nSize 16, alignment 8."),
        ("var ‸nodes", "```\nvar nodes Node[LIMIT]\n```\nType `Node[32]`. Size 512."),
        ("proc s‸um", "```\nproc sum(first ptr Node, count int) i32\n```\nAdds up a list."),
    ] {
        assert_eq!(editor.hover("a.pasm", &at(LIST, marked)), shown);
    }
    assert_has(&editor.hover("a.pasm", &at(LIST, "value f‸64")), "IEEE 754");
    assert_has(&editor.hover("a.pasm", &at(LIST, "‸if total")), "Runs the first arm whose test is not zero");
}

#[test]
fn completion_knows_the_fields_of_any_operand_in_a_half_typed_line() {
    let mut editor = Editor::with(&[]);
    for line in ["node.‸", "i = 1 + nodes[i + 1].next.ne‸", "later(i, (first).‸", "if Node[first].‸", "i = Node.‸"]
    {
        assert_eq!(editor.offers("a.pasm", &typing(line)), ["next", "value"], "{line}");
    }
    assert_eq!(editor.offers("a.pasm", &typing("total.‸")), [""; 0]);
    let faulty_field = typing("node.next.‸").replace("    value i32\n", "    value i32\n    extra Nothing\n");
    assert_eq!(editor.offers("a.pasm", &faulty_field), ["extra", "next", "value"]);
}

#[test]
fn completion_offers_the_names_in_sight_that_fit() {
    let mut editor = Editor::with(&[]);
    let values = "node i total first nodes LIMIT later sizeof i32";
    assert_offers(&editor.offers("a.pasm", &typing("total = later(1 + ‸")), values, "low n value out while");
    assert_offers(&editor.offers("a.pasm", &typing("‸")), "while end var node", "else low");
    assert_offers(&editor.offers("a.pasm", &typing("var p ‸")), "Node Other u8 ptr", "node later while");
    assert_offers(&editor.offers("a.pasm", &typing("var p ptr N‸")), "Node", "node");
    assert_eq!(editor.offers("a.pasm", &typing("%‸")), ["%embed", "%error", "%if"]);
    assert!(!editor.offers("a.pasm", &typing("‸")).contains(&"else if".into()));
    assert_eq!(editor.offers("a.pasm", &typing("goto ‸")), ["out"]);
    assert_offers(&editor.offers("a.pasm", &at(LIST, "+= ‸later")), "total", "low node i");
    assert_offers(&editor.offers("a.pasm", "export ‸"), "proc var const", "while");
    assert_eq!(editor.offers("a.pasm", &typing("puts(\"a ‸")), [""; 0]);
}

#[test]
fn no_error_hides_the_rest_of_the_file() {
    let mut editor = Editor::with(&[]);
    let whole = "LIMIT 1-1, Node 2-5 [value 3-3, next 4-4], Other 6-8 [value 7-7], nodes 9-9, count 10-10, \
                 sum 13-27 [out 25-25], later 29-31";
    assert_eq!(editor.outline("a.pasm", LIST), whole);
    for line in ["later(1, [", "include \"gone.pasm\"", "while total >", "if total", &"what now\n".repeat(50)] {
        let text = at(&typing(line), "(‸n + count)");
        assert_eq!(editor.definitions("a.pasm", &text), ["a.pasm: proc later(«n» int) i32"], "{line}");
        assert_has(&editor.outline("a.pasm", &text), "], later ");
    }
    let text = format!("define broken\n    write nothing\nend\n{}", at(LIST, "+= ‸later"));
    assert_eq!(editor.definitions("a.pasm", &text), ["a.pasm: proc «later»(n int) i32"]);
}

#[test]
fn names_that_a_macro_declares_count_too() {
    let text = "define counter\n    arg capture name ident\n    expand `var ${name} u8`\nend\n\
                counter hits\nconst p = &‸hits\n";
    let mut editor = Editor::with(&[]);
    assert_eq!(editor.definitions("a.pasm", text), ["a.pasm: counter «hits»"]);
    assert_has(&editor.hover("a.pasm", text), "Type `u8`.");
}

#[test]
fn an_include_of_any_name_has_its_includers_library_and_names() {
    let mut editor = Editor::with(&[("part.inc", "const B = A\ninclude \"part.inc\"\n")]);
    let main = "const A = 1\n%if 0\ninclude \"part.inc\"\n%else\ninclude \"part.inc\"\n%endif\nconst C = ‸B\n";
    assert_eq!(editor.definitions("main.pasm", main), ["part.inc: const «B» = A"]);
    editor.expect("main.pasm", &[]);
    editor.check("part.inc", "const B = A\n");
    assert_eq!(editor.definitions("part.inc", "const B = ‸A\n"), ["main.pasm: const «A» = 1"]);
}
