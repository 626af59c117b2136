//! Replaces each op that no tile takes with what the machine computes it by: other ops, or a call of a routine.

use cranelift_entity::EntitySet;

use super::Setting;
use crate::ir::{Call, Cfg, Cursor, Inst, Op, Payload, Proc, Step, Type, ValueId, rewrite};
use crate::machine::{Plan, Recipe, Signature};
use crate::source::{Fault, Outcome};

/// The `tested` compares stay as they are.
pub fn run(proc: &mut Proc, cfg: &Cfg, setting: Setting, tested: &EntitySet<ValueId>) -> Outcome<()> {
    rewrite(proc, cfg, |cursor, step| {
        match step {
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
            Plan::Native | Plan::Missing => Ok(cursor.keep(value)),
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

    fn call_routine(self, cursor: &mut Cursor, number: usize, ty: Type, arguments: &[ValueId]) -> Outcome<ValueId> {
        let machine = self.machine;
        let types = || arguments.iter().map(|argument| cursor.proc[*argument].ty);
        let routine = self.routines[number].as_ref().filter(|routine| {
            routine.shape.result.as_ref().is_some_and(|result| result.ty == ty)
                && routine.shape.arguments.iter().map(|argument| argument.ty).eq(types())
        });
        let routine = routine.ok_or_else(|| {
            let ((name, group), types) =
                (&machine.routines[number], types().map(Type::name).collect::<Vec<_>>().join(", "));
            let message =
                format!("these routines have no `proc {name}` that takes ({types}) and gives an {}", ty.name());
            Fault::new(machine.routine_groups[*group].span, message)
                .note(cursor.span, "a rewrite calls it for this statement")
        })?;
        let target = cursor.proc.constant(machine.target.word, Payload::Symbol(routine.symbol));
        let call = Call::new([&[target], arguments].concat(), routine.shape.clone());
        let call = cursor.proc.add_call(call, cursor.span);
        Ok(cursor.keep(call))
    }
}
