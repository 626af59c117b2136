//! Describes selected code to `regalloc2`, so that what it allows is what a tile's author expects.

use regalloc2::OperandKind::{Def, Use};
use regalloc2::OperandPos::{Early, Late};
use regalloc2::{Block, Inst, InstRange, OperandConstraint, PRegSet, RegClass, VReg};
use smallvec::SmallVec;

use super::homes::Homes;
use super::pairs::{self, Wish};
use super::stream::{Standing, Stream, StreamStep};
use super::{CLASSES, physical, physical_set, slot_words};
use crate::codegen::select::{Instruction, Kind, Operand, Role, Selected, Virtual};
use crate::machine::{Constraint, Demand, MOST_CLASSES, Machine, RegisterId, RegisterSet, Rule, unsatisfiable};
use crate::source::{Fault, Outcome};

pub struct Function<'a> {
    machine: &'a Machine,
    code: &'a Selected,
    stream: &'a Stream,
    operands: Vec<regalloc2::Operand>,
    /// By step: where its operands end, and an index into `clobber_sets`, whose first is empty.
    steps: Vec<(u32, u32)>,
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
    is_cold: bool,
}

impl<'a> Function<'a> {
    pub fn new(
        machine: &'a Machine,
        code: &'a Selected,
        stream: &'a Stream,
        homes: Option<&Homes>,
    ) -> Outcome<Function<'a>> {
        let mut function = Function {
            machine,
            code,
            stream,
            operands: Vec::with_capacity(code.operands.len() + stream.originals.len()),
            steps: Vec::with_capacity(stream.steps.len()),
            clobber_sets: vec![PRegSet::empty()],
            blocks: code.blocks.iter().map(|_| Links::default()).collect(),
            labels: Vec::new(),
            clobbered: RegisterSet::default(),
            constrained: Vec::new(),
        };
        for (index, (block, streamed)) in code.blocks.iter().zip(&stream.blocks).enumerate() {
            let registers = |values: &[Virtual]| values.iter().map(|value| function.register(*value)).collect();
            (function.blocks[index].params, function.blocks[index].arguments) =
                (registers(&streamed.params), registers(&streamed.arguments));
            for &successor in &block.successors {
                function.blocks[index].successors.push(Block::new(successor as usize));
                function.blocks[successor as usize].predecessors.push(Block::new(index));
            }
        }
        // Each register that a call destroys costs regalloc2 time, and matters only if some value may stay in it.
        // So there is a set for each combination of classes, with a bit of the index for each.
        let volatile: [PRegSet; 1 << MOST_CLASSES] = std::array::from_fn(|wanted| {
            let classes = machine.registers.classes.iter().enumerate().filter(|(class, _)| wanted >> class & 1 != 0);
            let usable = classes.fold(RegisterSet::default(), |all, (_, class)| all.with(class.usable));
            physical_set(machine, usable.without(machine.registers.preserved))
        });
        let destroyed_by = |index: u32| {
            let is_crossed = homes.map_or([true; MOST_CLASSES], |homes| homes.is_crossed[index as usize]);
            &volatile[is_crossed.iter().rfold(0, |set, is_in| 2 * set + usize::from(*is_in))]
        };
        for &(step, value) in &stream.steps {
            let clobbers = match step {
                StreamStep::Own(index) => function.describe(&code.instructions[index as usize], destroyed_by(index))?,
                StreamStep::Upper(index) => {
                    function.describe_upper(&code.instructions[index as usize]);
                    0
                }
                StreamStep::Copy { from, to, .. } => {
                    let kind = if from.is_none() { Some(Use) } else { to.is_none().then_some(Def) };
                    let operand = |kind| {
                        let position = if kind == Use { Early } else { Late };
                        regalloc2::Operand::new(function.register(value), OperandConstraint::Reg, kind, position)
                    };
                    function.operands.extend(kind.map(operand));
                    0
                }
            };
            function.steps.push((function.operands.len() as u32, clobbers));
        }
        Ok(function)
    }

    /// Asks where each of the code's values is put.
    pub fn label_values(&mut self) {
        let whole = |value| (self.register(value), Inst::new(0), Inst::new(self.steps.len()), value);
        self.labels = (0..self.code.values.len() as Virtual).rev().map(whole).collect();
    }

    /// What lives across a call in a cold block is saved and restored there, and is not disturbed elsewhere.
    pub fn save_round_calls(&mut self) {
        for (block, links) in self.code.blocks.iter().zip(&mut self.blocks) {
            let mut instructions = block.instructions.clone().map(|index| &self.code.instructions[index as usize]);
            links.is_cold = instructions.any(|instruction| matches!(instruction.kind, Kind::Call { .. }));
        }
    }

    /// Selection numbers values from the proc's end, and this from its start. regalloc2 joins related values in order
    /// of number, and only going forwards does it bound the work on a long chain of them, such as one variable in a
    /// huge proc.
    #[inline]
    fn register(&self, value: Virtual) -> VReg {
        let (value, count) = (value as usize, self.code.values.len());
        let (number, original) = match value.checked_sub(count) {
            Some(copy) => (value, self.stream.originals[copy] as usize),
            None => (count - 1 - value, value),
        };
        VReg::new(number, CLASSES[self.machine.registers.class_of(self.code.values[original].0)])
    }

    /// Adds the operands, and returns the index of the clobbers.
    #[inline]
    fn describe(&mut self, instruction: &'a Instruction, volatile: &PRegSet) -> Outcome<u32> {
        let (machine, operands) = (self.machine, self.code.operands_of(instruction));
        let rule = if let Kind::Tile { rule, .. } = instruction.kind { Some(&machine.rules[rule]) } else { None };
        let clobbers = self.code.clobbers(instruction, machine);
        let is_tied = operands.iter().any(|operand| operand.role == Role::Tied);
        let result = rule.map_or(Constraint::Any, |rule| rule.result);
        let has_late_inputs = rule.is_some_and(Rule::has_late_inputs);
        let is_early = rule.is_some_and(|rule| rule.is_early);
        let (first, mut tied) = (self.operands.len(), None);
        let is_tied_pair = rule.is_some_and(|rule| rule.upper.is_some_and(|upper| upper.tied.is_some()));
        let standings = &self.stream.operands[instruction.operands.start as usize..];
        for (index, (operand, standing)) in operands.iter().zip(standings).enumerate() {
            let Standing::Value(value) = *standing else { continue };
            let own = constraint(machine, operand.constraint);
            if operand.role == Role::Tied {
                tied = Some(self.operands.len() - first);
            }
            // A reused input goes wrong beside a pin or a limit. A pin can do without reuse, and for a subset the
            // result is written early, by a move from the input.
            let alone = || match (operand.role, result, tied) {
                (Role::Input, ..) if has_late_inputs && !matches!(operand.constraint, Constraint::Pinned(_)) => {
                    (own, Use, Late)
                }
                (Role::Input | Role::UpperTied, ..) => (own, Use, Early),
                (Role::Tied, Constraint::Pinned(_), _) => (constraint(machine, result), Use, Early),
                (Role::Tied, ..) => (OperandConstraint::Reg, Use, Early),
                (Role::Result, Constraint::Any, Some(input)) => (OperandConstraint::Reuse(input), Def, Late),
                (Role::Result, Constraint::Subset(_), Some(_)) | (Role::Temporary, ..) => (own, Def, Early),
                (Role::Result, ..) => (own, Def, if is_early && tied.is_none() { Early } else { Late }),
            };
            let (constraint, kind, position) =
                match is_tied_pair.then(|| pairs::wish(operands, index, clobbers, tied.is_some())) {
                    None => alone(),
                    Some(Wish::Own(own, kind, position)) => (constraint(machine, own), kind, position),
                    Some(Wish::Reuse) => (OperandConstraint::Reuse(tied.unwrap_or(0)), Def, Late),
                };
            self.operands.push(regalloc2::Operand::new(self.register(value), constraint, kind, position));
        }
        let (is_call, mut set_index) = (matches!(instruction.kind, Kind::Call { .. }), 0);
        if is_call || !clobbers.is_empty() {
            let mut set =
                if is_call { *volatile } else { physical_set(machine, clobbers.and(machine.registers.usable())) };
            // A register that is both written and clobbered would conflict with itself.
            for operand in operands.iter().filter(|operand| matches!(operand.role, Role::Result | Role::Temporary)) {
                if let Constraint::Pinned(register) = operand.constraint {
                    set.remove(physical(machine, register));
                }
            }
            set_index = self.clobber_sets.len() as u32;
            self.clobber_sets.push(set);
            self.clobbered = self.clobbered.with(clobbers);
        }
        let is_constrained =
            !clobbers.is_empty() || operands.iter().any(|operand| operand.constraint != Constraint::Any);
        if rule.is_some() && (is_constrained || is_tied) {
            self.constrained.push((instruction, clobbers));
        }
        // With only pins, the convention or the `asm` has been checked already.
        let may_run_short = if rule.is_some() {
            is_constrained || operands.len() > 3
        } else {
            matches!(instruction.kind, Kind::Call { symbol: None, .. } | Kind::Part(..) | Kind::JumpTable)
        };
        // Homes are given only where registers are plenty.
        if may_run_short && self.operands.len() - first == operands.len() {
            self.refuse_impossible(instruction, clobbers, &self.operands[first..])?;
        }
        Ok(set_index)
    }

    /// The second step of a tile with tied halves: the upper half, its input, and all that must stay where it is.
    fn describe_upper(&mut self, instruction: &Instruction) {
        let operands = self.code.operands_of(instruction);
        let standings = &self.stream.operands[instruction.operands.start as usize..];
        let (upper, mut others) = (pairs::upper_result(operands), SmallVec::<[_; 8]>::new());
        for (index, (operand, standing)) in operands.iter().zip(standings).enumerate() {
            let (Standing::Value(value) | Standing::Upper(value)) = *standing else { continue };
            let (register, own) = (self.register(value), constraint(self.machine, operand.constraint));
            match operand.role {
                Role::UpperTied => self.operands.push(regalloc2::Operand::new(register, own, Use, Early)),
                _ if Some(index) == upper => self.operands.push(regalloc2::Operand::reg_reuse_def(register, 0)),
                Role::Input | Role::Result => others.push(regalloc2::Operand::new(register, own, Use, Late)),
                Role::Tied | Role::Temporary => {}
            }
        }
        self.operands.extend(others);
    }

    /// regalloc2 panics or loops on some instructions that cannot be allocated.
    fn refuse_impossible(
        &self,
        instruction: &Instruction,
        clobbers: RegisterSet,
        described: &[regalloc2::Operand],
    ) -> Outcome<()> {
        let operands = self.code.operands_of(instruction);
        let reuses = described.iter().any(|operand| matches!(operand.constraint(), OperandConstraint::Reuse(_)));
        let demand = |(operand, described): (&Operand, &regalloc2::Operand)| {
            let is_fixed = matches!(described.constraint(), OperandConstraint::FixedReg(_));
            let at_end = described.kind() == Def
                || described.pos() == Late
                || reuses && matches!(operand.role, Role::Input | Role::UpperTied) && !is_fixed;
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

    fn kind(&self, inst: Inst) -> Option<Kind> {
        let StreamStep::Own(index) = self.stream.steps[inst.index()].0 else { return None };
        Some(self.code.instructions[index as usize].kind)
    }

    /// Checks the promises made to tiles, since regalloc2 can break one and still report success.
    pub fn verify(&self, allocated: &[RegisterId]) -> Result<(), String> {
        let registers = &self.machine.registers;
        for (instruction, clobbers) in &self.constrained {
            let placed =
                || self.code.operands_of(instruction).iter().zip(&allocated[instruction.operands.start as usize..]);
            let result = placed().find(|(operand, _)| operand.role == Role::Result);
            let standings =
                &self.stream.operands[instruction.operands.start as usize..instruction.operands.end as usize];
            let mut at_home = placed().zip(standings).filter(|(_, standing)| matches!(standing, Standing::Register(_)));
            let is_made_at_home = at_home.any(|((operand, _), _)| operand.role == Role::Result);
            let is_guarded = |(other, _): &(&Operand, _)| {
                other.role == Role::Temporary
                    || other.role == Role::Result && matches!(other.constraint, Constraint::Pinned(_))
            };
            for (operand, &register) in placed() {
                let is_right = match (operand.role, operand.constraint) {
                    (Role::Tied, _) => result.is_some_and(|(result, its)| {
                        let is_copied = matches!(result.constraint, Constraint::Subset(_))
                            || placed().any(|(other, _)| other.role == Role::UpperTied);
                        *its == register || is_made_at_home || is_copied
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
        self.steps.len()
    }

    fn num_blocks(&self) -> usize {
        self.blocks.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        let range = &self.stream.blocks[block.index()].steps;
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
        self.kind(inst).is_some_and(Kind::leaves)
    }

    fn is_branch(&self, inst: Inst) -> bool {
        match self.kind(inst) {
            Some(Kind::Tile { rule, .. }) => self.machine.rules[rule].is_branch(),
            kind => kind.is_some_and(Kind::jumps),
        }
    }

    fn is_block_cold(&self, block: Block) -> bool {
        self.blocks[block.index()].is_cold
    }

    fn branch_blockparams(&self, block: Block, _: Inst, _: usize) -> &[VReg] {
        &self.blocks[block.index()].arguments
    }

    #[inline]
    fn inst_operands(&self, inst: Inst) -> &[regalloc2::Operand] {
        let start = inst.index().checked_sub(1).map_or(0, |before| self.steps[before].0);
        &self.operands[start as usize..self.steps[inst.index()].0 as usize]
    }

    #[inline]
    fn inst_clobbers(&self, inst: Inst) -> PRegSet {
        self.clobber_sets[self.steps[inst.index()].1 as usize]
    }

    fn num_vregs(&self) -> usize {
        self.code.values.len() + self.stream.originals.len()
    }

    fn debug_value_labels(&self) -> &[(VReg, Inst, Inst, u32)] {
        &self.labels
    }

    fn spillslot_size(&self, class: RegClass) -> usize {
        slot_words(self.machine, class as usize)
    }
}
