//! Seeded random programs in the stack language. They end, do nothing unspecified, and need only `putchar`.

use super::{STACK_DEPTH, shared_procs};

const PROCS: usize = 5;

/// Around the ranges of each CPU's immediate operands.
const EDGES: [i64; 14] = [0, 1, 2, 63, 64, 255, 2047, 2048, 4095, 4096, 65535, 65536, 0x7FFF_FFFF, 0xFFFF_FFFF];
const FLOATS: [&str; 9] = ["0.0", "-0.0", "1.0", "0.1", "-2.75", "3.5", "1e308", "5e-324", "-1e10"];

#[derive(Clone, Copy, PartialEq)]
enum StackType {
    Int,
    Float,
}

use StackType::{Float, Int};

impl StackType {
    fn name(self) -> &'static str {
        if self == Int { "int" } else { "float" }
    }
}

struct Generator {
    random: fastrand::Rng,
    bits: u32,
    has_floats: bool,
    text: String,
    depth: usize,
    /// Each proc's parameters and result.
    procs: Vec<(Vec<StackType>, StackType)>,
    variables: Vec<(String, StackType)>,
    stack: Vec<StackType>,
    /// The values below this height belong to an enclosing block, and must outlast the current one.
    floor: usize,
    /// The stack's height in the innermost loop.
    loop_height: Option<usize>,
}

