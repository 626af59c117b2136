//! Steps a counter as late as possible, so that its old and new values can share a register.
//!
//! Needs a tidy proc. Leaves each step that only an exit uses, and the compare between them, just before that exit.

use super::Nest;
use crate::ir::{BlockId, Op, Proc, ValueId};

#[derive(Clone, Copy, PartialEq)]
enum Users {
    None,
    ExitOf(BlockId),
    Others,
}

impl Users {
    fn add(&mut self, more: Users) {
        *self = if *self == Users::None || *self == more { more } else { Users::Others };
    }
}

pub fn sink(proc: &mut Proc, nest: &Nest) {
    let mut users = proc.by_value(Users::None);
    let mut moved: Vec<(BlockId, ValueId)> = Vec::new();
    for &block in nest.order.iter().rev() {
        proc[block].exit.operands().for_each(|operand| users[operand].add(Users::ExitOf(block)));
        let mut insts = std::mem::take(&mut proc[block].insts);
        let first_moved = moved.len();
        for &value in insts.iter().rev() {
            let is_step = || proc.with_constant(value, Op::Add).is_some_and(|(x, _)| proc[x].op == Op::Param);
            match users[value] {
                Users::ExitOf(to) if to == block && proc[value].op.is_compare() => moved.push((to, value)),
                Users::ExitOf(to) if is_step() && nest.loops.of(to) == nest.loops.of(block) => moved.push((to, value)),
                _ => users[value] = Users::Others,
            }
            let place = users[value];
            proc.operands(value).iter().for_each(|operand| users[*operand].add(place));
        }
        if moved.len() > first_moved {
            insts.retain(|value| users[*value] == Users::Others);
        }
        proc[block].insts = insts;
    }
    moved.into_iter().rev().for_each(|(block, value)| proc[block].insts.push(value));
}
