//! Rewrites a program as a compiler would emit it: labels and `goto`s for its blocks, a temporary for each operator,
//! and sometimes memory for its variables.
//!
//! It needs each local of a proc to have its own name, and each statement to be one line.

use std::sync::LazyLock;

use fastrand::Rng;
use regex::{Captures, Regex};

use super::syntax::{Phrase, Phrases, Suffix};
use crate::tools::suite::NUMBER_MARK;

static SCALAR_LOCAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^var (\w+) ([a-z][\w@ ]*?)(?: = (.*))?$").expect("the pattern is valid"));
static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\w.@]+").expect("the pattern is valid"));

/// How compilers differ.
#[derive(Clone, Copy)]
struct Habits {
    /// A compare's result goes to a temporary, which is then compared with zero.
    keeps_truths: bool,
    /// A `while` jumps to a test at its end.
    tests_last: bool,
    /// Each variable with a declared type is an array of one element.
    keeps_locals_in_memory: bool,
}

/// A block of the source whose `end` is still to come. The numbers are labels.
enum Open {
    If { otherwise: Option<usize>, done: usize },
    Loop { next: usize, done: usize, closing: String },
}

struct Flattener {
    habits: Habits,
    text: String,
    /// Numbers both labels and temporaries.
    names: usize,
    open: Vec<Open>,
    in_memory: Vec<String>,
}

/// It prints what the program printed.
pub fn flattened(program: &str, random: &mut Rng) -> String {
    let habits =
        Habits { keeps_truths: random.bool(), tests_last: random.bool(), keeps_locals_in_memory: random.u8(..3) == 0 };
    let mut flattener = Flattener { habits, text: String::new(), names: 0, open: Vec::new(), in_memory: Vec::new() };
    let mut is_in_proc = false;
    for line in program.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if is_in_proc && (line != "end" || !flattener.open.is_empty()) {
            flattener.line(line);
        } else {
            is_in_proc = line.trim_start_matches("export ").starts_with("proc ");
            flattener.in_memory.clear();
            flattener.write(line);
        }
    }
    flattener.text
}

impl Flattener {
    fn write(&mut self, line: impl AsRef<str>) {
        self.text.extend([line.as_ref(), "\n"]);
    }

    fn fresh<const COUNT: usize>(&mut self) -> [usize; COUNT] {
        std::array::from_fn(|_| {
            self.names += 1;
            self.names
        })
    }

    fn line(&mut self, line: &str) {
        let line = NAME.replace_all(line, |name: &Captures| {
            let (head, fields) = name[0].split_at(name[0].find('.').unwrap_or(name[0].len()));
            format!("{head}{}{fields}", if self.in_memory.iter().any(|local| local == head) { "[0]" } else { "" })
        });
        match SCALAR_LOCAL.captures(&line).filter(|_| self.habits.keeps_locals_in_memory) {
            Some(local) => {
                self.write(format!("var {} {}[1]", &local[1], &local[2]));
                self.statement(&format!("{}[0] = {}", &local[1], local.get(3).map_or("0", |value| value.as_str())));
                self.in_memory.push(local[1].into());
            }
            None => self.statement(&line),
        }
    }

    fn statement(&mut self, line: &str) {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (word, rest.split_once(" = ")) {
            ("if", _) => {
                let [done] = self.fresh();
                self.arm(rest, done);
            }
            ("elif" | "else", _) => {
                let Some(Open::If { otherwise: Some(otherwise), done }) = self.open.pop() else { panic!("no `if`") };
                self.write(format!("goto L{done}\nlabel L{otherwise}"));
                self.arm(rest, done);
            }
            ("while", _) => self.while_loop(rest),
            ("for", Some((counter, range))) => self.for_loop(counter, &Phrases::new(range).list()),
            ("end", _) => self.end(),
            ("break" | "continue", _) => {
                let label = self.open.iter().rev().find_map(|open| match *open {
                    Open::Loop { next, done, .. } => Some(if word == "break" { done } else { next }),
                    Open::If { .. } => None,
                });
                self.write(format!("goto L{}", label.expect("it stands in a loop")));
            }
            ("return", _) if !rest.is_empty() => {
                let result = self.operand(&Phrases::new(rest).phrase());
                self.write(format!("return {result}"));
            }
            ("var", Some((declared, value))) if !value.starts_with('[') => {
                let value = self.operand(&Phrases::new(value).phrase());
                self.write(format!("var {declared} = {value}"));
            }
            ("var" | "const" | "label" | "goto" | "return", _) => self.write(line),
            _ => self.assignment_or_call(line),
        }
    }

    /// An `else` has no test.
    fn arm(&mut self, test: &str, done: usize) {
        let [then, otherwise] = self.fresh();
        if !test.is_empty() {
            self.branch(&Phrases::new(test).phrase(), then, otherwise);
            self.write(format!("label L{then}"));
        }
        self.open.push(Open::If { otherwise: (!test.is_empty()).then_some(otherwise), done });
    }

