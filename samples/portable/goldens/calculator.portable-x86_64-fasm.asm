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
_fail:
    cmp qword [_problem], 0
    jne .L1
    mov [_problem], rdi
.L1:
    xor eax, eax
    ret
    ..@size6 = $-_fail

align 16
_add:
    lea rax, [rdi+rsi]
    ret
    ..@size7 = $-_add

align 16
_subtract:
    mov rax, rdi
    sub rax, rsi
    ret
    ..@size8 = $-_subtract

align 16
_multiply:
    mov rax, rdi
    imul rax, rsi
    ret
    ..@size9 = $-_multiply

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
    ..@size10 = $-_divide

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
    ..@size11 = $-_remainder

align 16
_power:
    test rsi, rsi
    jl .L2
    test rsi, rsi
    jz .L3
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
    lea rdi, [_string.1]
    jmp _fail
.L3:
    mov eax, 1
    ret
    ..@size12 = $-_power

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
    ..@size18 = $-_entry_for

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
    ..@size23 = $-_peek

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
    jne .L6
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
    jae .L7
    mov rax, rcx
    jmp .L3
.L4:
    sub rax, rdx
    cmp rax, 15
    jg .L5
    ret
.L5:
    lea rdi, [_string.4]
    jmp _fail
.L6:
    mov rdx, r8
    jmp .L2
.L7:
    mov rax, rcx
    jmp .L4
    ..@size26 = $-_take_name

