//! Stages for what a machine may leave out. Their cases are in QBE's IL, and list the numbers that they must note.

mod aggregates;
mod variadic;

use crate::ir::{Target, Type};
use crate::tools::suite::edges::MIXED_BITS;
use crate::tools::suite::{Case, Foreign, Stage, lines};

/// A case before it is fitted to a machine. The top of `features.txt` has the notation.
#[derive(Default)]
struct Draft {
    name: String,
    il: String,
    c: String,
    notes: Vec<i64>,
}

/// The IL has no temporary of under 32 bits, so a smaller machine has none of these.
pub fn stages(target: &Target) -> Vec<Stage> {
    let mut stages = vec![
        ("copies", copies()),
        ("structs", aggregates::within_one_file(target)),
        ("structs with C", aggregates::with_c(target)),
        ("variadic procs", variadic::drafts(target)),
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
    let stage = |(name, drafts): (_, Vec<Draft>)| Stage {
        name,
        cases: drafts.into_iter().map(|draft| draft.fitted(target)).collect(),
        is_optional: true,
    };
    stages.into_iter().filter(|_| target.word >= Type::I32).map(stage).collect()
}

impl Draft {
    fn fitted(self, target: &Target) -> Case {
        let il = format!("export data $hidden№ = {{ ¤ 5 }}\n{}", self.il);
        let notes = lines(self.notes, |number| format!("note(uint(int({number})))"));
        let foreign = Foreign {
            il: il.replace('¤', letter(target.word)).replace('§', &target.word.bytes().to_string()),
            c: self.c.replace("WORD", "__INTPTR_TYPE__").replace('№', "@"),
            externs: "extern run@()\n".into(),
            stand_ins: format!("proc run@()\n{notes}end\n"),
        };
        Case { foreign: Some(foreign), ..Case::new(self.name, "proc case@()\nrun@()\nend\n") }
    }
}

fn letter(ty: Type) -> &'static str {
    ["b", "h", "w", "l", "s", "d"][ty as usize]
}

fn c_type(ty: Type) -> &'static str {
    ["signed char", "short", "__INT32_TYPE__", "long long", "float", "double"][ty as usize]
}

/// A whole number that differs from its neighbours in the series. An integer has bits in all its bytes.
fn sample(ty: Type, number: usize) -> i64 {
    if ty.is_float() { number as i64 + 1 } else { ty.wrap(MIXED_BITS - 3 * number as i64) }
}

fn constant(ty: Type, number: i64) -> String {
    if ty.is_float() { format!("{}_{number}", letter(ty)) } else { number.to_string() }
}

/// The IL that notes a temporary as a signed word.
fn noted(ty: Type, temporary: &str, target: &Target) -> String {
    let conversion = match ty {
        Type::F32 => "stosi",
        Type::F64 => "dtosi",
        _ if ty.max(Type::I32) < target.word => "extsw",
        _ => "copy",
    };
    format!("    %noted =¤ {conversion} {temporary}\n    call $note(¤ %noted)")
}

fn c_noted(value: &str) -> String {
    format!("    {{ void note(WORD); note({value}); }}")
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
