//! Labels, and the jumps to them.

use super::checker::{Checked, Checker, declared_twice, name_at, new_name};
use super::term::Value;
use super::typed::{Label, LabelId, Statement};
use crate::front::tree::NodeId;
use crate::source::{Fault, Span};

pub struct LabelUse {
    id: LabelId,
    first_mention: NodeId,
    placed_at: Option<Span>,
}

impl Checker<'_> {
    pub fn add_label(&mut self) -> LabelId {
        self.body.labels.push(Label::default());
        self.body.labels.len() as LabelId - 1
    }

    fn mention(&mut self, operand: NodeId, is_from_source: bool) -> &mut LabelUse {
        let name = name_at(self.forest, operand);
        self.labels.entry((name, is_from_source)).or_insert_with(|| {
            self.body
                .labels
                .push(Label { name: is_from_source.then(|| self.forest.text(name).clone()), is_revisited: false });
            LabelUse { id: self.body.labels.len() as LabelId - 1, first_mention: operand, placed_at: None }
        })
    }

    pub fn place_label(&mut self, operand: NodeId, is_from_source: bool) -> Checked<()> {
        let forest = self.forest;
        let label = self.mention(operand, is_from_source);
        if let Some(first) = label.placed_at {
            return Err(declared_twice(forest, operand, first).into());
        }
        label.placed_at = Some(forest.span(operand));
        let id = label.id;
        self.push(Statement::Label(id));
        if is_from_source {
            new_name(forest, operand)?;
        }
        Ok(())
    }

    /// The label that a jump names.
    pub fn destination(&mut self, operand: NodeId, is_from_source: bool) -> LabelId {
        let &mut LabelUse { id, placed_at, .. } = self.mention(operand, is_from_source);
        self.body.labels[id as usize].is_revisited |= placed_at.is_some();
        id
    }

    pub fn branch(&mut self, test: Value, when: bool, to: LabelId) {
        let test = self.expr(test);
        self.push(Statement::Branch { test, when, to });
    }

    /// A fault for each label that a jump names and no statement places, in the order of the source.
    pub fn missing_labels(&self) -> impl Iterator<Item = Fault> {
        let mut missing: Vec<_> = self.labels.iter().filter(|(_, label)| label.placed_at.is_none()).collect();
        missing.sort_unstable_by_key(|(_, label)| label.id);
        missing.into_iter().map(|(&(name, is_from_source), label)| {
            let peers = self.labels.iter().filter(|(key, label)| key.1 == is_from_source && label.placed_at.is_some());
            let text = self.forest.text(name);
            let message = match is_from_source {
                true => format!("this proc has no label `{text}`"),
                false => format!("the library jumps to `{text}`, but emits no such label in this proc"),
            };
            self.fault(label.first_mention, message).suggest(text, peers.map(|(key, _)| self.forest.text(key.0)))
        })
    }
}
