//! A proc as text, for tests and for debugging.

use std::fmt;

use super::{Bits, Cfg, Edge, Exit, Payload, Proc, ValueId, fold};

impl Proc {
    fn operand(&self, value: ValueId) -> String {
        let inst = &self[value];
        match inst.payload {
            Payload::Number(bits) if inst.ty.is_float() => format!("{:?}", fold::float(inst.ty, bits.0)),
            Payload::Number(Bits(number)) => number.to_string(),
            Payload::Symbol(symbol) => symbol.to_string(),
            Payload::Slot(slot) => slot.to_string(),
            _ => value.to_string(),
        }
    }

    fn list(&self, values: &[ValueId]) -> String {
        values.iter().map(|value| self.operand(*value)).collect::<Vec<_>>().join(", ")
    }

    fn edge(&self, edge: &Edge) -> String {
        format!("b{}({})", edge.to.0, self.list(&edge.args))
    }
}

impl fmt::Display for Proc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cfg = Cfg::new(self);
        for (id, block) in self.blocks.iter().filter(|(id, _)| cfg.is_reachable(*id)) {
            writeln!(f, "b{}({}):", id.0, self.list(&block.params))?;
            for &value in &block.insts {
                let (inst, operands) = (&self[value], self.list(self.operands(value)));
                let volatile = if inst.is_volatile() { "volatile " } else { "" };
                let tail = if self.call(value).is_some_and(|call| call.is_tail) { "tail " } else { "" };
                writeln!(f, "    v{} = {volatile}{tail}{}.{}({operands})", value.0, inst.op.name(), inst.ty.suffix())?;
            }
            match &block.exit {
                Exit::Jump(edge) => writeln!(f, "    jump {}", self.edge(edge)),
                Exit::Branch { test, edges: [yes, no] } => {
                    writeln!(f, "    branch {}, {}, {}", self.operand(*test), self.edge(yes), self.edge(no))
                }
                Exit::Switch(switch) => {
                    let case =
                        |(number, edge): &(i64, u32)| format!("{number}: {}", self.edge(&switch.edges[*edge as usize]));
                    let cases = switch.cases.iter().map(case).collect::<Vec<_>>().join(", ");
                    writeln!(
                        f,
                        "    switch {}, {cases}, else {}",
                        self.operand(switch.value),
                        self.edge(&switch.edges[0])
                    )
                }
                Exit::Return(_) | Exit::ReturnPieces(_) => {
                    writeln!(f, "    return {}", self.list(block.exit.own_operands()))
                }
                Exit::Trap => writeln!(f, "    trap"),
            }?;
        }
        Ok(())
    }
}
