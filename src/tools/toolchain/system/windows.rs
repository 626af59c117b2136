//! Processes, Ctrl-C and files on Windows.

use std::fs::{Metadata, OpenOptions};
use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::{Component, Path, Prefix};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, PoisonError};

use signal_hook::consts::{SIGABRT, SIGFPE, SIGILL, SIGINT, SIGSEGV};
use win32job::{ExtendedLimitInfo, Job};

use super::Manner;

/// Windows has no such signal, so a closed pipe gets the status that it has elsewhere.
pub const SIGPIPE: i32 = 13;
/// Those that name the folder for a tool's own temporary files.
pub const TEMPORARY_VARIABLES: &[&str] = &["TMPDIR", "TMP", "TEMP"];

const CONTROL_C_EXIT: u32 = 0xC000_013A;

/// A job that holds a tool and all that it starts. Closing the job ends them.
pub struct Process(Mutex<Option<Job>>);

impl Process {
    /// One that does not lead a group may leave processes behind, as it may elsewhere.
    pub fn spawn(command: &mut Command, leads_group: bool) -> io::Result<(Child, Process)> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        if !leads_group {
            limits.limit_silent_breakaway_ok();
        }
        let job = Job::create_with_limit_info(&limits).map_err(io::Error::other)?;
        let child = command.spawn()?;
        // It fails if the process has ended already.
        job.assign_process(child.as_raw_handle() as isize).ok();
        Ok((child, Process(Mutex::new(Some(job)))))
    }

    /// There is no need to ask, since Ctrl-C has reached every process of the console.
    pub fn end(&self, manner: Manner) {
        if manner == Manner::Forced {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        }
    }
}

/// When this process is told to stop, another thread calls `tidy` and then ends it.
pub fn on_interrupt(tidy: fn()) -> io::Result<()> {
    let stop = move || {
        tidy();
        std::process::exit(CONTROL_C_EXIT as i32)
    };
    ctrlc::set_handler(stop).map_err(io::Error::other)
}

/// A process that crashes exits with the code of its exception. This is the signal for the same fault.
pub fn killing_signal(status: ExitStatus) -> Option<i32> {
    match status.code()? as u32 {
        CONTROL_C_EXIT => Some(SIGINT),
        // An access violation, a page that cannot be read, and a stack overflow.
        0xC000_0005 | 0xC000_0006 | 0xC000_00FD => Some(SIGSEGV),
        // An illegal instruction, and a privileged one.
        0xC000_001D | 0xC000_0096 => Some(SIGILL),
        // The faults of floats, and then those of integer division.
        0xC000_008D..=0xC000_0095 => Some(SIGFPE),
        // The C runtime's `abort`.
        0xC000_0409 => Some(SIGABRT),
        _ => None,
    }
}

/// A file's name says whether it can be run, and no permission does.
pub fn is_executable(_: &Metadata) -> bool {
    false
}

pub fn make_executable(_: &mut OpenOptions) {}

/// Whether both are one ordinary file.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    [a, b].iter().all(|path| !is_stream(path) && path.is_file()) && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Whether it names a device, such as `NUL`, or a pipe.
pub fn is_stream(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| match path.components().next() {
        Some(Component::Prefix(start)) => matches!(start.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}
