//! Ties both halves of a pair tile's result, though `regalloc2` lets only one result of an instruction reuse an input.
//!
//! The plain way writes the upper half early, by a move from its input. But where that input has no other use, the tile
//! is shown as two steps: the first gives the lower half, and the second, which reads all the same inputs, the upper.
//! The text is one, so what `regalloc2` puts between the two must move before them. That is sound if those moves touch
//! no register that the text writes, and write none that it reads. If not, the proc is allocated again the plain way.

use regalloc2::OperandKind::{Def, Use};
use regalloc2::OperandPos::{Early, Late};
use regalloc2::{OperandKind, OperandPos};

use super::{Home, Move};
use crate::codegen::select::{Instruction, Operand, Role, Selected};
use crate::machine::{Constraint, Machine, RegisterId, RegisterSet};

/// What an operand asks of `regalloc2`.
pub enum Wish {
    Own(Constraint, OperandKind, OperandPos),
    /// The register of the tied input.
    Reuse,
}

/// By instruction: whether it may take two steps. Empty if none may.
pub fn in_two_steps(code: &Selected, machine: &Machine) -> Vec<bool> {
    if machine.target.is_held.iter().all(|is_held| *is_held) {
        return Vec::new();
    }
    let mut uses = vec![0u32; code.values.len()];
    let read = code.operands.iter().filter(|operand| !matches!(operand.role, Role::Result | Role::Temporary));
    let passed = code.blocks.iter().flat_map(|block| block.arguments.iter().copied());
    read.map(|operand| operand.register).chain(passed).for_each(|value| uses[value as usize] += 1);
    let may = |instruction: &Instruction| {
        let operands = code.operands_of(instruction);
        operands.iter().any(|operand| operand.role == Role::UpperTied && uses[operand.register as usize] == 1)
            && may_reuse(operands, code.clobbers(instruction, machine))
    };
    code.instructions.iter().map(may).collect()
}

fn is_pinned_to(operand: &Operand, registers: RegisterSet) -> bool {
    matches!(operand.constraint, Constraint::Pinned(register) if registers.contains(register))
}

/// Beside a reused input every other is held to the end, and a pin or a limit on a result goes wrong.
fn may_reuse(operands: &[Operand], clobbers: RegisterSet) -> bool {
    let is_free = |operand: &Operand| operand.role != Role::Result || operand.constraint == Constraint::Any;
    operands.iter().all(|operand| is_free(operand) && !is_pinned_to(operand, clobbers))
}

/// The place of the upper half among the operands.
pub fn upper_result(operands: &[Operand]) -> Option<usize> {
    operands.iter().rposition(|operand| operand.role == Role::Result)
}

/// For one operand of a tile with tied halves. `sees_tie` is whether `regalloc2` has the lower half's input.
pub fn wish(operands: &[Operand], index: usize, clobbers: RegisterSet, sees_tie: bool) -> Wish {
    let (operand, is_pinned) = (&operands[index], |own: &&Operand| matches!(own.constraint, Constraint::Pinned(_)));
    let pinned = |role| operands.iter().find(|other| other.role == role).filter(is_pinned);
    let (own, is_lower) = (operand.constraint, upper_result(operands) != Some(index));
    match operand.role {
        // It may be the same value as a tied input, and the text writes one half before it has read all.
        Role::Input => Wish::Own(own, Use, if is_pinned_to(operand, clobbers) { Early } else { Late }),
        Role::Tied => Wish::Own(pinned(Role::Result).map_or(Constraint::Any, |lower| lower.constraint), Use, Early),
        Role::UpperTied => Wish::Own(own, Use, Early),
        Role::Result if is_lower && sees_tie && may_reuse(operands, clobbers) => Wish::Reuse,
        Role::Result if pinned(if is_lower { Role::Result } else { Role::UpperTied }).is_some() => {
            Wish::Own(own, Def, Late)
        }
        Role::Result | Role::Temporary => Wish::Own(own, Def, Early),
    }
}

/// Whether the moves between the two steps may go before the first. `registers` has one for each operand.
pub fn may_go_first(moves: &[Move], operands: &[Operand], registers: &[RegisterId], clobbers: RegisterSet) -> bool {
    let upper = upper_result(operands);
    let others = || (0..operands.len()).filter(|at| Some(*at) != upper && operands[*at].role != Role::UpperTied);
    let written = others().filter(|at| operands[*at].role != Role::Input).map(|at| registers[at]);
    let written = clobbers.with(written.collect());
    let touched = written.with(others().map(|at| registers[at]).collect());
    let is_among = |home: Home, set: RegisterSet| matches!(home, Home::Register(register) if set.contains(register));
    upper.is_some_and(|upper| !touched.contains(registers[upper]))
        && moves.iter().all(|each| !is_among(each.from, written) && !is_among(each.to, touched))
}
