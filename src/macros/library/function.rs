//! A function: the shape of a statement and its effect.

use regex::Regex;
use smol_str::SmolStr;

use super::passes::{Pass, for_pass};
use super::statement::keywords;
use super::{
    Block, Capture, CaptureBase, CodeRole, Element, FunctionId, Grammar, Literal, Scope, Special, Takes, Words,
    statements,
};
use crate::macros::script::{Slot, Statement};
use crate::source::{Fault, Outcome, Span, Syntax};

pub const DIRECTIVES: [&str; 19] = [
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
    "block_close_seq",
    "closer_repeats",
    "transparent",
    "exact_commas",
    "watch",
    "on_define",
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
    pub trigger: Trigger,
    pub block: Option<BlockShape>,
    /// Its body belongs to the block around it.
    pub is_transparent: bool,
    /// No comma may stand between two of its captures, unless the shape has one.
    pub has_exact_commas: bool,
    /// The capture that its closer's capture of the same name must equal.
    pub repeated_by_closer: Option<Slot>,
    pub before: Vec<Statement>,
    pub write_pass: Vec<Statement>,
    pub state_pass: Vec<Statement>,
    pub slots: usize,
    pub specials: Vec<(Special, Slot)>,
    /// The variables that a pass makes for itself.
    pub pass_slots: Vec<Slot>,
    pub has_function_captures: bool,
    pub embeds: bool,
    /// What one run costs, against the limit on work.
    pub steps: usize,
}

/// What makes a function run.
#[derive(Debug, Default)]
pub enum Trigger {
    #[default]
    Shape,
    /// Each match in a line. The named groups are the captures.
    Watch(Regex),
    /// Each define of the command line. The captures are its name and its value.
    Define,
}

#[derive(Debug)]
pub enum ClosingPart {
    Literal(Literal),
    Capture(Slot),
}

#[derive(Debug)]
pub enum BlockShape {
    Closed {
        closer: FunctionId,
        sections: Vec<Section>,
    },
    Dedent,
    Delimited {
        open: Literal,
        close: Literal,
        sections: Vec<Section>,
    },
    /// It may open and close anywhere in a line.
    Sequence(Vec<ClosingPart>),
    Verbatim {
        closer: FunctionId,
    },
}

#[derive(Debug)]
pub struct Section {
    pub function: FunctionId,
    pub slot: Slot,
    pub repeats: bool,
}

impl Function {
    /// A closer or a section word that the library does not declare.
    pub fn lone_word(name: &str, syntax: &Syntax) -> Function {
        Function { name: name.into(), shape: vec![Element::Literal(Literal::new(name, syntax))], ..Function::default() }
    }

    /// `function := "function" NAME (element | directive | "before" statement* "end" | statement)* "end"`
    ///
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
        function.refuse_conflicts(block)?;
        if !function.is_bare && function.shape.iter().all(|element| element.as_literal().is_none()) {
            function.shape.insert(0, Element::Literal(Literal::new(name, &grammar.syntax)));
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
            self.embeds |= matches!(&capture.takes, Takes::Value(kind) if kind.base == CaptureBase::Embedded);
            scope.declare_capture(&capture.name);
        }
        self.shape.push(element);
        Ok(())
    }

    /// ```text
    /// directive := "bare" | "private" | "transparent" | "exact_commas" | "on_define" | "priority" INTEGER
    ///            | ("description" | "watch") STRING | ("when_followed_by" | "when_not_followed_by") "indent"
    ///            | "closer_repeats" CAPTURE | "block_close_seq" (STRING | CAPTURE)+ | block
    /// ```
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
            "transparent" => self.is_transparent = true,
            "exact_commas" => self.has_exact_commas = true,
            "closer_repeats" => self.repeated_by_closer = Some(self.capture_named(&mut words)?),
            "watch" | "on_define" if !self.shape.is_empty() || !matches!(self.trigger, Trigger::Shape) => {
                return Err(Fault::new(line.span(), "a function has `arg`s, or one `watch`, or `on_define`"));
            }
            "watch" => {
                let pattern = words.pattern()?;
                pattern.capture_names().flatten().for_each(|group| _ = scope.declare_capture(group));
                self.trigger = Trigger::Watch(pattern);
            }
            "on_define" => {
                ["name", "value"].into_iter().for_each(|name| _ = scope.declare_capture(name));
                self.trigger = Trigger::Define;
            }
            _ if self.block.is_some() => return Err(Fault::new(line.span(), "this function has a block already")),
            "block_close_seq" => {
                let mut parts = Vec::new();
                while parts.is_empty() || !words.is_done() {
                    parts.push(match words.has_string() {
                        true => ClosingPart::Literal(Literal::read(&mut words, &grammar.syntax)?),
                        false => ClosingPart::Capture(self.capture_named(&mut words)?),
                    });
                }
                self.block = Some(BlockShape::Sequence(parts));
            }
            keyword => self.block = Some(BlockShape::read(keyword, &mut words, grammar, scope)?),
        }
        words.finish()
    }

    fn capture_named(&self, words: &mut Words) -> Outcome<Slot> {
        let name = words.name("the name of a capture")?;
        let missing = || Fault::new(words.last_span(), format!("this function has no capture `{name}`"));
        let slot = self.captures().position(|capture| capture.name == name);
        slot.ok_or_else(|| missing().suggest(name, self.captures().map(|capture| &capture.name)))
    }

    fn refuse_conflicts(&self, block: &Block) -> Outcome<()> {
        let has_closer = matches!(self.block, Some(BlockShape::Closed { .. }));
        let late_choice = block.body.iter().find(|line| self.block.is_some() && line.keyword().starts_with("run_"));
        let (span, message) = match late_choice {
            Some(line) => (line.span(), "the body has run by now, so this belongs in `before`"),
            _ if self.block.is_some() && !matches!(self.trigger, Trigger::Shape) => {
                (self.span, "only a statement can open a block")
            }
            _ if self.is_transparent && !has_closer => (self.span, "`transparent` needs a block with a closer"),
            _ if self.repeated_by_closer.is_some() && !has_closer => {
                (self.span, "`closer_repeats` needs a block with a closer")
            }
            _ => return Ok(()),
        };
        Err(Fault::new(span, message))
    }

    pub fn captures(&self) -> impl Iterator<Item = &Capture> {
        self.shape.iter().filter_map(Element::as_capture)
    }

    #[inline]
    pub fn first_literal(&self) -> Option<&Literal> {
        self.shape.first()?.as_literal()
    }

    /// What opens and closes its block, if that is delimited.
    #[inline]
    pub fn delimiters(&self) -> Option<(&Literal, &Literal)> {
        if let Some(BlockShape::Delimited { open, close, .. }) = &self.block { Some((open, close)) } else { None }
    }

    /// The word that every match starts with, unless the shape starts with a capture.
    pub fn first_word(&self) -> Option<&str> {
        Some(self.first_literal()?.line().first_word())
    }

    /// What a message calls it.
    pub fn title(&self) -> &str {
        self.first_word().unwrap_or(&self.name)
    }

    pub fn leading_literal_tokens(&self) -> usize {
        self.shape.iter().map_while(Element::as_literal).map(Literal::len).sum()
    }

    /// The statement's shape, as a user would read it.
    pub fn usage(&self) -> String {
        let opener = self.delimiters().map(|(open, _)| open.text.clone());
        self.shape.iter().map(Element::to_string).chain(opener).collect::<Vec<_>>().join(" ")
    }
}

