//! Replaces each op that no tile takes with what the machine computes it by: other ops, or a call of a routine.

use std::sync::Arc;

use cranelift_entity::EntitySet;

use super::Setting;
use crate::ir::{Argument, Call, CallShape, Cfg, Cursor, Inst, Op, Payload, Proc, Step, Type, ValueId, rewrite};
use crate::machine::{Plan, Recipe, RoutineName, Signature};
use crate::source::{Fault, Outcome};

/// The `tested` compares stay as they are.
pub fn run(proc: &mut Proc, cfg: &Cfg, setting: Setting, tested: &EntitySet<ValueId>) -> Outcome<()> {
    let has_pairs = !setting.machine.target.holds(Type::I64);
    rewrite(proc, cfg, |cursor, step| {
        match step {
            Step::Inst(value) if has_pairs && own_pairs(cursor, value) => _ = cursor.keep(value),
            Step::Inst(value) if tested.contains(value) => _ = cursor.keep(value),
            Step::Inst(value) => {
                limit_count(cursor.proc, value);
                let result = setting.place(cursor, value)?;
                cursor.replace(value, result);
            }
            Step::Params(_) | Step::Exit(_) => {}
        }
        Ok(())
    })
}

/// Gives the instruction a copy of each of its operands that is a pair, which its tile can then take apart. Of a
/// shift's count it keeps the lower half. Returns whether there were any.
fn own_pairs(cursor: &mut Cursor, value: ValueId) -> bool {
    let (Inst { op, args, .. }, mut is_any) = (cursor.proc[value], false);
    for (index, operand) in args.into_iter().enumerate().take(op.arity()) {
        let pair = cursor.proc[operand];
        if pair.op == Op::Pair {
            is_any = true;
            cursor.proc[value].args[index] = match index {
                1 if op.is_shift() => pair.args[0],
                _ => cursor.make(Op::Pair, pair.ty, &pair.args[..2]),
            };
        }
    }
    is_any
}

/// A shift by the width or more has an unspecified result, but the instruction must still assemble.
#[inline]
fn limit_count(proc: &mut Proc, value: ValueId) {
    if let Inst { op: Op::Shl | Op::SShr | Op::UShr | Op::Rotl, ty, args: [_, count, _], .. } = proc[value]
        && let Some(count) = proc.as_integer(count).filter(|count| !(0..ty.bits().into()).contains(count))
    {
        proc[value].args[1] = proc.number(ty, count & i64::from(ty.bits() - 1));
    }
}

impl Setting<'_> {
    /// Appends the instruction, or what the machine computes it by. Where nothing does, a guarded tile may still.
    #[inline]
    fn place(self, cursor: &mut Cursor, value: ValueId) -> Outcome<ValueId> {
        match self.machine.legality.plan(Signature::of(cursor.proc, value)) {
            Plan::Replace { recipe, .. } => self.follow(cursor, recipe, &{ cursor.proc[value].args }),
            Plan::Native | Plan::Split | Plan::Missing => Ok(cursor.keep(value)),
        }
    }

    fn follow(self, cursor: &mut Cursor, recipe: &Recipe, operands: &[ValueId; 3]) -> Outcome<ValueId> {
        match recipe {
            Recipe::Operand(index) => Ok(operands[*index]),
            Recipe::Number(ty, bits) => Ok(cursor.proc.number(*ty, *bits)),
            Recipe::Op(signature, parts) => {
                let mut inst = Inst::new(signature.op, signature.result(self.machine.target.word), &[], cursor.span);
                for (value, part) in inst.args.iter_mut().zip(parts) {
                    *value = self.follow(cursor, part, operands)?;
                }
                if let Some(constant) = cursor.proc.folded(&inst) {
                    return Ok(constant);
                }
                let value = cursor.proc.add(inst);
                self.place(cursor, value)
            }
            Recipe::Call(routine, ty, parts) => {
                let arguments: Outcome<Vec<_>> = parts.iter().map(|part| self.follow(cursor, part, operands)).collect();
                self.call_routine(cursor, *routine, *ty, &arguments?)
            }
        }
    }

    pub(super) fn call_routine(
        self,
        cursor: &mut Cursor,
        number: usize,
        ty: Type,
        arguments: &[ValueId],
    ) -> Outcome<ValueId> {
        let machine = self.machine;
        let types = || arguments.iter().map(|argument| cursor.proc[*argument].ty);
        // Of an extern nothing is known, so nothing that it takes or gives may need an extension.
        let as_given = || {
            let scalar = |ty: Type| (ty.bits() >= machine.target.word.bits()).then(|| Argument::scalar(ty, false));
            let (arguments, result) = (types().map(scalar).collect::<Option<_>>()?, Some(scalar(ty)?));
            Some(Arc::new(CallShape { arguments, result, ..CallShape::default() }))
        };
        let routine = self.routines[number].as_ref();
        let routine = routine.and_then(|routine| Some((routine.symbol, routine.shape.clone().or_else(as_given)?)));
        let routine = routine.filter(|(_, shape)| {
            shape.result.as_ref().is_some_and(|result| result.ty == ty)
                && shape.arguments.iter().map(|argument| argument.ty).eq(types())
        });
        let (symbol, shape) = routine.ok_or_else(|| {
            let (RoutineName { name, group }, types) =
                (&machine.routines[number], types().map(Type::name).collect::<Vec<_>>().join(", "));
            let message =
                format!("these routines have no `proc {name}` that takes ({types}) and gives an {}", ty.name());
            Fault::new(machine.routine_groups[*group].span, message)
                .note(cursor.span, "a rewrite calls it for this statement")
        })?;
        let target = cursor.proc.constant(machine.target.word, Payload::Symbol(symbol));
        let call = Call::new([&[target], arguments].concat(), shape);
        let call = cursor.proc.add_call(call, cursor.span);
        Ok(cursor.keep(call))
    }
}
