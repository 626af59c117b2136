//! A plain interpreter of the stack language, for valid programs that have one buffer and call only `putchar`.

use std::collections::HashMap;

#[derive(Clone, Copy)]
enum Value {
    Int(i64),
    Float(f64),
}

use Value::{Float, Int};

impl Value {
    fn int(self) -> i64 {
        let Int(n) = self else { panic!("a float stands for an int") };
        n
    }

    fn float(self) -> f64 {
        match self {
            Int(n) => n as f64,
            Float(x) => x,
        }
    }

    fn as_type(self, is_float: bool) -> Value {
        if is_float { Float(self.float()) } else { self }
    }
}

/// How a run of lines ended.
enum Flow {
    Next,
    Break,
    Continue,
    Return,
}

#[derive(Default)]
struct Frame<'a> {
    locals: HashMap<&'a str, Value>,
    stack: Vec<Value>,
    arguments: Vec<Value>,
}

struct Machine<'a> {
    bits: u32,
    lines: &'a [Vec<&'a str>],
    globals: HashMap<&'a str, Value>,
    memory: Vec<u8>,
    output: String,
}

/// What the program prints on a little-endian CPU with words of this many bits.
pub fn output_of(source: &str, bits: u32) -> String {
    let lines: Vec<Vec<&str>> = source.lines().map(|line| line.split_whitespace().collect()).collect();
    let mut machine = Machine { bits, lines: &lines, globals: HashMap::new(), memory: vec![], output: String::new() };
    for line in lines.iter().take_while(|line| line.first() != Some(&"proc")) {
        match line[..] {
            ["buffer", name, bytes] => {
                machine.memory = vec![0; bytes.parse().unwrap()];
                machine.globals.insert(name, Int(0));
            }
            [kind @ ("int" | "float"), name, value] => {
                let value = machine.operand(value, &Frame::default()).as_type(kind == "float");
                machine.globals.insert(name, value);
            }
            _ => {}
        }
    }
    machine.call("main", Vec::new());
    machine.output
}

impl<'a> Machine<'a> {
    fn wrapped(&self, n: i64) -> Value {
        Int(n << (64 - self.bits) >> (64 - self.bits))
    }

    fn operand(&self, word: &str, frame: &Frame) -> Value {
        let variable = frame.locals.get(word).or(self.globals.get(word)).copied();
        variable.or(word.parse().ok().map(Int)).unwrap_or_else(|| Float(word.parse().unwrap()))
    }

    fn inputs(&self, count: usize, operands: &[&str], frame: &mut Frame) -> Vec<Value> {
        let mut values = frame.stack.split_off(frame.stack.len() + operands.len() - count);
        values.extend(operands.iter().map(|word| self.operand(word, frame)));
        values
    }

    fn holds(&self, operands: &[&str], frame: &mut Frame) -> bool {
        self.inputs(1, operands, frame)[0].int() != 0
    }

    fn call(&mut self, name: &str, arguments: Vec<Value>) -> Option<Value> {
        if name == "putchar" {
            self.output.push(char::from(arguments[0].int() as u8));
            return None;
        }
        let start = self.lines.iter().position(|line| line.starts_with(&["proc", name])).unwrap();
        let (heading, mut frame) = (&self.lines[start], Frame::default());
        for (parameter, value) in heading[2..].iter().zip(arguments) {
            frame.locals.insert(parameter.trim_end_matches(":float"), value.as_type(parameter.ends_with(":float")));
        }
        self.run(start + 1, &mut frame);
        heading.contains(&"->").then(|| frame.stack.pop().unwrap_or(Int(0)).as_type(heading.ends_with(&["float"])))
    }

    /// The line of the `else` or `end` that ends the part which starts at this line.
    fn end_of_part(&self, mut at: usize) -> usize {
        loop {
            match self.lines[at][..] {
                ["else" | "end"] => return at,
                ["if" | "loop", ..] => at = self.end_of_block(at) + 1,
                _ => at += 1,
            }
        }
    }

    fn end_of_block(&self, opener: usize) -> usize {
        let end = self.end_of_part(opener + 1);
        if self.lines[end] == ["else"] { self.end_of_part(end + 1) } else { end }
    }

    fn run(&mut self, mut at: usize, frame: &mut Frame<'a>) -> Flow {
        loop {
            let flow = match self.lines[at][..] {
                ["else" | "end"] => return Flow::Next,
                ["if", ref test @ ..] => {
                    let (opener, middle) = (at, self.end_of_part(at + 1));
                    at = self.end_of_block(opener);
                    let arm = if self.holds(test, frame) { opener + 1 } else { at.min(middle + 1) };
                    self.run(arm, frame)
                }
                ["loop", ref counter @ ..] => {
                    while counter.is_empty() || self.holds(counter, frame) {
                        match self.run(at + 1, frame) {
                            Flow::Break => break,
                            Flow::Return => return Flow::Return,
                            Flow::Next | Flow::Continue => {}
                        }
                    }
                    at = self.end_of_block(at);
                    Flow::Next
                }
                ["break" | "continue", "if", ref test @ ..] if !self.holds(test, frame) => Flow::Next,
                ["break", ..] => Flow::Break,
                ["continue", ..] => Flow::Continue,
                ["return", ref result @ ..] => {
                    self.step("push", result, frame);
                    Flow::Return
                }
                [word, ref operands @ ..] => {
                    self.step(word, operands, frame);
                    Flow::Next
                }
                [] => Flow::Next,
            };
            if !matches!(flow, Flow::Next) {
                return flow;
            }
            at += 1;
        }
    }

