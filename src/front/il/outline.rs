//! The first pass: reads all of the source but the insides of its functions, of which it notes only the symbols.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::aggregate::Aggregates;
use super::lexer::{Kind, Lexer, Token, before_word, token_at};
use super::opcode::letter;
use super::places;
use crate::ir::{Data, Linkage, Section, Symbol, SymbolId, Symbols, Target, Type};
use crate::source::{Fault, File, Outcome, Span, StatedPlaces, bytes, limits};

const FIRST_WORDS: [&str; 8] = ["function", "data", "type", "export", "thread", "section", "common", "dbgfile"];

pub struct Outline<'a> {
    pub target: &'a Target,
    /// One that is used and not defined is an extern.
    pub symbols: Symbols,
    names: FxHashMap<Cow<'a, str>, SymbolId>,
    pub aggregates: Aggregates<'a>,
    pub data: Vec<Data>,
    /// Each symbol whose address some data holds, with the place that names it.
    pub addresses_in_data: Vec<(SymbolId, Span)>,
    pub functions: Vec<Function<'a>>,
    /// What the last `dbgfile` named.
    debug_file: Option<SmolStr>,
}

pub struct Function<'a> {
    pub symbol: SymbolId,
    /// After the word `function`.
    pub start: Lexer<'a>,
    pub bytes: usize,
}

/// What may stand before a definition. Each span is that of its word.
#[derive(Default)]
pub struct Flags {
    is_exported: bool,
    thread: Option<Span>,
    common: Option<Span>,
    section: Option<Section>,
}

pub fn read<'a>(files: &'a [Arc<File>], target: &'a Target, places: &mut StatedPlaces) -> (Outline<'a>, Vec<Fault>) {
    let (symbols, names, aggregates, data, addresses_in_data, functions, debug_file) = Default::default();
    let (mut outline, mut faults) =
        (Outline { target, symbols, names, aggregates, data, addresses_in_data, functions, debug_file }, Vec::new());
    for file in files {
        let mut lexer = Lexer::new(file, 0);
        lexer.skip_empty_lines();
        while lexer.next.kind != Kind::End {
            let start = lexer.next.span;
            if let Err(fault) = outline.definition(&mut lexer, places) {
                faults.push(fault);
                skip_to_definition(&mut lexer, start);
            }
            lexer.skip_empty_lines();
            if faults.len() >= limits::ERRORS {
                outline.functions.clear();
                return (outline, faults);
            }
        }
    }
    let thread_locals = outline.addresses_in_data.iter().filter(|(id, _)| outline.symbols[*id].is_thread_local);
    let refusal = |&(_, span): &_| Fault::new(span, "data cannot hold this address, since each thread has its own");
    faults.extend(thread_locals.take(limits::ERRORS).map(refusal));
    (outline, faults)
}

/// After a fault in the definition at `start`, goes to the next line that may begin another.
fn skip_to_definition(lexer: &mut Lexer, start: Span) {
    lexer.joins_lines = false;
    let between = &lexer.file.text[lexer.offset(lexer.last.end)..lexer.offset(lexer.next.span.start)];
    let mut starts_line = lexer.next.span != start && between.contains('\n');
    while lexer.next.kind != Kind::End && !(starts_line && FIRST_WORDS.contains(&lexer.next.text)) {
        starts_line = lexer.take().kind == Kind::LineEnd;
    }
}

impl<'a> Outline<'a> {
    /// definition = flags "function" function | flags "data" data | "type" aggregate | "dbgfile" STRING
    fn definition(&mut self, lexer: &mut Lexer<'a>, places: &mut StatedPlaces) -> Outcome<()> {
        lexer.joins_lines = true;
        if lexer.eat("type") {
            return self.aggregates.define(lexer, self.target);
        }
        if lexer.eat("dbgfile") {
            let name = lexer.expect_kind(Kind::String, "a file's name in quotes")?.name().ok();
            // A name that no table could hold states nothing.
            self.debug_file =
                name.filter(|name| name.len() <= limits::PATH_BYTES).map(|name| bytes::shown(&name).into());
            return Ok(());
        }
        let start = lexer.offset(lexer.next.span.start);
        let flags = flags(lexer)?;
        if lexer.eat("data") {
            return self.define_data(lexer, flags);
        }
        if lexer.eat("function") {
            let end = self.note_function(lexer, flags)?;
            self.debug_file.iter().for_each(|path| places::note_function(lexer.file, start..end, path, places));
            return Ok(());
        }
        let wanted = if flags.is_exported { "`function` or `data`" } else { "`function`, `data` or `type`" };
        Err(lexer.expected(wanted).suggest(lexer.next.text, FIRST_WORDS))
    }

    /// Gives the offset of its end.
    fn note_function(&mut self, lexer: &mut Lexer<'a>, flags: Flags) -> Outcome<usize> {
        if let Some(word) = flags.thread.or(flags.common) {
            return Err(Fault::new(word, "this word is for data, and not for a function"));
        }
        lexer.joins_lines = false;
        let start = lexer.clone();
        if matches!(lexer.next.kind, Kind::Word | Kind::Aggregate) {
            lexer.take();
        }
        let name = lexer.expect_kind(Kind::Global, "the function's name, such as `$main`")?;
        let symbol = self.define(name, flags, true);
        let end = self.note_symbols(lexer.file, lexer.offset(name.span.end));
        *lexer = Lexer::new(lexer.file, end);
        self.functions.push(Function { symbol: symbol?, start, bytes: end - lexer.offset(name.span.end) });
        Ok(end)
    }

