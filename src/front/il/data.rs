//! Reads the definitions of data.

use super::lexer::{Kind, Lexer};
use super::opcode::{field_type, letter};
use super::outline::{Flags, Outline, alignment, within_limit};
use crate::ir::{Data, Item, Type};
use crate::source::{Fault, Outcome};

impl<'a> Outline<'a> {
    /// data = GLOBAL "=" alignment "{" (FIELD_TYPE item+ | "z" NUMBER+),* "}"
    pub fn define_data(&mut self, lexer: &mut Lexer<'a>, flags: Flags) -> Outcome<()> {
        let name = lexer.expect_kind(Kind::Global, "the data's name, such as `$table`")?;
        let symbol = self.define(name, flags, false)?;
        lexer.expect("=")?;
        let align = alignment(lexer)?.or(self.target.alignments.into_iter().flatten().max()).unwrap_or(1);
        let mut data = Data { symbol, size: 0, align, is_read_only: false, items: Vec::new() };
        lexer.expect("{")?;
        while !lexer.eat("}") {
            let ty = field_type(lexer.next.text);
            if ty.is_none() && lexer.next.text != "z" {
                return Err(lexer.expected("a field's type (`b`, `h`, `w`, `l`, `s`, `d` or `z`) or `}`"));
            }
            lexer.take();
            loop {
                let size = match ty {
                    Some(ty) => self.item(lexer, ty, &mut data.items)?,
                    None => lexer.count("a number of bytes").inspect(|count| data.items.push(Item::Zeros(*count)))?,
                };
                data.size = within_limit(data.size.saturating_add(size), lexer.last, self.target)?;
                if !matches!(lexer.next.kind, Kind::Number | Kind::String | Kind::Global) {
                    break;
                }
            }
            if lexer.next.text != "}" && !lexer.eat(",") {
                return Err(lexer.expected("`,` or `}`"));
            }
        }
        if self.symbols[symbol].is_common
            && !data.items.iter().all(|item| matches!(item, Item::Zeros(_) | Item::Number(_, 0)))
        {
            return Err(Fault::new(name.span, "common data must be all zeros"));
        }
        data.items.shrink_to_fit();
        self.data.push(data);
        Ok(())
    }

    /// item = NUMBER | STRING | GLOBAL ["+" NUMBER]
    ///
    /// Returns its size.
    fn item(&mut self, lexer: &mut Lexer<'a>, ty: Type, items: &mut Vec<Item>) -> Outcome<u64> {
        let (token, word) = (lexer.next, self.target.word);
        match token.kind {
            Kind::Number => {
                let bits = lexer.take().bits()?;
                items.push(Item::Number(ty, ty.kept(bits)));
            }
            Kind::String if ty == Type::I8 => {
                let bytes = lexer.take().unescaped()?;
                let size = bytes.len() as u64;
                items.push(Item::Bytes(bytes));
                return Ok(size);
            }
            Kind::String => return Err(Fault::new(token.span, "a string must stand in a field of type `b`")),
            Kind::Global if ty.bits() < word.bits() => {
                return Err(Fault::new(token.span, format!("an address needs a field of type `{}`", letter(word))));
            }
            Kind::Global => {
                let symbol = self.mention(lexer.take())?;
                let offset = if lexer.eat("+") { lexer.expect_kind(Kind::Number, "an offset")?.bits()? } else { 0 };
                let padding = (ty.bits() > word.bits()).then(|| Item::Zeros((ty.bytes() - word.bytes()).into()));
                let mut parts = [Some(Item::Address(symbol, word.wrap(offset))), padding];
                parts.rotate_left(self.target.is_big_endian.into());
                items.extend(parts.into_iter().flatten());
                self.addresses_in_data.push((symbol, token.span));
            }
            _ => return Err(lexer.expected("a number, a string or a `$name`")),
        }
        Ok(ty.bytes().into())
    }
}
