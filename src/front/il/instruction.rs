//! Lowers one instruction, and checks the types of its operands.

use super::blocks::{Home, Lowering};
use super::body::{Instruction, Operand, TemporaryId, Value};
use super::opcode::{Opcode, letter};
use super::outline::within_limit;
use super::storage::fixed_allocation;
use crate::ir::{Argument, Call, Inst, Op, Payload, Type, ValueId, VariableId};
use crate::source::{Fault, Outcome};

impl Lowering<'_> {
    #[inline]
    pub fn instruction(&mut self, instruction: &Instruction, is_in_first_block: bool) -> Outcome<()> {
        let (operands, word) = (self.body.operands_of(instruction), self.word);
        let (first, ty) = (&operands[0], instruction.result.map_or(word, |result| result.1));
        let value = match instruction.opcode {
            Opcode::Arithmetic(integer, float) => {
                let (op, a) = (float.filter(|_| ty.is_float()).unwrap_or(integer), self.operand(first, ty)?);
                match operands.get(1) {
                    Some(second) => self.operand(second, ty).map(|b| self.binary(op, a, b))?,
                    None => self.apply(op, ty, &[a]),
                }
            }
            Opcode::Shift(op) => {
                let (value, count) = (self.operand(first, ty)?, self.held_as(&operands[1], Type::I32, ty)?);
                let mask = self.proc.number(ty, (ty.bits() - 1).into());
                let count = self.apply(Op::And, ty, &[count, mask]);
                self.binary(op, value, count)
            }
            Opcode::Compare(op, of) => {
                let compared = [self.operand(first, of)?, self.operand(&operands[1], of)?];
                self.apply(op, word, &compared)
            }
            Opcode::NanTest(compare, join, of) => {
                let tested = [self.operand(first, of)?, self.operand(&operands[1], of)?];
                let answers = tested.map(|value| self.apply(compare, word, &[value, value]));
                self.apply(join, word, &answers)
            }
            Opcode::Extend(op, from) => self.operand(first, from).map(|value| self.resized(value, ty, op))?,
            Opcode::Convert(op, from) => self.operand(first, from).map(|value| self.apply(op, ty, &[value]))?,
            Opcode::Cast => self.operand(first, counterpart(ty)).map(|value| self.apply(Op::Bits, ty, &[value]))?,
            Opcode::Copy => self.operand(first, ty)?,
            Opcode::Load(from, widen) => {
                self.load(first, from.unwrap_or(ty)).map(|value| self.resized(value, ty, widen))?
            }
            Opcode::Store(ty) => return self.store(first, &operands[1], ty),
            Opcode::Blit => return self.blit(first, &operands[1], &operands[2]),
            Opcode::Alloc(_) => match instruction.result.map(|(result, _)| self.homes[result]) {
                _ if matches!(first.value, Value::Bits(..0)) => {
                    return Err(Fault::new(first.span, "this size is negative"));
                }
                Some(Home::Slot(_) | Home::Pointee(_)) => return Ok(()),
                _ => match fixed_allocation(self.body, instruction).filter(|_| is_in_first_block) {
                    Some(slot) => self.slot(slot, self.span)?,
                    None => {
                        self.address(first).map(|size| self.push(Inst::new(Op::Allocate, word, &[size], self.span)))?
                    }
                },
            },
            Opcode::VaStart => {
                self.address(first).map(|list| self.push(Inst::new(Op::VaStart, word, &[list], self.span)))?
            }
            Opcode::VaArg => self.address(first).map(|list| self.push(Inst::new(Op::VaArg, ty, &[list], self.span)))?,
            Opcode::Call(shape) => return self.call(instruction, shape),
        };
        instruction.result.inspect(|(result, _)| self.assign(*result, value));
        Ok(())
    }

    /// The variable that stands for the memory at this address, if one does.
    #[inline]
    fn pointee(&self, address: &Operand) -> Option<VariableId> {
        let Value::Temporary(temporary) = address.value else { return None };
        if let Home::Pointee(variable) = self.homes[temporary] { Some(variable) } else { None }
    }

    fn load(&mut self, address: &Operand, ty: Type) -> Outcome<ValueId> {
        self.outline.require(ty, self.span)?;
        Ok(match self.pointee(address) {
            Some(variable) => self.variables.read(variable, self.block, &mut self.proc),
            None => self.address(address).map(|address| self.push(Inst::new(Op::Load, ty, &[address], self.span)))?,
        })
    }

    fn store(&mut self, value: &Operand, address: &Operand, ty: Type) -> Outcome<()> {
        let value = self.operand(value, ty)?;
        match self.pointee(address) {
            Some(variable) => self.variables.write(variable, self.block, value, &mut self.proc),
            None => _ = self.address(address).map(|to| self.push(Inst::new(Op::Store, ty, &[to, value], self.span)))?,
        }
        Ok(())
    }

    fn blit(&mut self, from: &Operand, to: &Operand, size: &Operand) -> Outcome<()> {
        let (from, to) = (self.address(from)?, self.address(to)?);
        let Value::Bits(bytes @ 0..) = size.value else {
            return Err(Fault::new(size.span, "the size of a `blit` is a constant that is not negative"));
        };
        let bytes = within_limit(bytes as u64, size.span, self.outline.target)?;
        // Nothing is known of either address, so only some machines can move more than a byte at a time.
        let unit = if self.outline.target.allows_unaligned { self.word } else { Type::I8 };
        let bytes = self.proc.number(self.word, bytes as i64);
        self.push(Inst::new(Op::CopyMemory, unit, &[to, from, bytes], self.span));
        Ok(())
    }

    fn call(&mut self, instruction: &Instruction, shape: u32) -> Outcome<()> {
        let (shape, written) = (&self.body.call_shapes[shape as usize], self.body.operands_of(instruction));
        let mut operands = Vec::with_capacity(written.len());
        operands.push(self.address(&written[0])?);
        for (operand, argument) in written[1..].iter().zip(&shape.arguments) {
            operands.push(self.operand(operand, argument.ty)?);
        }
        let call = self.proc.add_call(Call::new(operands, shape.clone()), self.span);
        self.proc[self.block].insts.push(call);
        if let (Some((temporary, _)), Some(result)) = (instruction.result, &shape.result) {
            self.receive(temporary, call, result)?;
        }
        Ok(())
    }

    /// Gives a temporary a parameter or a call's result.
    pub fn receive(&mut self, temporary: TemporaryId, value: ValueId, argument: &Argument) -> Outcome<()> {
        let ty = self.body.type_of(temporary);
        self.outline.require(ty, self.span)?;
        let value = self.resized(value, ty, if argument.is_signed { Op::SExt } else { Op::ZExt });
        self.assign(temporary, value);
        Ok(())
    }

    #[inline]
    pub fn assign(&mut self, temporary: TemporaryId, value: ValueId) {
        match self.homes[temporary] {
            Home::Variable(variable) => {
                let value = self.resized(value, self.body.type_of(temporary), Op::ZExt);
                self.variables.write(variable, self.block, value, &mut self.proc);
            }
            _ => self.homes[temporary] = Home::Value(Some(value)),
        }
    }

    /// The operand's value, in a place that wants this type. Narrower integers are written as `w`.
    #[inline]
    pub fn operand(&mut self, operand: &Operand, ty: Type) -> Outcome<ValueId> {
        self.held_as(operand, ty.max(Type::I32), ty)
    }

    #[inline]
    fn address(&mut self, operand: &Operand) -> Outcome<ValueId> {
        self.operand(operand, self.word)
    }

    /// The value at type `held`, of an operand that the IL wants to be of type `wanted`.
    #[inline]
    fn held_as(&mut self, operand: &Operand, wanted: Type, held: Type) -> Outcome<ValueId> {
        self.outline.require(held, operand.span)?;
        if let Value::Bits(bits) = operand.value {
            return Ok(self.proc.number(held, bits));
        }
        self.read(operand, wanted).map(|value| self.resized(value, held, Op::ZExt))
    }

    /// Checks the operand's type, and gives its value at whatever width that has so far.
    #[inline]
    pub fn read(&mut self, operand: &Operand, wanted: Type) -> Outcome<ValueId> {
        let temporary = match operand.value {
            Value::Temporary(temporary) => temporary,
            Value::Bits(bits) => return Ok(self.proc.number(wanted, bits)),
            Value::Symbol(_) if wanted.is_float() => {
                return Err(Fault::new(operand.span, format!("expected a `{}`, found an address", letter(wanted))));
            }
            Value::Symbol(symbol) => return Ok(self.proc.constant(self.word, Payload::Symbol(symbol))),
        };
        let ty = self.body.type_of(temporary);
        if ty != wanted && (ty, wanted) != (Type::I64, Type::I32) {
            return Err(self.mistyped(operand, temporary, wanted));
        }
        Ok(match self.homes[temporary] {
            Home::Value(Some(value)) | Home::Slot(value) => value,
            Home::Variable(variable) => self.variables.read(variable, self.block, &mut self.proc),
            // The instruction that should have given it a value was refused.
            Home::Value(None) | Home::Pointee(_) => self.proc.number(ty, 0),
        })
    }

    #[cold]
    fn mistyped(&self, operand: &Operand, temporary: TemporaryId, wanted: Type) -> Fault {
        let (found, temporary) = (self.body.type_of(temporary), &self.body.temporaries[temporary]);
        let message =
            format!("`{}` has type `{}`, but `{}` is needed here", temporary.name, letter(found), letter(wanted));
        let fault = Fault::new(operand.span, message).note(temporary.span, "it is assigned here");
        match (found, wanted) {
            (Type::I32, Type::I64) => fault.hint("widen it with `extsw` or `extuw`"),
            (Type::F32, Type::F64) => fault.hint("widen it with `exts`"),
            (Type::F64, Type::F32) => fault.hint("narrow it with `truncd`"),
            _ => fault,
        }
    }

    /// An integer at another width, to which `widen` extends it.
    #[inline]
    pub fn resized(&mut self, value: ValueId, ty: Type, widen: Op) -> ValueId {
        let Inst { op, ty: from, args: [source, ..], .. } = self.proc[value];
        match op {
            _ if from == ty => value,
            _ if from < ty => self.apply(widen, ty, &[value]),
            Op::SExt | Op::ZExt if self.proc[source].ty == ty => source,
            _ => self.apply(Op::Trunc, ty, &[value]),
        }
    }

    /// Front ends add an offset of 0 and scale by 1 so often that it pays to leave those out here.
    #[inline]
    fn binary(&mut self, op: Op, a: ValueId, b: ValueId) -> ValueId {
        match (op, self.proc.as_integer(b)) {
            (Op::Add | Op::Sub | Op::Shl | Op::SShr | Op::UShr, Some(0)) | (Op::Mul, Some(1)) => a,
            _ => self.apply(op, self.proc[a].ty, &[a, b]),
        }
    }

    #[inline]
    pub fn apply(&mut self, op: Op, ty: Type, operands: &[ValueId]) -> ValueId {
        let inst = Inst::new(op, ty, operands, self.span);
        self.proc.folded(&inst).unwrap_or_else(|| self.push(inst))
    }

    #[inline]
    fn push(&mut self, inst: Inst) -> ValueId {
        let value = self.proc.add(inst);
        self.proc[self.block].insts.push(value);
        value
    }
}

/// The float of an integer's width, or the integer of a float's.
fn counterpart(ty: Type) -> Type {
    match ty {
        Type::F32 => Type::I32,
        Type::F64 => Type::I64,
        Type::I64 => Type::F64,
        _ => Type::F32,
    }
}
