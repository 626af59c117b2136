//! Lowers a function's blocks, phis and jumps, and checks them against one another.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use smallvec::SmallVec;

use super::body::{Block, Body, Jump, LabelId, Operand, TemporaryId, Value};
use super::outline::Outline;
use super::storage::{self, Storage};
use crate::front::lower::simplify::simplify;
use crate::ir::ssa::Variables;
use crate::ir::{BlockId, Cfg, Edge, Exit, Inst, Op, Payload, Proc, Slot, SymbolId, Type, ValueId, VariableId};
use crate::source::{Fault, Outcome, Span, limits};

pub struct Lowering<'a> {
    pub body: &'a Body<'a>,
    pub outline: &'a Outline<'a>,
    pub word: Type,
    pub proc: Proc,
    pub variables: Variables,
    pub homes: PrimaryMap<TemporaryId, Home>,
    /// Where instructions go.
    pub block: BlockId,
    /// Of the instruction that is being lowered.
    pub span: Span,
    /// Where each of the source's blocks starts.
    starts: SecondaryMap<LabelId, BlockId>,
    frame_bytes: u64,
}

/// Where a temporary's value is.
#[derive(Clone, Copy)]
pub enum Home {
    /// Its latest, for one that stays within a block. A compare's is still a word.
    Value(Option<ValueId>),
    Variable(VariableId),
    /// The address of a slot, which holds from the start.
    Slot(ValueId),
    /// It has none: this variable holds what it would point to.
    Pointee(VariableId),
}

pub fn lower(body: &Body, symbol: SymbolId, outline: &Outline) -> Result<Proc, Vec<Fault>> {
    let span = outline.symbols[symbol].span;
    let mut lowering = Lowering {
        body,
        outline,
        word: outline.target.word,
        proc: Proc::new(symbol, body.shape.clone(), span),
        variables: Variables::default(),
        homes: PrimaryMap::with_capacity(body.temporaries.len()),
        block: BlockId::ENTRY,
        span,
        starts: SecondaryMap::new(),
        frame_bytes: 0,
    };
    lowering.proc.insts.reserve(body.instructions.len());
    lowering.proc.calls.reserve_exact(body.call_shapes.len());
    lowering.make_homes()?;
    let arrivals = lowering.make_blocks();
    for (parameter, argument) in body.parameters.iter().zip(&body.shape.arguments) {
        let value = lowering.parameter(argument.ty);
        lowering.receive(*parameter, value, argument)?;
    }
    let mut faults = Vec::new();
    for (position, block) in body.blocks.iter().enumerate() {
        lowering.lower_block(block, position, &arrivals, &mut faults);
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let Lowering { mut proc, variables, .. } = lowering;
    if proc.blocks.len() > 1 {
        let cfg = Cfg::new(&proc);
        let stand_ins = variables.connect(&mut proc, &cfg);
        simplify(&mut proc, cfg, stand_ins);
    }
    proc.insts.shrink_to_fit();
    Ok(proc)
}

/// How control comes to a block.
#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    /// Always from the block before it, and by no other way, so the two become one.
    Continues,
    /// By one edge, from the block before it, so that all that was known there still holds.
    Branches,
    Elsewhere,
}

