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
_put_tree:
    push rbx
    mov rbx, rdi
.L1:
    xor r11d, r11d
    cmp rbx, 289
    setl r11b
    mov rax, [_position]
    mov r9, rax
    and r9, 7
    test r9, r9
    jne .L2
    mov r10, [_packed]
    cmp r10, 4096
    jge .L2
    lea rcx, [_packed]
    mov byte [rcx+r10+8], 0
    add qword [_packed], 1
.L2:
    lea rdx, [_packed]
    add rdx, qword [_packed]
    mov ecx, 7
    sub rcx, r9
    shl r11b, cl
    or byte [rdx+7], r11b
    add rax, 1
    mov [_position], rax
    cmp rbx, 289
    jl .L3
    lea rax, [_nodes]
    movsx rdi, word [rax+rbx*8+4]
    call _put_tree
    lea rax, [_nodes]
    movsx rbx, word [rax+rbx*8+6]
    jmp .L1
.L3:
    lea rdx, [_packed]
    mov ecx, 8
    mov r9, rcx
    align 16
.L4:
    mov rsi, rax
    and rsi, 7
    test rsi, rsi
    jne .L5
    mov rcx, [_packed]
    cmp rcx, 4096
    jge .L5
    mov byte [rdx+rcx+8], 0
    add qword [_packed], 1
.L5:
    lea rdi, [_packed]
    add rdi, qword [_packed]
    mov r8, rbx
    mov rcx, r9
    shr r8, cl
    and r8, 1
    mov ecx, 7
    sub rcx, rsi
    shl r8b, cl
    or byte [rdi+7], r8b
    add rax, 1
    mov [_position], rax
    mov rcx, r9
    add rcx, -1
    cmp rcx, -1
    jle .L6
    mov r9, rcx
    jmp .L4
.L6:
    pop rbx
    ret

align 16
_get_tree:
    mov rdi, [_position]
    mov rsi, rdi
    shr rsi, 3
    lea r8, [_packed]
    movzx eax, byte [rsi+r8+8]
    mov r8, rdi
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr al, cl
    and al, 1
    movzx ecx, al
    lea rax, [rdi+1]
    mov [_position], rax
    test rcx, rcx
    jz .L1
    mov rcx, rax
    shr rcx, 3
    lea rdx, [_packed]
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
    lea rsi, [_packed]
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
    lea r10, [_packed]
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
    lea rsi, [_packed]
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
    lea rsi, [_packed]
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
    lea rsi, [_packed]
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
    lea rsi, [_packed]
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
    lea rsi, [_packed]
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
    lea rsi, [_packed]
    movzx esi, byte [rcx+rsi+8]
    and rdx, 7
    mov ecx, 7
    sub rcx, rdx
    shr sil, cl
    and sil, 1
    movzx ecx, sil
    or rax, rcx
    lea rcx, [rdi+10]
    mov [_position], rcx
    ret
.L1:
    push rbx
    push rbp
    push r12
    mov r12, [_node_count]
    lea rax, [r12+1]
    mov [_node_count], rax
    lea rax, [_nodes]
    lea rbp, [rax+r12*8]
    xor ebx, ebx
.L2:
    call _get_tree
    mov [rbp+rbx*2+4], ax
    add rbx, 1
    cmp rbx, 2
    jl .L2
    mov rax, r12
    pop r12
    pop rbp
    pop rbx
    ret

align 16
_put_code:
    lea rcx, [_nodes]
    movsx r8, word [rcx+rdi*8+2]
    cmp r8, -1
    jne .L1
    ret
.L1:
    lea r9, [_nodes]
    movsx r9, word [r9+r8*8+2]
    cmp r9, -1
    je .L4
    sub rsp, 24
    mov [rsp+8], r8
    mov [rsp], rdi
    mov rdi, [rsp+8]
    call _put_code
    mov r8, [rsp+8]
.L2:
    lea rax, [_nodes]
    movsx rax, word [rax+r8*8+6]
    mov rcx, [rsp]
    xor edi, edi
    cmp rax, rcx
    sete dil
    mov rax, [_position]
    mov rdx, rax
    and rdx, 7
    test rdx, rdx
    jne .L3
    mov rcx, [_packed]
    cmp rcx, 4096
    jge .L3
    lea rsi, [_packed]
    mov byte [rsi+rcx+8], 0
    add qword [_packed], 1
.L3:
    lea rsi, [_packed]
    add rsi, qword [_packed]
    mov ecx, 7
    sub rcx, rdx
    shl dil, cl
    or byte [rsi+7], dil
    add rax, 1
    mov [_position], rax
    add rsp, 24
    ret
.L4:
    sub rsp, 24
    mov [rsp], rdi
    jmp .L2

