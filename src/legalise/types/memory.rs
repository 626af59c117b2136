//! Limbs in memory: loads, stores, variadic arguments and data.

use smallvec::smallvec;

use super::{Cutter, Limbs};
use crate::ir::{Access, Data, Inst, Item, Op, Payload, Region, Slot, Target, Type, ValueId};
use crate::machine::Part;

/// An assembler for a small machine may have no directive for a larger number than a register holds.
pub fn split_numbers(data: &mut Data, target: &Target) {
    let is_wide = |item: &Item| matches!(item, Item::Number(ty, _) if target.limbs(*ty).1 > 1);
    if !target.is_held.contains(&false) || !data.items.iter().any(is_wide) {
        return;
    }
    for item in std::mem::take(&mut data.items) {
        match item {
            Item::Number(ty, bits) if is_wide(&item) => {
                let (limb, count) = target.limbs(ty);
                let part = |index: usize| Item::Number(limb, limb.wrap(bits >> (index as u32 * limb.bits())));
                data.items.extend(in_memory_order(count, target).map(part));
            }
            item => data.items.push(item),
        }
    }
}

/// The significance of each limb, from the lowest address up.
fn in_memory_order(count: usize, target: &Target) -> impl Iterator<Item = usize> + use<> {
    let is_big_endian = target.is_big_endian;
    (0..count).map(move |index| if is_big_endian { count - 1 - index } else { index })
}

/// A narrow value shares its word with others, of which the optimiser knows nothing.
const SHARED: Payload = Payload::Access(Access { is_volatile: true, region: Region::Any });

impl Cutter<'_, '_> {
    fn access(&mut self, op: Op, ty: Type, operands: &[ValueId], how: Payload) -> ValueId {
        let access = self.cursor.proc.add(Inst::new(op, ty, operands, self.cursor.span).with(how));
        self.cursor.keep(access)
    }

    pub fn load(&mut self, address: ValueId, ty: Type, how: Payload) -> Limbs {
        let (limb, count) = self.target.limbs(ty);
        if let Some(half) = self.half_if_it_may_straddle(ty) {
            let mut whole = self.cursor.proc.number(limb, 0);
            for (place, index) in (0..).zip(in_memory_order(2, self.target)) {
                let address = self.cursor.offset(address, place * u64::from(half.bytes()));
                let part = self.load(address, half, how);
                let part = self.extend(&part, ty.as_integer(), false).top();
                let part = self.by(Op::Shl, part, index as i64 * i64::from(half.bits()));
                whole = self.bitwise(Op::Or, whole, part);
            }
            return Limbs { ty, each: smallvec![whole] };
        }
        if limb.bits() > ty.bits() {
            let (_, word, shift) = self.enclosing(address, ty);
            return Limbs { ty, each: smallvec![self.cursor.make(Op::UShr, limb, &[word, shift])] };
        }
        let mut each = smallvec![address; count];
        for (place, index) in (0..).zip(in_memory_order(count, self.target)) {
            let address = self.cursor.offset(address, place * u64::from(limb.bytes()));
            each[index] = self.access(Op::Load, limb, &[address], how);
        }
        Limbs { ty, each }
    }

    pub fn store(&mut self, address: ValueId, value: &Limbs, how: Payload) {
        let (limb, count) = self.target.limbs(value.ty);
        if let Some(half) = self.half_if_it_may_straddle(value.ty) {
            for (place, index) in (0..).zip(in_memory_order(2, self.target)) {
                let address = self.cursor.offset(address, place * u64::from(half.bytes()));
                let part = self.by(Op::UShr, value.top(), index as i64 * i64::from(half.bits()));
                let part = self.resize(part, self.target.limbs(half).0, Op::ZExt);
                self.store(address, &Limbs { ty: half, each: smallvec![part] }, how);
            }
            return;
        }
        if limb.bits() > value.ty.bits() {
            let (aligned, word, shift) = self.enclosing(address, value.ty);
            let old = self.cursor.make(Op::UShr, limb, &[word, shift]);
            let changes = self.bitwise(Op::Xor, old, value.each[0]);
            let changes = self.by(Op::And, changes, value.ty.unsigned(-1) as i64);
            let changes = self.cursor.make(Op::Shl, limb, &[changes, shift]);
            let word = self.bitwise(Op::Xor, word, changes);
            self.access(Op::Store, limb, &[aligned, word], SHARED);
            return;
        }
        for (place, index) in (0..).zip(in_memory_order(count, self.target)) {
            let address = self.cursor.offset(address, place * u64::from(limb.bytes()));
            self.access(Op::Store, limb, &[address, value.each[index]], how);
        }
    }

    /// A narrow value that need not be aligned may lie in two limbs of memory, so it is reached by its halves.
    fn half_if_it_may_straddle(&self, ty: Type) -> Option<Type> {
        let is_narrow = self.target.limbs(ty).0.bits() > ty.bits();
        let is_aligned =
            !self.target.allows_unaligned && self.target.alignments[ty as usize] >= Some(ty.bytes().into());
        ty.as_integer().half().filter(|_| is_narrow && !is_aligned)
    }

    /// Of the limb in memory that holds a narrow value: its address, its content, and its bits below that value.
    fn enclosing(&mut self, address: ValueId, ty: Type) -> (ValueId, ValueId, ValueId) {
        let limb = self.target.limbs(ty).0;
        let (bytes, last) = (i64::from(limb.bytes()), i64::from(limb.bytes() - ty.bytes()));
        let (aligned, within) = (self.by(Op::And, address, -bytes), self.by(Op::And, address, bytes - 1));
        let below = self.by(Op::Xor, within, if self.target.is_big_endian { last } else { 0 });
        let below = self.resize(below, limb, Op::ZExt);
        (aligned, self.access(Op::Load, limb, &[aligned], SHARED), self.by(Op::Shl, below, 3))
    }

    /// The same bits at another type, where one of the two is a float that a register holds and the other is not held.
    pub fn through_frame(&mut self, value: &Limbs, ty: Type) -> Limbs {
        let align = [ty, value.ty].into_iter().filter_map(|ty| self.target.alignments[ty as usize]).max().unwrap_or(1);
        let slot = self.cursor.proc.slots.push(Slot { size: ty.bytes().into(), align });
        let (address, how) = (self.cursor.proc.constant(self.target.word, Payload::Slot(slot)), Access::default());
        self.store(address, value, Payload::Access(how));
        self.load(address, ty, Payload::Access(how))
    }

    pub fn variadic_argument(&mut self, list: ValueId, ty: Type) -> Limbs {
        let (limb, count) = self.target.limbs(ty);
        let machine = self.setting.machine;
        if count > 1 && machine.claims().wide && machine.parts.has(Part::VaAlign) {
            self.cursor.make(Op::VaAlign, self.target.word, &[list]);
        }
        let mut each = smallvec![list; count];
        in_memory_order(count, self.target).for_each(|index| each[index] = self.cursor.make(Op::VaArg, limb, &[list]));
        Limbs { ty, each }
    }
}
