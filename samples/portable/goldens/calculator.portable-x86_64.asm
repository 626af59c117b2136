default rel
%use smartalign
alignmode p6
extern $putchar
extern $getchar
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
$fail:
    cmp qword [$problem], 0
    jne near .L1
    mov [$problem], rdi
.L1:
    xor eax, eax
    ret

align 16
$add:
    lea rax, [rdi+rsi]
    ret

align 16
$subtract:
    mov rax, rdi
    sub rax, rsi
    ret

align 16
$multiply:
    mov rax, rdi
    imul rax, rsi
    ret

align 16
$divide:
    mov rax, rdi
    test rsi, rsi
    jne near .L1
    lea rdi, [$string.0]
    jmp near $fail
.L1:
    cqo
    idiv rsi
    ret

align 16
$remainder:
    push rbp
    push r12
    sub rsp, 8
    mov rbp, rdi
    mov r12, rsi
    call $divide
    imul rax, r12
    mov r11, rax
    mov rax, rbp
    sub rax, r11
    add rsp, 8
    pop r12
    pop rbp
    ret

align 16
$power:
    test rsi, rsi
    jge near .L1
    lea rdi, [$string.1]
    jmp near $fail
.L1:
    test rsi, rsi
    jnz near .L2
    mov eax, 1
    ret
.L2:
    mov eax, 1
    align 32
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
    jnz near .L3
    ret

align 16
$entry_for:
    test rsi, rsi
    jle near .L8
    mov eax, 5381
    xor ecx, ecx
    align 32
.L1:
    imul rax, rax, 33
    movzx edx, byte [rcx+rdi]
    xor rax, rdx
    add rcx, 1
    cmp rcx, rsi
    jl near .L1
.L2:
    mov rcx, rax
    and rcx, 63
    imul rcx, rcx, 24
    lea rdx, [$variables]
    cmp byte [rdx+rcx+15], 0
    je near .L7
.L3:
    test rsi, rsi
    jle near .L5
    lea rdx, [$variables]
    add rdx, rcx
    xor r8d, r8d
    align 32
.L4:
    movzx r9d, byte [r8+rdx]
    cmp r9b, byte [r8+rdi]
    jne near .L6
    add r8, 1
    cmp r8, rsi
    jl near .L4
.L5:
    lea rdx, [$variables]
    movzx edx, byte [rdx+rcx+15]
    cmp rdx, rsi
    je near .L7
.L6:
    add rax, 1
    mov rcx, rax
    and rcx, 63
    imul rcx, rcx, 24
    lea r8, [$variables]
    cmp byte [r8+rcx+15], 0
    jne near .L3
.L7:
    lea rax, [$variables]
    add rax, rcx
    ret
.L8:
    mov eax, 5381
    jmp near .L2

align 16
$peek:
    mov rsi, [$cursor]
    movzx r8d, byte [rsi]
    cmp r8b, 32
    jne near .L2
    align 32
.L1:
    lea r11, [rsi+1]
    mov [$cursor], r11
    movzx r8d, byte [rsi+1]
    cmp r8b, 32
    jne near .L2
    mov rsi, r11
    jmp near .L1
.L2:
    movzx eax, r8b
    ret

align 16
$take_name:
    sub rsp, 8
    call $peek
    mov r11, [$cursor]
    movzx edi, byte [r11]
    or dil, 32
    lea r8d, [rdi-97]
    cmp r8b, 26
    jae near .L4
    mov rcx, r11
    align 32
.L1:
    lea rax, [rcx+1]
    mov [$cursor], rax
    movzx ecx, byte [rcx+1]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae near .L2
    mov rcx, rax
    jmp near .L1
.L2:
    sub rax, r11
    cmp rax, 15
    jle near .L3
    lea rdi, [$string.4]
    add rsp, 8
    jmp near $fail
.L3:
    add rsp, 8
    ret
.L4:
    mov rax, r11
    jmp near .L2

align 16
$operand:
    push rbx
    call $peek
    cmp al, 45
    sete dl
    movzx edx, dl
    add qword [$cursor], rdx
    cmp al, 45
    jne near .L1
    mov edi, 3
    call $expression
    neg rax
    pop rbx
    ret
.L1:
    call $peek
    cmp al, 40
    sete cl
    movzx ecx, cl
    add qword [$cursor], rcx
    cmp al, 40
    jne near .L2
    mov edi, 1
    call $expression
    mov rbx, rax
    call $peek
    cmp al, 41
    sete cl
    movzx ecx, cl
    add qword [$cursor], rcx
    cmp al, 41
    je near .L8
    lea rdi, [$string.5]
    call $fail
    mov rax, rbx
    jmp near .L7
