//! The values of number and string tokens.

use super::{Fault, Outcome, bytes};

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
    let mut unescaped = Vec::with_capacity(inside.len());
    let mut rest = inside;
    while let Some((plain, escape)) = rest.split_once('\\') {
        unescaped.extend_from_slice(&bytes::decode(plain));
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
        unescaped.push(byte);
        rest = &escape[length..];
    }
    unescaped.extend_from_slice(&bytes::decode(rest));
    Ok(unescaped)
}

/// The same as text, encoded as [`bytes`] says.
pub fn content(inside: &str) -> Outcome<String> {
    Ok(bytes::encode(&unescape(inside)?))
}

/// The text between a pair of quotes, or all of it if it has none.
pub fn unquote(typed: &str) -> &str {
    ['"', '\'', '`'].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(typed)
}

/// The content of a string token.
pub fn decode(typed: &str) -> Outcome<String> {
    content(unquote(typed))
}
