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
    jne .L2
    cmp qword [_problem], 0
    jne .L1
    lea r9, [_string.0]
    mov [_problem], r9
.L1:
    xor eax, eax
    ret
.L2:
    cqo
    idiv rsi
    ret

align 16
_remainder:
    test rsi, rsi
    jne .L1
    cmp qword [_problem], 0
    jne .L3
    lea rax, [_string.0]
    mov [_problem], rax
    xor eax, eax
    jmp .L2
.L1:
    mov rax, rdi
    cqo
    idiv rsi
.L2:
    imul rax, rsi
    mov rcx, rax
    mov rax, rdi
    sub rax, rcx
    ret
.L3:
    xor eax, eax
    jmp .L2

align 16
_power:
    test rsi, rsi
    jge .L2
    cmp qword [_problem], 0
    jne .L1
    lea rax, [_string.1]
    mov [_problem], rax
.L1:
    xor eax, eax
    ret
.L2:
    test rsi, rsi
    jnz .L3
    mov eax, 1
    ret
.L3:
    mov eax, 1
    align 16
.L4:
    mov rcx, rsi
    and rcx, 1
    mov rdx, rax
    imul rdx, rdi
    test rcx, rcx
    cmovnz rax, rdx
    imul rdi, rdi
    sar rsi, 1
    test rsi, rsi
    jnz .L4
    ret

align 16
_operand:
    sub rsp, 8
    mov rax, [_cursor]
    movzx ecx, byte [rax]
    cmp cl, 32
    jne .L2
    align 16
