//! Runs a portable program straight from its typed trees, so that no later stage has a hand in the result.

use rustc_hash::FxHashMap;

use super::memory::{Byte, Memory};
use crate::front::check;
use crate::front::check::typed::{Body, Expr, ExprId, Proc, Program, Statement};
use crate::ir::{Argument, CallShape, EntityRef, Item, Op, SymbolId, Target, Type, fold};
use crate::macros::expand::expand;
use crate::source::{Error, ErrorKind, Fault, Outcome, limits};
use crate::tools::suite::Prediction;
use crate::{Input, Library, Options};

const MOST_NESTED_CALLS: usize = 10_000;

/// Runs programs as one machine would, with `putchar` and `exit` as the only externs.
pub struct Interpreter {
    language: Library,
    target: Target,
}

impl Interpreter {
    pub fn new(target: Target) -> Result<Interpreter, Error> {
        Ok(Interpreter { language: Library::open("portable/language", &Options::default())?, target })
    }

    /// What `main` prints. It is an error if the source is faulty, or does something unspecified.
    ///
    /// Addresses and the bits of a NaN differ with `variation`, so a program that prints them can be found out.
    pub fn run(&self, source: Input, variation: u8, most_steps: u64) -> Result<Prediction, Error> {
        let mut files = self.language.files.clone();
        let source = source.add_to(&mut files)?;
        let outcome = limits::with_stack(|| {
            let recording = expand(&self.language.loaded, source, &mut files)?.recording;
            Ok(run(&check::program(&recording, &self.target)?, &self.target, variation, most_steps)?)
        });
        outcome.map_err(|faults| Error::new(ErrorKind::Source, faults, &files))
    }
}

/// A number's type, and its bits in the form that [`fold`] takes them.
type Number = (Type, i64);

struct Execution<'a> {
    program: &'a Program,
    word: Type,
    memory: Memory<'a>,
    /// By symbol.
    addresses: Vec<u64>,
    /// Each proc by its symbol, with the statement that each of its labels is.
    procs: FxHashMap<SymbolId, (&'a Proc, Vec<usize>)>,
    /// Those of each proc that is running, and then a `None`. A `va_list` holds an index here.
    variadic_arguments: Vec<Option<Number>>,
    output: Vec<u8>,
    steps: u64,
    most_steps: u64,
    depth: usize,
    variation: u8,
    /// The fault that is ending the run only stands for a call of `exit`.
    has_exited: bool,
}

struct Activation<'a> {
    body: &'a Body,
    /// `None` until its `var` line has run.
    locals: Vec<Option<i64>>,
    slots: Vec<u64>,
    first_variadic: usize,
}

fn run(program: &Program, target: &Target, variation: u8, most_steps: u64) -> Outcome<Prediction> {
    let mut execution = Execution {
        program,
        word: target.word,
        // An access that jumps the gap into another object lands elsewhere in the next variation.
        memory: Memory::new(target, 8 + 24 * u64::from(variation)),
        addresses: Vec::new(),
        procs: program.procs.iter().map(|proc| (proc.symbol, (proc, label_positions(&proc.body)))).collect(),
        variadic_arguments: Vec::new(),
        output: Vec::new(),
        steps: 0,
        most_steps,
        depth: 0,
        variation,
        has_exited: false,
    };
    execution.load_data()?;
    let main = program.procs.iter().find(|proc| program.symbols[proc.symbol].name == "main");
    match execution.call(main.ok_or_else(|| Fault::unplaced("there is no proc `main`"))?.symbol, &[]) {
        Err(fault) if !execution.has_exited => Err(fault),
        _ => Ok(Prediction { output: execution.output, steps: execution.steps }),
    }
}

fn label_positions(body: &Body) -> Vec<usize> {
    let mut positions = vec![0; body.labels.len()];
    for (position, (statement, _)) in body.statements.iter().enumerate() {
        if let Statement::Label(label) = statement {
            positions[*label as usize] = position;
        }
    }
    positions
}

