//! How time and memory grow with each kind of size, and how soon a runaway input is stopped.
//!
//! `cargo bench --bench extremes [-- WORD]` measures those whose names hold the word. It needs the Debian package time.

#[path = "../tests/suite/extremes/inputs.rs"]
mod inputs;
#[expect(dead_code, reason = "these commands have no peer to take turns with")]
mod measure;

use anyhow::{Result, ensure};
use inputs::Job;
use measure::Measured;

fn main() -> Result<()> {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!("Ten times the size");
    for (name, size, job) in inputs::LARGE.into_iter().filter(|row| row.0.contains(&word)) {
        let (small, large) = (run(job(size), 0)?, run(job(10 * size), 0)?);
        let (time, memory) = (large.seconds / small.seconds, large.peak_mib / small.peak_mib);
        let Measured { seconds, peak_mib, .. } = large;
        println!(
            "{name:36} {time:5.1} x the time, {memory:4.1} x the memory; {seconds:.2} s, {peak_mib:.0} MiB at {}",
            10 * size
        );
    }
    println!("\nPast a limit");
    for (name, _, job) in inputs::RUNAWAY.into_iter().filter(|row| row.0.contains(&word)) {
        let Measured { seconds, peak_mib, .. } = run(job(), 1)?;
        println!("{name:36} {seconds:.2} s, {peak_mib:.0} MiB");
    }
    Ok(())
}

fn run(job: Job, status: i32) -> Result<Measured> {
    let folder = tempfile::tempdir()?;
    let [run, library, source] = job.write(folder.path())?;
    let measured = measure::once(folder.path(), &[env!("CARGO_BIN_EXE_capy"), &run, &library, &source])?;
    ensure!(measured.status == Some(status), "capy ended with status {:?}", measured.status);
    Ok(measured)
}
