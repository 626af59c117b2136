//! Compares output with a file that holds what it should be, and draws the difference.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use similar::TextDiff;

use super::case::Verdict;
use crate::tools::cli::output::write_file;

const MOST_DIFF_LINES: usize = 200;

pub fn compare(path: &Path, found: &[u8], bless: bool) -> Result<Verdict> {
    let saved = match fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        saved => Some(saved.with_context(|| format!("cannot read {}", path.display()))?),
    };
    match saved {
        Some(saved) if saved == found || as_written(&saved) == found => Ok(Verdict::Passed),
        _ if bless => {
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .with_context(|| format!("cannot write {}", path.display()))?;
            write_file(path, found)?;
            Ok(Verdict::Blessed)
        }
        Some(saved) => Ok(Verdict::Failed(diff(path, &as_written(&saved), found))),
        None => Ok(Verdict::Failed(format!("{} is missing; `--bless` writes it\n", path.display()))),
    }
}

/// For a program's output, which judges every library of a test. So `--bless` may create it, but never changes it.
pub fn compare_shared(path: &Path, found: &[u8], bless: bool) -> Result<Verdict> {
    static ONE_WRITER: Mutex<()> = Mutex::new(());
    let _turn = bless.then(|| ONE_WRITER.lock().unwrap_or_else(PoisonError::into_inner));
    compare(path, found, bless && !path.exists())
}

/// Without the byte order mark and the CRLF that an editor or a checkout may have added.
fn as_written(saved: &[u8]) -> Vec<u8> {
    let saved = saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(saved);
    let lines = saved.split_inclusive(|byte| *byte == b'\n');
    lines
        .flat_map(|line| line.strip_suffix(b"\r\n").map_or([line, b""], |text| [text, b"\n"]))
        .flatten()
        .copied()
        .collect()
}

fn diff(path: &Path, expected: &[u8], found: &[u8]) -> String {
    let (expected, found) = (visible(expected), visible(found));
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&expected, &found);
    let text = diff.unified_diff().header(&path.display().to_string(), "found").to_string();
    let mut lines = text.lines().map(|line| {
        let colour = match line.as_bytes().first() {
            Some(b'-') => Some(AnsiColor::Red),
            Some(b'+') => Some(AnsiColor::Green),
            Some(b'@') => Some(AnsiColor::Cyan),
            _ => None,
        };
        let style = Style::new().fg_color(colour.map(Into::into));
        format!("{style}{line}{style:#}\n")
    });
    let shown: String = lines.by_ref().take(MOST_DIFF_LINES).collect();
    match lines.count() {
        0 => shown,
        more => format!("{shown}… and {more} more lines\n"),
    }
}

/// Escapes the bytes that would not show, so that no difference is invisible.
fn visible(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            if c.is_control() && !matches!(c, '\n' | '\t') { text.extend(c.escape_default()) } else { text.push(c) }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}
