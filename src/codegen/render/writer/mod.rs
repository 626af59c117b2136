//! Writes one proc.

mod instructions;
mod lines;
mod tiles;
mod unwinding;

use rustc_hash::FxHashMap;

pub use self::lines::{Hand, WrittenLine};
use self::lines::{LineNotes, LineRole};
use self::unwinding::Unwinding;
use super::Values;
use super::flow::{self, Step};
use crate::codegen::allocate::{Allocated, Move};
use crate::codegen::select::{Instruction, Kind, Selected};
use crate::ir::{Proc, SymbolId};
use crate::legalise::Boundary;
use crate::machine::{ClassId, Machine, Part, RegisterSet};
use crate::macros::peephole::Peepholes;
use crate::macros::script::records::{FRAME, SAVED_IN};
use crate::macros::script::{Evaluator, Text, Value, check_output_size};
use crate::source::{Files, Outcome, Span};

/// A label's name is only for the reader, and an assembler may refuse a long one.
const LONGEST_LABEL: usize = 40;
/// Likewise for the line of source in a comment.
const LONGEST_ANNOTATION: usize = 200;

/// A proc with all decisions made.
#[derive(Clone, Copy)]
pub struct Compiled<'a> {
    pub proc: &'a Proc,
    /// Its place in the module, which labels may use to stay apart from other procs'.
    pub number: usize,
    pub boundary: &'a Boundary,
    pub code: &'a Selected,
    pub allocated: &'a Allocated,
}

#[derive(Default)]
pub struct Written {
    pub text: String,
    /// Each symbol that the text names, perhaps more than once.
    pub symbols: Vec<SymbolId>,
    /// One for each line of the text, if they were asked for.
    pub lines: Vec<WrittenLine>,
}

/// What is wanted beyond the plain text.
#[derive(Clone, Copy)]
pub struct Extras<'a> {
    /// The source, if its lines are to stand in the output as comments.
    pub annotations: Option<&'a Files>,
    pub peepholes: Option<&'a Peepholes>,
    pub describes_lines: bool,
    /// Whether the description says which tile or part wrote each line.
    pub credits_lines: bool,
}

struct Writer<'w, 'a, 'p> {
    compiled: Compiled<'w>,
    machine: &'a Machine,
    values: &'w mut Values<'a>,
    evaluator: &'w mut Evaluator<'p>,
    /// The source, if its lines are to stand in the output as comments.
    annotations: Option<&'w Files>,
    last_annotated: Span,
    frame: Value,
    /// By block: its label, if anything jumps to it.
    labels: Vec<Value>,
    label_count: usize,
    /// The label of each block's jump table.
    tables: FxHashMap<usize, Value>,
    unwinding: Unwinding,
    scratch: Text,
    notes: Option<LineNotes>,
    /// If lines are credited: each offset in the text at which another hand took over.
    hands: Option<Vec<(usize, Hand)>>,
    written: Written,
}

pub fn write_proc(
    compiled: Compiled,
    values: &mut Values,
    evaluator: &mut Evaluator,
    Extras { annotations, peepholes, describes_lines, credits_lines }: Extras,
) -> Outcome<Written> {
    let (machine, code) = (values.machine, compiled.code);
    let written =
        Written { text: String::with_capacity(code.instructions.len() * 32), symbols: Vec::new(), lines: Vec::new() };
    let labels = vec![Value::Null; code.blocks.len()];
    let (last_annotated, frame, label_count, tables, unwinding, scratch) = Default::default();
    let mut writer = Writer {
        compiled,
        machine,
        values,
        evaluator,
        annotations,
        last_annotated,
        frame,
        labels,
        label_count,
        tables,
        unwinding,
        scratch,
        notes: (describes_lines || peepholes.is_some()).then(LineNotes::default),
        hands: credits_lines.then(Vec::new),
        written,
    };
    writer.evaluator.stack.clear();
    writer.evaluator.state.start_statement();
    writer.proc()?;
    writer.written.lines = writer.notes.take().map(|notes| notes.lines).unwrap_or_default();
    writer.credit_lines();
    peepholes.map_or(Ok(()), |peepholes| writer.apply(peepholes))?;
    Ok(writer.written)
}

