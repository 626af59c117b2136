format ELF64
extrn 'putchar' as _putchar
extrn 'getchar' as _getchar
public _main as 'main'

section '.text' executable align 16
align 16
_print:
    push r12
    movzx esi, byte [rdi]
    mov r12, rdi
    test sil, sil
    je .L2
.L1:
    movzx edi, sil
    call PLT _putchar
    mov rdi, r12
    movzx esi, byte [rdi+1]
    add rdi, 1
    test sil, sil
    je .L2
    mov r12, rdi
    jmp .L1
.L2:
    pop r12
    ret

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
_checksum:
    mov rax, [rdi]
    test rax, rax
    jle .L3
    xor edx, edx
    xor ecx, ecx
    align 16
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
    jl .L1
.L2:
    movzx eax, dx
    ret
.L3:
    xor edx, edx
    jmp .L2

align 16
_clear_tree:
    lea rdx, [_nodes]
    xor edi, edi
    align 16
.L1:
    mov word [rdx+rdi*8], 0
    mov word [rdx+rdi*8+2], -1
    add rdi, 1
    cmp rdi, 578
    jl .L1
    mov qword [_node_count], 289
    ret

align 16
_put_tree:
    push rbx
    mov rbx, rdi
.L1:
    cmp rbx, 289
    setl r11b
    movzx r11d, r11b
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
    mov rcx, r9
    mov r8, rbx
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
    push rbx
    push rbp
    push r12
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
    pop r12
    pop rbp
    pop rbx
    ret
.L1:
    mov r12, [_node_count]
    lea rax, [r12+1]
    mov [_node_count], rax
    lea rax, [_nodes]
    lea rbx, [rax+r12*8]
    xor ebp, ebp
.L2:
    call _get_tree
    mov [rbx+rbp*2+4], ax
    add rbp, 1
    cmp rbp, 2
    jl .L2
    mov rax, r12
    pop r12
    pop rbp
    pop rbx
    ret

align 16
_put_code:
    push rbx
    push rbp
    sub rsp, 8
    lea rcx, [_nodes]
    movsx rbx, word [rcx+rdi*8+2]
    mov rbp, rdi
    cmp rbx, -1
    je .L3
    lea r8, [_nodes]
    movsx r9, word [r8+rbx*8+2]
    cmp r9, -1
    je .L1
    mov rdi, rbx
    call _put_code
.L1:
    lea rax, [_nodes]
    movsx rax, word [rax+rbx*8+6]
    mov rdi, rbp
    cmp rax, rdi
    sete dil
    movzx edi, dil
    mov rax, [_position]
    mov rdx, rax
    and rdx, 7
    test rdx, rdx
    jne .L2
    mov rcx, [_packed]
    cmp rcx, 4096
    jge .L2
    lea rsi, [_packed]
    mov byte [rsi+rcx+8], 0
    add qword [_packed], 1
.L2:
    lea rsi, [_packed]
    add rsi, qword [_packed]
    mov ecx, 7
    sub rcx, rdx
    shl dil, cl
    or byte [rsi+7], dil
    add rax, 1
    mov [_position], rax
.L3:
    add rsp, 8
    pop rbp
    pop rbx
    ret

align 16
_describe:
    push r13
    push r14
    push r15
    mov r13, rsi
    call _print
    mov r14, r13
    mov rdi, [r14]
    test rdi, rdi
    jge .L2
    mov r15, rdi
    mov edi, 45
    call PLT _putchar
    mov rdi, r15
    neg rdi
.L1:
    call _print_unsigned
    lea rdi, [_string.0]
    call _print
    mov rdi, r14
    call _checksum
    movzx edi, ax
    call _print_unsigned
    lea rdi, [_string.1]
    pop r15
    pop r14
    pop r13
    jmp _print
.L2:
    mov r15, rdi
    jmp .L1

align 16
_main:
    push rbx
    push rbp
    sub rsp, 8
    xor ebx, ebx
.L1:
    call PLT _getchar
    cmp ax, -1
    je .L3
    mov r9, [_original]
    cmp r9, 4096
    jge .L2
    lea rcx, [_original]
    mov [rcx+r9+8], al
    add qword [_original], 1
.L2:
    add rbx, 1
    cmp rbx, 2048
    jl .L1
.L3:
    mov rcx, [_original]
    test rcx, rcx
    jle .L34
    xor eax, eax
    xor edx, edx
.L4:
    lea rsi, [_tokens]
    lea rsi, [rsi+rax*4]
    lea rdi, [_original]
    movzx edi, byte [rdi+rdx+8]
    mov [rsi], di
    mov r8d, 1
    mov edi, 1
.L5:
    cmp rdi, rdx
    jg .L9
    mov r9, rdx
    sub r9, rdi
    lea r10, [_original]
    add r10, r9
    lea r11, [_original]
    xor r9d, r9d
    align 16
.L6:
    lea rbx, [r9+rdx]
    cmp rbx, rcx
    jge .L7
    movzx ebp, byte [r9+r10+8]
    cmp bpl, byte [r11+rbx+8]
    jne .L7
    add r9, 1
    cmp r9, 34
    jl .L6
.L7:
    cmp r9, 3
    jl .L8
    cmp r9, r8
    jle .L8
    lea r8, [r9+254]
    mov [rsi], r8w
    mov [rsi+2], di
    mov r8, r9
.L8:
    add rdi, 1
    cmp rdi, 1024
    jl .L5
.L9:
    add rdx, r8
    add rax, 1
    cmp rdx, rcx
    jl .L4
