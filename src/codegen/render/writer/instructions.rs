//! Writes one instruction or move, through its tile or the part that stands for it.

use super::{Compiled, Hand, LineRole, Writer};
use crate::codegen::allocate::Home;
use crate::codegen::render::repeats::Repeated;
use crate::codegen::select::{Instruction, Kind, Role};
use crate::ir::{Asm, Exit, SymbolId};
use crate::machine::{ClassId, Part, RegisterId};
use crate::macros::script::Value;
use crate::source::Outcome;

impl Writer<'_, '_, '_> {
    pub(super) fn copy(&mut self, from: Home, to: Home) -> Outcome<()> {
        let (part, register, other) = match (from, to) {
            (Home::Register(from), Home::Register(to)) => (Part::Move, to, from.into()),
            (Home::Register(from), Home::Spill(offset)) => (Part::Spill, from, offset),
            (Home::Spill(offset), Home::Register(to)) => (Part::Reload, to, offset),
            (Home::Spill(_), Home::Spill(_)) => unreachable!("the allocator moves between spills through a register"),
        };
        let class = self.class(register);
        self.values.repeats.start(Repeated::Move);
        [part as u64, register.into(), other].into_iter().for_each(|word| self.values.repeats.depends_on(word));
        self.unless_known(self.values.part(part, class)?.is_of_one_proc(self.evaluator.program), |this| {
            let other = match part {
                Part::Move => this.values.whole_register(other as RegisterId),
                _ => Value::Int(other.into()),
            };
            let register = this.values.whole_register(register);
            this.instruction_part(part, class, [register, other])
        })
    }

    /// Repeats the text of the instruction that `repeats` has been told of, or else calls `write`.
    #[inline]
    pub(super) fn unless_known(
        &mut self,
        reads_frame: bool,
        write: impl FnOnce(&mut Self) -> Outcome<()>,
    ) -> Outcome<()> {
        // An odd number stands for this one proc, and an even one for all with the same base register or none.
        self.values.repeats.depends_on(match reads_frame {
            true => 2 * self.compiled.number as u64 + 1,
            false => self.compiled.code.frame.base.map_or(0, |base| 2 * u64::from(base) + 2),
        });
        if let Some(text) = self.values.repeats.known() {
            self.written.text.push_str(text);
            return Ok(());
        }
        let start = self.written.text.len();
        write(self)?;
        // A repeated text would not say who wrote it.
        if self.hands.is_none() {
            self.values.repeats.keep(&self.written.text[start..]);
        }
        Ok(())
    }

    fn class(&self, register: RegisterId) -> ClassId {
        self.machine.registers.all[usize::from(register)].class
    }

    /// `branch` holds a branch's target and whether it is inverted.
    pub(super) fn instruction(&mut self, index: usize, branch: &[Value]) -> Outcome<()> {
        let Compiled { proc, code, allocated, .. } = self.compiled;
        let instruction = &code.instructions[index];
        let first = instruction.operands.start as usize;
        let outcome = match instruction.kind {
            Kind::Tile { bound, .. } => self.tile(instruction, bound as usize, branch),
            Kind::Entry | Kind::Jump | Kind::JumpTable => Ok(()),
            Kind::LoadArgument(offset) | Kind::StoreArgument(offset) => {
                let register = allocated.registers[first];
                let class = self.class(register);
                let part =
                    if let Kind::LoadArgument(_) = instruction.kind { Part::LoadArgument } else { Part::StoreArgument };
                // The arguments of calls lie at the bottom of the frame, so storing one can be a spill.
                if part == Part::StoreArgument
                    && self.machine.parts.get(part, class).is_none()
                    && self.machine.spill_fits(code.operands[first].ty)
                {
                    self.copy(Home::Register(register), Home::Spill(offset.into()))
                } else {
                    let register = self.operand(first);
                    self.instruction_part(part, class, [register, Value::Int(offset.into())])
                }
            }
            Kind::Call { symbol, id } | Kind::TailCall { symbol, id } => {
                let plan = self.compiled.boundary.calls[id].as_ref().expect("a legal call has a plan");
                let target = self.target(symbol, first)?;
                let part = if instruction.kind.leaves() {
                    self.leave()?;
                    symbol.map_or(Part::TailCallIndirect, |_| Part::TailCall)
                } else {
                    symbol.map_or(Part::CallIndirect, |_| Part::Call)
                };
                self.instruction_part(part, 0, [target, Value::Int(plan.stack_bytes.into()), plan.note.clone()])
            }
            Kind::Part(part, offset) => self.untiled(instruction, part, offset),
            Kind::Trap => self.trap(),
            Kind::Asm(number) => self.asm(&proc.asms[number]),
            Kind::Return => self.leave().and_then(|()| self.instruction_part(Part::Epilogue, 0, [])),
        };
        self.note_instruction(index);
        outcome.map_err(|fault| fault.note(instruction.span, "while writing this"))
    }

    /// Of a call whose operands start at `first`.
    fn target(&mut self, symbol: Option<SymbolId>, first: usize) -> Outcome<Value> {
        match symbol {
            Some(symbol) => self.symbol(symbol),
            None => Ok(self.operand(first)),
        }
    }

    fn operand(&mut self, index: usize) -> Value {
        self.values.register(self.compiled.allocated.registers[index], self.compiled.code.operands[index].ty)
    }

    fn untiled(&mut self, instruction: &Instruction, part: Part, offset: Option<u32>) -> Outcome<()> {
        let Compiled { code, allocated, .. } = self.compiled;
        let mut operands = Vec::from_iter(instruction.operands.clone().map(|index| index as usize));
        operands.sort_by_key(|index| code.operands[*index].role != Role::Result);
        let class = operands.first().map_or(0, |first| self.class(allocated.registers[*first]));
        let mut arguments = Vec::from_iter(operands.into_iter().map(|index| self.operand(index)));
        arguments.extend(offset.map(|offset| Value::Int(offset.into())));
        self.labelled_part(part, class, arguments)
    }

    /// The parameters that the part names beyond `arguments` are labels for its own use.
    pub(super) fn labelled_part(&mut self, part: Part, class: ClassId, arguments: Vec<Value>) -> Outcome<()> {
        let named = self.values.part(part, class)?.named_parameters;
        let labels = (arguments.len()..named).map(|_| self.new_label(Value::string("")));
        let (labels, base) = (labels.collect::<Outcome<Vec<_>>>()?, self.evaluator.stack.len());
        self.evaluator.stack.extend(arguments.into_iter().chain(labels.iter().cloned()));
        self.hand_over(Hand::Part(part, class as u8));
        self.values.part(part, class)?.write(self.evaluator, base, &self.frame, &mut self.scratch)?;
        self.flush(&self.machine.indent, &labels);
        Ok(())
    }

    /// A machine with no way to stop goes round and round.
    fn trap(&mut self) -> Outcome<()> {
        if self.machine.parts.has(Part::Trap) {
            return self.instruction_part(Part::Trap, 0, []);
        }
        let label = self.new_label(Value::string(""))?;
        self.part(Part::Label, 0, [label.clone()], "")?;
        self.instruction_part(Part::Jump, 0, [label])
    }

    /// `labels` has one for each edge, or none if the table is defined elsewhere.
    pub(super) fn jump_table(&mut self, block: usize, labels: &[Value]) -> Outcome<()> {
        let Compiled { proc, code, .. } = self.compiled;
        let Some(Exit::Switch(switch)) = code.blocks[block].origin.map(|origin| &proc[origin].exit) else {
            unreachable!("only a many-way exit becomes a table")
        };
        let index = code.blocks[block].instructions.end as usize - 1;
        let [value, scratch, other] =
            [0, 1, 2].map(|n| self.operand(code.instructions[index].operands.start as usize + n));
        let name = self.tables.get(&block).cloned().map_or_else(|| self.new_label(Value::string("")), Ok)?;
        self.tables.insert(block, name.clone());
        self.instruction_part(Part::JumpTable, 0, [value, scratch, other, name.clone()])?;
        self.note_instruction(index);
        if labels.is_empty() {
            return Ok(());
        }
        let entries = Value::list(switch.cases.iter().map(|case| labels[case.1 as usize].clone()));
        self.part(Part::Table, 0, [name, entries], "")?;
        self.note_lines(code.instructions[index].span, None, LineRole::Fixed);
        Ok(())
    }

    fn asm(&mut self, asm: &Asm) -> Outcome<()> {
        let (mut text, mut done) = (String::new(), 0);
        for &(offset, symbol) in &asm.symbols {
            text += &asm.text[std::mem::replace(&mut done, offset)..offset];
            text += &self.symbol(symbol)?.text();
        }
        text += &asm.text[done..];
        self.hand_over(Hand::Source);
        self.scratch.tail.extend(text.lines().flat_map(|line| [line.trim(), "\n"]));
        self.flush(&self.machine.indent, &[]);
        Ok(())
    }
}
