//! How soon `capy lsp` answers on a source of 10,000 lines, beside a whole `capy run` of it.
//!
//! `cargo bench --bench language_server`

#[path = "../tests/suite/language_server/client.rs"]
mod client;

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use client::Client;
use serde_json::json;

const CAPY: &str = env!("CARGO_BIN_EXE_capy");
const LINES: usize = 10_000;
const ROUNDS: usize = 11;

/// Each source repeats a proc, in which `#` is its number; and has lines that are faulty in an early and a late stage.
const SOURCES: [(&str, &str, &str, [&str; 2]); 3] = [
    (
        "pasm",
        "portable/x86_64",
        "export proc step#(cells ptr int, count int) int\n    var total = #\n    for i = 0, count\n        \
         if cells[i] > total\n            total += cells[i] * 3\n        end\n        cells[i] ^= total >> 2\n    \
         end\n    return total\nend\n",
        ["cnst g = 1", "const g = nothing"],
    ),
    (
        "sasm",
        "stack/x86_64",
        "proc step# a b -> int\n    int total #\n    lt a b\n    if\n        add total a\n        pop total\n        \
         return b\n    end\n    return total\nend\n",
        ["flaot g", "int step0"],
    ),
    (
        "ssa",
        "portable/x86_64",
        "export function l $step#(l %p, l %n) {\n@start\n@top\n    %w =l mul %n, #\n    storel %w, %p\n    \
         %n =l sub %n, 1\n    jnz %n, @top, @out\n@out\n    ret %w\n}\n",
        ["dta $g = { w 1 }", "data $step0 = { w 1 }"],
    ),
];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!(
        "Milliseconds from an edit to its verdict or answer, on {LINES} lines: the median, and the worst of {ROUNDS}"
    );
    for (extension, library, proc, [misspelt, mistaken]) in SOURCES {
        let text = String::from_iter((0..LINES / proc.lines().count()).map(|n| proc.replace('#', &n.to_string())));
        let path = folder.path().join(format!("large.{extension}"));
        std::fs::write(&path, &text)?;
        println!("\n.{extension}");
        let whole = timed("capy run", None, || {
            let status = Command::new(CAPY).args(["run", library]).arg(&path).stdout(Stdio::null()).status()?;
            ensure!(status.success(), "`capy run` failed");
            Ok(())
        })?;

        let (mut command, uri, mut version) = (Command::new(CAPY), format!("file://{}", path.display()), 0);
        command.arg("lsp");
        let mut client = Client::start(command);
        client.initialise(json!({}));
        let document = json!({"uri": uri, "languageId": extension, "version": version, "text": text});
        client.notify("textDocument/didOpen", json!({"textDocument": document}));
        client.verdict(&uri, version);
        for (name, last_line, errors) in
            [("a misspelt word", misspelt, 1), ("a wrong name", mistaken, 1), ("no error", "", 0)]
        {
            timed(name, Some(whole), || {
                version += 1;
                let (document, changes) =
                    (json!({"uri": uri, "version": version}), [json!({"text": text.clone() + last_line})]);
                client.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
                let verdict = client.verdict(&uri, version);
                ensure!(verdict.as_array().map(Vec::len) == Some(errors), "expected {errors} errors, found {verdict}");
                Ok(())
            })?;
        }
        for method in ["hover", "completion", "documentSymbol"] {
            let params = json!({"textDocument": {"uri": uri}, "position": {"line": LINES - 2, "character": 11}});
            timed(method, Some(whole), || {
                let response = client.request(&format!("textDocument/{method}"), params.clone());
                ensure!(!response["result"].is_null(), "no answer to {method}: {response}");
                Ok(())
            })?;
        }
    }
    Ok(())
}

/// Prints a row, and gives the median.
fn timed(name: &str, whole_run: Option<f64>, mut work: impl FnMut() -> Result<()>) -> Result<f64> {
    let once = |_| {
        let start = Instant::now();
        work().map(|()| start.elapsed().as_secs_f64() * 1000.0)
    };
    let mut times = (0..ROUNDS).map(once).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    let median = times[ROUNDS / 2];
    let ratio = whole_run.map(|whole| format!("{:6.1} x capy run", median / whole)).unwrap_or_default();
    println!("{name:16} {median:6.0} {:6.0} {ratio}", times[ROUNDS - 1]);
    Ok(median)
}
