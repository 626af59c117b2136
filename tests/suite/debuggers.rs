//! Debuggers, profilers and unwinders find their way through our code, and linkers and guard pages can rely on it.

mod gdb;
mod linking;

use self::gdb::{assert_unwinds_at_each_step, debugged};
use crate::sandbox::{CHECKOUT, Finished, Sandbox, assert_has};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Target {
    library: &'static str,
    cpu: &'static str,
}

const NASM: Target = Target { library: "portable/x86_64", cpu: "x86_64" };
const GNU: Target = Target { library: "portable/x86_64-gnu", cpu: "x86_64" };
const FASM: Target = Target { library: "portable/x86_64-fasm", cpu: "x86_64" };
const AARCH64: Target = Target { library: "portable/aarch64", cpu: "aarch64" };
const RISCV64: Target = Target { library: "portable/riscv64", cpu: "riscv64" };
const I386: Target = Target { library: "portable/i386", cpu: "i386" };
const ARM: Target = Target { library: "portable/arm", cpu: "arm" };
const TARGETS: [Target; 7] = [NASM, GNU, FASM, AARCH64, RISCV64, I386, ARM];

impl Target {
    fn triple(self) -> String {
        match self.cpu {
            "i386" => "i686-linux-gnu".into(),
            "arm" => "arm-linux-gnueabi".into(),
            cpu => format!("{cpu}-linux-gnu"),
        }
    }

    /// What runs its programs, if this host cannot.
    fn emulator(self) -> Option<String> {
        let (cpu, root) = (self.cpu, format!("/usr/{}", self.triple()));
        (cpu != std::env::consts::ARCH).then(|| format!("qemu-{cpu} -L {root} -E LD_LIBRARY_PATH={root}/lib"))
    }

    /// Runs `gcc`, `readelf` or another of its tools.
    fn tool(self, sandbox: &Sandbox, line: &str) -> Finished {
        // The i386's code has absolute addresses.
        let flags = if self.cpu == "i386" && line.contains("--fatal-warnings") { " -Wl,-z,notext" } else { "" };
        sandbox.shell(&format!("{}-{line}{flags}", self.triple()))
    }

    fn run(self, sandbox: &Sandbox) -> String {
        sandbox.shell(&format!("{} ./program", self.emulator().unwrap_or_default())).ok()
    }
}

fn with_inputs(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    for name in names {
        sandbox.write(name, std::fs::read(format!("{CHECKOUT}/tests/inputs/debuggers/{name}")).unwrap());
    }
    sandbox
}

/// With the chain of frames built as `program`.
fn with_chain(library: &str, flags: &[&str]) -> Sandbox {
    let sandbox = with_inputs(&["driver.pasm", "frames.pasm"]);
    sandbox.capy(&[&["build", library, "driver.pasm", "frames.pasm", "-o", "program"], flags].concat()).ok();
    sandbox
}

/// The number of the first line of an input that holds `text`.
fn line_of(sandbox: &Sandbox, file: &str, text: &str) -> usize {
    1 + sandbox.read(file).lines().position(|line| line.contains(text)).unwrap()
}

#[test]
fn gdb_finds_the_caller_and_its_registers_at_every_instruction() {
    for target in TARGETS {
        assert_unwinds_at_each_step(target, &with_chain(target.library, &[]));
    }
}

#[test]
fn the_chain_has_every_change_of_frame() {
    let sandbox = with_inputs(&["frames.pasm"]);
    for target in [GNU, AARCH64, RISCV64, ARM] {
        let library = format!("import \"{}\"\non frame_change(change) `@${{change}}`\n", target.library);
        sandbox.write("marking.capy", library);
        let text = sandbox.capy(&["run", "marking.capy", "frames.pasm"]).ok();
        ["@prologue\n", "@epilogue\n", "@framed\n", "@frameless\n"].iter().for_each(|change| assert_has(&text, change));
    }
}

#[test]
fn gdb_breaks_at_a_line_shows_each_frame_and_finishes() {
    for target in [NASM, GNU, AARCH64, RISCV64, I386, ARM] {
        let sandbox = with_chain(target.library, &["-g"]);
        let stop = line_of(&sandbox, "driver.pasm", "reached += n");
        let script = format!("break driver.pasm:{stop}\ncontinue\nbacktrace\nup 2\nfinish\nbacktrace 1\n");
        let said = debugged(target, &sandbox, &script);
        let place = |name, text| format!("{name} frames.pasm:{}", line_of(&sandbox, "frames.pasm", text));
        let expected = [
            format!("visit driver.pasm:{stop}"),
            place("crowded", "var last ="),
            place("huge", "steps[8]"),
            place("one_page", "Step[steps[7]](cells"),
            place("placed", "steps[6]"),
            place("variadic", "steps[5]"),
            place("allocating", "steps[4]"),
            place("many_exits", "steps[2]"),
            place("put_off", "steps[1]"),
            place("every_way", "sum += "),
        ];
        let frames = gdb::frames(&said);
        assert_eq!(frames[..expected.len()], expected, "{target:?}\n{said}");
        assert_eq!(frames.last(), Some(&expected[3]), "{target:?}\n{said}");
    }
}

