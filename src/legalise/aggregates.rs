//! Takes an aggregate in memory, or a scalar of several words, apart into the pieces that it travels as, and puts one
//! together from them.

use super::Setting;
use super::calls::Crossings;
use crate::ir::{Aggregate, Cursor, Linkage, Op, Payload, Proc, Slot, SymbolId, Type, ValueId};
use crate::machine::{Content, Piece, Stacked};
use crate::source::{Fault, Outcome};

/// The engine has a way of its own for a convention that knows no aggregates, but other code would not agree with it.
pub fn refuse_foreign(proc: &Proc, setting: Setting) -> Outcome<()> {
    if setting.machine.claims().aggregates {
        return Ok(());
    }
    let is_foreign = |symbol: SymbolId| setting.symbols[symbol].linkage != Linkage::Local;
    let is_foreign_call = |value: &&ValueId| {
        proc.call(**value).is_some_and(|call| call.shape.has_aggregate())
            && proc.callee(**value).is_some_and(is_foreign)
    };
    let call = proc.blocks.values().flat_map(|block| &block.insts).find(is_foreign_call).map(|call| proc[*call].span);
    let Some(span) = (proc.shape.has_aggregate() && is_foreign(proc.symbol)).then_some(proc.span).or(call) else {
        return Ok(());
    };
    let message = format!("{} does not say how other code passes a struct by value", setting.machine.target.name);
    Err(Fault::new(span, message).hint("pass its address, or give the machine a `convention with aggregates`"))
}

impl Crossings<'_, '_> {
    /// The widest integer that may be loaded and stored at this offset.
    fn unit(&self, aggregate: &Aggregate, offset: u64) -> Type {
        self.machine.target.widest_access(1 << (aggregate.align | offset).trailing_zeros())
    }

    /// It is of whole words, so that each piece can be stored whole.
    pub fn new_slot(&self, cursor: &mut Cursor, aggregate: &Aggregate) -> ValueId {
        let (target, word) = (&self.machine.target, self.machine.target.word);
        let align = aggregate.align.max(target.alignments[word as usize].unwrap_or(1));
        let slot =
            cursor.proc.slots.push(Slot { size: aggregate.size.max(1).next_multiple_of(word.bytes().into()), align });
        cursor.proc.constant(word, Payload::Slot(slot))
    }

    /// Copies as many bytes as the aggregate has from `offset` on.
    pub fn copy(&self, cursor: &mut Cursor, [to, from]: [ValueId; 2], aggregate: &Aggregate, offset: u64) {
        let size = cursor.proc.number(self.machine.target.word, (aggregate.size - offset) as i64);
        cursor.make(Op::CopyMemory, self.unit(aggregate, offset), &[to, from, size]);
    }

    /// `area` is [`Op::Incoming`] or [`Op::Outgoing`].
    pub fn on_stack(&mut self, cursor: &mut Cursor, area: Op, offset: u32) -> ValueId {
        if area == Op::Outgoing && !self.boundary.needs.allocates {
            let slot = self.boundary.outgoing.get_or_insert_with(|| cursor.proc.slots.push(Slot { size: 0, align: 1 }));
            let bottom = cursor.proc.constant(self.machine.target.word, Payload::Slot(*slot));
            return cursor.offset(bottom, offset.into());
        }
        let offset = cursor.proc.number(self.machine.target.word, offset.into());
        cursor.make(area, self.machine.target.word, &[offset])
    }

    /// Some bytes of a value, which is an address if it has an `aggregate`.
    pub fn piece(
        &mut self,
        cursor: &mut Cursor,
        value: ValueId,
        aggregate: Option<&Aggregate>,
        bytes: (u64, u64),
        ty: Type,
    ) -> ValueId {
        if let Some(aggregate) = aggregate {
            return self.load_piece(cursor, value, aggregate, bytes, ty);
        }
        let whole = cursor.proc[value].ty.as_integer();
        let (bits, count) = (self.convert(cursor, value, whole, false), self.bits_below(cursor, whole, bytes));
        let shifted = cursor.make(Op::UShr, whole, &[bits, count]);
        let word = self.convert(cursor, shifted, Type::integer(8 * bytes.1 as u32).unwrap_or(ty), false);
        self.convert(cursor, word, ty, false)
    }

