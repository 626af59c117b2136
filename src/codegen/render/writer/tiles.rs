//! Writes a tile, with the forms in it.

use super::{Compiled, Hand, Writer};
use crate::codegen::allocate::Home;
use crate::codegen::render::repeats::Repeated;
use crate::codegen::select::{Bound, Instruction, Kind, Operand, Role};
use crate::machine::{Code, Part, RegisterId, Rule};
use crate::macros::script::Value;
use crate::source::{Outcome, limits};

/// The operands of the instruction being written, and what its tile's names stand for.
struct TileCursor {
    operand: usize,
    bound: usize,
    /// Where the tied input is read from.
    result: RegisterId,
}

impl<'a> Writer<'_, 'a, '_> {
    pub(super) fn tile(&mut self, instruction: &Instruction, bound: usize, branch: &[Value]) -> Outcome<()> {
        let Compiled { code, allocated, .. } = self.compiled;
        let (first, operands) = (instruction.operands.start as usize, code.operands_of(instruction));
        let register_of = |role| {
            operands.iter().position(|operand| operand.role == role).map(|index| allocated.registers[first + index])
        };
        let cursor = TileCursor { operand: first, bound, result: register_of(Role::Result).unwrap_or(0) };
        if let Some(tied) = register_of(Role::Tied).filter(|tied| *tied != cursor.result) {
            self.copy(Home::Register(tied), Home::Register(cursor.result))?;
        }
        let Kind::Tile { rule, .. } = instruction.kind else { unreachable!("only a tile binds names") };
        // No label comes twice.
        if self.machine.rules[rule].labels > 0 || !branch.is_empty() {
            return self.run_tile(instruction, cursor, branch);
        }
        let reads_frame = self.describe_tile(instruction, &cursor);
        self.unless_known(reads_frame, |this| this.run_tile(instruction, cursor, &[]))
    }

    /// Tells `repeats` all that the tile's templates will be given. Returns whether any reads more of the frame
    /// than its base.
    fn describe_tile(&mut self, instruction: &Instruction, cursor: &TileCursor) -> bool {
        let (Compiled { code, allocated, .. }, repeats) = (self.compiled, &mut self.values.repeats);
        repeats.start(Repeated::Tile);
        // A rule's pattern says what kinds of item follow it, so the key need not.
        let mut reads_frame = false;
        for bound in code.bound_from(cursor.bound, &self.machine.rules) {
            match *bound {
                Bound::Rule { rule: id, ty, access, .. } => {
                    let rule = &self.machine.rules[id];
                    reads_frame |= rule.code.as_ref().is_some_and(|code| code.is_of_one_proc(self.evaluator.program));
                    repeats.depends_on(u64::from(id) << 16 | (ty as u64) << 8 | u64::from(access));
                }
                Bound::Register => {}
                Bound::Number(n) => repeats.depends_on(n as u64),
                Bound::Bits(bits) => repeats.depends_on(bits),
                Bound::Symbol(symbol) => {
                    self.written.symbols.push(symbol);
                    repeats.depends_on(symbol.0.into());
                }
            }
        }
        for index in instruction.operands.clone().map(|index| index as usize) {
            let Operand { role, ty, .. } = code.operands[index];
            let register = if role == Role::Tied { cursor.result } else { allocated.registers[index] };
            repeats.depends_on(u64::from(register) << 8 | ty as u64);
        }
        reads_frame
    }

    fn run_tile(&mut self, instruction: &Instruction, mut cursor: TileCursor, branch: &[Value]) -> Outcome<()> {
        let Compiled { code, allocated, .. } = self.compiled;
        self.hand_over(Hand::Tile(cursor.bound as u32));
        let (base, rule) = (self.evaluator.stack.len(), self.push_bound(&mut cursor)?);
        for index in cursor.operand..instruction.operands.end as usize {
            self.evaluator.stack.push(self.values.register(allocated.registers[index], code.operands[index].ty));
        }
        let mut own_labels = Vec::new();
        for _ in 0..rule.labels {
            own_labels.push(self.new_label(Value::string(""))?);
        }
        self.evaluator.stack.extend_from_slice(&own_labels);
        if let (Some(text), [to, Value::Bool(true)]) = (&rule.code, branch) {
            return self.inverted_branch(text, base, to, &own_labels);
        }
        self.evaluator.stack.extend_from_slice(branch);
        rule.code.as_ref().map_or(Ok(()), |text| text.write(self.evaluator, base, &self.frame, &mut self.scratch))?;
        self.flush(&self.machine.indent, &own_labels);
        Ok(())
    }

