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
    test rsi, rsi
    je near .L1
    mov rax, rdi
    cqo
    idiv rsi
    ret
.L1:
    cmp qword [$problem], 0
    jne near .L2
    lea r8, [$string.0]
    mov [$problem], r8
.L2:
    xor eax, eax
    ret

align 16
$remainder:
    test rsi, rsi
    je near .L1
    mov rax, rdi
    cqo
    idiv rsi
    jmp near .L3
.L1:
    cmp qword [$problem], 0
    je near .L2
    xor eax, eax
    jmp near .L3
.L2:
    lea r9, [$string.0]
    mov [$problem], r9
    xor eax, eax
.L3:
    imul rax, rsi
    mov rcx, rax
    mov rax, rdi
    sub rax, rcx
    ret

align 16
$power:
    test rsi, rsi
    jl near .L2
    test rsi, rsi
    jz near .L4
    mov eax, 1
    align 32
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
    jnz near .L1
    ret
.L2:
    cmp qword [$problem], 0
    jne near .L3
    lea rax, [$string.1]
    mov [$problem], rax
.L3:
    xor eax, eax
    ret
.L4:
    mov eax, 1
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
$take_name:
    mov rdx, [$cursor]
    cmp byte [rdx], 32
    jne near .L2
    align 32
.L1:
    lea r8, [rdx+1]
    mov [$cursor], r8
    cmp byte [rdx+1], 32
    jne near .L7
    mov rdx, r8
    jmp near .L1
.L2:
    mov rax, [$cursor]
    movzx ecx, byte [rax]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae near .L4
    align 32
.L3:
    lea rcx, [rax+1]
    mov [$cursor], rcx
    movzx eax, byte [rax+1]
    or al, 32
    add eax, -97
    cmp al, 26
    jae near .L8
    mov rax, rcx
    jmp near .L3
.L4:
    sub rax, rdx
    cmp rax, 15
    jle near .L6
    cmp qword [$problem], 0
    jne near .L5
    lea rax, [$string.4]
    mov [$problem], rax
.L5:
    xor eax, eax
    ret
.L6:
    ret
.L7:
    mov rdx, r8
    jmp near .L2
.L8:
    mov rax, rcx
    jmp near .L4

align 16
$operand:
    mov rsi, [$cursor]
    movzx r10d, byte [rsi]
    cmp r10b, 32
    jne near .L2
    align 32
.L1:
    add rsi, 1
    mov [$cursor], rsi
    movzx r10d, byte [rsi]
    cmp r10b, 32
    je near .L1
.L2:
    xor eax, eax
    cmp r10b, 45
    sete al
    add rax, rsi
    mov [$cursor], rax
    cmp r10b, 45
    je near .L18
    movzx ecx, byte [rax]
    cmp cl, 32
    jne near .L4
    align 32
