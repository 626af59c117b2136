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
    ..@size9 = $-_checksum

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
    ..@size18 = $-_clear_tree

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
    ..@at21_1 = $-_put_tree
    pop rbx
    ret
    ..@size21 = $-_put_tree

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
    ..@at22_1 = $-_get_tree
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
    ..@at22_2 = $-_get_tree
    pop r12
    pop rbp
    pop rbx
    ret
    ..@size22 = $-_get_tree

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
    ..@at23_1 = $-_put_code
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
    ..@at23_2 = $-_put_code
    add rsp, 24
    ret
    ..@at23_3 = $-_put_code
.L4:
    ..@at23_4 = $-_put_code
    sub rsp, 24
    mov [rsp], rdi
    jmp .L2
    ..@size23 = $-_put_code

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
    movzx edi, byte [rbx+1]
    add rbx, 1
    test dil, dil
    jne .L1
.L2:
    mov rbx, [rbp]
    test rbx, rbx
    jl .L6
.L3:
    mov rdi, rbx
    call _print_unsigned
    lea rbx, [_string.0]
    mov eax, 32
.L4:
    movzx edi, al
    call PLT _putchar
    movzx eax, byte [rbx+1]
    add rbx, 1
    test al, al
    jne .L4
    mov rdi, rbp
    call _checksum
    movzx edi, ax
    call _print_unsigned
    lea rbx, [_string.1]
    mov eax, 10
.L5:
    movzx edi, al
    call PLT _putchar
    movzx eax, byte [rbx+1]
    add rbx, 1
    test al, al
    jne .L5
    ..@at26_1 = $-_describe
    add rsp, 8
    pop rbp
    pop rbx
    ret
.L6:
    mov edi, 45
    call PLT _putchar
    neg rbx
    jmp .L3
    ..@size26 = $-_describe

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
    jle .L35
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
    call _clear_tree
    test r15, r15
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
    cmp rdx, r15
    jl .L11
.L12:
    mov rax, [_node_count]
.L13:
    test rax, rax
    jle .L36
    lea r8, [_nodes]
    mov rdi, -1
    xor r11d, r11d
    align 16
.L14:
    movzx ecx, word [r8+r11*8]
    test cx, cx
    jle .L15
    cmp word [r8+r11*8+2], -1
    jne .L15
    cmp rdi, -1
    je .L37
    cmp cx, word [r8+rdi*8]
    cmovl rdi, r11
.L15:
    add r11, 1
    cmp r11, rax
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
    je .L38
    cmp r9w, word [rsi+rcx*8]
    cmovl rcx, r8
.L18:
    add r8, 1
    cmp r8, rax
    jl .L17
    cmp rcx, -1
    je .L19
    lea rsi, [_nodes]
    mov [rsi+rcx*8+2], ax
    movzx edx, word [rdx]
    lea rsi, [_nodes]
    add dx, word [rsi+rcx*8]
    lea r8, [_nodes]
    mov [r8+rax*8], dx
    lea r10, [_nodes]
    mov [r10+rax*8+4], di
    lea rdx, [_nodes]
    mov [rdx+rax*8+6], cx
    add rax, 1
    mov [_node_count], rax
    jmp .L13
.L19:
    mov word [rdx+2], -1
    call _put_tree
    test r15, r15
    jle .L25
    xor eax, eax
.L20:
    lea rcx, [_tokens]
    movzx edi, word [rcx+rax*4]
    lea rcx, [_nodes]
    movsx rcx, word [rcx+rdi*8+2]
    cmp rcx, -1
    jne .L34
.L21:
    lea rcx, [_tokens]
    cmp word [rcx+rax*4], 256
    jbe .L24
    lea rcx, [_tokens]
    movzx r14d, word [rcx+rax*4+2]
    mov r12, [_position]
    lea rdx, [_packed]
    mov ebx, 9
    align 16
.L22:
    mov r13, r12
    and r13, 7
    test r13, r13
    jne .L23
    mov rcx, [_packed]
    cmp rcx, 4096
    jge .L23
    mov byte [rdx+rcx+8], 0
    add qword [_packed], 1
.L23:
    lea rbp, [_packed]
    add rbp, qword [_packed]
    mov r8, r14
    mov rcx, rbx
    shr r8, cl
    and r8, 1
    mov ecx, 7
    sub rcx, r13
    shl r8b, cl
    or byte [rbp+7], r8b
    add r12, 1
    mov [_position], r12
    add rbx, -1
    cmp rbx, -1
    jg .L22