impl Execution<'_> {
    /// Symbols get rising addresses, so that a proc can be found by its own.
    fn load_data(&mut self) -> Outcome<()> {
        let by_symbol: FxHashMap<_, _> = self.program.data.iter().map(|data| (data.symbol.index(), data)).collect();
        for symbol in 0..self.program.symbols.len() {
            self.addresses.push(match by_symbol.get(&symbol) {
                Some(data) if data.is_read_only => self.memory.allocate(data.size, data.align, Byte::ReadOnly)?,
                Some(data) => self.memory.allocate(data.size, data.align, Byte::Writable)?,
                None => self.memory.allocate(0, 1, Byte::Outside)?,
            });
        }
        for data in &self.program.data {
            let mut address = self.addresses[data.symbol.index()];
            for item in &data.items {
                let numbers = match *item {
                    Item::Number(ty, bits) => vec![(ty, bits)],
                    Item::Address(symbol, offset) => {
                        vec![(self.word, offset.wrapping_add(self.addresses[symbol.index()] as i64))]
                    }
                    Item::Bytes(ref bytes) => bytes.iter().map(|&byte| (Type::I8, byte.into())).collect(),
                    Item::Zeros(count) => {
                        address += count;
                        continue;
                    }
                };
                for (ty, bits) in numbers {
                    self.memory.initialise(ty, address, bits)?;
                    address += u64::from(ty.bytes());
                }
            }
        }
        Ok(())
    }

    fn call(&mut self, symbol: SymbolId, arguments: &[Number]) -> Outcome<i64> {
        let Some(&(proc, _)) = self.procs.get(&symbol) else { return self.call_extern(symbol, arguments) };
        if self.depth == MOST_NESTED_CALLS {
            return Err(Fault::unplaced("the program's stack overflows"));
        }
        // A struct that is returned lasts as long as the caller does.
        let room = proc.shape.result.as_ref().map(|result| self.room_for(result)).transpose()?.flatten();
        let (body, top, first_variadic) = (&proc.body, self.memory.top(), self.variadic_arguments.len());
        let (fixed, rest) = arguments.split_at(arguments.len().min(proc.shape.arguments.len()));
        self.variadic_arguments.extend(rest.iter().copied().map(Some).chain([None]));
        let mut locals = Vec::with_capacity(body.locals.len());
        for (parameter, (_, bits)) in proc.shape.arguments.iter().zip(fixed) {
            let own = self.room_for(parameter)?;
            locals.push(Some(self.passed(*bits, own)?));
        }
        locals.resize(body.locals.len(), None);
        let slots = body.slots.values().map(|slot| self.memory.allocate(slot.size, slot.align, Byte::Uninitialised));
        let mut activation = Activation { body, locals, slots: slots.collect::<Outcome<_>>()?, first_variadic };
        self.depth += 1;
        let (mut position, mut result) = (0, 0);
        while let Some((statement, span)) = body.statements.get(position) {
            position = match self.statement(statement, &mut activation).map_err(|fault| fault.or_at(*span))? {
                Successor::Next => position + 1,
                Successor::Jump(label) => self.procs[&symbol].1[label as usize],
                Successor::Return(bits) => {
                    result = bits;
                    break;
                }
            };
        }
        self.depth -= 1;
        let result = self.passed(result, room)?;
        self.memory.release(top);
        self.variadic_arguments.truncate(first_variadic);
        Ok(result)
    }

    /// The address and the size of new memory, if the value is a struct.
    fn room_for(&mut self, value: &Argument) -> Outcome<Option<(u64, u64)>> {
        let Some(aggregate) = &value.aggregate else { return Ok(None) };
        Ok(Some((self.memory.allocate(aggregate.size, aggregate.align, Byte::Uninitialised)?, aggregate.size)))
    }

    /// A scalar as it is, or the address of a struct's copy.
    fn passed(&mut self, bits: i64, room: Option<(u64, u64)>) -> Outcome<i64> {
        let Some((address, size)) = room else { return Ok(bits) };
        self.memory.copy(address, self.word.unsigned(bits), size).map(|()| self.word.wrap(address as i64))
    }

    fn effect(&mut self, op: Op, ty: Type, list: u64, activation: &Activation) -> Outcome<Number> {
        let (next, value) = match op {
            Op::VaStart => (activation.first_variadic, (ty, 0)),
            Op::VaArg => {
                let index = self.memory.load(self.word, list)? as usize;
                let value = self.variadic_arguments.get(index).copied().flatten().filter(|value| value.0 == ty);
                (index + 1, value.ok_or_else(|| Fault::unplaced("there is no variadic argument of this type"))?)
            }
            _ => return Err(Fault::unplaced("the evaluator cannot allocate")),
        };
        self.memory.store(self.word, list, next as i64).map(|()| value)
    }

    fn call_extern(&mut self, symbol: SymbolId, arguments: &[Number]) -> Outcome<i64> {
        match (self.program.symbols[symbol].name.as_str(), arguments) {
            ("putchar", &[(_, byte)]) => {
                self.output.push(byte as u8);
                Ok((byte as u8).into())
            }
            ("exit", _) => {
                self.has_exited = true;
                Err(Fault::unplaced("the program has exited"))
            }
            (name, _) => Err(Fault::unplaced(format!("the evaluator cannot call `{name}`"))),
        }
    }

    fn statement(&mut self, statement: &Statement, activation: &mut Activation) -> Outcome<Successor> {
        self.steps += 1;
        if self.steps > self.most_steps {
            return Err(Fault::unplaced(format!("the program is still running after {} statements", self.most_steps)));
        }
        match *statement {
            Statement::Set(local, value) => activation.locals[local.index()] = Some(self.value(value, activation)?.1),
            Statement::Store { address, value, .. } => {
                let (address, (ty, bits)) = (self.address(address, activation)?, self.value(value, activation)?);
                self.memory.store(ty, address, bits)?;
            }
            Statement::Evaluate(call) => drop(self.value(call, activation)?),
            Statement::Label(_) => {}
            Statement::Jump(to) => return Ok(Successor::Jump(to)),
            Statement::Branch { test, when, to } => {
                return Ok(if self.holds(test, activation)? == when { Successor::Jump(to) } else { Successor::Next });
            }
            Statement::Switch(ref switch) => {
                let number = self.value(switch.value, activation)?.1;
                let case = switch.cases.iter().find(|case| case.0 == number);
                return Ok(Successor::Jump(case.map_or(switch.default, |case| case.1)));
            }
            Statement::Return(None) => return Ok(Successor::Return(0)),
            Statement::Return(Some(result)) => return Ok(Successor::Return(self.value(result, activation)?.1)),
            Statement::Asm(_) => return Err(Fault::unplaced("the evaluator cannot run `asm`")),
        }
        Ok(Successor::Next)
    }

    fn holds(&mut self, test: ExprId, activation: &Activation) -> Outcome<bool> {
        Ok(self.value(test, activation)?.1 != 0)
    }

    fn address(&mut self, expr: ExprId, activation: &Activation) -> Outcome<u64> {
        self.value(expr, activation).map(|(ty, bits)| ty.unsigned(bits))
    }

    fn value(&mut self, expr: ExprId, activation: &Activation) -> Outcome<Number> {
        let (word, variation) = (self.word, self.variation);
        limits::with_stack(|| {
            Ok(match activation.body[expr] {
                Expr::Number(ty, bits) => (ty, bits),
                Expr::Symbol(symbol) => (word, word.wrap(self.addresses[symbol.index()] as i64)),
                Expr::Slot(slot) => (word, word.wrap(activation.slots[slot.index()] as i64)),
                Expr::Local(local) => {
                    let bits = activation.locals[local.index()]
                        .ok_or_else(|| Fault::unplaced("a `goto` skipped this local's `var`"))?;
                    (activation.body.locals[local].1, bits)
                }
                Expr::Load { ty, address, .. } => {
                    let address = self.address(address, activation)?;
                    (ty, self.memory.load(ty, address)?)
                }
                Expr::Unary(op, ty, operand) => apply(op, ty, self.value(operand, activation)?, 0, variation)?,
                Expr::Binary(op, ty, left, right) => {
                    apply(op, ty, self.value(left, activation)?, self.value(right, activation)?.1, variation)?
                }
                Expr::ShortCircuit { stops_at, left, right } => (
                    word,
                    if self.holds(left, activation)? == stops_at { stops_at } else { self.holds(right, activation)? }
                        .into(),
                ),
                Expr::Choice { test, arms, .. } => {
                    let arm = arms[usize::from(!self.holds(test, activation)?)];
                    self.value(arm, activation)?
                }
                Expr::Copy { to, from, bytes, .. } => {
                    let room = (self.address(to, activation)?, bytes.into());
                    let from = self.value(from, activation)?.1;
                    (word, self.passed(from, Some(room))?)
                }
                Expr::Effect(op, ty, list) => {
                    let list = self.address(list, activation)?;
                    self.effect(op, ty, list, activation)?
                }
                Expr::Call(index) => self.call_through(index, activation)?,
            })
        })
    }

    fn call_through(&mut self, index: u32, activation: &Activation) -> Outcome<Number> {
        let call = &activation.body.calls[index as usize];
        let operands = &activation.body.operands[call.operands.clone()];
        let address = self.address(operands[0], activation)?;
        let arguments = operands[1..].iter().map(|operand| self.value(*operand, activation));
        let arguments = arguments.collect::<Outcome<Vec<_>>>()?;
        let found = self
            .addresses
            .binary_search(&address)
            .ok()
            .filter(|symbol| self.program.symbols[SymbolId(*symbol as u32)].is_proc);
        let symbol = SymbolId(found.ok_or_else(|| Fault::unplaced("this address is not a proc's"))? as u32);
        if self.procs.get(&symbol).is_some_and(|(proc, _)| !is_called_as(&proc.shape, &call.shape)) {
            return Err(Fault::unplaced("this call goes through the wrong signature"));
        }
        let ty = call.shape.result.as_ref().map_or(self.word, |result| result.ty);
        self.call(symbol, &arguments).map(|bits| (ty, if ty.is_float() { bits } else { ty.wrap(bits) }))
    }
}

fn is_called_as(own: &CallShape, call: &CallShape) -> bool {
    let fixed = &call.arguments[..call.fixed.unwrap_or(call.arguments.len())];
    own.fixed == call.fixed && own.result == call.result && own.arguments == fixed
}

enum Successor {
    Next,
    Jump(u32),
    Return(i64),
}

fn apply(op: Op, ty: Type, (from, a): Number, b: i64, variation: u8) -> Outcome<Number> {
    let bits = fold::evaluate(op, ty, from, a, b).or_else(|| fold::nan(ty).map(|bits| bits ^ i64::from(variation)));
    Ok((ty, bits.ok_or_else(|| Fault::unplaced(format!("the result of this `{}` is unspecified", op.name())))?))
}