    /// The scalar that has arrived as these values.
    pub fn join_words<'p>(
        &mut self,
        cursor: &mut Cursor,
        ty: Type,
        pieces: impl Iterator<Item = (&'p Piece, ValueId)>,
    ) -> ValueId {
        let whole = ty.as_integer();
        let mut sum = cursor.proc.number(whole, 0);
        for (piece, value) in pieces {
            let Content::Bytes { offset, size } = piece.content else { continue };
            let word = self.convert(cursor, value, Type::integer(8 * size as u32).unwrap_or(whole), false);
            let (word, count) =
                (self.convert(cursor, word, whole, false), self.bits_below(cursor, whole, (offset, size)));
            let shifted = cursor.make(Op::Shl, whole, &[word, count]);
            sum = cursor.make(Op::Or, whole, &[sum, shifted]);
        }
        self.convert(cursor, sum, ty, false)
    }

    /// How many bits of an integer are less significant than these bytes of it.
    fn bits_below(&self, cursor: &mut Cursor, whole: Type, (offset, size): (u64, u64)) -> ValueId {
        let bytes = if self.machine.target.is_big_endian { u64::from(whole.bytes()) - offset - size } else { offset };
        cursor.proc.number(whole, 8 * bytes as i64)
    }

    /// Reads no byte but these, since the next may lie on a page that is not there.
    fn load_piece(
        &mut self,
        cursor: &mut Cursor,
        address: ValueId,
        aggregate: &Aggregate,
        (offset, size): (u64, u64),
        ty: Type,
    ) -> ValueId {
        let (target, width) = (&self.machine.target, u64::from(ty.bytes()));
        let load = |cursor: &mut Cursor, ty, offset| {
            let address = cursor.offset(address, offset);
            cursor.make(Op::Load, ty, &[address])
        };
        if size == width && self.unit(aggregate, offset).bits() >= ty.bits().min(target.word.bits()) {
            return load(cursor, ty, offset);
        }
        let (whole, mut done) = (ty.as_integer(), 0);
        let mut sum = cursor.proc.number(whole, 0);
        while done < size {
            let fits =
                |unit: &Type| *unit <= self.unit(aggregate, offset + done) && done + u64::from(unit.bytes()) <= size;
            let unit = target.types().rfind(fits).unwrap_or(Type::I8);
            let part = load(cursor, unit, offset + done);
            let mut part = self.convert(cursor, part, whole, false);
            let count = self.bits_below(cursor, whole, (done, unit.bytes().into()));
            if cursor.proc.as_integer(count) != Some(0) {
                part = cursor.make(Op::Shl, whole, &[part, count]);
            }
            sum = if done == 0 { part } else { cursor.make(Op::Or, whole, &[sum, part]) };
            done += u64::from(unit.bytes());
        }
        self.convert(cursor, sum, ty, false)
    }

    /// The address of the aggregate that has arrived as these values, and perhaps as a `rest` on the stack.
    pub fn gather<'p>(
        &mut self,
        cursor: &mut Cursor,
        aggregate: &Aggregate,
        pieces: impl Iterator<Item = (&'p Piece, ValueId)>,
        rest: Option<&Stacked>,
    ) -> ValueId {
        let rest = rest.map(|rest| (rest.offset, self.on_stack(cursor, Op::Incoming, rest.at)));
        if let Some((0, address)) = rest {
            return address;
        }
        let slot = self.new_slot(cursor, aggregate);
        for (piece, value) in pieces {
            if let Content::Bytes { offset, .. } = piece.content {
                let to = cursor.offset(slot, offset);
                cursor.make(Op::Store, piece.ty, &[to, value]);
            }
        }
        if let Some((offset, from)) = rest {
            let to = cursor.offset(slot, offset);
            self.copy(cursor, [to, from], aggregate, offset);
        }
        slot
    }
}
