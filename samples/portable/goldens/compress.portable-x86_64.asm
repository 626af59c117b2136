default rel
%use smartalign
alignmode p6
extern $putchar
extern $getchar
static $print_unsigned:function ..@size3
static $checksum:function ..@size9
static $clear_tree:function ..@size18
static $put_tree:function ..@size21
static $get_tree:function ..@size22
static $put_code:function ..@size23
static $describe:function ..@size26
global $main:function ..@size27
%pragma elf lprefix .L

section .text
align 16
$print_unsigned:
    push rbx
    push rbp
    sub rsp, byte 24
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
    ..@at3_1 equ $-$print_unsigned
    add rsp, byte 24
    pop rbp
    pop rbx
    jmp $putchar wrt ..plt
.L5:
    mov [rsp], rdx
    jmp near .L1
    ..@size3 equ $-$print_unsigned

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
    ..@size9 equ $-$checksum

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
    ..@size18 equ $-$clear_tree

align 16
$put_tree:
    push rbx
    mov rbx, rdi
.L1:
    xor r11d, r11d
    cmp rbx, 289
    setl r11b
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
    mov r8, rbx
    mov rcx, r9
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
    ..@at21_1 equ $-$put_tree
    pop rbx
    ret
    ..@size21 equ $-$put_tree

align 16
$get_tree:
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
    ret
.L1:
    ..@at22_1 equ $-$get_tree
    push rbx
    push rbp
    push r12
    mov r12, [$node_count]
    lea rax, [r12+1]
    mov [$node_count], rax
    lea rax, [$nodes]
    lea rbp, [rax+r12*8]
    xor ebx, ebx
.L2:
    call $get_tree
    mov [rbp+rbx*2+4], ax
    add rbx, 1
    cmp rbx, 2
    jl near .L2
    mov rax, r12
    ..@at22_2 equ $-$get_tree
    pop r12
    pop rbp
    pop rbx
    ret
    ..@size22 equ $-$get_tree

align 16
$put_code:
    lea rcx, [$nodes]
    movsx r8, word [rcx+rdi*8+2]
    cmp r8, -1
    jne near .L1
    ret
.L1:
    lea r9, [$nodes]
    movsx r9, word [r9+r8*8+2]
    cmp r9, -1
    je near .L4
    ..@at23_1 equ $-$put_code
    sub rsp, byte 24
    mov [rsp+8], r8
    mov [rsp], rdi
    mov rdi, [rsp+8]
    call $put_code
    mov r8, [rsp+8]
.L2:
    lea rax, [$nodes]
    movsx rax, word [rax+r8*8+6]
    mov rcx, [rsp]
    xor edi, edi
    cmp rax, rcx
    sete dil
    mov rax, [$position]
    mov rdx, rax
    and rdx, 7
    test rdx, rdx
    jne near .L3
    mov rcx, [$packed]
    cmp rcx, 4096
    jge near .L3
    lea rsi, [$packed]
    mov byte [rsi+rcx+8], 0
    add qword [$packed], 1
.L3:
    lea rsi, [$packed]
    add rsi, qword [$packed]
    mov ecx, 7
    sub rcx, rdx
    shl dil, cl
    or byte [rsi+7], dil
    add rax, 1
    mov [$position], rax
    ..@at23_2 equ $-$put_code
    add rsp, byte 24
    ret
    ..@at23_3 equ $-$put_code
.L4:
    ..@at23_4 equ $-$put_code
    sub rsp, byte 24
    mov [rsp], rdi
    jmp near .L2
    ..@size23 equ $-$put_code

align 16
$describe:
    push rbx
    push rbp
    sub rsp, byte 8
    mov rbx, rdi
    mov rbp, rsi
    movzx edi, byte [rbx]
    test dil, dil
    je near .L2
.L1:
    movzx edi, dil
    call $putchar wrt ..plt
    movzx edi, byte [rbx+1]
    add rbx, 1
    test dil, dil
    jne near .L1
.L2:
    mov rbx, [rbp]
    test rbx, rbx
    jl near .L6
.L3:
    mov rdi, rbx
    call $print_unsigned
    lea rbx, [$string.0]
    mov eax, 32
.L4:
    movzx edi, al
    call $putchar wrt ..plt
    movzx eax, byte [rbx+1]
    add rbx, 1
    test al, al
    jne near .L4
    mov rdi, rbp
    call $checksum
    movzx edi, ax
    call $print_unsigned
    lea rbx, [$string.1]
    mov eax, 10
.L5:
    movzx edi, al
    call $putchar wrt ..plt
    movzx eax, byte [rbx+1]
    add rbx, 1
    test al, al
    jne near .L5
    ..@at26_1 equ $-$describe
    add rsp, byte 8
    pop rbp
    pop rbx
    ret
