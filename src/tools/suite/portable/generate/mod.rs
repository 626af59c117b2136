//! Writes a random portable program that does nothing unspecified, ends, and prints checksums through `putchar`.

mod expression;
mod hazards;
mod layout;
mod loops;
mod statement;

use super::scalar::Scalar;
use crate::ir::{Target, Type};

/// What kind of program to write.
#[derive(Clone, Copy, Debug)]
pub struct Recipe<'a> {
    /// The program keeps to its types.
    pub target: &'a Target,
    /// How many random procs it has. Up to 6 fit a machine with 64 KiB.
    pub procs: usize,
    /// Whether it uses `for`, `ptr T` and the other shorthands. One seed prints the same with and without.
    pub has_conveniences: bool,
}

/// The same seed and recipe always give the same source.
pub fn random_program(seed: u64, Recipe { target, procs, has_conveniences }: Recipe) -> String {
    let both_signs =
        Type::INTEGERS.into_iter().flat_map(|ty| [true, false].map(|is_signed| Scalar::sized(ty, is_signed)));
    let words = [true, false].map(|is_signed| Scalar::new(target.word, is_signed, target));
    let integers: Vec<_> = both_signs.chain(words).filter(|each| target.has(each.ty)).collect();
    let floats = Vec::from_iter(target.types().filter(|ty| ty.is_float()).map(|ty| Scalar::sized(ty, true)));
    let scalars = [&integers[..], &floats].concat();
    let widest_integer = integers.iter().map(|each| each.ty).max().unwrap_or(target.word);
    let widest_float = floats.last().copied();
    let recipe = Choices { word: target.word, widest_integer, widest_float, procs, has_conveniences };
    let (text, names, favourites, scope, callees, work) = Default::default();
    let random = fastrand::Rng::with_seed(seed);
    let mut writer = ProgramWriter { random, recipe, integers, scalars, favourites, text, names, scope, callees, work };
    writer.program();
    writer.text
}

#[derive(Clone, Copy)]
struct Choices {
    word: Type,
    widest_integer: Type,
    /// Every float goes into the checksum as one of these.
    widest_float: Option<Scalar>,
    procs: usize,
    has_conveniences: bool,
}

/// The length of every array.
const CELLS: u32 = 16;
/// How many elements may be reached through a pointer, and so the bound on every counter that is used as an index.
const REACH: u32 = 8;
/// The length of the linked list.
const ITEMS: u32 = 4;

#[derive(Clone)]
struct Local {
    name: String,
    ty: Scalar,
    /// A loop's counter must not be assigned, and is below [`REACH`].
    is_counter: bool,
}

/// An array, or a pointer into one.
#[derive(Clone)]
struct Array {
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
struct InSight {
    variables: Vec<Local>,
    arrays: Vec<Array>,
    /// Pointers to items of the list, none of them null.
    items: Vec<String>,
    /// The statement that goes on with the innermost loop, if `break` may stand here too.
    next_turn: Option<String>,
    /// How often the statement may run in one call of its proc.
    turns: u64,
    result: Option<Scalar>,
}

struct ProgramWriter {
    random: fastrand::Rng,
    recipe: Choices,
    integers: Vec<Scalar>,
    scalars: Vec<Scalar>,
    /// The types that the current proc mostly keeps to, so that its values meet and its accesses alias.
    favourites: Vec<Scalar>,
    text: String,
    names: usize,
    scope: InSight,
    callees: Vec<Callee>,
    work: u64,
}

impl ProgramWriter {
    fn below(&mut self, bound: u32) -> u32 {
        self.random.u32(..bound)
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize].clone()
    }

    fn pick_any<T: Clone>(&mut self, choices: impl FnOnce(&ProgramWriter) -> Vec<T>) -> Option<T> {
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
        Scalar { name: "int", ty: self.recipe.word, is_wide: false }
    }

    fn fresh(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}_{}", self.names)
    }

    /// The shorthand if the recipe allows it, else the long form.
    fn either<T>(&self, short: T, long: T) -> T {
        if self.recipe.has_conveniences { short } else { long }
    }

    fn write(&mut self, lines: impl AsRef<str>) {
        self.text.extend([lines.as_ref(), "\n"]);
    }

    /// Runs `inside`, and then forgets what it declared.
    fn scoped(&mut self, inside: impl FnOnce(&mut ProgramWriter)) {
        let outer = self.scope.clone();
        inside(self);
        self.scope = outer;
    }
}