.L2:
    call $peek
    add eax, -48
    cmp al, 10
    jae near .L4
    mov rcx, [$cursor]
    movzx eax, byte [rcx]
    lea edx, [rax-48]
    cmp dl, 10
    jae near .L9
    xor eax, eax
    align 32
.L3:
    imul rax, rax, 10
    movzx edx, dl
    add rax, rdx
    add rcx, 1
    mov [$cursor], rcx
    movzx edx, byte [rcx]
    add edx, -48
    cmp dl, 10
    jb near .L3
    jmp near .L7
.L4:
    call $take_name
    mov rdi, [$cursor]
    sub rdi, rax
    mov rbx, rax
    mov rsi, rbx
    call $entry_for
    mov rcx, rbx
    test rcx, rcx
    jne near .L5
    lea rdi, [$string.6]
    pop rbx
    jmp near $fail
.L5:
    cmp byte [rax+15], 0
    jne near .L6
    lea rdi, [$string.7]
    pop rbx
    jmp near $fail
.L6:
    mov rax, [rax+16]
.L7:
    pop rbx
    ret
.L8:
    mov rax, rbx
    jmp near .L7
.L9:
    xor eax, eax
    jmp near .L7

align 16
$expression:
    push rbx
    push rbp
    push r12
    mov rbx, rdi
    call $operand
    mov rdi, [$cursor]
    movzx edx, byte [rdi]
    cmp dl, 32
    jne near .L2
    align 32
.L1:
    lea rcx, [rdi+1]
    mov [$cursor], rcx
    movzx edx, byte [rdi+1]
    cmp dl, 32
    jne near .L2
    mov rdi, rcx
    jmp near .L1
.L2:
    lea rsi, [$operators]
    xor edi, edi
    align 32
.L3:
    mov rcx, rdi
    shl rcx, 4
    add rcx, rsi
    cmp dl, byte [rcx]
    je near .L4
    add rdi, 1
    cmp rdi, 6
    jl near .L3
    xor ecx, ecx
.L4:
    test rcx, rcx
    jz near .L10
    mov r12, rax
