//! Finds how many of each value's lowest bits can have an effect.
//!
//! The low bits of a sum or a product depend only on the low bits of its operands. So where a program computes at a
//! wide type and keeps a part, as C does with its addresses in the IL, the rest need never be computed, even round a
//! loop. Demands flow back from the effects, and only ever grow, a byte at least at a time.

use cranelift_entity::{EntitySet, SecondaryMap};

use crate::ir::{BlockId, Cfg, Exit, Op, Proc, ValueId};

const ALL: u32 = 64;

pub struct DemandedBits {
    bits: SecondaryMap<ValueId, u32>,
    /// Something other than a branch uses it.
    values: EntitySet<ValueId>,
}

impl DemandedBits {
    pub fn new(proc: &Proc, cfg: &Cfg) -> DemandedBits {
        let mut demands = DemandedBits { bits: proc.by_value(0), values: EntitySet::new() };
        // Each with how many bits are wanted, and whether by a branch.
        let mut wanted: Vec<(ValueId, u32, bool)> = Vec::new();
        let mut param_places = proc.by_value((BlockId::ENTRY, 0));
        for &block in &cfg.order {
            proc[block].params.iter().enumerate().for_each(|(index, param)| param_places[*param] = (block, index));
            for &value in proc[block].insts.iter().filter(|x| proc[**x].has_effect() || proc[**x].op == Op::Branch) {
                wanted.extend(proc.operands(value).iter().map(|operand| (*operand, ALL, proc[value].op == Op::Branch)));
            }
            let is_branch = matches!(proc[block].exit, Exit::Branch { .. });
            wanted.extend(proc[block].exit.own_operands().iter().map(|operand| (*operand, ALL, is_branch)));
        }
        while let Some((value, bits, is_test)) = wanted.pop() {
            demands.values.extend((!is_test && bits > 0).then_some(value));
            let bits = bits.next_multiple_of(8).min(proc[value].ty.bits());
            if bits <= demands.bits[value] {
                continue;
            }
            demands.bits[value] = bits;
            match param_places[value] {
                (BlockId::ENTRY, _) => {
                    let operands = proc.operands(value).iter().enumerate();
                    wanted.extend(operands.map(|(index, each)| (*each, of_operand(proc, value, index, bits), false)));
                }
                (block, index) => {
                    wanted.extend(proc.incoming(cfg, block).map(|(_, edge)| (edge.args[index], bits, false)))
                }
            }
        }
        demands
    }

    pub fn bits(&self, value: ValueId) -> u32 {
        self.bits[value]
    }

    pub fn is_only_tested(&self, value: ValueId) -> bool {
        !self.values.contains(value)
    }
}

fn of_operand(proc: &Proc, value: ValueId, index: usize, bits: u32) -> u32 {
    use Op::*;
    let inst = &proc[value];
    let constant = || proc.as_integer(inst.args[1]).map(|constant| inst.ty.unsigned(constant));
    match (inst.op, index) {
        (And, 0) => constant().map_or(bits, |mask| bits.min(ALL - mask.leading_zeros())),
        (Add | Sub | Mul | Neg | And | Or | Xor | Not | SExt | ZExt | Trunc | Copy, _) | (Shl, 0) => bits,
        (UShr | SShr, 0) => constant().map_or(ALL, |count| bits + (count % u64::from(inst.ty.bits())) as u32),
        // Of a shift's count too, since a machine may look at any of its bits.
        _ => ALL,
    }
}
