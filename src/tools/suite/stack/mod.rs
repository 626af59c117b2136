//! The suite for a library of the stack language.

mod cases;
mod generator;
mod model;

use super::{Case, Language, Prediction, Stage, TestProgram, lines, numbered};
use crate::ir::Type;
use crate::{Error, Input, Library, Options};

/// The least that the language promises.
const STACK_DEPTH: usize = 6;

const SHOW_INT: &str = "
    extern putchar
    buffer cells 24
    # Prints the low bits of an int in base 16, as the letters a to p.
    proc show_bits n bits
        loop bits
            subi bits 4
            pop bits
            shr n bits
            and 15
            addi 97
            setarg 0
            call putchar
        end
        call putchar 10
    end
";

const SHOW_FLOAT: &str = "
    # The bits of a NaN differ between CPUs, and so does the order of bytes.
    proc show_float x:float
        ne x x
        if
            call show_bits 0 4
            return
        end
        storef cells 1.0
        load8 cells
        ne 0
        muli 7
        int flip 0
        pop flip
        storef cells x
        int left 8
        loop left
            subi left 1
            pop left
            xor left flip
            addi cells
            load8
            setarg 0
            setarg 1 8
            call show_bits
        end
    end
";

fn shared_procs(has_floats: bool) -> String {
    [SHOW_INT, if has_floats { SHOW_FLOAT } else { "" }].concat()
}

pub struct Stack {
    word: Type,
    has_floats: bool,
}

impl Stack {
    /// Learns the CPU's types from the sources that the library takes. It fails if that is not even the simplest.
    pub fn new(library: &Library, options: &Options) -> Result<Stack, Error> {
        let transpile = |source: String| library.transpile(Input::text("probe.sasm", source), options);
        transpile("extern putchar\nint n 1\n".into())?;
        let holds = |ty: &Type| transpile(format!("int n {}", ty.unsigned(-1))).is_ok();
        let word = Type::INTEGERS.into_iter().rfind(holds).unwrap_or(Type::I8);
        Ok(Stack { word, has_floats: transpile("float x".into()).is_ok() })
    }
}

impl Language for Stack {
    fn extension(&self) -> &'static str {
        "sasm"
    }

    fn stages(&self, random_programs: u64) -> Vec<Stage> {
        let random = |seed| generator::program(seed, self.word_bits(), self.has_floats);
        let stages = [
            ("first steps", Case::listed(include_str!("first_steps.txt"))),
            ("ops", self.ops()),
            ("data", self.data()),
            ("branches", self.branches()),
            ("calls", self.calls()),
            ("frames", self.frames()),
            (
                "random programs",
                (0..random_programs).map(|n| Case::whole(format!("random program {n}"), random(n))).collect(),
            ),
        ];
        stages.map(|(name, cases)| Stage::new(name, cases)).into()
    }

    fn combine(&self, cases: &[Case], _spells_out: bool) -> TestProgram {
        let text = lines(cases.iter().enumerate(), |(number, case)| numbered(&case.text, number));
        let calls = lines(0..cases.len(), |number| format!("call case{number}"));
        let shared = shared_procs(text.contains("show_float"));
        TestProgram { source: format!("{shared}{text}proc main\n{calls}end\n"), foreign: None }
    }

    fn predict(&self, program: &TestProgram, variation: u8, most_steps: u64) -> Option<Prediction> {
        model::predict(&program.source, self.word_bits(), variation, most_steps)
    }

    fn word_bits(&self) -> u32 {
        self.word.bits()
    }
}
