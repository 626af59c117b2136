//! The text that a machine gives for what no tile covers: moves, calls, frames and names.

use super::{ClassId, Code, MOST_CLASSES};
use crate::macros::script::records::{Holds, REGISTER, SYMBOL};
use crate::source::{Fault, File, Outcome, Span};

/// In the order of `PARTS`, which also groups them: those up to `VaArg` go by class, those from `ReturnsTwice` on are
/// optional, and those from `TailCall` on suit only the frame that they were written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Move,
    Spill,
    Reload,
    StoreArgument,
    LoadArgument,
    VaArg,
    Jump,
    Call,
    CallIndirect,
    Prologue,
    Epilogue,
    Proc,
    EndProc,
    EnterSection,
    LeaveSection,
    InnerLoop,
    Label,
    LabelName,
    SymbolName,
    Comment,
    ReturnsTwice,
    Behaviour,
    StartsProgram,
    Trap,
    JumpTable,
    Table,
    VaAlign,
    StartUnwind,
    EndUnwind,
    TailCall,
    TailCallIndirect,
    IncomingAddress,
    OutgoingAddress,
    Allocate,
    VaStart,
    EarlyReturn,
    FrameChange,
}

type Parameter = (&'static str, Holds);

const A_REGISTER: Holds = Holds::Record(&REGISTER);
const A_SYMBOL: Holds = Holds::Record(&SYMBOL);
const PLAIN: Holds = Holds::Plain;

/// Each part's name, its parameters, and what it writes.
const PARTS: [(Part, &str, &[Parameter], &str); 37] = [
    (Part::Move, "move", &[("to", A_REGISTER), ("from", A_REGISTER)], "copies a whole register"),
    (Part::Spill, "spill", &[("from", A_REGISTER), ("offset", PLAIN)], "stores a whole register in the frame"),
    (Part::Reload, "reload", &[("to", A_REGISTER), ("offset", PLAIN)], "loads a whole register from the frame"),
    (
        Part::StoreArgument,
        "store_argument",
        &[("from", A_REGISTER), ("offset", PLAIN)],
        "stores an argument that goes on the stack",
    ),
    (
        Part::LoadArgument,
        "load_argument",
        &[("to", A_REGISTER), ("offset", PLAIN)],
        "loads an argument that the caller put on the stack",
    ),
    (
        Part::VaArg,
        "va_arg",
        &[("to", A_REGISTER), ("list", A_REGISTER), ("scratch", A_REGISTER), ("label", PLAIN), ("other_label", PLAIN)],
        "takes the next argument from a `va_list`",
    ),
    (Part::Jump, "jump", &[("to", PLAIN)], "jumps to a label"),
    (Part::Call, "call", &[("target", A_SYMBOL), ("stack_bytes", PLAIN), ("note", PLAIN)], "calls a symbol"),
    (
        Part::CallIndirect,
        "call_indirect",
        &[("target", A_REGISTER), ("stack_bytes", PLAIN), ("note", PLAIN)],
        "calls the address in a register",
    ),
    (Part::Prologue, "prologue", &[("label", PLAIN)], "makes the frame and saves the registers in `frame.saved`"),
    (Part::Epilogue, "epilogue", &[], "undoes the prologue and returns"),
    (Part::Proc, "proc", &[("symbol", A_SYMBOL)], "starts a proc"),
    (Part::EndProc, "end_proc", &[("symbol", A_SYMBOL)], "ends a proc"),
    (
        Part::EnterSection,
        "enter_section",
        &[("symbol", A_SYMBOL)],
        "comes before a proc with a section or an alignment",
    ),
    (Part::LeaveSection, "leave_section", &[("symbol", A_SYMBOL)], "comes after a proc with a section or an alignment"),
    (Part::InnerLoop, "inner_loop", &[], "comes before a loop that holds no other loop and no call"),
    (Part::Label, "label", &[("name", PLAIN)], "defines a label"),
    (Part::LabelName, "label_name", &[("number", PLAIN), ("name", PLAIN)], "spells a label"),
    (Part::SymbolName, "symbol_name", &[("symbol", A_SYMBOL)], "spells a symbol"),
    (Part::Comment, "comment", &[("text", PLAIN)], "makes a line of the source a comment"),
    (
        Part::ReturnsTwice,
        "returns_twice",
        &[("symbol", A_SYMBOL)],
        "tells whether a call of an extern may return a second time",
    ),
    (Part::Behaviour, "behaviour", &[("symbol", A_SYMBOL)], "tells what a call of an extern does"),
    (
        Part::StartsProgram,
        "starts_program",
        &[("symbol", A_SYMBOL)],
        "tells whether a file that exports this proc belongs to a program, and to no shared library",
    ),
    (Part::Trap, "trap", &[], "stops the program"),
    (
        Part::JumpTable,
        "jump_table",
        &[("index", A_REGISTER), ("scratch", A_REGISTER), ("other_scratch", A_REGISTER), ("table", PLAIN)],
        "jumps by way of a table",
    ),
    (Part::Table, "table", &[("name", PLAIN), ("labels", PLAIN)], "defines a jump table"),
    (
        Part::VaAlign,
        "va_align",
        &[("list", A_REGISTER), ("scratch", A_REGISTER)],
        "rounds a `va_list` up for an argument of several words",
    ),
    (Part::StartUnwind, "start_unwind", &[], "starts a proc's unwind table"),
    (Part::EndUnwind, "end_unwind", &[("changes", PLAIN)], "ends a proc's unwind table"),
    (
        Part::TailCall,
        "tail_call",
        &[("target", A_SYMBOL), ("stack_bytes", PLAIN), ("note", PLAIN)],
        "undoes the prologue and jumps to a symbol",
    ),
    (
        Part::TailCallIndirect,
        "tail_call_indirect",
        &[("target", A_REGISTER), ("stack_bytes", PLAIN), ("note", PLAIN)],
        "undoes the prologue and jumps to the address in a register",
    ),
    (
        Part::IncomingAddress,
        "incoming_address",
        &[("to", A_REGISTER), ("offset", PLAIN)],
        "gives the address of an argument that the caller put on the stack",
    ),
    (
        Part::OutgoingAddress,
        "outgoing_address",
        &[("to", A_REGISTER), ("offset", PLAIN)],
        "gives an address above the stack pointer",
    ),
    (
        Part::Allocate,
        "allocate",
        &[("size", A_REGISTER), ("scratch", A_REGISTER), ("label", PLAIN), ("other_label", PLAIN)],
        "moves the stack pointer down",
    ),
    (Part::VaStart, "va_start", &[("list", A_REGISTER), ("scratch", A_REGISTER)], "starts a `va_list`"),
    (Part::EarlyReturn, "early_return", &[], "returns from a proc whose prologue has not run"),
    (
        Part::FrameChange,
        "frame_change",
        &[("change", PLAIN), ("number", PLAIN)],
        "tells an unwind table where the frame comes or goes",
    ),
];

/// Where a part for every class is kept.
const ANY_CLASS: usize = MOST_CLASSES;

#[derive(Debug)]
pub struct Parts([[Option<Code>; ANY_CLASS + 1]; PARTS.len()]);

impl Default for Parts {
    fn default() -> Parts {
        Parts(std::array::from_fn(|_| Default::default()))
    }
}

impl Part {
    pub fn all() -> impl Iterator<Item = Part> {
        PARTS.iter().map(|entry| entry.0)
    }

    pub fn name(self) -> &'static str {
        PARTS[self as usize].1
    }

    pub fn parameters(self) -> impl Iterator<Item = Holds> {
        PARTS[self as usize].2.iter().map(|parameter| parameter.1)
    }

    /// With commas between them.
    pub fn parameter_names(self) -> String {
        PARTS[self as usize].2.iter().map(|parameter| parameter.0).collect::<Vec<_>>().join(", ")
    }

    fn parameter_list(self) -> String {
        let names = self.parameter_names();
        if names.is_empty() { names } else { format!("({names})") }
    }

    pub fn is_optional(self) -> bool {
        use Part::*;
        self >= ReturnsTwice || matches!(self, VaArg | EndProc | EnterSection | LeaveSection | InnerLoop)
    }

    /// Whether each class of registers may have its own.
    pub fn is_by_class(self) -> bool {
        self <= Part::VaArg
    }

    /// Whether it has a say in how a frame is made and reached, or in what a caller does.
    fn shapes_frame(self) -> bool {
        use Part::*;
        matches!(self, Spill | Reload | LoadArgument | Call | CallIndirect | Prologue | Epilogue)
    }

    /// Whether it is right only beside the `other` part for which it was written.
    fn follows(self, other: Part) -> bool {
        use Part::*;
        match self {
            StartUnwind | EndUnwind => other == Proc,
            FrameChange => other.shapes_frame() || matches!(other, TailCall | TailCallIndirect),
            _ => self >= TailCall && other.shapes_frame(),
        }
    }

    /// How its line starts, and what it does.
    pub fn described(self) -> (String, &'static str) {
        (format!("on {}{}", self.name(), self.parameter_list()), PARTS[self as usize].3)
    }

    /// The fault for a machine that lacks it.
    pub fn missing(self, class: Option<&str>, span: Span) -> Fault {
        let (_, name, _, purpose) = PARTS[self as usize];
        let class = class.map_or_else(String::new, |class| format!(".{class}"));
        let fault = Fault::new(span, format!("the machine has no `on {name}{class}`, which {purpose}"));
        fault.hint(format!("add: on {name}{class}{} `…`", self.parameter_list()))
    }
}

