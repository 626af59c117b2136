format ELF64
extrn 'putchar' as _putchar
public _main as 'main'

section '.text' executable align 16
align 16
_print_unsigned:
    push rbx
    push rbp
    sub rsp, 24
    mov rbx, rdi
    cmp rbx, 10
    jb .L4
    mov rdi, -3689348814741910323
    mov rax, rbx
    mul rdi
    mov rbp, rdx
    shr rbp, 3
    cmp rbp, 10
    jb .L3
    mov rcx, 1844674407370955162
    mov rax, rbp
    mul rcx
    mov [rsp+8], rdx
    cmp rdx, 10
    jb .L2
    mov rcx, -3689348814741910323
    mov rax, [rsp+8]
    mul rcx
    shr rdx, 3
    cmp rdx, 10
    jb .L5
    mov [rsp], rdx
    mov rcx, 1844674407370955162
    mov rax, [rsp]
    mul rcx
    mov rdi, rdx
    call _print_unsigned
.L1:
    mov rcx, 1844674407370955162
    mov r8, [rsp]
    mov rax, r8
    mul rcx
    imul rax, rdx, 10
    sub r8, rax
    lea rdi, [r8+48]
    call PLT _putchar
.L2:
    mov rcx, -3689348814741910323
    mov r10, [rsp+8]
    mov rax, r10
    mul rcx
    shr rdx, 3
    imul rax, rdx, 10
    sub r10, rax
    lea rdi, [r10+48]
    call PLT _putchar
.L3:
    mov rcx, 1844674407370955162
    mov rax, rbp
    mul rcx
    imul rcx, rdx, 10
    mov rsi, rbp
    sub rsi, rcx
    lea rdi, [rsi+48]
    call PLT _putchar
.L4:
    mov r11, -3689348814741910323
    mov rax, rbx
    mul r11
    shr rdx, 3
    imul rax, rdx, 10
    mov rcx, rbx
    sub rcx, rax
    lea rdi, [rcx+48]
    ..@at3_1 = $-_print_unsigned
    add rsp, 24
    pop rbp
    pop rbx
    jmp PLT _putchar
.L5:
    mov [rsp], rdx
    jmp .L1
    ..@size3 = $-_print_unsigned

align 16
_count:
    cmp rsi, rdi
    jne .L1
    mov eax, 1
    ret
.L1:
    mov r9, rsi
    or r9, rdx
    or r9, rcx
    not r9
    and r9, rdi
    test r9, r9
    jnz .L2
    xor eax, eax
    ret
.L2:
    ..@at5_1 = $-_count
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
    je .L5
    shl rdx, 1
    shr rcx, 1
    mov rdi, r12
    call _count
.L4:
    add rbp, rax
    test rbx, rbx
    jnz .L3
    mov rax, rbp
    ..@at5_2 = $-_count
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
    jmp .L4
    ..@size5 = $-_count

align 16
_main:
    push rbx
    push rbp
    sub rsp, 8
    mov ebp, 4
.L1:
    mov rdi, rbp
    call _print_unsigned
    lea rbx, [_string.0]
    mov r8d, 32
.L2:
    movzx edi, r8b
    call PLT _putchar
    movzx r8d, byte [rbx+1]
    add rbx, 1
    test r8b, r8b
    jne .L2
    mov eax, 1
    mov rcx, rbp
    shl rax, cl
    lea rdi, [rax-1]
    test rdi, rdi
    jne .L5
    mov ebx, 1
.L3:
    mov rdi, rbx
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
    add rbp, 1
    cmp rbp, 10
    jl .L1
    xor eax, eax
    ..@at6_1 = $-_main
    add rsp, 8
    pop rbp
    pop rbx
    ret
.L5:
    xor esi, esi
    xor edx, edx
    xor ecx, ecx
    call _count
    mov rbx, rax
    test rbx, rbx
    jge .L3
    mov edi, 45
    call PLT _putchar
    neg rbx
    jmp .L3
    ..@size6 = $-_main

section '.rodata' align 16
_string.0:
    db " queens: "
    db 0
_string.1:
    db 10, 0

macro unwind_entry length, start, size {
    dd length
    db 0, 0, 0
    call start+4
    store dword $-8-..@common at $-8
    dd size
}
section '.eh_frame' align 4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 120, 16, 1, 27, 12, 7, 8, 144, 1, 0, 0
    unwind_entry 44, _print_unsigned, ..@size3
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,48,4
    dd ..@at3_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,48,0
    unwind_entry 80, _count, ..@size5
    db 0,4
    dd ..@at5_1-0
    db 65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,66,14,40,141,5,66,14,48,142,6,66,14,56,143,7,68,14,64,4
    dd ..@at5_2-..@at5_1-14
    db 68,14,56,66,14,48,66,14,40,66,14,32,66,14,24,65,14,16,65,14,8,65,14,64
    unwind_entry 44, _main, ..@size6
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,32,4
    dd ..@at6_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,32,0
section '.note.GNU-stack'