.L24:
    add rax, 1
    cmp rax, r15
    jl .L20
.L25:
    mov qword [_position], 0
    call _clear_tree
    call _get_tree
    mov rbx, [_position]
.L26:
    cmp rax, 289
    jl .L39
    lea r9, [_packed]
    lea rdx, [_nodes]
    mov r11, rax
    align 16
.L27:
    lea rsi, [rdx+r11*8]
    mov rcx, rbx
    shr rcx, 3
    movzx edi, byte [rcx+r9+8]
    mov r8, rbx
    and r8, 7
    mov ecx, 7
    sub rcx, r8
    shr dil, cl
    and dil, 1
    movzx edi, dil
    add rbx, 1
    mov [_position], rbx
    movsx r11, word [rsi+rdi*2+4]
    cmp r11, 289
    jge .L27
.L28:
    cmp r11, 256
    je .L33
    cmp r11, 256
    jge .L29
    mov rcx, [_restored]
    cmp rcx, 4096
    jge .L26
    lea rdx, [_restored]
    mov [rdx+rcx+8], r11b
    add qword [_restored], 1
    jmp .L26
.L29:
    mov r10, [_restored]
    lea r13, [_packed]
    xor ebp, ebp
    xor r12d, r12d
    align 16
.L30:
    shl rbp, 1
    mov rcx, rbx
    shr rcx, 3
    movzx edx, byte [rcx+r13+8]
    mov rsi, rbx
    and rsi, 7
    mov ecx, 7
    sub rcx, rsi
    shr dl, cl
    and dl, 1
    movzx ecx, dl
    or rbp, rcx
    add rbx, 1
    mov [_position], rbx
    add r12, 1
    cmp r12, 10
    jl .L30
    sub r10, rbp
    lea rcx, [r10+r11]
    lea rdi, [rcx-254]
    cmp r10, rdi
    jge .L26
    lea r8, [_restored]
    align 16
.L31:
    movzx r9d, byte [r8+r10+8]
    mov r11, [_restored]
    cmp r11, 4096
    jge .L32
    mov [r8+r11+8], r9b
    add qword [_restored], 1
.L32:
    add r10, 1
    cmp r10, rdi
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
    mov rcx, rax
    xor eax, eax
    cmp bx, cx
    setne al
    ..@at27_1 = $-_main
    add rsp, 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L34:
    mov [rsp], rax
    call _put_code
    mov rax, [rsp]
    jmp .L21
.L35:
    xor eax, eax
    jmp .L10
.L36:
    mov rdi, -1
    jmp .L16
.L37:
    mov rdi, r11
    jmp .L15
.L38:
    mov rcx, r8
    jmp .L18
.L39:
    mov r11, rax
    jmp .L28
    ..@size27 = $-_main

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
    unwind_entry 16, _checksum, ..@size9
    db 0,0,0,0
    unwind_entry 16, _clear_tree, ..@size18
    db 0,0,0,0
    unwind_entry 32, _put_tree, ..@size21
    db 0,65,14,16,131,2,4
    dd ..@at21_1-0-1
    db 65,14,8,65,14,16,0,0,0
    unwind_entry 52, _get_tree, ..@size22
    db 0,4
    dd ..@at22_1-0
    db 65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,4
    dd ..@at22_2-..@at22_1-4
    db 66,14,24,65,14,16,65,14,8,65,14,32,0,0
    unwind_entry 48, _put_code, ..@size23
    db 0,4
    dd ..@at23_1-0
    db 68,14,32,4
    dd ..@at23_2-..@at23_1-4
    db 68,14,8,65,14,32,4
    dd ..@at23_3-..@at23_2-5
    db 64,14,8,4
    dd ..@at23_4-..@at23_3
    db 68,14,32
    unwind_entry 44, _describe, ..@size26
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,32,4
    dd ..@at26_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,32,0
    unwind_entry 76, _main, ..@size27
    db 0,65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,66,14,40,141,5,66,14,48,142,6,66,14,56,143,7,68,14,64,4
    dd ..@at27_1-0-14
    db 68,14,56,66,14,48,66,14,40,66,14,32,66,14,24,65,14,16,65,14,8,65,14,64,0
section '.note.GNU-stack'
