//! Parses one function, and checks its names and the form of its blocks.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::BYTES_PER_INSTRUCTION;
use super::body::{Block, Body, Entry, Instruction, Jump, Label, LabelId, Operand, Phi, Temporary, TemporaryId, Value};
use super::lexer::{Kind, Lexer, Token};
use super::opcode::{self, BASE_TYPES, Opcode, letter};
use super::outline::{Function, Outline};
use crate::ir::{Argument, CallShape, Target, Type};
use crate::source::{Fault, Outcome, Span, limits, one_of};

struct FunctionParser<'a> {
    lexer: Lexer<'a>,
    outline: &'a Outline<'a>,
    body: Body<'a>,
    temporaries: FxHashMap<&'a str, TemporaryId>,
    labels: FxHashMap<&'a str, LabelId>,
    /// The last block has no jump yet.
    is_open: bool,
}

/// function = header line* "}"
pub fn parse<'a>(function: &Function<'a>, outline: &'a Outline) -> Result<Body<'a>, Vec<Fault>> {
    // A front end gives most instructions a temporary of their own.
    let lines = (function.bytes / BYTES_PER_INSTRUCTION).min(1 << 16);
    let mut parser = FunctionParser {
        lexer: function.start.clone(),
        outline,
        body: Body {
            instructions: Vec::with_capacity(lines),
            operands: Vec::with_capacity(2 * lines),
            ..Body::default()
        },
        temporaries: FxHashMap::with_capacity_and_hasher(lines, Default::default()),
        labels: FxHashMap::with_capacity_and_hasher(lines / 4, Default::default()),
        is_open: false,
    };
    parser.header()?;
    let mut faults = Vec::new();
    loop {
        parser.lexer.skip_empty_lines();
        if parser.lexer.next.text == "}" || faults.len() >= limits::ERRORS {
            break;
        }
        if matches!(parser.lexer.next.text, "" | "export" | "function" | "data" | "type") {
            faults.push(Fault::new(outline.symbols[function.symbol].span, "this function has no closing `}`"));
            break;
        }
        if let Err(fault) = parser.line() {
            faults.push(fault);
            while !parser.lexer.is_at_line_end() && parser.lexer.next.text != "}" {
                parser.lexer.take();
            }
        }
    }
    // A line that was given up may have held the definition or the jump that now seems to be missing.
    if faults.is_empty() {
        faults = parser.loose_ends();
    }
    if faults.is_empty() { Ok(parser.body) } else { Err(faults) }
}

impl<'a> FunctionParser<'a> {
    /// header = [passed] GLOBAL arguments "{"
    fn header(&mut self) -> Outcome<()> {
        let result = (self.lexer.next.kind != Kind::Global).then(|| self.passed()).transpose()?;
        self.lexer.take();
        let shape = self.arguments(result, |parser, argument| {
            let token = parser.lexer.expect_kind(Kind::Temporary, "a parameter, such as `%a`")?;
            if parser.temporaries.contains_key(token.text) {
                return Err(Fault::new(token.span, format!("two parameters are named `{}`", token.text)));
            }
            let parameter = parser.assign(token, held_as(argument, parser.outline.target))?;
            parser.body.parameters.push(parameter);
            Ok(())
        })?;
        if shape.fixed.is_some_and(|fixed| fixed < shape.arguments.len()) {
            return Err(Fault::new(self.lexer.last, "no parameter may follow `...`"));
        }
        self.body.shape = shape;
        self.lexer.skip_empty_lines();
        self.lexer.expect("{")
    }

    /// arguments = "(" (passed item | "env" item | "..."),* ")"
    fn arguments(
        &mut self,
        result: Option<Argument>,
        item: impl Fn(&mut Self, &Argument) -> Outcome<()>,
    ) -> Outcome<Arc<CallShape>> {
        let mut shape = CallShape { result, ..CallShape::default() };
        self.lexer.expect("(")?;
        while !self.lexer.eat(")") {
            if self.lexer.eat("...") {
                if shape.fixed.replace(shape.arguments.len()).is_some() {
                    return Err(Fault::new(self.lexer.last, "there is a `...` already"));
                }
            } else {
                let argument = if self.lexer.eat("env") { self.environment(&mut shape)? } else { self.passed()? };
                item(self, &argument)?;
                shape.arguments.push(argument);
            }
            if self.lexer.next.text != ")" && !self.lexer.eat(",") {
                return Err(self.lexer.expected("`,` or `)`"));
            }
        }
        Ok(Arc::new(shape))
    }

    fn environment(&self, so_far: &mut CallShape) -> Outcome<Argument> {
        if !so_far.arguments.is_empty() || so_far.fixed.is_some() {
            return Err(Fault::new(self.lexer.last, "`env` must come first"));
        }
        so_far.has_environment = true;
        Ok(Argument::pointer(self.outline.target.word))
    }

