//! Records an `emit`, making a tree of each operand that is not one already.

use super::runner::Runner;
use crate::front::tree::{Category, Infix, Node, NodeId, Operand, Record, Verb, parse};
use crate::macros::script::{Flavour, Value};
use crate::source::literal::Number;
use crate::source::{Fault, File, Outcome, Scanner, Span, bytes, limits, one_of};

const STEPS_PER_RECORD: usize = 40;
const STEPS_PER_BYTE: usize = 8;

impl Runner<'_> {
    /// Each operand comes with the place to blame for it.
    pub(super) fn record(&mut self, verb: Verb, given: &[(Value, Span)], span: Span) -> Outcome<()> {
        self.evaluator.state.spend(STEPS_PER_RECORD)?;
        if self.recording.records.len() + self.recording.forest.node_count() > limits::PROGRAM_NODES {
            return Err(Fault::limit(span, "program size", limits::PROGRAM_NODES, "operands and operators"));
        }
        let mut record = Record { verb, operands: Default::default(), span };
        for (position, ((value, place), &(name, kind, is_optional))) in given.iter().zip(verb.operands()).enumerate() {
            let is_absent = match value {
                Value::Null => true,
                Value::Str(text, flavour) => text.is_empty() && kind != Operand::Text && *flavour != Flavour::Embedded,
                _ => false,
            };
            if !is_absent {
                record.operands[position] = Some(self.tree(kind, value, *place)?);
            } else if !is_optional {
                return Err(Fault::unplaced(format!("`{}` was given no {name}", verb.usage())));
            }
        }
        self.recording.records.push(record);
        Ok(())
    }

    #[inline]
    fn tree(&mut self, kind: Operand, value: &Value, span: Span) -> Outcome<NodeId> {
        let forest = &mut self.recording.forest;
        let node = match (kind, value) {
            (Operand::Expression | Operand::Type, Value::Str(_, Flavour::Tree(tree))) => return Ok(*tree),
            (Operand::Expression, Value::Str(content, Flavour::Embedded)) => {
                Node::Bytes(forest.intern_string(bytes::decode(content).into_owned()))
            }
            (Operand::Expression, Value::Int(n)) => forest.number_node(Number::Int(*n)),
            (Operand::Expression, _) => return self.parse_text(Category::Expression, &value.typed(), span),
            (Operand::Type, _) => return self.parse_text(Category::Type, &value.typed(), span),
            (Operand::Name, _) => {
                self.evaluator.state.spend(value.work())?;
                Node::Name(forest.intern(&value.text()))
            }
            (Operand::Text, _) => {
                self.evaluator.state.spend(value.work() * STEPS_PER_BYTE)?;
                forest.string_node(bytes::decode(&value.text()).into_owned())
            }
            (Operand::Operator, _) => {
                let text = value.text();
                let found = Infix::ARITHMETIC.into_iter().find(|operator| operator.spelling() == text);
                Node::Operator(found.ok_or_else(|| {
                    let known = one_of(Infix::ARITHMETIC.map(|operator| format!("`{}`", operator.spelling())));
                    Fault::unplaced(format!("expected {known}, found {}", value.describe()))
                })?)
            }
        };
        Ok(forest.add(node, span))
    }

    fn parse_text(&mut self, category: Category, text: &str, span: Span) -> Outcome<NodeId> {
        self.evaluator.state.spend(text.len() * STEPS_PER_BYTE)?;
        let mut scanner = Scanner::new(File::detached(text.to_owned()), &self.library.grammar.syntax, Some(span));
        scanner.advance();
        scanner.close_brackets()?;
        let line = scanner.line();
        let whole = parse(category, &line, 0, &mut self.recording.forest)?.filter(|(_, end)| *end == line.len());
        let wanted = if category == Category::Type { "a type" } else { "an expression" };
        let tree = whole.filter(|_| !scanner.advance()).map(|(tree, _)| tree);
        tree.ok_or_else(|| Fault::unplaced(format!("expected {wanted}, found `{text}`")))
    }
}
