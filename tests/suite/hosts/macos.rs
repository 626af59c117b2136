//! Programs for macOS: assembled by clang, linked by lld, and run under QEMU by a loader of the tests' own.

use super::{assert_conforms, input, samples, write_test};
use crate::sandbox::{Finished, Sandbox, assert_has};

const MACOS: &str = "portable/aarch64-macos";

fn with_loader(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with(files);
    let arguments = ["-rdynamic", "-o", "loader", &input("macos/loader.c"), "-Wl,--no-as-needed", "-lm"];
    sandbox.finish(sandbox.command("aarch64-linux-gnu-gcc", &arguments), "").ok();
    sandbox
}

fn capy(sandbox: &Sandbox, arguments: &[&str]) -> Finished {
    sandbox.capy(&[arguments, &["--toolchain", &input("macos/tools.toml")]].concat())
}

#[test]
fn it_conforms() {
    let sandbox = with_loader(&[]);
    assert_conforms(MACOS, |arguments| capy(&sandbox, arguments));
}

#[test]
fn the_samples_print_what_they_do_elsewhere() {
    let (sandbox, samples) = (with_loader(&[]), samples());
    samples.iter().for_each(|sample| write_test(&sandbox, sample, MACOS));
    assert_has(&capy(&sandbox, &["test"]).ok(), &format!("{} passed, 0 failed, 0 skipped", samples.len()));
}

#[test]
fn calls_agree_with_clangs_where_apple_departs_from_the_standard() {
    let (sandbox, files) = (with_loader(&[]), ["macos/convention.ssa", "macos/convention.c"].map(input));
    for level in ["-O0", "-O2"] {
        assert_eq!(
            capy(&sandbox, &["exec", level, MACOS, &files[0], &files[1]]).ok(),
            "2 -3 204 -5 6 -7 8 9 -10\n1.5 2.5 3.5 4.5 5.5 6.5\n1 2 3\n3 -1 2.5 1099511627776\n-1 33023\n"
        );
    }
}

#[test]
fn each_thread_has_its_own_data() {
    let c = "int pthread_create(long *, void *, void *, void *), pthread_join(long, void *);\n\
             void in_new_thread(void *proc) { long id; pthread_create(&id, 0, proc, 0); pthread_join(id, 0); }\n";
    let sandbox = with_loader(&[("thread.c", c)]);
    assert_eq!(capy(&sandbox, &["exec", MACOS, &input("threads.pasm"), "thread.c"]).fails(27), "");
}

#[test]
fn sections_take_the_formats_own_names() {
    let source = "var early int\nproc start()\nearly = 40\nend\nvar first ptr = start\n\
                  attribute first section \".init_array\"\nvar two int = 2\nattribute two section \"__DATA,__mine\"\n\
                  export proc main() int\nreturn early + volatile int[&two]\nend\n";
    let sandbox = with_loader(&[("a.pasm", source)]);
    assert_eq!(capy(&sandbox, &["exec", MACOS, "a.pasm"]).fails(42), "");
    sandbox.write("a.pasm", "export var a int\nattribute a section \"seventeen_letters\"\n");
    assert_has(&sandbox.capy(&["run", MACOS, "a.pasm"]).fails(1), "at most 16 characters");
}

/// A compact table would say that the registers lie where clang saves them.
#[test]
fn a_frame_is_described_in_full() {
    let source = "extern g(int) int\nexport proc f(a int, b int) int\nreturn g(a) + g(b) + a\nend\n";
    let line = format!("$CAPY build -c {MACOS} a.pasm && llvm-objdump --unwind-info --dwarf=frames a.o");
    let tables = Sandbox::with(&[("a.pasm", source)]).shell(&line).ok();
    assert_has(&tables, "compact encoding:     0x03000000");
    assert_has(&tables, "19=[CFA-32]");
}

#[test]
fn a_library_knows_its_name_and_a_program_loads_the_c_library() {
    let main = "extern f() int\nexport proc main() int\nreturn f()\nend\n";
    let sandbox = Sandbox::with(&[("seven.pasm", "export proc f() int\nreturn 7\nend\n"), ("main.pasm", main)]);
    sandbox.capy(&["build", "--shared", MACOS, "seven.pasm"]).ok();
    sandbox.capy(&["build", MACOS, "main.pasm", "seven.dylib"]).ok();
    let libraries = sandbox.shell("llvm-objdump --macho --dylibs-used main").ok();
    assert_has(&libraries, "\tseven.dylib ");
    assert_has(&libraries, "\t/usr/lib/libSystem.B.dylib ");
}

#[test]
fn with_no_mac_a_run_is_refused_and_a_test_is_skipped() {
    let (sandbox, sample) = (Sandbox::with(&[]), &samples()[0]);
    assert_has(&sandbox.capy(&["exec", MACOS, sample.to_str().unwrap()]).fails(2), "only on aarch64-macos");
    write_test(&sandbox, sample, MACOS);
    assert_has(&sandbox.capy(&["test"]).stdout, "0 failed, 1 skipped");
}