    fn while_loop(&mut self, test: &str) {
        let [top, body, next, done] = self.fresh();
        let before = self.text.len();
        self.branch(&Phrases::new(test).phrase(), body, done);
        let test = self.text.split_off(before);
        let (opening, closing) = match self.habits.tests_last {
            true => (format!("goto L{next}\n"), test),
            false => (format!("label L{top}\n{test}"), format!("goto L{top}")),
        };
        self.write(format!("{opening}label L{body}"));
        self.open.push(Open::Loop { next, done, closing });
    }

    fn for_loop(&mut self, counter: &str, range: &[Phrase]) {
        let ([next, done, top, limit], is_untyped) = (self.fresh(), range[0].is_untyped());
        let operands: Vec<_> = range.iter().map(|part| self.operand(part)).collect();
        let (first, last) = (&operands[0], &operands[1]);
        let closing = if range.len() == 2 {
            // The counter and the limit take the type of whichever has one.
            self.write(match is_untyped {
                true => format!("var t{limit} = {last}\nvar {counter} = t{limit}\n{counter} = {first}"),
                false => format!("var {counter} = {first}\nvar t{limit} = {counter}\nt{limit} = {last}"),
            });
            self.write(format!("label L{top}\nif {counter} >= t{limit}\ngoto L{done}\nend"));
            format!("{counter} = {counter} + 1\ngoto L{top}")
        } else {
            // Only a `for` keeps another step from wrapping past its limit.
            self.write(format!("for {counter} = {}", operands.join(", ")));
            "end".into()
        };
        self.open.push(Open::Loop { next, done, closing });
    }

    fn end(&mut self) {
        match self.open.pop().expect("a block is open") {
            Open::If { otherwise: Some(otherwise), done } => self.write(format!("label L{otherwise}\nlabel L{done}")),
            Open::If { done, .. } => self.write(format!("label L{done}")),
            Open::Loop { next, done, closing } => self.write(format!("label L{next}\n{closing}\nlabel L{done}")),
        }
    }

    fn assignment_or_call(&mut self, line: &str) {
        let mut phrases = Phrases::new(line);
        let place = self.operation(&phrases.phrase());
        let value = match phrases.token().and_then(|sign| sign.strip_suffix('=')) {
            None => return self.write(place),
            Some("") => self.operand(&phrases.phrase()),
            Some(operator) => {
                let (old, operand) = (self.temporary(&place), self.operand(&phrases.phrase()));
                self.temporary(&format!("{old} {operator} {operand}"))
            }
        };
        self.write(format!("{place} = {value}"));
    }

    fn branch(&mut self, test: &Phrase, yes: usize, no: usize) {
        match test {
            Phrase::Prefix("!", operand) => self.branch(operand, no, yes),
            Phrase::Infix(left, operator @ ("&&" | "||"), right) => {
                let [onward] = self.fresh();
                let [first, second] = if *operator == "&&" { [onward, no] } else { [yes, onward] };
                self.branch(left, first, second);
                self.write(format!("label L{onward}"));
                self.branch(right, yes, no);
            }
            _ => {
                let test = if self.habits.keeps_truths { self.operand(test) + " != 0" } else { self.operation(test) };
                self.write(format!("if {test}\ngoto L{yes}\nend\ngoto L{no}"));
            }
        }
    }

    fn temporary(&mut self, value: &str) -> String {
        let [number] = self.fresh();
        self.write(format!("var t{number} = {value}"));
        format!("t{number}")
    }

    /// A local or an untyped constant.
    fn operand(&mut self, phrase: &Phrase) -> String {
        let text = self.operation(phrase);
        match phrase {
            Phrase::Chain(name, rest) if rest.is_empty() && !name.contains(NUMBER_MARK) => text,
            Phrase::Chain(..) if phrase.is_untyped() => text,
            _ if phrase.is_untyped() => format!("({text})"),
            _ => self.temporary(&text),
        }
    }

    /// The last step of the phrase, after the lines for its operands.
    fn operation(&mut self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Infix(_, "&&" | "||", _) => {
                let ([yes, no], truth) = (self.fresh(), self.temporary("0"));
                self.branch(phrase, yes, no);
                self.write(format!("label L{yes}\n{truth} = 1\nlabel L{no}"));
                truth
            }
            Phrase::Infix(left, operator, right) => {
                format!("{} {operator} {}", self.operand(left), self.operand(right))
            }
            Phrase::Prefix("&", place) => format!("&{}", self.operation(place)),
            Phrase::Prefix(prefix, operand) => format!("{prefix}{}", self.operand(operand)),
            Phrase::Chain(head, suffixes) => {
                // The operand of these two is not evaluated.
                let part = if matches!(*head, "sizeof" | "len") { Flattener::operation } else { Flattener::operand };
                suffixes.iter().fold((*head).into(), |text, suffix| match suffix {
                    Suffix::Field(field) => text + field,
                    Suffix::Index(index) => format!("{text}[{}]", part(self, index)),
                    Suffix::Arguments(list) => {
                        format!("{text}({})", list.iter().map(|each| part(self, each)).collect::<Vec<_>>().join(", "))
                    }
                })
            }
        }
    }
}
