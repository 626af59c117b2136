default rel
%use smartalign
alignmode p6
extern $putchar
extern $getchar
static $print_unsigned:function ..@size3
static $fail:function ..@size6
static $add:function ..@size7
static $subtract:function ..@size8
static $multiply:function ..@size9
static $divide:function ..@size10
static $remainder:function ..@size11
static $power:function ..@size12
static $entry_for:function ..@size18
static $peek:function ..@size23
static $take_name:function ..@size26
static $operand:function ..@size27
static $expression:function ..@size28
global $main:function ..@size30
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
$fail:
    cmp qword [$problem], 0
    jne near .L1
    mov [$problem], rdi
.L1:
    xor eax, eax
    ret
    ..@size6 equ $-$fail

align 16
$add:
    lea rax, [rdi+rsi]
    ret
    ..@size7 equ $-$add

align 16
$subtract:
    mov rax, rdi
    sub rax, rsi
    ret
    ..@size8 equ $-$subtract

align 16
$multiply:
    mov rax, rdi
    imul rax, rsi
    ret
    ..@size9 equ $-$multiply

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
    ..@size10 equ $-$divide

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
    ..@size11 equ $-$remainder

align 16
$power:
    test rsi, rsi
    jl near .L2
    test rsi, rsi
    jz near .L3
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
    lea rdi, [$string.1]
    jmp near $fail
.L3:
    mov eax, 1
    ret
    ..@size12 equ $-$power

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
    ..@size18 equ $-$entry_for

align 16
$peek:
    mov rsi, [$cursor]
    movzx r8d, byte [rsi]
    cmp r8b, 32
    jne near .L2
    align 32
.L1:
    lea r11, [rsi+1]
    mov [$cursor], r11
    movzx r8d, byte [rsi+1]
    cmp r8b, 32
    jne near .L2
    mov rsi, r11
    jmp near .L1
.L2:
    movzx eax, r8b
    ret
    ..@size23 equ $-$peek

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
    jne near .L6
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
    jae near .L7
    mov rax, rcx
    jmp near .L3
.L4:
    sub rax, rdx
    cmp rax, 15
    jg near .L5
    ret
.L5:
    lea rdi, [$string.4]
    jmp near $fail
.L6:
    mov rdx, r8
    jmp near .L2
.L7:
    mov rax, rcx
    jmp near .L4
    ..@size26 equ $-$take_name

align 16
$operand:
    sub rsp, byte 24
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
    je near .L14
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
    jne near .L8
    mov edi, 1
    call $expression
    mov [rsp+8], rax
    mov rcx, [$cursor]
    movzx edx, byte [rcx]
    cmp dl, 32
    je near .L5
    mov rax, [rsp+8]
    jmp near .L7
.L5:
    mov rax, [rsp+8]
    align 32
.L6:
    add rcx, 1
    mov [$cursor], rcx
    movzx edx, byte [rcx]
    cmp dl, 32
    je near .L6
.L7:
    xor r8d, r8d
    cmp dl, 41
    sete r8b
    lea r10, [rcx+r8]
    mov [$cursor], r10
    cmp dl, 41
    je near .L11
    jmp near .L15
.L8:
    call $peek
    add eax, -48
    cmp al, 10
    jae near .L10
    mov rcx, [$cursor]
    movzx eax, byte [rcx]
    lea edx, [rax-48]
    cmp dl, 10
    jae near .L17
    xor eax, eax
    align 32
.L9:
    imul rax, rax, 10
    movzx edx, dl
    add rax, rdx
    add rcx, 1
    mov [$cursor], rcx
    movzx edx, byte [rcx]
    add edx, -48
    cmp dl, 10
    jb near .L9
    jmp near .L11
.L10:
    call $take_name
    mov rdi, [$cursor]
    sub rdi, rax
    mov [rsp], rax
    mov rsi, [rsp]
    call $entry_for
    mov r10, [rsp]
    test r10, r10
    je near .L16
    cmp byte [rax+15], 0
    je near .L12
    mov rax, [rax+16]
.L11:
    ..@at27_1 equ $-$operand
    add rsp, byte 24
    ret
.L12:
    lea rdi, [$string.7]
.L13:
    ..@at27_2 equ $-$operand
    add rsp, byte 24
    jmp near $fail
.L14:
    mov edi, 3
    call $expression
    neg rax
    ..@at27_3 equ $-$operand
    add rsp, byte 24
    ret