impl<'a> Writer<'_, 'a, '_> {
    fn proc(&mut self) -> Outcome<()> {
        let Compiled { proc, code, allocated, .. } = self.compiled;
        let saves = !allocated.written.and(self.machine.registers.preserved).is_empty();
        let has_frame = saves || code.has_calls || allocated.frame_bytes > 0 || code.frame.is_variadic;
        let mut entrances = vec![false; code.blocks.len()];
        for (block, _) in code.blocks.iter().zip(&allocated.framed).filter(|(_, is_framed)| !**is_framed) {
            block.successors.iter().for_each(|to| entrances[*to as usize] = allocated.framed[*to as usize]);
        }
        let steps = flow::plan(code, allocated, self.machine, &entrances, has_frame);
        let symbol = self.values.symbol(proc.symbol, self.evaluator)?;
        let repeated = steps.iter().filter_map(|step| if let Step::Repeat(block) = step { Some(*block) } else { None });
        let instructions = code.instructions.len()
            + allocated.moves.len()
            + repeated
                .map(|block| code.blocks[block].instructions.len() + allocated.moves_in(&code.blocks[block]).len())
                .sum::<usize>();
        self.frame = self.describe_frame(symbol.clone(), instructions, true);
        let further = self.further_lines()?;
        if further > 0 {
            self.frame = self.describe_frame(symbol.clone(), instructions + further, true);
        }
        self.name_labels(&steps)?;
        self.annotate(proc.span, "")?;
        let declared = &self.values.symbols[proc.symbol];
        let is_placed = declared.section.is_some() || declared.align.is_some();
        if is_placed {
            self.part(Part::EnterSection, 0, [symbol.clone()], "")
                .map_err(|fault| fault.note(proc.span, "for this proc"))?;
        }
        self.part(Part::Proc, 0, [symbol.clone()], "")?;
        self.note_lines(proc.span, None, LineRole::Fixed);
        self.enter()?;
        self.note_lines(proc.span, None, LineRole::Instruction);
        let mut cases = Vec::new();
        for step in steps {
            match step {
                Step::Case { to } => cases.push(self.labels[to].clone()),
                Step::Table { block } => self.jump_table(block, &std::mem::take(&mut cases))?,
                Step::Body(block) => {
                    self.resume(allocated.framed[block] && !entrances[block])?;
                    self.head(block)?;
                    if entrances[block] {
                        self.late_prologue()?;
                        let first = &code.instructions[code.blocks[block].instructions.start as usize];
                        self.note_lines(first.span, None, LineRole::Instruction);
                    }
                    self.body(block)?;
                }
                Step::Repeat(block) => self.body(block)?,
                Step::Branch { block, to, is_inverted } => {
                    let index = code.blocks[block].instructions.end as usize - 1;
                    self.instruction(index, &[self.labels[to].clone(), is_inverted.into()])?;
                }
                Step::Jump { block, .. } | Step::Return { block } => {
                    match step {
                        Step::Jump { to, .. } => self.instruction_part(Part::Jump, 0, [self.labels[to].clone()])?,
                        _ => self.leave().and_then(|()| self.instruction_part(Part::Epilogue, 0, []))?,
                    }
                    let last = code.blocks[block].instructions.end as usize - 1;
                    self.note_lines(code.instructions[last].span, Some(last), LineRole::Instruction);
                }
            }
            check_output_size(self.written.text.len()).map_err(|fault| fault.or_at(proc.span))?;
        }
        self.end_unwind()?;
        if self.machine.parts.has(Part::EndProc) {
            self.part(Part::EndProc, 0, [symbol.clone()], "")?;
        }
        if is_placed {
            self.part(Part::LeaveSection, 0, [symbol], "")?;
        }
        self.written.text.push('\n');
        self.note_lines(Span::default(), None, LineRole::Fixed);
        Ok(())
    }

