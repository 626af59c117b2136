//! What C counts on besides the places of arguments: layout, the stack's alignment, a count of floats, and extension.

use super::super::c;
use super::super::scalar::Scalar;
use super::calls::{Crowd, listed};
use crate::ir::Target;
use crate::tools::suite::{Case, Foreign, lines};

/// C gets a pointer to a struct from a proc of the case, notes its size and fields, and returns the next one's address.
pub fn layout(scalars: &[Scalar], target: &Target) -> Case {
    let fields: Vec<_> = scalars.iter().flat_map(|scalar| [scalars[0], *scalar]).collect();
    let each = || fields.iter().enumerate();
    let c = format!(
        "struct Record@ {{\n{}}} *first@(void);\n\
         struct Record@ *second@(void) {{\n    struct Record@ *record = first@();\n    \
         note(sizeof *record);\n{}    return record + 1;\n}}\n",
        lines(each(), |(n, scalar)| format!("    {} field{n};", c::type_of(*scalar))),
        lines(each(), |(n, scalar)| c::noted(*scalar, &format!("record->field{n}"), target)),
    );
    let notes = lines(each(), |(n, scalar)| scalar.noted(format!("records@[0].field{n}")));
    let stand_ins = format!("proc second@() ptr\nnote(sizeof(Record@))\n{notes}return records@[1]\nend\n");
    let text = format!(
        "struct Record@\n{}end\nvar records@ Record@[2] = [[{}]]\nexport proc first@() ptr\nreturn records@\nend
        proc case@()\nnote(uint(second@() - records@))\nend\n",
        lines(each(), |(n, scalar)| format!("field{n} {scalar}")),
        listed(&fields, |n, scalar| scalar.sample(n)),
    );
    let foreign = Foreign { c, externs: "extern second@() ptr\n".into(), stand_ins, ..Foreign::default() };
    Case::new("a struct's layout, and a pointer as a result", text).with(foreign)
}

/// The callers save a few registers, have a few words in their frames, or pass a few more on the stack.
pub fn alignments(target: &Target) -> impl Iterator<Item = Case> {
    let int = Scalar::new(target.word, true, target);
    (1..=4).map(move |count| {
        let c = "WORD misalignment@(WORD first, ...) {\n    long double local;\n    \
                 volatile WORD address = (WORD)&local;\n    return address & (__alignof__(local) - 1);\n}\n";
        let (crowd, shown) = (Crowd::new("kept", int, count), "note(misalignment@(0))");
        let text = format!(
            "{}export proc saver@()\n{}{shown}\n{}end
            export proc framed@()\nvar area int[{count}]\nhide(int(area))\n{shown}\nend
            export proc passer@()\nnote(misalignment@(0{}))\nend
            proc case@()\nsaver@()\nframed@()\npasser@()\nend\n",
            crowd.table,
            crowd.entering,
            crowd.leaving,
            ", 1".repeat(8 + count),
        );
        let (externs, stand_ins) =
            ("extern misalignment@(int, ...) uint\n", "proc misalignment@(n int, ...) uint\nend\n");
        let foreign =
            Foreign { c: c.into(), externs: externs.into(), stand_ins: stand_ins.into(), ..Foreign::default() };
        Case::new("the stack's alignment at a call of C", text).with(foreign)
    })
}

/// A caller may have to tell a variadic callee of its floats, and each of the four parts for calls must see to that.
pub fn variadic_calls() -> Case {
    let c = "WORD sum@(WORD first, ...) {\n    __builtin_va_list rest;\n    __builtin_va_start(rest, first);\n    \
             first += (int)__builtin_va_arg(rest, double);\n    __builtin_va_end(rest);\n    return first;\n}\n";
    // `hide(0)` leaves a zero where results travel, which on some machines is also where the count of floats does.
    let text = "signature Sum@(int, ...) int\nsignature Relay@(ptr, f64) int
        export proc direct@(callee ptr, x f64) int\nreturn sum@(hide(0), x)\nend
        export proc indirect@(callee ptr, x f64) int\nreturn Sum@[callee](hide(0), x)\nend
        proc case@()
            var callee = ptr(hide(int(sum@)))
            note(uint(sum@(hide(0), f64(11))))
            note(uint(Sum@[callee](hide(0), f64(12))))
            note(uint(Relay@[ptr(hide(int(direct@)))](callee, 13)))
            note(uint(Relay@[ptr(hide(int(indirect@)))](callee, 14)))
        end\n";
    // The machine need not be able to read variadic arguments, so the stand-in counts.
    let stand_ins = "var count@ int = 10\nproc sum@(n int, ...) int\ncount@ += 1\nreturn count@\nend\n";
    let externs = "extern sum@(int, ...) int\n";
    let foreign = Foreign { c: c.into(), externs: externs.into(), stand_ins: stand_ins.into(), ..Foreign::default() };
    Case::new("direct, indirect and tail calls of variadic C with a float", text).with(foreign)
}

/// Where C extends a narrow argument as a caller, a callee from another compiler may count on that, even if this
/// compiler's does not. So C finds out whether it does, and then looks at the whole of an `int` that a proc passes.
pub fn extension(scalar: Scalar) -> Case {
    let (narrow, bits) = (c::type_of(scalar), "0x5A5AA5A5");
    let c = format!(
        "int echo@(int);\nWORD agrees@(int passed) {{\n    volatile int bits = (int){bits};\n    \
         void (*volatile echo)(void) = (void (*)(void))echo@;\n    \
         int extends = ((int (*)({narrow}))echo)(({narrow})bits) == ({narrow}){bits};\n    \
         return !extends || passed == ({narrow}){bits};\n}}\n"
    );
    let text = format!(
        "export proc echo@(passed int) int\nreturn passed\nend
        proc case@()\nnote(agrees@({scalar}(hide(int({bits})))))\nend\n"
    );
    let (externs, stand_ins) =
        (format!("extern agrees@({scalar}) uint\n"), format!("proc agrees@(passed {scalar}) uint\nreturn 1\nend\n"));
    let name = format!("an argument of the type {scalar}, which C as a caller extends to an `int`");
    Case::new(name, text).with(Foreign { c, externs, stand_ins, ..Foreign::default() })
}
