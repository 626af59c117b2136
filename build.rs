//! Cuts the bundled libraries into tokens, for `src/macros/library/prelexed.rs`.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

#[path = "src/macros/library/lexer.rs"]
mod lexer;
#[path = "src/source/token_kind.rs"]
#[expect(dead_code, reason = "some kinds occur only in a source")]
mod source;

fn main() -> Result<(), Box<dyn Error>> {
    // Both are embedded, and a new file in one changes no Rust source.
    println!("cargo::rerun-if-changed=libraries\ncargo::rerun-if-changed=templates");
    let (mut folders, mut paths) = (vec![String::new()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(Path::new("libraries").join(&folder))? {
            let entry = entry?;
            let path = format!("{folder}{}", entry.file_name().display());
            if entry.path().is_dir() { folders.push(path + "/") } else { paths.push(path) }
        }
    }
    paths.sort();
    // WebAssembly is downloaded, and the tokens would be a third of it.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        paths.clear();
    }
    let mut table = String::new();
    for path in paths.iter().filter(|path| path.ends_with(".capy")) {
        // As `Files::add` has it, so that the offsets agree.
        let text = fs::read_to_string(Path::new("libraries").join(path))?.replace("\r\n", "\n");
        writeln!(table, "({path:?}, {}),", prelexed(text.strip_prefix('\u{feff}').unwrap_or(&text)))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("prelexed.rs"), format!("&[{table}]"))?)
}

/// A line that does not lex is left out: it is raw text, or else a fault for the load to report.
fn prelexed(text: &str) -> String {
    let (mut lines, mut tokens, mut start) = (Vec::new(), Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let first = tokens.len();
        let push = |kind, range| tokens.push(format!("(TokenKind::{kind:?}, {range:?})"));
        if let Ok(end) = lexer::lex(lexer::Rule::library_line, text, start, push) {
            lines.push(format!("({start}, {end}, {first}..{})", tokens.len()));
        }
        start += line.len();
    }
    format!("Prelexed {{ lines: &[{}], tokens: &[{}] }}", lines.join(", "), tokens.join(", "))
}
