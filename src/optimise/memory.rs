//! Which loads and stores can touch the same bytes, and what constant data holds.

use super::survey::Context;
use crate::ir::{Data, Inst, Item, Linkage, Op, Proc, SymbolId, Type, ValueId};

/// The symbol or slot that an address was computed from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region(i32);

impl Region {
    /// All the memory that a pointer of unknown origin can reach.
    pub const ANY: Region = Region(0);

    pub fn named_by(constant: &Inst) -> Region {
        match constant.op {
            Op::Symbol => Region(1 + constant.imm as i32),
            Op::Slot => Region(-1 - constant.imm as i32),
            _ => Region::ANY,
        }
    }

    pub fn of(access: &Inst) -> Region {
        Region(access.imm as i32)
    }

    pub fn mark(self, access: &mut Inst) {
        access.imm = self.0.into();
    }

    pub fn symbol(self) -> Option<SymbolId> {
        (self.0 > 0).then(|| SymbolId(self.0 as u32 - 1))
    }

    pub fn slot(self) -> Option<usize> {
        (self.0 < 0).then(|| (-1 - self.0) as usize)
    }

    /// The same region in a proc where `count` more slots come first.
    pub fn after_slots(self, count: usize) -> Region {
        if self.0 < 0 { Region(self.0 - count as i32) } else { self }
    }
}

/// The bytes that a load or store touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub base: ValueId,
    pub offset: i64,
    pub ty: Type,
    region: Region,
    /// The base is a slot or the module's own symbol. An extern may be a second name for anything.
    is_distinct: bool,
}

impl Context<'_> {
    #[inline]
    pub fn place(&self, proc: &Proc, access: ValueId) -> Place {
        let inst = &proc[access];
        let (base, offset) = proc.with_constant(inst.args[0], Op::Add).unwrap_or((inst.args[0], 0));
        let is_shared = Region::of(inst).symbol().is_some_and(|symbol| !self.symbols[symbol.index()].is_private);
        let region = if is_shared { Region::ANY } else { Region::of(inst) };
        let is_distinct = match proc[base].op {
            Op::Symbol => self.declared[proc[base].imm as usize].linkage != Linkage::Extern,
            op => op == Op::Slot,
        };
        Place { base, offset, ty: inst.ty, region, is_distinct }
    }
}

impl Place {
    #[inline]
    pub fn may_overlap(&self, other: &Place, word: Type) -> bool {
        if self.base == other.base {
            let distance = word.wrap(other.offset.wrapping_sub(self.offset));
            return -i64::from(other.ty.bytes()) < distance && distance < self.ty.bytes().into();
        }
        self.region == other.region && !(self.is_distinct && other.is_distinct)
    }

    /// It lies inside a slot or the module's own data, and is aligned.
    pub fn is_always_valid(&self, proc: &Proc, context: &Context) -> bool {
        let base = &proc[self.base];
        let extent = match base.op {
            Op::Symbol => context.symbols[base.imm as usize].data.map(|data| (data.size, data.align)),
            Op::Slot => proc.slots.get(base.imm as usize).map(|slot| (slot.size, slot.align)),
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
    inst.is_volatile || matches!(inst.op, Op::Call | Op::Asm)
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
            Some(Item::Address(symbol, 0)) if ty == self.word => Some(proc.constant(Op::Symbol, ty, symbol.0.into())),
            _ => None,
        }
    }
}
