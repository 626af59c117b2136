//! Random statements of the plain kinds: declarations, assignments, calls and branches.

use super::{Array, CELLS, ITEMS, Local, ProgramWriter, REACH, Scalar};

impl ProgramWriter {
    /// Writes `count` statements, whose own blocks nest at most `depth` deep.
    pub(super) fn statements(&mut self, count: u32, depth: u32) {
        for _ in 0..count {
            self.work += 4 * self.scope.turns;
            let ty = self.scalar();
            match self.below(if depth == 0 { 22 } else { 32 }) {
                0..3 => drop(self.declare(ty)),
                3 => self.declare_other(ty),
                4..8 => {
                    let line = format!("{} = {}", self.place(ty), self.operand(ty, 3));
                    self.write(line);
                }
                8..12 => self.update(ty),
                12..14 => {
                    let value = self.expression(ty, 2);
                    self.mix(&value, ty);
                }
                14 => {
                    let call = self.affordable_callee().map(|callee| self.call(&callee, 1));
                    self.write(call.unwrap_or_default());
                }
                15 => self.early_exit(),
                16..22 => self.hazard(),
                22..26 => self.choice(depth - 1),
                _ => self.repetition(depth - 1),
            }
        }
    }

    pub(super) fn block(&mut self, depth: u32) {
        let count = 1 + self.below(3);
        self.scoped(|writer| writer.statements(count, depth));
    }

    /// Adds a value to the checksum.
    pub(super) fn mix(&mut self, value: &str, ty: Scalar) {
        self.write(match self.recipe.widest_float {
            Some(float) if ty.is_float() => format!("mix_float({float}({value}))"),
            _ if ty.ty > self.recipe.word => format!("mix_wide({}({value}))", self.recipe.widest_integer.name()),
            _ => format!("mix(uint({value}))"),
        });
    }

    pub(super) fn declare(&mut self, ty: Scalar) -> String {
        let name = self.fresh("v");
        let line = match self.below(8) {
            0 => format!("var {name} {ty}"),
            1..3 => format!("var {name} {ty} = {}", self.literal(ty)),
            _ => format!("var {name} = {}", self.expression(ty, 2)),
        };
        self.write(line);
        self.scope.variables.push(Local { name: name.clone(), ty, is_counter: false });
        name
    }

    /// A local that may be assigned, which is new if there is none.
    pub(super) fn local(&mut self, ty: Scalar) -> String {
        let fits = |variable: &&Local| variable.ty == ty && !variable.is_counter;
        let found = self.pick_any(|writer| writer.scope.variables.iter().filter(fits).cloned().collect());
        found.map_or_else(|| self.declare(ty), |variable| variable.name)
    }

    pub(super) fn place(&mut self, ty: Scalar) -> String {
        if self.chance(55) { self.local(ty) } else { self.cell(ty, true, 2) }
    }

    pub(super) fn pointer_to(&self, pointee: impl std::fmt::Display) -> String {
        self.either(format!("ptr {pointee}"), "ptr".into())
    }

    pub(super) fn declare_pointer(&mut self, ty: Scalar) -> Array {
        let name = self.fresh("p");
        let line = format!("var {name} {} = {}", self.pointer_to(ty), self.pointer(ty));
        self.write(line);
        let array = Array { name, ty, is_pointer: true, is_writable: true };
        self.scope.arrays.push(array.clone());
        array
    }

    /// A pointer, an array or a constant.
    fn declare_other(&mut self, ty: Scalar) {
        match self.below(5) {
            0..2 => drop(self.declare_pointer(ty)),
            2 => {
                let (name, index) = (self.fresh("item"), self.index(REACH, 1));
                self.write(format!("var {name} = items[{index} & {}]", ITEMS - 1));
                self.scope.items.push(name);
            }
            3 => self.declare_array(ty),
            _ => {
                let (name, local) = (self.fresh("K"), self.local(ty));
                let (first, operator, second) = (self.literal(ty), self.pick(&["+", "-", "*"]), self.literal(ty));
                self.write(format!("{} {name} = {ty}({first}) {operator} {second}", self.either("const", "var")));
                self.write(format!("{local} += {name}"));
            }
        }
    }

    fn declare_array(&mut self, ty: Scalar) {
        let name = self.fresh("local");
        let values: Vec<_> = (0..self.below(6)).map(|_| self.operand(ty, 1)).collect();
        let mut long = format!("var {name} {ty}[{CELLS}]");
        let short = format!("{long} = [{}]", values.join(", "));
        for index in 0..CELLS as usize {
            long += &format!("\n{name}[{index}] = {}", values.get(index).map_or("0", String::as_str));
        }
        self.write(self.either(short, long));
        self.scope.arrays.push(Array { name, ty, is_pointer: false, is_writable: true });
    }

    fn update(&mut self, ty: Scalar) {
        let operators = ["+", "-", "*", "/", "+", "%", "&", "|", "^", "<<", ">>"];
        let (place, operator) = (self.place(ty), self.pick(if ty.is_float() { &operators[..4] } else { &operators }));
        let value = match operator {
            "/" | "%" if !ty.is_float() && self.chance(60) => self.constant_divisor(ty),
            "/" | "%" if !ty.is_float() => self.divisor(ty, 1),
            "<<" | ">>" => self.count(ty, 1),
            _ => self.operand(ty, 2),
        };
        self.write(format!("{place} {operator}= {value}"));
    }

    fn early_exit(&mut self) {
        let test = self.condition(1);
        let exit = match (self.scope.next_turn.clone(), self.scope.result) {
            (Some(next_turn), _) if self.chance(80) => self.pick(&[next_turn, "break".into()]),
            // Rarely taken, so that the rest of the proc is tested too.
            (_, Some(ty)) => format!("if sum & 6 == 0\nreturn {}\nend", self.operand(ty, 1)),
            _ => return,
        };
        self.write(format!("if {test}\n{exit}\nend"));
    }

    fn choice(&mut self, depth: u32) {
        let arms: &[&str] =
            self.pick(&[&["if"][..], &["if"], &["if", "else"], &["if", "elif", "elif"], &["if", "elif", "else"]]);
        for &word in arms {
            let line = if word == "else" { word.into() } else { format!("{word} {}", self.condition(2)) };
            self.write(line);
            self.block(depth);
        }
        self.write("end");
    }
}
