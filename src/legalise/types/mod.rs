//! Makes every value fit a register.
//!
//! A value of a type that no register holds is kept in *limbs*: several for a wide integer, the bits for a float, and
//! a wider register with anything above it for a narrow integer. Each op on such values is done limb by limb, or by a
//! tile that takes pairs, or as a rewrite says.
//!
//! Afterwards such a type stands only at a border: where a call, a return, an `asm` or a tile takes the whole value,
//! it is put together by `pair`, `bits` or `trunc`, and where one gives it, it is cut up again. That is still a valid
//! proc, so the optimiser can clean it. Once the convention has cut the values of calls into pieces, a second run
//! cancels their borders, and leaves only those of tiles.

mod arithmetic;
mod demand;
mod limbwise;
mod memory;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use self::demand::DemandedBits;
pub use self::memory::split_numbers;
use super::Setting;
use crate::ir::{BlockId, Cfg, Cursor, Exit, Inst, Op, Proc, Step, Target, Type, ValueId, rewrite};
use crate::machine::Tester;
use crate::source::Outcome;

/// A value as registers hold it.
#[derive(Clone)]
struct Limbs {
    ty: Type,
    /// The least significant first.
    each: SmallVec<[ValueId; 4]>,
}

struct Cutter<'c, 'a> {
    cursor: &'c mut Cursor<'a>,
    setting: Setting<'c>,
    target: &'c Target,
    demands: &'c DemandedBits,
    cut: &'c mut FxHashMap<ValueId, Limbs>,
}

pub fn are_needed(proc: &Proc, target: &Target) -> bool {
    target.is_held.contains(&false) && proc.insts.values().any(|inst| !target.holds(inst.ty))
}

/// Returns whether there was anything to do.
pub fn run(proc: &mut Proc, cfg: &Cfg, setting: Setting) -> Outcome<bool> {
    let target = &setting.machine.target;
    if !are_needed(proc, target) {
        return Ok(false);
    }
    proc.clear_unreachable(cfg);
    let (demands, cut) = (&DemandedBits::new(proc, cfg), &mut FxHashMap::default());
    rewrite(proc, cfg, |cursor, step| {
        let mut cutter = Cutter { cursor, setting, target, demands, cut };
        match step {
            Step::Params(block) => cutter.params(block),
            Step::Inst(value) => cutter.instruction(value)?,
            Step::Exit(block) => cutter.exit(block),
        }
        Ok(())
    })?;
    proc.verify_after("types", target.word);
    Ok(true)
}

impl Limbs {
    /// The lower half and the upper.
    fn halves(&self) -> [Limbs; 2] {
        let (ty, (low, high)) = (self.ty.half().unwrap_or(self.ty), self.each.split_at(self.each.len() / 2));
        [low, high].map(|each| Limbs { ty, each: each.into() })
    }

    fn top(&self) -> ValueId {
        self.each[self.each.len() - 1]
    }
}

impl Cutter<'_, '_> {
    fn is_held(&self, value: ValueId) -> bool {
        self.target.holds(self.cursor.proc[value].ty)
    }

    fn params(&mut self, block: BlockId) {
        for param in std::mem::take(&mut self.cursor.proc[block].params) {
            let Inst { ty, span, .. } = self.cursor.proc[param];
            let ((limb, count), mut each) = (self.target.limbs(ty), smallvec![param]);
            if !self.is_held(param) && block == BlockId::ENTRY {
                self.receive(param);
            } else if !self.is_held(param) {
                each = (0..count).map(|_| self.cursor.proc.add(Inst::new(Op::Param, limb, &[], span))).collect();
                self.define(param, Limbs { ty, each: each.clone() });
            }
            self.cursor.proc[block].params.extend(each);
        }
    }

    fn exit(&mut self, block: BlockId) {
        let mut exit = std::mem::take(&mut self.cursor.proc[block].exit);
        for edge in exit.edges_mut() {
            edge.args = edge.args.iter().flat_map(|arg| self.limbs_of(*arg).each).collect();
        }
        if matches!(exit, Exit::Return(_) | Exit::Switch(_)) {
            exit.map_operands(|operand| self.give(operand));
        }
        self.cursor.proc[block].exit = exit;
    }

