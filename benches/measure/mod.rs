//! Times whole commands, with GNU time for their memory.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const ROUNDS: usize = 5;

pub struct Measured {
    /// The median of the wall-clock times.
    pub seconds: f64,
    pub peak_mib: f64,
    pub stdout: Vec<u8>,
    pub status: Option<i32>,
}

/// The commands take turns, so that a busy spell of the machine slows them alike.
pub fn side_by_side<const N: usize>(folder: &Path, commands: [&[&str]; N]) -> Result<[Measured; N]> {
    let mut runs: [Vec<Measured>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (command, runs) in commands.iter().zip(&mut runs) {
            let run = once(folder, command)?;
            ensure!(run.status == Some(0), "`{}` failed", command.join(" "));
            runs.push(run);
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(ROUNDS / 2)
    }))
}

pub fn once(folder: &Path, command: &[&str]) -> Result<Measured> {
    let (stdout, memory) = (folder.join("stdout"), folder.join("memory"));
    let mut timed = Command::new("time");
    timed.args(["--quiet", "--format=%M", "--output"]).arg(&memory).args(command).current_dir(folder);
    timed.stdout(File::create(&stdout)?).stderr(Stdio::null());
    let start = Instant::now();
    let status = timed.status().context("cannot run GNU time; on Debian: apt-get install time")?;
    let seconds = start.elapsed().as_secs_f64();
    let peak_kib: f64 = std::fs::read_to_string(memory)?.trim().parse()?;
    Ok(Measured { seconds, peak_mib: peak_kib / 1024.0, stdout: std::fs::read(stdout)?, status: status.code() })
}
