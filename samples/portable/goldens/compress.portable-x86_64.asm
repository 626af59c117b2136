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
$put_tree:
    push rbx
    mov rbx, rdi
.L1:
    cmp rbx, 289
    setl al
    movzx eax, al
    mov rdi, [$position]
    mov rdx, rdi
    and rdx, 7
    test rdx, rdx
    jne near .L2
    mov rsi, [$packed]
    cmp rsi, 4096
    jge near .L2
    lea rcx, [$packed]
    mov byte [rcx+rsi+8], 0
    add qword [$packed], 1
.L2:
    lea rsi, [$packed]
    add rsi, qword [$packed]
    mov ecx, 7
    sub rcx, rdx
    shl al, cl
    or byte [rsi+7], al
    lea rax, [rdi+1]
    mov [$position], rax
    cmp rbx, 289
    jl near .L3
    lea rax, [$nodes]
    movsx rdi, word [rax+rbx*8+4]
    call $put_tree
    lea rax, [$nodes]
    movsx rbx, word [rax+rbx*8+6]
    jmp near .L1
.L3:
    lea rdx, [$packed]
    mov ecx, 8
    mov r9, rcx
    align 16
.L4:
    mov rsi, rax
    and rsi, 7
    test rsi, rsi
    jne near .L5
    mov rcx, [$packed]
    cmp rcx, 4096
    jge near .L5
    mov byte [rdx+rcx+8], 0
    add qword [$packed], 1
.L5:
    lea rdi, [$packed]
    add rdi, qword [$packed]
    mov rcx, r9
    mov r8, rbx
    shr r8, cl
    and r8, 1
    mov ecx, 7
    sub rcx, rsi
    shl r8b, cl
    or byte [rdi+7], r8b
    add rax, 1
    mov [$position], rax
    mov rcx, r9
    add rcx, -1
    cmp rcx, -1
    jle near .L6
    mov r9, rcx
    jmp near .L4
.L6:
    pop rbx
    ret

align 16
$get_tree:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, 8
    mov r11, [$position]
    mov rax, r11
    shr rax, 3
    lea rcx, [$packed]
    movzx eax, byte [rax+rcx+8]
    mov rdx, r11
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr al, cl
    and al, 1
    movzx ecx, al
    lea rax, [r11+1]
    mov [$position], rax
    test rcx, rcx
    jz near .L1
    mov rcx, rax
    shr rcx, 3
    lea rsi, [$packed]
    movzx edx, byte [rcx+rsi+8]
    and rax, 7
    mov ecx, 7
    sub rcx, rax
    shr dl, cl
    and dl, 1
    movzx eax, dl
    lea rsi, [r11+2]
    shl rax, 1
    mov rdx, rsi
    shr rdx, 3
    lea rdi, [$packed]
    movzx edx, byte [rdx+rdi+8]
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx edx, dl
    or rax, rdx
    lea rsi, [r11+3]
    shl rax, 1
    mov rdx, rsi
    shr rdx, 3
    lea rdi, [$packed]
    movzx edx, byte [rdx+rdi+8]
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx edx, dl
    or rax, rdx
    lea rsi, [r11+4]
    shl rax, 1
    mov rdx, rsi
    shr rdx, 3
    lea rdi, [$packed]
    movzx edx, byte [rdx+rdi+8]
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx edx, dl
    or rax, rdx
    lea rsi, [r11+5]
    shl rax, 1
    mov rdx, rsi
    shr rdx, 3
    lea rdi, [$packed]
    movzx edx, byte [rdx+rdi+8]
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx edx, dl
    or rax, rdx
    lea rsi, [r11+6]
    shl rax, 1
    mov rdx, rsi
    shr rdx, 3
    lea rdi, [$packed]
    movzx edx, byte [rdx+rdi+8]
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx edx, dl
    or rax, rdx
    lea rsi, [r11+7]
    shl rax, 1
    mov rdx, rsi
    shr rdx, 3
    lea rdi, [$packed]
    movzx edx, byte [rdx+rdi+8]
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx edx, dl
    or rax, rdx
    lea rsi, [r11+8]
    shl rax, 1
    mov rdx, rsi
    shr rdx, 3
    lea rdi, [$packed]
    movzx edx, byte [rdx+rdi+8]
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx edx, dl
    or rax, rdx
    lea rsi, [r11+9]
    shl rax, 1
    mov rdx, rsi
    shr rdx, 3
    lea rdi, [$packed]
    movzx edx, byte [rdx+rdi+8]
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx edx, dl
    or rax, rdx
    lea rcx, [r11+10]
    mov [$position], rcx
    add rsp, 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L1:
    mov r15, [$node_count]
    lea rsi, [r15+1]
    mov [$node_count], rsi
    lea rdi, [$nodes]
    lea rbx, [rdi+r15*8]
    xor ebp, ebp
