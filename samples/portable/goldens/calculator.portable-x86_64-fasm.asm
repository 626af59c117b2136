format ELF64
extrn 'putchar' as _putchar
extrn 'getchar' as _getchar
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
    add rsp, 24
    pop rbp
    pop rbx
    jmp PLT _putchar
.L5:
    mov [rsp], rdx
    jmp .L1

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
    test rsi, rsi
    je .L1
    mov rax, rdi
    cqo
    idiv rsi
    ret
.L1:
    cmp qword [_problem], 0
    jne .L2
    lea r8, [_string.0]
    mov [_problem], r8
.L2:
    xor eax, eax
    ret

align 16
_remainder:
    test rsi, rsi
    je .L1
    mov rax, rdi
    cqo
    idiv rsi
    jmp .L3
.L1:
    cmp qword [_problem], 0
    je .L2
    xor eax, eax
    jmp .L3
.L2:
    lea r9, [_string.0]
    mov [_problem], r9
    xor eax, eax
.L3:
    imul rax, rsi
    mov rcx, rax
    mov rax, rdi
    sub rax, rcx
    ret

align 16
_power:
    test rsi, rsi
    jl .L2
    test rsi, rsi
    jz .L4
    mov eax, 1
    align 16
.L1:
    mov rcx, rsi
    and rcx, 1
    mov rdx, rax
    imul rdx, rdi
    test rcx, rcx
    cmovnz rax, rdx
    imul rdi, rdi
    sar rsi, 1
    test rsi, rsi
    jnz .L1
    ret
.L2:
    cmp qword [_problem], 0
    jne .L3
    lea rax, [_string.1]
    mov [_problem], rax
.L3:
    xor eax, eax
    ret
.L4:
    mov eax, 1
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
_take_name:
    mov rdx, [_cursor]
    cmp byte [rdx], 32
    jne .L2
    align 16
.L1:
    lea r8, [rdx+1]
    mov [_cursor], r8
    cmp byte [rdx+1], 32
    jne .L7
    mov rdx, r8
    jmp .L1
.L2:
    mov rax, [_cursor]
    movzx ecx, byte [rax]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae .L4
    align 16
.L3:
    lea rcx, [rax+1]
    mov [_cursor], rcx
    movzx eax, byte [rax+1]
    or al, 32
    add eax, -97
    cmp al, 26
    jae .L8
    mov rax, rcx
    jmp .L3
.L4:
    sub rax, rdx
    cmp rax, 15
    jle .L6
    cmp qword [_problem], 0
    jne .L5
    lea rax, [_string.4]
    mov [_problem], rax
.L5:
    xor eax, eax
    ret
.L6:
    ret
.L7:
    mov rdx, r8
    jmp .L2
.L8:
    mov rax, rcx
    jmp .L4

align 16
_operand:
    mov rsi, [_cursor]
    movzx r10d, byte [rsi]
    cmp r10b, 32
    jne .L2
    align 16
.L1:
    add rsi, 1
    mov [_cursor], rsi
    movzx r10d, byte [rsi]
    cmp r10b, 32
    je .L1
.L2:
    xor eax, eax
    cmp r10b, 45
    sete al
    add rax, rsi
    mov [_cursor], rax
    cmp r10b, 45
    je .L18
    movzx ecx, byte [rax]
    cmp cl, 32
    jne .L4
    align 16
