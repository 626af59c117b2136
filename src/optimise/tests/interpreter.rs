//! Runs a module in SSA form, to show that a pass kept its meaning on machines that have no emulator.

use cranelift_entity::PrimaryMap;

use crate::ir::{BlockId, Exit, Item, Module, Op, Payload, Proc, SlotId, SymbolId, Type, ValueId, fold};

/// Symbols lie at the addresses from here on, and data after them. A lower address is invalid.
const FIRST_ADDRESS: usize = 64;

pub struct Interpreter<'a> {
    module: &'a Module,
    word: Type,
    memory: Vec<u8>,
    addresses: PrimaryMap<SymbolId, usize>,
    /// The operands of each volatile access and of each call of an extern.
    pub effects: Vec<Vec<i64>>,
}

impl<'a> Interpreter<'a> {
    pub fn new(module: &'a Module, word: Type) -> Interpreter<'a> {
        let end = FIRST_ADDRESS + module.symbols.len();
        let addresses = (FIRST_ADDRESS..end).collect();
        let mut machine = Interpreter { module, word, memory: vec![0; end], addresses, effects: Vec::new() };
        module.data.iter().for_each(|data| machine.addresses[data.symbol] = machine.reserve(data.size));
        for data in &module.data {
            let bytes = |ty: Type, bits: i64| bits.to_le_bytes()[..ty.bytes() as usize].to_vec();
            let contents = data.items.iter().flat_map(|item| match item {
                Item::Number(ty, bits) => bytes(*ty, *bits),
                Item::Address(symbol, offset) => bytes(word, machine.addresses[*symbol] as i64 + offset),
                Item::Bytes(bytes) => bytes.clone(),
                Item::Zeros(count) => vec![0; *count as usize],
            });
            let contents: Vec<u8> = contents.collect();
            machine.memory[machine.addresses[data.symbol]..][..contents.len()].copy_from_slice(&contents);
        }
        machine
    }

    fn reserve(&mut self, size: u64) -> usize {
        let start = self.memory.len().next_multiple_of(16);
        self.memory.resize(start + size as usize, 0);
        start
    }

    pub fn call(&mut self, name: &str, args: &[i64]) -> i64 {
        let proc = self.module.procs.iter().find(|proc| self.module.symbols[proc.symbol].name == name);
        self.run(proc.unwrap(), args.to_vec())
    }

    fn run(&mut self, proc: &Proc, mut args: Vec<i64>) -> i64 {
        let stack = self.memory.len();
        let slots: PrimaryMap<SlotId, usize> = proc.slots.values().map(|slot| self.reserve(slot.size)).collect();
        let constants = proc.insts.values().map(|inst| match inst.payload {
            Payload::Symbol(symbol) => self.word.wrap(self.addresses[symbol] as i64),
            // An unused constant may name a slot that is gone.
            Payload::Slot(slot) => slots.get(slot).map_or(0, |address| self.word.wrap(*address as i64)),
            _ => inst.number().unwrap_or(0),
        });
        let (mut values, mut block): (PrimaryMap<ValueId, i64>, _) = (constants.collect(), &proc[BlockId::ENTRY]);
        loop {
            block.params.iter().zip(&args).for_each(|(param, arg)| values[*param] = proc[*param].ty.kept(*arg));
            for &value in &block.insts {
                let operands = proc.operands(value).iter().map(|operand| values[*operand]).collect();
                values[value] = proc[value].ty.kept(self.step(proc, value, operands));
            }
            let edge = match &block.exit {
                Exit::Jump(edge) => edge,
                Exit::Branch { test, edges } => &edges[usize::from(values[*test] == 0)],
                Exit::Switch(switch) => &switch.edges[switch.edge_for(values[switch.value])],
                Exit::Trap | Exit::ReturnPieces(_) => panic!("the program traps"),
                Exit::Return(result) => {
                    self.memory.truncate(stack);
                    return result.map_or(0, |result| values[result]);
                }
            };
            (args, block) = (edge.args.iter().map(|arg| values[*arg]).collect(), &proc[edge.to]);
        }
    }

    fn step(&mut self, proc: &Proc, value: ValueId, operands: Vec<i64>) -> i64 {
        let (inst, first, last) = (proc[value], operands[0], operands[operands.len() - 1]);
        let (address, size) = (self.word.unsigned(first) as usize, inst.ty.bytes() as usize);
        self.effects.extend(inst.is_volatile().then(|| operands.clone()));
        assert!(address >= FIRST_ADDRESS || !inst.op.is_access(), "an invalid address");
        match inst.op {
            Op::Load => self.memory[address..][..size].iter().rev().fold(0, |bits, byte| bits << 8 | i64::from(*byte)),
            Op::Store => {
                self.memory[address..][..size].copy_from_slice(&last.to_le_bytes()[..size]);
                0
            }
            Op::Call => match self.module.procs.iter().find(|callee| self.addresses[callee.symbol] == address) {
                Some(callee) => self.run(callee, operands[1..].to_vec()),
                None => {
                    self.effects.push(operands);
                    0
                }
            },
            Op::Select => operands[if first != 0 { 1 } else { 2 }],
            op => fold::evaluate(op, inst.ty, proc[inst.args[0]].ty, first, last).unwrap_or_else(|| {
                assert!(!(Op::SDiv..=Op::URem).contains(&op), "a division that traps");
                // All ones is a NaN, and as good as any other unspecified integer.
                -1
            }),
        }
    }
}
