format ELF64
extrn 'putchar' as _putchar
extrn 'getchar' as _getchar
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
_fail:
    cmp qword [_problem], 0
    jne .L1
    mov [_problem], rdi
.L1:
    xor eax, eax
    ret

align 16
_add:
    lea rax, [rdi+rsi]
    ret

align 16
_subtract:
    mov rax, rdi
    sub rax, rsi
    ret

align 16
_multiply:
    mov rax, rdi
    imul rax, rsi
    ret

align 16
_divide:
    mov rax, rdi
    test rsi, rsi
    jne .L1
    lea rdi, [_string.0]
    jmp _fail
.L1:
    cqo
    idiv rsi
    ret

align 16
_remainder:
    push rbp
    push r12
    sub rsp, 8
    mov rbp, rdi
    mov r12, rsi
    call _divide
    imul rax, r12
    mov r11, rax
    mov rax, rbp
    sub rax, r11
    add rsp, 8
    pop r12
    pop rbp
    ret

align 16
_power:
    test rsi, rsi
    jge .L1
    lea rdi, [_string.1]
    jmp _fail
.L1:
    test rsi, rsi
    jnz .L2
    mov eax, 1
    ret
.L2:
    mov eax, 1
    align 16
.L3:
    mov rcx, rsi
    and rcx, 1
    mov rdx, rax
    imul rdx, rdi
    test rcx, rcx
    cmovnz rax, rdx
    imul rdi, rdi
    sar rsi, 1
    test rsi, rsi
    jnz .L3
    ret

align 16
_entry_for:
    test rsi, rsi
    jle .L8
    mov eax, 5381
    xor ecx, ecx
    align 16
.L1:
    imul rax, rax, 33
    movzx edx, byte [rcx+rdi]
    xor rax, rdx
    add rcx, 1
    cmp rcx, rsi
    jl .L1
.L2:
    mov rcx, rax
    and rcx, 63
    imul rcx, rcx, 24
    lea rdx, [_variables]
    cmp byte [rdx+rcx+15], 0
    je .L7
.L3:
    test rsi, rsi
    jle .L5
    lea rdx, [_variables]
    add rdx, rcx
    xor r8d, r8d
    align 16
.L4:
    movzx r9d, byte [r8+rdx]
    cmp r9b, byte [r8+rdi]
    jne .L6
    add r8, 1
    cmp r8, rsi
    jl .L4
.L5:
    lea rdx, [_variables]
    movzx edx, byte [rdx+rcx+15]
    cmp rdx, rsi
    je .L7
.L6:
    add rax, 1
    mov rcx, rax
    and rcx, 63
    imul rcx, rcx, 24
    lea r8, [_variables]
    cmp byte [r8+rcx+15], 0
    jne .L3
.L7:
    lea rax, [_variables]
    add rax, rcx
    ret
.L8:
    mov eax, 5381
    jmp .L2

align 16
_peek:
    mov rsi, [_cursor]
    movzx r8d, byte [rsi]
    cmp r8b, 32
    jne .L2
    align 16
.L1:
    lea r11, [rsi+1]
    mov [_cursor], r11
    movzx r8d, byte [rsi+1]
    cmp r8b, 32
    jne .L2
    mov rsi, r11
    jmp .L1
.L2:
    movzx eax, r8b
    ret

align 16
_take_name:
    sub rsp, 8
    call _peek
    mov r11, [_cursor]
    movzx edi, byte [r11]
    or dil, 32
    lea r8d, [rdi-97]
    cmp r8b, 26
    jae .L4
    mov rcx, r11
    align 16
.L1:
    lea rax, [rcx+1]
    mov [_cursor], rax
    movzx ecx, byte [rcx+1]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae .L2
    mov rcx, rax
    jmp .L1
.L2:
    sub rax, r11
    cmp rax, 15
    jle .L3
    lea rdi, [_string.4]
    add rsp, 8
    jmp _fail
.L3:
    add rsp, 8
    ret
.L4:
    mov rax, r11
    jmp .L2

align 16
_operand:
    push rbx
    call _peek
    cmp al, 45
    sete dl
    movzx edx, dl
    add qword [_cursor], rdx
    cmp al, 45
    jne .L1
    mov edi, 3
    call _expression
    neg rax
    pop rbx
    ret
.L1:
    call _peek
    cmp al, 40
    sete cl
    movzx ecx, cl
    add qword [_cursor], rcx
    cmp al, 40
    jne .L2
    mov edi, 1
    call _expression
    mov rbx, rax
    call _peek
    cmp al, 41
    sete cl
    movzx ecx, cl
    add qword [_cursor], rcx
    cmp al, 41
    je .L8
    lea rdi, [_string.5]
    call _fail
    mov rax, rbx
    jmp .L7