.L2:
    mov rsi, [$position]
    mov r8, rsi
    shr r8, 3
    lea r9, [$packed]
    movzx edx, byte [r8+r9+8]
    mov r9, rsi
    and r9, 7
    mov ecx, 7
    sub rcx, r9
    shr dl, cl
    and dl, 1
    movzx r8d, dl
    lea rdi, [rsi+1]
    mov [$position], rdi
    test r8, r8
    jz near .L3
    mov r10, rdi
    shr r10, 3
    lea rcx, [$packed]
    movzx r8d, byte [r10+rcx+8]
    and rdi, 7
    mov ecx, 7
    sub rcx, rdi
    shr r8b, cl
    and r8b, 1
    movzx r12d, r8b
    lea r8, [rsi+2]
    shl r12, 1
    mov r11, r8
    shr r11, 3
    lea rcx, [$packed]
    movzx r9d, byte [r11+rcx+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr r9b, cl
    and r9b, 1
    movzx r11d, r9b
    or r12, r11
    lea r8, [rsi+3]
    shl r12, 1
    mov r11, r8
    shr r11, 3
    lea rcx, [$packed]
    movzx r9d, byte [r11+rcx+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr r9b, cl
    and r9b, 1
    movzx r11d, r9b
    or r12, r11
    lea r8, [rsi+4]
    shl r12, 1
    mov r11, r8
    shr r11, 3
    lea rcx, [$packed]
    movzx r9d, byte [r11+rcx+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr r9b, cl
    and r9b, 1
    movzx r11d, r9b
    or r12, r11
    lea r8, [rsi+5]
    shl r12, 1
    mov r11, r8
    shr r11, 3
    lea rcx, [$packed]
    movzx r9d, byte [r11+rcx+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr r9b, cl
    and r9b, 1
    movzx r11d, r9b
    or r12, r11
    lea r8, [rsi+6]
    shl r12, 1
    mov r11, r8
    shr r11, 3
    lea rcx, [$packed]
    movzx r9d, byte [r11+rcx+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr r9b, cl
    and r9b, 1
    movzx r11d, r9b
    or r12, r11
    lea r8, [rsi+7]
    shl r12, 1
    mov r11, r8
    shr r11, 3
    lea rcx, [$packed]
    movzx r9d, byte [r11+rcx+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr r9b, cl
    and r9b, 1
    movzx r11d, r9b
    or r12, r11
    lea r8, [rsi+8]
    shl r12, 1
    mov r11, r8
    shr r11, 3
    lea rcx, [$packed]
    movzx r9d, byte [r11+rcx+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr r9b, cl
    and r9b, 1
    movzx r11d, r9b
    or r12, r11
    lea r8, [rsi+9]
    shl r12, 1
    mov r11, r8
    shr r11, 3
    lea rcx, [$packed]
    movzx r9d, byte [r11+rcx+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr r9b, cl
    and r9b, 1
    movzx r11d, r9b
    or r12, r11
    lea r10, [rsi+10]
    mov [$position], r10
    jmp near .L5
.L3:
    mov r12, [$node_count]
    lea rcx, [r12+1]
    mov [$node_count], rcx
    lea rcx, [$nodes]
    lea r13, [rcx+r12*8]
    xor r14d, r14d
.L4:
    call $get_tree
    mov [r13+r14*2+4], ax
    add r14, 1
    cmp r14, 2
    jl near .L4
.L5:
    mov [rbx+rbp*2+4], r12w
    add rbp, 1
    cmp rbp, 2
    jl near .L2
    mov rax, r15
    add rsp, 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret

align 16
$put_code:
    push rbx
    push rbp
    push r12
    lea rax, [$nodes]
    movsx rbx, word [rax+rdi*8+2]
    mov r12, rdi
    cmp rbx, -1
    je near .L5
    lea rax, [$nodes]
    movsx rbp, word [rax+rbx*8+2]
    cmp rbp, -1
    je near .L3
    lea rax, [$nodes]
    movsx rax, word [rax+rbp*8+2]
    cmp rax, -1
    je near .L1
    mov rdi, rbp
    call $put_code
.L1:
    lea rax, [$nodes]
    movsx rax, word [rax+rbp*8+6]
    cmp rax, rbx
    sete al
    movzx eax, al
    mov rdi, [$position]
    mov rdx, rdi
    and rdx, 7
    test rdx, rdx
    jne near .L2
    mov rsi, [$packed]
    cmp rsi, 4096
    jge near .L2
    lea rcx, [$packed]
    mov byte [rcx+rsi+8], 0
    add qword [$packed], 1
.L2:
    lea rsi, [$packed]
    add rsi, qword [$packed]
    mov ecx, 7
    sub rcx, rdx
    shl al, cl
    or byte [rsi+7], al
    lea rax, [rdi+1]
    mov [$position], rax
.L3:
    lea rax, [$nodes]
    movsx rax, word [rax+rbx*8+6]
    mov rdi, r12
    cmp rax, rdi
    sete al
    movzx eax, al
    mov rdi, [$position]
    mov rdx, rdi
    and rdx, 7
    test rdx, rdx
    jne near .L4
    mov rsi, [$packed]
    cmp rsi, 4096
    jge near .L4
    lea rcx, [$packed]
    mov byte [rcx+rsi+8], 0
    add qword [$packed], 1
.L4:
    lea rsi, [$packed]
    add rsi, qword [$packed]
    mov ecx, 7
    sub rcx, rdx
    shl al, cl
    or byte [rsi+7], al
    lea rax, [rdi+1]
    mov [$position], rax
.L5:
    pop r12
    pop rbp
    pop rbx
    ret

align 16
$main:
    push rbx
    push rbp
    push r12
    xor ebx, ebx
.L1:
    call $getchar wrt ..plt
    cmp ax, -1
    je near .L3
    mov rcx, [$original]
    cmp rcx, 4096
    jge near .L2
    lea rdx, [$original]
    mov [rdx+rcx+8], al
    add qword [$original], 1
.L2:
    add rbx, 1
    cmp rbx, 2048
    jl near .L1
.L3:
    mov rcx, [$original]
    test rcx, rcx
    jle near .L58
    xor eax, eax
    xor edx, edx
.L4:
    lea rsi, [$tokens]
    lea rsi, [rsi+rax*4]
    lea rdi, [$original]
    movzx edi, byte [rdi+rdx+8]
    mov [rsi], di
    mov r8d, 1
    mov edi, 1
.L5:
    cmp rdi, rdx
    jg near .L9
    mov r9, rdx
    sub r9, rdi
    lea r10, [$original]
    add r10, r9
    lea r11, [$original]
    xor r9d, r9d
    align 16
.L6:
    lea rbx, [r9+rdx]
    cmp rbx, rcx
    jge near .L7
    movzx ebp, byte [r9+r10+8]
    cmp bpl, byte [r11+rbx+8]
    jne near .L7
    add r9, 1
    cmp r9, 34
    jl near .L6
.L7:
    cmp r9, 3
    jl near .L8
    cmp r9, r8
    jle near .L8
    lea r10, [r9+254]
    mov [rsi], r10w
    mov [rsi+2], di
    mov r8, r9
.L8:
    add rdi, 1
    cmp rdi, 1024
    jl near .L5
.L9:
    add rdx, r8
    add rax, 1
    cmp rdx, rcx
    jl near .L4
.L10:
    lea r10, [$tokens]
    mov word [r10+rax*4], 256
    lea rbx, [rax+1]
    lea r10, [$nodes]
    xor r11d, r11d
    align 16
.L11:
    mov word [r10+r11*8], 0
    mov word [r10+r11*8+2], -1
    mov word [r10+r11*8+8], 0
    mov word [r10+r11*8+10], -1
    add r11, 2
    cmp r11, 578
    jl near .L11
    mov qword [$node_count], 289
    test rbx, rbx
    jle near .L13
    lea rax, [$nodes]
    lea rcx, [$tokens]
    xor edx, edx
    align 16
.L12:
    movzx esi, word [rcx+rdx*4]
    shl rsi, 3
    add word [rsi+rax], 1
    add rdx, 1
    cmp rdx, rbx
    jl near .L12
.L13:
    mov rax, [$node_count]
.L14:
    test rax, rax
    jle near .L59
    lea rcx, [$nodes]
    mov rdi, -1
    xor edx, edx
    align 16
.L15:
    movzx esi, word [rcx+rdx*8]
    test si, si
    jle near .L16
    cmp word [rcx+rdx*8+2], -1
    jne near .L16
    cmp rdi, -1
    je near .L60
    cmp si, word [rcx+rdi*8]
    cmovl rdi, rdx
.L16:
    add rdx, 1
    cmp rdx, rax
    jl near .L15
.L17:
    lea rcx, [$nodes]
    lea rdx, [rcx+rdi*8]
    mov [rdx+2], ax
    test rax, rax
    jle near .L20
    lea rsi, [$nodes]
    mov rcx, -1
    xor r8d, r8d
    align 16
.L18:
    movzx r9d, word [rsi+r8*8]
    test r9w, r9w
    jle near .L19
    cmp word [rsi+r8*8+2], -1
    jne near .L19
    cmp rcx, -1
    je near .L61
    cmp r9w, word [rsi+rcx*8]
    cmovl rcx, r8
.L19:
    add r8, 1
    cmp r8, rax
    jl near .L18
    cmp rcx, -1
    je near .L20
    lea rsi, [$nodes]
    mov [rsi+rcx*8+2], ax
    movzx edx, word [rdx]
    lea rsi, [$nodes]
    add dx, word [rsi+rcx*8]
    lea rsi, [$nodes]
    mov [rsi+rax*8], dx
    lea rdx, [$nodes]
    mov [rdx+rax*8+4], di
    lea rdx, [$nodes]
    mov [rdx+rax*8+6], cx
    add rax, 1
    mov [$node_count], rax
    jmp near .L14
.L20:
    mov word [rdx+2], -1
    call $put_tree
    test rbx, rbx
    jle near .L26
    xor ebp, ebp
.L21:
    lea rax, [$tokens]
    movzx edi, word [rax+rbp*4]
    lea rax, [$nodes]
    movsx rax, word [rax+rdi*8+2]
    cmp rax, -1
    je near .L22
    call $put_code
.L22:
    lea rax, [$tokens]
    cmp word [rax+rbp*4], 256
    jbe near .L25
    lea rax, [$tokens]
    movzx eax, word [rax+rbp*4+2]
    mov rsi, [$position]
    lea rdx, [$packed]
    mov ecx, 9
    mov r10, rcx
    align 16
.L23:
    mov rdi, rsi
    and rdi, 7
    test rdi, rdi
    jne near .L24
    mov r8, [$packed]
    cmp r8, 4096
    jge near .L24
    mov byte [rdx+r8+8], 0
    add qword [$packed], 1
.L24:
    lea r8, [$packed]
    add r8, qword [$packed]
    mov rcx, r10
    mov r9, rax
    shr r9, cl
    and r9, 1
    mov ecx, 7
    sub rcx, rdi
    shl r9b, cl
    or byte [r8+7], r9b
    add rsi, 1
    mov [$position], rsi
    mov rcx, r10
    add rcx, -1
    cmp rcx, -1
    jle near .L25
    mov r10, rcx
    jmp near .L23
.L25:
    add rbp, 1
    cmp rbp, rbx
    jl near .L21
.L26:
    mov qword [$position], 0
    lea r11, [$nodes]
    xor eax, eax
    align 16
.L27:
    mov word [r11+rax*8], 0
    mov word [r11+rax*8+2], -1
    mov word [r11+rax*8+8], 0
    mov word [r11+rax*8+10], -1
    add rax, 2
    cmp rax, 578
    jl near .L27
    mov qword [$node_count], 289
    call $get_tree
    mov r11, [$position]
.L28:
    cmp rax, 289
    jl near .L62
    lea rdx, [$packed]
    lea rdi, [$nodes]
    mov rsi, rax
    align 16
.L29:
    lea rsi, [rdi+rsi*8]
    mov rcx, r11
    shr rcx, 3
    movzx r8d, byte [rcx+rdx+8]
    mov r9, r11
    and r9, 7
    mov ecx, 7
    sub rcx, r9
    shr r8b, cl
    and r8b, 1
    movzx ecx, r8b
    add r11, 1
    mov [$position], r11
    movsx rsi, word [rsi+rcx*2+4]
    cmp rsi, 289
    jge near .L29
.L30:
    cmp rsi, 256
    je near .L35
    cmp rsi, 256
    jge near .L31
    mov rcx, [$restored]
    cmp rcx, 4096
    jge near .L28
    lea rdx, [$restored]
    mov [rdx+rcx+8], sil
    add qword [$restored], 1
    jmp near .L28
.L31:
    mov rdx, [$restored]
    lea rdi, [$packed]
    xor r9d, r9d
    xor r8d, r8d
    align 16
.L32:
    shl r9, 1
    mov rcx, r11
    shr rcx, 3
    movzx r10d, byte [rcx+rdi+8]
    mov rbx, r11
    and rbx, 7
    mov ecx, 7
    sub rcx, rbx
    shr r10b, cl
    and r10b, 1
    movzx ecx, r10b
    or r9, rcx
    add r11, 1
    mov [$position], r11
    add r8, 1
    cmp r8, 10
    jl near .L32
    sub rdx, r9
    lea rcx, [rdx+rsi]
    lea rsi, [rcx-254]
    cmp rdx, rsi
    jge near .L28
    lea rdi, [$restored]
    align 16
.L33:
    movzx ecx, byte [rdi+rdx+8]
    mov r8, [$restored]
    cmp r8, 4096
    jge near .L34
    mov [rdi+r8+8], cl
    add qword [$restored], 1
.L34:
    add rdx, 1
    cmp rdx, rsi
    jl near .L33
    jmp near .L28
.L35:
    lea rbx, [$string.2]
    mov r8d, 111
.L36:
    movzx edi, r8b
    call $putchar wrt ..plt
    add rbx, 1
    movzx r8d, byte [rbx]
    test r8b, r8b
    jne near .L36
    mov rdi, [$original]
    test rdi, rdi
    jge near .L63
    mov rbx, rdi
    mov edi, 45
    call $putchar wrt ..plt
    mov rdi, rbx
    neg rdi
.L37:
    call $print_unsigned
    lea r12, [$string.0]
    mov eax, 32
.L38:
    movzx edi, al
    call $putchar wrt ..plt
    add r12, 1
    movzx eax, byte [r12]
    test al, al
    jne near .L38
    mov rax, [$original]
    test rax, rax
    jle near .L64
    lea rcx, [$original]
    xor esi, esi
    xor edx, edx
    align 16
.L39:
    movzx edi, byte [rcx+rdx+8]
    shl di, 8
    xor si, di
    mov rdi, rsi
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test si, -32768
    cmovnz edi, r8d
    mov rsi, rdi
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test di, -32768
    cmovnz esi, r8d
    mov rdi, rsi
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test si, -32768
    cmovnz edi, r8d
    mov rsi, rdi
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test di, -32768
    cmovnz esi, r8d
    mov rdi, rsi
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test si, -32768
    cmovnz edi, r8d
    mov rsi, rdi
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test di, -32768
    cmovnz esi, r8d
    mov rdi, rsi
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test si, -32768
    cmovnz edi, r8d
    mov rsi, rdi
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test di, -32768
    cmovnz esi, r8d
    add rdx, 1
    cmp rdx, rax
    jl near .L39
.L40:
    movzx edi, si
    call $print_unsigned
    lea rbx, [$string.1]
    mov eax, 10
.L41:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L41
    lea rbx, [$string.3]
    mov eax, 112
.L42:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L42
    mov rdi, [$packed]
    test rdi, rdi
    jge near .L65
    mov rbx, rdi
    mov edi, 45
    call $putchar wrt ..plt
    mov rdi, rbx
    neg rdi
.L43:
    call $print_unsigned
    lea rbx, [$string.0]
    mov eax, 32
.L44:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L44
    mov rax, [$packed]
    test rax, rax
    jle near .L66
    lea rcx, [$packed]
    xor edx, edx
    xor edi, edi
    align 16
.L45:
    movzx esi, byte [rcx+rdi+8]
    shl si, 8
    xor dx, si
    mov rsi, rdx
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test dx, -32768
    cmovnz esi, r8d
    mov rdx, rsi
    shl dx, 1
    mov r8, rdx
    xor r8w, 4129
    test si, -32768
    cmovnz edx, r8d
    mov rsi, rdx
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test dx, -32768
    cmovnz esi, r8d
    mov rdx, rsi
    shl dx, 1
    mov r8, rdx
    xor r8w, 4129
    test si, -32768
    cmovnz edx, r8d
    mov rsi, rdx
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test dx, -32768
    cmovnz esi, r8d
    mov rdx, rsi
    shl dx, 1
    mov r8, rdx
    xor r8w, 4129
    test si, -32768
    cmovnz edx, r8d
    mov rsi, rdx
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test dx, -32768
    cmovnz esi, r8d
    mov rdx, rsi
    shl dx, 1
    mov r8, rdx
    xor r8w, 4129
    test si, -32768
    cmovnz edx, r8d
    add rdi, 1
    cmp rdi, rax
    jl near .L45
.L46:
    movzx edi, dx
    call $print_unsigned
    lea rbx, [$string.1]
    mov eax, 10
.L47:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L47
    lea rbx, [$string.4]
    mov eax, 114
.L48:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L48
    mov rdi, [$restored]
    test rdi, rdi
    jge near .L67
    mov rbx, rdi
    mov edi, 45
    call $putchar wrt ..plt
    mov rdi, rbx
    neg rdi
.L49:
    call $print_unsigned
    lea rbx, [$string.0]
    mov eax, 32
.L50:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L50
    mov rax, [$restored]
    test rax, rax
    jle near .L68
    lea rcx, [$restored]
    xor r11d, r11d
    xor edx, edx
    align 16
.L51:
    movzx esi, byte [rcx+rdx+8]
    shl si, 8
    xor r11w, si
    mov rsi, r11
    shl si, 1
    mov rdi, rsi
    xor di, 4129
    test r11w, -32768
    cmovnz esi, edi
    mov rdi, rsi
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test si, -32768
    cmovnz edi, r8d
    mov rsi, rdi
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test di, -32768
    cmovnz esi, r8d
    mov rdi, rsi
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test si, -32768
    cmovnz edi, r8d
    mov rsi, rdi
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test di, -32768
    cmovnz esi, r8d
    mov rdi, rsi
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test si, -32768
    cmovnz edi, r8d
    mov rsi, rdi
    shl si, 1
    mov r8, rsi
    xor r8w, 4129
    test di, -32768
    cmovnz esi, r8d
    mov r11, rsi
    shl r11w, 1
    mov rdi, r11
    xor di, 4129
    test si, -32768
    cmovnz r11d, edi
    add rdx, 1
    cmp rdx, rax
    jl near .L51
.L52:
    movzx edi, r11w
    call $print_unsigned
    lea rbx, [$string.1]
    mov eax, 10
.L53:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L53
    mov rcx, [$original]
    test rcx, rcx
    jle near .L69
    lea rdx, [$original]
    xor eax, eax
    xor esi, esi
    align 16
.L54:
    movzx edi, byte [rdx+rsi+8]
    shl di, 8
    xor ax, di
    mov rdi, rax
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test ax, -32768
    cmovnz edi, r8d
    mov rax, rdi
    shl ax, 1
    mov r8, rax
    xor r8w, 4129
    test di, -32768
    cmovnz eax, r8d
    mov rdi, rax
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test ax, -32768
    cmovnz edi, r8d
    mov rax, rdi
    shl ax, 1
    mov r8, rax
    xor r8w, 4129
    test di, -32768
    cmovnz eax, r8d
    mov rdi, rax
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test ax, -32768
    cmovnz edi, r8d
    mov rax, rdi
    shl ax, 1
    mov r8, rax
    xor r8w, 4129
    test di, -32768
    cmovnz eax, r8d
    mov rdi, rax
    shl di, 1
    mov r8, rdi
    xor r8w, 4129
    test ax, -32768
    cmovnz edi, r8d
    mov rax, rdi
    shl ax, 1
    mov r8, rax
    xor r8w, 4129
    test di, -32768
    cmovnz eax, r8d
    add rsi, 1
    cmp rsi, rcx
    jl near .L54
.L55:
    mov rcx, [$restored]
    test rcx, rcx
    jle near .L70
    lea rdx, [$restored]
    xor edi, edi
    xor esi, esi
    align 16
.L56:
    movzx r8d, byte [rdx+rsi+8]
    shl r8w, 8
    xor di, r8w
    mov r8, rdi
    shl r8w, 1
    mov r9, r8
    xor r9w, 4129
    test di, -32768
    cmovnz r8d, r9d
    mov rdi, r8
    shl di, 1
    mov r9, rdi
    xor r9w, 4129
    test r8w, -32768
    cmovnz edi, r9d
    mov r8, rdi
    shl r8w, 1
    mov r9, r8
    xor r9w, 4129
    test di, -32768
    cmovnz r8d, r9d
    mov rdi, r8
    shl di, 1
    mov r9, rdi
    xor r9w, 4129
    test r8w, -32768
    cmovnz edi, r9d
    mov r8, rdi
    shl r8w, 1
    mov r9, r8
    xor r9w, 4129
    test di, -32768
    cmovnz r8d, r9d
    mov rdi, r8
    shl di, 1
    mov r9, rdi
    xor r9w, 4129
    test r8w, -32768
    cmovnz edi, r9d
    mov r8, rdi
    shl r8w, 1
    mov r9, r8
    xor r9w, 4129
    test di, -32768
    cmovnz r8d, r9d
    mov rdi, r8
    shl di, 1
    mov r9, rdi
    xor r9w, 4129
    test r8w, -32768
    cmovnz edi, r9d
    add rsi, 1
    cmp rsi, rcx
    jl near .L56
.L57:
    cmp ax, di
    setne al
    movzx eax, al
    pop r12
    pop rbp
    pop rbx
    ret
.L58:
    xor eax, eax
    jmp near .L10
.L59:
    mov rdi, -1
    jmp near .L17
.L60:
    mov rdi, rdx
    jmp near .L16
.L61:
    mov rcx, r8
    jmp near .L19
.L62:
    mov rsi, rax
    jmp near .L30
.L63:
    mov rbx, rdi
    jmp near .L37
.L64:
    xor esi, esi
    jmp near .L40
.L65:
    mov rbx, rdi
    jmp near .L43
.L66:
    xor edx, edx
    jmp near .L46
.L67:
    mov rbx, rdi
    jmp near .L49
.L68:
    xor r11d, r11d
    jmp near .L52
.L69:
    xor eax, eax
    jmp near .L55
.L70:
    xor edi, edi
    jmp near .L57

section .rodata
$string.0:
    db " bytes, CRC "
    db 0
$string.1:
    db 10, 0
$string.2:
    db "original: "
    db 0
$string.3:
    db "packed:   "
    db 0
$string.4:
    db "restored: "
    db 0

section .bss
alignb 8
$original:
    resb 4104
alignb 8
$packed:
    resb 4104
alignb 8
$restored:
    resb 4104
alignb 8
$position:
    resb 8
alignb 8
$tokens:
    resb 16388
alignb 8
$nodes:
    resb 4624
alignb 8
$node_count:
    resb 8

section .note.GNU-stack noalloc noexec nowrite progbits
