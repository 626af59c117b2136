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
/// An evaluator takes a program that runs more statements for one that never ends.
pub const MOST_STEPS: u64 = 10_000_000;

/// A part of the suite. A fault that it finds has passed all the stages before it.
pub struct Stage {
    pub name: &'static str,
    pub cases: Vec<Case>,
    pub condition: Condition,
}

/// A library need not have all that the stages try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    None,
    /// The stage is skipped if the IL of its first case is refused.
    Accepted,
    /// It is skipped, since the convention lacks this claim.
    Unclaimed(&'static str),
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
    /// It may call `exit`, so no case can follow it in a program.
    pub exits: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inputs {
    pub ty: &'static str,
    pub values: Vec<String>,
}

/// The procs of a case that the evaluator cannot run: those in C or in IL, and those with an `asm`.
#[derive(Clone, Debug, Default)]
pub struct Foreign {
    pub c: String,
    /// A file of its own, for the same library. As `@` starts its labels, `№` stands for the case's number.
    pub il: String,
    /// The IL is the whole program, so it needs no linker. The case's own text is then only for the evaluator.
    pub is_alone: bool,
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

/// What an evaluator says of a program.
#[derive(Debug, PartialEq)]
pub struct Prediction {
    pub output: Vec<u8>,
    /// The statements that it ran.
    pub steps: u64,
}

/// A source language, as one library implements it.
pub trait Language: Sync {
    /// Of a source file's name.
    fn extension(&self) -> &'static str;

    /// From the simplest up. The last has this many random programs.
    fn stages(&self, random_programs: u64) -> Vec<Stage>;

    /// Cases that are not whole, as one program. It may print a checksum for each, unless it `spells_out` the values.
    fn combine(&self, cases: &[Case], spells_out: bool) -> TestProgram;

    /// What the program must print, unless it is faulty, does something unspecified or takes too many steps.
    /// Addresses and the bits of a NaN differ with `variation`.
    fn predict(&self, program: &TestProgram, variation: u8, most_steps: u64) -> Option<Prediction>;

    /// As `predict`, but `None` too for a program that prints an address or the bits of a NaN.
    fn predict_surely(&self, program: &TestProgram, most_steps: u64) -> Option<Prediction> {
        let [first, second] = [self.predict(program, 0, most_steps)?, self.predict(program, 1, most_steps)?];
        (first.output == second.output).then_some(first)
    }

    fn word_bits(&self) -> u32;

    /// About how many times as much code a line of the case comes to as a line that works on words.
    fn bulk(&self, _case: &Case) -> usize {
        1
    }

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
            let (mut lines, mut has_exited) = (self.bulk(first) * first.line_count(), first.exits);
            let fits = |case: &&Case| {
                lines += self.bulk(case) * case.line_count();
                !std::mem::replace(&mut has_exited, case.exits)
                    && !first.is_whole
                    && !case.is_whole
                    && lines <= most_lines
            };
            batches.extend(cases.split_off(..1 + rest.iter().take_while(fits).count()));
        }
        batches
    }
}

impl Stage {
    fn new(name: &'static str, cases: Vec<Case>) -> Stage {
        Stage { name, cases, condition: Condition::None }
    }

    pub fn needs_linker(&self) -> bool {
        self.cases.iter().filter_map(|case| case.foreign.as_ref()).any(Foreign::needs_linker)
    }
}

impl Case {
    fn new(name: impl Into<String>, text: impl Into<String>) -> Case {
        Case { name: name.into(), text: text.into(), ..Case::default() }
    }

    fn whole(name: impl Into<String>, text: impl Into<String>) -> Case {
        Case { is_whole: true, ..Case::new(name, text) }
    }

    fn with(self, foreign: Foreign) -> Case {
        Case { foreign: Some(foreign), ..self }
    }

    fn line_count(&self) -> usize {
        let foreign = self.foreign.iter().flat_map(|foreign| [&foreign.il, &foreign.externs]);
        foreign.chain([&self.text]).map(|text| text.lines().count()).sum()
    }

    /// It passes only if the toolchain links C, and its compiler understands that of the suite.
    pub fn c_probe() -> Case {
        let c = "__INT32_TYPE__ unused(__builtin_va_list *list) { return __builtin_va_arg(*list, int); }\n";
        Case::new("C", "proc case@()\nend").with(Foreign { c: c.into(), ..Foreign::default() })
    }

    /// It passes only on a target whose `exit` ends the program.
    pub fn exit_probe() -> Case {
        Case { exits: true, ..Case::new("exit", "proc case@()\nquit()\nnote(1)\nend") }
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

    fn needs_linker(&self) -> bool {
        self.has_c() || !self.il.is_empty() && !self.is_alone
    }
}

impl TestProgram {
    /// The main file, as the library is given it.
    pub fn text(&self) -> String {
        match &self.foreign {
            Some(foreign) if foreign.is_alone => foreign.il.clone(),
            Some(foreign) => self.source.clone() + &indented(&foreign.externs),
            None => self.source.clone(),
        }
    }

    pub fn is_il(&self) -> bool {
        self.foreign.as_ref().is_some_and(|foreign| foreign.is_alone)
    }

    /// The file that is linked with the main one, or nothing.
    pub fn further_il(&self) -> &str {
        self.foreign.as_ref().filter(|foreign| !foreign.is_alone).map_or("", |foreign| &foreign.il)
    }
}

/// What a line does to the depth of blocks, in either language: whether it closes one, and whether it opens one.
pub fn nesting_of(line: &str) -> (bool, bool) {
    let word = line.trim_start().trim_start_matches("export ").split(' ').next().unwrap_or_default();
    let goes_on = matches!(word, "elif" | "else");
    (goes_on || word == "end", goes_on || matches!(word, "proc" | "struct" | "if" | "while" | "for" | "loop"))
}

pub fn indented(source: &str) -> String {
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

/// The seeds of a test: those that the environment variable gives as `FIRST..END` for a long run, or else a few.
#[cfg(test)]
pub fn seeds_from(variable: &str, few: std::ops::Range<u64>) -> std::ops::Range<u64> {
    let Ok(text) = std::env::var(variable) else { return few };
    let range = text.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    range.unwrap_or_else(|| panic!("{variable} is not of the form FIRST..END"))
}
