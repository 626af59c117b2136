//! Applies the rules to lines of output, until none fits.

use std::borrow::Cow;

use super::{PeepholeRule, Peepholes};
use crate::macros::script::{Evaluator, LinePlace, Text, TextPlace, Value, WrittenBy, check_output_size};
use crate::source::{Fault, Outcome, Span, limits};

/// What each line of the input gives back to the allowance of replacements.
const SUSTAINED_REPLACEMENTS: usize = 50;
const STEPS_PER_NEW_LINE: usize = 20;
pub(super) const ENDLESS: &str = "the peephole rules never finish";
/// No instruction is longer, and so no rule can make a line grow without end.
const LONGEST_LINE: usize = 1000;

pub struct Instruction<'t> {
    /// With its indent and its line break.
    pub text: Cow<'t, str>,
    /// The caller's number for the line that it stands for.
    pub origin: usize,
    /// The rule that wrote it, if any did.
    pub rule: Option<Span>,
    is_fixed: bool,
}

pub fn is_label(line: &str) -> bool {
    line.trim_ascii_start().bytes().take_while(|byte| !byte.is_ascii_whitespace()).any(|byte| byte == b':')
}

impl<'t> Instruction<'t> {
    /// No rule takes a line that is fixed.
    pub fn new(text: impl Into<Cow<'t, str>>, origin: usize, is_fixed: bool) -> Instruction<'t> {
        let text = text.into();
        Instruction { is_fixed: is_fixed || text.len() > LONGEST_LINE || is_label(&text), text, origin, rule: None }
    }

    fn reads(&self, text: &str) -> bool {
        self.text.split_ascii_whitespace().eq(text.split_ascii_whitespace())
    }
}

impl Peepholes {
    /// For what a source's statements wrote. It must have its places, which tell the lines that are the source's own.
    pub fn rewrite_text(&self, text: Text, evaluator: &mut Evaluator) -> Outcome<Text> {
        let (places, text) = (text.line_places(), text.into_string());
        let lines = text.split_inclusive('\n').zip(&places).enumerate();
        let lines = lines.map(|(number, (line, place))| Instruction::new(line, number, place.is_verbatim));
        let lines = self.rewrite(lines.collect(), |origin| places[origin].span, evaluator)?;
        let place = |line: &Instruction| {
            let old = places[line.origin];
            LinePlace { by: line.rule.map_or(old.by, |rule| WrittenBy::Definition(rule.start)), ..old }
        };
        let places = lines.iter().map(place).collect();
        Ok(Text::from(lines.iter().map(|line| &*line.text).collect::<String>()).placed(TextPlace::Each(places)))
    }

    /// Goes from the top down, and after a replacement back to the first line at which a rule could now fit.
    pub fn rewrite<'t>(
        &self,
        mut ahead: Vec<Instruction<'t>>,
        place_of: impl Fn(usize) -> Span,
        evaluator: &mut Evaluator,
    ) -> Outcome<Vec<Instruction<'t>>> {
        let reach = self.rules.iter().map(|rule| rule.pattern.line_count() - 1).max().unwrap_or(0);
        let (mut done, mut untouched, mut unpaid) = (Vec::with_capacity(ahead.len()), ahead.len(), ahead.len());
        let (mut allowance, mut written_bytes, mut earlier) = (limits::PEEPHOLE_REPLACEMENTS, 0, None);
        ahead.reverse();
        while let Some(next) = ahead.last() {
            // `untouched` lines at the bottom of `ahead` are still the input's. Each that has left since earns its share.
            untouched = untouched.min(ahead.len() - 1);
            for _ in untouched..std::mem::replace(&mut unpaid, untouched) {
                allowance = limits::PEEPHOLE_REPLACEMENTS.min(allowance + SUSTAINED_REPLACEMENTS);
                evaluator.state.start_statement();
            }
            let place = place_of(next.origin);
            let blame = |fault: Fault| match place == Span::default() {
                true => fault,
                false => fault.note(place, "while applying peephole rules to the code of this"),
            };
            let Some((rule, new)) = self.first_fit(&ahead, evaluator).map_err(blame)? else {
                done.extend(ahead.pop());
                continue;
            };
            let start = ahead.len() - rule.pattern.line_count();
            if new.len() == rule.pattern.line_count() && ahead.iter().rev().zip(&new).all(|(old, new)| old.reads(new)) {
                done.extend(ahead.pop());
                continue;
            }
            allowance = allowance.checked_sub(new.len().max(1)).ok_or_else(|| blame(endless(rule, earlier, next)))?;
            written_bytes += new.iter().map(String::len).sum::<usize>();
            check_output_size(written_bytes).map_err(|fault| blame(fault.or_at(rule.span)))?;
            let old = ahead.split_off(start);
            (untouched, earlier) = (untouched.min(start), Some(rule.span));
            replace(old, new, rule.span, &mut ahead);
            ahead.extend(done.drain(done.len().saturating_sub(reach)..).rev());
        }
        Ok(done)
    }

    /// The first rule that takes the last lines of `ahead`, and what it writes for them.
    fn first_fit(
        &self,
        ahead: &[Instruction],
        evaluator: &mut Evaluator,
    ) -> Outcome<Option<(&PeepholeRule, Vec<String>)>> {
        for rule in &self.rules {
            let lines = ahead.iter().rev().map_while(|line| (!line.is_fixed).then(|| line.text.trim_ascii()));
            let Some(captures) = rule.pattern.find(lines, &self.comment) else { continue };
            let base = evaluator.stack.len();
            evaluator.stack.extend(captures.iter().enumerate().map(|(slot, text)| rule.pattern.value(slot, text)));
            let written = rule.write(evaluator, base);
            evaluator.stack.truncate(base);
            if let Some(new) = written.map_err(|fault| fault.or_at(rule.span))? {
                return Ok(Some((rule, new)));
            }
        }
        Ok(None)
    }
}