impl Lowering<'_> {
    fn make_homes(&mut self) -> Outcome<()> {
        for (id, storage) in storage::choose(self.body) {
            let temporary = &self.body.temporaries[id];
            let mut variable = |ty| self.variables.add(ty, self.proc.variables.push(temporary.name.into()).into());
            let home = match storage {
                Storage::Unknown | Storage::Within(_) => Home::Value(None),
                Storage::Variable => Home::Variable(variable(self.body.type_of(id))),
                Storage::Scalar(_, ty) => Home::Pointee(variable(ty.unwrap_or(self.word))),
                Storage::Slot(slot) => Home::Slot(self.slot(slot, temporary.span)?),
            };
            self.homes.push(home);
        }
        Ok(())
    }

    /// The address of a new slot.
    pub fn slot(&mut self, slot: Slot, span: Span) -> Outcome<ValueId> {
        let most = limits::FRAME_BYTES.min(1 << (self.word.bits() - 1));
        self.frame_bytes = self.frame_bytes.saturating_add(slot.size);
        if self.frame_bytes >= most {
            return Err(Fault::limit(span, "frame size", most - 1, "bytes"));
        }
        let slot = self.proc.slots.push(Slot { size: slot.size.max(1), ..slot });
        Ok(self.proc.constant(self.word, Payload::Slot(slot)))
    }

    fn make_blocks(&mut self) -> Vec<Arrival> {
        let (blocks, mut edges) = (&self.body.blocks, SecondaryMap::<LabelId, u32>::new());
        blocks.iter().flat_map(|block| block.jump.targets()).for_each(|to| edges[*to] += 1);
        let later = blocks.iter().zip(&blocks[1..]).map(|(before, block)| {
            let arrival = match before.jump.targets() {
                targets if edges[block.label] != 1 || !targets.contains(&block.label) => Arrival::Elsewhere,
                [_] if block.phis.is_empty() => Arrival::Continues,
                _ => Arrival::Branches,
            };
            if arrival != Arrival::Continues {
                self.starts[block.label] = self.proc.add_block();
            }
            arrival
        });
        std::iter::once(Arrival::Continues).chain(later).collect()
    }

    fn parameter(&mut self, ty: Type) -> ValueId {
        let parameter = self.proc.add(Inst::new(Op::Param, ty, &[], self.span));
        self.proc[self.block].params.push(parameter);
        parameter
    }

    fn lower_block(&mut self, block: &Block, position: usize, arrivals: &[Arrival], faults: &mut Vec<Fault>) {
        let mut note = |outcome: Outcome<()>| faults.extend(outcome.err().filter(|_| faults.len() < limits::ERRORS));
        if arrivals[position] != Arrival::Continues {
            self.block = self.starts[block.label];
        }
        if arrivals[position] == Arrival::Elsewhere {
            self.variables.forget();
        }
        let parameters: SmallVec<[_; 4]> = block
            .phis
            .iter()
            .map(|phi| {
                self.span = phi.span;
                self.parameter(phi.ty)
            })
            .collect();
        for (phi, parameter) in block.phis.iter().zip(parameters) {
            self.assign(phi.result, parameter);
            note(phi.entries.iter().try_for_each(|entry| self.check_leads(entry.from, block.label, entry.span)));
        }
        for instruction in self.body.instructions_of(block) {
            self.span = instruction.span;
            note(self.instruction(instruction, position == 0));
        }
        if arrivals.get(position + 1) != Some(&Arrival::Continues) {
            self.span = block.jump_span;
            note(self.exit(block).map(|exit| self.leave(exit)));
        }
    }

    pub fn leave(&mut self, exit: Exit) {
        (self.proc[self.block].exit, self.proc[self.block].exit_span) = (exit, self.span);
    }

    fn check_leads(&self, from: LabelId, to: LabelId, span: Span) -> Outcome<()> {
        if self.body.blocks[self.body.position(from)].jump.targets().contains(&to) {
            return Ok(());
        }
        let [from, to] = [from, to].map(|label| self.body.labels[label].name);
        Err(Fault::new(span, format!("`{from}` does not lead to `{to}`")))
    }

    fn exit(&mut self, block: &Block) -> Outcome<Exit> {
        Ok(match block.jump {
            Jump::Always(to) => Exit::Jump(self.edge(block, to)?),
            Jump::NotZero(test, [yes, no]) => {
                let (test, edges) = (self.test(&test)?, [self.edge(block, yes)?, self.edge(block, no)?]);
                match (self.proc.as_integer(test), edges) {
                    (Some(0), [_, edge]) | (Some(_), [edge, _]) => Exit::Jump(edge),
                    (None, [edge, _]) if yes == no => Exit::Jump(edge),
                    (None, edges) => Exit::Branch { test, edges },
                }
            }
            Jump::Return(result) => Exit::Return(self.result(result)?),
            Jump::Halt => Exit::Trap,
        })
    }

    /// A word that is 1 if the lower 32 bits of the operand are not all zero.
    fn test(&mut self, operand: &Operand) -> Outcome<ValueId> {
        if let Value::Bits(bits) = operand.value {
            return Ok(self.proc.number(self.word, (bits as i32 != 0).into()));
        }
        self.outline.require(Type::I32, operand.span)?;
        let value = self.read(operand, Type::I32)?;
        if self.proc[value].op.is_compare() {
            return Ok(value);
        }
        let operands = [self.resized(value, Type::I32, Op::ZExt), self.proc.number(Type::I32, 0)];
        Ok(self.apply(Op::Ne, self.word, &operands))
    }

    /// A bare `ret` is allowed in any function, and its value is then unspecified.
    fn result(&mut self, operand: Option<Operand>) -> Outcome<Option<ValueId>> {
        let Some(result) = &self.body.shape.result else { return Ok(None) };
        Ok(Some(match (operand, result.aggregate.as_ref()) {
            (Some(operand), _) => self.operand(&operand, result.ty)?,
            (None, Some(layout)) => self.slot(Slot { size: layout.size, align: layout.align }, self.span)?,
            (None, None) => self.proc.number(result.ty, 0),
        }))
    }

    fn edge(&mut self, from: &Block, to: LabelId) -> Outcome<Edge> {
        let (body, mut edge) = (self.body, Edge::to(self.starts[to]));
        for phi in &body.blocks[body.position(to)].phis {
            let Ok(index) = phi.entries.binary_search_by_key(&from.label, |entry| entry.from) else {
                let message = format!("this phi has no value for `{}`", body.labels[from.label].name);
                return Err(Fault::new(phi.span, message).note(from.jump_span, "that block leads to the phi's here"));
            };
            edge.args.push(self.operand(&phi.entries[index].operand, phi.ty)?);
        }
        Ok(edge)
    }
}
