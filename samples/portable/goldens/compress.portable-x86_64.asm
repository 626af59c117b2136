default rel
%use smartalign
alignmode p6
extern $putchar
extern $getchar
global $main:function

section .text
align 16
$print:
    push r12
    movzx esi, byte [rdi]
    mov r12, rdi
    test sil, sil
    je near .L2
.L1:
    movzx edi, sil
    call $putchar wrt ..plt
    mov rdi, r12
    movzx esi, byte [rdi+1]
    add rdi, 1
    test sil, sil
    je near .L2
    mov r12, rdi
    jmp near .L1
.L2:
    pop r12
    ret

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
$checksum:
    mov rax, [rdi]
    test rax, rax
    jle near .L3
    xor edx, edx
    xor ecx, ecx
    align 32
.L1:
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
    add rcx, 1
    cmp rcx, rax
    jl near .L1
.L2:
    movzx eax, dx
    ret
.L3:
    xor edx, edx
    jmp near .L2

align 16
$clear_tree:
    lea rdx, [$nodes]
    xor edi, edi
    align 32
.L1:
    mov word [rdx+rdi*8], 0
    mov word [rdx+rdi*8+2], -1
    add rdi, 1
    cmp rdi, 578
    jl near .L1
    mov qword [$node_count], 289
    ret

align 16
$put_tree:
    push rbx
    mov rbx, rdi
.L1:
    cmp rbx, 289
    setl r11b
    movzx r11d, r11b
    mov rax, [$position]
    mov r9, rax
    and r9, 7
    test r9, r9
    jne near .L2
    mov r10, [$packed]
    cmp r10, 4096
    jge near .L2
    lea rcx, [$packed]
    mov byte [rcx+r10+8], 0
    add qword [$packed], 1
.L2:
    lea rdx, [$packed]
    add rdx, qword [$packed]
    mov ecx, 7
    sub rcx, r9
    shl r11b, cl
    or byte [rdx+7], r11b
    add rax, 1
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
    align 32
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
    mov rdi, [$position]
    mov rsi, rdi
    shr rsi, 3
    lea r8, [$packed]
    movzx eax, byte [rsi+r8+8]
    mov r8, rdi
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr al, cl
    and al, 1
    movzx ecx, al
    lea rax, [rdi+1]
    mov [$position], rax
    test rcx, rcx
    jz near .L1
    mov rcx, rax
    shr rcx, 3
    lea rdx, [$packed]
    movzx edx, byte [rcx+rdx+8]
    and rax, 7
    mov ecx, 7
    sub rcx, rax
    shr dl, cl
    and dl, 1
    movzx eax, dl
    lea rdx, [rdi+2]
    shl rax, 1
    mov rcx, rdx
    shr rcx, 3
    lea rsi, [$packed]
    movzx esi, byte [rcx+rsi+8]
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr sil, cl
    and sil, 1
    movzx ecx, sil
    or rax, rcx
    lea r8, [rdi+3]
    shl rax, 1
    mov r9, r8
    shr r9, 3
    lea r10, [$packed]
    movzx edx, byte [r9+r10+8]
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr dl, cl
    and dl, 1
    movzx ecx, dl
    or rax, rcx
    lea rdx, [rdi+4]
    shl rax, 1
    mov rcx, rdx
    shr rcx, 3
    lea rsi, [$packed]
    movzx esi, byte [rcx+rsi+8]
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr sil, cl
    and sil, 1
    movzx ecx, sil
    or rax, rcx
    lea rdx, [rdi+5]
    shl rax, 1
    mov rcx, rdx
    shr rcx, 3
    lea rsi, [$packed]
    movzx esi, byte [rcx+rsi+8]
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr sil, cl
    and sil, 1
    movzx r8d, sil
    or rax, r8
    lea rdx, [rdi+6]
    shl rax, 1
    mov rcx, rdx
    shr rcx, 3
    lea rsi, [$packed]
    movzx esi, byte [rcx+rsi+8]
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr sil, cl
    and sil, 1
    movzx ecx, sil
    or rax, rcx
    lea rdx, [rdi+7]
    shl rax, 1
    mov rcx, rdx
    shr rcx, 3
    lea rsi, [$packed]
    movzx esi, byte [rcx+rsi+8]
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr sil, cl
    and sil, 1
    movzx ecx, sil
    or rax, rcx
    lea rdx, [rdi+8]
    shl rax, 1
    mov rcx, rdx
    shr rcx, 3
    lea rsi, [$packed]
    movzx r10d, byte [rcx+rsi+8]
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr r10b, cl
    and r10b, 1
    movzx ecx, r10b
    or rax, rcx
    lea rdx, [rdi+9]
    shl rax, 1
    mov rcx, rdx
    shr rcx, 3
    lea rsi, [$packed]
    movzx esi, byte [rcx+rsi+8]
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr sil, cl
    and sil, 1
    movzx ecx, sil
    or rax, rcx
    lea rcx, [rdi+10]
    mov [$position], rcx
    pop r12
    pop rbp
    pop rbx
    ret
