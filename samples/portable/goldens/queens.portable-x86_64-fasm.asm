format ELF64
extrn 'putchar' as _putchar
public _main as 'main'

section '.text' executable align 16
align 16
_print_unsigned:
    push rbx
    push rbp
    push r12
    push r13
    sub rsp, 8
    cmp rdi, 10
    jb .L5
    mov rsi, -3689348814741910323
    mov rax, rdi
    mul rsi
    mov rbx, rdi
    shr rdx, 3
    cmp rdx, 10
    jb .L6
    mov rbp, rdx
    mov r11, 1844674407370955162
    mov rax, rbp
    mul r11
    mov rcx, rdx
    cmp rcx, 10
    jb .L7
    mov rsi, -3689348814741910323
    mov rax, rcx
    mul rsi
    mov r12, rcx
    shr rdx, 3
    cmp rdx, 10
    jb .L8
    mov r13, rdx
    mov rcx, 1844674407370955162
    mov rax, r13
    mul rcx
    mov rdi, rdx
    call _print_unsigned
.L1:
    mov rcx, 1844674407370955162
    mov rsi, r13
    mov rax, rsi
    mul rcx
    imul rax, rdx, 10
    sub rsi, rax
    lea rdi, [rsi+48]
    call PLT _putchar
.L2:
    mov rcx, -3689348814741910323
    mov rsi, r12
    mov rax, rsi
    mul rcx
    shr rdx, 3
    imul rax, rdx, 10
    sub rsi, rax
    lea rdi, [rsi+48]
    call PLT _putchar
.L3:
    mov rcx, 1844674407370955162
    mov r10, rbp
    mov rax, r10
    mul rcx
    imul rax, rdx, 10
    sub r10, rax
    lea rdi, [r10+48]
    call PLT _putchar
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
    jmp PLT _putchar
.L5:
    mov rbx, rdi
    jmp .L4
.L6:
    mov rbp, rdx
    jmp .L3
.L7:
    mov r12, rcx
    jmp .L2
.L8:
    mov r13, rdx
    jmp .L1

align 16
_count:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, 8
    cmp rsi, rdi
    jne .L1
    mov eax, 1
    add rsp, 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L1:
    mov r14, rsi
    or r14, rdx
    or r14, rcx
    mov r8, rcx
    not r14
    and r14, rdi
    test r14, r14
    jnz .L2
    xor eax, eax
    jmp .L5
.L2:
    xor eax, eax
    mov r15, rax
.L3:
    mov rcx, r14
    neg rcx
    and rcx, r14
    xor r14, rcx
    mov rbx, rsi
    mov rsi, rcx
    or rsi, rbx
    mov rbp, rdx
    mov rdx, rcx
    or rdx, rbp
    shl rdx, 1
    mov r12, r8
    or rcx, r12
    shr rcx, 1
    mov r13, rdi
    cmp rsi, r13
    je .L6
    mov rdi, r13
    call _count
    mov rcx, r15
.L4:
    add rcx, rax
    mov r15, rcx
    test r14, r14
    jz .L7
    mov rdx, rbp
    mov rsi, rbx
    mov rdi, r13
    mov r8, r12
    jmp .L3
.L5:
    add rsp, 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L6:
    mov eax, 1
    mov rcx, r15
    jmp .L4
.L7:
    mov rax, r15
    jmp .L5

align 16
_main:
    push rbx
    push rbp
    push r12
    mov ecx, 4
    mov rbp, rcx
.L1:
    mov rdi, rbp
    call _print_unsigned
    lea r12, [_string.0]
    mov r9d, 32
.L2:
    movzx edi, r9b
    call PLT _putchar
    movzx r9d, byte [r12+1]
    add r12, 1
    test r9b, r9b
    jne .L2
    mov eax, 1
    mov rcx, rbp
    shl rax, cl
    lea rdi, [rax-1]
    test rdi, rdi
    je .L5
    xor esi, esi
    xor edx, edx
    xor ecx, ecx
    call _count
    test rax, rax
    jge .L6
    mov rbx, rax
    mov edi, 45
    call PLT _putchar
    mov rax, rbx
    neg rax
    mov rdi, rax
.L3:
    call _print_unsigned
    lea rbx, [_string.1]
    mov eax, 10
.L4:
    movzx edi, al
    call PLT _putchar
    movzx eax, byte [rbx+1]
    add rbx, 1
    test al, al
    jne .L4
    mov rcx, rbp
    add rcx, 1
    mov rbp, rcx
    cmp rcx, 10
    jl .L1
    xor eax, eax
    pop r12
    pop rbp
    pop rbx
    ret
.L5:
    mov edi, 1
    jmp .L3
.L6:
    mov rbx, rax
    mov rdi, rbx
    jmp .L3

section '.rodata' align 16
_string.0:
    db " queens: "
    db 0
_string.1:
    db 10, 0

section '.note.GNU-stack'