.L6:
    mov edi, 45
    call $putchar wrt ..plt
    neg rbx
    jmp near .L3
    ..@size26 equ $-$describe

align 16
$main:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, byte 8
    xor ebx, ebx
.L1:
    call $getchar wrt ..plt
    cmp ax, -1
    je near .L3
    mov r8, [$original]
    cmp r8, 4096
    jge near .L2
    lea rcx, [$original]
    mov [rcx+r8+8], al
    add qword [$original], 1
.L2:
    add rbx, 1
    cmp rbx, 2048
    jl near .L1
.L3:
    mov rbp, [$original]
    test rbp, rbp
    jle near .L35
    xor eax, eax
    xor ebx, ebx
.L4:
    lea rcx, [$tokens]
    lea rcx, [rcx+rax*4]
    lea rdx, [$original]
    movzx edx, byte [rdx+rbx+8]
    mov [rcx], dx
    mov esi, 1
    mov edx, 1
.L5:
    cmp rdx, rbx
    jg near .L9
    mov rdi, rbx
    sub rdi, rdx
    lea r8, [$original]
    lea r13, [rdi+r8]
    lea r12, [$original]
    xor edi, edi
    align 32
.L6:
    lea r8, [rdi+rbx]
    cmp r8, rbp
    jge near .L7
    movzx r9d, byte [rdi+r13+8]
    cmp r9b, byte [r12+r8+8]
    jne near .L7
    add rdi, 1
    cmp rdi, 34
    jl near .L6
.L7:
    cmp rdi, 3
    jl near .L8
    cmp rdi, rsi
    jle near .L8
    lea r11, [rdi+254]
    mov [rcx], r11w
    mov [rcx+2], dx
    mov rsi, rdi
.L8:
    add rdx, 1
    cmp rdx, 1024
    jl near .L5
.L9:
    add rbx, rsi
    add rax, 1
    cmp rbx, rbp
    jl near .L4
.L10:
    lea rcx, [$tokens]
    mov word [rcx+rax*4], 256
    lea r15, [rax+1]
    call $clear_tree
    test r15, r15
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
    cmp rdx, r15
    jl near .L11
.L12:
    mov rax, [$node_count]
.L13:
    test rax, rax
    jle near .L36
    lea r8, [$nodes]
    mov rdi, -1
    xor r11d, r11d
    align 32
.L14:
    movzx ecx, word [r8+r11*8]
    test cx, cx
    jle near .L15
    cmp word [r8+r11*8+2], -1
    jne near .L15
    cmp rdi, -1
    je near .L37
    cmp cx, word [r8+rdi*8]
    cmovl rdi, r11
.L15:
    add r11, 1
    cmp r11, rax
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
    je near .L38
    cmp r9w, word [rsi+rcx*8]
    cmovl rcx, r8
.L18:
    add r8, 1
    cmp r8, rax
    jl near .L17
    cmp rcx, -1
    je near .L19
    lea rsi, [$nodes]
    mov [rsi+rcx*8+2], ax
    movzx edx, word [rdx]
    lea rsi, [$nodes]
    add dx, word [rsi+rcx*8]
    lea r8, [$nodes]
    mov [r8+rax*8], dx
    lea r10, [$nodes]
    mov [r10+rax*8+4], di
    lea rdx, [$nodes]
    mov [rdx+rax*8+6], cx
    add rax, 1
    mov [$node_count], rax
    jmp near .L13
.L19:
    mov word [rdx+2], -1
    call $put_tree
    test r15, r15
    jle near .L25
    xor eax, eax
.L20:
    lea rcx, [$tokens]
    movzx edi, word [rcx+rax*4]
    lea rcx, [$nodes]
    movsx rcx, word [rcx+rdi*8+2]
    cmp rcx, -1
    jne near .L34
.L21:
    lea rcx, [$tokens]
    cmp word [rcx+rax*4], 256
    jbe near .L24
    lea rcx, [$tokens]
    movzx r14d, word [rcx+rax*4+2]
    mov r12, [$position]
    lea rdx, [$packed]
    mov ebx, 9
    align 32
.L22:
    mov r13, r12
    and r13, 7
    test r13, r13
    jne near .L23
    mov rcx, [$packed]
    cmp rcx, 4096
    jge near .L23
    mov byte [rdx+rcx+8], 0
    add qword [$packed], 1
.L23:
    lea rbp, [$packed]
    add rbp, qword [$packed]
    mov r8, r14
    mov rcx, rbx
    shr r8, cl
    and r8, 1
    mov ecx, 7
    sub rcx, r13
    shl r8b, cl
    or byte [rbp+7], r8b
    add r12, 1
    mov [$position], r12
    add rbx, -1
    cmp rbx, -1
    jg near .L22
.L24:
    add rax, 1
    cmp rax, r15
    jl near .L20