.L1:
    mov r12, [$node_count]
    lea rax, [r12+1]
    mov [$node_count], rax
    lea rax, [$nodes]
    lea rbx, [rax+r12*8]
    xor ebp, ebp
.L2:
    call $get_tree
    mov [rbx+rbp*2+4], ax
    add rbp, 1
    cmp rbp, 2
    jl near .L2
    mov rax, r12
    pop r12
    pop rbp
    pop rbx
    ret

align 16
$put_code:
    push rbx
    push rbp
    sub rsp, 8
    lea rcx, [$nodes]
    movsx rbx, word [rcx+rdi*8+2]
    mov rbp, rdi
    cmp rbx, -1
    je near .L3
    lea r8, [$nodes]
    movsx r9, word [r8+rbx*8+2]
    cmp r9, -1
    je near .L1
    mov rdi, rbx
    call $put_code
.L1:
    lea rax, [$nodes]
    movsx rax, word [rax+rbx*8+6]
    mov rdi, rbp
    cmp rax, rdi
    sete dil
    movzx edi, dil
    mov rax, [$position]
    mov rdx, rax
    and rdx, 7
    test rdx, rdx
    jne near .L2
    mov rcx, [$packed]
    cmp rcx, 4096
    jge near .L2
    lea rsi, [$packed]
    mov byte [rsi+rcx+8], 0
    add qword [$packed], 1
.L2:
    lea rsi, [$packed]
    add rsi, qword [$packed]
    mov ecx, 7
    sub rcx, rdx
    shl dil, cl
    or byte [rsi+7], dil
    add rax, 1
    mov [$position], rax
.L3:
    add rsp, 8
    pop rbp
    pop rbx
    ret

align 16
$describe:
    push r13
    push r14
    push r15
    mov r13, rsi
    call $print
    mov r14, r13
    mov rdi, [r14]
    test rdi, rdi
    jge near .L2
    mov r15, rdi
    mov edi, 45
    call $putchar wrt ..plt
    mov rdi, r15
    neg rdi
.L1:
    call $print_unsigned
    lea rdi, [$string.0]
    call $print
    mov rdi, r14
    call $checksum
    movzx edi, ax
    call $print_unsigned
    lea rdi, [$string.1]
    pop r15
    pop r14
    pop r13
    jmp near $print
.L2:
    mov r15, rdi
    jmp near .L1

align 16
$main:
    push rbx
    push rbp
    sub rsp, 8
    xor ebx, ebx
.L1:
    call $getchar wrt ..plt
    cmp ax, -1
    je near .L3
    mov r9, [$original]
    cmp r9, 4096
    jge near .L2
    lea rcx, [$original]
    mov [rcx+r9+8], al
    add qword [$original], 1
.L2:
    add rbx, 1
    cmp rbx, 2048
    jl near .L1
.L3:
    mov rcx, [$original]
    test rcx, rcx
    jle near .L34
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
    align 32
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
    lea r8, [r9+254]
    mov [rsi], r8w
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
    lea rcx, [$tokens]
    mov word [rcx+rax*4], 256
    lea rbx, [rax+1]
    call $clear_tree
    test rbx, rbx
    jle near .L12
    lea rax, [$nodes]
    lea rcx, [$tokens]
    xor edx, edx
    align 32
.L11:
    movzx esi, word [rcx+rdx*4]
    shl rsi, 3
    add word [rsi+rax], 1
    add rdx, 1
    cmp rdx, rbx
    jl near .L11
.L12:
    mov rax, [$node_count]
.L13:
    test rax, rax
    jle near .L35
    lea rcx, [$nodes]
    mov rdi, -1
    xor edx, edx
    align 32
.L14:
    movzx esi, word [rcx+rdx*8]
    test si, si
    jle near .L15
    cmp word [rcx+rdx*8+2], -1
    jne near .L15
    cmp rdi, -1
    je near .L36
    cmp si, word [rcx+rdi*8]
    cmovl rdi, rdx
.L15:
    add rdx, 1
    cmp rdx, rax
    jl near .L14
.L16:
    lea rcx, [$nodes]
    lea rdx, [rcx+rdi*8]
    mov [rdx+2], ax
    test rax, rax
    jle near .L19
    lea rsi, [$nodes]
    mov rcx, -1
    xor r8d, r8d
    align 32
.L17:
    movzx r9d, word [rsi+r8*8]
    test r9w, r9w
    jle near .L18
    cmp word [rsi+r8*8+2], -1
    jne near .L18
    cmp rcx, -1
    je near .L37
    cmp r9w, word [rsi+rcx*8]
    cmovl rcx, r8
