//! Cases about single registers. An empty `asm` puts a value in one, and another reads it back.

use super::super::largest_array;
use super::super::scalar::Scalar;
use super::calls::Crowd;
use crate::ir::{Op, Type};
use crate::machine::{Constraint, Machine, Plan, RegisterId, Signature};
use crate::tools::suite::{Case, Foreign, lines};

#[derive(Clone)]
struct Register {
    /// As an `asm` spells it.
    name: String,
    /// A type that fills it.
    scalar: Scalar,
    is_preserved: bool,
}

fn spelled(register: RegisterId, machine: &Machine) -> String {
    let name = machine.registers.full_name(register);
    let is_plain = name.chars().all(|c| c == '_' || c.is_ascii_alphanumeric()) && !name.starts_with(char::is_numeric);
    // A plain `@` would be taken for the mark of the case's number.
    if is_plain { name.to_string() } else { format!("{:?}", name.as_str()).replace('@', "\\x40") }
}

fn usable(machine: &Machine) -> Vec<Register> {
    let register = |id| Register {
        name: spelled(id, machine),
        scalar: Scalar::new(machine.registers.class(id).full, true, &machine.target),
        is_preserved: machine.registers.preserved.contains(id),
    };
    machine.registers.usable().iter().map(register).collect()
}

/// The proc `inner@`, which leaves junk in these.
fn overwriting(registers: &[Register]) -> String {
    let writes = lines(registers, |Register { name, scalar, .. }| format!("asm `` in {name} = {}", scalar.sample(8)));
    format!("export proc inner@()\n{writes}end\n")
}

/// A case that notes what each register holds after a call of `inner@`, which `foreign` defines.
fn keeping(name: String, registers: &[Register], mut foreign: Foreign) -> Case {
    for (n, Register { name, scalar, .. }) in registers.iter().enumerate() {
        let (head, sample) = (format!("export proc kept{n}_@() {scalar}\n"), scalar.sample(1));
        foreign.externs += &format!(
            "{head}var after {scalar}\nasm `` in {name} = {sample}\ninner@()\nasm `` out after = {name}\n\
             return after\nend\n"
        );
        foreign.stand_ins += &format!("{head}return {sample}\nend\n");
    }
    let notes = lines(registers.iter().enumerate(), |(n, register)| register.scalar.noted(format!("kept{n}_@()")));
    Case::new(name, format!("proc case@()\n{notes}end\n")).with(foreign)
}

/// A prologue and its epilogue keep each preserved register, alone and among all the others.
pub fn between_procs(machine: &Machine) -> Vec<Case> {
    let all = usable(machine);
    let preserved = Vec::from_iter(all.iter().filter(|register| register.is_preserved).cloned());
    let case = |name, kept: &[Register], written: &[Register]| {
        keeping(name, kept, Foreign { externs: overwriting(written), ..Foreign::default() })
    };
    let alone = preserved.chunks(1).map(|one| case(format!("`{}` over a call that writes it", one[0].name), one, one));
    alone.chain([case("the preserved registers over a call that writes all".into(), &preserved, &all)]).collect()
}

/// C leaves alone each register that the machine takes to be preserved, and the machine each one that C does.
pub fn with_c(machine: &Machine) -> Vec<Case> {
    let (target, all) = (&machine.target, usable(machine));
    // A platform may preserve more of a float's register than the float.
    let floats = Scalar::widest_held_float(target).into_iter().flat_map(|float| [float.name, "vector"]);
    let kinds = Vec::from_iter(std::iter::once("WORD").chain(floats));
    let called = all.chunks(1).filter(|one| one[0].is_preserved).map(|one| {
        let c = format!("void inner@(void) {{\n{}}}\n", lines(&kinds, |kind| format!("    fill_registers_{kind}();")));
        let name = format!("`{}` over a call of C, which may not preserve it", one[0].name);
        keeping(name, one, Foreign { c, externs: "extern inner@()\n".into(), ..Foreign::default() })
    });
    let calling = |name: String, text: String, externs: String| {
        let checks = lines(&kinds, |kind| format!("    note(bytes_lost_{kind}(inner@));"));
        let c = format!("void inner@(void);\nvoid outer@(void) {{\n{checks}}}\n");
        let calls = if text.is_empty() { "note(0)\n" } else { "inner@()\nnote(0)\n" }.repeat(kinds.len());
        let (externs, stand_ins) = (externs + "extern outer@()\n", format!("proc outer@()\n{calls}end\n"));
        Case::new(name, text + "proc case@()\nouter@()\nend\n").with(Foreign {
            c,
            externs,
            stand_ins,
            ..Foreign::default()
        })
    };
    let writing = all.chunks(1).map(|one| {
        let name = format!("a call from C that writes `{}`, which C may want preserved", one[0].name);
        calling(name, String::new(), overwriting(one))
    });
    // Far offsets bring out the registers that are reserved as scratch.
    let Crowd { table, entering, leaving } = Crowd::of_every_class("inner", target);
    let area = format!("var area int[{} / sizeof(int)]\nhide(int(area))\n", largest_array(target));
    let busy = format!("{table}export proc inner@()\n{entering}{area}{leaving}end\n");
    let busy = calling("a call from C of a proc with spills and a large frame".into(), busy, String::new());
    called.chain(writing).chain([busy]).collect()
}

/// An `asm` takes a float in an integer register and gives it back, which may be the only use of `bits`.
pub fn bit_casts(machine: &Machine) -> Vec<Case> {
    let target = &machine.target;
    let case = |float: Type| {
        let integer = Type::integer(float.bits()).filter(|ty| *ty <= target.word)?;
        let register = spelled(machine.registers.allowed(Constraint::Any, target.word).iter().next()?, machine);
        let both_ways = [(float, integer), (integer, float)].map(|(ty, from)| Signature { op: Op::Bits, ty, from });
        both_ways.iter().all(|signature| matches!(machine.legality.plan(*signature), Plan::Native)).then_some(())?;
        let scalar = Scalar::new(float, true, target);
        let start = format!("proc cast@(x {scalar}) {scalar}\nvar y {scalar}\n");
        let externs = format!("{start}asm `` in {register} = -x out y = {register}\nreturn y\nend\n");
        let text = format!("proc case@()\n{}\nend\n", scalar.noted(format!("cast@({})", scalar.sample(3))));
        let foreign = Foreign { externs, stand_ins: start + "return -x\nend\n", ..Foreign::default() };
        Some(Case::new(format!("`bits` of {scalar}"), text).with(foreign))
    };
    target.types().filter(|ty| ty.is_float()).filter_map(case).collect()
}
