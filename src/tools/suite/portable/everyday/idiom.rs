//! Reads the idioms: pieces of source with holes, each of some kind, such as `value` or `loop`.
//!
//! `--- KIND CONDITIONS: title` starts an idiom of several lines, and `KIND CONDITIONS := A ¦ B ¦ …` lists short ones,
//! in which `⏎` is a line break. The first idiom of a kind that applies must lead to an end.
//!
//! | Condition | The idiom applies |
//! |---|---|
//! | `integer`, `signed`, `unsigned`, `float` | At such a type |
//! | `!NAME` | Unless a `%let` has bound the name |
//! | `x3` | Three times as often |
//! | `loops2` | Where there is time for two more nested loops. By default its own are counted |
//!
//! It also needs each type that it names, and an offer for each `{known KIND}` that it has.
//!
//! | In the text | Becomes |
//! |---|---|
//! | `§` | The idiom's type |
//! | `$name` | A name that no other use of an idiom has. One at the top level ends in `@` |
//! | `{KIND}`, `{KIND TYPE}` | An idiom of that kind, at this type or at that one |
//! | `{known KIND}`, `{every KIND}` | One of the offers in sight, likelier a recent one; a line for each of them |
//! | `{list KIND}` | `N + 3` idioms, with commas |
//! | `{A ¦ B}`, `{1..9}`, `{1..=9}` | One of the texts; a number |
//! | `{any}`, `{integer}`, `{unsigned}`, `{bits}` | Some type; some integer type; `§` with no sign; the width of `§` |
//! | `{NAME}` | What a `%let` has bound, here or in an idiom that uses this one |
//!
//! These lines write nothing. They hold to the end of their block, or else of their idiom.
//!
//! | Line | Does |
//! |---|---|
//! | `%let NAME = TEXT` | Binds a name |
//! | `%offer KIND: TEXT`, `%offer KIND TYPE: TEXT` | Makes the text known, at every type or at one |
//! | `%withdraw KIND: TEXT` | Hides that offer |
//! | `%repeats` | Says that what follows runs as often as in a loop |
//!
//! After `%start`, a line goes to the start of its proc, and after `%top` to the top level; an offer then holds for as
//! long as a declaration there. A proc always goes to the top level, and sees no offer of the proc that it stands in.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::ir::Type;
use crate::tools::suite::nesting_of;
use crate::tools::suite::portable::scalar::Scalar;

const FILES: [&str; 10] = [
    include_str!("idioms/names.txt"),
    include_str!("idioms/values.txt"),
    include_str!("idioms/statements.txt"),
    include_str!("idioms/branches.txt"),
    include_str!("idioms/loops.txt"),
    include_str!("idioms/counted.txt"),
    include_str!("idioms/algorithms.txt"),
    include_str!("idioms/structures.txt"),
    include_str!("idioms/procs.txt"),
    include_str!("idioms/exits.txt"),
];

/// By kind.
pub static IDIOMS: LazyLock<FxHashMap<&str, Vec<Idiom>>> = LazyLock::new(|| {
    let mut idioms = FxHashMap::<_, Vec<_>>::default();
    for (heading, lines) in FILES.into_iter().flat_map(headed) {
        let mut words = heading.split(' ');
        idioms.entry(words.next().unwrap_or_default()).or_default().push(Idiom::new(words, lines));
    }
    idioms
});

pub struct Idiom {
    pub lines: Vec<&'static str>,
    pub conditions: Vec<&'static str>,
    pub weight: u32,
    /// How deep its loops nest.
    pub loops: u32,
    /// The types that it names.
    pub types: Vec<Type>,
    /// The kinds of which it takes a known offer.
    pub wants: Vec<&'static str>,
}

impl Idiom {
    fn new(words: impl Iterator<Item = &'static str>, lines: Vec<&'static str>) -> Idiom {
        let (mut conditions, mut weight, mut loops) = (Vec::new(), 1, deepest_loop(&lines));
        for word in words {
            let number_after = |prefix| word.strip_prefix(prefix).and_then(|digits: &str| digits.parse().ok());
            match (number_after("x"), number_after("loops")) {
                (Some(number), _) => weight = number,
                (_, Some(number)) => loops = number,
                _ => conditions.push(word),
            }
        }
        let names = || lines.iter().flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric()));
        let is_named =
            |ty: &Type| names().any(|name| [true, false].map(|sign| Scalar::sized(*ty, sign).name).contains(&name));
        let types = Type::ALL.into_iter().filter(is_named).collect();
        let wanted = lines.iter().flat_map(|line| line.split("{known ").skip(1));
        let wants = wanted.filter_map(|rest| rest.split('}').next()).collect();
        Idiom { lines, conditions, weight, loops, types, wants }
    }

    /// The kind, if the idiom is nothing but a hole for one.
    pub fn delegate(&self) -> Option<&'static str> {
        let [line] = self.lines[..] else { return None };
        line.strip_prefix('{')?.strip_suffix('}').filter(|kind| IDIOMS.contains_key(kind))
    }
}

pub fn starts_loop(line: &str) -> bool {
    line.starts_with("while ") || line.starts_with("for ")
}

fn deepest_loop(lines: &[&str]) -> u32 {
    let (mut outer, mut loops, mut deepest) = (Vec::new(), 0, 0);
    for line in lines {
        let (closes, opens) = nesting_of(line);
        loops = if closes { outer.pop().unwrap_or(0) } else { loops };
        outer.extend(opens.then_some(loops));
        loops += u32::from(starts_loop(line) || *line == "%repeats");
        deepest = deepest.max(loops);
    }
    deepest
}

/// Each idiom's kind and conditions, and its lines.
fn headed(file: &'static str) -> Vec<(&'static str, Vec<&'static str>)> {
    let mut idioms: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix("--- ") {
            idioms.push((heading.split(':').next().unwrap_or(heading), Vec::new()));
        } else if let Some((heading, list)) = line.split_once(" := ") {
            idioms.extend(alternatives(list).into_iter().map(|text| (heading, text.split('⏎').collect())));
        } else if let Some((_, lines)) = idioms.last_mut() {
            lines.push(line);
        }
    }
    idioms
}

/// Splits at each `¦` that is in no hole.
pub fn alternatives(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == '¦' && depth == 0
    });
    parts.map(str::trim).collect()
}

/// The text before the first hole, in it, and after it.
pub fn first_hole(text: &str) -> Option<(&str, &str, &str)> {
    let ((before, rest), mut depth) = (text.split_once('{')?, 1);
    let (hole, after) = rest.split_once(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    })?;
    Some((before, hole, after))
}