align 16
_operand:
    sub rsp, 24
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
    je .L14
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
    jne .L8
    mov edi, 1
    call _expression
    mov [rsp+8], rax
    mov rcx, [_cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    je .L5
    mov rax, [rsp+8]
    jmp .L7
.L5:
    mov rax, [rsp+8]
    align 16
.L6:
    add rcx, 1
    mov [_cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je .L6
.L7:
    xor r8d, r8d
    cmp dl, 41
    sete r8b
    lea r10, [rcx+r8]
    mov [_cursor], r10
    cmp dl, 41
    je .L11
    jmp .L15
.L8:
    call _peek
    add eax, -48
    cmp al, 10
    jae .L10
    mov rcx, [_cursor]
    movzx eax, byte [rcx]
    lea edx, [rax-48]
    cmp dl, 10
    jae .L17
    xor eax, eax
    align 16
.L9:
    imul rax, rax, 10
    movzx edx, dl
    add rax, rdx
    add rcx, 1
    mov [_cursor], rcx
    movzx edx, byte [rcx]
    add edx, -48
    cmp dl, 10
    jb .L9
    jmp .L11
.L10:
    call _take_name
    mov rdi, [_cursor]
    sub rdi, rax
    mov [rsp], rax
    mov rsi, [rsp]
    call _entry_for
    mov r10, [rsp]
    test r10, r10
    je .L16
    cmp byte [rax+15], 0
    je .L12
    mov rax, [rax+16]
.L11:
    ..@at27_1 = $-_operand
    add rsp, 24
    ret
.L12:
    lea rdi, [_string.7]
.L13:
    ..@at27_2 = $-_operand
    add rsp, 24
    jmp _fail
.L14:
    mov edi, 3
    call _expression
    neg rax
    ..@at27_3 = $-_operand
    add rsp, 24
    ret
.L15:
    mov [rsp+8], rax
    lea rdi, [_string.5]
    call _fail
    mov rax, [rsp+8]
    jmp .L11
.L16:
    lea rdi, [_string.6]
    jmp .L13
.L17:
    xor eax, eax
    jmp .L11
    ..@size27 = $-_operand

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
    ..@at28_1 = $-_expression
    pop r12
    pop rbp
    pop rbx
    ret
    ..@size28 = $-_expression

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
    je .L32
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
    je .L24
.L6:
    call _take_name
    mov rbx, rax
    mov rax, [_cursor]
    mov r12, rax
    sub r12, rbx
    test rbx, rbx
    je .L9
    movzx ecx, byte [rax]
    cmp cl, 32
    jne .L8
    align 16
.L7:
    add rax, 1
    mov [_cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je .L7
.L8:
    xor edx, edx
    cmp cl, 61
    sete dl
    add rdx, rax
    mov [_cursor], rdx
    cmp cl, 61
    je .L10
.L9:
    lea r9, [_line]
    mov [_cursor], r9
    xor ebx, ebx
.L10:
    mov edi, 1
    call _expression
    mov rbp, rax
    mov rax, [_cursor]
    movzx ecx, byte [rax]
    cmp cl, 32
    jne .L12
    align 16
.L11:
    add rax, 1
    mov [_cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je .L11
.L12:
    test cl, cl
    je .L13
    cmp qword [_problem], 0
    jne .L14
    lea rax, [_string.8]
    mov [_problem], rax
    jmp .L14
.L13:
    xor r13d, r13d
    test rbx, rbx
    setg r13b
    test rbx, rbx
    jle .L14
    cmp qword [_problem], 0
    je .L25
.L14:
    movzx eax, byte [_line]
    test al, al
    je .L16
    lea rbx, [_line]
.L15:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L15
.L16:
    mov r8, [_problem]
    test r8, r8
    jz .L19
    lea rbx, [_string.9]
    mov eax, 32
.L17:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L17
    mov rbx, [_problem]
    movzx eax, byte [rbx]
    test al, al
    je .L22
.L18:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L18
    jmp .L22
.L19:
    lea rbx, [_string.10]
    mov eax, 32
.L20:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L20
    test rbp, rbp
    jl .L31
.L21:
    mov rdi, rbp
    call _print_unsigned
.L22:
    lea rbx, [_string.11]
    mov ecx, 10
.L23:
    movzx edi, cl
    call PLT _putchar
    add rbx, 1
    movzx ecx, byte [rbx]
    test cl, cl
    jne .L23
    mov qword [_problem], 0
    jmp .L1
.L24:
    xor eax, eax
    ..@at30_1 = $-_main
    add rsp, 8
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L25:
    mov rdi, r12
    mov rsi, rbx
    call _entry_for
    cmp byte [rax+15], 0
    jne .L29
    mov rcx, [_variable_count]
    cmp rcx, 63
    je .L30
    add rcx, 1
    mov [_variable_count], rcx
    xor ecx, ecx
    cmp rbx, 32
    seta cl
    mov rdx, r12
    sub rdx, rax
    lea rsi, [rdx+7]
    xor edx, edx
    cmp rsi, 14
    seta dl
    and rcx, rdx
    and rcx, r13
    test rcx, rcx
    jnz .L26
    xor ecx, ecx
    jmp .L28
.L26:
    xor ecx, ecx
    align 16
.L27:
    mov rdx, [rcx+r12]
    mov [rcx+rax], rdx
    mov rdx, [rcx+r12+8]
    mov [rcx+rax+8], rdx
    mov rdx, [rcx+r12+16]
    mov [rcx+rax+16], rdx
    mov rdx, [rcx+r12+24]
    mov [rcx+rax+24], rdx
    add rcx, 32
    mov rdx, rbx
    sub rdx, rcx
    cmp rdx, 32
    ja .L27
    align 16
.L28:
    movzx edx, byte [rcx+r12]
    mov [rcx+rax], dl
    add rcx, 1
    cmp rcx, rbx
    jl .L28
    mov [rax+15], bl
.L29:
    mov [rax+16], rbp
    jmp .L14
.L30:
    lea rdi, [_string.2]
    call _fail
    jmp .L14
.L31:
    mov edi, 45
    call PLT _putchar
    neg rbp
    jmp .L21
.L32:
    xor ebx, ebx
    jmp .L5
    ..@size30 = $-_main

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
    unwind_entry 16, _fail, ..@size6
    db 0,0,0,0
    unwind_entry 16, _add, ..@size7
    db 0,0,0,0
    unwind_entry 16, _subtract, ..@size8
    db 0,0,0,0
    unwind_entry 16, _multiply, ..@size9
    db 0,0,0,0
    unwind_entry 16, _divide, ..@size10
    db 0,0,0,0
    unwind_entry 16, _remainder, ..@size11
    db 0,0,0,0
    unwind_entry 16, _power, ..@size12
    db 0,0,0,0
    unwind_entry 16, _entry_for, ..@size18
    db 0,0,0,0
    unwind_entry 16, _peek, ..@size23
    db 0,0,0,0
    unwind_entry 16, _take_name, ..@size26
    db 0,0,0,0
    unwind_entry 52, _operand, ..@size27
    db 0,68,14,32,4
    dd ..@at27_1-0-4
    db 68,14,8,65,14,32,4
    dd ..@at27_2-..@at27_1-5
    db 68,14,8,65,14,32,4
    dd ..@at27_3-..@at27_2-5
    db 68,14,8,65,14,32,0,0,0
    unwind_entry 48, _expression, ..@size28
    db 0,65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,4
    dd ..@at28_1-0-4
    db 66,14,24,65,14,16,65,14,8,65,14,32,0,0,0
    unwind_entry 60, _main, ..@size30
    db 0,65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,66,14,40,141,5,68,14,48,4
    dd ..@at30_1-0-10
    db 68,14,40,66,14,32,66,14,24,65,14,16,65,14,8,65,14,48,0
section '.note.GNU-stack'
