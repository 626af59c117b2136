//! `.invoke` and `.proc` against a C compiler, in each convention.
//!
//! Each round fills the registers, and calls a C function with random operands. That function prints them and passes
//! them to one of our procs, which passes them on to another printing function.

use std::fmt::Write;

use fastrand::Rng;

use super::run_bare;
use crate::sandbox::Sandbox;

const WIDE: [&str; 13] = ["rax", "rcx", "rdx", "rbx", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13", "r14"];
const NARROW: [&str; 6] = ["eax", "ecx", "edx", "ebx", "esi", "edi"];

/// A parameter's type for us and for C, the operand, and what C prints of it.
struct Argument(&'static str, &'static str, String, String);

fn argument(registers: &[&str], random: &mut Rng) -> Argument {
    let (index, is_wide) = (random.usize(..registers.len()), registers.len() == WIDE.len());
    // Register `n` points at cell `n`, whose value is 100 + n.
    let integer = |text: String, value: i64| Argument("ptr", "long", text, value.to_string());
    let pointer = |text: String, value: usize| Argument("ptr", "long *", text, (100 + value).to_string());
    let double = |text: String, value: f64| Argument("double", "double", text, format!("{value:.2}"));
    let word = if is_wide { 8 } else { 4 };
    match random.u8(..15) {
        0..=3 => pointer(registers[index].into(), index),
        4 => integer(format!("[{}]", registers[index]), 100 + index as i64),
        5 => pointer(format!("addr [{} + {word}]", registers[index]), index + 1),
        6 => pointer("addr cells".into(), 0),
        7 => integer(format!("byte [{}]", registers[index]), 100 + index as i64),
        8 => integer(random.choice(["sbyte [minus]", "signed word [minus]"]).unwrap().into(), -2),
        9 => {
            let value = random.choice([0, -1, 0x7FFF_FFFF, if is_wide { -0x1_2345_6789 } else { 7 }]).unwrap();
            integer(value.to_string(), value)
        }
        10 => Argument("ptr", "char *", format!("\"text; {index}\""), format!("text; {index}")),
        11 => double(format!("xmm{}", index % 8), (index % 8) as f64 + 0.5),
        12 => double("-2.25".into(), -2.25),
        13 => double("float [single]".into(), 1.75),
        _ => Argument("float", "float", random.choice(["[single]", "1.75"]).unwrap().into(), "1.75".into()),
    }
}

fn assert_calls_agree(start: &str, attribute: &str, registers: &[&str]) {
    let (mut random, word) =
        (Rng::with_seed(start.len() as u64), if registers.len() == WIDE.len() { "q" } else { "d" });
    let (mut c, mut procs, mut rounds, mut expected) = <(String, String, String, String)>::default();
    for round in 0..60 {
        let arguments = Vec::from_iter((0..random.usize(..14)).map(|_| argument(registers, &mut random)));
        let each = |spell: &dyn Fn(usize, &Argument) -> String| {
            Vec::from_iter(arguments.iter().enumerate().map(|(at, argument)| spell(at, argument)))
        };
        let (ours, theirs) = (each(&|at, it| format!("p{at} {}", it.0)), each(&|at, it| format!("{} p{at}", it.1)));
        let (ours, theirs) = (ours.join(", "), if theirs.is_empty() { "void".into() } else { theirs.join(", ") });
        let prints = each(&|at, it| match it.1 {
            "long" => format!("printf(\"%ld \", p{at});"),
            "long *" => format!("printf(\"%ld \", *p{at});"),
            "char *" => format!("printf(\"%s \", p{at});"),
            _ => format!("printf(\"%.2f \", p{at});"),
        });
        let (prints, names) = (prints.concat(), each(&|at, _| format!("p{at}")).join(", "));
        writeln!(c, "ABI long relay{round}({theirs});\nABI void last{round}({theirs}) {{ ALIGNED; {prints} }}")
            .unwrap();
        writeln!(
            c,
            "ABI void first{round}({theirs}) {{ ALIGNED; {prints} printf(\"%ld\\n\", relay{round}({names})); }}"
        )
        .unwrap();
        let passed = each(&|at, _| format!(", [p{at}]")).concat();
        writeln!(procs, ".extern first{round}({ours})\n.extern last{round}({ours})\nglobal relay{round}").unwrap();
        writeln!(procs, ".proc relay{round}({ours}) uses {}\n.local kept, pad byte[{round}]", registers[3]).unwrap();
        writeln!(
            procs,
            "mov {0}, {round}\nmov [kept], {0}\n.invoke last{round}{passed}\n.return [kept]\n.endproc",
            registers[3]
        )
        .unwrap();

        // With something pushed, the stack's alignment is not known.
        let (push, pop) = if round < 30 { ("", "") } else { ("push 1\n", "pop ") };
        let target = if random.bool() || arguments.iter().any(|it| it.0 != "ptr") {
            format!("first{round}")
        } else {
            "[target]".into()
        };
        writeln!(rounds, "lea {0}, [first{round}]\nmov [target], {0}\nfill", registers[0]).unwrap();
        writeln!(rounds, "{push}.invoke {target}{}", each(&|_, it| format!(", {}", it.2)).concat()).unwrap();
        rounds += &if pop.is_empty() { String::new() } else { format!("{pop}{}\n", registers[0]) };
        writeln!(expected, "{0}{0}{round}", each(&|_, it| format!("{} ", it.3)).concat()).unwrap();
    }
    let fills = registers.iter().enumerate().map(|(at, name)| format!("lea {name}, [cell{at}]\n"));
    let fills: String = fills.chain((0..8).map(|at| format!("movsd xmm{at}, [halves + {at} * 8]\n"))).collect();
    let cells: String = (0..=registers.len()).map(|at| format!("cell{at}: d{word} {}\n", 100 + at)).collect();
    let saved = registers[3..].join(", ");
    let source = format!(
        "{start}\n%macro fill 0\n{fills}%endmacro\n{procs}.extern sum(count, ...)\nglobal run\n.proc run() uses {saved}\n{rounds}
        .invoke sum, 5, 1.5, 2, double [halves], 4, 0.25\n.endproc
        section .data\ncells:\n{cells}halves: dq 0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5
        minus: dw -2\nsingle: dd 1.75\ntarget: dq 0\n"
    );
    let list = if attribute.is_empty() { "__builtin_va" } else { "__builtin_ms_va" };
    let c = format!(
        r#"#include <stdio.h>
        #define ABI {attribute}
        #define ALIGNED if (((long)__builtin_frame_address(0) + 2 * sizeof(long)) % 16) puts("misaligned")
        {c}ABI void sum(long count, ...) {{
            {list}_list rest; {list}_start(rest, count); double total = 0;
            while (count--) total += count % 2 ? __builtin_va_arg(rest, long) : __builtin_va_arg(rest, double);
            printf("%.2f", total);
        }}
        ABI void run(void);
        int main(void) {{ run(); return 0; }}"#
    );
    let sandbox = Sandbox::with(&[("main.asm", &source), ("other.c", &c)]);
    assert_eq!(sandbox.capy(&["exec", "macros/nasm", "main.asm", "other.c"]).ok(), expected + "8.25");
}

#[test]
fn system_v() {
    assert_calls_agree("default rel", "", &WIDE);
}

#[test]
fn windows_x64() {
    assert_calls_agree("default rel\n.convention win64", "__attribute__((ms_abi))", &WIDE);
}

#[test]
fn cdecl() {
    assert_calls_agree("bits 32", "", &NARROW);
}

#[test]
fn cdecl_in_16_bits() {
    let code = "jmp over
        by_hand: mov bx, sp\nmov al, [bx + 2]\ncall put\nmov al, [bx + 4]\ncall put\nmov al, [bx + 6]\ncall put\nret
        .proc show(a byte, wide dword, text) uses si, es\n.local copy word
        mov si, [text]\nmov ax, [si]\nmov [copy], ax\n.invoke by_hand, [a], word [wide + 2], [copy]\n.return 'r'\n.endproc
        over: mov si, 's'\nmov ah, 'a'\nmov di, sp\n.invoke show, ah, 'b' << 16, \"c\"\ncall put
        mov bx, letters\n.invoke show, byte [bx], dword [bx], addr [bx + 1]
        mov ax, si\ncall put\n.if di == sp\nmov al, '='\ncall put\n.endif\n";
    assert_eq!(run_bare(16, code, "letters: db 'wxyz'\n"), "abcrwyxs=");
}
