default rel
%use smartalign
alignmode p6
extern $printf
extern $sqrt
global $main:function ..@size4
%pragma elf lprefix .L

section .text
align 16
$main:
    push rbx
    sub rsp, byte 16
    xor ebx, ebx
.L1:
    lea rsi, [$numbers]
    movsd xmm2, qword [rsi+rbx*8]
    xor r11d, r11d
    movaps xmm9, xmm2
    align 32
.L2:
    movaps xmm1, xmm2
    divsd xmm1, xmm9
    addsd xmm1, xmm9
    mulsd xmm1, qword [f64.3fe0000000000000]
    add r11, 1
    cmp r11, 30
    jge near .L3
    movaps xmm9, xmm1
    jmp near .L2
.L3:
    movsd [rsp], xmm1
    movsd [rsp+8], xmm2
    lea rax, [$numbers]
    movsd xmm0, qword [rax+rbx*8]
    call $sqrt wrt ..plt
    movaps xmm2, xmm0
    lea rdi, [$string.0]
    mov eax, 3
    movsd xmm0, [rsp+8]
    movsd xmm1, [rsp]
    call $printf wrt ..plt
    add rbx, 1
    cmp rbx, 4
    jl near .L1
    xor eax, eax
    ..@at4_1 equ $-$main
    add rsp, byte 16
    pop rbx
    ret
    ..@size4 equ $-$main

section .rodata
align 8
static f64.3fe0000000000000:data 8
f64.3fe0000000000000:
    dq 0x3fe0000000000000

section .rodata
align 8
static $numbers:data 32
$numbers:
    dq 4611686018427387904, 4621819117588971520, 4598175219545276416, 4696837146684686336
static $string.0:data 17
$string.0:
    db "%g: %.10f %.10f"
    db 10, 0

section .eh_frame progbits alloc align=4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 120, 16, 1, 27, 12, 7, 8, 144, 1, 0, 0
    dd 36, $+4-..@common, $main-$-8, ..@size4
    db 0,65,14,16,131,2,68,14,32,4
    dd ..@at4_1-0-5
    db 68,14,16,65,14,8,65,14,32,0
section .note.GNU-stack noalloc noexec nowrite progbits
