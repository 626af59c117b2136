//! The routines of `machine/fallbacks/floats` against the hardware: one program runs on both, and must print the same.
//!
//! For a long run: `FLOAT_OPERANDS=10000000 cargo test --test suite soft_floats::with_words_of_64`.

use regex::Regex;

use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

const HARDWARE: &str = "portable/x86_64";
const INTEGERS: [&str; 8] = ["i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64"];

/// An op, as the statements that draw its operands and keep its result.
struct Trial {
    name: String,
    draw: String,
    keep: String,
}

fn arithmetic(float: &str) -> Vec<Trial> {
    let trial = |op: &str| {
        let name = format!("a.{float} {op} b.{float}");
        let keep = match op {
            "+" | "-" | "*" | "/" => format!("result.{float} = {name}\nkeep_{float}()"),
            _ => format!("keep(u64({name}))"),
        };
        Trial { name, draw: "two_floats()".into(), keep }
    };
    ["+", "-", "*", "/", "==", "!=", "<", "<=", ">", ">="].map(trial).into()
}

fn conversions(float: &str) -> Vec<Trial> {
    let to_float =
        |name, draw: &str, to| Trial { keep: format!("result.{to} = {name}\nkeep_{to}()"), name, draw: draw.into() };
    let other = if float == "f32" { "f64" } else { "f32" };
    let mut trials = vec![to_float(format!("{other}(a.{float})"), "one_float()", other)];
    for integer in INTEGERS {
        trials.push(to_float(format!("{float}({integer}(a.u64))"), "one_integer()", float));
        let name = format!("{integer}(a.{float})");
        let draw = format!("fitting_float({}, {})", &integer[1..], u8::from(integer.starts_with('i')));
        trials.push(Trial { keep: format!("keep(u64({name}))"), name, draw });
    }
    trials
}

fn program(float: &str, trials: &[Trial], count: u32) -> String {
    let loops = trials.iter().map(|Trial { name, draw, keep }| {
        format!("for turn = u32(0), {count}\n{draw}\n{keep}\nend\nfinish(\"{name} \")\n")
    });
    let (operands, loops) = (include_str!("soft_floats/operands.pasm"), String::from_iter(loops));
    format!("const SEED = 0x2545F491\n{operands}export proc main() int\nchoose_format({})\n{loops}end\n", &float[1..])
}

fn compare(sandbox: &Sandbox, library: &str, float: &str, trials: &[Trial], count: u32) {
    sandbox.write("a.pasm", program(float, trials, count));
    assert_has(&sandbox.capy(&["run", library, "a.pasm"]).ok(), &format!(".{float}_"));
    let outputs = |flags: &[&str]| {
        [HARDWARE, library].map(|library| sandbox.capy(&[&["exec", library, "a.pasm"], flags].concat()).ok())
    };
    let [expected, found] = outputs(&[]);
    assert_eq!(expected.lines().count(), trials.len());
    if !expected.lines().eq(found.lines()) {
        sandbox.write("a.pasm", program(float, trials, count.min(20_000)));
        let [all_expected, all_found] = outputs(&["-D", "VERBOSE"]);
        let first = all_expected.lines().zip(all_found.lines()).find(|(expected, found)| expected != found);
        panic!("{HARDWARE}:\n{expected}{library}:\n{found}The first operands and results that differ: {first:#?}");
    }
}

/// In four programs, so that each fits 64 KiB.
fn agrees(library: &str, files: &[(&str, &str)], usual_count: u32) {
    let count = std::env::var("FLOAT_OPERANDS").map_or(usual_count, |count| count.parse().unwrap());
    std::thread::scope(|scope| {
        for float in ["f32", "f64"] {
            for trials in [arithmetic(float), conversions(float)] {
                scope.spawn(move || compare(&Sandbox::with(files), library, float, &trials, count));
            }
        }
    });
}

/// On x86-64 without its float registers, where the routines run at the host's own speed.
#[test]
fn with_words_of_64_bits() {
    let floats = Regex::new(r"(?m)^registers float (?s:.*?)^end$|^on \w+\.float.*|\.f64\b").unwrap();
    let files =
        [HARDWARE, "machine/x86", "machine/x86_64", "machine/x86_64/tiles", "machine/x86_64/frames"].map(|name| {
            let text = std::fs::read_to_string(format!("{CHECKOUT}/libraries/{name}.capy")).unwrap();
            (format!("soft/{name}.capy"), floats.replace_all(&text, "").replace("used.float", "0"))
        });
    agrees("soft/portable/x86_64.capy", &files.each_ref().map(|(name, text)| (&**name, &**text)), 100_000);
}

#[test]
fn with_words_of_32_bits() {
    agrees("portable/rv32i", &[], 10_000);
}

/// These multiply in another way.
#[test]
fn with_words_of_16_bits() {
    agrees("portable/8086", &[], 1_000);
}
