//! Cases with a part that the evaluator cannot run. Only calls with C can show that a convention is the platform's.

use super::calls::{Crowd, described, listed, parameter_lists, receiver};
use super::scalar::Scalar;
use crate::ir::{Op, Target, Type};
use crate::machine::{Constraint, Machine, Plan, Signature};
use crate::tools::suite::{Case, Foreign, lines};

/// It needs no header and no library.
fn c_type(scalar: Scalar) -> String {
    match scalar.ty {
        Type::F32 => "float".into(),
        Type::F64 => "double".into(),
        ty => format!("__{}INT{}_TYPE__", if scalar.name.starts_with('u') { "U" } else { "" }, ty.bits()),
    }
}

fn c_noted(scalar: Scalar, value: &str) -> String {
    let (name, ty) =
        if scalar.ty.is_float() { (format!("note_{scalar}"), c_type(scalar)) } else { ("note".into(), WORD.into()) };
    format!("    {{ void {name}({ty}); {name}({value}); }}")
}

const WORD: &str = "__UINTPTR_TYPE__";

pub fn cases(target: &Target) -> Vec<Case> {
    let lists = parameter_lists(target);
    let int = Scalar::new(target.word, true, target);
    let is_promoted = |scalar: &Scalar| scalar.ty == target.word || scalar.ty == Type::F64;
    let variadic = lists.iter().map(|list| [int].iter().chain(list).copied().filter(is_promoted).collect::<Vec<_>>());
    let variadic = variadic.filter(|list| list.len() > 1).map(|list| variadic_call(&list));
    let alignments = (0..4).map(|count| alignment(count, int));
    lists
        .iter()
        .map(|list| there_and_back(list))
        .chain(variadic)
        .chain(alignments)
        .chain([preservation(target), layout(target)])
        .collect()
}

/// An empty `asm` takes a float in an integer register and gives it back, which may be the only use of `bits`.
pub fn bit_casts(machine: &Machine) -> Vec<Case> {
    let (target, registers) = (&machine.target, &machine.registers);
    let register = registers.allowed(Constraint::Any, target.word).iter().next().map(|own| registers.full_name(own));
    let case = |float: Type| {
        let (integer, register) = (Type::integer(float.bits()).filter(|ty| *ty <= target.word)?, register?);
        let both_ways = [(float, integer), (integer, float)].map(|(ty, from)| Signature { op: Op::Bits, ty, from });
        both_ways.iter().all(|signature| matches!(machine.legality.plan(*signature), Plan::Native)).then_some(())?;
        let scalar = Scalar::new(float, true, target);
        let start = format!("proc cast@(x {scalar}) {scalar}\nvar y {scalar}\n");
        let externs = format!("{start}asm `` in {register} = -x out y = {register}\nreturn y\nend\n");
        let text = format!("proc case@()\n{}\nend\n", scalar.noted(format!("cast@({})", scalar.sample(3))));
        Some(with_foreign(format!("`bits` of {scalar}"), text, String::new(), externs, start + "return -x\nend\n"))
    };
    target.types().filter(|ty| ty.is_float()).filter_map(case).collect()
}

fn with_foreign(name: String, text: String, c: String, externs: String, stand_ins: String) -> Case {
    Case { foreign: Some(Foreign { c, externs, stand_ins, il: String::new() }), ..Case::new(name, text) }
}

/// C notes the arguments, passes them on to a proc of the case, and notes that one's result too.
fn there_and_back(parameters: &[Scalar]) -> Case {
    let (result, names) = (parameters[parameters.len() - 1], listed(parameters, |n, _| format!("p{n}")));
    let each = || parameters.iter().enumerate();
    let (c_result, c_declared) = (c_type(result), listed(parameters, |n, scalar| format!("{} p{n}", c_type(scalar))));
    let c = format!(
        "{c_result} back@({c_declared});\n{c_result} there@({c_declared}) {{\n{}    \
         {c_result} result = back@({names});\n{}\n    return result;\n}}\n",
        lines(each(), |(n, scalar)| c_noted(*scalar, &format!("p{n}"))),
        c_noted(result, "result"),
    );
    let stand_in = format!(
        "proc there@({}) {result}\n{}var result = back@({names})\n{}\nreturn result\nend\n",
        listed(parameters, |n, scalar| format!("p{n} {scalar}")),
        lines(each(), |(n, scalar)| scalar.noted(format!("p{n}"))),
        result.noted("result"),
    );
    // A narrow argument is cut from a word, so that it is extended only if the convention sees to that.
    let argument = |n, scalar: Scalar| match scalar.ty.is_float() {
        true => scalar.sample(n),
        false => {
            format!("{scalar}(hide(int({}) ^ int(0x5A5A_5A5A_5A5A_5A5A << {})))", scalar.sample(n), scalar.ty.bits())
        }
    };
    let call = result.noted(format!("there@({})", listed(parameters, argument)));
    let text = format!("{}proc case@()\n{call}\nend\n", receiver("back@", parameters));
    let externs = format!("extern there@({}) {result}\n", listed(parameters, |_, scalar| scalar.to_string()));
    with_foreign(format!("calls to and from C with {}", described(parameters)), text, c, externs, stand_in)
}

