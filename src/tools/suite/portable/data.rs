//! Data and symbols, as the dialect spells them.

use super::scalar::Scalar;
use crate::ir::Type;
use crate::machine::Machine;
use crate::tools::suite::{Case, lines};

const ADDRESSES: &str = "
    var targets@ int[] = [11, 22, 33]
    proc answer@() int
        return 42
    end
    signature Answer@() int
    export const addresses@ ptr[] = [targets@, &targets@[2], answer@]
    export var changing@ ptr = &targets@[1]
    proc case@()
        note(uint(int[addresses@[hide(0)]]))
        note(uint(int[addresses@[hide(1)]]))
        note(uint(Answer@[addresses@[hide(2)]]()))
        note(uint(int[changing@]))
        changing@ = targets@
        note(uint(int[ptr(hide(int(changing@)))]))
        note(uint(ptr[ptr(hide(int(&changing@)))] == targets@))
    end";

/// Some assembler gives each of these a meaning of its own.
const AWKWARD_NAMES: [&str; 8] = ["byte", "at", "section", "org", "L1", "start", "text", "_"];

pub fn cases(machine: &Machine) -> Vec<Case> {
    let target = &machine.target;
    let scalars = Scalar::all(target);
    let mut cases: Vec<_> = scalars.iter().map(|scalar| arrays(*scalar, scalars[0], machine)).collect();
    cases.extend([Case::new("addresses in data", ADDRESSES), records(&scalars), names(machine)]);
    cases.extend(target.has(Type::I8).then(strings));
    cases
}

/// Each comes after a small piece of its section, so that it needs aligning.
fn arrays(scalar: Scalar, smallest: Scalar, machine: &Machine) -> Case {
    let mask = machine.target.alignments[scalar.ty as usize].unwrap_or(1) - 1;
    let (one, two) =
        (format!(" = [{}]", smallest.sample(0)), format!(" = [{}, {}]", scalar.sample(0), scalar.sample(1)));
    let kinds = [("var", "zeros", "", ""), ("var", "data", &one, &two), ("const", "constants", &one, &two)];
    let declarations = lines(kinds, |(keyword, name, one, two)| {
        format!("export {keyword} before_{name}@ {smallest}[1]{one}\nexport {keyword} {name}@ {scalar}[4]{two}")
    });
    let shown = lines(kinds, |(_, name, ..)| {
        let element = scalar.noted(format!("{scalar}[ptr(hide(int({name}@)))][i]"));
        format!("note(uint(hide(int({name}@)) & {mask}))\nfor i = 0, 4\n{element}\nend")
    });
    let changed = format!("zeros@[3] = {}\ndata@[3] = {}", scalar.sample(2), scalar.sample(3));
    Case::new(format!("arrays of {scalar}"), format!("{declarations}proc case@()\n{shown}{changed}\n{shown}end\n"))
}

fn records(scalars: &[Scalar]) -> Case {
    let fields = lines(scalars, |scalar| format!("{scalar}_field {scalar}"));
    let values: Vec<_> = scalars.iter().enumerate().map(|(number, scalar)| scalar.sample(number)).collect();
    let shown = lines(scalars, |scalar| scalar.noted(format!("records@[hide(1)].{scalar}_field")));
    let data = format!("export var records@ Record@[] = [[{0}], [{0}]]", values.join(", "));
    Case::new("a struct with padding", format!("struct Record@\n{fields}end\n{data}\nproc case@()\n{shown}end\n"))
}

fn strings() -> Case {
    let text: String = (1..=255).map(|byte| format!("\\x{byte:02x}1")).collect();
    let body = format!("var text = ptr u8(hide(int(\"{text}\")))\nfor i = 0, 511\nnote(uint(text[i]))\nend");
    Case::new("a string with every byte", format!("proc case@()\n{body}\nend\n"))
}

fn names(machine: &Machine) -> Case {
    let registers = machine.registers.all.len() as u8;
    let spelled = (0..registers).step_by(5).map(|register| machine.registers.full_name(register).as_str());
    let is_legal = |name: &&str| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric())
            && Type::named(&name.replace('u', "i")).is_none()
    };
    let mut names: Vec<&str> = spelled.filter(is_legal).chain(AWKWARD_NAMES).collect();
    names.sort_unstable();
    names.dedup();
    let declarations = lines(names.iter().enumerate(), |(number, name)| format!("var {name} int = {number}"));
    let uses = lines(&names, |name| format!("goto {name}\nlabel {name}\nnote(uint(int[ptr(hide(int(&{name})))]))"));
    let name = "names that an assembler may take for its own, unless `on symbol_name` sets them apart";
    Case::new(name, format!("{declarations}proc case@()\n{uses}end\n"))
}