    fn step(&mut self, word: &str, operands: &[&'a str], frame: &mut Frame<'a>) {
        let height = frame.stack.len();
        match word {
            "int" | "float" => {
                let value = self.operand(operands[1], frame).as_type(word == "float");
                frame.locals.insert(operands[0], value);
            }
            "push" => {
                let values = self.inputs(operands.len(), operands, frame);
                frame.stack.extend(values);
            }
            "pop" => {
                let variable = frame.locals.get_mut(operands[0]).or(self.globals.get_mut(operands[0]));
                *variable.unwrap() = frame.stack.pop().unwrap();
            }
            "dup" => frame.stack.push(frame.stack[height - 1]),
            "over" => frame.stack.push(frame.stack[height - 2]),
            "swap" => frame.stack.swap(height - 1, height - 2),
            "drop" => frame.stack.truncate(height - 1),
            "setarg" => {
                let value = self.inputs(1, &operands[1..], frame);
                frame.arguments.extend(value);
            }
            "call" => {
                let mut arguments = std::mem::take(&mut frame.arguments);
                arguments.extend(self.inputs(operands.len() - 1, &operands[1..], frame));
                frame.stack.extend(self.call(operands[0], arguments));
            }
            "store8" | "storei" | "storef" => {
                let values = self.inputs(2, operands, frame);
                let bits = if word == "storef" { values[1].float().to_bits() as i64 } else { values[1].int() };
                let cell = self.cell(word, values[0]);
                cell.copy_from_slice(&bits.to_le_bytes()[..cell.len()]);
            }
            "neg" | "itof" | "ftoi" | "load8" | "loadi" | "loadf" => {
                let value = self.inputs(1, operands, frame)[0];
                frame.stack.push(self.unary(word, value));
            }
            _ => {
                let values = self.inputs(2, operands, frame);
                frame.stack.push(self.binary(word, values[0], values[1]));
            }
        }
    }

    fn cell(&mut self, op: &str, address: Value) -> &mut [u8] {
        let bytes = match op.chars().last() {
            Some('8') => 1,
            Some('f') => 8,
            _ => self.bits as usize / 8,
        };
        &mut self.memory[address.int() as usize..][..bytes]
    }

    fn unary(&mut self, op: &str, value: Value) -> Value {
        match (op, value) {
            ("neg", Int(n)) => self.wrapped(n.wrapping_neg()),
            ("neg", Float(x)) => Float(-x),
            ("itof", _) => Float(value.float()),
            ("ftoi", _) => Int(value.float() as i64),
            _ => {
                let bits = self.cell(op, value).iter().rfold(0, |bits, byte| bits << 8 | i64::from(*byte));
                if op == "loadf" { Float(f64::from_bits(bits as u64)) } else { self.wrapped(bits) }
            }
        }
    }

    fn binary(&self, op: &str, a: Value, b: Value) -> Value {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let ints = if let (Int(a), Int(b), false) = (a, b, op.ends_with('f')) { Some((a, b)) } else { None };
        let (x, y) = (a.float(), b.float());
        let order = ints.map_or(x.partial_cmp(&y), |(a, b)| Some(a.cmp(&b)));
        match (op.trim_end_matches(['i', 'f']), ints) {
            ("eq", _) => Int((order == Some(Equal)).into()),
            ("ne", _) => Int((order != Some(Equal)).into()),
            ("lt", _) => Int((order == Some(Less)).into()),
            ("gt", _) => Int((order == Some(Greater)).into()),
            ("le", _) => Int(matches!(order, Some(Less | Equal)).into()),
            ("ge", _) => Int(matches!(order, Some(Greater | Equal)).into()),
            ("add", None) => Float(x + y),
            ("sub", None) => Float(x - y),
            ("mul", None) => Float(x * y),
            ("div", None) => Float(x / y),
            ("add" | "bin" | "fold", Some((a, b))) => self.wrapped(a.wrapping_add(b)),
            ("sub", Some((a, b))) => self.wrapped(a.wrapping_sub(b)),
            ("mul", Some((a, b))) => self.wrapped(a.wrapping_mul(b)),
            ("div", Some((a, b))) => Int(a / b),
            ("rem", Some((a, b))) => Int(a % b),
            ("and", Some((a, b))) => Int(a & b),
            ("or", Some((a, b))) => Int(a | b),
            ("xor", Some((a, b))) => Int(a ^ b),
            ("shl", Some((a, b))) => self.wrapped(a << b),
            ("shr", Some((a, b))) => Int(a >> b),
            _ => panic!("the model has no `{op}` for these types"),
        }
    }
}
