//! Random expressions. Each has exactly the type that is asked for, and is defined whatever its operands hold.

use super::{Array, CELLS, Callee, ITEMS, ProgramWriter, REACH, Scalar};

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
/// The most that one call in the source may add to the work of its proc.
const WORK_PER_CALL: u64 = 1500;

impl ProgramWriter {
    /// Untyped, so it needs a typed operand or a place beside it. Most lie at the edge of some immediate's range.
    pub(super) fn literal(&mut self, ty: Scalar) -> String {
        if ty.is_float() {
            return self.pick(&["0.0", "-0.0", "1", "-1.0", "2.0", "0.5", "0.1", "-7.75", "3", "6e7", "2.5e-4"]).into();
        }
        let bits = match self.below(10) {
            0..4 => i64::from(self.below(12)) - 2,
            4..8 => (1i64 << self.below(ty.bits()))
                .wrapping_add(self.pick(&[-1, 0, 0, 1]))
                .wrapping_mul(self.pick(&[1, 1, -1])),
            _ => self.random.i64(..),
        };
        spell(bits, ty)
    }

    /// Neither 0 nor -1.
    pub(super) fn constant_divisor(&mut self, ty: Scalar) -> String {
        let usual = self.pick(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 19, 25, 60, 64, 100, 127]);
        let sign = self.pick(&[1, 1, -1]);
        let divisor = if self.chance(65) { spell(usual * sign, ty) } else { self.literal(ty) };
        if divisor == "0" || divisor == "-1" { "7".into() } else { divisor }
    }

    /// Of any integer type, and below `bound`, a power of two that is at least [`REACH`].
    pub(super) fn index(&mut self, bound: u32, depth: u32) -> String {
        let counter = self.pick_any(|writer| writer.scope.variables.iter().filter(|v| v.is_counter).cloned().collect());
        match (self.below(10), counter) {
            (0..4, Some(counter)) => counter.name,
            (4, Some(counter)) => format!("({} - {})", bound - 1, counter.name),
            (5, Some(counter)) => format!("({} + {})", counter.name, self.below(bound - REACH + 1)),
            (roll, _) if roll < 7 || depth == 0 => self.below(bound).to_string(),
            _ => {
                let ty = self.integer();
                format!("({} & {})", self.expression(ty, depth - 1), bound - 1)
            }
        }
    }

    pub(super) fn array(&mut self, ty: Scalar, is_written: bool) -> Array {
        let fits = |array: &&Array| array.ty == ty && (array.is_writable || !is_written);
        let arrays: Vec<_> = self.scope.arrays.iter().filter(fits).cloned().collect();
        // The later ones are the proc's own, which are the likeliest to alias in ways that cannot be seen.
        let earliest = self.below(arrays.len() as u32) as usize;
        self.pick(&arrays[earliest..])
    }

    pub(super) fn element(&mut self, array: &Array, index: &str) -> String {
        let Array { name, ty, .. } = array;
        match self.below(20) {
            0 => format!("volatile {ty}[{name}][{index}]"),
            1..3 => format!("{ty}[{name} + int({index}) * {}]", ty.bytes()),
            3 => format!("{ty}[{name} + {}][int({index}) - {REACH}]", REACH * ty.bytes()),
            _ if array.is_pointer => self.either(format!("{name}[{index}]"), format!("{ty}[{name}][{index}]")),
            _ => format!("{name}[{index}]"),
        }
    }

    pub(super) fn field_of(&self, item: &str, field: impl std::fmt::Display) -> String {
        self.either(format!("{item}.{field}"), format!("Item[{item}].{field}"))
    }

    /// A scalar in memory.
    pub(super) fn cell(&mut self, ty: Scalar, is_written: bool, depth: u32) -> String {
        match self.below(12) {
            0..2 => format!("g_{ty}"),
            2..4 => match self.pick_any(|writer| writer.scope.items.clone()) {
                Some(item) => self.field_of(&item, format_args!("f_{ty}")),
                None => format!("items[{} & {}].f_{ty}", self.index(REACH, depth), ITEMS - 1),
            },
            // Every integer type shares these bytes.
            4 if !ty.is_float() => format!("{ty}[shared][{}]", self.index(REACH, depth)),
            _ => {
                let array = self.array(ty, is_written);
                let index = self.index(if array.is_pointer { REACH } else { CELLS }, depth);
                self.element(&array, &index)
            }
        }
    }

    /// An address with at least [`REACH`] writable elements from it on.
    pub(super) fn pointer(&mut self, ty: Scalar) -> String {
        match self.array(ty, true) {
            array if array.is_pointer => array.name,
            array => format!("&{}[{}]", array.name, self.index(REACH, 1)),
        }
    }

    pub(super) fn leaf(&mut self, ty: Scalar) -> String {
        let local = self.pick_any(|writer| writer.scope.variables.iter().filter(|v| v.ty == ty).cloned().collect());
        match (self.below(10), local) {
            (0..7, Some(local)) => local.name,
            (9, _) => format!("{ty}({})", self.literal(ty)),
            _ => self.cell(ty, false, 0),
        }
    }

    /// An expression or a bare literal.
    pub(super) fn operand(&mut self, ty: Scalar, depth: u32) -> String {
        if self.chance(30) { self.literal(ty) } else { self.expression(ty, depth) }
    }

    fn pair(&mut self, operators: &[&str], ty: Scalar, depth: u32) -> String {
        let (typed, operator) = (self.expression(ty, depth), self.pick(operators));
        let other = if self.chance(4) && !typed.contains('(') { typed.clone() } else { self.operand(ty, depth) };
        if self.chance(80) { format!("({typed} {operator} {other})") } else { format!("({other} {operator} {typed})") }
    }

    /// An `int` that is 0 or 1.
    pub(super) fn test(&mut self, depth: u32) -> String {
        match self.below(10) {
            0..2 if depth > 0 => {
                format!("({} {} {})", self.condition(depth - 1), self.pick(&["&&", "||"]), self.condition(depth - 1))
            }
            2 if depth > 0 => format!("!{}", self.condition(depth - 1)),
            _ => {
                let ty = self.scalar();
                self.pair(&COMPARISONS, ty, depth.saturating_sub(1))
            }
        }
    }

    pub(super) fn condition(&mut self, depth: u32) -> String {
        let ty = self.integer();
        if self.chance(15) { self.pair(&["&"], ty, 0) } else { self.test(depth) }
    }

    pub(super) fn expression(&mut self, ty: Scalar, depth: u32) -> String {
        let Some(inner) = depth.checked_sub(1) else { return self.leaf(ty) };
        match self.below(24) {
            0..2 => self.leaf(ty),
            2..4 => self.cell(ty, false, inner),
            4..7 => {
                let from = self.scalar();
                let value = self.expression(from, inner);
                self.convert(value, from, ty)
            }
            7 => format!("{ty}({})", self.test(inner)),
            8..10 => match self.affordable_callee() {
                Some(callee) => {
                    let value = self.call(&callee, inner);
                    self.convert(value, callee.result, ty)
                }
                None => self.leaf(ty),
            },
            10 => {
                format!("{}({})", if self.chance(50) || ty.is_float() { "-" } else { "~" }, self.expression(ty, inner))
            }
            _ if ty.is_float() => self.pair(&["+", "-", "*", "/"], ty, inner),
            11..13 => {
                format!("({} {} {})", self.expression(ty, inner), self.pick(&["/", "%"]), self.constant_divisor(ty))
            }
            13 => format!("({} {} {})", self.expression(ty, inner), self.pick(&["/", "%"]), self.divisor(ty, inner)),
            14..16 => {
                format!("({} {} {})", self.expression(ty, inner), self.pick(&["<<", ">>"]), self.count(ty, inner))
            }
            16 => self.rotation(ty),
            17 => {
                // Two steps with constants, which tempt an optimiser to merge them.
                let operators = self.pick(&[["+", "-"], ["*", "+"], ["&", "|"], ["^", "&"], ["<<", ">>"]]);
                let start = self.expression(ty, inner);
                (0..2).fold(start, |whole, _| {
                    let constant =
                        if operators[0] == "<<" { self.below(ty.bits()).to_string() } else { self.literal(ty) };
                    format!("({whole} {} {constant})", self.pick(&operators))
                })
            }
            _ => self.pair(&["+", "+", "-", "*", "&", "|", "^"], ty, inner),
        }
    }

    /// A float reaches an integer type through `whole`, which keeps it in range.
    fn convert(&self, value: String, from: Scalar, to: Scalar) -> String {
        match self.recipe.widest_float {
            Some(float) if from.is_float() && !to.is_float() => format!("{to}(whole({float}({value})))"),
            _ if from == to => value,
            _ => format!("{to}({value})"),
        }
    }

    /// Even and not zero, so neither 0 nor -1.
    pub(super) fn divisor(&mut self, ty: Scalar, depth: u32) -> String {
        format!("({} & -4 | 2)", self.expression(ty, depth))
    }

    /// A shift count for this type.
    pub(super) fn count(&mut self, ty: Scalar, depth: u32) -> String {
        self.index(ty.bits(), depth)
    }

    /// A rotation, or something that only looks like one: on a signed type, with the wrong count, or joined by `^`.
    fn rotation(&mut self, ty: Scalar) -> String {
        let (value, join, mask) = (self.leaf(ty), self.pick(&["|", "|", "^", "+"]), ty.bits() - 1);
        let (mut up, mut down) = if self.chance(60) {
            let up = 1 + self.below(mask);
            (up.to_string(), (ty.bits() - up - self.pick(&[0, 0, 0, 1])).to_string())
        } else {
            let ty = self.integer();
            let count = self.leaf(ty);
            (format!("({count} & {mask})"), format!("(-{count} & {mask})"))
        };
        if self.chance(50) {
            std::mem::swap(&mut up, &mut down);
        }
        format!("(({value} << {up}) {join} ({value} >> {down}))")
    }

    pub(super) fn affordable_callee(&mut self) -> Option<Callee> {
        const MOST_RECENT: usize = 12;
        let callee = self.pick_any(|writer| {
            let recent = writer.callees.iter().rev().take(MOST_RECENT);
            recent.filter(|callee| callee.work * writer.scope.turns <= WORK_PER_CALL).cloned().collect()
        })?;
        self.work += callee.work * self.scope.turns;
        Some(callee)
    }

    pub(super) fn call(&mut self, callee: &Callee, depth: u32) -> String {
        let depth = if callee.parameters.len() > 3 { 0 } else { depth };
        let argument =
            |&(ty, is_pointer): &(Scalar, bool)| if is_pointer { self.pointer(ty) } else { self.operand(ty, depth) };
        let (name, arguments) = (&callee.name, callee.parameters.iter().map(argument).collect::<Vec<_>>().join(", "));
        match self.below(10) {
            0 => format!("Sig_{name}[at_{name}]({arguments})"),
            1 if !arguments.is_empty() => format!("{name}({arguments}{})", self.either(",", "")),
            _ => format!("{name}({arguments})"),
        }
    }
}

fn spell(bits: i64, ty: Scalar) -> String {
    let top = bits << (64 - ty.bits());
    if ty.is_signed() { (top >> (64 - ty.bits())).to_string() } else { (top as u64 >> (64 - ty.bits())).to_string() }
}
