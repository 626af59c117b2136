//! Hover, completion, definitions and outlines that come from a library.

use super::ROBOT_PROJECT;
use super::editor::{Editor, assert_offers, at, numbers};
use crate::sandbox::assert_has;

const TOUR: &str = "# The start.\n.mark spot home\nroutine patrol\n    go north 3\n    visit home\ndone\n";

#[test]
fn hover_shows_a_statements_shape_and_description() {
    let mut editor = Editor::with(&ROBOT_PROJECT);
    let described = "```\ngo <way: direction> [<steps: int>]\n```\nMoves the robot\n\n\
                     - `way`: `north` or `south`\n- `steps`: How far; by default `1`";
    assert_eq!(editor.hover("a.bot", &at(TOUR, "g‸o north")), described);
    assert_eq!(editor.hover("a.bot", "routine\n    go‸ no ((\n"), described);
    assert_has(&editor.hover("a.bot", &at(TOUR, "‸routine")), "routine <name: ident> … done");
    assert_has(&editor.hover("a.bot", &at(TOUR, "nor‸th")), "A point of the compass");
    assert_eq!(editor.hover("a.bot", "go north # g‸o\n"), "");
}

#[test]
fn definitions_lead_into_the_library_and_to_what_the_source_declares() {
    let mut editor = Editor::with(&[ROBOT_PROJECT[0], ROBOT_PROJECT[1], ("more.bot", ".mark spot far\n")]);
    for (marked, found) in [
        ("‸go north", "robot.capy: function «go»"),
        ("‸.mark spot", "robot.capy: function «spot»"),
        ("n‸orth", "robot.capy: type «direction»"),
        ("do‸ne", "robot.capy: function «routine»"),
        ("visit ho‸me", "a.bot: .mark spot «home»"),
    ] {
        assert_eq!(editor.definitions("a.bot", &at(TOUR, marked)), [found]);
    }
    assert_eq!(editor.definitions("a.bot", "use \"mo‸re.bot\"\n"), ["more.bot: «».mark spot far"]);
    assert_eq!(editor.definitions("a.bot", "use \"more.bot\"\nvisit ‸far\n"), ["more.bot: .mark spot «far»"]);
    assert_eq!(editor.definitions("a.bot", "define hop\n    write 1\nend\nh‸op\n"), ["a.bot: define «hop»"]);
}

#[test]
fn completion_offers_what_the_shapes_allow_next() {
    let mut editor = Editor::with(&ROBOT_PROJECT);
    assert_eq!(editor.offers("a.bot", "‸"), [".mark spot", "go", "routine", "visit"]);
    assert_eq!(editor.offers("a.bot", "routine a\n    d‸"), [".mark spot", "done", "go", "routine", "visit"]);
    assert_eq!(editor.offers("a.bot", "what is ( this\ngo ‸\n"), ["north", "south"]);
    assert_eq!(editor.offers("a.bot", "go so‸ 3\n"), ["north", "south"]);
    assert_eq!(editor.offers("a.bot", ".mark ‸\n"), ["spot"]);
    assert_eq!(editor.offers("a.bot", &format!("{TOUR}visit ‸")), ["home", "patrol"]);
    assert_eq!(editor.offers("a.bot", "# go ‸\n"), [""; 0]);
    let item = &editor.ask("completion", "a.bot", "  .ma‸\n")[0];
    assert_eq!((&item["textEdit"]["newText"], numbers(&item["textEdit"]["range"])), (&".mark spot".into(), [0, 2, 5]));
}

#[test]
fn an_outline_has_the_declared_names_and_survives_a_missing_closer() {
    let mut editor = Editor::with(&ROBOT_PROJECT);
    assert_eq!(editor.outline("a.bot", TOUR), "home 2-2, patrol 3-6");
    assert_eq!(editor.outline("a.bot", "routine a\n    go (\nroutine b\n    go north\ndone\n"), "a 1-2, b 3-5");
}

#[test]
fn the_stack_language_and_the_nasm_macros_need_nothing_of_their_own() {
    let mut editor = Editor::with(&[("capy.toml", "extensions.asm = \"macros/nasm\"")]);
    let stack = "int total\nproc bump by\n    int old\n    add total by\nend\nproc main\n    call bump 2\nend\n";
    assert_eq!(editor.outline("a.sasm", stack), "total 1-1, bump 2-5, main 6-8");
    assert_eq!(editor.definitions("a.sasm", &at(stack, "call ‸bump")), ["a.sasm: proc «bump» by"]);
    assert_eq!(editor.definitions("a.sasm", &at(stack, "total b‸y")), ["a.sasm: proc bump «by»"]);
    assert_eq!(editor.definitions("a.sasm", &at(stack, "‸proc main")), ["procs.capy: function «proc»"]);
    assert_offers(&editor.offers("a.sasm", &at(stack, "call ‸bump")), "bump total", "old by");

    let nasm = "bits 64\n.PROC twice(n)\nagain: mov rax, [n]\n    jmp again\n.endproc\n    call twice\n";
    assert_eq!(editor.outline("a.asm", nasm), "twice 2-5 [again 3-3]");
    assert_has(&editor.hover("a.asm", &at(nasm, ".PR‸OC")), "A proc.");
    assert_eq!(editor.definitions("a.asm", &at(nasm, "jmp ‸again")), ["a.asm: «again»: mov rax, [n]"]);
    assert_eq!(editor.definitions("a.asm", &at(nasm, "call ‸twice")), ["a.asm: .PROC «twice»(n)"]);
    assert_offers(&editor.offers("a.asm", ".if eax\n    .e‸\n"), ".else .endif", ".endproc");
}
