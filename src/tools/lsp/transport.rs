//! Reads the editor's messages. The protocol crate's own reader gives up at the first one that it cannot parse, and
//! allocates whatever length a header claims.

use std::io::{BufRead, Read};

use anyhow::{Context, Result, ensure};
use lsp_server::Message;
use regex::{Captures, Regex};

const LONGEST_HEADER: u64 = 4096;

/// The next message's bytes, or `None` at the end of the input. After an error there is no telling where one starts.
pub fn frame(input: &mut impl BufRead) -> Result<Option<Vec<u8>>> {
    let mut length = None;
    loop {
        let mut line = String::new();
        if input.take(LONGEST_HEADER).read_line(&mut line).context("cannot read a message's header")? == 0 {
            return Ok(None);
        }
        if line.trim().is_empty() {
            match length {
                Some(_) => break,
                None => continue,
            }
        }
        let (name, value) = line.split_once(':').context("expected a header of the Language Server Protocol")?;
        if name.eq_ignore_ascii_case("Content-Length") {
            length = Some(value.trim().parse::<u64>().context("a message's Content-Length is no number")?);
        }
    }
    let mut body = Vec::new();
    let read = input.take(length.unwrap_or(0)).read_to_end(&mut body)?;
    ensure!(Some(read as u64) == length, "the input ends inside a message");
    Ok(Some(body))
}

pub fn parse(body: &[u8]) -> serde_json::Result<Message> {
    serde_json::from_slice(body).or_else(|_| serde_json::from_str(&as_unicode(body)))
}

/// An editor's text may hold half a surrogate pair, or a stray byte. Dropping the message would lose track of the
/// document, so each becomes U+FFFD, which takes up one column too.
fn as_unicode(body: &[u8]) -> String {
    let escapes = r"(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})|\\.";
    let mended = |found: &Captures| if found.get(1).is_some() { "\u{fffd}".to_owned() } else { found[0].to_owned() };
    Regex::new(escapes).expect("the pattern is valid").replace_all(&String::from_utf8_lossy(body), mended).into_owned()
}
