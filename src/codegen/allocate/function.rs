//! Describes selected code to `regalloc2`, so that what it allows is what a tile's author expects.

use regalloc2::OperandKind::{Def, Use};
use regalloc2::OperandPos::{Early, Late};
use regalloc2::{Block, Inst, InstRange, OperandConstraint, PRegSet, RegClass, VReg};
use smallvec::SmallVec;

use super::{CLASSES, physical, physical_set, slot_words};
use crate::codegen::select::{Instruction, Kind, Operand, Role, Selected, Virtual};
use crate::machine::{Constraint, Demand, Machine, RegisterId, RegisterSet, Rule, unsatisfiable};
use crate::source::{Fault, Outcome};

pub struct Function<'a> {
    machine: &'a Machine,
    code: &'a Selected,
    /// In the order of [`Selected::operands`].
    operands: Vec<regalloc2::Operand>,
    /// By instruction: an index into `clobber_sets`, whose first is empty.
    clobbers: Vec<u32>,
    clobber_sets: Vec<PRegSet>,
    blocks: Vec<Links>,
    labels: Vec<(VReg, Inst, Inst, u32)>,
    /// All that tiles and inline assembly destroy.
    pub clobbered: RegisterSet,
    /// The instructions with a pin, a subset, a tie or a clobber.
    constrained: Vec<(&'a Instruction, RegisterSet)>,
}

#[derive(Default)]
struct Links {
    successors: SmallVec<[Block; 2]>,
    predecessors: SmallVec<[Block; 2]>,
    params: Vec<VReg>,
    arguments: Vec<VReg>,
}