.L10:
    lea rcx, [_tokens]
    mov word [rcx+rax*4], 256
    lea rbx, [rax+1]
    call _clear_tree
    test rbx, rbx
    jle .L12
    lea rax, [_nodes]
    lea rcx, [_tokens]
    xor edx, edx
    align 16
.L11:
    movzx esi, word [rcx+rdx*4]
    shl rsi, 3
    add word [rsi+rax], 1
    add rdx, 1
    cmp rdx, rbx
    jl .L11
.L12:
    mov rax, [_node_count]
.L13:
    test rax, rax
    jle .L35
    lea rcx, [_nodes]
    mov rdi, -1
    xor edx, edx
    align 16
.L14:
    movzx esi, word [rcx+rdx*8]
    test si, si
    jle .L15
    cmp word [rcx+rdx*8+2], -1
    jne .L15
    cmp rdi, -1
    je .L36
    cmp si, word [rcx+rdi*8]
    cmovl rdi, rdx
.L15:
    add rdx, 1
    cmp rdx, rax
    jl .L14
.L16:
    lea rcx, [_nodes]
    lea rdx, [rcx+rdi*8]
    mov [rdx+2], ax
    test rax, rax
    jle .L19
    lea rsi, [_nodes]
    mov rcx, -1
    xor r8d, r8d
    align 16
.L17:
    movzx r9d, word [rsi+r8*8]
    test r9w, r9w
    jle .L18
    cmp word [rsi+r8*8+2], -1
    jne .L18
    cmp rcx, -1
    je .L37
    cmp r9w, word [rsi+rcx*8]
    cmovl rcx, r8
.L18:
    add r8, 1
    cmp r8, rax
    jl .L17
    cmp rcx, -1
    je .L19
    lea r8, [_nodes]
    mov [r8+rcx*8+2], ax
    movzx r11d, word [rdx]
    lea r10, [_nodes]
    add r11w, word [r10+rcx*8]
    lea rdx, [_nodes]
    mov [rdx+rax*8], r11w
    lea rdx, [_nodes]
    mov [rdx+rax*8+4], di
    lea rdx, [_nodes]
    mov [rdx+rax*8+6], cx
    add rax, 1
    mov [_node_count], rax
    jmp .L13
.L19:
    mov word [rdx+2], -1
    call _put_tree
    test rbx, rbx
    jle .L25
    xor ebp, ebp
.L20:
    lea rax, [_tokens]
    movzx edi, word [rax+rbp*4]
    lea rax, [_nodes]
    movsx rax, word [rax+rdi*8+2]
    cmp rax, -1
    je .L21
    call _put_code
.L21:
    lea rax, [_tokens]
    cmp word [rax+rbp*4], 256
    jbe .L24
    lea rax, [_tokens]
    movzx eax, word [rax+rbp*4+2]
    mov r8, [_position]
    lea rdx, [_packed]
    mov ecx, 9
    mov r10, rcx
    align 16
.L22:
    mov r9, r8
    and r9, 7
    test r9, r9
    jne .L23
    mov rsi, [_packed]
    cmp rsi, 4096
    jge .L23
    mov byte [rdx+rsi+8], 0
    add qword [_packed], 1
.L23:
    lea rsi, [_packed]
    add rsi, qword [_packed]
    mov rcx, r10
    mov rdi, rax
    shr rdi, cl
    and rdi, 1
    mov ecx, 7
    sub rcx, r9
    shl dil, cl
    or byte [rsi+7], dil
    add r8, 1
    mov [_position], r8
    mov rcx, r10
    add rcx, -1
    cmp rcx, -1
    jle .L24
    mov r10, rcx
    jmp .L22
.L24:
    add rbp, 1
    cmp rbp, rbx
    jl .L20
.L25:
    mov qword [_position], 0
    call _clear_tree
    call _get_tree
    mov r11, [_position]
.L26:
    cmp rax, 289
    jl .L38
    lea rsi, [_packed]
    lea rdi, [_nodes]
    mov rdx, rax
    align 16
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
    mov [_position], r11
    movsx rdx, word [r8+rcx*2+4]
    cmp rdx, 289
    jge .L27
.L28:
    cmp rdx, 256
    je .L33
    cmp rdx, 256
    jge .L29
    mov rcx, [_restored]
    cmp rcx, 4096
    jge .L26
    lea rsi, [_restored]
    mov [rsi+rcx+8], dl
    add qword [_restored], 1
    jmp .L26
.L29:
    mov r10, [_restored]
    lea rdi, [_packed]
    xor esi, esi
    xor r8d, r8d
    align 16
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
    mov [_position], r11
    add r8, 1
    cmp r8, 10
    jl .L30
    sub r10, rsi
    lea rcx, [r10+rdx]
    lea rdx, [rcx-254]
    cmp r10, rdx
    jge .L26
    lea rsi, [_restored]
    align 16
.L31:
    movzx edi, byte [rsi+r10+8]
    mov rcx, [_restored]
    cmp rcx, 4096
    jge .L32
    mov [rsi+rcx+8], dil
    add qword [_restored], 1
.L32:
    add r10, 1
    cmp r10, rdx
    jl .L31
    jmp .L26
.L33:
    lea rdi, [_string.2]
    lea rsi, [_original]
    call _describe
    lea rdi, [_string.3]
    lea rsi, [_packed]
    call _describe
    lea rdi, [_string.4]
    lea rsi, [_restored]
    call _describe
    lea rdi, [_original]
    call _checksum
    mov rbx, rax
    lea rdi, [_restored]
    call _checksum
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
    jmp .L10
.L35:
    mov rdi, -1
    jmp .L16
.L36:
    mov rdi, rdx
    jmp .L15
.L37:
    mov rcx, r8
    jmp .L18
.L38:
    mov rdx, rax
    jmp .L28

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
