.globl main

.section .text
.intel_syntax noprefix
.p2align 4,,10
.type step, %function
step:
    .cfi_startproc
    sub rsp, 16
    .cfi_def_cfa_offset 24
    movsd [rsp], xmm0
    movsd [rsp+8], xmm1
    movsd xmm0, qword ptr [rsp]
    movsd xmm14, qword ptr [rsp+8]
    movsd xmm13, qword ptr [rax]
    movsd xmm12, qword ptr [rax+8]
    movaps xmm1, xmm0
    mulsd xmm1, xmm13
    movaps xmm11, xmm14
    mulsd xmm11, xmm12
    subsd xmm1, xmm11
    addsd xmm1, qword ptr [rip+f64.3ff0000000000000]
    mulsd xmm0, xmm12
    mulsd xmm14, xmm13
    addsd xmm0, xmm14
    movsd [rsp], xmm1
    movsd [rsp+8], xmm0
    movsd xmm0, qword ptr [rsp]
    movsd xmm1, qword ptr [rsp+8]
    add rsp, 16
    .cfi_def_cfa_offset 8
    ret
    .cfi_def_cfa_offset 24
    .cfi_endproc
.size step, . - step

.p2align 4,,10
.type main, %function
main:
    .cfi_startproc
    push rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    sub rsp, 32
    .cfi_def_cfa_offset 48
    xorps xmm1, xmm1
    movsd [rsp], xmm1
    xorps xmm4, xmm4
    movsd [rsp+8], xmm4
    xor ebx, ebx
.L2_1:
    movsd xmm0, qword ptr [rsp]
    movsd xmm1, qword ptr [rsp+8]
    lea rax, [rip+factor]
    call step
    movsd [rsp+16], xmm0
    movsd [rsp+16+8], xmm1
    mov rax, [rsp+16]
    mov [rsp], rax
    mov rax, [rsp+16+8]
    mov [rsp+8], rax
    add ebx, 1
    movsd xmm0, qword ptr [rsp]
    movsd xmm1, qword ptr [rsp+8]
    lea rdi, [rip+line]
    mov eax, 2
    mov rsi, rbx
    call printf@PLT
    cmp ebx, 5
    jl .L2_1
    xor eax, eax
    add rsp, 32
    .cfi_def_cfa_offset 16
    pop rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_def_cfa_offset 48
    .cfi_endproc
.size main, . - main

.section .rodata
.balign 8
.type f64.3ff0000000000000, %object
.size f64.3ff0000000000000, 8
f64.3ff0000000000000:
    .8byte 0x3ff0000000000000

.section .data
.balign 8
.type line, %object
.size line, 18
line:
    .ascii "%d terms: %g%+gi"
    .byte 10
    .byte 0
.balign 8
.type factor, %object
.size factor, 16
factor:
    .8byte 4602678819172646912, 4602678819172646912

.section .note.GNU-stack, "", %progbits