    /// The lines of each `asm` and of each epilogue but one, since no library can bound those.
    fn further_lines(&mut self) -> Outcome<usize> {
        let Compiled { proc, code, .. } = self.compiled;
        let returns = code.blocks.iter().filter(|block| block.successors.is_empty()).count();
        let mut lines = proc.asms.values().map(|asm| asm.text.lines().count()).sum();
        if returns > 1 {
            // The text is still empty, so an epilogue can be written there to be measured.
            self.instruction_part(Part::Epilogue, 0, [])?;
            lines += (returns - 1) * self.written.text.lines().count().saturating_sub(1);
            self.written.text.clear();
        }
        Ok(lines)
    }

    /// The templates' `frame`. One that is not made is empty, for a tail call that comes before the prologue.
    fn describe_frame(&mut self, symbol: Value, instructions: usize, is_made: bool) -> Value {
        let Compiled { code, allocated, number, boundary, .. } = self.compiled;
        let (registers, base) = (&self.machine.registers, code.frame.base.map(|base| self.values.whole_register(base)));
        let reaches_arguments = |own: &Instruction| {
            matches!(own.kind, Kind::LoadArgument(_) | Kind::Part(Part::IncomingAddress | Part::VaStart, _))
        };
        let mut saved_of = |wanted: RegisterSet| {
            let saved = allocated.written.and(registers.preserved).and(wanted).iter().filter(|_| is_made);
            Value::list(saved.map(|register| self.values.whole_register(register)))
        };
        FRAME.value([
            ("size", Value::Int(if is_made { allocated.frame_bytes.into() } else { 0 })),
            ("saved", saved_of(registers.preserved)),
            (
                "saved_in",
                SAVED_IN.value_with_classes(
                    [],
                    registers.classes.iter().map(|class| (class.name.clone(), saved_of(class.usable))),
                ),
            ),
            ("calls", (is_made && code.has_calls).into()),
            ("stack_arguments", code.instructions.iter().any(reaches_arguments).into()),
            ("base", base.unwrap_or_default()),
            ("variadic", code.frame.is_variadic.into()),
            ("note", boundary.own.as_ref().map_or(Value::Null, |plan| plan.note.clone())),
            ("has_asm", (!code.asm_clobbers.is_empty()).into()),
            ("described", self.machine.parts.describe_frames().into()),
            ("instructions", instructions.into()),
            ("number", number.into()),
            ("symbol", symbol),
        ])
    }

    /// Numbers the blocks that something jumps to, in the order in which they are written.
    fn name_labels(&mut self, steps: &[Step]) -> Outcome<()> {
        steps.iter().filter_map(Step::target).for_each(|to| self.labels[to] = true.into());
        for step in steps {
            if let Step::Body(block) = *step
                && self.labels[block].is_true()
            {
                let name =
                    self.compiled.code.blocks[block].origin.and_then(|origin| self.compiled.proc[origin].label.clone());
                self.labels[block] = self.new_label(Value::string(
                    name.unwrap_or_default().chars().take(LONGEST_LABEL).collect::<String>(),
                ))?;
            }
        }
        Ok(())
    }

    fn new_label(&mut self, name: Value) -> Outcome<Value> {
        self.label_count += 1;
        let base = self.evaluator.stack.len();
        self.evaluator.state.start_statement();
        self.evaluator.stack.extend([self.label_count.into(), name]);
        self.values.part(Part::LabelName, 0)?.value(self.evaluator, base, &self.frame)
    }

    fn head(&mut self, block: usize) -> Outcome<()> {
        if self.compiled.code.blocks[block].starts_inner_loop && self.machine.parts.has(Part::InnerLoop) {
            self.instruction_part(Part::InnerLoop, 0, [])?;
        }
        if !matches!(self.labels[block], Value::Null) {
            self.part(Part::Label, 0, [self.labels[block].clone()], "")?;
        }
        self.note_lines(Span::default(), None, LineRole::Fixed);
        Ok(())
    }