/// On the i386 the callee pops the address of a struct, so the caller's stack pointer is not what it was at the call.
#[test]
fn gdb_finishes_a_proc_that_returns_a_struct() {
    let source = "struct Pair\nfirst int\nsecond int\nend\nsignature Maker(int) Pair\nexport var maker ptr = made
        proc made(n int) Pair\nreturn [n, n]\nend
        export proc every_way() int\nreturn Maker[maker](0).second + 1\nend
        export var way ptr = every_way\nsignature Way() int\nexport proc main() i32\nreturn i32(Way[way]() - 1)\nend";
    let sandbox = Sandbox::with(&[("a.pasm", source)]);
    sandbox.capy(&["build", "-g", I386.library, "a.pasm", "-o", "program"]).ok();
    let said = debugged(I386, &sandbox, "break made\ncontinue\nfinish\nbacktrace 2\nstepi\nbacktrace 2\n");
    assert_eq!(gdb::frames(&said), ["every_way a.pasm:11", "main a.pasm:16"].repeat(2), "{said}");
}

#[test]
fn backtrace_and_exceptions_pass_through_every_frame() {
    let sandbox = with_inputs(&["frames.pasm", "throw.cpp"]);
    for target in TARGETS {
        target.tool(&sandbox, "g++ -O2 -c throw.cpp").ok();
        for level in ["-O0", "-O2"] {
            sandbox.capy(&["build", "-c", level, target.library, "frames.pasm", "-o", "frames.o"]).ok();
            target.tool(&sandbox, "g++ -Wl,--fatal-warnings throw.o frames.o -o program").ok();
            let expected = "8 7 6 5 4 3 1 0 main caught 9: 1 2 3 4 5 6 0.5 1.5 2.5\n";
            assert_eq!(target.run(&sandbox), expected, "{target:?} {level}");
        }
    }
}

#[test]
fn a_library_that_changes_the_frames_runs_and_has_no_table() {
    let source = "extern putchar(i32) i32\nexport proc main()\nputchar('k')\nend\n";
    let x86_64 = ["on prologue `push rbp`", "on epilogue `add rsp, 8\\nret`", "on tail_call(to) `ud2`"];
    let aarch64 = ["on prologue `stp x29, x30, [sp, -16]!`", "on epilogue `ldp x29, x30, [sp], 16\\nret`"];
    let riscv64 =
        ["on prologue `addi sp, sp, -16\\nsd ra, 0(sp)`", "on epilogue `ld ra, 0(sp)\\naddi sp, sp, 16\\nret`"];
    for (target, parts) in
        [(NASM, &x86_64[..]), (GNU, &x86_64), (FASM, &x86_64), (AARCH64, &aarch64), (RISCV64, &riscv64)]
    {
        let has_table = |part: &str| {
            let library = format!("import \"{}\"\n{part}\n", target.library);
            let sandbox = Sandbox::with(&[("own.capy", &library), ("a.pasm", source)]);
            assert_eq!(sandbox.capy(&["exec", "-O0", "own.capy", "a.pasm"]).ok(), "k", "{library}");
            sandbox.capy(&["build", "-c", "own.capy", "a.pasm", "-o", "a.o"]).ok();
            target.tool(&sandbox, "readelf --debug-dump=frames a.o").ok().contains(" FDE ")
        };
        assert!(has_table(""), "{target:?}");
        for part in parts.iter().chain(&["on proc(symbol) `${symbol}:`"]) {
            assert!(!has_table(part), "{target:?} {part}");
        }
    }
}

#[test]
fn no_frame_and_no_allocation_passes_over_a_guard_page() {
    let (mut source, mut divers) = (String::from("signature Diver(ptr u8)\nsignature Leaf(int) u8\n"), Vec::new());
    // Each touches only the bottom of its bytes, and every other one calls a leaf that does the same.
    for size in [1500, 2024, 2040, 3000, 4072, 4080, 4096, 4104, 8192, 40000, 200000] {
        for (kind, bytes) in [("fixed", format!("u8[{size}]")), ("late", format!("ptr u8 = alloca({size} + none)"))] {
            let (n, name) = (divers.len(), format!("{kind}_{size}"));
            source += &format!(
                "proc leaf_{name}(at int) u8\nvar bytes u8[{size}]\nvolatile u8[bytes + at] = 1\nreturn 0\nend
                export var to_leaf_{name} ptr = leaf_{name}
                proc {name}(above ptr u8)\nvar bytes {bytes}\nDiver[divers[{n}]](bytes)\nbytes[0] = above[0]\nend
                proc with_leaf_{name}(above ptr u8)\nvar bytes {bytes}\nLeaf[to_leaf_{name}](0)
                Diver[divers[{n} + 1]](bytes)\nbytes[0] = above[0]\nend\n"
            );
            divers.extend([name.clone(), format!("with_leaf_{name}")]);
        }
    }
    source += &format!("export var none int\nexport var divers ptr[] = [{}, 0]\n", divers.join(", "));
    let sandbox = with_inputs(&["guard.c"]);
    sandbox.write("divers.pasm", source);
    for target in TARGETS {
        let said = sandbox.capy(&["exec", target.library, "divers.pasm", "guard.c"]);
        assert_eq!(said.stdout, format!("{} stopped\n", divers.len()), "{target:?} {said:?}");
    }
}
