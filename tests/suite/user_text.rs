//! A user's text stays text: no string, comment or file name becomes an instruction, a directive or template code.

use crate::portable::{SMALL_TARGETS, TARGETS};
use crate::sandbox::Sandbox;

/// Each would end a string or a comment in some dialect, or start something in a template.
const HOSTILE: [&str; 14] = [
    "\"; bad",
    "'; bad",
    "`; bad",
    "\nbad",
    "\rbad",
    "\\",
    "*/ bad /*",
    "**// bad",
    "${1 / 0}",
    "{{ 1 / 0 }}",
    "{% bad %}",
    "%[bad] %!bad",
    "\u{1a}\u{c}\u{2028}bad é",
    "; # // \\\"",
];

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r"))
}

/// A file's name cannot hold a slash, and the comment has what is left of each.
fn assert_prints_them(
    target: &str,
    flags: &[&str],
    source: impl Fn(String) -> String,
    print: impl Fn(String) -> String,
) {
    let statement = |text: &&str| format!("{} # {}\n", print(quoted(text)), text.replace(['\n', '\r'], ""));
    let name = HOSTILE.concat().replace('/', "");
    let sandbox = Sandbox::with(&[(&name, &source(HOSTILE.iter().map(statement).collect()))]);
    assert_eq!(sandbox.capy(&[&["exec", target, &name], flags].concat()).ok(), HOSTILE.concat(), "{target} {flags:?}");
}

#[test]
fn in_the_portable_language_with_annotations_too() {
    let start = "extern putchar(int) int\nexport proc print(text ptr u8)
        while text[0]\nputchar(int(text[0]))\ntext += 1\nend\nend";
    for target in TARGETS.into_iter().chain(SMALL_TARGETS) {
        let source = |statements| format!("{start}\nexport proc main() int\n{statements}end\n");
        assert_prints_them(target, &["--annotate", "-O0"], source, |text| format!("print({text})"));
        // A statement of several lines has its comments inside it.
        assert_prints_them(target, &["--annotate"], source, |text| format!("print( # */ bad \\\n{text})"));
    }
}

#[test]
fn in_the_stack_language() {
    for target in ["stack/x86_64", "stack/aarch64", "stack/riscv64"] {
        let source = |statements| format!("extern printf ...\nproc main\n{statements}end\n");
        assert_prints_them(target, &[], source, |text| format!("call printf \"%s\" {text}"));
    }
}

#[test]
fn names_may_be_longer_than_an_assembler_takes() {
    let source = "var NAME1 int = 3\nvar NAME2 int = 4\nexport proc main() int\nif NAME1\ngoto NAME\nend\nNAME1 = 0
        label NAME\nreturn NAME1 * NAME2\nend\n";
    let sandbox = Sandbox::with(&[("long.pasm", &source.replace("NAME", &"long".repeat(2_000)))]);
    for target in TARGETS.into_iter().chain(SMALL_TARGETS) {
        assert_eq!(sandbox.capy(&["exec", "-O0", target, "long.pasm"]).status, 12, "{target}");
    }
}

#[test]
fn a_comma_in_the_temporary_folder_is_no_option_of_the_emulator() {
    let sandbox =
        Sandbox::with(&[("a.pasm", "extern putchar(int)\nexport proc main()\nputchar('!')\nend"), ("a,b/file", "")]);
    assert_eq!(sandbox.shell("TMPDIR=$PWD/a,b $CAPY exec portable/8086 a.pasm").ok(), "!");
}

#[test]
fn any_name_is_legal_in_the_portable_language() {
    let names = "rax al si byte rel abs at section format mod used add org db times x0 sp lsl a0 zero L1 _ \
                 start finish halted image_end stack_size must_fit reaching __LINE__ string f64_0 routine";
    let each = |line: &dyn Fn(&str) -> String| names.split(' ').map(line).collect::<String>();
    let start =
        format!("extern putchar(int) int\n{}", each(&|name| format!("export proc {name}() int\nreturn '.'\nend\n")));
    let calls = each(&|name| format!("goto {name}\nlabel {name}\nputchar({name}())\n"));
    let sandbox = Sandbox::with(&[("names.pasm", &format!("{start}export proc main() int\n{calls}end\n"))]);
    for target in TARGETS.into_iter().chain(SMALL_TARGETS) {
        assert_eq!(sandbox.capy(&["exec", "-O0", target, "names.pasm"]).ok(), each(&|_| ".".into()), "{target}");
    }
}