/// A program for a CPU with words of this many bits.
pub fn program(seed: u64, bits: u32, has_floats: bool) -> String {
    let (text, random) = (shared_procs(has_floats), fastrand::Rng::with_seed(seed));
    let (procs, variables, stack, depth, floor, loop_height) = Default::default();
    let mut generator =
        Generator { random, bits, has_floats, text, depth, procs, variables, stack, floor, loop_height };
    generator.declare("global");
    let globals = generator.variables.clone();
    for _ in 0..PROCS {
        generator.proc();
        generator.variables.clone_from(&globals);
    }
    generator.line("proc main");
    generator.depth = 1;
    for callee in 0..PROCS {
        generator.call(callee);
        generator.show_top();
    }
    generator.text + "end\n"
}

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        self.random.u32(..bound as u32) as usize
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn line(&mut self, line: impl AsRef<str>) {
        self.text.extend([line.as_ref(), "\n"]);
    }

    fn any_type(&mut self) -> StackType {
        if self.has_floats { self.pick(&[Int, Float]) } else { Int }
    }

    fn constant(&mut self, ty: StackType) -> String {
        if ty == Float {
            return self.pick(&FLOATS).to_owned();
        }
        let (edge, any) = (self.pick(&EDGES), self.random.i64(..));
        let n = self.pick(&[edge, -edge, !edge, any, 1 << (self.bits - 1)]);
        (n << (64 - self.bits) >> (64 - self.bits)).to_string()
    }

    fn variable(&mut self, ty: StackType) -> String {
        let names: Vec<_> = self.variables.iter().filter(|its| its.1 == ty).map(|its| its.0.clone()).collect();
        self.pick(&names)
    }

    fn operand(&mut self, ty: StackType) -> String {
        if self.below(2) == 0 { self.constant(ty) } else { self.variable(ty) }
    }

    /// Where a float is wanted, an integer literal serves too.
    fn lenient_operand(&mut self, ty: StackType) -> String {
        if self.below(5) == 0 { self.constant(Int) } else { self.operand(ty) }
    }

    fn declare(&mut self, stem: &str) {
        for (number, ty) in [Int, Int, Float, Float].into_iter().enumerate() {
            if ty == Int || self.has_floats {
                let value = self.constant(ty);
                self.line(format!("{} {stem}{number} {value}", ty.name()));
                self.variables.push((format!("{stem}{number}"), ty));
            }
        }
    }

    fn proc(&mut self) {
        let count = self.pick(&[0, 1, 3, 9, 24]);
        let (parameters, result): (Vec<_>, _) = ((0..count).map(|_| self.any_type()).collect(), self.any_type());
        let mut heading = format!("proc f{}", self.procs.len());
        for (number, ty) in parameters.iter().enumerate() {
            heading += &format!(" p{number}{}", if *ty == Float { ":float" } else { "" });
            self.variables.push((format!("p{number}"), *ty));
        }
        self.line(format!("{heading} -> {}", result.name()));
        self.depth = 1;
        self.declare("local");
        self.depth = 0;
        self.block(30, |generator| {
            for (name, ty) in generator.variables.clone() {
                generator.give(format!("push {name}"), 0, ty);
                generator.show_top();
            }
            if generator.below(4) > 0 {
                let value = generator.lenient_operand(result);
                generator.line(format!("return {value}"));
            }
        });
        self.line("end");
        self.procs.push((parameters, result));
    }

    /// Statements that leave the stack as they found it, and then whatever `last` adds.
    fn block(&mut self, length: usize, last: impl FnOnce(&mut Self)) {
        let outer_floor = std::mem::replace(&mut self.floor, self.stack.len());
        self.depth += 1;
        (0..length).for_each(|_| self.statement());
        while self.stack.len() > self.floor {
            self.show_top();
        }
        last(self);
        self.depth -= 1;
        self.floor = outer_floor;
    }

    fn give(&mut self, line: String, popped: usize, result: StackType) {
        self.line(line);
        self.stack.truncate(self.stack.len() - popped);
        self.stack.push(result);
    }

    fn show_top(&mut self) {
        self.line("setarg 0");
        if self.stack.pop() == Some(Float) {
            return self.line("call show_float");
        }
        self.line(format!("setarg 1 {}", self.bits));
        self.line("call show_bits");
    }

    /// Decides how many of `count` inputs come from the stack, and gives that with operands for the rest.
    fn inputs(&mut self, ty: StackType, count: usize) -> (usize, String) {
        let ready = self.stack[self.floor..].iter().rev().take(count).take_while(|its| **its == ty).count();
        let popped = self.below(ready + 1);
        (popped, (popped..count).map(|_| self.operand(ty)).collect::<Vec<_>>().join(" "))
    }

    fn op(&mut self, names: &[&str], ty: StackType, count: usize, result: StackType) {
        let (name, (popped, operands)) = (self.pick(names), self.inputs(ty, count));
        self.give(format!("{name} {operands}"), popped, result);
    }

    fn statement(&mut self) {
        let (ty, own, room) = (self.any_type(), self.stack.len() - self.floor, STACK_DEPTH - self.stack.len());
        match self.below(20) {
            0 if self.depth < 4 => self.conditional(),
            1 if self.depth < 3 && room > 0 => self.repetition(),
            2 if own > 0 => {
                let popped = self.stack.pop().unwrap_or(Int);
                let name = self.variable(popped);
                self.line(format!("pop {name}"));
            }
            3 if own > 1 => {
                let height = self.stack.len();
                self.stack.swap(height - 1, height - 2);
                self.line("swap");
            }
            4 => {
                let (op, value) = (if ty == Float { "storef" } else { "storei" }, self.lenient_operand(ty));
                self.line(format!("{op} cells {value}"));
                if room > 0 {
                    self.give(format!("{} cells", op.replace("store", "load")), 0, ty);
                }
            }
            _ if room == 0 && own > 0 => self.show_top(),
            _ if room == 0 => {}
            5 if own > 0 => self.give("dup".into(), 0, self.stack[self.stack.len() - 1]),
            6 if own > 1 => self.give("over".into(), 0, self.stack[self.stack.len() - 2]),
            7 if self.depth == 1 && !self.procs.is_empty() => {
                let callee = self.below(self.procs.len());
                self.call(callee);
            }
            8 | 9 => self.op(&["eq", "ne", "lt", "le", "gt", "ge"], ty, 2, Int),
            10 => self.op(&["neg"], ty, 1, ty),
            11 | 12 if room > 1 => self.guarded_op(),
            13 if self.has_floats => self.conversion(),
            14 => {
                let (offset, value) = (8 + self.below(8), self.operand(Int));
                self.line(format!("addi cells {offset}"));
                self.line(format!("store8 {value}"));
                self.line("addi cells 8");
                self.give("load8".into(), 0, Int);
            }
            15 => {
                let value = self.operand(ty);
                self.give(format!("push {value}"), 0, ty);
            }
            _ if ty == Float => self.op(&["addf", "subf", "mulf", "divf", "add", "sub", "mul", "div"], ty, 2, ty),
            _ => self.op(&["addi", "subi", "muli", "and", "or", "xor", "add", "sub", "mul"], ty, 2, ty),
        }
    }

    /// A division or a shift, whose second input must be in range.
    fn guarded_op(&mut self) {
        let op = self.pick(&["divi", "remi", "div", "shl", "shr"]);
        let (is_shift, [first, second]) = (op.starts_with("sh"), [self.operand(Int), self.operand(Int)]);
        if self.below(2) == 0 {
            let safe = if is_shift { self.below(self.bits as usize) as i64 } else { self.pick(&[1, 2, 7, -3, 5000]) };
            return self.give(format!("{op} {first} {safe}"), 0, Int);
        }
        self.line(format!("push {first}"));
        if is_shift {
            self.line(format!("and {second} {}", self.bits - 1));
        } else {
            self.line(format!("and {second} -2"));
            self.line("or 2");
        }
        self.give(op.into(), 0, Int);
    }

    fn conversion(&mut self) {
        let goes_back = self.below(2) > 0;
        self.op(&["itof"], Int, 1, Float);
        if goes_back {
            // The division keeps the float in range, since the largest int rounds up past it.
            self.line("div -3.7");
            self.give("ftoi".into(), 1, Int);
        }
    }

    fn call(&mut self, callee: usize) {
        let (parameters, result) = self.procs[callee].clone();
        let (mut operands, by_setarg) = (String::new(), self.below(2) == 0);
        for (number, ty) in parameters.into_iter().enumerate() {
            let value = self.lenient_operand(ty);
            if !by_setarg {
                operands += &format!(" {value}");
            } else if self.stack.len() > self.floor && self.stack.pop_if(|top| *top == ty).is_some() {
                self.line(format!("setarg {number}"));
            } else {
                self.line(format!("setarg {number} {value}"));
            }
        }
        self.give(format!("call f{callee}{operands}"), 0, result);
    }

    fn test(&mut self, word: &str) {
        let (popped, operand) = self.inputs(Int, 1);
        self.stack.truncate(self.stack.len() - popped);
        self.line(format!("{word} {operand}"));
    }

    /// Both arms may push a value of one type, or the first may leave the loop around it.
    fn conditional(&mut self) {
        self.test("if");
        if self.loop_height == Some(self.stack.len()) {
            let jump = self.pick(&["break", "continue"]);
            self.block(3, |generator| generator.line(jump));
        } else {
            let pushed = Some(self.any_type()).filter(|_| self.stack.len() < STACK_DEPTH);
            let values = [0, 1].map(|_| pushed.map(|ty| format!("push {}", self.operand(ty))).unwrap_or_default());
            self.block(4, |generator| generator.line(&values[0]));
            self.line("else");
            self.block(4, |generator| generator.line(&values[1]));
            self.stack.extend(pushed);
        }
        self.line("end");
    }

    fn repetition(&mut self) {
        let (counter, times) = (format!("left{}", self.text.len()), self.below(4));
        let outer = self.loop_height.replace(self.stack.len());
        self.line(format!("int {counter} {times}"));
        self.line(format!("loop {counter}"));
        self.line(format!("subi {counter} 1"));
        self.line(format!("pop {counter}"));
        self.block(4, |generator| {
            let (jump, ty) = (generator.pick(&["break", "continue"]), generator.any_type());
            let [a, b] = [generator.operand(ty), generator.operand(ty)];
            generator.line(format!("lt {a} {b}"));
            generator.line(format!("{jump} if"));
        });
        self.block(3, |_| {});
        self.line("end");
        self.loop_height = outer;
    }
}
