//! Random loops, each with a bound on its turns.

use super::{Array, ITEMS, Local, ProgramWriter, REACH, Scalar};

impl ProgramWriter {
    pub(super) fn repetition(&mut self, depth: u32) {
        let ty = self.scalar();
        self.scoped(|writer| match writer.below(10) {
            0..3 => writer.counted(|writer, _| writer.block(depth)),
            3 => writer.array_kernel(ty),
            4 => writer.reduction(ty),
            5 => writer.pointer_walk(ty, depth),
            6 => writer.list_walk(depth),
            7 => writer.wrapping_counter(depth),
            8 => writer.two_entries(depth),
            _ => writer.guarded_invariant(),
        });
    }

    fn body(&mut self, turns: u32, next_turn: Option<String>, inside: impl FnOnce(&mut ProgramWriter)) {
        self.scoped(|writer| {
            writer.scope.turns *= u64::from(turns);
            writer.scope.next_turn = next_turn;
            writer.work += 4 * writer.scope.turns;
            inside(writer);
        });
    }

    /// A loop whose counter stays below [`REACH`]. It may have no turns.
    fn counted(&mut self, inside: impl FnOnce(&mut ProgramWriter, &str)) {
        let (ty, name) = (if self.chance(50) { self.int() } else { self.integer() }, self.fresh("i"));
        let high = if self.chance(50) {
            format!("{ty}({})", REACH - 1)
        } else {
            format!("({} & {})", self.leaf(ty), REACH - 1)
        };
        let (low, size) = (self.pick(&[0, 0, 0, 1, 2]), self.pick(&[1, 1, 1, 2, 3]));
        // Downwards, an unsigned counter's long form must not step below zero.
        let (first, limit, compare, step) = match self.chance(75) {
            true => (format!("{ty}({low})"), high, "<", format!("+= {size}")),
            false => (high, (size - 1).to_string(), ">", format!("-= {size}")),
        };
        let signed_step = step.replace("+= ", "").replace("= ", "");
        let long =
            format!("var {name} = {first}\nvar {name}_limit {ty} = {limit}\nwhile {name} {compare} {name}_limit");
        self.write(self.either(format!("for {name} = {first}, {limit}, {signed_step}"), long));
        self.body(REACH, Some(self.either("continue".into(), format!("goto {name}_next"))), |writer| {
            writer.scope.variables.push(Local { name: name.clone(), ty, is_counter: true });
            inside(writer, &name);
        });
        self.write(self.either("end".into(), format!("label {name}_next\n{name} {step}\nend")));
    }

    /// Combines two arrays into a third, where all three may overlap.
    fn array_kernel(&mut self, ty: Scalar) {
        let [to, first, second] = [(); 3].map(|()| self.declare_pointer(ty));
        self.counted(|writer, counter| {
            let index = writer.index(REACH, 0);
            let (to, first) = (writer.element(&to, counter), writer.element(&first, counter));
            let (second, operator) = (writer.element(&second, &index), writer.pick(&["+", "-", "*"]));
            let assigns = writer.pick(&["=", "+="]);
            writer.write(format!("{to} {assigns} {first} {operator} {second}"));
        });
    }

    /// Sums an array into a local, or into memory that may be part of that array.
    fn reduction(&mut self, ty: Scalar) {
        let (total, array) = (self.place(ty), self.array(ty, false));
        self.counted(|writer, counter| {
            let line = format!("{total} += {} * {}", writer.element(&array, counter), writer.operand(ty, 1));
            writer.write(line);
        });
        self.mix(&total, ty);
    }

    fn pointer_walk(&mut self, ty: Scalar, depth: u32) {
        let (Array { name: start, .. }, cursor) = (self.declare_pointer(ty), self.fresh("cursor"));
        let (length, compare, size) = (self.index(REACH, 1), self.pick(&["<", "!="]), ty.bytes());
        self.write(format!("var {cursor}_end = {start} + int({length}) * {size}\nvar {cursor} = {start}"));
        self.write(format!("while {cursor} {compare} {cursor}_end\n{cursor} += {size}"));
        self.body(REACH, Some("continue".into()), |writer| {
            let line = format!("{ty}[{cursor} - {size}] += {}", writer.operand(ty, 1));
            writer.write(line);
            writer.block(depth);
        });
        self.write(format!("end\nmix(uint({cursor} - {start}))"));
    }

    fn list_walk(&mut self, depth: u32) {
        let (item, first) = (self.fresh("item"), self.below(ITEMS));
        self.write(format!("var {item}_next = items[{first}]\nwhile {item}_next != 0\nvar {item} = {item}_next"));
        self.write(format!("{item}_next = {}", self.field_of(&item, "next")));
        self.body(ITEMS, Some("continue".into()), |writer| {
            writer.scope.items.push(item);
            writer.block(depth);
        });
        self.write("end");
    }

    /// A counter that passes the end of its type's range, and is widened on each turn.
    fn wrapping_counter(&mut self, depth: u32) {
        let (ty, name, turns, step) = (self.integer(), self.fresh("w"), 2 + self.below(4), 1 + self.below(3));
        let edge = 1u128 << (ty.bits() - u32::from(ty.is_signed()));
        self.write(format!("var {name} = {ty}({edge} - {step} * 2)"));
        self.write(format!("while {name} != {ty}({edge} + {step} * {})\n{name} += {step}", turns - 2));
        self.write(format!("mix(uint({name}) * 3 + uint({name} < {name} + 1))"));
        self.body(turns, Some("continue".into()), |writer| writer.block(depth));
        self.write("end");
    }

    /// An irreducible loop: control enters it at either of two labels.
    fn two_entries(&mut self, depth: u32) {
        let (fuel, turns, test) = (self.fresh("fuel"), 1 + self.below(4), self.condition(1));
        self.write(format!("var {fuel} = {turns}\nif {test}\ngoto {fuel}_second\nend"));
        for entry in ["first", "second"] {
            self.write(format!("label {fuel}_{entry}\nif 1"));
            self.body(turns, None, |writer| writer.block(depth));
            self.write("end");
        }
        self.write(format!("{fuel} -= 1\nif {fuel} > 0\ngoto {fuel}_first\nend"));
    }

    /// A division and a load that do not change in the loop, but that would trap if they were moved out of it.
    fn guarded_invariant(&mut self) {
        let (ty, name) = (self.integer(), self.fresh("d"));
        let (total, dividend, seed) = (self.local(ty), self.local(ty), self.leaf(ty));
        self.write(format!("var {name} = {seed} & 1\nvar {name}_at = ptr(uint(a_{ty}) * uint({name}))"));
        let work = format!("{total} += {dividend} / {name} + {ty}[{name}_at]");
        if self.chance(50) {
            self.counted(|writer, _| writer.write(format!("if {name} != 0\n{work}\nend")));
        } else {
            self.write(format!("var {name}_left = {name} * 3\nwhile {name}_left > 0\n{work}\n{name}_left -= 1\nend"));
        }
    }
}
