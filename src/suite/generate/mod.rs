//! Writes a random portable program that does nothing unspecified, ends, and prints checksums through `putchar`.

mod expression;
mod hazards;
mod layout;
mod loops;
mod statement;

use std::fmt;

/// What kind of program to write.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// 16, 32 or 64. No integer in the program is wider.
    pub word_bits: u32,
    /// Whether it uses `f32` and `f64`.
    pub has_floats: bool,
    /// How many random procs it has. Up to 6 fit a machine with 64 KiB.
    pub procs: usize,
    /// Whether it uses `for`, `ptr T` and the other shorthands. One seed prints the same with and without.
    pub has_conveniences: bool,
}

/// The same seed and recipe always give the same source.
pub fn random_program(seed: u64, recipe: Recipe) -> String {
    let sized = [("i8", 8), ("u8", 8), ("i16", 16), ("u16", 16), ("i32", 32), ("u32", 32), ("i64", 64), ("u64", 64)];
    let all = sized.into_iter().chain([("int", recipe.word_bits), ("uint", recipe.word_bits)]);
    let integers: Vec<_> =
        all.filter(|(_, bits)| *bits <= recipe.word_bits).map(|(name, bits)| Scalar { name, bits }).collect();
    let floats =
        [Scalar { name: "f32", bits: 32 }, Scalar { name: "f64", bits: 64 }].into_iter().filter(|_| recipe.has_floats);
    let scalars = integers.iter().copied().chain(floats).collect();
    let (text, indent, names, favourites, scope, callees, work) = Default::default();
    let random = fastrand::Rng::with_seed(seed);
    let mut writer =
        Writer { random, recipe, integers, scalars, favourites, text, indent, names, scope, callees, work };
    writer.program();
    writer.text
}

/// The length of every array.
const CELLS: u32 = 16;
/// How many elements may be reached through a pointer, and so the bound on every counter that is used as an index.
const REACH: u32 = 8;
/// The length of the linked list.
const ITEMS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Scalar {
    name: &'static str,
    bits: u32,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Scalar,
    /// A loop's counter must not be assigned, and is below [`REACH`].
    is_counter: bool,
}

/// An array, or a pointer into one.
#[derive(Clone)]
struct Region {
    name: String,
    ty: Scalar,
    is_pointer: bool,
    is_writable: bool,
}

#[derive(Clone)]
struct Callee {
    name: String,
    /// Each with whether it is a pointer to that type.
    parameters: Vec<(Scalar, bool)>,
    result: Scalar,
    /// About how many statements one call runs.
    work: u64,
}

/// What a statement may use.
#[derive(Clone, Default)]
struct Scope {
    variables: Vec<Variable>,
    regions: Vec<Region>,
    /// Pointers to items of the list, none of them null.
    items: Vec<String>,
    /// The statement that goes on with the innermost loop, if `break` may stand here too.
    next_turn: Option<String>,
    /// How often the statement may run in one call of its proc.
    turns: u64,
    result: Option<Scalar>,
}

struct Writer {
    random: fastrand::Rng,
    recipe: Recipe,
    integers: Vec<Scalar>,
    scalars: Vec<Scalar>,
    /// The types that the current proc mostly keeps to, so that its values meet and its accesses alias.
    favourites: Vec<Scalar>,
    text: String,
    indent: usize,
    names: usize,
    scope: Scope,
    callees: Vec<Callee>,
    work: u64,
}

impl Scalar {
    fn is_float(self) -> bool {
        self.name.starts_with('f')
    }

    fn is_signed(self) -> bool {
        self.name.starts_with('i')
    }

    fn bytes(self) -> u32 {
        self.bits / 8
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Writer {
    fn below(&mut self, bound: u32) -> u32 {
        self.random.u32(..bound)
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize].clone()
    }

    fn pick_any<T: Clone>(&mut self, choices: impl FnOnce(&Writer) -> Vec<T>) -> Option<T> {
        let choices = choices(self);
        (!choices.is_empty()).then(|| self.pick(&choices))
    }

    fn scalar(&mut self) -> Scalar {
        let is_usual = self.chance(75) && !self.favourites.is_empty();
        self.pick(&if is_usual { self.favourites.clone() } else { self.scalars.clone() })
    }

    fn integer(&mut self) -> Scalar {
        let ty = self.scalar();
        if ty.is_float() { self.pick(&self.integers.clone()) } else { ty }
    }

    fn int(&self) -> Scalar {
        Scalar { name: "int", bits: self.recipe.word_bits }
    }

    fn fresh(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}_{}", self.names)
    }

    /// The shorthand if the recipe allows it, else the long form.
    fn either<T>(&self, short: T, long: T) -> T {
        if self.recipe.has_conveniences { short } else { long }
    }

    /// Writes lines, indenting the blocks that they open.
    fn write(&mut self, lines: impl AsRef<str>) {
        for line in lines.as_ref().lines().map(str::trim) {
            let word = line.trim_start_matches("export ").split(' ').next().unwrap_or_default();
            self.indent -= usize::from(matches!(word, "end" | "elif" | "else"));
            self.text.extend(["    ".repeat(self.indent).as_str(), line, "\n"]);
            self.indent += usize::from(matches!(word, "proc" | "struct" | "if" | "elif" | "else" | "while" | "for"));
        }
    }

    /// Runs `inside`, and then forgets what it declared.
    fn scoped(&mut self, inside: impl FnOnce(&mut Writer)) {
        let outer = self.scope.clone();
        inside(self);
        self.scope = outer;
    }
}
