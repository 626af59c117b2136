//! Macro expansion beside m4 on the same work, and how its time grows with the input; and plain NASM through
//! `macros/nasm` beside `nasm -E`.
//!
//! `cargo bench --bench macros [-- STATEMENTS]`. It needs the Debian packages m4, nasm and time.

mod measure;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use measure::side_by_side;

const CAPY: &str = env!("CARGO_BIN_EXE_capy");
const LIBRARY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/macros/lib.capy");
const M4_LIBRARY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/macros/lib.m4");
const PLAIN_NASM: &str = include_str!("../samples/portable/goldens/compress.portable-x86_64.asm");
/// Within the limit on open blocks.
const DEEPEST: usize = 90_000;

fn main() -> Result<()> {
    let count: usize = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1_000_000);
    let depth = (count / 10).min(DEEPEST);
    let folder = tempfile::tempdir()?;
    let source = mixed(count);
    let files = [
        ("m4", in_m4(&source)),
        ("long", source),
        ("short", mixed(count / 10)),
        ("deep", nested(depth)),
        ("shallow", nested(depth / 10)),
    ];
    files.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;

    let [long, short, deep, shallow] = ["long", "short", "deep", "shallow"].map(|name| [CAPY, "run", LIBRARY, name]);
    let [m4, long, short, deep, shallow] =
        side_by_side(folder.path(), [&["m4", M4_LIBRARY, "m4"], &long, &short, &deep, &shallow])?;
    ensure!(long.stdout == m4.stdout, "capy and m4 gave different output, so they did different work");

    println!("{count} statements");
    for (name, run) in [("capy", &long), ("m4", &m4)] {
        println!("  {name:4} {:7.3} s, peak {:.0} MiB", run.seconds, run.peak_mib);
    }
    println!("  capy is {:.2} x as fast as m4", m4.seconds / long.seconds);
    println!("10 x the statements: {:.1} x the time", long.seconds / short.seconds);
    println!("10 x the nesting, to {depth} blocks: {:.1} x the time", deep.seconds / shallow.seconds);
    [1, 10, 100].into_iter().try_for_each(|copies| pass_through(&PLAIN_NASM.repeat(copies), folder.path()))
}

fn pass_through(source: &str, folder: &Path) -> Result<()> {
    fs::write(folder.join("plain.asm"), source)?;
    let [capy, nasm] =
        side_by_side(folder, [&[CAPY, "run", "macros/nasm", "plain.asm"], &["nasm", "-E", "plain.asm"]])?;
    ensure!(capy.stdout == source.as_bytes(), "plain NASM did not come through unchanged");
    println!("{} lines of plain NASM: {:.2} x as fast as nasm -E", source.lines().count(), nasm.seconds / capy.seconds);
    Ok(())
}

/// About `count` statements of every kind, in blocks up to three deep.
fn mixed(count: usize) -> String {
    let (mut lines, mut round) = (Vec::new(), 0);
    while lines.len() < count {
        let name = |offset: usize| format!("v{}", (round * 7 + offset * 131) % 500);
        let (blocks, values) = (round % 4, 1 + round % 5);
        lines.extend((0..blocks).map(|level| format!("repeat {}", name(level))));
        lines.extend((0..values).map(|value| format!("push {}", name(value))));
        lines.extend((0..3).map(|copy| format!("copy {} {}", name(copy), name(copy + 1))));
        lines.push(format!("element {} {}", name(0), round % 1000));
        lines.extend((0..values).map(|value| format!("pop {}", name(value + 2))));
        lines.extend((0..blocks).map(|_| "end".to_owned()));
        round += 1;
    }
    lines.join("\n") + "\n"
}

fn nested(depth: usize) -> String {
    "repeat n\ncopy a b\n".repeat(depth) + &"end\n".repeat(depth)
}

/// `copy a b` becomes `copy(a,b)`.
fn in_m4(source: &str) -> String {
    let call = |line: &str| match line.split_once(' ') {
        Some((name, operands)) => format!("{name}({})\n", operands.replace(' ', ",")),
        None => format!("{line}\n"),
    };
    source.lines().map(call).collect()
}
