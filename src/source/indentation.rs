//! Tells from indentation which block lacks its closer.
//!
//! Closers are matched by nesting alone. So a block that lacks one takes the closer of the block around it, that one
//! takes the next, and the block that is left open in the end is the outermost, which is seldom at fault:
//!
//! ```text
//! proc f        left open
//!     if x      at fault
//!         y
//! end           closes the `if`, but lines up with the `proc`
//! ```
//!
//! Whenever a closer lines up with an outer block and not with the one that it closes, the outer block notes the inner
//! one as its suspect, or that one's own suspect. If the outer block is then closed all the same, the indentation was
//! only untidy. If it is left open, the suspect is blamed.

use super::{Fault, Span};

/// How far out a closer's block is looked for, which keeps untidy indentation from taking quadratic time.
const MOST_SEARCHED: usize = 64;

/// The open blocks, each with what tells its `Closer` from the others.
#[derive(Debug)]
pub struct Indentation<Closer>(Vec<Level<Closer>>);

/// A block that seems to lack its closer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unclosed {
    pub opener: Span,
    /// The first line that, by its indentation, lies past the block's end.
    pub ends_before: Option<Span>,
}

#[derive(Debug)]
struct Level<Closer> {
    closer: Closer,
    indent: usize,
    has_indented_body: bool,
    own: Unclosed,
    suspect: Option<Unclosed>,
}

impl<Closer> Default for Indentation<Closer> {
    fn default() -> Self {
        Indentation(Vec::new())
    }
}

impl<Closer: PartialEq> Indentation<Closer> {
    pub fn open(&mut self, closer: Closer, indent: usize, opener: Span) {
        let own = Unclosed { opener, ends_before: None };
        self.0.push(Level { closer, indent, has_indented_body: false, own, suspect: None });
    }

    /// Notes a line of the innermost block's body.
    #[inline]
    pub fn line(&mut self, indent: usize, span: impl FnOnce() -> Span) {
        let Some(level) = self.0.last_mut() else { return };
        if indent > level.indent {
            level.has_indented_body = true;
        } else if level.own.ends_before.is_none() && (level.has_indented_body || indent < level.indent) {
            level.own.ends_before = Some(span());
        }
    }

    /// Notes a line such as `else`, which lines up with its opener.
    pub fn section(&mut self, indent: usize, span: Span) {
        if let Some(level) = self.0.last_mut().filter(|level| indent < level.indent) {
            level.own.ends_before.get_or_insert(span);
        }
    }

    /// Notes the line that closes the innermost block.
    pub fn close(&mut self, indent: usize, span: Span) {
        self.section(indent, span);
        let Some(closed) = self.0.pop() else { return };
        if closed.own.ends_before.is_none() || indent > closed.indent {
            return;
        }
        let owner = self.0.iter_mut().rev().take(MOST_SEARCHED).find(|level| level.indent <= indent);
        let Some(owner) = owner.filter(|owner| owner.indent == indent && owner.closer == closed.closer) else { return };
        // A closer that lines up with both belongs to the later one, if the earlier one's body is over.
        if indent < closed.indent || owner.own.ends_before.is_none() {
            owner.suspect.get_or_insert(closed.suspect.unwrap_or(closed.own));
        }
    }

    /// Forgets the innermost block, which ends with no closer.
    pub fn leave(&mut self) {
        self.0.pop();
    }

    /// The block to blame if the innermost one is never closed.
    pub fn culprit(&self) -> Option<Unclosed> {
        self.0.last().map(|level| level.suspect.unwrap_or(level.own))
    }

    /// Whether a closer seems to be missing already.
    pub fn has_gap(&self) -> bool {
        self.0.iter().rev().take(MOST_SEARCHED).any(|level| level.suspect.is_some() || level.own.ends_before.is_some())
    }
}

impl Unclosed {
    /// The fault at its opener, with the evidence.
    pub fn fault(self, message: impl Into<String>) -> Fault {
        let mut fault = Fault::new(self.opener, message);
        fault.notes.extend(self.ends_before.map(|line| (line, "by the indentation, it ends before this line".into())));
        fault
    }
}