    /// passed = "w" | "l" | "s" | "d" | "sb" | "ub" | "sh" | "uh" | AGGREGATE
    fn passed(&mut self) -> Outcome<Argument> {
        if let Some(name) = self.lexer.eat_kind(Kind::Aggregate) {
            return Ok(Argument::aggregate(self.outline.target.word, self.outline.aggregates.get(name)?.clone()));
        }
        let text = self.lexer.next.text;
        let ty = match text {
            "sb" | "ub" => Type::I8,
            "sh" | "uh" => Type::I16,
            _ => opcode::base_type(text).ok_or_else(|| {
                let fault = self.lexer.expected("a type");
                fault.hint("that is `w`, `l`, `s` or `d`; in a call also `sb`, `ub`, `sh`, `uh` or a `:name`")
            })?,
        };
        self.outline.require(ty, self.lexer.take().span)?;
        Ok(Argument::scalar(ty, !ty.is_float() && !text.starts_with('u')))
    }

    /// line = LABEL | [TEMPORARY "=" passed] instruction | jump
    fn line(&mut self) -> Outcome<()> {
        let first = self.lexer.next;
        match first.kind {
            Kind::Label => self.start_block()?,
            Kind::Temporary | Kind::Word if !self.is_open => {
                let reason = if self.body.blocks.is_empty() { "a function" } else { "the block after a jump" };
                let fault = self.lexer.expected("a label").hint(format!("{reason} starts with one, such as `@name`"));
                self.open_block(Token { text: "", ..first });
                return Err(fault);
            }
            Kind::Temporary => {
                self.lexer.take();
                self.lexer.expect("=")?;
                let written = self.lexer.next;
                let result = self.passed()?;
                match self.lexer.next.text {
                    "call" => self.call(first.span, Some((first, result)))?,
                    _ if opcode::base_type(written.text).is_none() => {
                        let fault = Fault::new(written.span, format!("only a call can give a `{}`", written.text));
                        return Err(fault.hint("a temporary is a `w`, an `l`, an `s` or a `d`"));
                    }
                    "phi" => self.phi(first, result.ty)?,
                    _ => self.instruction(first.span, Some((first, result.ty)))?,
                }
            }
            Kind::Word => match first.text {
                "jmp" | "jnz" | "ret" | "hlt" => self.jump()?,
                "call" => self.call(first.span, None)?,
                "dbgloc" => self.debug_location()?,
                _ => self.instruction(first.span, None)?,
            },
            _ => return Err(self.lexer.expected("a label, an instruction or a jump")),
        }
        if self.lexer.is_at_line_end() { Ok(()) } else { Err(self.lexer.expected("the end of the line")) }
    }

    fn start_block(&mut self) -> Outcome<()> {
        let token = self.lexer.take();
        let earlier = self.labels.get(token.text).map(|label| &self.body.labels[*label]);
        let earlier = earlier.filter(|label| label.position.is_some()).map(|label| label.span);
        self.open_block(token);
        earlier.map_or(Ok(()), |earlier| {
            Err(Fault::new(token.span, format!("`{}` is defined twice", token.text)).note(earlier, "first here"))
        })
    }

    fn open_block(&mut self, token: Token<'a>) {
        let (label, start) = (self.label(token), self.body.instructions.len());
        if self.is_open {
            self.close_block(Jump::Always(label), token.span);
        }
        (self.body.labels[label].position, self.body.labels[label].span) = (Some(self.body.blocks.len()), token.span);
        let (jump, jump_span) = (Jump::Halt, token.span);
        self.body.blocks.push(Block { label, phis: Vec::new(), instructions: start..start, jump, jump_span });
        self.is_open = true;
    }

    fn close_block(&mut self, jump: Jump, span: Span) {
        if let Some(block) = self.body.blocks.last_mut() {
            (block.jump, block.jump_span, block.instructions.end) = (jump, span, self.body.instructions.len());
        }
        self.is_open = false;
    }

    /// jump = "jmp" LABEL | "jnz" operand "," LABEL "," LABEL | "ret" [operand] | "hlt"
    fn jump(&mut self) -> Outcome<()> {
        let word = self.lexer.take();
        let jump = match word.text {
            "jmp" => Jump::Always(self.target()?),
            "jnz" => {
                let test = self.operand()?;
                let mut next = || self.lexer.expect(",").and_then(|()| self.target());
                Jump::NotZero(test, [next()?, next()?])
            }
            "ret" if self.lexer.is_at_line_end() => Jump::Return(None),
            "ret" => Jump::Return(Some(self.operand()?)),
            _ => Jump::Halt,
        };
        self.close_block(jump, word.span.to(self.lexer.last));
        match jump {
            Jump::Return(Some(result)) if self.body.shape.result.is_none() => {
                let fault = Fault::new(result.span, "this function returns no value");
                Err(fault.hint("a result's type stands before the function's name: `function w $f()`"))
            }
            _ => Ok(()),
        }
    }

