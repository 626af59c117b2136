//! What `capy conform` tests a library with: cases in each language, and an evaluator that says what they must print.

mod derive;
mod edges;
mod portable;
mod stack;

pub use derive::derived;
pub use portable::Portable;
pub use stack::Stack;

/// Stands in a case's text for its number, so that the names of one program's cases differ.
const NUMBER_MARK: char = '@';

/// A part of the suite. A fault that it finds has passed all the stages before it.
pub struct Stage {
    pub name: &'static str,
    pub cases: Vec<Case>,
}

#[derive(Clone, Debug, Default)]
pub struct Case {
    /// What it tests.
    pub name: String,
    /// Declarations, among them the proc `case@`; or a whole program.
    pub text: String,
    pub is_whole: bool,
    /// One for each of the proc's parameters. It is called with every combination.
    pub inputs: Vec<Inputs>,
    pub foreign: Option<Foreign>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inputs {
    pub ty: &'static str,
    pub values: Vec<String>,
}

/// The procs of a case that are in C, or have an `asm`.
#[derive(Clone, Debug, Default)]
pub struct Foreign {
    pub c: String,
    /// What the library is given for them.
    pub externs: String,
    /// The same procs in the case's own language, for the evaluator.
    pub stand_ins: String,
}

#[derive(Clone, Debug, Default)]
pub struct TestProgram {
    pub source: String,
    pub foreign: Option<Foreign>,
}

/// A source language, as one library implements it.
pub trait Language: Sync {
    /// Of a source file's name.
    fn extension(&self) -> &'static str;

    /// From the simplest up. The last has this many random programs.
    fn stages(&self, random_programs: u64) -> Vec<Stage>;

    /// Cases that are not whole, as one program. It may print a checksum for each, unless it `spells_out` the values.
    fn combine(&self, cases: &[Case], spells_out: bool) -> TestProgram;

    /// What the program must print, unless it is faulty or does something unspecified.
    /// Addresses and the bits of a NaN differ with `variation`.
    fn output_of(&self, program: &TestProgram, variation: u8) -> Option<Vec<u8>>;

    /// As `output_of`, but `None` too for a program that prints an address or the bits of a NaN.
    fn sure_output_of(&self, program: &TestProgram) -> Option<Vec<u8>> {
        self.output_of(program, 0).filter(|output| self.output_of(program, 1).as_ref() == Some(output))
    }

    fn word_bits(&self) -> u32;

    fn program(&self, cases: &[Case], spells_out: bool) -> TestProgram {
        let mut program = match cases {
            [case] if case.is_whole => TestProgram { source: case.text.clone(), foreign: None },
            _ => self.combine(cases, spells_out),
        };
        program.source = indented(&program.source);
        program
    }

    /// The cases that make up each program of a stage, which is small enough for the machine's address space.
    fn batches<'c>(&self, mut cases: &'c [Case]) -> Vec<&'c [Case]> {
        let (most_lines, mut batches) = (if self.word_bits() == 16 { 1_000 } else { 6_000 }, Vec::new());
        while let [first, rest @ ..] = cases {
            let mut lines = first.text.lines().count();
            let fits = |case: &&Case| {
                lines += case.text.lines().count();
                !first.is_whole && !case.is_whole && lines <= most_lines
            };
            batches.extend(cases.split_off(..1 + rest.iter().take_while(fits).count()));
        }
        batches
    }
}

impl Case {
    fn new(name: impl Into<String>, text: impl Into<String>) -> Case {
        Case { name: name.into(), text: text.into(), ..Case::default() }
    }

    fn whole(name: impl Into<String>, text: impl Into<String>) -> Case {
        Case { is_whole: true, ..Case::new(name, text) }
    }

    /// The programs of a file in which a line `--- NAME` starts each.
    fn listed(file: &str) -> Vec<Case> {
        let parts = file.split("\n--- ").skip(1).filter_map(|part| part.split_once('\n'));
        parts.map(|(name, text)| Case::whole(name, text)).collect()
    }
}

impl Foreign {
    pub fn has_c(&self) -> bool {
        !self.c.is_empty()
    }
}

impl TestProgram {
    /// All that the library is given.
    pub fn text(&self) -> String {
        self.foreign.as_ref().map_or(String::new(), |foreign| foreign.externs.clone()) + &self.source
    }
}

/// What a line does to the depth of blocks, in either language: whether it closes one, and whether it opens one.
pub fn nesting_of(line: &str) -> (bool, bool) {
    let word = line.trim_start().trim_start_matches("export ").split(' ').next().unwrap_or_default();
    let goes_on = matches!(word, "elif" | "else");
    (goes_on || word == "end", goes_on || matches!(word, "proc" | "struct" | "if" | "while" | "for" | "loop"))
}

fn indented(source: &str) -> String {
    let (mut text, mut depth) = (String::with_capacity(source.len() * 3 / 2), 0usize);
    for line in source.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (closes, opens) = nesting_of(line);
        depth = depth.saturating_sub(closes.into());
        text.extend(std::iter::repeat_n("    ", depth).chain([line, "\n"]));
        depth += usize::from(opens);
    }
    text
}

/// A line for each item.
fn lines<T>(items: impl IntoIterator<Item = T>, mut line: impl FnMut(T) -> String) -> String {
    items.into_iter().map(|item| line(item) + "\n").collect()
}

fn numbered(text: &str, number: usize) -> String {
    text.replace(NUMBER_MARK, &number.to_string())
}
