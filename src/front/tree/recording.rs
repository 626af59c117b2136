//! The closed list of `emit` verbs, and the record of those that ran. `docs/emit.md` says what each means.

use super::{Forest, NodeId};
use crate::source::Span;

/// What a verb takes in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Name,
    Expression,
    Type,
    Operator,
    Text,
}

macro_rules! verbs {
    (@may_be_absent) => { false };
    (@may_be_absent optional) => { true };
    ($($verb:ident $name:literal ($($operand:literal $kind:ident $($optional:ident)?),*),)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb { $($verb,)* }

        impl Verb {
            pub const ALL: &[Verb] = &[$(Verb::$verb,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            /// Each operand's name and kind, and whether it may be absent.
            pub fn operands(self) -> &'static [(&'static str, Operand, bool)] {
                match self {
                    $(Verb::$verb => &[$(($operand, Operand::$kind, verbs!(@may_be_absent $($optional)?))),*],)*
                }
            }
        }
    };
}

verbs! {
    Const "const" ("NAME" Name, "TYPE" Type optional, "VALUE" Expression),
    Var "var" ("NAME" Name, "TYPE" Type optional, "VALUE" Expression optional),
    ExternVar "extern_var" ("NAME" Name, "TYPE" Type),
    Export "export" ("NAME" Name),
    Attribute "attribute" ("NAME" Name, "KIND" Name, "VALUE" Expression optional, "FLAGS" Expression optional),
    Struct "struct" ("NAME" Name),
    Union "union" (),
    Field "field" ("NAME" Name, "TYPE" Type),
    EndStruct "end_struct" (),
    Proc "proc" ("NAME" Name, "RESULT" Type optional),
    Extern "extern" ("NAME" Name, "RESULT" Type optional),
    Signature "signature" ("NAME" Name, "RESULT" Type optional),
    Parameter "parameter" ("TYPE" Type, "NAME" Name optional),
    Variadic "variadic" (),
    EndProc "end_proc" (),
    Scope "scope" (),
    EndScope "end_scope" (),
    Assign "assign" ("PLACE" Expression, "VALUE" Expression),
    Update "update" ("OPERATOR" Operator, "PLACE" Expression, "VALUE" Expression),
    Evaluate "evaluate" ("CALL" Expression),
    Call "call" ("PROC" Expression),
    Argument "argument" ("VALUE" Expression),
    Return "return" ("VALUE" Expression optional),
    TailCall "tail_call" ("CALL" Expression),
    Label "label" ("LABEL" Name),
    Jump "jump" ("LABEL" Name),
    JumpIf "jump_if" ("TEST" Expression, "LABEL" Name),
    JumpUnless "jump_unless" ("TEST" Expression, "LABEL" Name),
    Switch "switch" ("VALUE" Expression),
    Case "case" ("VALUE" Expression, "LABEL" Name),
    EndSwitch "end_switch" ("LABEL" Name),
    SourceLabel "source_label" ("NAME" Name),
    Goto "goto" ("NAME" Name),
    Counter "counter" ("NAME" Name, "FIRST" Expression, "LIMIT" Expression, "STEP" Expression, "LABEL" Name),
    Step "step" ("NAME" Name, "LABEL" Name),
    Asm "asm" ("TEXT" Text),
    AsmInput "asm_input" ("REGISTER" Name, "VALUE" Expression),
    AsmOutput "asm_output" ("REGISTER" Name, "PLACE" Expression),
    AsmClobber "asm_clobber" ("REGISTER" Name),
    AsmUse "asm_use" ("NAME" Name),
}

impl Verb {
    /// How it is written, with the operands that may be absent in `[ ]`.
    pub fn usage(self) -> String {
        let show = |&(name, _, is_optional): &(&str, Operand, bool)| match is_optional {
            true => format!(" [{name}]"),
            false => format!(" {name}"),
        };
        format!("emit {}{}", self.name(), self.operands().iter().map(show).collect::<String>())
    }

    /// Whether it adds to a verb of this kind before it, and means nothing by itself.
    pub fn is_part_of(self, head: Verb) -> bool {
        match head {
            Verb::Struct => matches!(self, Verb::Field | Verb::Union),
            Verb::Proc | Verb::Extern | Verb::Signature => matches!(self, Verb::Parameter | Verb::Variadic),
            Verb::Call => self == Verb::Argument,
            Verb::Asm => matches!(self, Verb::AsmInput | Verb::AsmOutput | Verb::AsmClobber | Verb::AsmUse),
            _ => false,
        }
    }
}

/// One `emit` that ran.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub verb: Verb,
    /// As many as the verb takes. Only an optional one is ever absent.
    pub operands: [Option<NodeId>; 5],
    /// The source's statement.
    pub span: Span,
}

#[derive(Debug, Default)]
pub struct Recording {
    pub forest: Forest,
    pub records: Vec<Record>,
}

impl Record {
    /// An operand that the verb requires.
    #[inline]
    pub fn operand(&self, position: usize) -> NodeId {
        self.operands[position].expect("recording refuses an absent operand that is required")
    }
}