.L2:
    call _peek
    add eax, -48
    cmp al, 10
    jae .L4
    mov rcx, [_cursor]
    movzx eax, byte [rcx]
    lea edx, [rax-48]
    cmp dl, 10
    jae .L9
    xor eax, eax
    align 16
.L3:
    imul rax, rax, 10
    movzx edx, dl
    add rax, rdx
    add rcx, 1
    mov [_cursor], rcx
    movzx edx, byte [rcx]
    add edx, -48
    cmp dl, 10
    jb .L3
    jmp .L7
.L4:
    call _take_name
    mov rdi, [_cursor]
    sub rdi, rax
    mov rbx, rax
    mov rsi, rbx
    call _entry_for
    mov rcx, rbx
    test rcx, rcx
    jne .L5
    lea rdi, [_string.6]
    pop rbx
    jmp _fail
.L5:
    cmp byte [rax+15], 0
    jne .L6
    lea rdi, [_string.7]
    pop rbx
    jmp _fail
.L6:
    mov rax, [rax+16]
.L7:
    pop rbx
    ret
.L8:
    mov rax, rbx
    jmp .L7
.L9:
    xor eax, eax
    jmp .L7

align 16
_expression:
    push rbx
    push rbp
    push r12
    mov rbx, rdi
    call _operand
    mov rdi, [_cursor]
    movzx edx, byte [rdi]
    cmp dl, 32
    jne .L2
    align 16
.L1:
    lea rcx, [rdi+1]
    mov [_cursor], rcx
    movzx edx, byte [rdi+1]
    cmp dl, 32
    jne .L2
    mov rdi, rcx
    jmp .L1
.L2:
    lea rsi, [_operators]
    xor edi, edi
    align 16
.L3:
    mov rcx, rdi
    shl rcx, 4
    add rcx, rsi
    cmp dl, byte [rcx]
    je .L4
    add rdi, 1
    cmp rdi, 6
    jl .L3
    xor ecx, ecx
.L4:
    test rcx, rcx
    jz .L10
    mov r12, rax