impl PeepholeRule {
    /// The new lines, if the guard holds.
    fn write(&self, evaluator: &mut Evaluator, base: usize) -> Outcome<Option<Vec<String>>> {
        evaluator.state.spend(self.steps)?;
        if !self.guard.as_ref().map_or(Ok(true), |guard| evaluator.holds(guard, base))? {
            return Ok(None);
        }
        let mut lines = Vec::new();
        for part in &self.replacement {
            let value = evaluator.eval(part, base)?;
            evaluator.state.spend(value.work())?;
            for item in value.as_list().unwrap_or(std::slice::from_ref(&value)) {
                if matches!(item, Value::Bool(_)) || item.count().is_some() {
                    return Err(Fault::unplaced(format!("expected an instruction, found {}", item.describe())));
                }
                let text = item.text();
                evaluator.state.spend(text.lines().count() * STEPS_PER_NEW_LINE)?;
                lines.extend(text.lines().map(str::trim_ascii).filter(|line| !line.is_empty()).map(str::to_owned));
            }
        }
        Ok(Some(lines))
    }
}

/// Pushes the new lines, the last first, which is how `old` holds its own. One that was there stays as it was. The
/// others stand for the lines that went, counted from the end, where a run of instructions has its effect.
fn replace<'t>(old: Vec<Instruction<'t>>, new: Vec<String>, rule: Span, ahead: &mut Vec<Instruction<'t>>) {
    let mut is_kept = vec![false; old.len()];
    let mut keep = |text: &String| {
        let position = (0..old.len()).rfind(|at| !is_kept[*at] && old[*at].reads(text));
        position.inspect(|at| is_kept[*at] = true)
    };
    let kept = Vec::from_iter(new.iter().map(&mut keep));
    let (mut gone, mut model) = ((0..old.len()).filter(|at| !is_kept[*at]), 0);
    for (text, kept) in new.iter().zip(kept).rev() {
        model = kept.or_else(|| gone.next()).unwrap_or(model);
        let like = &old[model];
        let indent = &like.text[..like.text.len() - like.text.trim_ascii_start().len()];
        let line = match kept {
            Some(_) if like.text.ends_with('\n') => Instruction { text: like.text.clone(), ..*like },
            _ => Instruction { rule: Some(rule), ..Instruction::new(format!("{indent}{text}\n"), like.origin, false) },
        };
        ahead.push(line);
    }
}

#[cold]
fn endless(rule: &PeepholeRule, earlier: Option<Span>, line: &Instruction) -> Fault {
    let most = limits::PEEPHOLE_REPLACEMENTS;
    let mut fault = Fault::new(rule.span, format!("{ENDLESS} with `{}`", line.text.trim_ascii()))
        .hint(format!("they stop after {most} new lines in one place; no rule may write what leads back to itself"));
    fault.notes.extend(earlier.filter(|span| *span != rule.span).map(|span| (span, "this rule came before it".into())));
    fault
}
