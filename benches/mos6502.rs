//! Kernels on the 6502, beside the same in C through `cc65 -Oirs`: the cycles that sim65 counts.
//!
//! `cargo bench --bench mos6502`. It needs the Debian package cc65.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

const CAPY: &str = env!("CARGO_BIN_EXE_capy");
const KERNELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mos6502-kernels");

fn main() -> Result<()> {
    let (folder, mut kernels) = (tempfile::tempdir()?, Vec::new());
    let folder = folder.path();
    // cl65 writes its object beside the source.
    for entry in fs::read_dir(KERNELS)? {
        let name = entry?.file_name();
        fs::copy(Path::new(KERNELS).join(&name), folder.join(&name))?;
        kernels.extend(name.to_string_lossy().strip_suffix(".c").map(String::from));
    }
    kernels.sort();
    println!("{:10} {:>11} {:>11} ratio", "cycles", "capy", "cc65 -Oirs");
    let mut ratios = Vec::new();
    for kernel in &kernels {
        output(folder, &[CAPY, "build", "portable/6502", &format!("{kernel}.pasm"), "-o", "ours"])?;
        output(folder, &["cl65", "--target", "sim6502", "-Oirs", &format!("{kernel}.c"), "-o", "theirs"])?;
        let ((our_text, ours), (their_text, theirs)) = (simulated(folder, "ours")?, simulated(folder, "theirs")?);
        ensure!(our_text == their_text, "{kernel}: the builds print different results");
        ratios.push(ours / theirs);
        println!("{kernel:10} {ours:11} {theirs:11} {:5.2}", ours / theirs);
    }
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let worst = ratios.into_iter().fold(0.0, f64::max);
    println!("{mean:.2} x the cycles of cc65 -Oirs (geometric mean), worst {worst:.2}");
    Ok(())
}

/// What the program prints, and its cycles, which sim65 adds as a last line.
fn simulated(folder: &Path, program: &str) -> Result<(String, f64)> {
    let text = output(folder, &["sim65", "--cycles", program])?;
    let (printed, last) = text.trim_end().rsplit_once('\n').context("the kernel printed nothing")?;
    Ok((printed.into(), last.strip_suffix(" cycles").context("sim65 gave no cycles")?.parse()?))
}

fn output(folder: &Path, command: &[&str]) -> Result<String> {
    let line = command.join(" ");
    let done = Command::new(command[0]).args(&command[1..]).current_dir(folder).output().context(line.clone())?;
    ensure!(done.status.success(), "`{line}` failed:\n{}", String::from_utf8_lossy(&done.stderr));
    Ok(String::from_utf8(done.stdout)?)
}
