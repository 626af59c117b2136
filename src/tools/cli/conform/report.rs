//! Words a failure, and lists the rules that no case used.

use std::collections::BTreeSet;

use anstyle::AnsiColor;

use super::judge::{Failure, Judge, Symptom};
use super::shrink::Failing;
use crate::Library;
use crate::machine::RuleId;
use crate::source::Span;
use crate::tools::cli::output::{HEADING, verdict};
use crate::tools::cli::report::{diagnostics_of, drawn};
use crate::tools::suite::Stage;
use crate::tools::toolchain::Ending;

/// Of one section of a report.
const MOST_LINES: usize = 120;
/// Of one line of a program's output.
const MOST_QUOTED_BYTES: usize = 120;

/// `proven` holds the rules that passing programs used.
pub fn failure(judge: &Judge, stage: &Stage, smallest: &Failing, proven: &BTreeSet<RuleId>) -> String {
    let (library, Failure { program, is_optimised, symptom, assembly, rules }) =
        (&judge.target.library, &*smallest.failure);
    let name = match &smallest.cases[..] {
        [case] => case.name.clone(),
        cases => format!("{} cases together", cases.len()),
    };
    let level = if *is_optimised || !judge.can_optimise() { "" } else { ", with -O0" };
    let mut text = format!("{} {}: {name}\n", verdict("FAILED", AnsiColor::Red), stage.name);
    text += &section(&format!("The smallest program that fails{level}"), &program.text());
    text += &section("Its file of IL", program.further_il());
    text += &section("Its C file", program.foreign.as_ref().map_or("", |foreign| &foreign.c));
    // It holds the helpers' text, and a library with no machine has no rules to list.
    text += &section("Its assembly", if library.machine.is_none() { assembly } else { "" });
    let printing = judge.printing_rules();
    let (others, suspects): (Vec<_>, Vec<_>) =
        rules.iter().partition(|rule| printing.contains(rule) && proven.contains(rule));
    let (tried, untried): (Vec<_>, Vec<_>) = suspects.into_iter().partition(|rule| proven.contains(rule));
    text += &section("Its rules that every program uses", &cited(library, others));
    text += &section("Its rules that some passing program used", &cited(library, tried));
    text += &section("Its rules that no passing program used", &cited(library, untried));
    text + &section("What went wrong", &described(symptom))
}

/// A line in a `for` is listed only if no turn of it was used.
pub fn unreached(library: &Library, used: &BTreeSet<RuleId>) -> String {
    let Some(machine) = &library.machine else { return String::new() };
    let reached: BTreeSet<Span> = used.iter().map(|rule| machine.rules[*rule].span).collect();
    let unreached = (0..).zip(&machine.rules.all).filter(|(_, rule)| !reached.contains(&rule.span)).map(|(id, _)| id);
    let listed = section("No case reached these rules, so test them yourself", &cited(library, unreached));
    if listed.is_empty() { listed } else { listed + "\n" }
}

fn cited(library: &Library, rules: impl IntoIterator<Item = RuleId>) -> String {
    let Some(machine) = &library.machine else { return String::new() };
    let rules = rules.into_iter().map(|rule| &machine.rules[rule]);
    let heads: BTreeSet<(Span, String)> = rules.map(|rule| (rule.head, rule.described(&library.files))).collect();
    heads.into_iter().map(|(head, text)| format!("{}: {text}\n", library.files.cite(head))).collect()
}

pub fn described(symptom: &Symptom) -> String {
    let (ending, expected, found) = match symptom {
        Symptom::Refused(error) | Symptom::Unbuildable(error) => return drawn(&diagnostics_of(error)),
        Symptom::Misbehaved { ending, expected, found } => (ending, expected, found),
    };
    let padded = |text: &[u8]| -> Vec<String> {
        let line = |line: &[u8]| format!("\"{}\"", line[..line.len().min(MOST_QUOTED_BYTES)].escape_ascii());
        text.split_inclusive(|byte| *byte == b'\n').map(line).chain(["nothing".into()]).collect()
    };
    let difference = (1..).zip(padded(expected).into_iter().zip(padded(found))).find(|(_, (a, b))| a != b);
    let difference = difference.map(|(line, (a, b))| format!("line {line} of its output is {b}, and should be {a}\n"));
    let ending = (*ending != Ending::Exited(0)).then(|| format!("the program {ending}\n"));
    difference.into_iter().chain(ending).collect()
}

/// Nothing, if there is no text.
fn section(title: &str, text: &str) -> String {
    let mut lines: Vec<String> = text.trim_end().lines().map(|line| format!("    {line}\n")).collect();
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES.., [format!("    … and {} more lines\n", lines.len() - MOST_LINES)]);
    }
    if lines.is_empty() { String::new() } else { format!("\n{HEADING}{title}:{HEADING:#}\n{}", lines.concat()) }
}