    fn target(&mut self) -> Outcome<LabelId> {
        let token = self.lexer.expect_kind(Kind::Label, "a label")?;
        let label = self.label(token);
        if self.body.labels[label].position == Some(0) {
            let fault = Fault::new(token.span, "no jump may lead to a function's first block");
            return Err(fault.hint("put another label before it"));
        }
        Ok(label)
    }

    /// phi = "phi" (LABEL operand),+
    fn phi(&mut self, result: Token<'a>, ty: Type) -> Outcome<()> {
        let word = self.lexer.take();
        let mut entries = Vec::new();
        while entries.is_empty() || self.lexer.eat(",") {
            let from = self.lexer.expect_kind(Kind::Label, "a label")?;
            entries.push(Entry { from: self.label(from), span: from.span, operand: self.operand()? });
        }
        entries.sort_by_key(|entry| entry.from);
        if let Some([first, second]) = entries.windows(2).find(|pair| pair[0].from == pair[1].from) {
            let message = format!("this phi has two values for `{}`", self.body.labels[first.from].name);
            return Err(Fault::new(second.span, message));
        }
        let phi = Phi { result: self.assign(result, ty)?, ty, entries, span: result.span.to(self.lexer.last) };
        match &mut self.body.blocks[..] {
            [_, .., block] if block.instructions.start == self.body.instructions.len() => block.phis.push(phi),
            [_] => return Err(Fault::new(word.span, "a function's first block can have no phi")),
            _ => return Err(Fault::new(word.span, "a phi must stand before its block's other instructions")),
        }
        Ok(())
    }

