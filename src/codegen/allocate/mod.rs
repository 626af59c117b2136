//! Gives every operand a register, with `regalloc2`, and hides that crate's traits from a machine's author.

mod check;
mod framing;
mod function;
mod homes;
mod liveness;
mod pairs;
mod stream;

use regalloc2::{Allocation, Ctx, Edit, MachineEnv, PReg, PRegSet, ProgPoint, RegClass, RegallocOptions};
use smallvec::SmallVec;

use self::function::Function;
use self::homes::Homes;
use self::stream::{Standing, Stream, StreamStep};
use crate::codegen::select::{CodeBlock, Role, Selected, Virtual};
use crate::ir::Proc;
use crate::machine::{ClassId, MOST_CLASSES, Machine, RegisterId, RegisterSet};
use crate::source::{Fault, Outcome};

const CLASSES: [RegClass; MOST_CLASSES] = [RegClass::Int, RegClass::Float, RegClass::Vector];
/// Whether each result is checked.
const CHECKS: bool = cfg!(debug_assertions);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// By block: whether it runs after the prologue.
    pub framed: Vec<bool>,
}

impl Allocated {
    pub fn moves_in(&self, block: &CodeBlock) -> &[Move] {
        let bounds = [block.instructions.start, block.instructions.end];
        let [start, end] = bounds.map(|bound| self.moves.partition_point(|each| each.before < bound));
        &self.moves[start..end]
    }
}

