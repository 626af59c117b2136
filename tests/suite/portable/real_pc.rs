//! The 8086 target on more than `capy exec` shows: the real chip, and disks of every kind.

use std::collections::BTreeSet;
use std::fs;

use regex::Regex;

use super::formats::{ECHO, FORMATS};
use crate::sandbox::Sandbox;

/// The toolchain `real.toml` makes QEMU behave as an 8086, and keeps each program's text in `seen`.
fn with_a_real_8086() -> Sandbox {
    let toolchain = r#"[8086-boot]
        like = "8086-boot"
        assemble = ["sh", "assemble", "{input}", "{output}"]"#;
    Sandbox::with(&[
        ("real.toml", toolchain),
        ("assemble", r#"cp "$1" seen/$$ && cat real.inc seen/$$ >"$1" && fasm -m 262144 "$1" "$2""#),
        ("real.inc", include_str!("../../inputs/portable/real-8086.inc")),
        ("seen/none", ""),
    ])
}

#[test]
fn the_stand_in_for_a_real_8086_differs_from_qemu() {
    let sandbox = with_a_real_8086();
    for (text, on_qemu, on_the_chip) in [
        ("mov ax, 0x8000\ncwd\nmov cx, 1\nidiv cx", 0, 136),
        ("mov ax, -128\nmov cl, 1\nidiv cl", 128, 136),
        ("mov ax, 1\nmov cl, 33\nshl ax, cl", 2, 0),
        ("push sp\npop cx\nmov ax, sp\nsub ax, cx", 0, 2),
    ] {
        let source =
            format!("export proc main() int\nvar n int\nasm `{text}` out n = ax clobbers cx, dx\nreturn n\nend");
        sandbox.write("a.pasm", source);
        let status = |flags: &[&str]| sandbox.capy(&[&["exec", "portable/8086", "a.pasm"], flags].concat()).status;
        assert_eq!([status(&[]), status(&["--toolchain", "real.toml"])], [on_qemu, on_the_chip], "{text}");
    }
}

#[test]
fn a_real_8086_divides_the_least_values() {
    let (mut globals, mut checks) = (String::new(), String::new());
    for (ty, least) in [("int", -32768), ("i16", -32768), ("i8", -128)] {
        globals += &format!("export var least_{ty} {ty} = {least}\nexport var by_{ty} {ty}[] = [1, 2, -3, {least}]\n");
        for (place, divisor) in [1, 2, -3, least].into_iter().enumerate() {
            for by in [format!("by_{ty}[{place}]"), format!("volatile {ty}[by_{ty}][{place}]"), divisor.to_string()] {
                checks += &format!("putchar('0' + (least_{ty} / {by} == {}))\n", least / divisor);
                checks += &format!("putchar('0' + (least_{ty} % {by} == {}))\n", least % divisor);
            }
        }
    }
    let sandbox = with_a_real_8086();
    sandbox.write("a.pasm", format!("extern putchar(int)\n{globals}export proc main() int\n{checks}end\n"));
    for level in ["-O0", "-O2"] {
        let printed = sandbox.capy(&["exec", level, "portable/8086", "a.pasm", "--toolchain", "real.toml"]).ok();
        assert_eq!(printed, "1".repeat(checks.lines().count()), "{level}");
    }
}

/// FASM and QEMU both take the instructions of later CPUs, and NASM can be told not to.
#[test]
fn the_8086_conforms_with_no_instruction_of_a_later_cpu() {
    let sandbox = with_a_real_8086();
    let report = sandbox.capy(&["conform", "portable/8086", "--toolchain", "real.toml"]).ok();
    assert!(report.ends_with(" cases passed\n") && !report.contains("No case"), "{report}");
    for (format, _) in FORMATS {
        sandbox.write("echo.pasm", format!("format {format}{ECHO}"));
        sandbox.capy(&["run", "portable/8086", "echo.pasm", "-o", &format!("seen/{format}")]).ok();
    }

    let symbol = Regex::new(r"\(\(.* and 0xFFFF\)|\b_[\w.]+|\.\.last_\w+|\b(zeroed_\w+|start)\b").unwrap();
    let jump = Regex::new(r"^(j\w+|call|loop) [._a-z][\w.]{2,}$").unwrap();
    let mut instructions = BTreeSet::new();
    for file in sandbox.path("seen").read_dir().unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let code = text.split_once("\norg ").map_or("", |(_, code)| code);
        let lines = code.lines().filter_map(|line| line.strip_prefix("    ")?.split(';').next()).map(str::trim);
        let lines = lines.filter(|line| !["db ", "dw ", "rb "].iter().any(|data| line.starts_with(data)));
        instructions.extend(lines.map(|line| symbol.replace_all(&jump.replace(line, "$1 $$"), "0x100").into_owned()));
    }
    assert!(instructions.len() > 2_000 && instructions.contains("cbw"), "{instructions:?}");
    sandbox.write("all.asm", format!("cpu 8086\n{}\n", Vec::from_iter(instructions).join("\n")));
    sandbox.shell("nasm -w-all -fbin all.asm").ok();
}

