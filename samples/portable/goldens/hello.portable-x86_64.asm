default rel
%use smartalign
alignmode p6
extern $putchar
global $main:function

section .text
align 16
$print_unsigned:
    push rbx
    push rbp
    sub rsp, 24
    mov rbx, rdi
    cmp rbx, 10
    jb near .L4
    mov rdi, -3689348814741910323
    mov rax, rbx
    mul rdi
    mov rbp, rdx
    shr rbp, 3
    cmp rbp, 10
    jb near .L3
    mov rcx, 1844674407370955162
    mov rax, rbp
    mul rcx
    mov [rsp+8], rdx
    cmp rdx, 10
    jb near .L2
    mov rcx, -3689348814741910323
    mov rax, [rsp+8]
    mul rcx
    shr rdx, 3
    cmp rdx, 10
    jb near .L5
    mov [rsp], rdx
    mov rcx, 1844674407370955162
    mov rax, [rsp]
    mul rcx
    mov rdi, rdx
    call $print_unsigned
.L1:
    mov rcx, 1844674407370955162
    mov r8, [rsp]
    mov rax, r8
    mul rcx
    imul rax, rdx, 10
    sub r8, rax
    lea rdi, [r8+48]
    call $putchar wrt ..plt
.L2:
    mov rcx, -3689348814741910323
    mov r10, [rsp+8]
    mov rax, r10
    mul rcx
    shr rdx, 3
    imul rax, rdx, 10
    sub r10, rax
    lea rdi, [r10+48]
    call $putchar wrt ..plt
.L3:
    mov rcx, 1844674407370955162
    mov rax, rbp
    mul rcx
    imul rcx, rdx, 10
    mov rsi, rbp
    sub rsi, rcx
    lea rdi, [rsi+48]
    call $putchar wrt ..plt
.L4:
    mov r11, -3689348814741910323
    mov rax, rbx
    mul r11
    shr rdx, 3
    imul rax, rdx, 10
    mov rcx, rbx
    sub rcx, rax
    lea rdi, [rcx+48]
    add rsp, 24
    pop rbp
    pop rbx
    jmp $putchar wrt ..plt
.L5:
    mov [rsp], rdx
    jmp near .L1

align 16
$print_number:
    sub rsp, 8
    test rdi, rdi
    jl near .L2
.L1:
    add rsp, 8
    jmp near $print_unsigned
.L2:
    mov [rsp], rdi
    mov edi, 45
    call $putchar wrt ..plt
    mov rdi, [rsp]
    neg rdi
    jmp near .L1

align 16
$main:
    push rbx
    lea rbx, [$string.0]
    mov esi, 72
.L1:
    movzx edi, sil
    call $putchar wrt ..plt
    movzx esi, byte [rbx+1]
    add rbx, 1
    test sil, sil
    jne near .L1
    xor eax, eax
    pop rbx
    ret

section .rodata
$string.0:
    db "Hello, world!"
    db 10, 0

section .note.GNU-stack noalloc noexec nowrite progbits
