//! What a linker sees of our symbols, in a program and in a shared library.

use super::{AARCH64, ARM, FASM, GNU, I386, NASM, RISCV64, TARGETS, Target, with_chain, with_inputs};
use crate::sandbox::{Sandbox, assert_has};

/// Each symbol of a file as `name type size`.
fn symbols(target: Target, sandbox: &Sandbox, file: &str) -> Vec<String> {
    let table = target.tool(sandbox, &format!("readelf -sW {file}")).ok();
    let rows = table.lines().map(|row| Vec::from_iter(row.split_whitespace())).filter(|row| row.len() == 8);
    rows.filter(|row| row[6] != "UND").map(|row| format!("{} {} {}", row[7], row[3], row[2])).collect()
}

#[test]
fn every_symbol_has_its_type_and_size() {
    let source = "export var open i32 = 1\nvar closed u8[100]\nconst table i16[3] = [1, 2, 3]\nvar offset i64 = 2
        export var own i64\nattribute own thread\nvar ours i32[3]\nattribute ours thread
        export var odd u8[5]\nattribute odd link \"size\"\nattribute odd section \".odd\"
        proc length() ptr\nreturn ours\nend\nexport proc outer() ptr\nreturn &own\nend
        export var all ptr[] = [closed, table, &offset, length]\n";
    let sandbox = Sandbox::with(&[("a.pasm", source)]);
    for target in [NASM, GNU, AARCH64, RISCV64, I386, ARM] {
        sandbox.capy(&["build", "-c", target.library, "a.pasm", "-o", "a.o"]).ok();
        let found = symbols(target, &sandbox, "a.o");
        let data = ["open OBJECT 4", "closed OBJECT 100", "table OBJECT 6", "offset OBJECT 8", "size OBJECT 5"];
        for symbol in data.iter().chain(&["own TLS 8", "ours TLS 12"]) {
            assert!(found.iter().any(|each| each == symbol), "{target:?} {symbol} {found:#?}");
        }
        let ranges = target.tool(&sandbox, "readelf --debug-dump=frames a.o").ok();
        let lengths = ranges.lines().filter_map(|line| {
            let (start, end) = line.split_once("pc=")?.1.split_once("..")?;
            Some(u64::from_str_radix(end, 16).ok()? - u64::from_str_radix(start, 16).ok()?)
        });
        let lengths = Vec::from_iter(lengths);
        assert_eq!(lengths.len(), 2, "{ranges}");
        for (name, length) in ["length", "outer"].iter().zip(lengths) {
            assert!(length > 0 && found.contains(&format!("{name} FUNC {length}")), "{target:?} {name} {found:#?}");
        }
    }
}

#[test]
fn common_data_keeps_its_name() {
    let source = "common data $shared = { z 12 }\nexport function l $f() {\n@start\nret $shared\n}\n";
    let sandbox = Sandbox::with(&[("a.ssa", source)]);
    for target in [NASM, GNU] {
        sandbox.capy(&["build", "-c", target.library, "a.ssa", "-o", "a.o"]).ok();
        assert_has(&target.tool(&sandbox, "nm a.o").ok(), " C shared\n");
    }
}

#[test]
fn no_label_of_nasm_reaches_a_profiler() {
    let found = symbols(NASM, &with_chain(NASM.library, &[]), "program");
    assert_eq!(found.iter().filter(|symbol| symbol.contains("many_exits")).count(), 1, "{found:#?}");
}

#[test]
fn a_program_and_a_shared_library_agree_on_what_it_exports() {
    let sandbox = with_inputs(&["library.pasm", "program.c"]);
    for target in TARGETS {
        let (threads, tail) = if target == FASM { ("-DNONE", "") } else { ("-DTHREADS", " 109 8 122 21") };
        let names = if target == NASM || target == I386 { "-DPLAIN_NAMES" } else { "-DODD_NAMES" };
        let assert_agrees = |kind: &str| {
            let line = format!("gcc -Wl,--fatal-warnings {threads} {names} {kind} program.c ./library.so -o program");
            target.tool(&sandbox, &line).ok();
            assert_eq!(target.run(&sandbox), format!("42 42 5 30 1 1 1 1 6 7 1{tail}"), "{target:?} {kind}");
        };
        sandbox.capy(&["build", "-c", threads, names, target.library, "library.pasm", "-o", "library.o"]).ok();
        target.tool(&sandbox, "gcc -shared -Wl,--fatal-warnings library.o -o library.so").ok();
        assert_agrees("-fPIE -pie");
        assert_agrees("-fno-pie -no-pie");
        // Only the flag tells that this is no program.
        sandbox.write("with_main.pasm", "include \"library.pasm\"\nexport proc main()\nend\n");
        sandbox.capy(&["build", "--shared", threads, names, target.library, "with_main.pasm", "-o", "library.so"]).ok();
        assert_agrees("-fno-pie -no-pie");
    }
}

#[test]
fn a_program_reaches_what_it_exports_directly() {
    let library = "export var counter int\nexport proc bump()\ncounter += 1\nend\n";
    let sandbox = Sandbox::with(&[("library.pasm", library), ("program.pasm", &library.replace("bump", "main"))]);
    for (target, lookup) in [(NASM, "..got"), (GNU, "@GOT"), (FASM, "slot."), (AARCH64, ":got:"), (RISCV64, " la ")] {
        let looks_up = |file| sandbox.capy(&["run", target.library, file]).ok().contains(lookup);
        assert!(looks_up("library.pasm") && !looks_up("program.pasm"), "{target:?}");
    }
}

#[test]
fn data_whose_size_fasm_cannot_give_stays_out_of_a_shared_library() {
    let main = "extern var odd u8[3]\nexport proc main() i32\nreturn i32(odd[2])\nend\n";
    let sandbox = Sandbox::with(&[("odd.pasm", "\nexport var odd u8[3] = [1, 2, 3]\n"), ("main.pasm", main)]);
    let refusal = sandbox.capy(&["build", "--shared", FASM.library, "odd.pasm", "-o", "odd.so"]).fails(1);
    assert_has(&refusal, "FASM cannot give the size of `odd`");
    assert_has(&refusal, "odd.pasm:2");
    sandbox.capy(&["build", "-c", FASM.library, "odd.pasm", "-o", "odd.o"]).ok();
    assert_has(&FASM.tool(&sandbox, "gcc -shared odd.o -o odd.so").fails(1), "`odd' can not be used");
    assert_eq!(sandbox.capy(&["exec", FASM.library, "main.pasm", "odd.o"]).status, 3);
}
