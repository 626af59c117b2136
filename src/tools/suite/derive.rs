//! Makes random text from a grammar.
//!
//! A rule is `NAME := A ¦ B ¦ …`, on one line or several. `<name>` is a use of one, `⏎` a line break, and `№` a number
//! that differs from those in the rules around it. The first choice of a rule must lead to an end.

use fastrand::Rng;

const DEEPEST: usize = 7;

pub fn derived(grammar: &str, rule: &str, random: &mut Rng) -> String {
    at_depth(grammar, rule, 0, random)
}

fn at_depth(grammar: &str, name: &str, depth: usize, random: &mut Rng) -> String {
    let rules = grammar.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(" := "));
    let choices: Vec<&str> = rules.flat_map(|rule| rule.split(" ¦ ")).collect();
    let mut rest = choices[if depth >= DEEPEST { 0 } else { random.u32(..choices.len() as u32) as usize }];
    let mut text = String::new();
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|c| c.is_ascii_lowercase());
    while let Some((before, after)) = rest.split_once('<') {
        let used = after.split_once('>').filter(|(name, _)| is_name(name));
        text += before;
        text += &used.map_or("<".into(), |(name, _)| at_depth(grammar, name, depth + 1, random));
        rest = used.map_or(after, |(_, rest)| rest);
    }
    (text + rest).replace('⏎', "\n").replace('№', &depth.to_string())
}
