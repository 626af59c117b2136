//! Makes the instructions of the chosen tiles. It works backwards, so a value is computed only if a user asked for it.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::hoist::Hoister;
use super::layout::place_blocks;
use super::tiler::{Bindings, Choice, Tiler};
use super::usage::must_run;
use super::{Bound, Instruction, Kind, Operand, Role, Selected, Virtual};
use crate::ir::{AsmId, Bits, BlockId, CallId, Edge, Exit, LoopId, Loops, Op, Payload, Proc, Type, ValueId};
use crate::legalise::{Boundary, Legal, Setting};
use crate::machine::{CallPlan, Constraint, Cost, Location, Nonterminal, Part, Pattern, Piece, Rule, Signature};
use crate::source::{Outcome, Span, limits};

const NONE: Virtual = Virtual::MAX;

struct Emitter<'a, 'p> {
    tiler: Tiler<'a, 'p>,
    proc: &'a Proc,
    setting: Setting<'a>,
    boundary: &'a Boundary,
    hoister: Hoister,
    /// Until the end, each block's instructions are in reverse.
    code: Selected,
    /// The virtual register that users have asked for each value in.
    registers: SecondaryMap<ValueId, Virtual>,
    /// The same for the two halves of a pair.
    halves: FxHashMap<ValueId, [Virtual; 2]>,
    /// Constants that the instruction being made reads from registers.
    wanted_constants: Vec<(ValueId, Virtual)>,
    current_loop: Option<LoopId>,
    /// Since the last block was closed, a tile has named a slot.
    uses_slot: bool,
    span: Span,
}

pub fn emit<'a>(tiler: Tiler<'a, '_>, legal: &'a Legal, loops: &Loops, setting: Setting<'a>) -> Outcome<Selected> {
    let (proc, Legal { cfg, order, boundary }) = (tiler.proc, legal);
    let hoister = Hoister::new(proc, cfg, loops, tiler.usage, &setting.machine.registers);
    let mut code = Selected::default();
    code.operands.reserve(proc.insts.len() * 2);
    code.bound.reserve(proc.insts.len() * 2);
    code.instructions.reserve(proc.insts.len());
    let positions = place_blocks(proc, order, cfg, loops, &mut code.blocks);
    let registers = proc.by_value(NONE);
    let mut emitter = Emitter {
        tiler,
        proc,
        setting,
        boundary,
        hoister,
        code,
        registers,
        halves: FxHashMap::default(),
        wanted_constants: Vec::new(),
        current_loop: None,
        uses_slot: false,
        span: proc.span,
    };
    for &block in cfg.order.iter().rev() {
        emitter.current_loop = loops.of(block);
        emitter.block(block, positions[block])?;
    }
    emitter.tiler.finish()?;
    let mut code = emitter.code;
    let mut ordered = Vec::with_capacity(code.instructions.len());
    for block in &mut code.blocks {
        let start = ordered.len() as u32;
        ordered.extend(
            code.instructions[block.instructions.start as usize..block.instructions.end as usize].iter().rev().cloned(),
        );
        block.instructions = start..ordered.len() as u32;
    }
    Ok(Selected { instructions: ordered, ..code })
}

