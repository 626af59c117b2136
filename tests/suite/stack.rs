//! The stack language on every CPU: programs are assembled, linked and run.

mod c_types;
mod released;

use std::fmt::Write;

use capy::{Input, Library, Options};

use crate::pages::run_examples;
use crate::sandbox::{CHECKOUT, Sandbox, assert_has};

const LIBRARIES: [&str; 3] = ["stack/x86_64", "stack/aarch64", "stack/riscv64"];

/// `target` is a library, with any flags and further files of the build.
fn assert_prints_in(sandbox: &Sandbox, target: &[&str], source: &str, expected: &str) {
    sandbox.write("program.sasm", source);
    let printed = sandbox.capy(&[&["exec"], target, &["program.sasm"]].concat()).ok();
    assert!(printed == expected, "{target:?} printed\n{printed}\nin place of\n{expected}\nfor\n{source:.30000}");
}

fn assert_prints(source: &str, expected: &str) {
    LIBRARIES.iter().for_each(|library| assert_prints_in(&Sandbox::with(&[]), &[library], source, expected));
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

fn errors(library: &str, source: &str) -> capy::Error {
    let options = Options::default();
    let library = Library::open(library, &options).unwrap();
    library.transpile(Input::text("faulty.sasm", source), &options).expect_err(source)
}

#[test]
fn the_programs_for_each_rule_pass() {
    let report = Sandbox::with(&[]).capy(&["test", &format!("{CHECKOUT}/tests/inputs/stack")]).ok();
    assert_has(&report, " 0 failed, 0 skipped");
}

#[test]
fn each_broken_rule_is_one_error_at_its_line() {
    let mut messages = String::new();
    for case in include_str!("../inputs/stack/rejected.txt").split("\n--- ").skip(1) {
        let (name, source) = case.split_once('\n').unwrap();
        let marked = source.lines().position(|line| line.ends_with("# here")).unwrap() + 1;
        for library in LIBRARIES {
            let error = errors(library, source);
            let blamed: Vec<_> = error.diagnostics().iter().map(|each| each.location().unwrap().line()).collect();
            assert_eq!(blamed, [marked], "{name} on {library}:\n{error}");
        }
        writeln!(messages, "--- {name}\n{}", errors(LIBRARIES[0], source)).unwrap();
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn an_error_hides_no_unrelated_one() {
    let source = "proc f\n push nope\n addi 1.5\n drop\nend\nproc g\n drop\nend\nproc h\n push 1\nend\n";
    let error = errors(LIBRARIES[0], source);
    let blamed: Vec<_> = error.diagnostics().iter().map(|each| each.location().unwrap().line()).collect();
    assert_eq!(blamed, [2, 3, 7, 11], "{error}");
}

#[test]
fn an_argument_register_must_suit_its_value_and_its_callee() {
    for (lines, message) in [
        ("setarg rdi 1.5\ncall printf", "expected an int, but `1.5` is a float"),
        ("setarg xmm0 n\ncall printf", "expected a float, but `n` is an int"),
        ("setarg rdi 1\nsetarg rdi 2\ncall printf", "`rdi` has its argument already"),
        ("setarg rsi 1\nsetarg 1 2\ncall printf", "two arguments of this call go in `rsi`"),
        ("setarg rsi 1\ncall main", "`main` takes no argument in `rsi`"),
        ("setarg x0 1\ncall main", "expected an argument's number or an argument register"),
    ] {
        let error = errors("stack/x86_64", &format!("extern printf ...\nproc main n\n{lines}\nend\n"));
        assert_eq!(error.diagnostics().iter().map(|each| each.message()).collect::<Vec<_>>(), [message]);
    }
}

/// Registers, mnemonics and keywords of the three assemblers, and the words of the language itself.
const AWKWARD_NAMES: &str = "rax al xmm0 byte rel abs at section default wrt near db times seg strict __LINE__ \
    __float64__ x0 w1 sp d8 lsl xzr a0 t6 zero ra fa0 add mov ret end if else loop int proc call true null and or not \
    in define text0 L0 größe 名前 _";

#[test]
fn any_name_is_legal_for_anything() {
    let names: Vec<_> = AWKWARD_NAMES.split_whitespace().collect();
    let each = |line: &dyn Fn(&str, usize) -> String| lines(names.len(), |number| line(names[number], number));
    let show = "setarg 0 \"%ld\\n\"\nsetarg 1\ncall printf";
    let kinds: [(&str, &str); 5] = [
        ("int NAME", "addi NAME NUMBER\npop NAME\nadd 0 NAME"),
        ("float NAME NUMBER", "mul 1 NAME\nftoi"),
        ("buffer NAME 8", "storei NAME NUMBER\nloadi NAME"),
        ("proc NAME NAME -> int\nreturn NAME\nend", "call NAME NUMBER"),
        ("string NAME \"NUMBER\"", "call atol NAME"),
    ];
    for (declaration, usage) in kinds {
        let filled =
            |text: &str| each(&|name, number| text.replace("NUMBER", &number.to_string()).replace("NAME", name));
        let (declarations, uses) = (filled(declaration), filled(&format!("{usage}\n{show}")));
        let source = format!("extern printf ...\nextern atol -> int\n{declarations}proc main\n{uses}end\n");
        assert_prints(&source, &each(&|_, number| number.to_string()));
    }
}

#[test]
fn any_name_is_legal_for_an_extern() {
    let (names, sandbox) = (AWKWARD_NAMES.split_whitespace().collect::<Vec<_>>(), Sandbox::with(&[]));
    let each = |line: &dyn Fn(&str) -> String| lines(names.len(), |number| line(names[number]));
    let callees = each(&|name| format!("proc {name}\ncall puts \"{name}\"\nend"));
    sandbox.write("callees.sasm", format!("extern puts\n{callees}"));
    let (externs, calls) = (each(&|name| format!("extern {name}")), each(&|name| format!("call {name}")));
    for library in LIBRARIES {
        let source = format!("{externs}proc main\n{calls}end\n");
        assert_prints_in(&sandbox, &[library, "callees.sasm"], &source, &each(&|name| name.to_owned()));
    }
}

#[test]
fn data_may_have_any_name_of_the_linkers_and_so_may_a_proc_but_for_the_start_up_codes() {
    let scripts = "_end _edata _etext etext __bss_start __bss_start__ __bss_end__ _bss_end__ __end__ __BSS_END__ \
        __DATA_BEGIN__ __SDATA_BEGIN__";
    let all = format!("{scripts} _start _init _fini __dso_handle __libc_start_main _GLOBAL_OFFSET_TABLE_ _DYNAMIC");
    for (names, declaration, usage) in [
        (&*all, "int NAME 46", "call putchar NAME"),
        (&*all, "buffer NAME 8", "storei NAME 46\nloadi NAME\nsetarg 0\ncall putchar"),
        (scripts, "proc NAME\ncall putchar 46\nend", "call NAME"),
    ] {
        let each =
            |text: &str| names.split_whitespace().map(|name| text.replace("NAME", name) + "\n").collect::<String>();
        let source = format!("extern putchar\n{}proc main\n{}end\n", each(declaration), each(usage));
        assert_prints(&source, &".".repeat(names.split_whitespace().count()));
    }
}

#[test]
fn a_return_holds_whatever_follows_it() {
    let bodies = [
        "return 5\nasm\nend",
        "return 5\nasm\n\nend\nasm\nend",
        "return 5\nstring unused \"\"\nasm\nend",
        "if 0\nreturn 1\nelse\nreturn 5\nasm\nend\nend",
        "if 0\nreturn 1\nelse\nreturn 5\nend\nasm\nend",
        "loop\nreturn 5\nasm\nend\nend",
        "asm\nend\nif 1\nasm\nend\nelse\nend\nreturn 5",
    ];
    for (result, show) in [("int", ""), ("int32", ""), ("uint8", ""), ("float", "ftoi\n")] {
        let procs = lines(bodies.len(), |n| format!("proc p{n} -> {result}\n{}\nend", bodies[n]));
        let calls = lines(bodies.len(), |n| format!("call p{n}\n{show}addi 48\nsetarg 0\ncall putchar"));
        assert_prints(&format!("extern putchar\nasm\nend\n{procs}proc main\n{calls}end\n"), &"5".repeat(bodies.len()));
    }
}

#[test]
fn a_string_may_hold_every_byte() {
    let escapes: String = (1..=255).map(|byte| format!("\\x{byte:02x}1")).collect();
    let source = format!(
        "extern printf ...\nstring text \"{escapes}\"\nproc main\nint at\nloop\naddi text at\nload8\ndup\n\
         setarg 0 \"%ld\\n\"\nsetarg 1\ncall printf\neq 0\nbreak if\naddi at 1\npop at\nend\nend\n"
    );
    assert_prints(&source, &(lines(255, |byte| format!("{}\n49", byte + 1)) + "0\n"));
}

#[test]
fn a_string_may_be_long() {
    let text = "abc\\n".repeat(500_000);
    let show = "call strlen text\nsetarg 0 \"%ld\"\nsetarg 1\ncall printf";
    let source = format!("extern printf ...\nextern strlen -> int\nstring text \"{text}\"\nproc main\n{show}\nend\n");
    assert_prints(&source, "2000000");
}

#[test]
fn frames_may_pass_the_reach_of_every_offset() {
    let (mut source, mut calls, mut expected) = ("extern printf ...\n".to_owned(), String::new(), String::new());
    for locals in [31, 32, 33, 254, 255, 256, 257, 511, 512, 513, 4097, 9000] {
        let declarations = lines(locals, |n| format!("{} v{n} {n}", ["int", "float"][n % 2]));
        let sum = lines(locals, |n| [format!("addi v{n}"), format!("ftoi v{n}\naddi")][n % 2].clone());
        writeln!(source, "proc f{locals}\n{declarations}push 0\npush 0.5\ncall printf \"\"\nswap\n{sum}").unwrap();
        source += "setarg 0 \"%ld %.1f\\n\"\nsetarg 1\nsetarg 2\ncall printf\nend\n";
        writeln!(calls, "call f{locals}").unwrap();
        writeln!(expected, "{} 0.5", locals * (locals - 1) / 2).unwrap();
    }
    assert_prints(&format!("{source}proc main\n{calls}end\n"), &expected);
}

#[test]
fn a_call_may_have_thousands_of_arguments() {
    const COUNT: usize = 4200;
    let words = |word: &dyn Fn(usize) -> String| lines(COUNT, word).replace('\n', " ");
    let parameters = words(&|n| format!("p{n}{}", ["", ":float"][n % 2]));
    let shown = lines(COUNT, |n| format!("call printf \"{}\\n\" p{n}", ["%ld", "%.0f"][n % 2]));
    let arguments = words(&|n| n.to_string());
    let source = format!(
        "extern printf ...\nproc f {parameters}\n{shown}end\n\
         proc main\npush 2.5\ncall f {arguments}\nsetarg 0 \"%.1f\"\nsetarg 1\ncall printf\nend\n"
    );
    assert_prints(&source, &(lines(COUNT, |n| n.to_string()) + "2.5"));
}

#[test]
fn a_branch_may_cross_more_than_a_mebibyte() {
    let filler = |directive: &str| format!("asm\n{directive}\nend\n");
    let sandbox = Sandbox::with(&[]);
    let nops = ["times 1200000 nop", ".fill 300000, 4, 0xD503201F", ".fill 300000, 4, 0x00000013"];
    for (library, nops) in LIBRARIES.into_iter().zip(nops.map(filler)) {
        let source = format!(
            "extern puts\nproc main\nint n 3\nloop n\nsubi n 1\npop n\nif n\n{nops}call puts \"far\"\nend\n\
             continue if n\nbreak if 0\n{nops}end\nend\n"
        );
        assert_prints_in(&sandbox, &[library], &source, "far\nfar\n");
    }
}

#[test]
fn the_teaching_libraries_write_code_that_works() {
    let print_result = "long demo(void); int main(void) { printf(\"%ld\", demo()); }";
    let print_variables = "void demo(void); extern long apples; extern double weight;
        int main(void) { demo(); printf(\"%ld %g\", apples, weight); }";
    let print_dates = "void demo(void); int main(void) { demo(); }
        void show_date(long y, long m, long d) { printf(\"%ld-%ld-%ld \", y, m, d); }";
    for (name, caller, expected) in [
        ("register-stack", print_result, "1173"),
        ("fresh-labels", print_result, "312"),
        ("typed-ops", print_variables, "27 5.5"),
        ("arguments", print_dates, "2024-2-29 1999-12-31 "),
    ] {
        let sandbox = Sandbox::with(&[("caller.c", &format!("#include <stdio.h>\n{caller}\n"))]);
        let [library, source] = ["lib", "demo"].map(|file| format!("{CHECKOUT}/samples/teaching/{name}/{file}.capy"));
        assert_eq!(sandbox.capy(&["exec", &library, &source, "caller.c"]).ok(), expected);
    }
}

#[test]
fn the_manual_tells_the_truth() {
    run_examples("stack-language.md");
}

#[test]
fn the_tutorial_makes_a_working_cpu() {
    let sandbox = run_examples("tutorial-stack.md");
    sandbox.write("names.sasm", "int _start 3\nint putchar 4\nproc main -> int\naddi _start putchar\nreturn\nend");
    assert_eq!(sandbox.capy(&["exec", "rv32.capy", "names.sasm", "--toolchain", "rv32.toml"]).fails(7), "");
    sandbox.write("narrow.sasm", "proc f a:int8 b:uint32 -> uint16\naddi a b\nreturn\nend\nproc main -> int\ncall f 0x1FF -1\nshr 10\nreturn\nend");
    assert_eq!(sandbox.capy(&["exec", "rv32.capy", "narrow.sasm", "--toolchain", "rv32.toml"]).fails(63), "");
    let library = sandbox.path("rv32.capy");
    for (source, message) in [
        ("float x", "this CPU has no floats"),
        ("extern f -> float", "this CPU has no floats"),
        ("proc f\npush 1.5\nend", "this CPU has no floats"),
        ("extern f float32", "this CPU has no floats"),
        ("proc f\nitof 1\nend", "this CPU has no floats"),
        ("int x 0x1_0000_0000", "4294967296 does not fit 32 bits"),
    ] {
        assert_eq!(errors(library.to_str().unwrap(), source).diagnostics()[0].message(), message);
    }
}