.L5:
    cmp bl, byte [rcx+1]
    ja .L11
    add qword [_cursor], 1
    mov rbp, [rcx+8]
    movzx edi, byte [rcx+2]
    call _expression
    mov rsi, rax
    mov rdi, r12
    call rbp
    mov rcx, [_cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne .L7
    align 16
.L6:
    lea rsi, [rcx+1]
    mov [_cursor], rsi
    movzx edx, byte [rcx+1]
    cmp dl, 32
    jne .L7
    mov rcx, rsi
    jmp .L6
.L7:
    lea r11, [_operators]
    xor esi, esi
    align 16
.L8:
    mov rcx, rsi
    shl rcx, 4
    add rcx, r11
    cmp dl, byte [rcx]
    je .L9
    add rsi, 1
    cmp rsi, 6
    jl .L8
    xor ecx, ecx
.L9:
    test rcx, rcx
    jz .L10
    mov r12, rax
    jmp .L5
.L10:
    pop r12
    pop rbp
    pop rbx
    ret
.L11:
    mov rax, r12
    jmp .L10

align 16
_main:
    push rbx
    push rbp
    push r12
    push r14
    sub rsp, 8
.L1:
    call PLT _getchar
    cmp ax, 10
    je .L26
    xor r14d, r14d
.L2:
    cmp ax, -1
    je .L5
    cmp r14, 127
    jne .L3
    cmp qword [_problem], 0
    jne .L4
    lea rax, [_string.3]
    mov [_problem], rax
    jmp .L4
.L3:
    lea rcx, [_line]
    mov [rcx+r14], al
    add r14, 1
.L4:
    call PLT _getchar
    cmp ax, 10
    jne .L2
.L5:
    lea rcx, [_line]
    mov byte [rcx+r14], 0
    lea rcx, [_line]
    mov [_cursor], rcx
    test r14, r14
    jg .L6
    cmp ax, -1
    je .L25
.L6:
    call _take_name
    mov r14, [_cursor]
    mov rbx, rax
    sub r14, rbx
    test rbx, rbx
    je .L7
    call _peek
    cmp al, 61
    sete cl
    movzx ecx, cl
    add qword [_cursor], rcx
    cmp al, 61
    je .L8
.L7:
    lea rax, [_line]
    mov [_cursor], rax
    xor ebx, ebx
.L8:
    mov edi, 1
    call _expression
    mov r12, rax
    call _peek
    test al, al
    je .L9
    lea rdi, [_string.8]
    call _fail
    mov rbx, r12
    jmp .L15
.L9:
    test rbx, rbx
    setg bpl
    movzx ebp, bpl
    test rbx, rbx
    jle .L27
    cmp qword [_problem], 0
    jne .L28
    mov rsi, rbx
    mov rdi, r14
    call _entry_for
    cmp byte [rax+15], 0
    jne .L29
    mov rcx, [_variable_count]
    cmp rcx, 63
    jne .L10
    lea rdi, [_string.2]
    call _fail
    mov rbx, r12
    jmp .L15
.L10:
    add rcx, 1
    mov [_variable_count], rcx
    cmp rbx, 32
    seta cl
    movzx ecx, cl
    mov rdx, r14
    sub rdx, rax
    add rdx, 7
    cmp rdx, 14
    seta dl
    movzx edx, dl
    and rcx, rdx
    and rcx, rbp
    test rcx, rcx
    jnz .L11
    xor ecx, ecx
    jmp .L13
.L11:
    xor ecx, ecx
    align 16
.L12:
    mov rdx, [rcx+r14]
    mov [rcx+rax], rdx
    mov rdx, [rcx+r14+8]
    mov [rcx+rax+8], rdx
    mov rdx, [rcx+r14+16]
    mov [rcx+rax+16], rdx
    mov rdx, [rcx+r14+24]
    mov [rcx+rax+24], rdx
    add rcx, 32
    mov rsi, rbx
    sub rsi, rcx
    cmp rsi, 32
    ja .L12
    align 16
.L13:
    movzx edx, byte [rcx+r14]
    mov [rcx+rax], dl
    add rcx, 1
    cmp rcx, rbx
    jl .L13
    mov [rax+15], bl
    mov rbx, r12
.L14:
    mov [rax+16], rbx
.L15:
    movzx eax, byte [_line]
    test al, al
    je .L17
    lea rbp, [_line]
.L16:
    movzx edi, al
    call PLT _putchar
    add rbp, 1
    movzx eax, byte [rbp]
    test al, al
    jne .L16
.L17:
    mov rax, [_problem]
    test rax, rax
    jz .L20
    lea rbx, [_string.9]
    mov eax, 32
.L18:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L18
    mov rbx, [_problem]
    movzx edi, byte [rbx]
    test dil, dil
    je .L23
.L19:
    movzx edi, dil
    call PLT _putchar
    add rbx, 1
    movzx edi, byte [rbx]
    test dil, dil
    jne .L19
    jmp .L23
.L20:
    lea rbp, [_string.10]
    mov eax, 32
.L21:
    movzx edi, al
    call PLT _putchar
    add rbp, 1
    movzx eax, byte [rbp]
    test al, al
    jne .L21
    test rbx, rbx
    jge .L30
    mov edi, 45
    call PLT _putchar
    neg rbx
    mov rdi, rbx
.L22:
    call _print_unsigned
.L23:
    lea rbx, [_string.11]
    mov eax, 10
.L24:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L24
    mov qword [_problem], 0
    jmp .L1
.L25:
    xor eax, eax
    add rsp, 8
    pop r14
    pop r12
    pop rbp
    pop rbx
    ret
.L26:
    xor r14d, r14d
    jmp .L5
.L27:
    mov rbx, r12
    jmp .L15
.L28:
    mov rbx, r12
    jmp .L15
.L29:
    mov rbx, r12
    jmp .L14
.L30:
    mov rdi, rbx
    jmp .L22

section '.rodata' align 16
_string.0:
    db "division by zero"
    db 0
_string.1:
    db "negative exponent"
    db 0
_string.2:
    db "too many variables"
    db 0
_string.3:
    db "the line is too long"
    db 0
_string.4:
    db "the name is too long"
    db 0
_string.5:
    db "a bracket is never closed"
    db 0
_string.6:
    db "expected a number"
    db 0
_string.7:
    db "unknown variable"
    db 0
_string.8:
    db "expected an operator"
    db 0
_string.9:
    db "  ! "
    db 0
_string.10:
    db "  -> "
    db 0
_string.11:
    db 10, 0

section '.data.rel.ro' writeable align 16
align 8
_operators:
    db 43, 1, 2
    db 5 dup 0
    dq _add
    db 45, 1, 2
    db 5 dup 0
    dq _subtract
    db 42, 2, 3
    db 5 dup 0
    dq _multiply
    db 47, 2, 3
    db 5 dup 0
    dq _divide
    db 37, 2, 3
    db 5 dup 0
    dq _remainder
    db 94, 3, 3
    db 5 dup 0
    dq _power

section '.bss' writeable align 16
align 8
_problem:
    rb 8
align 8
_variables:
    rb 1536
align 8
_variable_count:
    rb 8
align 8
_line:
    rb 128
align 8
_cursor:
    rb 8

section '.note.GNU-stack'
