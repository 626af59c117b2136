//! Calls, values that outlive them, and frames.

use super::super::largest_array;
use super::super::scalar::Scalar;
use crate::ir::Target;
use crate::tools::suite::{Case, lines};

/// More than any convention has registers for.
pub const MANY: usize = 20;

const RECURSION: &str = "
    export proc fibonacci@(n int) int
        if n < 2
            return n
        end
        return fibonacci@(n - 1) + fibonacci@(n - 2)
    end
    proc case@()
        note(uint(fibonacci@(hide(10))))
    end";

const EXTERN_ADDRESS: &str = "
    signature Put@(int) int
    export var put@ ptr = putchar
    proc case@()
        Put@[ptr(hide(int(putchar)))]('A')
        Put@[put@]('\\n')
    end";

/// The lists of parameters worth trying: runs of each type, and of all in turn.
pub fn parameter_lists(scalars: &[Scalar]) -> Vec<Vec<Scalar>> {
    let runs = [1, 3, MANY].into_iter().flat_map(|count| scalars.iter().map(move |scalar| vec![*scalar; count]));
    let mixed = [5, 3 * MANY].map(|count| scalars.iter().rev().cycle().take(count).copied().collect());
    runs.chain(mixed).collect()
}

pub fn listed(items: &[Scalar], item: impl Fn(usize, Scalar) -> String) -> String {
    items.iter().enumerate().map(|(number, scalar)| item(number, *scalar)).collect::<Vec<_>>().join(", ")
}

fn described(parameters: &[Scalar]) -> String {
    match parameters {
        [only] => format!("one {only}"),
        [first, second, ..] if first == second => format!("{} of {first}", parameters.len()),
        _ => format!("{} of several types", parameters.len()),
    }
}

/// A proc that notes its arguments and returns the last.
fn receiver(name: &str, parameters: &[Scalar]) -> String {
    let (last, declared) = (parameters.len() - 1, listed(parameters, |n, scalar| format!("p{n} {scalar}")));
    let notes = lines(parameters.iter().enumerate(), |(n, scalar)| scalar.noted(format!("p{n}")));
    format!("export proc {name}({declared}) {}\n{notes}return p{last}\nend\n", parameters[last])
}

pub fn cases(target: &Target) -> Vec<Case> {
    let call = |parameters: Vec<Scalar>| {
        let (count, result) = (parameters.len(), parameters[parameters.len() - 1]);
        let (types, samples) = (listed(&parameters, |_, ty| ty.to_string()), listed(&parameters, |n, ty| ty.sample(n)));
        let (declared, is_one_type) =
            (listed(&parameters, |n, ty| format!("p{n} {ty}")), parameters.iter().all(|each| *each == result));
        let rotated = listed(&parameters, |n, _| format!("p{}", if is_one_type { (n + 1) % count } else { n }));
        let text = format!(
            "{}signature Callee@({types}) {result}
            export proc relay@({declared}) {result}
                return Callee@[ptr(hide(int(callee@)))]({rotated})
            end
            proc case@()\n{}\n{}\nend\n",
            receiver("callee@", &parameters),
            result.noted(format!("callee@({samples})")),
            result.noted(format!("relay@({samples})")),
        );
        Case::new(format!("calls with {}", described(&parameters)), text)
    };
    let fixed = [Case::new("recursion", RECURSION), Case::new("the address of an extern", EXTERN_ADDRESS)];
    parameter_lists(&Scalar::all(target)).into_iter().map(call).chain(fixed).collect()
}

/// Deeper than a stack of return addresses in the CPU, or a counter of one byte, would allow.
pub fn deep_recursion(target: &Target) -> Vec<Case> {
    let depth = if target.word.bits() == 16 { 300 } else { 1_000 };
    let callees = [("directly", "descend@"), ("through an address", "Descend@[ptr(hide(int(descend@)))]")];
    let case = |(how, callee)| {
        let text = format!(
            "signature Descend@(int) int
            export proc descend@(n int) int
                if n == 0
                    return 0
                end
                var below = {callee}(n - 1)
                return hide(below) + n
            end
            proc case@()\nnote(uint(descend@(hide({depth}))))\nend\n"
        );
        Case::new(format!("a proc that calls itself {how}, {depth} deep"), text)
    };
    callees.map(case).into()
}

/// Statements that put `count` values in variables, and those that note them. `table` declares where they come from.
pub struct Crowd {
    pub table: String,
    pub entering: String,
    pub leaving: String,
}

