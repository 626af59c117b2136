//! A plain interpreter of the stack language, for programs that call only `putchar` and have no space in a string.
//!
//! Every method gives `None` for a program that is faulty, does something unspecified or does not end.

mod value;

use rustc_hash::FxHashMap;

use crate::source::literal;
use crate::tools::suite::Prediction;
use value::Value::{self, Float, Int};

const MOST_NESTED_CALLS: usize = 100;

/// How a run of lines ended.
enum Departure {
    Next,
    Break,
    Continue,
    Return,
}

#[derive(Default)]
struct Activation<'a> {
    locals: FxHashMap<&'a str, Value>,
    stack: Vec<Value>,
    arguments: Vec<Value>,
}

#[derive(Default)]
struct Execution<'a> {
    bits: u32,
    variation: u8,
    lines: &'a [Vec<&'a str>],
    /// The line of each proc's heading.
    procs: FxHashMap<&'a str, usize>,
    globals: FxHashMap<&'a str, Value>,
    /// Little-endian, with a gap after each object.
    memory: Vec<Option<u8>>,
    output: Vec<u8>,
    steps: u64,
    most_steps: u64,
    depth: usize,
}

/// What the program prints on a CPU with words of this many bits. Addresses and NaNs differ with `variation`.
pub fn predict(source: &str, bits: u32, variation: u8, most_steps: u64) -> Option<Prediction> {
    let words = |line| str::split_whitespace(line).take_while(|word| *word != "#").collect();
    let lines: Vec<Vec<&str>> = source.lines().map(words).collect();
    let (mut execution, mut at) = (Execution { bits, variation, most_steps, lines: &lines, ..Execution::default() }, 0);
    execution.memory.resize(40 * usize::from(variation), None);
    while let Some(line) = lines.get(at) {
        match line[..] {
            ["proc", name, ..] => {
                execution.procs.insert(name, at);
                at = execution.end_of_block(at)?;
            }
            ["buffer", name, bytes] => execution.place(name, vec![0; bytes.parse().ok()?]),
            ["string", name, text] => {
                execution.place(name, [literal::unescape(literal::unquote(text)).ok()?, vec![0]].concat())
            }
            [kind @ ("int" | "float"), name, value] => {
                let value = execution.operand(value, &Activation::default())?.as_type(kind == "float");
                execution.globals.insert(name, value);
            }
            _ => {}
        }
        at += 1;
    }
    execution.call("main", Vec::new())?;
    Some(Prediction { output: execution.output, steps: execution.steps })
}

impl<'a> Execution<'a> {
    fn place(&mut self, name: &'a str, bytes: Vec<u8>) {
        self.memory.resize((self.memory.len() + 1).next_multiple_of(8), None);
        self.globals.insert(name, Int(self.memory.len() as i64));
        self.memory.extend(bytes.into_iter().map(Some));
    }

    fn operand(&self, word: &str, activation: &Activation) -> Option<Value> {
        let variable = activation.locals.get(word).or(self.globals.get(word)).copied();
        variable.or(word.parse().ok().map(Int)).or_else(|| word.parse().ok().map(Float))
    }

    fn inputs(&self, count: usize, operands: &[&str], activation: &mut Activation) -> Option<Vec<Value>> {
        let mut values =
            activation.stack.split_off(activation.stack.len().checked_sub(count.checked_sub(operands.len())?)?);
        values.extend(operands.iter().map(|word| self.operand(word, activation)).collect::<Option<Vec<_>>>()?);
        Some(values)
    }

    fn holds(&self, operands: &[&str], activation: &mut Activation) -> Option<bool> {
        Some(self.inputs(1, operands, activation)?[0].int()? != 0)
    }

    /// Gives the result, if the proc has one.
    fn call(&mut self, name: &str, arguments: Vec<Value>) -> Option<Option<Value>> {
        if name == "putchar" {
            self.output.push(arguments.first()?.int()? as u8);
            return Some(None);
        }
        let start = *self.procs.get(name).filter(|_| self.depth < MOST_NESTED_CALLS)?;
        let (heading, mut activation) = (&self.lines[start], Activation::default());
        for (parameter, value) in heading[2..].iter().zip(arguments) {
            activation
                .locals
                .insert(parameter.trim_end_matches(":float"), value.as_type(parameter.ends_with(":float")));
        }
        self.depth += 1;
        self.run(start + 1, &mut activation)?;
        self.depth -= 1;
        let result = activation.stack.pop().unwrap_or(Int(0)).as_type(heading.ends_with(&["float"]));
        Some(heading.contains(&"->").then_some(result))
    }

    /// The line of the `else` or `end` that ends the part which starts at this line.
    fn end_of_part(&self, mut at: usize) -> Option<usize> {
        loop {
            match self.lines.get(at)?[..] {
                ["else" | "end"] => return Some(at),
                ["if" | "loop", ..] => at = self.end_of_block(at)? + 1,
                _ => at += 1,
            }
        }
    }

