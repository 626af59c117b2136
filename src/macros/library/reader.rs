//! Reads a library file into lines of tokens, nested by the words that open a block and by `end`.

use std::ops::Range;
use std::sync::Arc;

use pest::error::{ErrorVariant, InputLocation};

use super::lexer::{Rule, lex};
use super::load::metadata;
use super::prelexed::Prelexed;
use crate::source::syntax::PLAIN;
use crate::source::{
    Fault, File, Indentation, Line, Outcome, Span, Token, TokenKind, indent_of, limits, next_line, push_token,
    raw_lines,
};

/// A line, with the lines up to its `end` if it opens a block.
#[derive(Clone, Debug)]
pub struct Block {
    pub file: Arc<File>,
    pub tokens: Vec<Token>,
    pub body: Vec<Block>,
    /// The lines of a block that holds plain text, as offsets in the file.
    pub raw: Range<usize>,
}

impl Block {
    pub(super) fn without_body(file: &Arc<File>, tokens: Vec<Token>) -> Block {
        Block { file: file.clone(), tokens, body: Vec::new(), raw: 0..0 }
    }

    pub fn line(&self) -> Line<'_> {
        Line { text: &self.file.text, tokens: &self.tokens, base: self.file.base, stands_for: None, syntax: &PLAIN }
    }

    pub fn keyword(&self) -> &str {
        self.line().word(0)
    }

    pub fn span(&self) -> Span {
        self.line().whole_span()
    }

    /// The number of tokens, which stands for the work of running the block once.
    pub fn steps(&self) -> usize {
        self.tokens.len() + self.body.iter().map(Block::steps).sum::<usize>()
    }
}

/// What the lines of a block are, which decides the words that open a further block.
#[derive(Clone, Copy, PartialEq)]
enum BodyKind {
    Definitions,
    Code,
    Registers,
    Settings,
    Raw,
}

impl BodyKind {
    fn opened_by(self, line: &Line) -> Option<BodyKind> {
        match (self, line.word(0)) {
            (BodyKind::Definitions, "function" | "define" | "file_template" | "convention") => Some(BodyKind::Code),
            (BodyKind::Definitions, "type" | "context" | "comments" | "preprocess" | "machine") => {
                Some(BodyKind::Settings)
            }
            (BodyKind::Definitions, "syntax" | "pass_through") if line.len() == 1 => Some(BodyKind::Settings),
            (BodyKind::Definitions, "line_table") if line.len() == 1 => Some(BodyKind::Code),
            (BodyKind::Definitions, "tile" | "form" | "on") if line.word(line.len() - 1) == "do" => {
                Some(BodyKind::Code)
            }
            (BodyKind::Definitions, "registers") => Some(BodyKind::Registers),
            (BodyKind::Definitions, "routines") | (BodyKind::Code, "template" | "jinja") => Some(BodyKind::Raw),
            (BodyKind::Code, "if" | "before")
            | (BodyKind::Code | BodyKind::Definitions | BodyKind::Registers, "for") => Some(self),
            _ => None,
        }
    }
}

struct BlockReader<'a> {
    file: &'a Arc<File>,
    position: usize,
    prelexed: Prelexed,
    /// Every block has the same closer, `end`.
    open: Indentation<()>,
}

/// Calls `each` with every definition in the file, in order. A fault of syntax ends the reading.
pub fn read_file(file: &Arc<File>, mut each: impl FnMut(Block) -> Outcome<()>) -> Outcome<()> {
    let mut reader = BlockReader::new(file, 0);
    while let Some(head) = reader.line()? {
        // The opener of a block that this language lacks is refused before its body can be misread.
        each(reader.with_body(head, BodyKind::Definitions, 0)?)?;
    }
    Ok(())
}

/// The first definition from an offset on, and the offset after it.
pub fn read_definition(file: &Arc<File>, position: usize) -> Outcome<Option<(Block, usize)>> {
    let mut reader = BlockReader::new(file, position);
    let Some(head) = reader.line()? else { return Ok(None) };
    Ok(Some((reader.with_body(head, BodyKind::Definitions, 0)?, reader.position)))
}

