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
    push r12
    push r13
    sub rsp, 8
    cmp rdi, 10
    jb near .L5
    mov rsi, -3689348814741910323
    mov rax, rdi
    mul rsi
    mov rbx, rdi
    shr rdx, 3
    cmp rdx, 10
    jb near .L6
    mov rbp, rdx
    mov r11, 1844674407370955162
    mov rax, rbp
    mul r11
    mov rcx, rdx
    cmp rcx, 10
    jb near .L7
    mov rsi, -3689348814741910323
    mov rax, rcx
    mul rsi
    mov r12, rcx
    shr rdx, 3
    cmp rdx, 10
    jb near .L8
    mov r13, rdx
    mov rcx, 1844674407370955162
    mov rax, r13
    mul rcx
    mov rdi, rdx
    call $print_unsigned
.L1:
    mov rcx, 1844674407370955162
    mov rsi, r13
    mov rax, rsi
    mul rcx
    imul rax, rdx, 10
    sub rsi, rax
    lea rdi, [rsi+48]
    call $putchar wrt ..plt
.L2:
    mov rcx, -3689348814741910323
    mov rsi, r12
    mov rax, rsi
    mul rcx
    shr rdx, 3
    imul rax, rdx, 10
    sub rsi, rax
    lea rdi, [rsi+48]
    call $putchar wrt ..plt
.L3:
    mov rcx, 1844674407370955162
    mov r10, rbp
    mov rax, r10
    mul rcx
    imul rax, rdx, 10
    sub r10, rax
    lea rdi, [r10+48]
    call $putchar wrt ..plt
.L4:
    mov r8, -3689348814741910323
    mov rdi, rbx
    mov rax, rdi
    mul r8
    shr rdx, 3
    imul rax, rdx, 10
    sub rdi, rax
    add rdi, 48
    add rsp, 8
    pop r13
    pop r12
    pop rbp
    pop rbx
    jmp $putchar wrt ..plt
.L5:
    mov rbx, rdi
    jmp near .L4
.L6:
    mov rbp, rdx
    jmp near .L3
.L7:
    mov r12, rcx
    jmp near .L2
.L8:
    mov r13, rdx
    jmp near .L1

align 16
$print_number:
    push rbx
    test rdi, rdi
    jge near .L2
    mov rbx, rdi
    mov edi, 45
    call $putchar wrt ..plt
    mov rdi, rbx
    neg rdi
.L1:
    pop rbx
    jmp near $print_unsigned
.L2:
    mov rbx, rdi
    jmp near .L1

align 16
$main:
    push rbx
    lea rbx, [$string.0]
    mov edi, 72
.L1:
    movzx edi, dil
    call $putchar wrt ..plt
    movzx edi, byte [rbx+1]
    add rbx, 1
    test dil, dil
    jne near .L1
    xor eax, eax
    pop rbx
    ret

section .rodata
$string.0:
    db "Hello, world!"
    db 10, 0

section .note.GNU-stack noalloc noexec nowrite progbits
