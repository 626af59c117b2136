//! Checks that a proc is well-formed SSA. Debug builds run it after every pass.

use super::{BlockId, Exit, Flow, Op, Payload, Proc, Type, ValueId};

/// Where a value is defined: its block, and how many values come before it there.
type Definition = (BlockId, usize);

impl Proc {
    /// Panics in a debug build if the pass has left the proc malformed.
    #[inline]
    pub fn verify_after(&self, pass: &str, word: Type) {
        debug_assert_eq!(verify(self, word), Ok(()), "after {pass}:\n{self}");
    }
}

fn verify(proc: &Proc, word: Type) -> Result<(), String> {
    let flow = Flow::new(proc);
    let ensure = |holds: bool, fault: &dyn Fn() -> String| if holds { Ok(()) } else { Err(fault()) };
    ensure(flow.cfg.predecessors(BlockId::ENTRY).is_empty(), &|| "an edge leads to the entry".into())?;
    let mut positions = proc.by_value(None::<Definition>);
    for &block in &flow.cfg.order {
        let params = proc[block].params.len();
        let mut define = |index: usize, value: ValueId| {
            let is_new = positions[value].replace((block, index)).is_none();
            let op = proc[value].op;
            let is_in_place = (op == Op::Param) == (index < params) && !op.is_constant();
            ensure(is_new && is_in_place, &|| format!("v{} is out of place", value.0))
        };
        for (index, &value) in proc[block].params.iter().chain(&proc[block].insts).enumerate() {
            define(index, value)?;
        }
        let check_use = |operand: ValueId, index: usize| {
            let dominates = |(home, at): Definition| {
                if home == block { at < index } else { flow.dominators.dominates(home, block) }
            };
            let is_defined = proc[operand].op.is_constant() || positions[operand].is_some_and(dominates);
            ensure(is_defined, &|| format!("v{} does not dominate its use in b{}", operand.0, block.0))
        };
        for (index, &value) in proc[block].insts.iter().enumerate() {
            proc.operands(value).iter().try_for_each(|operand| check_use(*operand, params + index))?;
            ensure(is_well_typed(proc, value, word), &|| format!("v{} has operands of the wrong types", value.0))?;
        }
        proc[block].exit.operands().try_for_each(|operand| check_use(operand, usize::MAX))?;
        ensure(is_exit_well_typed(proc, &proc[block].exit, word), &|| {
            format!("b{} ends with the wrong types", block.0)
        })?;
    }
    Ok(())
}

fn is_well_typed(proc: &Proc, value: ValueId, word: Type) -> bool {
    let inst = &proc[value];
    let [a, b, c] = inst.args.map(|arg| proc[arg].ty);
    let has_right_payload = match inst.payload {
        Payload::Access(_) => inst.op.is_access(),
        Payload::Call(_) => inst.op == Op::Call,
        Payload::Asm(_) => inst.op == Op::Asm,
        Payload::Output(_) => matches!(inst.op, Op::AsmOutput | Op::CallResult),
        Payload::None => {
            !inst.op.is_access() && !matches!(inst.op, Op::Call | Op::Asm | Op::AsmOutput | Op::CallResult)
        }
        Payload::Number(_) | Payload::Symbol(_) | Payload::Slot(_) => false,
    };
    match inst.op {
        _ if !has_right_payload => false,
        Op::Call => {
            let arguments =
                proc.call(value).into_iter().flat_map(|call| &call.shape.arguments).map(|argument| argument.ty);
            proc.operands(value).iter().map(|operand| proc[*operand].ty).eq([word].into_iter().chain(arguments))
        }
        Op::Asm | Op::AsmOutput | Op::CallResult => true,
        Op::Load | Op::VaStart | Op::VaAlign | Op::VaArg => a == word,
        Op::CopyMemory => [a, b, c] == [word; 3] && proc.as_integer(inst.args[2]).is_some() && !inst.ty.is_float(),
        Op::Store => (a, b) == (word, inst.ty),
        Op::Select => a == word && [b, c] == [inst.ty; 2],
        Op::SExt | Op::ZExt => a < inst.ty,
        Op::Trunc => a > inst.ty,
        Op::Pair | Op::SMulWide | Op::UMulWide => a == b && a.double() == Some(inst.ty),
        Op::Low | Op::High => a.half() == Some(inst.ty),
        // The tile for a shift of two words takes a count of one.
        op if op.is_shift() && inst.ty > word => a == inst.ty && !b.is_float(),
        op if op.is_conversion() => a != inst.ty,
        op if op.is_compare() => a == b && inst.ty == word,
        _ => proc.operands(value).iter().all(|operand| proc[*operand].ty == inst.ty),
    }
}

fn is_exit_well_typed(proc: &Proc, exit: &Exit, word: Type) -> bool {
    let ty = |value: &ValueId| proc[*value].ty;
    let own_fits = match exit {
        Exit::Branch { test, .. } => ty(test) == word,
        Exit::Return(result) => result.as_ref().map(ty) == proc.shape.result.as_ref().map(|result| result.ty),
        Exit::Switch(switch) => {
            let fits = |(number, edge): &(i64, u32)| {
                ty(&switch.value).wrap(*number) == *number && (*edge as usize) < switch.edges.len()
            };
            !ty(&switch.value).is_float()
                && switch.cases.iter().all(fits)
                && switch.cases.is_sorted_by(|a, b| a.0 < b.0)
        }
        Exit::Jump(_) | Exit::ReturnPieces(_) | Exit::Trap => true,
    };
    own_fits && exit.edges().iter().all(|edge| edge.args.iter().map(ty).eq(proc[edge.to].params.iter().map(ty)))
}
