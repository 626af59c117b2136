//! Drives gdb in batch mode, through QEMU's stub if the CPU is not the host's.

use super::Target;
use crate::sandbox::Sandbox;

/// What gdb says when it runs `script` on `program`, stopped at the first instruction of `every_way`.
pub fn debugged(target: Target, sandbox: &Sandbox, script: &str) -> String {
    let gdb = "timeout 120 gdb-multiarch -nx -batch -x script program 2>&1";
    // With SVE, gdb takes v8 from z8, and not from where a table says that it was saved.
    let older = if target.cpu == "aarch64" { "QEMU_CPU=cortex-a53 " } else { "" };
    let (start, line) = match target.emulator() {
        None => ("break *every_way\nrun\n".to_owned(), gdb.to_owned()),
        Some(qemu) => (
            format!("set sysroot /usr/{}\ntarget remote stub\nbreak *every_way\ncontinue\n", target.triple()),
            format!(
                "{older}{qemu} -g stub ./program >/dev/null 2>&1 & stub=$!
                while [ ! -S stub ] && kill -0 $stub; do sleep 0.05; done
                {gdb}; status=$?; kill -KILL $stub 2>/dev/null; exit $status"
            ),
        ),
    };
    sandbox.write("script", format!("set confirm off\nset backtrace past-main on\n{start}delete\n{script}kill\n"));
    let said = sandbox.shell(&line);
    assert_eq!(said.status, 0, "{target:?}\n{}{}", said.stdout, said.stderr);
    said.stdout
}

/// Each frame of each backtrace, as `name file:line`.
pub fn frames(said: &str) -> Vec<String> {
    let frame = |line: &str| {
        let (call, place) = line.strip_prefix('#')?.split_once(" () at ")?;
        Some(format!("{} {}", call.rsplit(' ').next()?, place.rsplit('/').next()?))
    };
    said.lines().filter_map(frame).collect()
}

/// Steps through `every_way`. At each instruction, gdb must give the caller what it really had when it made its call:
/// the place to return to, the stack pointer and the preserved registers.
pub fn assert_unwinds_at_each_step(target: Target, sandbox: &Sandbox) {
    let numbered = |pattern: &str, numbers: std::ops::Range<u32>| {
        numbers.map(|n| pattern.replace('N', &n.to_string())).collect::<String>()
    };
    // What is true at a proc's first instruction, and the registers that it must give back.
    let (returning, preserved) = match target.cpu {
        "x86_64" => ("*(long *)$sp, $sp + 8", ", $rbx, $rbp".to_owned() + &numbered(", $rN", 12..16)),
        "i386" => ("*(long *)$sp, $sp + 4", ", $ebx, $esi, $edi, $ebp".to_owned()),
        "arm" => ("$lr & ~1, $sp", numbered(", $rN", 4..12)),
        "aarch64" => ("$x30, $sp", numbered(", $xN", 19..30) + &numbered(", $vN.d.u[0]", 8..12)),
        _ => ("$ra, $sp", numbered(", $sN", 1..12) + ", $fp" + &numbered(", (long)($fsN.double * 4)", 0..4)),
    };
    let format = " %lx".repeat(2 + preserved.matches(',').count());
    let script = format!(
        "up-silently\nset $last = $pc\ndown-silently\nwhile $pc != $last
        x/i $pc\nprintf \"entry{format}\\n\", {returning}{preserved}
        up-silently\nprintf \"caller{format}\\n\", $pc, $sp{preserved}\nstepi\nend\n"
    );
    let said = debugged(target, sandbox, &script);
    let lines = |start: &'static str| said.lines().filter_map(move |line| line.strip_prefix(start));
    let (mut callers, mut is_entered, mut deepest) = (Vec::<&str>::new(), true, 0);
    for ((instruction, entry), caller) in lines("=> 0x").zip(lines("entry ")).zip(lines("caller ")) {
        let address = instruction.split([' ', ':']).next();
        if is_entered {
            callers.push(entry);
        } else if callers.last().unwrap().split(' ').next() == address {
            callers.pop();
        }
        assert_eq!(Some(&caller), callers.last(), "{target:?} at {instruction}");
        let mnemonic = instruction.split_once(":\t").unwrap().1.split_whitespace().next().unwrap();
        is_entered = ["call", "bl", "blr", "blx", "jal", "jalr"].contains(&mnemonic);
        deepest = deepest.max(callers.len());
    }
    assert_eq!((deepest, callers.len()), (10, 1), "{target:?}");
}
