//! Stages for what a machine may leave out. Their cases are in QBE's IL, and list the numbers that they must note.

mod aggregates;
mod variadic;

use super::c;
use super::scalar::Scalar;
use crate::ir::{Target, Type, fold};
use crate::machine::Machine;
use crate::tools::suite::edges::MIXED_BITS;
use crate::tools::suite::{Case, Condition, Foreign, Stage, lines};

/// A case before it is fitted to a machine. The top of `features.txt` has the notation.
#[derive(Default)]
struct Draft {
    name: String,
    il: String,
    c: String,
    notes: Vec<i64>,
}

/// A machine, as the IL of some stage sees it.
#[derive(Clone, Copy)]
struct Setting<'a> {
    target: &'a Target,
    /// The type of an address, and of what `$note` takes.
    address: Type,
    /// Whether a type that no register holds may be passed.
    has_wide: bool,
}

/// The IL has no temporary of under 32 bits, so on a smaller machine it cannot pass a word or an address to C.
pub fn stages(machine: &Machine) -> Vec<Stage> {
    let target = &machine.target;
    let (alone, linked) =
        (Setting::alone(target), Setting { target, address: target.word, has_wide: machine.claims().wide });
    let mut stages = vec![
        ("copies", copies()),
        ("structs", aggregates::within_one_file(alone)),
        ("structs with C", aggregates::with_c(linked)),
        ("variadic procs", variadic::drafts(linked)),
    ];
    for part in include_str!("features.txt").split("\n--- ").skip(1) {
        let (heading, text) = part.split_once('\n').unwrap_or_default();
        let ((stage, name), (il, c)) =
            (heading.split_once(": ").unwrap_or_default(), text.split_once("=== C\n").unwrap_or((text, "")));
        let notes = il.lines().filter_map(|line| line.split_once("# = ")).flat_map(|(_, notes)| notes.split(' '));
        let draft =
            Draft { name: name.into(), il: il.into(), c: c.into(), notes: notes.flat_map(str::parse).collect() };
        match stages.last_mut().filter(|last| last.0 == stage) {
            Some((_, drafts)) => drafts.push(draft),
            None => stages.push((stage, vec![draft])),
        }
    }
    let stage = |(name, drafts): (_, Vec<Draft>)| {
        let is_alone = matches!(name, "copies" | "structs" | "traps");
        let setting = Some(if is_alone { alone } else { linked }).filter(|setting| setting.address >= Type::I32)?;
        let cases = drafts.into_iter().map(|draft| draft.fitted(setting, is_alone)).collect();
        Some(Stage { name, cases, condition: Condition::Accepted })
    };
    stages.into_iter().filter_map(stage).collect()
}

/// What makes a whole program of so many cases. It prints as the harness of the portable language does.
pub fn main(cases: usize, target: &Target) -> String {
    let character = if target.word == Type::I16 { "uh" } else { "w" };
    let text = format!(
        "data $digits = {{ b \"0123456789abcdef\" }}\nfunction $note(¤ %n) {{\n@start\n    %shift =w copy {}\n@digit\n    \
         %shift =w sub %shift, 4\n    %at =¤ shr %n, %shift\n    %at =¤ and %at, 15\n    %at =¤ add $digits, %at\n    \
         %digit =w loadub %at\n    call $putchar({character} %digit)\n    jnz %shift, @digit, @end\n@end\n    \
         call $putchar({character} 10)\n    ret\n}}\nexport function w $main() {{\n@start\n{}    ret 0\n}}\n",
        target.word.bits(),
        lines(0..cases, |number| format!("    call $run{number}()")),
    );
    text.replace('¤', letter(Setting::alone(target).address))
}

impl Draft {
    fn fitted(self, Setting { address, .. }: Setting, is_alone: bool) -> Case {
        let il = format!("export data $hidden№ = {{ ¤ 5 }}\n{}", self.il);
        let notes = lines(self.notes, |number| format!("note(uint(int({number})))"));
        let foreign = Foreign {
            il: il.replace('¤', letter(address)).replace('§', &address.bytes().to_string()),
            is_alone,
            c: self.c.replace('№', "@"),
            externs: "extern run@()\n".into(),
            stand_ins: format!("proc run@()\n{notes}end\n"),
        };
        Case::new(self.name, "proc case@()\nrun@()\nend\n").with(foreign)
    }
}

