//! Replaces each op that the machine has no tile for, and gives each branch and select a compare of its own.
//!
//! Afterwards a block that ends in a branch has an [`Op::Branch`] as its last instruction.

use super::Setting;
use super::boundary::{Boundary, CallPlans};
use crate::ir::{BlockId, Call, Cfg, Exit, Inst, Op, Proc, Type, ValueId, fold};
use crate::machine::{Plan, Recipe, Signature, Tester, extension};
use crate::script::Evaluator;
use crate::source::{Fault, Outcome, Span};

pub struct Legaliser<'a, 'p> {
    pub proc: &'a mut Proc,
    pub setting: Setting<'a>,
    pub plans: &'a mut CallPlans,
    pub evaluator: &'a mut Evaluator<'p>,
    pub boundary: Boundary,
    /// What stands for each of the proc's original values.
    pub replacements: Vec<ValueId>,
    /// The current block's new instructions.
    pub out: Vec<ValueId>,
    pub span: Span,
}

pub fn legalise(
    proc: &mut Proc,
    order: &[BlockId],
    cfg: &Cfg,
    setting: Setting,
    plans: &mut CallPlans,
    evaluator: &mut Evaluator,
) -> Outcome<Boundary> {
    let (replacements, span) = ((0..proc.insts.len() as u32).map(ValueId).collect(), proc.span);
    let mut following = vec![None; proc.blocks.len()];
    order.windows(2).for_each(|pair| following[pair[0].index()] = Some(pair[1]));
    let mut legaliser = Legaliser {
        proc,
        setting,
        plans,
        evaluator,
        boundary: Boundary::default(),
        replacements,
        out: Vec::new(),
        span,
    };
    legaliser.receive_parameters()?;
    for &block in &cfg.order {
        let mut insts = std::mem::take(&mut legaliser.proc[block].insts);
        insts.drain(..).try_for_each(|value| legaliser.instruction(value))?;
        legaliser.exit(block, following[block.index()])?;
        legaliser.proc[block].insts = std::mem::replace(&mut legaliser.out, insts);
    }
    Ok(legaliser.boundary)
}

impl Legaliser<'_, '_> {
    fn instruction(&mut self, value: ValueId) -> Outcome<()> {
        let original = self.proc[value];
        self.span = original.span;
        for operand in self.proc.operands_mut(value) {
            *operand = self.replacements[operand.index()];
        }
        let result = match original.op {
            Op::Call => self.call(value)?,
            Op::Asm => return self.asm(value),
            Op::AsmOutput => self.asm_output(value)?,
            Op::Select => {
                let (test, is_inverted) = self.condition(original.args[0], Tester::Select(original.ty), false)?;
                let [_, yes, no] = self.proc[value].args;
                self.proc[value].args = if is_inverted { [test, no, yes] } else { [test, yes, no] };
                self.place(value)?
            }
            Op::Shl | Op::SShr | Op::UShr | Op::Rotl => {
                // Such a count gives an unspecified result, but the instruction must still assemble.
                let mask = i64::from(original.ty.bits() - 1);
                if let Some(count) =
                    self.proc.as_integer(self.proc[value].args[1]).filter(|count| count & mask != *count)
                {
                    self.proc[value].args[1] = self.proc.number(original.ty, count & mask);
                }
                self.place(value)?
            }
            _ => self.place(value)?,
        };
        self.replace(value, result);
        Ok(())
    }

    pub fn replace(&mut self, value: ValueId, with: ValueId) {
        if with != value {
            self.replacements[value.index()] = with;
            self.proc[with].variable = self.proc[with].variable.or(self.proc[value].variable);
        }
    }

    /// Appends the instruction, or what the machine computes it by. Where nothing does, a guarded tile may still.
    #[inline]
    fn place(&mut self, value: ValueId) -> Outcome<ValueId> {
        if let Plan::Replace { recipe, .. } = self.setting.machine.legality.plan(Signature::of(self.proc, value)) {
            return self.follow(recipe, &{ self.proc[value].args });
        }
        self.out.push(value);
        Ok(value)
    }

    pub fn make(&mut self, op: Op, ty: Type, operands: &[ValueId]) -> Outcome<ValueId> {
        let number = |operand: &ValueId| {
            Some(&self.proc[*operand]).filter(|inst| matches!(inst.op, Op::Const | Op::FConst)).map(|inst| inst.imm)
        };
        let numbers = operands.first().and_then(number).zip(operands.last().and_then(number));
        if let Some(folded) = numbers.and_then(|(a, b)| fold::evaluate(op, ty, self.proc[operands[0]].ty, a, b)) {
            return Ok(self.proc.number(ty, folded));
        }
        let value = self.proc.add(Inst::new(op, ty, operands, self.span));
        self.place(value)
    }

