//! Short runs of statements that an optimiser is tempted to get wrong.

use super::{CELLS, ITEMS, ProgramWriter, REACH, Scalar};

impl ProgramWriter {
    pub(super) fn hazard(&mut self) {
        let (ty, integer) = (self.scalar(), self.integer());
        match self.below(10) {
            0..2 => self.extreme(ty),
            2 => self.guarded_division(integer),
            3 => self.guarded_load(integer),
            4..6 => self.aliased_access(ty),
            6 => self.punned_access(integer),
            7 => self.exchange(ty),
            8 if ty.is_float() => self.guarded_conversion(ty, integer),
            _ => self.repeated_expression(ty),
        }
    }

    /// A minimum, a maximum or an absolute value, by a branch that could be a select.
    fn extreme(&mut self, ty: Scalar) {
        let (kept, other, compare) = (self.local(ty), self.leaf(ty), self.pick(&["<", "<=", ">", ">="]));
        let lines = match self.below(4) {
            0 => format!("if {kept} {compare} 0\n{kept} = -{kept}"),
            1 => {
                let (chosen, instead) = (self.local(ty), self.operand(ty, 1));
                format!("if {kept} {compare} {other}\n{chosen} = {other}\nelse\n{chosen} = {instead}")
            }
            _ => format!("if {other} {compare} {kept}\n{kept} = {other}"),
        };
        self.write(lines + "\nend");
    }

    fn guarded_division(&mut self, ty: Scalar) {
        let (result, divisor, seed) = (self.local(ty), self.fresh("d"), self.leaf(ty));
        let (offset, operator) = (u32::from(ty.is_signed()), self.pick(&["/", "%"]));
        let dividend = if self.chance(30) { format!("({ty}(1) << {})", ty.bits() - 1) } else { self.leaf(ty) };
        self.write(format!("var {divisor} = ({seed} & 3) - {offset}"));
        let lines = match self.chance(50) {
            true => format!("if {divisor} > 0\n{result} = {dividend} {operator} {divisor}\nend"),
            false => format!("{result} += {ty}({divisor} > 0 && {dividend} {operator} {divisor} > 1)"),
        };
        self.write(lines);
    }

    /// A load whose address is null or wild unless the test holds.
    fn guarded_load(&mut self, ty: Scalar) {
        let (result, name) = (self.local(ty), self.fresh("maybe"));
        let lines = if self.chance(50) {
            let (index, field) = (self.index(REACH, 1), self.field_of(&name, format_args!("f_{ty}")));
            format!("var {name} = items[{index} & {}].next\nif {name}\n{result} = {field}\nend", ITEMS - 1)
        } else {
            let index = self.expression(ty, 1);
            format!("var {name} = uint({index})\nif {name} < {CELLS}\n{result} = a_{ty}[{name}]\nend")
        };
        self.write(lines);
    }

    /// Stores and loads through two names for what may be one element.
    fn aliased_access(&mut self, ty: Scalar) {
        let (first, second) = (self.array(ty, true), self.declare_pointer(ty));
        let indexes = [self.index(REACH, 0), self.index(2 * REACH, 0)];
        let one = self.element(&first, &indexes[0]);
        let other = self.element(&second, &format!("{} & 1", indexes[1]));
        let before = self.local(ty);
        let lines = match self.below(3) {
            0 => format!("{one} = {}\n{other} = {}", self.operand(ty, 1), self.operand(ty, 1)),
            1 => format!("{before} = {one}\n{other} += {}\n{before} -= {one}", self.operand(ty, 1)),
            _ => format!("{one} = {}\n{before} = {other}\n{one} = {before} + 1", self.operand(ty, 1)),
        };
        self.write(lines);
        self.mix(&one, ty);
    }

    /// Overlapping accesses of different widths.
    fn punned_access(&mut self, ty: Scalar) {
        let (other, byte) = (self.pick(&self.integers.clone()), self.below(REACH));
        let [one, part] = [ty, other].map(|ty| format!("{ty}[shared + {}]", byte / ty.bytes() * ty.bytes()));
        let lines = format!("{one} = {}\n{part} ^= {}", self.operand(ty, 1), self.operand(other, 1));
        self.write(lines);
        self.mix(&one, ty);
    }

    /// In a loop, this makes a cycle of moves.
    fn exchange(&mut self, ty: Scalar) {
        let ([first, second, third], spare) = ([(); 3].map(|()| self.local(ty)), self.fresh("t"));
        self.write(format!("var {spare} = {first}\n{first} = {second}\n{second} = {third}\n{third} = {spare}"));
    }

    fn guarded_conversion(&mut self, float: Scalar, to: Scalar) {
        let (name, value) = (self.fresh("x"), self.expression(float, 1));
        let top = 1u128 << (to.bits() - u32::from(to.is_signed()));
        let (scale, bottom) = (self.pick(&[1, top / 16, top / 2]), if to.is_signed() { top } else { 1 });
        self.write(format!("var {name} = {value} * {scale}\nif {name} > -{bottom} && {name} < {top}"));
        self.mix(&format!("{to}({name})"), to);
        self.write("end");
    }

    /// The same expression twice, with something between that may change it.
    fn repeated_expression(&mut self, ty: Scalar) {
        let (before, place) = (self.work, self.place(ty));
        let repeated = format!("{place} * {}", self.expression(ty, 1));
        self.work += self.work - before;
        self.mix(&repeated, ty);
        let change = format!("if {}\n{} = {}\nend", self.condition(0), self.cell(ty, true, 0), self.operand(ty, 1));
        self.write(change);
        self.mix(&repeated, ty);
    }
}
