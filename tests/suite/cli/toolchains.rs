//! Toolchain files: which entry is chosen, what it inherits, and what is wrong with a bad one.

use insta::assert_snapshot;

use super::{SCRIPT_TOOLCHAIN, scripts};
use crate::sandbox::{Finished, Sandbox, assert_has};

fn exec_with(toolchain: &str) -> Finished {
    scripts(&[("tools.toml", toolchain)]).capy(&["exec", "lib.capy", "hi.src", "--toolchain", "tools.toml"])
}

fn saying(name: &str) -> String {
    format!("[{name}]\nlike = \"script\"\nrun = [\"echo\", \"{name}\"]\n")
}

#[test]
fn the_choice_goes_by_file_name_then_by_the_librarys_line() {
    let tools = [SCRIPT_TOOLCHAIN.into(), saying("lib"), saying("named")].concat();
    let library = "import \"lib\"\ntoolchain named\n";
    let sandbox = scripts(&[("tools.toml", &tools), ("other.capy", library), ("script.capy", library)]);
    let exec = |library| sandbox.capy(&["exec", library, "hi.src", "--toolchain", "tools.toml"]).ok();
    assert_eq!(["lib.capy", "other.capy", "script.capy"].map(exec), ["lib\n", "named\n", "hi\n"]);
    assert_has(&sandbox.capy(&["exec", "lib.capy", "hi.src"]).fails(2), "there is no toolchain `lib`");
}

#[test]
fn an_entry_may_be_like_the_bundled_one_that_it_replaces() {
    let tools = "[x86_64]\nlike = \"x86_64\"\nrun = [\"head\", \"-c4\", \"{program}\"]\n";
    let sandbox = Sandbox::with(&[("a.sasm", "proc main\nend\n"), ("tools.toml", tools)]);
    assert_eq!(sandbox.capy(&["exec", "stack/x86_64", "a.sasm", "--toolchain", "tools.toml"]).ok(), "\x7fELF");
}

#[test]
fn only_this_hosts_changes_apply() {
    let (cpu, system) = (std::env::consts::ARCH, std::env::consts::OS);
    let mut tools = [SCRIPT_TOOLCHAIN.into(), saying("lib")].concat();
    tools.extend(
        ["z80", &format!("z80-{system}"), &format!("{cpu}-cpm")].map(|host| saying(&format!("lib.host.{host}"))),
    );
    assert_eq!(exec_with(&tools).ok(), "lib\n");
    // Each is more exact than the one before.
    for host in [cpu, system, &format!("{cpu}-{system}")] {
        tools += &saying(&format!("lib.host.{host}"));
        assert_eq!(exec_with(&tools).ok(), format!("lib.host.{host}\n"));
    }
}

#[test]
fn a_variable_of_the_users_wins_over_the_toolchains() {
    let tools = format!("{SCRIPT_TOOLCHAIN}environment = {{ ONE = 'own', TWO = 'own' }}\n");
    let sandbox = scripts(&[("tools.toml", &tools), ("a.src", "say $ONE $TWO\n")]);
    assert_eq!(sandbox.shell("TWO=users $CAPY exec lib.capy a.src --toolchain tools.toml").ok(), "own users\n");
}

#[test]
fn an_entry_with_its_own_link_command_compiles_c_with_it() {
    let tools = "[a]\nlike = 'x86_64'\nlink = ['x86_64-linux-gnu-gcc', '-DN=7', '-o', '{output}', '{inputs}']\n";
    let sandbox = Sandbox::with(&[("a.sasm", ""), ("c.c", "int main(void) { return N; }"), ("tools.toml", tools)]);
    sandbox.capy(&["exec", "stack/x86_64", "a.sasm", "c.c", "--toolchain", "tools.toml"]).fails(7);
}