    fn end_of_block(&self, opener: usize) -> Option<usize> {
        let end = self.end_of_part(opener + 1)?;
        if self.lines[end] == ["else"] { self.end_of_part(end + 1) } else { Some(end) }
    }

    fn run(&mut self, mut at: usize, activation: &mut Activation<'a>) -> Option<Departure> {
        loop {
            self.steps += 1;
            let flow = match self.lines.get(at).filter(|_| self.steps <= self.most_steps)?[..] {
                ["else" | "end"] => return Some(Departure::Next),
                ["if", ref test @ ..] => {
                    let (opener, middle) = (at, self.end_of_part(at + 1)?);
                    at = self.end_of_block(opener)?;
                    let arm = if self.holds(test, activation)? { opener + 1 } else { at.min(middle + 1) };
                    self.run(arm, activation)?
                }
                ["loop", ref counter @ ..] => {
                    while counter.is_empty() || self.holds(counter, activation)? {
                        match self.run(at + 1, activation)? {
                            Departure::Break => break,
                            Departure::Return => return Some(Departure::Return),
                            Departure::Next | Departure::Continue => {}
                        }
                    }
                    at = self.end_of_block(at)?;
                    Departure::Next
                }
                ["break" | "continue", "if", ref test @ ..] if !self.holds(test, activation)? => Departure::Next,
                ["break", ..] => Departure::Break,
                ["continue", ..] => Departure::Continue,
                ["return", ref result @ ..] => self.step("push", result, activation).map(|()| Departure::Return)?,
                [word, ref operands @ ..] => self.step(word, operands, activation).map(|()| Departure::Next)?,
                [] => Departure::Next,
            };
            if !matches!(flow, Departure::Next) {
                return Some(flow);
            }
            at += 1;
        }
    }

    fn step(&mut self, word: &str, operands: &[&'a str], activation: &mut Activation<'a>) -> Option<()> {
        let results = match (word, operands) {
            ("int" | "float", [name, value]) => {
                activation.locals.insert(name, self.operand(value, activation)?.as_type(word == "float"));
                Vec::new()
            }
            ("pop", [name]) => {
                *activation.locals.get_mut(name).or(self.globals.get_mut(name))? = activation.stack.pop()?;
                Vec::new()
            }
            ("push", _) => self.inputs(operands.len(), operands, activation)?,
            ("dup", _) => self.inputs(1, operands, activation)?.repeat(2),
            ("over", _) => self.inputs(2, operands, activation).map(|both| vec![both[0], both[1], both[0]])?,
            ("swap", _) => self.inputs(2, operands, activation).map(|both| vec![both[1], both[0]])?,
            ("drop", _) => activation.stack.pop().map(|_| Vec::new())?,
            ("setarg", [_, value @ ..]) => {
                let value = self.inputs(1, value, activation)?;
                activation.arguments.extend(value);
                Vec::new()
            }
            ("call", [name, values @ ..]) => {
                let mut arguments = std::mem::take(&mut activation.arguments);
                arguments.extend(self.inputs(values.len(), values, activation)?);
                Vec::from_iter(self.call(name, arguments)?)
            }
            ("store8" | "storei" | "storef", _) => {
                let values = self.inputs(2, operands, activation)?;
                let x = values[1].float();
                let float_bits = x.to_bits() ^ if x.is_nan() { self.variation.into() } else { 0 };
                let bits = if word == "storef" { float_bits as i64 } else { values[1].int()? };
                self.cell(word, values[0])?.iter_mut().zip(bits.to_le_bytes()).for_each(|(old, new)| *old = Some(new));
                Vec::new()
            }
            ("load8" | "loadi" | "loadf", _) => {
                let address = self.inputs(1, operands, activation)?[0];
                let bits =
                    self.cell(word, address)?.iter().flatten().rfold(0, |bits, byte| bits << 8 | i64::from(*byte));
                vec![if word == "loadf" { Float(f64::from_bits(bits as u64)) } else { value::wrapped(bits, self.bits) }]
            }
            ("neg" | "itof" | "ftoi", _) => {
                vec![value::unary(word, self.inputs(1, operands, activation)?[0], self.bits)?]
            }
            _ => vec![
                self.inputs(2, operands, activation)
                    .and_then(|both| value::binary(word, both[0], both[1], self.bits))?,
            ],
        };
        activation.stack.extend(results);
        Some(())
    }

    fn cell(&mut self, op: &str, address: Value) -> Option<&mut [Option<u8>]> {
        let bytes = match op.chars().last() {
            Some('8') => 1,
            Some('f') => 8,
            _ => self.bits as usize / 8,
        };
        let address = usize::try_from(address.int()?).ok().filter(|address| address.is_multiple_of(bytes))?;
        self.memory.get_mut(address..)?.get_mut(..bytes).filter(|cell| !cell.contains(&None))
    }
}
