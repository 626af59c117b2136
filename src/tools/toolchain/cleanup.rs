//! Keeps track of temporary folders and running tools, so that a signal such as Ctrl-C leaves none behind.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::system::{self, Manner, Process};

/// How long a tool has to tidy up, and to restore the terminal, before it is killed.
const GRACE: Duration = Duration::from_millis(500);

struct Live {
    folders: Vec<PathBuf>,
    tools: Vec<Arc<Process>>,
    is_watched: bool,
    is_stopping: bool,
}

static LIVE: Mutex<Live> =
    Mutex::new(Live { folders: Vec::new(), tools: Vec::new(), is_watched: false, is_stopping: false });
static TOOL_ENDED: Condvar = Condvar::new();

/// A temporary folder that goes away when it is dropped, or on a signal.
#[derive(Debug)]
pub struct Scratch(PathBuf);

/// A tool that a signal would stop, until this is dropped.
pub struct Running(Arc<Process>);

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
        let mut live = watched()?;
        let (child, process) = Process::spawn(command, leads_group)?;
        let process = Arc::new(process);
        live.tools.push(process.clone());
        Ok((child, Running(process)))
    }

    pub fn kill(&self) {
        self.0.end(Manner::Forced);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let mut live = lock();
        live.tools.retain(|process| !Arc::ptr_eq(process, &self.0));
        TOOL_ENDED.notify_all();
        drop(unless_stopping(live));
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
        system::on_interrupt(stop)?;
        live.is_watched = true;
    }
    Ok(live)
}

fn stop() {
    let mut live = lock();
    live.is_stopping = true;
    for manner in [Manner::Asked, Manner::Forced] {
        live.tools.iter().for_each(|process| process.end(manner));
        let waited = TOOL_ENDED.wait_timeout_while(live, GRACE, |live| !live.tools.is_empty());
        live = waited.unwrap_or_else(PoisonError::into_inner).0;
    }
    for folder in &live.folders {
        // Another thread may add a last file while the folder is being emptied.
        std::fs::remove_dir_all(folder).or_else(|_| std::fs::remove_dir_all(folder)).ok();
    }
}