    /// Gives a number to each symbol up to the end of a function, and returns the offset of that end.
    fn note_symbols(&mut self, file: &'a File, mut at: usize) -> usize {
        let text = file.text.as_bytes();
        while let Some(skipped) = text[at..].iter().position(|byte| matches!(byte, b'$' | b'"' | b'#' | b'}')) {
            let start = at + skipped;
            let token = token_at(file, start);
            at = (token.span.end - file.base) as usize;
            if token.text == "}" {
                return at;
            }
            // The function's own parser reports a name that is faulty.
            if let Some(Ok(id)) = (token.kind == Kind::Global).then(|| self.mention(token))
                && self.symbols[id].linkage == Linkage::Extern
            {
                let before = before_word(&file.text[..start], "extern").unwrap_or(&file.text[..start]);
                self.symbols[id].is_thread_local |= before_word(before, "thread").is_some();
                self.symbols[id].is_proc |= token_at(file, at).text == "(";
            }
        }
        text.len()
    }

    pub fn mention(&mut self, token: Token<'a>) -> Outcome<SymbolId> {
        let new =
            |name: &Cow<str>| self.symbols.push(Symbol::new(name.as_ref().into(), Linkage::Extern, false, token.span));
        Ok(*self.names.entry(token.name()?).or_insert_with_key(new))
    }

    pub fn define(&mut self, token: Token<'a>, flags: Flags, is_proc: bool) -> Outcome<SymbolId> {
        let id = self.mention(token)?;
        let symbol = &mut self.symbols[id];
        if symbol.linkage != Linkage::Extern {
            return Err(
                Fault::new(token.span, format!("`{}` is defined twice", token.text)).note(symbol.span, "first here")
            );
        }
        symbol.linkage = if flags.is_exported || flags.common.is_some() { Linkage::Export } else { Linkage::Local };
        (symbol.is_proc, symbol.is_common, symbol.span) = (is_proc, flags.common.is_some(), token.span);
        (symbol.is_thread_local, symbol.section) = (flags.thread.is_some(), flags.section);
        Ok(id)
    }

    /// The symbol that an operand names, with or without the word `thread` before it.
    pub fn symbol_used(&self, token: Token, says_thread: bool) -> Outcome<SymbolId> {
        let id = self.names.get(&token.name()?).ok_or_else(|| Fault::new(token.span, "this name is out of place"))?;
        let symbol = &self.symbols[*id];
        let fault = match (symbol.is_thread_local, says_thread) {
            (true, false) => {
                Fault::new(token.span, format!("`{0}` is thread-local, so its address is `thread {0}`", token.text))
            }
            (false, true) => Fault::new(token.span, format!("`{}` is not thread-local", token.text)),
            _ => return Ok(*id),
        };
        Err(if symbol.linkage == Linkage::Extern { fault } else { fault.note(symbol.span, "it is defined here") })
    }

    /// Refuses a type that the machine lacks.
    #[inline]
    pub fn require(&self, ty: Type, span: Span) -> Outcome<()> {
        if self.target.has(ty) {
            return Ok(());
        }
        let (kind, word) = (if ty.is_float() { "floats" } else { "integers" }, self.target.word);
        let message = format!("{} has no {}-bit {kind}, and so no `{}`", self.target.name, ty.bits(), letter(ty));
        let fault = Fault::new(span, message);
        Err(if (ty, word) == (Type::I64, Type::I32) {
            fault.hint("an address is a `w` on this machine")
        } else {
            fault
        })
    }
}

/// flags = ("export" | "thread" | "common" | "section" STRING [STRING])*
fn flags(lexer: &mut Lexer) -> Outcome<Flags> {
    let mut flags = Flags::default();
    loop {
        match lexer.next.text {
            "export" => flags.is_exported |= lexer.eat("export"),
            "thread" => flags.thread = Some(lexer.take().span),
            "common" => flags.common = Some(lexer.take().span),
            "section" => {
                lexer.take();
                let name = lexer.expect_kind(Kind::String, "a section's name in quotes")?.name()?.into();
                let letters = lexer.eat_kind(Kind::String).filter(|letters| letters.text != "\"\"");
                flags.section =
                    Some(Section { name, flags: letters.map(|letters| letters.name()).transpose()?.map(Into::into) });
            }
            _ => break,
        }
    }
    match flags.common.filter(|_| flags.thread.is_some() || flags.section.is_some()) {
        Some(word) => Err(Fault::new(word, "common data has no section, and cannot be thread-local")),
        None => Ok(flags),
    }
}

/// alignment = ["align" NUMBER]
pub fn alignment(lexer: &mut Lexer) -> Outcome<Option<u64>> {
    if !lexer.eat("align") {
        return Ok(None);
    }
    match lexer.count("an alignment in bytes")? {
        bytes if !bytes.is_power_of_two() => Err(Fault::new(lexer.last, "an alignment is a power of two")),
        bytes if bytes > limits::ALIGNMENT => Err(Fault::limit(lexer.last, "alignment", limits::ALIGNMENT, "bytes")),
        bytes => Ok(Some(bytes)),
    }
}

/// Refuses an object that is too large for the engine or for the machine's addresses.
pub fn within_limit(size: u64, span: Span, target: &Target) -> Outcome<u64> {
    let most = limits::OBJECT_BYTES.min(target.word.unsigned(-1));
    if size > most { Err(Fault::limit(span, "the size of an object", most, "bytes")) } else { Ok(size) }
}
