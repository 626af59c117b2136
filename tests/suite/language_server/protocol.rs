//! The life of a server, and what it does with bad input.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use super::editor::{Editor, text_of};
use super::{ROBOT, ROBOT_PROJECT};
use crate::sandbox::{CHECKOUT, assert_has};

fn status(mut editor: Editor) -> Option<i32> {
    editor.client.server.wait().unwrap().code()
}

#[test]
fn a_session_has_the_protocols_stages_and_exit_statuses() {
    let mut editor = Editor::uninitialised(&[]);
    let code = |response: Value| response["error"]["code"].as_i64();
    assert_eq!(code(editor.client.request("textDocument/hover", json!({}))), Some(-32002));
    let watches = json!({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}});
    assert_eq!(editor.client.initialise(watches)["capabilities"]["hoverProvider"], true);
    editor.client.wait_for(|message| message["method"] == "client/registerCapability");
    assert_eq!(code(editor.client.request("textDocument/rename", json!({}))), Some(-32601));
    assert_eq!(code(editor.client.request("textDocument/hover", json!({"position": 3}))), Some(-32602));
    // This client has not said that it can nest an outline.
    assert_eq!(editor.ask("documentSymbol", "a.pasm", "struct S\n    a int\nend\n")[1]["containerName"], "S");
    assert_eq!(editor.client.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
    assert_eq!(code(editor.client.request("textDocument/hover", json!({}))), Some(-32600));
    editor.client.notify("exit", Value::Null);
    assert_eq!(status(editor), Some(0));

    let mut editor = Editor::with(&[]);
    editor.client.input = None;
    assert_eq!(status(editor), Some(1));
}

#[test]
fn a_bad_message_is_passed_over_and_a_bad_header_is_an_error() {
    let mut editor = Editor::with(&[]);
    for body in [&b"{"[..], b"", b"[1]", b"\xFF", br#"{"method": "textDocument/didOpen", "params": 1}"#] {
        editor.client.send_bytes(body);
        editor.client.wait_for(|message| message["method"] == "window/logMessage");
    }
    let document = json!({"uri": "untitled:[new]", "languageId": "pasm", "version": 1, "text": "const a = HALF"});
    let message = json!({"method": "textDocument/didOpen", "params": {"textDocument": document}}).to_string();
    editor.client.send_bytes(message.replace("HALF", r"\ud83d").as_bytes());
    assert_has(&text_of(&editor.client.verdict("untitled:%5Bnew%5D", 1)[0]["message"]), "\u{fffd}");

    editor.client.input.take().unwrap().write_all(b"Content-Length: 999999999999999\r\n\r\n{}").unwrap();
    assert_eq!(status(editor), Some(1));
}

#[test]
fn names_with_spaces_and_links_are_one_file() {
    let mut editor = Editor::with(&[("my größe/a.pasm", "const a = b\n")]);
    std::os::unix::fs::symlink("my größe", editor.sandbox.path("link")).unwrap();
    editor.put("main.pasm", "include \"my größe/a.pasm\"\n");
    editor.expect("my%20gr%C3%B6%C3%9Fe/a.pasm", &["0:10-11 error: `b` is not declared"]);
    editor.put("link/a.pasm", "const a = c\n");
    editor.expect("link/a.pasm", &["0:10-11 error: `c` is not declared"]);
    editor.expect("my%20gr%C3%B6%C3%9Fe/a.pasm", &[]);
}

#[test]
fn a_runaway_library_is_an_error_and_holds_nothing_else_up() {
    let runaway = format!(
        "{ROBOT}helper spin n = (if n ((spin (n - 1)) + (spin (n - 1))) 1)\nfunction f\n    write (spin 99)\nend\n"
    );
    let mut editor = Editor::with(&[("robot.capy", &runaway), ROBOT_PROJECT[1]]);
    editor.put("a.bot", "f\ngo north\n");
    assert_has(&editor.hover("a.bot", "f\n‸go north\n"), "Moves the robot");
    let stopped = editor.client.wait_for(|message| message["params"]["diagnostics"][0].is_object());
    assert_has(&text_of(&stopped["params"]["diagnostics"][0]["message"]), "the limit on work");
    editor.put("a.bot", "f\n");
    editor.client.request("shutdown", Value::Null);
    editor.client.notify("exit", Value::Null);
    assert_eq!(status(editor), Some(0));
}

#[test]
fn opening_a_file_starts_no_program_writes_nothing_and_waits_for_no_pipe() {
    let mut editor = Editor::with(&[("bin/nasm", "#!/bin/sh\n: > started\n")]);
    std::fs::set_permissions(editor.sandbox.path("bin/nasm"), PermissionsExt::from_mode(0o755)).unwrap();
    editor.sandbox.shell("mkfifo pipe").ok();
    assert_eq!(editor.check("a.pasm", "export proc main()\nend\n"), [""; 0]);
    assert_has(&editor.check("a.pasm", "include \"pipe\"\n")[0], "there is no file");
    assert_eq!(editor.sandbox.files(), ["bin", "pipe"]);
}

#[test]
fn deep_nesting_and_open_brackets_are_answered() {
    let mut editor = Editor::with(&ROBOT_PROJECT);
    for (name, line) in
        [("a.bot", "routine a\n"), ("a.bot", "go (\n"), ("a.capy", "helper h = (\n"), ("a.bot", "define a\n")]
    {
        let text = line.repeat(3000) + "‸";
        assert!(editor.ask("documentSymbol", name, &text).is_array());
        assert!(editor.ask("completion", name, &text).is_array());
    }
}

/// A bug in a guide would be an error response, which `ask` refuses.
#[test]
fn every_question_is_answered_wherever_a_text_is_cut() {
    let mut editor = Editor::with(&[("capy.toml", "extensions.asm = \"macros/nasm\"")]);
    let mut samples = Vec::new();
    let mut folders = vec![std::path::PathBuf::from(format!("{CHECKOUT}/samples"))];
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() { folders.push(path) } else { samples.push(path) }
        }
    }
    samples.retain(|path| !path.to_string_lossy().contains("goldens"));
    samples.sort();
    let cuts = std::env::var("CUTS").map_or(12, |cuts| cuts.parse().unwrap());
    for extension in ["pasm", "sasm", "ssa", "asm", "capy"] {
        let own = Vec::from_iter(samples.iter().filter(|path| path.extension().is_some_and(|own| own == extension)));
        for cut in 0..cuts {
            let text = Vec::from_iter(std::fs::read_to_string(own[cut % own.len()]).unwrap().chars());
            let start = (cut + 1) * 7919 % text.len();
            let [before, after] =
                [&text[..start], &text[text.len().min(start + cut * 37 % 90)..]].map(String::from_iter);
            let marked = format!("{before}{}‸{after}", ["", "é", ".", "(", "\"", "`", "${", "\r"][cut % 8]);
            for method in ["hover", "completion", "definition", "documentSymbol"] {
                editor.ask(method, &format!("cut.{extension}"), &marked);
            }
        }
    }
}
