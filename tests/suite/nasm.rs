//! `macros/nasm`: what it writes is assembled and run, in each mode and convention.

mod calls;
mod control;
mod plain;

use std::fmt::Write;

use crate::pages::run_examples;
use crate::sandbox::Sandbox;

/// A boot sector that loads the rest of the image.
const BOOT: &str = "bits 16\norg 0x7C00\n    xor ax, ax\n    mov ds, ax\n    mov ss, ax\n    mov sp, 0x7C00
    mov si, packet\n    mov ah, 0x42\n    int 0x13\n    jmp _start\npacket: dw 16, 64, 0x7E00, 0\n    dq 1
times 510 - ($ - $$) db 0\ndw 0xAA55\n";

/// What a program with no C library prints. `code` prints `al` with `call put`, which keeps the registers.
fn run_bare(bits: u32, code: &str, data: &str) -> String {
    let source = match bits {
        16 => format!(
            "{BOOT}put: out 0xE9, al\n    ret\n_start:\n{code}    mov al, 0\n    out 0xF0, al\n    out 0xF4, al
            {data}\ntimes 65 * 512 - ($ - $$) db 0\n"
        ),
        32 => format!(
            "bits 32\nglobal _start\nput: pusha\n    push eax\n    mov ecx, esp\n    mov eax, 4\n    mov ebx, 1
            mov edx, 1\n    int 0x80\n    pop eax\n    popa\n    ret\n_start:\n{code}    mov eax, 1\n    xor ebx, ebx
            int 0x80\nsection .data\n{data}"
        ),
        _ => format!(
            "default rel\nglobal _start\nput: push rcx\n    push rdx\n    push rsi\n    push rdi\n    push rax
            mov rsi, rsp\n    mov eax, 1\n    mov edi, 1\n    mov edx, 1\n    syscall\n    pop rax\n    pop rdi
            pop rsi\n    pop rdx\n    pop rcx\n    ret\n_start:\n{code}    mov eax, 60\n    xor edi, edi\n    syscall
            section .data\n{data}"
        ),
    };
    Sandbox::with(&[("main.asm", &source)]).capy(&["exec", "macros/nasm", "main.asm"]).ok()
}

#[test]
fn its_errors_name_the_cause() {
    let mut messages = String::new();
    for case in include_str!("../inputs/nasm/faulty.txt").split("\n--- ").skip(1) {
        let (name, source) = case.split_once('\n').unwrap();
        let stderr = Sandbox::with(&[("main.asm", source)]).capy(&["run", "macros/nasm", "main.asm"]).fails(1);
        write!(messages, "--- {name}\n{stderr}").unwrap();
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn constants_structs_and_repetition_give_the_right_bytes() {
    let files = [("main.asm", include_str!("../inputs/nasm/data.asm")), ("once.inc", "db 'i'\n"), ("blob", "\"`\\\n")];
    let sandbox = Sandbox::with(&files);
    sandbox.capy(&["build", "macros/nasm", "main.asm", "-D", "LEVEL=2", "-DNAME=x y", "--emit", "header=a.h"]).ok();
    assert_eq!(sandbox.read("main.bin"), "056 0248 b x y i 00 01 10 11 12 \"`\\\nA\0\0\0xyz\0B\0\0\0 16 3");
    let c = "#include <stddef.h>\n#include \"a.h\"
        struct Inner { char c; int n; }; struct Outer { char c; struct Inner in; short s; long long q; };
        _Static_assert(Outer_in_n == offsetof(struct Outer, in.n) && Outer_q == offsetof(struct Outer, q), \"\");
        _Static_assert(Outer_size == sizeof(struct Outer) && Colour_blue == 6, \"\");";
    sandbox.write("a.c", c);
    sandbox.shell("x86_64-linux-gnu-gcc -c a.c").ok();
}

#[test]
fn the_manual_tells_the_truth() {
    run_examples("nasm.md");
    run_examples("from-nasm-macros.md");
}
