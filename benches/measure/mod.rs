//! Times whole commands, with GNU time for their memory.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const ROUNDS: usize = 5;

pub struct Measured {
    /// The median of the wall-clock times.
    pub seconds: f64,
    pub peak_mib: f64,
    pub stdout: Vec<u8>,
}

/// The commands take turns, so that a busy spell of the machine slows them alike.
pub fn side_by_side<const N: usize>(folder: &Path, commands: [&[&str]; N]) -> Result<[Measured; N]> {
    let mut runs: [Vec<Measured>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (command, runs) in commands.iter().zip(&mut runs) {
            runs.push(once(folder, command)?);
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(ROUNDS / 2)
    }))
}

fn once(folder: &Path, command: &[&str]) -> Result<Measured> {
    let (stdout, memory) = (folder.join("stdout"), folder.join("memory"));
    let mut timed = Command::new("time");
    timed.args(["--format=%M", "--output"]).arg(&memory).args(command).current_dir(folder);
    timed.stdout(File::create(&stdout)?);
    let start = Instant::now();
    let status = timed.status().context("cannot run GNU time; on Debian: apt-get install time")?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(status.success(), "`{}` failed", command.join(" "));
    let peak_kib: f64 = std::fs::read_to_string(memory)?.trim().parse()?;
    Ok(Measured { seconds, peak_mib: peak_kib / 1024.0, stdout: std::fs::read(stdout)? })
}