impl<'a> Function<'a> {
    pub fn new(machine: &'a Machine, code: &'a Selected, wants_homes: bool) -> Outcome<Function<'a>> {
        let mut function = Function {
            machine,
            code,
            operands: vec![regalloc2::Operand::from_bits(0); code.operands.len()],
            clobbers: vec![0; code.instructions.len()],
            clobber_sets: vec![PRegSet::empty()],
            blocks: code.blocks.iter().map(|_| Links::default()).collect(),
            labels: Vec::new(),
            clobbered: RegisterSet::default(),
            constrained: Vec::new(),
        };
        for (index, block) in code.blocks.iter().enumerate() {
            let registers =
                |values: &[Virtual]| values.iter().map(|value| virtual_register(machine, code, *value)).collect();
            (function.blocks[index].params, function.blocks[index].arguments) =
                (registers(&block.params), registers(&block.arguments));
            for &successor in &block.successors {
                function.blocks[index].successors.push(Block::new(successor as usize));
                function.blocks[successor as usize].predecessors.push(Block::new(index));
            }
        }
        let volatile = physical_set(machine, machine.registers.usable().without(machine.registers.preserved));
        code.instructions
            .iter()
            .enumerate()
            .try_for_each(|(index, instruction)| function.describe(index, instruction, volatile))?;
        if wants_homes {
            let whole = |value| {
                (virtual_register(machine, code, value), Inst::new(0), Inst::new(code.instructions.len()), value)
            };
            function.labels = (0..code.values.len() as Virtual).rev().map(whole).collect();
        }
        Ok(function)
    }

    #[inline]
    fn describe(&mut self, index: usize, instruction: &'a Instruction, volatile: PRegSet) -> Outcome<()> {
        let (machine, operands) = (self.machine, self.code.operands_of(instruction));
        let rule = if let Kind::Tile { rule, .. } = instruction.kind { Some(&machine.rules[rule]) } else { None };
        let clobbers = self.code.clobbers(instruction, machine);
        let tied = operands.iter().position(|operand| operand.role == Role::Tied);
        let result = rule.map_or(Constraint::Any, |rule| rule.result);
        let has_late_inputs = rule.is_some_and(Rule::has_late_inputs);
        let is_early = rule.is_some_and(|rule| rule.is_early);
        for (operand, described) in operands.iter().zip(&mut self.operands[instruction.operands.start as usize..]) {
            let own = constraint(machine, operand.constraint);
            // A reused input goes wrong beside a pin or a limit. A pin can do without reuse, and for a subset the
            // result is written early, by a move from the input.
            let (constraint, kind, position) = match (operand.role, result, tied) {
                (Role::Input, ..) if has_late_inputs && !matches!(operand.constraint, Constraint::Pinned(_)) => {
                    (own, Use, Late)
                }
                (Role::Input, ..) => (own, Use, Early),
                (Role::Tied, Constraint::Pinned(_), _) => (constraint(machine, result), Use, Early),
                (Role::Tied, ..) => (OperandConstraint::Reg, Use, Early),
                (Role::Result, Constraint::Any, Some(input)) => (OperandConstraint::Reuse(input), Def, Late),
                (Role::Result, Constraint::Subset(_), Some(_)) | (Role::Temporary, ..) => (own, Def, Early),
                (Role::Result, ..) => (own, Def, if is_early && tied.is_none() { Early } else { Late }),
            };
            *described = regalloc2::Operand::new(
                virtual_register(machine, self.code, operand.register),
                constraint,
                kind,
                position,
            );
        }
        let is_call = matches!(instruction.kind, Kind::Call { .. });
        if is_call || !clobbers.is_empty() {
            let usable = machine.registers.usable();
            let mut set =
                if is_call { volatile } else { physical_set(machine, clobbers.without(clobbers.without(usable))) };
            // A register that is both written and clobbered would conflict with itself.
            for operand in operands.iter().filter(|operand| matches!(operand.role, Role::Result | Role::Temporary)) {
                if let Constraint::Pinned(register) = operand.constraint {
                    set.remove(physical(machine, register));
                }
            }
            self.clobbers[index] = self.clobber_sets.len() as u32;
            self.clobber_sets.push(set);
            self.clobbered = self.clobbered.with(clobbers);
        }
        let is_constrained =
            !clobbers.is_empty() || operands.iter().any(|operand| operand.constraint != Constraint::Any);
        if rule.is_some() && (is_constrained || tied.is_some()) {
            self.constrained.push((instruction, clobbers));
        }
        // With only pins, the convention or the `asm` has been checked already.
        let may_run_short = if rule.is_some() {
            is_constrained || operands.len() > 3
        } else {
            matches!(instruction.kind, Kind::Call { symbol: None, .. } | Kind::Part(..) | Kind::JumpTable)
        };
        if may_run_short { self.refuse_impossible(instruction, clobbers) } else { Ok(()) }
    }

    /// regalloc2 panics or loops on some instructions that cannot be allocated.
    fn refuse_impossible(&self, instruction: &Instruction, clobbers: RegisterSet) -> Outcome<()> {
        let (operands, described) =
            (self.code.operands_of(instruction), &self.operands[instruction.operands.start as usize..]);
        let reuses = described[..operands.len()]
            .iter()
            .any(|operand| matches!(operand.constraint(), OperandConstraint::Reuse(_)));
        let demand = |(operand, described): (&Operand, &regalloc2::Operand)| {
            let is_fixed = matches!(described.constraint(), OperandConstraint::FixedReg(_));
            let at_end = described.kind() == Def
                || described.pos() == Late
                || reuses && operand.role == Role::Input && !is_fixed;
            let at_start = described.kind() == Use || described.pos() == Early;
            Demand {
                ty: operand.ty,
                constraint: if operand.role == Role::Tied && !is_fixed { Constraint::Any } else { operand.constraint },
                at_start,
                at_end,
            }
        };
        let demands: SmallVec<[Demand; 8]> = operands.iter().zip(described).map(demand).collect();
        let Some(reason) = unsatisfiable(&demands, clobbers, &self.machine.registers) else { return Ok(()) };
        let fault = Fault::new(
            instruction.span,
            format!("no allocation can satisfy an instruction of this statement: {reason}"),
        );
        Err(if let Kind::Tile { rule, .. } = instruction.kind {
            fault.note(self.machine.rules[rule].span, "it is this tile")
        } else {
            fault
        })
    }

    /// Checks the promises made to tiles, since regalloc2 can break one and still report success.
    pub fn verify(&self, allocated: &[RegisterId]) -> Result<(), String> {
        let registers = &self.machine.registers;
        for (instruction, clobbers) in &self.constrained {
            let placed =
                || self.code.operands_of(instruction).iter().zip(&allocated[instruction.operands.start as usize..]);
            let result = placed().find(|(operand, _)| operand.role == Role::Result);
            let is_guarded = |(other, _): &(&Operand, _)| {
                other.role == Role::Temporary
                    || other.role == Role::Result && matches!(other.constraint, Constraint::Pinned(_))
            };
            for (operand, &register) in placed() {
                let is_right = match (operand.role, operand.constraint) {
                    (Role::Tied, _) => result.is_some_and(|(result, its)| {
                        *its == register || matches!(result.constraint, Constraint::Subset(_))
                    }),
                    (_, Constraint::Pinned(pin)) => register == pin,
                    (role, constraint) => {
                        (constraint == Constraint::Any || registers.allowed(constraint, operand.ty).contains(register))
                            && !clobbers.contains(register)
                            && (role != Role::Input || placed().filter(is_guarded).all(|(_, other)| *other != register))
                    }
                };
                if !is_right {
                    return Err(format!(
                        "an operand was put in `{}`, against its tile's constraints",
                        registers.full_name(register)
                    ));
                }
            }
        }
        Ok(())
    }
}