.L1:
    add rax, 1
    mov [_cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je .L1
.L2:
    cmp cl, 45
    sete dl
    movzx edx, dl
    add rax, rdx
    mov [_cursor], rax
    cmp cl, 45
    jne .L3
    mov edi, 3
    call _expression
    neg rax
    add rsp, 8
    ret
.L3:
    movzx ecx, byte [rax]
    cmp cl, 32
    jne .L5
    align 16
.L4:
    add rax, 1
    mov [_cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je .L4
.L5:
    cmp cl, 40
    sete dl
    movzx edx, dl
    add rax, rdx
    mov [_cursor], rax
    cmp cl, 40
    jne .L8
    mov edi, 1
    call _expression
    mov rcx, [_cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne .L7
    align 16
.L6:
    add rcx, 1
    mov [_cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je .L6
.L7:
    cmp dl, 41
    sete r11b
    movzx r11d, r11b
    lea r10, [rcx+r11]
    mov [_cursor], r10
    cmp dl, 41
    je .L29
    cmp qword [_problem], 0
    jne .L29
    lea rcx, [_string.5]
    mov [_problem], rcx
    jmp .L29
.L8:
    movzx r10d, byte [rax]
    cmp r10b, 32
    jne .L10
    align 16
.L9:
    add rax, 1
    mov [_cursor], rax
    movzx r10d, byte [rax]
    cmp r10b, 32
    je .L9
.L10:
    lea eax, [r10-48]
    cmp al, 10
    jae .L12
    mov r11, [_cursor]
    movzx eax, byte [r11]
    lea ecx, [rax-48]
    cmp cl, 10
    jae .L30
    xor eax, eax
    align 16
.L11:
    imul rax, rax, 10
    movzx ecx, cl
    add rax, rcx
    add r11, 1
    mov [_cursor], r11
    movzx ecx, byte [r11]
    add ecx, -48
    cmp cl, 10
    jb .L11
    jmp .L29
.L12:
    mov rdx, [_cursor]
    cmp byte [rdx], 32
    jne .L14
    align 16
.L13:
    add rdx, 1
    mov [_cursor], rdx
    cmp byte [rdx], 32
    je .L13
.L14:
    mov rax, [_cursor]
    movzx ecx, byte [rax]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae .L16
    align 16
.L15:
    add rax, 1
    mov [_cursor], rax
    movzx ecx, byte [rax]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jb .L15
.L16:
    mov rcx, rax
    sub rcx, rdx
    cmp rcx, 15
    jle .L17
    cmp qword [_problem], 0
    jne .L31
    lea rcx, [_string.4]
    mov [_problem], rcx
    mov edx, 5381
    xor ecx, ecx
    xor esi, esi
    jmp .L19
.L17:
    sub rax, rcx
    test rcx, rcx
    setg sil
    movzx esi, sil
    test rcx, rcx
    jle .L32
    mov edx, 5381
    xor edi, edi
    align 16
.L18:
    imul rdx, rdx, 33
    movzx r8d, byte [rdi+rax]
    xor rdx, r8
    add rdi, 1
    cmp rdi, rcx
    jl .L18
.L19:
    mov rdi, rdx
    and rdi, 63
    imul rdi, rdi, 24
    lea r8, [_variables]
    cmp byte [r8+rdi+15], 0
    je .L24
.L20:
    test rsi, rsi
    jz .L22
    lea r8, [_variables]
    add r8, rdi
    xor r9d, r9d
    align 16
.L21:
    movzx r10d, byte [r9+r8]
    cmp r10b, byte [r9+rax]
    jne .L23
    add r9, 1
    cmp r9, rcx
    jl .L21
.L22:
    lea r8, [_variables]
    movzx r8d, byte [r8+rdi+15]
    cmp r8, rcx
    je .L24
.L23:
    add rdx, 1
    mov rdi, rdx
    and rdi, 63
    imul rdi, rdi, 24
    lea r8, [_variables]
    cmp byte [r8+rdi+15], 0
    jne .L20
.L24:
    test rcx, rcx
    jne .L26
    cmp qword [_problem], 0
    jne .L25
    lea rax, [_string.6]
    mov [_problem], rax
.L25:
    xor eax, eax
    add rsp, 8
    ret
.L26:
    lea rax, [_variables]
    cmp byte [rdi+rax+15], 0
    jne .L28
    cmp qword [_problem], 0
    jne .L27
    lea rax, [_string.7]
    mov [_problem], rax
.L27:
    xor eax, eax
    add rsp, 8
    ret
.L28:
    lea rcx, [_variables]
    mov rax, [rdi+rcx+16]
.L29:
    add rsp, 8
    ret
.L30:
    xor eax, eax
    jmp .L29
.L31:
    mov edx, 5381
    xor ecx, ecx
    xor esi, esi
    jmp .L19
.L32:
    mov edx, 5381
    jmp .L19

align 16
_expression:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, 8
    mov r12, rdi
    call _operand
    mov r9, [_cursor]
    movzx esi, byte [r9]
    cmp sil, 32
    jne .L2
    align 16
.L1:
    lea rcx, [r9+1]
    mov [_cursor], rcx
    movzx esi, byte [r9+1]
    cmp sil, 32
    jne .L2
    mov r9, rcx
    jmp .L1
.L2:
    lea rcx, [_operators]
    xor edx, edx
    align 16
.L3:
    mov rdi, rdx
    shl rdi, 4
    lea r10, [rdi+rcx]
    cmp sil, byte [r10]
    je .L4
    add rdx, 1
    cmp rdx, 6
    jl .L3
    xor r10d, r10d
.L4:
    test r10, r10
    jz .L21
    mov rbp, r12
    mov r14, rax
.L5:
    cmp bpl, byte [r10+1]
    ja .L22
    add qword [_cursor], 1
    mov rbx, [r10+8]
    movzx r12d, byte [r10+2]
    call _operand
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
    lea rsi, [_operators]
    xor edi, edi
    align 16
.L8:
    mov rcx, rdi
    shl rcx, 4
    add rcx, rsi
    cmp dl, byte [rcx]
    je .L9
    add rdi, 1
    cmp rdi, 6
    jl .L8
    xor ecx, ecx
.L9:
    test rcx, rcx
    jnz .L10
    mov rsi, rax
    mov rdi, r14
    jmp .L16
.L10:
    mov r15, rax
.L11:
    cmp r12b, byte [rcx+1]
    ja .L23
    add qword [_cursor], 1
    mov r13, [rcx+8]
    movzx edi, byte [rcx+2]
    call _expression
    mov rsi, rax
    mov rdi, r15
    call r13
    mov rcx, [_cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne .L13
    align 16
.L12:
    lea rsi, [rcx+1]
    mov [_cursor], rsi
    movzx edx, byte [rcx+1]
    cmp dl, 32
    jne .L13
    mov rcx, rsi
    jmp .L12
.L13:
    lea rsi, [_operators]
    xor edi, edi
    align 16
.L14:
    mov rcx, rdi
    shl rcx, 4
    add rcx, rsi
    cmp dl, byte [rcx]
    je .L15
    add rdi, 1
    cmp rdi, 6
    jl .L14
    xor ecx, ecx
.L15:
    test rcx, rcx
    jz .L24
    mov r15, rax
    jmp .L11
.L16:
    call rbx
    mov rdx, [_cursor]
    movzx ecx, byte [rdx]
    cmp cl, 32
    jne .L18
    align 16
.L17:
    lea rsi, [rdx+1]
    mov [_cursor], rsi
    movzx ecx, byte [rdx+1]
    cmp cl, 32
    jne .L18
    mov rdx, rsi
    jmp .L17
.L18:
    lea rdx, [_operators]
    xor esi, esi
    align 16
.L19:
    mov rdi, rsi
    shl rdi, 4
    lea r10, [rdi+rdx]
    cmp cl, byte [r10]
    je .L20
    add rsi, 1
    cmp rsi, 6
    jl .L19
    xor r10d, r10d
.L20:
    test r10, r10
    jz .L21
    mov r14, rax
    jmp .L5
.L21:
    add rsp, 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L22:
    mov rax, r14
    jmp .L21
.L23:
    mov rsi, r15
    mov rdi, r14
    jmp .L16
.L24:
    mov rsi, rax
    mov rdi, r14
    jmp .L16

align 16
_main:
    push rbx
    push rbp
    push r12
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
    je .L37
.L6:
    cmp byte [_line], 32
    jne .L39
    lea r9, [_line]
    align 16
.L7:
    add r9, 1
    mov [_cursor], r9
    cmp byte [r9], 32
    je .L7
.L8:
    mov rbp, [_cursor]
    movzx ecx, byte [rbp]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae .L10
    align 16
.L9:
    add rbp, 1
    mov [_cursor], rbp
    movzx ecx, byte [rbp]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jb .L9
.L10:
    mov rbx, rbp
    sub rbx, r9
    cmp rbx, 15
    jle .L11
    cmp qword [_problem], 0
    jne .L14
    lea rcx, [_string.4]
    mov [_problem], rcx
    jmp .L14
.L11:
    sub rbp, rbx
    test rbx, rbx
    je .L14
    mov rcx, [_cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne .L13
    align 16
.L12:
    add rcx, 1
    mov [_cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je .L12
.L13:
    cmp dl, 61
    sete sil
    movzx esi, sil
    add rcx, rsi
    mov [_cursor], rcx
    cmp dl, 61
    je .L15
.L14:
    lea rcx, [_line]
    mov [_cursor], rcx
    xor ebx, ebx
.L15:
    mov edi, 1
    call _expression
    mov r12, rax
    mov rcx, [_cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne .L17
    align 16
.L16:
    add rcx, 1
    mov [_cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je .L16
.L17:
    test dl, dl
    je .L18
    cmp qword [_problem], 0
    jne .L40
    lea rax, [_string.8]
    mov [_problem], rax
    mov rbx, r12
    jmp .L27
.L18:
    test rbx, rbx
    jle .L41
    cmp qword [_problem], 0
    jne .L42
    mov ecx, 5381
    xor edx, edx
    align 16
.L19:
    imul rcx, rcx, 33
    movzx esi, byte [rdx+rbp]
    xor rcx, rsi
    add rdx, 1
    cmp rdx, rbx
    jl .L19
    mov rdx, rcx
    and rdx, 63
    imul rdx, rdx, 24
    lea rsi, [_variables]
    cmp byte [rsi+rdx+15], 0
    je .L23
.L20:
    lea rsi, [_variables]
    add rsi, rdx
    xor edi, edi
    align 16
.L21:
    movzx r8d, byte [rdi+rsi]
    cmp r8b, byte [rdi+rbp]
    jne .L22
    add rdi, 1
    cmp rdi, rbx
    jl .L21
    movzx r8d, byte [rsi+15]
    cmp r8, rbx
    je .L23
.L22:
    add rcx, 1
    mov r9, rcx
    and r9, 63
    imul rdx, r9, 24
    lea r10, [_variables]
    cmp byte [r10+rdx+15], 0
    jne .L20
.L23:
    lea r11, [_variables]
    lea rcx, [rdx+r11]
    cmp byte [rcx+15], 0
    jne .L43
    mov rdx, [_variable_count]
    cmp rdx, 63
    jne .L24
    cmp qword [_problem], 0
    jne .L44
    lea rax, [_string.2]
    mov [_problem], rax
    mov rbx, r12
    jmp .L27
.L24:
    add rdx, 1
    mov [_variable_count], rdx
    xor edx, edx
    align 16
.L25:
    movzx esi, byte [rdx+rbp]
    mov [rdx+rcx], sil
    add rdx, 1
    cmp rdx, rbx
    jl .L25
    mov [rcx+15], bl
    mov rbx, r12
.L26:
    mov [rcx+16], rbx
.L27:
    movzx eax, byte [_line]
    test al, al
    je .L29
    lea rbp, [_line]
.L28:
    movzx edi, al
    call PLT _putchar
    add rbp, 1
    movzx eax, byte [rbp]
    test al, al
    jne .L28
.L29:
    mov rax, [_problem]
    test rax, rax
    jz .L32
    lea rbx, [_string.9]
    mov eax, 32
.L30:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L30
    mov rbx, [_problem]
    movzx eax, byte [rbx]
    test al, al
    je .L35
.L31:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L31
    jmp .L35
.L32:
    lea rbp, [_string.10]
    mov eax, 32
.L33:
    movzx edi, al
    call PLT _putchar
    add rbp, 1
    movzx eax, byte [rbp]
    test al, al
    jne .L33
    test rbx, rbx
    jge .L45
    mov edi, 45
    call PLT _putchar
    neg rbx
    mov rdi, rbx
.L34:
    call _print_unsigned
.L35:
    lea rbx, [_string.11]
    mov eax, 10
.L36:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L36
    mov qword [_problem], 0
    jmp .L1
.L37:
    xor eax, eax
    pop r12
    pop rbp
    pop rbx
    ret
.L38:
    xor ebx, ebx
    jmp .L5
.L39:
    lea r9, [_line]
    jmp .L8
.L40:
    mov rbx, r12
    jmp .L27
.L41:
    mov rbx, r12
    jmp .L27
.L42:
    mov rbx, r12
    jmp .L27
.L43:
    mov rbx, r12
    jmp .L26
.L44:
    mov rbx, r12
    jmp .L27
.L45:
    mov rdi, rbx
    jmp .L34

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