impl Crowd {
    pub fn new(stem: &str, scalar: Scalar, count: usize) -> Crowd {
        let (name, samples) =
            (format!("{stem}_{scalar}"), listed(&vec![scalar; count], |n, ty| ty.sample(n + stem.len())));
        Crowd {
            table: format!("var {name}@ {scalar}[] = [{samples}]\n"),
            entering: lines(0..count, |n| format!("var {name}_{n} = volatile {scalar}[{name}@][{n}]")),
            leaving: lines(0..count, |n| scalar.noted(format!("{name}_{n}"))),
        }
    }

    /// More values of each class than it has registers.
    pub fn of_every_class(stem: &str, target: &Target) -> Crowd {
        let scalars = std::iter::once(Scalar::new(target.word, true, target)).chain(Scalar::widest_held_float(target));
        let each = scalars.map(|scalar| Crowd::new(stem, scalar, target.registers[scalar.ty as usize] + 2));
        let (table, entering, leaving) = each.map(|crowd| (crowd.table, crowd.entering, crowd.leaving)).collect();
        Crowd { table, entering, leaving }
    }
}

pub fn spills(target: &Target) -> Vec<Case> {
    let case = |(scalar, count): (Scalar, usize)| {
        let [outer, inner] = ["outside", "inner"].map(|stem| Crowd::new(stem, scalar, count));
        let callee = format!("{}export proc callee@()\n{}{}end\n", inner.table, inner.entering, inner.leaving);
        let caller =
            format!("{}proc case@()\n{}callee@()\nshow(0)\n{}end\n", outer.table, outer.entering, outer.leaving);
        Case::new(format!("{count} of {scalar} that outlive a call"), callee + &caller)
    };
    let counts = |scalar: Scalar| {
        let (limb, limbs) = target.limbs(scalar.ty);
        [1, 2, 3, 2 * target.registers[limb as usize] / limbs + 1].map(|count| (scalar, count))
    };
    Scalar::all(target).into_iter().flat_map(counts).map(case).collect()
}

/// Around each power of two, where an offset or the size itself passes the reach of some instruction.
pub fn frames(target: &Target) -> Vec<Case> {
    let (int, crowd) = (Scalar::new(target.word, true, target), Crowd::of_every_class("kept", target));
    let parameters = [int; MANY];
    let (declared, samples) =
        (listed(&parameters, |n, _| format!("p{n} int")), listed(&parameters, |n, _| int.sample(n)));
    let fill = "for i = 0, len(area)\nvolatile int[area][i] = i\nend\n";
    let ends = "volatile int[area][0] - volatile int[area][len(area) - 1]";
    let case = |(name, bytes, before, after): (&str, i64, &str, &str)| {
        let text = format!(
            "{}export proc framed@({declared}) int
                var area int[{bytes} / sizeof(int)]\n{before}{fill}{after}return {ends} + p0 - p{}
            end
            proc case@()
                var area int[4]\n{fill}note(uint(framed@({samples})))\nnote(uint({ends}))
            end\n",
            crowd.table,
            MANY - 1,
        );
        Case::new(format!("a frame of {bytes} bytes {name}"), text)
    };
    let largest = if target.word.bits() == 16 { 4_096 } else { largest_array(target) };
    let powers = (6..).map(|power| 1i64 << power).take_while(|bytes| *bytes <= largest);
    let step = target.alignments[target.word as usize].unwrap_or(1) as i64;
    let around = |power: i64| {
        let last_below = format!("volatile int[ptr(area) + {}]", power - step);
        let at_the_edge = format!("{last_below} = p1\np0 += {last_below}\n");
        let leaves = [(-16, ""), (-8, ""), (0, ""), (8, &at_the_edge)];
        let leaves = leaves.map(|(more, before)| ("in a leaf", power + more, before, ""));
        let callers = [-40, -32, -24, -16, -8, 0].map(|more| ("in a caller", power + more, "", "note(0)\n"));
        let spillers = [-32, -8, 8].map(|more| ("under spills", power + more, &*crowd.entering, &*crowd.leaving));
        // The smaller array lies lower, so the other starts at the last place below the power, or at the power itself.
        let lower = [power - step, power].map(|bytes| format!("var lower u8[{bytes}]\nhide(int(lower))\n"));
        let seconds = lower.iter().map(|lower| ("above another array", power + 8, lower.as_str(), ""));
        Vec::from_iter(leaves.into_iter().chain(callers).chain(spillers).chain(seconds).map(case))
    };
    powers.flat_map(around).collect()
}
