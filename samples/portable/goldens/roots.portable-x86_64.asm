default rel
%use smartalign
alignmode p6
extern $printf
extern $sqrt
global $main:function

section .text
align 16
$main:
    push rbx
    sub rsp, 16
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
    add rsp, 16
    pop rbx
    ret

section .rodata
align 8
f64.3fe0000000000000:
    dq 0x3fe0000000000000

section .rodata
align 8
$numbers:
    dq 4611686018427387904, 4621819117588971520, 4598175219545276416, 4696837146684686336
$string.0:
    db "%g: %.10f %.10f"
    db 10, 0

section .note.GNU-stack noalloc noexec nowrite progbits
