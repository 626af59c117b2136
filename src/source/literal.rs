//! The values of number and string tokens.

use super::{Fault, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Int(i128),
    Float(f64),
}

/// Reads a number token, with or without a sign before it.
pub fn number(typed: &str) -> Outcome<Number> {
    if let Ok(small) = typed.parse::<i64>() {
        return Ok(Number::Int(small.into()));
    }
    let plain = typed.replace('_', "");
    let (sign, digits) = plain.strip_prefix('-').map_or(("", plain.as_str()), |digits| ("-", digits));
    let integer = match digits.split_at_checked(2) {
        Some(("0x", rest)) => i128::from_str_radix(&format!("{sign}{rest}"), 16),
        Some(("0b", rest)) => i128::from_str_radix(&format!("{sign}{rest}"), 2),
        _ if digits.contains(['.', 'e', 'E']) => {
            let float = plain.parse().ok().filter(|float: &f64| float.is_finite());
            return float
                .map(Number::Float)
                .ok_or_else(|| Fault::unplaced(format!("{typed} does not fit a 64-bit float")));
        }
        _ => plain.parse(),
    };
    integer.map(Number::Int).map_err(|_| Fault::unplaced(format!("{typed} does not fit 128 bits")))
}

/// The bytes that the inside of a string stands for.
pub fn unescape(inside: &str) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::with_capacity(inside.len());
    let mut rest = inside;
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend_from_slice(plain.as_bytes());
        let hex = escape.get(1..3).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        let (byte, length) = match (escape.chars().next(), hex.and_then(|digits| u8::from_str_radix(digits, 16).ok())) {
            (Some('n'), _) => (b'\n', 1),
            (Some('t'), _) => (b'\t', 1),
            (Some('r'), _) => (b'\r', 1),
            (Some('0'), _) => (0, 1),
            (Some('x'), Some(byte)) => (byte, 3),
            (Some(mark), _) if mark.is_ascii_punctuation() => (mark as u8, 1),
            (other, _) => {
                let shown: String = other.into_iter().flat_map(char::escape_debug).collect();
                let known = r"the escapes are \n \t \r \0 \xNN, and \ before punctuation; a backslash itself is \\";
                return Err(Fault::unplaced(format!("unknown escape `\\{shown}`")).hint(known));
            }
        };
        bytes.push(byte);
        rest = &escape[length..];
    }
    bytes.extend_from_slice(rest.as_bytes());
    Ok(bytes)
}

/// The text between a pair of quotes, or all of it if it has none.
pub fn unquote(typed: &str) -> &str {
    ['"', '\'', '`'].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(typed)
}

/// A byte that is no part of a character rides in a string as one of the last 128 private-use characters.
const STRAY_BYTES: u32 = 0x10_FF00;

fn stray_byte(c: char) -> Option<u8> {
    u32::from(c).checked_sub(STRAY_BYTES).filter(|byte| *byte >= 0x80).map(|byte| byte as u8)
}

/// Text from which [`to_bytes`] gives exactly `bytes` back.
pub fn from_bytes(bytes: &[u8]) -> String {
    let carried = |byte: &u8| char::from_u32(STRAY_BYTES + u32::from(*byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match stray_byte(c) {
                Some(_) => text.extend(c.to_string().as_bytes().iter().filter_map(carried)),
                None => text.push(c),
            }
        }
        text.extend(chunk.invalid().iter().filter_map(carried));
    }
    text
}

pub fn to_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for c in text.chars() {
        match stray_byte(c) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}

/// The content of a string token.
pub fn decode(typed: &str) -> Outcome<String> {
    Ok(from_bytes(&unescape(unquote(typed))?))
}
