//! Where values cross into other code: parameters, results, calls and inline assembly.
//!
//! Each value is converted to the type that it travels as, and the register or stack place for it is noted.

use std::rc::Rc;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::AsmPlan;
use crate::ir::{
    AsmId, BlockId, CallId, CallShape, Cfg, Cursor, Exit, Op, Payload, Proc, Step, Type, ValueId, rewrite,
};
use crate::machine::{CallPlan, Machine, Plan, Signature};
use crate::macros::script::Evaluator;
use crate::source::{Outcome, Span};

/// The convention runs once for each distinct shape of call.
pub type CallPlans = FxHashMap<CallShape, Rc<CallPlan>>;

/// Each has its plan once its values have been converted.
#[derive(Default)]
pub struct Boundary {
    pub own: Option<Rc<CallPlan>>,
    /// The plan's extras follow the arguments among the call's operands.
    pub calls: SecondaryMap<CallId, Option<Rc<CallPlan>>>,
    pub asms: FxHashMap<AsmId, AsmPlan>,
}

pub(super) struct Crossings<'a, 'p> {
    pub machine: &'a Machine,
    pub boundary: &'a mut Boundary,
    plans: &'a mut CallPlans,
    evaluator: &'a mut Evaluator<'p>,
    /// No conversion so far has to be rewritten.
    is_legal: bool,
}

/// Deals with all that has no plan yet. Returns whether the conversions that it made are legal as they stand.
pub fn run(
    proc: &mut Proc,
    cfg: &Cfg,
    machine: &Machine,
    boundary: &mut Boundary,
    plans: &mut CallPlans,
    evaluator: &mut Evaluator,
) -> Outcome<bool> {
    let mut pass = Crossings { machine, boundary, plans, evaluator, is_legal: true };
    let own = pass.boundary.own.is_none().then(|| pass.plan(&proc.shape, proc.span)).transpose()?;
    rewrite(proc, cfg, |cursor, step| {
        match (step, &own) {
            (Step::Params(BlockId::ENTRY), Some(own)) => pass.receive_parameters(cursor, own),
            (Step::Exit(block), Some(own)) => pass.give_result(cursor, block, own),
            (Step::Inst(value), _) => match cursor.proc[value].payload {
                Payload::Call(id) if pass.boundary.calls[id].is_none() => pass.call(cursor, value, id)?,
                Payload::Asm(id) if own.is_some() => pass.asm(cursor, value, id)?,
                Payload::Output(number) if own.is_some() => pass.asm_output(cursor, value, number)?,
                _ => _ = cursor.keep(value),
            },
            _ => {}
        }
        Ok(())
    })?;
    if let Some(own) = own {
        (proc.shape, pass.boundary.own) = (own.shape.clone(), Some(own));
    }
    Ok(pass.is_legal)
}

impl Crossings<'_, '_> {
    fn plan(&mut self, shape: &CallShape, span: Span) -> Outcome<Rc<CallPlan>> {
        if let Some(plan) = self.plans.get(shape) {
            return Ok(plan.clone());
        }
        let plan = self.machine.plan_call(shape, self.evaluator);
        let plan = plan.map_err(|fault| fault.note(span, "the convention ran for this"))?;
        Ok(self.plans.entry(shape.clone()).or_insert(Rc::new(plan)).clone())
    }

    /// Keeps the value's bits, as far as they fit: across classes, then across widths.
    pub fn convert(&mut self, cursor: &mut Cursor, value: ValueId, to: Type, is_signed: bool) -> ValueId {
        let from = cursor.proc[value].ty;
        let as_integer = |ty: Type| Type::integer(ty.bits()).unwrap_or(ty);
        let (op, ty) = match (from.is_float(), to.is_float()) {
            _ if from == to => return value,
            (true, true) => (Op::FConvert, to),
            (true, false) => (Op::Bits, as_integer(from)),
            (false, true) if from == as_integer(to) => (Op::Bits, to),
            _ if from > as_integer(to) => (Op::Trunc, as_integer(to)),
            _ => (if is_signed { Op::SExt } else { Op::ZExt }, as_integer(to)),
        };
        self.is_legal &= !matches!(self.machine.legality.plan(Signature { op, ty, from }), Plan::Replace { .. });
        let converted = cursor.make(op, ty, &[value]);
        self.convert(cursor, converted, to, is_signed)
    }

    /// Makes `value` the type that it arrives as, and has its users see it at its own.
    pub fn receive(&mut self, cursor: &mut Cursor, value: ValueId, arrives_as: Type) {
        let own = std::mem::replace(&mut cursor.proc[value].ty, arrives_as);
        let received = self.convert(cursor, value, own, false);
        cursor.replace(value, received);
    }

    fn receive_parameters(&mut self, cursor: &mut Cursor, plan: &CallPlan) {
        for (index, placement) in plan.arguments.iter().enumerate() {
            self.receive(cursor, cursor.proc[BlockId::ENTRY].params[index], placement.ty);
        }
    }

    fn give_result(&mut self, cursor: &mut Cursor, block: BlockId, plan: &CallPlan) {
        if let (&Exit::Return(Some(result)), Some(placement)) = (&cursor.proc[block].exit, plan.result) {
            cursor.proc[block].exit =
                Exit::Return(Some(self.convert(cursor, result, placement.ty, placement.is_signed)));
        }
    }

    fn call(&mut self, cursor: &mut Cursor, value: ValueId, id: CallId) -> Outcome<()> {
        let plan = self.plan(&cursor.proc.calls[id].shape, cursor.span)?;
        for (index, placement) in (1..).zip(&plan.arguments) {
            let argument = cursor.proc.calls[id].operands[index];
            cursor.proc.calls[id].operands[index] = self.convert(cursor, argument, placement.ty, placement.is_signed);
        }
        for (extra, _) in &plan.extras {
            let extra = cursor.proc.number(self.machine.target.word, *extra);
            cursor.proc.calls[id].operands.push(extra);
        }
        cursor.proc.calls[id].shape = plan.shape.clone();
        cursor.keep(value);
        plan.result.inspect(|result| self.receive(cursor, value, result.ty));
        self.boundary.calls[id] = Some(plan);
        Ok(())
    }
}
