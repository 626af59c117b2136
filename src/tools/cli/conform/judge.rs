//! Builds and runs one program of the suite, and compares its output with the evaluator's.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::codegen::Detail;
use crate::machine::RuleId;
use crate::tools::cli::report::ToolWarnings;
use crate::tools::cli::target::{Target, assembly_part};
use crate::tools::suite::{Case, Condition, Language, MOST_STEPS, Stage, TestProgram};
use crate::tools::toolchain::{Ending, Part, Scratch, Trial, Unable};
use crate::{ErrorKind, Input, Options};

const IL_NAME: &str = "case.ssa";
/// The C has a pragma for this too, but clang heeds none.
const OPTIMISE_C: &str = "-O1";
/// So many lines of assembly fit 64 KiB on any CPU.
const FITTING_LINES: usize = 4_000;

pub struct Judge<'a> {
    pub target: &'a Target,
    pub language: &'a dyn Language,
    pub timeout: Duration,
    pub warnings: ToolWarnings,
    /// The milliseconds of the slowest build and run that passed.
    slowest: AtomicU64,
    /// Whether the C compiler takes `OPTIMISE_C`.
    takes_flag: AtomicBool,
}

pub enum Verdict {
    /// With the rules that the code used.
    Passed(BTreeSet<RuleId>),
    Failed(Box<Failure>),
}

pub struct Failure {
    pub program: TestProgram,
    pub is_optimised: bool,
    pub symptom: Symptom,
    pub assembly: String,
    pub rules: BTreeSet<RuleId>,
}

pub enum Symptom {
    /// By the library, or with an internal error.
    Refused(anyhow::Error),
    /// By the assembler or the linker.
    Unbuildable(anyhow::Error),
    Misbehaved {
        ending: Ending,
        expected: Vec<u8>,
        found: Vec<u8>,
    },
}