align 16
_describe:
    push rbx
    push rbp
    sub rsp, 8
    mov rbx, rdi
    mov rbp, rsi
    movzx edi, byte [rbx]
    test dil, dil
    je .L2
.L1:
    movzx edi, dil
    call PLT _putchar
    add rbx, 1
    movzx edi, byte [rbx]
    test dil, dil
    jne .L1
.L2:
    mov rbx, [rbp]
    test rbx, rbx
    jl .L8
.L3:
    mov rdi, rbx
    call _print_unsigned
    lea rbx, [_string.0]
    mov eax, 32
.L4:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L4
    mov r10, [rbp]
    test r10, r10
    jle .L9
    xor ecx, ecx
    xor eax, eax
    align 16
.L5:
    movzx edx, byte [rax+rbp+8]
    shl dx, 8
    xor cx, dx
    mov rdx, rcx
    shl dx, 1
    mov rsi, rdx
    xor si, 4129
    test cx, -32768
    cmovnz edx, esi
    mov r8, rdx
    shl r8w, 1
    mov rsi, r8
    xor si, 4129
    test dx, -32768
    cmovnz r8d, esi
    mov rdx, r8
    shl dx, 1
    mov r9, rdx
    xor r9w, 4129
    test r8w, -32768
    cmovnz edx, r9d
    mov rcx, rdx
    shl cx, 1
    mov rsi, rcx
    xor si, 4129
    test dx, -32768
    cmovnz ecx, esi
    mov rdx, rcx
    shl dx, 1
    mov rsi, rdx
    xor si, 4129
    test cx, -32768
    cmovnz edx, esi
    mov rcx, rdx
    shl cx, 1
    mov rsi, rcx
    xor si, 4129
    test dx, -32768
    cmovnz ecx, esi
    mov rdx, rcx
    shl dx, 1
    mov rsi, rdx
    xor si, 4129
    test cx, -32768
    cmovnz edx, esi
    mov rcx, rdx
    shl cx, 1
    mov rsi, rcx
    xor si, 4129
    test dx, -32768
    cmovnz ecx, esi
    add rax, 1
    cmp rax, r10
    jl .L5
.L6:
    movzx edi, cx
    call _print_unsigned
    lea rbx, [_string.1]
    mov eax, 10
.L7:
    movzx edi, al
    call PLT _putchar
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne .L7
    add rsp, 8
    pop rbp
    pop rbx
    ret
.L8:
    mov edi, 45
    call PLT _putchar
    neg rbx
    jmp .L3
.L9:
    xor ecx, ecx
    jmp .L6

align 16
_main:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, 8
    xor ebx, ebx
.L1:
    call PLT _getchar
    cmp ax, -1
    je .L3
    mov r8, [_original]
    cmp r8, 4096
    jge .L2
    lea rcx, [_original]
    mov [rcx+r8+8], al
    add qword [_original], 1
.L2:
    add rbx, 1
    cmp rbx, 2048
    jl .L1
.L3:
    mov rbp, [_original]
    test rbp, rbp
    jle .L41
    xor eax, eax
    xor ebx, ebx
.L4:
    lea rcx, [_tokens]
    lea rcx, [rcx+rax*4]
    lea rdx, [_original]
    movzx edx, byte [rdx+rbx+8]
    mov [rcx], dx
    mov esi, 1
    mov edx, 1
.L5:
    cmp rdx, rbx
    jg .L9
    mov rdi, rbx
    sub rdi, rdx
    lea r8, [_original]
    lea r13, [rdi+r8]
    lea r12, [_original]
    xor edi, edi
    align 16
.L6:
    lea r8, [rdi+rbx]
    cmp r8, rbp
    jge .L7
    movzx r9d, byte [rdi+r13+8]
    cmp r9b, byte [r12+r8+8]
    jne .L7
    add rdi, 1
    cmp rdi, 34
    jl .L6
.L7:
    cmp rdi, 3
    jl .L8
    cmp rdi, rsi
    jle .L8
    lea r11, [rdi+254]
    mov [rcx], r11w
    mov [rcx+2], dx
    mov rsi, rdi
.L8:
    add rdx, 1
    cmp rdx, 1024
    jl .L5
.L9:
    add rbx, rsi
    add rax, 1
    cmp rbx, rbp
    jl .L4
.L10:
    lea rcx, [_tokens]
    mov word [rcx+rax*4], 256
    lea r15, [rax+1]
    lea rax, [_nodes]
    xor ecx, ecx
    align 16
.L11:
    mov word [rax+rcx*8], 0
    mov word [rax+rcx*8+2], -1
    add rcx, 1
    cmp rcx, 578
    jl .L11
    mov qword [_node_count], 289
    test r15, r15
    jle .L13
    lea rax, [_nodes]
    lea rcx, [_tokens]
    xor edx, edx
    align 16
