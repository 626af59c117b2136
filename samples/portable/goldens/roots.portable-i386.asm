%use smartalign
alignmode p6
%macro unwind.rule 1+.nolist
    %%at equ $-unwind.proc
    [section .eh_frame]
    db 4
    dd %%at-unwind.reached
    db %1
    __SECT__
    %xdefine unwind.reached %%at
%endmacro
section .eh_frame progbits alloc align=4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 124, 8, 1, 0x1B    ; words of 4 bytes, the return address in column 8, relative addresses
    db 0x0C, 4, 4, 0x88, 1, 0, 0         ; a proc starts with only that on the stack
extern $printf
extern $sqrt
global $main:function ..@size4
%pragma elf lprefix .L

section .text
align 16
$main:
    %define unwind.proc $main
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end4-($-$$)-4, $+4-..@common, $main-$-8, ..@size4
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    sub esp, 56
    unwind.rule 12, 4, 64
    xor ebx, ebx
.L1:
    movsd xmm1, qword [ebx*8+$numbers]
    xor eax, eax
    movaps xmm2, xmm1
    align 32
.L2:
    movaps xmm3, xmm1
    divsd xmm3, xmm2
    movsd [esp+32], xmm1
    addsd xmm3, xmm2
    mulsd xmm3, qword [f64.3fe0000000000000]
    movsd [esp+40], xmm3
    add eax, 1
    cmp eax, 30
    jge near .L3
    movsd xmm1, [esp+32]
    movsd xmm2, [esp+40]
    jmp near .L2
.L3:
    movsd xmm0, qword [ebx*8+$numbers]
    movsd [esp], xmm0
    call $sqrt
    fstp qword [esp+48]
    movsd xmm0, [esp+48]
    mov eax, $string.0
    mov [esp], eax
    movsd xmm1, [esp+32]
    movsd [esp+4], xmm1
    movsd xmm3, [esp+40]
    movsd [esp+12], xmm3
    movsd [esp+20], xmm0
    call $printf
    add ebx, 1
    cmp ebx, 4
    jl near .L1
    xor eax, eax
    add esp, 56
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 64
    [section .eh_frame]
    align 4, db 0
    ..@entry_end4 equ $-$$
    __SECT__
    ..@size4 equ $-$main

section .rodata
align 8
static f64.3fe0000000000000:data 8
f64.3fe0000000000000:
    dq 0x3fe0000000000000

section .rodata
align 4
static $numbers:data 32
$numbers:
    dq 4611686018427387904, 4621819117588971520, 4598175219545276416, 4696837146684686336
static $string.0:data 17
$string.0:
    db "%g: %.10f %.10f"
    db 10, 0

section .note.GNU-stack noalloc noexec nowrite progbits
