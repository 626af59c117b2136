//! A function: the shape of a statement and its effect.

use smol_str::SmolStr;

use super::passes::{Pass, for_pass};
use super::statement::keywords;
use super::{
    Block, Capture, CodeRole, Element, FunctionId, Grammar, Literal, Scope, Special, Takes, Words, statements,
};
use crate::macros::script::{Slot, Statement};
use crate::source::{Fault, Outcome, Span};

const DIRECTIVES: [&str; 13] = [
    "arg",
    "bare",
    "private",
    "priority",
    "description",
    "when_followed_by",
    "when_not_followed_by",
    "block_closer",
    "block_sections",
    "block_dedent",
    "block_open",
    "block_verbatim",
    "before",
];

/// Its frame holds the captures first, in order, and then every other variable.
#[derive(Debug, Default)]
pub struct Function {
    pub name: SmolStr,
    pub span: Span,
    pub description: String,
    pub shape: Vec<Element>,
    pub is_bare: bool,
    pub is_private: bool,
    pub priority: i128,
    /// Whether the next statement must be indented deeper, or must not be.
    pub followed_by_indent: Option<bool>,
    pub block: Option<BlockShape>,
    pub before: Vec<Statement>,
    pub write_pass: Vec<Statement>,
    pub state_pass: Vec<Statement>,
    pub slots: usize,
    pub specials: Vec<(Special, Slot)>,
    /// The variables that a pass makes for itself.
    pub pass_slots: Vec<Slot>,
    pub has_function_captures: bool,
    /// What one run costs, against the limit on work.
    pub steps: usize,
}

#[derive(Debug)]
pub enum BlockShape {
    Closed { closer: FunctionId, sections: Vec<Section> },
    Dedent,
    Delimited { open: Literal, close: Literal },
    Verbatim { closer: FunctionId },
}

#[derive(Debug)]
pub struct Section {
    pub function: FunctionId,
    pub slot: Slot,
    pub repeats: bool,
}

impl Function {
    /// A closer or a section word that the library does not declare.
    pub fn lone_word(name: &str) -> Function {
        Function { name: name.into(), shape: vec![Element::Literal(Literal::new(name))], ..Function::default() }
    }

    /// The closers and section words that `block` names must be in `grammar` already.
    pub fn compile(name: &str, block: &Block, grammar: &Grammar) -> Outcome<Function> {
        let mut function =
            Function { name: name.into(), span: block.line().span_at(1), steps: block.steps(), ..Function::default() };
        let mut scope = Scope::new(&grammar.shared, CodeRole::Function);
        let lines = |wanted: fn(&str) -> bool| block.body.iter().filter(move |line| wanted(line.keyword()));
        for line in lines(|keyword| keyword == "arg") {
            function.add_element(line, grammar, &mut scope)?;
        }
        for line in lines(|keyword| DIRECTIVES.contains(&keyword) && !["arg", "before"].contains(&keyword)) {
            function.directive(line, grammar, &mut scope)?;
        }
        if !function.is_bare && function.shape.iter().all(|element| element.as_literal().is_none()) {
            function.shape.insert(0, Element::Literal(Literal::new(name)));
        }
        let known = [&DIRECTIVES[..], &keywords(CodeRole::Function)].concat();
        if let Some(line) = block.body.iter().find(|line| !known.contains(&line.keyword()) && line.keyword() != "else")
        {
            return Err(Words::after_keyword(line.line()).unknown_keyword("part of a function", &known));
        }
        for before in lines(|keyword| keyword == "before") {
            Words::after_keyword(before.line()).finish()?;
            refuse_writes(before)?;
            function.before.extend(statements(&before.body, &mut scope)?);
        }
        scope.fix_variables();
        let first_pass_slot = scope.slots;
        let effect = statements(lines(|keyword| !DIRECTIVES.contains(&keyword)), &mut scope)?;
        function.write_pass = for_pass(&effect, Pass::Write);
        function.state_pass = for_pass(&effect, Pass::State);
        function.pass_slots = (first_pass_slot..scope.slots)
            .filter(|slot| scope.specials.iter().all(|special| special.1 != *slot))
            .collect();
        (function.slots, function.specials) = (scope.slots, scope.specials);
        Ok(function)
    }

    fn add_element(&mut self, line: &Block, grammar: &Grammar, scope: &mut Scope) -> Outcome<()> {
        let mut words = Words::after_keyword(line.line());
        let element = Element::read(&mut words, grammar)?;
        words.finish()?;
        if let Element::Capture(capture) = &element {
            if scope.is_variable(&capture.name) {
                return Err(Fault::new(
                    words.line.span_at(2),
                    format!("this function has a capture `{}` already", capture.name),
                ));
            }
            let previous = self.shape.iter().rev().find_map(Element::as_capture);
            if capture.default.is_none() && previous.is_some_and(|previous| previous.default.is_some()) {
                return Err(Fault::new(line.span(), "this capture needs a default, because the one before it has one"));
            }
            self.has_function_captures |= matches!(capture.takes, Takes::Functions { .. });
            scope.declare_capture(&capture.name);
        }
        self.shape.push(element);
        Ok(())
    }

