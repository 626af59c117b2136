//! Reads a `rewrite`, and the head of the `routines` that it may call.

use smol_str::SmolStr;

use super::Loader;
use crate::ir::Op;
use crate::machine::{Rewrite, RewriteTerm, RoutineGroup, RoutineName, Types};
use crate::macros::library::{Block, CodeRole, ExpressionParser, Scope, Words};
use crate::macros::script::Expr;
use crate::source::{Fault, Outcome, TokenKind};

const MOST_TERMS: usize = 64;

impl RoutineGroup {
    /// `routines := "routines" (NAME ","?)+ "in" STRING TEXT "end"`
    ///
    /// Gives the group, and the names by which rewrites may call into it.
    pub fn read(block: &Block) -> Outcome<(RoutineGroup, Vec<SmolStr>)> {
        let (mut words, mut names) = (Words::after_keyword(block.line()), Vec::new());
        while names.is_empty() || !words.take("in") {
            names.push(words.name("the name of a proc, or `in` and a library")?.into());
            words.take(",");
        }
        let language = words.string("the library that reads the routines")?;
        words.finish()?;
        Ok((RoutineGroup { language, file: block.file.clone(), text: block.raw.clone(), span: block.span() }, names))
    }
}

struct TermReader<'r, 'a, 'p, 'n> {
    words: Words<'a>,
    loader: &'r mut Loader<'p>,
    scope: Scope<'n>,
    operands: Vec<&'a str>,
    routines: &'r [RoutineName],
    terms: usize,
}

impl Rewrite {
    /// `rewrite := "rewrite" OP suffix "(" NAME suffix ("," NAME suffix)* ")" ("if" expression)? "=" term`
    pub fn read(block: &Block, loader: &mut Loader, scope: &Scope, routines: &[RoutineName]) -> Outcome<Rewrite> {
        let mut words = Words::after_keyword(block.line());
        let name = loader.name(&mut words, scope, "an op")?;
        let op = loader.op(&name, words.last_span())?;
        if needs_tile(op) {
            return Err(Fault::new(words.last_span(), format!("`{name}` cannot be rewritten; it needs a tile")));
        }
        if matches!(op, Op::Pair | Op::Low | Op::High) {
            return Err(Fault::new(words.last_span(), format!("`{name}` cannot be rewritten; it costs nothing")));
        }
        let suffix = loader.suffix(&mut words, scope)?;
        let (types, mut from, mut operands) =
            (loader.op_types(op, suffix, words.span_from(1))?, Types::ALL, Vec::new());
        let mut named = suffix.map_or(Types::NONE, |_| types);
        for index in 0..op.arity() {
            words.expect(if index == 0 { "(" } else { "," })?;
            operands.push(words.name("a name for the operand")?);
            let suffix = loader.suffix(&mut words, scope)?;
            (from, named) = (from.and(suffix.unwrap_or(Types::ALL)), named.with(suffix.unwrap_or(Types::NONE)));
        }
        words.expect(")")?;
        let guard = words.take("if").then(|| guard(&mut words, scope)).transpose()?;
        words.expect("=")?;
        let mut reader = TermReader { words, loader, scope: scope.clone(), operands, routines, terms: 0 };
        reader.scope.role = CodeRole::Expression;
        reader.scope.declare("bits");
        let replacement = reader.term()?;
        reader.words.finish()?;
        Ok(Rewrite { op, types, from, named, guard, replacement, span: block.span() })
    }
}

/// Such an op can stand on neither side of a rewrite.
fn needs_tile(op: Op) -> bool {
    op.is_constant() || matches!(op, Op::Load | Op::Store | Op::Branch | Op::Select)
}

fn guard(words: &mut Words, scope: &Scope) -> Outcome<Expr> {
    let mut scope = scope.clone();
    scope.role = CodeRole::Expression;
    Rewrite::GUARD_VARIABLES.iter().for_each(|name| _ = scope.declare(name));
    let mut parser = ExpressionParser::new(*words, &mut scope);
    parser.expression().inspect(|_| *words = parser.words)
}

impl TermReader<'_, '_, '_, '_> {
    /// `term := OPERAND | "call" NAME terms | OP suffix terms | operand`, where `terms := "(" term ("," term)* ")"`
    fn term(&mut self) -> Outcome<RewriteTerm> {
        self.terms += 1;
        if self.terms > MOST_TERMS {
            return Err(Fault::limit(self.words.span(), "the size of a rewrite", MOST_TERMS, "terms"));
        }
        let (line, at) = (self.words.line, self.words.at);
        if let Some(index) = self.operands.iter().position(|name| line.name(at) == Some(name)) {
            self.words.at += 1;
            return Ok(RewriteTerm::Operand(index));
        }
        if self.words.take("call") {
            let name = self.words.name("the name of a routine")?;
            let names = || self.routines.iter().map(|routine| &routine.name);
            let unknown = || {
                Fault::new(line.span_at(at + 1), format!("no `routines` line names `{name}`")).suggest(name, names())
            };
            return Ok(RewriteTerm::Call(
                names().rposition(|routine| routine == name).ok_or_else(unknown)?,
                self.operands()?,
            ));
        }
        if line.kind(at) != Some(TokenKind::Name) || !b"(.".contains(&line.mark(at + 1)) {
            let mut parser = ExpressionParser::new(self.words, &mut self.scope);
            let number = parser.operand()?;
            self.words = parser.words;
            return Ok(RewriteTerm::Number(number));
        }
        let name = self.loader.name(&mut self.words, &self.scope, "an op")?;
        let op = self.loader.op(&name, line.span_at(at))?;
        let suffix = self.loader.suffix(&mut self.words, &self.scope)?;
        let types = suffix.map(|suffix| self.loader.op_types(op, Some(suffix), line.span_at(at))).transpose()?;
        let operands = self.operands()?;
        if needs_tile(op) || operands.len() != op.arity() {
            let hint = "a rewrite is made of arithmetic, compares, conversions, plain numbers and `call`";
            return Err(Fault::new(
                self.words.span_from(at),
                format!("`{name}` cannot stand here with these operands"),
            )
            .hint(hint));
        }
        Ok(RewriteTerm::Op(op, types.and_then(|types| types.iter().next()), operands))
    }

    fn operands(&mut self) -> Outcome<Vec<RewriteTerm>> {
        self.words.expect("(")?;
        let mut operands = vec![self.term()?];
        while self.words.take(",") {
            operands.push(self.term()?);
        }
        self.words.expect(")").map(|()| operands)
    }
}
