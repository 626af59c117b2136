//! How `capy show` and an editor describe a statement, beyond its first line.

use super::{BlockShape, Capture, ClosingPart, Function, Grammar, Section, Takes};

impl Function {
    /// What follows [`Function::usage`] if it opens a block.
    pub fn block_usage(&self, grammar: &Grammar) -> String {
        match &self.block {
            None => String::new(),
            Some(BlockShape::Dedent) => " …".into(),
            Some(BlockShape::Delimited { open, close, sections }) => {
                let section = |section: &Section| {
                    format!(" [{} {} … {}]", grammar.function(section.function).usage(), open.text, close.text)
                };
                format!(" … {}{}", close.text, sections.iter().map(section).collect::<String>())
            }
            Some(BlockShape::Sequence(parts)) => {
                let part = |part: &ClosingPart| match part {
                    ClosingPart::Literal(literal) => format!(" {}", literal.text),
                    ClosingPart::Capture(slot) => {
                        self.captures().nth(*slot).map(|capture| format!(" <{}>", capture.name)).unwrap_or_default()
                    }
                };
                format!(" …{}", parts.iter().map(part).collect::<String>())
            }
            Some(BlockShape::Verbatim { closer }) => format!(" … {}", grammar.function(*closer).usage()),
            Some(BlockShape::Closed { closer, sections }) => {
                let sections =
                    sections.iter().map(|section| format!("[{} …] ", grammar.function(section.function).usage()));
                format!(" … {}{}", sections.collect::<String>(), grammar.function(*closer).usage())
            }
        }
    }
}

impl Capture {
    /// Its description, its options and its default, if it has any.
    pub fn facts(&self) -> Option<String> {
        let narrowed = match &self.takes {
            Takes::Value(kind) if !kind.options.is_empty() => Some(kind.describe()),
            _ => None,
        };
        let default = self.default.as_ref().filter(|default| !default.text.is_empty());
        let facts =
            [Some(self.description.clone()), narrowed, default.map(|default| format!("by default `{}`", default.text))];
        let facts: Vec<String> = facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect();
        (!facts.is_empty()).then(|| facts.join("; "))
    }
}