/// One for each thread: it keeps its memory from proc to proc.
pub struct Allocator<'m> {
    machine: &'m Machine,
    environment: MachineEnv,
    by_index: [RegisterId; PReg::NUM_INDEX],
    context: Ctx,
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
                physical_set(machine, usable(class).and(registers.preserved))
            }),
            scratch_by_class: [None; MOST_CLASSES],
            fixed_stack_slots: Vec::new(),
        };
        let mut by_index = [0; PReg::NUM_INDEX];
        for register in registers.usable().iter() {
            by_index[physical(machine, register).index()] = register;
        }
        Allocator { machine, environment, by_index, context: Ctx::default() }
    }

    /// With `may_spill` off, the result spills only if it must, and says what.
    pub fn allocate(&mut self, proc: &Proc, code: &Selected, wants_homes: bool, may_spill: bool) -> Outcome<Allocated> {
        let mut sources = vec![SmallVec::<[u32; 2]>::new(); code.blocks.len()];
        for (index, block) in (0..).zip(&code.blocks) {
            block.successors.iter().for_each(|to| sources[*to as usize].push(index));
        }
        let may_plan = code.blocks[0].frequency > 0.0 && may_spill && code.has_calls;
        let framed = if may_plan { framing::plan(code, self.machine, &sources) } else { vec![true; code.blocks.len()] };
        let homes = may_plan.then(|| homes::plan(code, self.machine, &sources, &framed)).flatten();
        let in_two_steps = pairs::in_two_steps(code, self.machine);
        let mut attempt = |in_two_steps: &[bool]| {
            let stream = stream::build(code, homes.as_ref(), &sources, &framed, in_two_steps);
            self.attempt(proc, code, &stream, homes.as_ref(), wants_homes)
        };
        let allocated = match attempt(&in_two_steps) {
            Ok(None) | Err(_) if in_two_steps.contains(&true) => attempt(&[])?,
            first => first?,
        };
        let mut allocated = allocated.expect("only a tile in two steps can spoil an allocation");
        allocated.framed = framed;
        if !framing::holds(code, &allocated, self.machine) {
            allocated.framed.fill(true);
        }
        if CHECKS {
            assert_eq!(check::run(code, &allocated, self.machine), Ok(()), "the allocation keeps every value");
        }
        Ok(allocated)
    }

    /// `None` if the two steps of some tile cannot be joined.
    fn attempt(
        &mut self,
        proc: &Proc,
        code: &Selected,
        stream: &Stream,
        homes: Option<&Homes>,
        wants_homes: bool,
    ) -> Outcome<Option<Allocated>> {
        let mut function = Function::new(self.machine, code, stream, homes)?;
        if wants_homes {
            function.label_values();
        }
        if homes.is_some() {
            function.save_round_calls();
        }
        let base: RegisterSet = code.frame.base.into_iter().collect();
        self.run(&function, homes.map_or(base, |homes| homes.withheld.with(base))).map_err(|cause| {
            let hint = "the machine's tiles and convention ask for more registers at once than it has";
            Fault::new(proc.span, format!("no registers could be found for this proc: {cause}")).hint(hint)
        })?;
        let Some(mut allocated) = self.collect(code, stream, homes, wants_homes) else { return Ok(None) };
        allocated.written = allocated.written.with(function.clobbered).with(base);
        function.verify(&allocated.registers).expect("the allocation meets the constraints");
        Ok(Some(allocated))
    }

    fn run(&mut self, function: &Function, withheld: RegisterSet) -> Result<(), regalloc2::RegAllocError> {
        let mut environment = self.environment.clone();
        for register in withheld.iter().map(|register| physical(self.machine, register)) {
            environment.non_preferred_regs_by_class[register.class() as usize].remove(register);
        }
        let options = RegallocOptions { validate_ssa: CHECKS, ..RegallocOptions::default() };
        regalloc2::run_with_ctx(function, &environment, &options, &mut self.context).map(drop)
    }

    /// Puts together what `regalloc2` has just decided, and the homes.
    fn collect(&self, code: &Selected, stream: &Stream, homes: Option<&Homes>, wants_homes: bool) -> Option<Allocated> {
        let (output, word) = (&self.context.output, u64::from(self.machine.target.word.bytes()));
        let widest = (0..CLASSES.len()).map(|class| slot_words(self.machine, class)).max().unwrap_or(1) as u64;
        let own_words = homes.map_or(0, |homes| homes.spill_words.next_multiple_of(widest));
        let spills = code.frame.spills(own_words + output.num_spillslots as u64, word, widest);
        let in_bytes =
            |home: Home| if let Home::Spill(at) = home { Home::Spill(spills.start + at * word) } else { home };
        let place = |allocation: &Allocation| match allocation.as_reg() {
            Some(register) => Home::Register(self.by_index[register.index()]),
            None => in_bytes(Home::Spill(own_words + allocation.index() as u64)),
        };
        let mut allocated = Allocated {
            registers: vec![0; code.operands.len()],
            moves: Vec::with_capacity(output.edits.len() + stream.steps.len() - code.instructions.len()),
            frame_bytes: spills.end,
            written: RegisterSet::default(),
            framed: Vec::new(),
            homes: output.debug_locations.iter().map(|(value, _, _, found)| (*value, place(found))).collect(),
        };
        let given = homes.iter().filter(|_| wants_homes).flat_map(|homes| (0..).zip(&homes.of));
        allocated.homes.extend(given.filter_map(|(value, home)| Some((value, in_bytes((*home)?)))));

        let mut edits = output.edits.iter().peekable();
        for (index, (step, _)) in stream.steps.iter().enumerate() {
            let (StreamStep::Own(before) | StreamStep::Upper(before) | StreamStep::Copy { before, .. }) = *step;
            let earlier_moves = allocated.moves.len();
            let mut add =
                |from: Home, to: Home| allocated.moves.extend((from != to).then_some(Move { before, from, to }));
            let point = ProgPoint::before(regalloc2::Inst::new(index));
            while let Some((_, Edit::Move { from, to })) = edits.next_if(|(at, _)| *at <= point) {
                add(place(from), place(to));
            }
            let mut places = output.inst_allocs(point.inst()).iter().map(place);
            let mut next = || places.next().expect("each operand has a place");
            if let StreamStep::Copy { from, to, .. } = *step {
                add(from.map_or_else(&mut next, in_bytes), to.map_or_else(&mut next, in_bytes));
                continue;
            }
            let instruction = &code.instructions[before as usize];
            let range = instruction.operands.start as usize..instruction.operands.end as usize;
            let (operands, registers) = (&code.operands[range.clone()], &mut allocated.registers[range.clone()]);
            let mut next = || match next() {
                Home::Register(register) => register,
                Home::Spill(_) => unreachable!("operands ask for registers"),
            };
            let (is_second, mut is_whole, mut upper_input) = (matches!(step, StreamStep::Upper(_)), true, None);
            for (at, standing) in stream.operands[range].iter().enumerate() {
                let is_upper_input = operands[at].role == Role::UpperTied;
                upper_input = upper_input.or(is_upper_input.then_some(at));
                match *standing {
                    Standing::Upper(_) if is_second => registers[at] = next(),
                    Standing::Upper(_) => is_whole = false,
                    _ if is_second && !is_upper_input => {}
                    Standing::Register(register) => registers[at] = register,
                    Standing::Value(_) => registers[at] = next(),
                }
            }
            if let Some((input, result)) =
                upper_input.filter(|_| is_whole).and_then(|at| Some((at, pairs::upper_result(operands)?)))
            {
                add(Home::Register(registers[input]), Home::Register(registers[result]));
                registers[input] = registers[result];
            }
            let (between, clobbers) = (&allocated.moves[earlier_moves..], || code.clobbers(instruction, self.machine));
            if is_second && !pairs::may_go_first(between, operands, registers, clobbers()) {
                return None;
            }
        }
        allocated.written = allocated.registers.iter().copied().collect();
        for Move { to, .. } in &allocated.moves {
            if let Home::Register(register) = to {
                allocated.written.insert(*register);
            }
        }
        Some(allocated)
    }
}
