//! Errors and warnings as the text changes.

use serde_json::{Value, json};

use super::editor::{Editor, brief, numbers, text_of};
use super::{ROBOT, ROBOT_PROJECT};
use crate::sandbox::assert_has;

const NONE: [&str; 0] = [];

#[test]
fn errors_come_and_go_with_the_unsaved_text_of_each_language() {
    let mut editor = Editor::with(&[("a.pasm", "what is saved does not count")]);
    let files = [
        ("a.pasm", "proc f() int\n    return @\nend\n", "nope", "1", "1:11-15 error: `nope` is not declared"),
        ("a.sasm", "proc f\n    @\nend\n", "retrun", "return", "1:4-10 error: no statement starts with `retrun`"),
        (
            "a.ssa",
            "function $f() {\n@@a\n  @\n}\n",
            "jmp",
            "ret",
            "2:5-5 error: expected a label, found the end of the line",
        ),
        ("a.capy", "function f\n    write @\nend\n", "nope", "1", "1:10-14 error: unknown name `nope`"),
    ];
    for (name, text, wrong, right, error) in files {
        let with = |word: &str| text.replace(" @", &format!(" {word}")).replace("@@", "@");
        assert_eq!(editor.check(name, &with(wrong)), [error]);
        assert_eq!(editor.check(name, &with(right)), NONE);
    }
}

#[test]
fn a_problem_has_its_hints_its_other_places_and_its_severity() {
    let mut editor = Editor::with(&[]);
    let version = editor.put("a.pasm", "const total = 1\nconst total = 2\nconst b = totl\n");
    let problems = editor.client.verdict(&editor.uri("a.pasm"), version);
    assert_eq!(problems[0]["relatedInformation"][0]["message"], "it is first declared here");
    assert_eq!(numbers(&problems[0]["relatedInformation"][0]["location"]["range"]), [0, 6, 11]);
    assert_eq!(problems[1]["message"], "`totl` is not declared\nhelp: did you mean `total`?");

    let warned = editor.check("a.pasm", "export proc f(a int) int\n    if a\n        return 1\n    end\nend\n");
    assert!(matches!(&warned[..], [only] if only.contains(" warning: ")), "{warned:?}");
    let generated = "place \"far.c\" 90\nconst a = b\n";
    assert_eq!(editor.check("a.pasm", generated), ["1:10-11 error: `b` is not declared"]);
}

#[test]
fn columns_count_utf16_units_however_the_file_is_saved() {
    let text = "const a = 1\nconst s = [\"é😀\", nope]\n".replace("const s", "const s ptr[]");
    let mut editor = Editor::with(&[]);
    for text in [text.clone(), text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}")] {
        assert_eq!(editor.check("a.pasm", &text), ["1:24-28 error: `nope` is not declared"], "{text:?}");
    }
    // A mark that an editor sends is a column, and one that it hides is none.
    assert_eq!(editor.check("a.pasm", "\u{feff}const a = b\r\n"), ["0:11-12 error: `b` is not declared"]);
    editor.sandbox.write("b.pasm", "\u{feff}const a = b\r\n");
    editor.put("a.pasm", "include \"b.pasm\"\n");
    editor.expect("b.pasm", &["0:10-11 error: `b` is not declared"]);

    let marked = "\u{feff}const größe = 1\r\nconst t ptr[] = [\"😀\"]\r\nconst u ptr[] = [\"😀😀\", ‸t]\r\n";
    assert_eq!(editor.definitions("a.pasm", marked), ["a.pasm: const «t» ptr[] = [\"😀\"]"]);
    assert_eq!(numbers(&editor.ask("hover", "a.pasm", marked)["range"]), [2, 25, 26]);
}

#[test]
fn edits_of_a_range_apply_in_order() {
    let mut editor = Editor::with(&[]);
    editor.check("a.pasm", "const s ptr[] = [\"😀\", one]\r\nconst t = 1\r\n");
    let edit = |line, start, end_line, end, text: &str| {
        let range = json!({"start": {"line": line, "character": start}, "end": {"line": end_line, "character": end}});
        json!({"range": range, "text": text})
    };
    let changes = [edit(0, 23, 0, 26, "\"\""), edit(1, 10, 1, 999, "two"), edit(99, 0, 99, 0, "const u = three")];
    let document = json!({"uri": editor.uri("a.pasm"), "version": 2});
    editor.client.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
    editor.expect("a.pasm", &["1:10-13 error: `two` is not declared", "2:10-15 error: `three` is not declared"]);
}

