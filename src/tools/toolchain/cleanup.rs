//! Keeps track of temporary folders and running tools, so that a signal such as Ctrl-C leaves none behind.

use std::io::{self, IsTerminal};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

/// How long a tool has to tidy up, and to restore the terminal, before it is killed.
const GRACE: Duration = Duration::from_millis(500);

struct Live {
    folders: Vec<PathBuf>,
    tools: Vec<Process>,
    is_watched: bool,
    is_stopping: bool,
}

static LIVE: Mutex<Live> =
    Mutex::new(Live { folders: Vec::new(), tools: Vec::new(), is_watched: false, is_stopping: false });
static TOOL_ENDED: Condvar = Condvar::new();

/// A temporary folder that goes away when it is dropped, or on a signal.
#[derive(Debug)]
pub struct Scratch(PathBuf);

#[derive(Clone, Copy, PartialEq)]
struct Process {
    id: Pid,
    leads_group: bool,
}

/// A tool that a signal would stop, until this is dropped.
pub struct Running(Process);

impl Scratch {
    pub fn new() -> anyhow::Result<Scratch> {
        let parent = std::env::temp_dir();
        anyhow::Context::with_context(Scratch::within(&parent), || format!("cannot write in {}", parent.display()))
    }

    pub fn within(parent: &Path) -> io::Result<Scratch> {
        let mut live = watched()?;
        // The kind alone, because the name of a folder that was never made would only puzzle.
        let folder = tempfile::Builder::new().prefix(".capy-").tempdir_in(parent).map_err(|cause| cause.kind())?.keep();
        live.folders.push(folder.clone());
        Ok(Scratch(folder))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut live = unless_stopping(lock());
        std::fs::remove_dir_all(&self.0).ok();
        live.folders.retain(|folder| *folder != self.0);
    }
}

impl Running {
    /// A tool that leads a group of its own is stopped with all that it started, but cannot read the terminal.
    pub fn start(command: &mut Command, leads_group: bool) -> io::Result<(Child, Running)> {
        if leads_group {
            command.process_group(0);
        }
        let mut live = watched()?;
        let child = command.spawn()?;
        let process = Process { id: Pid::from_child(&child), leads_group };
        live.tools.push(process);
        Ok((child, Running(process)))
    }

    pub fn kill(&self) {
        self.0.send(Signal::KILL);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let mut live = lock();
        live.tools.retain(|process| *process != self.0);
        TOOL_ENDED.notify_all();
        drop(unless_stopping(live));
    }
}

impl Process {
    fn send(self, signal: Signal) {
        // It fails only if the process has ended already.
        if self.leads_group { kill_process_group(self.id, signal) } else { kill_process(self.id, signal) }.ok();
    }
}

fn lock() -> MutexGuard<'static, Live> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Once a signal has come, other threads wait here for the end, so they start nothing and report no false failure.
fn unless_stopping(live: MutexGuard<'static, Live>) -> MutexGuard<'static, Live> {
    TOOL_ENDED.wait_while(live, |live| live.is_stopping).unwrap_or_else(PoisonError::into_inner)
}

/// Starts to watch for signals on first use, so that a run with nothing to clean up pays nothing.
fn watched() -> io::Result<MutexGuard<'static, Live>> {
    let mut live = unless_stopping(lock());
    if !live.is_watched {
        // `nohup` takes the terminal away, and wants a hang-up to stay ignored.
        let hang_up = io::stderr().is_terminal().then_some(SIGHUP);
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGXFSZ].into_iter().chain(hang_up))?;
        // Once SIGXFSZ is caught, a write past the limit on file size fails as on a full disk.
        std::thread::Builder::new()
            .spawn(move || signals.forever().filter(|signal| *signal != SIGXFSZ).for_each(stop))?;
        live.is_watched = true;
    }
    Ok(live)
}

fn stop(signal: i32) {
    let mut live = lock();
    live.is_stopping = true;
    for last_word in [Signal::TERM, Signal::KILL] {
        live.tools.iter().for_each(|process| process.send(last_word));
        let waited = TOOL_ENDED.wait_timeout_while(live, GRACE, |live| !live.tools.is_empty());
        live = waited.unwrap_or_else(PoisonError::into_inner).0;
    }
    for folder in &live.folders {
        // Another thread may add a last file while the folder is being emptied.
        std::fs::remove_dir_all(folder).or_else(|_| std::fs::remove_dir_all(folder)).ok();
    }
    // Dying of the signal itself tells a calling shell or make to stop as well.
    signal_hook::low_level::emulate_default_handler(signal).ok();
}
