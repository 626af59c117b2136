//! The project's own sources and libraries, for the fuzzer to damage.

use std::fs;
use std::path::Path;

use crate::source::bundled;

/// Small, and yet it needs a good part of a machine.
const PORTABLE_PROBE: &str = "extern g(int, ...) int\nvar table u8[] = \"text\"\nexport proc main(a int, b u8) int
    var cells i16[40]\nwhile a < int(b)\ncells[a] = i16(g(a * 3, table[a] >> 1)) / 7
    a += 1\nend\nreturn a != 5\nend\n";
const PORTABLE_CONDITIONS: &str = "const A = 2\nstruct S\n%if A > 1 && !defined(B)\nx i16\n%endif\ny u8\nend
    export proc main() int\nconst B = sizeof(S)\n%if B == 3 || NAME != \"x\"\nreturn 1\n%elif A\nif A\nreturn 2\nend
    %else\n%error \"no\"\n%endif\nreturn 0\nend\n";
const STACK_PROBE: &str =
    "extern g ... -> int\nint n 1\nproc main a\nloop a\ncall g \"text\" n\nlt a\npop a\nend\nend\n";

pub struct Corpus {
    pub portable: Vec<String>,
    pub stack: Vec<String>,
    pub il: Vec<String>,
    pub nasm: Vec<String>,
    /// Each with a source.
    pub small_libraries: Vec<(String, String)>,
    pub large_libraries: Vec<(String, String)>,
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn files(folders: &[&str], extension: &str) -> Vec<String> {
    let entries =
        folders.iter().flat_map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap());
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().filter(|path| path.extension().is_some_and(|its| its == extension)).map(read).collect()
}

/// The parts of a file that each start with a line `--- name`.
fn cases(path: &str) -> Vec<String> {
    read(path).split("\n--- ").skip(1).map(|case| case.split_once('\n').unwrap().1.to_owned() + "\n").collect()
}

impl Corpus {
    pub fn read() -> Corpus {
        let print = read("samples/portable/print.pasm");
        let portable = files(&["samples/portable", "samples/boot", "benches/kernels", "tests/inputs/portable"], "pasm")
            .into_iter();
        let portable = portable.map(|source| source.replace("include \"print.pasm\"\n", &print));
        let with_source = |case: String| {
            let mut parts = case.split("=== ").map(|part| part.trim_start_matches("source\n").to_owned());
            (parts.next().unwrap(), parts.next().unwrap_or_default())
        };
        let rules = ["shapes", "effects", "faulty-libraries", "over-an-assembler", "faulty-over-an-assembler"]
            .map(|name| format!("tests/inputs/library-language/{name}.txt"));
        let teaching = ["arguments", "fresh-labels", "register-stack", "typed-ops"]
            .map(|name| ["lib", "demo"].map(|file| read(format!("samples/teaching/{name}/{file}.capy"))).into());
        // The imports are all that a part needs beside it.
        let large = |name: &str, imports: &[&str]| {
            let imports: String = imports.iter().map(|import| format!("import \"{import}\"\n")).collect();
            let probe = if name.starts_with("stack") { STACK_PROBE } else { PORTABLE_PROBE };
            (imports + bundled(&format!("{name}.capy")).unwrap(), probe.to_owned())
        };
        Corpus {
            portable: portable
                .chain(cases("tests/inputs/portable/rejected.txt"))
                .chain([PORTABLE_PROBE.into(), PORTABLE_CONDITIONS.into()])
                .collect(),
            stack: [files(&["samples/stack", "tests/inputs/stack"], "sasm"), cases("tests/inputs/stack/rejected.txt")]
                .concat(),
            il: [files(&["samples/il", "tests/inputs/il"], "ssa"), cases("tests/inputs/il/rejected.txt")].concat(),
            nasm: [files(&["samples/nasm", "tests/inputs/nasm"], "asm"), cases("tests/inputs/nasm/faulty.txt")]
                .concat(),
            small_libraries: rules.iter().flat_map(|path| cases(path)).map(with_source).chain(teaching).collect(),
            large_libraries: vec![
                large("machine/rv32i", &["portable/language", "portable/gnu"]),
                large("machine/aarch64", &["portable/language", "portable/gnu"]),
                large("machine/x86_64", &["portable/x86_64"]),
                large("machine/8086", &["portable/8086"]),
                large("machine/fallbacks", &["portable/rv32i"]),
                large("portable/language", &["portable/gnu", "machine/rv32i"]),
                large("portable/layout", &["portable/rv32i"]),
                large("stack/x86_64", &[]),
            ],
        }
    }
}
