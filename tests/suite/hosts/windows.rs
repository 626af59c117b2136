//! Programs for Windows, run under Wine.

use std::fs;
use std::process::{Command, Stdio};
use std::sync::Mutex;

use super::{assert_conforms, input, samples, write_test};
use crate::sandbox::{CAPY, Finished, Sandbox, assert_has};

const NASM: &str = "portable/x86_64-windows";
const GNU: &str = "portable/x86_64-windows-gnu";

/// Runs `capy` with a Wine of the tests' own. Its server outlives each program, since it takes seconds to start.
fn capy(sandbox: &Sandbox, arguments: &[&str]) -> Finished {
    static STARTING: Mutex<()> = Mutex::new(());
    let home = format!("{}/wine", env!("CARGO_TARGET_TMPDIR"));
    // Debian's Wine looks for its server in the folder for temporary files.
    let variables = [("WINEPREFIX", format!("{home}/prefix")), ("TMPDIR", home.clone())];
    {
        let _alone = STARTING.lock().unwrap();
        fs::create_dir_all(&variables[0].1).unwrap();
        let start = |tool: &str, arguments: &[&str]| {
            let mut command = Command::new(tool);
            command.args(arguments).envs(variables.clone()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
            command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success()
        };
        // It fails if there is a server already.
        if start("wineserver", &["-p20"]) {
            assert!(start("wine", &["cmd", "/c", "exit"]));
        }
    }
    let mut command = sandbox.command(CAPY, arguments);
    command.envs(variables).env_remove("WINEDEBUG").env_remove("WINEDLLOVERRIDES");
    sandbox.finish(command, "")
}

fn exec(library: &str, files: &[&str], arguments: &[&str]) -> Finished {
    let files = Vec::from_iter(files.iter().map(|name| input(name)));
    let files = Vec::from_iter(files.iter().map(String::as_str));
    capy(&Sandbox::with(&[]), &[&["exec", library], &files[..], &["--"], arguments].concat())
}

#[test]
fn both_dialects_conform() {
    for library in [NASM, GNU] {
        assert_conforms(library, |arguments| capy(&Sandbox::with(&[]), arguments));
    }
}

#[test]
fn the_samples_print_what_they_do_elsewhere() {
    // Microsoft's `printf` gives an exponent three digits.
    let samples = Vec::from_iter(samples().into_iter().filter(|sample| !sample.ends_with("roots.pasm")));
    let sandbox = Sandbox::with(&[]);
    samples.iter().for_each(|sample| write_test(&sandbox, sample, NASM));
    assert_has(&capy(&sandbox, &["test"]).ok(), &format!("{} passed, 0 failed, 0 skipped", samples.len()));
}

#[test]
fn the_system_unwinds_from_every_instruction() {
    for library in [NASM, GNU] {
        let report = exec(library, &["windows/frames.pasm", "windows/unwinding.c"], &[]).ok();
        assert_eq!(report, "10 procs, each stepped through, 0 faults\r\n");
    }
}

#[test]
fn a_large_frame_touches_each_page_in_turn() {
    for proc in ["large", "huge", "growing"] {
        let report = exec(NASM, &["windows/frames.pasm", "windows/probing.c"], &[proc]).ok();
        assert_eq!(report, "0 guard pages were stepped over\r\n");
    }
}

/// So the two tests above can fail.
#[test]
fn wrong_unwind_data_and_a_missing_probe_are_noticed() {
    let with = |change: &str, arguments: &[&str]| {
        let sandbox = Sandbox::with(&[("wrong.capy", &format!("package portable\nimport \"{NASM}\"\n{change}\n"))]);
        capy(&sandbox, &[&["exec", "wrong.capy", &input("windows/frames.pasm")], arguments].concat()).ok()
    };
    assert_has(
        &with("private helper saving_codes n register offset = []", &[&input("windows/unwinding.c")]),
        "wrong at",
    );
    let report = with("private helper page_bytes = 1 << 30", &[&input("windows/probing.c"), "--", "large"]);
    assert_has(&report, "1 guard pages");
}

#[test]
fn an_indirect_tail_call_has_the_prefix_that_marks_an_epilogue() {
    let source = "signature Next() int\nexport proc f(next Next) int\nreturn tail next()\nend\n";
    let sandbox = Sandbox::with(&[("a.pasm", source)]);
    for library in [NASM, GNU] {
        assert_has(&sandbox.shell(&format!("$CAPY build -c {library} a.pasm && llvm-objdump -d a.o")).ok(), "49 ff e3");
    }
}

#[test]
fn each_thread_has_its_own_data() {
    let c = "#include <windows.h>\n\
             void in_new_thread(void *proc) { WaitForSingleObject(CreateThread(0, 0, proc, 0, 0, 0), INFINITE); }\n";
    let sandbox = Sandbox::with(&[("thread.c", c)]);
    for library in [NASM, GNU] {
        assert_eq!(capy(&sandbox, &["exec", library, &input("threads.pasm"), "thread.c"]).fails(27), "");
    }
}

#[test]
fn setjmp_needs_only_the_argument_that_it_has_elsewhere() {
    let source = "extern setjmp(ptr) i32\nextern longjmp(ptr, i32)\nvar place u8[256]\nattribute place align 16\n\
                  export proc main(count i32, arguments ptr) i32\nvar second = setjmp(place)\n\
                  if !second\nlongjmp(place, 9)\nend\nreturn second\nend\n";
    assert_eq!(capy(&Sandbox::with(&[("a.pasm", source)]), &["exec", NASM, "a.pasm"]).fails(9), "");
}

#[test]
fn a_program_finds_the_procs_and_the_data_of_a_dll() {
    let library = "export var total int = 30\nexport proc add(n int)\ntotal += n\nend\n";
    let main =
        "extern var total int\nextern add(int)\nexport proc main() int\ntotal += 2\nadd(10)\nreturn total\nend\n";
    let sandbox = Sandbox::with(&[("sum.pasm", library), ("main.pasm", main), ("lib/empty", "")]);
    for target in [NASM, GNU] {
        sandbox.capy(&["build", "--shared", target, "sum.pasm", "-o", "lib/sum.dll"]).ok();
        assert_eq!(capy(&sandbox, &["exec", target, "main.pasm", "-Llib", "-lsum"]).fails(42), "");
    }
    sandbox.capy(&["build", "--shared", NASM, "sum.pasm"]).ok();
    sandbox.capy(&["build", NASM, "main.pasm", "sum.dll"]).ok();
    assert_eq!(sandbox.files(), ["lib", "main.exe", "main.pasm", "sum.dll", "sum.pasm"]);
}

#[test]
fn common_data_has_its_alignment() {
    let il = "common data $a = { z 1 }\ncommon data $b = align 256 { z 1 }\n\
              export function w $main() {\n@start\n%n =w loadub $a\n%low =w and $b, 255\n\
              %n =w add %n, %low\nret %n\n}\n";
    let sandbox = Sandbox::with(&[("a.ssa", il)]);
    for library in [NASM, GNU] {
        capy(&sandbox, &["exec", "-O0", library, "a.ssa"]).ok();
    }
}

#[test]
fn a_section_for_thread_local_data_is_refused() {
    let sandbox = Sandbox::with(&[("a.pasm", "export var a int\nattribute a thread, section \"own\"\n")]);
    for library in [NASM, GNU] {
        let stderr = sandbox.capy(&["run", library, "a.pasm"]).fails(1);
        assert_has(&stderr, "no section of its own");
        assert_has(&stderr, "a.pasm:1:");
    }
}
