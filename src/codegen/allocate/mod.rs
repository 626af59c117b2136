//! Gives every operand a register, with `regalloc2`, and hides that crate's traits from a machine's author.

mod function;

use regalloc2::{Allocation, Ctx, Edit, InstPosition, MachineEnv, PReg, PRegSet, RegClass, RegallocOptions};

use self::function::Function;
use crate::codegen::select::{Selected, Virtual};
use crate::ir::Proc;
use crate::machine::{ClassId, Machine, RegisterId, RegisterSet};
use crate::source::{Fault, Outcome};

const CLASSES: [RegClass; 3] = [RegClass::Int, RegClass::Float, RegClass::Vector];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Register(RegisterId),
    /// Bytes from the bottom of the frame.
    Spill(u64),
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// The index of the instruction that it goes before.
    pub before: u32,
    pub from: Home,
    pub to: Home,
}

#[derive(Debug, Default)]
pub struct Allocated {
    /// The register of each of [`Selected::operands`].
    pub registers: Vec<RegisterId>,
    /// In order.
    pub moves: Vec<Move>,
    /// The whole frame, spills included, in bytes.
    pub frame_bytes: u64,
    /// Every register that the proc may write.
    pub written: RegisterSet,
    /// Each place that a virtual register is in at some time, if that was asked for.
    pub homes: Vec<(Virtual, Home)>,
}

/// One for each thread: it keeps its memory from proc to proc.
pub struct Allocator<'m> {
    machine: &'m Machine,
    environment: MachineEnv,
    by_index: [RegisterId; PReg::NUM_INDEX],
    context: Ctx,
    /// Whether to run regalloc2's own checker on each result.
    pub checks: bool,
}

fn physical(machine: &Machine, register: RegisterId) -> PReg {
    let register = &machine.registers.all[usize::from(register)];
    PReg::new(register.number, CLASSES[register.class])
}

fn physical_set(machine: &Machine, registers: RegisterSet) -> PRegSet {
    registers.iter().map(|register| physical(machine, register)).collect()
}

/// A spill slot is counted in words.
fn slot_words(machine: &Machine, class: ClassId) -> usize {
    let bytes = machine.registers.classes.get(class).map_or(1, |class| class.full.bytes());
    bytes.div_ceil(machine.target.word.bytes()) as usize
}

impl<'m> Allocator<'m> {
    pub fn new(machine: &'m Machine) -> Allocator<'m> {
        let registers = &machine.registers;
        let usable = |class: usize| registers.classes.get(class).map_or(RegisterSet::default(), |class| class.usable);
        let unpreserved = |class| usable(class).without(registers.preserved);
        let environment = MachineEnv {
            preferred_regs_by_class: std::array::from_fn(|class| physical_set(machine, unpreserved(class))),
            non_preferred_regs_by_class: std::array::from_fn(|class| {
                physical_set(machine, usable(class).without(unpreserved(class)))
            }),
            scratch_by_class: [None; 3],
            fixed_stack_slots: Vec::new(),
        };
        let mut by_index = [0; PReg::NUM_INDEX];
        for register in registers.usable().iter() {
            by_index[physical(machine, register).index()] = register;
        }
        Allocator { machine, environment, by_index, context: Ctx::default(), checks: cfg!(debug_assertions) }
    }

    pub fn allocate(&mut self, proc: &Proc, code: &Selected, wants_homes: bool) -> Outcome<Allocated> {
        let function = Function::new(self.machine, code, wants_homes)?;
        let failure = |cause: String| {
            let hint = "the machine's tiles and convention ask for more registers at once than it has";
            Fault::new(proc.span, format!("no registers could be found for this proc: {cause}")).hint(hint)
        };
        let options = RegallocOptions { validate_ssa: self.checks, ..RegallocOptions::default() };
        let without_base = code.frame.base.map(|base| {
            let (mut environment, base) = (self.environment.clone(), physical(self.machine, base));
            environment.non_preferred_regs_by_class[base.class() as usize].remove(base);
            environment
        });
        let environment = without_base.as_ref().unwrap_or(&self.environment);
        let output = regalloc2::run_with_ctx(&function, environment, &options, &mut self.context)
            .map_err(|cause| failure(cause.to_string()))?;
        if self.checks {
            let mut checker = regalloc2::checker::Checker::new(&function, environment);
            checker.prepare(output);
            checker.run().expect("the allocation keeps every value");
        }

        let word = u64::from(self.machine.target.word.bytes());
        let widest = (0..CLASSES.len()).map(|class| slot_words(self.machine, class)).max().unwrap_or(1) as u64;
        let spills = code.frame.spills(output.num_spillslots as u64, word, widest);
        let place = |allocation: Allocation| match allocation.as_reg() {
            Some(register) => Home::Register(self.by_index[register.index()]),
            None => Home::Spill(spills.start + allocation.index() as u64 * word),
        };
        let mut allocated = Allocated {
            registers: vec![0; code.operands.len()],
            frame_bytes: spills.end,
            written: function.clobbered.with(code.frame.base.into_iter().collect()),
            homes: output
                .debug_locations
                .iter()
                .map(|&(register, _, _, allocation)| (register, place(allocation)))
                .collect(),
            moves: Vec::with_capacity(output.edits.len()),
        };
        for (point, Edit::Move { from, to }) in &output.edits {
            let before = point.inst().index() as u32 + u32::from(point.pos() == InstPosition::After);
            allocated.moves.extend((from != to).then(|| Move { before, from: place(*from), to: place(*to) }));
        }
        for (index, instruction) in code.instructions.iter().enumerate() {
            let allocations = output.inst_allocs(regalloc2::Inst::new(index));
            for (register, allocation) in
                allocated.registers[instruction.operands.start as usize..].iter_mut().zip(allocations)
            {
                let Home::Register(found) = place(*allocation) else { unreachable!("operands ask for registers") };
                *register = found;
                allocated.written.insert(found);
            }
        }
        for Move { to, .. } in &allocated.moves {
            if let Home::Register(register) = to {
                allocated.written.insert(*register);
            }
        }
        function.verify(&allocated.registers).expect("the allocation meets the constraints");
        Ok(allocated)
    }
}