impl Parts {
    pub fn each(&self) -> impl Iterator<Item = (Part, &Code)> {
        Part::all().zip(&self.0).flat_map(|(part, by_class)| by_class.iter().flatten().map(move |code| (part, code)))
    }

    #[inline]
    pub fn get(&self, part: Part, class: ClassId) -> Option<&Code> {
        let by_class = &self.0[part as usize];
        by_class[class].as_ref().or(by_class[ANY_CLASS].as_ref())
    }

    pub fn has(&self, part: Part) -> bool {
        self.get(part, 0).is_some()
    }

    /// An unwind table takes a word from both the machine, which knows the frames, and the assembler's dialect.
    pub fn describe_frames(&self) -> bool {
        self.has(Part::FrameChange) && self.has(Part::EndUnwind)
    }

    /// Replaces an imported one. With no `class` it serves for every class.
    pub fn define(&mut self, part: Part, class: Option<ClassId>, code: Code, file: &File) -> Outcome<()> {
        let class = class.unwrap_or(ANY_CLASS);
        let is_own = |earlier: &Code| (file.base..=file.base + file.text.len() as u32).contains(&earlier.span.start);
        let is_above = |earlier: &&Code| is_own(earlier) && earlier.span.start < code.span.start;
        if let Some(earlier) = self.0[part as usize][class].as_ref().filter(is_above) {
            return Err(Fault::new(code.span, format!("`on {}` is defined twice", part.name()))
                .note(earlier.span, "it is first defined here"));
        }
        // An importer that makes frames in its own way must not get a tail call that undoes them in another.
        if self.0[part as usize].iter().flatten().any(|earlier| !is_own(earlier)) {
            for dependent in Part::all().filter(|dependent| dependent.follows(part)) {
                self.0[dependent as usize][ANY_CLASS].take_if(|code| !is_own(code));
            }
        }
        self.0[part as usize][class] = Some(code);
        Ok(())
    }
}