fn variadic_call(parameters: &[Scalar]) -> Case {
    let (first, last) = (parameters[0], parameters[parameters.len() - 1]);
    let taken = lines(parameters.iter().enumerate().skip(1), |(n, scalar)| {
        format!("    {0} p{n} = __builtin_va_arg(rest, {0});\n{1}", c_type(*scalar), c_noted(*scalar, &format!("p{n}")))
    });
    let c = format!(
        "{} varied@({} p0, ...) {{\n    __builtin_va_list rest;\n    __builtin_va_start(rest, p0);\n{}\n\
         {taken}    __builtin_va_end(rest);\n    return p{};\n}}\n",
        c_type(last),
        c_type(first),
        c_noted(first, "p0"),
        parameters.len() - 1,
    );
    let call = last.noted(format!("varied@({})", listed(parameters, |n, scalar| scalar.sample(n))));
    let name = format!("a variadic call of C with {}", described(&parameters[1..]));
    let externs = format!("extern varied@({first}, ...) {last}\n");
    with_foreign(name, format!("proc case@()\n{call}\nend\n"), c, externs, receiver("varied@", parameters))
}

/// C gets a pointer to a struct from a proc of the case, notes its size and fields, and returns the next one's address.
fn layout(target: &Target) -> Case {
    let smallest = Scalar::all(target)[0];
    let fields: Vec<_> = Scalar::all(target).into_iter().flat_map(|scalar| [smallest, scalar]).collect();
    let each = || fields.iter().enumerate();
    let c = format!(
        "struct Record@ {{\n{}}} *first@(void);\n\
         struct Record@ *second@(void) {{\n    struct Record@ *record = first@();\n\
         {}\n{}    return record + 1;\n}}\n",
        lines(each(), |(n, scalar)| format!("    {} field{n};", c_type(*scalar))),
        c_noted(smallest, "sizeof *record"),
        lines(each(), |(n, scalar)| c_noted(*scalar, &format!("record->field{n}"))),
    );
    let notes = lines(each(), |(n, scalar)| scalar.noted(format!("records@[0].field{n}")));
    let stand_in = format!("proc second@() ptr\nnote(sizeof(Record@))\n{notes}return records@[1]\nend\n");
    let text = format!(
        "struct Record@\n{}end\nvar records@ Record@[2] = [[{}]]\nexport proc first@() ptr\nreturn records@\nend
        proc case@()\nnote(uint(second@() - records@))\nend\n",
        lines(each(), |(n, scalar)| format!("field{n} {scalar}")),
        listed(&fields, |n, scalar| scalar.sample(n)),
    );
    with_foreign(
        "a struct's layout, and a pointer as a result".into(),
        text,
        c,
        "extern second@() ptr\n".into(),
        stand_in,
    )
}

/// The caller saves `count` registers, and its frame has as many words.
fn alignment(count: usize, int: Scalar) -> Case {
    let c = format!(
        "{WORD} misalignment@(void) {{\n    long double local;\n    \
         volatile {WORD} address = ({WORD})&local;\n    \
         return address & (__alignof__(local) - 1);\n}}\n"
    );
    let (crowd, shown) = (Crowd::new("kept", int, count + 1), "note(misalignment@())");
    let text = format!(
        "{}export proc saver@()\n{}{shown}\n{}end
        export proc framed@()\nvar area int[{}]\nhide(int(area))\n{shown}\nend
        proc case@()\nsaver@()\nframed@()\nend\n",
        crowd.table,
        crowd.entering,
        crowd.leaving,
        count + 1,
    );
    let (externs, stand_in) = ("extern misalignment@() uint\n".into(), "proc misalignment@() uint\nend\n".into());
    with_foreign("the stack's alignment at a call of C".into(), text, c, externs, stand_in)
}

/// Each side fills all its registers while the other has values in those that it takes to be preserved.
fn preservation(target: &Target) -> Case {
    let types = std::iter::once(target.word).chain(target.types().rfind(|ty| ty.is_float()));
    let counted = types.map(|ty| (Scalar::new(ty, true, target), target.registers[ty as usize] + 2));
    let values: Vec<_> = counted.flat_map(|(scalar, count)| vec![scalar; count]).enumerate().collect();
    let c = format!(
        "void inner@(void);\n{}void busy@(void) {{\n{}    inner@();\n{}}}\n",
        lines(&values, |(n, scalar)| format!("static volatile {} source{n}_@ = {n};", c_type(*scalar))),
        lines(&values, |(n, scalar)| format!("    {} v{n} = source{n}_@;", c_type(*scalar))),
        lines(&values, |(n, scalar)| c_noted(*scalar, &format!("v{n}"))),
    );
    let stand_in = format!("proc busy@()\ninner@()\n{}end\n", lines(&values, |(n, scalar)| scalar.noted(n)));
    let [outer, inner] = ["outside", "inner"].map(|stem| Crowd::of_every_class(stem, target));
    let text = format!(
        "{}{}export proc inner@()\n{}{}end\nproc case@()\n{}busy@()\n{}end\n",
        outer.table, inner.table, inner.entering, inner.leaving, outer.entering, outer.leaving,
    );
    with_foreign("registers that C and its callers preserve".into(), text, c, "extern busy@()\n".into(), stand_in)
}