.L18:
    add r8, 1
    cmp r8, rax
    jl near .L17
    cmp rcx, -1
    je near .L19
    lea r8, [$nodes]
    mov [r8+rcx*8+2], ax
    movzx r11d, word [rdx]
    lea r10, [$nodes]
    add r11w, word [r10+rcx*8]
    lea rdx, [$nodes]
    mov [rdx+rax*8], r11w
    lea rdx, [$nodes]
    mov [rdx+rax*8+4], di
    lea rdx, [$nodes]
    mov [rdx+rax*8+6], cx
    add rax, 1
    mov [$node_count], rax
    jmp near .L13
.L19:
    mov word [rdx+2], -1
    call $put_tree
    test rbx, rbx
    jle near .L25
    xor ebp, ebp
.L20:
    lea rax, [$tokens]
    movzx edi, word [rax+rbp*4]
    lea rax, [$nodes]
    movsx rax, word [rax+rdi*8+2]
    cmp rax, -1
    je near .L21
    call $put_code
.L21:
    lea rax, [$tokens]
    cmp word [rax+rbp*4], 256
    jbe near .L24
    lea rax, [$tokens]
    movzx eax, word [rax+rbp*4+2]
    mov r8, [$position]
    lea rdx, [$packed]
    mov ecx, 9
    mov r10, rcx
    align 32
.L22:
    mov r9, r8
    and r9, 7
    test r9, r9
    jne near .L23
    mov rsi, [$packed]
    cmp rsi, 4096
    jge near .L23
    mov byte [rdx+rsi+8], 0
    add qword [$packed], 1
.L23:
    lea rsi, [$packed]
    add rsi, qword [$packed]
    mov rcx, r10
    mov rdi, rax
    shr rdi, cl
    and rdi, 1
    mov ecx, 7
    sub rcx, r9
    shl dil, cl
    or byte [rsi+7], dil
    add r8, 1
    mov [$position], r8
    mov rcx, r10
    add rcx, -1
    cmp rcx, -1
    jle near .L24
    mov r10, rcx
    jmp near .L22
.L24:
    add rbp, 1
    cmp rbp, rbx
    jl near .L20
.L25:
    mov qword [$position], 0
    call $clear_tree
    call $get_tree
    mov r11, [$position]
.L26:
    cmp rax, 289
    jl near .L38
    lea rsi, [$packed]
    lea rdi, [$nodes]
    mov rdx, rax
    align 32
.L27:
    lea r8, [rdi+rdx*8]
    mov rcx, r11
    shr rcx, 3
    movzx r9d, byte [rcx+rsi+8]
    mov rdx, r11
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr r9b, cl
    and r9b, 1
    movzx ecx, r9b
    add r11, 1
    mov [$position], r11
    movsx rdx, word [r8+rcx*2+4]
    cmp rdx, 289
    jge near .L27
.L28:
    cmp rdx, 256
    je near .L33
    cmp rdx, 256
    jge near .L29
    mov rcx, [$restored]
    cmp rcx, 4096
    jge near .L26
    lea rsi, [$restored]
    mov [rsi+rcx+8], dl
    add qword [$restored], 1
    jmp near .L26
.L29:
    mov r10, [$restored]
    lea rdi, [$packed]
    xor esi, esi
    xor r8d, r8d
    align 32
.L30:
    shl rsi, 1
    mov rcx, r11
    shr rcx, 3
    movzx r9d, byte [rcx+rdi+8]
    mov rbx, r11
    and rbx, 7
    mov ecx, 7
    sub rcx, rbx
    shr r9b, cl
    and r9b, 1
    movzx ecx, r9b
    or rsi, rcx
    add r11, 1
    mov [$position], r11
    add r8, 1
    cmp r8, 10
    jl near .L30
    sub r10, rsi
    lea rcx, [r10+rdx]
    lea rdx, [rcx-254]
    cmp r10, rdx
    jge near .L26
    lea rsi, [$restored]
    align 32
.L31:
    movzx edi, byte [rsi+r10+8]
    mov rcx, [$restored]
    cmp rcx, 4096
    jge near .L32
    mov [rsi+rcx+8], dil
    add qword [$restored], 1
.L32:
    add r10, 1
    cmp r10, rdx
    jl near .L31
    jmp near .L26
.L33:
    lea rdi, [$string.2]
    lea rsi, [$original]
    call $describe
    lea rdi, [$string.3]
    lea rsi, [$packed]
    call $describe
    lea rdi, [$string.4]
    lea rsi, [$restored]
    call $describe
    lea rdi, [$original]
    call $checksum
    mov rbx, rax
    lea rdi, [$restored]
    call $checksum
    mov rdi, rbx
    cmp di, ax
    setne al
    movzx eax, al
    add rsp, 8
    pop rbp
    pop rbx
    ret
.L34:
    xor eax, eax
    jmp near .L10
.L35:
    mov rdi, -1
    jmp near .L16
.L36:
    mov rdi, rdx
    jmp near .L15
.L37:
    mov rcx, r8
    jmp near .L18
.L38:
    mov rdx, rax
    jmp near .L28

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
