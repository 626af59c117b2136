//! Makes a failing program smaller: down to one case, then one value for each input, then the lines that matter.

use std::borrow::Borrow;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use anyhow::Result;
use regex::{NoExpand, Regex};

use super::judge::{Failure, Judge, Verdict};
use crate::tools::suite::{Case, MOST_STEPS, TestProgram, indented, nesting_of};

pub struct Failing {
    pub cases: Vec<Case>,
    pub failure: Box<Failure>,
}

struct Shrinker<'a> {
    judge: &'a Judge<'a>,
    best: Failing,
    /// Many a shorter program never ends, and a low limit finds that out sooner.
    most_steps: u64,
    deadline: Instant,
}

/// The lines get only so much `time`, since there are many ways to leave some out.
pub fn smallest(judge: &Judge, failing: Failing, time: Duration) -> Result<Failing> {
    let mut shrinker = Shrinker { judge, best: failing, most_steps: MOST_STEPS, deadline: Instant::now() };
    while shrinker.adopts_any(halves(&shrinker.best.cases))? {}
    if let [case] = &shrinker.best.cases[..] {
        for place in 0..case.inputs.len() {
            while shrinker.adopts_any(with_half_the_values(&shrinker.best.cases[0], place))? {}
        }
        shrinker.adopts(judge.language.program(&shrinker.best.cases, true))?;
    }
    // Its source is only for the evaluator, and would part ways with the IL.
    if shrinker.best.failure.program.is_il() {
        return Ok(shrinker.best);
    }
    let prediction = judge.language.predict(&shrinker.best.failure.program, 0, MOST_STEPS);
    shrinker.most_steps = prediction.map_or(MOST_STEPS, |prediction| MOST_STEPS.min(2 * prediction.steps + 10_000));
    shrinker.deadline = Instant::now() + time;
    while shrinker.drops_lines()? | shrinker.dissolves_lines()? {}
    Ok(shrinker.best)
}

fn halves<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    if items.len() > 1 { items.chunks(items.len().div_ceil(2)).map(<[T]>::to_vec).collect() } else { Vec::new() }
}

fn with_half_the_values(case: &Case, place: usize) -> Vec<Vec<Case>> {
    let with = |values| {
        let mut case = case.clone();
        case.inputs[place].values = values;
        vec![case]
    };
    halves(&case.inputs[place].values).into_iter().map(with).collect()
}

/// The end of the shortest run of whole statements and blocks that has `length` lines, or as many as its block holds.
fn end_of_run(lines: &[&str], start: usize, length: usize) -> usize {
    let mut depth = 0;
    for (at, line) in lines.iter().enumerate().skip(start) {
        let (closes, opens) = nesting_of(line);
        if depth == 0 && (closes || at >= start + length) {
            return at;
        }
        depth += i32::from(opens) - i32::from(closes);
    }
    lines.len()
}

impl Shrinker<'_> {
    /// Whether the program has a specified result, and fails in the same way.
    fn adopts(&mut self, program: TestProgram) -> Result<bool> {
        let (judge, known) = (self.judge, &mut self.best.failure);
        let Some(expected) = judge.language.predict_surely(&program, self.most_steps) else { return Ok(false) };
        match judge.program(&program, &expected.output, known.is_optimised, judge.short_timeout())? {
            Verdict::Failed(failure) if discriminant(&failure.symptom) == discriminant(&known.symptom) => {
                *known = failure
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn adopts_any(&mut self, choices: Vec<Vec<Case>>) -> Result<bool> {
        for cases in choices {
            if self.adopts(self.judge.language.program(&cases, false))? {
                self.best.cases = cases;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the source, in place of the best so far, fails too. After the deadline none does.
    fn adopts_lines(&mut self, lines: &[impl Borrow<str>]) -> Result<bool> {
        let foreign = self.best.failure.program.foreign.clone();
        Ok(Instant::now() < self.deadline
            && self.adopts(TestProgram { source: indented(&lines.join("\n")), foreign })?)
    }

    /// Tries ever shorter runs of lines, from the bottom up so that a use goes before its declaration.
    fn drops_lines(&mut self) -> Result<bool> {
        let source = self.best.failure.program.source.clone();
        let mut lines: Vec<&str> = source.lines().collect();
        let before = lines.len();
        for length in std::iter::successors(Some(before / 4 + 1), |length| (*length > 1).then(|| length.div_ceil(3))) {
            for start in (0..lines.len()).step_by(length).rev() {
                let end = end_of_run(&lines, start, length);
                if start >= end || is_printing(&lines, start) {
                    continue;
                }
                let rest = [&lines[..start], &lines[end..]].concat();
                if self.adopts_lines(&rest)? {
                    lines = rest;
                }
            }
        }
        Ok(lines.len() < before)
    }

    /// Tries to do without each line that cannot simply be left out.
    fn dissolves_lines(&mut self) -> Result<bool> {
        let mut lines: Vec<String> = self.best.failure.program.source.lines().map(String::from).collect();
        let before = lines.len();
        for at in (0..before).rev() {
            let borrowed: Vec<&str> = lines.iter().map(String::as_str).collect();
            if is_printing(&borrowed, at) {
                continue;
            }
            if let Some(rest) = unwrapped(&borrowed, at).or_else(|| substituted(&borrowed, at))
                && self.adopts_lines(&rest)?
            {
                lines = rest;
            }
        }
        Ok(lines.len() < before)
    }
}

/// The proc that prints may go, but only whole, so that the output stays readable.
fn is_printing(lines: &[&str], at: usize) -> bool {
    lines[..at].iter().rfind(|line| !line.starts_with(' ')).is_some_and(|line| line.starts_with("proc show"))
}

/// With the lines of the first arm in place of the whole `if` or loop that starts here.
fn unwrapped(lines: &[&str], at: usize) -> Option<Vec<String>> {
    (lines[at].starts_with(' ') && nesting_of(lines[at]) == (false, true)).then(|| {
        let (arm_end, end) = (end_of_run(lines, at + 1, lines.len()), end_of_run(lines, at, 1));
        [&lines[..at], &lines[at + 1..arm_end], &lines[end..]].concat().into_iter().map(String::from).collect()
    })
}

/// With the first value of the local that is declared here in place of its name, if only one line has a use for it.
fn substituted(lines: &[&str], at: usize) -> Option<Vec<String>> {
    let (declared, value) = lines[at].strip_prefix(' ')?.trim_start().strip_prefix("var ")?.split_once(" = ")?;
    let name = Regex::new(&format!(r"\b{}\b", declared.split(' ').next()?)).ok()?;
    let mut users = (at + 1..end_of_run(lines, at, lines.len())).filter(|user| name.is_match(lines[*user]));
    let user = users.next().filter(|_| users.next().is_none())?;
    let value = if value.contains(' ') { format!("({value})") } else { value.into() };
    let mut rest: Vec<String> = lines.iter().map(|line| (*line).into()).collect();
    rest[user] = name.replace_all(lines[user], NoExpand(&value)).into();
    rest.remove(at);
    Some(rest)
}
