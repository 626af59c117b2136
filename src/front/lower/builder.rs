//! Lowers one proc's statements into blocks.

use super::simplify::simplify;
use crate::front::check::typed::{self, Body, LabelId, LocalId, Statement};
use crate::ir::ssa::Variables;
use crate::ir::{Asm, BlockId, Cfg, Edge, Exit, Inst, Op, Payload, Proc, Type, ValueId};
use crate::source::Span;

pub struct Builder<'a> {
    pub body: &'a Body,
    pub word: Type,
    pub proc: Proc,
    pub variables: Variables,
    /// The statement being lowered.
    pub span: Span,
    /// Whether control can be here, in the last block. If not, code is dropped up to the next label that is used.
    pub is_reachable: bool,
    /// Whether the last block has done nothing yet, so that a label may stand at its start.
    is_blank: bool,
    /// Until the proc is finished, an edge holds a place in this list and not a block.
    labels: Vec<Destination>,
}

#[derive(Clone, Copy, Default)]
struct Destination {
    block: BlockId,
    edges_so_far: u32,
}

pub fn lower(typed: &typed::Proc, word: Type) -> Proc {
    let body = &typed.body;
    let mut builder = Builder {
        body,
        word,
        proc: Proc::new(typed.symbol, typed.shape.clone(), typed.span),
        variables: Variables::default(),
        span: typed.span,
        is_reachable: true,
        is_blank: false,
        labels: vec![Destination::default(); body.labels.len()],
    };
    for (local, (name, ty)) in &body.locals {
        builder.variables.add(*ty, (!name.is_empty()).then_some(local).into());
    }
    builder.proc.insts.reserve(body.exprs.len());
    builder.proc.blocks.reserve(body.labels.len() * 2);
    builder.proc.calls.reserve_exact(body.calls.len());
    builder.proc.slots.clone_from(&body.slots);
    builder.proc.variables = body.locals.values().map(|local| local.0.clone()).collect();
    for (local, argument) in body.locals.keys().zip(&typed.shape.arguments) {
        let parameter = builder.proc.add(Inst::new(Op::Param, argument.ty, &[], typed.span));
        builder.proc[BlockId::ENTRY].params.push(parameter);
        builder.write(local, parameter);
    }
    for (statement, span) in &body.statements {
        builder.span = *span;
        builder.statement(statement);
    }
    if builder.is_reachable {
        builder.span = typed.span;
        let zero = typed.shape.result.as_ref().map(|result| builder.proc.number(result.ty, 0));
        builder.leave(Exit::Return(zero));
    }
    builder.finish()
}

impl Builder<'_> {
    fn finish(mut self) -> Proc {
        if !self.labels.is_empty() {
            for edge in self.proc.blocks.values_mut().flat_map(|block| block.exit.edges_mut()) {
                edge.to = self.labels[edge.to.0 as usize].block;
            }
            let cfg = Cfg::new(&self.proc);
            let stand_ins = self.variables.connect(&mut self.proc, &cfg);
            simplify(&mut self.proc, cfg, stand_ins);
        }
        self.proc.insts.shrink_to_fit();
        self.proc
    }

    fn statement(&mut self, statement: &Statement) {
        match *statement {
            Statement::Label(label) => self.place(label),
            _ if !self.is_reachable => {}
            Statement::Set(local, value) => {
                let value = self.value(value);
                self.write(local, value);
            }
            Statement::Store { address, value, is_volatile } => {
                let operands = [self.value(address), self.value(value)];
                self.push(
                    Inst::new(Op::Store, self.proc[operands[1]].ty, &operands, self.span).with_volatility(is_volatile),
                );
            }
            Statement::Evaluate(call) => drop(self.value(call)),
            Statement::Jump(to) => self.jump(to),
            Statement::Branch { test, when, to } => {
                let next = self.add_label();
                self.branch(test, if when { [to, next] } else { [next, to] });
                self.place(next);
            }
            Statement::Switch(ref switch) => {
                let (value, edge) = (self.value(switch.value), |label| Edge::to(BlockId(label)));
                match self.proc.as_integer(value) {
                    Some(known) => self
                        .jump(switch.cases.iter().find(|case| case.0 == known).map_or(switch.default, |case| case.1)),
                    None => {
                        let cases = switch.cases.iter().map(|&(number, label)| (number, edge(label)));
                        self.leave(Exit::switch(value, cases, edge(switch.default)));
                    }
                }
            }
            Statement::Return(result) => {
                let result = result.map(|result| self.value(result));
                self.leave(Exit::Return(result));
            }
            Statement::Asm(ref asm) => {
                let operands = asm.inputs.iter().map(|input| self.value(*input)).collect();
                let id = self.proc.asms.push(Asm { operands, ..asm.code.clone() });
                let text = self.push(Inst::new(Op::Asm, self.word, &[], self.span).with(Payload::Asm(id)));
                for (number, &local) in (0..).zip(&asm.outputs) {
                    let output = Inst::new(Op::AsmOutput, self.body.locals[local].1, &[text], self.span);
                    let output = self.push(output.with(Payload::Output(number)));
                    self.write(local, output);
                }
            }
        }
    }

    #[inline]
    fn current(&self) -> BlockId {
        BlockId(self.proc.blocks.len() as u32 - 1)
    }

    #[inline]
    pub fn push(&mut self, inst: Inst) -> ValueId {
        let value = self.proc.add(inst);
        self.append(value)
    }

    #[inline]
    pub fn append(&mut self, value: ValueId) -> ValueId {
        let block = self.current();
        self.proc[block].insts.push(value);
        self.is_blank = false;
        value
    }

    #[inline]
    pub fn read(&mut self, local: LocalId) -> ValueId {
        self.is_blank = false;
        self.variables.read(local, self.current(), &mut self.proc)
    }

    #[inline]
    pub fn write(&mut self, local: LocalId, value: ValueId) {
        self.is_blank = false;
        self.variables.write(local, self.current(), value, &mut self.proc);
    }

    pub fn add_label(&mut self) -> LabelId {
        self.labels.push(Destination::default());
        self.labels.len() as LabelId - 1
    }

    pub fn jump(&mut self, to: LabelId) {
        self.leave(Exit::Jump(Edge::to(BlockId(to))));
    }

    pub fn leave(&mut self, exit: Exit) {
        exit.edges().iter().for_each(|edge| self.labels[edge.to.0 as usize].edges_so_far += 1);
        let block = self.current();
        (self.proc[block].exit, self.proc[block].exit_span) = (exit, self.span);
        self.is_reachable = false;
    }

    pub fn place(&mut self, label: LabelId) {
        let declared = self.body.labels.get(label as usize);
        let (is_revisited, edges) =
            (declared.is_some_and(|label| label.is_revisited), self.labels[label as usize].edges_so_far);
        if edges == 0 && !is_revisited {
            return;
        }
        let follows_its_only_edge = !self.is_reachable
            && !is_revisited
            && edges == 1
            && self.proc[self.current()].exit.edges().iter().any(|edge| edge.to.0 == label);
        if !follows_its_only_edge {
            self.variables.forget();
        }
        if self.is_reachable && !self.is_blank {
            self.jump(label);
        }
        if !self.is_reachable {
            self.proc.add_block();
        }
        let block = self.current();
        (self.labels[label as usize].block, self.is_reachable, self.is_blank) = (block, true, true);
        if self.proc[block].label.is_none() {
            self.proc[block].label = declared.and_then(|label| label.name.clone());
        }
    }
}
