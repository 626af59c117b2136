//! Gives the address of thread-local data an op of its own, or refuses it where the machine has no tile for that.

use super::Setting;
use crate::ir::{Cfg, Op, Proc, ValueId};
use crate::machine::{Plan, Signature};
use crate::source::{Fault, Outcome};

pub fn run(proc: &mut Proc, cfg: &Cfg, setting: Setting) -> Outcome<()> {
    let (machine, mut is_any) = (setting.machine, false);
    for inst in
        proc.insts.values_mut().filter(|inst| inst.symbol().is_some_and(|id| setting.symbols[id].is_thread_local))
    {
        (inst.op, is_any) = (Op::ThreadLocal, true);
    }
    let signature = Signature::new(Op::ThreadLocal, machine.target.word);
    if !is_any || matches!(machine.legality.plan(signature), Plan::Native) {
        return Ok(());
    }
    let is_local = |value: &ValueId| proc[*value].op == Op::ThreadLocal;
    let first_use = cfg.order.iter().map(|block| &proc[*block]).find_map(|block| {
        let user = block.insts.iter().find(|value| proc.operands(**value).iter().any(is_local));
        let is_in_exit = block.exit.operands().any(|value| is_local(&value));
        user.map(|user| proc[*user].span).or(is_in_exit.then_some(block.exit_span))
    });
    first_use.map_or(Ok(()), |span| {
        let fault = Fault::new(span, format!("{} has no thread-local data", machine.target.name));
        Err(fault.hint(format!("a machine needs: {}", Signature::rule_to_add(&[signature]))))
    })
}