    fn body(&mut self, block: usize) -> Outcome<()> {
        let code = self.compiled.code;
        let (own, mut moves) =
            (&code.blocks[block], self.compiled.allocated.moves_in(&code.blocks[block]).iter().peekable());
        for index in own.instructions.clone() {
            let instruction = &code.instructions[index as usize];
            self.evaluator.state.start_statement();
            if instruction.kind != Kind::Jump {
                self.annotate(instruction.span, &self.machine.indent)?;
            }
            while let Some(Move { from, to, .. }) = moves.next_if(|each| each.before == index) {
                self.copy(*from, *to)?;
            }
            self.note_lines(instruction.span, Some(index as usize), LineRole::Instruction);
            if instruction.kind.leaves() && !self.compiled.allocated.framed[block] {
                self.leave_early(index as usize)?;
            } else if index + 1 < own.instructions.end || own.successors.is_empty() {
                self.instruction(index as usize, &[])?;
            }
        }
        Ok(())
    }

    /// A return, a tail call or a trap, with no frame to undo.
    fn leave_early(&mut self, index: usize) -> Outcome<()> {
        match self.compiled.code.instructions[index].kind {
            Kind::Return => {
                return self.instruction_part(Part::EarlyReturn, 0, []).map(|()| self.note_instruction(index));
            }
            Kind::Trap => return self.instruction(index, &[]),
            _ => {}
        }
        let symbol = self.values.symbol(self.compiled.proc.symbol, self.evaluator)?;
        let empty = self.describe_frame(symbol, 0, false);
        let whole = std::mem::replace(&mut self.frame, empty);
        self.instruction(index, &[]).map(|()| self.frame = whole)
    }

    fn annotate(&mut self, span: Span, indent: &str) -> Outcome<()> {
        let Some(files) = self.annotations.filter(|_| span != self.last_annotated && span != Span::default()) else {
            return Ok(());
        };
        self.last_annotated = span;
        // One line, whatever the source holds, so that nothing can leave the comment.
        let words: Vec<&str> = files
            .text(span)
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        let line: String = words.join(" ").chars().take(LONGEST_ANNOTATION).collect();
        self.part(Part::Comment, 0, [Value::string(line)], indent)?;
        self.note_lines(span, None, LineRole::Comment);
        Ok(())
    }

    fn symbol(&mut self, symbol: SymbolId) -> Outcome<Value> {
        self.written.symbols.push(symbol);
        self.values.symbol(symbol, self.evaluator)
    }

    fn instruction_part<const N: usize>(&mut self, part: Part, class: ClassId, arguments: [Value; N]) -> Outcome<()> {
        self.part(part, class, arguments, &self.machine.indent)
    }

    fn part<const N: usize>(&mut self, part: Part, class: ClassId, arguments: [Value; N], indent: &str) -> Outcome<()> {
        let base = self.evaluator.stack.len();
        self.evaluator.stack.extend(arguments);
        self.hand_over(Hand::Part(part, class as u8));
        self.values.part(part, class)?.write(self.evaluator, base, &self.frame, &mut self.scratch)?;
        self.flush(indent, &[]);
        Ok(())
    }

    /// Moves what a template wrote to the output, a line at a time. A line that starts with one of `labels` is not
    /// indented.
    #[inline]
    fn flush(&mut self, indent: &str, labels: &[Value]) {
        let (text, out) = (self.scratch.flattened(), &mut self.written.text);
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let (line, after) = rest.split_at(rest.bytes().position(|byte| byte == b'\n').unwrap_or(rest.len()));
            if !line.is_empty() {
                let is_whole = |after: &str| !after.starts_with(|c: char| c.is_alphanumeric() || c == '_');
                if !labels.iter().any(|label| line.strip_prefix(&*label.text()).is_some_and(is_whole)) {
                    out.push_str(indent);
                }
                out.push_str(line);
                out.push('\n');
            }
            rest = after.get(1..).unwrap_or_default();
        }
        text.clear();
    }
}
