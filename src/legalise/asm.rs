//! Finds the registers that an `asm` names, and converts the values in them.

use smol_str::SmolStr;

use super::calls::Crossings;
use crate::ir::{AsmId, Cursor, Payload, Type, ValueId};
use crate::machine::{RegisterId, RegisterSet};
use crate::source::{Fault, Outcome, Span};

#[derive(Default)]
pub struct AsmPlan {
    pub inputs: Vec<RegisterId>,
    /// The outputs that the proc reads.
    pub outputs: Vec<(RegisterId, ValueId)>,
    /// With every output.
    pub clobbers: RegisterSet,
}

impl Crossings<'_, '_> {
    /// The register that an `asm` names, and the type at which a value of type `ty` stands in it under that name.
    fn asm_register(&self, (name, span): &(SmolStr, Span), ty: Type) -> Outcome<(RegisterId, Type)> {
        let registers = &self.machine.registers;
        let register = registers.find_usable(name, *span)?;
        let named = registers.names(register).filter(|named| named.1 == name).map(|named| named.0);
        let best =
            named.max_by_key(|named| (named.is_float() == ty.is_float(), ty.is_float() && *named == ty, named.bits()));
        let fits = |named: &Type| named.is_float() == ty.is_float() || named.bits() >= ty.bits() && ty.is_float();
        let refusal = || Fault::new(*span, format!("`{name}` cannot hold an {}", ty.name()));
        Ok((register, best.filter(fits).ok_or_else(refusal)?))
    }

    pub fn asm(&mut self, cursor: &mut Cursor, value: ValueId, id: AsmId) -> Outcome<()> {
        let (registers, written, mut plan) =
            (&self.machine.registers, cursor.proc.asms[id].clone(), AsmPlan::default());
        let twice = |(name, span): &(SmolStr, Span)| Fault::new(*span, format!("this `asm` gives `{name}` two values"));
        for (index, (input, operand)) in written.inputs.iter().zip(written.operands).enumerate() {
            let (register, ty) = self.asm_register(input, cursor.proc[operand].ty)?;
            if plan.inputs.contains(&register) {
                return Err(twice(input));
            }
            plan.inputs.push(register);
            cursor.proc.asms[id].operands[index] = self.convert(cursor, operand, ty, written.is_signed[index]);
        }
        for output in &written.outputs {
            let register = registers.find_usable(&output.0, output.1)?;
            if plan.clobbers.contains(register) {
                return Err(twice(output));
            }
            plan.clobbers.insert(register);
        }
        for (name, span) in &written.clobbers {
            let register = registers.find(name, *span)?;
            if registers.preserved.contains(register) && !registers.usable().contains(register) {
                let message = format!("the code around an `asm` relies on `{name}`, so it cannot be clobbered");
                return Err(Fault::new(*span, message).hint("save and restore it in the text"));
            }
            plan.clobbers.insert(register);
        }
        self.boundary.asms.insert(id, plan);
        cursor.keep(value);
        Ok(())
    }

    pub fn asm_output(&mut self, cursor: &mut Cursor, output: ValueId, number: u32) -> Outcome<()> {
        let inst = cursor.proc[output];
        let Payload::Asm(id) = cursor.proc[inst.args[0]].payload else { unreachable!("an output follows its `asm`") };
        let (register, ty) = self.asm_register(&cursor.proc.asms[id].outputs[number as usize], inst.ty)?;
        self.boundary.asms.entry(id).or_default().outputs.push((register, output));
        cursor.keep(output);
        self.receive(cursor, output, ty);
        Ok(())
    }
}
