%use smartalign
alignmode p6
%macro unwind.rule 1+.nolist
    %%at equ $-unwind.proc
    [section .eh_frame]
    db 4
    dd %%at-unwind.reached
    db %1
    __SECT__
    %xdefine unwind.reached %%at
%endmacro
section .eh_frame progbits alloc align=4
..@common:
    dd 20, 0
    db 1, "zR", 0, 1, 124, 8, 1, 0x1B    ; words of 4 bytes, the return address in column 8, relative addresses
    db 0x0C, 4, 4, 0x88, 1, 0, 0         ; a proc starts with only that on the stack
extern $putchar
static $print_unsigned:function ..@size3
static $print_number:function ..@size4
global $main:function ..@size5
%pragma elf lprefix .L

section .text
align 16
$print_unsigned:
    %define unwind.proc $print_unsigned
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end3-($-$$)-4, $+4-..@common, $print_unsigned-$-8, ..@size3
    db 0
    __SECT__
    push ebx
    unwind.rule 14, 8, 131, 2
    push esi
    unwind.rule 14, 12, 134, 3
    push edi
    unwind.rule 14, 16, 135, 4
    push ebp
    unwind.rule 14, 20, 133, 5
    sub esp, 12
    unwind.rule 12, 4, 32
    mov ebx, [esp+32]
    cmp ebx, 10
    jb near .L4
    mov ecx, -858993459
    mov eax, ebx
    mul ecx
    shr edx, 3
    cmp edx, 10
    jb near .L5
    mov edi, edx
    mov ecx, 429496730
    mov eax, edi
    mul ecx
    mov ecx, edx
    cmp ecx, 10
    jb near .L6
    mov esi, -858993459
    mov eax, ecx
    mul esi
    mov ebp, ecx
    shr edx, 3
    cmp edx, 10
    jb near .L7
    mov esi, edx
    mov ecx, 429496730
    mov eax, esi
    mul ecx
    mov [esp], edx
    call $print_unsigned
.L1:
    mov ecx, 429496730
    mov eax, esi
    mul ecx
    imul eax, edx, 10
    sub esi, eax
    lea eax, [esi+48]
    mov [esp], eax
    call $putchar
.L2:
    mov esi, -858993459
    mov ecx, ebp
    mov eax, ecx
    mul esi
    shr edx, 3
    imul eax, edx, 10
    sub ecx, eax
    lea eax, [ecx+48]
    mov [esp], eax
    call $putchar
.L3:
    mov ecx, 429496730
    mov esi, edi
    mov eax, esi
    mul ecx
    imul ecx, edx, 10
    sub esi, ecx
    lea eax, [esi+48]
    mov [esp], eax
    call $putchar
.L4:
    mov ecx, -858993459
    mov eax, ebx
    mul ecx
    shr edx, 3
    imul eax, edx, 10
    sub ebx, eax
    lea eax, [ebx+48]
    lea ecx, [esp+32]
    mov [ecx], eax
    add esp, 12
    unwind.rule 12, 4, 20
    pop ebp
    unwind.rule 12, 4, 16
    pop edi
    unwind.rule 12, 4, 12
    pop esi
    unwind.rule 12, 4, 8
    pop ebx
    unwind.rule 12, 4, 4
    jmp near $putchar
    unwind.rule 12, 4, 32
.L5:
    mov edi, edx
    jmp near .L3
.L6:
    mov ebp, ecx
    jmp near .L2
.L7:
    mov esi, edx
    jmp near .L1
    [section .eh_frame]
    align 4, db 0
    ..@entry_end3 equ $-$$
    __SECT__
    ..@size3 equ $-$print_unsigned

align 16
$print_number:
    %define unwind.proc $print_number
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end4-($-$$)-4, $+4-..@common, $print_number-$-8, ..@size4
    db 0
    __SECT__
    push esi
    unwind.rule 14, 8, 134, 2
    sub esp, 24
    unwind.rule 12, 4, 32
    mov esi, [esp+32]
    test esi, esi
    jl near .L2
.L1:
    lea eax, [esp+32]
    mov [eax], esi
    add esp, 24
    unwind.rule 12, 4, 8
    pop esi
    unwind.rule 12, 4, 4
    jmp near $print_unsigned
    unwind.rule 12, 4, 32
.L2:
    mov eax, 45
    mov [esp], eax
    call $putchar
    neg esi
    jmp near .L1
    [section .eh_frame]
    align 4, db 0
    ..@entry_end4 equ $-$$
    __SECT__
    ..@size4 equ $-$print_number

align 16
$main:
    %define unwind.proc $main
    %define unwind.reached 0
    [section .eh_frame]
    dd ..@entry_end5-($-$$)-4, $+4-..@common, $main-$-8, ..@size5
    db 0
    __SECT__
    push edi
    unwind.rule 14, 8, 135, 2
    sub esp, 24
    unwind.rule 12, 4, 32
    mov edi, $string.0
    mov eax, 72
.L1:
    movzx eax, al
    mov [esp], eax
    call $putchar
    movzx eax, byte [edi+1]
    add edi, 1
    test al, al
    jne near .L1
    xor eax, eax
    add esp, 24
    unwind.rule 12, 4, 8
    pop edi
    unwind.rule 12, 4, 4
    ret
    unwind.rule 12, 4, 32
    [section .eh_frame]
    align 4, db 0
    ..@entry_end5 equ $-$$
    __SECT__
    ..@size5 equ $-$main

section .rodata
static $string.0:data 15
$string.0:
    db "Hello, world!"
    db 10, 0

section .note.GNU-stack noalloc noexec nowrite progbits
