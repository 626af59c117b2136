//! Takes a slot out of memory if it is only loaded and stored, at offsets that are constant.
//!
//! Needs a simplified proc. Leaves shifts and conversions for `simplify`.
//!
//! A slot is cut wherever a store to it starts or ends, and each piece becomes a variable. So a store writes whole
//! pieces, and never needs their old values. A load puts together the parts of the pieces that it covers. Most of the
//! time both are exactly one piece.

use std::ops::Range;

use cranelift_entity::SecondaryMap;

use super::slots;
use super::survey::Context;
use crate::ir::ssa::Variables;
use crate::ir::{BlockId, Cfg, Inst, Op, Proc, Replacements, SlotId, Target, Type, ValueId, VariableId};

/// In bytes. The pieces of a larger one would only be spilled again.
const LARGEST_SLOT: u64 = 256;

/// A load or a store of a slot.
#[derive(Clone, Copy)]
struct Touch {
    slot: SlotId,
    /// On a big-endian machine it counts from the slot's end, so that a lower offset always means lower bits.
    start: u64,
    access: ValueId,
}

/// Above its bytes, its variable holds zeros.
struct SlotPiece {
    bytes: Range<u64>,
    ty: Type,
    variable: VariableId,
}

/// Returns whether anything changed.
pub fn run(proc: &mut Proc, context: &Context) -> bool {
    // After a second return, a slot holds what was last stored, and a variable what it held at the call.
    if proc.slots.values().all(|slot| slot.size > LARGEST_SLOT) || context.resumes(proc) {
        return false;
    }
    let (cfg, target) = (Cfg::new(proc), context.target);
    let mut touches = touches(proc, &cfg, target);
    touches.sort_by_key(|touch| touch.slot);
    let (mut variables, mut pieces) = (Variables::default(), SecondaryMap::<SlotId, _>::with_default(0..0));
    let (mut all, mut chosen) = (Vec::new(), SecondaryMap::<ValueId, Option<Touch>>::new());
    for touches in touches.chunk_by(|a, b| a.slot == b.slot) {
        let Some(cut) = cut(proc, touches, target) else { continue };
        pieces[touches[0].slot] = all.len()..all.len() + cut.len();
        all.extend(cut.into_iter().map(|(bytes, ty)| SlotPiece {
            bytes,
            ty,
            variable: variables.add(ty, None.into()),
        }));
        touches.iter().for_each(|touch| chosen[touch.access] = Some(*touch));
    }
    if chosen.is_empty() {
        return false;
    }

    let mut loaded = Replacements::default();
    let mut promoter = Promoter { proc, variables, block: BlockId::ENTRY, access: ValueId::default() };
    for &block in &cfg.order {
        if cfg.predecessors(block).iter().any(|from| *from != promoter.block) {
            promoter.variables.forget();
        }
        promoter.block = block;
        for value in std::mem::take(&mut promoter.proc[block].insts) {
            promoter.proc.operands_mut(value).iter_mut().for_each(|operand| *operand = loaded.resolve(*operand));
            let Some(Touch { slot, start, .. }) = chosen[value] else {
                promoter.proc[block].insts.push(value);
                continue;
            };
            let (inst, own) = (promoter.proc[value], &all[pieces[slot].clone()]);
            let bytes = start..start + u64::from(inst.ty.bytes());
            let first = own.partition_point(|piece| piece.bytes.end <= bytes.start);
            let covered = &own[first..own.partition_point(|piece| piece.bytes.start < bytes.end)];
            promoter.access = value;
            match inst.op {
                Op::Load => loaded.set(value, promoter.load(inst.ty, bytes, covered)),
                _ => promoter.store(inst.args[1], bytes, covered),
            }
        }
        promoter.proc[block].exit.map_operands(|operand| loaded.resolve(operand));
    }
    promoter.variables.connect(proc, &cfg).apply(proc, &cfg);
    super::tidy::run(proc);
    slots::drop_unused(proc, target.word);
    true
}

/// Every access of the slots that serve for nothing else.
fn touches(proc: &Proc, cfg: &Cfg, target: &Target) -> Vec<Touch> {
    let (mut addresses, mut stays) = (proc.by_value(None), SecondaryMap::<SlotId, bool>::new());
    proc.insts.iter().for_each(|(value, inst)| addresses[value] = inst.slot().map(|slot| (slot, 0i64)));
    let mut touches = Vec::new();
    for &block in &cfg.order {
        for &value in &proc[block].insts {
            let (inst, operands) = (&proc[value], proc.operands(value));
            let mut harmless = 0;
            if let Some((slot, offset)) = operands.first().and_then(|first| addresses[*first]) {
                let (size, width) = (proc.slots[slot].size, u64::from(inst.ty.bytes()));
                let inside = u64::try_from(offset).ok().filter(|start| start + width <= size && size <= LARGEST_SLOT);
                if let Some((_, step)) = proc.with_constant(value, Op::Add) {
                    (addresses[value], harmless) = (Some((slot, offset.wrapping_add(step))), 1);
                } else if let Some(start) = inside.filter(|_| inst.op.is_access() && !inst.is_volatile()) {
                    let start = if target.is_big_endian { size - width - start } else { start };
                    touches.push(Touch { slot, start, access: value });
                    harmless = 1;
                }
            }
            operands[harmless..].iter().filter_map(|other| addresses[*other]).for_each(|(slot, _)| stays[slot] = true);
        }
        proc[block].exit.operands().filter_map(|other| addresses[other]).for_each(|(slot, _)| stays[slot] = true);
    }
    touches.retain(|touch| !stays[touch.slot]);
    touches
}