fn letter(ty: Type) -> &'static str {
    ["b", "h", "w", "l", "s", "d"][ty as usize]
}

fn c_type(ty: Type) -> String {
    c::type_of(Scalar::sized(ty, true))
}

/// The bits of a number that differs from its neighbours in the series. None of its bytes is zero.
fn sample(ty: Type, number: usize) -> i64 {
    let float = fold::float_bits(ty, number as f64 + 1.3).filter(|_| ty.is_float());
    float.unwrap_or_else(|| ty.wrap(MIXED_BITS - 3 * number as i64))
}

fn constant(ty: Type, bits: i64) -> String {
    if ty.is_float() { format!("{}_{:?}", letter(ty), fold::float(ty, bits)) } else { bits.to_string() }
}

fn c_constant(ty: Type, bits: i64) -> String {
    let number = if ty.is_float() { format!("{:?}", fold::float(ty, bits)) } else { format!("{bits}LL") };
    format!("({}){number}", c_type(ty))
}

impl Setting<'_> {
    /// For a program that is all IL. An address is an `l` whatever the word, as a C compiler for QBE has it.
    fn alone(target: &Target) -> Setting<'_> {
        Setting { target, address: if target.has(Type::I64) { Type::I64 } else { target.word }, has_wide: true }
    }

    fn types(self) -> impl DoubleEndedIterator<Item = Type> {
        self.target.types().filter(move |ty| self.has_wide || self.target.holds(*ty))
    }

    /// Where each word of a value starts, in the order in which C notes them.
    fn shifts(self, ty: Type) -> Vec<u32> {
        let shifts = (0..ty.bits()).step_by(self.target.word.bits() as usize);
        if ty.is_float() && self.target.is_big_endian { shifts.rev().collect() } else { shifts.collect() }
    }

    /// What `noted` notes of these bits.
    fn notes(self, (ty, bits): (Type, i64)) -> impl Iterator<Item = i64> {
        self.shifts(ty).into_iter().map(move |shift| bits >> shift)
    }

    /// The IL that notes the bits of a temporary, as signed words.
    fn noted(self, ty: Type, temporary: &str) -> String {
        let own = ty.as_integer().max(Type::I32);
        let (whole, cast) = (letter(own.max(self.address)), if ty.is_float() { "cast" } else { "copy" });
        let words = lines(self.shifts(ty), |shift| {
            format!("    %word{whole} ={whole} sar %whole{whole}, {shift}\n    call $note(¤ %word{whole})")
        });
        let (extension, own) = (if own < self.address { "extsw" } else { "copy" }, letter(own));
        format!(
            "    %bits{own} ={own} {cast} {temporary}\n    %whole{whole} ={whole} {extension} %bits{own}\n{}",
            words.trim_end()
        )
    }

    fn c_noted(self, ty: Type, value: &str) -> String {
        c::noted(Scalar::sized(ty, true), value, self.target)
    }
}

/// Each copies between odd addresses, and notes every byte around the copy's ends.
fn copies() -> Vec<Draft> {
    let copy = |size: usize| {
        let byte = |offset: usize| (offset % 251 + 1) as i64;
        let watched = || (0..size + 6).filter(|offset| *offset < 20 || *offset + 20 > size);
        let source: String = (0..=size).map(|offset| format!(" {}", byte(offset))).collect();
        let notes = lines(watched(), |offset| {
            format!("    %at =¤ add $to№, {offset}\n    %n =¤ loadub %at\n    call $note(¤ %n)")
        });
        let il = format!(
            "export data $from№ = {{ b{source} }}\nexport data $to№ = {{ z {} }}\n\
             export function $run№() {{\n@start\n    %from =¤ add $from№, 1\n    %to =¤ add $to№, 3\n    \
             blit %from, %to, {size}\n{notes}    ret\n}}\n",
            size + 6,
        );
        let notes =
            watched().map(|offset| if (3..size + 3).contains(&offset) { byte(offset - 2) } else { 0 }).collect();
        Draft { name: format!("a copy of {size} bytes"), il, notes, ..Draft::default() }
    };
    [0, 1, 3, 7, 8, 15, 16, 31, 64, 67, 300, 5001].map(copy).into()
}
