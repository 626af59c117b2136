//! A user's text stays text: no string, comment or file name becomes an instruction, a directive or template code.

use crate::portable::{SMALL_TARGETS, TARGETS};
use crate::sandbox::{Finished, Sandbox, assert_has};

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

/// Each statement writes its operand by another route.
const ROUTES: &str = "helper same x = x
function said\narg capture x string\nwrite (decoded x)\nend
function held\narg capture x raw\ntemplate\n${x}\nend\nend
function laid\narg capture x raw\njinja\n{{ x ~ '' }}\nend\nend
function helped\narg capture x raw\nwrite (upper (same x))\nend
function quoted\narg capture x raw\nwrite (toJSON [x])\nend
function filtered\narg capture x raw\nwrite `${x | trim}`\nend
function expanded\narg capture x raw\nexpand `rest ${x}`\nend
function rest\narg capture x tail\nwrite x\nend
function escaped\narg capture x raw\nwrite (c_escaped x)\nend
function counted\narg capture x raw\nwrite (len x)\nend
function refused\narg capture x raw\nerror x\nend
function misused\narg capture x raw\nwrite (x * 2)\nend
";
const WRITERS: [&str; 7] = ["said", "held", "laid", "helped", "quoted", "filtered", "expanded"];

fn routed(source: &str) -> Finished {
    Sandbox::with(&[("lib.capy", ROUTES), ("source", source)]).capy(&["run", "lib.capy", "source"])
}

#[test]
fn a_lone_byte_is_refused_at_its_escape() {
    for statement in WRITERS {
        let message = routed(&format!("escaped \"\\xa9\"\n{statement} \"<\\xA9>\"\n")).fails(1);
        assert_has(&message, "the output would hold the byte \\xA9");
        assert_has(&message, "--> source:2:");
    }
    let sandbox = Sandbox::with(&[("lib.capy", "function go\nwrite \"\\xa9\"\nend\n"), ("source", "go\n")]);
    assert_has(&sandbox.capy(&["run", "lib.capy", "source"]).fails(1), "--> lib.capy:2:8");
    assert_has(&routed("refused \"a\\xa9\"").fails(1), "error: a\\xA9\n");
    assert_has(&routed("misused \"a\\xa9\\n\"").fails(1), "the string \"a\\xA9\\n\"");
}

#[test]
fn bytes_make_a_character_or_an_escape() {
    assert_eq!(routed("said \"\\xc3\"\nsaid \"\\xa9\"\nescaped \"\\xa9\"\ncounted \"\\xa9\"").ok(), "é\\2511");
}

#[test]
fn private_and_unassigned_characters_stay_as_they_are() {
    let text = "\u{e000}\u{f0000}\u{10ff80}\u{10ffa9}\u{10ffff}\u{dff80}\u{dffa9}\u{dffff}";
    for statement in WRITERS {
        assert_has(&routed(&format!("{statement} \"{text}\"")).ok(), text);
    }
    assert_has(&routed(&format!("refused \"{text}\"")).fails(1), &format!("error: {text}\n"));
    assert_eq!(routed("counted \"\u{10ffa9}\"").ok(), "1");
    let octal: String = text.bytes().map(|byte| format!("\\{byte:03o}")).collect();
    assert_eq!(routed(&format!("escaped \"{text}\"")).ok(), octal);
    let sandbox = Sandbox::with(&[
        ("a.pasm", &format!("extern printf(ptr, ...) i32\nexport proc main()\nprintf(\"{text}\")\nend\n")),
        ("a.sasm", &format!("extern printf ...\nproc main\ncall printf \"{text}\"\nend\n")),
    ]);
    assert_eq!(sandbox.capy(&["exec", "portable/x86_64", "--annotate", "a.pasm"]).stdout, text);
    assert_eq!(sandbox.capy(&["exec", "stack/x86_64", "a.sasm"]).stdout, text);
}
