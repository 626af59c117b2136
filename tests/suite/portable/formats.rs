//! Flat binaries: the 8086's three forms, and x86-64 at a chosen origin. And start-up code, for targets with no libc.

use std::fs;

use super::{SMALL_TARGETS, TARGETS};
use crate::pages::run_examples;
use crate::sandbox::{CAPY, Sandbox, assert_has};

pub const FORMATS: [(&str, &str); 3] = [("boot_sector", "img"), ("boot_disk", "img"), ("com", "com")];

/// It counts in zeroed data, and ends with that count as its status.
pub const ECHO: &str = "
    extern putchar(int) int
    extern getchar() int
    extern exit(int)
    var count int
    export proc main() int
        var next = getchar()
        while next >= 0
            putchar(next)
            count += 1
            next = getchar()
        end
        exit(count)
    end";

#[test]
fn streams_and_status_pass_through_every_form() {
    let forms = FORMATS.map(|(format, _)| ("portable/8086", format!("format {format}")));
    for (target, format) in forms.into_iter().chain([("portable/rv32i", String::new())]) {
        let sandbox = Sandbox::with(&[("echo.pasm", &(format.clone() + ECHO))]);
        let finished = sandbox.finish(sandbox.command(CAPY, &["exec", target, "echo.pasm"]), "one\ntwo é");
        assert_eq!((finished.stdout.as_str(), finished.status), ("one\ntwo é", 10), "{format} {finished:?}");
    }
}

#[test]
fn the_manuals_externs_work_on_every_target() {
    let sandbox = run_examples("targets.md");
    for target in TARGETS.into_iter().chain(SMALL_TARGETS) {
        let line = format!(r"printf 'a\377\000b' | $CAPY exec {target} count.pasm");
        assert_eq!(sandbox.shell(&line).ok(), "4", "{target}");
    }
}

#[test]
fn a_boot_sector_is_512_bytes_with_the_signature() {
    let sandbox = Sandbox::with(&[("echo.pasm", &format!("format boot_sector{ECHO}"))]);
    sandbox.capy(&["build", "portable/8086", "echo.pasm"]).ok();
    let image = fs::read(sandbox.path("echo.img")).unwrap();
    assert_eq!((image.len(), &image[510..]), (512, &[0x55, 0xAA][..]));
}

#[test]
fn a_program_too_large_for_its_form_is_an_error() {
    for ((format, extension), bytes) in FORMATS.into_iter().zip([500, 65_000, 65_000]) {
        let source = format!("format {format}\nexport const table u8[{bytes}] = [1]\nexport proc main()\nend\n");
        let sandbox = Sandbox::with(&[("large.pasm", &source)]);
        assert_has(&sandbox.capy(&["build", "portable/8086", "large.pasm"]).fails(1), "but there is room for");
        assert!(!sandbox.path(&format!("large.{extension}")).exists());
    }
}

#[test]
fn a_flat_binary_needs_a_main_and_can_link_with_nothing() {
    for (source, message) in [
        ("proc f()\nend", "starts at `export proc main`"),
        ("extern puts(ptr)\nexport proc main()\nputs(0)\nend", "`puts` is not defined"),
        ("format exe", "there is no format `exe`"),
    ] {
        assert_has(&Sandbox::with(&[("a.pasm", source)]).capy(&["run", "portable/8086", "a.pasm"]).fails(1), message);
    }
}

#[test]
fn start_up_code_brings_only_the_services_that_are_used() {
    let sandbox =
        Sandbox::with(&[("a.pasm", "extern putchar(int)\nextern getchar() int\nexport proc main()\nputchar(1)\nend")]);
    for target in SMALL_TARGETS {
        let assembly = sandbox.capy(&["run", target, "a.pasm"]).ok();
        assert!(assembly.contains("putchar:") && !assembly.contains("getchar"), "{assembly}");
    }
}

#[test]
fn flat_x86_64_code_runs_at_its_origin() {
    let kernel = "format flat at 0x20000000
        var total int
        const names ptr[] = [\"zero\", \"one\"]
        export proc main(n int, scale f64) int
            total += int(u8[names[n]]) + int(scale * 1.5)
            return total
        end";
    let loader = r#"#include <stdio.h>
        #include <string.h>
        #include <sys/mman.h>
        int main(void) {
            void *origin = mmap((void *)0x20000000, 4096, 7, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
            memset(origin, 0xCC, 4096);
            if (fread(origin, 1, 4096, fopen("kernel.bin", "rb")))
                printf("%ld", ((long (*)(long, double))origin)(1, 4.0));
        }"#;
    let sandbox = Sandbox::with(&[("kernel.pasm", kernel), ("loader.c", loader), ("none.pasm", "")]);
    sandbox.capy(&["build", "portable/x86_64-fasm", "kernel.pasm"]).ok();
    assert_eq!(sandbox.capy(&["exec", "portable/x86_64", "none.pasm", "loader.c"]).ok(), (b'o' + 6).to_string());
}
