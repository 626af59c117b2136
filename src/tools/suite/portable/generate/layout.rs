//! The top level of a random program: its data, its procs, and the `main` that calls them and prints.

use super::{Array, CELLS, Callee, ITEMS, Local, ProgramWriter, Scalar};
use crate::tools::suite::lines;

/// One wrong bit in any value changes all later checksums. `BITS` is the word's.
const CHECKSUM: &str = "
    extern putchar(int) int
    var sum uint = 1
    proc mix(value uint)
        sum = (sum ^ value) * 0x6F4B + 1
        sum ^= sum >> BITS / 2 - 1
    end
    proc report()
        var shift = BITS
        while shift > 0
            shift -= 4
            putchar('a' + int(sum >> shift & 15))
        end
        putchar('\\n')
    end";

/// A NaN's bits are unspecified, so they stay out of the checksum. `§` is the widest float.
const FLOAT_HELPERS: &str = "
    proc mix_float(x §)
        var bits §[1]
        bits[0] = x
        var at = 0
        while x == x && at < sizeof(§) / sizeof(PIECE)
            mix(uint(PIECE[bits][at]))
            at += 1
        end
    end
    proc whole(x §) int
        if x > -32000 && x < 32000
            return int(x)
        end
        return 1
    end";

impl ProgramWriter {
    pub(super) fn program(&mut self) {
        self.write(format!("const BITS = {}{CHECKSUM}", self.recipe.word.bits()));
        if let Some(float) = self.recipe.widest_float {
            let piece = if float.bits() < self.recipe.word.bits() { "u32" } else { "uint" };
            self.write(FLOAT_HELPERS.replace('§', float.name).replace("PIECE", piece));
        }
        let (word, wide) = (self.recipe.word.bits(), self.recipe.widest_integer);
        if wide.bits() > word {
            let words = lines((0..wide.bits()).step_by(word as usize), |shift| format!("mix(uint(n >> {shift}))"));
            self.write(format!("proc mix_wide(n {})\n{words}end", wide.name()));
        }
        self.arrays();
        let links = self.list();
        for _ in 0..self.recipe.procs {
            self.favourites.clear();
            self.favourites = vec![self.scalar(), self.integer()];
            self.scoped(ProgramWriter::random_proc);
        }
        self.main(&links);
    }

    fn literals(&mut self, ty: Scalar, count: u32) -> String {
        (0..count).map(|_| self.literal(ty)).collect::<Vec<_>>().join(", ")
    }

    fn arrays(&mut self) {
        self.write(format!("var shared {}[{CELLS}]", self.recipe.widest_integer.name()));
        for ty in self.scalars.clone() {
            let (single, count) = (self.literal(ty), CELLS - self.below(4));
            let (variables, constants) = (self.literals(ty, count), self.literals(ty, CELLS));
            self.write(format!("var g_{ty} {ty} = {single}\nvar a_{ty} {ty}[{CELLS}] = [{variables}]"));
            self.write(format!("const k_{ty} {ty}[] = [{constants}]"));
            for (prefix, is_writable) in [("k", false), ("a", true)] {
                self.scope.arrays.push(Array { name: format!("{prefix}_{ty}"), ty, is_pointer: false, is_writable });
            }
        }
    }

    /// Declares the linked list, and returns the statements with which `main` must fill it in.
    fn list(&mut self) -> String {
        let mut fields = self.scalars.clone();
        for position in 1..fields.len() {
            fields.swap(position, self.below(position as u32 + 1) as usize);
        }
        self.write(format!("struct Item\nnext {}", self.pointer_to("Item")));
        fields.iter().for_each(|ty| self.write(format!("f_{ty} {ty}")));
        let (mut lists, mut assignments) = (Vec::new(), String::new());
        for item in 0..ITEMS {
            let next = if item + 1 < ITEMS { format!("&items[{}]", item + 1) } else { "0".into() };
            let mut values = vec![("next".to_owned(), next)];
            values.extend(fields.iter().map(|ty| (format!("f_{ty}"), self.literal(*ty))));
            assignments.extend(values.iter().map(|(field, value)| format!("items[{item}].{field} = {value}\n")));
            lists.push(format!("[{}]", values.into_iter().map(|field| field.1).collect::<Vec<_>>().join(", ")));
        }
        let contents = self.either(format!(" = [\n{}]", lists.join(",\n")), String::new());
        self.write(format!("end\nvar items Item[{ITEMS}]{contents}"));
        self.either(String::new(), assignments)
    }