impl<'a> Emitter<'a, '_> {
    fn block(&mut self, id: BlockId, position: usize) -> Outcome<()> {
        let block = &self.proc[id];
        self.span = block.exit_span;
        if let edges @ [_, _, ..] = block.exit.edges() {
            for (edge, successor) in edges.iter().zip(self.code.blocks[position].successors.clone()) {
                if self.code.blocks[successor as usize].origin.is_none() {
                    let start = self.code.instructions.len() as u32;
                    self.jump(edge, successor as usize)?;
                    self.close(successor as usize, start);
                }
            }
        }
        let start = self.code.instructions.len() as u32;
        match &block.exit {
            Exit::Jump(edge) => {
                self.wanted_constants = self.hoister.take_for(id);
                self.jump(edge, position)?;
            }
            Exit::Return(_) | Exit::ReturnPieces(_) => {
                let first = self.code.operands.len();
                self.pinned_inputs(block.exit.own_operands(), &self.own_plan().results);
                self.push(Kind::Return, first)?;
            }
            Exit::Switch(switch) => self.part(Kind::JumpTable, &[switch.value], None, 2)?,
            Exit::Trap if block.insts.iter().any(|value| self.proc.call(*value).is_some_and(|call| call.is_tail)) => {}
            Exit::Trap => self.part(Kind::Trap, &[], None, 0)?,
            Exit::Branch { .. } => {}
        }
        for &value in block.insts.iter().rev() {
            self.span = self.proc[value].span;
            match (self.proc[value].op, self.proc[value].payload) {
                (_, Payload::Call(id)) => self.call(value, id)?,
                (_, Payload::Asm(id)) => self.asm(value, id)?,
                (Op::AsmOutput | Op::CallResult, _) => {}
                (Op::Allocate | Op::VaStart | Op::VaAlign | Op::VaArg | Op::Incoming | Op::Outgoing, _) => {
                    self.untiled(value)?
                }
                (Op::Low | Op::High, _) => self.want_half(value),
                (Op::Store | Op::Branch, _) => self.tile(value, NONE)?,
                _ if must_run(&self.proc[value]) => {
                    let register = self.register_of(value);
                    self.tile(value, register)?;
                }
                _ if self.registers[value] != NONE => self.tile(value, self.registers[value])?,
                _ => {}
            }
        }
        match id {
            BlockId::ENTRY => self.entry()?,
            _ => self.code.blocks[position].params = block.params.iter().map(|id| self.register_of(*id)).collect(),
        }
        self.close(position, start);
        Ok(())
    }

    /// A pair has one instruction for each half, so its tile can write straight to their registers.
    fn want_half(&mut self, half: ValueId) {
        if self.registers[half] != NONE {
            let (pair, index) = (self.proc[half].args[0], usize::from(self.proc[half].op == Op::High));
            self.halves.entry(pair).or_insert([NONE; 2])[index] = self.registers[half];
            self.registers[pair] = self.registers[half];
        }
    }

    fn close(&mut self, position: usize, start: u32) {
        let block = &mut self.code.blocks[position];
        block.instructions = start..self.code.instructions.len() as u32;
        block.uses_slot = std::mem::take(&mut self.uses_slot);
    }

    fn jump(&mut self, edge: &Edge, position: usize) -> Outcome<()> {
        self.code.blocks[position].arguments = edge.args.iter().map(|value| self.demand(*value, false)).collect();
        self.push(Kind::Jump, self.code.operands.len())
    }

    fn entry(&mut self) -> Outcome<()> {
        self.span = self.proc.span;
        let parameters = self.proc[BlockId::ENTRY].params.iter().copied().zip(self.own_plan().locations());
        let used: Vec<_> = parameters.filter(|(parameter, _)| self.registers[*parameter] != NONE).collect();
        for &(parameter, location) in used.iter().rev() {
            if let Location::Stack(offset) = location {
                self.result(parameter, Constraint::Any);
                self.push(Kind::LoadArgument(offset), self.code.operands.len() - 1)?;
            }
        }
        let first = self.code.operands.len();
        for (parameter, location) in used {
            if let Location::Register(register) = location {
                self.result(parameter, Constraint::Pinned(register));
            }
        }
        self.push(Kind::Entry, first)
    }

    fn own_plan(&self) -> &'a CallPlan {
        self.boundary.own.as_ref().expect("a legal proc has a plan")
    }

    fn call(&mut self, call: ValueId, id: CallId) -> Outcome<()> {
        let plan = self.boundary.calls[id].as_ref().expect("a legal call has a plan");
        let (operands, first, is_tail) =
            (self.proc.operands(call), self.code.operands.len(), self.proc.calls[id].is_tail);
        let symbol = self.proc.callee(call).filter(|symbol| self.setting.symbols[*symbol].is_proc);
        if symbol.is_none() {
            let pin = is_tail.then(|| self.setting.machine.tail_register(plan)).flatten();
            self.input(operands[0], Role::Input, pin.map_or(Constraint::Any, Constraint::Pinned));
        }
        self.pinned_inputs(&operands[1..], &plan.arguments);
        if is_tail {
            return self.push(Kind::TailCall { symbol, id }, first);
        }
        let scalar = plan.shape.result.as_ref().map(|_| call);
        let results = self.boundary.results.get(&id).map_or(scalar.as_slice(), Vec::as_slice);
        for (&result, piece) in results.iter().zip(&plan.results) {
            if let Some(register) = piece.location.register().filter(|_| self.registers[result] != NONE) {
                self.result(result, Constraint::Pinned(register));
            }
        }
        self.code.has_calls = true;
        self.push(Kind::Call { symbol, id }, first)?;
        // Where the stack pointer moves, legalising has stored them.
        for (argument, piece) in operands[1..].iter().zip(&plan.arguments).rev() {
            if let (Location::Stack(offset), false) = (piece.location, self.boundary.needs.allocates) {
                self.input(*argument, Role::Input, Constraint::Any);
                self.push(Kind::StoreArgument(offset), self.code.operands.len() - 1)?;
            }
        }
        Ok(())
    }

    fn pinned_inputs(&mut self, values: &[ValueId], pieces: &[Piece]) {
        for (value, piece) in values.iter().zip(pieces) {
            if let Location::Register(register) = piece.location {
                self.input(*value, Role::Input, Constraint::Pinned(register));
            }
        }
    }

    /// An op that one of the machine's parts writes.
    fn untiled(&mut self, value: ValueId) -> Outcome<()> {
        let (op, operand) = (self.proc[value].op, self.proc[value].args[0]);
        let offset = self.proc.as_integer(operand).map(|offset| offset as u32);
        match op {
            Op::VaStart => self.part(Kind::Part(Part::VaStart, None), &[operand], None, 1),
            Op::VaAlign => self.part(Kind::Part(Part::VaAlign, None), &[operand], None, 1),
            Op::VaArg => self.part(Kind::Part(Part::VaArg, None), &[operand], Some(value), 1),
            Op::Incoming => self.part(Kind::Part(Part::IncomingAddress, offset), &[], Some(value), 0),
            Op::Outgoing => self.part(Kind::Part(Part::OutgoingAddress, offset), &[], Some(value), 0),
            _ => {
                // It needs the stack as aligned as a call does.
                self.code.has_calls = true;
                let address = Kind::Part(Part::OutgoingAddress, Some(self.tiler.frame.outgoing as u32));
                self.part(address, &[], Some(value), 0)?;
                let allocate = self.setting.machine.parts.get(Part::Allocate, 0);
                let wants_scratch = allocate.is_some_and(|code| code.named_parameters > 1);
                self.part(Kind::Part(Part::Allocate, None), &[operand], None, wants_scratch.into())
            }
        }
    }

    fn part(&mut self, kind: Kind, inputs: &[ValueId], result: Option<ValueId>, temporaries: usize) -> Outcome<()> {
        let (first, ty) = (self.code.operands.len(), self.setting.machine.target.word);
        inputs.iter().for_each(|input| self.input(*input, Role::Input, Constraint::Any));
        result.inspect(|result| self.result(*result, Constraint::Any));
        for _ in 0..temporaries {
            let register = new_register(&mut self.code, ty, None);
            self.code.operands.push(Operand { register, ty, role: Role::Temporary, constraint: Constraint::Any });
        }
        self.push(kind, first)
    }

    fn asm(&mut self, asm: ValueId, id: AsmId) -> Outcome<()> {
        let (plan, first) = (&self.boundary.asms[&id], self.code.operands.len());
        for (operand, register) in self.proc.operands(asm).iter().zip(&plan.inputs) {
            self.input(*operand, Role::Input, Constraint::Pinned(*register));
        }
        for &(register, output) in &plan.outputs {
            self.result(output, Constraint::Pinned(register));
        }
        self.code.asm_clobbers[id] = plan.clobbers;
        // It may call, and then it needs what a call needs: an aligned stack and a saved return address.
        self.code.has_calls = true;
        self.push(Kind::Asm(id), first)
    }

    /// Adds the instruction whose operands start at `first`, and before it those that make its constants.
    #[inline]
    fn push(&mut self, kind: Kind, first: usize) -> Outcome<()> {
        self.code.instructions.push(Instruction {
            kind,
            operands: first as u32..self.code.operands.len() as u32,
            span: self.span,
        });
        while let Some((constant, register)) = self.wanted_constants.pop() {
            self.tile_alone(constant, register)?;
        }
        Ok(())
    }

    fn tile(&mut self, value: ValueId, result: Virtual) -> Outcome<()> {
        let first = self.code.operands.len();
        let kind = self.tile_operands(value, result)?;
        self.push(kind, first)
    }

    /// A constant's tile reads no register.
    fn tile_alone(&mut self, constant: ValueId, result: Virtual) -> Outcome<()> {
        let first = self.code.operands.len() as u32;
        let kind = self.tile_operands(constant, result)?;
        self.code.instructions.push(Instruction {
            kind,
            operands: first..self.code.operands.len() as u32,
            span: self.span,
        });
        Ok(())
    }

    fn tile_operands(&mut self, root: ValueId, result: Virtual) -> Outcome<Kind> {
        let choice = self.tiler.tile(root);
        self.tiler.finish()?;
        let choice = choice.ok_or_else(|| self.setting.machine.no_tile(Signature::of(self.proc, root), self.span))?;
        let (rule, bound) = (&self.tiler.rules[choice.variant.rule], self.code.bound.len() as u32);
        self.apply(choice, root, 0, Nonterminal::REG.bit())?;
        if rule.upper.is_some() {
            let ty = self.setting.machine.target.limbs(self.proc[root].ty).0;
            for (wanted, constraint) in self.halves[&root].into_iter().zip(rule.results()) {
                let register = if wanted == NONE { new_register(&mut self.code, ty, None) } else { wanted };
                self.code.operands.push(Operand { register, ty, role: Role::Result, constraint });
            }
        } else if result != NONE {
            self.code.operands.push(Operand {
                register: result,
                ty: self.proc[root].ty,
                role: Role::Result,
                constraint: rule.result,
            });
        }
        for &(ty, constraint) in &rule.temps {
            let register = new_register(&mut self.code, ty, None);
            self.code.operands.push(Operand { register, ty, role: Role::Temporary, constraint });
        }
        Ok(Kind::Tile { rule: choice.variant.rule, root, bound })
    }

    fn apply(&mut self, choice: Choice<'a>, value: ValueId, access: u8, visited: u64) -> Outcome<()> {
        let (id, place) = (choice.variant.rule, self.code.bound.len());
        let (rule, mut bindings) = (&self.tiler.rules[id], Bindings::default());
        self.code.bound.push(Bound::Register);
        self.bind(&choice.variant.pattern, rule, (value, access), visited | rule.nonterminal.bit(), &mut bindings)?;
        let cost = if let Cost::Fixed(cost) = rule.cost {
            Some(cost)
        } else {
            self.tiler.own_cost(rule, (value, access), &bindings)?
        };
        self.code.bound[place] =
            Bound::Rule { rule: id, cost: cost.unwrap_or(0), ty: rule.type_at(self.proc, value), access };
        Ok(())
    }

    fn bind(
        &mut self,
        pattern: &'a Pattern,
        rule: &Rule,
        (value, access): (ValueId, u8),
        visited: u64,
        bindings: &mut Bindings,
    ) -> Outcome<()> {
        match *pattern {
            Pattern::Op { ref operands, is_swapped, .. } => {
                for (index, operand) in operands.iter().enumerate() {
                    self.bind(
                        operand,
                        rule,
                        self.tiler.operand_of(value, index ^ usize::from(is_swapped), access),
                        0,
                        bindings,
                    )?;
                }
            }
            Pattern::Operand { nonterminal: Nonterminal::REG, constraint, slot, .. } => {
                let role = match Some(slot) {
                    own if own == rule.tied => Role::Tied,
                    own if own == rule.upper.and_then(|upper| upper.tied) => Role::UpperTied,
                    _ => Role::Input,
                };
                self.input(value, role, constraint);
                self.code.bound.push(Bound::Register);
            }
            Pattern::Operand { nonterminal, .. } => {
                let choice = self.tiler.form(value, nonterminal, access, visited);
                let choice =
                    choice.ok_or_else(|| self.setting.machine.no_tile(Signature::of(self.proc, value), self.span))?;
                limits::with_stack(|| self.apply(choice, value, access, visited))?;
            }
            Pattern::Constant { slot, .. } => {
                bindings[slot] = value;
                self.uses_slot |= self.proc[value].op == Op::Slot;
                self.code.bound.push(match self.proc[value].payload {
                    Payload::Symbol(symbol) => Bound::Symbol(symbol),
                    Payload::Slot(slot) => Bound::Number(self.tiler.frame.offsets[slot] as i64),
                    Payload::Number(bits) if self.proc[value].ty.is_float() => Bound::Bits(bits.0 as u64),
                    Payload::Number(Bits(number)) => Bound::Number(number),
                    _ => unreachable!("a constant's pattern matches only a constant"),
                });
            }
            Pattern::Exactly { .. } | Pattern::Repeat(_) => {}
        }
        Ok(())
    }

    #[inline]
    fn input(&mut self, value: ValueId, role: Role, constraint: Constraint) {
        let register = self.demand(value, role == Role::Input && constraint == Constraint::Any);
        self.code.operands.push(Operand { register, ty: self.proc[value].ty, role, constraint });
    }

    fn result(&mut self, value: ValueId, constraint: Constraint) {
        let register = self.register_of(value);
        self.code.operands.push(Operand { register, ty: self.proc[value].ty, role: Role::Result, constraint });
    }

    /// Asks for a value in a register. A constant is made anew for each use, unless it `may_share` a hoisted one.
    #[inline]
    fn demand(&mut self, value: ValueId, may_share: bool) -> Virtual {
        let value = self.past_free_tiles(value);
        let ty = self.proc[value].ty;
        if !self.proc[value].op.is_constant() {
            return self.register_of(value);
        }
        let class = self.setting.machine.registers.class_of(ty);
        let hoisted = self
            .current_loop
            .filter(|_| may_share)
            .and_then(|id| self.hoister.hoist(id, value, class, || new_register(&mut self.code, ty, Some(value))));
        hoisted.unwrap_or_else(|| {
            let register = new_register(&mut self.code, ty, Some(value));
            self.wanted_constants.push((value, register));
            register
        })
    }

    /// The value whose register holds this one too, by way of tiles that say `same`.
    #[inline]
    fn past_free_tiles(&mut self, mut value: ValueId) -> ValueId {
        while let Some(choice) =
            self.tiler.tile(value).filter(|choice| self.tiler.rules[choice.variant.rule].code.is_none())
        {
            if !self.code.free_rules.contains(&choice.variant.rule) {
                self.code.free_rules.push(choice.variant.rule);
            }
            let mut pattern = &choice.variant.pattern;
            while let Pattern::Op { operands, is_swapped, .. } = pattern {
                let index = operands.iter().position(Pattern::has_operand).unwrap_or(0);
                (pattern, value) = (&operands[index], self.proc[value].args[index ^ usize::from(*is_swapped)]);
            }
        }
        value
    }

    #[inline]
    fn register_of(&mut self, value: ValueId) -> Virtual {
        if self.registers[value] == NONE {
            self.registers[value] = new_register(&mut self.code, self.proc[value].ty, Some(value));
        }
        self.registers[value]
    }
}

#[inline]
fn new_register(code: &mut Selected, ty: Type, value: Option<ValueId>) -> Virtual {
    code.values.push((ty, value));
    code.values.len() as Virtual - 1
}
