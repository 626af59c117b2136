default rel
%use smartalign
alignmode p6
extern $putchar
static $print_unsigned:function ..@size3
static $count:function ..@size5
global $main:function ..@size6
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
$count:
    cmp rsi, rdi
    jne near .L1
    mov eax, 1
    ret
.L1:
    mov r9, rsi
    or r9, rdx
    or r9, rcx
    not r9
    and r9, rdi
    test r9, r9
    jnz near .L2
    xor eax, eax
    ret
.L2:
    ..@at5_1 equ $-$count
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, byte 8
    mov r12, rdi
    mov r13, rcx
    mov r14, rdx
    mov r15, rsi
    mov rbx, r9
    xor ebp, ebp
.L3:
    mov rcx, rbx
    neg rcx
    and rcx, rbx
    xor rbx, rcx
    mov rsi, rcx
    or rsi, r15
    mov rdx, rcx
    or rdx, r14
    or rcx, r13
    cmp rsi, r12
    je near .L5
    shl rdx, 1
    shr rcx, 1
    mov rdi, r12
    call $count
.L4:
    add rbp, rax
    test rbx, rbx
    jnz near .L3
    mov rax, rbp
    ..@at5_2 equ $-$count
    add rsp, byte 8
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L5:
    mov eax, 1
    jmp near .L4
    ..@size5 equ $-$count

align 16
$main:
    push rbx
    push rbp
    sub rsp, byte 8
    mov ebp, 4
.L1:
    mov rdi, rbp
    call $print_unsigned
    lea rbx, [$string.0]
    mov r8d, 32
.L2:
    movzx edi, r8b
    call $putchar wrt ..plt
    movzx r8d, byte [rbx+1]
    add rbx, 1
    test r8b, r8b
    jne near .L2
    mov eax, 1
    mov rcx, rbp
    shl rax, cl
    lea rdi, [rax-1]
    test rdi, rdi
    jne near .L5
    mov ebx, 1
.L3:
    mov rdi, rbx
    call $print_unsigned
    lea rbx, [$string.1]
    mov eax, 10
.L4:
    movzx edi, al
    call $putchar wrt ..plt
    movzx eax, byte [rbx+1]
    add rbx, 1
    test al, al
    jne near .L4
    add rbp, 1
    cmp rbp, 10
    jl near .L1
    xor eax, eax
    ..@at6_1 equ $-$main
    add rsp, byte 8
    pop rbp
    pop rbx
    ret
.L5:
    xor esi, esi
    xor edx, edx
    xor ecx, ecx
    call $count
    mov rbx, rax
    test rbx, rbx
    jge near .L3
    mov edi, 45
    call $putchar wrt ..plt
    neg rbx
    jmp near .L3
    ..@size6 equ $-$main

section .rodata
static $string.0:data 10
$string.0:
    db " queens: "
    db 0
static $string.1:data 2
$string.1:
    db 10, 0

section .eh_frame progbits alloc align=4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 120, 16, 1, 27, 12, 7, 8, 144, 1, 0, 0
    dd 44, $+4-..@common, $print_unsigned-$-8, ..@size3
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,48,4
    dd ..@at3_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,48,0
    dd 80, $+4-..@common, $count-$-8, ..@size5
    db 0,4
    dd ..@at5_1-0
    db 65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,66,14,40,141,5,66,14,48,142,6,66,14,56,143,7,68,14,64,4
    dd ..@at5_2-..@at5_1-14
    db 68,14,56,66,14,48,66,14,40,66,14,32,66,14,24,65,14,16,65,14,8,65,14,64
    dd 44, $+4-..@common, $main-$-8, ..@size6
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,32,4
    dd ..@at6_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,32,0
section .note.GNU-stack noalloc noexec nowrite progbits
