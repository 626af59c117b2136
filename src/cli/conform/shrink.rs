//! Makes a failing program smaller: down to one case, then one value for each input, then the lines that matter.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::judge::{Failure, Judge, Verdict};
use crate::suite::{Case, TestProgram, nesting_of};

pub struct Failing {
    pub cases: Vec<Case>,
    pub failure: Failure,
}

struct Shrinker<'a> {
    judge: &'a Judge<'a>,
    best: Failing,
}

/// The lines get only so much `time`, since there are many ways to leave some out.
pub fn smallest(judge: &Judge, failing: Failing, time: Duration) -> Result<Failing> {
    let mut shrinker = Shrinker { judge, best: failing };
    while shrinker.adopts_any(halves(&shrinker.best.cases))? {}
    if let [case] = &shrinker.best.cases[..] {
        for place in 0..case.inputs.len() {
            while shrinker.adopts_any(with_half_the_values(&shrinker.best.cases[0], place))? {}
        }
        shrinker.adopts(judge.language.program(&shrinker.best.cases, true))?;
    }
    let deadline = Instant::now() + time;
    while shrinker.drops_lines(deadline)? {}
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
        let Some(expected) = judge.language.sure_output_of(&program) else { return Ok(false) };
        match judge.program(&program, &expected, known.is_optimised, judge.short_timeout())? {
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

    /// Tries ever shorter runs of lines, from the bottom up so that a use goes before its declaration.
    fn drops_lines(&mut self, deadline: Instant) -> Result<bool> {
        let original = self.best.failure.program.clone();
        let mut lines: Vec<&str> = original.source.lines().collect();
        let before = lines.len();
        for length in std::iter::successors(Some(before / 4 + 1), |length| (*length > 1).then(|| length.div_ceil(3))) {
            for start in (0..lines.len()).step_by(length).rev() {
                let end = end_of_run(&lines, start, length);
                // The procs that print may go, but only whole, so that the output stays readable.
                let heading = lines[..start.min(lines.len())].iter().rfind(|line| !line.starts_with(' '));
                if start >= end || heading.is_some_and(|line| line.starts_with("proc show")) {
                    continue;
                }
                if Instant::now() >= deadline {
                    return Ok(false);
                }
                let rest = [&lines[..start], &lines[end..]].concat();
                if self.adopts(TestProgram { source: rest.join("\n") + "\n", ..original.clone() })? {
                    lines = rest;
                }
            }
        }
        Ok(lines.len() < before)
    }
}