/// The file's own `description` line, which can be read even if the library does not load.
pub fn own_description(file: &Arc<File>) -> Option<String> {
    let mut found = None;
    let read = read_file(file, |block| {
        found = found.take().or_else(|| (block.keyword() == "description").then(|| metadata(&block)));
        Ok(())
    });
    read.ok().and(found)
}

/// Reads the `define` whose first line has these words in the source's syntax, and gives the offset after it.
pub fn read_define(file: &Arc<File>, words: &[Token]) -> Outcome<(Block, usize)> {
    // The rest of the line may be a comment in the source's own style.
    let mut reader = BlockReader::new(file, next_line(&file.text, words.last().map_or(0, |last| last.start as usize)));
    let mut tokens = Vec::new();
    for word in words {
        push_token(&mut tokens, &file.text, TokenKind::Name, word.start as usize..word.end as usize);
    }
    let head = Block::without_body(file, tokens);
    Ok((reader.with_body(head, BodyKind::Definitions, 0)?, reader.position))
}

/// The tokens of one line of a `template`.
pub fn read_template_line(file: &File, line: Range<usize>, tokens: &mut Vec<Token>) -> Outcome<()> {
    let push = |kind, range| push_token(tokens, &file.text, kind, range);
    let unclosed = |_| Fault::new(file.span(line.start, line.end), "a `${` in this line is never closed");
    lex(Rule::template_line, &file.text[..line.end], line.start, push).map(drop).map_err(unclosed)
}