.L12:
    movzx esi, word [rcx+rdx*4]
    shl rsi, 3
    add word [rsi+rax], 1
    add rdx, 1
    cmp rdx, r15
    jl .L12
.L13:
    mov rax, [_node_count]
.L14:
    test rax, rax
    jle .L42
    lea rcx, [_nodes]
    mov rdi, -1
    xor edx, edx
    align 16
.L15:
    movzx esi, word [rcx+rdx*8]
    test si, si
    jle .L16
    cmp word [rcx+rdx*8+2], -1
    jne .L16
    cmp rdi, -1
    je .L43
    cmp si, word [rcx+rdi*8]
    cmovl rdi, rdx
.L16:
    add rdx, 1
    cmp rdx, rax
    jl .L15
.L17:
    lea rcx, [_nodes]
    lea rdx, [rcx+rdi*8]
    mov [rdx+2], ax
    test rax, rax
    jle .L20
    lea rsi, [_nodes]
    mov rcx, -1
    xor r8d, r8d
    align 16
.L18:
    movzx r9d, word [rsi+r8*8]
    test r9w, r9w
    jle .L19
    cmp word [rsi+r8*8+2], -1
    jne .L19
    cmp rcx, -1
    je .L44
    cmp r9w, word [rsi+rcx*8]
    cmovl rcx, r8
.L19:
    add r8, 1
    cmp r8, rax
    jl .L18
    cmp rcx, -1
    je .L20
    lea r10, [_nodes]
    mov [r10+rcx*8+2], ax
    movzx edx, word [rdx]
    lea rsi, [_nodes]
    add dx, word [rsi+rcx*8]
    lea rsi, [_nodes]
    mov [rsi+rax*8], dx
    lea rdx, [_nodes]
    mov [rdx+rax*8+4], di
    lea rdx, [_nodes]
    mov [rdx+rax*8+6], cx
    add rax, 1
    mov [_node_count], rax
    jmp .L14
.L20:
    mov word [rdx+2], -1
    call _put_tree
    test r15, r15
    jle .L26
    xor eax, eax
.L21:
    lea rcx, [_tokens]
    movzx edi, word [rcx+rax*4]
    lea rcx, [_nodes]
    movsx rcx, word [rcx+rdi*8+2]
    cmp rcx, -1
    jne .L40
.L22:
    lea rcx, [_tokens]
    cmp word [rcx+rax*4], 256
    jbe .L25
    lea rcx, [_tokens]
    movzx r14d, word [rcx+rax*4+2]
    mov r12, [_position]
    lea rsi, [_packed]
    mov ebx, 9
    align 16
.L23:
    mov r13, r12
    and r13, 7
    test r13, r13
    jne .L24
    mov r8, [_packed]
    cmp r8, 4096
    jge .L24
    mov byte [rsi+r8+8], 0
    add qword [_packed], 1
.L24:
    lea rbp, [_packed]
    add rbp, qword [_packed]
    mov rdx, r14
    mov rcx, rbx
    shr rdx, cl
    and rdx, 1
    mov ecx, 7
    sub rcx, r13
    shl dl, cl
    or byte [rbp+7], dl
    add r12, 1
    mov [_position], r12
    add rbx, -1
    cmp rbx, -1
    jg .L23
.L25:
    add rax, 1
    cmp rax, r15
    jl .L21
.L26:
    mov qword [_position], 0
    lea rax, [_nodes]
    xor ecx, ecx
    align 16
.L27:
    mov word [rax+rcx*8], 0
    mov word [rax+rcx*8+2], -1
    add rcx, 1
    cmp rcx, 578
    jl .L27
    mov qword [_node_count], 289
    call _get_tree
    mov rbx, [_position]
.L28:
    cmp rax, 289
    jl .L45
    lea rdx, [_packed]
    lea rsi, [_nodes]
    mov r8, rax
    align 16
.L29:
    lea r8, [rsi+r8*8]
    mov rdi, rbx
    shr rdi, 3
    movzx edi, byte [rdi+rdx+8]
    mov r9, rbx
    and r9, 7
    mov ecx, 7
    sub rcx, r9
    shr dil, cl
    and dil, 1
    movzx edi, dil
    add rbx, 1
    mov [_position], rbx
    movsx r8, word [r8+rdi*2+4]
    cmp r8, 289
    jge .L29
.L30:
    cmp r8, 256
    je .L35
    cmp r8, 256
    jge .L31
    mov rcx, [_restored]
    cmp rcx, 4096
    jge .L28
    lea rdx, [_restored]
    mov [rdx+rcx+8], r8b
    add qword [_restored], 1
    jmp .L28
.L31:
    mov r10, [_restored]
    lea r13, [_packed]
    xor ebp, ebp
    xor r12d, r12d
    align 16