impl BlockShape {
    /// ```text
    /// block    := "block_dedent" | ("block_closer" | "block_verbatim") NAME | "block_sections" sections "closer" NAME
    ///           | "block_open" STRING "close" STRING ("sections" sections)?
    /// sections := (NAME "*"?)*
    /// ```
    fn read(keyword: &str, words: &mut Words, grammar: &Grammar, scope: &mut Scope) -> Outcome<BlockShape> {
        let function = |words: &mut Words, what| {
            let found =
                words.line.name(words.at).and_then(|name| grammar.id_of(name)).ok_or_else(|| words.expected(what));
            words.at += 1;
            found
        };
        let mut sections = Vec::new();
        let mut section = |words: &mut Words, what| {
            let slot = scope.declare(words.peek());
            function(words, what).map(|function| sections.push(Section { function, slot, repeats: words.take("*") }))
        };
        Ok(match keyword {
            "block_dedent" => BlockShape::Dedent,
            "block_verbatim" => BlockShape::Verbatim { closer: function(words, "the word that ends the block")? },
            "block_open" => {
                let open = Literal::read(words, &grammar.syntax)?;
                words.expect("close")?;
                let (close, has_sections) = (Literal::read(words, &grammar.syntax)?, words.take("sections"));
                while has_sections && !words.is_done() {
                    section(words, "a section's word")?;
                }
                BlockShape::Delimited { open, close, sections }
            }
            _ => {
                while keyword == "block_sections" && !words.take("closer") {
                    section(words, "a section's word, or `closer`")?;
                }
                BlockShape::Closed { closer: function(words, "the word that ends the block")?, sections }
            }
        })
    }

    pub fn sections(&self) -> &[Section] {
        match self {
            BlockShape::Closed { sections, .. } | BlockShape::Delimited { sections, .. } => sections,
            _ => &[],
        }
    }

    pub fn closer(&self) -> Option<FunctionId> {
        if let BlockShape::Closed { closer, .. } | BlockShape::Verbatim { closer } = self {
            Some(*closer)
        } else {
            None
        }
    }

    /// The functions that end the block or one of its parts.
    pub fn enders(&self) -> impl Iterator<Item = FunctionId> + Clone {
        self.sections().iter().map(|section| section.function).chain(self.closer())
    }
}

/// The closers and section words that a function's block names.
pub fn ender_names(function: &Block) -> impl Iterator<Item = &str> {
    function.body.iter().flat_map(|block| {
        let line = block.line();
        let first = match block.keyword() {
            "block_closer" | "block_sections" | "block_verbatim" => 1,
            "block_open" => {
                (1..line.len()).find(|at| line.name(*at) == Some("sections")).map_or(line.len(), |at| at + 1)
            }
            _ => line.len(),
        };
        (first..line.len()).filter_map(move |at| line.name(at).filter(|name| *name != "closer" || at + 1 == line.len()))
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