impl<'a> BlockReader<'a> {
    fn new(file: &'a Arc<File>, position: usize) -> BlockReader<'a> {
        BlockReader { file, position, prelexed: Prelexed::of(&file.origin), open: Indentation::default() }
    }

    /// `block := line (block* "end")?`, in which `around` and the line's first word decide whether it has a body.
    fn with_body(&mut self, mut head: Block, around: BodyKind, depth: usize) -> Outcome<Block> {
        if around == BodyKind::Definitions && ["tile", "form", "on", "rewrite", "peephole"].contains(&head.keyword()) {
            self.continue_rule(&mut head)?;
        }
        let Some(content) = around.opened_by(&head.line()) else { return Ok(head) };
        if depth == limits::NESTING {
            return Err(Fault::limit(head.span(), "nesting in a library", limits::NESTING, "levels"));
        }
        let indent = self.indent(&head);
        self.open.open((), indent, head.span());
        if content == BodyKind::Raw {
            let is_end = |line: &str| line.split('#').next().is_some_and(|word| word.trim_ascii() == "end");
            head.raw = raw_lines(&self.file.text, self.position, indent, is_end).ok_or_else(|| self.unclosed())?;
            self.position = head.raw.end;
        }
        loop {
            let next = self.line()?.ok_or_else(|| self.unclosed())?;
            let next_indent = self.indent(&next);
            match next.keyword() {
                "end" if next.tokens.len() == 1 => {
                    self.open.close(next_indent, next.span());
                    return Ok(head);
                }
                "else" => self.open.section(next_indent, next.span()),
                _ => self.open.line(next_indent, || next.span()),
            }
            if self.is_past_the_end(&next, content, next_indent <= indent) {
                return Err(self.unclosed());
            }
            head.body.push(limits::with_stack(|| self.with_body(next, content, depth + 1))?);
        }
    }

    /// Whether the line starts a definition, which cannot stand in this kind of block.
    fn is_past_the_end(&self, next: &Block, content: BodyKind, is_outdented: bool) -> bool {
        let line = next.line();
        let assigns = |at: usize| line.mark(at) == b'=' && !line.touches(at) && !line.touches(at + 1);
        let is_rule = || {
            ["helper", "private", "tile", "form", "rewrite", "peephole"].contains(&next.keyword())
                && (0..line.len()).any(assigns)
        };
        let opens = || BodyKind::Definitions.opened_by(&line).is_some() && content.opened_by(&line).is_none();
        let has_body = || {
            let following = self.file.text[self.position..].lines().find(|line| !line.trim_ascii().is_empty());
            following.is_some_and(|following| indent_of(following) > self.indent(next))
        };
        match content {
            BodyKind::Code => {
                ["function", "helper", "file_template", "tile"].contains(&next.keyword())
                    || next.keyword() == "private" && line.word(1) == "helper"
                    || is_outdented && (is_rule() || opens() || next.keyword() == "on")
            }
            // A field of `context` or a register may have any name, so the layout must agree.
            BodyKind::Settings | BodyKind::Registers => is_outdented && (is_rule() || opens() && has_body()),
            BodyKind::Definitions | BodyKind::Raw => false,
        }
    }

    fn unclosed(&self) -> Fault {
        let block = self.open.culprit().unwrap_or_default();
        let opener = &self.file.text[block.opener.start.saturating_sub(self.file.base) as usize..];
        let keyword = opener.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
        block.fault(format!("this `{keyword}` has no `end`"))
    }

    fn indent(&self, line: &Block) -> usize {
        let before = &self.file.text[..line.tokens.first().map_or(0, |first| first.start as usize)];
        indent_of(&before[before.rfind('\n').map_or(0, |end| end + 1)..])
    }

    /// A rule goes on over the lines directly below it that are indented deeper.
    fn continue_rule(&mut self, head: &mut Block) -> Outcome<()> {
        let (indent, text) = (self.indent(head), &self.file.text);
        let is_more =
            |next: &str| indent_of(next) > indent && !matches!(next.trim_ascii().bytes().next(), None | Some(b'#'));
        while head.line().word(head.tokens.len() - 1) != "do"
            && text[self.position..].lines().next().is_some_and(is_more)
        {
            head.tokens.extend(self.line()?.into_iter().flat_map(|more| more.tokens));
        }
        Ok(())
    }

    /// The next line that has tokens, with the lines after it while a bracket is open.
    fn line(&mut self) -> Outcome<Option<Block>> {
        let text = &self.file.text;
        let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
        while (tokens.is_empty() || !open.is_empty()) && self.position < text.len() {
            let already_read = tokens.len();
            let mut push = |kind, range| push_token(&mut tokens, text, kind, range);
            self.position = match self.prelexed.line(self.position, &mut push) {
                Some(end) => end,
                None => {
                    lex(Rule::library_line, text, self.position, push).map_err(|error| self.syntax_fault(&error))?
                }
            };
            for token in tokens[already_read..].iter().filter(|token| token.kind == TokenKind::Mark) {
                match text.as_bytes()[token.start as usize] {
                    b'(' | b'[' | b'{' => open.push(token.start as usize),
                    b')' | b']' | b'}' => drop(open.pop()),
                    _ => {}
                }
            }
        }
        if let Some(&at) = open.first() {
            return Err(Fault::new(self.file.span(at, at + 1), format!("this `{}` is never closed", &text[at..=at])));
        }
        Ok((!tokens.is_empty()).then(|| Block::without_body(self.file, tokens)))
    }

    /// Any character is a token, so only a string or a hole can be at fault.
    fn syntax_fault(&self, error: &pest::error::Error<Rule>) -> Fault {
        let rest = &self.file.text[self.position..];
        let (InputLocation::Pos(stopped) | InputLocation::Span((stopped, _))) = error.location;
        let first_line = rest.split('\n').next().unwrap_or("");
        let start = first_line.find(['"', '\'', '`']).unwrap_or(0);
        let span = self.file.span(self.position + start, self.position + stopped.clamp(start, first_line.len()));
        match error.variant {
            ErrorVariant::CustomError { .. } => Fault::limit(span, "nesting in a library", limits::NESTING, "levels"),
            ErrorVariant::ParsingError { .. } => Fault::new(span, "a string or a `${` in this line is never closed")
                .hint("only a string in backticks may go on over several lines, and `\\${` is a plain `${`"),
        }
    }
}
