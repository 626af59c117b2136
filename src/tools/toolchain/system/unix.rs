//! Processes, signals and files on Linux, macOS and their kin.

use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, IsTerminal};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

pub use signal_hook::consts::SIGPIPE;

use super::Manner;

/// Those that name the folder for a tool's own temporary files.
pub const TEMPORARY_VARIABLES: &[&str] = &["TMPDIR"];

pub struct Process {
    id: Pid,
    leads_group: bool,
}

impl Process {
    /// One that leads a group of its own is stopped with all that it started, but cannot read the terminal.
    pub fn spawn(command: &mut Command, leads_group: bool) -> io::Result<(Child, Process)> {
        if leads_group {
            command.process_group(0);
        }
        let child = command.spawn()?;
        let id = Pid::from_child(&child);
        Ok((child, Process { id, leads_group }))
    }

    pub fn end(&self, manner: Manner) {
        let signal = if manner == Manner::Asked { Signal::TERM } else { Signal::KILL };
        // It fails only if the process has ended already.
        if self.leads_group { kill_process_group(self.id, signal) } else { kill_process(self.id, signal) }.ok();
    }
}

/// When this process is told to stop, another thread calls `tidy` and then ends it.
pub fn on_interrupt(tidy: fn()) -> io::Result<()> {
    // `nohup` takes the terminal away, and wants a hang-up to stay ignored.
    let hang_up = io::stderr().is_terminal().then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGXFSZ].into_iter().chain(hang_up))?;
    let stop = move |signal| {
        tidy();
        // Dying of the signal itself tells a calling shell or make to stop as well.
        signal_hook::low_level::emulate_default_handler(signal).ok();
    };
    // Once SIGXFSZ is caught, a write past the limit on file size fails as on a full disk.
    let watch = move || signals.forever().filter(|signal| *signal != SIGXFSZ).for_each(stop);
    std::thread::Builder::new().spawn(watch).map(drop)
}

pub fn killing_signal(status: ExitStatus) -> Option<i32> {
    status.signal()
}

pub fn is_executable(file: &Metadata) -> bool {
    file.mode() & 0o100 != 0
}

/// Gives a new file all the permissions that the umask leaves.
pub fn make_executable(options: &mut OpenOptions) {
    options.mode(0o777);
}

/// Whether both are one ordinary file. Neither is opened, since that would hang on a pipe.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let identity =
        |path: &Path| fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| (file.dev(), file.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}

/// `/dev/stdout` leads to an open stream, which stays one even if the shell sent it to a file.
pub fn is_stream(path: &Path) -> bool {
    let folder = Path::new(".").join(path).parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some_and(|folder| {
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && fs::read_link(path).is_ok()
    })
}