.L3:
    add rax, 1
    mov [_cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je .L3
.L4:
    xor edx, edx
    cmp cl, 40
    sete dl
    add rax, rdx
    mov [_cursor], rax
    cmp cl, 40
    je .L14
    movzx esi, byte [rax]
    cmp sil, 32
    jne .L6
    align 16
.L5:
    add rax, 1
    mov [_cursor], rax
    movzx esi, byte [rax]
    cmp sil, 32
    je .L5
.L6:
    lea eax, [rsi-48]
    cmp al, 10
    jae .L9
    mov rcx, [_cursor]
    movzx eax, byte [rcx]
    lea edx, [rax-48]
    cmp dl, 10
    jb .L7
    xor eax, eax
    ret
.L7:
    xor eax, eax
    align 16
.L8:
    imul rax, rax, 10
    movzx edx, dl
    add rax, rdx
    add rcx, 1
    mov [_cursor], rcx
    movzx edx, byte [rcx]
    add edx, -48
    cmp dl, 10
    jb .L8
    ret
.L9:
    sub rsp, 8
    call _take_name
    mov rdi, [_cursor]
    sub rdi, rax
    mov [rsp], rax
    mov rsi, [rsp]
    call _entry_for
    mov rcx, [rsp]
    test rcx, rcx
    je .L12
    cmp byte [rax+15], 0
    jne .L11
    cmp qword [_problem], 0
    jne .L10
    lea rax, [_string.7]
    mov [_problem], rax
.L10:
    xor eax, eax
    add rsp, 8
    ret
.L11:
    mov rax, [rax+16]
    jmp .L17
.L12:
    cmp qword [_problem], 0
    jne .L13
    lea r8, [_string.6]
    mov [_problem], r8
.L13:
    xor eax, eax
    add rsp, 8
    ret
.L14:
    sub rsp, 8
    mov edi, 1
    call _expression
    mov rcx, [_cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne .L16
    align 16
.L15:
    add rcx, 1
    mov [_cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je .L15
.L16:
    xor esi, esi
    cmp dl, 41
    sete sil
    add rcx, rsi
    mov [_cursor], rcx
    cmp dl, 41
    je .L17
    cmp qword [_problem], 0
    jne .L17
    lea r8, [_string.5]
    mov [_problem], r8
.L17:
    add rsp, 8
    ret
.L18:
    sub rsp, 8
    mov edi, 3
    call _expression
    neg rax
    add rsp, 8
    ret

align 16
_expression:
    push rbx
    push rbp
    push r12
    mov r12, rdi
    call _operand
    mov rbx, rax
    mov r8, [_cursor]
    movzx ecx, byte [r8]
    cmp cl, 32
    jne .L2
    align 16
.L1:
    lea rax, [r8+1]
    mov [_cursor], rax
    movzx ecx, byte [r8+1]
    cmp cl, 32
    jne .L2
    mov r8, rax
    jmp .L1
.L2:
    lea rdx, [_operators]
    xor esi, esi
    align 16
.L3:
    mov rax, rsi
    shl rax, 4
    add rax, rdx
    cmp cl, byte [rax]
    je .L4
    add rsi, 1
    cmp rsi, 6
    jl .L3
    xor eax, eax
.L4:
    test rax, rax
    jz .L10
.L5:
    cmp r12b, byte [rax+1]
    ja .L10
    add qword [_cursor], 1
    mov rbp, [rax+8]
    movzx edi, byte [rax+2]
    call _expression
    mov rdi, rbx
    mov rsi, rax
    call rbp
    mov rbx, rax
    mov rax, [_cursor]
    movzx edx, byte [rax]
    cmp dl, 32
    jne .L7
    align 16
.L6:
    lea rsi, [rax+1]
    mov [_cursor], rsi
    movzx edx, byte [rax+1]
    cmp dl, 32
    jne .L7
    mov rax, rsi
    jmp .L6
.L7:
    lea r11, [_operators]
    xor ecx, ecx
    align 16
.L8:
    mov rax, rcx
    shl rax, 4
    add rax, r11
    cmp dl, byte [rax]
    je .L9
    add rcx, 1
    cmp rcx, 6
    jl .L8
    xor eax, eax
.L9:
    test rax, rax
    jnz .L5
.L10:
    mov rax, rbx
    pop r12
    pop rbp
    pop rbx
    ret

align 16
_main:
    push rbx
    push rbp
    push r12
    push r13
    sub rsp, 8
.L1:
    call PLT _getchar
    cmp ax, 10
    je .L38
    xor ebx, ebx
.L2:
    cmp ax, -1
    je .L5
    cmp rbx, 127
    jne .L3
    cmp qword [_problem], 0
    jne .L4
    lea rax, [_string.3]
    mov [_problem], rax
    jmp .L4
.L3:
    lea rcx, [_line]
    mov [rcx+rbx], al
    add rbx, 1
.L4:
    call PLT _getchar
    cmp ax, 10
    jne .L2
.L5:
    lea rcx, [_line]
    mov byte [rcx+rbx], 0
    lea rcx, [_line]
    mov [_cursor], rcx
    test rbx, rbx
    jg .L6
    cmp ax, -1
    je .L30
.L6:
    cmp byte [_line], 32
    je .L7
    lea rax, [_line]
    jmp .L9
.L7:
    lea rax, [_line]
    align 16
.L8:
    add rax, 1
    mov [_cursor], rax
    cmp byte [rax], 32
    je .L8
.L9:
    mov rbx, [_cursor]
    movzx ecx, byte [rbx]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae .L11
    align 16
.L10:
    add rbx, 1
    mov [_cursor], rbx
    movzx edi, byte [rbx]
    or dil, 32
    lea r8d, [rdi-97]
    cmp r8b, 26
    jb .L10
.L11:
    mov r12, rbx
    sub r12, rax
    cmp r12, 15
    jle .L12
    cmp qword [_problem], 0
    jne .L15
    lea rax, [_string.4]
    mov [_problem], rax
    jmp .L15
.L12:
    sub rbx, r12
    test r12, r12
    je .L15
    mov rax, [_cursor]
    movzx ecx, byte [rax]
    cmp cl, 32
    jne .L14
    align 16
.L13:
    add rax, 1
    mov [_cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je .L13
.L14:
    xor edx, edx
    cmp cl, 61
    sete dl
    add rax, rdx
    mov [_cursor], rax
    cmp cl, 61
    je .L16
.L15:
    lea rax, [_line]
    mov [_cursor], rax
    xor r12d, r12d
.L16:
    mov edi, 1
    call _expression
    mov rbp, rax
    mov rax, [_cursor]
    movzx edx, byte [rax]
    cmp dl, 32
    jne .L18
    align 16
.L17:
    add rax, 1
    mov [_cursor], rax
    movzx edx, byte [rax]
    cmp dl, 32
    je .L17
.L18:
    test dl, dl
    je .L19
    cmp qword [_problem], 0
    jne .L20
    lea rax, [_string.8]
    mov [_problem], rax
    jmp .L20
.L19:
    xor r13d, r13d
    test r12, r12
    setg r13b
    test r12, r12
    jle .L20
    cmp qword [_problem], 0
    je .L31
.L20:
    movzx eax, byte [_line]
    test al, al
    je .L22
    lea rbx, [_line]
.L21:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L21
.L22:
    mov rax, [_problem]
    test rax, rax
    jz .L25
    lea rbx, [_string.9]
    mov eax, 32
.L23:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L23
    mov rbx, [_problem]
    movzx r8d, byte [rbx]
    test r8b, r8b
    je .L28
.L24:
    movzx edi, r8b
    call PLT _putchar
    add rbx, 1
    movzx r8d, byte [rbx]
    test r8b, r8b
    jne .L24
    jmp .L28
.L25:
    lea rbx, [_string.10]
    mov eax, 32
.L26:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L26
    test rbp, rbp
    jl .L37
.L27:
    mov rdi, rbp
    call _print_unsigned
.L28:
    lea rbx, [_string.11]
    mov eax, 10
.L29:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L29
    mov qword [_problem], 0
    jmp .L1
.L30:
    xor eax, eax
    add rsp, 8
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L31:
    mov rdi, rbx
    mov rsi, r12
    call _entry_for
    cmp byte [rax+15], 0
    jne .L36
    mov rcx, [_variable_count]
    cmp rcx, 63
    jne .L32
    cmp qword [_problem], 0
    jne .L20
    lea rax, [_string.2]
    mov [_problem], rax
    jmp .L20
.L32:
    add rcx, 1
    mov [_variable_count], rcx
    xor ecx, ecx
    cmp r12, 32
    seta cl
    mov rdx, rbx
    sub rdx, rax
    lea rsi, [rdx+7]
    xor edx, edx
    cmp rsi, 14
    seta dl
    and rcx, rdx
    and rcx, r13
    test rcx, rcx
    jnz .L33
    xor edi, edi
    jmp .L35
.L33:
    xor edi, edi
    align 16
.L34:
    mov rcx, [rdi+rbx]
    mov [rdi+rax], rcx
    mov rdx, [rdi+rbx+8]
    mov [rdi+rax+8], rdx
    mov r8, [rdi+rbx+16]
    mov [rdi+rax+16], r8
    mov r9, [rdi+rbx+24]
    mov [rdi+rax+24], r9
    add rdi, 32
    mov rcx, r12
    sub rcx, rdi
    cmp rcx, 32
    ja .L34
    align 16
.L35:
    movzx ecx, byte [rdi+rbx]
    mov [rdi+rax], cl
    add rdi, 1
    cmp rdi, r12
    jl .L35
    mov [rax+15], r12b
.L36:
    mov [rax+16], rbp
    jmp .L20
.L37:
    mov edi, 45
    call PLT _putchar
    neg rbp
    jmp .L27
.L38:
    xor ebx, ebx
    jmp .L5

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
