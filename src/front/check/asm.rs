//! Checks an `asm` statement, and fills in the names that its text uses.

use super::checker::{Checked, Checker, name_at};
use super::term::{Code, Term, Value};
use super::typed::{Asm, Statement};
use crate::front::tree::{Node, NodeId, Record, Verb};
use crate::ir::{self, SymbolId};
use crate::source::bytes;

/// What a `{name}` in the text stands for.
#[derive(Clone, Copy)]
enum Filling {
    Symbol(SymbolId),
    Number(i128),
}

impl Checker<'_> {
    /// The inputs and the outputs' addresses are computed from left to right, before the text runs.
    pub fn asm(&mut self, text: NodeId, parts: &[Record]) -> Checked<()> {
        let Node::String(string) = self.forest[text] else { unreachable!("`asm` takes a text") };
        let (mut asm, mut places) = (Asm::default(), Vec::new());
        let decoded = str::from_utf8(self.forest.string(string));
        let decoded = decoded.map_err(|_| self.fault(text, "this assembly is not UTF-8"))?;
        let used = parts.iter().filter(|part| part.verb == Verb::AsmUse).map(|part| part.operand(0));
        asm.code = self.fill_names(&bytes::encode(decoded.as_bytes()), used)?;
        for part in parts.iter().filter(|part| part.verb != Verb::AsmUse) {
            let register = part.operand(0);
            let register = (self.forest.text(name_at(self.forest, register)).clone(), self.forest.span(register));
            match part.verb {
                Verb::AsmInput => {
                    let value =
                        self.term(part.operand(1)).and_then(|term| self.value_or_word(term, part.operand(1)))?;
                    let value = self.keep(value);
                    asm.code.is_signed.push(value.ty.scalar().is_signed());
                    asm.inputs.push(self.expr(value));
                    asm.code.inputs.push(register);
                }
                Verb::AsmOutput => {
                    let (ty, place) = self.pinned_place(part.operand(1))?;
                    let local = self.add_local(None, ty);
                    places.push((place, self.read_local(ty, local)));
                    asm.outputs.push(local);
                    asm.code.outputs.push(register);
                }
                _ => asm.code.clobbers.push(register),
            }
        }
        self.push(Statement::Asm(Box::new(asm)));
        places.into_iter().for_each(|(place, value)| self.assign(place, value));
        Ok(())
    }

    /// Braces around any other word stay as they are, since assemblers have their own uses for them.
    fn fill_names(&self, text: &str, used: impl Iterator<Item = NodeId>) -> Checked<ir::Asm> {
        let mut holes = Vec::new();
        for operand in used {
            let hole = format!("{{{}}}", self.forest.text(name_at(self.forest, operand)));
            let filling = self.filling(operand)?;
            if !text.contains(&hole) {
                let fault = self.fault(operand, format!("the text of this `asm` has no `{hole}`"));
                return Err(fault.hint("put the name in braces wherever the text means it").into());
            }
            holes.extend(text.match_indices(&hole).map(|(start, _)| (start..start + hole.len(), filling)));
        }
        holes.sort_by_key(|(hole, _)| hole.start);
        holes.dedup_by_key(|(hole, _)| hole.start);
        let (mut asm, mut done) = (ir::Asm::default(), 0);
        for (hole, filling) in holes {
            asm.text += &text[done..hole.start];
            match filling {
                Filling::Symbol(symbol) => asm.symbols.push((asm.text.len(), symbol)),
                Filling::Number(number) => asm.text += &number.to_string(),
            }
            done = hole.end;
        }
        asm.text += &text[done..];
        Ok(asm)
    }

    fn filling(&self, operand: NodeId) -> Checked<Filling> {
        let filling = match self.lookup(name_at(self.forest, operand), operand)? {
            Term::Integer(number) => Some(Filling::Number(number)),
            Term::Memory(_, Code::Address(symbol, 0), _)
            | Term::Value(Value { code: Code::Address(symbol, 0), .. }) => Some(Filling::Symbol(symbol)),
            Term::Value(value) => self.known_integer(value).map(Filling::Number),
            _ => None,
        };
        filling.ok_or_else(|| {
            let fault = self.fault(operand, "an `asm` can name only a global, a proc or an integer constant");
            fault.hint("pass any other value in a register, with `in`").into()
        })
    }
}