    fn directive(&mut self, line: &Block, grammar: &Grammar, scope: &mut Scope) -> Outcome<()> {
        let mut words = Words::after_keyword(line.line());
        match line.keyword() {
            "bare" => self.is_bare = true,
            "private" => self.is_private = true,
            "priority" => self.priority = words.integer()?,
            "description" => self.description = words.string("a description")?,
            keyword @ ("when_followed_by" | "when_not_followed_by") => {
                words.expect("indent")?;
                self.followed_by_indent = Some(keyword == "when_followed_by");
            }
            _ if self.block.is_some() => return Err(Fault::new(line.span(), "this function has a block already")),
            keyword => self.block = Some(BlockShape::read(keyword, &mut words, grammar, scope)?),
        }
        words.finish()
    }

    pub fn captures(&self) -> impl Iterator<Item = &Capture> {
        self.shape.iter().filter_map(Element::as_capture)
    }

    /// The token that every match starts with, unless the shape starts with a capture.
    pub fn first_word(&self) -> Option<&str> {
        Some(self.shape.first()?.as_literal()?.line().word(0))
    }

    pub fn leading_literal_tokens(&self) -> usize {
        self.shape.iter().map_while(Element::as_literal).map(Literal::len).sum()
    }

    /// The statement's shape, as a user would read it.
    pub fn usage(&self) -> String {
        let opener =
            if let Some(BlockShape::Delimited { open, .. }) = &self.block { Some(open.text.clone()) } else { None };
        self.shape.iter().map(Element::to_string).chain(opener).collect::<Vec<_>>().join(" ")
    }
}

impl BlockShape {
    /// ```text
    /// block := "block_dedent" | ("block_closer" | "block_verbatim") NAME | "block_open" STRING "close" STRING
    ///        | "block_sections" (NAME "*"?)* "closer" NAME
    /// ```
    fn read(keyword: &str, words: &mut Words, grammar: &Grammar, scope: &mut Scope) -> Outcome<BlockShape> {
        let function = |words: &mut Words, what| {
            let found =
                words.line.name(words.at).and_then(|name| grammar.id_of(name)).ok_or_else(|| words.expected(what));
            words.at += 1;
            found
        };
        Ok(match keyword {
            "block_dedent" => BlockShape::Dedent,
            "block_verbatim" => BlockShape::Verbatim { closer: function(words, "the word that ends the block")? },
            "block_open" => {
                let open = Literal::read(words)?;
                words.expect("close")?;
                BlockShape::Delimited { open, close: Literal::read(words)? }
            }
            _ => {
                let mut sections = Vec::new();
                while keyword == "block_sections" && !words.take("closer") {
                    let slot = scope.declare(words.peek());
                    sections.push(Section {
                        function: function(words, "a section's word, or `closer`")?,
                        slot,
                        repeats: words.take("*"),
                    });
                }
                BlockShape::Closed { closer: function(words, "the word that ends the block")?, sections }
            }
        })
    }

    /// The functions that end the block or one of its parts.
    pub fn enders(&self) -> Vec<FunctionId> {
        match self {
            BlockShape::Closed { closer, sections } => {
                sections.iter().map(|section| section.function).chain([*closer]).collect()
            }
            BlockShape::Verbatim { closer } => vec![*closer],
            BlockShape::Dedent | BlockShape::Delimited { .. } => Vec::new(),
        }
    }
}

/// The closers and section words that a function's block names.
pub fn ender_names(function: &Block) -> impl Iterator<Item = &str> {
    let lines = function
        .body
        .iter()
        .filter(|line| ["block_closer", "block_sections", "block_verbatim"].contains(&line.keyword()));
    lines.flat_map(|block| {
        let line = block.line();
        (1..line.len()).filter_map(move |at| line.name(at).filter(|name| *name != "closer" || at + 1 == line.len()))
    })
}

fn refuse_writes(block: &Block) -> Outcome<()> {
    block.body.iter().try_for_each(|line| match line.keyword() {
        keyword @ ("write" | "template" | "jinja" | "expand") => {
            Err(Fault::new(line.line().span_at(0), format!("`{keyword}` cannot stand in `before`"))
                .hint("move it below the `before` block"))
        }
        _ => refuse_writes(line),
    })
}