.L25:
    mov qword [$position], 0
    call $clear_tree
    call $get_tree
    mov rbx, [$position]
.L26:
    cmp rax, 289
    jl near .L39
    lea r9, [$packed]
    lea rdx, [$nodes]
    mov r11, rax
    align 32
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
    mov [$position], rbx
    movsx r11, word [rsi+rdi*2+4]
    cmp r11, 289
    jge near .L27
.L28:
    cmp r11, 256
    je near .L33
    cmp r11, 256
    jge near .L29
    mov rcx, [$restored]
    cmp rcx, 4096
    jge near .L26
    lea rdx, [$restored]
    mov [rdx+rcx+8], r11b
    add qword [$restored], 1
    jmp near .L26
.L29:
    mov r10, [$restored]
    lea r13, [$packed]
    xor ebp, ebp
    xor r12d, r12d
    align 32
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
    mov [$position], rbx
    add r12, 1
    cmp r12, 10
    jl near .L30
    sub r10, rbp
    lea rcx, [r10+r11]
    lea rdi, [rcx-254]
    cmp r10, rdi
    jge near .L26
    lea r8, [$restored]
    align 32
.L31:
    movzx r9d, byte [r8+r10+8]
    mov r11, [$restored]
    cmp r11, 4096
    jge near .L32
    mov [r8+r11+8], r9b
    add qword [$restored], 1
.L32:
    add r10, 1
    cmp r10, rdi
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
    mov rcx, rax
    xor eax, eax
    cmp bx, cx
    setne al
    ..@at27_1 equ $-$main
    add rsp, byte 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L34:
    mov [rsp], rax
    call $put_code
    mov rax, [rsp]
    jmp near .L21
.L35:
    xor eax, eax
    jmp near .L10
.L36:
    mov rdi, -1
    jmp near .L16
.L37:
    mov rdi, r11
    jmp near .L15
.L38:
    mov rcx, r8
    jmp near .L18
.L39:
    mov r11, rax
    jmp near .L28
    ..@size27 equ $-$main

section .rodata
static $string.0:data 13
$string.0:
    db " bytes, CRC "
    db 0
static $string.1:data 2
$string.1:
    db 10, 0
static $string.2:data 11
$string.2:
    db "original: "
    db 0
static $string.3:data 11
$string.3:
    db "packed:   "
    db 0
static $string.4:data 11
$string.4:
    db "restored: "
    db 0

section .bss
alignb 8
static $original:data 4104
$original:
    resb 4104
alignb 8
static $packed:data 4104
$packed:
    resb 4104
alignb 8
static $restored:data 4104
$restored:
    resb 4104
alignb 8
static $position:data 8
$position:
    resb 8
alignb 8
static $tokens:data 16388
$tokens:
    resb 16388
alignb 8
static $nodes:data 4624
$nodes:
    resb 4624
alignb 8
static $node_count:data 8
$node_count:
    resb 8

section .eh_frame progbits alloc align=4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 120, 16, 1, 27, 12, 7, 8, 144, 1, 0, 0
    dd 44, $+4-..@common, $print_unsigned-$-8, ..@size3
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,48,4
    dd ..@at3_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,48,0
    dd 16, $+4-..@common, $checksum-$-8, ..@size9
    db 0,0,0,0
    dd 16, $+4-..@common, $clear_tree-$-8, ..@size18
    db 0,0,0,0
    dd 32, $+4-..@common, $put_tree-$-8, ..@size21
    db 0,65,14,16,131,2,4
    dd ..@at21_1-0-1
    db 65,14,8,65,14,16,0,0,0
    dd 52, $+4-..@common, $get_tree-$-8, ..@size22
    db 0,4
    dd ..@at22_1-0
    db 65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,4
    dd ..@at22_2-..@at22_1-4
    db 66,14,24,65,14,16,65,14,8,65,14,32,0,0
    dd 48, $+4-..@common, $put_code-$-8, ..@size23
    db 0,4
    dd ..@at23_1-0
    db 68,14,32,4
    dd ..@at23_2-..@at23_1-4
    db 68,14,8,65,14,32,4
    dd ..@at23_3-..@at23_2-5
    db 64,14,8,4
    dd ..@at23_4-..@at23_3
    db 68,14,32
    dd 44, $+4-..@common, $describe-$-8, ..@size26
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,32,4
    dd ..@at26_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,32,0
    dd 76, $+4-..@common, $main-$-8, ..@size27
    db 0,65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,66,14,40,141,5,66,14,48,142,6,66,14,56,143,7,68,14,64,4
    dd ..@at27_1-0-14
    db 68,14,56,66,14,48,66,14,40,66,14,32,66,14,24,65,14,16,65,14,8,65,14,64,0
section .note.GNU-stack noalloc noexec nowrite progbits
