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
    mov rcx, -3689348814741910323
    mov rax, rdi
    mul rcx
    mov rbx, rdi
    shr rdx, 3
    cmp rdx, 10
    jb .L6
    mov rbp, rdx
    mov rcx, 1844674407370955162
    mov rax, rbp
    mul rcx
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
    mov rcx, -3689348814741910323
    mov rdi, rbx
    mov rax, rdi
    mul rcx
    shr rdx, 3
    imul rax, rdx, 10
    sub rdi, rax
    add rdi, 48
    call PLT _putchar
    add rsp, 8
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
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
    sub rsp, 120
    cmp rsi, rdi
    jne .L1
    mov eax, 1
    add rsp, 120
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L1:
    mov r12, rsi
    or r12, rdx
    mov [rsp+104], rdx
    mov [rsp+112], rsi
    or r12, rcx
    mov [rsp+96], rcx
    not r12
    and r12, rdi
    mov rcx, rdi
    test r12, r12
    jnz .L2
    xor eax, eax
    jmp .L14
.L2:
    mov [rsp+8], r12
    xor eax, eax
    mov [rsp], rax
.L3:
    mov rbp, r12
    neg rbp
    and rbp, r12
    xor r12, rbp
    mov rax, [rsp+112]
    mov [rsp+8], r12
    mov rbx, rbp
    or rbx, rax
    mov r12, [rsp+104]
    mov [rsp+88], rbx
    mov rax, rbp
    or rax, r12
    shl rax, 1
    mov r15, [rsp+96]
    mov [rsp+80], rax
    or rbp, r15
    shr rbp, 1
    mov r12, rcx
    mov [rsp+72], rbp
    cmp rbx, r12
    je .L15
    mov rax, [rsp+80]
    mov [rsp+88], rbx
    mov r13, rbx
    or r13, rax
    mov rbp, [rsp+72]
    or r13, rbp
    mov [rsp+24], r13
    not r13
    mov [rsp+24], r13
    and r13, r12
    mov rcx, r12
    mov [rsp+24], r13
    test r13, r13
    jnz .L4
    xor r14d, r14d
    mov rax, [rsp]
    mov r12, rcx
    jmp .L13
.L4:
    xor r14d, r14d
    mov [rsp+16], r14
    mov r13, [rsp+24]
.L5:
    neg r13
    mov rax, [rsp+24]
    and r13, rax
    mov [rsp+48], r13
    xor rax, r13
    mov rbx, [rsp+88]
    mov [rsp+24], rax
    mov rax, r13
    or rax, rbx
    mov [rsp+64], rax
    mov rax, [rsp+80]
    mov r14, r13
    or r14, rax
    shl r14, 1
    mov rbp, [rsp+72]
    or r13, rbp
    mov [rsp+48], r13
    shr r13, 1
    mov rax, [rsp+64]
    mov r12, rcx
    mov [rsp+48], r13
    cmp rax, r12
    je .L16
    mov [rsp+64], rax
    or rax, r14
    mov r8, rax
    mov r13, [rsp+48]
    mov [rsp+56], r14
    or r8, r13
    mov rax, r8
    mov [rsp+40], r8
    not rax
    mov [rsp+40], rax
    and rax, r12
    mov [rsp+40], rax
    test rax, rax
    jnz .L6
    xor r15d, r15d
    mov rax, r15
    mov r14, [rsp+16]
    jmp .L12
.L6:
    xor r15d, r15d
    mov [rsp+32], r15
    mov rax, [rsp+40]
.L7:
    mov rbp, rax
    neg rbp
    mov rax, [rsp+40]
    and rbp, rax
    xor rax, rbp
    mov [rsp+40], rax
    mov rax, [rsp+64]
    mov rbx, rbp
    or rbx, rax
    mov r14, [rsp+56]
    mov r13, rbp
    or r13, r14
    shl r13, 1
    mov rax, [rsp+48]
    or rbp, rax
    shr rbp, 1
    cmp rbx, r12
    je .L17
    mov r14, rbx
    or r14, r13
    or r14, rbp
    not r14
    and r14, r12
    test r14, r14
    jnz .L8
    xor r15d, r15d
    mov rax, [rsp+32]
    jmp .L11
.L8:
    xor r15d, r15d
.L9:
    mov rcx, r14
    neg rcx
    and rcx, r14
    xor r14, rcx
    mov rsi, rcx
    or rsi, rbx
    mov rdx, rcx
    or rdx, r13
    shl rdx, 1
    or rcx, rbp
    shr rcx, 1
    cmp rsi, r12
    je .L18
    mov rdi, r12
    call _count
.L10:
    add r15, rax
    test r14, r14
    jnz .L9
    mov rax, [rsp+32]
.L11:
    add rax, r15
    mov rdx, [rsp+40]
    test rdx, rdx
    jz .L19
    mov [rsp+32], rax
    mov rax, [rsp+40]
    jmp .L7
.L12:
    add r14, rax
    mov r13, [rsp+24]
    test r13, r13
    jz .L20
    mov rcx, r12
    mov r13, [rsp+24]
    mov [rsp+16], r14
    jmp .L5
.L13:
    add rax, r14
    mov rcx, [rsp+8]
    test rcx, rcx
    jz .L14
    mov [rsp], rax
    mov rdx, rcx
    mov rcx, r12
    mov r12, rdx
    jmp .L3
.L14:
    add rsp, 120
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L15:
    mov r14d, 1
    mov rax, [rsp]
    jmp .L13
.L16:
    mov r15d, 1
    mov rax, r15
    mov r14, [rsp+16]
    jmp .L12
.L17:
    mov r15d, 1
    mov rax, [rsp+32]
    jmp .L11
.L18:
    mov eax, 1
    jmp .L10
.L19:
    mov r14, [rsp+16]
    jmp .L12
.L20:
    mov rax, [rsp]
    jmp .L13

align 16
_main:
    push rbx
    push rbp
    sub rsp, 8
    mov ecx, 4
    mov rbp, rcx
.L1:
    mov rdi, rbp
    call _print_unsigned
    lea rbx, [_string.0]
    mov eax, 32
.L2:
    movzx edi, al
    call PLT _putchar
    movzx eax, byte [rbx+1]
    add rbx, 1
    test al, al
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
    add rsp, 8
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