    /// call = "call" operand arguments
    fn call(&mut self, start: Span, result: Option<(Token<'a>, Argument)>) -> Outcome<()> {
        self.lexer.take();
        let first = self.body.operands.len();
        self.push_operand()?;
        let held = result.as_ref().map(|(token, argument)| (*token, held_as(argument, self.outline.target)));
        let shape = self.arguments(result.map(|result| result.1), |parser, _| parser.push_operand())?;
        self.body.call_shapes.push(shape);
        self.push(Opcode::Call(self.body.call_shapes.len() as u32 - 1), held, first, start)
    }

    /// instruction = WORD operand,+
    fn instruction(&mut self, start: Span, result: Option<(Token<'a>, Type)>) -> Outcome<()> {
        let word = self.lexer.expect_kind(Kind::Word, "an instruction")?;
        let opcode = opcode::named(word.text).ok_or_else(|| unknown_instruction(word))?;
        let fault = |message: &str| Err(Fault::new(word.span, format!("`{}` {message}", word.text)));
        let can_give = |ty: &Type| opcode.can_give(*ty, self.outline.target.word);
        match result {
            None if opcode.has_result() => return fault("needs a temporary for its result"),
            Some(_) if !opcode.has_result() => return fault("has no result"),
            Some((_, ty)) if !can_give(&ty) => {
                let types = BASE_TYPES.into_iter().filter(can_give).map(|ty| format!("`{}`", letter(ty)));
                return fault(&format!("gives {}, not `{}`", one_of(types), letter(ty)));
            }
            _ if opcode == Opcode::VaStart && self.body.shape.fixed.is_none() => {
                return fault("needs a function whose parameters end with `...`");
            }
            _ => {}
        }
        let first = self.body.operands.len();
        self.push_operand()?;
        while self.lexer.eat(",") {
            self.push_operand()?;
        }
        let (wanted, found) = (opcode.operand_count(), self.body.operands.len() - first);
        if found < wanted && !self.lexer.is_at_line_end() {
            return Err(self.lexer.expected("`,`"));
        }
        if found != wanted {
            return fault(&format!("takes {}, not {found}", ["1 operand", "2 operands", "3 operands"][wanted - 1]));
        }
        self.push(opcode, result, first, start)
    }

    fn push(&mut self, opcode: Opcode, result: Option<(Token<'a>, Type)>, first: usize, start: Span) -> Outcome<()> {
        let result = result.map(|(token, ty)| self.assign(token, ty).map(|temporary| (temporary, ty))).transpose()?;
        let operands = first as u32..self.body.operands.len() as u32;
        self.body.instructions.push(Instruction { opcode, result, operands, span: start.to(self.lexer.last) });
        Ok(())
    }

    /// debug_location = "dbgloc" NUMBER ["," NUMBER]
    fn debug_location(&mut self) -> Outcome<()> {
        self.lexer.take();
        self.lexer.count("a line number")?;
        if self.lexer.eat(",") {
            self.lexer.count("a column number")?;
        }
        Ok(())
    }

    #[inline]
    fn push_operand(&mut self) -> Outcome<()> {
        self.operand().map(|operand| self.body.operands.push(operand))
    }

    /// operand = TEMPORARY | NUMBER | ["extern"] ["thread"] GLOBAL
    #[inline]
    fn operand(&mut self) -> Outcome<Operand> {
        let token = self.lexer.next;
        let value = match token.kind {
            Kind::Temporary => Value::Temporary(self.temporary(token)),
            Kind::Number => Value::Bits(token.bits()?),
            _ => {
                // Whatever is not defined here is reached as an extern anyway.
                self.lexer.eat("extern");
                let says_thread = self.lexer.eat("thread");
                self.lexer.eat("extern");
                let name = self.lexer.expect_kind(Kind::Global, "a temporary, a number or a `$name`")?;
                let value = Value::Symbol(self.outline.symbol_used(name, says_thread)?);
                return Ok(Operand { value, span: token.span.to(name.span) });
            }
        };
        Ok(Operand { value, span: self.lexer.take().span })
    }

    #[inline]
    fn temporary(&mut self, Token { text: name, span, .. }: Token<'a>) -> TemporaryId {
        let new = || self.body.temporaries.push(Temporary { name, span, ty: None, assignments: 0 });
        *self.temporaries.entry(name).or_insert_with(new)
    }

    fn label(&mut self, Token { text: name, span, .. }: Token<'a>) -> LabelId {
        *self.labels.entry(name).or_insert_with(|| self.body.labels.push(Label { name, span, position: None }))
    }

    /// One that is given both a `w` and an `l` is a `w`.
    #[inline]
    fn assign(&mut self, token: Token<'a>, ty: Type) -> Outcome<TemporaryId> {
        let id = self.temporary(token);
        let temporary = &mut self.body.temporaries[id];
        match temporary.ty {
            None => (temporary.ty, temporary.span) = (Some(ty), token.span),
            Some(old) if old == ty || !old.is_float() && !ty.is_float() => temporary.ty = Some(old.min(ty)),
            Some(old) => {
                let message =
                    format!("`{}` has type `{}`, and cannot become `{}`", token.text, letter(old), letter(ty));
                return Err(Fault::new(token.span, message).note(temporary.span, "it got its type here"));
            }
        }
        temporary.assignments += 1;
        Ok(id)
    }

    /// What only the function's end shows to be missing.
    fn loose_ends(&self) -> Vec<Fault> {
        let (body, brace) = (&self.body, self.lexer.next.span);
        if body.blocks.is_empty() {
            return Fault::new(brace, "a function needs a block").hint("the least is `@start`, and then `ret`").into();
        }
        if self.is_open {
            return Fault::new(brace, "the last block must end with `ret`, `jmp`, `jnz` or `hlt`").into();
        }
        let temporaries = body.temporaries.values().filter(|temporary| temporary.ty.is_none()).map(|unknown| {
            let known = body.temporaries.values().filter_map(|temporary| temporary.ty.map(|_| temporary.name));
            Fault::new(unknown.span, format!("`{}` is never assigned", unknown.name)).suggest(unknown.name, known)
        });
        let labels = body.labels.values().filter(|label| label.position.is_none()).map(|unknown| {
            let known = body.labels.values().filter_map(|label| label.position.map(|_| label.name));
            Fault::new(unknown.span, format!("there is no block `{}`", unknown.name)).suggest(unknown.name, known)
        });
        temporaries.chain(labels).take(limits::ERRORS).collect()
    }
}

/// The type of the temporary that holds an argument or a result.
fn held_as(argument: &Argument, target: &Target) -> Type {
    let is_address = argument.aggregate.is_some() || argument.is_pointer;
    if is_address && target.has(Type::I64) { Type::I64 } else { argument.ty.max(Type::I32) }
}

#[cold]
fn unknown_instruction(word: Token) -> Fault {
    match word.text {
        "phi" => Fault::new(word.span, "`phi` needs a temporary for its result"),
        "jmp" | "jnz" | "ret" | "hlt" => Fault::new(word.span, format!("`{}` has no result", word.text)),
        _ => Fault::new(word.span, format!("there is no instruction `{}`", word.text))
            .suggest(word.text, opcode::names().chain(["call", "phi", "jmp", "jnz", "ret", "hlt"].map(String::from))),
    }
}