#[test]
fn an_included_file_shows_its_errors_until_nothing_includes_it() {
    let mut editor = Editor::with(&[("lib/part.pasm", "const b = a + c\n")]);
    assert_eq!(editor.check("main.pasm", "const a = 1\ninclude \"lib/../lib/part.pasm\"\n"), NONE);
    editor.expect("lib/part.pasm", &["0:14-15 error: `c` is not declared"]);
    // By itself it would lack `a`.
    editor.put("lib/part.pasm", "const b = a + 1\n");
    editor.expect("lib/part.pasm", &[]);
    assert_eq!(editor.definitions("lib/part.pasm", "const b = ‸a + 1\n"), ["main.pasm: const «a» = 1"]);
    editor.close("lib/part.pasm");
    editor.expect("lib/part.pasm", &["0:14-15 error: `c` is not declared"]);
    editor.close("main.pasm");
    editor.expect("lib/part.pasm", &[]);
}

#[test]
fn files_that_change_on_the_disk_are_read_again() {
    let mut editor = Editor::with(&[]);
    assert_has(&editor.check("main.pasm", "include \"new.pasm\"\nconst b = a\n")[0], "there is no file");
    editor.save_elsewhere("new.pasm", "const a = 1\n");
    editor.expect("main.pasm", &[]);
    editor.save_elsewhere("capy.toml", "library = \"stack/x86_64\"\n");
    editor.client.wait_for(|message| message["params"]["diagnostics"][0].is_object());
}

#[test]
fn a_source_follows_the_unsaved_text_of_its_library_and_of_that_ones_imports() {
    let mut editor = Editor::with(&[("robot.capy", ROBOT), ("top.capy", "import \"robot\"\n")]);
    editor.sandbox.write("capy.toml", "library = \"top.capy\"\n");
    let error = "0:3-7 error: expected `north` or `south`, found `east`";
    assert_eq!(editor.check("deep/down/a.bot", "go east\n"), [error]);
    editor.put("robot.capy", &ROBOT.replace("\"south\"", "\"east\""));
    editor.expect("deep/down/a.bot", &[]);

    editor.put("robot.capy", &ROBOT.replace("n * 2", "m * 2"));
    editor.expect("robot.capy", &["40:19-20 error: unknown name `m`"]);
    editor.expect("deep/down/a.bot", &["0:0-7 error: this file is not checked, because its library has an error"]);
    assert_has(&editor.hover("deep/down/a.bot", "g‸o east\n"), "Moves the robot");
    editor.close("robot.capy");
    editor.expect("robot.capy", &[]);
    editor.expect("deep/down/a.bot", &[error]);
}

#[test]
fn a_library_gets_all_that_check_finds() {
    let dead = "function a\n    arg literal \"x\"\nend\nfunction b\n    arg literal \"x\"\nend\n";
    let lacking = "machine\n    word 32\nend\nregisters general i32\n    r0, r1, r2\nend\n";
    let mut editor = Editor::with(&[("dead.capy", dead), ("lacking.capy", lacking)]);
    for (name, text) in [("dead.capy", dead), ("lacking.capy", lacking)] {
        let version = editor.put(name, text);
        let shown = editor.client.verdict(&editor.uri(name), version);
        let shown = Vec::from_iter(shown.as_array().unwrap().iter().map(brief));
        let path = editor.sandbox.path(name).display().to_string();
        let found = editor.sandbox.capy(&["check", &path, "--message-format", "json"]).stderr;
        let in_brief = |line: &str| {
            let found: Value = serde_json::from_str(line).unwrap();
            let [line, start, end] = ["line", "column", "end_column"].map(|field| found[field].as_u64().unwrap() - 1);
            format!("{line}:{start}-{end} {}: {}", text_of(&found["severity"]), text_of(&found["message"]))
        };
        assert!(!shown.is_empty());
        assert_eq!(shown, Vec::from_iter(found.lines().map(in_brief)));
    }
}

#[test]
fn a_shared_part_is_checked_with_the_library_that_imports_it() {
    let part = "function f\n    write spelling\nend\n";
    let files = [("whole.capy", "import \"part\"\nhelper spelling = \"f\"\n"), ("part.capy", part)];
    let mut editor = Editor::with(&files);
    assert_eq!(editor.check("part.capy", part), ["1:10-18 error: unknown name `spelling`"]);
    editor.put("whole.capy", files[0].1);
    editor.expect("part.capy", &[]);

    let mut editor = Editor::with(&[files[0], files[1], ("capy.toml", "library = \"whole\"")]);
    assert_eq!(editor.check("part.capy", part), NONE);
    let found = editor.definitions("part.capy", &part.replace("spelling", "‸spelling"));
    assert_eq!(found, ["whole.capy: helper «spelling» = \"f\""]);
}