    /// Jumps if the test fails. The tile's other variables lie on the stack from `base` on.
    ///
    /// That a text reads `inverted` does not prove that it obeys. If it comes out the same either way, it is written
    /// as it is, to lead past a jump.
    fn inverted_branch(&mut self, text: &Code, base: usize, to: &Value, own_labels: &[Value]) -> Outcome<()> {
        let end = self.evaluator.stack.len();
        let write = |this: &mut Self, to: &Value, is_inverted: bool| {
            this.evaluator.stack.extend_from_within(base..end);
            this.evaluator.stack.extend([to.clone(), is_inverted.into()]);
            text.write(this.evaluator, end, &this.frame, &mut this.scratch).map(|()| this.scratch.flattened().len())
        };
        let length = write(self, to, true)?;
        let is_ignored =
            write(self, to, false).is_ok_and(|_| self.scratch.tail[..length] == self.scratch.tail[length..]);
        self.scratch.flattened().truncate(if is_ignored { 0 } else { length });
        let past = is_ignored.then(|| self.new_label(Value::string(""))).transpose()?;
        past.iter().try_for_each(|past| write(self, past, false).map(drop))?;
        self.evaluator.stack.truncate(base);
        self.flush(&self.machine.indent, own_labels);
        let Some(past) = past else { return Ok(()) };
        self.instruction_part(Part::Jump, 0, [to.clone()])?;
        self.part(Part::Label, 0, [past], "")
    }

    /// Pushes the variables that the rule at the cursor has from its pattern.
    fn push_bound(&mut self, cursor: &mut TileCursor) -> Outcome<&'a Rule> {
        let Bound::Rule { rule, ty, access, .. } = self.compiled.code.bound[cursor.bound] else {
            unreachable!("what a tile binds starts with its rule")
        };
        let rule = &self.machine.rules[rule];
        cursor.bound += 1;
        self.evaluator.stack.extend([Value::Int(ty.bits().into()), Value::Int(access.into())]);
        for _ in 0..rule.bound {
            let value = self.bound_value(cursor)?;
            self.evaluator.stack.push(value);
        }
        Ok(rule)
    }

    #[inline]
    fn bound_value(&mut self, cursor: &mut TileCursor) -> Outcome<Value> {
        let Compiled { code, allocated, .. } = self.compiled;
        while matches!(code.bound[cursor.bound], Bound::Rule { rule, .. } if self.machine.rules[rule].passes_through) {
            cursor.bound += 1;
        }
        let bound = code.bound[cursor.bound];
        cursor.bound += usize::from(!matches!(bound, Bound::Rule { .. }));
        match bound {
            Bound::Rule { .. } => limits::with_stack(|| {
                let (base, rule) = (self.evaluator.stack.len(), self.push_bound(cursor)?);
                rule.code.as_ref().map_or(Ok(Value::Null), |text| text.value(self.evaluator, base, &self.frame))
            }),
            Bound::Register => {
                let operand = &code.operands[cursor.operand];
                let register =
                    if operand.role == Role::Tied { cursor.result } else { allocated.registers[cursor.operand] };
                cursor.operand += 1;
                Ok(self.values.register(register, operand.ty))
            }
            Bound::Number(n) => Ok(Value::Int(n.into())),
            Bound::Bits(bits) => Ok(Value::Int(bits.into())),
            Bound::Symbol(symbol) => self.symbol(symbol),
        }
    }
}
