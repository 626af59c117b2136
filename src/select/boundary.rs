//! Where values cross into other code: parameters, results, calls and inline assembly.
//!
//! Each value is converted to the type that it travels as, and the register or stack place for it is noted.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::legalise::Legaliser;
use crate::ir::{BlockId, CallShape, Op, Type, ValueId};
use crate::machine::{CallPlan, Location, Placement, RegisterId, RegisterSet};
use crate::source::{Fault, Outcome, Span};

/// The convention runs once for each distinct shape of call.
pub type CallPlans = FxHashMap<CallShape, Rc<CallPlan>>;

#[derive(Default)]
pub struct Boundary {
    pub own: Rc<CallPlan>,
    /// By the call's number in the proc. The plan's extras follow the arguments among the call's operands.
    pub calls: Vec<Rc<CallPlan>>,
    pub asms: FxHashMap<i64, AsmPlan>,
}

#[derive(Default)]
pub struct AsmPlan {
    pub inputs: Vec<RegisterId>,
    /// The outputs that the proc reads.
    pub outputs: Vec<(RegisterId, ValueId)>,
    /// With every output.
    pub clobbers: RegisterSet,
}

impl Legaliser<'_, '_> {
    fn plan(&mut self, shape: &CallShape) -> Outcome<Rc<CallPlan>> {
        if let Some(plan) = self.plans.get(shape) {
            return Ok(plan.clone());
        }
        let plan = self
            .setting
            .machine
            .plan_call(shape, self.evaluator)
            .map_err(|fault| fault.note(self.span, "the convention ran for this"))?;
        Ok(self.plans.entry(shape.clone()).or_insert(Rc::new(plan)).clone())
    }

    /// Keeps the value's bits, as far as they fit: across classes, then across widths.
    fn convert(&mut self, value: ValueId, to: Type, is_signed: bool) -> Outcome<ValueId> {
        let from = self.proc[value].ty;
        let as_integer = |ty: Type| Type::integer(ty.bits()).unwrap_or(ty);
        let (op, step) = match (from.is_float(), to.is_float()) {
            _ if from == to => return Ok(value),
            (true, true) => (Op::FConvert, to),
            (true, false) => (Op::Bits, as_integer(from)),
            (false, true) if from == as_integer(to) => (Op::Bits, to),
            _ if from > as_integer(to) => (Op::Trunc, as_integer(to)),
            _ => (if is_signed { Op::SExt } else { Op::ZExt }, as_integer(to)),
        };
        let converted = self.make(op, step, &[value])?;
        self.convert(converted, to, is_signed)
    }

    /// Makes `value` the type that it arrives as, and gives what stands for it at its own.
    fn receive(&mut self, value: ValueId, arrives_as: Type) -> Outcome<ValueId> {
        let own = std::mem::replace(&mut self.proc[value].ty, arrives_as);
        self.convert(value, own, false)
    }

    pub fn receive_parameters(&mut self) -> Outcome<()> {
        self.boundary.own = self.plan(&self.proc.shape.clone())?;
        for (index, placement) in self.boundary.own.clone().arguments.iter().enumerate() {
            let parameter = self.proc[BlockId::ENTRY].params[index];
            let received = self.receive(parameter, placement.ty)?;
            self.replace(parameter, received);
        }
        Ok(())
    }

    pub fn give_result(&mut self, result: ValueId) -> Outcome<ValueId> {
        self.boundary.own.result.map_or(Ok(result), |placement| self.convert(result, placement.ty, placement.is_signed))
    }

    pub fn call(&mut self, call: ValueId) -> Outcome<ValueId> {
        let number = self.proc[call].imm as usize;
        let plan = self.plan(&self.proc.calls[number].shape.clone())?;
        for (index, placement) in (1..).zip(&plan.arguments) {
            self.proc.calls[number].operands[index] =
                self.convert(self.proc.calls[number].operands[index], placement.ty, placement.is_signed)?;
        }
        for (extra, _) in &plan.extras {
            let extra = self.proc.number(self.setting.machine.target.word, *extra);
            self.proc.calls[number].operands.push(extra);
        }
        if self.boundary.calls.len() <= number {
            self.boundary.calls.resize(self.proc.calls.len(), plan.clone());
        }
        self.boundary.calls[number] = plan.clone();
        self.out.push(call);
        plan.result.map_or(Ok(call), |Placement { ty, .. }| self.receive(call, ty))
    }

    /// The register that an `asm` names, and the type at which a value of type `ty` stands in it under that name.
    fn asm_register(&self, (name, span): &(SmolStr, Span), ty: Type) -> Outcome<(RegisterId, Type)> {
        let registers = &self.setting.machine.registers;
        let register = registers.find_usable(name, *span)?;
        let named = registers.names(register).filter(|named| named.1 == name).map(|named| named.0);
        let best =
            named.max_by_key(|named| (named.is_float() == ty.is_float(), ty.is_float() && *named == ty, named.bits()));
        let fits = |named: &Type| named.is_float() == ty.is_float() || named.bits() >= ty.bits() && ty.is_float();
        let refusal = || Fault::new(*span, format!("`{name}` cannot hold an {}", ty.name()));
        Ok((register, best.filter(fits).ok_or_else(refusal)?))
    }

    pub fn asm(&mut self, asm: ValueId) -> Outcome<()> {
        let (number, registers) = (self.proc[asm].imm, &self.setting.machine.registers);
        let (written, mut plan) = (self.proc.asms[number as usize].clone(), AsmPlan::default());
        let twice = |(name, span): &(SmolStr, Span)| Fault::new(*span, format!("this `asm` gives `{name}` two values"));
        for (index, (input, operand)) in written.inputs.iter().zip(written.operands).enumerate() {
            let (register, ty) = self.asm_register(input, self.proc[operand].ty)?;
            if plan.inputs.contains(&register) {
                return Err(twice(input));
            }
            plan.inputs.push(register);
            self.proc.asms[number as usize].operands[index] = self.convert(operand, ty, written.is_signed[index])?;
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
                let fault = Fault::new(
                    *span,
                    format!("the code around an `asm` relies on `{name}`, so it cannot be clobbered"),
                );
                return Err(fault.hint("save and restore it in the text"));
            }
            plan.clobbers.insert(register);
        }
        self.boundary.asms.insert(number, plan);
        self.out.push(asm);
        Ok(())
    }

    pub fn asm_output(&mut self, output: ValueId) -> Outcome<ValueId> {
        let inst = self.proc[output];
        let number = self.proc[inst.args[0]].imm;
        let (register, ty) = self.asm_register(&self.proc.asms[number as usize].outputs[inst.imm as usize], inst.ty)?;
        self.boundary.asms.entry(number).or_default().outputs.push((register, output));
        self.out.push(output);
        self.receive(output, ty)
    }
}

impl CallPlan {
    /// Where each of a call's operands after its target goes.
    pub fn locations(&self) -> impl Iterator<Item = Location> {
        let extras = self.extras.iter().map(|extra| Location::Register(extra.1));
        self.arguments.iter().map(|placement| placement.location).chain(extras)
    }
}