#[test]
fn the_project_file_gives_libraries_folders_and_defines() {
    let project = "include = [\"lib\"]\n[extensions]\nbot = \"robot\"\nasm = \"macros/nasm\"\n[defines]\nSIZE = 4\n";
    let mut editor = Editor::with(&[("capy.toml", project), ("lib/robot.capy", ROBOT), ("lib/a.pasm", "const A = 1")]);
    assert_eq!(editor.check("a.bot", "og\n"), ["0:0-2 error: no statement starts with `og`"]);
    assert_eq!(editor.check("a.asm", "mov eax, 1\n.endif\n"), ["1:0-6 error: this `.endif` has no block to end"]);
    assert_eq!(editor.check("b.pasm", "include \"a.pasm\"\nconst B = A + SIZE\n"), NONE);
    assert_has(&editor.hover("b.pasm", "const B = SI‸ZE\n"), "Value 4.");
    assert_eq!(editor.check("notes.txt", "this has no library\n"), NONE);
}

#[test]
fn a_faulty_project_file_says_where_and_why() {
    let mut editor = Editor::with(&ROBOT_PROJECT);
    editor.check("a.bot", "go north\n");
    for (project, error) in [
        ("libary = \"x\"", "0:0-6 error: unknown field `libary`, expected one of `library`"),
        ("library = 3", "0:10-11 error: invalid type: integer `3`, expected a string"),
        ("\r\nlibrary = \"robt\"", "1:10-16 error: there is no file robt.capy, and no bundled library `robt`"),
        ("include = [\"gone\"]", "0:11-17 error: there is no folder"),
        ("[extensions]\n\"*.bot\" = \"robot\"", "1:0-7 error: expected an extension, with no dot or pattern"),
        ("[defines]\nA = []", "1:4-6 error: expected an integer, or a string of one line"),
    ] {
        assert_has(&editor.check("capy.toml", project)[0], error);
        editor.expect("a.bot", &["0:0-8 error: this file is not checked, because capy.toml has an error"]);
    }
    editor.close("capy.toml");
    editor.expect("a.bot", &[]);
}

#[test]
fn a_burst_of_edits_gives_few_verdicts_and_the_last_is_right() {
    let (mut editor, text) = (Editor::with(&[]), "const a = 1\n".to_owned() + &"# room\n".repeat(200));
    (0..300).for_each(|number| _ = editor.put("a.pasm", &format!("{text}const b = c{number}\n")));
    editor.expect("a.pasm", &["201:10-14 error: `c299` is not declared"]);
    let verdicts = editor.client.heard.iter().filter(|message| message["params"]["diagnostics"].is_array());
    assert!(verdicts.count() < 150);
}

#[test]
fn an_include_stays_a_part_while_an_error_hides_the_line_that_reads_it() {
    let (main, part) = ("const a = 1\ninclude \"part.pasm\"\n", "const b = a\n");
    let mut editor = Editor::with(&[("part.pasm", part)]);
    assert_eq!(editor.check("main.pasm", main), NONE);
    assert_eq!(editor.check("main.pasm", &format!("const c = (\n{main}")).len(), 1);
    assert_eq!(editor.check("part.pasm", part), NONE);
}

#[test]
fn a_file_that_is_open_under_two_names_outlives_one() {
    let mut editor = Editor::with(&[("a.pasm", "")]);
    std::os::unix::fs::symlink("a.pasm", editor.sandbox.path("b.pasm")).unwrap();
    assert_eq!(editor.check("a.pasm", ""), NONE);
    assert_eq!(editor.check("b.pasm", ""), NONE);
    editor.close("b.pasm");
    assert_eq!(editor.check("a.pasm", "const a = b\n"), ["0:10-11 error: `b` is not declared"]);
}

#[test]
fn a_link_that_leads_elsewhere_and_a_folder_that_goes_are_noticed() {
    let files = [("bad.pasm", "const a = b\n"), ("good.pasm", ""), ("lib/x", ""), ("capy.toml", "include = ['lib']")];
    let mut editor = Editor::with(&files);
    let link = editor.sandbox.path("link.pasm");
    std::os::unix::fs::symlink("bad.pasm", &link).unwrap();
    assert_eq!(editor.check("main.pasm", "include \"link.pasm\"\n"), NONE);
    editor.expect("link.pasm", &["0:10-11 error: `b` is not declared"]);
    std::fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink("good.pasm", &link).unwrap();
    editor.tell_of("link.pasm");
    editor.expect("link.pasm", &[]);
    std::fs::remove_dir_all(editor.sandbox.path("lib")).unwrap();
    editor.tell_of("lib");
    editor.expect("main.pasm", &["0:0-19 error: this file is not checked, because capy.toml has an error"]);
}

#[test]
fn a_source_in_a_folder_of_tests_is_checked_with_the_library_beside_it() {
    let mut editor = Editor::with(&[("lib.capy", "function go\nend\n"), ("a.expected.txt", "")]);
    assert_eq!(editor.check("a.capy", "go\n"), NONE);
    assert_has(&editor.check("a.capy", "stop\n")[0], "`stop`");
}