.L3:
    add rax, 1
    mov [$cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je near .L3
.L4:
    xor edx, edx
    cmp cl, 40
    sete dl
    add rax, rdx
    mov [$cursor], rax
    cmp cl, 40
    je near .L14
    movzx esi, byte [rax]
    cmp sil, 32
    jne near .L6
    align 32
.L5:
    add rax, 1
    mov [$cursor], rax
    movzx esi, byte [rax]
    cmp sil, 32
    je near .L5
.L6:
    lea eax, [rsi-48]
    cmp al, 10
    jae near .L9
    mov rcx, [$cursor]
    movzx eax, byte [rcx]
    lea edx, [rax-48]
    cmp dl, 10
    jb near .L7
    xor eax, eax
    ret
.L7:
    xor eax, eax
    align 32
.L8:
    imul rax, rax, 10
    movzx edx, dl
    add rax, rdx
    add rcx, 1
    mov [$cursor], rcx
    movzx edx, byte [rcx]
    add edx, -48
    cmp dl, 10
    jb near .L8
    ret
.L9:
    sub rsp, 8
    call $take_name
    mov rdi, [$cursor]
    sub rdi, rax
    mov [rsp], rax
    mov rsi, [rsp]
    call $entry_for
    mov rcx, [rsp]
    test rcx, rcx
    je near .L12
    cmp byte [rax+15], 0
    jne near .L11
    cmp qword [$problem], 0
    jne near .L10
    lea rax, [$string.7]
    mov [$problem], rax
.L10:
    xor eax, eax
    add rsp, 8
    ret
.L11:
    mov rax, [rax+16]
    jmp near .L17
.L12:
    cmp qword [$problem], 0
    jne near .L13
    lea r8, [$string.6]
    mov [$problem], r8
.L13:
    xor eax, eax
    add rsp, 8
    ret
.L14:
    sub rsp, 8
    mov edi, 1
    call $expression
    mov rcx, [$cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne near .L16
    align 32
.L15:
    add rcx, 1
    mov [$cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je near .L15
.L16:
    xor esi, esi
    cmp dl, 41
    sete sil
    add rcx, rsi
    mov [$cursor], rcx
    cmp dl, 41
    je near .L17
    cmp qword [$problem], 0
    jne near .L17
    lea r8, [$string.5]
    mov [$problem], r8
.L17:
    add rsp, 8
    ret
.L18:
    sub rsp, 8
    mov edi, 3
    call $expression
    neg rax
    add rsp, 8
    ret

align 16
$expression:
    push rbx
    push rbp
    push r12
    mov r12, rdi
    call $operand
    mov rbx, rax
    mov r8, [$cursor]
    movzx ecx, byte [r8]
    cmp cl, 32
    jne near .L2
    align 32
.L1:
    lea rax, [r8+1]
    mov [$cursor], rax
    movzx ecx, byte [r8+1]
    cmp cl, 32
    jne near .L2
    mov r8, rax
    jmp near .L1
.L2:
    lea rdx, [$operators]
    xor esi, esi
    align 32
.L3:
    mov rax, rsi
    shl rax, 4
    add rax, rdx
    cmp cl, byte [rax]
    je near .L4
    add rsi, 1
    cmp rsi, 6
    jl near .L3
    xor eax, eax
.L4:
    test rax, rax
    jz near .L10
.L5:
    cmp r12b, byte [rax+1]
    ja near .L10
    add qword [$cursor], 1
    mov rbp, [rax+8]
    movzx edi, byte [rax+2]
    call $expression
    mov rdi, rbx
    mov rsi, rax
    call rbp
    mov rbx, rax
    mov rax, [$cursor]
    movzx edx, byte [rax]
    cmp dl, 32
    jne near .L7
    align 32
.L6:
    lea rsi, [rax+1]
    mov [$cursor], rsi
    movzx edx, byte [rax+1]
    cmp dl, 32
    jne near .L7
    mov rax, rsi
    jmp near .L6
.L7:
    lea r11, [$operators]
    xor ecx, ecx
    align 32
.L8:
    mov rax, rcx
    shl rax, 4
    add rax, r11
    cmp dl, byte [rax]
    je near .L9
    add rcx, 1
    cmp rcx, 6
    jl near .L8
    xor eax, eax
.L9:
    test rax, rax
    jnz near .L5
.L10:
    mov rax, rbx
    pop r12
    pop rbp
    pop rbx
    ret

align 16
$main:
    push rbx
    push rbp
    push r12
    push r13
    sub rsp, 8
.L1:
    call $getchar wrt ..plt
    cmp ax, 10
    je near .L38
    xor ebx, ebx
.L2:
    cmp ax, -1
    je near .L5
    cmp rbx, 127
    jne near .L3
    cmp qword [$problem], 0
    jne near .L4
    lea rax, [$string.3]
    mov [$problem], rax
    jmp near .L4
.L3:
    lea rcx, [$line]
    mov [rcx+rbx], al
    add rbx, 1
.L4:
    call $getchar wrt ..plt
    cmp ax, 10
    jne near .L2
.L5:
    lea rcx, [$line]
    mov byte [rcx+rbx], 0
    lea rcx, [$line]
    mov [$cursor], rcx
    test rbx, rbx
    jg near .L6
    cmp ax, -1
    je near .L30
.L6:
    cmp byte [$line], 32
    je near .L7
    lea rax, [$line]
    jmp near .L9
.L7:
    lea rax, [$line]
    align 32
.L8:
    add rax, 1
    mov [$cursor], rax
    cmp byte [rax], 32
    je near .L8
.L9:
    mov rbx, [$cursor]
    movzx ecx, byte [rbx]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae near .L11
    align 32
.L10:
    add rbx, 1
    mov [$cursor], rbx
    movzx edi, byte [rbx]
    or dil, 32
    lea r8d, [rdi-97]
    cmp r8b, 26
    jb near .L10
.L11:
    mov r12, rbx
    sub r12, rax
    cmp r12, 15
    jle near .L12
    cmp qword [$problem], 0
    jne near .L15
    lea rax, [$string.4]
    mov [$problem], rax
    jmp near .L15
.L12:
    sub rbx, r12
    test r12, r12
    je near .L15
    mov rax, [$cursor]
    movzx ecx, byte [rax]
    cmp cl, 32
    jne near .L14
    align 32
.L13:
    add rax, 1
    mov [$cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je near .L13
.L14:
    xor edx, edx
    cmp cl, 61
    sete dl
    add rax, rdx
    mov [$cursor], rax
    cmp cl, 61
    je near .L16
.L15:
    lea rax, [$line]
    mov [$cursor], rax
    xor r12d, r12d
.L16:
    mov edi, 1
    call $expression
    mov rbp, rax
    mov rax, [$cursor]
    movzx edx, byte [rax]
    cmp dl, 32
    jne near .L18
    align 32
.L17:
    add rax, 1
    mov [$cursor], rax
    movzx edx, byte [rax]
    cmp dl, 32
    je near .L17
.L18:
    test dl, dl
    je near .L19
    cmp qword [$problem], 0
    jne near .L20
    lea rax, [$string.8]
    mov [$problem], rax
    jmp near .L20
.L19:
    xor r13d, r13d
    test r12, r12
    setg r13b
    test r12, r12
    jle near .L20
    cmp qword [$problem], 0
    je near .L31
.L20:
    movzx eax, byte [$line]
    test al, al
    je near .L22
    lea rbx, [$line]
.L21:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L21
.L22:
    mov rax, [$problem]
    test rax, rax
    jz near .L25
    lea rbx, [$string.9]
    mov eax, 32
.L23:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L23
    mov rbx, [$problem]
    movzx r8d, byte [rbx]
    test r8b, r8b
    je near .L28
.L24:
    movzx edi, r8b
    call $putchar wrt ..plt
    add rbx, 1
    movzx r8d, byte [rbx]
    test r8b, r8b
    jne near .L24
    jmp near .L28
.L25:
    lea rbx, [$string.10]
    mov eax, 32
.L26:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L26
    test rbp, rbp
    jl near .L37
.L27:
    mov rdi, rbp
    call $print_unsigned
.L28:
    lea rbx, [$string.11]
    mov eax, 10
.L29:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L29
    mov qword [$problem], 0
    jmp near .L1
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
    call $entry_for
    cmp byte [rax+15], 0
    jne near .L36
    mov rcx, [$variable_count]
    cmp rcx, 63
    jne near .L32
    cmp qword [$problem], 0
    jne near .L20
    lea rax, [$string.2]
    mov [$problem], rax
    jmp near .L20
.L32:
    add rcx, 1
    mov [$variable_count], rcx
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
    jnz near .L33
    xor edi, edi
    jmp near .L35
.L33:
    xor edi, edi
    align 32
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
    ja near .L34
    align 32
.L35:
    movzx ecx, byte [rdi+rbx]
    mov [rdi+rax], cl
    add rdi, 1
    cmp rdi, r12
    jl near .L35
    mov [rax+15], r12b
.L36:
    mov [rax+16], rbp
    jmp near .L20
.L37:
    mov edi, 45
    call $putchar wrt ..plt
    neg rbp
    jmp near .L27
.L38:
    xor ebx, ebx
    jmp near .L5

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
