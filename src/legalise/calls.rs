//! Where values cross into other code: parameters, results, calls and inline assembly.
//!
//! Each value is cut into the pieces that the convention asks for, and each piece converted to the type that it travels
//! as. Afterwards a call's operands, and a proc's parameters, stand one to one with the pieces of its plan.

use std::rc::Rc;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::AsmPlan;
use super::stack::FrameNeeds;
use crate::ir::{
    Aggregate, AsmId, BlockId, CallId, CallShape, Cfg, Cursor, Exit, Inst, Op, Payload, Proc, SlotId, Step, Type,
    ValueId, rewrite,
};
use crate::machine::{CallPlan, Content, Location, Machine, Piece, Plan, Signature};
use crate::macros::script::Evaluator;
use crate::source::{Outcome, Span};

/// The convention runs once for each distinct shape of call.
pub type CallPlans = FxHashMap<CallShape, Rc<CallPlan>>;

/// Each has its plan once its values have been converted.
#[derive(Default)]
pub struct Boundary {
    pub own: Option<Rc<CallPlan>>,
    pub calls: SecondaryMap<CallId, Option<Rc<CallPlan>>>,
    /// The value for each piece of a result that is an aggregate.
    pub results: FxHashMap<CallId, Vec<ValueId>>,
    pub asms: FxHashMap<AsmId, AsmPlan>,
    /// An empty slot that stands for the bottom of the frame, where the arguments of calls go.
    pub outgoing: Option<SlotId>,
    pub needs: FrameNeeds,
}

pub(super) struct Crossings<'a, 'p> {
    pub machine: &'a Machine,
    pub boundary: Boundary,
    plans: &'a mut CallPlans,
    evaluator: &'a mut Evaluator<'p>,
    /// Where the proc's caller wants the result, if that goes by reference.
    result_address: Option<ValueId>,
    /// No conversion so far has to be rewritten.
    is_legal: bool,
}

impl<'a, 'p> Crossings<'a, 'p> {
    pub fn new(machine: &'a Machine, plans: &'a mut CallPlans, evaluator: &'a mut Evaluator<'p>) -> Self {
        Crossings { machine, boundary: Boundary::default(), plans, evaluator, result_address: None, is_legal: true }
    }

    /// Deals with all that has no plan yet. Returns whether the conversions that it made are legal as they stand.
    pub fn run(&mut self, proc: &mut Proc, cfg: &Cfg) -> Outcome<bool> {
        self.is_legal = true;
        let own = self.boundary.own.is_none().then(|| self.plan(&proc.shape, proc.span)).transpose()?;
        rewrite(proc, cfg, |cursor, step| {
            match (step, &own) {
                (Step::Params(BlockId::ENTRY), Some(own)) => self.receive_parameters(cursor, own),
                (Step::Exit(block), Some(own)) => self.give_result(cursor, block, own),
                (Step::Inst(value), _) => match cursor.proc[value].payload {
                    Payload::Call(id) if self.boundary.calls[id].is_none() => self.call(cursor, value, id)?,
                    Payload::Asm(id) if own.is_some() => self.asm(cursor, value, id)?,
                    Payload::Output(number) if own.is_some() => self.asm_output(cursor, value, number)?,
                    _ => _ = cursor.keep(value),
                },
                _ => {}
            }
            Ok(())
        })?;
        if let Some(own) = own {
            (proc.shape, self.boundary.own) = (own.shape.clone(), Some(own));
        }
        Ok(self.is_legal)
    }

    pub fn plan(&mut self, shape: &CallShape, span: Span) -> Outcome<Rc<CallPlan>> {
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
        let as_integer = Type::as_integer;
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
        let (shape, declared) = (cursor.proc.shape.clone(), std::mem::take(&mut cursor.proc[BlockId::ENTRY].params));
        let mut params = Vec::with_capacity(plan.arguments.len());
        for piece in &plan.arguments {
            let is_declared = !piece.is_extra && matches!(piece.content, Content::Scalar | Content::Address);
            let param = declared.get(piece.of).copied().filter(|_| is_declared);
            param.inspect(|param| self.receive(cursor, *param, piece.ty));
            params.push(param.unwrap_or_else(|| cursor.proc.add(Inst::new(Op::Param, piece.ty, &[], cursor.span))));
            if piece.content == Content::Address && piece.of == declared.len() {
                self.result_address = params.last().copied();
            }
        }
        for (of, argument) in shape.arguments.iter().enumerate() {
            let pieces = || {
                let own = |piece: &Piece| piece.of.cmp(&of).then(piece.is_extra.cmp(&false));
                plan.arguments.iter().zip(params.iter().copied()).filter(move |(piece, _)| own(piece).is_eq())
            };
            if let Some(aggregate) = &argument.aggregate
                && pieces().all(|(piece, _)| piece.content != Content::Address)
            {
                let address = self.gather(cursor, aggregate, pieces(), plan.stacked.iter().find(|rest| rest.of == of));
                cursor.replace(declared[of], address);
            } else if argument.ty.bits() > self.machine.target.word.bits()
                && pieces().all(|(piece, _)| piece.content != Content::Scalar)
            {
                let whole = self.join_words(cursor, argument.ty, pieces());
                cursor.replace(declared[of], whole);
            }
        }
        cursor.proc[BlockId::ENTRY].params = params;
    }

