//! A private name is the source's own, whatever the start-up code, the assembler or the linker means by it.

use std::collections::BTreeSet;
use std::fmt::Write;

use capy::{Input, Options};
use regex::Regex;

use super::{SMALL_TARGETS, TARGETS, executed, x86_64};
use crate::sandbox::Sandbox;

/// Of the linker scripts, the C library's start-up code and the assemblers.
const TOOLS_NAMES: &str = "_start _init _fini _end _edata _etext etext edata __bss_start __bss_start__ __bss_end__ \
    _bss_end__ __end__ __BSS_END__ __DATA_BEGIN__ __SDATA_BEGIN__ __data_start __dso_handle __libc_start_main _DYNAMIC \
    _GLOBAL_OFFSET_TABLE_ __ehdr_start __LINE__ __BITS__ getchar _main _putchar long slot string routine";

/// Those, and every word of what the target itself writes around a program.
fn awkward_names(target: &str) -> Vec<String> {
    let source = "extern putchar(int)\nextern getchar() int\nextern exit(int)\nexport proc main(n int)
        putchar(getchar() / n)\nexit(0)\nend";
    let text = Sandbox::with(&[("a.pasm", source)]).capy(&["run", target, "a.pasm"]).ok() + TOOLS_NAMES;
    let words: BTreeSet<_> =
        Regex::new(r"\b[A-Za-z_]\w*").unwrap().find_iter(&text).map(|word| word.as_str()).collect();
    let library = x86_64();
    let is_free = |word: &&str| {
        let source = format!("extern putchar(int)\nvar {word} int\nexport proc main()\nend");
        library.transpile(Input::text("a.pasm", source), &Options::default()).is_ok()
    };
    words.into_iter().filter(is_free).map(str::to_owned).collect()
}

/// It prints a dot for each proc or datum that is what it should be.
fn program_naming(names: &[String], as_procs: bool) -> String {
    let (mut declarations, mut checks) = (String::new(), String::new());
    for (n, name) in names.iter().enumerate() {
        let (declaration, direct, indirect) = match as_procs {
            true => (format!("proc {name}() int\nreturn {n}\nend"), format!("{name}()"), format!("Get[at{n}]()")),
            false => (format!("var {name} int = {n}"), name.to_owned(), format!("int[at{n}]")),
        };
        writeln!(declarations, "{declaration}\nexport var at{n} ptr = {}{name}", if as_procs { "" } else { "&" })
            .unwrap();
        writeln!(checks, "putchar('.' + ({direct} != {n}) + ({indirect} != {n}))").unwrap();
    }
    format!("extern putchar(int)\nsignature Get() int\n{declarations}export proc main() int\n{checks}end\n")
}

#[test]
fn a_private_name_clashes_with_nothing() {
    for target in TARGETS.into_iter().chain(SMALL_TARGETS) {
        let names = awkward_names(target);
        for (as_procs, level) in [(true, "-O0"), (true, "-O2"), (false, "-O0")] {
            assert_eq!(
                executed(&program_naming(&names, as_procs), target, &[level]),
                ".".repeat(names.len()),
                "{target}"
            );
        }
    }
}

#[test]
fn a_shortened_name_clashes_with_no_local_constant() {
    let name = "n".repeat(5_000);
    let source = format!(
        "var {name} u8 = 'a'\nextern putchar(int)\nexport proc main(i int) int\nconst long u8[] = \"b\"
        putchar(int(volatile u8[&{name}]))\nputchar(int(volatile u8[long]))\nend"
    );
    for target in TARGETS.into_iter().chain(SMALL_TARGETS) {
        assert_eq!(executed(&source, target, &[]), "ab", "{target}");
    }
}

#[test]
fn only_the_programs_own_main_or_start_is_its_entry() {
    let main = "export proc main() int\nreturn 7\nend";
    let leave = "asm `li a7, 93\necall` in a0 = 7";
    for (first, second) in [
        (main, "var main int = 1\nexport var p ptr = &main"),
        ("proc main() int\nreturn 1\nend\nexport var p ptr = main", main),
        ("proc main() int\nreturn 7\nend", ""),
        (&format!("export proc _start()\n{leave}\nend\nexport proc main()\nend"), ""),
        (main, "var _start int = 1\nexport proc f()\nasm `la a0, _start` clobbers a0\nend"),
    ] {
        let sandbox = Sandbox::with(&[("a.pasm", first), ("b.pasm", second)]);
        assert_eq!(sandbox.capy(&["exec", "-O0", "portable/rv32i", "a.pasm", "b.pasm"]).fails(7), "", "{first}");
    }
}

#[test]
fn an_extern_that_is_linked_as_one_of_the_files_own_names_is_that_thing() {
    let source = r#"extern putchar(int)
        var own int
        export var shown int
        extern var other int
        extern var again int
        extern twice(int) int
        attribute other link "own"
        attribute shown link "public"
        attribute again link "public"
        attribute twice link "double"
        proc double(n int) int
            return 2 * n
        end
        export proc main()
            own = 1
            other = 'a'
            shown = 1
            again = 49
            putchar(own)
            putchar(twice(shown))
        end"#;
    super::prints(&TARGETS, source, "ab");
}

#[test]
fn the_optimiser_keeps_the_layout_of_a_named_section() {
    let source = r#"extern putchar(int)
        var head i32 = 1
        var table i32[40] = [2]
        attribute head section "tab"
        attribute table section "tab"
        export proc main()
            putchar('0' + int(table) - int(&head))
        end"#;
    super::prints(&TARGETS[..1], source, "4");
}

#[test]
fn the_size_of_an_element_that_looks_like_an_array_of_arrays_gets_a_warning() {
    let output = |operand: &str| {
        let source = format!("export proc f(p ptr) int\nreturn sizeof({operand})\nend");
        x86_64().transpile(Input::text("a.pasm", source), &Options::default()).unwrap()
    };
    assert_eq!(["u8[2][3]", "u8[p][3]", "u8[3]"].map(|operand| output(operand).remarks.len()), [1, 0, 0]);
    assert_eq!(output("u8[2][3]").text, output("u8").text);
}
