//! Matches each line of a source and of its includes, and pairs openers with closers. It runs no library code.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::front::tree::Forest;
use crate::macros::expand::{Match, Matcher};
use crate::macros::library::{BlockShape, Function, FunctionId, Grammar, read_define};
use crate::source::{File, Files, Line, Origin, Scanner, Span, TokenKind, bytes, limits};
use crate::tools::lsp::guide::{Entry, FileRange, Kind, line_end, offsets};
use crate::{Library, Options};

/// How far out a block is looked for, which keeps deep nesting from taking quadratic time.
const MOST_SEARCHED: usize = 16;

pub struct Survey {
    /// With the source's `define`s.
    pub grammar: Grammar,
    pub files: Files,
    /// The first is where the reading started.
    pub parts: Vec<SourceFile>,
    own: usize,
}

pub struct SourceFile {
    pub file: Arc<File>,
    pub statements: Vec<Statement>,
    /// What would end a real run: a bracket that is never closed, a faulty `define`, a missing include.
    pub obstacles: Vec<Range<usize>>,
}

#[derive(Default)]
pub struct Statement {
    pub extent: Range<usize>,
    /// Where its closer ends, if it opens a block; otherwise where it does.
    pub end: usize,
    /// The one that took the line, or for a faulty opener the one that was meant.
    pub function: Option<FunctionId>,
    pub found: Option<Match>,
    /// The lines of a `define` are library code, and no statements.
    pub is_define: bool,
    pub included: Option<Origin>,
    pub label: Option<Range<usize>>,
    /// The opener of the block that it stands in, and that of the block that the next line does.
    pub parent: Option<usize>,
    pub open_after: Option<usize>,
}

struct OpenBlock {
    opener: usize,
    function: Arc<Function>,
    indent: usize,
    has_indented_body: bool,
}

struct Surveyor<'a> {
    survey: Survey,
    library: &'a Library,
    forest: Forest,
    /// Each file that has been met, with whether it has been read to its end.
    read: FxHashMap<Origin, bool>,
    steps_left: u64,
    /// Each search for a closer that is not there takes the rest of the file, so only a few are made.
    vain_searches: usize,
}

impl Survey {
    pub fn of(path: &Path, whole: &Path, library: &Library, options: &Options) -> Option<Survey> {
        let files = library.files.looking_in(&options.file_system, &options.search_path);
        let survey = Survey { grammar: library.loaded.grammar.clone(), files, parts: Vec::new(), own: 0 };
        let (forest, read, vain_searches) = Default::default();
        let mut surveyor =
            Surveyor { survey, library, forest, read, steps_left: limits::STATEMENT_STEPS, vain_searches };
        for root in [whole, path] {
            surveyor.take_in(Origin::Disk(root.to_owned()), 0);
        }
        let survey = surveyor.survey;
        let own = survey.files.identity(&Origin::Disk(path.to_owned()));
        let own = survey.parts.iter().position(|part| survey.files.identity(&part.file.origin) == own)?;
        Some(Survey { own, ..survey })
    }

    pub fn own(&self) -> &SourceFile {
        &self.parts[self.own]
    }

    pub fn statement_entry(&self, function: &Function) -> Entry {
        let facts =
            function.captures().filter_map(|capture| Some(format!("- `{}`: {}\n", capture.name, capture.facts()?)));
        let entry = Entry {
            name: function.title().into(),
            kind: Kind::Keyword,
            shape: function.usage() + &function.block_usage(&self.grammar),
            about: facts.collect(),
            place: FileRange::of(function.span, &self.files),
        };
        entry.saying(&function.description)
    }
}

impl SourceFile {
    /// The last that starts at or before an offset.
    pub fn statement_from(&self, at: usize) -> Option<&Statement> {
        self.statements[..self.statements.partition_point(|each| each.extent.start <= at)].last()
    }

    pub fn statement_at(&self, at: usize) -> Option<&Statement> {
        self.statement_from(at).filter(|each| at <= line_end(&self.file.text, each.extent.end))
    }

    /// The openers of the blocks around it, from the inside out.
    pub fn around(&self, innermost: Option<usize>) -> impl Iterator<Item = &Statement> {
        let outer = |block: &&Statement| Some(&self.statements[block.parent?]);
        std::iter::successors(innermost.map(|opener| &self.statements[opener]), outer).take(MOST_SEARCHED)
    }
}