#[test]
fn holes_are_filled_and_nothing_else_is() {
    let tools =
        "[a]\nassemble = ['cp', '{input}', '{output}']\nrun = ['echo', '{here}/x', '{{input}', '{}', '$HOME;*']";
    let sandbox = scripts(&[("-my tools/t.toml", tools)]);
    let stdout = sandbox.capy(&["exec", "lib.capy", "hi.src", "--toolchain=-my tools/t.toml"]).ok();
    assert_eq!(stdout, "./-my tools/x {input} {} $HOME;*\n");
}

#[test]
fn a_file_may_have_crlf_and_a_byte_order_mark() {
    assert_eq!(exec_with(&format!("\u{feff}{}", SCRIPT_TOOLCHAIN.replace('\n', "\r\n"))).ok(), "hi\n");
}

#[test]
fn faults_point_at_their_line() {
    assert_snapshot!(exec_with("[a]\nassemble = ['as', '{inptu}']\n").fails(1), @"
    error: this command cannot use `{inptu}`, only `{input}`, `{output}`, `{compiler}`, `{debug}` or `{here}`
     --> tools.toml:2:12
      |
    2 | assemble = ['as', '{inptu}']
      |            ^^^^^^^^^^^^^^^^^
    ");
    for (line, message) in [
        ("asemble = []", "unknown field `asemble`"),
        ("run = 'sh x'", "expected a sequence"),
        ("run = ['']", "name is empty"),
        ("run = ['{arguments}']", "cannot be the tool"),
        ("link = ['{shared}ld']", "cannot be the tool"),
        ("link = ['ld', '-x{inputs}']", "several arguments"),
        ("like = 'a'", "in turn like this one"),
    ] {
        let stderr = exec_with(&format!("[a]\n{line}\n")).fails(1);
        assert_has(&stderr, message);
        assert_has(&stderr, "tools.toml:2:");
    }
}

#[test]
fn a_step_that_is_absent_or_idle_is_named() {
    assert_has(&exec_with("[a]\n").fails(2), "no `assemble` command");
    assert_has(&exec_with("[a]\nassemble = ['cp', '{input}', '{output}']").fails(2), "no `run` command");
    assert_has(&exec_with("[a]\nassemble = ['{compiler}']").fails(2), "no `compiler` command");
    assert_has(&exec_with("[a]\nassemble = ['true']").fails(1), "`true` did not write its `{output}`");
    let two_sources = scripts(&[]).capy(&["build", "lib.capy", "hi.src", "hi.src", "--toolchain", "tools.toml"]);
    assert_has(&two_sources.fails(2), "one source alone");
}

const BOOT: &str = r#"[boot]
extension = "img"
assemble = ["fasm", "{input}", "{output}"]
run = [
    "qemu-system-i386", "-nic", "none", "-display", "none", "-monitor", "none", "-no-reboot",
    "-boot", "reboot-timeout=0", "-drive", "format=raw,file={program}", "-debugcon", "file:{stdout}",
    "-chardev", "file,id=status,path={status}", "-device", "isa-debugcon,iobase=0xf0,chardev=status",
    "-device", "isa-debug-exit,iobase=0xf4,iosize=1",
]
"#;

#[test]
fn an_emulator_passes_output_and_status_through_files() {
    let sector = |code: &str| format!("{code}do out 0xf4, al\ndo times 510 - $ db 0\ndo dw 0xaa55\n");
    let good = sector("do mov al, 65\ndo out 0xe9, al\ndo mov al, 200\ndo out 0xf0, al\n");
    let sandbox = scripts(&[("tools.toml", BOOT), ("good.src", &good), ("mute.src", &sector(""))]);
    let capy =
        |words: &[&str]| sandbox.capy(&[&[words[0], "--toolchain=tools.toml", "lib.capy"], &words[1..]].concat());
    let done = capy(&["exec", "good.src"]);
    assert_eq!((done.status, &*done.stdout, &*done.stderr), (200, "A", ""));
    assert_has(&capy(&["exec", "mute.src"]).fails(1), "without giving an exit status");
    assert_has(&capy(&["exec", "good.src", "--", "x"]).fails(2), "takes no arguments");
    capy(&["build", "good.src"]).ok();
    assert_eq!(sandbox.path("good.img").metadata().unwrap().len(), 512);
}
