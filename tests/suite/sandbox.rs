//! A temporary folder in which to run `capy` as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const CAPY: &str = env!("CARGO_BIN_EXE_capy");
pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

/// The command works in one folder and has another for its temporary files, so a test can see what it leaves behind.
pub struct Sandbox {
    work: TempDir,
    temporary: TempDir,
}

#[derive(Debug)]
pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn with(files: &[(&str, &str)]) -> Sandbox {
        let sandbox = Sandbox { work: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() };
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.work.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the work folder, sorted.
    pub fn files(&self) -> Vec<String> {
        names_in(self.work.path())
    }

    pub fn temporary_files(&self) -> Vec<String> {
        names_in(self.temporary.path())
    }

    pub fn command(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(arguments).current_dir(self.work.path()).env("TMPDIR", self.temporary.path()).env("CAPY", CAPY);
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn capy(&self, arguments: &[&str]) -> Finished {
        self.finish(self.command(CAPY, arguments), "")
    }

    /// Runs a line of shell, in which `$CAPY` is the command.
    pub fn shell(&self, line: &str) -> Finished {
        self.finish(self.command("sh", &["-c", line]), "")
    }

    /// Whatever its result, no command may leave a temporary file.
    pub fn finish(&self, command: Command, stdin: &str) -> Finished {
        let output = assert_cmd::Command::from_std(command).write_stdin(stdin).output().unwrap();
        assert_eq!(self.temporary_files(), [""; 0]);
        let [stdout, stderr] = [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into_owned());
        Finished { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }
}

impl Finished {
    /// Its stdout, given that it succeeded in silence.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.status == 0 && self.stderr.is_empty(), "status {}\n{}{}", self.status, self.stdout, self.stderr);
        self.stdout
    }

    /// Its stderr, given that it failed with this status and wrote no result.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        assert!(self.status == status && self.stdout.is_empty(), "{self:#?}");
        self.stderr
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in:\n{text}");
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
