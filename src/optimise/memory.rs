//! Which loads and stores can touch the same bytes, and what constant data holds.

use super::survey::Context;
use crate::ir::{Data, Inst, Item, Linkage, Op, Payload, Proc, Region, Type, ValueId};

/// The bytes that a load or store touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub base: ValueId,
    pub offset: i64,
    pub ty: Type,
    region: Region,
    /// The base is a slot or the module's own symbol. An extern may be a second name for anything.
    is_distinct: bool,
}

impl Context<'_> {
    #[inline]
    pub fn cell(&self, proc: &Proc, access: ValueId) -> Cell {
        let inst = &proc[access];
        let (base, offset) = proc.with_constant(inst.args[0], Op::Add).unwrap_or((inst.args[0], 0));
        let region = match inst.region() {
            Region::Symbol(symbol) if !self.symbols[symbol].is_private => Region::Any,
            region => region,
        };
        let is_distinct = match proc[base].payload {
            Payload::Symbol(symbol) => self.declared[symbol].linkage != Linkage::Extern,
            payload => matches!(payload, Payload::Slot(_)),
        };
        Cell { base, offset, ty: inst.ty, region, is_distinct }
    }
}

impl Cell {
    #[inline]
    pub fn may_overlap(&self, other: &Cell, word: Type) -> bool {
        if self.base == other.base {
            let distance = word.wrap(other.offset.wrapping_sub(self.offset));
            return -i64::from(other.ty.bytes()) < distance && distance < self.ty.bytes().into();
        }
        self.region == other.region && !(self.is_distinct && other.is_distinct)
    }

    /// It lies inside a slot or the module's own data, and is aligned.
    pub fn is_always_valid(&self, proc: &Proc, context: &Context) -> bool {
        let extent = match proc[self.base].payload {
            Payload::Symbol(symbol) => context.symbols[symbol].data.map(|data| (data.size, data.align)),
            Payload::Slot(slot) => Some((proc.slots[slot].size, proc.slots[slot].align)),
            _ => None,
        };
        let (Some((size, align)), Ok(offset)) = (extent, u64::try_from(self.offset)) else { return false };
        let needed = context.target.alignments[self.ty as usize].unwrap_or(1);
        offset + u64::from(self.ty.bytes()) <= size && align >= needed && offset % needed == 0
    }
}

/// Nothing that was known of memory holds after it.
#[inline]
pub fn is_barrier(inst: &Inst) -> bool {
    inst.is_volatile() || inst.op.is_opaque()
}

/// The items of some data, by their offsets.
pub struct Contents<'a> {
    data: &'a Data,
    ends: Vec<u64>,
    word: Type,
}

impl<'a> Contents<'a> {
    pub fn new(data: &'a Data, word: Type) -> Contents<'a> {
        let ends = data.items.iter().scan(0, |end, item| {
            *end += match item {
                Item::Number(ty, _) => ty.bytes().into(),
                Item::Address(..) => word.bytes().into(),
                Item::Bytes(bytes) => bytes.len() as u64,
                Item::Zeros(count) => *count,
            };
            Some(*end)
        });
        Contents { data, ends: ends.collect(), word }
    }

    /// The constant that a load gives, unless it takes a part of an item or several.
    pub fn read(&self, proc: &mut Proc, offset: i64, ty: Type) -> Option<ValueId> {
        let offset = u64::try_from(offset).ok()?;
        let index = self.ends.partition_point(|end| *end <= offset);
        let within = offset - index.checked_sub(1).map_or(0, |before| self.ends[before]);
        if offset + u64::from(ty.bytes()) > self.ends.get(index).copied().unwrap_or(self.data.size) {
            return None;
        }
        match self.data.items.get(index) {
            None | Some(Item::Zeros(_)) => Some(proc.number(ty, 0)),
            Some(Item::Number(stored, bits)) if stored.bits() == ty.bits() => Some(proc.number(ty, *bits)),
            Some(Item::Bytes(bytes)) if ty == Type::I8 => Some(proc.number(ty, bytes[within as usize].into())),
            Some(Item::Address(symbol, 0)) if ty == self.word => Some(proc.constant(ty, Payload::Symbol(*symbol))),
            _ => None,
        }
    }
}
