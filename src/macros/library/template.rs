//! Compiles text with holes: strings, `template` blocks and `jinja` blocks.

use std::sync::Arc;

use super::reader::read_template_line;
use super::{Block, ExpressionParser, Scope, Words};
use crate::macros::script::{Expr, Jinja, TemplatePiece, Value};
use crate::source::{Line, Outcome, TokenKind, bytes, dedent, literal};

impl ExpressionParser<'_, '_, '_> {
    /// `string := QUOTE (TEXT | ESCAPE | "${" expression "}")* QUOTE`
    pub fn string(&mut self) -> Outcome<Expr> {
        self.words.at += 1;
        let string = self.pieces();
        self.words.at += 1;
        string
    }

    fn pieces(&mut self) -> Outcome<Expr> {
        let (start, has_bare_words) = (self.words.at, std::mem::take(&mut self.has_bare_words));
        let (mut pieces, mut text) = (Vec::new(), Vec::new());
        while let Some(kind @ (TokenKind::Text | TokenKind::Escape | TokenKind::HoleStart)) = self.words.kind() {
            let (typed, span) = (self.words.peek(), self.words.span());
            self.words.at += 1;
            match kind {
                TokenKind::Text => text.extend_from_slice(&bytes::decode(typed)),
                TokenKind::Escape => text.extend(literal::unescape(typed).map_err(|fault| fault.or_at(span))?),
                _ => match self.hole()? {
                    Expr::Constant(value) => text.extend_from_slice(&bytes::decode(&value.text())),
                    hole => {
                        pieces.extend((!text.is_empty()).then(|| TemplatePiece::Text(bytes::encode(&text))));
                        pieces.push(TemplatePiece::Hole(hole));
                        text.clear();
                    }
                },
            }
        }
        self.has_bare_words = has_bare_words;
        if pieces.is_empty() {
            return Ok(Expr::Constant(Value::string(bytes::encode(&text))));
        }
        pieces.extend((!text.is_empty()).then(|| TemplatePiece::Text(bytes::encode(&text))));
        Ok(Expr::Template { pieces: pieces.into(), is_written: self.is_written, span: self.words.span_from(start) })
    }

    fn hole(&mut self) -> Outcome<Expr> {
        let hole = self.expression()?;
        if self.words.kind() != Some(TokenKind::HoleEnd) {
            return Err(self.words.expected("`}`"));
        }
        self.words.at += 1;
        Ok(hole)
    }
}

pub fn template_block(block: &Block, scope: &mut Scope) -> Outcome<Expr> {
    let mut tokens = Vec::new();
    for part in dedent(&block.file.text, block.raw.clone()).flatten() {
        read_template_line(&block.file, part, &mut tokens)?;
    }
    let mut parser = ExpressionParser::new(Words { line: Line { tokens: &tokens, ..block.line() }, at: 0 }, scope);
    parser.is_written = true;
    parser.pieces()
}

pub fn jinja_block(block: &Block, scope: &mut Scope) -> Outcome<Arc<Jinja>> {
    let lines: Vec<_> = dedent(&block.file.text, block.raw.clone()).collect();
    let text = lines.iter().flatten().map(|part| &block.file.text[part.clone()]).collect();
    let spans = lines.iter().map(|[line, _]| block.file.span(line.start, line.end)).collect();
    let (helpers, file) = (scope.names.helpers.clone(), block.file.base);
    let jinja =
        Jinja::compile(text, spans, Arc::new(move |name| helpers.find(name, file)), |name| scope.variable(name));
    jinja.map(Arc::new).map_err(|fault| fault.or_at(block.span()))
}