.L15:
    mov [rsp+8], rax
    lea rdi, [$string.5]
    call $fail
    mov rax, [rsp+8]
    jmp near .L11
.L16:
    lea rdi, [$string.6]
    jmp near .L13
.L17:
    xor eax, eax
    jmp near .L11
    ..@size27 equ $-$operand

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
    ..@at28_1 equ $-$expression
    pop r12
    pop rbp
    pop rbx
    ret
    ..@size28 equ $-$expression

align 16
$main:
    push rbx
    push rbp
    push r12
    push r13
    sub rsp, byte 8
.L1:
    call $getchar wrt ..plt
    cmp ax, 10
    je near .L32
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
    je near .L24
.L6:
    call $take_name
    mov rbx, rax
    mov rax, [$cursor]
    mov r12, rax
    sub r12, rbx
    test rbx, rbx
    je near .L9
    movzx ecx, byte [rax]
    cmp cl, 32
    jne near .L8
    align 32
.L7:
    add rax, 1
    mov [$cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je near .L7
.L8:
    xor edx, edx
    cmp cl, 61
    sete dl
    add rdx, rax
    mov [$cursor], rdx
    cmp cl, 61
    je near .L10
.L9:
    lea r9, [$line]
    mov [$cursor], r9
    xor ebx, ebx
.L10:
    mov edi, 1
    call $expression
    mov rbp, rax
    mov rax, [$cursor]
    movzx ecx, byte [rax]
    cmp cl, 32
    jne near .L12
    align 32
.L11:
    add rax, 1
    mov [$cursor], rax
    movzx ecx, byte [rax]
    cmp cl, 32
    je near .L11
.L12:
    test cl, cl
    je near .L13
    cmp qword [$problem], 0
    jne near .L14
    lea rax, [$string.8]
    mov [$problem], rax
    jmp near .L14
.L13:
    xor r13d, r13d
    test rbx, rbx
    setg r13b
    test rbx, rbx
    jle near .L14
    cmp qword [$problem], 0
    je near .L25
.L14:
    movzx eax, byte [$line]
    test al, al
    je near .L16
    lea rbx, [$line]
.L15:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L15
.L16:
    mov r8, [$problem]
    test r8, r8
    jz near .L19
    lea rbx, [$string.9]
    mov eax, 32
.L17:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L17
    mov rbx, [$problem]
    movzx eax, byte [rbx]
    test al, al
    je near .L22
.L18:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L18
    jmp near .L22
.L19:
    lea rbx, [$string.10]
    mov eax, 32
.L20:
    movzx edi, al
    call $putchar wrt ..plt
    add rbx, 1
    movzx eax, byte [rbx]
    test al, al
    jne near .L20
    test rbp, rbp
    jl near .L31
.L21:
    mov rdi, rbp
    call $print_unsigned
.L22:
    lea rbx, [$string.11]
    mov ecx, 10
.L23:
    movzx edi, cl
    call $putchar wrt ..plt
    add rbx, 1
    movzx ecx, byte [rbx]
    test cl, cl
    jne near .L23
    mov qword [$problem], 0
    jmp near .L1
.L24:
    xor eax, eax
    ..@at30_1 equ $-$main
    add rsp, byte 8
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
.L25:
    mov rdi, r12
    mov rsi, rbx
    call $entry_for
    cmp byte [rax+15], 0
    jne near .L29
    mov rcx, [$variable_count]
    cmp rcx, 63
    je near .L30
    add rcx, 1
    mov [$variable_count], rcx
    xor ecx, ecx
    cmp rbx, 32
    seta cl
    mov rdx, r12
    sub rdx, rax
    lea rsi, [rdx+7]
    xor edx, edx
    cmp rsi, 14
    seta dl
    and rcx, rdx
    and rcx, r13
    test rcx, rcx
    jnz near .L26
    xor ecx, ecx
    jmp near .L28
.L26:
    xor ecx, ecx
    align 32
.L27:
    mov rdx, [rcx+r12]
    mov [rcx+rax], rdx
    mov rdx, [rcx+r12+8]
    mov [rcx+rax+8], rdx
    mov rdx, [rcx+r12+16]
    mov [rcx+rax+16], rdx
    mov rdx, [rcx+r12+24]
    mov [rcx+rax+24], rdx
    add rcx, 32
    mov rdx, rbx
    sub rdx, rcx
    cmp rdx, 32
    ja near .L27
    align 32
.L28:
    movzx edx, byte [rcx+r12]
    mov [rcx+rax], dl
    add rcx, 1
    cmp rcx, rbx
    jl near .L28
    mov [rax+15], bl
.L29:
    mov [rax+16], rbp
    jmp near .L14
.L30:
    lea rdi, [$string.2]
    call $fail
    jmp near .L14
.L31:
    mov edi, 45
    call $putchar wrt ..plt
    neg rbp
    jmp near .L21
.L32:
    xor ebx, ebx
    jmp near .L5
    ..@size30 equ $-$main

section .rodata
static $string.0:data 17
$string.0:
    db "division by zero"
    db 0
static $string.1:data 18
$string.1:
    db "negative exponent"
    db 0
static $string.2:data 19
$string.2:
    db "too many variables"
    db 0
static $string.3:data 21
$string.3:
    db "the line is too long"
    db 0
static $string.4:data 21
$string.4:
    db "the name is too long"
    db 0
static $string.5:data 26
$string.5:
    db "a bracket is never closed"
    db 0
static $string.6:data 18
$string.6:
    db "expected a number"
    db 0
static $string.7:data 17
$string.7:
    db "unknown variable"
    db 0
static $string.8:data 21
$string.8:
    db "expected an operator"
    db 0
static $string.9:data 5
$string.9:
    db "  ! "
    db 0
static $string.10:data 6
$string.10:
    db "  -> "
    db 0
static $string.11:data 2
$string.11:
    db 10, 0

section .data.rel.ro progbits alloc write
align 8
static $operators:data 96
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
static $problem:data 8
$problem:
    resb 8
alignb 8
static $variables:data 1536
$variables:
    resb 1536
alignb 8
static $variable_count:data 8
$variable_count:
    resb 8
alignb 8
static $line:data 128
$line:
    resb 128
alignb 8
static $cursor:data 8
$cursor:
    resb 8

section .eh_frame progbits alloc align=4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 120, 16, 1, 27, 12, 7, 8, 144, 1, 0, 0
    dd 44, $+4-..@common, $print_unsigned-$-8, ..@size3
    db 0,65,14,16,131,2,65,14,24,134,3,68,14,48,4
    dd ..@at3_1-0-6
    db 68,14,24,65,14,16,65,14,8,65,14,48,0
    dd 16, $+4-..@common, $fail-$-8, ..@size6
    db 0,0,0,0
    dd 16, $+4-..@common, $add-$-8, ..@size7
    db 0,0,0,0
    dd 16, $+4-..@common, $subtract-$-8, ..@size8
    db 0,0,0,0
    dd 16, $+4-..@common, $multiply-$-8, ..@size9
    db 0,0,0,0
    dd 16, $+4-..@common, $divide-$-8, ..@size10
    db 0,0,0,0
    dd 16, $+4-..@common, $remainder-$-8, ..@size11
    db 0,0,0,0
    dd 16, $+4-..@common, $power-$-8, ..@size12
    db 0,0,0,0
    dd 16, $+4-..@common, $entry_for-$-8, ..@size18
    db 0,0,0,0
    dd 16, $+4-..@common, $peek-$-8, ..@size23
    db 0,0,0,0
    dd 16, $+4-..@common, $take_name-$-8, ..@size26
    db 0,0,0,0
    dd 52, $+4-..@common, $operand-$-8, ..@size27
    db 0,68,14,32,4
    dd ..@at27_1-0-4
    db 68,14,8,65,14,32,4
    dd ..@at27_2-..@at27_1-5
    db 68,14,8,65,14,32,4
    dd ..@at27_3-..@at27_2-5
    db 68,14,8,65,14,32,0,0,0
    dd 48, $+4-..@common, $expression-$-8, ..@size28
    db 0,65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,4
    dd ..@at28_1-0-4
    db 66,14,24,65,14,16,65,14,8,65,14,32,0,0,0
    dd 60, $+4-..@common, $main-$-8, ..@size30
    db 0,65,14,16,131,2,65,14,24,134,3,66,14,32,140,4,66,14,40,141,5,68,14,48,4
    dd ..@at30_1-0-10
    db 68,14,40,66,14,32,66,14,24,65,14,16,65,14,8,65,14,48,0
section .note.GNU-stack noalloc noexec nowrite progbits