#[test]
fn a_far_conditional_jump_on_the_8086_steps_over_a_plain_one() {
    let body = "volatile int[p] += 3\n".repeat(100);
    let sandbox = Sandbox::with(&[("far.pasm", &format!("format com\nexport proc main(p ptr)\nif p\n{body}end\nend"))]);
    let listing = sandbox.shell("$CAPY build portable/8086 far.pasm && ndisasm far.com").ok();
    assert!(
        Regex::new(r"  7[45]03 .*\n\w+  E9").unwrap().is_match(&listing) && !listing.contains("  0F8"),
        "{listing}"
    );
}

/// Builds `disk.img`, which tells whether each of its words has come to its place, and from which drive.
fn disk_of(words: usize) -> Sandbox {
    let numbers = (0..words).map(|n| format!("{n},\n")).collect::<String>();
    let source = format!(
        "export var table int[] = [{numbers}]
        export proc main(drive int)
            var verdict = 'y'
            for i = 0, len(table)
                if table[i] != i
                    verdict = 'n'
                end
            end
            asm `out 0xE9, al` in ax = verdict
            asm `out 0xE9, al` in ax = '0' + drive / 128
            asm `out 0xF4, al` in ax = 16
        end"
    );
    let sandbox = Sandbox::with(&[("disk.pasm", &source)]);
    sandbox.capy(&["build", "portable/8086", "disk.pasm"]).ok();
    sandbox
}

/// What `disk.img` prints under QEMU's own BIOS. `drive` ends the drive's option, and may add more.
fn booted(sandbox: &Sandbox, drive: &str) -> String {
    let line = format!(
        "timeout 60 qemu-system-i386 -nodefaults -display none -no-reboot -boot reboot-timeout=0 -debugcon stdio \
         -device isa-debug-exit,iobase=0xf4,iosize=1 -drive format=raw,file=disk.img,{drive}"
    );
    let finished = sandbox.shell(&line);
    assert!([0, 33].contains(&finished.status), "{drive}: {finished:?}");
    finished.stdout
}

#[test]
fn a_boot_disk_loads_whole_from_every_floppy() {
    let sandbox = disk_of(31_000);
    let in_drive = |kind: &str| format!("if=none,id=disk -device floppy,drive=disk,drive-type={kind}");
    // In a 1.44M drive, QEMU takes 360K for one side of 80 tracks.
    for (size, drive) in [(360, "120"), (360, "144"), (720, "144"), (1200, "120"), (1440, "144"), (1440, "288")] {
        sandbox.shell(&format!("truncate -s {size}K disk.img")).ok();
        assert_eq!(booted(&sandbox, &in_drive(drive)), "y0", "{size}K in a drive of type {drive}");
    }
}

#[test]
fn a_boot_disk_of_any_size_is_a_hard_disk_as_it_stands() {
    for sandbox in [1, 31_000].map(disk_of) {
        for drive in ["if=ide", "if=ide -machine q35", "if=virtio", "if=virtio -machine q35"] {
            assert_eq!(booted(&sandbox, drive), "y1", "{drive}");
        }
    }
}

#[test]
fn a_boot_disk_with_a_bad_sector_does_not_start() {
    let sandbox = disk_of(31_000);
    // The later `file` counts.
    let damaged = "file=blkdebug:errors:disk.img";
    for (sector, printed) in [(500, "y1"), (30, ""), (63, "")] {
        sandbox.write("errors", format!("[inject-error]\nevent = \"read_aio\"\nsector = \"{sector}\"\n"));
        assert_eq!(booted(&sandbox, damaged), printed, "sector {sector}");
    }
}
