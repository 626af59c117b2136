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
    mov rcx, -3689348814741910323
    mov rax, rdi
    mul rcx
    mov rbx, rdi
    shr rdx, 3
    cmp rdx, 10
    jb near .L6
    mov rbp, rdx
    mov rcx, 1844674407370955162
    mov rax, rbp
    mul rcx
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
    mov rcx, -3689348814741910323
    mov rdi, rbx
    mov rax, rdi
    mul rcx
    shr rdx, 3
    imul rax, rdx, 10
    sub rdi, rax
    add rdi, 48
    call $putchar wrt ..plt
    add rsp, 8
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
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
    jne near .L2
    cmp qword [$problem], 0
    jne near .L1
    lea r9, [$string.0]
    mov [$problem], r9
.L1:
    xor eax, eax
    ret
.L2:
    cqo
    idiv rsi
    ret

align 16
$remainder:
    test rsi, rsi
    jne near .L1
    cmp qword [$problem], 0
    jne near .L3
    lea rax, [$string.0]
    mov [$problem], rax
    xor eax, eax
    jmp near .L2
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
    jmp near .L2

align 16
$power:
    test rsi, rsi
    jge near .L2
    cmp qword [$problem], 0
    jne near .L1
    lea rax, [$string.1]
    mov [$problem], rax
.L1:
    xor eax, eax
    ret
.L2:
    test rsi, rsi
    jnz near .L3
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
    jnz near .L4
    ret

align 16
$operand:
    sub rsp, 8
    mov rax, [$cursor]
    movzx ecx, byte [rax]
    cmp cl, 32
    jne near .L2
    align 16