impl Statement {
    pub fn whole(&self) -> Range<usize> {
        self.extent.start..self.end
    }
}

impl Surveyor<'_> {
    /// Gives false for a file that cannot be read, or includes itself.
    fn take_in(&mut self, origin: Origin, depth: usize) -> bool {
        let (syntax, files) = (self.survey.grammar.syntax.clone(), &mut self.survey.files);
        let identity = files.identity(&origin);
        if let Some(is_read) = self.read.get(&identity).copied().or((depth == limits::FILE_DEPTH).then_some(false)) {
            return is_read;
        }
        self.read.insert(identity.clone(), false);
        let Ok(file) = files.read_source(origin, &syntax, Span::default()) else { return false };
        let empty = || SourceFile { file: file.clone(), statements: Vec::new(), obstacles: Vec::new() };
        let (position, mut own, mut open) = (self.survey.parts.len(), empty(), Vec::new());
        self.survey.parts.push(empty());
        let mut scanner = Scanner::new(file.clone(), &syntax, None);
        while self.steps_left > 0 && scanner.advance() {
            if scanner.line().len() == 0 {
                continue;
            }
            self.steps_left = limits::STATEMENT_STEPS.min(self.steps_left + limits::SUSTAINED_STEPS);
            self.join_lines(&mut scanner, &mut own);
            let extent = offsets(scanner.line().whole_span(), &file);
            let mut statement = Statement { end: extent.end, extent, ..Statement::default() };
            let is_special = self.define(&mut scanner, &mut statement, &mut own)
                || self.include(&scanner.line(), depth, &mut statement, &mut own);
            statement.parent = open.last().map(|block: &OpenBlock| block.opener);
            if !is_special {
                self.statement(&mut scanner, &mut statement, &mut own.statements, &mut open);
            }
            own.statements.push(Statement { open_after: open.last().map(|block| block.opener), ..statement });
        }
        close_from(0, file.text.len(), &mut own.statements, &mut open);
        self.survey.parts[position] = own;
        self.read.insert(identity, true);
        true
    }

    fn matches(&mut self, scanner: &Scanner, candidates: Option<&BlockShape>) -> Option<Match> {
        let (line, grammar, mut found) = (scanner.line(), &self.survey.grammar, Match::default());
        let line = line.part(Some(line.label_length()).filter(|label| *label < line.len()).unwrap_or(0)..line.len());
        let mut matcher = Matcher::new(grammar, line, Some(scanner), &mut self.forest);
        let fits = match candidates {
            Some(block) => matcher.first_of(block.enders(), &mut found),
            None => matcher.first_of(grammar.candidates(line.word(0)), &mut found),
        };
        self.steps_left = self.steps_left.saturating_sub(matcher.steps as u64);
        fits.then_some(found)
    }

    /// A line whose bracket is never closed stands by itself.
    fn join_lines(&mut self, scanner: &mut Scanner, own: &mut SourceFile) {
        let (line, grammar, start) = (scanner.line(), &self.survey.grammar, scanner.extent().start);
        let is_foreign =
            grammar.syntax.passes_through && grammar.starting_with(line.word(line.label_length())).is_empty();
        if !scanner.has_open_bracket()
            || is_foreign
            || self.matches(scanner, None).is_some_and(|found| found.ends_in_tail)
        {
            return;
        }
        if self.vain_searches >= limits::ERRORS || scanner.close_brackets().is_err() {
            self.vain_searches += 1;
            scanner.skip_to(start);
            scanner.advance();
            let line = scanner.line();
            let brackets = (0..line.len()).filter(|at| b"([".contains(&line.mark(*at)));
            own.obstacles.extend(brackets.map(|at| offsets(line.span_at(at), &own.file)));
        }
    }

    fn define(&mut self, scanner: &mut Scanner, statement: &mut Statement, own: &mut SourceFile) -> bool {
        let line = scanner.line();
        if line.len() != 2 || line.word(0) != "define" || line.name(1).is_none() || scanner.indent() > 0 {
            return false;
        }
        let read = (self.vain_searches < limits::ERRORS).then(|| read_define(&own.file, scanner.line().tokens));
        let Some(Ok((block, end))) = read else {
            self.vain_searches += 1;
            own.obstacles.push(statement.whole());
            return true;
        };
        scanner.skip_to(end);
        (statement.end, statement.is_define) = (own.file.text[..end].trim_ascii_end().len(), true);
        let (name, grammar) = (block.line().word(1), &mut self.survey.grammar);
        grammar.announce(name, &block);
        let defined = grammar.define(name, &block);
        grammar.settle();
        own.obstacles
            .extend(defined.and_then(|id| grammar.refuse_left_recursion([id])).err().map(|_| statement.whole()));
        true
    }

    /// Each file is read once, which is enough to know what it declares.
    fn include(&mut self, line: &Line, depth: usize, statement: &mut Statement, own: &mut SourceFile) -> bool {
        let (last, words) = (line.len() - 1, &self.library.loaded.include_words);
        if line.kind(last) != Some(TokenKind::String)
            || !words.iter().any(|each| each.word.len() == last && each.word.stands_at(line, 0))
        {
            return false;
        }
        let named = line.syntax.string(line.word(last)).ok().zip(own.file.origin.folder());
        statement.included = named.and_then(|(path, folder)| self.survey.files.find(folder, &[&bytes::shown(&path)]));
        if !statement.included.clone().is_some_and(|origin| self.take_in(origin, depth + 1)) {
            own.obstacles.push(statement.whole());
        }
        true
    }

    fn statement(
        &mut self,
        scanner: &mut Scanner,
        own: &mut Statement,
        earlier: &mut [Statement],
        open: &mut Vec<OpenBlock>,
    ) {
        let (line, indent) = (scanner.line(), scanner.indent());
        let label = line.label_length();
        own.label = (label > 1).then(|| offsets(line.span(0..label - 1), &scanner.file));
        let is_over =
            |block: &OpenBlock| matches!(block.function.block, Some(BlockShape::Dedent)) && indent <= block.indent;
        let last_end = earlier.last().map_or(0, |last| last.end);
        close_from(open.iter().rposition(|block| !is_over(block)).map_or(0, |kept| kept + 1), last_end, earlier, open);
        own.parent = open.last().map(|block| block.opener);
        open.last_mut().into_iter().for_each(|block| block.has_indented_body |= indent > block.indent);

        // Only a closer can belong to a block further out, and then those inside it lack theirs.
        for position in (0..open.len()).rev().take(MOST_SEARCHED) {
            let Some(shape) = &open[position].function.block else { continue };
            let is_innermost = position + 1 == open.len();
            let closes = match shape {
                BlockShape::Delimited { close, .. } if close.stands_at(&line, 0) => line.len() == close.len(),
                BlockShape::Delimited { .. } => continue,
                _ => {
                    let found = self.matches(scanner, Some(shape));
                    own.found = found.filter(|found| is_innermost || shape.closer() == Some(found.function));
                    let Some(found) = &own.found else { continue };
                    own.function = Some(found.function);
                    shape.closer() == own.function
                }
            };
            return close_from(if closes { position } else { open.len() }, own.end, earlier, open);
        }

        own.found = self.matches(scanner, None);
        let grammar = &self.survey.grammar;
        let is_meant = |id: &FunctionId| {
            let function = grammar.function(*id);
            function.block.is_some() && function.first_literal().is_some_and(|first| first.stands_at(&line, label))
        };
        let meant = || grammar.starting_with(line.word(label)).iter().copied().find(is_meant);
        own.function = own.found.as_ref().map(|found| found.function).or_else(meant);
        let Some(function) = own.function.map(|id| grammar.function(id).clone()) else { return };
        match &function.block {
            None | Some(BlockShape::Sequence(_)) => return,
            Some(BlockShape::Delimited { close, .. })
                if close.stands_at(&line, line.len().saturating_sub(close.len())) =>
            {
                return;
            }
            Some(BlockShape::Verbatim { closer }) => drop(scanner.verbatim(grammar.function(*closer).title())),
            Some(_) => {}
        }
        // An opener that lines up with an open one shows that this lacks its closer.
        let is_over = |block: &OpenBlock| block.has_indented_body && indent <= block.indent && !function.is_transparent;
        close_from(open.iter().rposition(|block| !is_over(block)).map_or(0, |kept| kept + 1), last_end, earlier, open);
        own.parent = open.last().map(|block| block.opener);
        open.push(OpenBlock { opener: earlier.len(), function, indent, has_indented_body: false });
    }
}

fn close_from(position: usize, end: usize, statements: &mut [Statement], open: &mut Vec<OpenBlock>) {
    open.drain(position..).for_each(|block| statements[block.opener].end = end);
}