.L5:
    cmp bl, byte [rcx+1]
    ja near .L11
    add qword [$cursor], 1
    mov rbp, [rcx+8]
    movzx edi, byte [rcx+2]
    call $expression
    mov rsi, rax
    mov rdi, r12
    call rbp
    mov rcx, [$cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne near .L7
    align 32
.L6:
    lea rsi, [rcx+1]
    mov [$cursor], rsi
    movzx edx, byte [rcx+1]
    cmp dl, 32
    jne near .L7
    mov rcx, rsi
    jmp near .L6
.L7:
    lea r11, [$operators]
    xor esi, esi
    align 32
.L8:
    mov rcx, rsi
    shl rcx, 4
    add rcx, r11
    cmp dl, byte [rcx]
    je near .L9
    add rsi, 1
    cmp rsi, 6
    jl near .L8
    xor ecx, ecx
.L9:
    test rcx, rcx
    jz near .L10
    mov r12, rax
    jmp near .L5
.L10:
    pop r12
    pop rbp
    pop rbx
    ret
.L11:
    mov rax, r12
    jmp near .L10

align 16
$main:
    push rbx
    push rbp
    push r12
    push r14
    sub rsp, 8
.L1:
    call $getchar wrt ..plt
    cmp ax, 10
    je near .L26
    xor r14d, r14d
.L2:
    cmp ax, -1
    je near .L5
    cmp r14, 127
    jne near .L3
    cmp qword [$problem], 0
    jne near .L4
    lea rax, [$string.3]
    mov [$problem], rax
    jmp near .L4
.L3:
    lea rcx, [$line]
    mov [rcx+r14], al
    add r14, 1
.L4:
    call $getchar wrt ..plt
    cmp ax, 10
    jne near .L2
.L5:
    lea rcx, [$line]
    mov byte [rcx+r14], 0
    lea rcx, [$line]
    mov [$cursor], rcx
    test r14, r14
    jg near .L6
    cmp ax, -1
    je near .L25
.L6:
    call $take_name
    mov r14, [$cursor]
    mov rbx, rax
    sub r14, rbx
    test rbx, rbx
    je near .L7
    call $peek
    cmp al, 61
    sete cl
    movzx ecx, cl
    add qword [$cursor], rcx
    cmp al, 61
    je near .L8
.L7:
    lea rax, [$line]
    mov [$cursor], rax
    xor ebx, ebx
.L8:
    mov edi, 1
    call $expression
    mov r12, rax
    call $peek
    test al, al
    je near .L9
    lea rdi, [$string.8]
    call $fail
    mov rbx, r12
    jmp near .L15
.L9:
    test rbx, rbx
    setg bpl
    movzx ebp, bpl
    test rbx, rbx
    jle near .L27
    cmp qword [$problem], 0
    jne near .L28
    mov rsi, rbx
    mov rdi, r14
    call $entry_for
    cmp byte [rax+15], 0
    jne near .L29
    mov rcx, [$variable_count]
    cmp rcx, 63
    jne near .L10
    lea rdi, [$string.2]
    call $fail
    mov rbx, r12
    jmp near .L15
.L10:
    add rcx, 1
    mov [$variable_count], rcx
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
    jnz near .L11
    xor ecx, ecx
    jmp near .L13
.L11:
    xor ecx, ecx
    align 32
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
    ja near .L12
    align 32
.L13:
    movzx edx, byte [rcx+r14]
    mov [rcx+rax], dl
    add rcx, 1
    cmp rcx, rbx
    jl near .L13
    mov [rax+15], bl
    mov rbx, r12
.L14:
    mov [rax+16], rbx
.L15:
    movzx eax, byte [$line]
    test al, al
    je near .L17
    lea rbp, [$line]
.L16:
    movzx edi, al
    call $putchar wrt ..plt
    add rbp, 1
    movzx eax, byte [rbp]
    test al, al
    jne near .L16
.L17:
    mov rax, [$problem]
    test rax, rax
    jz near .L20
    lea rbx, [$string.9]
    mov eax, 32
.L18:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L18
    mov rbx, [$problem]
    movzx edi, byte [rbx]
    test dil, dil
    je near .L23
.L19:
    movzx edi, dil
    call $putchar wrt ..plt
    add rbx, 1
    movzx edi, byte [rbx]
    test dil, dil
    jne near .L19
    jmp near .L23
.L20:
    lea rbp, [$string.10]
    mov eax, 32
.L21:
    movzx edi, al
    call $putchar wrt ..plt
    add rbp, 1
    movzx eax, byte [rbp]
    test al, al
    jne near .L21
    test rbx, rbx
    jge near .L30
    mov edi, 45
    call $putchar wrt ..plt
    neg rbx
    mov rdi, rbx
.L22:
    call $print_unsigned
.L23:
    lea rbx, [$string.11]
    mov eax, 10
.L24:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L24
    mov qword [$problem], 0
    jmp near .L1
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
    jmp near .L5
.L27:
    mov rbx, r12
    jmp near .L15
.L28:
    mov rbx, r12
    jmp near .L15
.L29:
    mov rbx, r12
    jmp near .L14
.L30:
    mov rdi, rbx
    jmp near .L22

section .rodata
$string.0:
    db "division by zero"
    db 0
$string.1:
    db "negative exponent"
    db 0
$string.2:
    db "too many variables"
    db 0
$string.3:
    db "the line is too long"
    db 0
$string.4:
    db "the name is too long"
    db 0
$string.5:
    db "a bracket is never closed"
    db 0
$string.6:
    db "expected a number"
    db 0
$string.7:
    db "unknown variable"
    db 0
$string.8:
    db "expected an operator"
    db 0
$string.9:
    db "  ! "
    db 0
$string.10:
    db "  -> "
    db 0
$string.11:
    db 10, 0

section .data.rel.ro progbits alloc write
align 8
$operators:
    db 43, 1, 2
    times 5 db 0
    dq $add
    db 45, 1, 2
    times 5 db 0
    dq $subtract
    db 42, 2, 3
    times 5 db 0
    dq $multiply
    db 47, 2, 3
    times 5 db 0
    dq $divide
    db 37, 2, 3
    times 5 db 0
    dq $remainder
    db 94, 3, 3
    times 5 db 0
    dq $power

section .bss
alignb 8
$problem:
    resb 8
alignb 8
$variables:
    resb 1536
alignb 8
$variable_count:
    resb 8
alignb 8
$line:
    resb 128
alignb 8
$cursor:
    resb 8

section .note.GNU-stack noalloc noexec nowrite progbits