    fn instruction(&mut self, value: ValueId) -> Outcome<()> {
        let (inst, operands) = (self.cursor.proc[value], self.cursor.proc.operands(value));
        if inst.op == Op::CopyMemory || self.is_held(value) && operands.iter().all(|each| self.is_held(*each)) {
            self.cursor.keep(value);
            return Ok(());
        }
        let demand = self.demands.bits(value);
        let result = match inst.op {
            Op::Call | Op::Asm | Op::AsmOutput => {
                self.keep_whole(value);
                return Ok(());
            }
            Op::Store => {
                let stored = self.limbs_of(inst.args[1]);
                self.store(inst.args[0], &stored, inst.payload);
                return Ok(());
            }
            Op::VaArg => self.variadic_argument(inst.args[0], inst.ty),
            _ if demand == 0 && !inst.has_effect() => self.number(inst.ty, 0),
            Op::Load => self.load(inst.args[0], inst.ty, inst.payload),
            op => {
                let operands = Vec::from_iter(inst.args[..op.arity()].iter().map(|each| self.limbs_of(*each)));
                let can_test = |op| self.setting.machine.legality.can_test(Tester::Branch, op, operands[0].ty);
                if op.is_compare()
                    && self.demands.is_only_tested(value)
                    && operands[0].each.len() == 2
                    && [op].into_iter().chain(op.inverted()).any(can_test)
                {
                    let shorter = self.shorter(op, inst.ty, &operands)?;
                    shorter.unwrap_or_else(|| self.tiled(op, inst.ty, &operands))
                } else {
                    self.lowest_bits(op, inst.ty, &operands, demand)?
                }
            }
        };
        self.define(value, result);
        Ok(())
    }

    fn keep_whole(&mut self, value: ValueId) {
        for index in 0..self.cursor.proc.operands(value).len() {
            let whole = self.give(self.cursor.proc.operands(value)[index]);
            self.cursor.proc.operands_mut(value)[index] = whole;
        }
        self.cursor.keep(value);
        if !self.is_held(value) {
            self.receive(value);
        }
    }

    fn define(&mut self, value: ValueId, limbs: Limbs) {
        if self.is_held(value) {
            return self.cursor.replace(value, limbs.each[0]);
        }
        let proc = &mut *self.cursor.proc;
        for &limb in &limbs.each {
            if proc[limb].variable.is_none() && !proc[limb].op.is_constant() {
                proc[limb].variable = proc[value].variable;
            }
        }
        self.cut.insert(value, limbs);
    }

    fn limbs_of(&mut self, value: ValueId) -> Limbs {
        let inst = self.cursor.proc[value];
        match inst.number() {
            _ if self.is_held(value) => Limbs { ty: inst.ty, each: smallvec![value] },
            Some(bits) => self.number(inst.ty, bits),
            None => self.cut[&value].clone(),
        }
    }

    fn number(&mut self, ty: Type, bits: i64) -> Limbs {
        let (limb, count) = self.target.limbs(ty);
        let each = (0..count as u32).map(|index| self.cursor.proc.number(limb, bits >> (index * limb.bits())));
        Limbs { ty, each: each.collect() }
    }

    /// The value for a border that takes it whole.
    fn give(&mut self, value: ValueId) -> ValueId {
        let limbs = self.limbs_of(value);
        self.join(&limbs)
    }

    fn receive(&mut self, whole: ValueId) {
        let limbs = self.cut_up(whole);
        self.define(whole, limbs);
    }

    fn join(&mut self, limbs: &Limbs) -> ValueId {
        let ty = limbs.ty;
        match limbs.each[..] {
            [only] if self.target.holds(ty) => only,
            _ if ty.is_float() => {
                let bits = self.join(&Limbs { ty: ty.as_integer(), ..limbs.clone() });
                self.cursor.make(Op::Bits, ty, &[bits])
            }
            [only] => self.cursor.make(Op::Trunc, ty, &[only]),
            _ => {
                let halves = limbs.halves().map(|half| self.join(&half));
                self.cursor.make(Op::Pair, ty, &halves)
            }
        }
    }

    fn cut_up(&mut self, whole: ValueId) -> Limbs {
        let ty = self.cursor.proc[whole].ty;
        let each = match (self.target.limbs(ty), ty.half()) {
            _ if self.target.holds(ty) => smallvec![whole],
            _ if ty.is_float() => {
                let bits = self.cursor.make(Op::Bits, ty.as_integer(), &[whole]);
                self.cut_up(bits).each
            }
            ((_, 2..), Some(half)) => {
                let halves = [Op::Low, Op::High].map(|op| self.cursor.make(op, half, &[whole]));
                halves.into_iter().flat_map(|half| self.cut_up(half).each).collect()
            }
            ((limb, _), _) => smallvec![self.cursor.make(Op::ZExt, limb, &[whole])],
        };
        Limbs { ty, each }
    }
}