.L1:
    add rax, 1
    mov [$cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je near .L1
.L2:
    cmp cl, 45
    sete dl
    movzx edx, dl
    add rax, rdx
    mov [$cursor], rax
    cmp cl, 45
    jne near .L3
    mov edi, 3
    call $expression
    neg rax
    add rsp, 8
    ret
.L3:
    movzx ecx, byte [rax]
    cmp cl, 32
    jne near .L5
    align 16
.L4:
    add rax, 1
    mov [$cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je near .L4
.L5:
    cmp cl, 40
    sete dl
    movzx edx, dl
    add rax, rdx
    mov [$cursor], rax
    cmp cl, 40
    jne near .L8
    mov edi, 1
    call $expression
    mov rcx, [$cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne near .L7
    align 16
.L6:
    add rcx, 1
    mov [$cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je near .L6
.L7:
    cmp dl, 41
    sete r11b
    movzx r11d, r11b
    lea r10, [rcx+r11]
    mov [$cursor], r10
    cmp dl, 41
    je near .L29
    cmp qword [$problem], 0
    jne near .L29
    lea rcx, [$string.5]
    mov [$problem], rcx
    jmp near .L29
.L8:
    movzx r10d, byte [rax]
    cmp r10b, 32
    jne near .L10
    align 16
.L9:
    add rax, 1
    mov [$cursor], rax
    movzx r10d, byte [rax]
    cmp r10b, 32
    je near .L9
.L10:
    lea eax, [r10-48]
    cmp al, 10
    jae near .L12
    mov r11, [$cursor]
    movzx eax, byte [r11]
    lea ecx, [rax-48]
    cmp cl, 10
    jae near .L30
    xor eax, eax
    align 16
.L11:
    imul rax, rax, 10
    movzx ecx, cl
    add rax, rcx
    add r11, 1
    mov [$cursor], r11
    movzx ecx, byte [r11]
    add ecx, -48
    cmp cl, 10
    jb near .L11
    jmp near .L29
.L12:
    mov rdx, [$cursor]
    cmp byte [rdx], 32
    jne near .L14
    align 16
.L13:
    add rdx, 1
    mov [$cursor], rdx
    cmp byte [rdx], 32
    je near .L13
.L14:
    mov rax, [$cursor]
    movzx ecx, byte [rax]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae near .L16
    align 16
.L15:
    add rax, 1
    mov [$cursor], rax
    movzx ecx, byte [rax]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jb near .L15
.L16:
    mov rcx, rax
    sub rcx, rdx
    cmp rcx, 15
    jle near .L17
    cmp qword [$problem], 0
    jne near .L31
    lea rcx, [$string.4]
    mov [$problem], rcx
    mov edx, 5381
    xor ecx, ecx
    xor esi, esi
    jmp near .L19
.L17:
    sub rax, rcx
    test rcx, rcx
    setg sil
    movzx esi, sil
    test rcx, rcx
    jle near .L32
    mov edx, 5381
    xor edi, edi
    align 16
.L18:
    imul rdx, rdx, 33
    movzx r8d, byte [rdi+rax]
    xor rdx, r8
    add rdi, 1
    cmp rdi, rcx
    jl near .L18
.L19:
    mov rdi, rdx
    and rdi, 63
    imul rdi, rdi, 24
    lea r8, [$variables]
    cmp byte [r8+rdi+15], 0
    je near .L24
.L20:
    test rsi, rsi
    jz near .L22
    lea r8, [$variables]
    add r8, rdi
    xor r9d, r9d
    align 16
.L21:
    movzx r10d, byte [r9+r8]
    cmp r10b, byte [r9+rax]
    jne near .L23
    add r9, 1
    cmp r9, rcx
    jl near .L21
.L22:
    lea r8, [$variables]
    movzx r8d, byte [r8+rdi+15]
    cmp r8, rcx
    je near .L24
.L23:
    add rdx, 1
    mov rdi, rdx
    and rdi, 63
    imul rdi, rdi, 24
    lea r8, [$variables]
    cmp byte [r8+rdi+15], 0
    jne near .L20
.L24:
    test rcx, rcx
    jne near .L26
    cmp qword [$problem], 0
    jne near .L25
    lea rax, [$string.6]
    mov [$problem], rax
.L25:
    xor eax, eax
    add rsp, 8
    ret
.L26:
    lea rax, [$variables]
    cmp byte [rdi+rax+15], 0
    jne near .L28
    cmp qword [$problem], 0
    jne near .L27
    lea rax, [$string.7]
    mov [$problem], rax
.L27:
    xor eax, eax
    add rsp, 8
    ret
.L28:
    lea rcx, [$variables]
    mov rax, [rdi+rcx+16]
.L29:
    add rsp, 8
    ret
.L30:
    xor eax, eax
    jmp near .L29
.L31:
    mov edx, 5381
    xor ecx, ecx
    xor esi, esi
    jmp near .L19
.L32:
    mov edx, 5381
    jmp near .L19

align 16
$expression:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, 8
    mov r12, rdi
    call $operand
    mov r9, [$cursor]
    movzx esi, byte [r9]
    cmp sil, 32
    jne near .L2
    align 16
.L1:
    lea rcx, [r9+1]
    mov [$cursor], rcx
    movzx esi, byte [r9+1]
    cmp sil, 32
    jne near .L2
    mov r9, rcx
    jmp near .L1
.L2:
    lea rcx, [$operators]
    xor edx, edx
    align 16
.L3:
    mov rdi, rdx
    shl rdi, 4
    lea r10, [rdi+rcx]
    cmp sil, byte [r10]
    je near .L4
    add rdx, 1
    cmp rdx, 6
    jl near .L3
    xor r10d, r10d
.L4:
    test r10, r10
    jz near .L21
    mov rbp, r12
    mov r14, rax
.L5:
    cmp bpl, byte [r10+1]
    ja near .L22
    add qword [$cursor], 1
    mov rbx, [r10+8]
    movzx r12d, byte [r10+2]
    call $operand
    mov rcx, [$cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne near .L7
    align 16
.L6:
    lea rsi, [rcx+1]
    mov [$cursor], rsi
    movzx edx, byte [rcx+1]
    cmp dl, 32
    jne near .L7
    mov rcx, rsi
    jmp near .L6
.L7:
    lea rsi, [$operators]
    xor edi, edi
    align 16
.L8:
    mov rcx, rdi
    shl rcx, 4
    add rcx, rsi
    cmp dl, byte [rcx]
    je near .L9
    add rdi, 1
    cmp rdi, 6
    jl near .L8
    xor ecx, ecx
.L9:
    test rcx, rcx
    jnz near .L10
    mov rsi, rax
    mov rdi, r14
    jmp near .L16
.L10:
    mov r15, rax
.L11:
    cmp r12b, byte [rcx+1]
    ja near .L23
    add qword [$cursor], 1
    mov r13, [rcx+8]
    movzx edi, byte [rcx+2]
    call $expression
    mov rsi, rax
    mov rdi, r15
    call r13
    mov rcx, [$cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne near .L13
    align 16
.L12:
    lea rsi, [rcx+1]
    mov [$cursor], rsi
    movzx edx, byte [rcx+1]
    cmp dl, 32
    jne near .L13
    mov rcx, rsi
    jmp near .L12
.L13:
    lea rsi, [$operators]
    xor edi, edi
    align 16
.L14:
    mov rcx, rdi
    shl rcx, 4
    add rcx, rsi
    cmp dl, byte [rcx]
    je near .L15
    add rdi, 1
    cmp rdi, 6
    jl near .L14
    xor ecx, ecx
.L15:
    test rcx, rcx
    jz near .L24
    mov r15, rax
    jmp near .L11
.L16:
    call rbx
    mov rdx, [$cursor]
    movzx ecx, byte [rdx]
    cmp cl, 32
    jne near .L18
    align 16
.L17:
    lea rsi, [rdx+1]
    mov [$cursor], rsi
    movzx ecx, byte [rdx+1]
    cmp cl, 32
    jne near .L18
    mov rdx, rsi
    jmp near .L17
.L18:
    lea rdx, [$operators]
    xor esi, esi
    align 16
.L19:
    mov rdi, rsi
    shl rdi, 4
    lea r10, [rdi+rdx]
    cmp cl, byte [r10]
    je near .L20
    add rsi, 1
    cmp rsi, 6
    jl near .L19
    xor r10d, r10d
.L20:
    test r10, r10
    jz near .L21
    mov r14, rax
    jmp near .L5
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
    jmp near .L21
.L23:
    mov rsi, r15
    mov rdi, r14
    jmp near .L16
.L24:
    mov rsi, rax
    mov rdi, r14
    jmp near .L16

align 16
$main:
    push rbx
    push rbp
    push r12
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
    je near .L37
.L6:
    cmp byte [$line], 32
    jne near .L39
    lea r9, [$line]
    align 16
.L7:
    add r9, 1
    mov [$cursor], r9
    cmp byte [r9], 32
    je near .L7
.L8:
    mov rbp, [$cursor]
    movzx ecx, byte [rbp]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jae near .L10
    align 16
.L9:
    add rbp, 1
    mov [$cursor], rbp
    movzx ecx, byte [rbp]
    or cl, 32
    add ecx, -97
    cmp cl, 26
    jb near .L9
.L10:
    mov rbx, rbp
    sub rbx, r9
    cmp rbx, 15
    jle near .L11
    cmp qword [$problem], 0
    jne near .L14
    lea rcx, [$string.4]
    mov [$problem], rcx
    jmp near .L14
.L11:
    sub rbp, rbx
    test rbx, rbx
    je near .L14
    mov rcx, [$cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne near .L13
    align 16
.L12:
    add rcx, 1
    mov [$cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je near .L12
.L13:
    cmp dl, 61
    sete sil
    movzx esi, sil
    add rcx, rsi
    mov [$cursor], rcx
    cmp dl, 61
    je near .L15
.L14:
    lea rcx, [$line]
    mov [$cursor], rcx
    xor ebx, ebx
.L15:
    mov edi, 1
    call $expression
    mov r12, rax
    mov rcx, [$cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    jne near .L17
    align 16
.L16:
    add rcx, 1
    mov [$cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je near .L16
.L17:
    test dl, dl
    je near .L18
    cmp qword [$problem], 0
    jne near .L40
    lea rax, [$string.8]
    mov [$problem], rax
    mov rbx, r12
    jmp near .L27
.L18:
    test rbx, rbx
    jle near .L41
    cmp qword [$problem], 0
    jne near .L42
    mov ecx, 5381
    xor edx, edx
    align 16
.L19:
    imul rcx, rcx, 33
    movzx esi, byte [rdx+rbp]
    xor rcx, rsi
    add rdx, 1
    cmp rdx, rbx
    jl near .L19
    mov rdx, rcx
    and rdx, 63
    imul rdx, rdx, 24
    lea rsi, [$variables]
    cmp byte [rsi+rdx+15], 0
    je near .L23
.L20:
    lea rsi, [$variables]
    add rsi, rdx
    xor edi, edi
    align 16
.L21:
    movzx r8d, byte [rdi+rsi]
    cmp r8b, byte [rdi+rbp]
    jne near .L22
    add rdi, 1
    cmp rdi, rbx
    jl near .L21
    movzx r8d, byte [rsi+15]
    cmp r8, rbx
    je near .L23
.L22:
    add rcx, 1
    mov r9, rcx
    and r9, 63
    imul rdx, r9, 24
    lea r10, [$variables]
    cmp byte [r10+rdx+15], 0
    jne near .L20
.L23:
    lea r11, [$variables]
    lea rcx, [rdx+r11]
    cmp byte [rcx+15], 0
    jne near .L43
    mov rdx, [$variable_count]
    cmp rdx, 63
    jne near .L24
    cmp qword [$problem], 0
    jne near .L44
    lea rax, [$string.2]
    mov [$problem], rax
    mov rbx, r12
    jmp near .L27
.L24:
    add rdx, 1
    mov [$variable_count], rdx
    xor edx, edx
    align 16
.L25:
    movzx esi, byte [rdx+rbp]
    mov [rdx+rcx], sil
    add rdx, 1
    cmp rdx, rbx
    jl near .L25
    mov [rcx+15], bl
    mov rbx, r12
.L26:
    mov [rcx+16], rbx
.L27:
    movzx eax, byte [$line]
    test al, al
    je near .L29
    lea rbp, [$line]
.L28:
    movzx edi, al
    call $putchar wrt ..plt
    add rbp, 1
    movzx eax, byte [rbp]
    test al, al
    jne near .L28
.L29:
    mov rax, [$problem]
    test rax, rax
    jz near .L32
    lea rbx, [$string.9]
    mov eax, 32
.L30:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L30
    mov rbx, [$problem]
    movzx eax, byte [rbx]
    test al, al
    je near .L35
.L31:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L31
    jmp near .L35
.L32:
    lea rbp, [$string.10]
    mov eax, 32
.L33:
    movzx edi, al
    call $putchar wrt ..plt
    add rbp, 1
    movzx eax, byte [rbp]
    test al, al
    jne near .L33
    test rbx, rbx
    jge near .L45
    mov edi, 45
    call $putchar wrt ..plt
    neg rbx
    mov rdi, rbx
.L34:
    call $print_unsigned
.L35:
    lea rbx, [$string.11]
    mov eax, 10
.L36:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L36
    mov qword [$problem], 0
    jmp near .L1
.L37:
    xor eax, eax
    pop r12
    pop rbp
    pop rbx
    ret
.L38:
    xor ebx, ebx
    jmp near .L5
.L39:
    lea r9, [$line]
    jmp near .L8
.L40:
    mov rbx, r12
    jmp near .L27
.L41:
    mov rbx, r12
    jmp near .L27
.L42:
    mov rbx, r12
    jmp near .L27
.L43:
    mov rbx, r12
    jmp near .L26
.L44:
    mov rbx, r12
    jmp near .L27
.L45:
    mov rdi, rbx
    jmp near .L34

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