.L32:
    shl rbp, 1
    mov rcx, rbx
    shr rcx, 3
    movzx r9d, byte [rcx+r13+8]
    mov rdi, rbx
    and rdi, 7
    mov ecx, 7
    sub rcx, rdi
    shr r9b, cl
    and r9b, 1
    movzx ecx, r9b
    or rbp, rcx
    add rbx, 1
    mov [_position], rbx
    add r12, 1
    cmp r12, 10
    jl .L32
    sub r10, rbp
    lea rcx, [r10+r8]
    add rcx, -254
    cmp r10, rcx
    jge .L28
    lea rdx, [_restored]
    align 16
.L33:
    movzx esi, byte [rdx+r10+8]
    mov rdi, [_restored]
    cmp rdi, 4096
    jge .L34
    mov [rdx+rdi+8], sil
    add qword [_restored], 1
.L34:
    add r10, 1
    cmp r10, rcx
    jl .L33
    jmp .L28
.L35:
    lea rdi, [_string.2]
    lea rsi, [_original]
    call _describe
    lea rdi, [_string.3]
    lea rsi, [_packed]
    call _describe
    lea rdi, [_string.4]
    lea rsi, [_restored]
    call _describe
    mov rcx, [_original]
    test rcx, rcx
    jle .L46
    lea rdx, [_original]
    xor r11d, r11d
    xor r8d, r8d
    align 16
.L36:
    movzx esi, byte [rdx+r8+8]
    shl si, 8
    xor r11w, si
    mov rsi, r11
    shl si, 1
    mov rdi, rsi
    xor di, 4129
    test r11w, -32768
    cmovnz esi, edi
    mov rax, rsi
    shl ax, 1
    mov rdi, rax
    xor di, 4129
    test si, -32768
    cmovnz eax, edi
    mov rsi, rax
    shl si, 1
    mov rdi, rsi
    xor di, 4129
    test ax, -32768
    cmovnz esi, edi
    mov r10, rsi
    shl r10w, 1
    mov r9, r10
    xor r9w, 4129
    test si, -32768
    cmovnz r10d, r9d
    mov rsi, r10
    shl si, 1
    mov rax, rsi
    xor ax, 4129
    test r10w, -32768
    cmovnz esi, eax
    mov rax, rsi
    shl ax, 1
    mov rdi, rax
    xor di, 4129
    test si, -32768
    cmovnz eax, edi
    mov rsi, rax
    shl si, 1
    mov rdi, rsi
    xor di, 4129
    test ax, -32768
    cmovnz esi, edi
    mov r11, rsi
    shl r11w, 1
    mov rdi, r11
    xor di, 4129
    test si, -32768
    cmovnz r11d, edi
    add r8, 1
    cmp r8, rcx
    jl .L36
.L37:
    mov rcx, [_restored]
    test rcx, rcx
    jle .L47
    lea rdx, [_restored]
    xor edi, edi
    xor esi, esi
    align 16
.L38:
    movzx r8d, byte [rdx+rsi+8]
    shl r8w, 8
    xor di, r8w
    mov r8, rdi
    shl r8w, 1
    mov r9, r8
    xor r9w, 4129
    test di, -32768
    cmovnz r8d, r9d
    mov r9, r8
    shl r9w, 1
    mov r10, r9
    xor r10w, 4129
    test r8w, -32768
    cmovnz r9d, r10d
    mov r8, r9
    shl r8w, 1
    mov rdi, r8
    xor di, 4129
    test r9w, -32768
    cmovnz r8d, edi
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
    jl .L38
.L39:
    xor eax, eax
    cmp r11w, di
    setne al
    add rsp, 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L40:
    mov [rsp], rax
    call _put_code
    mov rax, [rsp]
    jmp .L22
.L41:
    xor eax, eax
    jmp .L10
.L42:
    mov rdi, -1
    jmp .L17
.L43:
    mov rdi, rdx
    jmp .L16
.L44:
    mov rcx, r8
    jmp .L19
.L45:
    mov r8, rax
    jmp .L30
.L46:
    xor r11d, r11d
    jmp .L37
.L47:
    xor edi, edi
    jmp .L39

section '.rodata' align 16
_string.0:
    db " bytes, CRC "
    db 0
_string.1:
    db 10, 0
_string.2:
    db "original: "
    db 0
_string.3:
    db "packed:   "
    db 0
_string.4:
    db "restored: "
    db 0

section '.bss' writeable align 16
align 8
_original:
    rb 4104
align 8
_packed:
    rb 4104
align 8
_restored:
    rb 4104
align 8
_position:
    rb 8
align 8
_tokens:
    rb 16388
align 8
_nodes:
    rb 4624
align 8
_node_count:
    rb 8

section '.note.GNU-stack'
