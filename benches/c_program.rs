//! A C program of one file, through cproc and Capy, beside gcc and QBE: its speed, its size, and the time to compile.
//!
//! `CPROC=… QBE=… cargo bench --bench c_program -- FILE.c [ARGUMENT…]`, on x86-64. The variables name those two
//! programs, and each path is absolute. It needs the Debian packages gcc and time.

mod measure;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use measure::side_by_side;

const CAPY: &str = env!("CARGO_BIN_EXE_capy");
const LIBRARY: &str = "portable/x86_64-gnu";
const BUILDS: [&str; 4] = ["./gcc-O2", "./gcc-O1", "./capy", "./qbe"];

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let Some((source, arguments)) = words.split_first() else {
        println!("Skipped: this benchmark needs a C file. See docs/benchmarks.md.");
        return Ok(());
    };
    let peer = |name| std::env::var(name).with_context(|| format!("set {name} to that program's path"));
    let (cproc, qbe, folder) = (peer("CPROC")?, peer("QBE")?, tempfile::tempdir()?);
    let folder = folder.path();
    let steps: [&[&str]; 6] = [
        &["gcc", "-O2", "-w", source, "-lm", "-o", BUILDS[0]],
        &["gcc", "-O1", "-w", source, "-lm", "-o", BUILDS[1]],
        // cproc has no volatile store, and cannot read the `max_align_t` of gcc's <stddef.h>.
        &[&cproc, "-Dvolatile=", "-D_GCC_MAX_ALIGN_T", "-emit-qbe", source, "-o", "program.ssa"],
        &[CAPY, "build", LIBRARY, "program.ssa", "-o", BUILDS[2]],
        &[&qbe, "program.ssa", "-o", "qbe.s"],
        &["gcc", "qbe.s", "-lm", "-o", BUILDS[3]],
    ];
    steps.into_iter().try_for_each(|step| output(folder, step).map(drop))?;

    let commands = BUILDS.map(|build| Vec::from_iter([build].into_iter().chain(arguments.iter().map(String::as_str))));
    let runs = side_by_side(folder, commands.each_ref().map(Vec::as_slice))?;
    ensure!(runs.iter().all(|run| run.stdout == runs[0].stdout), "the builds print different results");
    let best_size = code_size(folder, BUILDS[0])?;
    println!("÷ gcc -O2  run time  size");
    for (build, run) in BUILDS.iter().zip(&runs).skip(1) {
        let (time, size) = (run.seconds / runs[0].seconds, code_size(folder, build)? / best_size);
        println!("{:10} {time:8.2} {size:5.2}", build.trim_start_matches("./"));
    }

    let [ours, theirs] = side_by_side(folder, [&[CAPY, "run", LIBRARY, "program.ssa"], &[&qbe, "program.ssa"]])?;
    let speed = theirs.seconds / ours.seconds;
    println!("capy compiles {speed:.2} x as fast as QBE, in {:.0} MiB to its {:.0}", ours.peak_mib, theirs.peak_mib);
    Ok(())
}

/// The bytes of code and of constants.
fn code_size(folder: &Path, program: &str) -> Result<f64> {
    let table = output(folder, &["size", program])?;
    let text = table.lines().nth(1).and_then(|row| row.split_whitespace().next());
    Ok(text.context("`size` printed no row")?.parse()?)
}

fn output(folder: &Path, command: &[&str]) -> Result<String> {
    let line = command.join(" ");
    let done = Command::new(command[0]).args(&command[1..]).current_dir(folder).output().context(line.clone())?;
    ensure!(done.status.success(), "`{line}` failed:\n{}", String::from_utf8_lossy(&done.stderr));
    Ok(String::from_utf8(done.stdout)?)
}
