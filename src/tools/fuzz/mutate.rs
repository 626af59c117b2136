//! Damages a text a little, so that most of it still makes sense.

use std::sync::LazyLock;

use fastrand::Rng;
use regex::Regex;

use super::pick;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+|[ ]+|(?s:.)").unwrap());

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "-1",
    "3",
    "63",
    "64",
    "255",
    "65536",
    "2147483647",
    "4294967296",
    "9223372036854775807",
    "-9223372036854775808",
    "18446744073709551615",
    "170141183460469231731687303715884105727",
    "1e999",
    "0.5",
];
const ODDITIES: [&str; 24] = [
    "(", ")", "[", "]", "{", "}", "${", "`", "\"", "'", "\\", "\n", "\r", "\t", "\0", "#", "...", "é", "\u{a0}", "“",
    "\u{feff}", "\\xFF", "{%", "\nend\n",
];

pub fn one_of(texts: &[String], random: &mut Rng) -> String {
    let (own, other) = (pick(random, texts), pick(random, texts));
    text(own, other, random)
}

/// Some of the new parts come from `other`.
pub fn text(own: &str, other: &str, random: &mut Rng) -> String {
    let mut text = own.to_owned();
    for _ in 0..*pick(random, &[1, 1, 1, 2, 3, 8]) {
        let donor = if random.bool() { own } else { other };
        text = if random.u8(..3) == 0 { lines(&text, donor, random) } else { tokens(&text, donor, random) };
    }
    text
}

fn lines(text: &str, donor: &str, random: &mut Rng) -> String {
    let [lines, donor] = [text, donor].map(|text| text.split_inclusive('\n').chain([""]).collect::<Vec<_>>());
    spliced(lines, &donor, random)
}

fn tokens(text: &str, donor: &str, random: &mut Rng) -> String {
    let [mut tokens, donor] =
        [text, donor].map(|text| TOKEN.find_iter(text).map(|it| it.as_str()).chain([""]).collect::<Vec<_>>());
    let at = random.u32(..tokens.len() as u32) as usize;
    let kind = |token: &str| token.chars().next().map(|c| (c.is_ascii_digit(), c.is_alphabetic(), c.is_whitespace()));
    match random.u8(..8) {
        0 => return spliced(tokens, &donor, random),
        1 => tokens.insert(at, pick::<&str>(random, &ODDITIES)),
        2 | 3 => {
            let number = tokens[at..].iter_mut().find(|token| token.starts_with(|c: char| c.is_ascii_digit()));
            number.into_iter().for_each(|number| *number = pick::<&str>(random, &NUMBERS));
        }
        // A token of the same kind is the likeliest to get past the parser.
        _ => {
            let alike = donor.iter().copied().filter(|token| kind(token) == kind(tokens[at]));
            tokens[at] = *pick(random, &alike.chain([tokens[at]]).collect::<Vec<_>>());
        }
    }
    tokens.concat()
}

/// With a short run of the parts replaced by a short run of the donor's. Either may be empty.
fn spliced<'a>(mut parts: Vec<&'a str>, donor: &[&'a str], random: &mut Rng) -> String {
    let mut run = |length: usize| {
        let start = random.u32(..length as u32) as usize;
        start..length.min(start + pick(random, &[0, 0, 1, 1, 2, 5]))
    };
    parts.splice(run(parts.len()), donor[run(donor.len())].iter().copied());
    parts.concat()
}