    fn follow(&mut self, recipe: &Recipe, operands: &[ValueId; 3]) -> Outcome<ValueId> {
        match recipe {
            Recipe::Operand(index) => Ok(operands[*index]),
            Recipe::Number(ty, bits) => Ok(self.proc.number(*ty, *bits)),
            Recipe::Op(signature, parts) => {
                let mut values = [ValueId::default(); 3];
                for (value, part) in values.iter_mut().zip(parts) {
                    *value = self.follow(part, operands)?;
                }
                self.make(signature.op, signature.result(self.setting.machine.target.word), &values[..parts.len()])
            }
            Recipe::Call(routine, ty, parts) => {
                let arguments = parts.iter().map(|part| self.follow(part, operands)).collect::<Outcome<Vec<_>>>()?;
                self.call_routine(*routine, *ty, &arguments)
            }
        }
    }

    fn call_routine(&mut self, number: usize, ty: Type, arguments: &[ValueId]) -> Outcome<ValueId> {
        let machine = self.setting.machine;
        let types = || arguments.iter().map(|argument| self.proc[*argument].ty);
        let routine = self.setting.routines[number].as_ref().filter(|routine| {
            routine.shape.result.is_some_and(|result| result.ty == ty)
                && routine.shape.arguments.iter().map(|argument| argument.ty).eq(types())
        });
        let routine = routine.ok_or_else(|| {
            let ((name, group), types) =
                (&machine.routines[number], types().map(Type::name).collect::<Vec<_>>().join(", "));
            let message =
                format!("these routines have no `proc {name}` that takes ({types}) and gives an {}", ty.name());
            Fault::new(machine.routine_groups[*group].span, message)
                .note(self.span, "a rewrite calls it for this statement")
        })?;
        let target = self.proc.constant(Op::Symbol, machine.target.word, routine.symbol.0.into());
        self.proc.calls.push(Call { operands: [&[target], arguments].concat(), shape: routine.shape.clone() });
        let call =
            self.proc.add(Inst { imm: self.proc.calls.len() as i64 - 1, ..Inst::new(Op::Call, ty, &[], self.span) });
        self.call(call)
    }

    /// The value for `tester` to test in place of the original `test`, and whether it means the opposite.
    fn condition(&mut self, test: ValueId, tester: Tester, prefers_inverted: bool) -> Outcome<(ValueId, bool)> {
        let (legality, word) = (&self.setting.machine.legality, self.setting.machine.target.word);
        let Inst { mut op, args: [mut a, mut b, _], .. } = self.proc[test];
        let testable = |op: Op, ty: Type| {
            let mut senses = [(Some(op), false), (op.inverted(), true)];
            senses.rotate_left(prefers_inverted.into());
            let types = Type::ALL.into_iter().filter(|wide| *wide == ty || *wide > ty && !wide.is_float());
            let mut choices = types.flat_map(|wide| {
                senses.into_iter().filter_map(move |(op, is_inverted)| Some((op?, is_inverted, wide)))
            });
            choices.find(|(op, _, wide)| legality.can_test(tester, *op, *wide))
        };
        let mut choice = if op.is_compare() { testable(op, self.proc[a].ty) } else { None };
        if choice.is_none() && !legality.can_test_register(tester, word) {
            (op, a, b) = (Op::Ne, self.replacements[test.index()], self.proc.number(word, 0));
            choice = testable(op, word);
        }
        let Some((chosen, is_inverted, wide)) = choice else { return Ok((self.replacements[test.index()], false)) };
        if wide != self.proc[a].ty {
            (a, b) = (self.make(extension(op, 0), wide, &[a])?, self.make(extension(op, 1), wide, &[b])?);
        }
        let compare = self.proc.add(Inst::new(chosen, word, &[a, b], self.span));
        self.out.push(compare);
        Ok((compare, is_inverted))
    }

    fn exit(&mut self, block: BlockId, next: Option<BlockId>) -> Outcome<()> {
        let mut exit = std::mem::take(&mut self.proc[block].exit);
        self.span = self.proc[block].exit_span;
        let original_test = exit.operands().next();
        exit.map_operands(|operand| self.replacements[operand.index()]);
        match (&mut exit, original_test) {
            (Exit::Return(Some(result)), _) => *result = self.give_result(*result)?,
            (Exit::Branch { test, edges }, Some(original)) => {
                let (condition, is_inverted) = self.condition(original, Tester::Branch, Some(edges[0].to) == next)?;
                edges.rotate_left(is_inverted.into());
                *test = self.proc.add(Inst::new(Op::Branch, self.setting.machine.target.word, &[condition], self.span));
                self.out.push(*test);
            }
            _ => {}
        }
        self.proc[block].exit = exit;
        Ok(())
    }
}
