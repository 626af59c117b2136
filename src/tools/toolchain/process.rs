//! Runs one tool: on our own streams, or with its output captured and a limit on its time.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use signal_hook::consts::SIGINT;

use super::Unable;
use super::cleanup::Running;
use super::system::{self, SIGPIPE};

/// Bytes kept of one stream. Past them the pipe closes, which ends a program that prints for ever.
const MOST_OUTPUT: u64 = 64 << 20;
/// A server that a tool started, as Wine does, leaves the tool's group and may keep its pipes open for ever.
const LAST_OUTPUT_WAIT: Duration = Duration::from_secs(3);
const FOLLOW_INTERVAL: Duration = Duration::from_millis(10);

pub struct Tool {
    pub command: Command,
    /// The Debian packages to name if it is missing.
    pub packages: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(u8),
    Signalled(i32),
    TimedOut(Duration),
    /// An emulator stopped before the program in it gave an exit status.
    NoStatus,
}

#[derive(Debug)]
pub struct Captured {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Tool {
    pub fn name(&self) -> String {
        self.command.get_program().to_string_lossy().into_owned()
    }

    /// What the tool writes to `output_file` is passed on to our stdout as it comes.
    pub fn attach(&mut self, output_file: Option<&Path>) -> Result<Ending> {
        let (mut child, running) = self.start(false)?;
        let Some(path) = output_file else { return Ok(child.wait()?.into()) };
        let (mut file, mut stdout) = (None, io::stdout().lock());
        loop {
            let status = child.try_wait()?;
            file = file.or_else(|| File::open(path).ok());
            let copied = file.as_mut().map_or(Ok(0), |file| io::copy(file, &mut stdout));
            match (copied.and_then(|_| stdout.flush()), status) {
                (Ok(()), Some(status)) => return Ok(status.into()),
                (Ok(()), None) => std::thread::sleep(FOLLOW_INTERVAL),
                (Err(cause), _) => {
                    if status.is_none() {
                        running.kill();
                        child.wait()?;
                    }
                    ensure!(cause.kind() == io::ErrorKind::BrokenPipe, "cannot write to stdout: {cause}");
                    return Ok(Ending::Signalled(SIGPIPE));
                }
            }
        }
    }

    pub fn capture(&mut self, stdin: Stdio, timeout: Option<Duration>) -> Result<Captured> {
        self.command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, running) = self.start(true)?;
        let (stdout, stderr) = (pieces_of(child.stdout.take())?, pieces_of(child.stderr.take())?);
        let timeout = timeout.unwrap_or(Duration::MAX);
        let waited = std::thread::scope(|scope| {
            let (ended, end) = mpsc::channel();
            scope.spawn(move || ended.send(child.wait()));
            let waited = end.recv_timeout(timeout);
            // Also after a normal end, since a process that the tool left behind would hold the pipes open.
            running.kill();
            waited
        });
        let ending = match waited {
            Err(RecvTimeoutError::Timeout) => Ending::TimedOut(timeout),
            waited => waited??.into(),
        };
        Ok(Captured { ending, stdout: gather(&stdout)?, stderr: gather(&stderr)? })
    }

    fn start(&mut self, leads_group: bool) -> Result<(Child, Running)> {
        Running::start(&mut self.command, leads_group).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => {
                anyhow!(Unable::MissingTool { what: format!("`{}`", self.name()), packages: self.packages.clone() })
            }
            _ => anyhow!(Unable::Usage(format!("cannot start `{}`: {cause}", self.name()))),
        })
    }
}

/// Reads a pipe on a thread that nobody has to wait for.
fn pieces_of(pipe: Option<impl Read + Send + 'static>) -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, receiver) = mpsc::channel();
    let Some(mut pipe) = pipe.map(|pipe| BufReader::new(pipe.take(MOST_OUTPUT))) else { return Ok(receiver) };
    std::thread::Builder::new().spawn(move || {
        loop {
            match pipe.fill_buf() {
                Ok([]) => return Ok(()),
                Ok(piece) => sender.send(Ok(piece.to_vec()))?,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
                Err(cause) => return sender.send(Err(cause)),
            }
            pipe.consume(pipe.buffer().len());
        }
    })?;
    Ok(receiver)
}

/// All that a tool which has ended wrote to one pipe.
fn gather(pieces: &Receiver<io::Result<Vec<u8>>>) -> io::Result<Vec<u8>> {
    let pieces = std::iter::from_fn(|| pieces.recv_timeout(LAST_OUTPUT_WAIT).ok());
    Ok(pieces.collect::<io::Result<Vec<_>>>()?.concat())
}

pub fn drain(stream: Option<impl Read>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.map_or(Ok(0), |stream| stream.take(MOST_OUTPUT).read_to_end(&mut bytes))?;
    Ok(bytes)
}

impl Ending {
    /// The status that a shell would show.
    pub fn code(self) -> u8 {
        match self {
            Ending::Exited(code) => code,
            Ending::Signalled(signal) => 128 + signal as u8,
            Ending::TimedOut(_) | Ending::NoStatus => 1,
        }
    }

    /// Whether a shell would keep quiet about it.
    pub fn is_ordinary(self) -> bool {
        matches!(self, Ending::Exited(_) | Ending::Signalled(SIGINT | SIGPIPE))
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Ending {
        // Where a status has more than 8 bits, a failure must not be cut down to a success.
        let code = (status.code().unwrap_or(1) as u8).max((!status.success()).into());
        system::killing_signal(status).map_or(Ending::Exited(code), Ending::Signalled)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Ending::Exited(code) => write!(f, "exited with status {code}"),
            Ending::Signalled(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => write!(f, "was killed by {name}"),
                None => write!(f, "was killed by signal {signal}"),
            },
            Ending::TimedOut(limit) => write!(f, "was still running after {limit:?}"),
            Ending::NoStatus => f.write_str("stopped without giving an exit status"),
        }
    }
}