impl<'a> Judge<'a> {
    pub fn new(target: &'a Target, language: &'a dyn Language, timeout: Duration) -> Judge<'a> {
        let (warnings, slowest, takes_flag) = Default::default();
        Judge { target, language, timeout, warnings, slowest, takes_flag }
    }

    /// A limit for programs that are no larger than those that passed, of which many may hang.
    pub fn short_timeout(&self) -> Duration {
        self.timeout.min(Duration::from_millis(1_000 + 2 * self.slowest.load(Ordering::Relaxed)))
    }

    /// Whether `-O0` can change the library's output.
    pub fn can_optimise(&self) -> bool {
        self.target.library.machine.is_some() || !self.target.library.loaded.peepholes.rules.is_empty()
    }

    /// Judges the cases, with the optimiser and without, and gives those that have a specified result.
    pub fn batch(&self, cases: &[Case]) -> Result<(Vec<Case>, Verdict)> {
        let with_output = |cases: &[Case]| {
            let program = self.language.program(cases, false);
            self.language.predict(&program, 0, MOST_STEPS).map(|prediction| (program, prediction.output))
        };
        let mut cases = cases.to_vec();
        // A machine's own patterns can lead to a case that divides by zero, say.
        let specified = with_output(&cases).or_else(|| {
            cases.retain(|case| with_output(std::slice::from_ref(case)).is_some());
            with_output(&cases)
        });
        let (program, expected) = specified.ok_or_else(|| anyhow::anyhow!("the evaluator cannot run the suite"))?;
        let mut all_rules = BTreeSet::new();
        for is_optimised in std::iter::once(false).chain(self.can_optimise().then_some(true)) {
            match self.program(&program, &expected, is_optimised, self.timeout)? {
                Verdict::Passed(rules) => all_rules.extend(rules),
                Verdict::Failed(failure) if cases.len() > 1 && self.may_be_too_large(&failure) => {
                    return self.in_halves(&cases);
                }
                failed => return Ok((cases, failed)),
            }
        }
        Ok((cases, Verdict::Passed(all_rules)))
    }

    /// The suite can only guess how much code a case comes to, and each assembler has its own words for too much.
    fn may_be_too_large(&self, Failure { symptom, assembly, .. }: &Failure) -> bool {
        matches!(symptom, Symptom::Unbuildable(_))
            && self.language.word_bits() == 16
            && assembly.lines().count() > FITTING_LINES
    }

    fn in_halves(&self, cases: &[Case]) -> Result<(Vec<Case>, Verdict)> {
        let (mut all_cases, mut all_rules) = (Vec::new(), BTreeSet::new());
        for half in cases.chunks(cases.len().div_ceil(2)) {
            match self.batch(half)? {
                (cases, Verdict::Passed(rules)) => {
                    all_cases.extend(cases);
                    all_rules.extend(rules);
                }
                failed => return Ok(failed),
            }
        }
        Ok((all_cases, Verdict::Passed(all_rules)))
    }

    /// Those of a program that has no case, and only the procs for printing.
    pub fn printing_rules(&self) -> BTreeSet<RuleId> {
        let source = Input::text("blank", self.language.program(&[], true).source);
        let translated = self.target.library.translate(source, &self.target.options, Detail::Rules);
        translated.map(|(_, report)| report.rules).unwrap_or_default()
    }

    /// The library's objection to a stage that it need not pass.
    pub fn refusal_of(&self, stage: &Stage) -> Option<String> {
        let probe = match stage.condition {
            Condition::None => None,
            Condition::Accepted => stage.cases.get(..1).and_then(|first| self.language.program(first, false).foreign),
            Condition::Unclaimed(claim) => return Some(format!("the convention does not claim `{claim}`")),
        };
        let options = Options { optimise: false, ..self.target.options.clone() };
        let refusal =
            probe.and_then(|probe| self.target.library.transpile(Input::text(IL_NAME, probe.il), &options).err());
        Some(refusal.filter(|error| error.kind() != ErrorKind::Internal)?.diagnostics().first()?.message().to_owned())
    }

    pub fn can_link_c(&self) -> Result<bool> {
        let program = self.language.program(&[Case::c_probe()], true);
        for with_flag in [true, false] {
            self.takes_flag.store(with_flag, Ordering::Relaxed);
            match self.program(&program, b"", false, self.timeout) {
                Err(error) if matches!(error.downcast_ref(), Some(Unable::Usage(_))) => return Ok(false),
                Ok(Verdict::Failed(_)) => {}
                passed => return passed.map(|_| true),
            }
        }
        Ok(false)
    }

    /// Whether the target has an `exit`, which it need not.
    pub fn can_exit(&self) -> Result<bool> {
        let program = self.language.program(&[Case::exit_probe()], false);
        let Some(prediction) = self.language.predict(&program, 0, MOST_STEPS) else { return Ok(false) };
        Ok(matches!(self.program(&program, &prediction.output, false, self.timeout)?, Verdict::Passed(_)))
    }

    /// An error is no fault of the library's: a tool is missing, or the disk is full.
    pub fn program(
        &self,
        program: &TestProgram,
        expected: &[u8],
        is_optimised: bool,
        timeout: Duration,
    ) -> Result<Verdict> {
        let failed = |symptom, assembly, rules| {
            Ok(Verdict::Failed(Box::new(Failure { program: program.clone(), is_optimised, symptom, assembly, rules })))
        };
        let name = if program.is_il() { IL_NAME.into() } else { format!("case.{}", self.language.extension()) };
        let options = Options { optimise: is_optimised, ..self.target.options.clone() };
        let il = Some(program.further_il()).filter(|il| !il.is_empty());
        let sources = [(name, program.text())].into_iter().chain(il.map(|il| (IL_NAME.into(), il.into())));
        let (mut parts, mut assembly, mut rules) = (Vec::new(), String::new(), BTreeSet::new());
        for (source, text) in sources {
            match self.target.library.translate(Input::text(&source, text), &options, Detail::Rules) {
                Ok((output, report)) => {
                    assembly += &output.text;
                    rules.extend(report.rules);
                    parts.push(assembly_part(source, output));
                }
                Err(error) => return failed(Symptom::Refused(error.into()), String::new(), BTreeSet::new()),
            }
        }
        let (scratch, start) = (Scratch::new()?, Instant::now());
        if let Some(foreign) = program.foreign.as_ref().filter(|foreign| foreign.has_c()) {
            let path = scratch.path().join("case.c");
            std::fs::write(&path, &foreign.c)?;
            parts.push(Part::Linked(path));
            parts.extend(self.takes_flag.load(Ordering::Relaxed).then_some(Part::ForCompiler(OPTIMISE_C)));
        }
        let mut done = match self.target.try_out(&parts, &Trial { timeout, ..Trial::default() }, &self.warnings) {
            Err(error) if error.is::<Unable>() || error.is::<std::io::Error>() => return Err(error),
            Err(error) => return failed(Symptom::Unbuildable(error), assembly, rules),
            Ok(done) => done,
        };
        // A console may end its lines with a carriage return too, and an emulator may have no exit status to give.
        done.stdout.retain(|byte| *byte != b'\r');
        if done.stdout == expected && matches!(done.ending, Ending::Exited(_) | Ending::NoStatus) {
            self.slowest.fetch_max(start.elapsed().as_millis() as u64, Ordering::Relaxed);
            return Ok(Verdict::Passed(rules));
        }
        let symptom = Symptom::Misbehaved { ending: done.ending, expected: expected.to_vec(), found: done.stdout };
        failed(symptom, assembly, rules)
    }
}
