//! The portable language beside gcc and tcc on the same programs: how fast the code runs, and how fast it is made.
//!
//! `cargo bench --bench compiler`, on x86-64. It needs the Debian packages gcc, nasm, tcc and time.

mod measure;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use measure::side_by_side;
use regex::Regex;

const CAPY: &str = env!("CARGO_BIN_EXE_capy");
const KERNELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/kernels");
const NAMES: [&str; 8] = ["backtrack", "bits", "hash", "heapsort", "interpreter", "life", "particles", "search"];
/// Of all the kernels, in the program whose compilation is timed.
const COPIES: usize = 200;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    code_speed(folder.path())?;
    compile_speed(folder.path())
}

fn code_speed(folder: &Path) -> Result<()> {
    println!("Run time ÷ gcc -O2\n{:12} {:>8} {:>8} {:>8} {:>8}", "", "capy", "capy -O0", "gcc -O0", "tcc");
    let mut products = [1.0; 4];
    for name in NAMES {
        let [pasm, c] = ["pasm", "c"].map(|extension| format!("{KERNELS}/{name}.{extension}"));
        let builds: [&[&str]; 5] = [
            &["gcc", "-O2", &c],
            &[CAPY, "build", "portable/x86_64", &pasm],
            &[CAPY, "build", "-O0", "portable/x86_64", &pasm],
            &["gcc", "-O0", &c],
            &["tcc", &c],
        ];
        for (number, build) in builds.iter().enumerate() {
            let status =
                Command::new(build[0]).args(&build[1..]).arg("-o").arg(folder.join(number.to_string())).status()?;
            ensure!(status.success(), "`{}` failed", build.join(" "));
        }
        let [best, others @ ..] = side_by_side(folder, [&["./0"], &["./1"], &["./2"], &["./3"], &["./4"]])?;
        ensure!(others.iter().all(|run| run.stdout == best.stdout), "the builds of {name} print different results");
        let ratios = others.map(|run| run.seconds / best.seconds);
        products = std::array::from_fn(|column| products[column] * ratios[column]);
        print_row(name, ratios);
    }
    print_row("mean", products.map(|product| product.powf(1.0 / NAMES.len() as f64)));
    Ok(())
}

fn print_row(name: &str, ratios: [f64; 4]) {
    println!("{name:12}{}", ratios.map(|ratio| format!(" {ratio:8.2}")).concat());
}

fn compile_speed(folder: &Path) -> Result<()> {
    let many = copied("pasm", COPIES)?;
    let lines = many.lines().count();
    let files = [
        ("many.pasm", many),
        ("many.c", copied("c", COPIES)?),
        ("few.pasm", copied("pasm", COPIES / 10)?),
        ("long.pasm", one_proc(100_000)),
        ("short.pasm", one_proc(10_000)),
    ];
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    let [many, few, long, short] =
        ["many.pasm", "few.pasm", "long.pasm", "short.pasm"].map(|name| [CAPY, "run", "portable/x86_64", name]);
    let (gcc, tcc) = (["gcc", "-O0", "-S", "-I", KERNELS, "many.c"], ["tcc", "-c", "-I", KERNELS, "many.c"]);
    let plain = [&many[..], &["-O0"]].concat();
    let [gcc, tcc, plain, many, few, long, short] =
        side_by_side(folder, [&gcc, &tcc, &plain, &many, &few, &long, &short])?;
    println!("\nCompile speed ÷ gcc -O0 -S, on {lines} lines");
    for (name, run) in [("capy", &many), ("capy -O0", &plain), ("tcc -c", &tcc), ("gcc -O0", &gcc)] {
        println!("{name:12} {:6.1} x, {:.3} s, peak {:.0} MiB", gcc.seconds / run.seconds, run.seconds, run.peak_mib);
    }
    println!("10 x the procs: {:.1} x the time", many.seconds / few.seconds);
    println!("10 x the statements in one proc, to 100,000: {:.1} x the time", long.seconds / short.seconds);
    Ok(())
}

/// All the kernels over and over, each time with a number after the names that they declare.
fn copied(extension: &str, copies: usize) -> Result<String> {
    let declared = Regex::new(r"(?m)^(?:export )?(?:proc|var|const|struct) (\w+)")?;
    let read = |name, extension| fs::read_to_string(format!("{KERNELS}/{name}.{extension}"));
    let is_shared = |line: &&str| line.starts_with("extern") || line.starts_with("#include");
    let mut text: String = read(NAMES[0], extension)?.lines().filter(is_shared).chain(["\n"]).collect();
    for name in NAMES {
        let pasm = read(name, "pasm")?;
        let names: Vec<_> = declared.captures_iter(&pasm).map(|found| found[1].to_owned()).collect();
        let names = Regex::new(&format!(r"\b({})\b", names.join("|")))?;
        let own = read(name, extension)?.lines().filter(|line| !is_shared(line)).collect::<Vec<_>>().join("\n");
        text.extend((0..copies).map(|copy| names.replace_all(&own, format!("${{1}}_{name}{copy}")) + "\n"));
    }
    Ok(text)
}

/// Arithmetic, memory, branches and loops on sixteen variables.
fn one_proc(statements: usize) -> String {
    let mut text = String::from("export proc long(cells ptr int) int\n");
    text.extend((0..16).map(|n| format!("var v{n} = cells[{n}]\n")));
    for n in 0..statements / 10 {
        let [a, b, c] = [n * 3, n * 5 + 1, n * 7 + 2].map(|number| format!("v{}", number % 16));
        text += &format!("{a} += {b} * {n}\n{c} ^= cells[{a} & 63]\nif {a} < {c}\ncells[{n}] = {b}\nend\n");
        text += &format!("while {b} > {c}\n{b} -= cells[{b} & 7]\n{a} += 1\nend\n{b} = {b} >> 1 | {a}\n");
    }
    text + "return v0\nend\n"
}
