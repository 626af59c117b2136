//! Tells a machine's parts where the frame comes and goes, so that they can write an unwind table.
//!
//! Such a table follows the text from top to bottom, and not the jumps. A prologue changes what it says. An epilogue
//! does so only for its own instructions, since most often a block that still has the frame comes next.

use super::Writer;
use crate::machine::Part;
use crate::macros::script::Value;
use crate::source::Outcome;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrameChange {
    Prologue,
    /// Or a tail call.
    Epilogue,
    /// A block that has the frame stands under one that has none.
    Framed,
    /// The reverse, or the start of a proc whose prologue is put off.
    Frameless,
}

#[derive(Default)]
pub struct Unwinding {
    /// Empty if the machine writes no table.
    changes: Vec<FrameChange>,
    /// What holds at the end of the text so far.
    is_framed: bool,
}

impl FrameChange {
    fn value(self) -> Value {
        Value::string(match self {
            FrameChange::Prologue => "prologue",
            FrameChange::Epilogue => "epilogue",
            FrameChange::Framed => "framed",
            FrameChange::Frameless => "frameless",
        })
    }
}

impl Writer<'_, '_, '_> {
    /// Starts the table, and then the frame unless that is put off.
    pub(super) fn enter(&mut self) -> Outcome<()> {
        self.unwinding.is_framed = self.compiled.allocated.framed[0];
        if self.machine.parts.describe_frames() {
            self.unwinding.changes.push(if self.unwinding.is_framed {
                FrameChange::Prologue
            } else {
                FrameChange::Frameless
            });
            if self.machine.parts.has(Part::StartUnwind) {
                self.instruction_part(Part::StartUnwind, 0, [])?;
            }
        }
        if self.unwinding.is_framed { self.prologue() } else { Ok(()) }
    }

    /// Comes before the label of a block that is entered with the frame or without.
    pub(super) fn resume(&mut self, is_framed: bool) -> Outcome<()> {
        match std::mem::replace(&mut self.unwinding.is_framed, is_framed) == is_framed {
            true => Ok(()),
            false => self.change(if is_framed { FrameChange::Framed } else { FrameChange::Frameless }),
        }
    }

    pub(super) fn late_prologue(&mut self) -> Outcome<()> {
        self.unwinding.is_framed = true;
        self.change(FrameChange::Prologue)?;
        self.prologue()
    }

    /// Comes before an epilogue or a tail call.
    pub(super) fn leave(&mut self) -> Outcome<()> {
        if self.unwinding.is_framed { self.change(FrameChange::Epilogue) } else { Ok(()) }
    }

    pub(super) fn end_unwind(&mut self) -> Outcome<()> {
        if self.unwinding.changes.is_empty() {
            return Ok(());
        }
        let changes = Value::list(self.unwinding.changes.iter().map(|change| change.value()));
        self.instruction_part(Part::EndUnwind, 0, [changes])
    }

    fn prologue(&mut self) -> Outcome<()> {
        self.labelled_part(Part::Prologue, 0, Vec::new())
    }

    fn change(&mut self, change: FrameChange) -> Outcome<()> {
        let number = self.unwinding.changes.len();
        if number == 0 {
            return Ok(());
        }
        self.unwinding.changes.push(change);
        self.instruction_part(Part::FrameChange, 0, [change.value(), number.into()])
    }
}