    /// A small proc that can be inlined, a recursive one, or a long one.
    fn random_proc(&mut self) {
        const RECURSION: u64 = 4;
        let (name, result, kind) = (self.fresh("f"), self.scalar(), self.below(8));
        let count = if self.chance(15) { 7 + self.below(8) } else { self.below(4) };
        let mut parameters: Vec<_> = (0..count).map(|_| (self.scalar(), self.chance(25))).collect();
        let is_recursive = kind == 0;
        if is_recursive {
            parameters.insert(0, (self.int(), false));
        }
        let (names, types) = self.bring_into_scope(&parameters);
        let named: Vec<_> = names.iter().zip(&types).map(|(name, ty)| format!("{name} {ty}")).collect();
        self.write(format!("\nsignature Sig_{name}({}) {result}\nvar at_{name} ptr = {name}", types.join(", ")));
        let export = self.pick(&["", "", "export "]);
        self.write(format!("{export}proc {name}({}) {result}", named.join(", ")));
        (self.work, self.scope.turns, self.scope.result) = (2, 1, Some(result));
        let mut callee = Callee { name, parameters, result, work: 0 };
        let value = match kind {
            0 => {
                self.scope.turns = RECURSION;
                self.recursive_body(&callee, &names)
            }
            1..3 => self.short_body(result),
            _ => self.long_body(result),
        };
        self.write(format!("return {value}\nend"));
        callee.work = self.work;
        self.callees.push(callee);
    }

    /// The parameters' names and types.
    fn bring_into_scope(&mut self, parameters: &[(Scalar, bool)]) -> (Vec<String>, Vec<String>) {
        let declare = |&(ty, is_pointer): &(Scalar, bool)| {
            let name = self.fresh("a");
            if is_pointer {
                self.scope.arrays.push(Array { name: name.clone(), ty, is_pointer, is_writable: true });
                return (name, self.pointer_to(ty));
            }
            self.scope.variables.push(Local { name: name.clone(), ty, is_counter: false });
            (name, ty.to_string())
        };
        parameters.iter().map(declare).unzip()
    }

    /// Each of the bodies returns the text of its result.
    fn short_body(&mut self, result: Scalar) -> String {
        let count = self.below(2);
        self.statements(count, 0);
        self.expression(result, 2)
    }

    fn long_body(&mut self, result: Scalar) -> String {
        for _ in 0..self.pick(&[1, 2, 3, 4, 12]) {
            let ty = self.scalar();
            self.declare(ty);
        }
        let count = 4 + self.below(6);
        self.statements(count, 2);
        for variable in self.scope.variables.clone() {
            if self.chance(80) {
                self.mix(&variable.name, variable.ty);
            }
        }
        self.expression(result, 2)
    }

    /// The first parameter's low bits count the calls that are left. The call is a tail call half the time.
    fn recursive_body(&mut self, own: &Callee, names: &[String]) -> String {
        self.scope.variables.remove(0);
        let (left, last) = (&names[0], self.operand(own.result, 1));
        self.write(format!("if {left} & 3 == 0\nreturn {last}\nend"));
        self.statements(2, 1);
        let mut arguments = vec![format!("{left} - 1")];
        for &(ty, is_pointer) in &own.parameters[1..] {
            arguments.push(if is_pointer { self.pointer(ty) } else { self.leaf(ty) });
        }
        let call = format!("{}({})", own.name, arguments.join(", "));
        if self.chance(50) { call } else { format!("{} {} {call}", self.leaf(own.result), self.pick(&["+", "-", "*"])) }
    }

    fn main(&mut self, preparations: &str) {
        self.write(format!("export proc main() int\n{preparations}"));
        self.scope.turns = 1;
        for callee in self.callees.clone() {
            for _ in 0..2 {
                let call = self.call(&callee, 0);
                self.mix(&call, callee.result);
            }
            self.write("report()");
        }
        self.write(format!("var i = 0\nwhile i < {CELLS}"));
        self.mix("shared[i]", Scalar::sized(self.recipe.widest_integer, true));
        for ty in self.scalars.clone() {
            self.mix(&format!("a_{ty}[i] + g_{ty} + items[i & {}].f_{ty}", ITEMS - 1), ty);
        }
        self.write("i += 1\nend\nreport()\nend");
    }
}
