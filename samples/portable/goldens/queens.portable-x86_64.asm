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
$count:
    cmp rsi, rdi
    jne near .L1
    mov eax, 1
    ret
.L1:
    mov r9, rsi
    or r9, rdx
    or r9, rcx
    not r9
    and r9, rdi
    test r9, r9
    jnz near .L2
    xor eax, eax
    ret
.L2:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, 8
    mov r12, rdi
    mov r13, rcx
    mov r14, rdx
    mov r15, rsi
    mov rbx, r9
    xor ebp, ebp
.L3:
    mov rcx, rbx
    neg rcx
    and rcx, rbx
    xor rbx, rcx
    mov rsi, rcx
    or rsi, r15
    mov rdx, rcx
    or rdx, r14
    or rcx, r13
    cmp rsi, r12
    je near .L5
    shl rdx, 1
    shr rcx, 1
    mov rdi, r12
    call $count
.L4:
    add rbp, rax
    test rbx, rbx
    jnz near .L3
    mov rax, rbp
    add rsp, 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L5:
    mov eax, 1
    jmp near .L4

align 16
$main:
    push rbx
    push rbp
    sub rsp, 8
    mov ebp, 4
.L1:
    mov rdi, rbp
    call $print_unsigned
    lea rbx, [$string.0]
    mov r8d, 32
.L2:
    movzx edi, r8b
    call $putchar wrt ..plt
    movzx r8d, byte [rbx+1]
    add rbx, 1
    test r8b, r8b
    jne near .L2
    mov eax, 1
    mov rcx, rbp
    shl rax, cl
    lea rdi, [rax-1]
    test rdi, rdi
    jne near .L5
    mov ebx, 1
.L3:
    mov rdi, rbx
    call $print_unsigned
    lea rbx, [$string.1]
    mov eax, 10
.L4:
    movzx edi, al
    call $putchar wrt ..plt
    movzx eax, byte [rbx+1]
    add rbx, 1
    test al, al
    jne near .L4
    add rbp, 1
    cmp rbp, 10
    jl near .L1
    xor eax, eax
    add rsp, 8
    pop rbp
    pop rbx
    ret
.L5:
    xor esi, esi
    xor edx, edx
    xor ecx, ecx
    call $count
    mov rbx, rax
    test rbx, rbx
    jge near .L3
    mov edi, 45
    call $putchar wrt ..plt
    neg rbx
    jmp near .L3

section .rodata
$string.0:
    db " queens: "
    db 0
$string.1:
    db 10, 0

section .note.GNU-stack noalloc noexec nowrite progbits