/// The pieces of one slot, in order, unless the machine lacks an integer type that they need.
fn cut(proc: &Proc, touches: &[Touch], target: &Target) -> Option<Vec<(Range<u64>, Type)>> {
    let extent = |touch: &Touch| touch.start..touch.start + u64::from(proc[touch.access].ty.bytes());
    let is_store = |touch: &&Touch| proc[touch.access].op == Op::Store;
    let size = proc.slots[touches[0].slot].size as usize;
    let (mut is_cut, mut is_stored) = (vec![false; size + 1], vec![false; size]);
    for bytes in touches.iter().filter(is_store).map(extent) {
        (is_cut[bytes.start as usize], is_cut[bytes.end as usize]) = (true, true);
        is_stored[bytes.start as usize..bytes.end as usize].fill(true);
    }
    let cuts: Vec<u64> = (0..=size as u64).filter(|offset| is_cut[*offset as usize]).collect();
    let mut pieces = Vec::new();
    for bytes in cuts.windows(2).map(|pair| pair[0]..pair[1]).filter(|bytes| is_stored[bytes.start as usize]) {
        let holds = |ty: &Type| !ty.is_float() && u64::from(ty.bytes()) >= bytes.end - bytes.start;
        pieces.push((bytes.clone(), target.types().find(holds)));
    }
    // A piece takes the type at which it is loaded, or else that at which it is stored.
    let (stores, loads) = (touches.iter().filter(is_store), touches.iter().filter(|touch| !is_store(touch)));
    let exact = |pieces: &[(Range<u64>, Option<Type>)], touch: &Touch| {
        let found = pieces.binary_search_by_key(&touch.start, |piece| piece.0.start).ok();
        found.filter(|index| pieces[*index].0 == extent(touch))
    };
    for touch in stores.chain(loads) {
        exact(&pieces, touch).into_iter().for_each(|index| pieces[index].1 = Some(proc[touch.access].ty));
    }
    let is_plain = |touch: &Touch| exact(&pieces, touch).is_some_and(|at| pieces[at].1 == Some(proc[touch.access].ty));
    let has_integers = || touches.iter().all(|touch| target.has(proc[touch.access].ty.as_integer()));
    (touches.iter().all(is_plain) || has_integers()).then_some(())?;
    pieces.into_iter().map(|(bytes, ty)| Some((bytes, ty?))).collect()
}

struct Promoter<'a> {
    proc: &'a mut Proc,
    variables: Variables,
    block: BlockId,
    /// The load or store being replaced.
    access: ValueId,
}

impl Promoter<'_> {
    /// Bytes that nothing ever stores read as zero.
    fn load(&mut self, ty: Type, bytes: Range<u64>, pieces: &[SlotPiece]) -> ValueId {
        let mut whole = None;
        for piece in pieces {
            let held = self.variables.read(piece.variable, self.block, self.proc);
            let part = self.shift(Op::UShr, held, bytes.start.saturating_sub(piece.bytes.start));
            let part = self.convert(part, if piece.bytes == bytes { ty } else { ty.as_integer() });
            let part = self.shift(Op::Shl, part, piece.bytes.start.saturating_sub(bytes.start));
            whole = Some(whole.map_or(part, |lower| self.make(Op::Or, ty.as_integer(), &[lower, part])));
        }
        let whole = whole.unwrap_or_else(|| self.proc.number(ty, 0));
        self.convert(whole, ty)
    }

    fn store(&mut self, value: ValueId, bytes: Range<u64>, pieces: &[SlotPiece]) {
        for piece in pieces {
            let part = self.shift(Op::UShr, value, piece.bytes.start - bytes.start);
            let (mut part, size) = (self.convert(part, piece.ty), piece.bytes.end - piece.bytes.start);
            if size < piece.ty.bytes().into() {
                let mask = self.proc.number(piece.ty, (1 << (8 * size)) - 1);
                part = self.make(Op::And, piece.ty, &[part, mask]);
            }
            self.variables.write(piece.variable, self.block, part, self.proc);
        }
    }

    fn shift(&mut self, op: Op, value: ValueId, bytes: u64) -> ValueId {
        if bytes == 0 {
            return value;
        }
        let ty = self.proc[value].ty.as_integer();
        let operands = [self.convert(value, ty), self.proc.number(ty, 8 * bytes as i64)];
        self.make(op, ty, &operands)
    }

    /// The same bits at another type, cut short or filled up with zeros.
    fn convert(&mut self, value: ValueId, to: Type) -> ValueId {
        let from = self.proc[value].ty;
        let (op, ty) = match () {
            _ if from == to => return value,
            _ if from.is_float() => (Op::Bits, from.as_integer()),
            _ if from == to.as_integer() => (Op::Bits, to),
            _ => (if from < to.as_integer() { Op::ZExt } else { Op::Trunc }, to.as_integer()),
        };
        let converted = self.make(op, ty, &[value]);
        self.convert(converted, to)
    }

    fn make(&mut self, op: Op, ty: Type, operands: &[ValueId]) -> ValueId {
        let inst = Inst::new(op, ty, operands, self.proc[self.access].span);
        self.proc.folded(&inst).unwrap_or_else(|| {
            let value = self.proc.add(inst);
            self.proc[self.block].insts.push(value);
            value
        })
    }
}