/// Selection numbers values from the proc's end, and this from its start. regalloc2 joins related values in order of
/// number, and only going forwards does it bound the work on a long chain of them, such as one variable in a huge proc.
#[inline]
fn virtual_register(machine: &Machine, code: &Selected, value: Virtual) -> VReg {
    let class = machine.registers.class_of(code.values[value as usize].0);
    VReg::new(code.values.len() - 1 - value as usize, CLASSES[class])
}

#[inline]
fn constraint(machine: &Machine, constraint: Constraint) -> OperandConstraint {
    match constraint {
        Constraint::Any => OperandConstraint::Reg,
        Constraint::Pinned(register) => OperandConstraint::FixedReg(physical(machine, register)),
        Constraint::Subset(subset) => OperandConstraint::Limit(machine.registers.subsets[usize::from(subset)].limit),
    }
}

impl regalloc2::Function for Function<'_> {
    fn num_insts(&self) -> usize {
        self.code.instructions.len()
    }

    fn num_blocks(&self) -> usize {
        self.blocks.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        let range = &self.code.blocks[block.index()].instructions;
        InstRange::new(Inst::new(range.start as usize), Inst::new(range.end as usize))
    }

    fn block_succs(&self, block: Block) -> &[Block] {
        &self.blocks[block.index()].successors
    }

    fn block_preds(&self, block: Block) -> &[Block] {
        &self.blocks[block.index()].predecessors
    }

    fn block_params(&self, block: Block) -> &[VReg] {
        &self.blocks[block.index()].params
    }

    fn is_ret(&self, inst: Inst) -> bool {
        self.code.instructions[inst.index()].kind.leaves()
    }

    fn is_branch(&self, inst: Inst) -> bool {
        match self.code.instructions[inst.index()].kind {
            Kind::Tile { rule, .. } => self.machine.rules[rule].is_branch(),
            kind => kind.jumps(),
        }
    }

    fn branch_blockparams(&self, block: Block, _: Inst, _: usize) -> &[VReg] {
        &self.blocks[block.index()].arguments
    }

    #[inline]
    fn inst_operands(&self, inst: Inst) -> &[regalloc2::Operand] {
        let range = &self.code.instructions[inst.index()].operands;
        &self.operands[range.start as usize..range.end as usize]
    }

    #[inline]
    fn inst_clobbers(&self, inst: Inst) -> PRegSet {
        self.clobber_sets[self.clobbers[inst.index()] as usize]
    }

    fn num_vregs(&self) -> usize {
        self.code.values.len()
    }

    fn debug_value_labels(&self) -> &[(VReg, Inst, Inst, u32)] {
        &self.labels
    }

    fn spillslot_size(&self, class: RegClass) -> usize {
        slot_words(self.machine, class as usize)
    }
}
