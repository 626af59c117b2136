//! Notes what each line of a proc's text is for, and applies the peephole rules. A plain run needs neither.

use super::{Writer, Written};
use crate::codegen::select::{Kind, Selected};
use crate::machine::Part;
use crate::macros::peephole::{Instruction, Peepholes};
use crate::source::{Files, Outcome, Span};

#[derive(Clone, Copy)]
pub struct WrittenLine {
    /// The statement behind it.
    pub span: Span,
    /// The instruction that it belongs to, unless this is a further copy of that.
    pub instruction: Option<usize>,
    /// The peephole rule that wrote it.
    pub rule: Option<Span>,
    /// Known only if lines are credited.
    pub hand: Hand,
    role: LineRole,
}

/// What wrote a line, before any peephole rule.
#[derive(Clone, Copy)]
pub enum Hand {
    /// The source itself, in an `asm`.
    Source,
    /// With the position of its rule among what the proc's tiles bind.
    Tile(u32),
    /// With the class of registers.
    Part(Part, u8),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineRole {
    Instruction,
    /// No peephole rule may take it, or reach across it.
    Fixed,
    /// The rules do not see it.
    Comment,
}

#[derive(Default)]
pub(super) struct LineNotes {
    pub lines: Vec<WrittenLine>,
    /// The bytes of the text that have been noted.
    noted: usize,
    /// By instruction: the number of lines when the last of its own was noted.
    ends: Vec<Option<usize>>,
}

impl Written {
    /// The statement behind each line. A return that the source does not spell is at the end of its proc.
    pub fn places(&self, code: &Selected, files: &Files) -> Vec<Span> {
        let place = |line: &WrittenLine| {
            let returns = line.instruction.is_some_and(|index| code.instructions[index].kind == Kind::Return);
            *files.closers.get(&line.span).filter(|_| returns).unwrap_or(&line.span)
        };
        self.lines.iter().map(place).collect()
    }
}

impl Writer<'_, '_, '_> {
    /// Gives the lines since the last note to this instruction.
    #[inline]
    pub(super) fn note_instruction(&mut self, index: usize) {
        if self.notes.is_some() {
            let instruction = &self.compiled.code.instructions[index];
            let is_fixed = match instruction.kind {
                // A volatile access is never folded into another's tile.
                Kind::Tile { root, .. } => self.compiled.proc[root].is_volatile(),
                kind => matches!(kind, Kind::Asm(_)),
            };
            self.note_lines(
                instruction.span,
                Some(index),
                if is_fixed { LineRole::Fixed } else { LineRole::Instruction },
            );
        }
    }

    /// With no span, the lines have that of the line above.
    #[inline]
    pub(super) fn note_lines(&mut self, span: Span, instruction: Option<usize>, role: LineRole) {
        let Some(notes) = self.notes.as_mut().filter(|notes| notes.noted < self.written.text.len()) else { return };
        let above = notes.lines.last().map_or(self.compiled.proc.span, |line| line.span);
        let span = if span == Span::default() { above } else { span };
        notes.ends.resize(self.compiled.code.instructions.len(), None);
        let instruction = instruction.filter(|index| notes.ends[*index].is_none_or(|end| end == notes.lines.len()));
        for line in self.written.text[notes.noted..].lines() {
            // Among instructions, only a label is not indented.
            let is_label = role == LineRole::Instruction && !line.starts_with(&*self.machine.indent);
            let role = if is_label { LineRole::Fixed } else { role };
            notes.lines.push(WrittenLine { span, instruction, rule: None, hand: Hand::Source, role });
        }
        notes.noted = self.written.text.len();
        instruction.inspect(|index| notes.ends[*index] = Some(notes.lines.len()));
    }

    /// Says who writes what follows.
    #[inline]
    pub(super) fn hand_over(&mut self, hand: Hand) {
        let Some(hands) = &mut self.hands else { return };
        // A text may have been written just to be measured.
        hands.truncate(hands.partition_point(|(start, _)| *start < self.written.text.len()));
        hands.push((self.written.text.len(), hand));
    }

    pub(super) fn credit_lines(&mut self) {
        let (Some(hands), mut offset) = (&self.hands, 0) else { return };
        for (text, line) in self.written.text.split_inclusive('\n').zip(&mut self.written.lines) {
            if let Some((_, hand)) = hands[..hands.partition_point(|(start, _)| *start <= offset)].last() {
                line.hand = *hand;
            }
            offset += text.len();
        }
    }

    pub(super) fn apply(&mut self, peepholes: &Peepholes) -> Outcome<()> {
        let (old_text, old) = (std::mem::take(&mut self.written.text), std::mem::take(&mut self.written.lines));
        let numbered = || old_text.split_inclusive('\n').zip(&old).enumerate();
        let seen = numbered().filter(|(_, (_, line))| line.role != LineRole::Comment);
        let seen = seen.map(|(number, (text, line))| Instruction::new(text, number, line.role == LineRole::Fixed));
        let mut comments = numbered().filter(|(_, (_, line))| line.role == LineRole::Comment).peekable();
        self.written.text.reserve(old_text.len());
        for new in peepholes.rewrite(seen.collect(), |origin| old[origin].span, self.evaluator)? {
            while let Some((_, (text, line))) = comments.next_if(|(number, _)| *number < new.origin) {
                self.written.text.push_str(text);
                self.written.lines.push(*line);
            }
            self.written.text.push_str(&new.text);
            self.written.lines.push(WrittenLine { rule: new.rule, ..old[new.origin] });
        }
        Ok(())
    }
}
