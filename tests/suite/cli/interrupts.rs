//! A signal or a timeout leaves no file and no process behind.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::scripts;
use crate::sandbox::{CAPY, Sandbox, assert_has};

/// It will not be asked to leave, so it has to be killed.
const STUBBORN: &str = "trap '' INT TERM; echo $$ >new; mv new pid; exec sleep 600";

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn assert_ends(sandbox: &Sandbox) {
    let state = format!("/proc/{}/stat", sandbox.read("pid").trim());
    wait_until("the tool has ended", || std::fs::read_to_string(&state).map_or(true, |state| state.contains(") Z ")));
}

fn interrupt(sandbox: &Sandbox, arguments: &[&str], signal: Signal) {
    let before = sandbox.files();
    let mut capy = sandbox.command(CAPY, arguments).stdin(Stdio::null()).spawn().unwrap();
    wait_until("the tool has started", || sandbox.path("pid").exists());
    assert_ne!(sandbox.temporary_files(), [""; 0]);
    kill_process(Pid::from_child(&capy), signal).unwrap();
    assert_eq!(capy.wait().unwrap().signal(), Some(signal.as_raw()));
    assert_ends(sandbox);
    std::fs::remove_file(sandbox.path("pid")).unwrap();
    assert_eq!((sandbox.files(), sandbox.temporary_files()), (before, vec![]));
}

#[test]
fn a_signal_stops_the_program() {
    let test = "source = 'a.src'\nlibraries = ['lib.capy']\nstatus = 0\ntimeout = 600\n";
    let sandbox = scripts(&[("a.src", &format!("do {STUBBORN}\n")), ("a.test.toml", test)]);
    for signal in [Signal::INT, Signal::TERM] {
        interrupt(&sandbox, &["exec", "lib.capy", "a.src", "--toolchain=tools.toml"], signal);
        interrupt(&sandbox, &["test", "--bless", "--toolchain=tools.toml"], signal);
    }
}

#[test]
fn a_signal_stops_a_tool_with_its_children_and_their_files() {
    let tools = "[a]\nassemble = ['sh', '-c', 'mktemp; sh stubborn.sh; true']\n";
    let sandbox = scripts(&[("tools.toml", tools), ("stubborn.sh", STUBBORN)]);
    interrupt(&sandbox, &["build", "lib.capy", "hi.src", "--toolchain=tools.toml"], Signal::INT);
}

#[test]
fn a_server_that_keeps_the_pipes_open_does_not_hold_a_test_up() {
    let test = "source = 'a.src'\nlibraries = ['lib.capy']\nstdout = 'a.expected'\ngoldens = false\n";
    let source = "do setsid sh stubborn.sh &\ndo until [ -e pid ]; do sleep 0.1; done\nsay hi\n";
    let sandbox =
        scripts(&[("a.src", source), ("stubborn.sh", STUBBORN), ("a.test.toml", test), ("a.expected", "hi\n")]);
    let done = sandbox.capy(&["test", "--toolchain=tools.toml"]);
    kill_process(Pid::from_raw(sandbox.read("pid").trim().parse().unwrap()).unwrap(), Signal::KILL).unwrap();
    assert_has(&done.ok(), "1 passed");
}

#[test]
fn a_test_that_overruns_is_stopped_and_fails() {
    let test = "source = 'a.src'\nlibraries = ['lib.capy']\nstatus = 0\ntimeout = 2\ntoolchain = 'tools.toml'\n";
    let sandbox = scripts(&[("a.src", "do sh stubborn.sh; true\n"), ("stubborn.sh", STUBBORN), ("a.test.toml", test)]);
    let done = sandbox.capy(&["test"]);
    assert_eq!(done.status, 1);
    assert_has(&done.stdout, "still running after 2s");
    assert_ends(&sandbox);
}
