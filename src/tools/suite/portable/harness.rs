//! Makes one program of several cases: the procs that they share, and a `main` that calls each with its inputs.

use super::scalar::Scalar;
use super::{c, il};
use crate::ir::{Target, Type};
use crate::tools::suite::{Case, Foreign, Inputs, TestProgram, lines, numbered};

/// The bytes that `soil` writes and `survey` reads.
pub const WINDOW_BYTES: i64 = 32;

const SHOW: &str = "
    extern putchar(int) int
    proc show(value uint)
        for shift = 8 * sizeof(int) - 4, -4, -4
            var digit = int(value >> shift & 15)
            if digit > 9
                digit += 'a' - '9' - 1
            end
            putchar(digit + '0')
        end
        putchar('\\n')
    end";

const NOTE_BY_SHOWING: &str = "export proc note(value uint)\nshow(value)\nend";

/// Each step can be undone, so one wrong value always changes the sum.
const NOTE_IN_CHECKSUM: &str = "
    var checksum uint
    export proc note(value uint)
        checksum ^= checksum << 7
        checksum = (checksum ^ checksum >> 9) + value + 1
    end";

const HIDE: &str = "
    # The optimiser cannot tell what this returns.
    var hidden int
    proc hide(value int) int
        volatile int[&hidden] = value
        return volatile int[&hidden]
    end";

fn note_float(ty: Type, target: &Target) -> String {
    let (float, piece) = (ty.name(), Scalar::piece_of(ty, target));
    format!(
        "proc note_{float}(x {float})
            var cell {float}[1]
            cell[0] = x
            # The bits of a NaN are unspecified.
            if x != x
                note(1)
                return
            end
            for i = 0, sizeof({float}) / sizeof({piece})
                note(uint(volatile {piece}[cell][i]))
            end
        end"
    )
}

/// A word at a time.
fn note_integer(scalar: Scalar, target: &Target) -> String {
    let shifts = (target.word.bits()..scalar.bits()).step_by(target.word.bits() as usize);
    let higher = lines(shifts, |shift| format!("note(uint(x >> {shift}))"));
    format!("proc note_{scalar}(x {scalar})\nnote(uint(x))\n{higher}end")
}

fn over_window(name: &str, statement: &str) -> String {
    format!("proc {name}(window ptr int)\nfor i = 0, {WINDOW_BYTES} / sizeof(int)\n{statement}\nend\nend")
}

pub fn program(cases: &[Case], target: &Target, spells_out: bool) -> TestProgram {
    let is_il = cases.iter().any(|case| case.foreign.as_ref().is_some_and(|foreign| foreign.is_alone));
    let spells_out = spells_out || is_il;
    let (mut text, mut main, mut tables, mut foreign) = (String::new(), String::new(), Vec::new(), None::<Foreign>);
    for (number, case) in cases.iter().enumerate() {
        text += &(numbered(&case.text, number) + "\n");
        main += &calls(number, case, &mut tables);
        main += if spells_out { "" } else { "show(checksum)\nchecksum = 0\n" };
        if let Some(own) = &case.foreign {
            let all = foreign.get_or_insert_default();
            all.c += &numbered(&own.c, number);
            all.il += &own.il.replace('№', &number.to_string());
            all.externs += &numbered(&own.externs, number);
            all.stand_ins += &numbered(&own.stand_ins, number);
        }
    }
    let (declarations, fillings): (String, String) = tables.iter().enumerate().map(table).unzip();
    let mut source = format!("{text}{declarations}export proc main() int\n{fillings}{main}end\n");
    // Each may need only those below it.
    let note_each = Scalar::all(target).into_iter().map(|scalar| {
        let note = if scalar.is_float() { note_float(scalar.ty, target) } else { note_integer(scalar, target) };
        (format!("note_{scalar}("), note)
    });
    let last_words = if spells_out { "" } else { "show(checksum)\n" };
    let shared = [
        ("quit(", format!("extern exit(int)\nproc quit()\n{last_words}exit(0)\nend")),
        ("soil(", over_window("soil", "window[i] = int(0xA5B6_C7D8_E9FA_8B9C) + i")),
        ("survey(", over_window("survey", "note(uint(window[i]))")),
        ("hide(", HIDE.into()),
        ("(zero)", "export var zero int".into()),
        ("", if spells_out { NOTE_BY_SHOWING } else { NOTE_IN_CHECKSUM }.into()),
        ("", SHOW.into()),
    ];
    for (usage, declaration) in note_each.chain(shared.map(|(usage, declaration)| (usage.into(), declaration))) {
        if source.contains(&usage) || foreign.as_ref().is_some_and(|foreign| foreign.stand_ins.contains(&usage)) {
            source = format!("{declaration}\n{source}");
        }
    }
    if let Some(foreign) = foreign.as_mut().filter(|foreign| foreign.has_c()) {
        foreign.c = c::file(&foreign.c, target);
    } else if let Some(foreign) = foreign.as_mut().filter(|_| is_il) {
        foreign.il += &il::main(cases.len(), target);
        foreign.is_alone = true;
    }
    TestProgram { source, foreign }
}

/// The statements that call a case with every combination of its inputs.
fn calls<'c>(number: usize, case: &'c Case, tables: &mut Vec<&'c Inputs>) -> String {
    let (mut loops, mut arguments) = (String::new(), Vec::new());
    for (place, inputs) in case.inputs.iter().enumerate() {
        let table = tables.iter().position(|known| *known == inputs).unwrap_or_else(|| {
            tables.push(inputs);
            tables.len() - 1
        });
        if inputs.values.len() == 1 {
            arguments.push(format!("inputs{table}[0]"));
        } else {
            loops += &format!("for i{place} = 0, len(inputs{table})\n");
            arguments.push(format!("inputs{table}[i{place}]"));
        }
    }
    format!("{loops}case{number}({})\n{}", arguments.join(", "), "end\n".repeat(loops.lines().count()))
}

/// Its declaration, and the statements that fill it. It is exported, so that the optimiser cannot know its values.
fn table((number, Inputs { ty, values }): (usize, &&Inputs)) -> (String, String) {
    if !ty.starts_with('f') {
        return (format!("export var inputs{number} {ty}[] = [{}]\n", values.join(", ")), String::new());
    }
    let filling = lines(values.iter().enumerate(), |(index, value)| format!("inputs{number}[{index}] = {value}"));
    (format!("export var inputs{number} {ty}[{}]\n", values.len()), filling)
}