    fn give_result(&mut self, cursor: &mut Cursor, block: BlockId, plan: &CallPlan) {
        let Exit::Return(Some(result)) = cursor.proc[block].exit else { return };
        if let Some(&Piece { content: Content::Scalar, ty, is_signed, .. }) = plan.results.first() {
            cursor.proc[block].exit = Exit::Return(Some(self.convert(cursor, result, ty, is_signed)));
            return;
        }
        let aggregate = cursor.proc.shape.result.as_ref().and_then(|result| result.aggregate.clone());
        match (self.result_address, &aggregate) {
            (Some(to), Some(aggregate)) => self.copy(cursor, [to, result], aggregate, 0),
            (Some(to), None) => _ = cursor.make(Op::Store, cursor.proc[result].ty, &[to, result]),
            (None, _) => {}
        }
        let pieces = plan.results.iter().map(|piece| match piece.content {
            Content::Bytes { offset, size } => {
                self.piece(cursor, result, aggregate.as_deref(), (offset, size), piece.ty)
            }
            _ => self.result_address.unwrap_or(result),
        });
        cursor.proc[block].exit = Exit::ReturnPieces(pieces.collect());
    }

    fn call(&mut self, cursor: &mut Cursor, value: ValueId, id: CallId) -> Outcome<()> {
        let (word, call) = (self.machine.target.word, &mut cursor.proc.calls[id]);
        let (shape, given, is_tail) = (call.shape.clone(), std::mem::take(&mut call.operands), call.is_tail);
        let plan = self.plan(&shape, cursor.span)?;
        let (mut operands, mut room) = (Vec::with_capacity(plan.arguments.len() + 1), None);
        operands.push(given[0]);
        for piece in &plan.arguments {
            let argument = given.get(piece.of + 1).copied();
            let aggregate =
                shape.arguments.get(piece.of).or(shape.result.as_ref()).and_then(|own| own.aggregate.as_ref());
            operands.push(match (piece.content, argument, aggregate) {
                (Content::Number(number), ..) => cursor.proc.number(word, number),
                (Content::Scalar, Some(argument), _) => self.convert(cursor, argument, piece.ty, piece.is_signed),
                (Content::Bytes { offset, size }, Some(argument), _) => {
                    self.piece(cursor, argument, aggregate.map(|own| &**own), (offset, size), piece.ty)
                }
                (Content::Address, Some(argument), Some(aggregate)) => {
                    let copy = self.new_slot(cursor, aggregate);
                    self.copy(cursor, [copy, argument], aggregate, 0);
                    copy
                }
                (Content::Address, None, _) => {
                    let scalar = Aggregate::new(cursor.proc[value].ty.bytes().into(), 1, false, []);
                    let own = || self.new_slot(cursor, aggregate.map_or(&scalar, |result| result));
                    *room.insert(self.result_address.filter(|_| is_tail).unwrap_or_else(own))
                }
                _ => unreachable!("a plan's pieces are of its shape's values"),
            });
        }
        // These come last, since any call in between would overwrite them.
        for rest in &plan.stacked {
            let Some(aggregate) = &shape.arguments[rest.of].aggregate else { continue };
            let (to, from) =
                (self.on_stack(cursor, Op::Outgoing, rest.at), cursor.offset(given[rest.of + 1], rest.offset));
            self.copy(cursor, [to, from], aggregate, rest.offset);
        }
        // The proc's own arguments were all loaded on entry, so a tail call finds their places free.
        let area = is_tail.then_some(Op::Incoming).or(self.boundary.needs.allocates.then_some(Op::Outgoing));
        for (piece, operand) in plan.arguments.iter().zip(&operands[1..]) {
            if let (Location::Stack(offset), Some(area)) = (piece.location, area) {
                let to = self.on_stack(cursor, area, offset);
                cursor.make(Op::Store, piece.ty, &[to, *operand]);
            }
        }
        (cursor.proc.calls[id].operands, cursor.proc.calls[id].shape) = (operands, plan.shape.clone());
        cursor.keep(value);
        let (is_scalar, ty) = (plan.shape.result.is_some(), cursor.proc[value].ty);
        if is_tail || !is_scalar {
            cursor.proc[value].ty = word;
        }
        match (shape.result.as_ref().filter(|_| !is_tail).map(|result| &result.aggregate), room) {
            (None, _) => {}
            (Some(_), _) if is_scalar => self.receive(cursor, value, plan.results[0].ty),
            (Some(Some(_)), Some(room)) => cursor.replace(value, room),
            (Some(None), Some(room)) => {
                let whole = cursor.make(Op::Load, ty, &[room]);
                cursor.replace(value, whole);
            }
            (Some(aggregate), None) => {
                let result = |(number, piece): (u32, &Piece)| {
                    let inst = Inst::new(Op::CallResult, piece.ty, &[value], cursor.span);
                    let result = cursor.proc.add(inst.with(Payload::Output(number)));
                    cursor.keep(result)
                };
                let results: Vec<_> = (0..).zip(&plan.results).map(result).collect();
                let pieces = plan.results.iter().zip(results.iter().copied());
                let whole = match aggregate {
                    Some(aggregate) => self.gather(cursor, aggregate, pieces, None),
                    None => self.join_words(cursor, ty, pieces),
                };
                cursor.replace(value, whole);
                self.boundary.results.insert(id, results);
            }
        }
        self.boundary.calls[id] = Some(plan);
        Ok(())
    }
}
