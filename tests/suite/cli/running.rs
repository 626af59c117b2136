//! `capy run`: its inputs, its messages and its exit status.

use insta::assert_snapshot;

use super::scripts;
use crate::sandbox::{CAPY, assert_has};

#[test]
fn reads_a_file_or_stdin() {
    let sandbox = scripts(&[]);
    assert_eq!(sandbox.capy(&["run", "lib.capy", "hi.src"]).ok(), "echo hi\n");
    assert_eq!(sandbox.finish(sandbox.command(CAPY, &["run", "lib.capy", "-"]), "say piped").ok(), "echo piped\n");
}

#[test]
fn a_faulty_input_is_status_1_and_wrong_usage_is_2() {
    let sandbox = scripts(&[("bad.src", "say hi\nsya hi\n")]);
    assert_has(&sandbox.capy(&["run", "lib.capy", "bad.src"]).fails(1), "bad.src:2:1");
    assert_has(&sandbox.capy(&["run", "lib.capy", "absent.src"]).fails(1), "cannot read absent.src");
    assert_has(&sandbox.capy(&["run", "stack/x86-64", "hi.src"]).fails(1), "did you mean `stack/x86_64`");
    assert_has(&sandbox.shell(r"printf '\377' | $CAPY run lib.capy -").fails(1), "UTF-8");
    assert_has(&sandbox.capy(&["run", "lib.capy"]).fails(2), "<SRC>");
    assert_has(&sandbox.capy(&["run", "lib.capy", "hi.src", "-O3"]).fails(2), "0..=2");
    assert_has(&sandbox.capy(&["run", "lib.capy", "hi.src", "--depfile", "d"]).fails(2), "--output");
    assert_has(&sandbox.capy(&[]).fails(2), "Usage");
}

#[test]
fn the_last_optimisation_level_counts() {
    assert_eq!(scripts(&[]).capy(&["run", "-O2", "-O0", "lib.capy", "hi.src", "-O1"]).ok(), "echo hi\n");
}

#[test]
fn the_search_path_serves_includes_and_imports() {
    let sandbox = scripts(&[
        ("own/own.capy", "import \"lib\"\n"),
        ("main.src", "include \"part.src\"\n"),
        ("parts/part.src", "say part\n"),
    ]);
    assert_has(&sandbox.capy(&["run", "own/own.capy", "main.src", "-I."]).fails(1), "part.src");
    assert_eq!(sandbox.capy(&["run", "own/own.capy", "main.src", "-I.", "-I", "parts"]).ok(), "echo part\n");
}

#[test]
fn json_messages_are_one_object_a_line() {
    let sandbox = scripts(&[("bad.src", "say hi\n  sya hi\nod it\n")]);
    let messages = |source| -> Vec<serde_json::Value> {
        let stderr = sandbox.capy(&["run", "--message-format", "json", "lib.capy", source]).fails(1);
        stderr.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let place = |found: &serde_json::Value| {
        ["severity", "file", "line", "column", "end_column"].map(|key| found[key].to_string()).join(" ")
    };
    let found = messages("bad.src");
    assert_snapshot!(found.iter().map(place).collect::<Vec<_>>().join("\n"), @r#"
    "error" "bad.src" 2 3 6
    "error" "bad.src" 3 1 3
    "#);
    assert_has(found[0]["hints"][0].as_str().unwrap(), "`say`");
    assert_eq!(place(&messages("absent.src")[0]), r#""error" null null null null"#);
}

#[test]
fn colour_is_for_a_terminal_and_obeys_no_color() {
    let sandbox = scripts(&[("bad.src", "sya hi\n")]);
    let on_terminal = |setting| {
        sandbox.shell(&format!("env TERM=xterm {setting} script -qc '$CAPY run lib.capy bad.src' /dev/null")).stdout
    };
    assert_has(&on_terminal(""), "\x1b[");
    for plain in [on_terminal("NO_COLOR=1"), sandbox.capy(&["run", "lib.capy", "bad.src"]).fails(1)] {
        assert!(plain.contains("error") && !plain.contains('\x1b'), "{plain}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    let sandbox = scripts(&[("long.src", &"say many words\n".repeat(50_000))]);
    let line = "{ $CAPY run lib.capy long.src; echo $? >status; } | head -n 1";
    assert_eq!(sandbox.shell(line).ok(), "echo many words\n");
    assert_eq!(sandbox.read("status"), "0\n");
    assert_has(&sandbox.shell("$CAPY run lib.capy hi.src >/dev/full").fails(1), "No space left");
}
