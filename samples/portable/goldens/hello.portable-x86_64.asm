default rel
%use smartalign
alignmode p6
extern $putchar
static $print_unsigned:function ..@size3
static $print_number:function ..@size4
global $main:function ..@size5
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
$print_number:
    sub rsp, byte 8
    test rdi, rdi
    jl near .L2
.L1:
    ..@at4_1 equ $-$print_number
    add rsp, byte 8
    jmp near $print_unsigned
.L2:
    mov [rsp], rdi
    mov edi, 45
    call $putchar wrt ..plt
    mov rdi, [rsp]
    neg rdi
    jmp near .L1
    ..@size4 equ $-$print_number

align 16
$main:
    push rbx
    lea rbx, [$string.0]
    mov esi, 72
.L1:
    movzx edi, sil
    call $putchar wrt ..plt
    movzx esi, byte [rbx+1]
    add rbx, 1
    test sil, sil
    jne near .L1
    xor eax, eax
    ..@at5_1 equ $-$main
    pop rbx
    ret
    ..@size5 equ $-$main

section .rodata
static $string.0:data 15
$string.0:
    db "Hello, world!"
    db 10, 0

section .eh_frame progbits alloc align=4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 120, 16, 1, 27, 12, 7, 8, 144, 1, 0, 0
    dd 44, $+4-..@common, $print_unsigned-$-8, ..@size3
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,48,4
    dd ..@at3_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,48,0
    dd 28, $+4-..@common, $print_number-$-8, ..@size4
    db 0,68,14,16,4
    dd ..@at4_1-0-4
    db 68,14,8,65,14,16,0
    dd 32, $+4-..@common, $main-$-8, ..@size5
    db 0,65,14,16,131,2,4
    dd ..@at5_1-0-1
    db 65,14,8,65,14,16,0,0,0
section .note.GNU-stack noalloc noexec nowrite progbits
