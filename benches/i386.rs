//! The code of `portable/i386` beside that of gcc -O2, on the same kernels.
//!
//! `cargo bench --bench i386`, on an x86 kernel that runs 32-bit programs. It needs the Debian packages
//! gcc-i686-linux-gnu, libc6-dev-i386-cross, nasm and time.

#[expect(dead_code, reason = "memory is not measured here")]
mod measure;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use measure::side_by_side;

const CAPY: &str = env!("CARGO_BIN_EXE_capy");
const KERNELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/kernels");
const GCC: &str = "i686-linux-gnu-gcc";
const NARROW: [&str; 7] = ["backtrack", "bits", "heapsort", "interpreter", "life", "particles", "search"];
const WIDE: [&str; 4] = ["fixed", "hash", "primes", "xoroshiro"];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut ratios = Vec::new();
    println!("Run time ÷ gcc -O2");
    for name in NARROW.into_iter().chain(WIDE) {
        let ratio = time_ratio(folder.path(), name)?;
        println!("{name:20} {ratio:5.2}");
        ratios.push(ratio);
    }
    println!("{:20} {:5.2}", "mean", geometric_mean(&ratios));
    println!("{:20} {:5.2}", "mean, 64-bit kernels", geometric_mean(&ratios[NARROW.len()..]));
    Ok(())
}

/// Both programs are static, so that they run with no emulator and no 32-bit loader.
fn time_ratio(folder: &Path, name: &str) -> Result<f64> {
    let [pasm, c] = ["pasm", "c"].map(|extension| format!("{KERNELS}/{name}.{extension}"));
    let steps: [&[&str]; 4] = [
        &[GCC, "-O2", "-msse2", "-mfpmath=sse", "-fno-pie", "-static", &c, "-o", "gcc"],
        &[CAPY, "run", "portable/i386", &pasm, "-o", "capy.asm"],
        &["nasm", "-felf32", "capy.asm"],
        &[GCC, "-static", "capy.o", "-o", "capy"],
    ];
    for step in steps {
        let line = step.join(" ");
        let status = Command::new(step[0]).args(&step[1..]).current_dir(folder).status().context(line.clone())?;
        ensure!(status.success(), "`{line}` failed");
    }
    let [ours, theirs] = side_by_side(folder, [&["./capy"], &["./gcc"]])?;
    ensure!(ours.stdout == theirs.stdout, "the builds of {name} print different results");
    Ok(ours.seconds / theirs.seconds)
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}
