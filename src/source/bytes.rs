//! How text holds bytes that are no part of a character, such as `"\xA9"`.
//!
//! Each rides in a string as a *carrier*: one of 128 code points that Unicode has not assigned. Should a file hold one
//! of those code points itself, it becomes the carriers of its own four bytes as the file is read. So within the engine
//! a carrier always stands for a byte, and all text that leaves the engine is decoded on its way out.

use std::borrow::Cow;
use std::fmt::Write;

use super::{Fault, Files, Outcome, Span};

/// Byte `n` is carried as this code point plus `n`.
const CARRIERS: u32 = 0xD_FF00;
/// The UTF-8 of every carrier starts with these.
const CARRIER_START: &[u8] = b"\xF3\x9F";

fn carried_by(c: char) -> Option<u8> {
    u32::from(c).checked_sub(CARRIERS).and_then(|byte| u8::try_from(byte).ok()).filter(|byte| *byte >= 0x80)
}

/// Quick, and true of little else.
pub(super) fn may_hold_carriers(text: &str) -> bool {
    let bytes = text.as_bytes();
    memchr::memchr_iter(CARRIER_START[0], bytes).any(|at| bytes[at..].starts_with(CARRIER_START))
}

/// Text from which [`decode`] gives exactly `bytes` back.
pub fn encode(bytes: &[u8]) -> String {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !may_hold_carriers(text)) {
        return text.into();
    }
    let carrier = |byte: &u8| char::from_u32(CARRIERS + u32::from(*byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        if may_hold_carriers(chunk.valid()) {
            for c in chunk.valid().chars() {
                match carried_by(c) {
                    Some(_) => text.extend(c.to_string().as_bytes().iter().filter_map(carrier)),
                    None => text.push(c),
                }
            }
        } else {
            text.push_str(chunk.valid());
        }
        text.extend(chunk.invalid().iter().filter_map(carrier));
    }
    text
}

/// The bytes that the text stands for.
pub fn decode(text: &str) -> Cow<'_, [u8]> {
    if !may_hold_carriers(text) {
        return text.as_bytes().into();
    }
    let mut bytes = Vec::with_capacity(text.len());
    for c in text.chars() {
        match carried_by(c) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes.into()
}

/// The text for a person to read, with `\xNN` for a byte that is no part of a character.
pub fn shown(text: &str) -> Cow<'_, str> {
    if may_hold_carriers(text) { spelled(text, String::push_str).into() } else { text.into() }
}

/// The same between quotes, with escapes for control characters too.
pub fn quoted(text: &str) -> String {
    let escaped = spelled(text, |out, part| {
        let part = format!("{part:?}");
        out.push_str(&part[1..part.len() - 1]);
    });
    format!("\"{escaped}\"")
}

fn spelled(text: &str, push_characters: impl Fn(&mut String, &str)) -> String {
    let mut spelled = String::with_capacity(text.len());
    for chunk in decode(text).utf8_chunks() {
        push_characters(&mut spelled, chunk.valid());
        for byte in chunk.invalid() {
            let _ = write!(spelled, "\\x{byte:02X}");
        }
    }
    spelled
}

/// The output as it leaves the engine. It is text, so a lone byte is refused, and only here: until now a library might
/// still have escaped it, or written the rest of its character.
pub fn decode_output(output: String, files: &Files) -> Outcome<String> {
    let Cow::Owned(bytes) = decode(&output) else { return Ok(output) };
    String::from_utf8(bytes).map_err(|error| {
        let (before, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |at| at + 1);
        let message = format!("the output would hold the byte \\x{:02X}, which is not UTF-8 by itself", rest[0]);
        let fault = Fault::new(escape_behind(before, rest, files), message).hint(
            "a library can write the character itself, or use `bytes` or `c_escaped` to write the byte as a number",
        );
        let line = encode(&error.as_bytes()[line_start..=before.len()]);
        fault.note(Span::default(), format!("its line of the output starts: {line}"))
    })
}

/// Values do not remember their places. So of the escapes for the first byte of `rest`, this is the one whose
/// neighbours are most like the byte's own in the output; of equals, the first in the last file.
fn escape_behind(before: &[u8], rest: &[u8], files: &Files) -> Span {
    const MOST_COMPARED: usize = 64;
    let digits = format!("{:02x}", rest[0]);
    let mut best = (0, Span::default());
    for file in files.iter().rev() {
        let text = file.text.as_bytes();
        let is_its =
            |at: &usize| text.get(at + 2..at + 4).is_some_and(|own| own.eq_ignore_ascii_case(digits.as_bytes()));
        for at in memchr::memmem::find_iter(text, br"\x").filter(is_its) {
            let left = text[..at].iter().rev().zip(before.iter().rev()).take(MOST_COMPARED);
            let right = text[at + 4..].iter().zip(&rest[1..]).take(MOST_COMPARED);
            let alike = 1 + left.take_while(|(a, b)| a == b).count() + right.take_while(|(a, b)| a == b).count();
            if alike > best.0 {
                best = (alike, file.span(at, at + 4));
            }
        }
    }
    best.1
}
